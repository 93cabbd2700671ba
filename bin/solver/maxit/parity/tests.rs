//! Proves the method's results from its prices, by the certificate in docs/methods.md.

use std::time::{Duration, Instant};

use super::{Bits, Flow, Graph, Line, Outcome, Parity};
use crate::grid::Grid;
use crate::maxit::testing::{field_of, random_field, signed};
use crate::maxit::{BEYOND_ANY_SCORE, Search, balance, solve};

/// All doubled.
struct Certificate {
    prices: Vec<i64>,
    /// Sets of lines, with their weights.
    sets: Vec<(Vec<bool>, i64)>,
}

impl Certificate {
    fn of(parity: &Parity) -> Certificate {
        let lines = parity.top.len();
        let mut sets = vec![(vec![false; lines], 0); parity.nodes.len()];
        for line in 0..lines {
            let mut id = line;
            while let Some(parent) = parity.nodes[id].parent {
                id = parent;
                sets[id].0[line] = true;
                sets[id].1 = -parity.nodes[id].price;
            }
        }
        sets.retain(|(_, weight)| *weight != 0);
        Certificate {
            prices: parity.nodes[..lines]
                .iter()
                .map(|node| node.price)
                .collect(),
            sets,
        }
    }

    /// Twice the most that a game ending in `end` can score. It trusts nothing but the field.
    fn bound(&self, field: &Grid<i32>, end: Line) -> i64 {
        let size = field.size;
        let start = field.cells.iter().position(|&value| value == 0).unwrap();
        let (start_row, start_column) = (start / size, size + start % size);
        // The start row lacks a cell too, but counts one more.
        let is_odd = |line: Line| (size - usize::from(line == start_column)) % 2 == 1;
        let mut bound = self.prices[start_row] - self.prices[end];
        for (set, weight) in &self.sets {
            assert!(*weight > 0 && !set[end]);
            assert_eq!(
                (0..2 * size)
                    .filter(|&line| set[line] && is_odd(line))
                    .count()
                    % 2,
                1
            );
            bound -= weight;
        }
        for (index, &value) in field
            .cells
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != start)
        {
            let (row, column) = (index / size, size + index % size);
            let is_left_by = |set: &[bool]| set[row] != set[column] && row != end && column != end;
            let weights = self
                .sets
                .iter()
                .filter(|(set, _)| is_left_by(set))
                .map(|(_, weight)| weight);
            let profit = 2 * i64::from(value) + self.prices[column] - self.prices[row];
            bound += profit.abs().max(weights.sum());
        }
        bound
    }
}

/// Replays the lines entered by the rules, and insists on a finished game.
fn replay(field: &Grid<i32>, lines: impl Iterator<Item = Line>) -> i64 {
    let (size, mut cells) = (field.size, field.cells.clone());
    let index = |one: Line, other: Line| one.min(other) * size + one.max(other) - size;
    let (mut here, mut score) = (
        cells.iter().position(|&value| value == 0).unwrap() / size,
        0,
    );
    for next in lines {
        let value = std::mem::take(&mut cells[index(here, next)]);
        assert!(value != 0 && (here < size) != (next < size));
        score += i64::from(if here < size { value } else { -value });
        here = next;
    }
    assert!((0..size).all(|at| cells[index(here, if here < size { size + at } else { at })] == 0));
    score
}

fn played(field: &Grid<i32>, graph: &Graph, moves: Bits, end: Line) -> i64 {
    replay(field, crate::maxit::trail::lines(graph, moves, end))
}

fn flow_to<'a>(flow: &mut Flow<'a>, search: &mut Search, end: Line) {
    flow.move_end(end);
    assert!(balance::repair(flow, search, None));
}

/// One line is rich, or there are many ties, or both.
fn hard_field(size: usize, seed: u64) -> Grid<i32> {
    let (max, rich) = ([1, 3, 20, 99][seed as usize % 4], seed as usize % size);
    field_of(size, seed, |row, column, word| match seed / 4 % 4 {
        0 => signed(word, max),
        1 if row == rich => -1000 + signed(word, 3),
        2 | 3 if column == rich => 1000 + signed(word, 3),
        3 if row == size - 1 => signed(word, 3),
        3 => (50 + signed(word, max).abs()) * [1, -1][(row + column) % 2],
        _ => signed(word, max).abs() * [1, -1][(row + column) % 2],
    })
}

