//! A field as a graph: each row and column is a vertex, and each cell an edge.

use std::array;
use std::ops::Range;

use super::bits::{self, Bits};
use crate::grid::Grid;

/// Rows are `0..size`, and columns `size..2 * size`.
pub type Line = usize;

pub struct Graph<'a> {
    pub size: usize,
    pub start_row: Line,
    pub start_column: Line,
    row_gains: &'a [i32],
    /// Negated and transposed, so that a column reads just as a row does.
    column_gains: Vec<i32>,
}

impl Graph<'_> {
    pub fn new(field: &Grid<i32>) -> Graph<'_> {
        const BAND: usize = 8;
        let (size, cells) = (field.size, &field.cells);
        let mut column_gains: Vec<i32> = vec![0; size * size + BAND];
        // Transposing a fixed number of rows at once unrolls. The last band wraps round and
        // spills into the next column, so it goes first and the others overwrite the spill.
        for top in (0..size).step_by(BAND).rev() {
            let rows: [&[i32]; BAND] =
                array::from_fn(|row| &cells[(top + row) % size * size..][..size]);
            for column in 0..size {
                let gains: [i32; BAND] = array::from_fn(|row| -rows[row][column]);
                column_gains[column * size + top..][..BAND].copy_from_slice(&gains);
            }
        }
        let start = cells.iter().position(|&value| value == 0).unwrap_or(0);
        Graph {
            size,
            start_row: start / size,
            start_column: size + start % size,
            row_gains: cells,
            column_gains,
        }
    }

    pub fn lines(&self) -> Range<Line> {
        0..2 * self.size
    }

    /// What a move along `line` adds to the score, for each of its cells.
    pub fn gains(&self, line: Line) -> &[i32] {
        let side = [self.row_gains, &self.column_gains][self.side(line)];
        &side[self.index(line) * self.size..][..self.size]
    }

    pub fn gain(&self, from: Line, to: Line) -> i64 {
        self.gains(from)[self.index(to)].into()
    }

    /// 0 for a row, 1 for a column.
    pub fn side(&self, line: Line) -> usize {
        usize::from(line >= self.size)
    }

    /// The line's number within its side, which is also its cell's in any line that it crosses.
    pub fn index(&self, line: Line) -> usize {
        line - self.side(line) * self.size
    }

    /// The lines that cross `line`.
    pub fn across(&self, line: Line) -> Range<Line> {
        let first = (1 - self.side(line)) * self.size;
        first..first + self.size
    }

    /// A set of lines, as a row of bits for each side.
    pub fn set_of(&self, test: impl Fn(Line) -> bool) -> Bits {
        let mut set = Bits::new(2, self.size);
        for line in self.lines() {
            self.put(&mut set, line, test(line));
        }
        set
    }

    pub fn put(&self, set: &mut Bits, line: Line, is_member: bool) {
        set.set(self.side(line), self.index(line), is_member);
    }

    /// The first line of `set` that crosses `line` at one of `cells`.
    pub fn first_of(
        &self,
        set: &Bits,
        line: Line,
        cells: impl Iterator<Item = u64>,
    ) -> Option<Line> {
        let mut words = cells.zip(set.row(1 - self.side(line))).enumerate();
        let cell = words.find_map(|(at, (cells, set))| bits::ones(at, cells & set).next())?;
        Some(self.across(line).start + cell)
    }
}

#[cfg(test)]
mod tests {
    use super::Graph;
    use crate::maxit::testing::random_field;

    #[test]
    fn a_column_gains_what_its_rows_lose() {
        for size in 1..20 {
            let field = random_field(size, 99, 1);
            let graph = Graph::new(&field);
            for (index, &value) in field.cells.iter().enumerate() {
                assert_eq!(
                    graph.gain(size + index % size, index / size),
                    -i64::from(value)
                );
            }
        }
    }
}
