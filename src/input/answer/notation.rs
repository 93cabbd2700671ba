//! Tells a notation such as `H2 V2 H0`, where words stand among the moves, from moves with remarks.

use std::collections::HashMap;

use super::layout::is_among;
use super::line::AnswerLine;
use super::tokens::{Token, TokenKind, tokens};
use crate::input::Excerpt;

/// Words that people use to describe a move. Each may also end in `s`.
const MOVE_WORDS: &str = "h v r c x k horizontal vertical horizontally vertically row col column \
    square king piece start begin first second third end finish finishes final finally lastly \
    jump jumping move moving hop leap go goes land landing play take capture continue followed \
    a the it i we is at on onto by via with after that there again";

/// Each word of a notation repeats, or is one of `MOVE_WORDS`. Any other word may mean that the
/// number beside it is not a move, as in `exit code 0`.
pub fn is_notation(text: Excerpt, lines: &[&AnswerLine]) -> bool {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for line in text.lines().filter(|line| is_among(line.number, lines)) {
        let is_number = |token: &Token| matches!(token.kind, TokenKind::Number(_));
        let first_number = tokens(&line.text).find(is_number);
        // An answer on one line may start with any label. A word that touches the first number,
        // as in `python3`, is not part of the label.
        let is_in_label = |token: &Token| {
            lines.len() == 1 && first_number.is_some_and(|number| token.end() < number.offset)
        };
        for token in tokens(&line.text) {
            match token.kind {
                TokenKind::Typo => return false,
                TokenKind::Word | TokenKind::Letter if !is_in_label(&token) => {
                    *counts.entry(token.text.to_lowercase()).or_default() += 1;
                }
                _ => {}
            }
        }
    }
    let describes_a_move = |word: &str| {
        let mut known = MOVE_WORDS.split_whitespace();
        known.any(|known| word == known || word.strip_suffix('s') == Some(known))
    };
    counts
        .iter()
        .all(|(word, &count)| count > 1 || describes_a_move(word))
}
