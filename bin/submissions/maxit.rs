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
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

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

mod flow {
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
}

mod end_lines {
    //! Chooses the end line, by branch and bound.
    //!
    //! A game uses an odd number of cells in its end line, or an even number if it ends in the
    //! start row. It must also use them all, and the start row and start column each lack one cell.
    //! So:
    //!
    //! - A field of even size can end only in the start column. `Flow` begins with every cell in
    //!   use and every excess even, so each path carries two units and no cell is ever left unused.
    //!   That one flow is the answer.
    //! - A field of odd size can end in any line but the start column. The best flow to a line
    //!   bounds the games that end there, but may leave some of its cells unused. `Blossoms` takes
    //!   those at the least cost.

    use std::cmp::Reverse;

    use super::blossoms::{Blossoms, Pairing};
    use super::flow::Flow;
    use super::graph::{Graph, Line};
    use super::moves::MoveSet;
    use super::trail::Game;

    /// Always finishes one game, and then improves on it until `is_out_of_time` says to stop.
    pub fn best_game<'a>(mut flow: Flow<'a>, is_out_of_time: &dyn Fn() -> bool) -> Game<'a> {
        let graph = flow.graph;
        let bounds = flow.scores_by_end();
        let is_odd = graph.size % 2 == 1;
        let can_end = |&line: &Line| (line != graph.start_column) == is_odd;
        let mut ends: Vec<Line> = graph.lines().filter(can_end).collect();
        ends.sort_by_key(|&line| Reverse(bounds[line]));

        // A line with hardly any unused cells is quick to finish, and gives a score to prune with.
        let easy = ends.iter().position(|&line| flow.count_unused(line) < 2);
        flow.move_end(ends.remove(easy.unwrap_or(0)));
        let edges = all_moves(graph);
        let mut blossoms = Blossoms::new(graph, &edges, flow.end, &flow.potential, flow.moves());
        blossoms.use_every_cell(None, &|| false);
        let mut best_score = flow.score - blossoms.cost();
        let mut best = blossoms.into_game();

        for end in ends {
            // The bounds only fall from here on, so this one covers all the lines that remain.
            let gap = bounds[end] - best_score;
            if gap <= 0 {
                break;
            } else if is_out_of_time() {
                return Game { gap, ..best };
            }
            flow.move_end(end);
            let mut blossoms = Blossoms::new(graph, &edges, end, &flow.potential, flow.moves());
            match blossoms.use_every_cell(Some(gap), is_out_of_time) {
                Pairing::Done => {
                    best_score = flow.score - blossoms.cost();
                    best = blossoms.into_game();
                }
                Pairing::TooCostly => {}
                Pairing::OutOfTime => return Game { gap, ..best },
            }
        }
        best
    }

    /// Both moves over every cell but the start.
    pub fn all_moves(graph: &Graph) -> MoveSet<'_> {
        let mut moves = MoveSet::new(graph);
        for from in graph.lines() {
            for to in graph.across(from) {
                moves.set(from, to, graph.gain(from, to) != 0);
            }
        }
        moves
    }
}

mod trail {
    //! Orders a game's moves for playing, as an Euler trail.
    //!
    //! Choose a tree of moves that leads from every line to the end line, and let each line play
    //! its tree move last. A walk can only get stuck in the end line, with all the moves into it
    //! played. Any line with a move left would still have its tree move, so the next line along the
    //! tree would have a move left too, and so on up to the end line. So the walk plays every move.

    use std::iter;

    use super::graph::{Graph, Line};
    use super::moves::MoveSet;

    /// A finished game, whose moves are not yet in order.
    pub struct Game<'a> {
        pub moves: MoveSet<'a>,
        pub end: Line,
        /// How much more the best game might score. It is 0 when this game is proved the best.
        pub gap: i64,
    }

    /// The line that each move enters. This takes the tree's moves out of `game`.
    pub fn lines_entered<'a>(graph: &Graph, game: &'a mut Game) -> impl Iterator<Item = Line> + 'a {
        let mut last_exit = remove_tree(graph, game);
        let moves = &game.moves;
        let mut exits: Vec<_> = graph.lines().map(|line| moves.targets(line)).collect();
        let mut line = graph.start_row;
        iter::from_fn(move || {
            line = exits[line].next().or_else(|| last_exit[line].take())?;
            Some(line)
        })
    }

    /// For each line, the line that its tree move enters.
    fn remove_tree(graph: &Graph, game: &mut Game) -> Vec<Option<Line>> {
        let mut last_exit: Vec<Option<Line>> = vec![None; graph.lines().len()];
        let mut is_in_tree: Vec<bool> = graph.lines().map(|line| line == game.end).collect();
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for from in graph.lines() {
                if is_in_tree[from] {
                    continue;
                }
                last_exit[from] = game.moves.targets(from).find(|&to| is_in_tree[to]);
                if let Some(to) = last_exit[from] {
                    game.moves.set(from, to, false);
                    is_in_tree[from] = true;
                    has_grown = true;
                }
            }
        }
        last_exit
    }
}

