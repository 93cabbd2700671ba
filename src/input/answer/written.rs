//! Reads an answer as a person wrote it. docs/input.md states the rule.
//!
//! Nothing here looks at whether a move is legal. A reader that did could turn a wrong answer into
//! a right one, by dropping a move or by borrowing one from a remark.

use super::line::{Line, ListCounter, is_remark, without_figures};
use super::tokens::{Kind, Token, has_needless_sign_or_zero, tokens};
use super::words::{IMPOSSIBLE, Role};
use super::{Answer, Claim, IF_NO_KING_WINS, QuirkKind, doubts, patterns, too_long};
use crate::game::{Board, Game};
use crate::input::reader::lines::is_fence;
use crate::input::text::TextLine;
use crate::input::{ReadError, Text};

const NOT_ALONE: &str = "must be the whole answer; remove it, or put # in front of the rest";
const BROKEN_CHAIN: &str = "this jump does not start where the last one ended; correct it, or write each square once, on a line of its own";

/// Fills in `answer`. Its quirks are there even after an error.
pub fn read(
    text: &Text,
    board: &Board,
    mut tokens_left: usize,
    answer: &mut Answer,
) -> Result<(), ReadError> {
    let mut texts: Vec<TextLine> = Vec::new();
    for line in text.lines() {
        if let Some(offset) = line.text.find('\0') {
            return Err(ReadError::at(line.place(offset), "a NUL byte"));
        } else if texts.len() >= tokens_left {
            return Err(too_long(line.place(0)));
        }
        texts.try_reserve(1)?;
        texts.push(line);
    }
    let (game, encoding_quirks) = (board.game(), answer.quirks.len());
    let mut lines: Vec<Line> = Vec::new();
    lines.try_reserve(texts.len())?;
    let (mut counter, mut first_token) = (ListCounter::default(), None);
    for text in &texts {
        let all = clean(text, game, tokens_left, answer)?;
        tokens_left -= all.len();
        first_token = first_token.or(all.first().copied());
        let mut tokens = without_figures(&all, board, answer)?;
        let has_words = all.iter().any(is_label);
        let list_number = counter.take_from(&mut tokens, &text.text, game)?;
        let is_remark = is_remark(&tokens, board);
        if has_words && is_remark && !tokens.iter().any(|word| word.is(Role::Impossible)) {
            answer.note(QuirkKind::StrayLine, text.place(0));
        } else if has_words || list_number.is_some() {
            answer.note(QuirkKind::Label, text.place(0));
        }
        if let Some(typo) = tokens
            .iter()
            .find(|token| token.kind == Kind::Typo && !is_remark)
        {
            return Err(typo.error("is not a move; correct it, or put # in front of a remark"));
        }
        counter.lines_above += i32::from(!is_remark);
        lines.push(Line {
            tokens,
            list_number,
            is_remark,
        });
    }

    let moves: Vec<&Line> = lines.iter().filter(|line| !line.is_remark).collect();
    if says_impossible(&lines, game)? {
        answer.claim = Claim::Impossible;
        return Ok(());
    } else if let ([], Some(first)) = (&moves[..], first_token) {
        // That there are no moves matters more than the spelling, so `--strict` gives this error too.
        answer.quirks.clear();
        return Err(match game {
            Game::Maxit => first.error("is not a move, and no moves follow it"),
            Game::Checkers => first.error(&format!("is not a move; {IF_NO_KING_WINS}")),
        });
    }
    // Numbers alone are what a judge would read, so none of them is in doubt.
    let has_only_numbers = answer.quirks.len() == encoding_quirks;
    let are_jumps = game == Game::Checkers && are_jumps(&moves, has_only_numbers)?;
    let mut numbers: Vec<&Token> = Vec::new();
    for line in &moves {
        let repeats_square = are_jumps && !numbers.is_empty();
        if repeats_square {
            answer.note(QuirkKind::RepeatedSquare, line.tokens[0].place);
        }
        numbers.extend(line.numbers().skip(if repeats_square { 2 } else { 0 }));
    }
    if !has_only_numbers {
        let in_numbers = patterns::require_none(&numbers, board);
        let in_words = doubts::require_none(&lines, are_jumps, board);
        // The likelier cause is named first. In Maxit, a list of cells also has unusual punctuation.
        // In checkers, a missing number also makes the later squares look wrong.
        match game {
            Game::Maxit => in_numbers.and(in_words)?,
            Game::Checkers => in_words.and(in_numbers)?,
        }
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
        let mut note = |kind: QuirkKind| answer.note(kind, token.place);
        match token.kind {
            _ if kept.len() >= max_tokens => return Err(too_long(token.place)),
            Kind::Punctuation => note(QuirkKind::Punctuation),
            Kind::Comment => note(QuirkKind::Comment),
            Kind::Word(Role::Impossible) if token.text != IMPOSSIBLE => note(QuirkKind::Capitals),
            Kind::Number(_) if has_needless_sign_or_zero(token.text) => {
                note(QuirkKind::NeedlessSign)
            }
            _ => {}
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
    for tokens in lines.iter().map(|line| &line.tokens) {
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

/// Whether each line after the first opens with the square on which the one above it ended. Lines
/// of two squares must, since a missing jump would otherwise be filled in.
fn are_jumps(lines: &[&Line], has_only_numbers: bool) -> Result<bool, ReadError> {
    let kinds = |line: &Line| -> Vec<Kind> { line.numbers().map(|number| number.kind).collect() };
    let goes_on = |pair: &[&Line]| {
        let below = kinds(pair[1]);
        below.len() > 2 && kinds(pair[0]).ends_with(&below[..2])
    };
    let have_two_squares = lines.iter().all(|line| line.numbers().count() == 4);
    let are_jumps = have_two_squares && !has_only_numbers || lines.windows(2).any(goes_on);
    match lines.windows(2).find(|pair| are_jumps && !goes_on(pair)) {
        Some(pair) => Err(ReadError::at(pair[1].tokens[0].place, BROKEN_CHAIN)),
        None => Ok(are_jumps),
    }
}
