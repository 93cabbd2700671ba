//! Which board each run gets. It depends on the run's number, and never on timing.

use std::ops::RangeInclusive;

use crate::basics::dice::Dice;
use crate::game::{Family, Recipe};

/// The runs over which the largest size comes into play, or half of all runs if that is fewer.
const RAMP_RUNS: usize = 200;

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
