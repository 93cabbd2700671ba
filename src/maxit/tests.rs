use std::time::Duration;

use super::best::analyse;

use super::generate::{Recipe, Shape, Start, generate};
use super::*;

fn field(size: usize, seed: u64) -> Field {
    let shapes = <Shape as clap::ValueEnum>::value_variants();
    let shape = shapes[seed as usize % shapes.len()];
    generate(
        Recipe {
            size,
            shape,
            max_value: None,
            start: Start::Random,
        },
        seed,
    )
}

fn assert_engine_is_exact(position: &Field) {
    let deadline = crate::basics::deadline::Deadline::after(Duration::ZERO);
    let (indices, is_proved) = engine::play_out(position, deadline);
    let played = replay::replay(
        position,
        &indices
            .iter()
            .map(|&index| index as i32)
            .collect::<Vec<_>>(),
    );
    let value = engine::choose(position, deadline).map_or(0, |choice| choice.value);
    let minimax = exhaustive::value(position, Players::Two);
    assert_eq!(
        (value, played.score(), is_proved, played.is_finished()),
        (minimax, minimax, true, true),
        "{position}"
    );
}

#[test]
fn the_flow_and_the_engine_agree_with_exhaustive_play_in_either_direction() {
    for (size, fields) in [(1, 1), (2, 50), (3, 300), (4, 100), (5, 10)] {
        for seed in 0..fields {
            let mut field = field(size, seed);
            for direction in [Direction::Horizontal, Direction::Vertical] {
                field.direction = direction;
                assert_engine_is_exact(&field);
                let exhaustive = exhaustive::value(&field, Players::One);
                assert_eq!(
                    analyse(&field, Duration::from_secs(60)).proved_best(),
                    Some(exhaustive),
                    "{direction}\n{field}"
                );
            }
        }
    }
}

/// Few cells in many lines, which is where loops fall apart from the trail.
#[test]
fn sparse_positions_agree_with_exhaustive_play() {
    for seed in 0..3000 {
        let (mut position, mut dice) = (
            field(5 + seed as usize % 4, seed),
            crate::basics::dice::Dice::new(seed),
        );
        let size = position.size();
        while position.remaining() > 12 + seed as usize % 12 {
            position.take(Cell::nth(dice.below(size * size), size));
        }
        let analysis = analyse(&position, Duration::from_secs(60));
        let exhaustive = exhaustive::value(&position, Players::One);
        let indices: Vec<i32> = analysis
            .best_indices(&position)
            .iter()
            .map(|&index| index as i32)
            .collect();
        let played = replay::replay(&position, &indices);
        assert!(
            played.illegal.is_none() && played.is_finished(),
            "{position}"
        );
        assert_eq!(
            (analysis.proved_best(), played.score()),
            (Some(exhaustive), exhaustive),
            "{position}"
        );
        assert_engine_is_exact(&position);
    }
}

#[test]
fn a_shrunk_field_is_full_and_no_larger() {
    for seed in 0..20 {
        let field = field(2 + seed as usize % 6, seed);
        assert!(shrink::simpler(&field).count() > 0);
        for simpler in shrink::simpler(&field) {
            assert!(
                simpler.is_full() && simpler.value(simpler.current()).is_none(),
                "{simpler}"
            );
            assert!((2..=field.size()).contains(&simpler.size()));
            assert!(simpler.total_magnitude() <= field.total_magnitude());
        }
    }
}

#[test]
fn the_engine_claims_a_proof_only_while_its_keys_are_exact() {
    for (cells, is_proof) in [
        (engine::MAX_PROVED_CELLS, true),
        (engine::MAX_PROVED_CELLS + 1, false),
    ] {
        // The only move leads into an empty column, so the search ends at once.
        let mut values = vec![None; 100];
        let far_cells = (10..100).filter(|index| index % 10 != 1).take(cells - 1);
        for index in far_cells.chain([1]) {
            values[index] = std::num::NonZeroI32::new(7);
        }
        let position = Field::new(10, values, Cell { row: 0, column: 0 });
        let deadline = crate::basics::deadline::Deadline::after_steps(1000);
        let choice = engine::choose(&position, deadline).unwrap();
        assert_eq!((choice.value, choice.depth.is_none()), (7, is_proof));
    }
}
