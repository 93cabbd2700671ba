//! Other readings under which a rejected answer would be legal.

use super::Rules;
use crate::checkers::{self, Content, DIAGONALS, Square};
use crate::game::Board;
use crate::maxit::{self, Direction, Field};

/// Each choice of two slips, fewest first.
const READINGS: [(bool, bool); 4] = [(false, false), (true, false), (false, true), (true, true)];

/// The end of the sentence "it would be legal ...".
pub fn find(board: &Board, numbers: &[i32], rules: Rules) -> Option<String> {
    let slips = READINGS
        .into_iter()
        .find_map(|(rebased, swapped)| match board {
            Board::Maxit(field) => maxit_slips(field, numbers, rules, rebased, swapped),
            Board::Checkers(board) => checkers_slips(board, numbers, rules, rebased, swapped),
        })?;
    let slips: Vec<String> = slips.into_iter().flatten().collect();
    Some(format!("with {}", slips.join(", and ")))
}

fn maxit_slips(
    field: &Field,
    indices: &[i32],
    rules: Rules,
    rebased: bool,
    swapped: bool,
) -> Option<Vec<Option<String>>> {
    if !rebased && !swapped {
        return None;
    }
    let mut field = field.clone();
    if swapped {
        field.direction = field.direction.turned();
    }
    let indices: Vec<i32> = indices
        .iter()
        .map(|index| index - i32::from(rebased))
        .collect();
    let replay = maxit::replay::replay(&field, &indices);
    let flag = match field.direction {
        Direction::Vertical => "--vertical-first",
        Direction::Horizontal => "without --vertical-first",
    };
    (replay.illegal.is_none() && (replay.is_finished() || rules.allow_unfinished)).then(|| {
        vec![
            rebased.then(|| "1 taken from every index (they count from 0)".into()),
            swapped.then(|| format!("rows and columns swapped ({flag})")),
        ]
    })
}

fn checkers_slips(
    board: &checkers::Board,
    numbers: &[i32],
    rules: Rules,
    rebased: bool,
    swapped: bool,
) -> Option<Vec<Option<String>>> {
    let chain = Square::pairs(numbers).map(move |square| {
        let [row, column] = [square.row, square.column].map(|at| at.saturating_add(rebased.into()));
        if swapped {
            Square::new(column, row)
        } else {
            Square::new(row, column)
        }
    });
    let first = chain
        .clone()
        .next()
        .filter(|&first| board.get(first).is_some())?;
    let kings = DIAGONALS
        .map(|way| first.step(way, 2))
        .into_iter()
        .filter(|&start| board.holds(start, Content::King));
    let as_given = (rebased || swapped).then_some(None);
    let added = as_given.into_iter().chain(kings.map(Some)).find(|&start| {
        let replay = checkers::replay::replay(board, start.into_iter().chain(chain.clone()));
        replay.is_win() || (replay.illegal.is_none() && rules.allow_unfinished)
    })?;
    Some(vec![
        rebased.then(|| "1 added to every number (they count from 1)".into()),
        swapped.then(|| "row and column swapped".into()),
        added.map(|start| format!("its start square {start} added")),
    ])
}
