//! Texts in which a number could be dropped or played on a guess, and what their messages advise.

use crate::notations::{check, filled_in};
use crate::support::*;

/// The message of a format error, from its line on.
fn refusal(game: &str, text: &str) -> String {
    let ran = check(game, &filled_in(text));
    let message = ran.out.strip_prefix("format error: standard input: ");
    assert!(ran.code == 2 && message.is_some(), "{text}\n{ran}");
    message.unwrap().into()
}

#[test]
fn a_number_that_may_or_may_not_be_a_move_is_a_format_error_at_its_line() {
    let one_to_a_line = STATEMENT_ANSWER.replace(' ', "\n");
    let maxit = [
        ("ALL\ndown 5", 2),
        ("ALL\ndown O", 2),
        ("ALL\ndown #1", 2),
        ("Answer: 9\nLINES", 1),
        ("Path: 9\nLINES", 1),
        ("Opening: 9\nLINES", 1),
        ("Opening #9\nLINES", 1),
        ("Step 1\nALL", 1),
        ("Step 1\nLINES", 1),
        ("Start: 0\nALL", 1),
        ("Start: 0\nLINES", 1),
        ("SHORT\n0 to go", 2),
        ("1 (4 points) 2 2 0", 1),
        ("Moves: ALL 1", 1),
        ("Output 2\nTAIL", 1),
        ("1 [2]\n2\n0", 1),
        ("1 (takes +2)\n2\n0", 1),
        ("move 1 (+2)\nmove 2\nmove 0", 1),
    ];
    let checkers = [
        ("(8,3) -> (6,1 capture) -> (4,3) -> (6,5)", 1),
        ("(8,3) (6,1) (loop 8 7, 6 9) (4,3) (6,5)", 1),
        ("(8,3) (6,1) (4,3) (6,5) (8,7 capture)", 1),
        ("CHAIN\ndown 12", 5),
        ("8 3\n6 1\n4 3 (6 5 to go)", 3),
        ("8 3\n6 1\n4 3\nTo go: 6 5", 4),
        ("Answer: 1\nCHAIN\n", 1),
        ("8 3\npath 61\n4 3\n6 5", 2),
        ("CHAIN\n(8, 3) wins", 5),
        ("(8,3) -> (6,1) -> (4,3) -> (6,5)\nCHAIN\n", 2),
    ];
    for (game, cases) in [("maxit", &maxit[..]), ("checkers", &checkers)] {
        for (text, line) in cases {
            let message = refusal(game, &text.replace("LINES", &one_to_a_line));
            assert!(
                message.starts_with(&format!("line {line},")),
                "{text}\n{message}"
            );
        }
    }
}

#[test]
fn a_maxit_move_is_not_dropped_for_the_value_beside_it() {
    let board = file_of(output("gen maxit --size 3 --seed 5", ""));
    let ran = Ran::of(command("check").arg(board.path()), "1 (+2)\n2\n0\n1\n2\n");
    assert!(ran.code == 2 && ran.out.contains("line 1,"), "{ran}");
}

#[test]
fn one_numbered_line_among_bare_maxit_moves_may_be_a_move_and_its_value() {
    let board = file_of(output("gen maxit --size 3 --seed 5", ""));
    let ran = |text: &str| Ran::of(command("check").arg(board.path()), text);
    for (text, line) in [
        ("1: +2\n2\n0\n1\n2", 1),
        ("1 = +2\n2\n0\n1\n2", 1),
        ("1 - 2\n2\n0\n1\n2", 1),
        ("move 1 (2)\n2\n0\n1\n2", 1),
        ("move 1 (2)\nmove 2\nmove 0\nmove 1\nmove 2", 1),
        ("1: +2\n2 0 1 2", 1),
        ("2\n2: +2\n0\n1\n2", 2),
        ("2\n2\n0\n1\n1: +2", 5),
    ] {
        let ran = ran(text);
        let has = |words: &str| ran.out.contains(words);
        assert!(
            ran.code == 2 && has(&format!("line {line},")) && has("write only the move"),
            "{text}\n{ran}"
        );
    }
    for text in [
        "1: 2\n2: 2\n3: 0\n4: 1\n5: 2",
        "1: 2\n2: 2\n0\n1\n2",
        "1: 2 2\n0 1\n2",
        "1: 2 2 0 1 2",
        "1:\n2\n2\n0\n1\n2",
    ] {
        assert!(ran(text).out.starts_with("ok: score 3 "), "{text}");
    }
    let first_move = ran("1. 2\nScore: 2");
    assert_eq!(first_move.code, 1, "{first_move}");
}

