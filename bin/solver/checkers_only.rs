//! Solves Checkers and Winning Checkers (USACO December 2008): which king captures every
//! opponent in one chain of jumps?
//!
//! The chain is an Euler trail, found by Hierholzer's algorithm in O(N^2).

mod checkers;
mod grid;

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

use crate::checkers::{DARK, KING, LIGHT, OPPONENT};
use crate::grid::Grid;

const MAX_SIZE: usize = 5000;

fn main() -> Result<(), Box<dyn Error>> {
    let board = read_board()?;
    let mut out = BufWriter::new(io::stdout());
    match checkers::smallest_win(&board) {
        Some(chain) => {
            for square in chain {
                writeln!(out, "{} {}", square.row, square.column)?;
            }
        }
        None => writeln!(out, "impossible")?,
    }
    Ok(out.flush()?)
}

/// N, and then N rows of N squares.
fn read_board() -> Result<Grid<u8>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    // Some old test files end with a DOS end-of-file mark.
    let text = text.trim_end_matches(['\x1a', ' ', '\t', '\r', '\n']);
    let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
    let size: usize = match words.next().map(str::parse) {
        Some(Ok(size @ 1..=MAX_SIZE)) => size,
        _ => return Err(format!("the input must start with a size up to {MAX_SIZE}").into()),
    };
    let is_square = |cell: u8| [LIGHT, DARK, KING, OPPONENT].contains(&cell);
    let mut cells: Vec<u8> = Vec::with_capacity(size * size);
    for row in 1..=size {
        match words.next() {
            Some(word) if word.len() == size && word.bytes().all(is_square) => {
                cells.extend_from_slice(word.as_bytes());
            }
            _ => return Err(format!("row {row} must be {size} of the squares -+Ko").into()),
        }
    }
    match words.next() {
        None => Ok(Grid { size, cells }),
        Some(_) => Err("data after the board".into()),
    }
}
