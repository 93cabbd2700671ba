//! The cells on one line of a board, with fast paths for the judges' own spelling.

use crate::checkers::{DARK, KING, LIGHT, OPPONENT};
use crate::fast::numbers;
use crate::maxit::graph::MAX_VALUE;
use crate::text::{TextLine, is_separator};

pub const NUMBERED: &str = "the rows are numbered: remove the row and column numbers";

/// The digits at the start of a text.
pub struct Digits {
    /// Capped, somewhere past every limit.
    pub value: u64,
    pub length: usize,
}

pub fn digits(text: &[u8]) -> Digits {
    let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let append = |value: u64, byte: &u8| value.min(MAX_VALUE.into()) * 10 + u64::from(byte - b'0');
    let value = text[..length].iter().fold(0, append);
    Digits { value, length }
}

pub fn read_numbers(
    line: &TextLine,
    cells: &mut Vec<i32>,
    has_start: &mut bool,
) -> Result<(), String> {
    let text = &line.text[..];
    let mut offset = 0;
    while offset < text.len() {
        offset = numbers::read_signed(text, offset, cells);
        // The fast paths stop at any other spelling, and before the line's last number.
        let first = line.skip(offset);
        let (value, end) = any_number(line, first)?;
        if value == 0 && *has_start {
            return Err(line.error(first, "a second start cell: only one cell may be 0"));
        }
        *has_start |= value == 0;
        cells.push(value);
        offset = end + 1;
    }
    Ok(())
}

/// The number at `first`, and where it ends.
fn any_number(line: &TextLine, first: usize) -> Result<(i32, usize), String> {
    let text = &line.text[..];
    let after_sign = first + usize::from(b"+-".contains(&text[first]));
    let Digits { value, length } = digits(&text[after_sign..]);
    let end = after_sign + length;
    if text[first..].starts_with(b"::") || text[first..].starts_with(b"@@") {
        let cause = "solve takes full fields only; `check --complete` finishes positions";
        Err(line.error(first, cause))
    } else if end < text.len() && !is_separator(text[end]) {
        Err(line.stray(end))
    } else if length == 0 {
        Err(line.stray(first))
    } else if value > MAX_VALUE.into() {
        Err(line.error(
            first,
            &format!("the value is past the limit of {MAX_VALUE}"),
        ))
    } else {
        Ok((value as i32 * if text[first] == b'-' { -1 } else { 1 }, end))
    }
}

/// The square that a byte spells, in either case.
pub fn square(byte: u8) -> Option<u8> {
    let mut squares = [LIGHT, DARK, KING, OPPONENT].iter().copied();
    squares.find(|square| square.eq_ignore_ascii_case(&byte))
}

pub fn read_squares(line: &TextLine, cells: &mut Vec<u8>) -> Result<(), String> {
    let is_exact =
        |byte: u8| (byte == LIGHT) | (byte == DARK) | (byte == KING) | (byte == OPPONENT);
    // A fold vectorises, where `all` would branch on every byte.
    if line
        .text
        .iter()
        .fold(1, |all, &byte| all & u8::from(is_exact(byte)))
        == 1
    {
        cells.extend_from_slice(&line.text);
        return Ok(());
    }
    for (offset, &byte) in line.text.iter().enumerate() {
        if !is_separator(byte) {
            match square(byte) {
                Some(square) => cells.push(square),
                None if byte.is_ascii_digit() && offset == line.skip(0) => {
                    return Err(line.error(offset, NUMBERED));
                }
                None => return Err(line.stray(offset)),
            }
        }
    }
    Ok(())
}
