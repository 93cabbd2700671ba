//! Rulings on Maxit answers.

use std::cmp::Ordering;

use super::ruling::Opening;
use super::{Figures, Mistake, Rules, Ruling, Verdict};
use crate::basics::deadline::Deadline;
use crate::basics::words::{counted, listed};
use crate::maxit::best;
use crate::maxit::replay::{Replay, replay};
use crate::maxit::{Direction, Field};
use crate::maxit::{Players, engine};

/// CodeAbbey rates these two scores 0 and 1.
const RATED_ZERO: i64 = 46_000;
const RATED_ONE: i64 = 51_000;

/// The rating means something only on fields whose best scores lie near the rated band.
pub fn is_like_the_judges(field: &Field) -> bool {
    (30..=45).contains(&field.size())
        && (RATED_ZERO..=RATED_ZERO * 3 / 2).contains(&field.total_magnitude())
}

pub fn analyse(field: &Field, rules: Rules) -> Figures {
    let deadline = Deadline::after(rules.time_limit);
    let mut figures = Figures::default();
    // The single-player score is only a side note to a contest, and must not take the engine's
    // time.
    let share = if rules.players == Players::Two {
        rules.time_limit / 4
    } else {
        rules.time_limit
    };
    let analysis = best::analyse(field, share);
    (figures.best, figures.bound) = (analysis.proved_best(), Some(analysis.bound));
    figures.best_found = analysis.continuation.map(|continuation| continuation.score);
    if rules.players == Players::Two {
        match engine::choose(field, deadline) {
            Some(engine::Choice {
                index,
                depth: Some(depth),
                ..
            }) => figures.opening = Some(Opening { index, depth }),
            proof => figures.minimax = Some(proof.map_or(0, |choice| choice.value)),
        }
    }
    figures
}

/// The best final score that a legal single-player answer still allows, if it can be proved.
pub fn best_from_here(field: &Field, indices: &[i32], rules: Rules, known: Figures) -> Option<i64> {
    let replay = replay(field, indices);
    match replay.moves {
        _ if replay.illegal.is_some() || rules.players == Players::Two => None,
        _ if replay.is_finished() => Some(replay.score()),
        0 => known.best,
        _ => {
            Some(replay.score() + best::analyse(&replay.position, rules.time_limit).proved_best()?)
        }
    }
}

/// The statement's positions have a vertical move next, which is easy to miss.
pub fn vertical_first_hint(field: &Field) -> Option<&'static str> {
    let has_move = |direction: Direction| {
        (0..field.size()).any(|index| {
            field
                .value(direction.target(field.current(), index))
                .is_some()
        })
    };
    let is_stuck = field.direction == Direction::Horizontal && !has_move(Direction::Horizontal);
    (is_stuck && has_move(Direction::Vertical)).then_some(
        "this position has no horizontal move but has a vertical one: try --vertical-first",
    )
}

pub fn judge(
    field: &Field,
    indices: &[i32],
    rules: Rules,
    known: Figures,
    score_to_match: Option<i64>,
) -> Ruling {
    let replay = replay(field, indices);
    let score = replay.score();
    // A game that reaches the bound is its own proof.
    let played = (replay.illegal.is_none() && replay.is_finished()).then_some(score);
    let mut figures = Figures {
        moves: Some(replay.moves),
        score: Some(score),
        best: known.best.or(played.filter(|_| played == known.bound)),
        best_found: known.best_found.max(played).max(score_to_match),
        ..known
    };
    let (verdict, mut message) = if let Some(illegal) = replay.illegal {
        (
            Verdict::WrongAnswer(Mistake::IllegalMove(illegal.rule.name())),
            illegal.to_string(),
        )
    } else if !replay.is_finished() && !rules.allow_unfinished {
        (
            Verdict::WrongAnswer(Mistake::Unfinished),
            describe_unfinished(&replay),
        )
    } else {
        let is_rated = field.total_magnitude() >= RATED_ZERO && rules.players == Players::One;
        figures.rating =
            is_rated.then(|| (score - RATED_ZERO) as f64 / (RATED_ONE - RATED_ZERO) as f64);
        match rules.players {
            Players::One => weigh(field, &replay, rules, figures, score_to_match),
            Players::Two => (Verdict::Ok, describe_contest(field, &replay, figures)),
        }
    };
    let hint = vertical_first_hint(field).filter(|_| rules.takes_vertical_first);
    message.extend(hint.map(|hint| format!("; {hint}")));
    Ruling {
        verdict,
        message,
        figures,
    }
}

