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
//! # An example
//!
//! ```text
//!      0 +1 +2
//!     +5 -5 +3
//!     -5 +5 +3
//! ```
//!
//! Let row 0 be the end line. The best flow goes round the four 5s and scores 20, but it is no
//! game, because it leaves row 0 unused. Subtracting the +1 and the +2 gives 17, and leaves
//! columns 1 and 2 unmatched. The cheapest augmenting path between them has three steps:
//!
//! 1. Reverse the +1, which gains 2. Column 1 goes from one unit short to one unit over. A line
//!    that can be reached in both states is the smallest blossom.
//! 2. Take back row 2's move over its +5, which loses 5. Now row 2 is one unit over.
//! 3. Move from row 2 over its +3, which gains 3 and gives column 2 the unit that it lacks.
//!
//! That is the game `1 1 0 2 2 0`, which scores 17.
//!
//! # The graph
//!
//! Leave out the end line, which balances by itself once all the others do. Every other cell is
//! two edges, one for each of its moves, and to *flip* an edge is to make that move or take it
//! back. A cell of the end line is a loop at the line that crosses there, and flipping the loop
//! reverses the cell.
//!
//! An edge has two *half-edges*. The sign of a half-edge is +1 if the flip sends a unit out of
//! its line, and -1 if it brings a unit in. Both halves of a loop have the same sign. A path
//! keeps a line balanced if it enters and leaves by half-edges of opposite signs.
//!
//! The search is Dijkstra's algorithm from one unmatched line. A node that it enters by sign s
//! gets the label -s, and its *exits* are its half-edges of that sign. An edge that is an exit
//! at both ends closes a cycle, which a path can go round either way and so leave by any
//! half-edge. The cycle is shrunk to one node, a *blossom*. Its *base* is the half-edge by
//! which it was entered. The base counts as -1 and all the others as +1.
//!
//! There are fewer than N paths. A search takes O(N^2), and starts again whenever it has to
//! expand a blossom. All costs are doubled, so that half of a slack is still a whole number.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::graph::{Graph, Line};
use super::moves::{Game, MoveSet};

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

pub enum Outcome {
    Done,
    /// Every game that ends in this line costs at least the limit.
    TooCostly,
    OutOfTime,
}

