//! Refuses rows in which a separator may mean something else, rather than guess.

use super::ReadError;
use super::cells::{is_separator, natural};
use super::text::Line;

/// What spreadsheets and tables put between cells, one for each column.
const COLUMN_MARKS: &[u8] = b",;|";

#[derive(Default)]
pub struct Marks {
    /// The marks before the first row's first cell, and between its cells.
    first_row: Option<[usize; 2]>,
}

impl Marks {
    /// The row's cells start at `offset`, and the line ends with its last cell.
    pub fn check(&mut self, line: Line, offset: usize) -> Result<(), ReadError> {
        let row = &line.text.as_bytes()[offset..];
        if !b",;|\t\"".iter().any(|mark| row.contains(mark)) {
            return Ok(());
        }
        let fault =
            split_number(row, b',', b" \t;|\"").or_else(|| split_number(row, b' ', b",;|\""));
        let empty = || {
            Some((
                self.empty_cell(row)?,
                "an empty cell: every cell needs a value",
            ))
        };
        match fault.or_else(empty) {
            Some((part, cause)) => Err(line.error(line.offset_of(part), cause)),
            None => Ok(()),
        }
    }

    /// The gap that holds it.
    fn empty_cell<'a>(&mut self, row: &'a [u8]) -> Option<&'a [u8]> {
        let (indent, cells) =
            row.split_at(row.iter().take_while(|&&byte| is_separator(byte)).count());
        let marks_in = |gap: &[u8]| {
            gap.iter()
                .filter(|byte| COLUMN_MARKS.contains(byte))
                .count()
        };
        // Tabs before the cells, or among spaces, only align.
        let tabs_count = !cells.contains(&b' ');
        let width = |gap: &[u8]| match marks_in(gap) {
            0 if tabs_count => gap.iter().filter(|&&byte| byte == b'\t').count(),
            marks => marks,
        };
        let mut gaps = cells
            .split(|&byte| !is_separator(byte))
            .filter(|gap| !gap.is_empty());
        let narrowest = gaps.clone().map(width).min()?;
        let spacing = [marks_in(indent), narrowest];
        // The statement pads its `0` with a space, which may have become a mark like the others.
        let is_padded = marks_in(indent) > 0 && cells.starts_with(b"0");
        let is_shifted =
            narrowest > 0 && !is_padded && *self.first_row.get_or_insert(spacing) != spacing;
        let too_wide = gaps.find(|gap| marks_in(gap) > 1 || width(gap) > narrowest.max(1));
        too_wide.or(is_shifted.then_some(indent))
    }
}

/// The rest of a number from a `mark` inside it, in a row whose cells the `others` separate.
fn split_number<'a>(row: &'a [u8], mark: u8, others: &[u8]) -> Option<(&'a [u8], &'static str)> {
    let mut cells = row
        .split(|byte| others.contains(byte))
        .filter(|cell| cell.iter().any(|&byte| byte != mark));
    cells.clone().nth(1)?;
    cells.find_map(|cell| {
        let start = cell.iter().position(|&byte| byte != mark)?;
        let (head, tail) =
            cell[start..].split_at(cell[start..].iter().position(|&byte| byte == mark)?);
        let groups = || {
            tail.split(|&byte| byte == mark)
                .filter(|group| !group.is_empty())
        };
        let head_digits = head.len() - usize::from(matches!(head[0], b'+' | b'-'));
        if groups().next().is_none() || groups().any(|group| natural(group).is_none()) {
            None
        } else if head_digits <= 3 && groups().all(|group| group.len() == 3) {
            Some((tail, "a thousands mark: write each number as plain digits"))
        } else if mark == b',' && groups().count() == 1 && !tail.ends_with(b",") {
            Some((
                tail,
                "a decimal comma, or mixed separators: values are whole numbers",
            ))
        } else {
            None
        }
    })
}
