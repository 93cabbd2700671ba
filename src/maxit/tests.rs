use std::time::Duration;

use super::best::analyse;
use super::endgame::{Endgame, Players};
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

#[test]
fn the_flow_agrees_with_exhaustive_play_in_either_direction() {
    for (size, fields) in [(1, 1), (2, 50), (3, 300), (4, 100), (5, 10)] {
        for seed in 0..fields {
            let mut field = field(size, seed);
            for direction in [Direction::Horizontal, Direction::Vertical] {
                field.direction = direction;
                let exhaustive = Endgame::new(&field, Players::One).unwrap().value(&field);
                assert_eq!(
                    analyse(&field, Duration::from_secs(60)).proved_best(),
                    Some(exhaustive),
                    "{direction}\n{field}"
                );
            }
        }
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
