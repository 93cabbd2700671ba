//! Answers as people type them.

use crate::support::*;

#[test]
fn whitespace_and_line_ends_never_matter() {
    for (board, answer) in [
        ("maxit/sample.in", STATEMENT_ANSWER),
        ("checkers/sample.in", CHECKERS_ANSWER),
    ] {
        let clean = run(&format!("check {board}"), answer);
        for gap in [" ", "\n", "\r\n", "\r", "\t", "  \n\n"] {
            let typed: String = answer
                .split_whitespace()
                .flat_map(|word| [gap, word])
                .collect();
            assert_eq!(run(&format!("check {board}"), &typed), clean);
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
        format!("{STATEMENT_ANSWER}\nMoves: 15\nResult: 3\n"),
        format!("Moves: 15\n{}", STATEMENT_ANSWER.replace(' ', "\n")),
        format!("answer: {}", STATEMENT_ANSWER.replace(' ', "\n")),
        format!("move: {}", STATEMENT_ANSWER.replace(' ', "\nmove: ")),
        format!("Run of 2026-12-25\nScore: 19 (15 moves)\n{STATEMENT_ANSWER}"),
        format!("my game {}", STATEMENT_ANSWER.replacen(" 0 ", " 0\n", 1)),
        format!("```\n{STATEMENT_ANSWER}\n```\n# done"),
        format!("输出 #1\n{STATEMENT_ANSWER}\n分数：19"),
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
        "King 8 3\nMove 1: 6 1\nthen 4 3\n#3: 6 5\n",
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
        assert_eq!((ran.code, ran.out), (0, output(&line, clean)), "{shown}");
        assert!(
            ran.err.starts_with("warning: ") && ran.err.contains("a judge would reject"),
            "{shown}"
        );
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
            (maxit, "\x1b[2J"),
            (checkers, ""),
            (checkers, "8 3 6"),
            (checkers, "imposible"),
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
