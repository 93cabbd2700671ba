//! A Maxit field, full or half played.

use std::fmt;
use std::num::NonZeroI32;
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<usize> = 1..=2000;
pub const MAX_VALUE: u32 = 1_000_000_000;

/// 0-based, as answers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// The cell at `index` in reading order.
    pub fn nth(index: usize, size: usize) -> Cell {
        Cell {
            row: index / size,
            column: index % size,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Horizontal,
    Vertical,
}

impl Direction {
    pub fn turned(self) -> Direction {
        match self {
            Direction::Horizontal => Direction::Vertical,
            Direction::Vertical => Direction::Horizontal,
        }
    }

    /// What a value taken in this direction is multiplied by.
    pub fn sign(self) -> i64 {
        match self {
            Direction::Horizontal => 1,
            Direction::Vertical => -1,
        }
    }

    /// What the line moved along is called.
    pub fn line_name(self) -> &'static str {
        match self {
            Direction::Horizontal => "row",
            Direction::Vertical => "column",
        }
    }

    /// The number of the line through `cell`.
    pub fn line_of(self, cell: Cell) -> usize {
        match self {
            Direction::Horizontal => cell.row,
            Direction::Vertical => cell.column,
        }
    }

    /// The cell that an answer's `index` names, moving from `from`.
    pub fn target(self, from: Cell, index: usize) -> Cell {
        match self {
            Direction::Horizontal => Cell {
                column: index,
                ..from
            },
            Direction::Vertical => Cell { row: index, ..from },
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Direction::Horizontal => "horizontal",
            Direction::Vertical => "vertical",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    /// One player makes every move, for the highest score.
    One,
    /// The horizontal mover wants a high score, and the vertical mover a low one.
    Two,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    size: usize,
    values: Vec<Option<NonZeroI32>>,
    remaining: usize,
    current: Cell,
    /// The direction of the next move.
    pub direction: Direction,
}

impl Field {
    /// `values` are in reading order, with none at `current`.
    pub fn new(size: usize, values: Vec<Option<NonZeroI32>>, current: Cell) -> Field {
        Field {
            size,
            remaining: values.iter().flatten().count(),
            values,
            current,
            direction: Direction::Horizontal,
        }
    }

    /// A full field, which asks `value_at` for every cell but `start`, in reading order.
    pub fn from_fn(size: usize, start: Cell, mut value_at: impl FnMut(Cell) -> i32) -> Field {
        let cells = (0..size * size).map(|index| Cell::nth(index, size));
        let value = |cell: Cell| NonZeroI32::new((cell != start).then(|| value_at(cell))?);
        Field::new(size, cells.map(value).collect(), start)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn current(&self) -> Cell {
        self.current
    }

    /// The line to move in, counting the rows from 0 and then the columns from the size.
    pub fn line(&self) -> usize {
        match self.direction {
            Direction::Horizontal => self.current.row,
            Direction::Vertical => self.size + self.current.column,
        }
    }

    pub fn remaining(&self) -> usize {
        self.remaining
    }

    pub fn is_full(&self) -> bool {
        self.remaining == self.size * self.size - 1
    }

    pub fn value(&self, cell: Cell) -> Option<i32> {
        self.values[cell.row * self.size + cell.column].map(NonZeroI32::get)
    }

    /// The cells that remain, with their values, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, i32)> {
        let numbered = self.values.iter().enumerate();
        numbered
            .filter_map(|(index, value)| Some((Cell::nth(index, self.size), value.as_ref()?.get())))
    }

    pub fn total_magnitude(&self) -> i64 {
        let magnitudes = self.values.iter().flatten().map(|value| value.get().abs());
        magnitudes.map(i64::from).sum()
    }

    /// The indices that the next move may name.
    pub fn choices(&self) -> impl Iterator<Item = usize> {
        (0..self.size).filter(|&index| {
            let target = self.direction.target(self.current, index);
            self.value(target).is_some()
        })
    }

    /// Moves to `cell` and returns its value, unless it is empty.
    pub fn take(&mut self, cell: Cell) -> Option<i32> {
        let value = self.values[cell.row * self.size + cell.column].take()?;
        self.remaining -= 1;
        self.current = cell;
        self.direction = self.direction.turned();
        Some(value.get())
    }

    /// A cell in the statement's notation.
    pub fn label(&self, cell: Cell) -> impl fmt::Display {
        match self.value(cell) {
            Some(value) => Label::Value(value),
            None if cell != self.current => Label::Mark("::"),
            None if self.is_full() => Label::Mark("0"),
            None => Label::Mark("@@"),
        }
    }
}

enum Label {
    Value(i32),
    Mark(&'static str),
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Label::Value(value) => write!(out, "{value:+}"),
            Label::Mark(mark) => out.write_str(mark),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.size)?;
        for row in 0..self.size {
            for column in 0..self.size {
                self.label(Cell { row, column }).fmt(out)?;
                out.write_str(if column + 1 < self.size { " " } else { "\n" })?;
            }
        }
        Ok(())
    }
}
