//! Seeded fields for the unit tests, and a replay by the rules.

use std::cell::Cell;
use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::graph::Graph;
use super::trail::{self, Game};

/// `value` gets a row, a column and a random word. The start is at a random cell.
pub fn field_of(size: usize, seed: u64, value: impl Fn(usize, usize, u32) -> i32) -> Graph {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let cell = |index| value(index / size, index % size, random.next_u32());
    let mut cells: Vec<i32> = (0..size * size).map(cell).collect();
    cells[random.next_u32() as usize % (size * size)] = 0;
    Graph::new(size, cells)
}

/// From ±1 to ±`max`.
pub fn signed(word: u32, max: u32) -> i32 {
    (1 + word / 2 % max) as i32 * [1, -1][word as usize % 2]
}

pub fn random_field(size: usize, max: u32, seed: u64) -> Graph {
    field_of(size, seed, |_, _, word| signed(word, max))
}

/// One line is rich, or there are many equal values, or both.
pub fn hard_field(size: usize, seed: u64) -> Graph {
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

/// Both columns have a high bound and many unused cells, and either may hold the best game.
fn field_with_two_rich_columns(size: usize, seed: u64) -> Graph {
    field_of(2 * size + 1, seed, |row, column, word| match column {
        0 | 2 => 100 + signed(word, 3),
        _ => signed(word, 30).abs() * [1, -1][(row + column) % 2],
    })
}

/// Plays a game by the rules, insists that it is finished, and returns its score.
pub fn replay(graph: &Graph, mut game: Game) -> i64 {
    let mut taken = HashSet::from([(graph.start_row, graph.start_column)]);
    let (mut here, mut score) = (graph.start_row, 0);
    for next in trail::lines_entered(graph, &mut game) {
        assert!(graph.across(here).contains(&next));
        assert!(taken.insert((here.min(next), here.max(next))));
        score += graph.gain(here, next);
        here = next;
    }
    assert!(
        graph
            .across(here)
            .all(|other| taken.contains(&(here.min(other), here.max(other))))
    );
    score
}

/// A deadline that passes once it has been asked `steps` times.
pub fn after_steps(steps: usize) -> impl Fn() -> bool {
    let asked = Cell::new(0);
    move || asked.replace(asked.get() + 1) >= steps
}

/// Stops `solve` at every step of its search, and holds its bound against the true best score.
pub fn assert_every_time_out_is_honest(
    solve: impl for<'a> Fn(&'a Graph, &dyn Fn() -> bool) -> Game<'a>,
) {
    let mut stopped_below_the_best = 0;
    for seed in 0..400 {
        let size = 7 + 2 * (seed as usize / 16 % 8);
        let graph = [hard_field, field_with_two_rich_columns][seed as usize / 200](size, seed);
        let best = replay(&graph, solve(&graph, &|| false));
        for steps in 0.. {
            let game = solve(&graph, &after_steps(steps));
            let gap = game.gap;
            let score = replay(&graph, game);
            assert!(
                score <= best && best <= score + gap,
                "seed {seed}, {steps} steps"
            );
            stopped_below_the_best += usize::from(score < best);
            if gap == 0 {
                break;
            }
        }
    }
    assert!(stopped_below_the_best > 20, "{stopped_below_the_best}");
}
