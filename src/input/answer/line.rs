//! Reduces one line of an answer to its label and its numbers.

use std::iter;
use std::ops::Range;

use super::QuirkKind;
use super::tokens::{IMPOSSIBLE, Token, TokenKind, tokens};
use crate::game::Game;
use crate::input::text::TextLine;
use crate::input::{Place, ReadError};

/// This many numbers with no word between them are a list of moves.
const SHORTEST_LIST: usize = 3;

#[derive(Default)]
pub struct AnswerLine {
    pub number: usize,
    /// How many lines of bare numbers below it have been joined to it.
    pub joined_lines: usize,
    /// The number of the last of those, or else its own.
    pub last_number: usize,
    /// Its words in lower case. It is empty if there are none.
    pub label: String,
    /// Where its numbers are in `AnswerLines::numbers`.
    pub numbers: Range<usize>,
    /// How many more come just before those and belong to the label, as in `15 moves: 2 2 0`.
    pub numbers_in_label: usize,
    /// Present if a mark sets its first number off from the rest.
    pub counter: Option<Counter>,
    pub says_impossible: bool,
    /// Whether it is a list of moves by itself, even if it has a label.
    pub is_list: bool,
    pub has_arrow: bool,
    pub has_lone_letter: bool,
    /// As `python3` does.
    pub has_digits_ending_a_word: bool,
    pub stated_score: Option<StatedScore>,
    pub typo: Option<Box<BadToken>>,
    pub word_among_numbers: Option<Box<BadToken>>,
}

impl AnswerLine {
    pub fn has_certain_counter(&self) -> bool {
        self.counter == Some(Counter::Certain)
    }

    pub fn has_words(&self) -> bool {
        !self.label.is_empty() || self.has_lone_letter
    }

    pub fn start(&self) -> Place {
        Place {
            line: self.number,
            column: 1,
        }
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
    pub fn new(line: &TextLine, token: Token) -> BadToken {
        BadToken {
            place: line.place(token.offset),
            text: token.text.chars().take(20).collect(),
        }
    }

    pub fn error(&self) -> ReadError {
        ReadError::at(self.place, format!("{:?} is not a move", self.text))
    }
}

/// The number after the word "score". A space or a comma in it may be a thousands mark, as in
/// `48 347`, or may end it, as in `19 100 ms`.
#[derive(Clone, Copy, Debug)]
pub struct StatedScore {
    first_group: i64,
    all_groups: i64,
}

impl StatedScore {
    /// From a text such as `: 48,347 points`.
    fn at_start_of(text: &str) -> Option<StatedScore> {
        let first = tokens(text).find(|token| token.kind != TokenKind::Punctuation)?;
        let rest = &text[first.end()..];
        let end = rest.find(|part: char| !part.is_ascii_digit() && !", '".contains(part));
        let groups = rest[..end.unwrap_or(rest.len())].split([',', ' ', '\'']);
        let thousands = groups.skip(1).take_while(|group| group.len() == 3);
        let digits: String = iter::once(first.text).chain(thousands).collect();
        Some(StatedScore {
            first_group: first.text.parse().ok()?,
            all_groups: digits.parse().ok()?,
        })
    }

    /// The likelier reading, for moves that score `actual`.
    pub fn nearest_to(self, actual: i64) -> i64 {
        match self.first_group.abs_diff(actual) < self.all_groups.abs_diff(actual) {
            true => self.first_group,
            false => self.all_groups,
        }
    }
}

/// A line whose tokens are being read, from left to right.
pub struct LineScan<'a> {
    text: &'a TextLine<'a>,
    game: Game,
    /// Its numbers are those that have been read so far.
    line: AnswerLine,
    /// The first word, or else the first lone letter.
    pub first_word: Option<Token<'a>>,
    /// The first of each kind, with its offset.
    pub quirks: Vec<(QuirkKind, usize)>,
    last_word: Option<LastWord<'a>>,
    /// Since the last word, and not counting a list's counter.
    numbers_together: usize,
    typo_since_last_word: Option<Token<'a>>,
    word_among_numbers: Option<Token<'a>>,
}

/// The last word so far, and what stands in front of it.
#[derive(Clone, Copy)]
struct LastWord<'a> {
    token: Token<'a>,
    moves_in_front: usize,
    has_list_in_front: bool,
    typo_in_front: Option<Token<'a>>,
}

