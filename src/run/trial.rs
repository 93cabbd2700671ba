//! One board, given to the solver and judged.

use std::cell::OnceCell;
use std::time::Duration;
use std::{fmt, io};

use serde::{Serialize, Serializer};

use super::advice;
use super::evidence::first_line;
use super::solver::{End, MIB, Output, Run, Solver, Usage};
use crate::basics::deadline::{Deadline, is_interrupted};
use crate::game::Board;
use crate::input::Text;
use crate::referee::{Mistake, Referee, Rules, Verdict, read_answer};

/// A failure is run alone at least once more, and up to this many times in all if that is quick.
const MOST_TRIES: usize = 5;
const TIME_FOR_TRIES: Duration = Duration::from_millis(500);

/// Shrinking keeps this the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    WrongAnswer(Mistake),
    Unreadable,
    Crash,
    TimeOut,
    Memory,
    EndlessOutput,
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Kind::WrongAnswer(_) => "wrong answer",
            Kind::Unreadable => "unreadable output",
            Kind::Crash => "crash",
            Kind::TimeOut => "time-out",
            Kind::Memory => "memory limit",
            Kind::EndlessOutput => "endless output",
        })
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Kind::WrongAnswer(_) => "wrong-answer",
            Kind::Unreadable => "format-error",
            Kind::Crash => "crash",
            Kind::TimeOut => "timeout",
            Kind::Memory => "memory-limit",
            Kind::EndlessOutput => "endless-output",
        })
    }
}

#[derive(Clone)]
pub struct Fault {
    pub kind: Kind,
    pub reason: String,
    /// What to try next.
    pub hints: Vec<String>,
    /// Present if the failure did not always repeat.
    pub flaky: Option<Flaky>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Flaky {
    pub failures: usize,
    pub tries: usize,
}

impl Fault {
    pub fn new(kind: Kind, reason: String) -> Fault {
        Fault {
            kind,
            reason,
            hints: Vec::new(),
            flaky: None,
        }
    }
}

impl fmt::Display for Flaky {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "flaky: it failed {} of {} tries on this board",
            self.failures, self.tries
        )
    }
}

/// The figures of one run. The scores are those of a legal, finished Maxit game.
#[derive(Clone, Default)]
pub struct Sample {
    /// `None` for an answer that was read from a file.
    pub usage: Option<Usage>,
    pub score: Option<i64>,
    pub best: Option<i64>,
    pub rating: Option<f64>,
    /// The first line on standard error of a run that passed.
    pub chatter: Option<String>,
    /// It timed out beside other runs, and then passed alone.
    pub was_slow_once: bool,
}

impl Sample {
    pub fn distance(&self) -> Option<i64> {
        Some(self.best? - self.score?)
    }

    pub fn is_unproved(&self) -> bool {
        self.score.is_some() && self.best.is_none()
    }
}

#[derive(Clone)]
pub struct Trial {
    pub sample: Sample,
    pub output: Output,
    pub fault: Option<Fault>,
}

/// Why a board got no verdict.
pub enum Halt {
    Cancelled,
    CannotStart(String),
    /// Our own failure, such as a full disk.
    Ours(io::Error),
}

pub struct Runner {
    pub solver: Solver,
    pub rules: Rules,
    pub jobs: usize,
}

impl Runner {
    pub(super) fn try_board(
        &self,
        board: &Board,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<Trial, Halt> {
        self.attempt(board, &OnceCell::new(), is_moot)
    }

    /// Reruns a board that failed, while nothing else runs.
    pub(super) fn confirm(&self, board: &Board, mut failed: Trial) -> Result<Trial, Halt> {
        let (referee, deadline) = (OnceCell::new(), Deadline::after(TIME_FOR_TRIES));
        let kind_of = |trial: &Trial| trial.fault.as_ref().map(|fault| fault.kind);
        let mut count = Flaky {
            failures: 1,
            tries: 1,
        };
        if kind_of(&failed) == Some(Kind::TimeOut) {
            // A cold start or a busy machine is not the solver's fault, so only this run counts.
            failed = self.attempt(board, &referee, &|| false)?;
            failed.sample.was_slow_once = failed.fault.is_none();
            if matches!(kind_of(&failed), None | Some(Kind::TimeOut)) {
                return Ok(failed);
            }
        }
        while count.tries == 1 || (count.tries < MOST_TRIES && !deadline.has_passed()) {
            count.failures +=
                usize::from(self.attempt(board, &referee, &|| false)?.fault.is_some());
            count.tries += 1;
        }
        if let Some(fault) = &mut failed.fault {
            fault.flaky = (count.failures < count.tries).then_some(count);
        }
        Ok(failed)
    }

    /// The referee's proof is made only once there is an answer to judge.
    fn attempt<'a>(
        &self,
        board: &'a Board,
        referee: &OnceCell<Referee<'a>>,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<Trial, Halt> {
        let is_cancelled = || is_moot() || is_interrupted();
        let Run { end, output, usage } = self
            .solver
            .run(board.to_string().as_bytes(), &is_cancelled)
            .map_err(Halt::Ours)?;
        let failed =
            |kind: Kind, reason: String| (Sample::default(), Some(Fault::new(kind, reason)));
        let (mut sample, mut fault) = match &end {
            End::Cancelled => return Err(Halt::Cancelled),
            End::CannotStart(error) => {
                return Err(Halt::CannotStart(advice::cannot_start(
                    &self.solver.command,
                    error,
                )));
            }
            End::TimedOut => failed(
                Kind::TimeOut,
                format!(
                    "still running after {} s",
                    self.solver.timeout.as_secs_f64()
                ),
            ),
            End::OverMemory { limit } => failed(
                Kind::Memory,
                format!("it used more than {} MB", limit / MIB),
            ),
            End::Flooded { stream, limit } => failed(
                Kind::EndlessOutput,
                format!("more than {} MiB on {stream}", limit / MIB),
            ),
            End::Exited(status) if !status.success() => failed(Kind::Crash, status.to_string()),
            End::Exited(_) => judge(
                referee.get_or_init(|| Referee::new(board, self.rules)),
                &output.answer,
            )?,
        };
        sample.usage = Some(usage);
        match &mut fault {
            Some(fault) => fault.hints = advice::on_failure(&self.solver, &end, &output, board),
            None => sample.chatter = first_line(&output.errors),
        }
        Ok(Trial {
            sample,
            output,
            fault,
        })
    }
}

pub fn judge(referee: &Referee, answer: &[u8]) -> Result<(Sample, Option<Fault>), Halt> {
    if is_interrupted() {
        // The proof was cut short.
        return Err(Halt::Cancelled);
    }
    let answer = Text::decode(answer.to_vec())
        .and_then(|text| read_answer(text.whole(), referee.board, referee.rules));
    let ruling = referee.judge(&answer, None);
    let kind = match ruling.verdict {
        Verdict::Ok | Verdict::Undecided => None,
        Verdict::WrongAnswer(mistake) => Some(Kind::WrongAnswer(mistake)),
        Verdict::FormatError => Some(Kind::Unreadable),
        Verdict::OurFailure => return Err(Halt::Ours(io::Error::other(ruling.message))),
    };
    let is_a_game = matches!(kind, None | Some(Kind::WrongAnswer(Mistake::NotBest)));
    let sample = Sample {
        score: ruling.figures.score.filter(|_| is_a_game),
        best: ruling.figures.best,
        rating: ruling.figures.rating,
        ..Sample::default()
    };
    Ok((sample, kind.map(|kind| Fault::new(kind, ruling.message))))
}
