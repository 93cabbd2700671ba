//! The notations that people write by hand, and how a verdict shows the way that it read them.

use crate::support::*;

pub fn check(game: &str, text: &str) -> Ran {
    run(&format!("check {game}/sample.in"), text)
}

#[test]
fn each_reference_notation_is_read_or_has_its_slip_pointed_out() {
    let files = std::fs::read_dir(testdata("notations")).unwrap();
    let names = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.collect();
    names.sort();
    let mut verdicts = String::new();
    for name in names {
        let game = name.split('-').next().unwrap();
        let text = read(&format!("notations/{name}"));
        let ran = check(game, &text);
        if name.contains("-wrong-") || name.contains("-slip-") {
            let is_read = name.contains("-slip-") && ran.code == 0;
            assert!(
                is_read || ran.code != 0 && ran.out.contains("line "),
                "{ran}"
            );
            verdicts += &format!("{name}: {}", ran.out);
        } else {
            let clean = [CHECKERS_ANSWER, STATEMENT_ANSWER][usize::from(game == "maxit")];
            assert_eq!(ran.out, check(game, clean).out, "{name}");
            assert!(ran.err.contains("we read "), "{ran}");
        }
        assert_eq!(
            run(&format!("check --strict {game}/sample.in"), text).code,
            2
        );
    }
    snapshot("notations", &verdicts);
}

/// ALL is the statement's game, SHORT lacks its last move and TAIL its first. CHAIN is the win.
pub fn filled_in(text: &str) -> String {
    text.replace("ALL", STATEMENT_ANSWER)
        .replace("SHORT", &STATEMENT_ANSWER[..27])
        .replace("TAIL", &STATEMENT_ANSWER[2..])
        .replace("CHAIN\n", CHECKERS_ANSWER)
}

#[test]
fn a_text_gets_the_verdict_of_the_moves_that_it_means() {
    let maxit = [
        ("Score: 19, moves: ALL", "ALL"),
        ("15 moves in 0.5 s: ALL", "ALL"),
        ("Score: 19, 15 moves\nALL", "ALL"),
        ("ALL for a total score of 19", "ALL"),
        ("ALL. Done", "ALL"),
        ("1: ALL", "ALL"),
        ("Start at (0, 0), then ALL", "ALL"),
        ("Board 4x4\nFirst: 2\nTAIL", "ALL"),
        ("x y\nALL", "ALL"),
        ("SHORT\nLast: 0\nScore: 19", "ALL"),
        ("SHORT\nand finally 1", "SHORT 1"),
        ("SHORT # 0", "SHORT"),
        ("SHORT #0", "SHORT"),
        ("SHORT (then 0)", "ALL"),
        ("ALL (15 moves) (score 19)", "ALL"),
        ("2 2 0 (3 moves)", "2 2 0"),
        ("ALL // by hand", "ALL"),
        ("2=2=0=1", "2 2 0 1"),
        ("SHORT\nexit code 0", "SHORT"),
        ("15 moves: SHORT", "SHORT"),
        ("Attempt 2\nTAIL", "TAIL"),
        ("Score: 2\nTAIL", "TAIL"),
        ("2 moves: TAIL", "TAIL"),
        ("H2 V2 H2", "2 2 2"),
        ("1 (take 2)\n2 (take 2)", "2 2"),
        ("Move 1 (horizontal): 2\nMove 2 (vertical): 2", "2 2"),
        ("1 - 2 - 2", "1 2 2"),
        ("[0, 2, 1, 1, 2, 0]", "0 2 1 1 2 0"),
    ];
    let checkers = [
        ("King at (8,3) in 3 jumps: (6,1), (4,3), (6,5)", "CHAIN\n"),
        (
            "From (8,3), the king jumps to (6,1), then to (4,3) and finally to (6,5).",
            "CHAIN\n",
        ),
        (
            "I start at (8, 3), go to (6, 1), (4, 3) and end at (6, 5)",
            "CHAIN\n",
        ),
        ("Output 1\nCHAIN\n", "CHAIN\n"),
        ("Answer 1\n8 3\n6 1", "8 3 6 1"),
        ("Path 1: 8 3\nPath 2: 6 1", "8 3 6 1"),
        ("Answer 1\nimpossible", "impossible"),
        ("Answer 8 3\n6 1\n4 3\n6 5", "CHAIN\n"),
        ("1 (8, 3)\n2 (6, 1)\n3 (4, 3)\n4 (6, 5)", "CHAIN\n"),
        ("8,3 6 1 4 3 6 5", "CHAIN\n"),
        ("8:3 6:1 4:3 6:5", "CHAIN\n"),
        ("1. 8 3\n6 1\n4 3\n4. 6 5", "CHAIN\n"),
        (
            "Step 1:\n8 3\nStep 2:\n6 1\nStep 3:\n4 3\nStep 4:\n6 5",
            "CHAIN\n",
        ),
        ("Size: 8 8\nCHAIN\n", "CHAIN\n"),
        (
            "start: 8 3\nmove: 6 1\nmove: 4 3\nmove: 2 5",
            "8 3 6 1 4 3 2 5",
        ),
        ("start: 6 3\nCHAIN\n", "6 3 CHAIN\n"),
        ("8 3\nScore: 3\nlast: 4 7", "8 3 4 7"),
        ("1. 8,3 jumps to 6,1 4,3 6,5", "CHAIN\n"),
        ("8 3\n6 1\n6 1 4 3\n4 3 6 5", "8 3 6 1 6 1 4 3 4 3 6 5"),
        (
            "The answer is impossible, as the king gets stuck",
            "impossible",
        ),
    ];
    for (game, cases) in [("maxit", &maxit[..]), ("checkers", &checkers)] {
        for (text, moves) in cases {
            let [ran, plain] = [text, moves].map(|text| check(game, &filled_in(text)));
            let verdict = plain.out.trim().split("; it would").next().unwrap();
            assert!(ran.out.starts_with(verdict), "{text}\n{ran}\n{plain}");
        }
    }
}

