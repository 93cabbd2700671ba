//! Splits a line of an answer into numbers, punctuation and words.

use std::iter;

pub const IMPOSSIBLE: &str = "impossible";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Number(i32),
    /// A mark that people put between moves, such as a comma, a bracket or an arrow.
    Punctuation,
    /// Anything else. That includes digits which cannot be a move, as in `2.5` or `Case 1:`.
    Word,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub offset: usize,
    pub text: &'a str,
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line;
    iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\t', '\n', '\x0b', '\x0c', '\r']);
        let (kind, length) = first_token(rest)?;
        let offset = line.len() - rest.len();
        let text;
        (text, rest) = rest.split_at(length);
        Some(Token { kind, offset, text })
    })
}

/// Its kind and its length.
fn first_token(text: &str) -> Option<(TokenKind, usize)> {
    let first = text.chars().next()?;
    let end_of = |from: usize, is_part: fn(char) -> bool| {
        text.len() - text[from..].trim_start_matches(is_part).len()
    };
    Some(match text.as_bytes() {
        [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..] => {
            let end = end_of(1, |character| character.is_ascii_digit());
            match (&text.as_bytes()[end..], text[..end].parse()) {
                // A decimal, a date or a time of day.
                ([b'+' | b'-' | b'.' | b'/', b'0'..=b'9', ..], _) => (
                    TokenKind::Word,
                    end_of(end, |part| part.is_ascii_digit() || "+-./:".contains(part)),
                ),
                ([b':', ..], _) | (_, Err(_)) => (TokenKind::Word, end),
                (_, Ok(value)) => (TokenKind::Number(value), end),
            }
        }
        [b'#' | b'.', b'0'..=b'9', ..] => (
            TokenKind::Word,
            end_of(1, |character| character.is_ascii_digit()),
        ),
        [b'-', b'>', ..] => (TokenKind::Punctuation, 2),
        _ if ".,;|()[]{}\"'→\x1a".contains(first) => (TokenKind::Punctuation, first.len_utf8()),
        _ if first.is_alphabetic() => (TokenKind::Word, end_of(0, char::is_alphabetic)),
        _ => (TokenKind::Word, first.len_utf8()),
    })
}
