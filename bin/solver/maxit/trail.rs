//! Puts a balanced set of moves in playing order, in O(N^2).
//!
//! Each line saves for last a move that leads towards the end. A walk then cannot get stuck
//! early, so moves are printed as they are found, and never stored.

use std::iter;

use super::bits::Bits;
use super::graph::{Graph, Line};

/// How far a line has got through its moves.
#[derive(Clone, Default)]
struct Cursor {
    /// The unplayed moves of the word in hand, whose lowest bit enters `first_line`.
    word: u64,
    first_line: u16,
    next_word: u16,
    last_exit: Option<u16>,
}

/// The line that each move enters.
pub fn lines<'a>(graph: &'a Graph, mut moves: Bits, end: Line) -> impl Iterator<Item = Line> + 'a {
    let mut cursors = save_last_exits(graph, &mut moves, end);
    let mut line = graph.start_row;
    iter::from_fn(move || {
        let cursor = &mut cursors[line];
        while cursor.word == 0 {
            if let Some(&word) = moves.row(line).get(usize::from(cursor.next_word)) {
                cursor.first_line = graph.across(line).start as u16 + cursor.next_word * 64;
                cursor.word = word;
                cursor.next_word += 1;
            } else {
                debug_assert!(cursor.last_exit.is_some() || line == end);
                cursor.first_line = cursor.last_exit.take()?;
                cursor.word = 1;
            }
        }
        line = usize::from(cursor.first_line) + cursor.word.trailing_zeros() as usize;
        cursor.word &= cursor.word - 1;
        Some(line)
    })
}

/// Takes out of `moves` a tree of them that leads to `end`.
fn save_last_exits(graph: &Graph, moves: &mut Bits, end: Line) -> Vec<Cursor> {
    let mut cursors: Vec<Cursor> = vec![Cursor::default(); graph.lines().len()];
    let mut tree = graph.set_of(|line| line == end);
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for (line, cursor) in cursors.iter_mut().enumerate() {
            if line == end || cursor.last_exit.is_some() {
                continue;
            }
            if let Some(to) = graph.first_of(&tree, line, moves.row(line).iter().copied()) {
                moves.set(line, graph.index(to), false);
                graph.put(&mut tree, line, true);
                cursor.last_exit = Some(to as u16);
                has_grown = true;
            }
        }
    }
    cursors
}

#[cfg(test)]
mod tests {
    use super::{Bits, Graph, lines};
    use crate::grid::Grid;

    #[test]
    fn the_way_to_the_end_waits_for_the_loop() {
        let field = Grid {
            size: 4,
            cells: (0..16).collect(),
        };
        let mut moves = Bits::new(8, 4);
        // Row 0 can enter the end, column 1, at once. Its loop is through columns 2 and 3.
        for (line, cell) in [(0, 1), (0, 2), (6, 1), (1, 3), (7, 0)] {
            moves.set(line, cell, true);
        }
        assert!(lines(&Graph::new(&field), moves, 5).eq([6, 1, 7, 0, 5]));
    }
}
