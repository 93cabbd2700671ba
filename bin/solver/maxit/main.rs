//! Solves Maxit Single-Player (CodeAbbey 118) exactly, as a min-cost flow.
//!
//! Every *line*, meaning every row and every column, is a vertex, and every cell is an edge. A
//! horizontal move crosses its cell from the row to the column and gains the cell's value. A
//! vertical move crosses from the column to the row and gains minus the value. A game is then a
//! trail that begins in the start row and gets stuck in some *end line*.
//!
//! Forget the order of the moves. A set of moves is a finished game exactly when:
//!
//! 1. it is a flow of one unit from the start row to the end line, so that every other line is
//!    left as often as it is entered; and
//! 2. it uses every cell of the end line, since otherwise the game would go on.
//!
//! The end line crosses all the lines of the other kind, so (2) also makes the moves connected,
//! and a connected flow can be played as an Euler trail. The modules follow that plan:
//!
//! - `flow` finds the best moves under (1) alone.
//! - `end_lines` chooses the end line, and enforces (2).
//! - `trail` orders the moves for playing.
//! - `graph` and `moves` are plain containers, for the field and for a set of moves.
//! - `blossoms` is an appendix. It does the work of (2) for a field of odd size.
//!
//! An N by N field takes O(N^2) memory. A flow takes rounds of O(N^2) time, and O(N^2) of those
//! at worst. An even N needs only that one flow. An odd N may need a flow and a blossom phase
//! for all 2N - 1 end lines, though the bounds rule out nearly all. The judge's N is about 37,
//! which takes milliseconds.

mod flow;

mod end_lines;

mod trail;

mod graph;
mod moves;

mod blossoms;

#[cfg(test)]
mod testing;

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};
use std::time::{Duration, Instant};

use crate::flow::Flow;
use crate::graph::{Graph, MAX_SIZE, MAX_VALUE};

/// How long to go on trying end lines. A field of the judge's size needs milliseconds.
const PROOF_TIME: Duration = Duration::from_secs(2);

fn main() -> Result<(), Box<dyn Error>> {
    let graph = read_field()?;
    let flow = Flow::best(&graph);
    let started = Instant::now();
    let mut game = end_lines::best_game(flow, &|| started.elapsed() > PROOF_TIME);
    if game.gap > 0 {
        eprintln!("not proved: the best may be up to {} higher", game.gap);
    }

    let mut out = BufWriter::new(io::stdout());
    let mut separator = "";
    for line in trail::lines_entered(&graph, &mut game) {
        write!(out, "{separator}{}", graph.index(line))?;
        separator = " ";
    }
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Reads N, and then N rows of N numbers.
fn read_field() -> Result<Graph, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    // Some old test files end with a DOS end-of-file mark.
    let text = text.trim_end_matches(['\x1a', ' ', '\t', '\r', '\n']);
    let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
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
    Ok(Graph::new(size, cells))
}
