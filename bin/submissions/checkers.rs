//! Solves Checkers and Winning Checkers (USACO December 2008): which king captures every
//! opponent in one chain of jumps?
//!
//! The chain is an Euler trail, found by Hierholzer's algorithm in O(N^2).
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

use crate::checkers::{DARK, KING, LIGHT, OPPONENT};
use crate::grid::Grid;

const MAX_SIZE: usize = 5000;

fn main() -> Result<(), Box<dyn Error>> {
    let board = read_board()?;
    let mut out = BufWriter::new(io::stdout());
    match checkers::smallest_win(&board) {
        Some(chain) => {
            for square in chain {
                writeln!(out, "{} {}", square.row, square.column)?;
            }
        }
        None => writeln!(out, "impossible")?,
    }
    Ok(out.flush()?)
}

/// N, and then N rows of N squares.
fn read_board() -> Result<Grid<u8>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    // Some old test files end with a DOS end-of-file mark.
    let text = text.trim_end_matches(['\x1a', ' ', '\t', '\r', '\n']);
    let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
    let size: usize = match words.next().map(str::parse) {
        Some(Ok(size @ 1..=MAX_SIZE)) => size,
        _ => return Err(format!("the input must start with a size up to {MAX_SIZE}").into()),
    };
    let is_square = |cell: u8| [LIGHT, DARK, KING, OPPONENT].contains(&cell);
    let mut cells: Vec<u8> = Vec::with_capacity(size * size);
    for row in 1..=size {
        match words.next() {
            Some(word) if word.len() == size && word.bytes().all(is_square) => {
                cells.extend_from_slice(word.as_bytes());
            }
            _ => return Err(format!("row {row} must be {size} of the squares -+Ko").into()),
        }
    }
    match words.next() {
        None => Ok(Grid { size, cells }),
        Some(_) => Err("data after the board".into()),
    }
}

mod checkers {
    //! The smallest winning chain, in O(N^2) time and memory.
    //!
    //! A jump keeps the king's row parity and its (row + column) mod 4, so a king stays in one
    //! *lattice* of squares. Call those squares vertices. An opponent lies between two of them, so it
    //! is an edge, and a win is a trail over every edge. A king wins exactly when:
    //!
    //! 1. every opponent is an edge of its lattice, with an empty dark square or a king at each end;
    //! 2. it touches an edge, and no other king does, since the chain lands on both ends of each;
    //! 3. at most one square besides its own has odd degree, namely the chain's last; and
    //! 4. the edges are connected.
    //!
    //! The last two are Euler's conditions. `Lattice::new` tests the first three, and `Lattice::walk`
    //! the fourth. An opponent has two diagonals, so only two lattices can hold the first opponent,
    //! however many kings there are.

    use crate::grid::Grid;

    pub const LIGHT: u8 = b'-';
    pub const DARK: u8 = b'+';
    pub const KING: u8 = b'K';
    pub const OPPONENT: u8 = b'o';

    /// Row and column steps, smallest landing square first. Jumps `i` and `3 - i` are opposites.
    const JUMPS: [[i16; 2]; 4] = [[-2, -2], [-2, 2], [2, -2], [2, 2]];

