//! Reads Maxit cells that are spelt as the judge spells them: a sign, digits and a space.

use std::iter;

use crate::maxit::graph::MAX_VALUE;

/// Adds the cells from `offset` on to `cells`, and returns the offset at which it stopped. It
/// stops at a zero, at any other spelling, and before the last cell of the text.
pub fn read_signed(text: &[u8], mut offset: usize, cells: &mut Vec<i32>) -> usize {
    while let Some(run) = one_digit_run(&text[offset..]) {
        let value = |cell: &[u8]| sign(cell[0]) * i32::from(cell[1] - b'0');
        cells.extend(run.chunks_exact(3).map(value));
        offset += run.len();
    }
    cells.extend(iter::from_fn(|| short_number(text, &mut offset)));
    offset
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
#[inline(always)]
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