#[test]
fn a_cells_value_is_told_what_a_move_is() {
    let message = refusal("maxit", "add +2\nsub -6");
    let words = "a move is a column or a row, and not a cell's value";
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_remark_at_the_end_of_a_jump_is_not_taken_for_a_broken_chain() {
    for (second, start) in [
        ("6 1 -> 4 3 (takes 5 2)", "line 2, column 13: \"takes\""),
        (
            "6 1 -> 4 3 (5 2)",
            "line 1, column 8: \"6\" starts a jump that seems to name the captured",
        ),
        ("6 1 -> 4 5", "line 3, column 1: this jump does not start"),
    ] {
        let message = refusal("checkers", &format!("8 3 -> 6 1\n{second}\n4 3 -> 6 5"));
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_hash_starts_a_comment_even_straight_before_a_digit() {
    for (game, text, code) in [
        ("maxit", "#1 2 0 3\nALL", 0),
        ("maxit", "ALL #1", 0),
        ("maxit", "SHORT\n#0", 1),
        ("maxit", "# mine\nALL 9", 1),
        ("checkers", "CHAIN\n#8 7 oops", 0),
        ("checkers", "8 3\n6 1\n4 3\n#6 5", 1),
    ] {
        let ran = check(game, &filled_in(text));
        assert_eq!(ran.code, code, "{text}\n{ran}");
        assert!(ran.err.contains("would reject a comment"), "{ran}");
    }
}

#[test]
fn a_number_after_the_end_is_shown_and_is_wrong_only_in_the_judges_spelling() {
    let plain = check("maxit", &filled_in("ALL\n19"));
    assert!(
        plain.code == 1 && plain.out.contains("goes on with 19"),
        "{plain}"
    );
    assert_eq!(check("checkers", &filled_in("CHAIN\n8 7")).code, 1);
    let message = refusal("maxit", "ALL\nand finally 1");
    let expected = "line 2, column 13: the 1 comes after the end of the game, whose last move is the 0 at line 1, column 29;";
    assert!(message.starts_with(expected), "{message}");
}

#[test]
fn half_a_square_is_named_where_it_stands() {
    for (text, start) in [
        ("8 3\n61\n4 3\n6 5", "line 2, column 1: \"61\" is half"),
        ("8 3\n6 1\n4 3 1\n6 5", "line 3, column 1: the 3 numbers"),
        ("8\n3\n6\n1\n4", "line 1, column 1: the 5 numbers"),
        ("(8,3) (61) (4,3)", "line 1, column 8: \"61\" is half"),
        ("(83) (6,1) (4,3)", "line 1, column 2: \"83\" is half"),
        ("8 3 -> 61 -> 43", "line 1, column 8: \"61\" is half"),
        ("8 3 to 61 to 4 3", "line 1, column 8: \"61\" is half"),
        ("8 3, 61, 4 3", "line 1, column 1: the 5 numbers"),
    ] {
        let message = refusal("checkers", text);
        assert!(message.starts_with(start), "{text}\n{message}");
    }
    let strict = run("check --strict checkers/sample.in", "8 3\n61\n4 3\n6 5");
    assert!(strict.out.contains("line 2, column 1"), "{strict}");
}

#[test]
fn a_hash_is_advised_only_where_it_mends_the_answer() {
    for (game, text, line) in [
        ("checkers", "CHAIN\n8 7 oops", 5),
        ("checkers", "tried 8 7\nCHAIN\n", 1),
        ("maxit", "ALL\n0.01", 2),
    ] {
        assert!(refusal(game, text).contains("put # in front"), "{text}");
        let mut lines: Vec<String> = filled_in(text).lines().map(String::from).collect();
        lines[line - 1].insert(0, '#');
        assert_eq!(check(game, &lines.join("\n")).code, 0, "{text}");
    }
    for (game, text) in [
        ("checkers", "(8,3) -> (6,1 capture) -> (4,3) -> (6,5)"),
        ("checkers", "8 3\n6 1\n4 3\n6 5 oops"),
        ("maxit", "2 2 O 1"),
    ] {
        assert!(!refusal(game, text).contains('#'), "{text}");
    }
    let strict = run("check --strict maxit/sample.in", filled_in("ALL\n0.01"));
    assert!(
        strict.out.contains("line 2, column 1: \"0.01\""),
        "{strict}"
    );
    assert!(strict.code == 2 && !strict.out.contains('#'), "{strict}");
}

/// The tolerant reader would name the NUL byte, which it looks for first.
#[test]
fn a_judges_reading_stops_at_the_first_thing_that_it_rejects() {
    for options in ["--strict", "--judge testlib"] {
        for (game, text, place) in [
            ("maxit", "2 2\nH0 V1\n\0", "line 2, column 1: \"H\""),
            ("maxit", "2,\n\0", "line 1, column 2"),
            ("checkers", "impossible\n\0", "line 1, column 1"),
            ("checkers", "8 3 6 1\n6 1 4 3", "line 2, column 1"),
        ] {
            let ran = run(&format!("check {options} {game}/sample.in"), text);
            assert!(ran.code == 2 && ran.to_string().contains(place), "{ran}");
        }
    }
}

#[test]
fn a_long_unclear_text_gets_a_verdict() {
    let times = |piece: &str| piece.repeat(60_000);
    for text in [
        times("H2 V2 "),
        format!("2,{}2{}", times(" "), times(", 0")),
        format!("{0}2 2\n{0}2 2\n{1}99999\n", times("zz "), times("yy ")),
        times("the ") + &times("5 ms "),
    ] {
        let ran = check("maxit", &text);
        assert!([1, 2].contains(&ran.code), "{ran}");
    }
}
