//! A board's layout: titles, the size, the rows, and which game it is.

use std::ops::RangeInclusive;

use crate::cells::{self, Digits};
use crate::checkers::{KING, OPPONENT};
use crate::grid::Grid;
use crate::marks;
use crate::maxit::graph::MAX_SIZE;
use crate::text::{Lines, TextLine, is_separator};

const MAXIT_SIZES: RangeInclusive<usize> = 1..=MAX_SIZE;
const CHECKERS_SIZES: RangeInclusive<usize> = 4..=5000;

pub enum Board {
    /// Exactly one cell, the start, is 0.
    Maxit(Grid<i32>),
    /// Every cell is one of `-+Ko`.
    Checkers(Grid<u8>),
}

const ANSWER_HINT: &str = "this looks like an answer, not a board";

pub fn read(lines: &mut Lines) -> Result<Board, String> {
    let mut first = lines.read()?.ok_or("the input is empty")?;
    while is_title(&first) {
        let is_answer = first.text.eq_ignore_ascii_case(b"impossible");
        first = lines.read()?.ok_or(if is_answer {
            ANSWER_HINT
        } else {
            "the input holds no board"
        })?;
    }
    let second = lines.read()?;
    let is_answer = is_like_an_answer(&first, second.as_ref());
    match Rows::find(first, second, lines).and_then(read_rows) {
        Err(error) if is_answer => Err(format!("{error}; {ANSWER_HINT}")),
        board => board,
    }
}

fn read_rows(rows: Rows) -> Result<Board, String> {
    let missing = |what: &str| Err(format!("the board has no {what}"));
    if is_maxit(&rows.line.text) {
        let mut has_start = false;
        let field = rows.read(MAXIT_SIZES, |line, values| {
            cells::read_numbers(line, values, &mut has_start)
        })?;
        if !has_start {
            return missing("start cell (0)");
        }
        return Ok(Board::Maxit(field));
    }
    match rows.read(CHECKERS_SIZES, cells::read_squares)? {
        board if !board.cells.contains(&KING) => missing("king (K)"),
        board if !board.cells.contains(&OPPONENT) => missing("opponent (o)"),
        board => Ok(Board::Checkers(board)),
    }
}

/// Prose in any script: some, if the line starts like no row, and otherwise mostly.
fn is_title(line: &TextLine) -> bool {
    let is_prose = |&&byte: &&u8| {
        byte >= 0x7f || (byte.is_ascii_alphabetic() && cells::square(byte).is_none())
    };
    let prose = symbols(&line.text).filter(is_prose).count();
    let starts_like_a_row = b"+-:@0123456789".contains(&line.text[line.skip(0)]);
    let is_enough = !starts_like_a_row || 2 * prose > symbols(&line.text).count();
    prose > 0 && is_enough && !line.text.contains(&0)
}

fn symbols(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|&&byte| !is_separator(byte))
}

/// Each word's value, if it is all digits.
fn naturals(text: &[u8]) -> impl Iterator<Item = Option<u64>> + '_ {
    let words = text
        .split(|&byte| is_separator(byte))
        .filter(|word| !word.is_empty());
    words.map(|word| {
        let Digits { value, length } = cells::digits(word);
        (length == word.len()).then_some(value)
    })
}

/// The cells after a line's first word.
fn count_after_first(line: &TextLine) -> u64 {
    let text = &line.text[line.skip(0)..];
    let rest = &text[cells::digits(text).length..];
    (if is_maxit(rest) {
        naturals(rest).count()
    } else {
        symbols(rest).count()
    }) as u64
}

/// Two squares, or one line of indices: a game has at least twice as many moves as its largest.
fn is_like_an_answer(first: &TextLine, second: Option<&TextLine>) -> bool {
    let is_square = |line: &TextLine| {
        naturals(&line.text)
            .map(|number| number > Some(0))
            .eq([true; 2])
    };
    if let Some(second) = second {
        return is_square(first) && is_square(second);
    }
    let largest = naturals(&first.text).try_fold(1, |largest, index| Some(index?.max(largest)));
    matches!(largest, Some(largest) if naturals(&first.text).count() as u64 >= 2 * largest)
}

fn numbers_the_columns(header: &TextLine, row: &TextLine) -> bool {
    match naturals(&row.text).next() {
        Some(Some(first @ 0..=1)) => {
            naturals(&header.text).eq((first..first + count_after_first(row)).map(Some))
        }
        _ => false,
    }
}

