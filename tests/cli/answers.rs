//! Answers as people type them.

use crate::support::*;

#[test]
fn whitespace_and_line_ends_never_matter() {
    for (board, answer) in [
        ("maxit/sample.in", STATEMENT_ANSWER),
        ("checkers/sample.in", CHECKERS_ANSWER),
    ] {
        let clean = run(&format!("check {board}"), answer);
        for gap in [" ", "\n", "\r\n", "\r", "\t", "\x0b", "  \n\n"] {
            let typed: String = answer
                .split_whitespace()
                .flat_map(|word| [gap, word])
                .collect();
            assert_eq!(run(&format!("check {board}"), &typed), clean);
            assert_eq!(run(&format!("check --strict {board}"), &typed), clean);
            assert_eq!(
                run(&format!("check --judge testlib {board}"), &typed),
                run(&format!("check --judge testlib {board}"), answer)
            );
        }
    }
}

#[test]
fn other_spellings_are_judged_on_their_moves_with_a_warning_and_a_judge_rejects_them() {
    let maxit = [
        STATEMENT_ANSWER.replace(' ', ", "),
        format!("[{}]", STATEMENT_ANSWER.replace(' ', ",")),
        format!("answer: {STATEMENT_ANSWER}."),
        format!("Case #1: {STATEMENT_ANSWER}"),
        format!("answer:\n{STATEMENT_ANSWER}"),
        format!("Score: 19\n{STATEMENT_ANSWER}"),
        read("pasted/maxit-count-above.answer"),
        read("pasted/maxit-result-above.answer"),
        format!("{STATEMENT_ANSWER}\nScore: 19"),
        format!("{STATEMENT_ANSWER}\nMoves: 15\nTotal: 3\n"),
        format!("Moves: 15\n{}", STATEMENT_ANSWER.replace(' ', "\n")),
        STATEMENT_ANSWER.replace(' ', "-"),
        "2 2, 0 1, 1 0, 3 3, 2 1, 3 2, 1 3, 0".into(),
        format!("move: {}", STATEMENT_ANSWER.replace(' ', "\nmove: ")),
        format!("Run of 2026-12-25\nScore: 19 (15 moves)\n{STATEMENT_ANSWER}"),
        format!("my moves {}", STATEMENT_ANSWER.replacen(" 0 ", " 0\n", 1)),
        format!("```\n{STATEMENT_ANSWER}\n```\n# done"),
        format!("{STATEMENT_ANSWER} = 19"),
        format!("输出 #1\n{STATEMENT_ANSWER}\n完"),
        format!("\u{feff}{STATEMENT_ANSWER}"),
        format!("+{STATEMENT_ANSWER}"),
        format!("0{STATEMENT_ANSWER}"),
        STATEMENT_ANSWER.replace(' ', "\u{a0}"),
    ];
    let encoded = utf16(&format!("\u{feff}{STATEMENT_ANSWER}\r\n"), u16::to_le_bytes);
    let maxit = maxit
        .map(String::into_bytes)
        .into_iter()
        .chain([encoded])
        .map(|typed| ("maxit/sample.in", STATEMENT_ANSWER, typed));
    let chains = [
        "(8,3) (6,1) (4,3) (6,5)",
        "8,3->6,1->4,3->6,5",
        "[[8, 3], [6, 1], [4, 3], [6, 5]]",
        "8 3 → 6 1 → 4 3 → 6 5",
        &read("pasted/checkers-labelled.answer"),
        &read("pasted/checkers-partly-labelled.answer"),
        "start: 8 3 move: 6 1 move: 4 3 move: 6 5",
        "King 8 3\nMove 1: 6 1\nthen 4 3\nJump #3: 6 5\n",
        "Moves: 3\n8 3\n6 1\n4 3\n6 5\nJumps: 3\n",
    ];
    let chains = chains.map(|typed| ("checkers/sample.in", CHECKERS_ANSWER, typed.into()));
    let claims = [
        "Impossible",
        "IMPOSSIBLE\r\n",
        "answer: impossible",
        "impossible.",
    ];
    let claims = claims.map(|typed| ("checkers/separate-loop.in", "impossible", typed.into()));

    for (board, clean, typed) in maxit.chain(chains).chain(claims) {
        let (line, shown) = (format!("check {board}"), String::from_utf8_lossy(&typed));
        let ran = run(&line, &typed);
        assert_eq!(
            (ran.code, ran.out.trim()),
            (0, output(&line, clean).trim()),
            "{shown}"
        );
        assert!(
            ran.err.starts_with("warning: ") && ran.err.contains("a judge would reject"),
            "{shown}"
        );
        assert_eq!(run(&format!("{line} --strict"), &typed).code, 2, "{shown}");
        let is_skipped_by_testlib = shown.starts_with('\u{feff}');
        assert_eq!(
            run(&format!("{line} --judge testlib"), &typed).code == 2,
            !is_skipped_by_testlib,
            "{shown}"
        );
    }
}