mod graph {
    //! The field as a bipartite graph.

    use std::ops::Range;

    pub const MAX_SIZE: usize = 2000;
    pub const MAX_VALUE: u32 = 1_000_000_000;

    /// A vertex. Rows are `0..size`, and columns are `size..2 * size`.
    pub type Line = usize;

    pub struct Graph {
        pub size: usize,
        pub start_row: Line,
        pub start_column: Line,
        /// The gains of the moves along each row, and then those along each column.
        pub gains: [Vec<i32>; 2],
    }

    impl Graph {
        /// `cells` holds the field row by row, with 0 for the start.
        pub fn new(size: usize, cells: Vec<i32>) -> Graph {
            let along_column = |column: usize| cells.chunks(size).map(move |row| -row[column]);
            let column_gains: Vec<i32> = (0..size).flat_map(along_column).collect();
            let start = cells.iter().position(|&value| value == 0).unwrap_or(0);
            Graph {
                size,
                start_row: start / size,
                start_column: size + start % size,
                gains: [cells, column_gains],
            }
        }

        pub fn lines(&self) -> Range<Line> {
            0..2 * self.size
        }

        /// 0 for a row, and 1 for a column.
        pub fn side(&self, line: Line) -> usize {
            usize::from(line >= self.size)
        }

        /// The row or column number of a line, as an answer gives it.
        pub fn index(&self, line: Line) -> usize {
            line - self.side(line) * self.size
        }

        /// The lines that cross `line`.
        pub fn across(&self, line: Line) -> Range<Line> {
            let first = (1 - self.side(line)) * self.size;
            first..first + self.size
        }

        /// What a move along `line` adds to the score, for each of its cells.
        pub fn gains(&self, line: Line) -> &[i32] {
            &self.gains[self.side(line)][self.index(line) * self.size..][..self.size]
        }

        pub fn gain(&self, from: Line, to: Line) -> i64 {
            self.gains(from)[self.index(to)].into()
        }
    }
}

mod moves {
    //! Sets of moves.

    use super::graph::{Graph, Line};

    /// A set of moves, as an adjacency matrix.
    pub struct MoveSet<'a> {
        graph: &'a Graph,
        /// For each line and each of its cells, whether the move along the line to that cell is in.
        is_member: Vec<Vec<bool>>,
    }

    impl<'a> MoveSet<'a> {
        pub fn new(graph: &'a Graph) -> MoveSet<'a> {
            let is_member = vec![vec![false; graph.size]; graph.lines().len()];
            MoveSet { graph, is_member }
        }

        pub fn contains(&self, from: Line, to: Line) -> bool {
            self.is_member[from][self.graph.index(to)]
        }

        pub fn set(&mut self, from: Line, to: Line, is_member: bool) {
            self.is_member[from][self.graph.index(to)] = is_member;
        }

        /// The lines that the moves along `from` enter, in order.
        pub fn targets<'b>(&'b self, from: Line) -> impl Iterator<Item = Line> + 'b {
            let lines = self.graph.across(from);
            lines.filter(move |&to| self.contains(from, to))
        }
    }
}