/// Lets the start of a row vote, so that one stray character does not change the game.
fn is_maxit(row: &[u8]) -> bool {
    const VOTERS: usize = 64;
    let voters = symbols(row).take(VOTERS);
    let votes = voters.map(|&byte| match byte {
        b'0'..=b'9' | b':' | b'@' => 2,
        _ => -i32::from(cells::square(byte).is_some()),
    });
    votes.sum::<i32>() >= 0
}

/// The lines of cells, read one ahead.
struct Rows<'a> {
    size: Option<usize>,
    /// Where the size is or would be, as the start of an error.
    size_place: String,
    line: TextLine,
    next: Option<TextLine>,
    rest: &'a mut Lines,
}

impl<'a> Rows<'a> {
    /// Takes the size from the first two lines, if it is there.
    fn find(
        mut line: TextLine,
        mut next: Option<TextLine>,
        rest: &'a mut Lines,
    ) -> Result<Rows<'a>, String> {
        let first = line.skip(0);
        let Digits { value, length } = cells::digits(&line.text[first..]);
        let end = first + length;
        let size_place = line.error(first, "");
        let mut size = Some(value.min(u32::MAX.into()) as usize);
        let is_whole_board = |next: &TextLine| {
            let cells = count_after_first(&line);
            value.checked_mul(value) == Some(cells)
                && naturals(&next.text).count() as u64 != cells + 1
        };
        if end == line.text.len() {
            line = next.ok_or_else(|| line.error(end, "the input ends after the size"))?;
            next = rest.read()?;
        } else if length > 0 && is_separator(line.text[end]) && next.iter().all(is_whole_board) {
            // The whole board follows its size. Blanking that keeps the columns true.
            line.text[..end].fill(b' ');
        } else {
            size = None;
        }
        if next.iter().any(|next| numbers_the_columns(&line, next)) {
            return Err(line.error(line.skip(0), cells::NUMBERED));
        }
        Ok(Rows {
            size,
            size_place,
            line,
            next,
            rest,
        })
    }

    fn read<Cell>(
        mut self,
        sizes: RangeInclusive<usize>,
        mut read_row: impl FnMut(&TextLine, &mut Vec<Cell>) -> Result<(), String>,
    ) -> Result<Grid<Cell>, String> {
        let mut cells: Vec<Cell> = Vec::new();
        if let Some(size) = self.size {
            self.check_size(size, &sizes)?;
            cells.reserve(size * size);
        }
        let mut spacing: Option<marks::Spacing> = None;
        marks::check(&self.line, &mut spacing)?;
        read_row(&self.line, &mut cells)?;
        let size = self.size.unwrap_or(cells.len());
        self.check_size(size, &sizes)?;
        let is_unbroken = cells.len() == size * size || (cells.len() > size && self.next.is_none());
        let width = if is_unbroken { size * size } else { size };
        self.check_width(width, cells.len())?;

        while cells.len() < size * size {
            let before = cells.len();
            self.line = match self.next {
                Some(next) => next,
                None => {
                    let cause = format!("the board ends after row {} of {size}", before / size);
                    return Err(self.line.error(self.line.text.len(), &cause));
                }
            };
            marks::check(&self.line, &mut spacing)?;
            read_row(&self.line, &mut cells)?;
            self.next = self.rest.read()?;
            self.check_width(width, cells.len() - before)?;
        }
        match self.next {
            Some(extra) => {
                let cause = "data after the board; its answer or output goes in a file of its own";
                Err(extra.error(extra.skip(0), cause))
            }
            None => Ok(Grid { size, cells }),
        }
    }

    fn check_size(&self, size: usize, sizes: &RangeInclusive<usize>) -> Result<(), String> {
        if sizes.contains(&size) {
            return Ok(());
        }
        let (place, least, most) = (&self.size_place, sizes.start(), sizes.end());
        Err(format!(
            "{place}the size of this board must be from {least} to {most}"
        ))
    }

    fn check_width(&self, width: usize, found: usize) -> Result<(), String> {
        if found == width {
            return Ok(());
        }
        let cause = format!("expected {width} cells on this line, found {found}");
        Err(self.line.error(self.line.text.len(), &cause))
    }
}
