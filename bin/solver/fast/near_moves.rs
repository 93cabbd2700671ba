//! A cache of each line's *near* moves: the few whose reduced cost is closest to zero.
//!
//! The others are its *far* moves. The cache keeps a lower bound on their reduced costs, so a
//! search knows how long it can put them off and still be exact.

use super::scan::ScannedLine;
use super::{bitsets, potentials};
use crate::maxit::graph::{Graph, Line};

/// About how many moves of each line count as near.
const NEAR_COUNT: usize = 16;

#[derive(Clone, Copy)]
pub struct NearMove {
    pub to: u32,
    pub gain: i32,
}

#[derive(Clone)]
pub struct NearMoves<'a> {
    graph: &'a Graph,
    pub lists: Vec<Vec<NearMove>>,
    /// For each line, an upper bound on the break-even of its far moves with spare capacity.
    /// Potentials only fall, so it stays true.
    far_break_even: Vec<i64>,
    /// For each line, a move is near if its reduced cost is closer to zero than this.
    windows: Vec<i32>,
}

impl<'a> NearMoves<'a> {
    /// An empty cache, which `rebuild_line` must then fill in for every line.
    pub fn empty(graph: &'a Graph, potential: &[i64]) -> NearMoves<'a> {
        let lines = graph.lines().len();
        NearMoves {
            graph,
            lists: vec![Vec::new(); lines],
            far_break_even: vec![0; lines],
            windows: vec![potentials::typical_reduced_cost(graph, potential, NEAR_COUNT); lines],
        }
    }

    /// No far move of `line` that has spare capacity has a smaller reduced cost than this.
    pub fn least_far_cost(&self, line: Line, potential: &[i64]) -> i64 {
        potential[line] - self.far_break_even[line]
    }

    pub fn rebuild_line(&mut self, scanned: &ScannedLine, potential: &[i64]) {
        let line = scanned.line;
        let mut cells = bitsets::no_cells(self.graph);
        let window = self.fit_window(scanned, &mut cells);
        self.far_break_even[line] = potential[line] - i64::from(window);

        let gains = self.graph.gains(line);
        let first = self.graph.across(line).start;
        let list = &mut self.lists[line];
        list.clear();
        list.reserve(NEAR_COUNT * 3 / 2);
        for (at, &word) in cells.iter().enumerate() {
            list.extend(bitsets::ones(at, word).map(|cell| NearMove {
                to: (first + cell) as u32,
                gain: gains[cell],
            }));
        }
    }

    /// Resizes a line's window until about the right number of cells are `near`, and returns it.
    /// An overflow may call a far move near, which does no harm.
    fn fit_window(&mut self, scanned: &ScannedLine, near: &mut [u64]) -> i32 {
        const MAX_WINDOW: i32 = 1 << 30;
        const TOO_MANY: usize = NEAR_COUNT * 4 + 1;
        if bitsets::count_bits(scanned.tight) >= TOO_MANY {
            return 0;
        }
        let enough = scanned.break_evens.len().min(NEAR_COUNT / 2);
        let window = &mut self.windows[scanned.line];
        let mut too_narrow = 0;
        let mut too_wide = MAX_WINDOW;
        loop {
            *window = (*window).clamp(1, too_wide - 1);
            // One unsigned comparison tests both ends of the window.
            let lowest = (scanned.potential as i32).wrapping_sub(*window - 1);
            let width = 2 * *window as u32 - 1;
            bitsets::mark(near, scanned.break_evens, |break_even| {
                (break_even.wrapping_sub(lowest) as u32) < width
            });
            match bitsets::count_bits(near) {
                count if count >= TOO_MANY && *window > 1 => too_wide = *window,
                count if count < enough && *window < too_wide / 4 => too_narrow = *window,
                _ => return *window,
            }
            *window = if too_wide == MAX_WINDOW {
                *window * 4
            } else {
                too_narrow.max(*window / 4)
            };
        }
    }

    /// Sending flow along a path gives spare capacity to the opposite moves, which are tight. This
    /// lists those that the bound on the far moves does not cover.
    pub fn add_opposites(&mut self, path: &[Line], potential: &[i64]) {
        for step in path.windows(2) {
            let from = step[1];
            let to = step[0] as u32;
            if self.least_far_cost(from, potential) > 0
                && self.lists[from].iter().all(|near| near.to != to)
            {
                let gain = self.graph.gain(from, step[0]) as i32;
                self.lists[from].push(NearMove { to, gain });
            }
        }
    }
}
