//! What the boards of a stress run have shown so far.

use std::collections::{BTreeSet, HashMap};

use super::schedule::Test;
use crate::checkers::best::winners;
use crate::game::Board;
use crate::run::fault::{Fault, Kind, Sample};
use crate::run::input::Input;
use crate::run::solver::Printed;
use crate::run::trial::Trial;

/// After this many time-outs on a shape, its boards are skipped unless they are smaller.
const TIME_OUTS_PER_SHAPE: usize = 2;

/// A board that the solver fails on.
#[derive(Clone)]
pub struct Counterexample {
    pub input: Input,
    pub fault: Fault,
    pub printed: Printed,
}

impl Counterexample {
    pub fn of(input: Input, trial: Trial) -> Option<Counterexample> {
        Some(Counterexample {
            input,
            fault: trial.fault?,
            printed: trial.printed,
        })
    }
}

/// The failures with one cause. Only the first is kept, so many take no more memory than one.
pub struct Failure {
    /// The first one's index in the schedule.
    pub index: usize,
    pub original: Counterexample,
    pub shrunk: Counterexample,
    pub count: usize,
    pub shapes: BTreeSet<String>,
}

/// What became of one board.
pub enum Case {
    Skipped,
    Ran {
        sample: Sample,
        is_winnable: bool,
        /// If it failed, the index of its cause among the log's failures.
        cause: Option<usize>,
    },
}

impl Case {
    pub fn sample(&self) -> Option<&Sample> {
        match self {
            Case::Skipped => None,
            Case::Ran { sample, .. } => Some(sample),
        }
    }

    pub fn is_winnable(&self) -> bool {
        matches!(self, Case::Ran { is_winnable, .. } if *is_winnable)
    }
}

#[derive(Default)]
pub struct Log {
    /// In the order of the schedule, with no gaps.
    pub cases: Vec<Case>,
    /// In the order in which their causes first appeared.
    pub failures: Vec<Failure>,
    /// For each shape, the sizes of the boards that timed out.
    time_outs: HashMap<String, Vec<usize>>,
}

impl Log {
    fn cause_of(&self, fault: &Fault) -> Option<usize> {
        let has_cause = |failure: &Failure| failure.original.fault.has_cause_of(fault);
        self.failures.iter().position(has_cause)
    }

    pub fn has_new_cause(&self, trial: &Trial) -> bool {
        (trial.fault.as_ref()).is_some_and(|fault| self.cause_of(fault).is_none())
    }

    pub fn would_time_out(&self, test: Test) -> bool {
        self.time_outs.get(&test.shape_name()).is_some_and(|sizes| {
            sizes.len() >= TIME_OUTS_PER_SHAPE && sizes.iter().any(|&size| size <= test.size())
        })
    }

    /// For a trial that passed, or failed with a cause that the log has.
    pub fn case_of(&self, board: &Board, trial: Trial) -> Case {
        Case::Ran {
            sample: trial.sample,
            is_winnable: matches!(board, Board::Checkers(board) if winners(board).is_ok()),
            cause: trial.fault.and_then(|fault| self.cause_of(&fault)),
        }
    }

    /// The case that it came from must be added next.
    pub fn add_cause(&mut self, original: Counterexample) {
        self.failures.push(Failure {
            index: self.cases.len(),
            shrunk: original.clone(),
            original,
            count: 0,
            shapes: BTreeSet::new(),
        });
    }

    pub fn add(&mut self, test: Test, case: Case) {
        if let Case::Ran {
            cause: Some(index), ..
        } = case
        {
            let failure = &mut self.failures[index];
            failure.count += 1;
            failure.shapes.insert(test.shape_name());
            if failure.original.fault.kind == Kind::TimeOut {
                let sizes = self.time_outs.entry(test.shape_name()).or_default();
                sizes.push(test.size());
            }
        }
        self.cases.push(case);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::generate::Shape;
    use crate::game::Recipe;

    #[test]
    fn a_shape_that_has_timed_out_twice_still_gets_its_smaller_boards() {
        let test = |size, shape| Test::Seeded {
            number: 1,
            recipe: Recipe::Checkers { size, shape },
            seed: 1,
        };
        let mut log = Log::default();
        log.add_cause(Counterexample {
            input: test(8, Shape::Unique).input(),
            fault: Fault::new(Kind::TimeOut, String::new()),
            printed: Printed::default(),
        });
        for (size, skipped) in [(8, [false; 3]), (9, [false, true, true])] {
            let case = Case::Ran {
                sample: Sample::default(),
                is_winnable: true,
                cause: Some(0),
            };
            log.add(test(size, Shape::Unique), case);
            let is_skipped = |size| log.would_time_out(test(size, Shape::Unique));
            assert_eq!([7, 8, 20].map(is_skipped), skipped);
            assert!(!log.would_time_out(test(20, Shape::Loops)));
        }
    }
}
