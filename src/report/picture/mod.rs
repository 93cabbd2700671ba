//! A ruling as a picture in a file.

mod canvas;
mod checkers;
mod maxit;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::text::plain_line;
use crate::game::Board;
use crate::input::Claim;
use crate::referee::Ruling;
use canvas::MAX_SIZE;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("--svg draws boards up to {MAX_SIZE} by {MAX_SIZE}, and this one is {0} by {0}")]
    TooLarge(usize),
    #[error("--svg will not overwrite a file that is not a picture")]
    NotAPicture,
    #[error("cannot write the picture: {0}")]
    Io(#[from] io::Error),
}

pub fn save(
    path: &Path,
    board: &Board,
    claim: &Claim,
    ruling: &Ruling,
) -> Result<(), PictureError> {
    if board.size() > MAX_SIZE {
        return Err(PictureError::TooLarge(board.size()));
    } else if path.is_file() && !is_replaceable(path)? {
        // `check --svg board.in answer.txt` is an easy slip, and must not cost the board.
        return Err(PictureError::NotAPicture);
    }
    let picture = match board {
        Board::Maxit(field) => maxit::draw(field, claim.numbers()),
        Board::Checkers(board) => checkers::draw(board, claim),
    };
    Ok(fs::write(path, picture.finish(&plain_line(ruling)))?)
}

fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut head: Vec<u8> = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut head)?;
    Ok(head.is_empty() || String::from_utf8_lossy(&head).contains("<svg"))
}
