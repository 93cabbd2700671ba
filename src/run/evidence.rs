//! A solver's output and failures, made fit to show.

use std::io::{self, Write};
use std::time::Duration;

use super::Conclusion;
use super::solver::{MIB, Output};
use super::trial::{Fault, Kind, Sample};
use crate::basics::words::{counted, printable};
use crate::report::text::{BAD, GOOD};

const LINES_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 200;

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MIB as f64)
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

/// The first line with a word in it, since sanitizers start with a rule.
pub fn first_line(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    lines
        .clone()
        .find(|line| line.contains(char::is_alphanumeric))
        .or(lines.next())
        .map(clipped)
}

/// The first and last few lines.
pub fn excerpt(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let count = text.lines().count();
    if count <= LINES_SHOWN + 1 {
        return text.lines().map(clipped).collect();
    }
    let (start, end) = (
        text.lines().take(LINES_SHOWN / 2),
        text.lines().skip(count - LINES_SHOWN / 2),
    );
    start.chain(["[...]"]).chain(end).map(clipped).collect()
}

fn clipped(line: &str) -> String {
    match line.char_indices().nth(COLUMNS_SHOWN) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// What a failing solver printed, cut down to what is shown.
#[derive(Default)]
pub struct Excerpts {
    answer: Vec<String>,
    pub errors: Vec<String>,
}

impl Excerpts {
    pub fn of(output: &Output) -> Excerpts {
        let answer = String::from_utf8_lossy(&output.answer);
        Excerpts {
            answer: answer.lines().take(LINES_SHOWN).map(clipped).collect(),
            errors: excerpt(&output.errors),
        }
    }
}

pub fn write_conclusion(out: &mut dyn Write, conclusion: Conclusion, line: &str) -> io::Result<()> {
    let style = if conclusion == Conclusion::Passed {
        GOOD
    } else {
        BAD
    };
    writeln!(out, "{style}{}{style:#}", printable(line))
}

pub fn write_fault(out: &mut dyn Write, fault: &Fault, excerpts: &Excerpts) -> io::Result<()> {
    writeln!(out, "{}: {}", fault.kind, printable(&fault.reason))?;
    if let Some(flaky) = fault.flaky {
        writeln!(out, "{flaky}")?;
    }
    if matches!(fault.kind, Kind::WrongAnswer(_) | Kind::Unreadable) {
        write_quoted(out, "the solver's output starts:", &excerpts.answer)?;
    }
    write_quoted(out, "its standard error:", &excerpts.errors)?;
    fault
        .hints
        .iter()
        .try_for_each(|hint| writeln!(out, "hint: {}", printable(hint)))
}

/// Writes nothing if there are no lines.
pub fn write_quoted(out: &mut dyn Write, title: &str, lines: &[String]) -> io::Result<()> {
    if !lines.is_empty() {
        writeln!(out, "{title}")?;
    }
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "  {}", printable(line)))
}

/// What is worth knowing about runs that passed.
pub fn notes<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Vec<String> {
    let mut notes: Vec<String> = Vec::new();
    let slow = samples
        .clone()
        .filter(|sample| sample.was_slow_once)
        .count();
    if slow > 0 {
        notes.push(format!(
            "{} timed out and then passed alone; a cold start or a busy machine can do that",
            counted(slow, "run")
        ));
    }
    let mut chatter = samples.filter_map(|sample| sample.chatter.as_ref());
    if let Some(first) = chatter.next() {
        notes.push(format!(
            "{} wrote to standard error, starting: {first}",
            counted(1 + chatter.count(), "passing run")
        ));
    }
    notes
}

pub fn write_notes(out: &mut dyn Write, notes: &[String]) -> io::Result<()> {
    notes
        .iter()
        .try_for_each(|note| writeln!(out, "note: {}", printable(note)))
}

pub fn unproved_line(unproved: usize, boards: usize) -> String {
    let boards = counted(boards, "board");
    format!(
        "every answer is legal, but the best is unknown on {unproved} of {boards}; raise --time-limit"
    )
}
