//! A ruling as one line and an exit code.

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::basics::words::printable;
use crate::referee::{Ruling, Verdict};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default();

/// testlib's exit codes, under their JSON names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Status {
    #[serde(rename = "ok")]
    Accepted = 0,
    #[serde(rename = "wrong-answer")]
    WrongAnswer = 1,
    #[serde(rename = "format-error")]
    Unreadable = 2,
    #[serde(rename = "bad-board")]
    Failure = 3,
}

impl Status {
    pub fn of(verdict: Verdict) -> Status {
        match verdict {
            Verdict::Ok => Status::Accepted,
            Verdict::WrongAnswer(_) => Status::WrongAnswer,
            Verdict::FormatError => Status::Unreadable,
            Verdict::Undecided | Verdict::OurFailure => Status::Failure,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Status::Accepted => "ok",
            Status::WrongAnswer => "wrong answer",
            Status::Unreadable => "format error",
            Status::Failure => "error",
        }
    }
}

pub fn plain_line(ruling: &Ruling) -> String {
    line(ruling, Style::new())
}

/// Carries colour codes, for a stream that strips them where they are not wanted.
pub fn coloured_line(ruling: &Ruling) -> String {
    line(
        ruling,
        if ruling.verdict == Verdict::Ok {
            GOOD
        } else {
            BAD
        },
    )
}

fn line(ruling: &Ruling, style: Style) -> String {
    let label = Status::of(ruling.verdict).label();
    format!("{style}{label}{style:#}: {}", printable(&ruling.message))
}