#[derive(Debug, Default)]
struct Reached {
    nested: usize,
    opened: usize,
    passed_through: usize,
    passed_through_nested: usize,
}

/// `Parity::fill`, noting what becomes of the blossoms that had a price before each search.
fn fill_watched(parity: &mut Parity, reached: &mut Reached) {
    while let Some(&root) = parity.loose.last() {
        let before = parity.nodes.clone();
        parity.search(root, BEYOND_ANY_SCORE);
        assert!(parity.loss < BEYOND_ANY_SCORE);
        for (old, new) in before
            .iter()
            .zip(&parity.nodes)
            .filter(|(old, _)| old.base.is_some() && old.price < 0)
        {
            let is_nested = old.parent.is_some_and(|parent| before[parent].price < 0);
            reached.nested += usize::from(is_nested);
            reached.opened += usize::from(new.price == 0);
            reached.passed_through += usize::from(new.base != old.base);
            reached.passed_through_nested += usize::from(new.base != old.base && is_nested);
        }
    }
}

#[test]
fn every_ending_of_small_fields_reaches_its_certificate() {
    let mut reached = Reached::default();
    for seed in 0..2000 {
        let field = hard_field(5 + 2 * (seed as usize / 16 % 6), seed);
        let graph = Graph::new(&field);
        let mut search = Search::new(&graph);
        let mut flow = balance::best_flow(&graph, &mut search, graph.start_row);
        for end in graph.lines().filter(|&end| end != graph.start_column) {
            flow_to(&mut flow, &mut search, end);
            let mut parity = Parity::new(&flow);
            fill_watched(&mut parity, &mut reached);
            let bound = Certificate::of(&parity).bound(&field, end);
            assert_eq!(
                2 * played(&field, &graph, parity.into_moves(), end),
                bound,
                "seed {seed}, end {end}"
            );
        }
    }
    let counts = [
        reached.nested,
        reached.opened,
        reached.passed_through,
        reached.passed_through_nested,
    ];
    assert!(counts.iter().all(|&count| count >= 20), "{reached:?}");
}

/// Shows that no ending beats the game that `solve` plays.
fn certify(field: &Grid<i32>) {
    let graph = Graph::new(field);
    let solution = solve(&graph, Instant::now() + Duration::from_secs(600));
    assert_eq!(solution.gap, 0);
    let first_end = solution.end;
    let score = replay(field, solution.lines(&graph));

    let mut search = Search::new(&graph);
    let mut flow = balance::best_flow(&graph, &mut search, first_end);
    // With these prices and no sets, one sum bounds every ending as tightly as its own flow would.
    search.tie_all(&mut flow, &[first_end]);
    flow.survey(|_, _, _, _| ());
    let plain = Certificate::of(&Parity::new(&flow));
    let base = plain.bound(field, first_end) + plain.prices[first_end];
    for end in graph
        .lines()
        .filter(|&end| (end == graph.start_column) == field.size.is_multiple_of(2))
    {
        if (base - plain.prices[end]).div_euclid(2) > score {
            flow_to(&mut flow, &mut search, end);
            let mut parity = Parity::new(&flow);
            let margin = Certificate::of(&parity).bound(field, end) / 2 - score;
            assert!(margin <= 0 || matches!(parity.fill(margin, None), Outcome::Beaten));
            assert!(
                Certificate::of(&parity).bound(field, end).div_euclid(2) <= score,
                "end {end}"
            );
        }
    }
}

#[test]
fn fields_too_large_for_the_referee_are_certified() {
    certify(&random_field(1300, 2600, 1));
    certify(&random_field(1301, 2600, 2));
}

#[test]
fn fields_too_hard_for_the_referee_are_certified() {
    for seed in 4..16 {
        certify(&hard_field(61, seed));
    }
}

#[test]
fn fields_whose_prices_spread_past_32_bits_are_certified() {
    let huge = |word: u32| 1_000_000_000 - (word % 1000) as i32;
    for size in [200, 201] {
        certify(&field_of(size, 1, |row, column, word| {
            huge(word) * if row < column { 1 } else { -1 }
        }));
        certify(&field_of(size, 2, |_, _, word| {
            huge(word) * signed(word >> 20, 1)
        }));
        certify(&field_of(size, 3, |row, column, word| {
            huge(word) * if (row < 60) == (column < 60) { 1 } else { -1 }
        }));
        certify(&field_of(size, 4, |row, _, word| {
            signed(word, 10_u32.pow((9 * row / size) as u32 + 1))
        }));
    }
}
