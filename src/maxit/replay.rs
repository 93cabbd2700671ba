//! Plays an answer by the rules.

use std::fmt;

use super::{Cell, Direction, Field};

/// A legal move.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub direction: Direction,
    pub cell: Cell,
    pub value: i32,
}

impl Move {
    pub fn gain(self) -> i64 {
        self.direction.sign() * i64::from(self.value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    OffTheField { size: usize },
    AlreadyTaken { by_move: usize },
    StartCell,
    EmptyFromTheStart,
    GameIsOver,
}

impl Rule {
    pub fn name(self) -> &'static str {
        match self {
            Rule::OffTheField { .. } => "moves off the field",
            Rule::AlreadyTaken { .. } => "takes a cell twice",
            Rule::StartCell => "takes the start cell",
            Rule::EmptyFromTheStart => "takes an empty cell",
            Rule::GameIsOver => "moves after the game is over",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// 1-based.
    pub number: usize,
    pub direction: Direction,
    pub from: Cell,
    pub index: i32,
    /// The cell named, if it is on the field.
    pub target: Option<Cell>,
    pub rule: Rule,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let direction = self.direction;
        let line = format!("{} {}", direction.line_name(), direction.line_of(self.from));
        let named = format!("{} {}", direction.turned().line_name(), self.index);
        write!(out, "move {} ({direction}, {line}): ", self.number)?;
        match self.rule {
            Rule::OffTheField { size } => {
                write!(
                    out,
                    "{named} is off the field, which runs from 0 to {}",
                    size - 1
                )
            }
            Rule::AlreadyTaken { by_move } => {
                write!(out, "{named} was already taken by move {by_move}")
            }
            Rule::StartCell => write!(out, "{named} is the start cell, which is empty"),
            Rule::EmptyFromTheStart => write!(out, "{named} was empty from the start"),
            Rule::GameIsOver => write!(
                out,
                "the game is already over, as {line} is empty, but the answer goes on with {}",
                self.index
            ),
        }
    }
}

/// An answer played up to its end, or up to its first illegal move.
pub struct Replay {
    pub moves: usize,
    pub horizontal_total: i64,
    pub vertical_total: i64,
    pub position: Field,
    pub illegal: Option<IllegalMove>,
}

impl Replay {
    pub fn score(&self) -> i64 {
        self.horizontal_total - self.vertical_total
    }

    pub fn is_finished(&self) -> bool {
        self.position.choices().next().is_none()
    }
}

pub fn replay(field: &Field, indices: &[i32]) -> Replay {
    replay_watched(field, indices, |_, _| ())
}

/// Shows `watch` each legal move and the position after it.
pub fn replay_watched(
    field: &Field,
    indices: &[i32],
    mut watch: impl FnMut(Move, &Field),
) -> Replay {
    let mut replay = Replay {
        moves: 0,
        horizontal_total: 0,
        vertical_total: 0,
        position: field.clone(),
        illegal: None,
    };
    for &index in indices {
        let (from, direction) = (replay.position.current(), replay.position.direction);
        let on_field = usize::try_from(index).ok().filter(|&at| at < field.size());
        let target = on_field.map(|index| direction.target(from, index));
        let Some((cell, value)) = target.and_then(|cell| Some((cell, replay.position.take(cell)?)))
        else {
            let rule = match target {
                _ if replay.is_finished() => Rule::GameIsOver,
                None => Rule::OffTheField { size: field.size() },
                Some(cell) => why_empty(field, &indices[..replay.moves], cell),
            };
            replay.illegal = Some(IllegalMove {
                number: replay.moves + 1,
                direction,
                from,
                index,
                target,
                rule,
            });
            break;
        };
        replay.moves += 1;
        match direction {
            Direction::Horizontal => replay.horizontal_total += i64::from(value),
            Direction::Vertical => replay.vertical_total += i64::from(value),
        }
        watch(
            Move {
                direction,
                cell,
                value,
            },
            &replay.position,
        );
    }
    replay
}

/// Looks back over the legal moves, which spares remembering when each cell went.
fn why_empty(field: &Field, legal_indices: &[i32], empty: Cell) -> Rule {
    let (mut cell, mut direction) = (field.current(), field.direction);
    for (by_move, &index) in (1..).zip(legal_indices) {
        (cell, direction) = (direction.target(cell, index as usize), direction.turned());
        if cell == empty {
            return Rule::AlreadyTaken { by_move };
        }
    }
    if empty == field.current() {
        Rule::StartCell
    } else {
        Rule::EmptyFromTheStart
    }
}
