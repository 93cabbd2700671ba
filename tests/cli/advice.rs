//! What a failure's report says, and what it leaves out.

use crate::suite::prepared;
use crate::support::*;

#[test]
fn other_runs_are_suspected_only_if_there_were_any_and_it_passes_alone() {
    let folder = prepared("gen checkers --seed 1 --count 2 --out t");
    let fails_once = "! mkdir once 2>/dev/null && solve";
    for (boards, solver, is_hinted) in [
        ("suite t", fails_once, true),
        ("stress maxit --no-set --runs 2", fails_once, true),
        ("suite t/checkers-001.in", fails_once, false),
        ("suite t", "false", false),
    ] {
        let line = format!("rm -rf once; check {boards} --jobs 4 -- sh -c '{solver}'");
        let ran = shell(folder.path(), &line);
        let hint = "hint: if its runs share a file, such as a scratch file with a fixed name, add --jobs 1\n";
        assert_eq!((ran.code, ran.out.contains(hint)), (1, is_hinted), "{ran}");
    }
}

#[test]
fn named_files_are_suggested_only_where_they_could_help() {
    for game in ["checkers", "maxit"] {
        let folder = prepared(&format!("gen {game} --size 6 --seed 1 > a.in"));
        for (solver, is_suggested) in [
            ("true", true),
            ("cat chkr.in", true),
            ("cat input.txt", true),
            ("echo FileNotFoundException >&2; false", true),
            ("echo NoSuchFileException >&2; false", true),
            ("echo ENOENT: no such file >&2; false", true),
            ("kill -SEGV $$", true),
            ("read size; kill -SEGV $$", false),
            ("false", false),
            ("read size", false),
            ("read size; cat table.txt", false),
            ("echo 1 2", false),
            ("echo IndexError beside chkr.in >&2; false", false),
        ] {
            let line = format!("LC_ALL=C check suite a.in -- sh -c '{solver}'");
            let ran = shell(folder.path(), &line);
            let hint = ran.out.lines().find(|line| line.contains("--files"));
            let expected = "hint: if it uses named files, add --files IN,OUT";
            assert_eq!(
                (ran.code, hint),
                (1, is_suggested.then_some(expected)),
                "{solver}: {ran}"
            );
        }
    }
}

#[test]
fn named_files_are_not_suggested_for_a_mistyped_script() {
    let folder = prepared("cp $DATA/checkers/sample.in a.in; echo 'cat chkr.in' > mine.sh");
    for boards in ["suite a.in", "stress checkers --shrink-time 0"] {
        for (solver, is_suggested) in [
            ("cat my_soluton.py", false),
            ("sh mine.sh", true),
            ("sh -c 'exec sh mine.sh'", true),
        ] {
            let ran = shell(
                folder.path(),
                &format!("LC_ALL=C check {boards} -- {solver}"),
            );
            assert!(ran.out.contains("No such file"), "{ran}");
            assert_eq!(
                (ran.code, ran.out.contains("hint:")),
                (1, is_suggested),
                "{ran}"
            );
        }
    }
}

#[test]
fn named_files_are_not_suggested_for_a_script_that_never_starts() {
    let folder = prepared(
        r"cp $DATA/checkers/sample.in a.in; printf '#!/usr/bin/env sh\r\nsolve\r\n' > crlf
          printf '#!/usr/bin/env not-installed\n' > orphan; chmod +x crlf orphan",
    );
    for boards in ["suite a.in", "stress checkers --shrink-time 0"] {
        for script in ["./crlf", "./orphan"] {
            let line = format!("LC_ALL=C check {boards} -- {script}");
            let ran = shell(folder.path(), &line);
            let has = |words| ran.out.contains(words);
            assert!(
                has("exit status: 127") && has("No such file") && !has("--files"),
                "{ran}"
            );
        }
    }
}

#[test]
fn no_guess_stands_beside_a_cause_that_a_rerun_has_shown() {
    let folder = prepared(
        r#"cp $DATA/checkers/sample.in a.in; sed 's/$/ /' a.in > spaced.in
           echo '[ $(ulimit -s) -gt 8192 ] && exec solve; kill -SEGV $$' > deep
           echo 'grep -q " " in || solve in > out' > picky"#,
    );
    for (line, cause) in [
        ("suite a.in -- sh deep", "with a stack of"),
        (
            "stress checkers --shrink-time 0 -- sh deep",
            "with a stack of",
        ),
        (
            "suite spaced.in --files in,out -- sh picky",
            "without spaces",
        ),
    ] {
        let ran = shell(folder.path(), &format!("ulimit -Ss 8192; check {line}"));
        let hints = Vec::from_iter(ran.out.lines().filter(|line| line.starts_with("hint:")));
        assert!(matches!(hints[..], [hint] if hint.contains(cause)), "{ran}");
    }
}

