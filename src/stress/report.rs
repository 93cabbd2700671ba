//! A stress run's outcome as text, JSON and an exit code.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};

use super::save::Evidence;
use super::trial::Kind;
use super::{Ending, Failure, Outcome, Stress};
use crate::board::Game;
use crate::report::text::{BAD, GOOD, Status};
use crate::words::{counted, printable};

/// As a shell reports Ctrl-C.
const INTERRUPTED_EXIT: u8 = 130;
const LARGEST_BOARD_SHOWN: usize = 40;
const LINES_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 200;

pub struct Report<'a> {
    pub stress: &'a Stress<'a>,
    pub outcome: &'a Outcome,
    /// Present after a failure.
    pub evidence: Option<Evidence>,
}

impl Report<'_> {
    /// The JSON value, the exit code, and a line for people.
    fn conclusion(&self) -> (&'static str, u8, String) {
        let statistics = &self.outcome.statistics;
        let boards = counted(statistics.runs, "board");
        match &self.outcome.ending {
            Ending::Failed(failure) => {
                let (_, kind) = failure.original.kind.names();
                let line = format!(
                    "{kind} on run {}: {}",
                    failure.run + 1,
                    failure.original.reason
                );
                ("failed", Status::WrongAnswer as u8, line)
            }
            Ending::CannotStart(error) => {
                let program = self.stress.solver.command[0].display();
                (
                    "cannot-start",
                    Status::Failure as u8,
                    format!("cannot start '{program}': {error}"),
                )
            }
            Ending::Interrupted => (
                "interrupted",
                INTERRUPTED_EXIT,
                format!("interrupted after {boards}"),
            ),
            Ending::Completed if self.stress.rules.require_best && statistics.unproved > 0 => {
                let line = format!(
                    "every answer is legal, but the best is unknown on {} of {boards}; raise --time-limit",
                    statistics.unproved
                );
                ("unproved", Status::Failure as u8, line)
            }
            Ending::Completed => ("passed", Status::Accepted as u8, format!("{boards} passed")),
        }
    }

    pub fn exit_code(&self) -> u8 {
        self.conclusion().1
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (_, code, line) = self.conclusion();
        let style = if code == Status::Accepted as u8 {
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

    pub fn json(&self) -> Value {
        let (statistics, plan) = (&self.outcome.statistics, &self.stress.plan);
        let (times, distances) = (statistics.times.as_ref(), statistics.distances.as_ref());
        let (result, _, message) = self.conclusion();
        let mut object = json!({
            "game": plan.family.game(),
            "result": result,
            "message": message,
            "seed": plan.seed,
            "runs": statistics.runs,
            "runs_per_second": statistics.runs_per_second,
            "median_seconds": times.map(|times| times.median.as_secs_f64()),
            "worst_seconds": times.map(|times| times.worst.as_secs_f64()),
        });
        match plan.family.game() {
            Game::Checkers => object["winnable"] = json!(statistics.winnable),
            Game::Maxit => {
                object["mean_distance"] = json!(distances.map(|distances| distances.mean));
                object["worst_distance"] = json!(distances.map(|distances| distances.worst));
                object["optimal_share"] =
                    json!(distances.map(|distances| distances.optimal_share()));
                object["unproved"] = json!(statistics.unproved);
            }
        }
        let failure = self.outcome.failure().zip(self.evidence.as_ref());
        object["failure"] = json!(failure.map(|(failure, evidence)| json!({
            "kind": failure.shrunk.kind.names().0,
            "run": failure.run + 1,
            "reason": failure.shrunk.reason,
            "board": failure.shrunk.board.to_string(),
            "stderr": tail(&failure.shrunk.output.errors).join("\n"),
            "saved": evidence.folder.as_ref().ok().map(|folder| folder.to_string_lossy()),
            "save_error": evidence.folder.as_ref().err().map(ToString::to_string),
            "reproduce": evidence.commands,
        })));
        object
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
    writeln!(
        out,
        "{}: {}",
        shrunk.kind.names().1,
        printable(&shrunk.reason)
    )?;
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

fn tail(bytes: &[u8]) -> Vec<String> {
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
