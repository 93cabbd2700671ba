//! Simpler variants of a board.

mod loops;

use std::iter::successors;
use std::ops::{Range, RangeInclusive};

use super::best::has_several_wins;
use super::{Board, Content, SIZES, Square};

/// Where fresh boards are worth trying.
pub const SMALL_SIZES: RangeInclusive<usize> = 4..=8;

pub fn is_simpler(board: &Board, other: &Board) -> bool {
    let weight = |board: &Board| {
        (
            board.count(Content::Opponent),
            board.size(),
            board.count(Content::King),
        )
    };
    board.size() <= other.size() && weight(board) < weight(other)
}

/// The boldest come first. Each has a king and an opponent.
pub fn simpler(board: &Board) -> impl Iterator<Item = Board> {
    let pieces = [Content::King, Content::Opponent].into_iter();
    let removals = pieces.flat_map(|piece| without_runs(board, piece));
    let first_jumps = board.find(Content::King).flat_map(move |king| {
        board
            .jumps(king)
            .filter_map(move |landing| after_jump(board, king, landing))
    });
    // Each try may be slow, so only a few rounds of fresh boards come before the edits.
    const FIRST_ROUNDS: u64 = 5;
    const ALL_ROUNDS: u64 = 100;
    // This yields the board once if it has loops, and otherwise nothing.
    let with_loops = has_several_wins(board).then_some(board).into_iter();
    let tangles = |rounds: Range<u64>| {
        (with_loops.clone()).flat_map(move |board| loops::tangles(board.size(), rounds.clone()))
    };
    let variants = tangles(0..FIRST_ROUNDS)
        .chain(with_loops.clone().flat_map(loops::shorter_wins))
        .chain(crops(board))
        .chain(removals)
        .chain(first_jumps)
        .chain(loops::flipped_diamonds(board))
        .chain(tangles(FIRST_ROUNDS..ALL_ROUNDS));
    variants.filter(|board| board.count(Content::King) > 0 && board.count(Content::Opponent) > 0)
}

/// Smaller boards cut from each corner, from half the size up to one less.
fn crops(board: &Board) -> impl Iterator<Item = Board> {
    let size = board.size();
    let margins = halvings(size / 2).filter(move |margin| SIZES.contains(&(size - margin)));
    margins.flat_map(move |margin| {
        let corners = [[0, 0], [1, 1], [0, 1], [1, 0]].into_iter();
        corners.map(move |corner| {
            crop(
                board,
                size - margin,
                corner.map(|side| side * margin as i32),
            )
        })
    })
}

/// Where the offset swaps the colours, a reflection swaps them back if the size allows.
fn crop(board: &Board, size: usize, offset: [i32; 2]) -> Board {
    let is_reflected = (offset[0] + offset[1]) % 2 == 1;
    let mut cropped = board.empty_of_size(size);
    for square in cropped.clone().find(Content::Dark) {
        let column = if is_reflected {
            size as i32 + 1 - square.column
        } else {
            square.column
        };
        if let Some(piece @ (Content::King | Content::Opponent)) =
            board.get(Square::new(square.row, column).step(offset, 1))
        {
            cropped.set(square, piece);
        }
    }
    cropped
}

/// Boards that lack half of the `piece`s, then a quarter, and so on down to one.
fn without_runs(board: &Board, piece: Content) -> impl Iterator<Item = Board> {
    let count = board.count(piece);
    halvings(count / 2).flat_map(move |run| {
        (0..count).step_by(run).map(move |first| {
            let squares: Vec<Square> = board.find(piece).skip(first).take(run).collect();
            without(board, &squares)
        })
    })
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    successors(Some(from), |length| Some(length / 2)).take_while(|&length| length > 0)
}

fn without(board: &Board, squares: &[Square]) -> Board {
    let mut board = board.clone();
    squares
        .iter()
        .for_each(|&square| board.set(square, Content::Dark));
    board
}

fn after_jump(board: &Board, king: Square, landing: Square) -> Option<Board> {
    board.holds(landing, Content::Dark).then(|| {
        let mut board = without(board, &[king, king.midpoint(landing)]);
        board.set(landing, Content::King);
        board
    })
}
