//! The conventions of oj, testlib and Kattis.

use std::{fs, io};

use predicates::str::contains;
use tempfile::TempDir;

use crate::support::*;

/// Its only game scores -6.
const LOSING_FIELD: &str = "2\n0 -1\n-2 +3\n";

#[test]
fn a_jurys_answer_must_be_legal_but_need_not_be_the_best() {
    let best = output("solve maxit/sample.in", "");
    command("check --require-best maxit/sample.in - maxit/sample.statement-answer")
        .write_stdin(best)
        .assert()
        .success();
    for (board, answer, jury) in [
        ("maxit/sample.in", STATEMENT_ANSWER, "2 2 2"),
        ("checkers/sample.in", CHECKERS_ANSWER, "impossible"),
        ("checkers/sample.in", "", "?"),
    ] {
        let jury = file_of(jury);
        command(&format!("check {board} -"))
            .arg(jury.path())
            .write_stdin(answer)
            .assert()
            .code(3)
            .stderr(contains("the jury's answer"));
    }
}

#[test]
fn a_better_jury_refutes_an_answer_even_if_the_best_is_unknown() {
    // An odd number of moves scores 1 here and an even number 0, so the negated field's best game is poor.
    let flat = format!("7 0{}", " +1".repeat(48));
    let (answer, field) = (output("solve", flat.replace("+1", "-1")), file_of(&flat));
    let jury = file_of(output("solve", &flat));
    let mut check = command("check --require-best --time-limit 0");
    check
        .arg(field.path())
        .arg("-")
        .arg(jury.path())
        .write_stdin(answer)
        .assert()
        .code(1)
        .stdout(contains("below the jury's 1"));
}

#[test]
fn testlib_gets_its_words_and_exit_codes() {
    let maxit = "check --judge testlib maxit/sample.in - maxit/sample.statement-answer";
    let checkers = "check --judge testlib checkers/sample.in - checkers/sample.out";
    let strict = format!("{maxit} --require-best");
    snapshot(
        "testlib",
        &transcript(&[
            (maxit, STATEMENT_ANSWER),
            (&strict, STATEMENT_ANSWER),
            (&strict, &output("solve maxit/sample.in", "")),
            (maxit, "2 2 2"),
            (maxit, "2, 2"),
            (checkers, CHECKERS_ANSWER),
            (
                "check --judge testlib checkers/sample.in - checkers/separate-loop.out",
                CHECKERS_ANSWER,
            ),
            ("check --judge testlib", "4\n"),
            ("check --judge testlib", &format!("{LOSING_FIELD}1 1 0")),
            (
                "check --judge testlib",
                "2\n0 +1000000000\n+500000000 +500000000\n1 1 0",
            ),
        ]),
    );
}

#[test]
fn full_marks_are_shared_out_by_score() {
    let (sample, best) = (read("maxit/sample.in"), output("solve maxit/sample.in", ""));
    let marks = |board: &str, answer: &str, marks: u32| {
        let ran = run(
            &format!("check --judge testlib --full-marks {marks}"),
            format!("{board}{answer}"),
        );
        (ran.code, ran.err)
    };
    assert_eq!(
        marks(&sample, STATEMENT_ANSWER, 100),
        (7, "points 70\n".into())
    );
    assert_eq!(
        marks(&sample, STATEMENT_ANSWER, 1),
        (7, "points 0.703703\n".into())
    );
    assert_eq!(
        marks(&sample, &best, 100),
        (0, "ok score 27 in 15 moves, optimal\n".into())
    );
    assert_eq!(marks(&sample, "2 2 2", 100).0, 1);
    assert_eq!(marks(LOSING_FIELD, "1 1 0", 100).0, 0);
    // The ratio of two negative scores would be above 1.
    let negative = "3\n0 -9 -9\n+1 +9 +9\n+1 +9 +9\n";
    let poor = output(
        "solve",
        negative
            .replace('+', "p")
            .replace('-', "+")
            .replace('p', "-"),
    );
    assert_eq!(marks(negative, &poor, 100), (7, "points 0\n".into()));
}

#[test]
fn with_the_best_unknown_the_marks_are_measured_against_the_jury_and_never_full() {
    let (flat, line) = (
        format!("7 0{}", " +1".repeat(48)),
        "check --judge testlib --full-marks 10 --time-limit 0",
    );
    let (field, good) = (file_of(&flat), output("solve", &flat));
    let (jury, poor) = (file_of(&good), output("solve", flat.replace("+1", "-1")));
    let judged = |answer: &str| {
        Ran::of(
            command(line).arg(field.path()).arg("-").arg(jury.path()),
            answer,
        )
        .err
    };
    assert_eq!([judged(&good), judged(&poor)], ["points 9\n", "points 0\n"]);
    assert!(
        Ran::of(command(line).arg(field.path()), &good)
            .err
            .starts_with("FAIL ")
    );
}

#[test]
fn testlibs_other_arguments_are_accepted() {
    let report = file_of("");
    let reported = |before: &str, after: &str, answer: &str| {
        let mut check = command(&format!(
            "check --judge testlib {before} maxit/sample.in - maxit/sample.statement-answer"
        ));
        let ran = Ran::of(
            check.arg(report.path()).args(after.split_whitespace()),
            answer,
        );
        format!("{}{}\n", ran, fs::read_to_string(&report).unwrap())
    };
    let texts = [
        reported("--testset tests", "--group 1", "2 2 2"),
        reported("--full-marks 100", "-appes", STATEMENT_ANSWER),
        reported(
            "--require-best",
            "-appes",
            &output("solve maxit/sample.in", ""),
        ),
        reported("", "-appes", "2 <"),
    ];
    snapshot("testlib_reports", &texts.concat());
    let mut check =
        command("check --judge testlib maxit/sample.in <&> maxit/sample.statement-answer");
    Ran::of(check.arg(report.path()).arg("-appes"), "");
    assert!(
        fs::read_to_string(&report)
            .unwrap()
            .contains(">&lt;&amp;&gt;: ")
    );
    assert!(
        run("check --judge testlib a b c d e", "")
            .err
            .starts_with("FAIL ")
    );
}

