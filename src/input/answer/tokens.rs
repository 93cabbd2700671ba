//! Splits a line of an answer into numbers, words and punctuation.

use std::iter;

use super::words::{AXES, MOVE_WORDS, Role};
use crate::game::Game;
use crate::input::{Place, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(i32),
    Word(Role),
    /// Something that may be a mistyped move, such as `O`, `?`, `1.5` or `4294967295`.
    Typo,
    Punctuation,
    /// The rest of the line from `#` or `//`, or words in brackets such as `(15 moves)`.
    Comment,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub place: Place,
    /// The punctuation and white space in front of it.
    pub gap: &'a str,
}

impl Token<'_> {
    pub fn number(&self) -> Option<i32> {
        match self.kind {
            Kind::Number(value) => Some(value),
            _ => None,
        }
    }

    /// Whether it is a number, or may have been meant as one.
    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Typo)
    }

    pub fn is(&self, role: Role) -> bool {
        self.kind == Kind::Word(role)
    }

    pub fn is_any(&self, roles: &[Role]) -> bool {
        roles.iter().any(|&role| self.is(role))
    }

    /// Whether it is a word that neither describes a move nor is an answer by itself.
    pub fn is_other_word(&self) -> bool {
        let is_known = self.is_any(MOVE_WORDS) || self.is_any(&[Role::Filler, Role::Impossible]);
        matches!(self.kind, Kind::Word(_)) && !is_known
    }

    pub fn has_marks(&self) -> bool {
        !self.gap.trim().is_empty()
    }

    pub fn has_same_marks(&self, other: &Token) -> bool {
        self.gap.replace(' ', "") == other.gap.replace(' ', "")
    }

    /// The token in quotes, followed by `cause`.
    pub fn error(&self, cause: &str) -> ReadError {
        let shown: String = self.text.chars().take(20).collect();
        ReadError::at(self.place, format!("{shown:?} {cause}"))
    }
}

pub fn has_needless_sign_or_zero(number: &str) -> bool {
    matches!(
        number.as_bytes(),
        [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..]
    )
}

pub fn tokens(line: &str, number: usize, game: Game) -> impl Iterator<Item = Token<'_>> {
    let (mut start, mut end, mut gap_start) = (0, 0, 0);
    let mut place = Place {
        line: number,
        column: 1,
    };
    iter::from_fn(move || {
        let rest = line[end..].trim_start_matches(is_space);
        let offset = line.len() - rest.len();
        // Brackets that open a line, as in `[debug] 5`, are its label and not a comment.
        let bracketed = (gap_start > 0).then(|| bracketed_words(rest, game));
        // The hyphen in `8-3` is not a minus sign.
        let is_hyphen = rest.starts_with('-') && line[..offset].ends_with(is_digit);
        let hyphen = is_hyphen.then_some((Kind::Punctuation, 1));
        let (kind, length) = bracketed.flatten().or(hyphen).or(first_token(rest, game))?;
        place.column += line[start..offset].chars().count();
        let (text, gap) = (&rest[..length], &line[gap_start..offset]);
        (start, end) = (offset, offset + length);
        if kind != Kind::Punctuation {
            gap_start = end;
        }
        Some(Token {
            kind,
            text,
            place,
            gap,
        })
    })
}

pub fn is_space(part: char) -> bool {
    matches!(part, ' ' | '\t'..='\r')
}

fn is_digit(part: char) -> bool {
    part.is_ascii_digit()
}

/// Words in brackets are a comment. But `(row 8, col 3)` and `(vertical)` are read as they stand, and
/// `(then 0)`, which may or may not be a move, is a typo.
fn bracketed_words(text: &str, game: Game) -> Option<(Kind, usize)> {
    let rest = text.strip_prefix(['(', '['])?;
    let (inside, after) = rest.split_at(rest.find(['(', '[', ')', ']'])?);
    let words = || tokens(inside, 1, game).filter(|token| matches!(token.kind, Kind::Word(_)));
    let numbers = tokens(inside, 1, game).filter(Token::is_numeric).count();
    let is_remark = numbers < game.numbers_per_move() || words().any(|word| word.is_other_word());
    let kind = if is_remark { Kind::Comment } else { Kind::Typo };
    let is_closed = after.starts_with([')', ']']);
    (is_closed && !words().all(|word| word.is_any(AXES))).then_some((kind, inside.len() + 2))
}

/// Its kind and its length.
fn first_token(text: &str, game: Game) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    let end_of = |from: usize, is_part: fn(char) -> bool| {
        text.len() - text[from..].trim_start_matches(is_part).len()
    };
    Some(match text.as_bytes() {
        [b'0'..=b'9', ..] | [b'+' | b'-' | b'.', b'0'..=b'9', ..] => {
            let mut end = end_of(1, is_digit);
            // A date, or a size such as `8x8`, counts as a word.
            let unknown = Kind::Word(Role::Unknown);
            let after = &text[end..];
            if end == "2026".len() && after.starts_with('-') {
                return Some((unknown, end_of(end, |part| is_digit(part) || part == '-')));
            } else if after.starts_with('x')
                && text[end + 1..end_of(end + 1, is_digit)] == text[..end]
            {
                return Some((unknown, 2 * end + 1));
            }
            // A decimal or a fraction is one token.
            while let [b'+' | b'.' | b'/', b'0'..=b'9', ..] = text.as_bytes()[end..] {
                end = end_of(end + 1, is_digit);
            }
            let number = text[..end].parse();
            (number.map_or(Kind::Typo, Kind::Number), end)
        }
        [b'#', b'0'..=b'9', ..] => (Kind::Punctuation, 1),
        [b'#', ..] | [b'/', b'/', ..] => (Kind::Comment, text.len()),
        _ if first.is_alphabetic() => {
            let end = end_of(0, |part| part.is_alphabetic() || part == '\'');
            let word = text[..end].trim_end_matches('\'');
            let leads_on = |next: char| next.is_alphabetic() || next == ':' || next == '=';
            // These letters are easily typed for a digit, or in place of one.
            let is_typo = ["O", "o", "l", "I", "a"].contains(&word)
                && !text[end..].trim_start().starts_with(leads_on);
            match is_typo {
                true => (Kind::Typo, 1),
                false => (Kind::Word(Role::of(word, game)), word.len()),
            }
        }
        // Ctrl-Z is how DOS marks the end of a file.
        [0x1a, ..] => (Kind::Punctuation, 1),
        _ if first.is_numeric() || first.is_control() || "?\u{fffd}".contains(first) => {
            (Kind::Typo, first.len_utf8())
        }
        _ => (Kind::Punctuation, first.len_utf8()),
    })
}