mod blossoms {
    //! Appendix: makes a flow use every cell of its end line, at the least cost.
    //!
    //! "Used in either direction, but not unused" is a parity condition, which a flow cannot
    //! express. It turns the problem into a weighted matching. This is the blossom algorithm for
    //! bidirected graphs, from J. Edmonds and E. L. Johnson, "Matching: a well-solved class of
    //! integer linear programs" (1970).
    //!
    //! # The idea
    //!
    //! Take each unused cell of the end line as a move into that line. Each of the lines that cross
    //! there is now one unit short, and is called *unmatched*. Reversing a cell of the end line
    //! shifts two units, so a shortage cannot be cured alone. Shortages cancel in pairs, along an
    //! augmenting path that reverses such a cell on its way.
    //!
    //! # The graph
    //!
    //! Leave out the end line, which balances by itself once all the others do. Every other cell is
    //! two edges, one for each of its moves, and to *flip* an edge is to make that move or take it
    //! back. A cell of the end line is a loop at the line that crosses there, and flipping the loop
    //! reverses the cell.
    //!
    //! # Signs
    //!
    //! An edge has two *half-edges*. The sign of a half-edge is +1 if the flip sends a unit out of
    //! its line, and -1 if it brings a unit in:
    //!
    //! ```text
    //!                        at the line left   at the line entered
    //!     making a move             +1                  -1
    //!     taking it back            -1                  +1
    //! ```
    //!
    //! Both halves of a loop have the same sign, since reversing a cell shifts two units one way.
    //! A path keeps a line balanced if it enters and leaves by half-edges of opposite signs.
    //!
    //! The search is Dijkstra's algorithm from one unmatched line. A node that it enters by sign s
    //! gets the label -s, and its *exits* are its half-edges of that sign. An edge that is an exit
    //! at both ends closes a cycle, which a path can go round either way and so leave by any
    //! half-edge. The cycle is shrunk to one node, a *blossom*. Its *base* is the half-edge by
    //! which it was entered. The base counts as -1 and all the others as +1.
    //!
    //! # Slack
    //!
    //! Every line has a potential p. Every blossom has one too, and P(u) is the sum of those of the
    //! blossoms round line u. For an edge from line u to line v, whose outermost nodes are U and V:
    //!
    //! ```text
    //!     slack = sign at u * (p(u) - p(v) - gain(u, v)) + sign at U * P(u) + sign at V * P(v)
    //! ```
    //!
    //! No slack is ever negative, and a path uses only *tight* edges, whose slack is zero. When the
    //! search has no tight exit left, it raises the cost by d and lowers each labelled node's
    //! potential by d times its label. That takes d off the slack of every exit, or 2d if the edge
    //! is an exit at both ends, and leaves the tree's edges tight. The code doubles all potentials
    //! and costs, so that half of a slack is still a whole number.
    //!
    //! # An example
    //!
    //! ```text
    //!      0 +3 +3
    //!     +3 +6 -6
    //!     +5 -8 +4
    //! ```
    //!
    //! With row 0 as the end line, the best flow goes round the four cells at the bottom right and
    //! scores 24. It is no game, because it leaves row 0 unused. Subtracting both +3s there gives
    //! 18, and leaves columns 1 and 2 unmatched.
    //!
    //! 1. The search starts at column 2, which is one unit short, or one over if its +3 is
    //!    reversed. That loop is the smallest blossom, B.
    //! 2. It reaches rows 1 and 2 and column 0. These close the cycle B, row 2, column 0, row 1,
    //!    which becomes a blossom of four nodes.
    //! 3. It leaves that blossom by taking back the move from column 1 over the -8. That sends a
    //!    unit from row 2 to column 1, which lacked one, so the path is complete.
    //! 4. Row 2 must first get that unit. The long way round the cycle would take one from it, so
    //!    the path goes the short way, and takes back row 2's move over the +4. That in turn needs
    //!    a unit from column 2, so inside B the path reverses the +3.
    //!
    //! The path gains 6 - 4 - 8, which leaves the game `2 1 1 0` with a score of 12.
    //!
    //! # Complexity
    //!
    //! There are fewer than N paths. A search takes O(N^2 log N), and starts again whenever it has
    //! to expand a blossom.

    use std::cmp::Reverse;
    use std::collections::BinaryHeap;
    use std::iter;

    use super::graph::{Graph, Line};
    use super::moves::MoveSet;
    use super::trail::Game;

    /// More than any game can gain or lose, even when doubled.
    const NO_LIMIT: i64 = 1 << 56;

    /// The end of an edge that is at `line`.
    #[derive(Clone, Copy, PartialEq)]
    struct HalfEdge {
        line: Line,
        other: Line,
        /// Whether the edge's move goes from `line` to `other`, rather than the other way.
        is_tail: bool,
    }

    impl HalfEdge {
        /// Stands for the unit that an unmatched line has sent out. Both ends of a path are these.
        fn unmatched(line: Line) -> HalfEdge {
            HalfEdge {
                line,
                other: line,
                is_tail: true,
            }
        }

