//! Random boards with a planted outcome. Any change here changes the board that a seed gives.

use super::best::{Obstacle, has_several_wins, winners};
use super::plant::Planter;
use super::{Board, Content, DIAGONALS, SIZES, Square, longest, tangle};
use crate::basics::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Shape {
    /// `unique` or `near-miss`, equally often: the small problem's promise
    Judge,
    /// Exactly one win
    Unique,
    /// A win with loops, about half through the start square (size 6 or more)
    Loops,
    /// Impossible, one change from a win: any of the next four that fits
    NearMiss,
    /// Impossible: a king stands on the chain
    Blocked,
    /// Impossible: one piece is off the chain
    Stray,
    /// Impossible: the chain forks (size 5 or more)
    Fork,
    /// Impossible: a loop lies apart from the chain (size 8 or more)
    SeparateLoop,
    /// A win over as many opponents as the size allows
    Dense,
    /// Impossible: `dense`, with one loop cut off from the rest (size 16 or more)
    DenseSplit,
    /// Exactly one win, with a king on every dark square that it does not need
    Kings,
    /// Dark squares filled at random: nearly always impossible
    Random,
    /// Exactly one win, over nearly as many opponents as that allows
    Longest,
    /// Impossible, yet every opponent is in reach: backtracking takes exponential time (size 8 or more)
    Maze,
    /// A chain with irregular loops and decoy kings; about half have one flaw
    Tangle,
}

const NEAR_MISSES: [Shape; 4] = [
    Shape::Blocked,
    Shape::Stray,
    Shape::Fork,
    Shape::SeparateLoop,
];

impl Shape {
    /// Legal boards on which backtracking takes exponential time.
    pub const DEFEAT_BACKTRACKING: [Shape; 3] = [Shape::Maze, Shape::DenseSplit, Shape::Tangle];

    /// The shapes that it stands for. Most stand only for themselves.
    pub fn parts(self) -> Vec<Shape> {
        match self {
            Shape::Judge => [&[Shape::Unique], &NEAR_MISSES[..]].concat(),
            Shape::NearMiss => NEAR_MISSES.into(),
            _ => vec![self],
        }
    }

    pub fn smallest_size(self) -> usize {
        match self {
            Shape::Fork => 5,
            Shape::Loops => 6,
            Shape::SeparateLoop | Shape::Maze => 8,
            Shape::DenseSplit => 16,
            _ => *SIZES.start(),
        }
    }

    pub fn allows_several_wins(self) -> bool {
        matches!(
            self,
            Shape::Loops | Shape::Dense | Shape::Random | Shape::Tangle
        )
    }
}

/// `size` must be at least the shape's smallest.
pub fn generate(size: usize, shape: Shape, seed: u64) -> Board {
    let mut planter = Planter {
        board: Board::empty(size),
        dice: Dice::new(seed),
    };
    let shape = choose(shape, size, &mut planter.dice);
    while attempt(&mut planter, shape).is_none() || !keeps_promise(&planter.board, shape) {
        planter.board = Board::empty(size);
    }
    planter.board
}

/// Settles a shape that stands for several.
fn choose(shape: Shape, size: usize, dice: &mut Dice) -> Shape {
    match shape {
        Shape::Judge if dice.coin() => Shape::Unique,
        Shape::Judge | Shape::NearMiss => {
            let mut misses = NEAR_MISSES.to_vec();
            misses.retain(|miss| miss.smallest_size() <= size);
            misses[dice.below(misses.len())]
        }
        _ => shape,
    }
}

/// Planting cannot rule out a decoy that happens to win, in another lattice.
fn keeps_promise(board: &Board, shape: Shape) -> bool {
    match shape {
        Shape::Unique | Shape::Kings | Shape::Longest => !has_several_wins(board),
        Shape::Loops | Shape::Dense | Shape::DenseSplit | Shape::Tangle => true,
        Shape::Random => board.count(Content::King) > 0 && board.count(Content::Opponent) > 0,
        // A fork is found only once every opponent has been reached.
        Shape::Maze => matches!(winners(board), Err(Obstacle::Fork { .. })),
        _ => winners(board).is_err(),
    }
}