pub struct Blossoms<'a, 'b> {
    graph: &'a Graph,
    end: Line,
    flow_potential: &'b [i64],
    fixed: &'b [Line],
    /// A cell may have both of its moves made here, which means that it is unused.
    moves: MoveSet<'a>,
    flipped: Vec<HalfEdge>,
    unmatched: Vec<Line>,
    nodes: Vec<Node>,
    /// The places in `nodes` that expanded blossoms have left free.
    free_ids: Vec<NodeId>,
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
    /// Starts from the best flow to `end`, given as its potentials and its moves. The end
    /// line's cells in the `fixed` lines, if there are any, are never reversed.
    pub fn new(
        graph: &'a Graph,
        end: Line,
        potential: &'b [i64],
        mut moves: MoveSet<'a>,
        fixed: &'b [Line],
    ) -> Blossoms<'a, 'b> {
        let mut unmatched: Vec<Line> = Vec::new();
        for line in graph.across(end) {
            let is_start_cell = graph.gain(line, end) == 0;
            if !is_start_cell && !moves.contains(line, end) && !moves.contains(end, line) {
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
            end,
            flow_potential: potential,
            fixed,
            moves,
            flipped: Vec::new(),
            unmatched,
            nodes: graph.lines().map(node).collect(),
            free_ids: Vec::new(),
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
    ) -> Outcome {
        // Scores are whole numbers, so half a point under the limit is already too much.
        let double_limit = limit.map_or(NO_LIMIT, |limit| 2 * limit - 1);
        while let Some(&root) = self.unmatched.last() {
            if self.double_cost >= double_limit {
                return Outcome::TooCostly;
            } else if is_out_of_time() {
                return Outcome::OutOfTime;
            }
            self.search(root, double_limit);
        }
        Outcome::Done
    }

    /// Every game that ends in this line scores at least this much less than the flow. After
    /// `Outcome::Done`, the game found scores exactly this much less.
    pub fn cost(&self) -> i64 {
        (self.double_cost + 1) / 2
    }

    pub fn into_game(self) -> Game<'a> {
        let mut moves = self.moves;
        for HalfEdge { line, other, .. } in self.flipped {
            if moves.contains(line, other) && moves.contains(other, line) {
                moves.set(line, other, false);
                moves.set(other, line, false);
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
                self.scan(line, double_limit);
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
        let is_blossom = id != entry.line;
        let lines = if is_blossom {
            self.graph.lines()
        } else {
            id..id + 1
        };
        for line in lines {
            if self.outermost[line] == id {
                self.candidate[line] = None;
                self.unscanned.push(line);
            }
        }
    }

    /// Offers each exit of `line` as a candidate.
    fn scan(&mut self, line: Line, double_limit: i64) {
        let graph = self.graph;
        let potential = self.flow_potential;
        let cells = graph.gains(line).iter().zip(&potential[graph.across(line)]);
        for (other, (&gain, other_potential)) in graph.across(line).zip(cells) {
            let reduced_cost = potential[line] - other_potential - i64::from(gain);
            // A cell this far from tight cannot become tight before the limit. The start cell,
            // whose gain is 0, is no edge at all.
            if reduced_cost.abs() > double_limit || gain == 0 {
                continue;
            }
            let is_usable = if other == self.end {
                self.outermost[line] == line && !self.fixed.contains(&line)
            } else {
                self.outermost[line] != self.outermost[other]
            };
            for is_tail in [true, false] {
                let half_edge = HalfEdge {
                    line,
                    other,
                    is_tail,
                };
                if is_usable && self.is_exit(half_edge) {
                    self.offer(half_edge, gain);
                }
            }
        }
    }

    /// Works out when an exit becomes tight, and keeps it if no other candidate is sooner.
    fn offer(&mut self, exit: HalfEdge, gain: i32) {
        let HalfEdge { line, other, .. } = exit;
        let far_end = self.opposite(exit);
        let from = self.outermost[line];
        let to = self.outermost[other];
        let reduced_cost =
            self.nodes[line].potential - self.nodes[other].potential - 2 * i64::from(gain);
        let slack = self.sign(line, exit) * reduced_cost
            + self.sign(from, exit) * self.blossom_potential[line]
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
        if self.candidate[owner]
            .iter()
            .all(|known| tight_at < known.tight_at)
        {
            self.candidate[owner] = Some(Candidate {
                tight_at,
                half_edge: exit,
            });
            self.queue.push(Reverse((tight_at, owner)));
        }
    }

    /// The other half of the same edge. Both halves of a loop are at the same line.
    fn opposite(&self, half_edge: HalfEdge) -> HalfEdge {
        let HalfEdge {
            line,
            other,
            is_tail,
        } = half_edge;
        let is_loop = other == self.end;
        let (line, other) = if is_loop {
            (line, other)
        } else {
            (other, line)
        };
        HalfEdge {
            line,
            other,
            is_tail: !is_tail,
        }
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

        let id = self.free_ids.pop().unwrap_or(self.nodes.len());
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
                self.free_ids.push(root);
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
        for &half_edge in &path {
            let (from, to) = half_edge.as_move();
            let was_made = self.moves.contains(from, to);
            self.moves.set(from, to, !was_made);
            if half_edge.other == self.end {
                self.moves.set(to, from, was_made);
            }
        }
        self.flipped.append(&mut path);
    }

    /// A path meets a blossom at two half-edges: its base, and the exit that this recognises.
    fn is_blossom_exit(&self, port: Port) -> bool {
        matches!(self.nodes[port.node].base, Some(base) if base != port.half_edge)
    }

    /// Adds to `path` the way round a blossom from its base to `exit`, which becomes the new
    /// base. Returns the ports by which that way meets the blossom's children.
    fn cross_blossom(&mut self, exit: Port, path: &mut Vec<HalfEdge>) -> Vec<Port> {
        let Port {
            node: id,
            half_edge,
        } = exit;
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
