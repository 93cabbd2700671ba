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
