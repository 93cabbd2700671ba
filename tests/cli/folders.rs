//! Suites in untidy folders, and on full disks.

use serde_json::json;

use crate::suite::{CONTRARY, prepared};
use crate::support::*;

#[test]
fn copies_of_a_board_count_once_and_are_named() {
    let folder = prepared(&format!(
        "gen maxit --size 6 --seed 1 --count 4 --out a; mkdir t; for copy in x y z; do cp -r a t/$copy; done
         check suite a --json -- {CONTRARY} > poor.json"
    ));
    let [once, thrice] = ["a", "t"].map(|path| {
        shell(
            folder.path(),
            &format!("check suite {path} --json --baseline poor.json -- solve"),
        )
        .json()
    });
    assert_eq!(once["comparison"], thrice["comparison"]);
    let names = "t/x/maxit-001.in, t/y/maxit-001.in and t/z/maxit-001.in are the same board";
    assert!(thrice["notes"][0].as_str().unwrap().starts_with(names));
    let validated = shell(folder.path(), "check validate t");
    assert!(
        validated.code == 0 && validated.err.contains(names),
        "{validated}"
    );
}

#[test]
fn wrong_answers_and_invalid_boards_are_named() {
    let folder = prepared(
        "cp $DATA/checkers/sample.* .; echo impossible > sample.ans
         cp $DATA/checkers/two-kings-can-win.in two.in; cp $DATA/forms/maxit-crlf.in crlf.in",
    );
    for (line, words) in [
        (
            "check suite sample.in",
            "sample.ans is wrong: the answer says impossible",
        ),
        (
            "check suite sample.in --save-answers -- solve",
            "sample.ans is wrong",
        ),
        (
            "check suite two.in --save-answers -- solve",
            "accepts two.in only with --problem large",
        ),
        (
            "check suite crlf.in --save-answers -- solve",
            "`check validate` rejects that board: line 1",
        ),
    ] {
        let ran = shell(folder.path(), line);
        assert!(ran.code == 0 && ran.out.contains(words), "{ran}");
    }
}

#[test]
fn boards_with_other_names_are_pointed_out_and_paired_with_their_answers() {
    let folder = prepared(
        "mkdir -p t/input t/output; cd t; S=$DATA/checkers/sample; echo notes > notes.txt; echo 5 > count.txt
         for board in 01 input0.txt CHKR.INP input/input1.txt; do cp $S.in $board; done
         for answer in 01.a output0.txt CHKR.OUT output/output1.txt; do cp $S.out $answer; done
         gen maxit --size 200 --seed 1 > wide.txt",
    );
    let names = "t/01, t/CHKR.INP, t/input/input1.txt, t/input0.txt and t/wide.txt;";
    let alone = shell(folder.path(), "check suite t");
    assert!(alone.code == 3 && alone.err.contains(names), "{alone}");
    let beside_another = shell(
        folder.path(),
        "gen maxit --seed 1 > t/a.in; check suite t -- solve",
    );
    assert!(
        beside_another.code == 0 && beside_another.out.contains(names),
        "{beside_another}"
    );
    let named = shell(
        folder.path(),
        "cd t; check suite 01 input0.txt CHKR.INP input/input1.txt",
    );
    assert!(
        named.code == 0 && named.out.contains("4 boards passed"),
        "{named}"
    );
}

#[test]
fn a_dangling_link_fails_only_if_it_is_a_board() {
    let folder = prepared(
        "gen maxit --seed 1 --out t; ln -s nowhere 't/.#a.in'; ln -s nowhere t/notes; ln -s . t/loop",
    );
    assert_eq!(
        shell(folder.path(), "check suite t -- solve && check validate t").code,
        0
    );
    let ran = shell(
        folder.path(),
        "ln -s nowhere t/lost.in; check suite t --json -- solve",
    );
    let cases = &ran.json()["cases"];
    assert_eq!(
        json!([ran.code, cases[0]["verdict"], cases[1]["verdict"]]),
        json!([3, "bad-board", "ok"])
    );
}

#[test]
fn a_pipe_is_read_once_and_waiting_for_it_can_be_interrupted() {
    let folder = prepared("cp $DATA/maxit/sample.in b.in; mkfifo silent");
    let piped = shell(
        folder.path(),
        "cat b.in | check suite /dev/stdin --json -- echo 0",
    );
    assert_eq!(piped.json()["cases"][0]["verdict"], "wrong-answer");
    // Opening the pipe for writing returns once `check` has opened it too. A subshell does that, so
    // the script does not hang if `check` ends early.
    let waiting = "check suite silent -- solve & check=$!
                   (exec 3> silent; kill -TERM $check; exec sleep 100) &
                   wait $check; status=$?; kill $!; exit $status";
    let ran = shell(folder.path(), waiting);
    assert_eq!(ran.code, 130, "{ran}");
}

/// A limit on the size of each file stands in for a full disk.
const SMALL_DISK: &str = "trap '' XFSZ; ulimit -f 8";

