//! Runs a solver on generated boards, and shrinks those that it fails.

mod json;
mod plan;
mod report;
mod save;
mod shrink;
mod statistics;

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

pub use json::Summary;
pub use plan::Plan;
pub use report::Report;
pub use save::{Tools, save};

use super::fault::{Fault, Kind, Sample};
use super::report::time_limit_note;
use super::solver::Output;
use super::trial::{Halt, Trial};
use super::{Runner, advice, in_parallel};
use crate::basics::deadline::{Deadline, is_interrupted};
use crate::basics::shell::quoted;
use crate::basics::words::{listed, value_name};
use crate::checkers::best::winners;
use crate::checkers::generate::Shape;
use crate::game::{Board, Game, Recipe};
use statistics::Statistics;

/// After this many time-outs on a shape, its boards are skipped unless they are smaller.
const TIME_OUTS_PER_SHAPE: usize = 2;
/// Legal boards on which backtracking takes exponential time.
const DEFEAT_BACKTRACKING: [Shape; 2] = [Shape::Maze, Shape::DenseSplit];

pub struct Stress {
    pub plan: Plan,
    pub runner: Runner,
    pub shrink_time: Duration,
    pub keeps_going: bool,
    /// The value of `--time-limit`, if it was typed.
    pub time_limit_given: Option<Duration>,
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

/// The failures with one cause. Only the first is kept, so many take no more memory than one.
pub struct Failure {
    /// 0-based.
    run: usize,
    original: Witness,
    shrunk: Witness,
    count: usize,
    shapes: BTreeSet<String>,
}

enum Ending {
    Completed,
    CannotStart(String),
    Interrupted,
}

pub struct Outcome {
    statistics: Statistics,
    /// In the order in which their causes first appeared.
    pub failures: Vec<Failure>,
    ending: Ending,
}

/// The runs so far, in order and with no gaps.
#[derive(Default)]
struct Log {
    /// A skipped run has a sample with no figures.
    samples: Vec<Sample>,
    winnable: usize,
    failures: Vec<Failure>,
    /// For each shape, the sizes of the boards that timed out.
    time_outs: HashMap<String, Vec<usize>>,
}

impl Log {
    fn cause_of(&self, fault: &Fault) -> Option<usize> {
        self.failures
            .iter()
            .position(|failure| failure.original.fault.has_cause_of(fault))
    }

    fn would_time_out(&self, recipe: Recipe) -> bool {
        self.time_outs
            .get(&recipe.shape_name())
            .is_some_and(|sizes| {
                sizes.len() >= TIME_OUTS_PER_SHAPE
                    && sizes.iter().any(|&size| size <= recipe.size())
            })
    }

    fn add(&mut self, recipe: Recipe, run: Finished) {
        self.samples.push(run.sample);
        self.winnable += usize::from(run.is_winnable);
        if let Some(failure) = run.cause.map(|index| &mut self.failures[index]) {
            failure.count += 1;
            failure.shapes.insert(recipe.shape_name());
            if failure.original.fault.kind == Kind::TimeOut {
                self.time_outs
                    .entry(recipe.shape_name())
                    .or_default()
                    .push(recipe.size());
            }
        }
    }
}

#[derive(Default)]
struct Finished {
    sample: Sample,
    is_winnable: bool,
    /// The index of the failure that it repeats.
    cause: Option<usize>,
}

enum Step {
    Finished(Finished),
    /// A failure that can change how the later runs are treated: a new cause, or a time-out.
    Notable(Box<(Board, Trial)>),
}

impl Stress {
    pub fn run(&self, progress: &ProgressBar) -> io::Result<Outcome> {
        let started = Instant::now();
        let mut log = Log::default();
        let ending = match self.run_all(&mut log, progress) {
            Ok(()) => Ending::Completed,
            Err(Halt::Cancelled) => Ending::Interrupted,
            Err(Halt::CannotStart(message)) => Ending::CannotStart(message),
            Err(Halt::Ours(error)) => return Err(error),
        };
        let mut statistics = Statistics::of(&log.samples, log.winnable, started.elapsed());
        let has_maxit = self.plan.family.game() == Game::Maxit;
        statistics.notes.extend(time_limit_note(
            self.time_limit_given,
            has_maxit,
            log.samples.iter(),
        ));
        statistics
            .notes
            .extend(advice::on_shadowed_program(&self.runner.solver.command));
        progress.set_message("(shrinking a failure)");
        for failure in &mut log.failures {
            failure.shrunk = self.shrink(failure.original.clone())?;
            failure
                .shrunk
                .fault
                .hints
                .extend(backtracking_hint(failure));
        }
        Ok(Outcome {
            statistics,
            failures: log.failures,
            ending,
        })
    }

