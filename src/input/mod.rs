//! Bytes to text, and text to boards and answers.

mod answer;
mod board;
mod cells;
mod labels;
mod layout;
mod marks;
mod source;
mod strict;
mod text;

pub use answer::{Answer, Claim, Spelling, read_answer};
pub use board::{BadBoard, read_board, read_board_and_rest};
pub use source::Source;
pub use strict::read_strictly;
pub use text::{Place, Text};

/// Why a board or an answer cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{place}: {cause}")]
    At { place: Place, cause: String },
    #[error("{0}")]
    Whole(String),
    #[error("the answer is empty: expected squares or `impossible`")]
    NoSquares,
    /// More text could mend this.
    #[error("{place}: {cause}")]
    CutShort { place: Place, cause: String },
    /// Our own failure, which says nothing of the text.
    #[error("cannot read it: {0}")]
    Ours(#[from] std::io::Error),
}

#[cfg(test)]
mod tests;
