//! Reduces each line of an answer to its label and its numbers.

use std::iter;
use std::ops::Range;

use super::tokens::{IMPOSSIBLE, Token, TokenKind, tokens};
use super::{Quirk, QuirkKind};
use crate::game::Game;
use crate::input::reader::lines::is_fence;
use crate::input::text::{Excerpt, TextLine};
use crate::input::{Place, ReadError};

/// The lines of an answer that hold a number, a typo or `impossible`.
pub struct AnswerLines {
    pub game: Game,
    pub lines: Vec<AnswerLine>,
    /// Reading stops once this holds `max_numbers`.
    pub numbers: Vec<i32>,
    pub max_numbers: usize,
    /// The first of each kind.
    pub quirks: Vec<Quirk>,
    /// The first word on a line that holds nothing else.
    pub first_word: Option<BadToken>,
}

#[derive(Default)]
pub struct AnswerLine {
    pub number: usize,
    /// How many lines of bare numbers below it have been joined to it.
    pub joined_lines: usize,
    /// Its words in lower case. It is empty if there are none.
    pub label: String,
    /// Where its numbers are in `AnswerLines::numbers`.
    pub numbers: Range<usize>,
    /// Present if a mark sets its first number off from the rest.
    pub counter: Option<Counter>,
    pub says_impossible: bool,
    /// Whether it is a list of moves by itself, even if it has a label.
    pub is_list: bool,
    pub has_arrow: bool,
    /// The number after the word "score".
    pub stated_score: Option<i64>,
    pub typo: Option<Box<BadToken>>,
    pub word_among_numbers: Option<Box<BadToken>>,
}

