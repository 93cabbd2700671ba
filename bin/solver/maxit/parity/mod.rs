//! Takes every cell of the end line at least cost, by Edmonds' blossoms on a bidirected graph.
//!
//! Drop the end line. Each other cell is two edges, one for each of its moves, and *flipping* an
//! edge makes that move or takes it back. A cell of the end line is a loop, since turning it round
//! shifts two units. An edge has two *tips*, signed +1 where a flip takes a surplus from the line
//! and -1 where it takes a deficit. So a path enters and leaves a line by tips of opposite signs.
//!
//! Taking an unused cell of the end line leaves a *loose* tip. Dijkstra's algorithm pairs those
//! off. A node entered by a tip of sign s is labelled -s, and its *exits* are the tips of that
//! sign. An edge that is an exit at both tips closes a cycle, which can be left by any tip: it
//! becomes a *blossom*, one node whose base tip has sign -1 and whose others have +1.
//!
//! There are under N paths. A search takes O(N^2), and starts again when it opens a blossom.
//! Prices are doubled, so that halves stay whole.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;
use std::time::Instant;

use super::bits::Bits;
use super::flow::Flow;
use super::graph::{Graph, Line};

/// Where an edge meets `line`. Its move leaves `line` for `other` if `is_tail`, else enters it.
#[derive(Clone, Copy, PartialEq)]
struct Tip {
    line: Line,
    other: Line,
    is_tail: bool,
}

impl Tip {
    fn loose(line: Line) -> Tip {
        Tip {
            line,
            other: line,
            is_tail: true,
        }
    }
}

/// The lines come first, and then the blossoms.
type NodeId = usize;

#[derive(Clone, Default)]
struct Node {
    /// A blossom's is never positive.
    price: i64,
    /// 0 until the search reaches it.
    label: i64,
    entry: Option<Tip>,
    parent: Option<NodeId>,
    lines: usize,
    /// A blossom's tip of sign -1, which is in its first child.
    base: Option<Tip>,
    /// A blossom's children, each with the tip that leads on to the next.
    cycle: Vec<(NodeId, Tip)>,
}

pub enum Outcome {
    Filled,
    /// No filling stays within the margin.
    Beaten,
    OutOfTime,
}

pub struct Parity<'a> {
    flow: &'a Flow<'a>,
    graph: &'a Graph<'a>,
    end: Line,
    /// A cell with both of its moves made is unused.
    made: Bits,
    flipped: Vec<Tip>,
    loose: Vec<Line>,
    nodes: Vec<Node>,
    free: Vec<NodeId>,
    /// For each line, the outermost node that holds it, and the total price of its blossoms.
    top: Vec<NodeId>,
    blossom_price: Vec<i64>,
    /// For each line, an exit to or from it, after the loss at which its slack runs out.
    next: Vec<Option<(i64, Tip)>>,
    events: BinaryHeap<Reverse<(i64, Line)>>,
    unscanned: Vec<Line>,
    /// Twice the fall of the flow's bound.
    loss: i64,
}

