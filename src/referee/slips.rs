//! Other readings under which a rejected answer would be legal.

use super::Rules;
use crate::checkers::{self, Content, DIAGONALS, Square};
use crate::game::Board;
use crate::maxit::{self, Direction, Field};

/// Each choice of two slips, fewest first.
const READINGS: [(bool, bool); 4] = [(false, false), (true, false), (false, true), (true, true)];

/// The end of the sentence "it would be legal ...".
pub fn find(board: &Board, numbers: &[i32], rules: Rules) -> Option<String> {
    let is_whole = numbers
        .len()
        .is_multiple_of(board.game().numbers_per_move());
    let slips =
        READINGS
            .into_iter()
            .filter(|_| is_whole)
            .find_map(|(rebased, swapped)| match board {
                Board::Maxit(field) => maxit_slips(field, numbers, rules, rebased, swapped),
                Board::Checkers(board) => checkers_slips(board, numbers, rules, rebased, swapped),
            });
    match (slips, board) {
        (Some(slips), _) => {
            let slips: Vec<String> = slips.into_iter().flatten().collect();
            Some(format!("with {}", slips.join(", and ")))
        }
        (None, Board::Maxit(field)) if is_written_as_cells(field, numbers, rules) => Some(
            "as (row, column) cells, but a move is one index: the column of a horizontal move, or the row of a vertical one".into(),
        ),
        (None, _) => starts_with_a_count(board, numbers, rules)
            .then(|| format!("without the count {} at its start", numbers[0])),
    }
}

fn is_accepted_game(field: &Field, indices: &[i32], rules: Rules) -> bool {
    let replay = maxit::replay::replay(field, indices);
    replay.illegal.is_none() && (replay.is_finished() || rules.allow_unfinished)
}

fn is_accepted_chain(
    board: &checkers::Board,
    chain: impl Iterator<Item = Square> + Clone,
    rules: Rules,
) -> bool {
    let replay = checkers::replay::replay(board, chain);
    replay.is_win() || (replay.illegal.is_none() && rules.allow_unfinished)
}

fn starts_with_a_count(board: &Board, numbers: &[i32], rules: Rules) -> bool {
    let [count, rest @ ..] = numbers else {
        return false;
    };
    let count = usize::try_from(*count).ok();
    // Too many short answers would pass this test by chance.
    let rules = Rules {
        allow_unfinished: false,
        ..rules
    };
    match board {
        Board::Maxit(field) => count == Some(rest.len()) && is_accepted_game(field, rest, rules),
        // It may count the squares or the jumps.
        Board::Checkers(board) => {
            count.is_some_and(|count| [2 * count, 2 * count + 2].contains(&rest.len()))
                && is_accepted_chain(board, Square::pairs(rest), rules)
        }
    }
}

/// The cells may count from 0 or 1, and may begin with the start cell.
fn is_written_as_cells(field: &Field, numbers: &[i32], rules: Rules) -> bool {
    let is_game = |base: i32| {
        let mut here = [field.current().row, field.current().column].map(|at| at as i32 + base);
        let cells = numbers.strip_prefix(&here).unwrap_or(numbers);
        // A horizontal move changes the column, which is the second number of a cell.
        let mut changing = usize::from(field.direction == Direction::Horizontal);
        let mut indices: Vec<i32> = Vec::new();
        for cell in cells.chunks(2) {
            here[changing] = cell[changing.min(cell.len() - 1)];
            if cell != here {
                return false;
            }
            indices.push(here[changing].saturating_sub(base));
            changing = 1 - changing;
        }
        indices.len() > 1 && is_accepted_game(field, &indices, rules)
    };
    is_game(0) || is_game(1)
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
        .map(|index| index.saturating_sub(rebased.into()))
        .collect();
    let flag = match field.direction {
        _ if !rules.takes_vertical_first => "",
        Direction::Vertical => " (--vertical-first)",
        Direction::Horizontal => " (without --vertical-first)",
    };
    is_accepted_game(&field, &indices, rules).then(|| {
        vec![
            rebased.then(|| "1 taken from every index (they count from 0)".into()),
            swapped.then(|| format!("rows and columns swapped{flag}")),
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
    let added = as_given
        .into_iter()
        .chain(kings.map(Some))
        .find(|&start| is_accepted_chain(board, start.into_iter().chain(chain.clone()), rules))?;
    Some(vec![
        rebased.then(|| "1 added to every number (they count from 1)".into()),
        swapped.then(|| "row and column swapped".into()),
        added.map(|start| format!("its start square {start} added")),
    ])
}
