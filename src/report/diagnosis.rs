//! A Maxit review in words.

use crate::basics::words::counted;
use crate::maxit::Direction;
use crate::maxit::Players;
use crate::maxit::engine::Choice;
use crate::maxit::review::{Advice, Review};

pub fn mover(players: Players, direction: Direction) -> String {
    match players {
        Players::One => direction.to_string(),
        Players::Two => format!("{} player", direction.line_name()),
    }
}

/// With a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let capital: String = letters
        .next()
        .iter()
        .flat_map(|first| first.to_uppercase())
        .collect();
    format!("{capital}{}.", letters.as_str())
}

/// The index that an answer would give, such as "column 3".
pub fn choice(direction: Direction, advice: Advice) -> String {
    format!("{} {}", direction.turned().line_name(), advice.index)
}

/// "6", or "at least 6".
pub fn amount_lost(review: &Review, index: usize) -> String {
    let hedge = if review.loss(index).is_some() {
        ""
    } else {
        "at least "
    };
    format!("{hedge}{}", review.least_loss(index))
}

/// "move 9 lost 6", and whether it ended the game.
pub fn mistake(review: &Review, index: usize) -> String {
    let mut text = format!("move {} lost {}", index + 1, amount_lost(review, index));
    if review.ends_early(index) {
        text += &format!(
            " by ending the game early, with {} left",
            counted(review.last_position.remaining(), "cell")
        );
    }
    text
}

/// The whole game in one sentence.
pub fn summary(review: &Review) -> String {
    let (mistakes, moves) = (review.mistakes(), counted(review.moves.len(), "move"));
    let unproved = (0..review.moves.len())
        .filter(|&index| review.loss(index).is_none())
        .count();
    let total: i64 = mistakes.iter().map(|&index| review.least_loss(index)).sum();
    let mut text = match mistakes.first() {
        None if unproved > 0 => "no loss is pinned on any one move".into(),
        None => "no move lost anything".into(),
        Some(&worst) => {
            let hedge = if unproved > 0 { "at least " } else { "" };
            format!(
                "{hedge}{} of {moves} lost points, {hedge}{total} in all; {}",
                mistakes.len(),
                mistake(review, worst)
            )
        }
    };
    if unproved > 0 {
        text += &format!(
            "; the loss of {} is not proved within --time-limit",
            counted(unproved, "move")
        );
    }
    text
}

/// The best next move in an unfinished game, which stood at `score` where the review starts.
pub fn next_move(review: &Review, score: i64) -> String {
    let (direction, outlook) = (review.last_position.direction, review.last_outlook());
    let (mover, most) = (mover(review.players, direction), score + outlook.most);
    if let Some(Choice {
        index,
        depth: Some(depth),
        ..
    }) = review.guess
    {
        return format!(
            "best move found ({mover}): {} {index}, at depth {depth}",
            direction.turned().line_name()
        );
    }
    // Two players each have a total, and the search works with the difference.
    let (result, note) = match review.players {
        Players::One => ("score", ""),
        Players::Two => ("a margin of", " (rows minus columns)"),
    };
    match (
        outlook.advice.map(|advice| choice(direction, advice)),
        outlook.least.map(|least| score + least),
    ) {
        (Some(choice), Some(least)) if least == most => {
            format!(
                "best next move ({mover}): {choice}; best play from here ends at {result} {most}{note}"
            )
        }
        (Some(choice), Some(least)) => format!(
            "best move found ({mover}): {choice}; not proved within --time-limit: best play from here ends at a score from {least} to {most}"
        ),
        _ => format!(
            "the best next move is not found within --time-limit; no game from here scores more than {most}"
        ),
    }
}
