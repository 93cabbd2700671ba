//! The cells on one line of a board.

use std::num::NonZeroI32;

use super::ReadError;
use super::text::Line;
use crate::checkers::Content;
use crate::maxit::MAX_VALUE;

pub fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b'|' | b'"' | b'\x1a'
    )
}

/// The runs between separators from `offset` on, each after its offset.
pub fn words<'a>(line: &'a Line, mut offset: usize) -> impl Iterator<Item = (usize, &'a [u8])> {
    let pieces = line.text().as_bytes()[offset..].split(|&byte| is_separator(byte));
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

/// Collects one game's cells, a line at a time.
pub trait CellReader {
    fn count_on(line: &Line, offset: usize) -> usize;
    fn read(&mut self, line: &Line, offset: usize) -> Result<(), ReadError>;
    fn count(&self) -> usize;
}

#[derive(Default)]
pub struct MaxitCells {
    pub values: Vec<Option<NonZeroI32>>,
    pub start: Option<usize>,
}

impl CellReader for MaxitCells {
    fn count_on(line: &Line, offset: usize) -> usize {
        words(line, offset).count()
    }

    fn read(&mut self, line: &Line, offset: usize) -> Result<(), ReadError> {
        for (offset, word) in words(line, offset) {
            let value = match word {
                b"::" | b"@@" => None,
                _ => NonZeroI32::new(signed_value(line, offset, word)?),
            };
            if value.is_none() && word != b"::" && self.start.replace(self.count()).is_some() {
                let cause = "a second start cell: only one cell may be 0 or @@";
                return Err(line.error(offset, cause));
            }
            self.values.push(value);
        }
        Ok(())
    }

    fn count(&self) -> usize {
        self.values.len()
    }
}

fn signed_value(line: &Line, offset: usize, word: &[u8]) -> Result<i32, ReadError> {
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
    fn count_on(line: &Line, offset: usize) -> usize {
        words(line, offset).map(|(_, word)| word.len()).sum()
    }

    fn read(&mut self, line: &Line, offset: usize) -> Result<(), ReadError> {
        let contents: [Option<Content>; 256] =
            std::array::from_fn(|byte| Content::from_symbol(byte as u8));
        for (offset, byte) in line.text().bytes().enumerate().skip(offset) {
            match contents[usize::from(byte)] {
                Some(content) => self.0.push(content),
                None if is_separator(byte) => {}
                None => return Err(line.stray(offset)),
            }
        }
        Ok(())
    }

    fn count(&self) -> usize {
        self.0.len()
    }
}
