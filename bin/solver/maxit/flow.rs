//! The best flow from the start row to an end line, by the primal-dual method.
//!
//! A move's cost is minus its gain, and its *reduced cost* adds the potential of the line left
//! and subtracts that of the line entered. No move with spare capacity ever has a negative
//! reduced cost. So the flow is the best one as soon as no line has an excess.
//!
//! Each round takes O(N^2) for its search, and a good first guess keeps the rounds few.

use super::graph::{Graph, Line};
use super::moves::MoveSet;

pub struct Flow<'a> {
    pub graph: &'a Graph,
    pub end: Line,
    pub score: i64,
    pub potential: Vec<i64>,
    /// For each line and each of its cells, how many more units can leave that way: 0 if the
    /// move is made, 1 if the cell is unused, and 2 if the opposite move is made.
    capacity: Vec<Vec<u8>>,
    /// For each line, how many more units must leave it. A negative excess is a deficit.
    excess: Vec<i32>,
}

/// The length of a path. Between equal costs, the path with fewer edges is shorter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    cost: i64,
    edges: usize,
}

/// Longer than any path, but small enough to add to a potential.
const UNREACHED: Distance = Distance {
    cost: 1 << 50,
    edges: 0,
};

impl<'a> Flow<'a> {
    /// The best flow to the start column if the size is even, or the best circulation if it is
    /// odd. The module `end_lines` says why.
    pub fn best(graph: &'a Graph) -> Flow<'a> {
        let lines = graph.lines().len();
        let mut flow = Flow {
            graph,
            end: graph.start_row,
            score: 0,
            potential: guess_potentials(graph),
            capacity: vec![vec![1; graph.size]; lines],
            excess: vec![0; lines],
        };
        // Take every cell in the direction whose reduced cost is not positive. Where both are
        // zero, go from the larger excess to the smaller.
        for row in 0..graph.size {
            for column in graph.across(row) {
                let cost = flow.reduced_cost(row, column);
                if (row, column) == (graph.start_row, graph.start_column) {
                    flow.capacity[row][graph.index(column)] = 0;
                    flow.capacity[column][row] = 0;
                } else if cost < 0 || (cost == 0 && flow.excess[row] > flow.excess[column]) {
                    flow.push(row, column, 1);
                } else {
                    flow.push(column, row, 1);
                }
            }
        }
        flow.move_end([graph.start_column, graph.start_row][graph.size % 2]);
        flow
    }

    /// Turns this into the best flow that ends in `end`.
    pub fn move_end(&mut self, end: Line) {
        self.excess[self.end] += 1;
        self.excess[end] -= 1;
        self.end = end;
        while self.excess.iter().any(|&excess| excess > 0) {
            // Adding the distances to the potentials gives every edge of a shortest path a
            // reduced cost of zero. A blocking flow then uses many such paths at once.
            let distance = self.distances(|line| self.excess[line] > 0);
            for line in self.graph.lines() {
                self.potential[line] += distance[line].cost;
            }
            let mut next_cell: Vec<usize> = vec![0; distance.len()];
            for line in self.graph.lines() {
                while self.excess[line] > 0
                    && self.augment(line, self.excess[line], &distance, &mut next_cell) > 0
                {
                }
            }
        }
    }

    /// For each line, the score that the flow would have after `move_end` to that line.
    pub fn scores_by_end(&self) -> Vec<i64> {
        let distance = self.distances(|line| line == self.end);
        let base = self.score + self.potential[self.end];
        let score = |line: Line| base - self.potential[line] - distance[line].cost;
        self.graph.lines().map(score).collect()
    }

    pub fn count_unused(&self, line: Line) -> usize {
        let capacities = self.capacity[line].iter();
        capacities.filter(|&&capacity| capacity == 1).count()
    }

    pub fn moves(&self) -> MoveSet<'a> {
        let mut moves = MoveSet::new(self.graph);
        for to in self.graph.lines() {
            for (from, &capacity_back) in self.graph.across(to).zip(&self.capacity[to]) {
                moves.set(from, to, capacity_back == 2);
            }
        }
        moves
    }

    fn reduced_cost(&self, from: Line, to: Line) -> i64 {
        self.potential[from] - self.potential[to] - self.graph.gain(from, to)
    }

    fn push(&mut self, from: Line, to: Line, units: i32) {
        self.capacity[from][self.graph.index(to)] -= units as u8;
        self.capacity[to][self.graph.index(from)] += units as u8;
        self.excess[from] -= units;
        self.excess[to] += units;
        self.score += i64::from(units) * self.graph.gain(from, to);
    }

    /// Dijkstra's algorithm on the reduced costs, from all the sources at once. The graph is
    /// dense, so it needs no heap.
    fn distances(&self, is_source: impl Fn(Line) -> bool) -> Vec<Distance> {
        let graph = self.graph;
        let mut distance: Vec<Distance> = vec![UNREACHED; graph.lines().len()];
        for line in graph.lines().filter(|&line| is_source(line)) {
            distance[line] = Distance { cost: 0, edges: 0 };
        }
        let mut unsettled: Vec<Line> = graph.lines().collect();
        while let Some(at) = (0..unsettled.len()).min_by_key(|&at| distance[unsettled[at]]) {
            let from = unsettled.swap_remove(at);
            let edges = distance[from].edges + 1;
            for (to, &capacity) in graph.across(from).zip(&self.capacity[from]) {
                if capacity > 0 {
                    let cost = distance[from].cost + self.reduced_cost(from, to);
                    distance[to] = distance[to].min(Distance { cost, edges });
                }
            }
        }
        distance
    }

    /// The depth-first search of Dinic's algorithm. It sends up to `limit` units along one
    /// shortest path from `from` to a deficit, and returns how many it sent. `next_cell` skips
    /// the cells that have already led nowhere.
    fn augment(
        &mut self,
        from: Line,
        limit: i32,
        distance: &[Distance],
        next_cell: &mut [usize],
    ) -> i32 {
        if self.excess[from] < 0 {
            return limit.min(-self.excess[from]);
        }
        for to in self.graph.across(from).skip(next_cell[from]) {
            let capacity = i32::from(self.capacity[from][next_cell[from]]);
            let is_next_level = distance[to].edges == distance[from].edges + 1;
            if self.reduced_cost(from, to) == 0 && is_next_level && capacity > 0 {
                let units = self.augment(to, limit.min(capacity), distance, next_cell);
                if units > 0 {
                    self.push(from, to, units);
                    return units;
                }
            }
            next_cell[from] += 1;
        }
        0
    }
}

/// A line is left as often as it is entered, so about half of its moves should have a negative
/// reduced cost. A median achieves that for one line, and a few sweeps come close for all.
fn guess_potentials(graph: &Graph) -> Vec<i64> {
    const SWEEPS: usize = 4;
    let mut potential: Vec<i64> = vec![0; graph.lines().len()];
    for _ in 0..SWEEPS {
        for from in graph.lines() {
            let break_even = |to: Line| graph.gain(from, to) + potential[to];
            let mut values: Vec<i64> = graph.across(from).map(break_even).collect();
            potential[from] = *values.select_nth_unstable(graph.size / 2).1;
        }
    }
    potential
}