#[test]
fn an_unclear_text_is_told_what_is_at_fault_and_how_to_mend_it() {
    let maxit = [
        "V2 H2 V0",
        "H: 2 0\nV: 2 1",
        "SHORT, 0 errors",
        "SHORT (0 errors)",
        "SHORT\nI win by 0",
        "SHORT\n(0)",
        "ALL\nResult: 3",
        "ALL\nextra move: 9",
        "ALL\n```1```",
        "python2\nTAIL",
        "Last: 2\nTAIL",
        "Start: 1 1\nALL",
        "Score: 19",
        "2\n[2, 0, 1]",
        "2 2 2\nNo, rather:\n2 2 0",
        "Attempt 1: 2 2\nAttempt 2: 2 0",
        "1. 2 2 2\n2. 2 2 0",
        "1. 2\n2. 2\n4. 0",
        "1. 2 2. 2 3. 0",
        "Move 1 2\nMove 2 2\nMove 3 0",
        "try 2\ntry 2\ntry 9",
        "Player 1 plays 2\nPlayer 2 plays 2",
        "1. 0 2\n2. 2 2\n3. 2 0",
        "(0,2)\n(2,2)",
    ];
    let checkers = [
        "c8r3 c6r1",
        "col row\nCHAIN\n",
        "CHAIN\nThe king at (8, 3) wins.",
        "CHAIN\nend: 6 5",
        "CHAIN\n8 7 oops",
        "CHAIN\nlast: 8",
        "tried: 8 7\nCHAIN\n",
        "No win from (8,3) or (8,7)",
        "No win: (8,3) (8,7)",
        "Stuck at (4,1)",
        "(8,3) to (6,5) via (6,1), (4,3)",
        "(8,3) x(7,2) (6,1)",
        "(6,1) <- (8,3)",
        "1. (8,3) 2. (6,1)",
        "Path: 8 3 6 1\nPath: 8 3 6 1 4 3",
        "Answer: impossible\nCHAIN\n",
        "impossible, as (4, 1) is a dead end",
        "not impossible",
        "6 impossible",
        "impossible 2.5",
    ];
    let mut verdicts = String::new();
    for (game, texts) in [("maxit", &maxit[..]), ("checkers", &checkers)] {
        for text in texts {
            let ran = check(game, &filled_in(text));
            let message = ran.out.strip_prefix("format error: standard input: line ");
            verdicts += &format!("{text:?}\n    line {}", message.expect(text));
        }
    }
    snapshot("unclear", &verdicts);
}

#[test]
fn the_statements_example_is_read_as_it_is_pasted() {
    let verdict = output("check", read("ambiguous/board-with-its-output.in"));
    assert_eq!(verdict, "ok: the king at (8, 3) wins in 3 moves\n");
}

#[test]
fn whose_turn_it_is_follows_the_position() {
    let line = "check positions/one-more.in --vertical-first";
    assert_eq!(output(line, "V0 H2 V1"), output(line, "0 2 1"));
    assert_eq!(run(line, "H0 V2 H1").code, 2);
    let played = run("check play maxit/sample.in", "H2\nH2\nV2\n").out;
    assert_eq!(played.matches("that is not a move").count(), 1, "{played}");
    assert!(played.contains("> V2\n") && played.contains("\n2 2\n"));
    let completed = |text| output("check --complete maxit/sample.in", text);
    assert_eq!(completed("H2 V2 H0"), completed("2 2 0"));
}

#[test]
fn a_verdict_names_the_number_that_it_objects_to() {
    for (game, text, ending) in [
        (
            "checkers",
            "8 3 -> 6 1\n6 1 -> 4 4",
            "; that is the square (4, 4) at line 2, column 8",
        ),
        (
            "maxit",
            "1. 2\n2. 2\n3.  2",
            "; that is the 2 at line 3, column 5",
        ),
        (
            "maxit",
            "答案：2，2，4",
            "; that is the 4 at line 1, column 8",
        ),
        ("maxit", "2 2 2", "was already taken by move 2"),
    ] {
        let ran = check(game, text);
        assert!(ran.out.trim().ends_with(ending), "{text}\n{ran}");
    }
}

#[test]
fn a_stated_score_ends_before_another_figure() {
    for (remark, warning) in [("score 19 100 ms", None), ("score 25 100 ms", Some("25,"))] {
        let ran = check("maxit", &format!("{STATEMENT_ANSWER}\n{remark}"));
        let stated = ran.err.split_once("a score of ");
        assert_eq!(stated.map(|(_, rest)| &rest[..3]), warning);
    }
    let ran = check("maxit", &format!("Score: 25, moves: {STATEMENT_ANSWER}"));
    assert!(ran.err.contains("a score of 25,"), "{ran}");
}
