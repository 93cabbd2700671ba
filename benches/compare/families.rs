//! Maxit fields that `gen` does not make: the slowest known, and those that need blossoms.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub struct Place<'a> {
    row: i64,
    column: i64,
    size: i64,
    random: &'a mut Xoshiro256PlusPlus,
}

impl Place<'_> {
    fn between(&mut self, least: i64, most: i64) -> i64 {
        self.random.random_range(least..=most)
    }

    fn sign(&mut self) -> i64 {
        2 * self.between(0, 1) - 1
    }

    fn huge(&mut self) -> i64 {
        self.between(1_000_000_000 - 1000, 1_000_000_000)
    }

    fn chequer(&self) -> i64 {
        plus_if((self.row + self.column) % 2 == 0)
    }
}

fn plus_if(condition: bool) -> i64 {
    if condition { 1 } else { -1 }
}

pub struct Family {
    pub name: &'static str,
    /// How many seeds to try, in search of the slowest.
    pub seeds: u64,
    value: fn(&mut Place) -> i64,
}

impl Family {
    const fn new(name: &'static str, seeds: u64, value: fn(&mut Place) -> i64) -> Family {
        Family { name, seeds, value }
    }

    /// In the judge's format, starting at the top left.
    pub fn field(&self, size: i64, seed: u64) -> String {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut text = format!("{size}\n0");
        for index in 1..size * size {
            let (row, column) = (index / size, index % size);
            text.push(if column == 0 { '\n' } else { ' ' });
            text += &format!(
                "{:+}",
                (self.value)(&mut Place {
                    row,
                    column,
                    size,
                    random
                })
            );
        }
        text + "\n"
    }
}

pub const STRUCTURED: [Family; 9] = [
    Family::new("5", 1, |_| 5),
    Family::new("(r + 1)(c + 1)", 1, |at| (at.row + 1) * (at.column + 1)),
    Family::new("abs(r - c) + 1", 1, |at| (at.row - at.column).abs() + 1),
    Family::new("(r - c)² + 1", 1, |at| (at.row - at.column).pow(2) + 1),
    Family::new("+1 above the diagonal, else -1", 1, |at| {
        plus_if(at.row < at.column)
    }),
    Family::new("+v above the diagonal, else -v", 3, |at| {
        plus_if(at.row < at.column) * at.huge()
    }),
    Family::new("+v in two diagonal blocks, else -v", 3, |at| {
        plus_if((at.row < at.size / 3) == (at.column < at.size / 3)) * at.huge()
    }),
    Family::new("±v", 3, |at| at.sign() * at.huge()),
    Family::new("± half to all of 10^(9r/N)", 12, |at| {
        let most = 10_f64.powf(9.0 * at.row as f64 / at.size as f64) as i64;
        at.sign() * at.between((most / 2).max(1), most)
    }),
];

pub const HARD: [Family; 3] = [
    Family::new("Lure", 1, |at| match at.size - 1 {
        last if at.column == last => at.between(997, 1003),
        last if at.row == last => at.sign() * at.between(1, 3),
        _ => at.chequer() * at.between(50, 99),
    }),
    Family::new("Rich column", 1, |at| match at.size - 1 {
        last if at.column == last => at.between(997, 1003),
        _ => at.chequer() * at.between(1, 99),
    }),
    Family::new("rc mod N, centred", 1, |at| {
        match at.row * at.column % at.size - at.size / 2 {
            0 => 1,
            value => value,
        }
    }),
];
