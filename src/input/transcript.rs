//! Everything in an answer's text that might be a move.
//!
//! A line of numbers and punctuation holds moves for certain. On a line that also has words, only
//! the game's rules can tell, so this keeps its numbers apart and leaves the choice to the referee.

use std::collections::HashMap;
use std::iter;

use super::reader::lines::is_fence;
use super::text::{Excerpt, Line};
use super::tokens::{IMPOSSIBLE, Token, TokenKind, tokens};
use super::{Place, Quirk, QuirkKind, ReadError};
use crate::checkers::Content;
use crate::game::{Board, Game};

/// Text beyond these limits is not an answer with some remarks.
const MAX_MIXED_LINES: usize = 1 << 18;
const MAX_RUNS_IN_A_LINE: usize = 1 << 18;

#[derive(Default)]
pub struct Transcript {
    /// The numbers on the lines that have no words. It stops a little past the longest legal game.
    pub certain: Vec<i32>,
    /// Whether a line holds `impossible` and nothing else.
    pub says_impossible: bool,
    pub mixed: Vec<MixedLine>,
    /// The first of each kind.
    pub quirks: Vec<Quirk>,
}

/// A line with words or a list number, and perhaps with moves.
pub struct MixedLine {
    pub number: usize,
    /// How many of the certain numbers come before it.
    pub certain_before: usize,
    /// Lines that differ only in their numbers have the same pattern. Patterns count from 0.
    pub pattern: usize,
    pub runs: Vec<Run>,
    /// Whether it gives `impossible` as an answer, at its start or after a label.
    pub says_impossible: bool,
    /// The number after the word "score". It can lead to a warning, but never changes a verdict.
    pub stated_score: Option<i64>,
    /// The first word on the line.
    pub word: Option<Word>,
    /// Whether it has a word of several letters, or a label's mark such as `:`.
    pub has_prose: bool,
}

/// Numbers with nothing but punctuation between them.
pub struct Run {
    pub numbers: Vec<i32>,
    /// The word after it, unless that starts a label such as `move:`.
    pub stray_word: Option<Word>,
}

pub struct Word {
    pub place: Place,
    pub text: String,
}

pub fn transcribe(text: Excerpt, board: &Board) -> Result<Transcript, ReadError> {
    let longest_game = match board {
        // Twice the moves, in case they are written as (row, column) cells.
        Board::Maxit(field) => 2 * field.remaining(),
        Board::Checkers(board) => 2 * (board.count(Content::Opponent) + 1),
    };
    let mut reader = Reader {
        game: board.game(),
        // A little more than the longest game is enough to show that an answer is too long.
        room: longest_game + 4,
        patterns: HashMap::new(),
        transcript: Transcript::default(),
    };
    if let Some(kind) = text.odd_encoding() {
        reader.note(kind, || Place { line: 1, column: 1 });
    }
    text.lines().try_for_each(|line| reader.read_line(&line))?;
    Ok(reader.transcript)
}

struct Reader {
    game: Game,
    /// How many certain numbers are worth keeping.
    room: usize,
    patterns: HashMap<String, usize>,
    transcript: Transcript,
}

fn place_of(line: &Line, offset: usize) -> Place {
    Place {
        line: line.number,
        column: line.text[..offset].chars().count() + 1,
    }
}

impl Reader {
    fn note(&mut self, kind: QuirkKind, place: impl FnOnce() -> Place) {
        if self
            .transcript
            .quirks
            .iter()
            .all(|quirk| quirk.kind != kind)
        {
            self.transcript.quirks.push(Quirk::new(place(), kind));
        }
    }

    fn read_line(&mut self, line: &Line) -> Result<(), ReadError> {
        let start = || place_of(line, 0);
        if line.was_typographic {
            self.note(QuirkKind::Typographic, start);
        }
        // An answer can have millions of plain numbers, so their lines skip the other tests.
        if line.text.split_ascii_whitespace().all(is_plain_number) {
            return self.read_certain(line);
        }
        let text = line.text.trim_start().trim_start_matches('"');
        let after_hash = text.strip_prefix('#');
        let is_word = |token: Token| token.kind == TokenKind::Word && !self.is_impossible(token);
        if is_fence(line.text.as_bytes()) {
            self.note(QuirkKind::Fence, start);
        } else if text.starts_with("//")
            || after_hash
                .is_some_and(|rest| !rest.starts_with(|first: char| first.is_ascii_digit()))
        {
            self.note(QuirkKind::Comment, start);
        } else if tokens(&line.text).any(is_word) || starts_with_list_number(&line.text) {
            return self.read_mixed(line);
        } else {
            return self.read_certain(line);
        }
        Ok(())
    }

    fn is_impossible(&self, token: Token) -> bool {
        self.game == Game::Checkers && token.text.eq_ignore_ascii_case(IMPOSSIBLE)
    }

