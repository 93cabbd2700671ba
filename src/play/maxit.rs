//! A turn of Maxit.

use std::io::{self, Write};

use crate::basics::deadline::Deadline;
use crate::maxit::replay::{Replay, replay};
use crate::maxit::review::Review;
use crate::maxit::{Direction, Field, Players, engine};
use crate::referee::Rules;
use crate::report::diagnosis;
use crate::report::trace::draw_field;

const LARGEST_DRAWN: usize = 12;
const LINE_WIDTH: usize = 78;

/// `false` if the game is over.
pub fn begin_turn(
    out: &mut dyn Write,
    field: &Field,
    played: &mut Vec<i32>,
    engine_side: Option<Direction>,
    rules: Rules,
) -> io::Result<bool> {
    let position = replay(field, played).position;
    if engine_side == Some(position.direction)
        && let Some(choice) = engine::choose(&position, Deadline::after(rules.time_limit))
    {
        let value = position.label(position.direction.target(position.current(), choice.index));
        writeln!(
            out,
            "the engine takes {value} in {} {}",
            position.direction.turned().line_name(),
            choice.index
        )?;
        played.push(choice.index as i32);
    }
    let game = replay(field, played);
    if game.is_finished() {
        return Ok(false);
    }
    draw(out, &game.position)?;
    writeln!(out, "{}", question(&game, rules.players))?;
    Ok(true)
}

pub fn show_end(out: &mut dyn Write, field: &Field, played: &[i32]) -> io::Result<()> {
    let game = replay(field, played);
    if game.is_finished() && field.size() <= LARGEST_DRAWN {
        draw_field(out, &game.position, None)?;
    }
    Ok(())
}

fn draw(out: &mut dyn Write, position: &Field) -> io::Result<()> {
    if position.size() <= LARGEST_DRAWN {
        return draw_field(out, position, None);
    }
    let offer = |index: usize| {
        format!(
            "{index}:{}",
            position.label(position.direction.target(position.current(), index))
        )
    };
    let offers: Vec<String> = position.choices().map(offer).collect();
    let options =
        textwrap::Options::new(LINE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    writeln!(out, "{}", textwrap::fill(&offers.join("  "), options))
}

fn question(game: &Replay, players: Players) -> String {
    let direction = game.position.direction;
    let (standing, verb) = match (players, direction) {
        (Players::One, Direction::Horizontal) => (format!("score {}", game.score()), "add"),
        (Players::One, Direction::Vertical) => (format!("score {}", game.score()), "subtract"),
        (Players::Two, Direction::Horizontal) => (
            format!(
                "you {}, engine {}",
                game.horizontal_total, game.vertical_total
            ),
            "take",
        ),
        (Players::Two, Direction::Vertical) => (
            format!(
                "you {}, engine {}",
                game.vertical_total, game.horizontal_total
            ),
            "take",
        ),
    };
    let (line, across) = (direction.line_name(), direction.turned().line_name());
    let number = direction.line_of(game.position.current());
    format!(
        "{standing}; move {}: which {across} of {line} {number} do you {verb}?",
        game.moves + 1
    )
}

pub fn hint(field: &Field, played: &[i32], rules: Rules) -> String {
    let game = replay(field, played);
    let review = Review::new(
        &game.position,
        &[],
        rules.players,
        None,
        Deadline::after(rules.time_limit),
    );
    diagnosis::next_move(&review, game.score())
}
