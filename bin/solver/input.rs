//! Reads the one board that `solve` is given.

use crate::fast::numbers;
use crate::maxit::graph::{MAX_SIZE, MAX_VALUE};
use crate::reader::lines::LineReader;
use crate::reader::{self, Board, Error, Options};

const OPTIONS: Options = Options {
    maxit_sizes: 1..=MAX_SIZE,
    checkers_sizes: 4..=5000,
    max_value: MAX_VALUE,
    refusal_of_positions: Some(
        "solve takes full fields only; `check --complete` finishes positions",
    ),
    fast_path: numbers::read_signed,
};

pub fn read_board(lines: &mut LineReader) -> Result<Board, Error> {
    reader::read_whole(lines, &OPTIONS).map_err(|bad| bad.error)
}
