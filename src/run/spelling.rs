//! The ways in which a solver's input can differ from the board as `gen` prints it, and which of
//! them a failure depends on.

use super::input::Input;
use crate::basics::words::listed;
use crate::game::Game;

/// Takes one difference out of a text, and leaves the others in.
type Removal = fn(&str) -> String;

/// Each phrase follows "it passes the same board".
const DIFFERENCES: [(&str, Removal); 6] = [
    ("without CRLF line ends", |text| text.replace("\r\n", "\n")),
    ("without spaces at the ends of lines", trim_line_ends),
    ("with a final newline", |text| {
        format!("{}\n", text.strip_suffix('\n').unwrap_or(text))
    }),
    ("without blank lines", |text| {
        let lines = text.split_inclusive('\n');
        lines.filter(|line| !line.trim().is_empty()).collect()
    }),
    (
        "without the space that pads the 0 (the judge's own sample has that space)",
        |text| text.replace("  0", " 0").replace("\n 0", "\n0"),
    ),
    ("with a + in front of every positive value", add_plus_signs),
];
const ANY_OTHER_SPACING: &str = "with the spacing that `gen` prints";

fn trim_line_ends(text: &str) -> String {
    let trim = |line: &str| {
        let body = line.trim_end_matches(['\r', '\n']);
        format!("{}{}", body.trim_end(), &line[body.len()..])
    };
    text.split_inclusive('\n').map(trim).collect()
}

fn add_plus_signs(text: &str) -> String {
    let mut is_after_size = false;
    let sign = |word: &str| {
        let is_positive = word.starts_with(|digit: char| ('1'..='9').contains(&digit));
        let sign = if is_positive && is_after_size {
            "+"
        } else {
            ""
        };
        is_after_size |= is_positive;
        format!("{sign}{word}")
    };
    text.split_inclusive(char::is_whitespace)
        .map(sign)
        .collect()
}

/// The solver has failed on `input`. If it passes the tidy board, this names the differences that
/// make it fail.
pub fn hint(input: &Input, passes: impl Fn(&str) -> bool) -> Option<String> {
    let tidy = input.board.to_string();
    // One pass could be luck, for a solver that makes random choices.
    if input.text == tidy || !passes(&tidy) || !passes(&tidy) {
        return None;
    }
    let mut blamed: Vec<&str> = differences_at_fault(&input.text, &tidy, &passes);
    if blamed.is_empty() {
        blamed.push(ANY_OTHER_SPACING);
    }
    let noun = match input.board.game() {
        Game::Maxit => "field",
        Game::Checkers => "board",
    };
    let changes = listed(blamed.iter(), "and");
    Some(format!("it passes the same {noun} {changes}"))
}

/// The phrases of the `DIFFERENCES` that explain a failure on `text`. There may be none.
fn differences_at_fault(
    text: &str,
    tidy: &str,
    passes: impl Fn(&str) -> bool,
) -> Vec<&'static str> {
    let without_any: String = remove_all_except(text, None);
    if without_any != tidy && !passes(&without_any) {
        return Vec::new();
    }
    let mut present = DIFFERENCES.to_vec();
    present.retain(|(_, remove)| remove(text) != text);
    let mut at_fault = present.clone();
    at_fault.retain(|(phrase, _)| !passes(&remove_all_except(text, Some(phrase))));
    if at_fault.is_empty() {
        // No difference is enough alone, so the solver fails on some of them together.
        at_fault = present;
        at_fault.retain(|(_, remove)| passes(&remove(text)));
    }
    at_fault.into_iter().map(|(phrase, _)| phrase).collect()
}

/// `kept` is the phrase of the one difference that stays in the text.
fn remove_all_except(text: &str, kept: Option<&str>) -> String {
    let removals = DIFFERENCES
        .iter()
        .filter(|(phrase, _)| Some(*phrase) != kept);
    removals.fold(text.into(), |text, (_, remove)| remove(&text))
}
