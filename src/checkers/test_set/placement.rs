//! Varies a trap's size, place, direction and surroundings, in ways that keep it a trap.

use crate::basics::dice::Dice;
use crate::checkers::{Board, Content, DIAGONALS, Square};

/// How a trap may be moved onto a larger board.
#[derive(Clone, Copy)]
pub struct Placement {
    rows: Anchor,
    columns: Anchor,
    /// It may be mirrored along a free axis, and transposed if both are free.
    can_turn: bool,
    can_grow: bool,
}

/// Which edges a trap's rows, or its columns, keep their distance from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Anchor {
    Free,
    First,
    Last,
    Nearest,
}

pub const ANYWHERE: Placement = anchored(Anchor::Free, Anchor::Free);
/// For traps that depend on the order in which a solver tries kings or directions.
pub const UNTURNED: Placement = ANYWHERE.unturned();
pub const TOP: Placement = anchored(Anchor::First, Anchor::Free);
pub const BOTTOM: Placement = anchored(Anchor::Last, Anchor::Free);
pub const LEFT: Placement = anchored(Anchor::Free, Anchor::First);
pub const RIGHT: Placement = anchored(Anchor::Free, Anchor::Last);
pub const TOP_LEFT: Placement = anchored(Anchor::First, Anchor::First);
pub const TOP_RIGHT: Placement = anchored(Anchor::First, Anchor::Last);
pub const BOTTOM_LEFT: Placement = anchored(Anchor::Last, Anchor::First);
pub const LEFT_AND_RIGHT: Placement = anchored(Anchor::Free, Anchor::Nearest);
pub const TOP_AND_BOTTOM: Placement = anchored(Anchor::Nearest, Anchor::Free);
pub const SAME_SIZE: Placement = Placement {
    can_grow: false,
    ..ANYWHERE
};
pub const FIXED: Placement = SAME_SIZE.unturned();

const fn anchored(rows: Anchor, columns: Anchor) -> Placement {
    Placement {
        rows,
        columns,
        can_turn: true,
        can_grow: true,
    }
}

impl Placement {
    pub const fn unturned(self) -> Placement {
        Placement {
            can_turn: false,
            ..self
        }
    }

    pub fn vary(self, trap: &Board, largest: usize, dice: &mut Dice) -> Board {
        let mut board = loop {
            if let Some(board) = self.moved(trap, largest, dice) {
                break board;
            }
        };
        let can_move = self.can_grow && [self.rows, self.columns].contains(&Anchor::Free);
        if can_move && dice.coin() {
            add_lead_in(&mut board, dice);
        }
        if dice.coin() {
            add_idle_kings(&mut board, dice);
        }
        board
    }

    /// `None` if the random choices put the pieces on light squares.
    fn moved(self, trap: &Board, largest: usize, dice: &mut Dice) -> Option<Board> {
        let is_free = [self.rows, self.columns] == [Anchor::Free; 2];
        let room = if self.can_grow {
            largest - trap.size()
        } else {
            0
        };
        let mut growth = random_growth(room, dice);
        if !is_free {
            // Whether an index that wraps round meets a dark square depends on the size's parity.
            growth -= growth % 2;
        }
        let is_transposed = self.can_turn && is_free && dice.coin();
        let [to_row, to_column] = [self.rows, self.columns].map(|anchor| {
            let is_mirrored = self.can_turn && anchor == Anchor::Free && dice.coin();
            let offset = dice.below(growth + 1) as i32;
            let (size, growth) = (trap.size() as i32, growth as i32);
            move |at: i32| match anchor {
                Anchor::Free if is_mirrored => size + 1 - at + offset,
                Anchor::Free => at + offset,
                Anchor::First => at,
                Anchor::Nearest if 2 * at <= size => at,
                Anchor::Last | Anchor::Nearest => at + growth,
            }
        });
        let mut board = trap.empty_of_size(trap.size() + growth);
        for (square, content) in trap.squares() {
            if let Content::King | Content::Opponent = content {
                let (row, column) = (to_row(square.row), to_column(square.column));
                let square = match is_transposed {
                    true => Square::new(column, row),
                    false => Square::new(row, column),
                };
                board.holds(square, Content::Dark).then_some(())?;
                board.set(square, content);
            }
        }
        Some(board)
    }
}

/// Up to `room`, but mostly little, since a small board is quick to solve and easy to read.
pub fn random_growth(room: usize, dice: &mut Dice) -> usize {
    const USUAL_GROWTH: usize = 12;
    let is_usual = dice.below(4) > 0;
    dice.below(
        1 + if is_usual {
            room.min(USUAL_GROWTH)
        } else {
            room
        },
    )
}

/// Moves a lone king back along new jumps, so that the trap does not come on the first move. A
/// king with a choice of jumps stays, as that choice is part of its trap.
fn add_lead_in(board: &mut Board, dice: &mut Dice) {
    const MOST_JUMPS: usize = 8;
    let kings: Vec<Square> = board.find(Content::King).collect();
    let [mut king] = kings[..] else { return };
    if board.jumps(king).count() > 1 {
        return;
    }
    for _ in 0..=dice.below(MOST_JUMPS) {
        let is_clear = |&start: &Square| {
            board.holds(start, Content::Dark) && board.jumps(start).next().is_none()
        };
        let starts = DIAGONALS.map(|way| king.step(way, 2)).into_iter();
        let Some(start) = dice.pick(&starts.filter(is_clear).collect::<Vec<Square>>()) else {
            return;
        };
        board.set(king, Content::Dark);
        board.set(king.midpoint(start), Content::Opponent);
        board.set(start, Content::King);
        king = start;
    }
}

/// They keep off the edges and away from the opponents, where they could block the false win that
/// a wrong solver is meant to find.
fn add_idle_kings(board: &mut Board, dice: &mut Dice) {
    let size = board.size();
    for _ in 0..dice.below(2 * size) {
        let [row, column] = [(); 2].map(|()| 2 + dice.below(size - 2) as i32);
        let square = Square::new(row, column);
        let mut nearby = (-2..=2).flat_map(|rows| (-2..=2).map(move |columns| [rows, columns]));
        let has_opponent =
            |offset: [i32; 2]| board.holds(square.step(offset, 1), Content::Opponent);
        if board.holds(square, Content::Dark) && !nearby.any(has_opponent) {
            board.set(square, Content::King);
        }
    }
}
