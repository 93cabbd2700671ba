//! Tells an answer's moves from the words that people put round them.

use super::text::{Line, UNDECODABLE};

pub const IMPOSSIBLE: &str = "impossible";
/// Labels of one move, which are never skipped.
const STEP_LABELS: [&str; 4] = ["start", "move", "jump", "step"];
/// Labels of the whole answer. One number after them may yet be a count or a score.
const ANSWER_LABELS: [&str; 4] = ["answer", "output", "solution", "case"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// `Moves: 15`
    Count,
    /// `Result: 19`
    Score,
    /// `Answer: 19`
    Other,
}

pub enum Role {
    /// They start at this offset, after any label.
    Moves(usize),
    /// A labelled number that may be a move, at this offset.
    Doubtful(usize, Doubt),
    /// A label with no moves, such as `Score: 19`.
    Figure,
    /// Prose with no label.
    Title,
    Comment,
    Fence,
}

pub fn role(line: Line) -> Role {
    // An answer can have millions of such lines.
    if line.text.starts_with(is_digit) {
        return Role::Moves(0);
    }

    let text = line.text.trim_start().trim_start_matches('"');
    let colon = line.text.match_indices([':', '=', '：']).next();
    let is_numbered_move = |rest: &str| rest.trim_start_matches(is_digit).starts_with(':');
    if line.is_fence() {
        return Role::Fence;
    } else if text.starts_with("//")
        || text
            .strip_prefix('#')
            .is_some_and(|rest| !is_numbered_move(rest))
    {
        return Role::Comment;
    } else if !text
        .starts_with(|first: char| first.is_alphabetic() || first == '#' || first == UNDECODABLE)
    {
        return Role::Moves(0);
    }
    // With no colon, the label is whatever precedes the numbers that end the line.
    let is_numeric =
        |character: char| is_digit(character) || is_between_moves(character) || character == '.';
    let start = colon.map_or(
        line.text.trim_end_matches(is_numeric).len(),
        |(at, mark)| at + mark.len(),
    );
    let (label, rest) = line.text.split_at(start);
    let word = first_word(text);
    let is_one_of = |labels: &[&str]| labels.iter().any(|label| word.eq_ignore_ascii_case(label));
    let is_one_number = rest.trim().trim_end_matches('.').parse::<i32>().is_ok();
    let is_step = is_one_of(&STEP_LABELS) || word.is_empty() && text.starts_with('#');

    if holds_moves(label) {
        Role::Moves(0)
    } else if holds_moves(rest) || (is_step && rest.contains(is_digit)) {
        Role::Moves(start)
    } else if colon.is_none() {
        Role::Title
    } else if is_one_number && is_one_of(&["moves"]) {
        Role::Doubtful(start, Doubt::Count)
    } else if is_one_number && is_one_of(&["result"]) {
        Role::Doubtful(start, Doubt::Score)
    } else if is_one_number && is_one_of(&ANSWER_LABELS) {
        Role::Doubtful(start, Doubt::Other)
    } else if rest.trim().is_empty() {
        Role::Moves(start)
    } else {
        Role::Figure
    }
}

/// The length of a label such as `move:` at the start of `text`.
pub fn step_label_length(text: &str) -> Option<usize> {
    let word = first_word(text);
    let is_step = STEP_LABELS
        .iter()
        .any(|label| word.eq_ignore_ascii_case(label));
    (is_step && text[word.len()..].starts_with(':')).then_some(word.len() + 1)
}

fn first_word(text: &str) -> &str {
    text.split(|character: char| !character.is_alphabetic())
        .next()
        .unwrap_or("")
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn is_between_moves(character: char) -> bool {
    character.is_whitespace() || ",;|()[]{}\"'→->".contains(character)
}

/// `impossible`, or two numbers in a row, unless the second counts something: `19 (15 moves)`.
fn holds_moves(text: &str) -> bool {
    let is_impossible = |part: &[u8]| part.eq_ignore_ascii_case(IMPOSSIBLE.as_bytes());
    let from_first_number = text.trim_start_matches(|character| !is_digit(character));
    let mut gaps = from_first_number
        .split(is_digit)
        .filter(|gap| !gap.is_empty())
        .peekable();
    let ends_in_a_number = text.ends_with(is_digit);
    while let Some(gap) = gaps.next() {
        let has_second = gaps.peek().is_some() || ends_in_a_number;
        let is_counted = gaps
            .peek()
            .is_some_and(|after| after.trim_start().starts_with(char::is_alphabetic));
        // A lone dash joins the parts of a date.
        if has_second && !is_counted && gap != "-" && gap.chars().all(is_between_moves) {
            return true;
        }
    }
    text.as_bytes().windows(IMPOSSIBLE.len()).any(is_impossible)
}
