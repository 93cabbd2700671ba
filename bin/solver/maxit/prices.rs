//! A first guess at the flow's dual, a price for each line, in O(N^2) a sweep.
//!
//! A move's *offer* is its gain plus the price of the line entered. Its *profit* is that minus the
//! price of the line left. A line is left as often as entered, so its price should be its median
//! offer. This module works in `i32`, which vectorises; a poor guess only costs time.

use super::MAX_VALUE;
use super::graph::{Graph, Line};

/// A price this far from its side's centre keeps an offer within `i32`.
const SAFE_PRICE: i64 = 1_100_000_000;
const MAX_OFFER: i64 = SAFE_PRICE + MAX_VALUE as i64;
/// Up to one line in this many lies in a gap between its offers, and so prices itself apart.
pub const OUTLIERS: usize = 64;

/// Prices as `i32`. Only differences matter, so each side is measured from its own centre.
pub struct Narrow {
    centres: [i64; 2],
    prices: Vec<i32>,
    /// No price has wrapped.
    pub is_exact: bool,
}

impl Narrow {
    pub fn new(prices: &[i64]) -> Narrow {
        let mut narrow = Narrow {
            centres: [0; 2],
            prices: Vec::new(),
            is_exact: true,
        };
        for (side, prices) in prices.chunks(prices.len() / 2).enumerate() {
            let centre = centre(prices, usize::MAX);
            narrow.centres[side] = centre;
            narrow
                .prices
                .extend(prices.iter().map(|price| (price - centre) as i32));
            narrow.is_exact &= prices
                .iter()
                .all(|price| (price - centre).abs() <= SAFE_PRICE);
        }
        narrow
    }

    /// Each of a line's offers, less the origin, which is returned.
    pub fn offers(&self, graph: &Graph, line: Line, offers: &mut Vec<i32>) -> i64 {
        let moves = graph
            .gains(line)
            .iter()
            .zip(&self.prices[graph.across(line)]);
        offers.clear();
        offers.extend(moves.map(|(gain, &price)| gain.wrapping_add(price)));
        self.centres[1 - graph.side(line)]
    }
}

/// The least and the greatest of `values`, once a share of one in `trim` is cut from each end.
pub fn trimmed_range(values: &[i64], trim: usize) -> (i64, i64) {
    let (mut values, cut) = (values.to_vec(), values.len() / trim);
    let low = *values.select_nth_unstable(cut).1;
    let last = values.len() - 1;
    (low, *values.select_nth_unstable(last - cut).1)
}

fn centre(prices: &[i64], trim: usize) -> i64 {
    let (low, high) = trimmed_range(prices, trim);
    (low + high) / 2
}

/// Pulls one side's outlying prices in to where all are exact as `Narrow`.
fn confine(prices: &mut [i64]) {
    let centre = centre(prices, OUTLIERS);
    for price in prices {
        *price = (*price).clamp(centre - SAFE_PRICE, centre + SAFE_PRICE);
    }
}

/// A value that compares with every exact offer as `price` does.
pub fn saturate(price: i64) -> i32 {
    price.clamp(-MAX_OFFER - 1, MAX_OFFER + 1) as i32
}

/// About the `rank`th smallest magnitude among a line's profits, from a sample.
pub fn typical_profit(graph: &Graph, prices: &[i64], rank: usize) -> i32 {
    const PER_ROW: usize = 4;

    let draw = |draw: usize| {
        let row = draw / PER_ROW;
        // A multiplicative hash scatters the draws over the columns.
        let column = (draw.wrapping_mul(0x9e37_79b9) >> 12) % graph.size;
        let profit =
            graph.gain(row, graph.size + column) + prices[graph.size + column] - prices[row];
        saturate(profit.abs())
    };
    let mut sample: Vec<i32> = (0..PER_ROW * graph.size).map(draw).collect();
    *sample
        .select_nth_unstable(PER_ROW * rank.min(graph.size - 1))
        .1
}

/// The side swept first keeps most of the spread in prices, so it should be the less balanced one.
pub fn guess(graph: &Graph) -> Vec<i64> {
    let mut imbalances: [i64; 2] = [0; 2];
    for line in graph.lines() {
        imbalances[graph.side(line)] += excess(graph.gains(line), 0).abs();
    }
    let first_side = usize::from(imbalances[1] > imbalances[0]);
    refine(graph, vec![0; graph.lines().len()], first_side)
}

