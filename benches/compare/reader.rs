//! How the time to read a worded answer grows with its length.

use std::fs;

use crate::measure::{Bench, Fallible, Job, medians};
use crate::{ROUNDS, header};

/// The second field has ten times the cells of the first, and so ten times the moves.
const SIZES: [usize; 2] = [158, 500];

/// Writes a move, given its number and its index.
type Style = fn(usize, &str) -> String;

const STYLES: [(&str, Style); 5] = [
    ("The judge's spelling", |_, index| format!("{index} ")),
    ("`2, 2, …` on one line", |_, index| format!("{index}, ")),
    ("`H2 V2 …` on one line", |number, index| {
        format!("{}{index} ", ["V", "H"][number % 2])
    }),
    ("`2,` on each line", |_, index| format!("{index},\n")),
    ("`Move 1: column 2` on each line", |number, index| {
        format!("Move {number}: {} {index}\n", ["row", "column"][number % 2])
    }),
];

/// Fails unless `check` accepts every answer.
pub fn table(bench: &Bench) -> Fallible<()> {
    let [small, large] = SIZES;
    header(&format!(
        "Answer | N = {small} | N = {large} | Ratio | Peak memory"
    ));
    for (name, style) in STYLES {
        let case = |size: usize| bench.case(&format!("maxit --seed 1 --size {size}"));
        let cases = [case(small)?, case(large)?];
        for case in &cases {
            let plain = fs::read_to_string(&case.answer)?;
            let moves = (1..).zip(plain.split_whitespace());
            let worded: String = moves.map(|(number, index)| style(number, index)).collect();
            fs::write(&case.answer, worded)?;
        }
        let [short, long]: [Job; 2] = cases
            .each_ref()
            .map(|case| case.check(&case.answer).with("--time-limit=0"));
        let [short_time, long_time] =
            medians(ROUNDS, [&|| short.milliseconds(), &|| long.milliseconds()])?;
        println!(
            "| {name} | {short_time:.1} ms | {long_time:.0} ms | {:.1} | {:.0} MB |",
            long_time / short_time,
            long.megabytes()?
        );
    }
    Ok(())
}
