//! Bytes to text, and text to boards and answers.

mod answer;
mod board;
mod cells;
mod source;
mod text;

pub use answer::{Answer, Claim, read_answer};
pub use board::{BadBoard, read_board, read_board_and_rest};
pub use source::Source;
pub use text::{Place, Text};

/// Why a board or an answer cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{place}: {cause}")]
    At { place: Place, cause: String },
    #[error("{0}")]
    Whole(String),
}

#[cfg(test)]
mod tests;