/// With empty input a solver may hang, or empty a file. Another folder would be a copy of the user's.
#[test]
fn a_failing_solver_is_only_ever_run_in_the_users_folder_with_the_board() {
    let folder = prepared("cp $DATA/checkers/sample.in a.in; mkdir sub");
    for boards in ["suite a.in", "stress checkers --runs 3 --shrink-time 0"] {
        let solver = "{ pwd -P; head -c 1 | wc -c; } >> sub/runs; exit 1";
        let line = format!(
            "rm -f sub/runs; check {boards} --jobs 1 -- sh -c '{solver}' >&2; sort -u sub/runs | xargs -n 1 | sort"
        );
        let expected = shell(folder.path(), "{ pwd -P; echo 1; } | xargs -n 1 | sort");
        assert_eq!(shell(folder.path(), &line).out, expected.out);
    }
    let line = "check suite a.in -- sh -c 'cat > sub/input' >&2; cat sub/input";
    assert_eq!(shell(folder.path(), line).out, read("checkers/sample.in"));
}

#[test]
fn a_solver_with_named_files_never_gets_standard_input() {
    let folder = prepared("cp $DATA/checkers/sample.in a.in; mkdir sub");
    let line = "check suite a.in --files in,out -- sh -c 'tee -a sub/input | solve; exit 3'";
    let ran = shell(folder.path(), line);
    assert!(ran.out.contains("standard input is empty"), "{ran}");
    assert!(!ran.out.contains("it passes"), "{ran}");
    assert_eq!(shell(folder.path(), "wc -c < sub/input | xargs").out, "0\n");
}

#[test]
fn the_stack_hint_needs_two_passes_and_names_the_size_that_the_hard_limit_allows() {
    let folder = prepared("cp $DATA/checkers/sample.in a.in");
    let has_room = "[ $(ulimit -s) -gt 8192 ]";
    for (hard_limit, condition, size) in [
        (65520, has_room.to_string(), Some("64")),
        (16384, has_room.to_string(), Some("16")),
        (8192, has_room.to_string(), None),
        (65520, format!("{has_room} && mkdir lucky"), None),
    ] {
        let line = format!(
            "ulimit -Ss 8192; ulimit -Hs {hard_limit}; check suite a.in -- sh -c '{condition} && solve'"
        );
        let ran = shell(folder.path(), &line);
        let hint = ran.out.split_once("with a stack of ");
        let named = hint.map(|(_, rest)| rest.split_once(" MB").unwrap().0);
        assert_eq!((ran.code, named), (1, size), "{ran}");
    }
}

#[test]
fn a_suite_says_that_a_small_board_has_several_wins() {
    let folder = prepared(
        r#"for size in 30 31; do gen checkers --shape loops --size $size --seed 1 > $size.in; done
           cp $DATA/checkers/sample.in one.in; sed 's/$/ /' 30.in > spaced.in"#,
    );
    for (board, solver, is_hinted) in [
        ("30.in", "echo impossible", true),
        ("31.in", "echo impossible", false),
        ("one.in", "echo impossible", false),
        ("spaced.in", "tr \" \" x | solve", false),
    ] {
        let line = format!("check suite {board} -- sh -c '{solver}'");
        let ran = shell(folder.path(), &line);
        let has_hint = ran.out.contains("hint: this board has several wins");
        assert_eq!((ran.code, has_hint), (1, is_hinted), "{ran}");
    }
}

#[test]
fn several_wins_are_named_for_any_failure_unless_a_rerun_shows_its_cause() {
    let folder = prepared("gen checkers --shape loops --size 12 --seed 1 > a.in");
    for boards in [
        "suite a.in",
        "stress checkers --shape loops --size 12 --seed 1 --shrink-time 0",
    ] {
        for (solver, is_hinted) in [
            ("-- echo impossible", true),
            ("--timeout 0.1 -- sleep 99", true),
            ("-- false", true),
            ("-- echo oops", true),
            ("-- yes", true),
            (
                "--memory 1 -- awk 'BEGIN { for (;;) wins[n++ % 999999] = n }'",
                true,
            ),
            ("-- sh -c '[ $(ulimit -s) -gt 8192 ] && solve'", false),
        ] {
            let line = format!("ulimit -Ss 8192; check {boards} {solver}");
            let ran = shell(folder.path(), &line);
            let has_hint = ran.out.contains("several wins");
            assert_eq!((ran.code, has_hint), (1, is_hinted), "{ran}");
        }
    }
}

#[test]
fn only_a_command_that_takes_vertical_first_advises_it() {
    let folder = prepared(
        r"printf '2\n@@ ::\n+2 +3\n' > stuck.in
          printf '3\n@@ +1 ::\n:: +3 ::\n+2 :: ::\n' > swapped.in",
    );
    for board in ["stuck.in", "swapped.in"] {
        let plain = shell(folder.path(), &format!("echo 2 | check --strict {board}"));
        assert!(plain.out.contains("--vertical-first"), "{plain}");
        let ran = shell(folder.path(), &format!("check suite {board} -- echo 2"));
        assert!(ran.code == 1 && !ran.out.contains("--vertical"), "{ran}");
        let slip = "rows and columns swapped";
        assert_eq!(ran.out.contains(slip), plain.out.contains(slip), "{ran}");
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
  9) echo "libc++abi: terminating due to uncaught exception of type std::length_error: $$";;
  *) echo "debug $$";;
esac >&2; exit 1
END"#,
    );
    let line = "check stress checkers --size 4..10 --runs 60 --seed 1 --shrink-time 0 --keep-going -- sh mine";
    let ran = shell(folder.path(), line);
    assert!(ran.out.contains("with 7 causes"), "{ran}");
    for name in [
        "ValueError",
        "IndexError",
        "NullPointerException",
        "std::out_of_range",
        "std::length_error",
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
