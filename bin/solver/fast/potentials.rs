//! Guesses the potentials, in O(N^2) a sweep. A poor guess only costs time.
//!
//! As in the plain flow, each line's potential becomes the median of its break-evens. Here medians
//! are found by counting, which vectorises, and the sweeps stop when they no longer help.

use super::scan::{self, MAX_BREAK_EVEN, SAFE_POTENTIAL, Scanner};
use crate::maxit::graph::Graph;

/// A line whose median falls in a wide gap between its break-evens can get a potential far from
/// all the others. Up to one line in this many is ignored as such an outlier.
const LINES_PER_OUTLIER: usize = 64;

/// The side swept first keeps most of the spread in potentials, so it is the less balanced one.
pub fn guess(graph: &Graph) -> Vec<i64> {
    let mut imbalances: [i64; 2] = [0; 2];
    for line in graph.lines() {
        imbalances[graph.side(line)] += rank_error(graph.gains(line), 0).abs();
    }
    let first_side = usize::from(imbalances[1] > imbalances[0]);
    refine(graph, vec![0; graph.lines().len()], first_side)
}

/// Potentials can drift one way for hundreds of rounds, so this repeats their latest change.
pub fn extrapolate(graph: &Graph, earlier: &[i64], now: &[i64]) -> Vec<i64> {
    let steps: Vec<i64> = now
        .iter()
        .zip(earlier)
        .map(|(now, earlier)| now - earlier)
        .collect();
    let (low, high) = trimmed_range(&steps, LINES_PER_OUTLIER);
    let ahead = now
        .iter()
        .zip(steps)
        .map(|(now, step)| now + step.clamp(low, high) - low);
    refine(graph, ahead.collect(), 0)
}

/// Moves the rows and the columns in turn to their medians.
fn refine(graph: &Graph, mut potential: Vec<i64>, first_side: usize) -> Vec<i64> {
    const MAX_SWEEPS: usize = 40;
    let size = graph.size;
    let rank = size.min(16);
    clamp_outliers(&mut potential[(1 - first_side) * size..][..size]);
    let mut last_imbalance = 0;
    for sweep in 0..MAX_SWEEPS {
        let spacing = 2.0 * f64::from(typical_reduced_cost(graph, &potential, rank)) / rank as f64;
        let mut imbalance = 0;
        let mut scanner = Scanner::new(graph, &potential);
        let first = (first_side + sweep) % 2 * size;
        let side = &mut potential[first..][..size];
        for (line, potential) in (first..).zip(side.iter_mut()) {
            let centre = scanner.load(line);
            let pivot = scan::clamp_to_i32(*potential - centre);
            let error = rank_error(&scanner.break_evens, pivot);
            imbalance += error.unsigned_abs() as usize;
            *potential =
                centre + i64::from(median(&scanner.break_evens, pivot.into(), error, spacing));
        }
        clamp_outliers(side);
        let is_close = sweep > 0 && imbalance <= size;
        let has_stalled = sweep > 2 && imbalance > last_imbalance / 10 * 9;
        if is_close || has_stalled {
            break;
        }
        last_imbalance = imbalance;
    }
    potential
}

/// The least and the greatest of `values`, after one in every `trim` is cut from each end.
fn trimmed_range(values: &[i64], trim: usize) -> (i64, i64) {
    let cut = values.len() / trim;
    let last = values.len() - 1;
    let mut values = values.to_vec();
    let low = *values.select_nth_unstable(cut).1;
    (low, *values.select_nth_unstable(last - cut).1)
}

/// Pulls one side's potentials close enough together for `Scanner` to hold them exactly.
fn clamp_outliers(side: &mut [i64]) {
    let (low, high) = trimmed_range(side, LINES_PER_OUTLIER);
    let centre = (low + high) / 2;
    for potential in side {
        *potential = (*potential).clamp(centre - SAFE_POTENTIAL, centre + SAFE_POTENTIAL);
    }
}

/// Estimates from a sample how far from zero a line's `rank`th nearest reduced cost is.
pub fn typical_reduced_cost(graph: &Graph, potential: &[i64], rank: usize) -> i32 {
    const SAMPLES_PER_ROW: usize = 4;
    let draw = |draw: usize| {
        let row = draw / SAMPLES_PER_ROW;
        // A multiplicative hash scatters the draws over the columns.
        let column = graph.size + (draw.wrapping_mul(0x9e37_79b9) >> 12) % graph.size;
        scan::clamp_to_i32((potential[row] - potential[column] - graph.gain(row, column)).abs())
    };
    let mut sample: Vec<i32> = (0..SAMPLES_PER_ROW * graph.size).map(draw).collect();
    *sample
        .select_nth_unstable(SAMPLES_PER_ROW * rank.min(graph.size - 1))
        .1
}

/// How many places the median lies above `pivot` in sorted order. It is negative if below.
fn rank_error(values: &[i32], pivot: i32) -> i64 {
    let mut above = 0;
    let mut below = 0;
    for &value in values {
        above += i32::from(value > pivot);
        below += i32::from(value < pivot);
    }
    let half = (values.len() as i32 + 1) / 2;
    i64::from((above - half).max(0) - (below - half).max(0))
}

/// Finds a median by interpolation search. `error` is the rank error of `pivot`, and `spacing` is
/// a guess at the gap between neighbouring values.
fn median(values: &[i32], mut pivot: i64, mut error: i64, mut spacing: f64) -> i32 {
    let (mut low, mut high) = (-MAX_BREAK_EVEN, MAX_BREAK_EVEN);
    while error != 0 && low < high {
        if error > 0 {
            low = high.min(pivot + 1);
        } else {
            high = low.max(pivot - 1);
        }
        pivot += (error as f64 * spacing) as i64 + error.signum();
        if pivot < low || pivot > high {
            pivot = (low + high) / 2;
        }
        let last_error = error;
        error = rank_error(values, pivot as i32);
        let went_under_half_way = 2 * error / last_error > 0;
        if went_under_half_way {
            spacing = (2.0 * spacing + 0.01).min(1e9);
        }
    }
    pivot as i32
}

#[cfg(test)]
mod tests {
    use super::{guess, median, rank_error, trimmed_range};
    use crate::maxit::testing::{field_of, random_field};

    #[test]
    fn the_less_balanced_side_takes_the_spread_in_potentials() {
        const SIZE: usize = 100;
        for side in [0, 1] {
            // Signs are random, and the lines of this side lean alternately either way.
            let graph = field_of(SIZE, 1, |row, column, word| {
                let share_of_plus = [40, 60][[row, column][side] % 2];
                let sign = if word % 100 < share_of_plus { 1 } else { -1 };
                sign * (1_000_000 + (word / 100 % 1000) as i32)
            });
            let potential = guess(&graph);
            let spread = |side: usize| {
                let (low, high) = trimmed_range(&potential[side * SIZE..][..SIZE], 10);
                high - low
            };
            assert!(spread(side) > 1_000_000 && spread(1 - side) < 10_000);
        }
    }

    #[test]
    fn counting_finds_the_median_that_sorting_does() {
        for (seed, max) in (0..90).zip([2, 1000, 1_000_000_000].iter().cycle()) {
            let mut values = random_field(49, *max, seed).gains(0).to_vec();
            let found = median(&values, 0, rank_error(&values, 0), 1.0);
            values.sort();
            assert!((values[23]..=values[25]).contains(&found));
        }
    }
}
