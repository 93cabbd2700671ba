//! Helpers that know nothing of either game.

pub mod dice;
pub mod words;
