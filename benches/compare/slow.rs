//! How far the large test set slows down solvers that are right, but take too long.

use std::fs;
use std::path::Path;

use crate::measure::{Bench, Fallible, Job, generate, medians};
use crate::{ROUNDS, header};

/// A solver is stopped after this many seconds, since some would run for years.
const TIME_LIMIT: u32 = 10;
/// What `timeout` exits with when it stops its command.
const TIMED_OUT: i32 = 124;

/// Each solver of `tests/fixtures/flawed/`, and a board that is meant to be too much for it.
const MATCHES: [(&str, &str); 4] = [
    ("builds a chain from every king", "full-of-kings"),
    ("counts the degrees again for every king", "full-of-kings"),
    ("tests the conditions and then backtracks", "tangle-500"),
    ("floods the board to find each bridge", "tangle-500"),
];

pub fn table(bench: &Bench) -> Fallible<()> {
    let (program, set) = (bench.path("flawed"), bench.path("set"));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/flawed_solver.rs");
    let rustc = Job::new("rustc", "-O --edition 2024 -o", None);
    rustc.with(&program).with(source).output()?;
    generate("checkers --set large --out").with(&set).output()?;
    let names: Vec<String> = fs::read_dir(&set)?
        .map(|entry| Ok(entry?.file_name().display().to_string()))
        .collect::<Fallible<_>>()?;

    header("Solver | Board | Its time | `solve` | Ratio");
    for (solver, part_of_name) in MATCHES {
        let name = names.iter().find(|name| name.contains(part_of_name));
        let name = name.ok_or(format!("no board is named {part_of_name}"))?;
        let case = bench.case_of(name, &fs::read_to_string(set.join(name))?)?;
        let limited = Job::new("timeout", &TIME_LIMIT.to_string(), Some(&case.board));
        let (slow, status) = limited.with(&program).with(solver).timed()?;
        let bound = match status.code() {
            Some(0) => "",
            Some(TIMED_OUT) => "over ",
            _ => return Err(format!("{solver}: {status}").into()),
        };
        let [solve] = medians(ROUNDS, [&|| case.solve.milliseconds()])?;
        println!(
            "| {solver} | `{name}` | {bound}{:.1} s | {solve:.1} ms | {bound}{:.0} |",
            slow / 1e3,
            slow / solve
        );
    }
    Ok(())
}
