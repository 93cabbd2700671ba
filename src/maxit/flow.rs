//! Min-cost flow over a field's cells by successive shortest paths, as in the textbooks.
//!
//! Rows are the vertices `0..size` and columns `size..2 * size`. A cell carries +1 from its row to
//! its column when added, -1 when subtracted, and 0 when left.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::time::Instant;

use super::{Cell, Field};

pub type Vertex = usize;

pub struct OutOfTime;

#[derive(Clone, Copy)]
struct Edge {
    value: i32,
    flow: i8,
    is_fixed: bool,
}

#[derive(Clone)]
pub struct Flow {
    size: usize,
    edges: Vec<Edge>,
    /// Supply, plus inflow, minus outflow.
    excess: Vec<i32>,
    /// Keeps every reduced cost from being negative, as Dijkstra's algorithm needs.
    potential: Vec<i64>,
}

struct Tree {
    distance: Vec<Option<i64>>,
    parent: Vec<Vertex>,
    sink: Option<Vertex>,
}

impl Flow {
    /// Takes every cell the way that pays against its row's and column's median.
    pub fn new(field: &Field) -> Flow {
        let size = field.size();
        let edge = |index: usize| {
            let value = field.value(Cell::nth(index, size));
            Edge {
                value: value.unwrap_or(0),
                flow: 0,
                is_fixed: value.is_none(),
            }
        };
        let mut flow = Flow {
            size,
            edges: (0..size * size).map(edge).collect(),
            excess: vec![0; 2 * size],
            potential: vec![0; 2 * size],
        };
        for vertex in 0..2 * size {
            let costs = flow.neighbours(vertex).map(|to| flow.cost(vertex, to));
            let mut costs: Vec<i64> = costs.collect();
            flow.potential[vertex] -= *costs.select_nth_unstable(size / 2).1;
        }
        for (Cell { row, column }, _) in field.cells() {
            let column = size + column;
            // Where both ways cost the same, even out the excess.
            match (
                flow.cost(row, column),
                flow.excess[column] - flow.excess[row],
            ) < (0, 0)
            {
                true => flow.push(row, column),
                false => flow.push(column, row),
            }
        }
        flow
    }

    pub fn neighbours(&self, vertex: Vertex) -> Range<Vertex> {
        match vertex < self.size {
            true => self.size..2 * self.size,
            false => 0..self.size,
        }
    }

    /// The index of the edge between two vertices, and the sign of a unit sent this way.
    fn locate(&self, from: Vertex, to: Vertex) -> (usize, i8) {
        match from < self.size {
            true => (from * self.size + to - self.size, 1),
            false => (to * self.size + from - self.size, -1),
        }
    }

    fn cost(&self, from: Vertex, to: Vertex) -> i64 {
        let (index, sign) = self.locate(from, to);
        let gain = i64::from(sign) * i64::from(self.edges[index].value);
        self.potential[from] - self.potential[to] - gain
    }

    fn has_room(&self, from: Vertex, to: Vertex) -> bool {
        let (index, sign) = self.locate(from, to);
        !self.edges[index].is_fixed && self.edges[index].flow != sign
    }

    pub fn is_left(&self, one: Vertex, other: Vertex) -> bool {
        self.has_room(one, other) && self.has_room(other, one)
    }

    fn push(&mut self, from: Vertex, to: Vertex) {
        let (index, sign) = self.locate(from, to);
        self.edges[index].flow += sign;
        self.demand(to, from);
    }

    /// Asks for one more unit from `source` to `sink`.
    pub fn demand(&mut self, source: Vertex, sink: Vertex) {
        self.excess[source] += 1;
        self.excess[sink] -= 1;
    }

    /// Takes a cell that was left, for good.
    pub fn fix(&mut self, from: Vertex, to: Vertex) {
        self.push(from, to);
        let (index, _) = self.locate(from, to);
        self.edges[index].is_fixed = true;
    }

    pub fn score(&self) -> i64 {
        let gain = |edge: &Edge| i64::from(edge.flow) * i64::from(edge.value);
        self.edges.iter().map(gain).sum()
    }

    /// Removes every excess at least cost. `false` if no flow meets the demands.
    pub fn balance(&mut self, deadline: Instant) -> Result<bool, OutOfTime> {
        while let Some(source) = self.excess.iter().position(|&excess| excess > 0) {
            if Instant::now() >= deadline {
                return Err(OutOfTime);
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
                self.push(tree.parent[to], to);
                to = tree.parent[to];
            }
        }
        Ok(true)
    }

    /// For a balanced flow: the score gained by one more unit from `source` to each vertex in reach.
    pub fn gains_from(&self, source: Vertex) -> Vec<(i64, Vertex)> {
        let distances = self.shortest_paths(source).distance.into_iter().enumerate();
        let gain =
            |to: Vertex, distance: i64| self.potential[source] - self.potential[to] - distance;
        distances
            .filter_map(|(to, distance)| Some((gain(to, distance?), to)))
            .collect()
    }

    /// Dijkstra's algorithm, up to the nearest vertex that lacks flow.
    fn shortest_paths(&self, source: Vertex) -> Tree {
        let mut tree = Tree {
            distance: vec![None; 2 * self.size],
            parent: vec![source; 2 * self.size],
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
            for to in self.neighbours(from) {
                let through = distance + self.cost(from, to);
                if tree.distance[to].is_none_or(|known| through < known) & self.has_room(from, to) {
                    (tree.distance[to], tree.parent[to]) = (Some(through), from);
                    queue.push(Reverse((through, self.excess[to], to)));
                }
            }
        }
        tree
    }
}
