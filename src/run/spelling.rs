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
const ANY_OTHER_SPACING: &str = "with the spaces and line breaks that `gen` prints";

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

/// The solver has failed on `input`. If it passes the tidy board, this names what it minds.
pub fn hint(input: &Input, passes: impl Fn(&str) -> bool) -> Option<String> {
    let tidy = input.board.to_string();
    // One pass could be luck, for a solver that makes random choices.
    if input.text == tidy || !passes(&tidy) || !passes(&tidy) {
        return None;
    }
    let mut present = DIFFERENCES.to_vec();
    present.retain(|(_, remove)| remove(&input.text) != input.text);
    let keeping = |kept: Option<&str>| {
        let removals = DIFFERENCES.iter().filter(|(name, _)| Some(*name) != kept);
        removals.fold(input.text.clone(), |text, (_, remove)| remove(&text))
    };
    let names_where = |test: &dyn Fn(&str, Removal) -> bool| -> Vec<&str> {
        let found = present.iter().filter(|(name, remove)| test(name, *remove));
        found.map(|(name, _)| *name).collect()
    };
    let mut blamed: Vec<&str> = Vec::new();
    if keeping(None) == tidy || passes(&keeping(None)) {
        blamed = names_where(&|name, _| !passes(&keeping(Some(name))));
        if blamed.is_empty() {
            // No difference is enough alone, so the solver minds some of them together.
            blamed = names_where(&|_, remove| passes(&remove(&input.text)));
        }
    }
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
