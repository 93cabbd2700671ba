//! The generator and the referee behind the `gen` and `check` commands.
//!
//! The commands are the interface, so the library exports only their entry points. It shares only
//! the board reader with `bin/solver/`: a stress loop finds nothing if both have the same bug.

mod basics;
mod checkers;
mod cli;
mod game;
mod input;
mod maxit;
mod play;
mod referee;
mod report;
mod run;

pub use cli::{run_check, run_gen};
