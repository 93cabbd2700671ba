//! The cells on one line of a board.

use super::lines::{TextLine, is_separator};
use super::{Error, Options};

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_separator(byte))
        .filter(|word| !word.is_empty())
}

pub fn symbols(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|&&byte| !is_separator(byte))
}

/// The value of a word that is all digits. It saturates.
pub fn natural(word: &[u8]) -> Option<u64> {
    let append = |value: u64, &byte: &u8| {
        let digit = char::from(byte).to_digit(10)?;
        Some(value.saturating_mul(10).saturating_add(digit.into()))
    };
    word.iter().try_fold(0, append).filter(|_| !word.is_empty())
}

/// The checkers square that a byte spells, in either case.
pub fn square(byte: u8) -> Option<u8> {
    b"-+Ko"
        .iter()
        .copied()
        .find(|square| square.eq_ignore_ascii_case(&byte))
}

/// The start of a row votes on the game, so that one stray character does not change it.
pub fn is_maxit(row: &[u8]) -> bool {
    const VOTERS: usize = 64;
    let votes = symbols(row).take(VOTERS).map(|&byte| match byte {
        b'0'..=b'9' | b':' | b'@' => 2,
        _ => -i32::from(square(byte).is_some()),
    });
    votes.sum::<i32>() >= 0
}

pub fn count_cells(row: &[u8]) -> u64 {
    if is_maxit(row) {
        words(row).count() as u64
    } else {
        symbols(row).count() as u64
    }
}

/// Adds a row to `values`, with 0 for an empty cell, and notes the index of the start cell.
pub fn read_numbers(
    line: &TextLine,
    options: &Options,
    values: &mut Vec<i32>,
    start: &mut Option<usize>,
) -> Result<(), Error> {
    let mut offset = 0;
    while offset < line.text.len() {
        offset = line.skip((options.fast_path)(&line.text, offset, values));
        let word = words(&line.text[offset..]).next().unwrap_or(&[]);
        let value = match (word, options.refusal_of_positions) {
            (b"::" | b"@@", Some(refusal)) => return Err(line.error(offset, refusal)),
            (b"::" | b"@@", None) => 0,
            _ => signed_value(line, offset, word, options.max_value)?,
        };
        if value == 0 && word != b"::" && start.replace(values.len()).is_some() {
            return Err(line.error(offset, "a second start cell: only one cell may be 0 or @@"));
        }
        values.push(value);
        offset += word.len() + 1;
    }
    Ok(())
}

fn signed_value(line: &TextLine, offset: usize, word: &[u8], max_value: u32) -> Result<i32, Error> {
    let sign_length = usize::from(b"+-".contains(&word[0]));
    let digits = &word[sign_length..];
    match natural(digits) {
        Some(magnitude) if magnitude <= max_value.into() => {
            Ok(magnitude as i32 * if word[0] == b'-' { -1 } else { 1 })
        }
        Some(_) => Err(line.error(
            offset,
            &format!("the value is past the limit of {max_value}"),
        )),
        None => {
            let stray = digits.iter().position(|byte| !byte.is_ascii_digit());
            Err(line.stray(offset + stray.map_or(0, |at| sign_length + at)))
        }
    }
}

pub fn read_squares(line: &TextLine, squares: &mut Vec<u8>) -> Result<(), Error> {
    let is_exact = |byte: u8| (byte == b'-') | (byte == b'+') | (byte == b'K') | (byte == b'o');
    // A fold vectorises, where `all` would branch on every byte.
    if line
        .text
        .iter()
        .fold(1, |all, &byte| all & u8::from(is_exact(byte)))
        == 1
    {
        squares.extend_from_slice(&line.text);
        return Ok(());
    }
    for (offset, &byte) in line.text.iter().enumerate() {
        match square(byte) {
            Some(square) => squares.push(square),
            None if is_separator(byte) => {}
            None if byte.is_ascii_digit() && offset == line.skip(0) => {
                let cause = "the rows are numbered: remove the numbers, or number the columns too";
                return Err(line.error(offset, cause));
            }
            None => return Err(line.stray(offset)),
        }
    }
    Ok(())
}
