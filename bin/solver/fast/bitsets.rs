//! Bitset operations that handle 64 cells at a time.

use std::{array, iter};

use crate::maxit::graph::{Graph, Line};

/// A set of lines, as one bitset for the rows and one for the columns.
#[derive(Clone)]
pub struct LineSet<'a> {
    graph: &'a Graph,
    sides: [Vec<u64>; 2],
}

impl<'a> LineSet<'a> {
    pub fn new(graph: &'a Graph) -> LineSet<'a> {
        LineSet {
            graph,
            sides: [no_cells(graph), no_cells(graph)],
        }
    }

    pub fn set(&mut self, line: Line, is_member: bool) {
        let index = self.graph.index(line);
        let word = &mut self.sides[self.graph.side(line)][index / 64];
        *word = (*word & !(1 << (index % 64))) | (u64::from(is_member) << (index % 64));
    }

    /// The members that cross `line`, as a bitset of its cells.
    pub fn crossing(&self, line: Line) -> &[u64] {
        &self.sides[1 - self.graph.side(line)]
    }
}

/// An empty bitset of one line's cells.
pub fn no_cells(graph: &Graph) -> Vec<u64> {
    vec![0; (graph.size - 1) / 64 + 1]
}

pub fn count_bits(bits: &[u64]) -> usize {
    bits.iter().map(|word| word.count_ones() as usize).sum()
}

/// Sets each bit to the result of `test` on the value at its index.
pub fn mark(bits: &mut [u64], values: &[i32], test: impl Fn(i32) -> bool) {
    // A table of masks vectorises on plain SSE2, where a shift by the index does not.
    let masks: [u32; 32] = array::from_fn(|index| 1 << index);
    let half = |values: &[i32]| {
        let add =
            |all: u32, (&value, &mask): (&i32, &u32)| all | if test(value) { mask } else { 0 };
        u64::from(values.iter().zip(&masks).fold(0, add))
    };
    for (word, values) in bits.iter_mut().zip(values.chunks(64)) {
        // Known lengths let the common case unroll.
        *word = match values.len() {
            64 => half(&values[..32]) | (half(&values[32..]) << 32),
            _ => half(values) | (half(values.get(32..).unwrap_or(&[])) << 32),
        };
    }
}

/// The indices of the set bits in one word of a bitset.
pub fn ones(word_index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = word_index * 64 + word.trailing_zeros() as usize;
        word &= word.checked_sub(1)?;
        Some(index)
    })
}

#[cfg(test)]
mod tests {
    use super::{mark, ones};

    #[test]
    fn marked_bits_read_back_at_every_width() {
        for width in 1..200 {
            let values: Vec<i32> = (0..width).collect();
            let mut bits = [0; 4];
            mark(&mut bits, &values, |value| value % 3 == 0);
            let marked = (0..4).flat_map(|index| ones(index, bits[index]));
            assert!(marked.eq((0..values.len()).step_by(3)), "{width}");
        }
    }
}
