//! `bin/solve.rs` as a judge meets it: one file, alone.

use std::path::Path;
use std::{env, fs};

use assert_cmd::Command;
use tempfile::TempDir;

use crate::oracle::{Maxit, numbers};
use crate::support::*;

fn compiles_and_solves_both_samples(compiler: &str, edition: &str) {
    let folder = TempDir::new().unwrap();
    let program = compile(compiler, "bin/solve.rs", edition, &folder);
    Command::new(&program)
        .write_stdin(read("checkers/sample.in"))
        .assert()
        .success()
        .stdout(CHECKERS_ANSWER)
        .stderr("");
    let field = read("maxit/sample.in");
    let answer = Ran::of(&mut Command::new(&program), &field).out;
    assert_eq!(Maxit::parse(&field).score(&numbers(&answer)), Some(27));
}

#[test]
fn it_compiles_alone_without_warnings_in_every_edition() {
    for edition in ["2015", "2018", "2021", "2024"] {
        compiles_and_solves_both_samples("rustc", edition);
    }
}

#[test]
#[ignore = "needs OLD_RUSTC to name a rustc 1.63, as .ci/run does"]
fn it_compiles_on_rust_1_63() {
    let compiler = env::var("OLD_RUSTC").unwrap();
    Command::new(&compiler)
        .arg("--version")
        .assert()
        .stdout(predicates::str::starts_with("rustc 1.63."));
    for edition in ["2015", "2018", "2021"] {
        compiles_and_solves_both_samples(&compiler, edition);
    }
}

#[test]
fn it_is_under_48_kb_and_single_threaded() {
    let source = fs::read_to_string(Path::new(ROOT).join("bin/solve.rs"))
        .unwrap()
        .replace('\r', "");
    assert!(source.len() < 48_000, "{} bytes", source.len());
    assert!(source.is_ascii() && !source.contains("thread"));
}

#[cfg(unix)]
#[test]
fn the_largest_boards_fit_a_one_megabyte_stack() {
    // One rich column makes the branching as deep as the field is tall.
    let rich_column = |row: &str| format!("{} +1000\n", row.rsplit_once(' ').unwrap().0);
    let rows: String = output(
        "gen maxit --size 301 --max 99 --shape weak-rim --seed 1",
        "",
    )
    .lines()
    .skip(1)
    .map(rich_column)
    .collect();
    let generated = [
        "maxit --size 2000 --shape signs",
        "maxit --size 1999",
        "checkers --size 5000 --shape dense",
    ];
    for board in generated
        .iter()
        .map(|arguments| output(&format!("gen {arguments} --seed 1"), ""))
        .chain([rows])
    {
        let mut limited = Command::new("sh");
        let solved = Ran::of(
            limited.args(["-c", "ulimit -s 1000 && exec \"$0\" --echo", SOLVE]),
            board,
        );
        assert_eq!(solved.code, 0, "{}", solved.err);
        assert!(output("check --time-limit 0", solved.out).starts_with("ok: "));
    }
}
