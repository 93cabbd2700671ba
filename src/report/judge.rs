//! Rulings in the forms that testlib and Kattis expect.

use std::path::Path;
use std::{fs, io};

use super::text::{Status, plain_line};
use crate::maxit::Field;
use crate::referee::Ruling;

const TESTLIB_POINTS_EXIT: u8 = 7;
const TESTLIB_MAX_POINTS: i64 = 1_000_000;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// check INPUT OUTPUT ANSWER, with the verdict on standard error
    Testlib,
    /// check INPUT ANSWER FEEDBACK_DIR < OUTPUT, exiting 42 or 43
    Kattis,
}

/// The score of an accepted game, as points. Neither protocol has negative points.
fn points(ruling: &Ruling) -> Option<i64> {
    let is_accepted = Status::of(ruling.verdict) == Status::Accepted;
    ruling
        .figures
        .score
        .filter(|_| is_accepted)
        .map(|score| score.max(0))
}

/// The line for standard error and the exit code. `scored` is the field of a scored problem.
pub fn testlib(ruling: &Ruling, scored: Option<&Field>) -> (String, u8) {
    let (status, message) = (Status::of(ruling.verdict), &ruling.message);
    if let Some((points, field)) = points(ruling).zip(scored) {
        // One factor for the whole field keeps its answers in order, which a cap would not.
        let factor = (field.total_magnitude() as f64 / TESTLIB_MAX_POINTS as f64).max(1.0);
        let points = (points as f64 / factor).min(TESTLIB_MAX_POINTS as f64);
        return (format!("points {points} {message}"), TESTLIB_POINTS_EXIT);
    }
    let word = match status {
        Status::Accepted => "ok",
        Status::WrongAnswer => "wrong answer",
        Status::Unreadable => "wrong output format",
        Status::Failure => "FAIL",
    };
    (format!("{word} {message}"), status as u8)
}

/// Writes the feedback files and returns the exit code.
pub fn kattis(ruling: &Ruling, is_scored: bool, feedback: &Path) -> io::Result<u8> {
    let status = Status::of(ruling.verdict);
    fs::write(feedback.join("judgemessage.txt"), plain_line(ruling) + "\n")?;
    if let Some(points) = points(ruling).filter(|_| is_scored) {
        fs::write(feedback.join("score.txt"), format!("{points}\n"))?;
    }
    Ok(match status {
        Status::Accepted => KATTIS_ACCEPTED,
        Status::WrongAnswer | Status::Unreadable => KATTIS_REJECTED,
        Status::Failure => status as u8,
    })
}
