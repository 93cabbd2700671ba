//! Either game: where the layers above choose between the two.

mod family;
mod recipe;

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

pub use family::Family;
pub use recipe::Recipe;

use crate::{checkers, maxit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Maxit,
    Checkers,
}

impl Game {
    pub fn numbers_per_move(self) -> usize {
        match self {
            Game::Maxit => 1,
            Game::Checkers => 2,
        }
    }

    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Game::Maxit => maxit::SIZES,
            Game::Checkers => checkers::SIZES,
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Game::Maxit => "maxit",
            Game::Checkers => "checkers",
        })
    }
}

/// Displays in the judge's format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Maxit(maxit::Field),
    Checkers(checkers::Board),
}

impl Board {
    pub fn game(&self) -> Game {
        match self {
            Board::Maxit(_) => Game::Maxit,
            Board::Checkers(_) => Game::Checkers,
        }
    }

    pub fn size(&self) -> usize {
        match self {
            Board::Maxit(field) => field.size(),
            Board::Checkers(board) => board.size(),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Board::Maxit(field) => field.fmt(out),
            Board::Checkers(board) => board.fmt(out),
        }
    }
}
