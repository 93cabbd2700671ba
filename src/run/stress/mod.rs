//! Runs a solver on generated boards, and shrinks those that it fails.

mod json;
mod log;
mod report;
mod save;
mod schedule;
mod shrink;
mod statistics;
mod white_space;

use std::cmp::Reverse;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

pub use json::Summary;
pub use report::Report;
pub use save::{Tools, save};
pub use schedule::{Opening, Schedule};

use super::fault::Kind;
use super::input::Input;
use super::report::command_notes;
use super::trial::Trial;
use super::{EarlyEnd, Halt, Runner, advice, in_parallel};
use crate::basics::deadline::{Deadline, is_interrupted};
use crate::basics::words::value_name;
use crate::checkers::Problem;
use crate::checkers::generate::Shape;
use crate::game::{Board, Family, Game};
use log::{Case, Counterexample, Failure, Log};
use statistics::Statistics;
use white_space::{Misreading, WhiteSpace};

pub struct Stress {
    pub schedule: Schedule,
    pub runner: Runner,
    pub shrink_time: Duration,
    pub keeps_going: bool,
    /// The value of `--time-limit`, if it was typed.
    pub time_limit_given: Option<Duration>,
}

pub struct StressResults {
    statistics: Statistics,
    /// In the order in which their causes first appeared.
    pub failures: Vec<Failure>,
    early_end: Option<EarlyEnd>,
    /// Each with the index of its board in the schedule.
    misreadings: Vec<(usize, Misreading)>,
}

/// What a worker makes of one board.
enum Step {
    Done(Case),
    /// A failure that can change how the later boards are treated: a new cause, or a time-out.
    EndsBatch(Box<(Input, Trial)>),
}

impl Stress {
    pub fn run(&self, progress: &ProgressBar) -> io::Result<StressResults> {
        let started = Instant::now();
        let mut log = Log::default();
        let outcome = self.run_all(&mut log, progress);
        let mut statistics = Statistics::of(&log.cases, &self.schedule, started.elapsed());
        let (misreadings, early_end) = match outcome.and_then(|()| self.misreadings(&log)) {
            Ok(misreadings) => (misreadings, None),
            Err(halt) => (Vec::new(), Some(halt.into_early_end()?)),
        };
        progress.set_message("(shrinking a failure)");
        for failure in &mut log.failures {
            failure.shrunk = self.shrink(failure.original.clone())?;
            let hints = [
                self.several_wins_hint(failure),
                self.backtracking_hint(failure),
            ];
            let Counterexample { input, fault, .. } = &mut failure.shrunk;
            fault.hints.extend(hints.into_iter().flatten());
            self.runner.try_large_stack(input, fault);
        }
        statistics.notes.extend(command_notes(
            Some(&self.runner),
            self.time_limit_given,
            self.schedule.family.game() == Game::Maxit,
            log.cases.iter().filter_map(Case::sample),
        ));
        Ok(StressResults {
            statistics,
            failures: log.failures,
            early_end,
            misreadings,
        })
    }

    /// If every board passed, tries each kind of white space on a small board, and then on the
    /// largest, where it may overflow a buffer.
    fn misreadings(&self, log: &Log) -> Result<Vec<(usize, Misreading)>, Halt> {
        // A board of this size is easy to read, and large enough for a misreading to show.
        const SMALL_SIZE: usize = 8;
        // A solver that misreads a checkers board nearly always says `impossible`, which is wrong
        // only if the board has a win.
        let can_show_one = |&index: &usize| match self.schedule.family.game() {
            Game::Maxit => index >= self.schedule.opening_count(),
            Game::Checkers => log.cases[index].is_winnable(),
        };
        let indices = (0..log.cases.len())
            .filter(|_| log.failures.is_empty())
            .filter(can_show_one);
        let size = |&index: &usize| self.schedule.test(index).size();
        let small = indices
            .clone()
            .min_by_key(|index| size(index).abs_diff(SMALL_SIZE));
        let largest = indices.min_by_key(|index| Reverse(size(index)));
        let mut found: Vec<(usize, Misreading)> = Vec::new();
        for kind in WhiteSpace::ALL {
            for index in small
                .into_iter()
                .chain(largest.filter(|_| largest != small))
            {
                let input = self.schedule.test(index).input();
                if let Some(misreading) = Misreading::find(&self.runner, &input, kind)? {
                    found.push((index, misreading));
                    break;
                }
            }
        }
        Ok(found)
    }

    /// Only for a user who has not shown which of the two problems the solver is for.
    fn several_wins_hint(&self, failure: &Failure) -> Option<String> {
        let Schedule { family, sizes, .. } = &self.schedule;
        let may_mean_small = matches!(family, Family::Checkers(family) if family.problem.is_none())
            && Problem::Small.sizes().contains(sizes.end());
        let Counterexample { input, fault, .. } = &failure.shrunk;
        may_mean_small.then(|| advice::on_several_wins(&input.board, fault))?
    }

