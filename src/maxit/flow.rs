//! Min-cost flow over a position's cells by successive shortest paths, as in the textbooks.
//!
//! Rows are the vertices `0..size` and columns `size..2 * size`. A cell carries +1 from its row to
//! its column when added, -1 when subtracted, and 0 when left.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::{Cell, Field};
use crate::basics::deadline::Deadline;

pub type Vertex = usize;

/// The search ran out of time or patience.
pub struct Stopped;

/// What a game does with a cell, as its flow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Added = 1,
    Left = 0,
    Subtracted = -1,
}

#[derive(Clone, Copy)]
struct Edge {
    fate: Fate,
    is_held: bool,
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

struct Tree {
    distance: Vec<Option<i64>>,
    parent: Vec<Vertex>,
    sink: Option<Vertex>,
}

impl<'a> Flow<'a> {
    /// With room for a copy of the fates, and for the search's stack.
    pub const BYTES_PER_CELL: usize = 24;

    /// Takes every cell the way that pays, against the given potentials or else against medians.
    pub fn new(field: &'a Field, potential: Option<Vec<i64>>) -> Flow<'a> {
        let size = field.size();
        let mut flow = Flow {
            field,
            edges: vec![
                Edge {
                    fate: Fate::Left,
                    is_held: false
                };
                size * size
            ],
            arcs: Vec::new(),
            excess: vec![0; 2 * size],
            potential: Vec::new(),
            score: 0,
        };
        let arcs_of = |from: Vertex| -> Vec<Arc> {
            let (first, sign) = if from < size { (size, 1) } else { (0, -1) };
            let arc = |to: Vertex| {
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
            let is_row_fuller = flow.excess[cell.row] > flow.excess[size + cell.column];
            let on_a_tie = if is_row_fuller {
                Fate::Added
            } else {
                Fate::Subtracted
            };
            flow.set(cell, flow.paying_fate(cell).unwrap_or(on_a_tie));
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
            let offer = |arc: &Arc| potential[arc.to as usize] + i64::from(arc.gain);
            let mut offers: Vec<i64> = arcs.iter().map(offer).collect();
            potential[from] = *offers.select_nth_unstable(arcs.len() / 2).1;
        }
        potential
    }

    pub fn vertices(&self) -> usize {
        self.arcs.len()
    }

    /// The lines that cross `vertex` at a cell of the position.
    pub fn neighbours(&self, vertex: Vertex) -> impl ExactSizeIterator<Item = Vertex> {
        self.arcs[vertex].iter().map(|arc| arc.to as Vertex)
    }

    pub fn cell(&self, one: Vertex, other: Vertex) -> Cell {
        Cell {
            row: one.min(other),
            column: one.max(other) - self.field.size(),
        }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.field.size() + cell.column
    }

    pub fn fate(&self, cell: Cell) -> Fate {
        self.edges[self.index(cell)].fate
    }

    /// In reading order.
    pub fn fates(&self) -> Vec<Fate> {
        self.edges.iter().map(|edge| edge.fate).collect()
    }

    pub fn is_held(&self, cell: Cell) -> bool {
        self.edges[self.index(cell)].is_held
    }

    fn value(&self, cell: Cell) -> i64 {
        self.field.value(cell).map_or(0, i64::from)
    }

    /// `None` on a tie.
    fn paying_fate(&self, cell: Cell) -> Option<Fate> {
        let offer = self.value(cell) + self.potential[self.field.size() + cell.column];
        match offer.cmp(&self.potential[cell.row]) {
            Ordering::Greater => Some(Fate::Added),
            Ordering::Less => Some(Fate::Subtracted),
            Ordering::Equal => None,
        }
    }

    fn set(&mut self, cell: Cell, fate: Fate) {
        let (change, index) = (fate as i32 - self.fate(cell) as i32, self.index(cell));
        self.edges[index].fate = fate;
        self.excess[cell.row] -= change;
        self.excess[self.field.size() + cell.column] += change;
        self.score += i64::from(change) * self.value(cell);
    }

    /// Fixes a cell's fate until it is released.
    pub fn hold(&mut self, cell: Cell, fate: Fate) {
        let index = self.index(cell);
        self.edges[index].is_held = true;
        self.set(cell, fate);
    }

    pub fn release(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.edges[index].is_held = false;
        self.set(cell, self.paying_fate(cell).unwrap_or(self.fate(cell)));
    }

    /// The cell's fate after one more unit goes this way, if there is room.
    fn pushed(&self, from: Vertex, to: Vertex) -> Option<Fate> {
        let edge = self.edges[self.index(self.cell(from, to))];
        let this_way = if from < to {
            Fate::Added
        } else {
            Fate::Subtracted
        };
        match edge.fate {
            fate if edge.is_held || fate == this_way => None,
            Fate::Left => Some(this_way),
            Fate::Added | Fate::Subtracted => Some(Fate::Left),
        }
    }

    /// Asks for one more unit from `source` to `sink`.
    pub fn demand(&mut self, source: Vertex, sink: Vertex) {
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
                let fate = self.pushed(from, to).expect("a path has room");
                self.set(self.cell(from, to), fate);
                to = from;
            }
        }
        Ok(true)
    }

    /// For a balanced flow: the score after one more unit from `source` to each vertex in reach.
    pub fn scores_from(&self, source: Vertex) -> Vec<(i64, Vertex)> {
        let distances = self.shortest_paths(source).distance.into_iter().enumerate();
        let base = self.score + self.potential[source];
        distances
            .filter_map(|(to, distance)| Some((base - self.potential[to] - distance?, to)))
            .collect()
    }

    /// Dijkstra's algorithm, up to the nearest vertex that lacks flow.
    fn shortest_paths(&self, source: Vertex) -> Tree {
        let mut tree = Tree {
            distance: vec![None; self.vertices()],
            parent: vec![source; self.vertices()],
            sink: None,
        };
        tree.distance[source] = Some(0);
        // Among vertices equally near, those that lack flow come first.
        let mut queue = BinaryHeap::from([Reverse((0, self.excess[source], source))]);
        while let Some(Reverse((distance, excess, from))) = queue.pop() {
            if excess < 0 {
                tree.sink = Some(from);
                break;
            } else if tree.distance[from] != Some(distance) {
                continue;
            }
            for arc in &self.arcs[from] {
                let to = arc.to as Vertex;
                let cost = self.potential[from] - self.potential[to] - i64::from(arc.gain);
                let through = distance + cost;
                // An arc of negative cost is full, which spares looking its cell up.
                let is_shorter =
                    (cost >= 0) & tree.distance[to].is_none_or(|known| through < known);
                if is_shorter && self.pushed(from, to).is_some() {
                    (tree.distance[to], tree.parent[to]) = (Some(through), from);
                    queue.push(Reverse((through, self.excess[to], to)));
                }
            }
        }
        tree
    }
}
