//! Runs a solver on generated boards until one fails, and shrinks that board.

mod json;
mod plan;
mod report;
mod save;
mod shrink;
mod statistics;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

pub use json::Summary;
pub use plan::Plan;
pub use report::Report;
pub use save::{Tools, save};

use super::solver::Solver;
use super::trial::{Fault, Sample, Trial};
use crate::basics::deadline::is_interrupted;
use crate::referee::Rules;
use statistics::Statistics;

pub struct Stress {
    pub plan: Plan,
    pub solver: Solver,
    pub rules: Rules,
    pub jobs: usize,
    pub shrink_time: Duration,
}

pub struct Failure {
    /// 0-based.
    run: usize,
    original: Fault,
    shrunk: Fault,
}

enum Ending {
    Completed,
    Failed(Box<Failure>),
    CannotStart(io::Error),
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

/// What one worker saw, each after its run's number.
#[derive(Default)]
struct Log {
    samples: Vec<(usize, Sample)>,
    stop: Option<(usize, Stop)>,
}

enum Stop {
    Fault(Fault),
    CannotStart(io::Error),
    OwnFailure(io::Error),
}

impl Stress {
    pub fn run(&self, progress: &ProgressBar) -> io::Result<Outcome> {
        let started = Instant::now();
        let (next_run, end) = (AtomicUsize::new(0), AtomicUsize::new(self.plan.runs));
        let logs: Vec<Log> = thread::scope(|scope| {
            let spawn = |_| {
                thread::Builder::new()
                    .spawn_scoped(scope, || self.work(&next_run, &end, progress))
                    .ok()
            };
            // This thread works too, so a machine that refuses more is only slower.
            let workers: Vec<_> = (1..self.jobs.min(self.plan.runs))
                .map_while(spawn)
                .collect();
            let own = self.work(&next_run, &end, progress);
            let join = |worker: thread::ScopedJoinHandle<Log>| {
                worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            workers.into_iter().map(join).chain([own]).collect()
        });

        // Whatever ran past the first failure is dropped, so that `--jobs` changes no result.
        let end = end.into_inner();
        let counted = logs
            .iter()
            .flat_map(|log| &log.samples)
            .filter(|&&(run, _)| run < end);
        let statistics = Statistics::of(
            counted.map(|&(_, sample)| sample).collect(),
            started.elapsed(),
        );
        let ending = match logs
            .into_iter()
            .filter_map(|log| log.stop)
            .min_by_key(|&(run, _)| run)
        {
            Some((run, Stop::Fault(original))) => {
                progress.set_message("(shrinking a failure)");
                let shrunk = shrink::shrink(self, original.clone())?;
                Ending::Failed(Box::new(Failure {
                    run,
                    original,
                    shrunk,
                }))
            }
            Some((_, Stop::CannotStart(error))) => Ending::CannotStart(error),
            Some((_, Stop::OwnFailure(error))) => return Err(error),
            None if is_interrupted() => Ending::Interrupted,
            None => Ending::Completed,
        };
        Ok(Outcome { statistics, ending })
    }

    /// Takes runs in order until `end`, which a failure pulls in to just after itself.
    fn work(&self, next_run: &AtomicUsize, end: &AtomicUsize, progress: &ProgressBar) -> Log {
        let mut log = Log::default();
        loop {
            let run = next_run.fetch_add(1, Ordering::Relaxed);
            let is_moot = || run >= end.load(Ordering::Relaxed) || is_interrupted();
            if is_moot() {
                return log;
            }
            let (recipe, seed) = self.plan.board(run);
            let stop = match self.try_board(recipe.generate(seed), &is_moot) {
                Ok(Trial::Judged(sample, fault)) => {
                    log.samples.push((run, sample));
                    progress.inc(1);
                    fault.map(Stop::Fault)
                }
                Ok(Trial::Cancelled) => None,
                Ok(Trial::CannotStart(error)) => Some(Stop::CannotStart(error)),
                Err(error) => Some(Stop::OwnFailure(error)),
            };
            if let Some(stop) = stop {
                end.fetch_min(run + 1, Ordering::Relaxed);
                log.stop = Some((run, stop));
                return log;
            }
        }
    }
}
