//! Reads an answer as a person wrote it. docs/input.md states the rule.
//!
//! Nothing here plays a move. A reader that did could turn a wrong answer into a right one, by
//! dropping a move or by borrowing one from a remark.

use std::ops::Range;

use super::line::{Line, ListCounter, without_figures};
use super::tokens::{Kind, Token, is_remark, tokens};
use super::words::Role;
use super::{Answer, Claim, IF_NO_KING_WINS, QuirkKind, doubts, max_numbers, patterns, too_long};
use crate::basics::memory::has_room_for;
use crate::game::{Board, Game};
use crate::input::ReadError;
use crate::input::reader::lines::is_fence;
use crate::input::text::TextLine;

const NOT_ALONE: &str = "must be the whole answer; remove either it or the rest";
const BROKEN_CHAIN: &str = "this jump does not start where the last one ended; correct it, or write each square once, on a line of its own";
/// The most memory that the reading takes for a line or a token, beyond the token itself.
const BYTES_PER_LINE_OR_TOKEN: usize = 96;

/// A `Line` before all the tokens are gathered, when it cannot yet borrow its own.
struct LineSpan {
    tokens: Range<usize>,
    has_list_number: bool,
    is_remark: bool,
}

pub fn read<'a>(
    source: impl Iterator<Item = TextLine<'a>> + Clone,
    board: &Board,
) -> Result<Answer, ReadError> {
    let mut tokens_left = max_numbers(board);
    let (mut line_count, mut bytes) = (0, 0);
    for line in source.clone() {
        if let Some(offset) = line.text.find('\0') {
            return Err(ReadError::at(line.place(offset), "a NUL byte"));
        } else if line_count >= tokens_left {
            return Err(too_long(line.place(0)));
        }
        (line_count, bytes) = (line_count + 1, bytes + line.text.len());
    }
    require_room(line_count, bytes)?;
    let mut texts: Vec<TextLine> = Vec::with_capacity(line_count);
    texts.extend(source);

    let (game, mut answer) = (board.game(), Answer::default());
    let (mut counter, mut first_token) = (ListCounter::default(), None);
    let mut kept: Vec<Token> = Vec::new();
    let mut spans: Vec<LineSpan> = Vec::new();
    for text in &texts {
        let all = clean(text, game, tokens_left, &mut answer)?;
        tokens_left -= all.len();
        first_token = first_token.or(all.first().copied());
        let mut tokens = without_figures(&all, board, &mut answer)?;
        let has_words = all.iter().any(is_label);
        let has_list_number = counter.take_from(&mut tokens, &all, &text.text, game)?;
        // A whole answer may be on this one line, and is about to be copied again.
        drop(all);
        let is_remark = is_remark(tokens.iter().copied());
        if has_words && is_remark && !tokens.iter().any(|word| word.is(Role::Impossible)) {
            answer.note(QuirkKind::StrayLine, text.place(0));
        } else if has_words || has_list_number {
            answer.note(QuirkKind::Label, text.place(0));
        }
        if let Some(typo) = tokens
            .iter()
            .find(|token| token.kind == Kind::Typo && !is_remark)
        {
            return Err(typo.error("is not a move; correct it, or remove it"));
        }
        counter.lines_above += i32::from(!is_remark);
        spans.try_reserve(1)?;
        spans.push(LineSpan {
            tokens: kept.len()..kept.len() + tokens.len(),
            has_list_number,
            is_remark,
        });
        kept.try_reserve(tokens.len())?;
        kept.extend(tokens);
    }
    kept.shrink_to_fit();
    require_room(kept.len().max(line_count), bytes)?;
    let line = |span: LineSpan| Line {
        tokens: &kept[span.tokens],
        has_list_number: span.has_list_number,
        is_remark: span.is_remark,
    };
    let lines: Vec<Line> = spans.into_iter().map(line).collect();

    if says_impossible(&lines, game)? {
        answer.claim = Claim::Impossible;
    } else if let Some(first) = first_token.filter(|_| counter.lines_above == 0) {
        return Err(match game {
            Game::Maxit => first.error("is not a move, and no moves follow it"),
            Game::Checkers => first.error(&format!("is not a move; {IF_NO_KING_WINS}")),
        });
    } else {
        take_moves(&lines, board, &mut answer)?;
    }
    Ok(answer)
}

/// An allocation that fails would abort the program, so the room is asked for beforehand.
fn require_room(items: usize, text_bytes: usize) -> Result<(), ReadError> {
    let has_room = has_room_for(items * BYTES_PER_LINE_OR_TOKEN + 2 * text_bytes);
    has_room.then_some(()).ok_or_else(ReadError::out_of_memory)
}

