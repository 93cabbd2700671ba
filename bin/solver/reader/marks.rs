//! Refuses rows in which a separator may mean something else, rather than guess.

use super::Error;
use super::lines::{TextLine, is_separator};

/// How many marks come before a row's first cell, and between two of its cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Spacing {
    leading: usize,
    between: usize,
}

/// `usual` is the spacing of the rows so far.
pub fn check(line: &TextLine, usual: &mut Option<Spacing>) -> Result<(), Error> {
    if line.is_plain {
        return Ok(());
    }
    check_numbers(line, &line.text, b',', b" \t;|\"")?;
    check_numbers(line, &line.text, b' ', b",;|\"")?;
    // A no-break or narrow space is a thousands mark even among tabs and ordinary spaces.
    let mut marked = line.text.clone();
    for &offset in line
        .odd_spaces
        .iter()
        .filter(|&&offset| offset < line.text.len())
    {
        marked[offset] = b'_';
    }
    check_numbers(line, &marked, b'_', b" \t,;|\"")?;

    // Tabs before the cells, or among spaces, only align.
    let has_spaces = line.text[line.skip(0)..].contains(&b' ');
    let count = |gap: &[u8], marks: &[u8]| gap.iter().filter(|byte| marks.contains(byte)).count();
    let width = |gap: &[u8]| match count(gap, b",;|") {
        0 if !has_spaces => count(gap, b"\t"),
        marks => marks,
    };
    let (leading, cells) = line.text.split_at(line.skip(0));
    let gaps = cells
        .split(|&byte| !is_separator(byte))
        .filter(|gap| !gap.is_empty());
    let between = gaps.clone().map(width).min().unwrap_or(0);
    let mut empty = gaps
        .clone()
        .find(|gap| count(gap, b",;|") > 1 || width(gap) > between.max(1));
    let spacing = Spacing {
        leading: count(leading, b",;|"),
        between,
    };
    // The statement pads its `0` with a space, which may have become a mark like the others.
    let is_padded = spacing.leading > 0 && cells.starts_with(b"0");
    if between > 0 && !is_padded && *usual.get_or_insert(spacing) != spacing {
        empty = empty.or(Some(leading));
    }
    match empty {
        Some(gap) => Err(line.error(
            offset_in(&line.text, gap),
            "an empty cell: every cell needs a value",
        )),
        None => Ok(()),
    }
}

/// Looks for `mark` inside a number, in a row whose cells the `others` separate.
fn check_numbers(line: &TextLine, text: &[u8], mark: u8, others: &[u8]) -> Result<(), Error> {
    let pieces = text.split(|byte| others.contains(byte));
    let pieces = pieces.filter(|piece| piece.iter().any(|&byte| byte != mark));
    if pieces.clone().nth(1).is_none() {
        return Ok(());
    }
    for piece in pieces {
        let mut groups = piece
            .split(|&byte| byte == mark)
            .filter(|group| !group.is_empty());
        let head = groups.next().unwrap_or(piece);
        let digits = head.len() - usize::from(b"+-".contains(&head[0]));
        let count = groups.clone().count();
        if count == 0 || !groups.clone().flatten().all(u8::is_ascii_digit) {
            continue;
        }
        let cause = if digits <= 3 && groups.all(|group| group.len() == 3) {
            "a thousands mark: write each number as plain digits"
        } else if mark == b',' && count == 1 && piece.last() != Some(&mark) {
            "a decimal comma, or mixed separators: values are whole numbers"
        } else {
            continue;
        };
        return Err(line.error(offset_in(text, head) + head.len(), cause));
    }
    Ok(())
}

fn offset_in(text: &[u8], part: &[u8]) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}
