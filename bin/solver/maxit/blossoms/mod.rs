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
        debug_assert!(step >= 0);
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
        debug_assert!(slack >= 0);
        let (owner, wait) = if other == self.end {
            (line, slack)
        } else if self.nodes[to].label == 0 {
            (other, slack)
        } else if self.is_exit(far_end) {
            // Both ends move, so the slack falls twice as fast. The smaller node keeps the
            // candidate, so that few candidates go out of date when the two merge.
            debug_assert!(slack % 2 == 0);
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
        let goes_forward = self.sign(child, cycle[place].half_edge) == self.sign(child, half_edge);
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

#[cfg(test)]
pub mod tests;
