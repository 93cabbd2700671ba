//! Which boards a stress run plays, and in what order. It never depends on timing.

use std::fmt;
use std::ops::RangeInclusive;

use crate::basics::dice::Dice;
use crate::basics::words::value_name;
use crate::checkers::test_set::SetBoard;
use crate::game::{Board, Family, Recipe};

/// The runs over which the largest size comes into play, or half of all runs if that is fewer.
const RAMP_RUNS: usize = 200;

/// The boards of a standard set, and then the seeded runs.
pub struct Schedule {
    pub set: Vec<SetBoard>,
    pub family: Family,
    /// The family has a board of each.
    pub sizes: RangeInclusive<usize>,
    pub seed: u64,
    pub seeded_runs: usize,
}

/// One board of a schedule.
#[derive(Clone, Copy)]
pub enum Test<'a> {
    Standard(&'a SetBoard),
    Seeded {
        /// 1-based.
        number: usize,
        recipe: Recipe,
        seed: u64,
    },
}

impl Schedule {
    pub fn test_count(&self) -> usize {
        self.set.len().saturating_add(self.seeded_runs)
    }

    /// `index` counts from 0, through the set and on into the seeded runs.
    pub fn test(&self, index: usize) -> Test<'_> {
        if let Some(board) = self.set.get(index) {
            return Test::Standard(board);
        }
        let run = index - self.set.len();
        // Hashing first keeps neighbouring base seeds from sharing boards.
        let mut dice = Dice::new(Dice::new(self.seed).word().wrapping_add(run as u64));
        let ramp = RAMP_RUNS.min(self.seeded_runs.div_ceil(2));
        let spread = (self.sizes.end() - self.sizes.start()) * run.min(ramp) / ramp;
        let size = self.sizes.start() + dice.below(spread + 1);
        let recipe = self.family.recipe(size, &mut dice);
        Test::Seeded {
            number: run + 1,
            recipe: recipe.expect("the sizes were narrowed to fit"),
            seed: dice.word() >> u32::BITS,
        }
    }
}

impl<'a> Test<'a> {
    /// Its number in the set, or among the seeded runs.
    pub fn number(self) -> usize {
        match self {
            Test::Standard(board) => board.number,
            Test::Seeded { number, .. } => number,
        }
    }

    pub fn name_in_set(self) -> Option<&'a str> {
        match self {
            Test::Standard(board) => Some(&board.name),
            Test::Seeded { .. } => None,
        }
    }

    pub fn shape_name(self) -> String {
        match self {
            Test::Standard(board) => value_name(board.shape),
            Test::Seeded { recipe, .. } => recipe.shape_name(),
        }
    }

    pub fn size(self) -> usize {
        match self {
            Test::Standard(board) => board.board.size(),
            Test::Seeded { recipe, .. } => recipe.size(),
        }
    }

    pub fn board(self) -> Board {
        match self {
            Test::Standard(board) => Board::Checkers(board.board.clone()),
            Test::Seeded { recipe, seed, .. } => recipe.generate(seed),
        }
    }

    /// The arguments that make `gen` print its board.
    pub fn gen_arguments(self) -> String {
        match self {
            Test::Standard(board) => {
                let (set, number) = (value_name(board.problem), board.number);
                format!("checkers --set {set} --board {number}")
            }
            Test::Seeded { recipe, seed, .. } => recipe.arguments(seed),
        }
    }
}

impl fmt::Display for Test<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Test::Standard(board) => write!(out, "set board {}", board.name),
            Test::Seeded { number, .. } => write!(out, "run {number}"),
        }
    }
}
