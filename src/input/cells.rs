//! The cells on one line of a board.

use std::num::NonZeroI32;

use super::ReadError;
use super::text::Line;
use crate::checkers::Content;
use crate::game::Game;
use crate::maxit::MAX_VALUE;

pub fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b'|' | b'"' | b'\x1a'
    )
}

/// The runs between separators from `offset` on, each after its offset.
pub fn words(line: Line<'_>, mut offset: usize) -> impl Iterator<Item = (usize, &[u8])> {
    let pieces = line.text.as_bytes()[offset..].split(|&byte| is_separator(byte));
    pieces.filter_map(move |word| {
        let start = offset;
        offset += word.len() + 1;
        (!word.is_empty()).then_some((start, word))
    })
}

/// The value of a run of digits, which saturates. `None` for any other word.
pub fn natural(word: &[u8]) -> Option<u64> {
    let append = |value: u64, &byte: &u8| {
        let digit = char::from(byte).to_digit(10)?;
        Some(value.saturating_mul(10).saturating_add(digit.into()))
    };
    word.iter().try_fold(0, append).filter(|_| !word.is_empty())
}

pub fn recognise(row: Line, offset: usize) -> Game {
    vote(&row.text.as_bytes()[offset..])
}

/// Lets the start of a row vote, so that one stray character does not change the game.
pub fn vote(row: &[u8]) -> Game {
    const VOTERS: usize = 64;
    let symbols = row.iter().copied();
    let votes = symbols.filter(|&byte| !is_separator(byte)).take(VOTERS);
    let for_maxit = votes.map(|byte| match byte {
        b'0'..=b'9' | b':' | b'@' => 2,
        _ => -i32::from(Content::from_symbol(byte).is_some()),
    });
    if for_maxit.sum::<i32>() >= 0 {
        Game::Maxit
    } else {
        Game::Checkers
    }
}

pub fn count_cells(game: Game, line: Line, offset: usize) -> usize {
    match game {
        Game::Maxit => words(line, offset).count(),
        Game::Checkers => words(line, offset).map(|(_, word)| word.len()).sum(),
    }
}

/// Collects one game's cells, a line at a time.
pub trait CellReader {
    /// What a cell costs in all: the board, an answer, and the copies that replays make.
    const WORKING_BYTES: usize;

    /// Keeps no more than `width` cells, and returns how many there were.
    fn read(&mut self, line: Line, offset: usize, width: usize) -> Result<usize, ReadError>;
}

#[derive(Default)]
pub struct MaxitCells {
    pub values: Vec<Option<NonZeroI32>>,
    pub start: Option<usize>,
}

impl CellReader for MaxitCells {
    const WORKING_BYTES: usize = 32;

    fn read(&mut self, line: Line, offset: usize, width: usize) -> Result<usize, ReadError> {
        let mut found = 0;
        for (offset, word) in words(line, offset) {
            let value = match word {
                b"::" | b"@@" => None,
                _ => NonZeroI32::new(signed_value(line, offset, word)?),
            };
            if value.is_none() && word != b"::" && self.start.replace(self.values.len()).is_some() {
                let cause = "a second start cell: only one cell may be 0 or @@";
                return Err(line.error(offset, cause));
            }
            found += 1;
            if found <= width {
                self.values.push(value);
            }
        }
        Ok(found)
    }
}

fn signed_value(line: Line, offset: usize, word: &[u8]) -> Result<i32, ReadError> {
    let sign_length = usize::from(matches!(word[0], b'+' | b'-'));
    let digits = &word[sign_length..];
    match natural(digits) {
        Some(magnitude) if magnitude <= u64::from(MAX_VALUE) => {
            Ok(magnitude as i32 * if word[0] == b'-' { -1 } else { 1 })
        }
        Some(_) => Err(line.error(
            offset,
            format!("the value is past the limit of {MAX_VALUE}"),
        )),
        None => {
            let stray = digits.iter().position(|byte| !byte.is_ascii_digit());
            Err(line.stray(offset + stray.map_or(0, |at| sign_length + at)))
        }
    }
}

#[derive(Default)]
pub struct CheckersCells(pub Vec<Content>);

impl CellReader for CheckersCells {
    const WORKING_BYTES: usize = 8;

    fn read(&mut self, line: Line, start: usize, width: usize) -> Result<usize, ReadError> {
        let contents: [Option<Content>; 256] =
            std::array::from_fn(|byte| Content::from_symbol(byte as u8));
        let mut found = 0;
        for (offset, byte) in line.text.bytes().enumerate().skip(start) {
            match contents[usize::from(byte)] {
                Some(content) if found < width => self.0.push(content),
                Some(_) => {}
                None if is_separator(byte) => continue,
                None if found == 0 && byte.is_ascii_digit() => {
                    let cause =
                        "the rows are numbered: remove the numbers, or number the columns too";
                    return Err(line.error(offset, cause));
                }
                None => return Err(line.stray(offset)),
            }
            found += 1;
        }
        Ok(found)
    }
}
