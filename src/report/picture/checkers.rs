//! A picture of a checkers answer.

use std::collections::BTreeMap;

use super::INK;
use super::canvas::{PAPER, Picture, Point};
use crate::checkers::replay::replay;
use crate::checkers::review::Prospect;
use crate::checkers::{Board, Content, Square};
use crate::input::Claim;

const LIGHT: &str = "#f6eedd";
const DARK: &str = "#d2b48c";
const KING: &str = "#ffd23f";
const CAPTURED: &str = "#8c8477";
const PATH: &str = "#0b57d0";
const CAUSE: &str = "#8250df";

fn centre(square: Square) -> Point {
    Point::centre(f64::from(square.row) - 1.0, f64::from(square.column) - 1.0)
}

pub fn draw(board: &Board, claim: &Claim, played: &[Square], prospect: &Prospect) -> Picture {
    let mut picture = Picture::new(board.size(), 1);
    let replay = replay(board, Square::pairs(claim.numbers()));
    let (side, is_light) = (board.size() as f64, board.colouring());
    picture.square(
        Point {
            x: side / 2.0,
            y: side / 2.0,
        },
        side,
        LIGHT,
    );
    for (square, content) in board.squares() {
        if !is_light(square) {
            picture.square(centre(square), 1.0, DARK);
        }
        if content == Content::King {
            picture.disc(centre(square), 0.4, KING);
            picture.label(centre(square), "K", 0.4, INK);
        } else if content == Content::Opponent {
            let remains = replay.position.holds(square, Content::Opponent);
            picture.disc(centre(square), 0.3, if remains { INK } else { CAPTURED });
        }
    }
    for (colour, meaning) in [
        (KING, "king"),
        (INK, "opponent left"),
        (CAPTURED, "opponent captured"),
    ] {
        picture.key(colour, meaning);
    }

    match (claim, prospect) {
        (Claim::Impossible, Prospect::Winnable(win)) => draw_path(
            &mut picture,
            win,
            "a winning path from the ring, numbered by move",
        ),
        _ => draw_path(&mut picture, played, "path from the ring, numbered by move"),
    }
    if let Some(illegal) = replay.illegal {
        picture.mark_illegal(played.last().copied().map(centre), centre(illegal.square()));
    }
    if let Some((square, meaning)) = prospect.cause() {
        picture.ring(centre(square), CAUSE);
        picture.key(CAUSE, meaning);
    }
    picture
}

fn draw_path(picture: &mut Picture, squares: &[Square], meaning: &str) {
    let mut landings: BTreeMap<Square, Vec<String>> = BTreeMap::new();
    for (number, jump) in (1..).zip(squares.windows(2)) {
        picture.line(centre(jump[0]), centre(jump[1]), PATH);
        landings
            .entry(jump[1])
            .or_default()
            .push(number.to_string());
    }
    for (&square, numbers) in &landings {
        picture.disc(centre(square), 0.32, PATH);
        // A king lands on a square twice at most, so two short lines always fit.
        let height = 0.3_f64
            .min(0.9 / numbers.last().map_or(1, String::len) as f64)
            .min(0.5 / numbers.len() as f64);
        for (line, number) in numbers.iter().enumerate() {
            let down = (line as f64 - (numbers.len() - 1) as f64 / 2.0) * height;
            picture.label(centre(square).shifted(0.0, down), number, height, PAPER);
        }
    }
    if let Some(&start) = squares.first().filter(|_| !landings.is_empty()) {
        picture.ring(centre(start), PATH);
        picture.key(PATH, meaning);
    }
}
