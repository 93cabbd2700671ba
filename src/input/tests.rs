use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::referee::{self, Rules};

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "4",
    "+1",
    "-3",
    "99999999999999999999",
    " ",
    " ",
    "\n",
    "\n",
    "\r",
    ",",
    "::",
    "@@",
    "K",
    "o",
    "-+-+",
    "+",
    "-",
    "#",
    ":",
    "answer",
    "Moves: ",
    "move:",
    "```",
    "//",
    "\t",
    ";",
    "[",
    "：",
    "100",
    "impossible",
    "é",
    "İ",
    "\u{2212}",
    "\u{feff}",
    "\u{a0}",
    "\0",
    "->",
    ".",
    "(",
    "→",
    "row",
    "H",
    "x",
    " moves",
    "score ",
    "start",
    "then",
    ")",
    "=",
    "'",
    "2026-",
    "Attempt ",
];

fn read_every_way(bytes: Vec<u8>) {
    let text = Text::decode(bytes).unwrap();
    if let Ok(board) = read_board(&text) {
        let printed = Text::decode(board.to_string().into_bytes()).unwrap();
        assert_eq!(read_board(&printed).unwrap(), board);
    }
    for board in ["2 0 1 2 3", "4 -K-+ +-o- -+-+ +-+-"] {
        let board = read_board(&Text::decode(board.into()).unwrap()).unwrap();
        let rules = Rules {
            allow_unfinished: text.as_str().len().is_multiple_of(2),
            ..Rules::default()
        };
        if let Err(error) = referee::read_answer(&text, &board, rules) {
            assert!(!error.to_string().contains(char::is_control));
        }
    }
    if let Ok((board, rest)) = read_board_and_rest(text) {
        let _ = find_moves(&rest, &board, Spelling::Any);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_bytes_make_a_reader_panic(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        read_every_way(bytes);
    }

    #[test]
    fn no_jumble_of_tokens_makes_a_reader_panic(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..30)) {
        read_every_way(pieces.concat().into_bytes());
    }

    #[test]
    fn no_edit_of_a_board_makes_a_reader_panic(
        board in prop::sample::select(&["2\n0 +1\n-2 +3\n1 1 0\n", "2\n@@ ::\n-2 +3\n", "4\n-K-+\n+-o-\n-+-+\n+-+-\n"][..]),
        at: prop::sample::Index,
        removed in 0..3_usize,
        piece in prop::sample::select(PIECES),
    ) {
        let at = at.index(board.len() - 2);
        read_every_way([&board[..at], piece, &board[at + removed..]].concat().into_bytes());
    }
}
