//! A ruling as a web page that steps through the game.
//!
//! The page knows no rule. It shows the trace of `--json --trace`, over the board given here.

use std::path::Path;

use serde::Serialize;

use super::diagnosis;
use super::file::{Format, SaveError};
use super::text::plain_line;
use super::trace::Trace;
use crate::basics::words::printable;
use crate::checkers::review::Prospect;
use crate::checkers::{self, Content, Square};
use crate::input::Claim;
use crate::maxit::review::Review;
use crate::maxit::{self, Cell, Direction, Field, Players};
use crate::referee::{Ruling, Verdict};

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = concat!(
    include_str!("drawing.js"),
    include_str!("maxit.js"),
    include_str!("checkers.js"),
    include_str!("player.js"),
);

pub const FORMAT: Format = Format {
    option: "--html",
    noun: "replay page",
    signature: r#"<meta name="generator" content="maxit-checkers replay">"#,
    max_field_size: 100,
    max_checkers_size: 500,
};

/// A row and a column, counted as answers count.
type Place = [i64; 2];

#[derive(Serialize)]
struct Page<'a> {
    title: String,
    verdict: String,
    is_accepted: bool,
    size: usize,
    #[serde(flatten)]
    game: GameData,
    /// The trace's summary of the whole answer, unless the verdict says it already.
    summary: String,
    illegal: Option<Illegal>,
    trace: &'a Trace<'a>,
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum GameData {
    Maxit {
        values: Vec<Option<i32>>,
        start: Place,
        /// The direction of the move that would follow the last legal one.
        next_direction: String,
        /// The best score from the start, if it is proved.
        best: Option<i64>,
        is_two_player: bool,
    },
    Checkers {
        is_corner_light: bool,
        kings: Vec<Place>,
        opponents: Vec<Place>,
        start: Option<Place>,
        cause: Option<Cause>,
    },
}

#[derive(Serialize)]
struct Illegal {
    /// A square that is off the board is moved to just outside it.
    square: Place,
    message: String,
}

/// A square that explains why the answer cannot win.
#[derive(Serialize)]
struct Cause {
    square: Place,
    meaning: &'static str,
}

/// `title` names the files that were judged.
pub fn save(path: &Path, title: &str, trace: &Trace, ruling: &Ruling) -> Result<(), SaveError> {
    FORMAT.save(path, trace, || render(title, trace, ruling))
}

fn render(title: &str, trace: &Trace, ruling: &Ruling) -> String {
    let winning_trace = trace.of_missed_win();
    let trace = winning_trace.as_ref().unwrap_or(trace);
    let (game, summary, illegal) = match trace {
        Trace::Maxit {
            field,
            indices,
            review,
        } => maxit_data(field, indices, review),
        Trace::Checkers {
            board,
            claim,
            played,
            prospect,
        } => checkers_data(board, claim, played, prospect),
    };
    let page = Page {
        title: printable(title),
        verdict: plain_line(ruling),
        is_accepted: ruling.verdict == Verdict::Ok,
        size: trace.size(),
        game,
        summary: if ruling.message.contains(&summary) {
            String::new()
        } else {
            summary
        },
        illegal,
        trace,
    };
    let json = serde_json::to_string(&page).expect("the data has only plain keys");
    // The data goes in last and has no `<`, so the user's text can neither end the script nor be
    // taken for a placeholder.
    TEMPLATE
        .replace("/* STYLE */", STYLE)
        .replace("/* SCRIPT */", SCRIPT)
        .replace("/* DATA */", &json.replace('<', "\\u003c"))
}

fn maxit_data(
    field: &Field,
    indices: &[i32],
    review: &Review,
) -> (GameData, String, Option<Illegal>) {
    let size = field.size();
    let start = field.current();
    let game = GameData::Maxit {
        values: (0..size * size)
            .map(|index| field.value(Cell::nth(index, size)))
            .collect(),
        start: [start.row as i64, start.column as i64],
        next_direction: review.last_position.direction.to_string(),
        best: review.outlooks[0].proved(),
        is_two_player: review.players == Players::Two,
    };
    let illegal = maxit::replay::replay(field, indices)
        .illegal
        .map(|illegal| {
            let index = i64::from(illegal.index).clamp(-1, size as i64);
            let square = match illegal.direction {
                Direction::Horizontal => [illegal.from.row as i64, index],
                Direction::Vertical => [index, illegal.from.column as i64],
            };
            Illegal {
                square,
                message: illegal.to_string(),
            }
        });
    let summary = if review.moves.is_empty() {
        String::new()
    } else {
        diagnosis::summary(review)
    };
    (game, summary, illegal)
}

fn checkers_data(
    board: &checkers::Board,
    claim: &Claim,
    played: &[Square],
    prospect: &Prospect,
) -> (GameData, String, Option<Illegal>) {
    let place = |square: Square| {
        [square.row, square.column].map(|at| i64::from(at).clamp(0, board.size() as i64 + 1))
    };
    // A losing jump is in the trace already.
    let cause = prospect
        .cause()
        .filter(|_| !matches!(prospect, Prospect::LostBy { .. }));
    let game = GameData::Checkers {
        is_corner_light: board.colouring()(Square::new(1, 1)),
        kings: board.find(Content::King).map(place).collect(),
        opponents: board.find(Content::Opponent).map(place).collect(),
        start: played.first().copied().map(place),
        cause: cause.map(|(square, meaning)| Cause {
            square: place(square),
            meaning,
        }),
    };
    let illegal = checkers::replay::replay(board, Square::pairs(claim.numbers())).illegal;
    let illegal = illegal.map(|illegal| Illegal {
        square: place(illegal.square()),
        message: illegal.to_string(),
    });
    let summary = match (claim, prospect) {
        (Claim::Impossible, Prospect::Winnable(_)) => {
            "the moves shown are a winning chain that the answer missed".into()
        }
        (_, Prospect::Winnable(win)) if win.len() == played.len() => String::new(),
        _ => prospect.advice(played.len()).to_string(),
    };
    (game, summary, illegal)
}