    /// This advises the small problem rather than `--skip-shape`, since backtracking is slow on large
    /// boards of other shapes too.
    fn backtracking_hint(&self, failure: &Failure) -> Option<String> {
        let shape = self.schedule.test(failure.index).shape_name();
        let is_built_for_it = Shape::DEFEAT_BACKTRACKING.map(value_name).contains(&shape);
        let is_small = matches!(&self.schedule.family, Family::Checkers(family) if family.problem == Some(Problem::Small));
        (failure.original.fault.kind == Kind::TimeOut && is_built_for_it && !is_small).then(|| {
            format!("{shape} boards are legal, but built to defeat backtracking; to test a backtracker, run `check stress checkers --problem small`")
        })
    }

    fn run_all(&self, log: &mut Log, progress: &ProgressBar) -> Result<(), Halt> {
        while let Some((input, mut trial)) = self.run_batch(log, progress)? {
            // A failure is reported even if its rerun is cut short.
            let mut halt: Option<Halt> = None;
            if log.has_new_cause(&trial)
                && let Some(fault) = &mut trial.fault
            {
                match self.runner.confirm(&input, fault) {
                    Ok(alone) => trial = alone.unwrap_or(trial),
                    Err(error) => halt = Some(error),
                }
            }
            if let Some(fault) = &mut trial.fault {
                self.runner.try_other_spellings(&input, fault);
            }
            // Running it alone may have given it another cause, or none.
            if log.has_new_cause(&trial)
                && let Some(original) = Counterexample::of(input.clone(), trial.clone())
            {
                log.add_cause(original);
            }
            let case = log.case_of(&input.board, trial);
            log.add(self.schedule.test(log.cases.len()), case);
            if let Some(halt) = halt {
                return Err(halt);
            } else if !self.keeps_going && !log.failures.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Runs boards side by side, and logs those before the one that ends the batch. Later ones are
    /// dropped and run again, so that `--jobs` changes no result.
    fn run_batch(
        &self,
        log: &mut Log,
        progress: &ProgressBar,
    ) -> Result<Option<(Input, Trial)>, Halt> {
        let (first, count) = (log.cases.len(), self.schedule.test_count());
        let end = AtomicUsize::new(count);
        progress.set_position(first as u64);
        let steps = in_parallel(self.runner.jobs, first, |index| {
            let is_unwanted = || index >= end.load(Ordering::Relaxed);
            let step = (!is_unwanted()).then(|| self.step(index, log, &is_unwanted))?;
            match step {
                Ok(Step::Done(_)) => progress.inc(1),
                _ => drop(end.fetch_min(index + 1, Ordering::Relaxed)),
            }
            Some(step)
        });
        for (index, step) in steps {
            match step? {
                Step::Done(case) => log.add(self.schedule.test(index), case),
                Step::EndsBatch(failed) => return Ok(Some(*failed)),
            }
        }
        Ok(None)
    }

    fn step(&self, index: usize, log: &Log, is_unwanted: &dyn Fn() -> bool) -> Result<Step, Halt> {
        let test = self.schedule.test(index);
        if is_interrupted() {
            return Err(Halt::CANCELLED);
        } else if log.would_time_out(test) {
            return Ok(Step::Done(Case::Skipped));
        }
        let input = test.input();
        let trial = self.runner.try_input(&input, is_unwanted)?;
        Ok(
            if log.has_new_cause(&trial) || trial.kind() == Some(Kind::TimeOut) {
                Step::EndsBatch(Box::new((input, trial)))
            } else {
                Step::Done(log.case_of(&input.board, trial))
            },
        )
    }

    fn shrink(&self, mut original: Counterexample) -> io::Result<Counterexample> {
        let is_time_out = original.fault.kind == Kind::TimeOut;
        if original.fault.flaky.is_some() {
            // A simpler board that happened to fail would prove nothing.
            return Ok(original);
        } else if original.fault.is_due_to_spelling {
            // The simpler boards are all tidy, so they would not show this fault.
            return Ok(original);
        } else if is_time_out && self.shrink_time <= self.runner.extended_timeout() {
            let hint = "to shrink a time-out, set --shrink-time to many times --timeout";
            original.fault.hints.push(hint.into());
            return Ok(original);
        }
        let deadline = Deadline::after(self.shrink_time);
        let try_board = |board: Board| {
            let input = Input::tidy(board);
            let is_late = || deadline.has_passed();
            let trial = match is_time_out {
                true => self.runner.try_for_clear_time_out(&input, &is_late),
                false => self.runner.try_input(&input, &is_late).map(Some),
            };
            match trial {
                Ok(trial) => Ok(trial.and_then(|trial| Counterexample::of(input, trial))),
                Err(halt) => halt.into_early_end().map(|_| None),
            }
        };
        let Schedule { family, seed, .. } = &self.schedule;
        shrink::shrink(original, family, *seed, deadline, try_board)
    }
}
