//! Takes out of a line the numbers that are known not to be moves.

use super::Answer;
use super::tokens::{Kind, Token};
use super::words::{AXES, Role, is_unit, may_name_a_figure};
use crate::game::{Board, Game};
use crate::input::ReadError;

const NOT_THE_START: &str = "leads to two numbers that are not the start cell; remove the word if they are moves, or else the numbers";
const MISCOUNTED: &str = "is set off like a list number, but does not count on by one; renumber the list, or leave only the moves on this line";

/// A line's words and numbers, without its named numbers and its list number.
pub struct Line<'a> {
    pub tokens: &'a [Token<'a>],
    pub has_list_number: bool,
    /// It holds no moves.
    pub is_remark: bool,
}

impl<'a> Line<'a> {
    pub fn numbers(&self) -> impl Iterator<Item = &'a Token<'a>> + use<'a> {
        self.tokens.iter().filter(|token| token.is_numeric())
    }
}

/// A number just off the board may be a wrong move. One further off is likelier to be a figure.
pub fn is_near_board(token: &Token, board: &Board) -> bool {
    let margin = if board.game() == Game::Checkers { 2 } else { 0 };
    matches!(token.kind, Kind::Number(number) if (0..=board.size() as i32 + margin).contains(&number))
}

/// The line without its named numbers, their names and their units.
pub fn without_figures<'a>(
    mut rest: &[Token<'a>],
    board: &Board,
    answer: &mut Answer,
) -> Result<Vec<Token<'a>>, ReadError> {
    let mut kept: Vec<Token> = Vec::new();
    kept.try_reserve(rest.len())?;
    while let Some(start) = rest.iter().position(Token::is_numeric) {
        let first_word = kept.len();
        kept.extend(&rest[..start]);
        let length = rest[start..]
            .iter()
            .take_while(|token| token.is_numeric())
            .count();
        let mut run;
        (run, rest) = rest[start..].split_at(length);
        let follows_axis = length == 1 && kept.last().is_some_and(|word| word.is_any(AXES));
        let unit =
            (rest.first()).filter(|word| is_unit(word.text) && !word.has_marks() && !follows_axis);
        let are_points =
            unit.is_some_and(|unit| unit.text.starts_with('p')) && is_one_number(run, board);
        // A named number ends at a colon, as in `Score 19: 2 2 0`, or before a number that has a
        // unit of its own, as in `score 19 100 ms`.
        let end = match run[1..].iter().position(|next| next.gap.contains(": ")) {
            Some(at) => at + 1,
            None => (length - usize::from(unit.is_some() && !are_points)).max(1),
        };
        if take_name(
            &mut kept,
            first_word,
            &run[..end],
            length == 1,
            board,
            answer,
        )? {
            run = &run[end..];
        }
        let ends_in_figure = |last: &Token| match board.game() {
            Game::Maxit => {
                run.len() == 1 || last.gap.ends_with(['(', '[']) || !is_near_board(last, board)
            }
            Game::Checkers => run.len() % 2 == 1 && (run.len() == 1 || last.gap != ","),
        };
        if unit.is_some() && run.last().is_none_or(ends_in_figure) {
            let figure_start = if are_points {
                0
            } else {
                run.len().saturating_sub(1)
            };
            (run, rest) = (&run[..figure_start], &rest[1..]);
        }
        kept.extend(run);
    }
    kept.extend(rest);
    if let [.., last_move, total] = kept[..]
        && kept.iter().filter(|token| token.is_numeric()).count() > 2
        && last_move.is_numeric()
        && total.gap.trim() == "="
        && last_move.gap.trim() != "="
    {
        kept.pop();
    }
    Ok(kept)
}

/// A Maxit score may have thousands marks, as in `48,347`.
fn is_one_number(run: &[Token], board: &Board) -> bool {
    let is_group = |group: &Token| group.text.len() == 3 && [",", " ", "'"].contains(&group.gap);
    run.len() == 1 || board.game() == Game::Maxit && run[1..].iter().all(is_group)
}