/// `None` if the random choices left no room.
fn attempt(planter: &mut Planter, shape: Shape) -> Option<()> {
    let king = match shape {
        Shape::Random => {
            scatter(planter);
            return Some(());
        }
        Shape::Maze => return maze(planter),
        Shape::Tangle => return tangle::plant(planter),
        Shape::Longest => longest::plant(planter)?,
        Shape::Loops => loops(planter)?,
        Shape::Dense => planter.fill_lattice()?,
        Shape::DenseSplit => dense_split(planter)?,
        _ => path_and_flaw(planter, shape)?,
    };
    let size = planter.board.size();
    if shape == Shape::Kings {
        Board::empty(size)
            .find(Content::Dark)
            .for_each(|square| planter.decoy(square, king.lattice()));
    }
    for _ in 0..planter.dice.below(size / 2 + 2) {
        let square = planter.dark_square();
        planter.decoy(square, king.lattice());
    }
    Some(())
}

fn scatter(planter: &mut Planter) {
    for square in Board::empty(planter.board.size()).find(Content::Dark) {
        let content = [Content::Dark, Content::King, Content::Opponent][planter.dice.below(3)];
        planter.board.set(square, content);
    }
}

/// A loop, a trail out of it, and half the time a trail into it. Returns the king.
fn loops(planter: &mut Planter) -> Option<Square> {
    let joint = planter.diamond()?[planter.dice.below(4)];
    let most = planter.board.size().pow(2) / 8;
    let lead_in = if planter.dice.coin() {
        planter.length(most)
    } else {
        0
    };
    let king = planter.trail(joint, lead_in);
    let lead_out = planter.length(most) - 1;
    planter.trail(joint, lead_out);
    planter.board.set(king, Content::King);
    Some(king)
}

/// A unique win, and then the flaw that `shape` names, if any. Returns the king.
fn path_and_flaw(planter: &mut Planter, shape: Shape) -> Option<Square> {
    let apart: &[Square] = if shape == Shape::SeparateLoop {
        &planter.diamond()?
    } else {
        &[]
    };
    let mut king = planter.dark_square();
    while apart
        .first()
        .is_some_and(|corner| corner.lattice() != king.lattice())
    {
        king = planter.dark_square();
    }
    let path = planter.path(king, apart)?;
    match shape {
        Shape::Blocked => {
            let landing = planter.dice.pick(&path[1..])?;
            planter.board.set(landing, Content::King);
        }
        Shape::Fork => {
            let joint = planter.dice.pick(&path[..path.len() - 1])?;
            planter.branch(joint)?;
        }
        Shape::Stray => {
            let is_free = |planter: &Planter, square: Square| {
                planter.board.holds(square, Content::Dark) && !path.contains(&square)
            };
            let mut stray = planter.dark_square();
            while !is_free(planter, stray) {
                stray = planter.dark_square();
            }
            planter.board.set(stray, Content::Opponent);
        }
        _ => {}
    }
    Some(king)
}

/// Clears the twelve jumps around one loop, which leaves every degree as odd or even as it was.
fn dense_split(planter: &mut Planter) -> Option<Square> {
    const MARGIN: i32 = 7;
    let king = planter.fill_lattice()?;
    let inner = MARGIN..=planter.board.size() as i32 + 1 - MARGIN;
    let centre = loop {
        let square = planter.dark_square();
        let is_inner = inner.contains(&square.row) && inner.contains(&square.column);
        if is_inner && square.step([0, 2], 1).lattice() == king.lattice() {
            break square;
        }
    };
    for outwards in DIAGONALS {
        for way in DIAGONALS
            .into_iter()
            .filter(|way| *way != outwards.map(|step| -step))
        {
            planter
                .board
                .set(centre.step(outwards, 2).step(way, 1), Content::Dark);
        }
    }
    Some(king)
}

/// A full lattice less one opponent far from the king, which leaves the chain two places to end.
fn maze(planter: &mut Planter) -> Option<()> {
    const DRAWS: usize = 8;
    let king = planter.fill_lattice()?;
    let squares: Vec<Square> = (0..DRAWS).map(|_| planter.dark_square()).collect();
    let pieces = squares
        .into_iter()
        .filter(|&square| planter.board.holds(square, Content::Opponent));
    let farthest = pieces
        .max_by_key(|piece| piece.row.abs_diff(king.row) + piece.column.abs_diff(king.column))?;
    planter.board.set(farthest, Content::Dark);
    Some(())
}
