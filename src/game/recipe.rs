//! Everything but the seed that fixes a generated board.

use super::{Board, Game};
use crate::basics::shell::quoted;
use crate::basics::words::value_name;
use crate::{checkers, maxit};

#[derive(Clone, Copy, Debug)]
pub enum Recipe {
    Maxit(maxit::generate::Recipe),
    Checkers {
        size: usize,
        shape: checkers::generate::Shape,
    },
}

impl Recipe {
    pub fn game(self) -> Game {
        match self {
            Recipe::Maxit(_) => Game::Maxit,
            Recipe::Checkers { .. } => Game::Checkers,
        }
    }

    pub fn size(self) -> usize {
        match self {
            Recipe::Maxit(recipe) => recipe.size,
            Recipe::Checkers { size, .. } => size,
        }
    }

    pub fn shape_name(self) -> String {
        match self {
            Recipe::Maxit(recipe) => value_name(recipe.shape),
            Recipe::Checkers { shape, .. } => value_name(shape),
        }
    }

    pub fn with_size(self, size: usize) -> Recipe {
        match self {
            Recipe::Maxit(recipe) => Recipe::Maxit(maxit::generate::Recipe { size, ..recipe }),
            Recipe::Checkers { shape, .. } => Recipe::Checkers { size, shape },
        }
    }

    pub fn generate(self, seed: u64) -> Board {
        match self {
            Recipe::Maxit(recipe) => Board::Maxit(maxit::generate::generate(recipe, seed)),
            Recipe::Checkers { size, shape } => {
                Board::Checkers(checkers::generate::generate(size, shape, seed))
            }
        }
    }

    /// The arguments that make `gen` print this board.
    pub fn arguments(self, seed: u64) -> String {
        let options = match self {
            Recipe::Checkers { size, shape } => {
                format!("--size {size} --shape {}", value_name(shape))
            }
            Recipe::Maxit(recipe) => {
                let max = recipe
                    .max_value
                    .map(|max| format!(" --max {max}"))
                    .unwrap_or_default();
                let start = quoted(recipe.start.to_string());
                format!(
                    "--size {} --shape {}{max} --start {start}",
                    recipe.size,
                    value_name(recipe.shape)
                )
            }
        };
        format!("{} {options} --seed {seed}", self.game())
    }
}
