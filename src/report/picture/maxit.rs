//! A picture of a Maxit answer.

use super::canvas::{INK, Picture, Point};
use crate::maxit::replay::{Move, replay_watched};
use crate::maxit::{Cell, Direction, Field};

const ADDED: &str = "#9ecbff";
const SUBTRACTED: &str = "#ffc680";
const LEFT: &str = "#e3e5e8";
const START: &str = "#57606a";
/// Leaves a thin gap between cells.
const CELL_SIDE: f64 = 0.96;

fn centre(cell: Cell) -> Point {
    Point::centre(cell.row as f64, cell.column as f64)
}

pub fn draw(field: &Field, indices: &[i32]) -> Picture {
    let mut picture = Picture::new(field.size(), 0);
    let mut moves: Vec<Move> = Vec::new();
    let replay = replay_watched(field, indices, |played, _| moves.push(played));
    for (cell, value) in replay.position.cells() {
        draw_cell(&mut picture, cell, value, LEFT);
    }
    for (number, played) in (1..).zip(moves) {
        let colour = match played.direction {
            Direction::Horizontal => ADDED,
            Direction::Vertical => SUBTRACTED,
        };
        draw_cell(&mut picture, played.cell, played.value, colour);
        picture.label(
            centre(played.cell).shifted(0.0, -0.29),
            &format!("#{number}"),
            0.2,
            START,
        );
    }
    picture.disc(centre(field.current()), 0.3, START);
    for (colour, meaning) in [
        (START, "start"),
        (ADDED, "added"),
        (SUBTRACTED, "subtracted"),
        (LEFT, "left"),
    ] {
        picture.key(colour, meaning);
    }
    if let Some(illegal) = replay.illegal {
        let (from, index) = (illegal.from, f64::from(illegal.index));
        let target = match illegal.direction {
            Direction::Horizontal => Point::centre(from.row as f64, index),
            Direction::Vertical => Point::centre(index, from.column as f64),
        };
        picture.mark_illegal(Some(centre(from)), target);
    }
    picture
}

fn draw_cell(picture: &mut Picture, cell: Cell, value: i32, colour: &str) {
    picture.square(centre(cell), CELL_SIDE, colour);
    picture.label(
        centre(cell).shifted(0.0, 0.08),
        &format!("{value:+}"),
        0.36,
        INK,
    );
}
