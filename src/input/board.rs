//! Text to a board, by the tolerant reader that `solve` uses too.

use std::num::NonZeroI32;

use super::reader::lines::{LineReader, line_end};
use super::reader::{self, Options};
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
    convert(reader::read_whole(&mut lines_of(text)?, &OPTIONS))
}

/// For a text that holds a board and then its answer.
pub fn read_board_and_rest(text: Text) -> Result<(Board, Text), BadBoard> {
    let mut lines = lines_of(&text)?;
    // A short answer can pass for a tiny board, so this comes first.
    let is_answer = match reader::skip_titles(&mut lines) {
        Ok(()) => reader::is_like_an_answer(&lines),
        Err(reader::Error::OnlyAnswer) => true,
        Err(error) => return Err(error.into()),
    };
    if is_answer {
        let cause = "got an answer without a board; use `gen ... | solve --echo | check`, \
                     or with any solver `gen ... | tee board.txt | solve | check board.txt`";
        return Err(ReadError::Whole(cause.into()).into());
    }
    let board = convert(reader::read(&mut lines, &OPTIONS))?;
    let skipped_lines = lines.last_number;
    drop(lines);
    Ok((board, text.without_first_lines(skipped_lines)))
}

fn lines_of(text: &Text) -> Result<LineReader<'_>, reader::Error> {
    let bytes = text.as_str().as_bytes();
    LineReader::new(Box::new(bytes), line_end(bytes))
}

fn convert(read: Result<reader::Board, reader::BadBoard>) -> Result<Board, BadBoard> {
    let require_room = |game: Game, bytes: usize| match has_room_for(bytes) {
        true => Ok(()),
        false => Err(BadBoard {
            game: Some(game),
            error: ReadError::out_of_memory(),
        }),
    };
    match read {
        Ok(reader::Board::Maxit {
            size,
            values,
            start,
        }) => {
            require_room(Game::Maxit, values.len() * BYTES_PER_MAXIT_CELL)?;
            let values = values.into_iter().map(NonZeroI32::new).collect();
            Ok(Board::Maxit(Field::new(
                size,
                values,
                Cell::nth(start, size),
            )))
        }
        Ok(reader::Board::Checkers { size, squares }) => {
            require_room(Game::Checkers, squares.len() * BYTES_PER_SQUARE)?;
            let contents = squares.into_iter().filter_map(Content::from_symbol);
            Ok(Board::Checkers(checkers::Board::new(
                size,
                contents.collect(),
            )))
        }
        Err(bad) => Err(BadBoard {
            game: bad.game.map(|game| match game {
                reader::Game::Maxit => Game::Maxit,
                reader::Game::Checkers => Game::Checkers,
            }),
            error: bad.error.into(),
        }),
    }
}