        /// The line that the edge's move leaves, and the line that it enters.
        fn as_move(self) -> (Line, Line) {
            if self.is_tail {
                (self.line, self.other)
            } else {
                (self.other, self.line)
            }
        }
    }

    /// An index into `Blossoms::nodes`, where the lines come first and the blossoms follow.
    type NodeId = usize;

    /// A line or a blossom.
    #[derive(Clone, Default)]
    struct Node {
        /// A blossom's potential is never positive.
        potential: i64,
        /// +1 or -1 once the search has reached the node, and 0 before.
        label: i64,
        /// The half-edge by which the search reached it.
        entry: Option<HalfEdge>,
        /// The blossom that directly contains it.
        parent: Option<NodeId>,
        line_count: usize,
        /// A blossom's base, which is in the first child of its cycle.
        base: Option<HalfEdge>,
        /// A blossom's children, each with the half-edge that leads on to the next child.
        cycle: Vec<Port>,
    }

    /// A half-edge, as seen from one of the nested nodes that contain its line.
    #[derive(Clone, Copy)]
    struct Port {
        node: NodeId,
        half_edge: HalfEdge,
    }

    /// An exit that the search can follow once its slack has fallen to zero.
    #[derive(Clone, Copy)]
    struct Candidate {
        /// The value of `Blossoms::double_cost` at which that happens.
        tight_at: i64,
        half_edge: HalfEdge,
    }

    pub enum Pairing {
        Done,
        /// Every game that ends in this line costs at least the limit.
        TooCostly,
        OutOfTime,
    }

    pub struct Blossoms<'a, 'b> {
        graph: &'a Graph,
        edges: &'b MoveSet<'a>,
        end: Line,
        /// A cell may have both of its moves made here, which means that it is unused.
        moves: MoveSet<'a>,
        unmatched: Vec<Line>,
        nodes: Vec<Node>,
        /// For each line, the outermost node that contains it.
        outermost: Vec<NodeId>,
        /// For each line, the sum of the potentials of the blossoms that contain it.
        blossom_potential: Vec<i64>,
        /// For each line, the exit to or from it that becomes tight first.
        candidate: Vec<Option<Candidate>>,
        /// The lines that have a candidate, by its `tight_at`.
        queue: BinaryHeap<Reverse<(i64, Line)>>,
        unscanned: Vec<Line>,
        /// Twice what the paths so far, and the current search, have cost.
        double_cost: i64,
    }

    impl<'a, 'b> Blossoms<'a, 'b> {
        /// Starts from the best flow to `end`, given as its potentials and its moves. `edges`
        /// holds the moves that may be flipped.
        pub fn new(
            graph: &'a Graph,
            edges: &'b MoveSet<'a>,
            end: Line,
            potential: &[i64],
            mut moves: MoveSet<'a>,
        ) -> Blossoms<'a, 'b> {
            let mut unmatched: Vec<Line> = Vec::new();
            for line in edges.targets(end) {
                if !moves.contains(line, end) && !moves.contains(end, line) {
                    // An unused cell has a reduced cost of zero, so taking it costs nothing yet.
                    moves.set(line, end, true);
                    unmatched.push(line);
                }
            }
            let node = |line: Line| Node {
                potential: 2 * (potential[line] - potential[end]),
                line_count: 1,
                ..Node::default()
            };
            Blossoms {
                graph,
                edges,
                end,
                moves,
                unmatched,
                nodes: graph.lines().map(node).collect(),
                outermost: graph.lines().collect(),
                blossom_potential: vec![0; potential.len()],
                candidate: vec![None; potential.len()],
                queue: BinaryHeap::new(),
                unscanned: Vec::new(),
                double_cost: 0,
            }
        }

        /// Pairs off all the unmatched lines, unless that costs `limit` or more.
        pub fn use_every_cell(
            &mut self,
            limit: Option<i64>,
            is_out_of_time: &dyn Fn() -> bool,
        ) -> Pairing {
            // Scores are whole numbers, so half a point under the limit is already too much.
            let double_limit = limit.map_or(NO_LIMIT, |limit| 2 * limit - 1);
            while let Some(&root) = self.unmatched.last() {
                if self.double_cost >= double_limit {
                    return Pairing::TooCostly;
                } else if is_out_of_time() {
                    return Pairing::OutOfTime;
                }
                self.search(root, double_limit);
            }
            Pairing::Done
        }

