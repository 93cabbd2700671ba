//! Bytes to text, and text to boards and answers.

mod answer;
mod board;
#[path = "../../bin/solver/reader/mod.rs"]
mod reader;
mod source;
mod strict;
mod text;

use std::collections::TryReserveError;
use std::fmt;

pub use answer::{
    Answer, Claim, IF_NO_KING_WINS, Quirk, QuirkKind, Spelling, find_moves, find_moves_without,
};
pub use board::{BadBoard, read_board, read_board_and_rest};
pub use reader::Place;
pub use source::Source;
pub use strict::read_strictly;
pub use text::Text;

/// The bundler refuses a derived `Debug` in the reader, which is part of `solve`.
impl fmt::Debug for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// Why a board or an answer cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{place}: {cause}")]
    At { place: Place, cause: String },
    #[error("{0}")]
    Whole(String),
    /// More text could mend this.
    #[error("{place}: {cause}")]
    CutShort { place: Place, cause: String },
    /// Our own failure, which says nothing of the text.
    #[error("cannot read it: {0}")]
    Ours(#[from] std::io::Error),
}

impl ReadError {
    pub fn at(place: Place, cause: impl Into<String>) -> ReadError {
        ReadError::At {
            place,
            cause: cause.into(),
        }
    }

    fn out_of_memory() -> ReadError {
        ReadError::Ours(std::io::ErrorKind::OutOfMemory.into())
    }
}

impl From<TryReserveError> for ReadError {
    fn from(_: TryReserveError) -> ReadError {
        ReadError::out_of_memory()
    }
}

impl From<reader::Error> for ReadError {
    fn from(error: reader::Error) -> ReadError {
        match error {
            reader::Error::At(place, cause) => ReadError::At { place, cause },
            reader::Error::CutShort(place, cause) => ReadError::CutShort { place, cause },
            reader::Error::Whole(_) | reader::Error::OnlyAnswer => {
                ReadError::Whole(error.to_string())
            }
        }
    }
}

#[cfg(test)]
mod tests;
