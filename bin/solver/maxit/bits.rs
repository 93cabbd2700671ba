//! Sets of small numbers, as the rows of a bit matrix.

use std::{array, iter};

#[derive(Clone, Default)]
pub struct Bits {
    row_words: usize,
    words: Vec<u64>,
}

impl Bits {
    pub fn new(rows: usize, columns: usize) -> Bits {
        let row_words = (columns - 1) / 64 + 1;
        let words = vec![0; rows * row_words];
        Bits { row_words, words }
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.row_words..][..self.row_words]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.row_words..][..self.row_words]
    }

    pub fn count(&self, row: usize) -> usize {
        self.row(row)
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    pub fn get(&self, row: usize, column: usize) -> bool {
        (self.words[row * self.row_words + column / 64] >> (column % 64)) & 1 == 1
    }

    pub fn set(&mut self, row: usize, column: usize, value: bool) {
        let word = &mut self.words[row * self.row_words + column / 64];
        *word = (*word & !(1 << (column % 64))) | (u64::from(value) << (column % 64));
    }

    /// Fills `row` with the results of `test`.
    pub fn mark(&mut self, row: usize, values: &[i32], test: impl Fn(i32) -> bool) {
        // A table of bits vectorises on plain SSE2, where a shift by the index does not.
        let bits: [u32; 32] = array::from_fn(|index| 1 << index);
        let half = |values: &[i32]| {
            let add =
                |all: u32, (&value, &bit): (&i32, &u32)| all | if test(value) { bit } else { 0 };
            u64::from(values.iter().zip(&bits).fold(0, add))
        };
        for (word, values) in self.row_mut(row).iter_mut().zip(values.chunks(64)) {
            // Known lengths let the common case unroll.
            *word = match values.len() {
                64 => half(&values[..32]) | (half(&values[32..]) << 32),
                _ => half(values) | (half(values.get(32..).unwrap_or(&[])) << 32),
            };
        }
    }
}

/// The columns of the set bits of a row's `index`th word.
pub fn ones(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let column = index * 64 + word.trailing_zeros() as usize;
        word &= word.checked_sub(1)?;
        Some(column)
    })
}

#[cfg(test)]
mod tests {
    use super::{Bits, ones};

    #[test]
    fn marked_bits_read_back_at_every_width() {
        for width in 1..200 {
            let values: Vec<i32> = (0..width).collect();
            let mut bits = Bits::new(2, values.len());
            bits.mark(1, &values, |value| value % 3 == 0);
            let words = bits.row(1).iter().enumerate();
            let marked = words.flat_map(|(index, &word)| ones(index, word));
            assert!(marked.eq((0..values.len()).step_by(3)), "{width}");
        }
    }
}