        /// Every game that ends in this line scores at least this much less than the flow. After
        /// `Pairing::Done`, the game found scores exactly this much less.
        pub fn cost(&self) -> i64 {
            (self.double_cost + 1) / 2
        }

        pub fn into_game(self) -> Game<'a> {
            let mut moves = self.moves;
            for row in 0..self.graph.size {
                let is_unused = |&column: &Line| moves.contains(column, row);
                let unused: Vec<Line> = moves.targets(row).filter(is_unused).collect();
                for column in unused {
                    moves.set(row, column, false);
                    moves.set(column, row, false);
                }
            }
            Game {
                moves,
                end: self.end,
                gap: 0,
            }
        }

        /// Grows a tree from `root` until it flips a path, hits the limit or must expand a blossom.
        fn search(&mut self, root: Line, double_limit: i64) {
            self.expand_zero_blossoms();
            self.nodes.iter_mut().for_each(|node| node.label = 0);
            self.candidate.fill(None);
            self.queue.clear();
            self.unscanned.clear();
            self.enter(HalfEdge::unmatched(root));
            loop {
                let mut goals = self.unmatched.iter().map(|&line| HalfEdge::unmatched(line));
                if let Some(goal) = goals.find(|&goal| self.is_exit(goal)) {
                    self.unmatched
                        .retain(|&line| line != root && line != goal.line);
                    return self.flip_path(goal);
                }
                while let Some(line) = self.unscanned.pop() {
                    self.scan(line);
                }
                // The potential of a blossom labelled -1 rises, and it must not pass zero.
                let blossoms = &self.nodes[self.graph.lines().len()..];
                let stop = blossoms
                    .iter()
                    .filter(|blossom| blossom.label < 0)
                    .map(|blossom| self.double_cost - blossom.potential)
                    .fold(double_limit, i64::min);
                match self.queue.pop() {
                    Some(Reverse((tight_at, line))) if tight_at < stop => {
                        self.adjust_potentials(tight_at);
                        self.follow_candidate(line);
                    }
                    _ => return self.adjust_potentials(stop),
                }
            }
        }

        /// The dual step: raises the cost, and moves each labelled node's potential to match.
        fn adjust_potentials(&mut self, double_cost: i64) {
            let step = double_cost - self.double_cost;
            if step == 0 {
                return;
            }
            self.double_cost = double_cost;
            for node in &mut self.nodes {
                node.potential -= step * node.label;
            }
            for (line, &id) in self.outermost.iter().enumerate() {
                if id != line {
                    self.blossom_potential[line] -= step * self.nodes[id].label;
                }
            }
        }

        /// Follows a line's candidate to a new node, or else shrinks the cycle that it closes.
        fn follow_candidate(&mut self, line: Line) {
            let exit = match self.candidate[line] {
                Some(candidate) if candidate.tight_at == self.double_cost => candidate.half_edge,
                // The queue's entry was out of date.
                _ => return,
            };
            self.candidate[line] = None;
            let far_end = self.opposite(exit);
            let from = self.outermost[exit.line];
            let to = self.outermost[far_end.line];
            if self.nodes[to].label == 0 {
                return self.enter(far_end);
            }
            // An edge with both ends in one blossom is of no use, but a loop at a lone line is.
            if from != to || from == line {
                self.shrink(exit);
            }
            // A line keeps only one candidate, so its next one has to be found.
            self.unscanned.push(line);
        }

        /// Labels the node that `entry` leads into.
        fn enter(&mut self, entry: HalfEdge) {
            let id = self.outermost[entry.line];
            self.nodes[id].label = -self.sign(id, entry);
            self.nodes[id].entry = Some(entry);
            let lines = match self.nodes[id].base {
                Some(_) => self.graph.lines(),
                None => id..id + 1,
            };
            for line in lines {
                if self.outermost[line] == id {
                    self.candidate[line] = None;
                    self.unscanned.push(line);
                }
            }
        }

        /// Offers each exit of `line` as a candidate.
        fn scan(&mut self, line: Line) {
            let id = self.outermost[line];
            let label = self.nodes[id].label;
            for other in self.edges.targets(line) {
                // Nothing inside a blossom is an exit of it, and that includes its lines' loops.
                if id != line && (other == self.end || self.outermost[other] == id) {
                    continue;
                }
                for is_tail in [true, false] {
                    let half_edge = HalfEdge {
                        line,
                        other,
                        is_tail,
                    };
                    if self.sign(id, half_edge) == label {
                        self.offer(half_edge);
                    }
                }
            }
        }

