//! The generator and the referee behind the `gen` and `check` commands.
//!
//! The commands are the interface, so the library exports only their entry points. It shares no
//! code with `bin/solve.rs`: a stress loop finds nothing if player and referee share a bug.

mod board;
mod checkers;
mod cli;
mod dice;
mod input;
mod maxit;
mod picture;
mod recipe;
mod referee;
mod report;
mod stress;
mod words;

pub use cli::{run_check, run_gen};
