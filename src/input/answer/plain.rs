//! Reads an answer in the judge's spelling, as a solver prints it. It can have millions of numbers.

use std::ops::Range;

use super::tokens::{Token, has_needless_sign_or_zero, is_space, tokens};
use super::words::{IMPOSSIBLE, Role};
use super::{Answer, Claim, IF_NO_KING_WINS, QuirkKind, half_a_square, max_numbers, too_long};
use crate::game::{Board, Game};
use crate::input::text::TextLine;
use crate::input::{Place, ReadError};

pub enum Reading {
    Accepted(Answer),
    /// The first thing that a judge would reject. Nothing after it has been read.
    Rejected(ReadError),
}

pub fn read<'a>(
    mut lines: impl Iterator<Item = TextLine<'a>>,
    board: &Board,
) -> Result<Reading, ReadError> {
    let (game, max_numbers) = (board.game(), max_numbers(board));
    let mut numbers: Vec<i32> = Vec::new();
    let mut layout = Layout::default();
    while let Some(line) = lines.next() {
        let start = numbers.len();
        if line.was_typographic {
            return Ok(Reading::Rejected(
                QuirkKind::Typographic.error(line.place(0)),
            ));
        }
        for word in words(&line) {
            match word.parse() {
                _ if numbers.len() >= max_numbers => return Err(too_long(line.place(0))),
                Ok(number) if !has_needless_sign_or_zero(word) => {
                    numbers.try_reserve(1)?;
                    numbers.push(number);
                }
                _ => {
                    let is_first_word: bool = numbers.is_empty();
                    if game == Game::Checkers && is_first_word && is_only_impossible(&line, lines) {
                        return Ok(Reading::Accepted(Answer {
                            claim: Claim::Impossible,
                            ..Answer::default()
                        }));
                    }
                    return Ok(Reading::Rejected(rejection(&line, game, is_first_word)));
                }
            }
        }
        if game == Game::Checkers && numbers.len() > start {
            layout.add(&line, &numbers, start);
        }
    }
    if let Some(place) = layout
        .first_repeat
        .filter(|_| !layout.has_other_than_two_squares)
    {
        return Ok(Reading::Rejected(QuirkKind::RepeatedSquare.error(place)));
    }
    Ok(Reading::Accepted(Answer {
        half_square: layout.half_square(&numbers),
        claim: Claim::Numbers(numbers),
        ..Answer::default()
    }))
}

/// Whether the line says just `impossible`, and the lines below it are blank.
fn is_only_impossible<'a>(line: &TextLine, mut below: impl Iterator<Item = TextLine<'a>>) -> bool {
    words(line).eq([IMPOSSIBLE])
        && below.all(|line| !line.was_typographic && words(&line).next().is_none())
}

fn words<'a>(line: &'a TextLine) -> impl Iterator<Item = &'a str> {
    line.text.split(is_space).filter(|word| !word.is_empty())
}

/// Names the first thing on the line that is not a plain number.
fn rejection(line: &TextLine, game: Game, is_first_word: bool) -> ReadError {
    let is_rejected = |token: &Token| token.number().is_none() || token.quirk().is_some();
    let Some(token) = tokens(&line.text, line.number, game).find(is_rejected) else {
        return QuirkKind::Punctuation.error(line.place(0));
    };
    let cause = "is not a move, and a judge would reject it";
    match (token.quirk(), game) {
        _ if token.text == "\0" => ReadError::at(token.place, "a NUL byte"),
        (_, Game::Maxit) if token.is(Role::Impossible) => token.error(cause),
        (Some(kind), _) => kind.error(token.place),
        _ if token.is(Role::Impossible) => token.error("must be the whole answer"),
        (_, Game::Checkers) if is_first_word => token.error(&format!("{cause}; {IF_NO_KING_WINS}")),
        _ => token.error(cause),
    }
}

/// How the numbers of a checkers answer are spread over its lines.
#[derive(Default)]
struct Layout {
    start: Option<Place>,
    /// The first line that starts on the square where the last one ended. If every line has two
    /// squares, the text is then a list of jumps.
    first_repeat: Option<Place>,
    has_other_than_two_squares: bool,
    /// The first line with an odd count of numbers: its place, and the indices of those numbers.
    first_odd_line: Option<(Place, Range<usize>)>,
    has_even_line: bool,
}

impl Layout {
    /// The line holds the numbers from `start` on.
    fn add(&mut self, line: &TextLine, numbers: &[i32], start: usize) {
        let place = || line.place(line.text.find(|part| !is_space(part)).unwrap_or(0));
        let (above, own) = numbers.split_at(start);
        self.start.get_or_insert_with(place);
        self.has_other_than_two_squares |= own.len() != 4;
        if own.len() == 4 && above.ends_with(&own[..2]) {
            self.first_repeat.get_or_insert_with(place);
        }
        if own.len() % 2 == 0 {
            self.has_even_line = true;
        } else if self.first_odd_line.is_none() {
            self.first_odd_line = Some((place(), start..numbers.len()));
        }
    }

    /// If the count of numbers is odd, this names the first line whose own count is odd. If every
    /// line's is, as with one number to a line, it names the whole answer instead.
    fn half_square(self, numbers: &[i32]) -> Option<(Place, String)> {
        let (place, range) = match self.first_odd_line.filter(|_| numbers.len() % 2 == 1)? {
            odd_line if self.has_even_line => odd_line,
            _ => (self.start?, 0..numbers.len()),
        };
        Some((place, half_a_square(numbers[range.start], range.len())))
    }
}
