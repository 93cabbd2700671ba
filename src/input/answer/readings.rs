//! The ways in which an answer's text may be read. docs/input.md states the rule.

use super::layout::{Layout, name_lines};
use super::line::AnswerLine;
use super::lines::AnswerLines;
use super::notation::is_notation;
use super::{Answer, Claim, Quirk, Spelling};
use crate::checkers::Content;
use crate::game::{Board, Game};
use crate::input::{Excerpt, ReadError};

/// A text with this many more numbers than any game is not an answer with some remarks.
const MAX_NUMBERS_IN_REMARKS: usize = 1 << 20;

/// The moves, and the other readings that the referee tries if those are not right.
pub struct Readings {
    pub moves: Result<Answer, ReadError>,
    /// With the line above the moves in front of them, as in `Start: 8 3`.
    pub with_line_above: Option<Answer>,
    /// With every skipped number that could be a move, and the error to give if that is right.
    pub with_every_number: Option<(Claim, ReadError)>,
    /// All the numbers of a text such as `H2 V2 H0`, which has words on every line.
    pub as_notation: Option<Answer>,
}

impl Readings {
    pub fn only(moves: Result<Answer, ReadError>) -> Readings {
        Readings {
            moves,
            with_line_above: None,
            with_every_number: None,
            as_notation: None,
        }
    }
}

pub fn find_moves(text: Excerpt, board: &Board, spelling: Spelling) -> Result<Readings, ReadError> {
    let most_moves = match board {
        Board::Maxit(field) => field.remaining(),
        Board::Checkers(board) => board.count(Content::Opponent),
    };
    // No spelling of a move takes as many as six numbers.
    let max_numbers = 6 * (most_moves + 1) + MAX_NUMBERS_IN_REMARKS;
    let read = AnswerLines::read(text, board.game(), max_numbers)?;
    let layout = Layout::new(&read);
    let readings = by_layout(&read, &layout, board, spelling);
    Ok(Readings {
        as_notation: (spelling == Spelling::Any)
            .then(|| as_notation(text, &read, &layout))
            .flatten(),
        ..readings.unwrap_or_else(|error| Readings::only(Err(error)))
    })
}

fn by_layout(
    read: &AnswerLines,
    layout: &Layout,
    board: &Board,
    spelling: Spelling,
) -> Result<Readings, ReadError> {
    let reject_spelling = |quirks: &[Quirk]| {
        let rejected = quirks.iter().find(|quirk| spelling.rejects(quirk.kind));
        rejected.map_or(Ok(()), |quirk| Err(quirk.rejection()))
    };
    // A judge would stop at the first odd spelling, so that is named before any other fault.
    let moves = layout.move_lines();
    reject_spelling(&layout.quirks(moves.as_deref().unwrap_or_default()))?;
    let moves = moves?;
    let answer = layout.answer(&moves)?;
    reject_spelling(&answer.quirks)?;

    let could_be_moves = |line: &&AnswerLine| {
        let numbers = layout.numbers(line, line.has_certain_counter());
        let is_on_board = |number: &i32| (0..=board.size() as i32).contains(number);
        !numbers.is_empty()
            && numbers
                .len()
                .is_multiple_of(board.game().numbers_per_move())
            && numbers.iter().all(is_on_board)
            && !is_only_a_score(line)
    };
    let doubtful: Vec<&AnswerLine> = layout
        .skipped_lines(&moves)
        .filter(could_be_moves)
        .collect();
    if board.game() == Game::Checkers
        && let Some(line) = further_jump(layout, &moves, answer.claim.numbers())
    {
        return Err(unclear(&[line]));
    }
    let read_with = |extra: &[&AnswerLine]| {
        if extra.is_empty() {
            return None;
        }
        let mut lines = [extra, &moves].concat();
        lines.sort_by_key(|line| line.number);
        layout.answer(&lines).ok()
    };
    let first_line = moves.first().map_or(0, |line| line.number);
    let above = doubtful.iter().rfind(|line| line.number < first_line);
    let above = above.filter(|line| !line.has_digits_ending_a_word);
    Ok(Readings {
        with_line_above: read_with(above.copied().as_slice()),
        with_every_number: read_with(&doubtful)
            .map(|every| (every.claim, unclear(&doubtful)))
            .or_else(|| with_numbers_in_label(read, &moves)),
        ..Readings::only(Ok(answer))
    })
}

fn is_only_a_score(line: &AnswerLine) -> bool {
    line.stated_score.is_some() && line.numbers_in_label == 0
}

/// A skipped line below a chain, whose one square is a jump away from the chain's last.
fn further_jump<'a>(
    layout: &Layout<'a>,
    moves: &[&AnswerLine],
    chain: &[i32],
) -> Option<&'a AnswerLine> {
    let (last_line, last_square) = (moves.last()?.number, chain.last_chunk::<2>()?);
    layout.skipped_lines(moves).find(|line| {
        let square = layout.numbers(line, line.has_certain_counter());
        let mut coordinates = square.iter().zip(last_square);
        line.number > last_line
            && square.len() == 2
            && coordinates.all(|(to, &from)| to.abs_diff(from) == 2)
    })
}

/// For a line such as `First 2, then the rest: 2 0 1`.
fn with_numbers_in_label(read: &AnswerLines, moves: &[&AnswerLine]) -> Option<(Claim, ReadError)> {
    let [line] = moves else { return None };
    let numbers = &read.numbers[line.numbers.start - line.numbers_in_label..line.numbers.end];
    (line.numbers_in_label > 0).then(|| {
        let cause = "cannot tell whether the numbers in the label are moves; remove the words if they are, or else the numbers";
        (Claim::Numbers(numbers.into()), ReadError::at(line.start(), cause))
    })
}

fn as_notation(text: Excerpt, read: &AnswerLines, layout: &Layout) -> Option<Answer> {
    let is_worded = |line: &AnswerLine| line.has_words() && !line.says_impossible;
    if !read.lines.iter().all(is_worded) {
        return None;
    }
    let is_score = |line: &AnswerLine| line.stated_score.is_some() && line.numbers.len() <= 2;
    let lines: Vec<&AnswerLine> = read.lines.iter().filter(|line| !is_score(line)).collect();
    let is_notation = !lines.is_empty() && is_notation(text, &lines);
    is_notation.then(|| layout.answer_among_words(&lines).ok())?
}

fn unclear(lines: &[&AnswerLine]) -> ReadError {
    ReadError::Whole(format!(
        "cannot tell whether the numbers on {} are moves; remove the words if they are, or else the numbers",
        name_lines(lines)
    ))
}