#[test]
fn kattis_may_pass_an_empty_answer_file_and_any_arguments() {
    let (folder, empty) = (TempDir::new().unwrap(), file_of("\n"));
    let mut check = command("check --judge kattis maxit/sample.in");
    check
        .args([empty.path(), folder.path()])
        .args("--foo min -5 -h --full-marks 100 --help".split(' '));
    assert_eq!(Ran::of(&mut check, STATEMENT_ANSWER).code, 42);
    assert_eq!(
        fs::read_to_string(folder.path().join("score.txt")).unwrap(),
        "70\n"
    );
}

/// The exit code, the message and the score.
fn kattis(board: &str, options: &str, answer: &str) -> (i32, String, Option<String>) {
    let (folder, field, jury) = (
        TempDir::new().unwrap(),
        file_of(board),
        file_of(run("solve", board).out),
    );
    let mut check = command("check --judge kattis");
    let ran = Ran::of(
        check
            .args([field.path(), jury.path(), folder.path()])
            .args(options.split_whitespace()),
        answer,
    );
    let feedback = |name: &str| fs::read_to_string(folder.path().join(name)).ok();
    (
        ran.code,
        feedback("judgemessage.txt").unwrap(),
        feedback("score.txt"),
    )
}

#[test]
fn kattis_gets_42_or_43_and_a_score_only_for_an_accepted_scored_answer() {
    let (maxit, checkers) = (read("maxit/sample.in"), read("checkers/sample.in"));
    for (board, options, answer, code, message, score) in [
        (
            maxit.as_str(),
            "",
            STATEMENT_ANSWER,
            42,
            "ok: score 19",
            Some("19\n"),
        ),
        (LOSING_FIELD, "", "1 1 0", 42, "ok: score -6", Some("0\n")),
        (
            LOSING_FIELD,
            "--full-marks 5",
            "1 1 0",
            42,
            "ok: score -6",
            Some("5\n"),
        ),
        (
            LOSING_FIELD,
            "--require-best",
            "1 1 0",
            42,
            "ok: score -6",
            None,
        ),
        (
            &maxit,
            "--require-best",
            STATEMENT_ANSWER,
            43,
            "wrong answer",
            None,
        ),
        (&maxit, "", "2, 2", 43, "format error", None),
        (
            &checkers,
            "case_sensitive",
            CHECKERS_ANSWER,
            42,
            "ok: the king",
            None,
        ),
        (&checkers, "", "", 43, "format error", None),
        ("4\n", "", "", 3, "error", None),
    ] {
        let got = kattis(board, options, answer);
        assert_eq!(
            (got.0, got.1.starts_with(message), got.2.as_deref()),
            (code, true, score),
            "{got:?}"
        );
    }
}

#[test]
fn a_kattis_rejection_leaves_no_earlier_score() {
    let folder = TempDir::new().unwrap();
    for (answer, has_score) in [(STATEMENT_ANSWER, true), ("2 2 2", false)] {
        let mut check =
            command("check --judge kattis maxit/sample.in maxit/sample.statement-answer");
        Ran::of(check.arg(folder.path()), answer);
        assert_eq!(folder.path().join("score.txt").exists(), has_score);
    }
}

#[test]
fn a_judge_can_read_its_report_through_a_file_that_it_holds_open() {
    let (report, folder) = (
        file_of("an earlier report ".repeat(9)),
        TempDir::new().unwrap(),
    );
    command("check --judge testlib checkers/sample.in checkers/sample.out checkers/sample.out")
        .arg(report.path())
        .assert()
        .success();
    assert_eq!(
        io::read_to_string(report).unwrap(),
        "the king at (8, 3) wins in 3 moves"
    );

    let [message, score] = ["judgemessage.txt", "score.txt"]
        .map(|name| fs::File::create_new(folder.path().join(name)).unwrap());
    command("check --judge kattis maxit/sample.in maxit/sample.statement-answer")
        .arg(folder.path())
        .write_stdin(STATEMENT_ANSWER)
        .assert()
        .code(42);
    assert!(
        io::read_to_string(message)
            .unwrap()
            .starts_with("ok: score 19")
    );
    assert_eq!(io::read_to_string(score).unwrap(), "19\n");
}

#[cfg(unix)]
#[test]
fn a_report_is_written_through_a_link_and_a_failed_write_is_ours() {
    let folder = crate::suite::prepared(
        "cp $DATA/checkers/sample.in in; cp $DATA/checkers/sample.out out; ln -s new link",
    );
    let ran = |line: &str| shell(folder.path(), line);
    let linked = ran("check --judge testlib in out out link && test -L link && cat new");
    assert_eq!(linked.out, "the king at (8, 3) wins in 3 moves", "{linked}");
    for (arguments, start) in [
        ("testlib in out out no/file", "FAIL cannot write no/file: "),
        ("kattis in out no < out", "error: cannot write in no: "),
    ] {
        let failed = ran(&format!("check --judge {arguments}"));
        assert!(
            failed.code == 3 && failed.err.starts_with(start),
            "{failed}"
        );
    }
}
