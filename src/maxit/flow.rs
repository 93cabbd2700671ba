//! Min-cost flow over a position's cells by successive shortest paths, as in the textbooks.
//!
//! The vertices are the lines: rows are `0..size` and columns `size..2 * size`. A cell carries +1
//! from its row to its column when added, -1 when subtracted, and 0 when unused.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::{Cell, Field};
use crate::basics::deadline::Deadline;

pub type Line = usize;

/// The search ran out of time, or reached its limit of nodes.
pub struct Stopped;

/// What a game does with a cell, as its flow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellUse {
    Added = 1,
    Unused = 0,
    Subtracted = -1,
}

#[derive(Clone, Copy)]
struct Edge {
    cell_use: CellUse,
    is_fixed: bool,
}

#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    gain: i32,
}

pub struct Flow<'a> {
    field: &'a Field,
    /// In reading order.
    edges: Vec<Edge>,
    arcs: Vec<Vec<Arc>>,
    /// Supply, plus inflow, minus outflow.
    excess: Vec<i32>,
    /// Keeps every reduced cost from being negative, as Dijkstra's algorithm needs.
    pub potential: Vec<i64>,
    pub score: i64,
}

/// A line that a game might end in, and the score of the best flow to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct EndLine {
    pub bound: i64,
    pub line: Line,
}

struct Tree {
    distance: Vec<Option<i64>>,
    parent: Vec<Line>,
    sink: Option<Line>,
}

impl<'a> Flow<'a> {
    /// This leaves room for a copy of the cells' uses, and for the search's stack.
    pub const BYTES_PER_CELL: usize = 24;