impl AnswerLine {
    pub fn has_certain_counter(&self) -> bool {
        self.counter == Some(Counter::Certain)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counter {
    /// As in `1. 8 3` or `Step 1: 8 3`.
    Certain,
    /// As in `8:3`, where the mark may just as well be punctuation.
    Possible,
}

/// A token that is not a move.
pub struct BadToken {
    place: Place,
    text: String,
}

impl BadToken {
    fn new(line: &TextLine, token: Token) -> BadToken {
        BadToken {
            place: line.place(token.offset),
            text: token.text.chars().take(20).collect(),
        }
    }

    pub fn error(&self) -> ReadError {
        ReadError::at(self.place, format!("{:?} is not a move", self.text))
    }
}

impl AnswerLines {
    pub fn read(text: Excerpt, game: Game, max_numbers: usize) -> Result<AnswerLines, ReadError> {
        let mut read = AnswerLines {
            game,
            lines: Vec::new(),
            numbers: Vec::new(),
            max_numbers,
            quirks: text.odd_encoding().into_iter().collect(),
            first_word: None,
        };
        for line in text.lines() {
            if let Some(offset) = line.text.find('\0') {
                return Err(ReadError::at(line.place(offset), "a NUL byte"));
            } else if read.is_cut_short() {
                break;
            } else if line.was_typographic {
                read.note(QuirkKind::Typographic, &line, 0);
            }
            if is_fence(line.text.as_bytes()) {
                read.note(QuirkKind::Fence, &line, 0);
            } else if let Some(line) = read.read_line(&line) {
                read.add(line)?;
            }
        }
        Ok(read)
    }

    pub fn is_cut_short(&self) -> bool {
        self.numbers.len().max(self.lines.len()) >= self.max_numbers
    }

    /// An answer can have millions of lines of bare numbers, so consecutive ones are stored as one.
    /// A line of four numbers is kept by itself, because it may be a checkers jump.
    fn add(&mut self, line: AnswerLine) -> Result<(), ReadError> {
        let is_bare = |line: &AnswerLine| {
            let has_text = !line.label.is_empty() || line.typo.is_some() || line.says_impossible;
            let may_be_jump = line.numbers.len() == 4 && line.joined_lines == 0;
            !has_text && !may_be_jump && line.counter.is_none()
        };
        match self.lines.last_mut() {
            Some(last) if is_bare(last) && is_bare(&line) => {
                last.numbers.end = line.numbers.end;
                last.joined_lines += 1;
            }
            _ => {
                let room = self.lines.try_reserve(1);
                room.map_err(|_| ReadError::out_of_memory())?;
                self.lines.push(line);
            }
        }
        Ok(())
    }

    fn note(&mut self, kind: QuirkKind, line: &TextLine, offset: usize) {
        if self.quirks.iter().all(|quirk| quirk.kind != kind) {
            self.quirks.push(Quirk::new(line.place(offset), kind));
        }
    }

    fn read_line(&mut self, text: &TextLine) -> Option<AnswerLine> {
        let start = self.numbers.len();
        let counter = counter(&text.text);
        let mut line = AnswerLine {
            number: text.number,
            counter,
            ..AnswerLine::default()
        };
        let first_move = start + usize::from(counter.is_some());
        let [mut first_word, mut last_word, mut typo, mut word_among]: [Option<Token>; 4] =
            [None; 4];
        let mut quirks: Vec<(QuirkKind, usize)> = Vec::new();
        let mut numbers_together = 0;
        for token in tokens(&text.text) {
            let mut note = |kind: QuirkKind| {
                if quirks.iter().all(|&(other, _)| other != kind) {
                    quirks.push((kind, token.offset));
                }
            };
            let has_moves = self.numbers.len() > first_move;
            line.has_arrow |= has_moves && [">", "→", "-", "to"].contains(&token.text);
            match token.kind {
                TokenKind::Number(_) if self.is_cut_short() => break,
                TokenKind::Number(value) => {
                    if let [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..] = token.text.as_bytes() {
                        note(QuirkKind::NeedlessSign);
                    }
                    if has_moves && numbers_together == 0 {
                        word_among = word_among.or(last_word);
                    }
                    numbers_together += usize::from(self.numbers.len() >= first_move);
                    self.numbers.push(value);
                    let starts_with_square =
                        self.game == Game::Checkers && numbers_together == 2 && last_word.is_none();
                    line.is_list |= numbers_together >= 3 || starts_with_square;
                }
                TokenKind::Word if is_claim(text, token, last_word.is_none() || has_moves) => {
                    if token.text != IMPOSSIBLE {
                        note(QuirkKind::Capitals);
                    } else if line.says_impossible {
                        typo = Some(token);
                    }
                    (line.says_impossible, line.is_list) = (true, true);
                }
                TokenKind::Word => {
                    line.label += &(token.text.to_lowercase() + " ");
                    if token.text.eq_ignore_ascii_case("score") {
                        line.stated_score = first_number(&text.text[token.end()..]);
                    }
                    // In `2 2 0 errors`, the last number may belong to the word.
                    let before = text.text[..token.offset].trim_end();
                    if numbers_together >= 3 && before.ends_with(char::is_numeric) {
                        word_among = word_among.or(Some(token));
                    }
                    // A label may hold anything, and so may the reason given for `impossible`.
                    typo = typo.filter(|_| has_moves);
                    (first_word, last_word) = (first_word.or(Some(token)), Some(token));
                    numbers_together = 0;
                    if line.says_impossible {
                        break;
                    }
                }
                TokenKind::Typo => typo = typo.or(Some(token)),
                TokenKind::Punctuation if has_moves && token.text == "#" => typo = Some(token),
                TokenKind::LinkingWord => note(QuirkKind::Label),
                TokenKind::Punctuation => note(QuirkKind::Punctuation),
                TokenKind::Comment => note(QuirkKind::Comment),
            }
        }
        line.numbers = start..self.numbers.len();
        line.typo = typo.map(|token| BadToken::new(text, token).into());
        line.word_among_numbers = word_among.map(|token| BadToken::new(text, token).into());

        let has_content = !line.numbers.is_empty() || line.says_impossible;
        match first_word {
            Some(word) if !has_content => {
                self.first_word
                    .get_or_insert_with(|| BadToken::new(text, word));
                self.note(QuirkKind::StrayLine, text, 0);
                return None;
            }
            // Its quirk depends on whether it turns out to hold the moves.
            Some(_) => {}
            None => quirks
                .into_iter()
                .for_each(|(kind, offset)| self.note(kind, text, offset)),
        }
        (has_content || typo.is_some()).then_some(line)
    }
}

/// `impossible` is an answer where no word leads up to it, or after a label and its colon.
fn is_claim(line: &TextLine, token: Token, stands_free: bool) -> bool {
    let follows_label = || {
        let before = line.text[..token.offset].trim_end_matches([' ', '\t', '"', '`', '*']);
        before.ends_with([':', '=', '：'])
    };
    token.text.eq_ignore_ascii_case(IMPOSSIBLE) && (stands_free || follows_label())
}

/// A mark sets a line's first number off only if it does not stand between its other numbers too.
fn counter(line: &str) -> Option<Counter> {
    // An answer can have millions of plain numbers, so their lines are split into tokens only once.
    if line
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
    {
        return None;
    }
    let is_item = |token: &Token| {
        matches!(token.kind, TokenKind::Number(_)) || token.text.eq_ignore_ascii_case(IMPOSSIBLE)
    };
    let mut items = tokens(line).filter(is_item);
    let first = items.next().filter(|first| first.kind != TokenKind::Word)?;
    let (before, after) = (&line[..first.offset], line[first.end()..].trim());
    let is_arrow = after.starts_with("->") || after.starts_with("=>");
    if before.ends_with('#') || after == ":" {
        return Some(Counter::Certain);
    } else if is_arrow || !after.starts_with(['.', ')', ']', ':', '：', '=', '-', '(', '[']) {
        return None;
    }
    let mut end = first.end();
    let mut gaps = items.map(|item| {
        let gap = line[end..item.offset].trim();
        end = item.end();
        gap
    });
    let mark = gaps.next()?;
    let is_certain = mark.starts_with(['.', ')', ']'])
        || line[first.end()..].starts_with(": ")
            && (before.contains(char::is_alphabetic) || first.text == "1");
    gaps.all(|gap| gap != mark).then_some(if is_certain {
        Counter::Certain
    } else {
        Counter::Possible
    })
}

/// The first number in a text, such as 48347 for `: 48,347 points`.
fn first_number(text: &str) -> Option<i64> {
    let first = tokens(text).find(|token| token.kind != TokenKind::Punctuation)?;
    let rest = &text[first.end()..];
    let end = rest.find(|part: char| !part.is_ascii_digit() && !", '".contains(part));
    let groups = rest[..end.unwrap_or(rest.len())].split([',', ' ', '\'']);
    let thousands = groups.skip(1).take_while(|group| group.len() == 3);
    let digits: String = iter::once(first.text).chain(thousands).collect();
    digits.parse().ok()
}
