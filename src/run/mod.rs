//! Runs other people's solvers and judges what they print.
//!
//! Running a solver once gives an `Execution`: how it ended, what it printed and what it used.
//! Judging that gives a `Trial`. A trial always has a `Sample`, the figures that the statistics are
//! made of, and has a `Fault` if the solver failed. `check suite` keeps those two for each board.
//! `check stress` also keeps the failing board and the whole output, as a `Counterexample`. Its
//! `Failure` stands for all the faults with one cause: it holds the first counterexample, and the
//! one that shrinking made of it.

mod advice;
mod excerpt;
mod experiments;
mod fault;
mod input;
mod meter;
mod own_folder;
mod platform;
mod report;
mod sandbox;
pub mod solver;
mod source_files;
mod spelling;
pub mod stress;
pub mod suite;
mod temporary;
mod trial;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use serde::Serialize;

pub use advice::own_solver;
pub use platform::{catch_interruptions, pass_on_ctrl_c};
pub use trial::Runner;

use crate::basics::words::counted;
use crate::report::text::Status;

/// As a shell reports Ctrl-C.
pub const INTERRUPTED_EXIT: u8 = 130;

/// How a stress run or a suite ended.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Conclusion {
    Passed,
    Failed,
    CannotStart,
    BadBoard,
    Unproved,
    Interrupted,
}

impl Conclusion {
    pub fn exit_code(self) -> u8 {
        match self {
            Conclusion::Passed => Status::Accepted as u8,
            Conclusion::Failed => Status::WrongAnswer as u8,
            Conclusion::CannotStart | Conclusion::BadBoard | Conclusion::Unproved => {
                Status::Failure as u8
            }
            Conclusion::Interrupted => INTERRUPTED_EXIT,
        }
    }
}

/// Why a stress run or a suite stopped before its last board.
enum EarlyEnd {
    CannotStart(String),
    Interrupted,
}

/// Why a board got no verdict.
enum Halt {
    Early(EarlyEnd),
    /// Our own failure, such as a full disk.
    Ours(io::Error),
}

impl Halt {
    const CANCELLED: Halt = Halt::Early(EarlyEnd::Interrupted);

    /// A failure of our own is an error, with no report.
    fn into_early_end(self) -> io::Result<EarlyEnd> {
        match self {
            Halt::Early(early_end) => Ok(early_end),
            Halt::Ours(error) => Err(error),
        }
    }
}

impl EarlyEnd {
    /// Also gives a line for people.
    fn conclusion(&self, boards_done: usize) -> (Conclusion, String) {
        match self {
            EarlyEnd::CannotStart(message) => (Conclusion::CannotStart, message.clone()),
            EarlyEnd::Interrupted => (
                Conclusion::Interrupted,
                format!("interrupted after {}", counted(boards_done, "board")),
            ),
        }
    }
}

/// Hands out numbers from `first` to `jobs` workers, each until `work` gives it `None`. The
/// results come back in order, paired with their numbers.
fn in_parallel<T: Send>(
    jobs: usize,
    first: usize,
    work: impl Fn(usize) -> Option<T> + Sync,
) -> Vec<(usize, T)> {
    let next = AtomicUsize::new(first);
    let worker = || -> Vec<(usize, T)> {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers
            .map_while(|number| Some((number, work(number)?)))
            .collect()
    };
    thread::scope(|scope| {
        // This thread works too, so a machine that refuses more is only slower.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, worker).ok();
        let others: Vec<_> = (1..jobs).map_while(spawn).collect();
        let mut results = worker();
        for other in others {
            results.extend(
                other
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
        results.sort_by_key(|&(number, _)| number);
        results
    })
}