impl<'a> Parity<'a> {
    /// `flow` must be balanced.
    pub fn new(flow: &'a Flow<'a>) -> Parity<'a> {
        let (graph, end, lines) = (flow.graph, flow.end, flow.price.len());
        let node = |price: &i64| Node {
            price: 2 * (price - flow.price[end]),
            lines: 1,
            ..Node::default()
        };
        let loose: Vec<Line> = flow.unused(end).collect();
        let mut made = flow.moves();
        for &line in &loose {
            made.set(line, graph.index(end), true);
        }
        Parity {
            flow,
            graph,
            end,
            made,
            flipped: Vec::new(),
            loose,
            nodes: flow.price.iter().map(node).collect(),
            free: Vec::new(),
            top: graph.lines().collect(),
            blossom_price: vec![0; lines],
            next: vec![None; lines],
            events: BinaryHeap::new(),
            unscanned: Vec::new(),
            loss: 0,
        }
    }

    /// Pairs every loose tip, if that costs less than `margin`.
    pub fn fill(&mut self, margin: i64, deadline: Option<Instant>) -> Outcome {
        // Scores are whole, so half a point short of the margin is already too much.
        let limit = 2 * margin - 1;
        while let Some(&root) = self.loose.last() {
            if self.loss >= limit {
                return Outcome::Beaten;
            } else if deadline.iter().any(|&deadline| Instant::now() >= deadline) {
                return Outcome::OutOfTime;
            }
            self.search(root, limit);
        }
        Outcome::Filled
    }

    /// How far below the flow's bound every game that ends here must be.
    pub fn cost(&self) -> i64 {
        (self.loss + 1) / 2
    }

    pub fn into_moves(mut self) -> Bits {
        for Tip { line, other, .. } in self.flipped {
            let (there, back) = (self.graph.index(other), self.graph.index(line));
            if self.made.get(line, there) && self.made.get(other, back) {
                self.made.set(line, there, false);
                self.made.set(other, back, false);
            }
        }
        self.made
    }

    /// Runs until it flips a path, has a blossom to open, or comes to the limit.
    fn search(&mut self, root: Line, limit: i64) {
        self.open_spent_blossoms();
        self.nodes.iter_mut().for_each(|node| node.label = 0);
        self.next.fill(None);
        self.events.clear();
        self.unscanned.clear();
        self.enter(Tip::loose(root));
        loop {
            let mut loose_tips = self.loose.iter().map(|&line| Tip::loose(line));
            if let Some(tip) = loose_tips.find(|&tip| self.is_exit(tip)) {
                self.loose.retain(|&line| line != root && line != tip.line);
                return self.flip_path(tip);
            }
            while let Some(line) = self.unscanned.pop() {
                self.scan(line, limit);
            }
            let shrinking = self.nodes[self.top.len()..]
                .iter()
                .filter(|node| node.label < 0);
            let stop = shrinking
                .map(|node| self.loss - node.price)
                .fold(limit, i64::min);
            match self.events.pop() {
                Some(Reverse((loss, line))) if loss < stop => {
                    self.step_to(loss);
                    self.follow_event(line);
                }
                _ => return self.step_to(stop),
            }
        }
    }

    fn step_to(&mut self, loss: i64) {
        let step = loss - self.loss;
        debug_assert!(step >= 0);
        if step > 0 {
            self.loss = loss;
            for node in &mut self.nodes {
                node.price -= step * node.label;
            }
            for (line, &top) in self
                .top
                .iter()
                .enumerate()
                .filter(|&(line, &top)| top != line)
            {
                self.blossom_price[line] -= step * self.nodes[top].label;
            }
        }
    }

    fn follow_event(&mut self, line: Line) {
        if let Some((_, exit)) = self.next[line].filter(|&(due, _)| due == self.loss) {
            self.next[line] = None;
            let far = self.opposite(exit);
            let (from, to) = (self.top[exit.line], self.top[far.line]);
            if self.nodes[to].label == 0 {
                return self.enter(far);
            } else if from != to || from == line {
                self.shrink(exit);
            }
            // This line's other exits were waiting behind that one.
            self.unscanned.push(line);
        }
    }

    fn enter(&mut self, tip: Tip) {
        let id = self.top[tip.line];
        self.nodes[id].label = -self.sign(id, tip);
        self.nodes[id].entry = Some(tip);
        let lines = if id == tip.line {
            id..id + 1
        } else {
            self.graph.lines()
        };
        for line in lines {
            if self.top[line] == id {
                self.next[line] = None;
                self.unscanned.push(line);
            }
        }
    }

    /// Finds when each exit of `line` will have no slack left.
    fn scan(&mut self, line: Line, limit: i64) {
        let from = self.top[line];
        let (across, prices) = (self.graph.across(line), &self.flow.price);
        let offers = self.graph.gains(line).iter().zip(&prices[across.clone()]);
        // A cell whose profit was beyond the limit cannot lose all its slack before then.
        let is_near = |&(_, (&gain, price)): &(Line, (&i32, &i64))| {
            (i64::from(gain) + price - prices[line]).abs() <= limit
        };
        for (other, (&gain, _)) in across.zip(offers).filter(is_near) {
            let to = self.top[other];
            let is_loop = other == self.end;
            let is_pinned = || self.flow.is_closed(line, other) && self.flow.is_closed(other, line);
            // Only the start cell gains nothing.
            if gain == 0 || to == from || (is_loop && (from != line || is_pinned())) {
                continue;
            }
            let shortfall = self.nodes[line].price - self.nodes[other].price - 2 * i64::from(gain);
            for is_tail in [true, false] {
                let tip = Tip {
                    line,
                    other,
                    is_tail,
                };
                if !self.is_exit(tip) {
                    continue;
                }
                let far = self.opposite(tip);
                let slack = self.sign(line, tip) * shortfall
                    + self.sign(from, tip) * self.blossom_price[line]
                    + self.sign(to, far) * self.blossom_price[other];
                let (holder, wait) = match self.nodes[to].label {
                    _ if is_loop => (line, slack),
                    0 => (other, slack),
                    // The smaller node holds the event, so few go stale when the two merge.
                    _ if !self.is_exit(far) => continue,
                    _ if self.nodes[to].lines < self.nodes[from].lines => (other, slack / 2),
                    _ => (line, slack / 2),
                };
                debug_assert!(
                    slack >= 0 && (is_loop || self.nodes[to].label == 0 || slack % 2 == 0)
                );
                let due = self.loss + wait;
                if self.next[holder].iter().all(|&(known, _)| due < known) {
                    self.next[holder] = Some((due, tip));
                    self.events.push(Reverse((due, holder)));
                }
            }
        }
    }

    fn opposite(
        &self,
        Tip {
            line,
            other,
            is_tail,
        }: Tip,
    ) -> Tip {
        let (line, other) = if other == self.end {
            (line, other)
        } else {
            (other, line)
        };
        Tip {
            line,
            other,
            is_tail: !is_tail,
        }
    }

    /// The move of a tip's edge, as a line and a cell of it.
    fn move_of(&self, tip: Tip) -> (Line, usize) {
        let (from, to) = if tip.is_tail {
            (tip.line, tip.other)
        } else {
            (tip.other, tip.line)
        };
        (from, self.graph.index(to))
    }

    /// The sign of `tip` at a node that holds it.
    fn sign(&self, id: NodeId, tip: Tip) -> i64 {
        let (from, cell) = self.move_of(tip);
        let is_positive = match self.nodes[id].base {
            Some(base) => tip != base,
            None => tip == Tip::loose(tip.line) || self.made.get(from, cell) != tip.is_tail,
        };
        2 * i64::from(is_positive) - 1
    }

    fn is_exit(&self, tip: Tip) -> bool {
        let id = self.top[tip.line];
        self.sign(id, tip) == self.nodes[id].label
    }

    /// The tips by which the search entered the nodes from `line`'s back to the root.
    fn way_back(&self, line: Line) -> Vec<Tip> {
        let entry = |line: Line| self.nodes[self.top[line]].entry;
        let earlier = |tip: &Tip| entry(tip.other).filter(|_| tip.other != tip.line);
        iter::successors(entry(line), earlier).collect()
    }

    /// Makes a blossom of the cycle that `exit` closes.
    fn shrink(&mut self, exit: Tip) {
        let mut down = self.way_back(exit.line);
        let mut up = self.way_back(self.opposite(exit).line);
        let mut base: Option<Tip> = None;
        while !down.is_empty() && down.last() == up.last() {
            base = down.pop();
            up.pop();
        }
        let links = down
            .iter()
            .rev()
            .map(|&tip| self.opposite(tip))
            .chain([exit])
            .chain(up);
        let cycle: Vec<(NodeId, Tip)> = links.map(|tip| (self.top[tip.line], tip)).collect();
        let id = self.free.pop().unwrap_or(self.nodes.len());
        for &(child, _) in &cycle {
            self.nodes[child].parent = Some(id);
        }
        let mut lines = 0;
        for (line, top) in self.top.iter_mut().enumerate() {
            let child = &self.nodes[*top];
            if child.parent.is_some() {
                if *top == line || child.label < 0 {
                    self.unscanned.push(line);
                }
                *top = id;
                lines += 1;
            }
        }
        for &(child, _) in &cycle {
            self.nodes[child].label = 0;
        }
        self.nodes
            .resize(self.nodes.len().max(id + 1), Node::default());
        self.nodes[id] = Node {
            price: 0,
            label: 1,
            entry: base,
            parent: None,
            lines,
            base,
            cycle,
        };
    }

    /// Opens every outermost blossom of price 0, and so on inwards.
    fn open_spent_blossoms(&mut self) {
        let mut outermost: Vec<NodeId> = self.top.clone();
        outermost.sort_unstable();
        outermost.dedup();
        let mut pending: Vec<(NodeId, NodeId)> = outermost.iter().map(|&id| (id, id)).collect();
        while let Some((id, top)) = pending.pop() {
            let node = &mut self.nodes[id];
            if id == top {
                node.parent = None;
            }
            if id < self.top.len() {
                self.top[id] = top;
            } else if id == top && node.price == 0 {
                pending.extend(node.cycle.drain(..).map(|(child, _)| (child, child)));
                self.free.push(id);
            } else {
                pending.extend(node.cycle.iter().map(|&(child, _)| (child, top)));
            }
        }
    }

    /// Flips the path from the root to a loose tip. Signs are read on the way, so flips come last.
    fn flip_path(&mut self, last: Tip) {
        let mut path = self.way_back(last.line);
        path.pop();
        let tips = path
            .iter()
            .flat_map(|&tip| [tip, self.opposite(tip)])
            .chain([last]);
        let mut visits: Vec<(NodeId, Tip)> = tips.map(|tip| (self.top[tip.line], tip)).collect();
        // A path meets a blossom at its base and one other tip, which stands for the visit.
        visits.retain(|&visit| self.is_way_out(visit));
        while let Some((id, exit)) = visits.pop() {
            self.pass_through(id, exit, &mut path, &mut visits);
        }
        for &tip in &path {
            let (from, cell) = self.move_of(tip);
            let was_made = self.made.get(from, cell);
            self.made.set(from, cell, !was_made);
            if tip.other == self.end {
                let (from, cell) = self.move_of(self.opposite(tip));
                self.made.set(from, cell, was_made);
            }
        }
        self.flipped.append(&mut path);
    }

    fn is_way_out(&self, (id, tip): (NodeId, Tip)) -> bool {
        self.nodes[id].base.iter().any(|&base| base != tip)
    }

    /// Goes round a blossom from its base, whichever way can leave by `exit`, the new base.
    fn pass_through(
        &mut self,
        id: NodeId,
        exit: Tip,
        path: &mut Vec<Tip>,
        visits: &mut Vec<(NodeId, Tip)>,
    ) {
        let mut child = exit.line;
        while let Some(parent) = self.nodes[child].parent.filter(|&parent| parent != id) {
            child = parent;
        }
        let cycle = &self.nodes[id].cycle;
        let place = cycle.iter().take_while(|link| link.0 != child).count();
        let goes_forward = self.sign(child, cycle[place].1) == self.sign(child, exit);
        let mut met: Vec<(NodeId, Tip)> = vec![(child, exit)];
        for index in if goes_forward {
            0..place
        } else {
            place..cycle.len()
        } {
            let (link, next) = (cycle[index], cycle[(index + 1) % cycle.len()].0);
            path.push(link.1);
            met.extend([link, (next, self.opposite(link.1))]);
        }
        visits.extend(met.into_iter().filter(|&visit| self.is_way_out(visit)));
        self.nodes[id].cycle.rotate_left(place);
        self.nodes[id].base = Some(exit);
    }
}

#[cfg(test)]
mod tests;
