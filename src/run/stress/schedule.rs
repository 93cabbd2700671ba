//! Which boards a stress run plays, and in what order. It never depends on timing.

use std::fmt;
use std::ops::RangeInclusive;

use crate::basics::dice::Dice;
use crate::basics::words::value_name;
use crate::checkers::test_set::SetBoard;
use crate::game::{Board, Family, Recipe};
use crate::maxit;
use crate::run::input::Input;

/// The runs over which the largest size comes into play, or half of all runs if that is fewer.
const RAMP_RUNS: usize = 200;

/// The boards that come before the seeded runs.
pub enum Opening {
    Set(Vec<SetBoard>),
    MaxitSample,
}

pub struct Schedule {
    pub opening: Opening,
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
    MaxitSample,
    Seeded {
        /// 1-based.
        number: usize,
        recipe: Recipe,
        seed: u64,
    },
}

impl Opening {
    pub const NONE: Opening = Opening::Set(Vec::new());

    /// The sample is left out for a solver that may rely on another start cell, or on smaller values.
    pub fn maxit_sample_if_in(family: &maxit::family::Family) -> Opening {
        let fits = |field: &maxit::Field| {
            let is_in_range = |value: i32| {
                family
                    .max_value
                    .is_none_or(|max| value.unsigned_abs() <= max)
            };
            family.admits(field) && field.cells().all(|(_, value)| is_in_range(value))
        };
        match Input::maxit_sample().board {
            Board::Maxit(field) if fits(&field) => Opening::MaxitSample,
            _ => Opening::NONE,
        }
    }
}

impl Schedule {
    pub fn opening_count(&self) -> usize {
        match &self.opening {
            Opening::Set(set) => set.len(),
            Opening::MaxitSample => 1,
        }
    }

    pub fn test_count(&self) -> usize {
        self.opening_count().saturating_add(self.seeded_runs)
    }

    /// `index` counts from 0, through the opening and on into the seeded runs.
    pub fn test(&self, index: usize) -> Test<'_> {
        let run = match (index.checked_sub(self.opening_count()), &self.opening) {
            (Some(run), _) => run,
            (None, Opening::Set(set)) => return Test::Standard(&set[index]),
            (None, Opening::MaxitSample) => return Test::MaxitSample,
        };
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
            Test::MaxitSample => 1,
            Test::Seeded { number, .. } => number,
        }
    }

    pub fn name_in_set(self) -> Option<&'a str> {
        match self {
            Test::Standard(board) => Some(&board.name),
            Test::MaxitSample => Some("sample"),
            Test::Seeded { .. } => None,
        }
    }

    pub fn shape_name(self) -> String {
        match self {
            Test::Standard(board) => value_name(board.shape),
            Test::MaxitSample => "sample".into(),
            Test::Seeded { recipe, .. } => recipe.shape_name(),
        }
    }

    pub fn size(self) -> usize {
        match self {
            Test::Standard(board) => board.board.size(),
            Test::MaxitSample => self.input().board.size(),
            Test::Seeded { recipe, .. } => recipe.size(),
        }
    }

    pub fn input(self) -> Input {
        match self {
            Test::Standard(board) => Input::tidy(Board::Checkers(board.board.clone())),
            Test::MaxitSample => Input::maxit_sample(),
            Test::Seeded { recipe, seed, .. } => Input::tidy(recipe.generate(seed)),
        }
    }

    /// The arguments that make `gen` print its board, if any do.
    pub fn gen_arguments(self) -> Option<String> {
        match self {
            Test::Standard(board) => {
                let (set, number) = (value_name(board.problem), board.number);
                Some(format!("checkers --set {set} --board {number}"))
            }
            Test::MaxitSample => None,
            Test::Seeded { recipe, seed, .. } => Some(recipe.arguments(seed)),
        }
    }
}

impl fmt::Display for Test<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Test::Standard(board) => write!(out, "set board {}", board.name),
            Test::MaxitSample => out.write_str("the statement's sample"),
            Test::Seeded { number, .. } => write!(out, "run {number}"),
        }
    }
}
