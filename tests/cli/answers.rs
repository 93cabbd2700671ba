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
        assert_eq!(
            run(&format!("{line} --judge testlib"), &typed).code,
            2,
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
