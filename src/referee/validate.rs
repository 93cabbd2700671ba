//! Whether a file is a legal test.

use crate::basics::words::counted;
use crate::checkers::best::{Wins, wins};
use crate::checkers::{self, Content, Problem};
use crate::game::Board;
use crate::input::{Place, ReadError, read_strictly};
use crate::maxit::Field;

/// A valid board, and its facts in one line.
pub fn validate(bytes: &[u8], problem: Option<Problem>) -> Result<(Board, String), ReadError> {
    let board = read_strictly(bytes, problem)?;
    if let Board::Checkers(board) = &board
        && !problem.unwrap_or(Problem::Small).allows_several_wins()
    {
        require_one_win_at_most(board)?;
    }
    let facts = describe(&board);
    Ok((board, facts))
}

/// A board's facts in one line.
pub fn describe(board: &Board) -> String {
    match board {
        Board::Maxit(field) => describe_field(field),
        Board::Checkers(board) => describe_board(board),
    }
}

fn describe_field(field: &Field) -> String {
    let (size, start) = (field.size(), field.current());
    let values = || field.cells().map(|(_, value)| value);
    let range = values()
        .min()
        .zip(values().max())
        .map(|(least, most)| format!(", values from {least:+} to {most:+}"));
    format!(
        "maxit, {size} by {size}, start at row {}, column {}{}",
        start.row,
        start.column,
        range.unwrap_or_default()
    )
}

fn describe_board(board: &checkers::Board) -> String {
    let outcome = match wins(board) {
        Wins::None => "no win",
        Wins::One => "one win",
        Wins::TwoKings(_) | Wins::LoopThrough(_) => "several wins",
    };
    let (size, kings) = (board.size(), counted(board.count(Content::King), "king"));
    format!(
        "checkers, {size} by {size}, {kings}, {}, {outcome}",
        counted(board.count(Content::Opponent), "opponent")
    )
}

fn require_one_win_at_most(board: &checkers::Board) -> Result<(), ReadError> {
    let (square, why) = match wins(board) {
        Wins::None | Wins::One => return Ok(()),
        Wins::TwoKings([first, second]) => (
            second,
            format!("the kings at {first} and {second} both win"),
        ),
        Wins::LoopThrough(square) => (
            square,
            format!(
                "the chain meets {square} twice, and the loop between can be played either way round"
            ),
        ),
    };
    Err(ReadError::At {
        // The size takes the first line.
        place: Place {
            line: square.row as usize + 1,
            column: square.column as usize,
        },
        cause: format!("the small problem allows one win at most, but {why}"),
    })
}
