//! What became of one board of a suite.

use serde::Serialize;

use super::answers::Saving;
use crate::game::Game;
use crate::run::fault::{Fault, Kind, Sample};
use crate::run::solver::Usage;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Ok,
    /// Legal, but the best is required and unknown.
    Unproved,
    BadBoard,
    #[serde(untagged)]
    Failed(Kind),
}

pub struct Case {
    pub name: String,
    pub result: CaseResult,
}

pub enum CaseResult {
    /// Says why the board cannot be read.
    BadBoard(String),
    Judged(Box<Judged>),
}

pub struct Judged {
    pub verdict: Verdict,
    /// Of the board in the judge's format.
    pub digest: String,
    pub game: Game,
    pub is_like_the_judges: bool,
    /// The solver got the board as `gen` prints it, in place of the file.
    pub was_reformatted: bool,
    pub sample: Sample,
    pub fault: Option<Fault>,
    pub saving: Option<Saving>,
    pub notes: Vec<String>,
    /// The board's file, if it was a pipe, which cannot be read again for a rerun.
    pub piped: Option<Vec<u8>>,
}

impl Case {
    pub fn judged(&self) -> Option<&Judged> {
        match &self.result {
            CaseResult::BadBoard(_) => None,
            CaseResult::Judged(judged) => Some(judged),
        }
    }

    pub fn message(&self) -> Option<&str> {
        match &self.result {
            CaseResult::BadBoard(error) => Some(error),
            CaseResult::Judged(judged) => Some(&judged.fault.as_ref()?.reason),
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.judged()
            .map_or(Verdict::BadBoard, |judged| judged.verdict)
    }

    pub fn digest(&self) -> Option<&str> {
        Some(&self.judged()?.digest)
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.judged()?.fault.as_ref()
    }

    pub fn sample(&self) -> Option<&Sample> {
        Some(&self.judged()?.sample)
    }

    pub fn score(&self) -> Option<i64> {
        self.sample()?.score
    }

    pub fn distance(&self) -> Option<i64> {
        self.sample()?.distance()
    }

    pub fn usage(&self) -> Option<Usage> {
        self.sample()?.usage
    }
}
