//! Option values that several commands share.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::basics::words::value_name;
use crate::checkers;
use crate::game::Game;
use crate::maxit::generate::Start;
use crate::maxit::{Cell, MAX_VALUE};

pub fn seconds(word: &str) -> Result<Duration, String> {
    // The cap keeps a deadline within what a clock can hold.
    let seconds = word
        .parse()
        .ok()
        .filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds, such as 2 or 0.5".into())
}

pub fn positive_seconds(word: &str) -> Result<Duration, String> {
    match seconds(word)? {
        Duration::ZERO => Err("expected more than 0 seconds".into()),
        time => Ok(time),
    }
}

fn size(game: Game, word: &str) -> Result<usize, String> {
    let (least, most) = game.sizes().into_inner();
    let size = word
        .trim()
        .parse()
        .ok()
        .filter(|size| game.sizes().contains(size));
    size.ok_or(format!(
        "expected a size from {least} to {most}, or a range such as 8..30"
    ))
}

/// A size, or two with `..` between them. Both ends count.
pub fn sizes(game: Game, word: &str) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = word.split_once("..").unwrap_or((word, word));
    let sizes = size(game, least)?..=size(game, most.trim_start_matches('='))?;
    if sizes.is_empty() {
        Err("the smaller size goes first".into())
    } else {
        Ok(sizes)
    }
}

pub fn max_value() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(MAX_VALUE))
}

pub fn start(word: &str) -> Result<Start, String> {
    let cell = word.split_once(',').and_then(|(row, column)| {
        let (row, column) = (row.trim().parse().ok()?, column.trim().parse().ok()?);
        Some(Start::At(Cell { row, column }))
    });
    let random = (word == "random").then_some(Start::Random);
    cell.or(random)
        .ok_or("expected ROW,COL counting from 0, or `random`".into())
}

/// The sizes that can hold the start cell.
pub fn sizes_for_start(
    sizes: RangeInclusive<usize>,
    start: Start,
) -> Result<RangeInclusive<usize>, String> {
    at_least(sizes, start.smallest_size(), &format!("--start {start}"))
}

pub fn sizes_for_shape(
    sizes: RangeInclusive<usize>,
    shape: checkers::generate::Shape,
) -> Result<RangeInclusive<usize>, String> {
    at_least(
        sizes,
        shape.smallest_size(),
        &format!("--shape {}", value_name(shape)),
    )
}

fn at_least(
    sizes: RangeInclusive<usize>,
    least: usize,
    option: &str,
) -> Result<RangeInclusive<usize>, String> {
    match least <= *sizes.end() {
        true => Ok(least.max(*sizes.start())..=*sizes.end()),
        false => Err(format!("{option} needs --size {least} or more")),
    }
}
