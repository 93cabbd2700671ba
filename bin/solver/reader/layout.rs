//! What surrounds a board's cells: titles, the size, and numbered rows and columns.

use std::ops::RangeInclusive;

use super::cells::{self, count_cells, natural, symbols, words};
use super::lines::{LineReader, TextLine};
use super::{BadBoard, Board, Error, Game, Options, Place, marks};

/// Moves on to the first line that could belong to a board.
pub fn skip_titles(lines: &mut LineReader) -> Result<(), Error> {
    let mut error = Error::Whole("the input holds no board".into());
    let mut is_below_title = false;
    while let Some(line) = lines.ahead.front() {
        let is_above_title = || matches!(lines.ahead.get(1), Some(next) if is_title(&next.text));
        let is_ruled = line.text.iter().all(|byte| b"-=_*~".contains(byte));
        let frames_a_title = is_ruled && (is_below_title || is_above_title());
        if !frames_a_title && !is_title(&line.text) {
            return Ok(());
        } else if line.text.eq_ignore_ascii_case(b"impossible") {
            error = Error::OnlyAnswer;
        }
        is_below_title = true;
        lines.take_line()?;
    }
    Err(error)
}

/// A line is a title if it has a letter that is not a checkers piece. If it starts as a row does,
/// such letters must make up more than half of it.
fn is_title(text: &[u8]) -> bool {
    // `check` has decoded its text already, and the two programs must count alike.
    let decoded = String::from_utf8_lossy(text);
    let text = decoded.as_bytes();
    let is_prose = |&&byte: &&u8| {
        byte >= 0x7f || (byte.is_ascii_alphabetic() && cells::square(byte).is_none())
    };
    let prose = symbols(text).filter(is_prose).count();
    let starts_like_a_row = symbols(text)
        .take(1)
        .any(|first| b"+-:@0123456789".contains(first));
    let is_enough = !starts_like_a_row || 2 * prose > symbols(text).count();
    prose > 0 && is_enough && !text.contains(&0)
}

/// Whether the next lines are checkers squares or Maxit moves, rather than a board.
pub fn is_like_an_answer(lines: &LineReader) -> bool {
    let all_hold = |line_count: usize, numbers: usize, least: u64| {
        let holds = |line: &&TextLine| {
            let is_large_enough = words(&line.text).map(|word| natural(word) >= Some(least));
            is_large_enough.eq(vec![true; numbers])
        };
        lines.ahead.iter().take(line_count).filter(holds).count() == line_count
    };
    if lines.ahead.len() != 1 {
        return all_hold(2, 2, 1) || all_hold(3, 1, 0);
    }
    // A game uses up a line, so it has at least twice as many moves as its largest index.
    let moves = || words(&lines.ahead[0].text).map(natural);
    let count = moves().count() as u64;
    count > 2 && moves().all(|index| index.is_some() && index <= Some(count / 2))
}

/// Reads the board that starts at the next line.
pub fn read(lines: &mut LineReader, options: &Options) -> Result<Board, BadBoard> {
    let rows = Rows::after_header(lines).map_err(BadBoard::of_unknown_game)?;
    let (game, board) = if cells::is_maxit(&rows.line.text) {
        (Game::Maxit, read_field(rows, options))
    } else {
        (Game::Checkers, read_checkers(rows, options))
    };
    let game = Some(game);
    board.map_err(|error| BadBoard { game, error })
}

fn missing(what: &str) -> Error {
    Error::Whole(format!("the board has no {what}"))
}

fn read_field(rows: Rows, options: &Options) -> Result<Board, Error> {
    let mut start: Option<usize> = None;
    let (size, values) = rows.read(&options.maxit_sizes, |line, values| {
        cells::read_numbers(line, options, values, &mut start)
    })?;
    let start = start.ok_or_else(|| missing("start cell (0 or @@)"))?;
    Ok(Board::Maxit {
        size,
        values,
        start,
    })
}

fn read_checkers(rows: Rows, options: &Options) -> Result<Board, Error> {
    match rows.read(&options.checkers_sizes, cells::read_squares)? {
        (_, squares) if !squares.contains(&b'K') => Err(missing("king (K)")),
        (_, squares) if !squares.contains(&b'o') => Err(missing("opponent (o)")),
        (size, squares) => Ok(Board::Checkers { size, squares }),
    }
}

/// The number that a line starts with, and the offset at which it ends.
fn leading_number(line: &TextLine) -> Option<(u64, usize)> {
    let word = words(&line.text).next()?;
    Some((natural(word)?, line.skip(0) + word.len()))
}

