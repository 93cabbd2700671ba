//! Builds the graph as `Graph::new` does, with a transposition that unrolls.

use std::array;

use crate::maxit::graph::Graph;

const BAND_ROWS: usize = 8;

/// `start` is the index of the start cell.
pub fn graph_of(size: usize, cells: Vec<i32>, start: usize) -> Graph {
    let mut column_gains: Vec<i32> = vec![0; size * size + BAND_ROWS];
    // Every band has the same height, so the last one wraps round and spills into the next
    // column. It goes first, and the other bands overwrite what it spilt.
    for top in (0..size).step_by(BAND_ROWS).rev() {
        let rows: [&[i32]; BAND_ROWS] =
            array::from_fn(|row| &cells[(top + row) % size * size..][..size]);
        for column in 0..size {
            let gains: [i32; BAND_ROWS] = array::from_fn(|row| -rows[row][column]);
            column_gains[column * size + top..][..BAND_ROWS].copy_from_slice(&gains);
        }
    }
    Graph {
        size,
        start_row: start / size,
        start_column: size + start % size,
        gains: [cells, column_gains],
    }
}

#[cfg(test)]
mod tests {
    use super::{Graph, graph_of};

    #[test]
    fn it_builds_the_same_graph_as_the_plain_way() {
        for size in 1..20 {
            let cells: Vec<i32> = (0..).take(size * size).collect();
            let (fast, plain) = (graph_of(size, cells.clone(), 0), Graph::new(size, cells));
            assert!(
                plain
                    .lines()
                    .all(|line| fast.gains(line) == plain.gains(line))
            );
        }
    }
}
