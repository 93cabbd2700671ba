//! What a failure's report says, and what it leaves out.

use crate::suite::prepared;
use crate::support::*;

#[test]
fn one_failure_by_chance_is_not_blamed_on_other_runs() {
    let folder = prepared("gen checkers --seed 1 --count 2 --out t");
    let line = "check suite t --jobs 4 -- sh -c '! mkdir once 2>/dev/null && solve'";
    let ran = shell(folder.path(), line);
    assert!(
        ran.out.contains("flaky") && !ran.out.contains("hint"),
        "{ran}"
    );
}

#[test]
fn named_files_are_suggested_only_if_the_solver_uses_them() {
    let folder = prepared("gen checkers --seed 1 > a.in");
    for (solver, files) in [
        ("cat chkr.in", Some("chkr.in,chkr.out")),
        (
            "[ -e chkr.in ] && solve chkr.in > chkr.out",
            Some("chkr.in,chkr.out"),
        ),
        (
            "[ -e winchk.in ] && echo 1 2 > winchk.out",
            Some("winchk.in,winchk.out"),
        ),
        ("true", None),
        ("cat input.txt", None),
        ("sh typo.sh", None),
        ("cat /dev/stdin > /dev/null", None),
    ] {
        let ran = shell(
            folder.path(),
            &format!("check suite a.in -- sh -c '{solver}'"),
        );
        let advised = ran
            .out
            .split_once("add --files ")
            .map(|(_, rest)| rest.lines().next().unwrap());
        assert_eq!(
            (ran.code, advised.map(|names| names.trim_matches('\''))),
            (1, files),
            "{solver}: {ran}"
        );
    }
}

#[test]
fn what_a_solver_printed_is_shown_after_a_crash_or_a_time_out() {
    let folder = prepared("gen checkers --seed 1 > a.in");
    for (options, ending) in [("", "exit 1"), ("--timeout 1", "sleep 99")] {
        let line = format!("check suite a.in {options} -- sh -c 'echo got here; {ending}'");
        let ran = shell(folder.path(), &line);
        assert!(
            ran.out
                .contains("the solver's output starts:\n  got here\n"),
            "{ran}"
        );
    }
}

#[test]
fn crashes_with_one_status_are_told_apart_by_their_exception() {
    let folder = prepared(
        r#"cat > mine <<'END'
read size; case $size in
  4) echo "ValueError: invalid literal $$";;
  5) echo "IndexError: $$ is out of range";;
  6) echo "Exception in thread \"main\" java.lang.NullPointerException: $$";;
  7) echo "terminate called after throwing an instance of 'std::out_of_range'"; echo "what(): $$";;
  8) echo "thread 'main' ($$) panicked at main.rs:9:5:";;
  *) echo "debug $$";;
esac >&2; exit 1
END"#,
    );
    let line = "check stress checkers --size 4..9 --runs 60 --seed 1 --shrink-time 0 --keep-going -- sh mine";
    let ran = shell(folder.path(), line);
    assert!(ran.out.contains("with 6 causes"), "{ran}");
    for name in [
        "ValueError",
        "IndexError",
        "NullPointerException",
        "std::out_of_range",
        "main.rs:9:5",
    ] {
        assert!(
            ran.out
                .contains(&format!("crash (exit status: 1, {name}):")),
            "{ran}"
        );
    }
}

#[test]
fn a_board_that_is_too_large_to_show_is_described() {
    let folder = prepared("true");
    let line = "check stress checkers --size 50 --shape unique --seed 1 --shrink-time 0 -- false";
    let ran = shell(folder.path(), line);
    let board = shell(folder.path(), "cat stress-failures/*/shrunk.in").out;
    let [kings, opponents] = ['K', 'o'].map(|piece| board.matches(piece).count());
    let facts =
        format!("too large to show; checkers, 50 by 50, {kings} kings, {opponents} opponent");
    assert!(ran.out.contains(&facts), "{ran}");
}

#[test]
fn a_command_without_dashes_is_told_where_it_goes() {
    for (line, is_told) in [
        ("check stress maxit ./mine", true),
        ("check stress checkers --runs 5 python3 mine.py -x", true),
        ("check stress maxit --mine", false),
    ] {
        let ran = run(line, "");
        assert_eq!(
            (ran.code, ran.err.contains("command goes after `--`")),
            (3, is_told),
            "{ran}"
        );
    }
}

#[test]
fn a_working_folder_is_mended_rather_than_copied_again() {
    let folder = prepared(
        r#"echo old > log; echo old > lost; gen checkers --seed 1 --count 3 --out t; mkdir seen
           echo 'set -e; pwd >> seen/folders; [ "$(cat log lost | xargs)" = "old old" ]
                 mkdir __pycache__; touch __pycache__/a; echo new >> log; rm lost; solve in > out' > mine"#,
    );
    let ran = shell(
        folder.path(),
        "check suite t --jobs 1 --files in,out -- sh mine",
    );
    assert_eq!(ran.code, 0, "{ran}");
    let after = shell(
        folder.path(),
        "sort -u seen/folders | grep -c .; cat log lost",
    );
    assert_eq!(after.out, "1\nold\nold\n");
}
