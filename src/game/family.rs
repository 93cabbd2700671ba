//! The boards that a stress run draws from, and the simpler boards that it shrinks a failure to.

use super::{Board, Game, Recipe};
use crate::basics::dice::Dice;
use crate::{checkers, maxit};

pub enum Family {
    Maxit(maxit::family::Family),
    Checkers(checkers::family::Family),
}

impl Family {
    pub fn game(&self) -> Game {
        match self {
            Family::Maxit(_) => Game::Maxit,
            Family::Checkers(_) => Game::Checkers,
        }
    }

    /// `None` if the family has no board of this size.
    pub fn recipe(&self, size: usize, dice: &mut Dice) -> Option<Recipe> {
        match self {
            Family::Maxit(family) => family.recipe(size, dice).map(Recipe::Maxit),
            Family::Checkers(family) => {
                let shape = family.shape(size, dice)?;
                Some(Recipe::Checkers { size, shape })
            }
        }
    }

    /// Whether `board` keeps the promises that a solver of this family may rely on.
    pub fn admits(&self, board: &Board) -> bool {
        match (self, board) {
            (Family::Maxit(family), Board::Maxit(field)) => family.admits(field),
            (Family::Checkers(family), Board::Checkers(board)) => family.admits(board),
            (Family::Maxit(_), Board::Checkers(_)) | (Family::Checkers(_), Board::Maxit(_)) => {
                false
            }
        }
    }

    /// Small edits can get stuck, say on one big loop, so shrinking tries these too.
    pub fn small_boards(&self, seed: u64) -> impl Iterator<Item = Board> {
        const BOARDS_PER_SIZE: usize = 150;
        let sizes = match self {
            Family::Maxit(_) => maxit::shrink::SMALL_SIZES,
            Family::Checkers(_) => checkers::shrink::SMALL_SIZES,
        };
        let mut dice = Dice::new(seed);
        let sizes = sizes.flat_map(|size| [size; BOARDS_PER_SIZE]);
        sizes.filter_map(move |size| Some(self.recipe(size, &mut dice)?.generate(dice.word())))
    }
}

impl Board {
    /// Small edits, the boldest first.
    pub fn edits(&self) -> Box<dyn Iterator<Item = Board> + '_> {
        match self {
            Board::Maxit(field) => Box::new(maxit::shrink::simpler(field).map(Board::Maxit)),
            Board::Checkers(board) => {
                Box::new(checkers::shrink::simpler(board).map(Board::Checkers))
            }
        }
    }

    /// A strict order, so shrinking ends.
    pub fn is_simpler_than(&self, other: &Board) -> bool {
        match (self, other) {
            (Board::Maxit(field), Board::Maxit(other)) => maxit::shrink::is_simpler(field, other),
            (Board::Checkers(board), Board::Checkers(other)) => {
                checkers::shrink::is_simpler(board, other)
            }
            (Board::Maxit(_), Board::Checkers(_)) | (Board::Checkers(_), Board::Maxit(_)) => false,
        }
    }
}
