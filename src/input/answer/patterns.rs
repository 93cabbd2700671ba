//! The patterns of numbers which show that they may not all be moves. Each is a format error.

use super::doubts::reject;
use super::line::is_near_board;
use super::tokens::Token;
use crate::game::{Board, Game};
use crate::input::ReadError;

// Each of these follows the number at fault.
const OFF_BOARD: &str = "is well off the board, so it may not be a move; correct it, or remove it";
const VALUE: &str = "is well off the board; write only the moves, where a move is a column or a row, and not a cell's value";
const NOT_FORWARD: &str = "follows a mark that may reverse the order or strike out a move; list only the moves, from the first to the last";
const REPEATED: &str = "starts a square that repeats the last one; write each square once, or each jump on a line of its own";
const CAPTURED: &str =
    "starts a jump that seems to name the captured piece too; list only the king's squares";
const CELLS: &str = "starts what looks like (row, column) cells; write one index for each move: the column of a horizontal move, or the row of a vertical one";
const COUNTED: &str = "starts a count in every second number; remove the count, or put a colon after each of its numbers";

pub fn require_none(numbers: &[&Token], board: &Board) -> Result<(), ReadError> {
    let find = |test: &dyn Fn(&Token) -> bool| numbers.iter().copied().find(|number| test(number));
    if let Some(far) = find(&|number| !is_near_board(number, board)) {
        let may_be_value = board.game() == Game::Maxit && far.has_sign();
        return Err(far.error(if may_be_value { VALUE } else { OFF_BOARD }));
    }
    let is_not_forward = |number: &Token| {
        ["<-", "←", "~~"]
            .iter()
            .any(|mark| number.gap.contains(mark))
    };
    reject(find(&is_not_forward), NOT_FORWARD)?;

    let values: Vec<i32> = numbers
        .iter()
        .filter_map(|number| number.number())
        .collect();
    let pairs: &[[i32; 2]] = values.as_chunks().0;
    if board.game() == Game::Checkers {
        let repeated = pairs.windows(2).position(|two| two[0] == two[1]);
        reject(repeated.map(|at| numbers[2 * at + 2]), REPEATED)?;
        let touch =
            |one: [i32; 2], other: [i32; 2]| (0..2).all(|at| one[at].abs_diff(other[at]) == 1);
        let has_middle = |three: &[[i32; 2]]| {
            touch(three[1], three[2]) && (touch(three[0], three[1]) || touch(three[0], three[2]))
        };
        let captured = pairs.windows(3).position(has_middle);
        return reject(captured.map(|at| numbers[2 * at]), CAPTURED);
    }
    // These patterns can arise by chance, unless the numbers are also written in twos.
    let lead = |at: usize| {
        (
            numbers[at].place.line - numbers[at - 1].place.line,
            numbers[at].gap,
        )
    };
    let first = (pairs.len() >= 3 && lead(2) != lead(3) && lead(2) == lead(4)).then(|| numbers[0]);
    let in_one_line = pairs
        .windows(2)
        .filter(|two| two[0][0] == two[1][0] || two[0][1] == two[1][1]);
    reject(
        first.filter(|_| 2 * in_one_line.count() > pairs.len()),
        CELLS,
    )?;
    let counts = pairs.windows(2).all(|two| two[0][0] + 1 == two[1][0]);
    reject(first.filter(|_| counts && pairs[0][0] <= 1), COUNTED)
}
