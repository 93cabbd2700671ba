//! A board's layout: titles, the size, the rows, and which game it is.

use super::cells::{CellReader, CheckersCells, MaxitCells, is_separator, natural, words};
use super::text::{Line, Lines};
use super::{ReadError, Text};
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
    let (board, mut rest) = read_board_and_rest(text)?;
    match next_filled(&mut rest) {
        None => Ok(board),
        Some(line) => Err(BadBoard {
            game: Some(board.game()),
            error: line.error(first_offset(&line), "data after the board"),
        }),
    }
}

/// For a text that holds a board and then its answer.
pub fn read_board_and_rest(text: &Text) -> Result<(Board, Lines<'_>), BadBoard> {
    let mut lines = text.lines();
    let head = Head::read(&mut lines)?;
    let game = recognise(&head.row, head.offset);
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

/// The start of a board: its first line, its size if given, and where its cells begin.
struct Head<'a> {
    first_line: Line<'a>,
    size: Option<u64>,
    row: Line<'a>,
    offset: usize,
}

impl<'a> Head<'a> {
    fn read(lines: &mut Lines<'a>) -> Result<Head<'a>, ReadError> {
        let first_line = std::iter::from_fn(|| next_filled(lines))
            .find(|line| !is_title(line))
            .ok_or_else(|| ReadError::Whole("the input holds no board".into()))?;
        let (start, word) = words(&first_line, 0).next().unwrap_or_default();
        let (number, end) = (natural(word), start + word.len());
        let (size, row, offset) = match number {
            Some(_) if words(&first_line, end).next().is_none() => {
                let cut_short = || first_line.error(end, "the input ends after the size");
                (number, next_filled(lines).ok_or_else(cut_short)?, 0)
            }
            Some(size) if is_whole_board(&first_line, size, end, lines) => {
                (number, first_line.clone(), end)
            }
            _ => (None, first_line.clone(), 0),
        };
        Ok(Head {
            first_line,
            size,
            row,
            offset,
        })
    }
}

/// Tells `size` and all the cells on one line from the first row of a board with no size.
fn is_whole_board(line: &Line, size: u64, offset: usize, rest: &Lines) -> bool {
    let Some(next) = next_filled(&mut rest.clone()) else {
        return true;
    };
    let cells = match recognise(line, offset) {
        Game::Maxit => MaxitCells::count_on(line, offset),
        Game::Checkers => CheckersCells::count_on(line, offset),
    };
    // An answer may follow, but no answer has as many numbers as this line.
    cells as u64 == size.saturating_mul(size) && words(&next, 0).count() != cells + 1
}

fn read_rows<'a, Reader: CellReader + Default>(
    game: Game,
    head: Head<'a>,
    lines: &mut Lines<'a>,
) -> Result<(usize, Reader), ReadError> {
    let on_first_row = Reader::count_on(&head.row, head.offset);
    let size = head.size.unwrap_or(on_first_row as u64);
    let Some(size) = game.sizes().find(|&allowed| allowed as u64 == size) else {
        let (least, most) = game.sizes().into_inner();
        let cause = format!("the size of this board must be from {least} to {most}");
        return Err(head.first_line.error(first_offset(&head.first_line), cause));
    };
    let is_last_line = next_filled(&mut lines.clone()).is_none();
    let is_unbroken = on_first_row == size * size || (on_first_row > size && is_last_line);
    let width = if is_unbroken { size * size } else { size };

    let mut reader = Reader::default();
    let (mut line, mut offset) = (head.row, head.offset);
    loop {
        let before = reader.count();
        reader.read(&line, offset)?;
        let found = reader.count() - before;
        if found != width {
            let cause = format!("expected {width} cells on this line, found {found}");
            return Err(line.error(end_offset(&line), cause));
        } else if reader.count() == size * size {
            return Ok((size, reader));
        }
        let cause = format!(
            "the board ends after row {} of {size}",
            reader.count() / size
        );
        line = next_filled(lines).ok_or_else(|| line.error(end_offset(&line), cause))?;
        offset = 0;
    }
}

fn next_filled<'a>(lines: &mut Lines<'a>) -> Option<Line<'a>> {
    lines.find(|line| !line.text().bytes().all(is_separator))
}

fn first_offset(line: &Line) -> usize {
    line.text().bytes().take_while(|&b| is_separator(b)).count()
}

fn end_offset(line: &Line) -> usize {
    let last = line.text().bytes().rposition(|byte| !is_separator(byte));
    last.map_or(0, |last| last + 1)
}

/// A comment, or a line that starts like no row and has a letter that is no piece.
fn is_title(line: &Line) -> bool {
    let text = &line.text().as_bytes()[first_offset(line)..];
    let is_prose = |&byte: &u8| byte.is_ascii_alphabetic() && Content::from_symbol(byte).is_none();
    match text[0] {
        b'#' => true,
        b'+' | b'-' | b':' | b'@' | b'0'..=b'9' => false,
        _ => text.iter().any(is_prose),
    }
}

/// Lets the start of a row vote, so that one stray character does not change the game.
fn recognise(row: &Line, offset: usize) -> Game {
    const VOTERS: usize = 64;
    let symbols = row.text().bytes().skip(offset);
    let votes = symbols.filter(|&b| !is_separator(b)).take(VOTERS);
    let for_maxit = votes.map(|byte| match byte {
        b'0'..=b'9' | b':' | b'@' => 2,
        _ => -i32::from(Content::from_symbol(byte).is_some()),
    });
    if for_maxit.sum::<i32>() >= 0 {
        Game::Maxit
    } else {
        Game::Checkers
    }
}