#[test]
fn warnings_and_format_errors_name_the_place() {
    let (maxit, checkers) = ("check maxit/sample.in", "check checkers/sample.in");
    snapshot(
        "answer_spellings",
        &transcript(&[
            (checkers, "Output:\n(8, 3)\n(6, 1)\n(4, 3)\n(6, 05)\n"),
            (maxit, "2 2 x"),
            (maxit, "2 2.5"),
            (maxit, "2-2"),
            (maxit, "2 99999999999"),
            (maxit, "impossible"),
            (maxit, "row: 2\ncolumn: 2\n"),
            (maxit, "2 2\ncolumn: 0\n1 1"),
            (maxit, "2\n2\nO\n1\n"),
            (maxit, "2 2 2\nScore: 19"),
            ("check --judge testlib maxit/sample.in", "debug n=4\n2 2"),
            ("check checkers/sample.in 8 3 6 1", ""),
            (maxit, "\x1b[2J"),
            (checkers, ""),
            (checkers, "8 3 6"),
            (checkers, "imposible"),
            (checkers, "-1"),
            ("check --strict checkers/sample.in", "no solution"),
            (checkers, "not impossible\n8 3"),
            (checkers, "8 3 impossible"),
            (checkers, "impossible\n8 3"),
        ]),
    );
}

#[test]
fn a_missing_answer_file_is_an_unreadable_answer() {
    command("check maxit/sample.in absent.out")
        .assert()
        .code(2)
        .stdout(predicates::str::contains("absent.out: cannot read it"));
}

fn worded(name: &str) -> (String, String) {
    let game = name.split('-').next().unwrap();
    (
        format!("check {game}/sample.in"),
        read(&format!("worded/{name}.answer")),
    )
}

#[test]
fn every_worded_answer_is_told_how_it_was_read() {
    let names = [
        "checkers-colons",
        "checkers-count-above",
        "checkers-count-in-brackets",
        "checkers-numbered-list",
        "maxit-as-cells",
        "maxit-case-above",
        "maxit-count-in-brackets",
        "maxit-first-move-labelled",
        "maxit-move-count-below",
        "maxit-numbered-list",
        "maxit-score-without-colon",
        "maxit-start-above",
        "maxit-wrong-claim",
    ];
    let cases = names.map(worded);
    snapshot(
        "worded",
        &transcript(
            &cases
                .each_ref()
                .map(|(line, answer)| (line.as_str(), answer.as_str())),
        ),
    );
}

