//! The floor: reads a board with `solve`'s own reader, and writes LENGTH bytes of filler.

use std::io::{self, Write};

#[allow(dead_code, unused_imports)]
#[path = "../bin/solver"]
mod solver {
    pub mod board;
    pub mod cells;
    pub mod checkers;
    pub mod fast;
    pub mod grid;
    pub mod marks;
    pub mod maxit;
    pub mod text;
}

use solver::{board, cells, checkers, fast, grid, marks, maxit, text};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let length = std::env::args()
        .nth(1)
        .ok_or("usage: floor LENGTH < BOARD")?;
    let mut left: usize = length.parse()?;
    std::hint::black_box(board::read(&mut text::open(None, false)?)?);
    let filler: Vec<u8> = vec![b'\n'; left.min(1 << 16)];
    while left > 0 {
        let part = left.min(filler.len());
        io::stdout().write_all(&filler[..part])?;
        left -= part;
    }
    Ok(())
}
