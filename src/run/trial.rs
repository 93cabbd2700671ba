//! One board, given to the solver and judged.

use std::time::Duration;
use std::{fmt, io};

use serde::{Serialize, Serializer};

use super::solver::{End, Output};
use super::stress::Stress;

use crate::checkers::best::winners;
use crate::game::Board;
use crate::input::{Text, read_answer};
use crate::referee::{Mistake, Referee, Verdict};

/// Shrinking keeps this the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    WrongAnswer(Mistake),
    Unreadable,
    Crash,
    TimeOut,
    EndlessOutput,
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Kind::WrongAnswer(_) => "wrong answer",
            Kind::Unreadable => "unreadable output",
            Kind::Crash => "crash",
            Kind::TimeOut => "time-out",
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
            Kind::EndlessOutput => "endless-output",
        })
    }
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub time: Duration,
    /// Maxit: how far a legal answer fell below the proved best.
    pub distance: Option<i64>,
    /// Maxit: the answer is legal, and the best unknown.
    pub is_unproved: bool,
    pub is_winnable: bool,
}

#[derive(Clone)]
pub struct Fault {
    pub kind: Kind,
    pub reason: String,
    pub board: Board,
    pub output: Output,
}

pub enum Trial {
    Judged(Sample, Option<Fault>),
    Cancelled,
    CannotStart(io::Error),
}

impl Stress {
    pub(super) fn try_board(
        &self,
        board: Board,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Trial> {
        let (end, output, time) = self
            .solver
            .run(board.to_string().as_bytes(), is_cancelled)?;
        let mut sample = Sample {
            time,
            distance: None,
            is_unproved: false,
            is_winnable: matches!(&board, Board::Checkers(board) if winners(board).is_ok()),
        };
        let fault = match end {
            End::Cancelled => return Ok(Trial::Cancelled),
            End::CannotStart(error) => return Ok(Trial::CannotStart(error)),
            End::TimedOut => Some((
                Kind::TimeOut,
                format!(
                    "still running after {} s",
                    self.solver.timeout.as_secs_f64()
                ),
            )),
            End::Flooded { stream, limit } => Some((
                Kind::EndlessOutput,
                format!("more than {} MiB on standard {stream}", limit >> 20),
            )),
            End::Exited(status) if !status.success() => Some((Kind::Crash, status.to_string())),
            End::Exited(_) => self.judge(&board, &output, &mut sample)?,
        };
        Ok(Trial::Judged(
            sample,
            fault.map(|(kind, reason)| Fault {
                kind,
                reason,
                board,
                output,
            }),
        ))
    }

    /// Fills in the sample's Maxit figures, and returns what is wrong with the answer.
    fn judge(
        &self,
        board: &Board,
        output: &Output,
        sample: &mut Sample,
    ) -> io::Result<Option<(Kind, String)>> {
        let answer =
            Text::decode(output.answer.clone()).and_then(|text| read_answer(text.lines(), board));
        let ruling = Referee::new(board, self.rules).judge(&answer, None);
        if let (
            Verdict::Ok | Verdict::Undecided | Verdict::WrongAnswer(Mistake::NotBest),
            Some(score),
        ) = (ruling.verdict, ruling.figures.score)
        {
            sample.distance = ruling.figures.best.map(|best| best - score);
            sample.is_unproved = sample.distance.is_none();
        }
        match ruling.verdict {
            Verdict::Ok | Verdict::Undecided => Ok(None),
            Verdict::WrongAnswer(mistake) => Ok(Some((Kind::WrongAnswer(mistake), ruling.message))),
            Verdict::FormatError => Ok(Some((Kind::Unreadable, ruling.message))),
            Verdict::BadBoard => Err(io::Error::other(ruling.message)),
        }
    }
}
