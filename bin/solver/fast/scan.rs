//! Works out a whole line's reduced costs in `i32`, so that the loops over them vectorise.
//!
//! A move's *break-even* is its gain plus the potential of the line that it enters. Its reduced
//! cost is the potential of the line that it leaves, minus that. A move is *tight* if its reduced
//! cost is zero.

use super::bitsets;
use crate::maxit::graph::{Graph, Line, MAX_VALUE};

/// A potential within this distance of its side's centre keeps every break-even within `i32`.
pub const SAFE_POTENTIAL: i64 = 1_100_000_000;
pub const MAX_BREAK_EVEN: i64 = SAFE_POTENTIAL + MAX_VALUE as i64;

/// Holds the potentials as `i32`. Only differences matter, so each side is measured from its own
/// centre, however far all the potentials have drifted.
pub struct Scanner<'a> {
    graph: &'a Graph,
    centres: [i64; 2],
    potential: Vec<i32>,
    /// Whether every potential fits.
    is_exact: bool,
    /// Those of the line last loaded, measured from the centre that `load` returned.
    pub break_evens: Vec<i32>,
}

impl<'a> Scanner<'a> {
    pub fn new(graph: &'a Graph, potential: &[i64]) -> Scanner<'a> {
        let mut scanner = Scanner {
            graph,
            centres: [0; 2],
            potential: Vec::new(),
            is_exact: true,
            break_evens: Vec::new(),
        };
        for (side, potential) in potential.chunks(graph.size).enumerate() {
            let lowest = potential.iter().copied().fold(i64::MAX, i64::min);
            let highest = potential.iter().copied().fold(i64::MIN, i64::max);
            let centre = (lowest + highest) / 2;
            scanner.centres[side] = centre;
            scanner
                .potential
                .extend(potential.iter().map(|value| (value - centre) as i32));
            scanner.is_exact &= (highest - centre).max(centre - lowest) <= SAFE_POTENTIAL;
        }
        scanner
    }

    /// Fills `break_evens` for `line`, and returns the centre from which they are measured.
    pub fn load(&mut self, line: Line) -> i64 {
        let moves = self
            .graph
            .gains(line)
            .iter()
            .zip(&self.potential[self.graph.across(line)]);
        self.break_evens.clear();
        self.break_evens
            .extend(moves.map(|(gain, &potential)| gain.wrapping_add(potential)));
        self.centres[1 - self.graph.side(line)]
    }

    /// Loads `line` and marks its `tight` moves. `potential` is what `new` was given.
    pub fn scan<'b>(
        &'b mut self,
        line: Line,
        potential: &[i64],
        tight: &'b mut [u64],
    ) -> ScannedLine<'b> {
        let own_potential = potential[line] - self.load(line);
        let wrapped = own_potential as i32;
        bitsets::mark(tight, &self.break_evens, |break_even| break_even == wrapped);
        // An overflow must not look like a reduced cost of zero.
        if !self.is_exact || own_potential != wrapped.into() {
            for (cell, to) in self.graph.across(line).enumerate() {
                if self.graph.gain(line, to) + potential[to] != potential[line] {
                    tight[cell / 64] &= !(1 << (cell % 64));
                }
            }
        }
        ScannedLine {
            line,
            potential: own_potential,
            break_evens: &self.break_evens,
            tight,
        }
    }
}

pub struct ScannedLine<'a> {
    pub line: Line,
    /// The line's own potential, measured from the same centre as the break-evens.
    pub potential: i64,
    pub break_evens: &'a [i32],
    pub tight: &'a [u64],
}

/// An `i32` that compares with every exact break-even as `potential` does.
pub fn clamp_to_i32(potential: i64) -> i32 {
    potential.clamp(-MAX_BREAK_EVEN - 1, MAX_BREAK_EVEN + 1) as i32
}

#[cfg(test)]
mod tests {
    use super::Scanner;
    use crate::fast::potentials;
    use crate::maxit::testing::random_field;

    #[test]
    fn a_reduced_cost_of_two_to_the_32_is_not_tight() {
        let graph = random_field(5, 3, 1);
        let has_tight_move = |potential: &[i64]| {
            let mut scanner = Scanner::new(&graph, potential);
            graph
                .lines()
                .any(|line| scanner.scan(line, potential, &mut [0]).tight != [0])
        };
        let mut potential = potentials::guess(&graph);
        assert!(has_tight_move(&potential));
        potential[..5]
            .iter_mut()
            .for_each(|value| *value += 1 << 32);
        assert!(!has_tight_move(&potential));
    }
}
