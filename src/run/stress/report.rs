//! A stress run's outcome as text.

use std::io::{self, Write};

use super::save::{Evidence, Tools};
use super::{Ending, Failure, Outcome, Stress};
use crate::basics::words::{counted, printable};
use crate::game::Game;
use crate::report::text::BAD;
use crate::run::Conclusion;
use crate::run::evidence::{
    Excerpts, megabytes, milliseconds, unproved_line, write_conclusion, write_fault, write_notes,
    write_quoted,
};

const LARGEST_BOARD_SHOWN: usize = 40;

pub struct Report<'a> {
    pub stress: &'a Stress,
    pub outcome: &'a Outcome,
    pub tools: &'a Tools,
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
                let (fault, run) = (&failure.original.fault, failure.run + 1);
                let flaky = fault
                    .flaky
                    .map(|flaky| format!("; {flaky}"))
                    .unwrap_or_default();
                (
                    Conclusion::Failed,
                    format!("{} on run {run}: {}{flaky}", fault.kind, fault.reason),
                )
            }
            Ending::CannotStart(message) => (Conclusion::CannotStart, message.clone()),
            Ending::Interrupted => (
                Conclusion::Interrupted,
                format!("interrupted after {boards}"),
            ),
            Ending::Completed
                if self.stress.runner.rules.require_best && statistics.unproved > 0 =>
            {
                (
                    Conclusion::Unproved,
                    unproved_line(statistics.unproved, statistics.runs),
                )
            }
            Ending::Completed => (Conclusion::Passed, format!("{boards} passed")),
        }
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
        if let Some((failure, evidence)) = self.outcome.failure().zip(self.evidence.as_ref()) {
            write_failure(out, failure, evidence)?;
        }

        let (statistics, plan) = (&self.outcome.statistics, &self.stress.plan);
        let Some(times) = &statistics.times else {
            return Ok(());
        };
        writeln!(
            out,
            "runs: {} from seed {}, {:.1} a second",
            statistics.runs, plan.seed, statistics.runs_per_second
        )?;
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
        if plan.family.game() == Game::Checkers {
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
        write_notes(out, &statistics.notes)
    }
}

fn write_failure(out: &mut dyn Write, failure: &Failure, evidence: &Evidence) -> io::Result<()> {
    let (shrunk, original) = (&failure.shrunk, &failure.original);
    if shrunk.fault.flaky.is_some() {
        writeln!(out, "\nthe board, not shrunk:")?;
    } else if shrunk.board == original.board {
        writeln!(out, "\nshrinking found no simpler board:")?;
    } else {
        writeln!(
            out,
            "\nshrunk, from size {} to size {}:",
            original.board.size(),
            shrunk.board.size()
        )?;
    }
    if shrunk.board.size() <= LARGEST_BOARD_SHOWN {
        write!(out, "{}", shrunk.board)?;
    }
    write_fault(out, &shrunk.fault, &Excerpts::of(&shrunk.output))?;
    match &evidence.folder {
        Ok(folder) => writeln!(out, "\nsaved in {}", printable(&folder.to_string_lossy()))?,
        Err(error) => writeln!(
            out,
            "\n{BAD}not saved{BAD:#}: {}",
            printable(&error.to_string())
        )?,
    }
    write_quoted(out, "to reproduce:", &evidence.commands)?;
    writeln!(out)
}
