//! Rows of cells to a validated board.

use super::cells::{CellReader, CheckersCells, MaxitCells, count_cells, recognise};
use super::layout::{Head, first_offset, is_like_an_answer, next_filled, undecorated};
use super::marks::Marks;
use super::text::{Line, Lines};
use super::{ReadError, Text};
use crate::basics::memory::has_room_for;
use crate::checkers::{self, Content};
use crate::game::{Board, Game};
use crate::maxit::{Cell, Field};

/// A board that cannot be read, and its game if the text got far enough to show it.
#[derive(Debug)]
pub struct BadBoard {
    pub game: Option<Game>,
    pub error: ReadError,
}

impl From<ReadError> for BadBoard {
    fn from(error: ReadError) -> BadBoard {
        BadBoard { game: None, error }
    }
}

pub fn read_board(text: &Text) -> Result<Board, BadBoard> {
    let (board, mut rest) = read_leading_board(text).map_err(|mut bad| {
        if is_like_an_answer(text.lines()) {
            bad.error = ReadError::Whole(format!(
                "{}; this looks like an answer, not a board",
                bad.error
            ));
        }
        bad
    })?;
    match next_filled(&mut rest) {
        None => Ok(board),
        Some(line) => Err(BadBoard {
            game: Some(board.game()),
            error: line.error(
                first_offset(line),
                "data after the board; its answer or output goes in a file of its own",
            ),
        }),
    }
}

/// For a text that holds a board and then its answer.
pub fn read_board_and_rest(text: &Text) -> Result<(Board, Lines<'_>), BadBoard> {
    // A short answer can pass for a tiny board, so this comes first.
    if is_like_an_answer(text.lines()) {
        let cause = "got an answer without a board; use `gen ... | solve --echo | check`, \
                     or with any solver `gen ... | tee board.txt | solve | check board.txt`";
        return Err(ReadError::Whole(cause.into()).into());
    }
    read_leading_board(text)
}

fn read_leading_board(text: &Text) -> Result<(Board, Lines<'_>), BadBoard> {
    let mut lines = text.lines();
    let head = Head::read(&mut lines)?;
    let game = with_cells(head.row, head.is_diagram, |row| recognise(row, head.offset));
    let board = match game {
        Game::Maxit => read_field(head, &mut lines).map(Board::Maxit),
        Game::Checkers => read_checkers(head, &mut lines).map(Board::Checkers),
    };
    // The encoding belongs to the board's file, so it is not held against the answer.
    lines.odd_encoding = None;
    match board {
        Ok(board) => Ok((board, lines)),
        Err(error) => Err(BadBoard {
            game: Some(game),
            error,
        }),
    }
}

fn read_field<'a>(head: Head<'a>, lines: &mut Lines<'a>) -> Result<Field, ReadError> {
    let (size, cells) = read_rows::<MaxitCells>(Game::Maxit, head, lines)?;
    let start = cells.start.ok_or_else(|| missing("start cell (0 or @@)"))?;
    Ok(Field::new(size, cells.values, Cell::nth(start, size)))
}

fn read_checkers<'a>(head: Head<'a>, lines: &mut Lines<'a>) -> Result<checkers::Board, ReadError> {
    let (size, CheckersCells(contents)) = read_rows(Game::Checkers, head, lines)?;
    if !contents.contains(&Content::King) {
        Err(missing("king (K)"))
    } else if !contents.contains(&Content::Opponent) {
        Err(missing("opponent (o)"))
    } else {
        Ok(checkers::Board::new(size, contents))
    }
}

fn missing(what: &str) -> ReadError {
    ReadError::Whole(format!("the board has no {what}"))
}

fn with_cells<T>(row: Line, is_diagram: bool, use_row: impl FnOnce(Line) -> T) -> T {
    if is_diagram {
        use_row(row.with_text(&undecorated(row)))
    } else {
        use_row(row)
    }
}

fn read_rows<'a, Reader: CellReader + Default>(
    game: Game,
    head: Head<'a>,
    lines: &mut Lines<'a>,
) -> Result<(usize, Reader), ReadError> {
    let on_first_row = with_cells(head.row, head.is_diagram, |row| {
        count_cells(game, row, head.offset)
    });
    let size = head.size.unwrap_or(on_first_row as u64);
    let Some(size) = game.sizes().find(|&allowed| allowed as u64 == size) else {
        let (least, most) = game.sizes().into_inner();
        let cause = format!("the size of this board must be from {least} to {most}");
        return Err(head.first_line.error(first_offset(head.first_line), cause));
    };
    if !has_room_for(size * size * Reader::WORKING_BYTES) {
        return Err(std::io::Error::from(std::io::ErrorKind::OutOfMemory).into());
    }
    let is_last_line = next_filled(&mut lines.clone()).is_none();
    let is_unbroken = on_first_row == size * size || (on_first_row > size && is_last_line);
    let width = if is_unbroken { size * size } else { size };

    let (mut reader, mut marks) = (Reader::default(), Marks::default());
    let (mut line, mut offset) = (head.row, head.offset);
    let rows = size * size / width;
    for row in 1..=rows {
        let found = with_cells(line, head.is_diagram, |line| {
            marks.check(line, offset)?;
            reader.read(line, offset, width)
        })?;
        if found != width {
            let cause = format!("expected {width} cells on this line, found {found}");
            return Err(line.error(line.text.len(), cause));
        } else if row < rows {
            let cut_short = || line.cut_short(format!("the board ends after row {row} of {size}"));
            (line, offset) = (next_filled(lines).ok_or_else(cut_short)?, 0);
        }
    }
    Ok((size, reader))
}
