//! Solves Maxit Single-Player (CodeAbbey 118) exactly.
//!
//! A game is a min-cost flow between rows and columns. A random field takes about O(N^2) time.

mod grid;
mod maxit;

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};
use std::time::Instant;

use crate::grid::Grid;
use crate::maxit::{DEFAULT_TIME_LIMIT, Graph, MAX_SIZE, MAX_VALUE};

fn main() -> Result<(), Box<dyn Error>> {
    let field = read_field()?;
    let graph = Graph::new(&field);
    let solution = maxit::solve(&graph, Instant::now() + DEFAULT_TIME_LIMIT);
    if solution.gap > 0 {
        eprintln!("not proved: the best may be up to {} higher", solution.gap);
    }
    let mut out = BufWriter::new(io::stdout());
    let mut separator = "";
    for line in solution.lines(&graph) {
        write!(out, "{separator}{}", line % field.size)?;
        separator = " ";
    }
    writeln!(out)?;
    Ok(out.flush()?)
}

/// N, and then N rows of N numbers.
fn read_field() -> Result<Grid<i32>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.trim_start_matches('\u{feff}').split_ascii_whitespace();
    let size: usize = match words.next().map(str::parse) {
        Some(Ok(size @ 1..=MAX_SIZE)) => size,
        _ => return Err(format!("the input must start with a size up to {MAX_SIZE}").into()),
    };
    let mut cells: Vec<i32> = Vec::new();
    for word in words {
        match word.parse::<i32>() {
            Ok(value) if value.unsigned_abs() <= MAX_VALUE => cells.push(value),
            _ => return Err(format!("cell {} is not a valid number", cells.len() + 1).into()),
        }
    }
    if cells.len() != size * size || cells.iter().filter(|&&value| value == 0).count() != 1 {
        return Err(format!("expected {size} rows of {size} numbers, with a single 0").into());
    }
    Ok(Grid { size, cells })
}
