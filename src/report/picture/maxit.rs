//! A picture of a Maxit answer.

use super::INK;
use super::canvas::{Picture, Point};
use super::chart::Chart;
use crate::maxit::Players;
use crate::maxit::replay::replay;
use crate::maxit::review::Review;
use crate::maxit::{Cell, Direction, Field};
use crate::report::diagnosis;

const ADDED: &str = "#9ecbff";
const SUBTRACTED: &str = "#ffc680";
const LEFT: &str = "#e3e5e8";
const START: &str = "#57606a";
const MISTAKE: &str = "#b3005e";
const END: &str = "#116329";
/// Leaves a thin gap between cells.
const CELL_SIDE: f64 = 0.96;

fn centre(cell: Cell) -> Point {
    Point::centre(cell.row as f64, cell.column as f64)
}

pub fn draw(field: &Field, indices: &[i32], review: &Review) -> Picture {
    let mut picture = Picture::new(field.size(), 0);
    let replay = replay(field, indices);
    for (cell, value) in replay.position.cells() {
        draw_cell(&mut picture, cell, value, LEFT);
    }
    for (number, played) in (1..).zip(&review.moves) {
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
    draw_review(&mut picture, review);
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

fn draw_review(picture: &mut Picture, review: &Review) {
    let Some(last) = review.moves.last() else {
        return;
    };
    let mistakes = review.mistakes();
    for &index in &mistakes {
        picture.frame(centre(review.moves[index].cell), MISTAKE);
    }
    if !mistakes.is_empty() {
        picture.key(MISTAKE, "frame: a move that lost points");
    }
    if review.last_position.choices().next().is_none() {
        picture.halo(centre(last.cell), END);
        picture.key(END, "ring: where the game ended");
    }
    picture.remark = Some(diagnosis::summary(review));
    picture.chart = Some(Chart {
        title: match review.players {
            Players::One => "Best score still within reach",
            Players::Two => "Final score under best play",
        },
        values: review
            .outlooks
            .iter()
            .map(|outlook| outlook.proved())
            .collect(),
    });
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