#[test]
fn a_failure_writes_nothing_large_to_look_for_free_space() {
    let folder = prepared("gen checkers --seed 1 > b.in");
    let solver = "sh -c 'head -c 3000 /dev/zero >&2; false'";
    let line = format!("{SMALL_DISK}; check suite b.in --jobs 32 -- {solver}");
    let ran = shell(folder.path(), &line);
    assert!(ran.code == 1 && ran.out.contains("crash"), "{ran}");
}

#[test]
fn a_full_disk_leaves_no_part_of_a_file() {
    let folder = prepared(
        "cp $DATA/maxit/judge-38.in b.in; solve b.in > b.out
         check $DATA/checkers/sample.in $DATA/checkers/sample.out --svg old.svg",
    );
    let old_picture = shell(folder.path(), "cat old.svg").out;
    let failed = |line: &str| shell(folder.path(), &format!("{SMALL_DISK}; {line}")).code;
    assert_eq!(
        failed("gen maxit --size 2..99 --count 3 --seed 1 --out t"),
        1
    );
    let line = format!("{SMALL_DISK}; check b.in b.out --svg old.svg");
    let ran = shell(folder.path(), &line);
    assert!(ran.code == 3 && ran.err.contains("cannot write"), "{ran}");
    assert_eq!(
        shell(folder.path(), "ls -A; cat old.svg").out,
        format!("b.in\nb.out\nold.svg\n{old_picture}")
    );
}

#[test]
fn a_folder_that_cannot_be_made_leaves_none_of_its_new_parents() {
    let folder = prepared("mkdir old");
    let too_long = "x".repeat(999);
    let line = format!("gen maxit --seed 1 --out old/new/{too_long}");
    let ran = shell(folder.path(), &line);
    assert!(ran.code == 1 && ran.err.contains("cannot write"), "{ran}");
    assert_eq!(shell(folder.path(), "find .").out, ".\n./old\n");
}

#[test]
fn a_drawing_is_written_through_a_link_that_leads_to_no_named_file() {
    for (option, end) in [("--svg", "</svg>"), ("--html", "</html>")] {
        let folder = prepared(
            "cp $DATA/checkers/sample.in in; cp $DATA/checkers/sample.out out
             ln -s there dangling; ln -s loop loop; ln -s /proc/self/fd/1 own-output",
        );
        let ran = |script: String| shell(folder.path(), &script);
        let mut scripts = vec![format!(
            "check in out {option} dangling && test -L dangling && cat there"
        )];
        if cfg!(target_os = "linux") {
            // The verdict goes to the same file, and would overwrite the drawing's start under `>`.
            scripts.push(format!(
                "exec 3>> deleted 4< deleted; rm deleted
                 check in out {option} own-output >&3 && test -L own-output && cat <&4"
            ));
        }
        for written in scripts.into_iter().map(ran) {
            assert!(written.code == 0 && written.out.contains(end), "{written}");
        }
        let refused = ran(format!(
            "check in out {option} loop; echo $?; readlink loop"
        ));
        assert_eq!(refused.out, "3\nloop\n", "{refused}");
    }
}

#[test]
fn hidden_folders_are_not_searched_unless_they_are_named() {
    let folder =
        prepared("gen maxit --size 4 --seed 1 --out .t; gen maxit --seed 2 --out .t/.git/x");
    for line in ["check suite .t -- solve", "cd .t; check suite . -- solve"] {
        let ran = shell(folder.path(), line);
        assert!(ran.out.contains("1 board passed"), "{ran}");
    }
}

#[test]
fn boards_that_differ_only_in_their_extension_get_an_answer_each() {
    let folder = prepared(
        "s=0; for name in CHKR.1 CHKR.2 a.in a.txt; do gen checkers --shape unique --seed $((s+=1)) > $name; done
         check suite CHKR.1 --save-answers -- solve; check suite CHKR.2 a.in a.txt --save-answers -- solve",
    );
    let ran = shell(folder.path(), "check suite CHKR.1 CHKR.2 a.in a.txt");
    assert!(ran.code == 0 && !ran.out.contains("note"), "{ran}");
}

#[test]
fn a_saved_answer_that_scores_less_is_noted_and_the_mean_distance_is_given() {
    let folder =
        prepared("cp $DATA/maxit/sample.in a.in; cp $DATA/maxit/sample.statement-answer a.ans");
    let ran = shell(folder.path(), "check suite a.in --save-answers -- solve");
    assert!(
        ran.out.contains("a.ans scores 19, and the new answer 27"),
        "{ran}"
    );
    let same = shell(
        folder.path(),
        "check suite a.in --json --save-answers -- cat a.ans",
    );
    assert!(!same.out.contains("the new answer"), "{same}");
    assert_eq!(same.json()["mean_distance"], 8.0);
}

#[test]
fn a_file_that_is_replaced_keeps_its_permissions() {
    let folder = prepared("touch old.svg; chmod 604 old.svg; gen maxit --size 3 --seed 1 > b");
    let ran = shell(
        folder.path(),
        "solve b | check b --svg old.svg >&2; ls -l old.svg",
    );
    assert!(
        ran.err.starts_with("ok") && ran.out.starts_with("-rw----r--"),
        "{ran}"
    );
}
