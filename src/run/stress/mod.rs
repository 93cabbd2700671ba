//! Runs a solver on generated boards until one fails, and shrinks that board.

mod json;
mod plan;
mod report;
mod save;
mod shrink;
mod statistics;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

pub use json::Summary;
pub use plan::Plan;
pub use report::Report;
pub use save::{Tools, save};

use super::solver::Output;
use super::trial::{Fault, Halt, Sample, Trial};
use super::{Runner, in_parallel};
use crate::basics::deadline::{Deadline, is_interrupted};
use crate::checkers::best::winners;
use crate::game::Board;
use statistics::Statistics;

pub struct Stress {
    pub plan: Plan,
    pub runner: Runner,
    pub shrink_time: Duration,
}

/// A board that the solver fails on.
#[derive(Clone)]
struct Witness {
    board: Board,
    fault: Fault,
    output: Output,
}

impl Witness {
    fn of(board: Board, trial: Trial) -> Option<Witness> {
        Some(Witness {
            board,
            fault: trial.fault?,
            output: trial.output,
        })
    }
}

pub struct Failure {
    /// 0-based.
    run: usize,
    original: Witness,
    shrunk: Witness,
}

enum Ending {
    Completed,
    Failed(Box<Failure>),
    CannotStart(String),
    Interrupted,
}

pub struct Outcome {
    statistics: Statistics,
    ending: Ending,
}

impl Outcome {
    pub fn failure(&self) -> Option<&Failure> {
        match &self.ending {
            Ending::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}

/// The runs so far, in order and with no gaps.
#[derive(Default)]
struct Log {
    samples: Vec<Sample>,
    winnable: usize,
}

impl Log {
    fn add(&mut self, sample: Sample, is_winnable: bool) {
        self.samples.push(sample);
        self.winnable += usize::from(is_winnable);
    }
}

enum Step {
    Passed { sample: Sample, is_winnable: bool },
    Failed(Box<(Board, Trial)>),
}

impl Stress {
    pub fn run(&self, progress: &ProgressBar) -> io::Result<Outcome> {
        let (started, mut log) = (Instant::now(), Log::default());
        let found = self.find_failure(&mut log, progress);
        let run = log.samples.len().saturating_sub(1);
        let statistics = Statistics::of(&log.samples, log.winnable, started.elapsed());
        let ending = match found {
            Ok(None) => Ending::Completed,
            Ok(Some(original)) => {
                progress.set_message("(shrinking a failure)");
                let shrunk = self.shrink(original.clone())?;
                Ending::Failed(Box::new(Failure {
                    run,
                    original,
                    shrunk,
                }))
            }
            Err(Halt::Cancelled) => Ending::Interrupted,
            Err(Halt::CannotStart(message)) => Ending::CannotStart(message),
            Err(Halt::Ours(error)) => return Err(error),
        };
        Ok(Outcome { statistics, ending })
    }

    fn find_failure(&self, log: &mut Log, progress: &ProgressBar) -> Result<Option<Witness>, Halt> {
        while let Some((board, suspect)) = self.find_suspect(log, progress)? {
            let trial = self.runner.confirm(&board, suspect)?;
            log.add(trial.sample.clone(), is_winnable(&board));
            if let Some(witness) = Witness::of(board, trial) {
                return Ok(Some(witness));
            }
        }
        Ok(None)
    }

    /// Logs runs up to the first that fails. Later ones are dropped, so `--jobs` changes no result.
    fn find_suspect(
        &self,
        log: &mut Log,
        progress: &ProgressBar,
    ) -> Result<Option<(Board, Trial)>, Halt> {
        let (first, end) = (log.samples.len(), AtomicUsize::new(self.plan.runs));
        progress.set_position(first as u64);
        let steps = in_parallel(self.runner.jobs.min(self.plan.runs), first, |run| {
            let is_moot = || run >= end.load(Ordering::Relaxed);
            let step = (!is_moot()).then(|| self.step(run, &is_moot))?;
            match step {
                Ok(Step::Passed { .. }) => progress.inc(1),
                _ => drop(end.fetch_min(run + 1, Ordering::Relaxed)),
            }
            Some(step)
        });
        for (_, step) in steps {
            match step? {
                Step::Passed {
                    sample,
                    is_winnable,
                } => log.add(sample, is_winnable),
                Step::Failed(suspect) => return Ok(Some(*suspect)),
            }
        }
        Ok(None)
    }

    fn step(&self, run: usize, is_moot: &dyn Fn() -> bool) -> Result<Step, Halt> {
        if is_interrupted() {
            return Err(Halt::Cancelled);
        }
        let (recipe, seed) = self.plan.board(run);
        let board = recipe.generate(seed);
        let trial = self.runner.try_board(&board, is_moot)?;
        Ok(match trial.fault {
            None => Step::Passed {
                sample: trial.sample,
                is_winnable: is_winnable(&board),
            },
            Some(_) => Step::Failed(Box::new((board, trial))),
        })
    }

    fn shrink(&self, witness: Witness) -> io::Result<Witness> {
        if witness.fault.flaky.is_some() {
            // A simpler board that happened to fail would prove nothing.
            return Ok(witness);
        }
        let deadline = Deadline::after(self.shrink_time);
        shrink::shrink(
            witness,
            self.plan.family,
            self.plan.seed,
            deadline,
            |board| match self.runner.try_board(&board, &|| deadline.has_passed()) {
                Ok(trial) => Ok(Witness::of(board, trial)),
                Err(Halt::Cancelled | Halt::CannotStart(_)) => Ok(None),
                Err(Halt::Ours(error)) => Err(error),
            },
        )
    }
}

fn is_winnable(board: &Board) -> bool {
    match board {
        Board::Maxit(_) => false,
        Board::Checkers(board) => winners(board).is_ok(),
    }
}
