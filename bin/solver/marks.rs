//! Refuses rows in which a separator may mean something else, rather than guess.

use crate::text::{TextLine, is_separator};

/// How many marks come before a row's first cell, and between two of its cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Spacing {
    leading: usize,
    between: usize,
}

/// `usual` is the spacing of the rows so far.
pub fn check(line: &TextLine, usual: &mut Option<Spacing>) -> Result<(), String> {
    if line.is_plain {
        return Ok(());
    }
    check_numbers(line, b',', b" \t;|\"")?;
    check_numbers(line, b' ', b",;|\"")?;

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
    let is_padded = spacing.leading > 0 && cells[0] == b'0';
    if between > 0 && !is_padded && *usual.get_or_insert(spacing) != spacing {
        empty = empty.or(Some(leading));
    }
    match empty {
        Some(gap) => Err(line.error(
            line.offset_of(gap),
            "an empty cell: every cell needs a value",
        )),
        None => Ok(()),
    }
}

/// Looks for `mark` inside a number, in a row whose cells the `others` separate.
fn check_numbers(line: &TextLine, mark: u8, others: &[u8]) -> Result<(), String> {
    let pieces = line.text.split(|byte| others.contains(byte));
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
        return Err(line.error(line.offset_of(head) + head.len(), cause));
    }
    Ok(())
}