    /// 1-based, as answers count.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    pub struct Square {
        pub row: u16,
        pub column: u16,
    }

    impl Square {
        /// From a 0-based row and column.
        pub fn at(row: usize, column: usize) -> Square {
            Square {
                row: row as u16 + 1,
                column: column as u16 + 1,
            }
        }

        fn after(self, [down, right]: [i16; 2]) -> Square {
            Square {
                row: (self.row as i16 + down) as u16,
                column: (self.column as i16 + right) as u16,
            }
        }

        /// A lattice has every second row, and every fourth square of it, so its slots differ.
        fn slot(self, size: usize) -> usize {
            usize::from(self.row / 2) * (size / 4 + 1) + usize::from(self.column / 4)
        }
    }

    /// The king's squares, start included, or `None` if no king wins.
    pub fn smallest_win(board: &Grid<u8>) -> Option<Vec<Square>> {
        let mut rows = board.cells.chunks(board.size).enumerate();
        let (row, cells) = rows.find(|(_, cells)| cells.contains(&OPPONENT))?;
        let column = cells.iter().position(|&cell| cell == OPPONENT)?;
        let opponents = count_opponents(&board.cells);
        // The squares below left and below right of that opponent stand for its two diagonals.
        let mut lattices: Vec<Lattice> = [row + column, row + column + 2]
            .iter()
            .filter_map(|sum| Lattice::new(board, (row + 1) % 2, sum % 4, opponents))
            .collect();
        lattices.sort_by_key(|lattice| lattice.king);
        lattices.into_iter().find_map(Lattice::walk)
    }

    fn count_opponents(cells: &[u8]) -> usize {
        // Byte-wide sums vectorise best, and 128 ones cannot overflow.
        let count =
            |block: &[u8]| -> u8 { block.iter().map(|&cell| u8::from(cell == OPPONENT)).sum() };
        cells.chunks(128).map(count).map(usize::from).sum()
    }

    struct Lattice {
        size: usize,
        king: Square,
        edges: usize,
        /// For each slot, a bit for each of `JUMPS` that has an opponent to capture.
        exits: Vec<u8>,
    }

    impl Lattice {
        /// The 0-based squares with this row parity and (row + column) mod 4, if they meet
        /// conditions 1 to 3.
        fn new(board: &Grid<u8>, parity: usize, sum: usize, opponents: usize) -> Option<Lattice> {
            let size = board.size;
            let off_board = vec![LIGHT; size];
            let cells_of = |row: usize| board.cells.chunks(size).nth(row).unwrap_or(&off_board);
            let opponent =
                |cells: &[u8], column: usize| u8::from(cells.get(column) == Some(&OPPONENT));
            let mut exits: Vec<u8> = vec![0; (size / 2 + 1) * (size / 4 + 1)];
            let mut king: Option<Square> = None;
            let (mut edge_ends, mut odd_squares) = (0, 0);
            for row in (parity..size).step_by(2) {
                // One less than 0 wraps to an index that is off the board, as it should be.
                let [above, cells, below] = [row.wrapping_sub(1), row, row + 1].map(cells_of);
                let first_column = (sum + 4 - row % 4) % 4;
                for column in (first_column..size).step_by(4) {
                    let (left, right) = (column.wrapping_sub(1), column + 1);
                    let around = [
                        opponent(above, left),
                        opponent(above, right),
                        opponent(below, left),
                        opponent(below, right),
                    ];
                    let square = Square::at(row, column);
                    exits[square.slot(size)] = around.iter().rfold(0, |bits, bit| 2 * bits + bit);
                    let degree = usize::from(around.iter().sum::<u8>());
                    edge_ends += degree;
                    if (degree == 0) | (cells[column] == DARK) {
                        odd_squares += degree % 2;
                    } else if cells[column] == KING && king.is_none() {
                        king = Some(square);
                    } else {
                        return None;
                    }
                }
                if odd_squares > 1 {
                    return None;
                }
            }
            (edge_ends == 2 * opponents).then_some(Lattice {
                size,
                king: king?,
                edges: opponents,
                exits,
            })
        }

        /// Hierholzer's algorithm: jump until stuck, then back up, finishing the chain from its end,
        /// until a square has a jump left. Always taking the smallest jump gives the smallest trail.
        /// `None` if the walk backs out of the start with edges unseen.
        fn walk(mut self) -> Option<Vec<Square>> {
            // The stack grows from the front, and the finished chain from the back.
            let mut chain: Vec<Square> = vec![self.king; self.edges + 1];
            let (mut top, mut last_free) = (0, self.edges);
            let mut here = self.king;
            while top < last_free {
                let exits = &mut self.exits[here.slot(self.size)];
                if *exits == 0 {
                    chain[last_free] = here;
                    last_free -= 1;
                    top = top.checked_sub(1)?;
                    here = chain[top];
                } else {
                    let jump = exits.trailing_zeros() as usize;
                    *exits ^= 1 << jump;
                    here = here.after(JUMPS[jump]);
                    let way_back = 1 << (3 - jump);
                    self.exits[here.slot(self.size)] ^= way_back;
                    top += 1;
                    chain[top] = here;
                }
            }
            Some(chain)
        }
    }
}

mod grid {
    /// A square board, row by row.
    pub struct Grid<Cell> {
        pub size: usize,
        pub cells: Vec<Cell>,
    }
}
