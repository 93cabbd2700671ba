//! Reads an answer in the judge's spelling, as a solver prints it. It can have millions of numbers.

use super::tokens::{has_needless_sign_or_zero, is_space};
use super::too_long;
use crate::game::Game;
use crate::input::{ReadError, Text};

/// `None` if the text holds anything but plain numbers, or if it lists checkers jumps: two squares
/// on every line, and some line that starts where the last one ended.
pub fn read(text: &Text, game: Game, max_numbers: usize) -> Result<Option<Vec<i32>>, ReadError> {
    let mut numbers: Vec<i32> = Vec::new();
    let mut are_pairs_of_squares = game == Game::Checkers;
    for line in text.lines() {
        let start = numbers.len();
        if line.was_typographic {
            return Ok(None);
        }
        for word in line.text.split(is_space).filter(|word| !word.is_empty()) {
            match word.parse() {
                _ if numbers.len() >= max_numbers => return Err(too_long(line.place(0))),
                Ok(number) if !has_needless_sign_or_zero(word) => numbers.push(number),
                _ => return Ok(None),
            }
        }
        are_pairs_of_squares &= [0, 4].contains(&(numbers.len() - start));
    }
    let goes_on = |at: usize| numbers[at - 2..at] == numbers[at..at + 2];
    let are_jumps = are_pairs_of_squares && (4..numbers.len()).step_by(4).any(goes_on);
    Ok((!are_jumps).then_some(numbers))
}
