//! The scene of a Maxit answer.

use std::iter;

use super::{
    Caption, Chart, Layer, Mark, MistakeLink, NEXT_MOVE_IS_ILLEGAL, Role, SQUARE, Scene, Spot,
    font_size,
};
use crate::maxit::replay::replay;
use crate::maxit::review::Review;
use crate::maxit::{Cell, Direction, Field, Players};
use crate::report::diagnosis;

/// At the bottom right, where it covers neither the value nor the move's number.
const CORNER: &str = "m.48 .48v-.28l-.28 .28z";
/// It is open at the sides, where it would cover a value or its sign.
const RING: &str = "m-.48 -.36a.6 .6 0 0 1 .96 0m0 .72a.6 .6 0 0 1 -.96 0";
const DOT: &str = "m-.2 0a.2 .2 0 0 0 .4 0a.2 .2 0 0 0 -.4 0";
/// On a larger field, plus signs would make the values too small to read.
const MAX_SIZE_WITH_PLUS_SIGNS: usize = 12;

fn spot(cell: Cell) -> Spot {
    [cell.row as i32, cell.column as i32]
}

pub fn describe(field: &Field, indices: &[i32], review: &Review, is_readable: bool) -> Scene {
    let mut scene = Scene {
        size: field.size(),
        cell_name: "Row {row}, column {column}",
        layers: cell_layers(field, review),
        captions: captions(field, review),
        ..Scene::default()
    };
    scene.layers.extend(turn_layers(field, review));
    add_mistakes(&mut scene, field, review);
    if !review.moves.is_empty() {
        scene.summary = Some(diagnosis::summary(review));
        let title = match review.players {
            Players::One => "Best score still within reach",
            Players::Two => "Final margin under best play (rows minus columns)",
        };
        let values = review.outlooks.iter().map(|outlook| outlook.proved());
        scene.chart = Chart::new(title, values.collect());
    }

    let replay = replay(field, indices);
    let (here, direction) = (replay.position.current(), replay.position.direction);
    if is_readable && !replay.is_finished() {
        scene.opening_move = scene.last_move();
        scene.remark_at_end(diagnosis::sentence(&diagnosis::next_move(review, 0)));
        let proved = review
            .last_outlook()
            .advice
            .map(|advice| advice.index.into());
        if let Some(index) = review.guess.map(|guess| guess.index).or(proved) {
            let next = spot(direction.target(here, index));
            scene.highlight_at_end("next", "the best next move found", RING, next);
            if replay.illegal.is_none() {
                scene.focus_on_highlight();
            }
        }
    }
    if let Some(illegal) = replay.illegal {
        let tried: Spot = match direction {
            Direction::Horizontal => [here.row as i32, illegal.index],
            Direction::Vertical => [illegal.index, here.column as i32],
        };
        scene.mark_illegal(tried, NEXT_MOVE_IS_ILLEGAL);
        scene.focus_on_highlight();
    } else if is_readable && !replay.is_finished() {
        scene.mark_unfinished();
    }
    scene
}

/// The cells before and after they are taken.
fn cell_layers(field: &Field, review: &Review) -> Vec<Layer> {
    let label = |value: i32| match field.size() <= MAX_SIZE_WITH_PLUS_SIGNS {
        true => format!("{value:+}"),
        false => value.to_string(),
    };
    let longest = field.cells().map(|(_, value)| label(value).len()).max();
    let value_size = font_size(longest.unwrap_or(1).max(3), 0.88, 0.5);
    let cells = |class: &'static str, meaning: &'static str| Layer {
        is_label_a_value: true,
        ..Layer::new(class, Role::Content, Some(meaning), SQUARE).labelled(value_size, 0.06)
    };
    let (by_rows, by_columns) = match review.players {
        Players::One => ("added", "subtracted"),
        Players::Two => ("taken by the row player", "taken by the column player"),
    };
    let (mut added, mut subtracted) = (cells("added", by_rows), cells("subtracted", by_columns));
    let never_taken = review.last_position.cells();
    let never_taken = never_taken.map(|(cell, value)| Mark::new(spot(cell)).labelled(label(value)));
    let mut left = cells("left", "not taken").with(never_taken);
    let mut numbers = Layer::new("move-number", Role::Detail, None, "").labelled(0.18, -0.33);
    for (number, played) in (1..).zip(&review.moves) {
        let mark = Mark::new(spot(played.cell)).labelled(label(played.value));
        left.marks.push(mark.clone().until(Some(number)));
        numbers
            .marks
            .push(mark.clone().from(number).labelled(format!("#{number}")));
        match played.direction {
            Direction::Horizontal => added.marks.push(mark.from(number)),
            Direction::Vertical => subtracted.marks.push(mark.from(number)),
        }
    }
    let start = Layer::new("start", Role::Content, Some("the start"), DOT);
    let start = start.with([Mark::new(spot(field.current()))]);
    vec![left, added, subtracted, numbers, start]
}