/// Moves the two sides in turn to their median offers, while that pays.
pub fn refine(graph: &Graph, mut prices: Vec<i64>, first_side: usize) -> Vec<i64> {
    const MAX_SWEEPS: usize = 40;
    let (size, rank) = (graph.size, graph.size.min(16));
    confine(&mut prices[(1 - first_side) * size..][..size]);
    let mut values: Vec<i32> = Vec::new();
    let mut last_imbalance = 0;
    for sweep in 0..MAX_SWEEPS {
        let spacing = 2.0 * f64::from(typical_profit(graph, &prices, rank)) / rank as f64;
        let mut imbalance = 0;
        let narrow = Narrow::new(&prices);
        let first = (first_side + sweep) % 2 * size;
        let side = &mut prices[first..][..size];
        for (line, price) in (first..).zip(side.iter_mut()) {
            let origin = narrow.offers(graph, line, &mut values);
            let pivot = saturate(*price - origin);
            let excess = excess(&values, pivot);
            imbalance += excess.unsigned_abs() as usize;
            *price = origin + i64::from(median(&values, pivot.into(), excess, spacing));
        }
        confine(side);
        let is_close = sweep > 0 && imbalance <= size;
        let has_stalled = sweep > 2 && imbalance > last_imbalance / 10 * 9;
        if is_close || has_stalled {
            break;
        }
        last_imbalance = imbalance;
    }
    prices
}

/// How many values too many lie above `pivot` (positive) or below it (negative).
fn excess(values: &[i32], pivot: i32) -> i64 {
    let (mut above, mut below) = (0, 0);
    for &value in values {
        above += i32::from(value > pivot);
        below += i32::from(value < pivot);
    }
    let half = (values.len() as i32 + 1) / 2;
    i64::from((above - half).max(0) - (below - half).max(0))
}

/// Homes in on a median by counting. `miss` is the pivot's excess, and `spacing` a guess at the
/// gap between neighbouring values.
fn median(values: &[i32], mut pivot: i64, mut miss: i64, mut spacing: f64) -> i32 {
    let (mut low, mut high) = (-MAX_OFFER, MAX_OFFER);
    while miss != 0 && low < high {
        if miss > 0 {
            low = high.min(pivot + 1);
        } else {
            high = low.max(pivot - 1);
        }
        pivot += (miss as f64 * spacing) as i64 + miss.signum();
        if pivot < low || pivot > high {
            pivot = (low + high) / 2;
        }
        let last_miss = miss;
        miss = excess(values, pivot as i32);
        let went_under_half_way = 2 * miss / last_miss > 0;
        if went_under_half_way {
            spacing = (2.0 * spacing + 0.01).min(1e9);
        }
    }
    pivot as i32
}

#[cfg(test)]
mod tests {
    use super::{Graph, excess, guess, median, trimmed_range};
    use crate::maxit::testing::{field_of, random_field};

    #[test]
    fn the_less_balanced_side_takes_the_spread_in_prices() {
        const SIZE: usize = 100;
        for side in [0, 1] {
            // Signs are random, and the lines of this side lean alternately either way.
            let field = field_of(SIZE, 1, |row, column, word| {
                let share_of_plus = [40, 60][[row, column][side] % 2];
                let sign = if word % 100 < share_of_plus { 1 } else { -1 };
                sign * (1_000_000 + (word / 100 % 1000) as i32)
            });
            let prices = guess(&Graph::new(&field));
            let spread = |side: usize| {
                let (low, high) = trimmed_range(&prices[side * SIZE..][..SIZE], 10);
                high - low
            };
            assert!(spread(side) > 1_000_000 && spread(1 - side) < 10_000);
        }
    }

    #[test]
    fn counting_finds_the_median_that_sorting_does() {
        for (seed, max) in (0..90).zip([2, 1000, 1_000_000_000].iter().cycle()) {
            let mut values = random_field(7, *max, seed).cells;
            let found = median(&values, 0, excess(&values, 0), 1.0);
            values.sort();
            assert!((values[23]..=values[25]).contains(&found));
        }
    }
}
