//! Splits a line of an answer into numbers, words and punctuation.

use std::iter;

use super::QuirkKind;
use super::words::{AXES, IMPOSSIBLE, MOVE_WORDS, Role};
use crate::game::Game;
use crate::input::{Place, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(i32),
    Word(Role),
    /// Something that may be a mistyped move, such as `O`, `?`, `1.5` or `4294967295`.
    Typo,
    Punctuation,
    /// The rest of the line from `#` or `//`, or a remark in brackets such as `(a good one)`.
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

    pub fn has_sign(&self) -> bool {
        self.text.starts_with(['+', '-'])
    }

    pub fn has_marks(&self) -> bool {
        !self.gap.trim().is_empty()
    }

    /// The gap without its spaces.
    pub fn marks(&self) -> impl Iterator<Item = char> {
        self.gap.chars().filter(|&mark| mark != ' ')
    }

    /// What a judge would reject in it, other than its being a word or a typo.
    pub fn quirk(&self) -> Option<QuirkKind> {
        match self.kind {
            Kind::Punctuation => Some(QuirkKind::Punctuation),
            Kind::Comment => Some(QuirkKind::Comment),
            Kind::Word(Role::Impossible) if self.text != IMPOSSIBLE => Some(QuirkKind::Capitals),
            Kind::Number(_) if has_needless_sign_or_zero(self.text) => {
                Some(QuirkKind::NeedlessSign)
            }
            _ => None,
        }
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
        let before = &line[..offset];
        let special = match rest.as_bytes() {
            // Brackets that open a line, as in `[debug] 5`, are its label and not a comment.
            [b'(' | b'[', ..] if gap_start > 0 => bracketed_remark(rest, game),
            // The hyphen in `8-3` is not a minus sign.
            [b'-', ..] if before.ends_with(is_digit) => Some((Kind::Punctuation, 1)),
            // This is the number sign of `Jump #1`.
            [b'#', b'0'..=b'9', ..] if before.trim_end().ends_with(char::is_alphabetic) => {
                Some((Kind::Punctuation, 1))
            }
            _ => None,
        };
        let (kind, length) = special.or_else(|| first_token(rest, game))?;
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

/// Whether a line or a bracket holds nothing that may be a move. A symbol such as `?` may be a
/// mistyped move, unless it stands beside a word that does not describe a move.
pub fn is_remark<'a>(tokens: impl Iterator<Item = Token<'a>>) -> bool {
    let (mut has_symbol, mut has_other_word) = (false, false);
    for token in tokens {
        if token.is_numeric() && token.text.contains(char::is_alphanumeric) {
            return false;
        }
        has_symbol |= token.is_numeric();
        has_other_word |= token.is_other_word();
    }
    has_other_word || !has_symbol
}

/// A remark in brackets is a comment. But `(vertical)` says which move is meant, so it is read.
fn bracketed_remark(text: &str, game: Game) -> Option<(Kind, usize)> {
    let rest = &text[1..];
    let (inside, after) = rest.split_at(rest.find(['(', '[', ')', ']'])?);
    let is_no_axis = |token: Token| matches!(token.kind, Kind::Word(_)) && !token.is_any(AXES);
    let is_comment = after.starts_with([')', ']'])
        && is_remark(tokens(inside, 1, game))
        && tokens(inside, 1, game).any(is_no_axis);
    is_comment.then_some((Kind::Comment, inside.len() + 2))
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
