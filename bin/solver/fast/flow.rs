//! A flow whose capacities are bits.
//!
//! Every move of negative reduced cost is made, and none of positive reduced cost. So no game that
//! ends in `end` can beat `bound`, and the flow attains it once no line has an excess.

use super::bitsets;
use super::moves::MoveSet;
use super::scan::{self, ScannedLine, Scanner};
use crate::maxit::graph::{Graph, Line};

#[derive(Clone)]
pub struct Flow<'a> {
    pub graph: &'a Graph,
    pub end: Line,
    /// The moves with no spare capacity: those that are made, and those that are forbidden.
    pub saturated: MoveSet<'a>,
    /// The two moves over the start cell, and the opposite of each fixed move.
    forbidden: Vec<(Line, Line)>,
    /// For each line, how many more units must leave it. A negative excess is a deficit.
    pub excess: Vec<i32>,
    pub potential: Vec<i64>,
    /// Only differences of bounds are used, so this is counted from the first flow's bound.
    pub bound: i64,
}

impl<'a> Flow<'a> {
    /// A flow with no moves, which `start_line` must then fill in for every line.
    pub fn empty(graph: &'a Graph, end: Line, potential: Vec<i64>) -> Flow<'a> {
        let mut excess: Vec<i32> = vec![0; graph.lines().len()];
        excess[graph.start_row] += 1;
        excess[end] -= 1;
        Flow {
            graph,
            end,
            saturated: MoveSet::new(graph),
            forbidden: Vec::new(),
            excess,
            potential,
            bound: 0,
        }
    }

    /// Makes a line's moves of negative reduced cost. Its other cells are moves into it.
    pub fn start_line(&mut self, scanned: &ScannedLine) {
        let graph = self.graph;
        let line = scanned.line;
        let potential = scan::clamp_to_i32(scanned.potential);
        let made = self.saturated.bits_mut(line);
        // A tight cell is taken the way that gains, so that its row and its column agree.
        let mut gainful = bitsets::no_cells(graph);
        bitsets::mark(&mut gainful, graph.gains(line), |gain| gain > 0);
        bitsets::mark(made, scanned.break_evens, |break_even| {
            break_even > potential
        });
        for (at, word) in made.iter_mut().enumerate() {
            *word |= scanned.tight[at] & gainful[at];
        }
        self.excess[line] += graph.size as i32 - 2 * bitsets::count_bits(made) as i32;

        // The start cell was counted like any other, but it is no move in either direction.
        if line == graph.start_row || line == graph.start_column {
            let other = graph.start_row + graph.start_column - line;
            self.excess[line] += if self.saturated.contains(line, other) {
                1
            } else {
                -1
            };
            self.forbid(line, other);
        }
    }

    /// The lines that cross `line` at an unused cell.
    pub fn unused(&self, line: Line) -> impl Iterator<Item = Line> + '_ {
        let is_unused = move |&to: &Line| {
            !self.saturated.contains(line, to) && !self.saturated.contains(to, line)
        };
        self.graph.across(line).filter(is_unused)
    }

    pub fn sources(&self) -> Vec<Line> {
        self.graph
            .lines()
            .filter(|&line| self.excess[line] > 0)
            .collect()
    }

    pub fn moves(&self) -> MoveSet<'a> {
        let mut moves = self.saturated.clone();
        for &(from, to) in &self.forbidden {
            moves.set(from, to, false);
        }
        moves
    }

    /// The moves that the blossom algorithm may use to find a game that is less than `limit` below
    /// the bound. The fixed cells are left out. So are the moves whose reduced cost is further than
    /// `2 * limit` from 0, because the search gives up before they could become tight.
    pub fn flippable_moves(&self, limit: Option<i64>) -> MoveSet<'a> {
        // The widest window holds every `i32`. An overflow may let a far move in, which does no harm.
        let width = limit.map_or(u32::MAX, |limit| (4 * limit).min(u32::MAX.into()) as u32);
        let mut scanner = Scanner::new(self.graph, &self.potential);
        let mut moves = MoveSet::new(self.graph);
        for line in self.graph.lines() {
            let lowest = (self.potential[line] - scanner.load(line) - i64::from(width / 2)) as i32;
            bitsets::mark(moves.bits_mut(line), &scanner.break_evens, |break_even| {
                break_even.wrapping_sub(lowest) as u32 <= width
            });
        }
        for &(from, to) in &self.forbidden {
            moves.set(from, to, false);
            moves.set(to, from, false);
        }
        moves
    }

    #[cfg(debug_assertions)]
    fn reduced_cost(&self, from: Line, to: Line) -> i64 {
        self.potential[from] - self.potential[to] - self.graph.gain(from, to)
    }

    fn forbid(&mut self, from: Line, to: Line) {
        self.saturated.set(from, to, true);
        self.forbidden.push((from, to));
    }

    /// Sends one unit, by taking back the opposite move if it was made, or else making this one.
    fn push(&mut self, from: Line, to: Line) {
        #[cfg(debug_assertions)]
        assert!(!self.saturated.contains(from, to) && self.reduced_cost(from, to) == 0);
        if self.saturated.contains(to, from) {
            self.saturated.set(to, from, false);
        } else {
            self.saturated.set(from, to, true);
        }
        self.excess[from] -= 1;
        self.excess[to] += 1;
    }

    /// Sends a unit along a path of tight moves, or two if they fit. On a field of even size two
    /// always fit, so no cell is left unused.
    pub fn augment(&mut self, path: &[Line]) {
        let fits_two = self.excess[path[0]] > 1
            && self.excess[path[path.len() - 1]] < -1
            && path
                .windows(2)
                .all(|step| self.saturated.contains(step[1], step[0]));
        for _ in 0..1 + usize::from(fits_two) {
            for step in path.windows(2) {
                self.push(step[0], step[1]);
            }
        }
    }

    /// Makes a move over an unused cell of the end line, and forbids taking it back.
    pub fn fix(&mut self, from: Line, to: Line) {
        self.push(from, to);
        self.forbid(to, from);
    }

    /// This leaves the flow unbalanced.
    pub fn move_end(&mut self, end: Line) {
        self.excess[self.end] += 1;
        self.excess[end] -= 1;
        self.bound += self.potential[self.end] - self.potential[end];
        self.end = end;
    }

    #[cfg(debug_assertions)]
    pub fn is_optimal(&self) -> bool {
        let is_settled = |from: Line, to: Line| {
            self.saturated.contains(from, to) || self.reduced_cost(from, to) >= 0
        };
        let mut lines = self.graph.lines();
        lines.all(|from| {
            self.excess[from] == 0 && self.graph.across(from).all(|to| is_settled(from, to))
        })
    }
}
