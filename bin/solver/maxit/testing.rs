//! Seeded fields for the unit tests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::grid::Grid;

/// `value` gets a row, a column and a random word. The start is at a random cell.
pub fn field_of(size: usize, seed: u64, value: impl Fn(usize, usize, u32) -> i32) -> Grid<i32> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let cell = |index| value(index / size, index % size, random.next_u32());
    let mut cells: Vec<i32> = (0..size * size).map(cell).collect();
    cells[random.next_u32() as usize % (size * size)] = 0;
    Grid { size, cells }
}

/// From ±1 to ±`max`.
pub fn signed(word: u32, max: u32) -> i32 {
    (1 + word / 2 % max) as i32 * [1, -1][word as usize % 2]
}

pub fn random_field(size: usize, max: u32, seed: u64) -> Grid<i32> {
    field_of(size, seed, |_, _, word| signed(word, max))
}
