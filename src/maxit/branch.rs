//! Branch and bound for the best game that ends in a given line. docs/methods.md has the proof.
//!
//! There is only ever one flow. A branch fixes a cell, and backtracking unfixes it.

use super::Cell;
use super::flow::{CellUse, EndLine, Flow, Line, Stopped};
use crate::basics::deadline::Deadline;

const TAKE: &[CellUse] = &[CellUse::Added, CellUse::Subtracted];
const TAKE_OR_REMOVE: &[CellUse] = &[CellUse::Added, CellUse::Subtracted, CellUse::Unused];

pub struct Search<'a> {
    pub flow: Flow<'a>,
    start: Line,
    deadline: Option<Deadline>,
    fixed: Vec<Cell>,
    /// The score to beat.
    pub best: Option<i64>,
    /// A game that scores `best`, unless that was given.
    pub best_cell_uses: Option<Vec<CellUse>>,
}

struct Branch {
    cell: Cell,
    untried: &'static [CellUse],
    bound: i64,
    /// How many cells were fixed above this branch.
    fixed: usize,
}

impl<'a> Search<'a> {
    pub fn new(
        flow: Flow<'a>,
        start: Line,
        to_beat: Option<i64>,
        deadline: Option<Deadline>,
    ) -> Search<'a> {
        let mut search = Search {
            flow,
            start,
            deadline,
            fixed: Vec::new(),
            best: to_beat,
            best_cell_uses: None,
        };
        search.remove_unreachable_cells();
        search
    }

    /// The lines that a game can end in, by rising bound.
    pub fn ends(&mut self) -> Result<Vec<EndLine>, Stopped> {
        self.flow.balance(self.deadline)?;
        let mut ends = self.flow.end_lines_from(self.start);
        // A game uses every cell of its end line. That is an odd number, or an even one if the
        // game also started there.
        ends.retain(|&EndLine { line: end, .. }| {
            self.flow.neighbours(end).len().is_multiple_of(2) == (end == self.start)
        });
        ends.sort_unstable();
        Ok(ends)
    }

    /// Raises `best` to the best game that ends in `end`, if that takes no more than `nodes`.
    pub fn finish_in(&mut self, end: Line, nodes: usize) -> Result<(), Stopped> {
        let fixed = self.fixed.len();
        self.flow.demand(self.start, end);
        let outcome = self.explore(end, nodes);
        self.unfix_down_to(fixed);
        self.flow.demand(end, self.start);
        outcome
    }

    fn explore(&mut self, end: Line, nodes: usize) -> Result<(), Stopped> {
        let mut stack: Vec<Branch> = Vec::new();
        for _ in 0..nodes {
            stack.extend(self.examine(end)?);
            if !self.advance(&mut stack) {
                return Ok(());
            }
        }
        Err(Stopped)
    }

    /// Balances the flow. Returns a branch if it beats the best score but is not yet a game.
    fn examine(&mut self, end: Line) -> Result<Option<Branch>, Stopped> {
        if !self.flow.balance(self.deadline)? || Some(self.flow.score) <= self.best {
            return Ok(None);
        }
        let last_cells = self
            .flow
            .neighbours(end)
            .map(|other| self.flow.cell(end, other));
        let untaken = last_cells
            .filter(|&cell| self.flow.cell_use(cell) == CellUse::Unused)
            .last();
        let fault = match untaken {
            Some(cell) => Some((cell, TAKE)),
            None => self
                .cell_leaving_a_detached_cycle()
                .map(|cell| (cell, TAKE_OR_REMOVE)),
        };
        if fault.is_none() {
            (self.best, self.best_cell_uses) = (Some(self.flow.score), Some(self.flow.cell_uses()));
        }
        Ok(fault.map(|(cell, untried)| Branch {
            cell,
            untried,
            bound: self.flow.score,
            fixed: self.fixed.len(),
        }))
    }

    /// Moves to the next choice worth trying. `false` if there is none.
    fn advance(&mut self, stack: &mut Vec<Branch>) -> bool {
        while let Some(branch) = stack.last_mut() {
            self.unfix_down_to(branch.fixed);
            let Some(&cell_use) = branch
                .untried
                .split_off_first()
                .filter(|_| Some(branch.bound) > self.best)
            else {
                stack.pop();
                continue;
            };
            self.fix(branch.cell, cell_use);
            if cell_use != CellUse::Unused || self.remove_unreachable_cells() {
                return true;
            }
        }
        false
    }

    fn fix(&mut self, cell: Cell, cell_use: CellUse) {
        self.flow.fix(cell, cell_use);
        self.fixed.push(cell);
    }

    fn unfix_down_to(&mut self, fixed: usize) {
        for cell in self.fixed.drain(fixed..) {
            self.flow.unfix(cell);
        }
    }

    /// The lines that the cells passing `joins` connect to `first`, which are added to `seen`.
    fn component(&self, first: Line, seen: &mut [bool], joins: impl Fn(Cell) -> bool) -> Vec<Line> {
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
    fn remove_unreachable_cells(&mut self) -> bool {
        let mut is_in_reach = vec![false; self.flow.line_count()];
        let is_there =
            |cell: Cell| !self.flow.is_fixed(cell) || self.flow.cell_use(cell) != CellUse::Unused;
        self.component(self.start, &mut is_in_reach, is_there);
        let far_rows = (0..self.flow.line_count() / 2).filter(|&row| !is_in_reach[row]);
        let cells_of = |row: Line| self.flow.neighbours(row).map(move |column| (row, column));
        let lost = far_rows
            .flat_map(cells_of)
            .map(|(row, column)| self.flow.cell(row, column));
        let lost: Vec<Cell> = lost.filter(|&cell| is_there(cell)).collect();
        if lost.iter().any(|&cell| self.flow.is_fixed(cell)) {
            return false;
        }
        lost.into_iter()
            .for_each(|cell| self.fix(cell, CellUse::Unused));
        true
    }

    /// A cell, not yet fixed, that leaves a cycle which the trail does not touch. It comes from
    /// the cycle with the fewest such cells, which keeps the search tree small.
    fn cell_leaving_a_detached_cycle(&self) -> Option<Cell> {
        let flow = &self.flow;
        let is_used = |cell: Cell| flow.cell_use(cell) != CellUse::Unused;
        let mut seen = vec![false; flow.line_count()];
        self.component(self.start, &mut seen, is_used);
        let mut borders: Vec<Vec<Cell>> = Vec::new();
        for first in 0..flow.line_count() {
            if seen[first]
                || !flow
                    .neighbours(first)
                    .any(|to| is_used(flow.cell(first, to)))
            {
                continue;
            }
            let members = self.component(first, &mut seen, is_used);
            let ways_out = |&from: &Line| {
                let outside = flow.neighbours(from).filter(|to| !members.contains(to));
                outside.map(move |to| flow.cell(from, to))
            };
            borders.push(
                members
                    .iter()
                    .flat_map(ways_out)
                    .filter(|&cell| !flow.is_fixed(cell))
                    .collect(),
            );
        }
        // Every cycle is within reach, so it has a way out.
        borders
            .iter()
            .min_by_key(|border| border.len())
            .map(|border| border[0])
    }
}
