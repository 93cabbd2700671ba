//! The trace of a Maxit answer, with what each move lost.

use std::io::{self, Write};

use super::{ALWAYS_DRAWN, DRAWN_TWICE, Mark, write_grid, write_illegal};
use crate::maxit::Players;
use crate::maxit::replay::replay;
use crate::maxit::review::Review;
use crate::maxit::{Cell, Field};
use crate::report::diagnosis::{self, amount_lost, choice, mover};
use crate::report::text::CAUTION;

const COSTLIEST_SHOWN: usize = 5;

pub fn write(
    out: &mut dyn Write,
    field: &Field,
    indices: &[i32],
    review: &Review,
) -> io::Result<()> {
    let Cell { row, column } = field.current();
    writeln!(out, "start at row {row}, column {column}")?;
    draw(out, field, None)?;

    let (mut position, mut score) = (field.clone(), 0);
    for (index, played) in review.moves.iter().enumerate() {
        position.take(played.cell);
        score += played.gain();
        let (Cell { row, column }, mover) = (played.cell, mover(review.players, played.direction));
        write!(
            out,
            "move {} ({mover}): row {row}, column {column} holds {:+}, score {score}",
            index + 1,
            played.value
        )?;
        write_loss(out, review, index)?;
        writeln!(out)?;
        if field.size() <= ALWAYS_DRAWN {
            draw(out, &position, None)?;
        }
    }

    let replay = replay(field, indices);
    if let Some(illegal) = replay.illegal {
        write_illegal(out, illegal)?;
        draw(out, &position, illegal.target)?;
    } else if field.size() > ALWAYS_DRAWN && replay.moves > 0 {
        draw(out, &position, None)?;
    }
    if replay.moves > 0 {
        write_costliest(out, review)?;
    }
    if !replay.is_finished() {
        writeln!(out, "{}", diagnosis::next_move(review, 0))?;
    }
    Ok(())
}

fn write_loss(out: &mut dyn Write, review: &Review, index: usize) -> io::Result<()> {
    let direction = review.moves[index].direction;
    let Some(better) = review.better(index) else {
        return write!(
            out,
            "{}",
            if review.loss(index).is_none() {
                "; loss not proved"
            } else {
                ""
            }
        );
    };
    write!(
        out,
        "; {CAUTION}loses {}{CAUTION:#}, better was {}",
        amount_lost(review, index),
        choice(direction, better)
    )?;
    if review.ends_early(index) {
        write!(out, "; it ends the game early")?;
    }
    match (review.players, review.outlooks[index + 1].advice) {
        (Players::Two, Some(reply)) => write!(
            out,
            "; the best reply is {}",
            choice(direction.turned(), reply)
        ),
        _ => Ok(()),
    }
}

fn write_costliest(out: &mut dyn Write, review: &Review) -> io::Result<()> {
    writeln!(out, "{}", diagnosis::summary(review))?;
    let mistakes = review.mistakes();
    if mistakes.len() > 1 {
        let shown: Vec<String> = mistakes
            .iter()
            .take(COSTLIEST_SHOWN)
            .map(|&index| format!("move {} ({})", index + 1, amount_lost(review, index)))
            .collect();
        writeln!(out, "the costliest: {}", shown.join(", "))?;
    }
    Ok(())
}

pub fn draw(out: &mut dyn Write, position: &Field, illegal: Option<Cell>) -> io::Result<()> {
    if position.size() > DRAWN_TWICE {
        return Ok(());
    }
    write_grid(out, position.size(), 0, |row, column| {
        let cell = Cell { row, column };
        (
            position.label(cell).to_string(),
            Mark::of(cell, Some(position.current()), illegal),
        )
    })
}
