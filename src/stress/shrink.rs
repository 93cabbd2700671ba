//! Looks for a simpler board on which the solver fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::time::Instant;

use super::trial::{Fault, Trial};
use super::{Family, Stress};
use crate::board::Board;
use crate::checkers::Content;
use crate::checkers::best::has_several_wins;
use crate::dice::Dice;
use crate::maxit::generate::Start;
use crate::{checkers, maxit};

/// Small edits can get stuck, say on one big loop, so fresh boards up to these sizes are tried too.
const FRESH_MAXIT_SIZES: [usize; 3] = [2, 3, 4];
const FRESH_CHECKERS_SIZES: [usize; 5] = [4, 5, 6, 7, 8];
const FRESH_BOARDS_PER_SIZE: usize = 150;

pub fn shrink(stress: &Stress, mut fault: Fault) -> io::Result<Fault> {
    let deadline = Instant::now() + stress.shrink_time;
    let is_over = || Instant::now() >= deadline || stress.is_interrupted();
    let (hasher, mut tried) = (RandomState::new(), HashSet::<u64>::new());
    loop {
        let (current, mut simpler) = (weight(&fault.board), None);
        for board in edits(&fault.board)
            .chain(fresh_boards(stress))
            .take_while(|_| !is_over())
        {
            let is_simpler = board.size() <= fault.board.size() && weight(&board) < current;
            if is_simpler
                && belongs(&board, stress.plan.family)
                && tried.insert(hasher.hash_one(board.to_string()))
                && let Trial::Judged(_, Some(found)) = stress.try_board(board, &is_over)?
                && found.kind == fault.kind
            {
                simpler = Some(found);
                break;
            }
        }
        match simpler {
            Some(simpler) => fault = simpler,
            None => return Ok(fault),
        }
    }
}

/// Falls with every step, so shrinking ends.
fn weight(board: &Board) -> [u64; 3] {
    match board {
        Board::Maxit(field) => [
            field.size() as u64,
            field.total_magnitude().unsigned_abs(),
            0,
        ],
        Board::Checkers(board) => [
            board.count(Content::Opponent),
            board.size(),
            board.count(Content::King),
        ]
        .map(|count| count as u64),
    }
}

fn edits(board: &Board) -> Box<dyn Iterator<Item = Board> + '_> {
    match board {
        Board::Maxit(field) => Box::new(maxit::shrink::simpler(field).map(Board::Maxit)),
        Board::Checkers(board) => Box::new(checkers::shrink::simpler(board).map(Board::Checkers)),
    }
}

fn fresh_boards(stress: &Stress) -> impl Iterator<Item = Board> {
    let (family, mut dice) = (stress.plan.family, Dice::new(stress.plan.seed));
    let sizes: &[usize] = match family {
        Family::Maxit { .. } => &FRESH_MAXIT_SIZES,
        Family::Checkers { .. } => &FRESH_CHECKERS_SIZES,
    };
    let sizes = sizes.iter().flat_map(|&size| [size; FRESH_BOARDS_PER_SIZE]);
    sizes.filter_map(move |size| Some(family.recipe(size, &mut dice)?.generate(dice.word())))
}

/// A solver may rely on a fixed start, or on there being one win at most, if its boards did.
fn belongs(board: &Board, family: Family) -> bool {
    match (board, family) {
        (
            Board::Maxit(field),
            Family::Maxit {
                start: Start::At(cell),
                ..
            },
        ) => field.current() == cell,
        (Board::Checkers(board), Family::Checkers { shape: Some(shape) }) => {
            shape.allows_several_wins() || !has_several_wins(board)
        }
        _ => true,
    }
}
