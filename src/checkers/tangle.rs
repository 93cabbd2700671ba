//! Chains with irregular loops. Any change here changes the board that a seed gives.
//!
//! A diamond is the four opponents round one face of a lattice. To flip a square is to put an
//! opponent on it, or take one off. Flipping a diamond keeps every degree as odd or even as it was,
//! and flipping a walk changes only those at its two ends. So a king at the walk's start can take
//! everything that it can reach.

use super::plant::{Planter, diamond_corners};
use super::{Board, Content, DIAGONALS, Square};

/// A tangle, with a flaw in half of the boards. `None` if the random choices left no chain.
pub fn plant(planter: &mut Planter) -> Option<()> {
    const MOST_PERCENT: usize = 70;
    let percent = planter.dice.below(MOST_PERCENT + 1);
    let has_walk = planter.dice.below(4) > 0;
    let landings = plant_win(planter, percent, has_walk)?;
    if planter.dice.coin() {
        add_flaw(planter, &landings)?;
    }
    add_decoys(planter, &landings);
    Some(())
}

/// Flips about `percent` of the diamonds. Returns the squares of the chain, the king's first.
pub fn plant_win(planter: &mut Planter, percent: usize, has_walk: bool) -> Option<Vec<Square>> {
    let (king, size) = (planter.dark_square(), planter.board.size());
    let mut flipped = Board::empty(size);
    for centre in diamond_centres(size, king) {
        if planter.dice.below(100) < percent {
            flip_diamond(&mut flipped, centre);
        }
    }
    if has_walk {
        let mut here = king;
        for _ in 0..planter.length(size * size / 4) {
            let to = planter.landing(here, |_, _| true)?;
            flip(&mut flipped, here.midpoint(to));
            here = to;
        }
    }

    // Only the part that the king can reach goes onto the board.
    let (mut landings, mut next) = (vec![king], 0);
    flipped.set(king, Content::King);
    while let Some(&from) = landings.get(next) {
        for way in DIAGONALS {
            let (over, to) = (from.step(way, 1), from.step(way, 2));
            if flipped.holds(over, Content::Opponent) {
                planter.board.set(over, Content::Opponent);
                if flipped.holds(to, Content::Dark) {
                    // A king marks a square that has been reached.
                    flipped.set(to, Content::King);
                    landings.push(to);
                }
            }
        }
        next += 1;
    }
    planter.board.set(king, Content::King);
    (landings.len() > 1).then_some(landings)
}

/// One change that usually spoils the win.
fn add_flaw(planter: &mut Planter, landings: &[Square]) -> Option<()> {
    let (king, landing) = (landings[0], planter.dice.pick(&landings[1..])?);
    let beside = landing.step(planter.dice.pick(&DIAGONALS)?, 1);
    match planter.dice.below(5) {
        0 => add_separate_loops(planter, landing)?,
        1 => planter.board.set(landing, Content::King),
        2 => {
            planter.board.set(king, Content::Dark);
            planter.board.set(landing, Content::King);
        }
        // This removes an opponent or adds one, so it counts as two kinds of flaw.
        _ => flip(&mut planter.board, beside),
    }
    (planter.board.count(Content::Opponent) > 0).then_some(())
}

/// Flips the one or two diamonds nearest to `landing` that do not touch the chain.
fn add_separate_loops(planter: &mut Planter, landing: Square) -> Option<()> {
    let board = &mut planter.board;
    let is_apart = |centre: &Square| {
        let mut corners = diamond_corners(*centre).into_iter();
        corners.all(|corner| board.jumps(corner).next().is_none())
    };
    let mut centres: Vec<Square> = diamond_centres(board.size(), landing)
        .filter(is_apart)
        .collect();
    let mut near = landing;
    for _ in 0..=planter.dice.below(2) {
        let distance = |at: &Square| at.row.abs_diff(near.row) + at.column.abs_diff(near.column);
        near = centres.iter().copied().min_by_key(distance)?;
        centres.retain(|&centre| centre != near);
        flip_diamond(board, near);
    }
    Some(())
}

/// Kings beside an opponent or a landing square, but never where the chain lands.
pub fn add_decoys(planter: &mut Planter, landings: &[Square]) {
    const MOST_DECOYS: usize = 6;
    for _ in 0..planter.dice.below(MOST_DECOYS + 1) {
        let mut square = landings[planter.dice.below(landings.len())];
        for _ in 0..=planter.dice.below(2) {
            square = square.step(DIAGONALS[planter.dice.below(DIAGONALS.len())], 1);
        }
        planter.decoy(square, landings[0].lattice());
    }
}

/// The centres of the diamonds that fit on the board, and whose corners are in the lattice of
/// `landing`.
fn diamond_centres(size: usize, landing: Square) -> impl Iterator<Item = Square> {
    let lattice = landing.step([0, 2], 1).lattice();
    let inner = move || 3..=size as i32 - 2;
    let squares = inner().flat_map(move |row| inner().map(move |column| Square::new(row, column)));
    squares.filter(move |square| square.lattice() == lattice)
}

pub fn flip_diamond(board: &mut Board, centre: Square) {
    for way in DIAGONALS {
        flip(board, centre.step(way, 1));
    }
}

fn flip(board: &mut Board, square: Square) {
    match board.holds(square, Content::Opponent) {
        true => board.set(square, Content::Dark),
        false => board.set(square, Content::Opponent),
    }
}
