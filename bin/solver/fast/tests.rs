//! Compares the fast solver with the plain one, whose every score comes with a certificate.

use super::best_game;
use crate::maxit::blossoms::tests::certified_best;
use crate::maxit::graph::Graph;
use crate::maxit::testing::*;

fn assert_agrees_with_the_plain_solver(graph: &Graph) {
    let game = best_game(graph, &|| false);
    assert_eq!((game.gap, replay(graph, game)), (0, certified_best(graph)));
}

#[test]
fn it_agrees_on_small_fields() {
    for seed in 0..1000 {
        assert_agrees_with_the_plain_solver(&hard_field(1 + seed as usize % 39, seed));
    }
}

#[test]
fn it_agrees_on_fields_too_large_for_the_referee() {
    assert_agrees_with_the_plain_solver(&random_field(1300, 2600, 1));
    assert_agrees_with_the_plain_solver(&random_field(1301, 2600, 2));
}

#[test]
fn it_agrees_on_fields_too_hard_for_the_referee() {
    for seed in 4..16 {
        assert_agrees_with_the_plain_solver(&hard_field(61, seed));
    }
}

#[test]
fn it_agrees_where_the_potentials_converge_slowly() {
    assert_agrees_with_the_plain_solver(&field_of(200, 1, |row, column, _| {
        row.abs_diff(column).pow(2) as i32 + 1
    }));
}

#[test]
fn it_agrees_where_the_potentials_spread_past_32_bits() {
    let huge = |word: u32| 1_000_000_000 - (word % 1000) as i32;
    for size in [200, 201] {
        let fields = [
            field_of(size, 1, |row, column, word| {
                huge(word) * if row < column { 1 } else { -1 }
            }),
            field_of(size, 2, |_, _, word| huge(word) * signed(word >> 20, 1)),
            field_of(size, 3, |row, column, word| {
                huge(word) * if (row < 60) == (column < 60) { 1 } else { -1 }
            }),
            field_of(size, 4, |row, _, word| {
                signed(word, 10_u32.pow((9 * row / size) as u32 + 1))
            }),
        ];
        fields.iter().for_each(assert_agrees_with_the_plain_solver);
    }
}

#[test]
fn the_gap_after_a_time_out_covers_the_best_game() {
    assert_every_time_out_is_honest(best_game);
}
