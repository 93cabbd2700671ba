//! The trace of a Maxit answer, with what each late move lost.

use std::io::{self, Write};

use super::{ALWAYS_DRAWN, DRAWN_TWICE, Mark, write_grid, write_illegal};
use crate::maxit::endgame::{Advice, Endgame, MAX_CELLS, Players};
use crate::maxit::replay::{Move, replay_watched};
use crate::maxit::{Cell, Direction, Field};
use crate::report::text::NOTABLE;

struct Tracer<'a> {
    out: &'a mut dyn Write,
    players: Players,
    /// Made once few enough cells remain.
    endgame: Option<Endgame>,
    /// For the position before the next move.
    advice: Option<Advice>,
    moves: usize,
    score: i64,
}

pub fn write(
    out: &mut dyn Write,
    field: &Field,
    indices: &[i32],
    players: Players,
) -> io::Result<()> {
    let mut tracer = Tracer {
        out,
        players,
        endgame: None,
        advice: None,
        moves: 0,
        score: 0,
    };
    let Cell { row, column } = field.current();
    writeln!(tracer.out, "start at row {row}, column {column}")?;
    tracer.draw(field, None)?;
    tracer.consult(field);

    let mut written = Ok(());
    let replay = replay_watched(field, indices, |played, position| {
        if written.is_ok() {
            written = tracer.write_move(played, position);
        }
    });
    written?;
    if let Some(illegal) = replay.illegal {
        write_illegal(tracer.out, illegal)?;
        return tracer.draw(&replay.position, illegal.target);
    } else if field.size() > ALWAYS_DRAWN && replay.moves > 0 {
        tracer.draw(&replay.position, None)?;
    }
    if !replay.is_finished() {
        tracer.write_next_move(&replay.position)?;
    }
    Ok(())
}

impl Tracer<'_> {
    fn consult(&mut self, position: &Field) {
        if self.endgame.is_none() {
            self.endgame = Endgame::new(position, self.players);
        }
        self.advice = self
            .endgame
            .as_mut()
            .and_then(|endgame| endgame.advice(position));
    }

    fn mover(&self, direction: Direction) -> String {
        match self.players {
            Players::One => direction.to_string(),
            Players::Two => format!("{} player", direction.line_name()),
        }
    }

    fn write_move(&mut self, played: Move, position: &Field) -> io::Result<()> {
        let (Cell { row, column }, direction, before) =
            (played.cell, played.direction, self.advice);
        self.moves += 1;
        self.score += played.gain();
        self.consult(position);
        let (number, mover, value, score) =
            (self.moves, self.mover(direction), played.value, self.score);
        write!(
            self.out,
            "move {number} ({mover}): row {row}, column {column} holds {value:+}, score {score}"
        )?;

        if let Some(best) = before {
            let loss =
                (best.value - played.gain() - self.advice.map_or(0, |after| after.value)).abs();
            if loss > 0 {
                let better = choice(direction, best);
                write!(
                    self.out,
                    "; {NOTABLE}loses {loss}{NOTABLE:#}, better was {better}"
                )?;
                if let (Players::Two, Some(reply)) = (self.players, self.advice) {
                    write!(
                        self.out,
                        "; the best reply is {}",
                        choice(direction.turned(), reply)
                    )?;
                }
            }
        }
        writeln!(self.out)?;
        if position.size() <= ALWAYS_DRAWN {
            self.draw(position, None)?;
        }
        Ok(())
    }

    fn write_next_move(&mut self, position: &Field) -> io::Result<()> {
        let Some(best) = self.advice else {
            let remaining = position.remaining();
            return writeln!(
                self.out,
                "the best next move is unknown: {remaining} cells remain, and analysis starts at {MAX_CELLS}"
            );
        };
        let (mover, choice) = (
            self.mover(position.direction),
            choice(position.direction, best),
        );
        let score = self.score + best.value;
        writeln!(
            self.out,
            "best next move ({mover}): {choice}; best play from here ends at score {score}"
        )
    }

    fn draw(&mut self, position: &Field, illegal: Option<Cell>) -> io::Result<()> {
        if position.size() > DRAWN_TWICE {
            return Ok(());
        }
        write_grid(self.out, position.size(), 0, |row, column| {
            let cell = Cell { row, column };
            (
                position.label(cell).to_string(),
                Mark::of(cell, Some(position.current()), illegal),
            )
        })
    }
}

/// The index that an answer would give, such as "column 3".
fn choice(direction: Direction, advice: Advice) -> String {
    let across = direction.turned();
    format!("{} {}", across.line_name(), across.line_of(advice.cell))
}
