//! Text to a board, by the tolerant reader that `solve` uses too.

use std::num::NonZeroI32;

use super::reader::lines::{Lines, line_end};
use super::reader::{self, Options};
use super::text::Excerpt;
use super::{ReadError, Text};
use crate::basics::memory::has_room_for;
use crate::checkers::{self, Content};
use crate::game::{Board, Game};
use crate::maxit::{self, Cell, Field};

const OPTIONS: Options = Options {
    maxit_sizes: maxit::SIZES,
    checkers_sizes: checkers::SIZES,
    max_value: maxit::MAX_VALUE,
    refusal_of_positions: None,
    // Every number is read the plain way, so that a stress run tests `solve`'s fast way.
    fast_path: |_, offset, _| offset,
};
/// What a cell costs in all: the board, an answer, and the copies that replays make.
const BYTES_PER_MAXIT_CELL: usize = 32;
const BYTES_PER_SQUARE: usize = 8;

/// A board that cannot be read, and its game if the text got far enough to show it.
#[derive(Debug)]
pub struct BadBoard {
    pub game: Option<Game>,
    pub error: ReadError,
}

impl<Error: Into<ReadError>> From<Error> for BadBoard {
    fn from(error: Error) -> BadBoard {
        BadBoard {
            game: None,
            error: error.into(),
        }
    }
}

pub fn read_board(text: &Text) -> Result<Board, BadBoard> {
    let mut is_maxit: Option<bool> = None;
    let read = reader::read_whole(&mut lines_of(text)?, &OPTIONS, &mut is_maxit);
    convert(read, is_maxit)
}

/// For a text that holds a board and then its answer.
pub fn read_board_and_rest(text: &Text) -> Result<(Board, Excerpt<'_>), BadBoard> {
    let mut lines = lines_of(text)?;
    // A short answer can pass for a tiny board, so this comes first.
    let is_answer = match reader::skip_titles(&mut lines) {
        Ok(()) => reader::is_like_an_answer(&lines),
        Err(error) if error.to_string() == reader::ANSWER_HINT => true,
        Err(error) => return Err(error.into()),
    };
    if is_answer {
        let cause = "got an answer without a board; use `gen ... | solve --echo | check`, \
                     or with any solver `gen ... | tee board.txt | solve | check board.txt`";
        return Err(ReadError::Whole(cause.into()).into());
    }
    let mut is_maxit: Option<bool> = None;
    let read = reader::read(&mut lines, &OPTIONS, &mut is_maxit);
    Ok((
        convert(read, is_maxit)?,
        Excerpt {
            text,
            skipped_lines: lines.last_number,
        },
    ))
}

fn lines_of(text: &Text) -> Result<Lines<'_>, reader::Error> {
    let bytes = text.as_str().as_bytes();
    Lines::new(Box::new(bytes), line_end(bytes))
}

fn convert(
    read: Result<reader::Board, reader::Error>,
    is_maxit: Option<bool>,
) -> Result<Board, BadBoard> {
    let error = match read {
        Ok(reader::Board::Maxit {
            size,
            values,
            start,
        }) if has_room_for(values.len() * BYTES_PER_MAXIT_CELL) => {
            let values = values.into_iter().map(NonZeroI32::new).collect();
            return Ok(Board::Maxit(Field::new(
                size,
                values,
                Cell::nth(start, size),
            )));
        }
        Ok(reader::Board::Checkers { size, squares })
            if has_room_for(squares.len() * BYTES_PER_SQUARE) =>
        {
            let contents = squares
                .into_iter()
                .filter_map(Content::from_symbol)
                .collect();
            return Ok(Board::Checkers(checkers::Board::new(size, contents)));
        }
        Ok(_) => ReadError::out_of_memory(),
        Err(error) => error.into(),
    };
    let game = is_maxit.map(|is_maxit| {
        if is_maxit {
            Game::Maxit
        } else {
            Game::Checkers
        }
    });
    Err(BadBoard { game, error })
}
