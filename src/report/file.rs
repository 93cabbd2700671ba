//! Saves a picture or a page, without overwriting a file of any other kind.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::basics::files;
use crate::game::{Board, Game};

pub struct Format {
    pub option: &'static str,
    pub noun: &'static str,
    /// Whether a file that starts with this text is of this kind.
    pub has_signature: fn(&str) -> bool,
    pub max_field_size: usize,
    pub max_checkers_size: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{option} draws {boards} up to {most} by {most}, and this one is {size} by {size}")]
    TooLarge {
        option: &'static str,
        boards: &'static str,
        most: usize,
        size: usize,
    },
    #[error("{option} will not overwrite a file that is not one of its {noun}s")]
    OtherKind {
        option: &'static str,
        noun: &'static str,
    },
    #[error("cannot write the {noun}: {error}")]
    Io {
        noun: &'static str,
        error: io::Error,
    },
}

impl Format {
    pub fn can_draw(&self, board: &Board) -> bool {
        board.size() <= self.max_size(board.game())
    }

    fn max_size(&self, game: Game) -> usize {
        match game {
            Game::Maxit => self.max_field_size,
            Game::Checkers => self.max_checkers_size,
        }
    }

    pub fn save(
        &self,
        path: &Path,
        board: &Board,
        render: impl FnOnce() -> String,
    ) -> Result<(), SaveError> {
        let Format { option, noun, .. } = *self;
        let failed = |error: io::Error| SaveError::Io { noun, error };
        if !self.can_draw(board) {
            let boards = match board.game() {
                Game::Maxit => "Maxit fields",
                Game::Checkers => "checkers boards",
            };
            return Err(SaveError::TooLarge {
                option,
                boards,
                most: self.max_size(board.game()),
                size: board.size(),
            });
        } else if path.is_file() && !self.can_replace(path).map_err(failed)? {
            // `check --svg board.in answer.txt` is an easy slip, and must not cost the board.
            return Err(SaveError::OtherKind { option, noun });
        }
        files::replace(path, render()).map_err(failed)
    }

    fn can_replace(&self, path: &Path) -> io::Result<bool> {
        let mut head: Vec<u8> = Vec::new();
        File::open(path)?.take(1024).read_to_end(&mut head)?;
        Ok(head.is_empty() || (self.has_signature)(&String::from_utf8_lossy(&head)))
    }
}
