//! The parts of a report that `check stress` and `check suite` share.

use std::io::{self, Write};
use std::time::Duration;

use super::fault::{Fault, Sample};
use super::{Conclusion, Runner, advice};
use crate::basics::words::{counted, printable};
use crate::report::text::{BAD, GOOD};

pub fn write_conclusion(out: &mut dyn Write, conclusion: Conclusion, line: &str) -> io::Result<()> {
    let style = if conclusion == Conclusion::Passed {
        GOOD
    } else {
        BAD
    };
    writeln!(out, "{style}{}{style:#}", printable(line))
}

pub fn write_fault(out: &mut dyn Write, fault: &Fault) -> io::Result<()> {
    writeln!(out, "{}: {}", fault.kind, printable(&fault.reason))?;
    if let Some(flaky) = fault.flaky {
        writeln!(out, "{flaky}")?;
    }
    write_quoted(out, "the solver's output starts:", &fault.excerpts.answer)?;
    write_quoted(out, "its standard error:", &fault.excerpts.errors)?;
    fault
        .hints
        .iter()
        .try_for_each(|hint| writeln!(out, "hint: {}", printable(hint)))
}

/// Writes nothing if there are no lines.
pub fn write_quoted(out: &mut dyn Write, title: &str, lines: &[String]) -> io::Result<()> {
    if !lines.is_empty() {
        writeln!(out, "{title}")?;
    }
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "  {}", printable(&line.replace('\t', "    "))))
}

/// What is worth knowing about runs that passed.
pub fn notes<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Vec<String> {
    let mut notes: Vec<String> = Vec::new();
    let slow = samples
        .clone()
        .filter(|sample| sample.was_slow_once)
        .count();
    if slow > 0 {
        notes.push(format!(
            "{} timed out and then passed alone; a cold start or a busy machine can do that",
            counted(slow, "run")
        ));
    }
    let mut untidy_lines = (samples.clone()).filter_map(|sample| sample.first_untidy_line.as_ref());
    if let Some(first) = untidy_lines.next() {
        notes.push(format!(
            "a judge that compares lines would reject {}; it expects \"ROW COL\" or \"impossible\" on each line, not \"{first}\"",
            counted(1 + untidy_lines.count(), "passing answer")
        ));
    }
    let mut error_lines = samples.filter_map(|sample| sample.first_error_line.as_ref());
    if let Some(first) = error_lines.next() {
        notes.push(format!(
            "{} wrote to standard error, starting: {}",
            counted(1 + error_lines.count(), "passing run"),
            first.replace('\t', " ").trim()
        ));
    }
    notes
}

/// Remarks on a command line that may not do what the user meant.
pub fn command_notes<'a>(
    runner: Option<&Runner>,
    time_limit_given: Option<Duration>,
    has_maxit: bool,
    samples: impl Iterator<Item = &'a Sample>,
) -> impl Iterator<Item = String> {
    let shadowed = runner.and_then(|runner| advice::on_shadowed_program(&runner.solver.command));
    let time_limit = time_limit_note(time_limit_given, has_maxit, samples);
    let changed = runner.and_then(|runner| runner.solver.changed_file());
    let changed = changed.map(|file| {
        format!(
            "{} changed during the run, so the results may mix two versions of the solver; run it again",
            file.display()
        )
    });
    time_limit.into_iter().chain(shadowed).chain(changed)
}

/// People take `--time-limit` for the solver's limit. `given` is its value, if it was typed.
fn time_limit_note<'a>(
    given: Option<Duration>,
    has_maxit: bool,
    mut samples: impl Iterator<Item = &'a Sample>,
) -> Option<String> {
    let limit = given?;
    let why = if samples.any(|sample| sample.usage.is_some_and(|usage| usage.time > limit)) {
        "a run took longer than --time-limit, which only limits check's own search for the best Maxit score"
    } else if !has_maxit {
        "--time-limit has no effect on checkers"
    } else {
        return None;
    };
    Some(format!("{why}; the solver's limit is --timeout"))
}

pub fn write_notes(out: &mut dyn Write, notes: &[String]) -> io::Result<()> {
    notes
        .iter()
        .try_for_each(|note| writeln!(out, "note: {}", printable(note)))
}

/// The end of the line that says that all boards passed. It is empty unless they were Maxit fields.
///
/// The share is 1 - (points lost) / (sum of |best|). So it is the total score over the total best
/// where every best is positive, and it never passes 100%. `mixture` is added at the end, as
/// in ", over mixed sizes".
pub fn share_of_best<'a>(samples: impl Iterator<Item = &'a Sample>, mixture: &str) -> String {
    let games: Vec<&Sample> = samples.filter(|sample| sample.score.is_some()).collect();
    let proved = || {
        games
            .iter()
            .filter_map(|game| game.distance().zip(game.best))
    };
    let lost: i128 = proved().map(|(distance, _)| i128::from(distance)).sum();
    let scale: i128 = proved().map(|(_, best)| i128::from(best).abs()).sum();
    let share = match (proved().count(), lost, scale) {
        _ if games.is_empty() => return String::new(),
        (0, ..) => return ": every game was legal, but no best score is known".into(),
        (_, 0, _) => "100% of".into(),
        (_, _, 0) => format!("{lost} below"),
        // Rounding down keeps one miss in many from showing as 100%.
        _ => format!(
            "{:.1}% of",
            (1000 * (scale - lost)).div_euclid(scale) as f64 / 10.0
        ),
    };
    let extent = match proved().count() == games.len() {
        true => "in all",
        false => "where that is known",
    };
    format!(": every game was legal, and they scored {share} the best {extent}{mixture}")
}

/// Such as "8 below the best (score 19 of a possible 27)".
pub fn shortfall(sample: &Sample) -> Option<String> {
    let (distance, score, best) = (sample.distance()?, sample.score?, sample.best?);
    Some(format!(
        "{distance} below the best (score {score} of a possible {best})"
    ))
}

pub fn unproved_line(unproved: usize, boards: usize) -> String {
    let boards = counted(boards, "board");
    format!(
        "every answer is legal, but the best is unknown on {unproved} of {boards}; raise --time-limit"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_share_of_the_best_makes_sense_for_any_sign() {
        let share = |games: &[(i64, Option<i64>)]| {
            let sample = |&(score, best)| Sample {
                score: Some(score),
                best,
                ..Sample::default()
            };
            share_of_best(Vec::from_iter(games.iter().map(sample)).iter(), "")
        };
        for (games, ending) in [
            (
                &[(10, Some(30)), (15, Some(20))][..],
                "50.0% of the best in all",
            ),
            (&[(-12, Some(-10))], "80.0% of the best in all"),
            (
                &[(5, Some(10)), (-10, Some(-10))],
                "75.0% of the best in all",
            ),
            (&[(99_999, Some(100_000))], "99.9% of the best in all"),
            (&[(0, Some(0))], "100% of the best in all"),
            (&[(-3, Some(0))], "3 below the best in all"),
            (
                &[(1, Some(4)), (9, None)],
                "25.0% of the best where that is known",
            ),
            (&[(9, None)], "no best score is known"),
        ] {
            assert!(share(games).ends_with(ending), "{}", share(games));
        }
        assert_eq!(share(&[]), "");
    }
}