/// Where play stands after each move, and the line of the next.
fn turn_layers(field: &Field, review: &Review) -> [Layer; 3] {
    let (size, last) = (field.size(), review.moves.len());
    let line = |meaning: Option<&'static str>, shape: String| {
        Layer::new("line", Role::Line, meaning, &format!("m-.5 -.5{shape}z"))
    };
    let mut rows = line(Some("the line to move in"), format!("h{size}v1h-{size}"));
    let mut columns = line(None, format!("v{size}h1v-{size}"));
    let mut current = Layer::new("current", Role::Highlight, Some("the current cell"), SQUARE);
    let later = (review.moves.iter()).map(|played| (played.cell, played.direction.turned()));
    let turns = iter::once((field.current(), field.direction)).chain(later);
    for (number, (cell, direction)) in turns.enumerate() {
        let mark = |spot: Spot| Mark::new(spot).only_at(number, last);
        let [row, column] = spot(cell);
        current.marks.push(mark([row, column]));
        match direction {
            Direction::Horizontal => rows.marks.push(mark([row, 0])),
            Direction::Vertical => columns.marks.push(mark([0, column])),
        }
    }
    [rows, columns, current]
}

fn captions(field: &Field, review: &Review) -> Vec<Caption> {
    let caption = |number: usize, cell: Cell, [rows, columns]: [i64; 2], event: String| {
        let score = rows - columns;
        let (mut standing, result) = match review.players {
            Players::One => (format!("score {score}"), ""),
            Players::Two => (
                format!("row player {rows}, column player {columns}"),
                "a margin of ",
            ),
        };
        let best = review.outlooks[number].proved();
        standing.extend(best.map(|best| format!("; best play ends at {result}{best}")));
        Caption {
            spots: vec![spot(cell)],
            standing,
            event: format!("{event} row {}, column {}.", cell.row, cell.column),
            remarks: Vec::new(),
        }
    };
    let mut totals: [i64; 2] = [0, 0];
    let mut captions = vec![caption(0, field.current(), totals, "Play starts at".into())];
    for (number, played) in (1..).zip(&review.moves) {
        let is_vertical = played.direction == Direction::Vertical;
        totals[usize::from(is_vertical)] += i64::from(played.value);
        let action = match (review.players, is_vertical) {
            (Players::One, false) => "A horizontal move adds",
            (Players::One, true) => "A vertical move subtracts",
            (Players::Two, false) => "The row player takes",
            (Players::Two, true) => "The column player takes",
        };
        let event = format!("{action} {:+} at", played.value);
        captions.push(caption(number, played.cell, totals, event));
    }
    captions
}

fn add_mistakes(scene: &mut Scene, field: &Field, review: &Review) {
    let mut losses = Layer::new(
        "lost",
        Role::Detail,
        Some("a move that lost points"),
        CORNER,
    );
    let mut betters = Layer::new("better", Role::Highlight, Some("the better move"), RING);
    for index in review.mistakes() {
        let (number, played) = (index + 1, review.moves[index]);
        losses.marks.push(Mark::new(spot(played.cell)).from(number));
        let mut remark = diagnosis::mistake(review, index);
        if let Some(better) = review.better(index) {
            remark += &format!(
                "; better was {}",
                diagnosis::choice(played.direction, better)
            );
            let cell = played.direction.target(played.cell, better.index.into());
            remark.extend(
                field
                    .value(cell)
                    .map(|value| format!(", which holds {value:+}")),
            );
            scene.captions[number].spots.push(spot(cell));
            betters
                .marks
                .push(Mark::new(spot(cell)).only_at(number, review.moves.len()));
        }
        scene.captions[number]
            .remarks
            .push(diagnosis::sentence(&remark));
        let label = format!(
            "move {number} lost {}",
            diagnosis::amount_lost(review, index)
        );
        scene.mistakes.push(MistakeLink { number, label });
    }
    scene.layers.extend([losses, betters]);
}