#[test]
fn lists_are_read_in_the_usual_styles_even_when_unfinished() {
    let styles = [
        "N. M",
        "N) M",
        "(N) M",
        "[N] M",
        "N: M",
        "Step #N M",
        "N - M",
        "- M",
        "* M",
        "Move N: M",
        "Step N (M)",
        "N.\tM",
    ];
    for (board, moves) in [
        (
            "maxit/sample.in",
            STATEMENT_ANSWER.split(' ').collect::<Vec<_>>(),
        ),
        ("checkers/sample.in", CHECKERS_ANSWER.lines().collect()),
    ] {
        for style in styles {
            for (options, moves) in [("", &moves[..]), ("--complete", &moves[..3])] {
                let item = |(number, played): (usize, &&str)| {
                    style
                        .replace('N', &number.to_string())
                        .replacen(" M", &format!(" {played}"), 1)
                        .replace("(M)", &format!("({played})"))
                        .replace("\tM", &format!("\t{played}"))
                        + "\n"
                };
                let list: String = (1..).zip(moves).map(item).collect();
                let line = format!("check {options} {board}");
                assert_eq!(
                    output(&line, &list),
                    output(&line, moves.join(" ")),
                    "{list}"
                );
            }
        }
    }
}

#[test]
fn a_stated_score_may_have_thousands_marks() {
    let game = output("solve --echo", output("gen maxit --seed 1", ""));
    for (stated, is_wrong) in [("48,347", false), ("48 347", false), ("48,346", true)] {
        let ran = run("check", format!("{game}Score: {stated}\n"));
        assert!(ran.out.starts_with("ok: score 48347 in"), "{ran}");
        assert_eq!(
            ran.err
                .contains("a score of 48346, but the moves score 48347"),
            is_wrong,
            "{ran}"
        );
        assert_eq!(ran.err.contains("a score of"), is_wrong, "{ran}");
    }
}

#[test]
fn a_completion_is_not_built_on_a_guess() {
    let line = "check --complete maxit/sample.in";
    let doubtful = run(line, "Version 2\n1\n");
    assert!(
        doubtful.code == 2
            && doubtful.out.is_empty()
            && doubtful.err.contains("line 1, column 1: \"Version\""),
        "{doubtful}"
    );
    assert_eq!(run(line, "2 2\nthen 2 2\n").code, 1);
    assert_eq!(
        output(line, "2 2 0 1\nScore: 19\n"),
        output(line, "2 2 0 1")
    );
    assert_eq!(
        output(line, worded("maxit-first-move-labelled").1).trim(),
        STATEMENT_ANSWER
    );
}

#[test]
fn a_mistyped_move_is_a_format_error_wherever_it_stands() {
    for (board, answer) in [
        ("maxit/sample.in", STATEMENT_ANSWER.to_string()),
        ("maxit/sample.in", STATEMENT_ANSWER.replace(' ', "\n")),
        ("checkers/sample.in", CHECKERS_ANSWER.to_string()),
    ] {
        // Every number in these answers is one digit.
        for (at, _) in answer.match_indices(|digit: char| digit.is_ascii_digit()) {
            for typo in ["O", "?", "2.5", "9999999999"] {
                let typed = format!("{}{typo}{}", &answer[..at], &answer[at + 1..]);
                let ran = run(&format!("check {board}"), &typed);
                let cause = format!("{typo:?} is not a move");
                assert!(ran.code == 2 && ran.out.contains(&cause), "{typed}\n{ran}");
            }
        }
    }
    for typed in ["2 2 O", "2 9999999999 2", "2 2 0 l\n1"] {
        let ran = run("check --complete maxit/sample.in", typed);
        assert!(ran.code == 2 && ran.out.is_empty(), "{typed}\n{ran}");
    }
    for typed in ["> 2 2", "Is this right?\n2 2 (why?)"] {
        let ran = run("check --complete maxit/sample.in", typed);
        assert_eq!(ran.code, 0, "{typed}\n{ran}");
    }
}

#[test]
fn words_do_not_excuse_a_wrong_answer() {
    for typed in [
        "2 2 2\nScore: 19",
        "answer: 2 2 2",
        "n = 4\n2 2 2",
        "2 2 2\n3 moves",
        "- 2\n- 2\n- 2\n",
        "1. 2\n2. 2\n3. 2\n",
        "move: 2\nmove: 2\nmove: 2\n",
    ] {
        assert_eq!(run("check maxit/sample.in", typed).code, 1, "{typed}");
    }
    assert_eq!(
        run("check checkers/separate-loop.in", "not impossible").code,
        2
    );
}

