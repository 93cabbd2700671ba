//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! Maxit is a min-cost flow between rows and columns. Checkers is an Euler trail, in O(N^2).

mod board;
mod cells;
mod checkers;
mod cli;
mod colours;
mod grid;
mod marks;
mod maxit;
mod output;
mod text;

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
