//! Boards that are built to find bugs: the test sets, and the mix for a shell loop.

mod facts;
mod later_traps;
mod placement;
mod search;
mod sketch;
mod traps;

use super::best::{Obstacle, has_several_wins, winners};
use super::family::Family;
use super::generate::{Shape, generate};
use super::{Board, Content, Problem};
use crate::basics::dice::Dice;
use crate::basics::shapes::ShapeChoice;
use later_traps::LATER_TRAPS;
use sketch::{Choices, Sketch};
use traps::{TRAPS, Trap};

pub struct SetBoard {
    pub problem: Problem,
    /// Its place in the set, from 1.
    pub number: usize,
    /// The number and the trap, as in `13-jump-off-the-left-edge`.
    pub name: String,
    /// The shape that it was generated from, or else the one that it is most like.
    pub shape: Shape,
    pub board: Board,
}

/// A board for each of the problem's traps. With no seed, this is the standard set.
pub fn boards(problem: Problem, seed: Option<u64>) -> Vec<SetBoard> {
    let mut dice = seed.map(Dice::new);
    let mut set: Vec<SetBoard> = Vec::new();
    let first_count = traps_of(problem, TRAPS).count();
    let traps = traps_of(problem, TRAPS).chain(traps_of(problem, LATER_TRAPS));
    for (number, trap @ (name, ..)) in (1..).zip(traps) {
        if number > first_count {
            // The later traps are random boards even in the standard set.
            dice.get_or_insert_with(|| Dice::new(0));
        }
        let sketch = loop {
            let sketch = draw(trap, problem, dice.as_mut());
            if set.iter().all(|earlier| earlier.board != sketch.board) {
                break sketch;
            }
        };
        set.push(SetBoard {
            problem,
            number,
            name: format!("{number:02}-{name}"),
            shape: sketch.shape.unwrap_or_else(|| nearest_shape(&sketch.board)),
            board: sketch.board,
        });
    }
    set
}

/// A trap or an ordinary board. Any change here changes the board that a seed gives.
pub fn from_mix(problem: Problem, seed: u64) -> Board {
    // Seeds take the traps in turn, since random draws would leave some out for hundreds of seeds.
    // The period is a prime above the number of traps, and the stride keeps like traps apart.
    const PERIOD: u64 = 101;
    const STRIDE: u64 = 37;
    let mut dice = Dice::new(seed);
    let turn = (seed % PERIOD * STRIDE % PERIOD) as usize;
    if let Some(trap) = traps_of(problem, TRAPS).nth(turn) {
        return draw(trap, problem, Some(&mut dice)).board;
    }
    let family = Family::new(ShapeChoice::default(), Some(problem));
    let (least, most) = problem.sizes().into_inner();
    let size = least + placement::random_growth(most - least, &mut dice);
    let shape = family.shape(size, &mut dice);
    generate(
        size,
        shape.expect("some shape fits every size"),
        dice.word(),
    )
}

fn traps_of(problem: Problem, table: &[Trap]) -> impl Iterator<Item = &Trap> {
    let is_for_problem = move |(_, only, ..): &&Trap| only.is_none_or(|only| only == problem);
    table.iter().filter(is_for_problem)
}

fn draw(&(_, _, placement, build): &Trap, problem: Problem, dice: Option<&mut Dice>) -> Sketch {
    let largest = *problem.sizes().end();
    let Some(dice) = dice else {
        return build(&mut Choices {
            largest,
            dice: None,
        });
    };
    loop {
        let sketch = build(&mut Choices {
            largest,
            dice: Some(dice),
        });
        let board = placement.vary(&sketch.board, largest, dice);
        // A piece that a trap adds to a generated board may replace its only king.
        if board.count(Content::King) > 0
            && winners(&board).is_ok() == winners(&sketch.board).is_ok()
            && (problem.allows_several_wins() || !has_several_wins(&board))
        {
            return Sketch { board, ..sketch };
        }
    }
}

fn nearest_shape(board: &Board) -> Shape {
    match winners(board) {
        Ok(_) if has_several_wins(board) => Shape::Loops,
        Ok(_) => Shape::Unique,
        // `--skip-shape blocked` covers a chain that two kings share, whether or not they can meet.
        Err(
            Obstacle::Blocked { .. }
            | Obstacle::Split {
                has_second_king: true,
                ..
            },
        ) => Shape::Blocked,
        Err(Obstacle::Fork { .. }) => Shape::Fork,
        Err(Obstacle::Split { .. }) => Shape::SeparateLoop,
        Err(_) => Shape::Stray,
    }
}