impl<'a> LineScan<'a> {
    /// `first_number` is where the line's numbers will start in `AnswerLines::numbers`.
    pub fn new(text: &'a TextLine<'a>, game: Game, first_number: usize) -> LineScan<'a> {
        LineScan {
            text,
            game,
            line: AnswerLine {
                number: text.number,
                last_number: text.number,
                numbers: first_number..first_number,
                counter: counter(&text.text),
                ..AnswerLine::default()
            },
            first_word: None,
            quirks: Vec::new(),
            last_word: None,
            numbers_together: 0,
            typo_since_last_word: None,
            word_among_numbers: None,
        }
    }

    /// Returns whether to read on.
    pub fn read(&mut self, token: Token<'a>) -> bool {
        let has_moves = self.moves() > 0;
        self.line.has_arrow |= has_moves && [">", "→", "-", "to"].contains(&token.text);
        match token.kind {
            TokenKind::Number(_) => self.read_number(token),
            TokenKind::Word if self.is_claim(token) => self.read_impossible(token),
            TokenKind::Word => {
                self.read_word(token);
                // The reason that is given for `impossible` may hold anything.
                return !self.line.says_impossible;
            }
            TokenKind::Letter => {
                self.line.has_lone_letter = true;
                self.first_word.get_or_insert(token);
                self.read_typo(token);
            }
            TokenKind::Typo => self.read_typo(token),
            TokenKind::Punctuation if has_moves && token.text == "#" => self.read_typo(token),
            TokenKind::LinkingWord => self.note(QuirkKind::Label, token),
            TokenKind::Punctuation => self.note(QuirkKind::Punctuation, token),
            TokenKind::Comment => self.note(QuirkKind::Comment, token),
        }
        true
    }

    /// How many numbers have been read, not counting a list's counter.
    fn moves(&self) -> usize {
        let counters = usize::from(self.line.counter.is_some());
        self.line.numbers.len().saturating_sub(counters)
    }

    fn note(&mut self, kind: QuirkKind, token: Token) {
        if self.quirks.iter().all(|&(other, _)| other != kind) {
            self.quirks.push((kind, token.offset));
        }
    }

    fn read_number(&mut self, token: Token) {
        if let [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..] = token.text.as_bytes() {
            self.note(QuirkKind::NeedlessSign, token);
        }
        if self.moves() > 0 && self.numbers_together == 0 {
            let word = self.last_word.map(|word| word.token);
            self.word_among_numbers = self.word_among_numbers.or(word);
        }
        self.line.numbers.end += 1;
        if self.moves() == 0 {
            return;
        }
        self.numbers_together += 1;
        let starts_with_square =
            self.game == Game::Checkers && self.numbers_together == 2 && self.last_word.is_none();
        self.line.is_list |= self.numbers_together >= SHORTEST_LIST || starts_with_square;
        // Scripts that have no spaces between words, such as Chinese, have none before a move.
        self.line.has_digits_ending_a_word |= self
            .last_word
            .is_some_and(|word| word.token.end() == token.offset && word.token.text.is_ascii());
    }

    /// `impossible` is an answer where no word leads up to it, or after a label and its colon.
    fn is_claim(&self, token: Token) -> bool {
        let follows_label = || {
            let before = &self.text.text[..token.offset];
            let before = before.trim_end_matches([' ', '\t', '"', '`', '*']);
            before.ends_with([':', '=', '：'])
        };
        token.text.eq_ignore_ascii_case(IMPOSSIBLE)
            && (self.last_word.is_none() || self.moves() > 0 || follows_label())
    }

    fn read_impossible(&mut self, token: Token<'a>) {
        if token.text != IMPOSSIBLE {
            self.note(QuirkKind::Capitals, token);
        } else if self.line.says_impossible {
            self.read_typo(token);
        }
        (self.line.says_impossible, self.line.is_list) = (true, true);
    }

    fn read_word(&mut self, token: Token<'a>) {
        let text = &self.text.text;
        if self.line.label.is_empty() {
            self.first_word = Some(token);
        }
        self.line.label += &(token.text.to_lowercase() + " ");
        if token.text.eq_ignore_ascii_case("score") {
            self.line.stated_score = StatedScore::at_start_of(&text[token.end()..]);
        }
        // In `2 2 0 errors`, the last number may belong to the word.
        let follows_number = text[..token.offset].trim_end().ends_with(char::is_numeric);
        if self.numbers_together >= SHORTEST_LIST && follows_number {
            self.word_among_numbers.get_or_insert(token);
        }
        self.last_word = Some(LastWord {
            token,
            moves_in_front: self.moves(),
            has_list_in_front: self.line.is_list,
            // A label may hold anything.
            typo_in_front: self.typo().filter(|_| self.moves() > 0),
        });
        (self.numbers_together, self.typo_since_last_word) = (0, None);
    }

    fn read_typo(&mut self, token: Token<'a>) {
        self.typo_since_last_word.get_or_insert(token);
    }

    fn typo(&self) -> Option<Token<'a>> {
        let in_front = self.last_word.and_then(|word| word.typo_in_front);
        in_front.or(self.typo_since_last_word)
    }

    /// As in `15 moves: 2 2 0`. A list or whole squares in front of the label are likelier to be
    /// moves.
    fn has_numbers_in_label(&self) -> bool {
        self.last_word.is_some_and(|word| {
            let are_squares = self.game == Game::Checkers && word.moves_in_front.is_multiple_of(2);
            self.numbers_together >= SHORTEST_LIST
                && word.moves_in_front > 0
                && !word.has_list_in_front
                && !are_squares
        })
    }

    pub fn finish(&mut self) -> AnswerLine {
        let (mut typo, mut word) = (self.typo(), self.word_among_numbers);
        if self.has_numbers_in_label() {
            self.line.numbers_in_label = self.line.numbers.len() - self.numbers_together;
            self.line.numbers.start += self.line.numbers_in_label;
            (self.line.counter, typo, word) = (None, self.typo_since_last_word, None);
        }
        let boxed = |token: Token| Box::new(BadToken::new(self.text, token));
        AnswerLine {
            typo: typo.map(boxed),
            word_among_numbers: word.map(boxed),
            ..std::mem::take(&mut self.line)
        }
    }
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