        /// Works out from its slack when an exit becomes tight, and keeps it unless another
        /// candidate is sooner.
        fn offer(&mut self, exit: HalfEdge) {
            let HalfEdge { line, other, .. } = exit;
            let far_end = self.opposite(exit);
            let from = self.outermost[line];
            let to = self.outermost[other];
            let gain = self.graph.gain(line, other);
            let reduced_cost = self.nodes[line].potential - self.nodes[other].potential - 2 * gain;
            let slack = self.sign(line, exit) * reduced_cost
                + self.nodes[from].label * self.blossom_potential[line]
                + self.sign(to, far_end) * self.blossom_potential[other];
            let (owner, wait) = if other == self.end {
                (line, slack)
            } else if self.nodes[to].label == 0 {
                (other, slack)
            } else if self.is_exit(far_end) {
                // Both ends move, so the slack falls twice as fast. The smaller node keeps the
                // candidate, so that few candidates go out of date when the two merge.
                let is_other_smaller = self.nodes[to].line_count < self.nodes[from].line_count;
                (if is_other_smaller { other } else { line }, slack / 2)
            } else {
                return;
            };
            let tight_at = self.double_cost + wait;
            let kept = &mut self.candidate[owner];
            if kept.iter().all(|kept| tight_at < kept.tight_at) {
                *kept = Some(Candidate {
                    tight_at,
                    half_edge: exit,
                });
                self.queue.push(Reverse((tight_at, owner)));
            }
        }

        /// The other half of the same edge. Both halves of a loop are at the same line.
        fn opposite(&self, half_edge: HalfEdge) -> HalfEdge {
            let mut opposite = half_edge;
            opposite.is_tail = !half_edge.is_tail;
            if half_edge.other != self.end {
                (opposite.line, opposite.other) = (half_edge.other, half_edge.line);
            }
            opposite
        }

        /// The sign of a half-edge at a node that contains its line.
        fn sign(&self, id: NodeId, half_edge: HalfEdge) -> i64 {
            let (from, to) = half_edge.as_move();
            let is_positive = match self.nodes[id].base {
                Some(base) => half_edge != base,
                None if half_edge == HalfEdge::unmatched(half_edge.line) => true,
                // Making a move sends a unit out of its tail. Undoing it sends one out of its head.
                None => self.moves.contains(from, to) != half_edge.is_tail,
            };
            2 * i64::from(is_positive) - 1
        }

        fn is_exit(&self, half_edge: HalfEdge) -> bool {
            let id = self.outermost[half_edge.line];
            self.sign(id, half_edge) == self.nodes[id].label
        }

        fn outermost_port(&self, half_edge: HalfEdge) -> Port {
            Port {
                node: self.outermost[half_edge.line],
                half_edge,
            }
        }

        /// The entries of the nodes on the search tree's path from `line` back to the root.
        fn path_to_root(&self, line: Line) -> Vec<HalfEdge> {
            let entry_of = |line: Line| self.nodes[self.outermost[line]].entry;
            let previous =
                |entry: &HalfEdge| entry_of(entry.other).filter(|_| entry.other != entry.line);
            iter::successors(entry_of(line), previous).collect()
        }

        /// Makes a blossom of the cycle that `exit` closes.
        fn shrink(&mut self, exit: HalfEdge) {
            // The cycle runs down the tree from the common ancestor, over `exit`, and back up.
            let mut down = self.path_to_root(exit.line);
            let mut up = self.path_to_root(self.opposite(exit).line);
            let mut base: Option<HalfEdge> = None;
            while !down.is_empty() && down.last() == up.last() {
                base = down.pop();
                up.pop();
            }
            let downwards = down.iter().rev().map(|&entry| self.opposite(entry));
            let links = downwards.chain([exit]).chain(up);
            let cycle: Vec<Port> = links.map(|link| self.outermost_port(link)).collect();

            // An expanded blossom has no cycle any more, and its place can be used again.
            let mut blossom_ids = self.graph.lines().len()..self.nodes.len();
            let free_id = blossom_ids.find(|&id| self.nodes[id].cycle.is_empty());
            let id = free_id.unwrap_or(self.nodes.len());
            for child in &cycle {
                self.nodes[child.node].parent = Some(id);
            }
            let mut line_count = 0;
            for (line, outermost) in self.outermost.iter_mut().enumerate() {
                let child = &self.nodes[*outermost];
                if child.parent.is_some() {
                    // Every child gains exits, except a blossom that was already labelled +1.
                    if *outermost == line || child.label < 0 {
                        self.unscanned.push(line);
                    }
                    *outermost = id;
                    line_count += 1;
                }
            }
            for child in &cycle {
                self.nodes[child.node].label = 0;
            }
            if id == self.nodes.len() {
                self.nodes.push(Node::default());
            }
            self.nodes[id] = Node {
                potential: 0,
                label: 1,
                entry: base,
                parent: None,
                line_count,
                base,
                cycle,
            };
        }

