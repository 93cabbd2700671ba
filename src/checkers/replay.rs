//! Plays a chain of jumps by the rules.

use std::fmt;

use super::{Board, Content, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    OffTheBoard { size: usize },
    NotAJump,
    NothingToJump,
    AlreadyCaptured { by_move: usize },
    OverAKing,
    LandsOn(Content),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    NoKingAt(Square),
    StartOffTheBoard {
        start: Square,
        size: usize,
    },
    Jump {
        /// 1-based.
        number: usize,
        from: Square,
        to: Square,
        rule: Rule,
    },
}

impl IllegalMove {
    pub fn rule_name(self) -> &'static str {
        let IllegalMove::Jump { rule, .. } = self else {
            return "starts where there is no king";
        };
        match rule {
            Rule::OffTheBoard { .. } => "jumps off the board",
            Rule::NotAJump => "makes a move that is not a jump",
            Rule::NothingToJump => "jumps over an empty square",
            Rule::AlreadyCaptured { .. } => "captures a piece twice",
            Rule::OverAKing => "jumps over a king",
            Rule::LandsOn(Content::King) => "lands on a king",
            Rule::LandsOn(Content::Opponent) => "lands on an opponent",
            Rule::LandsOn(_) => "lands on a light square",
        }
    }

    /// The square that the answer should not have named.
    pub fn square(self) -> Square {
        match self {
            IllegalMove::NoKingAt(start) | IllegalMove::StartOffTheBoard { start, .. } => start,
            IllegalMove::Jump { to, .. } => to,
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (number, from, to, rule) = match *self {
            IllegalMove::NoKingAt(start) => {
                return write!(out, "the start square {start} holds no king");
            }
            IllegalMove::StartOffTheBoard { start, size } => {
                return write!(
                    out,
                    "the start square {start} is off the board, which runs from 1 to {size}"
                );
            }
            IllegalMove::Jump {
                number,
                from,
                to,
                rule,
            } => (number, from, to, rule),
        };
        let over = from.midpoint(to);
        write!(out, "move {number} (from {from} to {to}): ")?;
        match rule {
            Rule::OffTheBoard { size } => {
                write!(out, "{to} is off the board, which runs from 1 to {size}")
            }
            Rule::NotAJump => write!(out, "a jump goes exactly two squares diagonally"),
            Rule::NothingToJump => write!(out, "there is no opponent at {over} to jump"),
            Rule::AlreadyCaptured { by_move } => {
                write!(
                    out,
                    "the piece at {over} was already captured by move {by_move}"
                )
            }
            Rule::OverAKing => write!(out, "the piece at {over} is a king, not an opponent"),
            Rule::LandsOn(Content::King) => write!(out, "another king stands on {to}"),
            Rule::LandsOn(Content::Opponent) => write!(out, "an opponent stands on {to}"),
            Rule::LandsOn(_) => write!(out, "{to} is a light square"),
        }
    }
}

/// A chain played up to its end, or up to its first illegal move.
pub struct Replay {
    pub moves: usize,
    pub position: Board,
    pub illegal: Option<IllegalMove>,
}

impl Replay {
    /// How many squares of a chain that is not empty were legal.
    pub fn legal_squares(&self) -> usize {
        match self.illegal {
            Some(IllegalMove::NoKingAt(_) | IllegalMove::StartOffTheBoard { .. }) => 0,
            Some(IllegalMove::Jump { .. }) | None => self.moves + 1,
        }
    }

    pub fn is_win(&self) -> bool {
        self.illegal.is_none() && self.position.count(Content::Opponent) == 0
    }
}

pub fn replay(board: &Board, chain: impl Iterator<Item = Square> + Clone) -> Replay {
    let mut replay = Replay {
        moves: 0,
        position: board.clone(),
        illegal: None,
    };
    if let Some(start) = chain
        .clone()
        .next()
        .filter(|&start| !board.holds(start, Content::King))
    {
        let size = board.size();
        replay.illegal = Some(match board.get(start) {
            Some(_) => IllegalMove::NoKingAt(start),
            None => IllegalMove::StartOffTheBoard { start, size },
        });
        return replay;
    }
    let jumps = chain.clone().zip(chain.skip(1));
    for (from, to) in jumps.clone() {
        if let Some(mut rule) = broken_rule(&replay.position, from, to) {
            // Looking back spares remembering when each piece went.
            let mut captures = jumps.take(replay.moves).map(|(from, to)| from.midpoint(to));
            if rule == Rule::NothingToJump
                && let Some(earlier) = captures.position(|square| square == from.midpoint(to))
            {
                rule = Rule::AlreadyCaptured {
                    by_move: earlier + 1,
                };
            }
            let number = replay.moves + 1;
            replay.illegal = Some(IllegalMove::Jump {
                number,
                from,
                to,
                rule,
            });
            break;
        }
        replay.position.set(from, Content::Dark);
        replay.position.set(from.midpoint(to), Content::Dark);
        replay.position.set(to, Content::King);
        replay.moves += 1;
    }
    replay
}

fn broken_rule(position: &Board, from: Square, to: Square) -> Option<Rule> {
    let Some(landing) = position.get(to) else {
        return Some(Rule::OffTheBoard {
            size: position.size(),
        });
    };
    if from.row.abs_diff(to.row) != 2 || from.column.abs_diff(to.column) != 2 {
        return Some(Rule::NotAJump);
    }
    match position.get(from.midpoint(to)) {
        Some(Content::Opponent) => (landing != Content::Dark).then_some(Rule::LandsOn(landing)),
        Some(Content::King) => Some(Rule::OverAKing),
        _ => Some(Rule::NothingToJump),
    }
}
