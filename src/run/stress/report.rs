//! A stress run's outcome as text and an exit code.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::save::Evidence;
use super::{Ending, Failure, Outcome, Stress};
use crate::basics::words::{counted, printable};
use crate::game::Game;
use crate::report::text::{BAD, GOOD, Status};
use crate::run::trial::Kind;

/// As a shell reports Ctrl-C.
const INTERRUPTED_EXIT: u8 = 130;
const LARGEST_BOARD_SHOWN: usize = 40;
const LINES_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Conclusion {
    Passed,
    Failed,
    CannotStart,
    Unproved,
    Interrupted,
}

impl Conclusion {
    pub fn exit_code(self) -> u8 {
        match self {
            Conclusion::Passed => Status::Accepted as u8,
            Conclusion::Failed => Status::WrongAnswer as u8,
            Conclusion::CannotStart | Conclusion::Unproved => Status::Failure as u8,
            Conclusion::Interrupted => INTERRUPTED_EXIT,
        }
    }
}

pub struct Report<'a> {
    pub stress: &'a Stress,
    pub outcome: &'a Outcome,
    /// Present after a failure.
    pub evidence: Option<Evidence>,
}

impl Report<'_> {
    /// Also gives a line for people.
    pub fn conclusion(&self) -> (Conclusion, String) {
        let statistics = &self.outcome.statistics;
        let boards = counted(statistics.runs, "board");
        match &self.outcome.ending {
            Ending::Failed(failure) => {
                let (fault, run) = (&failure.original, failure.run + 1);
                (
                    Conclusion::Failed,
                    format!("{} on run {run}: {}", fault.kind, fault.reason),
                )
            }
            Ending::CannotStart(error) => {
                let program = self.stress.solver.command[0].display();
                (
                    Conclusion::CannotStart,
                    format!("cannot start '{program}': {error}"),
                )
            }
            Ending::Interrupted => (
                Conclusion::Interrupted,
                format!("interrupted after {boards}"),
            ),
            Ending::Completed if self.stress.rules.require_best && statistics.unproved > 0 => {
                let line = format!(
                    "every answer is legal, but the best is unknown on {} of {boards}; raise --time-limit",
                    statistics.unproved
                );
                (Conclusion::Unproved, line)
            }
            Ending::Completed => (Conclusion::Passed, format!("{boards} passed")),
        }
    }

    pub fn exit_code(&self) -> u8 {
        let (conclusion, _) = self.conclusion();
        conclusion.exit_code()
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (conclusion, line) = self.conclusion();
        let style = if conclusion == Conclusion::Passed {
            GOOD
        } else {
            BAD
        };
        writeln!(out, "{style}{}{style:#}", printable(&line))?;
        if let Some((failure, evidence)) = self.outcome.failure().zip(self.evidence.as_ref()) {
            write_failure(out, failure, evidence)?;
        }

        let (statistics, plan) = (&self.outcome.statistics, &self.stress.plan);
        let Some(times) = &statistics.times else {
            return Ok(());
        };
        let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
        writeln!(
            out,
            "runs: {} from seed {}, {:.1} a second",
            statistics.runs, plan.seed, statistics.runs_per_second
        )?;
        writeln!(
            out,
            "solver time: median {:.1} ms, worst {:.1} ms",
            milliseconds(times.median),
            milliseconds(times.worst)
        )?;
        if let Some(distances) = &statistics.distances {
            // Rounding down keeps one miss in many from showing as 100%.
            let percent = (distances.optimal * 1000 / distances.compared) as f64 / 10.0;
            writeln!(
                out,
                "distance from the best: mean {:.2}, worst {}",
                distances.mean, distances.worst
            )?;
            writeln!(
                out,
                "optimal answers: {} of {} ({percent:.1}%)",
                distances.optimal, distances.compared
            )?;
        }
        if statistics.unproved > 0 {
            writeln!(
                out,
                "best unknown: {}",
                counted(statistics.unproved, "board")
            )?;
        }
        if plan.family.game() == Game::Checkers {
            writeln!(
                out,
                "winnable boards: {} of {}",
                statistics.winnable, statistics.runs
            )?;
        }
        Ok(())
    }
}

fn write_failure(out: &mut dyn Write, failure: &Failure, evidence: &Evidence) -> io::Result<()> {
    let (shrunk, original_size) = (&failure.shrunk, failure.original.board.size());
    match shrunk.board == failure.original.board {
        true => writeln!(out, "\nshrinking found no simpler board:")?,
        false => writeln!(
            out,
            "\nshrunk, from size {original_size} to size {}:",
            shrunk.board.size()
        )?,
    }
    if shrunk.board.size() <= LARGEST_BOARD_SHOWN {
        write!(out, "{}", shrunk.board)?;
    }
    writeln!(out, "{}: {}", shrunk.kind, printable(&shrunk.reason))?;
    if matches!(shrunk.kind, Kind::WrongAnswer(_) | Kind::Unreadable) {
        let answer = String::from_utf8_lossy(&shrunk.output.answer);
        write_quoted(
            out,
            "the solver's output starts:",
            answer.lines().take(LINES_SHOWN).map(clipped),
        )?;
    }
    write_quoted(out, "its standard error ends:", tail(&shrunk.output.errors))?;
    match &evidence.folder {
        Ok(folder) => writeln!(out, "\nsaved in {}", printable(&folder.to_string_lossy()))?,
        Err(error) => writeln!(
            out,
            "\n{BAD}not saved{BAD:#}: {}",
            printable(&error.to_string())
        )?,
    }
    write_quoted(out, "to reproduce:", evidence.commands.clone())?;
    writeln!(out)
}

/// Writes nothing if there are no lines.
fn write_quoted(
    out: &mut dyn Write,
    title: &str,
    lines: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    for (index, line) in lines.into_iter().enumerate() {
        if index == 0 {
            writeln!(out, "{title}")?;
        }
        writeln!(out, "  {}", printable(&line))?;
    }
    Ok(())
}

pub fn tail(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let skipped = text.lines().count().saturating_sub(LINES_SHOWN);
    text.lines().skip(skipped).map(clipped).collect()
}

fn clipped(line: &str) -> String {
    match line.char_indices().nth(COLUMNS_SHOWN) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}