    fn read_certain(&mut self, line: &Line) -> Result<(), ReadError> {
        for token in tokens(&line.text) {
            let place = || place_of(line, token.offset);
            let Transcript {
                certain,
                says_impossible,
                ..
            } = &mut self.transcript;
            match token.kind {
                TokenKind::Punctuation => self.note(QuirkKind::Punctuation, place),
                TokenKind::Number(_) if *says_impossible => {
                    return Err(ReadError::at(place(), "a number after `impossible`"));
                }
                TokenKind::Number(value) => {
                    // Dropping two at a time keeps checkers' rows and columns in pairs.
                    if certain.len() == self.room + 2 {
                        certain.truncate(self.room);
                    }
                    certain.push(value);
                    if matches!(
                        token.text.as_bytes(),
                        [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..]
                    ) {
                        self.note(QuirkKind::NeedlessSign, place);
                    }
                }
                TokenKind::Word if *says_impossible || !certain.is_empty() => {
                    return Err(ReadError::at(
                        place(),
                        "`impossible` must be the whole answer",
                    ));
                }
                TokenKind::Word => {
                    *says_impossible = true;
                    if token.text != IMPOSSIBLE {
                        self.note(QuirkKind::Capitals, place);
                    }
                }
            }
        }
        Ok(())
    }

    fn read_mixed(&mut self, line: &Line) -> Result<(), ReadError> {
        let too_much = || ReadError::at(place_of(line, 0), "too much text that is not moves");
        let mut mixed = MixedLine {
            number: line.number,
            certain_before: self.transcript.certain.len().min(self.room),
            pattern: 0,
            runs: Vec::new(),
            says_impossible: false,
            stated_score: None,
            word: None,
            has_prose: false,
        };
        let mut pattern = String::new();
        let mut last_word = "";
        let mut follows_label = true;
        let mut is_in_run = false;
        let mut columns = Columns {
            line,
            offset: 0,
            column: 1,
        };
        for token in tokens(&line.text) {
            let after = &line.text[token.offset + token.text.len()..];
            match token.kind {
                TokenKind::Punctuation => {}
                TokenKind::Number(value) => {
                    if !is_in_run {
                        if last_word.eq_ignore_ascii_case("score") && mixed.stated_score.is_none() {
                            mixed.stated_score = leading_number(&line.text[token.offset..]);
                        }
                        mixed.runs.push(Run {
                            numbers: Vec::new(),
                            stray_word: None,
                        });
                        pattern.push('#');
                    }
                    let is_first_run = mixed.runs.len() == 1;
                    if let Some(run) = mixed.runs.last_mut() {
                        run.numbers
                            .extend((run.numbers.len() < self.room).then_some(value));
                        is_in_run =
                            !(is_first_run && run.numbers.len() == 1 && ends_list_number(after));
                    }
                    follows_label = false;
                }
                TokenKind::Word => {
                    let mut word = || Word {
                        place: columns.place(token.offset),
                        text: token.text.chars().take(20).collect(),
                    };
                    let is_mark = [":", "=", "："].contains(&token.text);
                    if is_in_run
                        && !after.starts_with(':')
                        && let Some(run) = mixed.runs.last_mut()
                    {
                        run.stray_word = Some(word());
                    }
                    mixed.word.get_or_insert_with(word);
                    mixed.says_impossible |= follows_label && self.is_impossible(token);
                    pattern.extend(
                        token
                            .text
                            .chars()
                            .filter(|part| !part.is_ascii_digit())
                            .flat_map(char::to_lowercase),
                    );
                    pattern.push(' ');
                    if token.text.starts_with(char::is_alphabetic) {
                        last_word = token.text;
                    }
                    mixed.has_prose |= is_mark || last_word.chars().nth(1).is_some();
                    follows_label = is_mark;
                    is_in_run = false;
                }
            }
            if mixed.runs.len() > MAX_RUNS_IN_A_LINE {
                return Err(too_much());
            }
        }
        if self.transcript.mixed.len() == MAX_MIXED_LINES {
            return Err(too_much());
        }
        pattern += &format!("{} {}", mixed.runs.len(), mixed.says_impossible);
        let pattern_count = self.patterns.len();
        mixed.pattern = *self.patterns.entry(pattern).or_insert(pattern_count);
        self.transcript.mixed.push(mixed);
        Ok(())
    }
}

/// Counts characters from the last place asked for, so that a long line is counted only once.
struct Columns<'a> {
    line: &'a Line<'a>,
    offset: usize,
    column: usize,
}

impl Columns<'_> {
    fn place(&mut self, offset: usize) -> Place {
        self.column += self.line.text[self.offset..offset].chars().count();
        self.offset = offset;
        Place {
            line: self.line.number,
            column: self.column,
        }
    }
}

/// Digits alone, and few enough that they always fit an `i32`.
fn is_plain_number(word: &str) -> bool {
    word.len() <= 9 && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line starts as `1. 8 3`, `1) 8 3` or `[1] 8 3` do.
fn starts_with_list_number(line: &str) -> bool {
    let mut pieces = tokens(line).filter(|token| token.kind != TokenKind::Punctuation);
    match (pieces.next(), pieces.next()) {
        (Some(first), Some(_)) => ends_list_number(&line[first.offset + first.text.len()..]),
        _ => false,
    }
}

fn ends_list_number(after: &str) -> bool {
    after.starts_with(['.', ')', ']']) || after.trim_start().starts_with(['(', '['])
}

/// The number that starts a text, such as 48347 for `48,347 points`.
fn leading_number(text: &str) -> Option<i64> {
    let end = text[1..].find(|part: char| !part.is_ascii_digit() && !", '".contains(part));
    let mut groups = text[..end.map_or(text.len(), |end| end + 1)].split([',', ' ', '\'']);
    let first = groups.next()?;
    let digits: String = iter::once(first)
        .chain(groups.take_while(|group| group.len() == 3))
        .collect();
    digits.parse().ok()
}
