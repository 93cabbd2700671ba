//! What one run of a solver showed: its figures, and its fault if it had one.

use std::fmt;

use serde::{Serialize, Serializer};

use super::excerpt::Excerpts;
use super::solver::Usage;
use crate::referee::Mistake;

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
    /// The rule of the game that was broken, or how the solver crashed.
    pub rule: Option<String>,
    /// The exception that a crash ended in, if standard error names one.
    pub exception: Option<String>,
    /// The solver passes the same board as `gen` would print it.
    pub is_due_to_spelling: bool,
    pub reason: String,
    pub excerpts: Excerpts,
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
    /// Failures with the same cause are grouped together, and shrinking keeps the cause.
    pub fn has_cause_of(&self, other: &Fault) -> bool {
        self.kind == other.kind
            && self.rule == other.rule
            && self.exception == other.exception
            && self.is_due_to_spelling == other.is_due_to_spelling
    }

    pub fn new(kind: Kind, reason: String) -> Fault {
        Fault {
            kind,
            rule: None,
            exception: None,
            is_due_to_spelling: false,
            reason,
            excerpts: Excerpts::default(),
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
    /// The first line on standard error, if the run passed.
    pub first_error_line: Option<String>,
    /// It timed out beside other runs, and then passed alone.
    pub was_slow_once: bool,
    /// The first line that a line-by-line judge would reject, in a checkers answer that passed.
    pub first_untidy_line: Option<String>,
}

impl Sample {
    pub fn distance(&self) -> Option<i64> {
        Some(self.best? - self.score?)
    }

    pub fn is_unproved(&self) -> bool {
        self.score.is_some() && self.best.is_none()
    }
}
