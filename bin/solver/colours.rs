//! Checks a checkers board's colour pattern.

use crate::checkers::{DARK, LIGHT, Square};
use crate::grid::Grid;

/// The first square that breaks the pattern set by the first empty square.
pub fn first_off_colour(board: &Grid<u8>) -> Option<Square> {
    let (size, cells) = (board.size, &board.cells);
    let empty = cells
        .iter()
        .position(|&cell| cell == LIGHT || cell == DARK)?;
    let light_parity = (empty / size + empty % size + usize::from(cells[empty] == DARK)) % 2;
    // Odd rows read this stripe from its second square.
    let stripe: Vec<bool> = (0..=size).map(|at| at % 2 == light_parity).collect();
    for (row, cells) in cells.chunks(size).enumerate() {
        let expected = cells.iter().zip(&stripe[row % 2..]);
        let mut faults = expected.map(|(&cell, &is_light)| (cell == LIGHT) != is_light);
        // A fold vectorises, where `position` would branch on every square.
        if faults.clone().fold(0, |any, fault| any | u8::from(fault)) == 1 {
            let column = faults.position(|fault| fault)?;
            return Some(Square::at(row, column));
        }
    }
    None
}
