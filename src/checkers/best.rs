//! Which kings can win, or why none can, by degrees and connectivity. O(N²).
//!
//! In a king's lattice the landing squares are vertices and the opponents are edges. A win is a
//! trail over every edge, so Euler's conditions decide it without building one.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;

use super::{Board, Content, Square};

/// Why no king wins. Where several could start, it speaks of the one that gets furthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    OnTheEdge {
        piece: Square,
    },
    Shielded {
        piece: Square,
    },
    NoFirstJump {
        piece: Square,
    },
    OutOfLine {
        king: Square,
        piece: Square,
    },
    Blocked {
        king: Square,
        blocker: Square,
    },
    Split {
        king: Square,
        piece: Square,
        /// Whether another king stands on a part of the chain that this one cannot reach.
        has_second_king: bool,
    },
    Fork {
        king: Square,
        fork: Square,
        ends: [Square; 2],
    },
}

impl Obstacle {
    /// The square to point at, and the others that the reason names.
    pub fn squares(self) -> (Square, Vec<Square>) {
        match self {
            Obstacle::OnTheEdge { piece }
            | Obstacle::Shielded { piece }
            | Obstacle::NoFirstJump { piece } => (piece, Vec::new()),
            Obstacle::OutOfLine { king, piece } | Obstacle::Split { king, piece, .. } => {
                (piece, vec![king])
            }
            Obstacle::Blocked { king, blocker } => (blocker, vec![king]),
            Obstacle::Fork { king, fork, ends } => (fork, vec![king, ends[0], ends[1]]),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Obstacle::OnTheEdge { piece } => {
                write!(
                    out,
                    "the piece at {piece} cannot be jumped: it is on the edge of the board"
                )
            }
            Obstacle::Shielded { piece } => {
                write!(
                    out,
                    "the piece at {piece} cannot be jumped: both its diagonals are obstructed"
                )
            }
            Obstacle::NoFirstJump { piece } => {
                write!(
                    out,
                    "the piece at {piece} cannot be jumped: no king has a first jump"
                )
            }
            Obstacle::OutOfLine { king, piece } => {
                write!(
                    out,
                    "the piece at {piece} cannot be jumped from any square that the king at {king} can land on"
                )
            }
            Obstacle::Blocked { king, blocker } => {
                write!(
                    out,
                    "the king at {blocker} blocks the king at {king}: each stands where the other must land"
                )
            }
            Obstacle::Split { king, piece, .. } => {
                write!(
                    out,
                    "the chain splits: no jumps lead from the king at {king} to the piece at {piece}"
                )
            }
            Obstacle::Fork {
                king,
                fork,
                ends: [one, other],
            } => {
                write!(
                    out,
                    "the chain forks at {fork}: the king at {king} would have to finish at both {one} and {other}"
                )
            }
        }
    }
}

/// What one lattice sees of the opponents.
#[derive(Clone, Copy, Default)]
struct Tally {
    pieces_in_line: usize,
    king: Option<Square>,
    has_second_king: bool,
}

/// The kings that can win, in reading order: one or two.
pub fn winners(board: &Board) -> Result<Vec<Square>, Obstacle> {
    let mut tallies = [Tally::default(); Square::LATTICES];
    let mut last_piece = Square::new(1, 1);
    for piece in board.find(Content::Opponent) {
        let mut is_shielded = true;
        for ends in open_diagonals(board, piece) {
            is_shielded = false;
            let tally = &mut tallies[ends[0].lattice()];
            tally.pieces_in_line += 1;
            for end in ends {
                if board.holds(end, Content::King) && *tally.king.get_or_insert(end) != end {
                    tally.has_second_king = true;
                }
            }
        }
        if is_shielded {
            let is_on_edge = [piece.row, piece.column]
                .iter()
                .any(|&at| at == 1 || at == board.size() as i32);
            return Err(if is_on_edge {
                Obstacle::OnTheEdge { piece }
            } else {
                Obstacle::Shielded { piece }
            });
        }
        last_piece = piece;
    }

    let with_king = |tally: &Tally| Some((tally.king?, *tally));
    let mut starters: Vec<(Square, Tally)> = tallies.iter().filter_map(with_king).collect();
    // The last obstacle is the one reported, so the king that gets furthest goes last.
    starters.sort_by_cached_key(|&(king, tally)| {
        (reach(board, king), !tally.has_second_king, Reverse(king))
    });
    let (mut winners, mut reason) = (Vec::new(), Obstacle::NoFirstJump { piece: last_piece });
    for (king, tally) in starters {
        match obstacle(board, king, tally) {
            Some(obstacle) => reason = obstacle,
            None => winners.push(king),
        }
    }
    winners.sort();
    if winners.is_empty() {
        Err(reason)
    } else {
        Ok(winners)
    }
}