    fn run_all(&self, log: &mut Log, progress: &ProgressBar) -> Result<(), Halt> {
        while let Some((board, mut trial)) = self.run_until_notable(log, progress)? {
            let run = log.samples.len();
            let known_cause = |log: &Log, trial: &Trial| log.cause_of(trial.fault.as_ref()?);
            if known_cause(log, &trial).is_none() {
                trial = self.runner.confirm(&board, trial)?;
            }
            let mut finished = Finished {
                sample: trial.sample.clone(),
                is_winnable: is_winnable(&board),
                cause: known_cause(log, &trial),
            };
            if let Some(original) = Witness::of(board, trial).filter(|_| finished.cause.is_none()) {
                finished.cause = Some(log.failures.len());
                let shrunk = original.clone();
                log.failures.push(Failure {
                    run,
                    original,
                    shrunk,
                    count: 0,
                    shapes: BTreeSet::new(),
                });
            }
            log.add(self.plan.board(run).0, finished);
            if !self.keeps_going && !log.failures.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Logs the runs before the first notable one. Later runs are dropped and done again, so that
    /// `--jobs` changes no result.
    fn run_until_notable(
        &self,
        log: &mut Log,
        progress: &ProgressBar,
    ) -> Result<Option<(Board, Trial)>, Halt> {
        let first = log.samples.len();
        let end = AtomicUsize::new(self.plan.runs);
        progress.set_position(first as u64);
        let steps = in_parallel(self.runner.jobs.min(self.plan.runs), first, |run| {
            let is_unwanted = || run >= end.load(Ordering::Relaxed);
            let step = (!is_unwanted()).then(|| self.step(run, log, &is_unwanted))?;
            match step {
                Ok(Step::Finished(_)) => progress.inc(1),
                _ => drop(end.fetch_min(run + 1, Ordering::Relaxed)),
            }
            Some(step)
        });
        for (run, step) in steps {
            match step? {
                Step::Finished(finished) => log.add(self.plan.board(run).0, finished),
                Step::Notable(notable) => return Ok(Some(*notable)),
            }
        }
        Ok(None)
    }

    fn step(&self, run: usize, log: &Log, is_unwanted: &dyn Fn() -> bool) -> Result<Step, Halt> {
        let (recipe, seed) = self.plan.board(run);
        if is_interrupted() {
            return Err(Halt::Cancelled);
        } else if log.would_time_out(recipe) {
            return Ok(Step::Finished(Finished::default()));
        }
        let board = recipe.generate(seed);
        let trial = self.runner.try_board(&board, is_unwanted)?;
        let cause = trial.fault.as_ref().and_then(|fault| log.cause_of(fault));
        Ok(match &trial.fault {
            Some(fault) if cause.is_none() || fault.kind == Kind::TimeOut => {
                Step::Notable(Box::new((board, trial)))
            }
            _ => Step::Finished(Finished {
                sample: trial.sample,
                is_winnable: is_winnable(&board),
                cause,
            }),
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
            &self.plan.family,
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

fn backtracking_hint(failure: &Failure) -> Option<String> {
    let names = DEFEAT_BACKTRACKING.map(value_name);
    let met = names.iter().filter(|&name| failure.shapes.contains(name));
    (failure.original.fault.kind == Kind::TimeOut && met.clone().count() > 0).then(|| {
        format!(
            "{} boards are legal, but built to defeat backtracking; to leave such boards out, add --skip-shape {}",
            listed(met, "and"),
            quoted(names.join(","))
        )
    })
}

fn is_winnable(board: &Board) -> bool {
    match board {
        Board::Maxit(_) => false,
        Board::Checkers(board) => winners(board).is_ok(),
    }
}
