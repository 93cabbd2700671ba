//! The field as a bipartite graph.

use std::ops::Range;

pub const MAX_SIZE: usize = 2000;
pub const MAX_VALUE: u32 = 1_000_000_000;

/// A vertex. Rows are `0..size`, and columns are `size..2 * size`.
pub type Line = usize;

pub struct Graph {
    pub size: usize,
    pub start_row: Line,
    pub start_column: Line,
    /// The gains of the moves along each row, and then those along each column.
    pub gains: [Vec<i32>; 2],
}

impl Graph {
    /// `cells` holds the field row by row, with 0 for the start.
    pub fn new(size: usize, cells: Vec<i32>) -> Graph {
        let along_column = |column: usize| cells.chunks(size).map(move |row| -row[column]);
        let column_gains: Vec<i32> = (0..size).flat_map(along_column).collect();
        let start = cells.iter().position(|&value| value == 0).unwrap_or(0);
        Graph {
            size,
            start_row: start / size,
            start_column: size + start % size,
            gains: [cells, column_gains],
        }
    }

    pub fn lines(&self) -> Range<Line> {
        0..2 * self.size
    }

    /// 0 for a row, and 1 for a column.
    pub fn side(&self, line: Line) -> usize {
        usize::from(line >= self.size)
    }

    /// The row or column number of a line, as an answer gives it.
    pub fn index(&self, line: Line) -> usize {
        line - self.side(line) * self.size
    }

    /// The lines that cross `line`.
    pub fn across(&self, line: Line) -> Range<Line> {
        let first = (1 - self.side(line)) * self.size;
        first..first + self.size
    }

    /// What a move along `line` adds to the score, for each of its cells.
    pub fn gains(&self, line: Line) -> &[i32] {
        &self.gains[self.side(line)][self.index(line) * self.size..][..self.size]
    }

    pub fn gain(&self, from: Line, to: Line) -> i64 {
        self.gains(from)[self.index(to)].into()
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::random_field;

    #[test]
    fn a_column_gains_what_its_rows_lose() {
        for size in 1..20 {
            let graph = random_field(size, 99, 1);
            for row in 0..size {
                for column in graph.across(row) {
                    assert_eq!(graph.gain(column, row), -graph.gain(row, column));
                }
            }
        }
    }
}
