//! A ruling as one JSON object.

use serde_json::{Value, json};

use super::text::Status;
use crate::board::Game;
use crate::maxit::endgame::Players;
use crate::referee::Ruling;

pub fn object(game: Option<Game>, ruling: &Ruling, players: Players, warnings: &[String]) -> Value {
    let figures = ruling.figures;
    let mut object = json!({
        "game": game,
        "verdict": match Status::of(ruling.verdict) {
            Status::Accepted => "ok",
            Status::WrongAnswer => "wrong-answer",
            Status::Unreadable => "format-error",
            Status::Failure => "bad-board",
        },
        "message": ruling.message,
        "moves": figures.moves,
    });
    if game == Some(Game::Maxit) {
        object["score"] = json!(figures.score);
        object["best"] = json!(figures.best);
        object["rating"] = json!(figures.rating);
        if players == Players::Two {
            object["minimax"] = json!(figures.minimax);
        }
    }
    object["warnings"] = json!(warnings);
    object
}
