//! The cells on one line of a board, with fast paths for the judges' own spelling.

use std::iter;

use crate::checkers::{DARK, KING, LIGHT, OPPONENT};
use crate::maxit::MAX_VALUE;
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
        while let Some(run) = one_digit_run(&text[offset..]) {
            let value = |cell: &[u8]| sign(cell[0]) * i32::from(cell[1] - b'0');
            cells.extend(run.chunks_exact(3).map(value));
            offset += run.len();
        }
        cells.extend(iter::from_fn(|| short_number(text, &mut offset)));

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

/// Sixteen cells of a sign, a digit and a space, if the text starts with them.
fn one_digit_run(text: &[u8]) -> Option<&[u8]> {
    const LEAST: &[u8; 48] = b"+1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 ";
    const MOST: &[u8; 48] = b"-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 ";
    let run = text.get(..LEAST.len())?;
    // A comma lies between the two signs. Having no branches lets this vectorise.
    let is_bad = |at: usize| (run[at] < LEAST[at]) | (run[at] > MOST[at]) | (run[at] == b',');
    let any_bad = (0..LEAST.len()).fold(0, |any, at| any | u8::from(is_bad(at)));
    (any_bad == 0).then_some(run)
}

/// 1 for `+` and -1 for `-`, which lie either side of the comma.
fn sign(byte: u8) -> i32 {
    i32::from(b',') - i32::from(byte)
}

/// Reads a sign, digits and a space, taking up to eight digits in one machine word. Never zero.
fn short_number(text: &[u8], offset: &mut usize) -> Option<i32> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let mut bytes = [0; 8];
    bytes.copy_from_slice(text.get(*offset + 1..*offset + 9)?);
    let (sign, word) = (sign(text[*offset]), u64::from_le_bytes(bytes));
    // Digits have bit 4 set, and a space does not.
    let digit_bits = (!word & (EACH_BYTE << 4)).trailing_zeros() / 8 * 8;
    // Shifting the digits to the top drops what follows them, and pads them with leading zeros.
    let numerals = (word ^ (EACH_BYTE * u64::from(b'0'))).checked_shl(64 - digit_bits)?;
    let above_nine = (numerals.wrapping_add(EACH_BYTE * 6) | numerals) & (EACH_BYTE * 0xf0);
    if above_nine != 0 || sign * sign != 1 || numerals == 0 {
        return None;
    }
    // Each product joins neighbouring groups: digits into pairs, then fours, then all eight.
    let pairs = (numerals.wrapping_mul((10 << 8) | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) | 1) >> 16) & 0xffff_0000_ffff;
    let mut magnitude = fours.wrapping_mul((10_000 << 32) | 1) >> 32;
    let mut end = *offset + 1 + digit_bits as usize / 8;
    while *text.get(end)? != b' ' {
        let digit = char::from(text[end]).to_digit(10)?;
        magnitude =
            Some(10 * magnitude + u64::from(digit)).filter(|&value| value <= MAX_VALUE.into())?;
        end += 1;
    }
    *offset = end + 1;
    Some(sign * magnitude as i32)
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

#[cfg(test)]
mod tests {
    use super::short_number;

    #[test]
    fn the_word_reader_agrees_with_parse_or_declines() {
        for word in [
            "+1",
            "-9",
            "+10",
            "-407",
            "+9999999",
            "-0012",
            "+12345678",
            "-1000000000",
        ] {
            let (text, mut offset) = (format!("{word} +1 +1 +1"), 0);
            assert_eq!(
                short_number(text.as_bytes(), &mut offset),
                word.parse().ok()
            );
            assert_eq!(offset, word.len() + 1);
        }
        for word in [
            "1",
            "+0",
            "+",
            ",1",
            "+1:",
            "+1,2",
            "+1000000001",
            "+123456789x",
            "+1\t",
        ] {
            assert_eq!(
                short_number(format!("{word} +1 +1 +1").as_bytes(), &mut 0),
                None,
                "{word}"
            );
        }
    }
}
