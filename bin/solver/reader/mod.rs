//! Reads a board as people save, paste or type it. docs/input.md lists the forms.
//!
//! `solve` and `check` both compile this folder, so it uses only std and knows no rule of play.

mod cells;
mod layout;
pub mod lines;
mod marks;

use std::fmt;
use std::ops::RangeInclusive;

pub use self::layout::{is_like_an_answer, read, skip_titles};
use self::lines::LineReader;

/// What the two programs do differently.
pub struct Options {
    pub maxit_sizes: RangeInclusive<usize>,
    pub checkers_sizes: RangeInclusive<usize>,
    pub max_value: u32,
    /// The error for a half-played position, if those are refused.
    pub refusal_of_positions: Option<&'static str>,
    /// May read some Maxit cells quickly. It gets a row and an offset, and returns the new offset.
    pub fast_path: fn(&[u8], usize, &mut Vec<i32>) -> usize,
}

pub enum Board {
    /// An empty cell is 0, and `start` is the index of the one where play stands.
    Maxit {
        size: usize,
        values: Vec<i32>,
        start: usize,
    },
    /// Every square is one of `-+Ko`.
    Checkers { size: usize, squares: Vec<u8> },
}

/// A 1-based position in a text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}", self.line, self.column)
    }
}

/// Why a board cannot be read.
pub enum Error {
    At(Place, String),
    /// The text ends here, and more of it could mend the board.
    CutShort(Place, String),
    /// The fault is at no one place.
    Whole(String),
    /// The text is an answer with no board.
    OnlyAnswer,
}

#[derive(Clone, Copy)]
pub enum Game {
    Maxit,
    Checkers,
}

/// An error, and the game if a row had shown it by then.
pub struct BadBoard {
    pub game: Option<Game>,
    pub error: Error,
}

impl BadBoard {
    fn of_unknown_game(error: Error) -> BadBoard {
        BadBoard { game: None, error }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::At(place, cause) | Error::CutShort(place, cause) => {
                write!(out, "{place}: {cause}")
            }
            Error::Whole(cause) => out.write_str(cause),
            Error::OnlyAnswer => out.write_str("this looks like an answer, not a board"),
        }
    }
}

/// Reads a text that holds a board and nothing else.
pub fn read_whole(lines: &mut LineReader, options: &Options) -> Result<Board, BadBoard> {
    skip_titles(lines).map_err(BadBoard::of_unknown_game)?;
    let is_answer = is_like_an_answer(lines);
    let board = read(lines, options).map_err(|mut bad| {
        if is_answer {
            bad.error = Error::Whole(format!("{}; {}", bad.error, Error::OnlyAnswer));
        }
        bad
    })?;
    let cause = "data after the board; its answer or output goes in a file of its own";
    match lines.ahead.front() {
        Some(extra) => Err(BadBoard {
            game: Some(match board {
                Board::Maxit { .. } => Game::Maxit,
                Board::Checkers { .. } => Game::Checkers,
            }),
            error: extra.error(extra.skip(0), cause),
        }),
        None => Ok(board),
    }
}