fn take_moves(lines: &[Line], board: &Board, answer: &mut Answer) -> Result<(), ReadError> {
    let moves: Vec<&Line> = lines.iter().filter(|line| !line.is_remark).collect();
    let are_jumps = board.game() == Game::Checkers && are_jumps(&moves);
    let first_break = (1..moves.len()).find(|&at| are_jumps && !goes_on(moves[at - 1], moves[at]));
    let mut numbers: Vec<&Token> = Vec::new();
    for line in &moves[..first_break.unwrap_or(moves.len())] {
        let repeats_square = are_jumps && !numbers.is_empty();
        if repeats_square {
            answer.note(QuirkKind::RepeatedSquare, line.tokens[0].place);
        }
        numbers.extend(line.numbers().skip(if repeats_square { 2 } else { 0 }));
    }
    let in_numbers = patterns::require_none(&numbers, board);
    let in_words = doubts::require_none(lines, are_jumps, board);
    // The likelier cause is named first. In Maxit, a list of cells also has unusual punctuation.
    // In checkers, a missing number also makes the later squares look wrong.
    match board.game() {
        Game::Maxit => in_numbers.and(in_words)?,
        Game::Checkers => in_words.and(in_numbers)?,
    }
    // This comes last, because a remark at the end of a line also makes the chain look broken.
    if let Some(at) = first_break {
        return Err(ReadError::at(moves[at].tokens[0].place, BROKEN_CHAIN));
    }
    answer.claim = Claim::Numbers(numbers.iter().filter_map(|token| token.number()).collect());
    answer.places = numbers.iter().map(|token| token.place).collect();
    Ok(())
}

fn is_label(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(role) if role != Role::Impossible)
}

/// The line's words and numbers. What a judge would reject besides is noted in `answer`.
fn clean<'a>(
    line: &'a TextLine,
    game: Game,
    max_tokens: usize,
    answer: &mut Answer,
) -> Result<Vec<Token<'a>>, ReadError> {
    let mut kept: Vec<Token> = Vec::new();
    if line.was_typographic {
        answer.note(QuirkKind::Typographic, line.place(0));
    }
    if is_fence(line.text.as_bytes()) && !line.text.contains(char::is_numeric) {
        answer.note(QuirkKind::Fence, line.place(0));
        return Ok(kept);
    }
    let earlier_quirks = answer.quirks.len();
    for token in tokens(&line.text, line.number, game) {
        if kept.len() >= max_tokens {
            return Err(too_long(token.place));
        } else if let Some(kind) = token.quirk() {
            answer.note(kind, token.place);
        }
        if !matches!(token.kind, Kind::Punctuation | Kind::Comment) {
            kept.try_reserve(1)?;
            kept.push(token);
        }
    }
    // One warning for a line with words is enough.
    if kept.iter().any(is_label) {
        answer.quirks.truncate(earlier_quirks);
    }
    Ok(kept)
}

/// `impossible` is an answer after move words or a label's colon, if no moves stand beside it.
fn says_impossible(lines: &[Line], game: Game) -> Result<bool, ReadError> {
    let mut is_claimed = false;
    for tokens in lines.iter().map(|line| line.tokens) {
        for (at, claim) in tokens
            .iter()
            .enumerate()
            .filter(|(_, word)| word.is(Role::Impossible))
        {
            let is_unclear = |word: &Token| word.is_other_word() && !word.is(Role::List);
            let is_unclear =
                tokens[..at].iter().any(is_unclear) && !claim.gap.contains([':', '=', '：']);
            if game == Game::Maxit {
                return Err(claim.error("is not a move"));
            } else if is_claimed || is_unclear || lines.iter().any(|line| !line.is_remark) {
                return Err(claim.error(NOT_ALONE));
            }
            is_claimed = true;
        }
    }
    Ok(is_claimed)
}

/// Whether each line after the first should open with the square on which the one above it ended.
/// Lines of two squares must, since a missing jump would otherwise be filled in.
fn are_jumps(lines: &[&Line]) -> bool {
    lines.iter().all(|line| line.numbers().count() == 4)
        || lines.windows(2).any(|pair| goes_on(pair[0], pair[1]))
}

/// Whether `below` starts on the last square of `above`, and has more after it.
fn goes_on(above: &Line, below: &Line) -> bool {
    let kinds = |line: &Line| -> Vec<Kind> { line.numbers().map(|number| number.kind).collect() };
    let below = kinds(below);
    below.len() > 2 && kinds(above).ends_with(&below[..2])
}
