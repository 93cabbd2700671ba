//! Which board each run gets. It depends on the run's number, and never on timing.

use std::ops::RangeInclusive;

use clap::ValueEnum;

use crate::board::Game;
use crate::dice::Dice;
use crate::maxit::generate::Start;
use crate::recipe::Recipe;
use crate::{checkers, maxit};

/// The runs over which the largest size comes into play, or half of all runs if that is fewer.
const RAMP_RUNS: usize = 200;

/// A shape of `None` varies from run to run.
#[derive(Clone, Copy)]
pub enum Family {
    Maxit {
        shape: Option<maxit::generate::Shape>,
        max_value: Option<u32>,
        start: Start,
    },
    Checkers {
        shape: Option<checkers::generate::Shape>,
    },
}

impl Family {
    pub fn game(self) -> Game {
        match self {
            Family::Maxit { .. } => Game::Maxit,
            Family::Checkers { .. } => Game::Checkers,
        }
    }

    /// `None` if the family has no board of this size.
    pub fn recipe(self, size: usize, dice: &mut Dice) -> Option<Recipe> {
        match self {
            Family::Maxit { start, .. } if size < start.smallest_size() => None,
            Family::Maxit {
                shape,
                max_value,
                start,
            } => {
                let shape =
                    shape.or_else(|| dice.pick(maxit::generate::Shape::value_variants()))?;
                Some(Recipe::Maxit(maxit::generate::Recipe {
                    size,
                    shape,
                    max_value,
                    start,
                }))
            }
            Family::Checkers { shape } => {
                use checkers::generate::Shape::*;
                // Loops come thrice, since most wrong solvers go wrong there.
                let every_kind = [
                    Unique,
                    Loops,
                    Loops,
                    Loops,
                    Blocked,
                    Stray,
                    Fork,
                    SeparateLoop,
                    Dense,
                    DenseSplit,
                    Kings,
                    Random,
                ];
                let mut shapes = shape.map_or(every_kind.to_vec(), |shape| vec![shape]);
                shapes.retain(|shape| shape.smallest_size() <= size);
                dice.pick(&shapes)
                    .map(|shape| Recipe::Checkers { size, shape })
            }
        }
    }
}

pub struct Plan {
    pub family: Family,
    /// The family has a board of each.
    pub sizes: RangeInclusive<usize>,
    pub seed: u64,
    pub runs: usize,
}

impl Plan {
    /// The recipe and `gen` seed of a 0-based run.
    pub fn board(&self, run: usize) -> (Recipe, u64) {
        // Hashing first keeps neighbouring base seeds from sharing boards.
        let mut dice = Dice::new(Dice::new(self.seed).word().wrapping_add(run as u64));
        let ramp = RAMP_RUNS.min(self.runs.div_ceil(2));
        let spread = (self.sizes.end() - self.sizes.start()) * run.min(ramp) / ramp;
        let size = self.sizes.start() + dice.below(spread + 1);
        let recipe = self
            .family
            .recipe(size, &mut dice)
            .expect("the sizes were narrowed to fit");
        (recipe, dice.word() >> u32::BITS)
    }
}
