//! A finished game for when there is no time to think: always the richest cell. O(N² log N).

use super::{Cell, Field, Players};

/// The rest of the answer.
pub fn finish(position: &Field, players: Players) -> Vec<usize> {
    let (size, mut position) = (position.size(), position.clone());
    // For each line, what its cells are worth to the mover, with the richest last.
    let mut offers: Vec<Vec<(i32, u16)>> = vec![Vec::new(); 2 * size];
    for (Cell { row, column }, value) in position.cells() {
        offers[row].push((value, column as u16));
        offers[size + column].push((
            if players == Players::One {
                -value
            } else {
                value
            },
            row as u16,
        ));
    }
    offers.iter_mut().for_each(|offers| offers.sort_unstable());
    let mut indices: Vec<usize> = Vec::new();
    while let Some((_, index)) = offers[position.line()].pop() {
        let cell = position.direction.target(position.current(), index.into());
        if position.take(cell).is_some() {
            indices.push(index.into());
        }
    }
    indices
}