fn describe_unfinished(replay: &Replay) -> String {
    let (position, direction) = (&replay.position, replay.position.direction);
    let empty = if replay.moves == 0 {
        "the answer is empty, so "
    } else {
        ""
    };
    format!(
        "{empty}the game is not over after {}: move {} ({direction}, {} {}) can still take {} {}",
        counted(replay.moves, "move"),
        replay.moves + 1,
        direction.line_name(),
        direction.line_of(position.current()),
        direction.turned().line_name(),
        listed(position.choices(), "or"),
    )
}

/// Sets a legal single-player game against the best.
fn weigh(
    field: &Field,
    replay: &Replay,
    rules: Rules,
    figures: Figures,
    score_to_match: Option<i64>,
) -> (Verdict, String) {
    let (score, moves) = (replay.score(), counted(replay.moves, "move"));
    let short = Verdict::WrongAnswer(Mistake::NotBest);
    let (if_best_required, mut message) = match (figures.best, score_to_match) {
        // Stopping early can beat every finished game, so only a finished one is called optimal.
        (Some(best), _) if !replay.is_finished() => (
            short,
            format!(
                "score {score} after {moves}, unfinished; the best finished game scores {best}"
            ),
        ),
        (Some(best), _) if score == best => {
            (Verdict::Ok, format!("score {score} in {moves}, optimal"))
        }
        (Some(best), _) if score < best => (
            short,
            format!("score {score} of a possible {best} in {moves}"),
        ),
        (Some(best), _) => {
            let message = format!(
                "a legal game scores {score}, above the supposed best of {best}: a bug in check"
            );
            return (Verdict::OurFailure, message);
        }
        (None, Some(jury)) if score < jury => (
            short,
            format!("score {score} in {moves}, below the jury's {jury}"),
        ),
        (None, _) => {
            let state = if replay.is_finished() {
                ""
            } else {
                ", unfinished"
            };
            let range = match (figures.best_found, figures.bound) {
                (Some(least), Some(most)) => format!(", from {least} to {most}"),
                (None, Some(most)) => format!(", at most {most}"),
                (_, None) => String::new(),
            };
            (
                Verdict::Undecided,
                format!(
                    "score {score} in {moves}{state}; the best is unknown (not proved within --time-limit){range}"
                ),
            )
        }
    };
    if let Some(rating) = figures.rating.filter(|_| is_like_the_judges(field)) {
        message += &format!("; judge's rating {rating:.4}");
    }
    (
        if rules.require_best {
            if_best_required
        } else {
            Verdict::Ok
        },
        message,
    )
}

fn describe_contest(field: &Field, replay: &Replay, figures: Figures) -> String {
    let (margin, verb) = (
        replay.score().abs(),
        if replay.is_finished() {
            "wins"
        } else {
            "leads"
        },
    );
    let outcome = match replay.score().cmp(&0) {
        Ordering::Greater => format!("the row player {verb} by {margin}"),
        Ordering::Less => format!("the column player {verb} by {margin}"),
        Ordering::Equal if replay.is_finished() => "a draw".into(),
        Ordering::Equal => "level so far".into(),
    };
    let minimax = match (figures.minimax, figures.opening) {
        (Some(value), _) => format!("minimax value {value} (rows minus columns)"),
        (None, Some(Opening { index, depth })) => format!(
            "the minimax value is unknown; the best first move at depth {depth} is {} {index}",
            field.direction.turned().line_name()
        ),
        (None, None) => "the minimax value is unknown".into(),
    };
    format!(
        "row player {}, column player {} in {}: {outcome}; {minimax}",
        replay.horizontal_total,
        replay.vertical_total,
        counted(replay.moves, "move"),
    )
}
