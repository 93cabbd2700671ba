//! Rulings in the forms that testlib and Kattis expect.

use std::num::NonZeroU32;
use std::path::Path;
use std::{fs, io};

use super::text::{Status, plain_line};
use crate::basics::words::printable;
use crate::maxit::Field;
use crate::referee::Ruling;

const TESTLIB_POINTS_EXIT: u8 = 7;
const TESTLIB_MAX_POINTS: f64 = 1e6;
pub const KATTIS_ACCEPTED: u8 = 42;
pub const KATTIS_REJECTED: u8 = 43;
/// A share of one mark is given in millionths.
const SHARE_STEPS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// The verdict goes to standard error, as testlib's does
    Testlib,
    /// The exit code is 42 to accept and 43 to reject
    Kattis,
}

/// What an accepted answer earns.
#[derive(Clone, Copy)]
pub enum Award {
    /// Just the verdict.
    Pass,
    /// Its score, or 0 for a negative one, and the most that any game could score.
    Score {
        points: i64,
        ceiling: i64,
    },
    FullMarks(NonZeroU32),
    PartMarks(f64),
}

impl Award {
    /// `scored` is the field of a scored problem. `None` if there is nothing to measure it against.
    pub fn of(
        ruling: &Ruling,
        scored: Option<&Field>,
        full_marks: Option<NonZeroU32>,
        jury_score: Option<i64>,
    ) -> Option<Award> {
        if Status::of(ruling.verdict) != Status::Accepted {
            return Some(Award::Pass);
        }
        let best = ruling.figures.best;
        Some(match (scored.zip(ruling.figures.score), full_marks) {
            (None, None) => Award::Pass,
            (Some((field, score)), None) => Award::Score {
                points: score.max(0),
                ceiling: field.total_magnitude(),
            },
            (Some((_, score)), Some(marks)) if best != Some(score) => {
                Award::PartMarks(part_marks(marks, score, best.or(jury_score)?))
            }
            (_, Some(marks)) => Award::FullMarks(marks),
        })
    }
}

/// From 0 to below `marks`, rounded down.
fn part_marks(marks: NonZeroU32, score: i64, reference: i64) -> f64 {
    let steps_per_mark = if marks.get() == 1 { SHARE_STEPS } else { 1 };
    let steps = i128::from(marks.get() * steps_per_mark);
    let earned = match score {
        _ if score >= reference => steps - 1,
        ..=0 => 0,
        _ => steps * i128::from(score) / i128::from(reference),
    };
    earned as f64 / f64::from(steps_per_mark)
}

/// A ruling in testlib's terms.
pub struct TestlibVerdict {
    /// Starts the line on standard error.
    word: &'static str,
    /// The same, in the XML report.
    outcome: &'static str,
    points: Option<f64>,
    message: String,
    pub exit_code: u8,
}

impl TestlibVerdict {
    pub fn new(ruling: &Ruling, award: Award) -> TestlibVerdict {
        let (status, message) = (Status::of(ruling.verdict), printable(&ruling.message));
        let (points, message) = match award {
            Award::Pass | Award::FullMarks(_) => (None, message),
            // Hydro and DMOJ cannot read a message after the points, even on the next line.
            Award::PartMarks(points) => (Some(points), points.to_string()),
            Award::Score { points, ceiling } => {
                // One factor for the whole field keeps its answers in order, which a cap would not.
                let factor = (ceiling as f64 / TESTLIB_MAX_POINTS).max(1.0);
                let points = (points as f64 / factor).min(TESTLIB_MAX_POINTS);
                (Some(points), format!("{points} {message}"))
            }
        };
        let (word, outcome) = match status {
            Status::Accepted if points.is_some() => ("points", "points"),
            Status::Accepted => ("ok", "accepted"),
            Status::WrongAnswer => ("wrong answer", "wrong-answer"),
            Status::Unreadable => ("wrong output format", "presentation-error"),
            Status::Failure => ("FAIL", "fail"),
        };
        let exit_code = if points.is_some() {
            TESTLIB_POINTS_EXIT
        } else {
            status as u8
        };
        TestlibVerdict {
            word,
            outcome,
            points,
            message,
            exit_code,
        }
    }

    pub fn line(&self) -> String {
        format!("{} {}", self.word, self.message)
    }

    /// What goes in the report file.
    pub fn report(&self, as_xml: bool) -> String {
        if !as_xml {
            return self.message.clone();
        }
        let points = self
            .points
            .map(|points| format!(" points = \"{points}\""))
            .unwrap_or_default();
        let text = self
            .message
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        format!(
            "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"{}\"{points}>{text}</result>\n",
            self.outcome
        )
    }
}

/// Writes the feedback files in place, since a judge may hold them open. Returns the exit code.
pub fn kattis(ruling: &Ruling, award: Award, feedback: &Path) -> io::Result<u8> {
    let status = Status::of(ruling.verdict);
    fs::write(feedback.join("judgemessage.txt"), plain_line(ruling) + "\n")?;
    let score = match award {
        Award::Pass => None,
        Award::Score { points, .. } => Some(points.to_string()),
        Award::FullMarks(marks) => Some(marks.to_string()),
        Award::PartMarks(points) => Some(points.to_string()),
    };
    let score_file = feedback.join("score.txt");
    match score {
        Some(score) => fs::write(&score_file, score + "\n")?,
        // An earlier answer's score must not be taken for this one's.
        None if score_file.exists() => fs::remove_file(score_file)?,
        None => {}
    }
    Ok(match status {
        Status::Accepted => KATTIS_ACCEPTED,
        Status::WrongAnswer | Status::Unreadable => KATTIS_REJECTED,
        Status::Failure => status as u8,
    })
}
