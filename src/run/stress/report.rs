//! A stress run's outcome as text.

use std::io::{self, Write};

use super::save::{Saved, Tools};
use super::statistics::{Statistics, Times};
use super::{Ending, Failure, Outcome, Stress};
use crate::basics::units::{megabytes, milliseconds};
use crate::basics::words::{counted, printable};
use crate::game::Game;
use crate::report::text::BAD;
use crate::run::Conclusion;
use crate::run::excerpt::{self, Excerpts};
use crate::run::report::{unproved_line, write_conclusion, write_fault, write_notes, write_quoted};

const LARGEST_BOARD_SHOWN: usize = 40;

pub struct Report<'a> {
    pub stress: &'a Stress,
    pub outcome: &'a Outcome,
    pub tools: &'a Tools,
    /// One for each of the outcome's failures.
    pub saved: Vec<Saved>,
}

impl Report<'_> {
    /// Also gives a line for people.
    pub fn conclusion(&self) -> (Conclusion, String) {
        let Outcome {
            statistics,
            failures,
            ending,
        } = self.outcome;
        let boards = counted(statistics.runs, "board");
        match (ending, failures.first()) {
            (Ending::CannotStart(message), _) => (Conclusion::CannotStart, message.clone()),
            (Ending::Interrupted, _) => (
                Conclusion::Interrupted,
                format!("interrupted after {boards}"),
            ),
            (Ending::Completed, Some(_)) if self.stress.keeps_going => {
                let failed: usize = failures.iter().map(|failure| failure.count).sum();
                let causes = counted(failures.len(), "cause");
                let skipped = match statistics.skipped {
                    0 => String::new(),
                    skipped => format!("; {skipped} skipped"),
                };
                (
                    Conclusion::Failed,
                    format!("{failed} of {boards} failed, with {causes}{skipped}"),
                )
            }
            (Ending::Completed, Some(failure)) => {
                let fault = &failure.original.fault;
                let flaky = fault
                    .flaky
                    .map(|flaky| format!("; {flaky}"))
                    .unwrap_or_default();
                (
                    Conclusion::Failed,
                    format!(
                        "{} on run {}: {}{flaky}",
                        fault.kind,
                        failure.run + 1,
                        fault.reason
                    ),
                )
            }
            (Ending::Completed, None)
                if self.stress.runner.rules.require_best && statistics.unproved > 0 =>
            {
                (
                    Conclusion::Unproved,
                    unproved_line(statistics.unproved, statistics.runs),
                )
            }
            (Ending::Completed, None) => (Conclusion::Passed, format!("{boards} passed")),
        }
    }

    pub fn notes(&self) -> Vec<String> {
        let statistics = &self.outcome.statistics;
        let skipped = (statistics.skipped > 0).then(|| {
            format!(
                "skipped {}; once a shape has timed out twice, only its smaller boards are run",
                counted(statistics.skipped, "board")
            )
        });
        statistics.notes.iter().chain(&skipped).cloned().collect()
    }

    /// The `gen` command for the slowest board.
    pub fn slowest(&self) -> Option<String> {
        let times = self.outcome.statistics.times.as_ref()?;
        Some(self.tools.generate(&self.stress.plan, times.worst_run))
    }

    /// The `gen` command for the board furthest from its best score, unless all were optimal.
    pub fn worst(&self) -> Option<String> {
        let distances = self
            .outcome
            .statistics
            .distances
            .as_ref()
            .filter(|distances| distances.worst > 0)?;
        Some(self.tools.generate(&self.stress.plan, distances.worst_run))
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (conclusion, line) = self.conclusion();
        write_conclusion(out, conclusion, &line)?;
        let failures = &self.outcome.failures;
        if self.stress.keeps_going {
            for (number, failure) in (1..).zip(failures) {
                writeln!(out, "  cause {number}: {}", cause(failure))?;
            }
        }
        for (number, (failure, saved)) in (1..).zip(failures.iter().zip(&self.saved)) {
            writeln!(out)?;
            if self.stress.keeps_going {
                write!(
                    out,
                    "{BAD}cause {number}{BAD:#}, first on run {}; ",
                    failure.run + 1
                )?;
            }
            write_failure(out, failure, saved)?;
        }
        let statistics = &self.outcome.statistics;
        if let Some(times) = &statistics.times {
            let gap = if failures.is_empty() { "" } else { "\n" };
            let Statistics {
                runs,
                runs_per_second,
                ..
            } = statistics;
            writeln!(
                out,
                "{gap}runs: {runs} from seed {}, {runs_per_second:.1} a second",
                self.stress.plan.seed
            )?;
            // Under a failure, the figures would only bury it.
            if failures.is_empty() {
                self.write_figures(out, times)?;
            }
        }
        write_notes(out, &self.notes())
    }

    fn write_figures(&self, out: &mut dyn Write, times: &Times) -> io::Result<()> {
        let statistics = &self.outcome.statistics;
        writeln!(
            out,
            "solver time: median {}, worst {}",
            milliseconds(times.median),
            milliseconds(times.worst)
        )?;
        if let Some(bytes) = statistics.peak_memory_bytes {
            writeln!(out, "peak memory: {}", megabytes(bytes))?;
        }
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
        if self.stress.plan.family.game() == Game::Checkers {
            writeln!(
                out,
                "winnable boards: {} of {}",
                statistics.winnable, statistics.runs
            )?;
        }
        for (title, command) in [("slowest", self.slowest()), ("worst", self.worst())] {
            if let Some(command) = command {
                writeln!(out, "{title} board: {}", printable(&command))?;
            }
        }
        Ok(())
    }
}

/// Such as "wrong answer (lands on a king): 12 boards; shapes: blocked".
fn cause(failure: &Failure) -> String {
    let fault = &failure.original.fault;
    let rule = fault
        .rule
        .as_ref()
        .map(|rule| format!(" ({rule})"))
        .unwrap_or_default();
    let boards = counted(failure.count, "board");
    format!(
        "{}{rule}: {boards}; shapes: {}",
        fault.kind,
        Vec::from_iter(failure.shapes.iter().cloned()).join(", ")
    )
}

fn write_failure(out: &mut dyn Write, failure: &Failure, saved: &Saved) -> io::Result<()> {
    let Failure {
        original, shrunk, ..
    } = failure;
    let size = shrunk.board.size();
    let title = if size < original.board.size() {
        format!(
            "the board, shrunk from size {} to {size}",
            original.board.size()
        )
    } else if shrunk.board != original.board {
        "the board, simplified".into()
    } else {
        "the board".into()
    };
    if size <= LARGEST_BOARD_SHOWN {
        write!(out, "{title}:\n{}", shrunk.board)?;
    } else {
        writeln!(out, "{title}: too large to show")?;
    }
    write_fault(out, &shrunk.fault, &Excerpts::of(&shrunk.output))?;
    let answer = &saved.right_answer;
    let title = if answer.is_proved {
        "a right answer:"
    } else {
        "a legal answer, not proved the best:"
    };
    write_quoted(
        out,
        title,
        &excerpt::if_short(&answer.text).unwrap_or_default(),
    )?;
    match &saved.folder {
        Ok(folder) => writeln!(out, "saved in {}", printable(&folder.to_string_lossy()))?,
        Err(error) => writeln!(
            out,
            "{BAD}not saved{BAD:#}: {}",
            printable(&error.to_string())
        )?,
    }
    match &saved.commands[..] {
        [_, _, rerun, trace] => write_quoted(
            out,
            "to rerun it, and to see each move:",
            &[rerun.clone(), trace.clone()],
        ),
        commands => write_quoted(out, "to make the original board:", commands),
    }
}