#[test]
fn a_disguised_wrong_answer_is_refused_with_its_move_or_line_and_is_no_jury() {
    let mut names: Vec<_> = std::fs::read_dir(testdata("disguised"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    assert_eq!(names.len(), 8);
    for name in names {
        let board = format!("{}/sample.in", name.split('-').next().unwrap());
        let ran = run(&format!("check {board} disguised/{name}"), "");
        let names_a_place = ran.out.contains("line ") || ran.out.contains("move ");
        assert!([1, 2].contains(&ran.code) && names_a_place, "{ran}");
        let right = output(&format!("solve {board}"), "");
        let line = format!("check --judge testlib {board} - disguised/{name}");
        assert_eq!(run(&line, right).code, 3, "{name}");
    }
}

#[test]
fn jumps_may_be_written_from_square_to_square() {
    let line = "check checkers/sample.in";
    for text in [
        "(8, 3) -> (6, 1)\n(6, 1) -> (4, 3)\n(4, 3) -> (6, 5)\n",
        "1. from 8 3 to 6 1\n2. from 6 1 to 4 3\n3. from 4 3 to 6 5\n",
        "8 3 6 1\n6 1 4 3\n4 3 6 5\n",
    ] {
        assert_eq!(output(line, text), output(line, CHECKERS_ANSWER));
        assert_eq!(run(&format!("{line} --strict"), text).code, 2);
    }
    output(&format!("{line} --strict"), "8 3 6 1\n4 3 6 5\n");
    for (text, place) in [
        ("(8, 3) -> (6, 1)\n(4, 3) -> (6, 5)\n", "line 2"),
        ("8 3 6 1\n6 1 4 3\n\n2 1 6 5\n", "line 4"),
    ] {
        let ran = run(line, text);
        let says = |words| ran.out.contains(words);
        assert!(
            ran.code == 2 && says(place) && says("does not start where"),
            "{ran}"
        );
    }
}

#[test]
fn a_nul_byte_is_named_with_its_place() {
    for (text, place) in [
        (format!("2\0{}", &STATEMENT_ANSWER[1..]), "line 1, column 2"),
        (format!("\0{STATEMENT_ANSWER}"), "line 1, column 1"),
        (format!("{STATEMENT_ANSWER}\n  \0"), "line 2, column 3"),
    ] {
        for options in ["", "--strict"] {
            let ran = run(&format!("check {options} maxit/sample.in"), &text);
            let cause = format!("{place}: a NUL byte");
            assert!(ran.code == 2 && ran.out.contains(&cause), "{ran}");
        }
    }
    let unmarked = utf16(STATEMENT_ANSWER, u16::to_le_bytes);
    output("check maxit/sample.in", &unmarked);
    let ran = run("check --strict maxit/sample.in", &unmarked);
    assert!(ran.code == 2 && ran.out.contains("a NUL byte"), "{ran}");
}

#[test]
fn a_long_game_may_have_a_label_on_every_move() {
    let game = output("gen maxit --size 370 --seed 1", "");
    let (moves, board) = (output("solve", &game), file_of(&game));
    let line = format!("check --time-limit 0 {}", board.path().display());
    let plain = output(&line, &moves);
    for label in ["move:", "play"] {
        let lines = moves.split(' ').map(|index| format!("{label} {index}\n"));
        assert_eq!(output(&line, lines.collect::<String>()), plain);
    }
    let axes = ["H", "V"].iter().cycle().zip(moves.split(' '));
    let one_line: String = axes.map(|(axis, at)| format!("{axis}{at} ")).collect();
    assert_eq!(output(&line, one_line), plain);
}
