//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! Maxit is a min-cost flow between rows and columns, and checkers is an Euler trail. To read how
//! they work, see bin/submissions/maxit.rs and bin/submissions/checkers.rs.

mod checkers;
mod cli;
mod colours;
mod fast;
mod grid;
mod input;
mod maxit;
// Some of its fields are read only by `check`.
#[allow(dead_code)]
mod reader;
mod source;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            cli::note(&format!("error: {message}"));
            ExitCode::FAILURE
        }
    }
}
