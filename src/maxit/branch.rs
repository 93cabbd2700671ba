//! Branch and bound for the best game that ends in a given line. docs/methods.md has the proof.
//!
//! There is only ever one flow. A branch holds a cell, and going back releases it.

use super::Cell;
use super::flow::{Fate, Flow, Stopped, Vertex};
use crate::basics::deadline::Deadline;

const TAKE: &[Fate] = &[Fate::Added, Fate::Subtracted];
const TAKE_OR_REMOVE: &[Fate] = &[Fate::Added, Fate::Subtracted, Fate::Left];

pub struct Search<'a> {
    pub flow: Flow<'a>,
    start: Vertex,
    deadline: Option<Deadline>,
    held: Vec<Cell>,
    /// The score to beat.
    pub best: Option<i64>,
    /// A game that scores `best`, unless that was given.
    pub best_fates: Option<Vec<Fate>>,
}

struct Branch {
    cell: Cell,
    untried: &'static [Fate],
    bound: i64,
    /// How many cells were held above this branch.
    held: usize,
}

impl<'a> Search<'a> {
    pub fn new(
        flow: Flow<'a>,
        start: Vertex,
        to_beat: Option<i64>,
        deadline: Option<Deadline>,
    ) -> Search<'a> {
        let mut search = Search {
            flow,
            start,
            deadline,
            held: Vec::new(),
            best: to_beat,
            best_fates: None,
        };
        search.drop_out_of_reach();
        search
    }

    /// The lines that a game can end in, each after its bound, the best last.
    pub fn ends(&mut self) -> Result<Vec<(i64, Vertex)>, Stopped> {
        self.flow.balance(self.deadline)?;
        let mut ends = self.flow.scores_from(self.start);
        // The last line is used up, and is entered once more than it is left, unless it is the first.
        ends.retain(|&(_, end)| {
            self.flow.neighbours(end).len().is_multiple_of(2) == (end == self.start)
        });
        ends.sort_unstable();
        Ok(ends)
    }

    /// Raises `best` to the best game that ends in `end`, if that takes no more than `nodes`.
    pub fn finish_in(&mut self, end: Vertex, nodes: usize) -> Result<(), Stopped> {
        let held = self.held.len();
        self.flow.demand(self.start, end);
        let outcome = self.explore(end, nodes);
        self.release_down_to(held);
        self.flow.demand(end, self.start);
        outcome
    }

    fn explore(&mut self, end: Vertex, nodes: usize) -> Result<(), Stopped> {
        let mut stack: Vec<Branch> = Vec::new();
        for _ in 0..nodes {
            stack.extend(self.examine(end)?);
            if !self.advance(&mut stack) {
                return Ok(());
            }
        }
        Err(Stopped)
    }

    /// Solves the flow as it is held. Returns a branch if that is promising but no game.
    fn examine(&mut self, end: Vertex) -> Result<Option<Branch>, Stopped> {
        if !self.flow.balance(self.deadline)? || Some(self.flow.score) <= self.best {
            return Ok(None);
        }
        let last_cells = self
            .flow
            .neighbours(end)
            .map(|other| self.flow.cell(end, other));
        let untaken = last_cells
            .filter(|&cell| self.flow.fate(cell) == Fate::Left)
            .last();
        let fault = match untaken {
            Some(cell) => Some((cell, TAKE)),
            None => self
                .border_of_a_loose_loop()
                .map(|cell| (cell, TAKE_OR_REMOVE)),
        };
        if fault.is_none() {
            (self.best, self.best_fates) = (Some(self.flow.score), Some(self.flow.fates()));
        }
        Ok(fault.map(|(cell, untried)| Branch {
            cell,
            untried,
            bound: self.flow.score,
            held: self.held.len(),
        }))
    }

    /// Moves to the next choice worth trying. `false` if there is none.
    fn advance(&mut self, stack: &mut Vec<Branch>) -> bool {
        while let Some(branch) = stack.last_mut() {
            self.release_down_to(branch.held);
            let Some(&fate) = branch
                .untried
                .split_off_first()
                .filter(|_| Some(branch.bound) > self.best)
            else {
                stack.pop();
                continue;
            };
            self.hold(branch.cell, fate);
            if fate != Fate::Left || self.drop_out_of_reach() {
                return true;
            }
        }
        false
    }

    fn hold(&mut self, cell: Cell, fate: Fate) {
        self.flow.hold(cell, fate);
        self.held.push(cell);
    }

    fn release_down_to(&mut self, held: usize) {
        for cell in self.held.drain(held..) {
            self.flow.release(cell);
        }
    }

    /// The vertices that the cells passing `joins` connect to `first`, which are added to `seen`.
    fn component(
        &self,
        first: Vertex,
        seen: &mut [bool],
        joins: impl Fn(Cell) -> bool,
    ) -> Vec<Vertex> {
        let (mut members, mut scanned) = (vec![first], 0);
        seen[first] = true;
        while let Some(&from) = members.get(scanned) {
            scanned += 1;
            for to in self.flow.neighbours(from) {
                if !seen[to] && joins(self.flow.cell(from, to)) {
                    seen[to] = true;
                    members.push(to);
                }
            }
        }
        members
    }

    /// Removes the cells that no trail can come to. `false` if one of them has to be taken.
    fn drop_out_of_reach(&mut self) -> bool {
        let mut is_in_reach = vec![false; self.flow.vertices()];
        let is_there = |cell: Cell| !self.flow.is_held(cell) || self.flow.fate(cell) != Fate::Left;
        self.component(self.start, &mut is_in_reach, is_there);
        let far_rows = (0..self.flow.vertices() / 2).filter(|&row| !is_in_reach[row]);
        let cells_of = |row: Vertex| self.flow.neighbours(row).map(move |column| (row, column));
        let lost = far_rows
            .flat_map(cells_of)
            .map(|(row, column)| self.flow.cell(row, column));
        let lost: Vec<Cell> = lost.filter(|&cell| is_there(cell)).collect();
        if lost.iter().any(|&cell| self.flow.is_held(cell)) {
            return false;
        }
        lost.into_iter()
            .for_each(|cell| self.hold(cell, Fate::Left));
        true
    }

    /// An open cell that leads out of a loop which is cut off from the trail. The loop with the
    /// fewest such cells is settled soonest.
    fn border_of_a_loose_loop(&self) -> Option<Cell> {
        let flow = &self.flow;
        let is_used = |cell: Cell| flow.fate(cell) != Fate::Left;
        let mut seen = vec![false; flow.vertices()];
        self.component(self.start, &mut seen, is_used);
        let mut borders: Vec<Vec<Cell>> = Vec::new();
        for first in 0..flow.vertices() {
            if seen[first]
                || !flow
                    .neighbours(first)
                    .any(|to| is_used(flow.cell(first, to)))
            {
                continue;
            }
            let members = self.component(first, &mut seen, is_used);
            let ways_out = |&from: &Vertex| {
                let outside = flow.neighbours(from).filter(|to| !members.contains(to));
                outside.map(move |to| flow.cell(from, to))
            };
            borders.push(
                members
                    .iter()
                    .flat_map(ways_out)
                    .filter(|&cell| !flow.is_held(cell))
                    .collect(),
            );
        }
        // Every loop is within reach, so it has a way out.
        borders
            .iter()
            .min_by_key(|border| border.len())
            .map(|border| border[0])
    }
}