/// How many squares jumps connect to `king`, counted far enough to tell a real chain from a decoy's.
fn reach(board: &Board, king: Square) -> usize {
    const ENOUGH: usize = 1000;
    let (mut seen, mut pending) = (HashSet::from([king]), vec![king]);
    while let Some(square) = pending.pop().filter(|_| seen.len() < ENOUGH) {
        pending.extend(board.jumps(square).filter(|&landing| seen.insert(landing)));
    }
    seen.len().min(ENOUGH)
}

/// The diagonals through `piece` that have a dark square or a king at both ends.
fn open_diagonals(board: &Board, piece: Square) -> impl Iterator<Item = [Square; 2]> {
    let is_open = |&end: &Square| matches!(board.get(end), Some(Content::Dark | Content::King));
    let diagonals = [[1, 1], [1, -1]].map(|way| [piece.step(way, -1), piece.step(way, 1)]);
    diagonals
        .into_iter()
        .filter(move |ends| ends.iter().all(is_open))
}

fn obstacle(board: &Board, king: Square, tally: Tally) -> Option<Obstacle> {
    if tally.pieces_in_line < board.count(Content::Opponent) {
        let is_in_line = |&piece: &Square| {
            open_diagonals(board, piece).any(|ends| ends[0].lattice() == king.lattice())
        };
        let piece = board
            .find(Content::Opponent)
            .find(|piece| !is_in_line(piece))?;
        return Some(Obstacle::OutOfLine { king, piece });
    }

    // Sweep the king's component, removing its pieces, and note where a trail would have to end.
    let mut unreached = board.clone();
    let mut pending: Vec<Square> = vec![king];
    let (mut ends, mut fork): (Vec<Square>, Option<Square>) = (Vec::new(), None);
    unreached.set(king, Content::Light);
    while let Some(square) = pending.pop() {
        // The king's arrival on the board counts as one more edge at its square.
        let mut degree = usize::from(square == king);
        for landing in board.jumps(square) {
            degree += 1;
            unreached.set(square.midpoint(landing), Content::Light);
            if unreached.holds(landing, Content::Dark) {
                unreached.set(landing, Content::Light);
                pending.push(landing);
            } else if unreached.holds(landing, Content::King) {
                // If only one of the two could win alone, it is the one with an odd number of jumps.
                let mut kings = [king, landing];
                kings.sort_by_key(|&king| board.jumps(king).count().is_multiple_of(2));
                let [king, blocker] = kings;
                return Some(Obstacle::Blocked { king, blocker });
            }
        }
        if degree % 2 == 1 {
            ends.push(square);
        }
        if degree > 2 && (degree % 2 == 1 || fork.is_none()) {
            fork = Some(square);
        }
    }
    if let Some(piece) = unreached.find(Content::Opponent).next() {
        return Some(Obstacle::Split {
            king,
            piece,
            has_second_king: tally.has_second_king,
        });
    }
    let fork = fork.unwrap_or(king);
    ends.sort_by_key(|&end| (end == fork, end));
    (ends.len() > 1).then(|| Obstacle::Fork {
        king,
        fork,
        ends: [ends[0], ends[1]],
    })
}

pub enum Wins {
    None,
    One,
    TwoKings([Square; 2]),
    /// The chain meets this square twice, so it holds a loop that can be played either way round.
    LoopThrough(Square),
}

pub fn wins(board: &Board) -> Wins {
    match winners(board).as_deref() {
        Err(_) | Ok([]) => Wins::None,
        Ok(&[first, second, ..]) => Wins::TwoKings([first, second]),
        Ok(&[king]) if board.jumps(king).count() > 1 => Wins::LoopThrough(king),
        Ok(&[king]) => {
            let mut stops = board
                .find(Content::Dark)
                .filter(|square| square.lattice() == king.lattice());
            stops
                .find(|&square| board.jumps(square).count() > 2)
                .map_or(Wins::One, Wins::LoopThrough)
        }
    }
}

/// Whether the board has more than the one win that the small problem allows.
pub fn has_several_wins(board: &Board) -> bool {
    matches!(wins(board), Wins::TwoKings(_) | Wins::LoopThrough(_))
}
