//! A stress run's results as text.

use std::io::{self, Write};
use std::slice;

use super::save::{Saved, Tools};
use super::schedule::{Opening, Test};
use super::statistics::{Statistics, Times};
use super::{Failure, Stress, StressResults};
use crate::basics::shell::quoted_all;
use crate::basics::units::{megabytes, milliseconds};
use crate::basics::words::{counted, printable};
use crate::game::Game;
use crate::referee::describe;
use crate::report::text::BAD;
use crate::run::Conclusion;
use crate::run::excerpt;
use crate::run::report::{unproved_line, write_conclusion, write_fault, write_notes, write_quoted};

const LARGEST_BOARD_SHOWN: usize = 40;

pub struct Report<'a> {
    pub stress: &'a Stress,
    pub results: &'a StressResults,
    pub tools: &'a Tools,
    /// One for each of the failures.
    pub saved: Vec<Saved>,
}

impl Report<'_> {
    /// Also gives a line for people.
    pub fn conclusion(&self) -> (Conclusion, String) {
        let StressResults {
            statistics,
            failures,
            early_end,
            ..
        } = self.results;
        if let Some(early_end) = early_end {
            return early_end.conclusion(statistics.boards());
        } else if let Some(first) = failures.first() {
            return (Conclusion::Failed, self.failure_line(first));
        } else if self.stress.runner.rules.require_best && statistics.unproved > 0 {
            let line = unproved_line(statistics.unproved, statistics.boards());
            return (Conclusion::Unproved, line);
        }
        let mut line = format!("{} passed", counted(statistics.seeded_runs, "board"));
        if statistics.set_runs > 0 {
            line += &format!(", after {}", self.opening_name());
        }
        (Conclusion::Passed, line + &statistics.share_of_best)
    }

    fn opening_name(&self) -> String {
        match self.stress.schedule.opening {
            Opening::MaxitSample => Test::MaxitSample.to_string(),
            Opening::Set(_) => {
                format!("{} from the standard set", self.results.statistics.set_runs)
            }
        }
    }

    fn failure_line(&self, first: &Failure) -> String {
        let StressResults {
            statistics,
            failures,
            ..
        } = self.results;
        if !self.stress.keeps_going {
            let (fault, test) = (
                &first.original.fault,
                self.stress.schedule.test(first.index),
            );
            let flaky = fault
                .flaky
                .map_or(String::new(), |flaky| format!("; {flaky}"));
            return format!("{} on {test}: {}{flaky}", fault.kind, fault.reason);
        }
        let failed: usize = failures.iter().map(|failure| failure.count).sum();
        let skipped = match statistics.skipped {
            0 => String::new(),
            skipped => format!("; {skipped} skipped"),
        };
        format!(
            "{failed} of {} failed, with {}{skipped}",
            counted(statistics.boards(), "board"),
            counted(failures.len(), "cause")
        )
    }

    pub fn notes(&self) -> Vec<String> {
        let statistics = &self.results.statistics;
        let skipped = (statistics.skipped > 0).then(|| {
            format!(
                "skipped {}; once a shape has timed out twice, only its smaller boards are run",
                counted(statistics.skipped, "board")
            )
        });
        let notes = statistics.notes.iter().chain(&skipped).cloned();
        notes.chain(self.misreading_notes()).collect()
    }

    fn misreading_notes(&self) -> impl Iterator<Item = String> {
        let solver = &self.stress.runner.solver;
        let misreadings = self.results.misreadings.iter();
        misreadings.map(|(index, misreading)| {
            let test = self.stress.schedule.test(*index);
            let (generate, command) = (self.tools.generate(test), quoted_all(&solver.command));
            let how = match cfg!(windows) || solver.files().is_some() {
                true => format!(
                    "save the output of `{generate}` in that way, and give the solver that file"
                ),
                false => format!("run: {generate} | {} | {command}", misreading.kind.filter()),
            };
            misreading.note(&test.to_string(), &how)
        })
    }

    /// The `gen` command for the slowest board.
    pub fn slowest(&self) -> Option<String> {
        let times = self.results.statistics.times.as_ref()?;
        Some(
            self.tools
                .generate(self.stress.schedule.test(times.worst_index)),
        )
    }

    /// The `gen` command for the board furthest from its best score, unless all were optimal.
    pub fn worst(&self) -> Option<String> {
        let distances = self
            .results
            .statistics
            .distances
            .as_ref()
            .filter(|distances| distances.worst > 0)?;
        Some(
            self.tools
                .generate(self.stress.schedule.test(distances.worst_index)),
        )
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (conclusion, line) = self.conclusion();
        write_conclusion(out, conclusion, &line)?;
        let failures = &self.results.failures;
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
                    "{BAD}cause {number}{BAD:#}, first on {}; ",
                    self.stress.schedule.test(failure.index)
                )?;
            }
            write_failure(out, failure, saved)?;
        }
        let statistics = &self.results.statistics;
        if let Some(times) = &statistics.times {
            let gap = if failures.is_empty() { "" } else { "\n" };
            let Statistics {
                set_runs,
                seeded_runs,
                runs_per_second,
                ..
            } = statistics;
            let set = match set_runs {
                0 => String::new(),
                _ => format!("{} and ", self.opening_name()),
            };
            writeln!(
                out,
                "{gap}runs: {set}{seeded_runs} from seed {}, {runs_per_second:.1} a second",
                self.stress.schedule.seed
            )?;
            // Under a failure, the figures would only bury it.
            if failures.is_empty() {
                self.write_figures(out, times)?;
            }
        }
        write_notes(out, &self.notes())
    }

    fn write_figures(&self, out: &mut dyn Write, times: &Times) -> io::Result<()> {
        let statistics = &self.results.statistics;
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
            writeln!(out, "mean distance from the best: {:.2}", distances.mean)?;
            if distances.worst > 0 {
                writeln!(out, "worst game: {}", distances.worst_shortfall)?;
            }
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
        if self.stress.schedule.family.game() == Game::Checkers {
            writeln!(
                out,
                "winnable boards: {} of {}",
                statistics.winnable, statistics.seeded_runs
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
    let spelling = fault.is_due_to_spelling.then_some("only in this spelling");
    let details = [fault.rule.as_deref(), fault.exception.as_deref(), spelling];
    let in_brackets = match Vec::from_iter(details.into_iter().flatten()).join(", ") {
        details if details.is_empty() => details,
        details => format!(" ({})", printable(&details)),
    };
    let boards = counted(failure.count, "board");
    format!(
        "{}{in_brackets}: {boards}; shapes: {}",
        fault.kind,
        Vec::from_iter(failure.shapes.iter().cloned()).join(", ")
    )
}

fn write_failure(out: &mut dyn Write, failure: &Failure, saved: &Saved) -> io::Result<()> {
    let Failure {
        original, shrunk, ..
    } = failure;
    let size = shrunk.input.board.size();
    let title = if size < original.input.board.size() {
        format!(
            "the board, shrunk from size {} to {size}",
            original.input.board.size()
        )
    } else if shrunk.input.board != original.input.board {
        "the board, simplified".into()
    } else {
        "the board".into()
    };
    if size <= LARGEST_BOARD_SHOWN {
        write!(out, "{title}:\n{}", shrunk.input.text)?;
    } else {
        writeln!(
            out,
            "{title}: too large to show; {}",
            describe(&shrunk.input.board)
        )?;
    }
    write_fault(out, &shrunk.fault)?;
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
    let folder = match &saved.folder {
        Ok(folder) => folder,
        Err(error) => {
            let cause = printable(&error.to_string());
            writeln!(out, "{BAD}not saved{BAD:#}: {cause}")?;
            let lines = slice::from_ref(&saved.generate);
            return write_quoted(out, "to make the original board:", lines);
        }
    };
    writeln!(
        out,
        "saved in {}",
        printable(&folder.path.to_string_lossy())
    )?;
    let lines = [folder.rerun_shrunk.clone(), folder.trace.clone()];
    write_quoted(out, "to rerun it, and to see each move:", &lines)?;
    write_quoted(
        out,
        "to step through it in a browser:",
        folder.page.as_slice(),
    )
}
