//! Splits a line of an answer into numbers, words and punctuation.

use std::iter;

pub const IMPOSSIBLE: &str = "impossible";
/// These only join one move to the next, so they are not labels.
const LINKING_WORDS: [&str; 8] = ["move", "jump", "step", "then", "next", "from", "to", "and"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Number(i32),
    Word,
    LinkingWord,
    /// A letter by itself that looks like no digit. Beside numbers, it may still be a typo.
    Letter,
    /// Something that may be a mistyped move, such as `O`, `?`, `1.5` or `4294967295`.
    Typo,
    Punctuation,
    /// The rest of the line from `#` or `//`, or words in brackets such as `(15 moves)`.
    Comment,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub offset: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line;
    // Brackets that open a line, as in `[debug] 5`, are its label and not a comment.
    let mut has_begun = false;
    iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\t', '\n', '\x0b', '\x0c', '\r']);
        let (kind, length) = match bracketed_words(rest).filter(|_| has_begun) {
            Some(length) => (TokenKind::Comment, length),
            None => first_token(rest)?,
        };
        has_begun |= kind != TokenKind::Punctuation;
        let offset = line.len() - rest.len();
        let text;
        (text, rest) = rest.split_at(length);
        Some(Token { kind, offset, text })
    })
}

/// The length of a pair of brackets at the start of a text, if they hold a word.
fn bracketed_words(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(['(', '['])?;
    let (inside, after) = rest.split_at(rest.find(['(', '[', ')', ']'])?);
    let has_word = tokens(inside).any(|token| token.kind == TokenKind::Word);
    (has_word && after.starts_with([')', ']'])).then_some(inside.len() + 2)
}

/// Its kind and its length.
fn first_token(text: &str) -> Option<(TokenKind, usize)> {
    let first = text.chars().next()?;
    let end_of = |from: usize, is_part: fn(char) -> bool| {
        text.len() - text[from..].trim_start_matches(is_part).len()
    };
    Some(match text.as_bytes() {
        [b'0'..=b'9', ..] | [b'+' | b'-' | b'.', b'0'..=b'9', ..] => {
            let mut end = end_of(1, |part| part.is_ascii_digit());
            // A decimal or a date is one token.
            while let [b'+' | b'-' | b'.' | b'/', b'0'..=b'9', ..] = text.as_bytes()[end..] {
                end = end_of(end + 1, |part| part.is_ascii_digit());
            }
            let number = text[..end].parse();
            (number.map_or(TokenKind::Typo, TokenKind::Number), end)
        }
        [b'#', b'0'..=b'9', ..] => (TokenKind::Punctuation, 1),
        [b'#', ..] | [b'/', b'/', ..] => (TokenKind::Comment, text.len()),
        _ if first.is_alphabetic() => {
            let (word, after) = text.split_at(end_of(0, char::is_alphabetic));
            let is_linking = |linking: &&str| word.eq_ignore_ascii_case(linking);
            let kind = if LINKING_WORDS.iter().any(is_linking) {
                TokenKind::LinkingWord
            } else if word.len() > 1 || after.trim_start().starts_with([':', '=']) {
                TokenKind::Word
            } else if "OolI".contains(word) {
                TokenKind::Typo
            } else {
                TokenKind::Letter
            };
            (kind, word.len())
        }
        // Ctrl-Z is how DOS marks the end of a file.
        [0x1a, ..] => (TokenKind::Punctuation, 1),
        _ if first.is_numeric() || first.is_control() || "?\u{fffd}".contains(first) => {
            (TokenKind::Typo, first.len_utf8())
        }
        _ => (TokenKind::Punctuation, first.len_utf8()),
    })
}
