//! USACO's two problems, and what each promises.

use std::ops::RangeInclusive;

use super::SIZES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Problem {
    /// "Checkers": up to 30 by 30, with one win at most
    Small,
    /// "Winning Checkers": up to 500 by 500, with a light top left square
    Large,
}

impl Problem {
    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Problem::Small => *SIZES.start()..=30,
            Problem::Large => *SIZES.start()..=500,
        }
    }

    pub fn allows_several_wins(self) -> bool {
        self == Problem::Large
    }
}
