//! The floor: reads a board with `solve`'s own reader, and writes LENGTH bytes of filler.

use std::io::{self, Write};

#[allow(dead_code, unused_imports)]
#[path = "../bin/solver"]
mod solver {
    pub mod checkers;
    pub mod fast;
    pub mod grid;
    pub mod input;
    pub mod maxit;
    pub mod reader;
    pub mod source;
}

use solver::{checkers, fast, grid, input, maxit, reader, source};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let length = std::env::args()
        .nth(1)
        .ok_or("usage: floor LENGTH < BOARD")?;
    let mut left: usize = length.parse()?;
    let board = source::open(None).and_then(|mut lines| input::read_board(&mut lines));
    std::hint::black_box(board.map_err(|error| error.to_string())?);
    let filler: Vec<u8> = vec![b'\n'; left.min(1 << 16)];
    while left > 0 {
        let part = left.min(filler.len());
        io::stdout().write_all(&filler[..part])?;
        left -= part;
    }
    Ok(())
}
