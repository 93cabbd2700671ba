//! A ruling as one JSON object.

use std::io::{self, Write};

use serde::Serialize;

use super::text::Status;
use super::trace::Trace;
use crate::game::Game;
use crate::maxit::Players;
use crate::referee::Ruling;

#[derive(Serialize)]
pub struct RulingObject<'a> {
    game: Option<Game>,
    verdict: Status,
    message: &'a str,
    moves: Option<usize>,
    #[serde(flatten)]
    maxit: Option<MaxitKeys>,
    warnings: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<&'a Trace<'a>>,
}

#[derive(Serialize)]
struct MaxitKeys {
    score: Option<i64>,
    best: Option<i64>,
    best_range: Option<[Option<i64>; 2]>,
    best_from_here: Option<i64>,
    rating: Option<f64>,
    #[serde(flatten)]
    two_player: Option<TwoPlayerKeys>,
}

#[derive(Serialize)]
struct TwoPlayerKeys {
    minimax: Option<i64>,
}

impl<'a> RulingObject<'a> {
    pub fn new(
        game: Option<Game>,
        ruling: &'a Ruling,
        players: Players,
        warnings: &'a [String],
    ) -> RulingObject<'a> {
        let figures = ruling.figures;
        let maxit = match game {
            Some(Game::Maxit) => Some(MaxitKeys {
                score: figures.score,
                best: figures.best,
                best_range: figures
                    .bound
                    .filter(|_| figures.best.is_none())
                    .map(|bound| [figures.best_found, Some(bound)]),
                best_from_here: figures.best_from_here,
                rating: figures.rating,
                two_player: (players == Players::Two).then_some(TwoPlayerKeys {
                    minimax: figures.minimax,
                }),
            }),
            Some(Game::Checkers) | None => None,
        };
        RulingObject {
            game,
            verdict: Status::of(ruling.verdict),
            message: &ruling.message,
            moves: figures.moves,
            maxit,
            warnings,
            trace: None,
        }
    }
}

/// On one line.
pub fn write(out: &mut dyn Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
