//! What surrounds a board's cells: comments, titles, the size, and numbered rows.

use super::ReadError;
use super::cells::{count_cells, is_separator, natural, recognise, words};
use super::text::{Line, Lines, UNDECODABLE};
use crate::checkers::Content;

/// The start of a board.
pub struct Head<'a> {
    /// Where the size is, or would be.
    pub first_line: Line<'a>,
    pub size: Option<u64>,
    pub row: Line<'a>,
    /// Where the cells start in `row`.
    pub offset: usize,
    /// Each row starts with its number and may have marked cells, as in a trace.
    pub is_diagram: bool,
}

impl<'a> Head<'a> {
    pub fn read(lines: &mut Lines<'a>) -> Result<Head<'a>, ReadError> {
        let first_line = first_untitled(lines)
            .ok_or_else(|| ReadError::Whole("the input holds no board".into()))?;
        let mut head = Head {
            first_line,
            size: None,
            row: first_line,
            offset: 0,
            is_diagram: false,
        };
        if let Some((number, end)) = leading_number(first_line) {
            if end == first_line.text.len() {
                let cut_short = || first_line.cut_short("the input ends after the size");
                (head.size, head.row) = (Some(number), next_filled(lines).ok_or_else(cut_short)?);
            } else if is_whole_board(first_line, number, end, lines) {
                (head.size, head.offset) = (Some(number), end);
                return Ok(head);
            }
        }
        let mut below = lines.clone();
        if let Some(row) = next_filled(&mut below).filter(|&row| numbers_the_columns(head.row, row))
        {
            (*lines, head.row, head.is_diagram) = (below, row, true);
        }
        Ok(head)
    }
}

/// The number that a line starts with, and where it ends.
fn leading_number(line: Line) -> Option<(u64, usize)> {
    let (start, word) = words(line, 0).next()?;
    Some((natural(word)?, start + word.len()))
}

/// Tells `size` and all the cells on one line from the first row of a board with no size.
fn is_whole_board(line: Line, size: u64, offset: usize, rest: &Lines) -> bool {
    let Some(next) = next_filled(&mut rest.clone()) else {
        return true;
    };
    let cells = count_cells(recognise(line, offset), line, offset);
    // An answer may follow, but no answer has as many numbers as this line.
    cells as u64 == size.saturating_mul(size) && words(next, 0).count() != cells + 1
}

fn numbers_the_columns(header: Line, row: Line) -> bool {
    const LONGEST_ROW: usize = 1 << 16;
    let Some((first @ 0..=1, _)) = leading_number(row).filter(|_| row.text.len() < LONGEST_ROW)
    else {
        return false;
    };
    let cells = undecorated(row);
    let row = row.with_text(&cells);
    let count = count_cells(recognise(row, 0), row, 0) as u64;
    count > 1
        && words(header, 0)
            .map(|(_, word)| natural(word))
            .eq((first..first + count).map(Some))
}

/// A diagram's row, with its number and its marks blanked.
pub fn undecorated(row: Line) -> String {
    let number_end = leading_number(row).map_or(0, |(_, end)| end);
    " ".repeat(number_end) + &row.text[number_end..].replace(['[', ']', '!'], " ")
}

/// The next line that holds more than a comment, without its comment or trailing separators.
pub fn next_filled<'a>(lines: &mut Lines<'a>) -> Option<Line<'a>> {
    lines.filter(|line| !line.is_fence()).find_map(|line| {
        let starts_a_word = |&(at, _): &(usize, &str)| {
            line.text.as_bytes()[..at]
                .last()
                .is_none_or(|&byte| is_separator(byte))
        };
        let comments = [
            line.text.match_indices('#').find(starts_a_word),
            line.text.match_indices("//").find(starts_a_word),
        ];
        let end = comments
            .into_iter()
            .flatten()
            .map(|(at, _)| at)
            .min()
            .unwrap_or(line.text.len());
        let last = line.text.as_bytes()[..end]
            .iter()
            .rposition(|&byte| !is_separator(byte))?;
        Some(line.with_text(&line.text[..=last]))
    })
}

fn first_untitled<'a>(lines: &mut Lines<'a>) -> Option<Line<'a>> {
    std::iter::from_fn(|| next_filled(lines)).find(|&line| !is_title(line))
}

pub fn first_offset(line: Line) -> usize {
    line.text
        .bytes()
        .take_while(|&byte| is_separator(byte))
        .count()
}

/// Prose in any script: some, if the line starts like no row, and otherwise mostly.
fn is_title(line: Line) -> bool {
    let is_prose = |&byte: &u8| {
        byte >= UNDECODABLE as u8
            || (byte.is_ascii_alphabetic() && Content::from_symbol(byte).is_none())
    };
    let symbols = || line.text.bytes().filter(|&byte| !is_separator(byte));
    let prose = symbols().filter(is_prose).count();
    let starts_like_a_row = matches!(
        symbols().next(),
        Some(b'+' | b'-' | b':' | b'@' | b'0'..=b'9')
    );
    prose > 0 && !line.text.contains('\0') && (!starts_like_a_row || 2 * prose > symbols().count())
}

/// Whether a text has the look of an answer: `impossible`, squares, or a run of small indices.
pub fn is_like_an_answer(mut lines: Lines) -> bool {
    let mut all = lines.clone();
    let Some(first) = first_untitled(&mut lines) else {
        return next_filled(&mut all)
            .is_some_and(|line| line.text.eq_ignore_ascii_case("impossible"));
    };
    fn numbers(line: Line) -> impl Iterator<Item = Option<u64>> {
        words(line, 0).map(|(_, word)| natural(word))
    }
    let is_square =
        |line: Line| numbers(line).count() == 2 && numbers(line).all(|number| number > Some(0));
    let is_alone =
        |line: Line| numbers(line).count() == 1 && numbers(line).all(|number| number.is_some());
    match (next_filled(&mut lines), next_filled(&mut lines)) {
        (Some(second), third) => {
            (is_square(first) && is_square(second))
                || third.is_some_and(|third| [first, second, third].into_iter().all(is_alone))
        }
        // A game uses up a line, so it has at least twice as many moves as its largest index.
        (None, _) => {
            let count = numbers(first).count() as u64;
            count > 2 && numbers(first).all(|number| number.is_some_and(|index| index <= count / 2))
        }
    }
}
