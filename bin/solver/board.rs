//! A board's layout: titles, the size, the rows, and which game it is.

use std::ops::RangeInclusive;

use crate::cells::{self, Digits};
use crate::checkers::{KING, OPPONENT};
use crate::grid::Grid;
use crate::maxit;
use crate::text::{Lines, TextLine, is_separator};

const MAXIT_SIZES: RangeInclusive<usize> = 1..=maxit::MAX_SIZE;
const CHECKERS_SIZES: RangeInclusive<usize> = 4..=5000;

pub enum Board {
    /// Exactly one cell, the start, is 0.
    Maxit(Grid<i32>),
    /// Every cell is one of `-+Ko`.
    Checkers(Grid<u8>),
}

pub fn read(lines: &mut Lines) -> Result<Board, String> {
    let rows = Rows::find(lines)?;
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

/// A comment, or a line that starts like no row and has a letter that is no piece.
fn is_title(line: &TextLine) -> bool {
    let is_prose = |&byte: &u8| byte.is_ascii_alphabetic() && cells::square(byte).is_none();
    match line.text[line.skip(0)] {
        b'#' => true,
        b'+' | b'-' | b':' | b'@' | b'0'..=b'9' => false,
        _ => line.text.iter().any(is_prose),
    }
}

/// Lets the start of a row vote, so that one stray character does not change the game.
fn is_maxit(row: &[u8]) -> bool {
    const VOTERS: usize = 64;
    let voters = row.iter().filter(|&&byte| !is_separator(byte)).take(VOTERS);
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
    /// Skips the titles and the size.
    fn find(rest: &'a mut Lines) -> Result<Rows<'a>, String> {
        let mut line = rest.read()?.ok_or("the input is empty")?;
        while is_title(&line) {
            line = rest.read()?.ok_or("the input holds no board")?;
        }
        let first = line.skip(0);
        let Digits { value, length } = cells::digits(&line.text[first..]);
        let end = first + length;
        let size_place = line.error(first, "");
        let mut size = Some(value.min(u32::MAX.into()) as usize);
        let mut next = rest.read()?;
        if end == line.text.len() {
            line = next.ok_or_else(|| line.error(end, "the input ends after the size"))?;
            next = rest.read()?;
        } else if length > 0 && is_separator(line.text[end]) && next.is_none() {
            // The whole board follows its size. Blanking that keeps the columns true.
            line.text[..end].fill(b' ');
        } else {
            size = None;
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
            read_row(&self.line, &mut cells)?;
            self.next = self.rest.read()?;
            self.check_width(width, cells.len() - before)?;
        }
        match self.next {
            Some(extra) => Err(extra.error(extra.skip(0), "data after the board")),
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
