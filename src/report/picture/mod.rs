//! A ruling as a picture in a file.

mod canvas;
mod chart;
mod checkers;
mod maxit;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::text::plain_line;
use super::trace::Trace;
use crate::basics::files;
use crate::referee::Ruling;
use canvas::MAX_SIZE;

const INK: &str = "#1f2328";

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("--svg draws boards up to {MAX_SIZE} by {MAX_SIZE}, and this one is {0} by {0}")]
    TooLarge(usize),
    #[error("--svg will not overwrite a file that is not a picture")]
    NotAPicture,
    #[error("cannot write the picture: {0}")]
    Io(#[from] io::Error),
}

pub fn save(path: &Path, trace: &Trace, ruling: &Ruling) -> Result<(), PictureError> {
    let size = match trace {
        Trace::Maxit { field, .. } => field.size(),
        Trace::Checkers { board, .. } => board.size(),
    };
    if size > MAX_SIZE {
        return Err(PictureError::TooLarge(size));
    } else if path.is_file() && !is_replaceable(path)? {
        // `check --svg board.in answer.txt` is an easy slip, and must not cost the board.
        return Err(PictureError::NotAPicture);
    }
    let picture = match trace {
        Trace::Maxit {
            field,
            indices,
            review,
        } => maxit::draw(field, indices, review),
        Trace::Checkers {
            board,
            claim,
            played,
            prospect,
        } => checkers::draw(board, claim, played, prospect),
    };
    Ok(files::replace(path, picture.finish(&plain_line(ruling)))?)
}

fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut head: Vec<u8> = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut head)?;
    Ok(head.is_empty() || String::from_utf8_lossy(&head).contains("<svg"))
}