        /// Expands every outermost blossom whose potential is zero, and so on inwards.
        fn expand_zero_blossoms(&mut self) {
            let mut roots: Vec<NodeId> = self.outermost.clone();
            roots.sort_unstable();
            roots.dedup();
            while let Some(root) = roots.pop() {
                let node = &mut self.nodes[root];
                node.parent = None;
                if node.base.is_some() && node.potential == 0 {
                    roots.extend(node.cycle.drain(..).map(|child| child.node));
                    continue;
                }
                let mut inside: Vec<NodeId> = vec![root];
                while let Some(id) = inside.pop() {
                    match self.outermost.get_mut(id) {
                        Some(outermost) => *outermost = root,
                        None => inside.extend(self.nodes[id].cycle.iter().map(|child| child.node)),
                    }
                }
            }
        }

        /// Flips the path from the root to `goal`. Finding the way through the blossoms needs the
        /// old signs, so the whole path is collected before any edge is flipped.
        fn flip_path(&mut self, goal: HalfEdge) {
            let mut path = self.path_to_root(goal.line);
            // The root's entry is not a real edge.
            path.pop();
            let half_edges = path.iter().flat_map(|&entry| [entry, self.opposite(entry)]);
            let mut crossings: Vec<Port> = half_edges
                .chain([goal])
                .map(|half_edge| self.outermost_port(half_edge))
                .filter(|&port| self.is_blossom_exit(port))
                .collect();
            while let Some(exit) = crossings.pop() {
                let ports = self.cross_blossom(exit, &mut path);
                crossings.extend(ports.into_iter().filter(|&port| self.is_blossom_exit(port)));
            }
            for half_edge in path {
                let (from, to) = half_edge.as_move();
                let was_made = self.moves.contains(from, to);
                self.moves.set(from, to, !was_made);
                if half_edge.other == self.end {
                    self.moves.set(to, from, was_made);
                }
            }
        }

        /// A path meets a blossom at two half-edges: its base, and the exit that this recognises.
        fn is_blossom_exit(&self, port: Port) -> bool {
            matches!(self.nodes[port.node].base, Some(base) if base != port.half_edge)
        }

        /// A path through a shrunk blossom skips from its base to `exit`, and this fills the gap.
        ///
        /// It finds the child that holds `exit`, and adds to `path` the links of the cycle between
        /// the base and that child. Once they are flipped, a later path must enter where this one
        /// left, so `exit` becomes the base. Returns the ports by which those links meet the
        /// children, since a child that is a blossom has a gap of its own.
        fn cross_blossom(&mut self, exit: Port, path: &mut Vec<HalfEdge>) -> Vec<Port> {
            let (id, half_edge) = (exit.node, exit.half_edge);
            let mut child: NodeId = half_edge.line;
            while let Some(parent) = self.nodes[child].parent.filter(|&parent| parent != id) {
                child = parent;
            }
            let cycle = &self.nodes[id].cycle;
            let place = cycle.iter().take_while(|link| link.node != child).count();
            // Only one way round arrives with the sign that allows leaving by `exit`.
            let goes_forward =
                self.sign(child, cycle[place].half_edge) == self.sign(child, half_edge);
            let mut ports: Vec<Port> = vec![Port {
                node: child,
                half_edge,
            }];
            let way_round = if goes_forward {
                0..place
            } else {
                place..cycle.len()
            };
            for index in way_round {
                let link = cycle[index];
                path.push(link.half_edge);
                ports.push(link);
                ports.push(Port {
                    node: cycle[(index + 1) % cycle.len()].node,
                    half_edge: self.opposite(link.half_edge),
                });
            }
            self.nodes[id].cycle.rotate_left(place);
            self.nodes[id].base = Some(half_edge);
            ports
        }
    }
}
