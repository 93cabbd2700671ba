//! What a failure's report says, and what it leaves out.

use crate::suite::prepared;
use crate::support::*;

#[test]
fn other_runs_are_blamed_only_if_there_were_any() {
    let folder = prepared("gen checkers --seed 1 --count 2 --out t");
    for (boards, has_others) in [
        ("suite t/checkers-001.in", false),
        ("stress maxit --no-set --runs 1", false),
        ("suite t", true),
    ] {
        let line = format!(
            "rm -rf once; check {boards} --jobs 4 -- sh -c '! mkdir once 2>/dev/null && solve'"
        );
        let ran = shell(folder.path(), &line);
        assert!(ran.out.contains("flaky"), "{ran}");
        assert_eq!(ran.out.contains("beside other runs"), has_others, "{ran}");
    }
}

#[test]
fn named_files_are_suggested_only_where_they_could_help() {
    let folder = prepared("gen checkers --seed 1 > a.in");
    for (solver, is_suggested) in [
        ("true", true),
        ("cat chkr.in", true),
        ("read size", false),
        ("read size; cat table.txt", false),
        ("echo Traceback >&2", false),
    ] {
        let ran = shell(
            folder.path(),
            &format!("LC_ALL=C check suite a.in -- sh -c '{solver}'"),
        );
        assert_eq!(
            (ran.code, ran.out.contains("--files")),
            (1, is_suggested),
            "{solver}: {ran}"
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
