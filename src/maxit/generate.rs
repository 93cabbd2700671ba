//! Random fields. Any change here changes the field that a seed gives.

use std::fmt;

use super::{Cell, Field};
use crate::basics::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Shape {
    /// Values from ±1 to ±V, like the judge's demo
    Random,
    /// Only +1 and -1, whatever V is
    Signs,
    /// Values from +1 to +V
    Positive,
    /// Values from -1 to -V
    Negative,
    /// Random, but only ±1 in the last row and column
    WeakRim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    At(Cell),
    Random,
}

impl Start {
    pub fn smallest_size(self) -> usize {
        match self {
            Start::At(cell) => cell.row.max(cell.column).saturating_add(1),
            Start::Random => 1,
        }
    }
}

/// As `--start` takes it.
impl fmt::Display for Start {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Start::At(cell) => write!(out, "{},{}", cell.row, cell.column),
            Start::Random => out.write_str("random"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub size: usize,
    pub shape: Shape,
    /// Twice the size unless given.
    pub max_value: Option<u32>,
    pub start: Start,
}

pub fn generate(recipe: Recipe, seed: u64) -> Field {
    let (size, mut dice) = (recipe.size, Dice::new(seed));
    let max_value = recipe.max_value.map_or(2 * size, |max| max as usize);
    let start = match recipe.start {
        Start::At(cell) => cell,
        Start::Random => Cell::nth(dice.below(size * size), size),
    };
    Field::from_fn(size, start, |cell| {
        let magnitude = 1 + dice.below(max_value) as i32;
        let sign = if dice.coin() { 1 } else { -1 };
        match recipe.shape {
            Shape::Signs => sign,
            Shape::Positive => magnitude,
            Shape::Negative => -magnitude,
            Shape::WeakRim if cell.row.max(cell.column) == size - 1 => sign,
            Shape::Random | Shape::WeakRim => sign * magnitude,
        }
    })
}