    /// Takes every cell in the direction whose reduced cost is not positive. Without given
    /// potentials, it starts from medians.
    pub fn new(field: &'a Field, potential: Option<Vec<i64>>) -> Flow<'a> {
        let size = field.size();
        let mut flow = Flow {
            field,
            edges: vec![
                Edge {
                    cell_use: CellUse::Unused,
                    is_fixed: false
                };
                size * size
            ],
            arcs: Vec::new(),
            excess: vec![0; 2 * size],
            potential: Vec::new(),
            score: 0,
        };
        let arcs_of = |from: Line| -> Vec<Arc> {
            let (first, sign) = if from < size { (size, 1) } else { (0, -1) };
            let arc = |to: Line| {
                Some(Arc {
                    to: to as u32,
                    gain: sign * field.value(flow.cell(from, to))?,
                })
            };
            let mut arcs: Vec<Arc> = (first..first + size).filter_map(arc).collect();
            arcs.shrink_to_fit();
            arcs
        };
        flow.arcs = (0..2 * size).map(arcs_of).collect();
        flow.potential = potential.unwrap_or_else(|| flow.medians());
        for (cell, _) in field.cells() {
            // Where both ways cost the same, even out the excess.
            let row_has_more_excess = flow.excess[cell.row] > flow.excess[size + cell.column];
            let on_a_tie = if row_has_more_excess {
                CellUse::Added
            } else {
                CellUse::Subtracted
            };
            flow.set(cell, flow.cheaper_use(cell).unwrap_or(on_a_tie));
        }
        flow
    }

    fn medians(&self) -> Vec<i64> {
        let mut potential: Vec<i64> = vec![0; self.arcs.len()];
        for (from, arcs) in self
            .arcs
            .iter()
            .enumerate()
            .filter(|(_, arcs)| !arcs.is_empty())
        {
            let break_even = |arc: &Arc| potential[arc.to as usize] + i64::from(arc.gain);
            let mut break_evens: Vec<i64> = arcs.iter().map(break_even).collect();
            potential[from] = *break_evens.select_nth_unstable(arcs.len() / 2).1;
        }
        potential
    }

    pub fn line_count(&self) -> usize {
        self.arcs.len()
    }

    /// The lines that cross `line` at a cell of the position.
    pub fn neighbours(&self, line: Line) -> impl ExactSizeIterator<Item = Line> {
        self.arcs[line].iter().map(|arc| arc.to as Line)
    }

    pub fn cell(&self, one: Line, other: Line) -> Cell {
        Cell {
            row: one.min(other),
            column: one.max(other) - self.field.size(),
        }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.field.size() + cell.column
    }

    pub fn cell_use(&self, cell: Cell) -> CellUse {
        self.edges[self.index(cell)].cell_use
    }

    /// In reading order.
    pub fn cell_uses(&self) -> Vec<CellUse> {
        self.edges.iter().map(|edge| edge.cell_use).collect()
    }

    pub fn is_fixed(&self, cell: Cell) -> bool {
        self.edges[self.index(cell)].is_fixed
    }

    fn value(&self, cell: Cell) -> i64 {
        self.field.value(cell).map_or(0, i64::from)
    }

    /// The direction of negative reduced cost, or `None` if both are zero.
    fn cheaper_use(&self, cell: Cell) -> Option<CellUse> {
        let break_even = self.value(cell) + self.potential[self.field.size() + cell.column];
        match break_even.cmp(&self.potential[cell.row]) {
            Ordering::Greater => Some(CellUse::Added),
            Ordering::Less => Some(CellUse::Subtracted),
            Ordering::Equal => None,
        }
    }

    fn set(&mut self, cell: Cell, cell_use: CellUse) {
        let change = cell_use as i32 - self.cell_use(cell) as i32;
        let index = self.index(cell);
        self.edges[index].cell_use = cell_use;
        self.excess[cell.row] -= change;
        self.excess[self.field.size() + cell.column] += change;
        self.score += i64::from(change) * self.value(cell);
    }

    /// Keeps paths off a cell until `unfix`.
    pub fn fix(&mut self, cell: Cell, cell_use: CellUse) {
        let index = self.index(cell);
        self.edges[index].is_fixed = true;
        self.set(cell, cell_use);
    }

    pub fn unfix(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.edges[index].is_fixed = false;
        self.set(cell, self.cheaper_use(cell).unwrap_or(self.cell_use(cell)));
    }

    /// The cell's use after one more unit goes this way, if there is room.
    fn after_push(&self, from: Line, to: Line) -> Option<CellUse> {
        let edge = self.edges[self.index(self.cell(from, to))];
        let this_way = if from < to {
            CellUse::Added
        } else {
            CellUse::Subtracted
        };
        match edge.cell_use {
            cell_use if edge.is_fixed || cell_use == this_way => None,
            CellUse::Unused => Some(this_way),
            CellUse::Added | CellUse::Subtracted => Some(CellUse::Unused),
        }
    }

    /// Asks for one more unit from `source` to `sink`.
    pub fn demand(&mut self, source: Line, sink: Line) {
        self.excess[source] += 1;
        self.excess[sink] -= 1;
    }

    /// Removes every excess at least cost. `false` if no flow meets the demands.
    pub fn balance(&mut self, deadline: Option<Deadline>) -> Result<bool, Stopped> {
        while let Some(source) = self.excess.iter().position(|&excess| excess > 0) {
            if deadline.is_some_and(Deadline::has_passed) {
                return Err(Stopped);
            }
            let tree = self.shortest_paths(source);
            let Some((mut to, length)) = tree
                .sink
                .and_then(|sink| Some((sink, tree.distance[sink]?)))
            else {
                return Ok(false);
            };
            for (potential, distance) in self.potential.iter_mut().zip(&tree.distance) {
                *potential += distance.unwrap_or(length).min(length) - length;
            }
            while to != source {
                let from = tree.parent[to];
                let cell_use = self.after_push(from, to).expect("a path has room");
                self.set(self.cell(from, to), cell_use);
                to = from;
            }
        }
        Ok(true)
    }

    /// Each line that a balanced flow can send one more unit to from `source`.
    pub fn end_lines_from(&self, source: Line) -> Vec<EndLine> {
        let distances = self.shortest_paths(source).distance.into_iter().enumerate();
        let base = self.score + self.potential[source];
        distances
            .filter_map(|(line, distance)| {
                let bound = base - self.potential[line] - distance?;
                Some(EndLine { bound, line })
            })
            .collect()
    }

    /// Dijkstra's algorithm, up to the nearest line with a deficit.
    fn shortest_paths(&self, source: Line) -> Tree {
        let mut tree = Tree {
            distance: vec![None; self.line_count()],
            parent: vec![source; self.line_count()],
            sink: None,
        };
        tree.distance[source] = Some(0);
        // Among lines equally near, those with a deficit come first.
        let mut queue = BinaryHeap::from([Reverse((0, self.excess[source], source))]);
        while let Some(Reverse((distance, excess, from))) = queue.pop() {
            if excess < 0 {
                tree.sink = Some(from);
                break;
            } else if tree.distance[from] != Some(distance) {
                continue;
            }
            for arc in &self.arcs[from] {
                let to = arc.to as Line;
                let cost = self.potential[from] - self.potential[to] - i64::from(arc.gain);
                let through = distance + cost;
                // An arc of negative cost is saturated, which spares looking its cell up.
                let is_shorter =
                    (cost >= 0) & tree.distance[to].is_none_or(|known| through < known);
                if is_shorter && self.after_push(from, to).is_some() {
                    (tree.distance[to], tree.parent[to]) = (Some(through), from);
                    queue.push(Reverse((through, self.excess[to], to)));
                }
            }
        }
        tree
    }
}
