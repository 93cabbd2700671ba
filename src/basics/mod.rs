//! Helpers that know nothing of either game.

pub mod deadline;
pub mod dice;
pub mod files;
pub mod memory;
pub mod shapes;
pub mod shell;
pub mod units;
pub mod words;