/// Whether the last of `words`, from `first_word` on, name the figure. If they do, they are taken out.
/// `is_lone` says that no other number stands next to the figure.
fn take_name(
    words: &mut Vec<Token>,
    first_word: usize,
    figure: &[Token],
    is_lone: bool,
    board: &Board,
    answer: &mut Answer,
) -> Result<bool, ReadError> {
    let says_something = |&at: &usize| !words[at].is(Role::Filler) && words[at].text != "of";
    let Some(at) = (first_word..words.len()).rfind(says_something) else {
        return Ok(false);
    };
    let (name, first, is_one) = (words[at], figure[0], is_one_number(figure, board));
    let numbers = || figure.iter().map(Token::number);
    let is_pair = |pair: [usize; 2]| numbers().eq(pair.map(|number| Some(number as i32)));
    let is_no_move = is_one && (board.game() == Game::Checkers || !is_near_board(&first, board));
    let is_attached = is_one && at + 1 == words.len() && !first.gap.contains([':', '=']);
    let text = name.text.to_lowercase();
    match (name.kind, board) {
        (Kind::Word(Role::Name), _) if is_one || is_pair([board.size(); 2]) => {
            let digits: String = figure.iter().map(|group| group.text).collect();
            if let ("score", Ok(score)) = (&text[..], digits.parse()) {
                answer.stated_score = Some((name.place, score));
            }
            // A name may have several words, as `total score` has.
            let before = words[..at].iter().rposition(|word| !word.is(Role::Name));
            words.truncate(before.map_or(0, |before| before + 1));
            return Ok(true);
        }
        (Kind::Word(Role::Heading), _) if is_no_move || is_attached => {}
        // One number is no square, so `Output 1` is a heading. In Maxit it could be a move.
        (Kind::Word(Role::List), Board::Checkers(_)) if is_attached && is_lone => {}
        (Kind::Word(Role::List), _) if is_no_move && may_name_a_figure(&text) => {}
        (Kind::Word(Role::Opening), Board::Maxit(field))
            if figure.len() == 2 && text.starts_with("start") =>
        {
            if !is_pair([field.current().row, field.current().column]) {
                return Err(name.error(NOT_THE_START));
            }
        }
        _ => return Ok(false),
    }
    words.truncate(at + 1);
    words[at].kind = Kind::Word(Role::Title);
    Ok(true)
}

/// The count of a numbered list, such as `1. 8 3` or `Step 2: 6 1`.
#[derive(Default)]
pub struct ListCounter {
    last: Option<i32>,
    /// How many lines of moves stand above the current line.
    pub lines_above: i32,
    lines_above_last: i32,
}

impl ListCounter {
    /// Takes out the line's first number, if a mark sets it off from the others. `whole` is the line
    /// with its figures. Returns whether there was such a number.
    pub fn take_from(
        &mut self,
        tokens: &mut Vec<Token>,
        whole: &[Token],
        text: &str,
        game: Game,
    ) -> Result<bool, ReadError> {
        let at = tokens.iter().take_while(|word| !word.is_numeric()).count();
        let (
            label,
            [
                first @ Token {
                    kind: Kind::Number(value),
                    ..
                },
                after @ ..,
            ],
        ) = tokens.split_at(at)
        else {
            return Ok(false);
        };
        // The lines between two list numbers may or may not be items of the list.
        let steps = 1..=(self.lines_above - self.lines_above_last).max(1);
        let counts_on = (self.last).is_some_and(|last| steps.contains(&value.saturating_sub(last)));
        // The bracket that closes a figure, as in `1 (4 points) 2`, does not set off the 1.
        let next = whole.iter().find(|token| token.place > first.place);
        let next = next.filter(|next| after.first().is_some_and(|kept| kept.place == next.place));
        let gap = next.map_or("", |next| next.gap);
        // In Maxit, `1 (+2)` may be a move and its value. Words show that `Step 1 (2)` and
        // `1 (H): 2` are items of a list.
        let is_bare = |next: &Token| label.is_empty() && next.is_numeric();
        let may_be_value =
            game == Game::Maxit && next.is_some_and(|next| next.has_sign() || is_bare(next));
        let has_mark = gap.trim().starts_with(['.', ')', ']', ':', '：', '='])
            || gap.trim().starts_with(['(', '[']) && !may_be_value;
        let is_set_off = (has_mark || gap.starts_with(" -")) && !gap.contains('>');
        let mark: String = next.into_iter().flat_map(Token::marks).collect();
        let has_that_mark = |two: &[Token]| two[0].is_numeric() && two[1].marks().eq(mark.chars());
        let recurs = after.windows(2).any(has_that_mark);
        let is_counter = match after.iter().filter_map(Token::number).count() {
            _ if label.last().is_some_and(|word| word.is_any(AXES)) => false,
            _ if first.gap.ends_with('#') => true,
            0 => text.trim_end().trim_end_matches('*').ends_with(':') || is_set_off && counts_on,
            others => is_set_off && !recurs && others.is_multiple_of(game.numbers_per_move()),
        };
        // Below a move, a number with no item beside it cannot start a list.
        let has_item = after.iter().any(Token::is_numeric);
        let starts_list = (self.lines_above == 0 || self.last.is_none() && has_item)
            && (0..=self.lines_above + 1).contains(value);
        if !is_counter {
            return Ok(false);
        } else if !(starts_list || counts_on) {
            return Err(first.error(MISCOUNTED));
        }
        (self.last, self.lines_above_last) = (tokens.remove(at).number(), self.lines_above);
        Ok(true)
    }
}
