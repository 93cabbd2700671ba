//! A finished game for when there is no time to think: always the cell that gains most.
//!
//! It takes O(N² log N).

use super::{Cell, Field, Players};

/// The rest of the answer.
pub fn finish(position: &Field, players: Players) -> Vec<usize> {
    let size = position.size();
    let mut position = position.clone();
    // For each line, what its cells are worth to the mover, with the best last.
    let mut choices: Vec<Vec<(i32, u16)>> = vec![Vec::new(); 2 * size];
    for (Cell { row, column }, value) in position.cells() {
        choices[row].push((value, column as u16));
        choices[size + column].push((
            if players == Players::One {
                -value
            } else {
                value
            },
            row as u16,
        ));
    }
    choices
        .iter_mut()
        .for_each(|choices| choices.sort_unstable());
    let mut indices: Vec<usize> = Vec::new();
    while let Some((_, index)) = choices[position.line()].pop() {
        let cell = position.direction.target(position.current(), index.into());
        if position.take(cell).is_some() {
            indices.push(index.into());
        }
    }
    indices
}