/// Blanks a diagram's row number and the marks round its cells, which keeps the columns true.
fn undecorate(row: &TextLine) -> Vec<u8> {
    let number_end = leading_number(row).map_or(0, |(_, end)| end);
    let blank = |(at, &byte): (usize, &u8)| {
        if at < number_end || b"[]!".contains(&byte) {
            b' '
        } else {
            byte
        }
    };
    row.text.iter().enumerate().map(blank).collect()
}

fn numbers_the_columns(header: &TextLine, row: &TextLine) -> bool {
    match leading_number(row) {
        Some((first @ 0..=1, _)) => {
            let count = count_cells(&undecorate(row));
            count > 1
                && words(&header.text)
                    .map(natural)
                    .eq((first..first + count).map(Some))
        }
        _ => false,
    }
}

/// The lines that hold a board's cells.
struct Rows<'a, 'b> {
    size: Option<u64>,
    /// Where the size is, or would be.
    size_place: Place,
    /// Whether the rows and columns are numbered, as in the diagrams of `check --trace`.
    is_diagram: bool,
    line: TextLine,
    rest: &'a mut LineReader<'b>,
}

impl<'a, 'b> Rows<'a, 'b> {
    /// Takes the size and the column numbers, where there are any, and the first row.
    fn after_header(rest: &'a mut LineReader<'b>) -> Result<Rows<'a, 'b>, Error> {
        let line = rest
            .take_line()?
            .ok_or_else(|| Error::Whole("the input holds no board".into()))?;
        let size_place = line.place(line.skip(0));
        let mut rows = Rows {
            size: None,
            size_place,
            is_diagram: false,
            line,
            rest,
        };
        if let Some((number, end)) = leading_number(&rows.line) {
            // With no size, a first row such as `2 0 1 2 3` is followed by another as long.
            let is_whole_board = |next: &TextLine| {
                let cells = count_cells(&rows.line.text[end..]);
                cells == number.saturating_mul(number)
                    && words(&next.text).count() as u64 != cells + 1
            };
            if end == rows.line.text.len() {
                rows.size = Some(number);
                rows.advance("the input ends after the size")?;
            } else if rows.rest.ahead.iter().take(1).all(is_whole_board) {
                rows.size = Some(number);
                rows.line.text[..end].fill(b' ');
                return Ok(rows);
            }
        }
        if rows
            .rest
            .ahead
            .iter()
            .take(1)
            .any(|row| numbers_the_columns(&rows.line, row))
        {
            rows.is_diagram = true;
            rows.advance("the input ends after the column numbers")?;
        }
        Ok(rows)
    }

    fn advance(&mut self, if_none: &str) -> Result<(), Error> {
        self.line = self
            .rest
            .take_line()?
            .ok_or_else(|| self.line.cut_short(if_none.into()))?;
        if self.is_diagram {
            self.line.text = undecorate(&self.line);
            self.line.trim_end();
        }
        Ok(())
    }

    /// Returns the size and the cells.
    fn read<Cell>(
        mut self,
        sizes: &RangeInclusive<usize>,
        mut read_row: impl FnMut(&TextLine, &mut Vec<Cell>) -> Result<(), Error>,
    ) -> Result<(usize, Vec<Cell>), Error> {
        let size = self.size.unwrap_or_else(|| count_cells(&self.line.text));
        let size = size.min(u32::MAX.into()) as usize;
        if !sizes.contains(&size) {
            let cause = format!(
                "the size of this board must be from {} to {}",
                sizes.start(),
                sizes.end()
            );
            return Err(Error::At(self.size_place, cause));
        }
        let mut cells: Vec<Cell> = Vec::new();
        cells
            .try_reserve(size * size)
            .map_err(|_| Error::Whole("out of memory".into()))?;
        let mut spacing: Option<marks::Spacing> = None;
        loop {
            let before = cells.len();
            marks::check(&self.line, &mut spacing)?;
            read_row(&self.line, &mut cells)?;
            let found = cells.len() - before;
            let is_one_line = before == 0
                && (found == size * size || (found > size && self.rest.ahead.is_empty()));
            let width = if is_one_line { size * size } else { size };
            if found != width {
                let cause = format!("expected {width} cells on this line, found {found}");
                return Err(self.line.error(self.line.text.len(), &cause));
            } else if cells.len() == size * size {
                return Ok((size, cells));
            }
            self.advance(&format!(
                "the board ends after row {} of {size}",
                cells.len() / size
            ))?;
        }
    }
}
