//! The `MoveSet` of `maxit/moves.rs`, as bitsets.

use std::iter;

use crate::maxit::graph::{Graph, Line};

/// A set of moves, as one bitset for each line.
#[derive(Clone)]
pub struct MoveSet<'a> {
    graph: &'a Graph,
    words_per_line: usize,
    words: Vec<u64>,
}

impl<'a> MoveSet<'a> {
    pub fn new(graph: &'a Graph) -> MoveSet<'a> {
        let words_per_line = (graph.size - 1) / 64 + 1;
        MoveSet {
            graph,
            words_per_line,
            words: vec![0; graph.lines().len() * words_per_line],
        }
    }

    pub fn bits(&self, from: Line) -> &[u64] {
        &self.words[from * self.words_per_line..][..self.words_per_line]
    }

    pub fn bits_mut(&mut self, from: Line) -> &mut [u64] {
        &mut self.words[from * self.words_per_line..][..self.words_per_line]
    }

    pub fn contains(&self, from: Line, to: Line) -> bool {
        let cell = self.graph.index(to);
        (self.bits(from)[cell / 64] >> (cell % 64)) & 1 == 1
    }

    pub fn set(&mut self, from: Line, to: Line, is_member: bool) {
        let cell = self.graph.index(to);
        let word = &mut self.bits_mut(from)[cell / 64];
        *word = (*word & !(1 << (cell % 64))) | (u64::from(is_member) << (cell % 64));
    }

    /// The lines that the moves along `from` enter, in order.
    pub fn targets<'b>(&'b self, from: Line) -> impl Iterator<Item = Line> + 'b {
        let bits = self.bits(from);
        let mut words_left = bits[1..].iter();
        let mut word = bits[0];
        let mut lowest_line = self.graph.across(from).start;
        iter::from_fn(move || {
            while word == 0 {
                word = *words_left.next()?;
                lowest_line += 64;
            }
            let line = lowest_line + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(line)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::MoveSet;
    use crate::maxit::testing::random_field;

    #[test]
    fn a_set_lists_its_moves_at_every_width() {
        for size in 1..200 {
            let graph = random_field(size, 1, 1);
            let mut moves = MoveSet::new(&graph);
            for to in graph.across(0) {
                moves.set(0, to, true);
                moves.set(0, to, graph.index(to).is_multiple_of(67));
            }
            assert!(moves.targets(0).eq(graph.across(0).step_by(67)), "{size}");
        }
    }
}
