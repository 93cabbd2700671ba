//! Looks for a simpler board on which the solver fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;

use super::Counterexample;
use crate::basics::deadline::Deadline;
use crate::game::{Board, Family};

pub(super) fn shrink(
    mut example: Counterexample,
    family: &Family,
    seed: u64,
    deadline: Deadline,
    mut try_board: impl FnMut(Board) -> io::Result<Option<Counterexample>>,
) -> io::Result<Counterexample> {
    let (hasher, mut tried) = (RandomState::new(), HashSet::<u64>::new());
    loop {
        let mut simpler: Option<Counterexample> = None;
        let candidates = example.input.board.edits().chain(family.small_boards(seed));
        for board in candidates.take_while(|_| !deadline.has_passed()) {
            if board.is_simpler_than(&example.input.board)
                && family.admits(&board)
                && tried.insert(hasher.hash_one(board.to_string()))
                && let Some(found) = try_board(board)?
                && found.fault.has_cause_of(&example.fault)
            {
                simpler = Some(found);
                break;
            }
        }
        match simpler {
            Some(simpler) => example = simpler,
            None => return Ok(example),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::basics::shapes::ShapeChoice;
    use crate::checkers::generate::Shape;
    use crate::checkers::{self, Content, Square};
    use crate::run::fault::{Fault, Kind};
    use crate::run::input::Input;

    /// The opponents left, when a solver crashes on any board with a king on a whole loop.
    fn opponents_after_shrinking(shape: Shape) -> usize {
        let (king, round) = (
            Square::new(3, 2),
            [(2, 3), (2, 5), (4, 3), (4, 5)].map(|(row, column)| Square::new(row, column)),
        );
        let mut board = checkers::Board::empty(8);
        board.set(king, Content::King);
        round
            .into_iter()
            .chain([Square::new(8, 1)])
            .for_each(|square| board.set(square, Content::Opponent));
        let example = |board| Counterexample {
            input: Input::tidy(board),
            fault: Fault::new(Kind::Crash, String::new()),
            printed: Default::default(),
        };
        let has_loop = |board: &Board| matches!(board, Board::Checkers(board) if board.holds(king, Content::King) && round.iter().all(|&square| board.holds(square, Content::Opponent)));
        let family = Family::Checkers(checkers::family::Family {
            shapes: ShapeChoice {
                only: vec![shape],
                skipped: Vec::new(),
            },
            problem: None,
        });
        let deadline = Deadline::after(Duration::from_secs(60));
        let shrunk = shrink(
            example(Board::Checkers(board)),
            &family,
            1,
            deadline,
            |board| Ok(has_loop(&board).then(|| example(board))),
        );
        shrunk.unwrap().input.text.matches('o').count()
    }

    #[test]
    fn a_stray_piece_stays_if_dropping_it_would_break_the_one_win_promise() {
        assert_eq!(
            [Shape::Loops, Shape::Stray].map(opponents_after_shrinking),
            [4, 5]
        );
    }
}
