//! The peer for score: always take the cell that pays most now.

use crate::measure::Outcome;

/// `board` is a field in the judge's format that starts at the top left.
pub fn play(board: &str) -> Outcome<String> {
    let numbers: Vec<i64> = board
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    let (size, mut cells) = (numbers[0] as usize, numbers[1..].to_vec());
    let (mut here, mut sign, mut answer) = (0, 1, String::new());
    loop {
        let cell = |index: usize| {
            if sign > 0 {
                here / size * size + index
            } else {
                index * size + here % size
            }
        };
        let choices = (0..size).filter(|&index| cells[cell(index)] != 0);
        let Some(index) = choices.max_by_key(|&index| sign * cells[cell(index)]) else {
            return Ok(answer);
        };
        here = cell(index);
        (cells[here], sign) = (0, -sign);
        answer += &format!("{index} ");
    }
}
