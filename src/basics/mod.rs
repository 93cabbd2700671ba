//! Helpers that know nothing of either game.

pub mod deadline;
pub mod dice;
pub mod memory;
pub mod shell;
pub mod words;
