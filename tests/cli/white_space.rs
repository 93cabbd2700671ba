//! Solvers that pass tidy boards, but not the white space of a judge's data.

use serde_json::{Value, json};

use crate::suite::prepared;
use crate::support::*;

/// Each kind, and a solver that answers `impossible` to just that.
const PICKY_SOLVERS: [(&str, &str); 4] = [
    ("a space at the end of each line", "grep -q ' $' $f"),
    ("CRLF line ends", "[ -n \"$(tr -cd '\\r' < $f)\" ]"),
    ("no final newline", "[ -n \"$(tail -c 1 $f)\" ]"),
    (
        "a blank last line",
        "[ -z \"$(tail -n 1 $f | tr -d '\\r')\" ]",
    ),
];

fn write_solver(objection: &str) -> String {
    format!(
        "cat > mine <<'END'\nf=board$$; cat > $f; if {objection}; then echo impossible; else solve $f; fi; rm $f\nEND\n"
    )
}

fn notes(summary: &Value) -> Vec<&str> {
    let notes = summary["notes"].as_array().unwrap().iter();
    let notes = notes.map(|note| note.as_str().unwrap());
    notes.filter(|note| note.contains("judge's data")).collect()
}

#[test]
fn stress_names_the_white_space_that_a_solver_fails_on_and_its_command_shows_it() {
    for (kind, objection) in PICKY_SOLVERS {
        let folder = prepared(&write_solver(objection));
        for boards in ["checkers --no-set", "maxit --size 2..9"] {
            let line = format!("check stress {boards} --runs 20 --seed 1 --json -- sh mine");
            let ran = shell(folder.path(), &line);
            let summary = ran.json();
            assert_eq!(
                json!([ran.code, summary["result"], summary["runs"]]),
                json!([0, "passed", 20])
            );
            let [note] = notes(&summary)[..] else {
                panic!("{ran}")
            };
            assert!(note.contains(kind), "{note}");
            let command = note.split_once("run: ").unwrap().1;
            assert_eq!(shell(folder.path(), command).out, "impossible\n");
            let generate = command.split_once(" | ").unwrap().0;
            output(
                "check",
                shell(folder.path(), &format!("{generate} | solve --echo")).out,
            );
        }
    }
}

/// For each kind, an impossible board and then two with a win. There is also one with a title.
const FILES: &str = r#"mkdir t; for n in 1 2 3; do
    [ $n = 1 ] && shape=fork || shape=unique; gen checkers --shape $shape --seed $n > tidy
    sed 's/$/ /' tidy > t/0-$n.in; awk '{ printf "%s\r\n", $0 }' tidy > t/1-$n.in
    printf %s "$(cat tidy)" > t/2-$n.in; (cat tidy; echo) > t/3-$n.in
    done; (echo 'Title '; cat tidy) > t/0-0.in
"#;

#[test]
fn a_suite_tries_one_file_of_each_kind_as_it_is_written() {
    for (index, (kind, objection)) in PICKY_SOLVERS.into_iter().enumerate() {
        let folder = prepared(&(write_solver(objection) + FILES));
        let ran = shell(folder.path(), "check suite t --json -- sh mine");
        let summary = ran.json();
        assert_eq!(
            json!([ran.code, summary["message"]]),
            json!([0, "13 boards passed"])
        );
        let [note] = notes(&summary)[..] else {
            panic!("{ran}")
        };
        let command = format!("run: sh mine < t/{index}-2.in");
        assert!(note.contains(kind) && note.ends_with(&command), "{note}");
    }
}

#[test]
fn a_solver_that_reads_by_tokens_gets_no_note_even_if_it_varies() {
    let folder = prepared(&format!(
        "{FILES} cp $DATA/forms/maxit-crlf.in t
         echo 'if mkdir odd; then tr +- -+ | solve; else rmdir odd; solve; fi' > varies
         echo 'echo >> runs; [ $(wc -l < runs) != 2 ] && solve' > fails-once"
    ));
    for line in [
        "stress maxit --size 8 --runs 9 --jobs 1 --json -- sh varies",
        "stress checkers --runs 9 --json",
        "suite t/maxit-crlf.in --json -- sh varies",
        "suite t --json -- solve",
        "suite t/1-2.in --json -- sh fails-once",
    ] {
        let ran = shell(folder.path(), &format!("check {line}"));
        assert!(ran.code == 0 && notes(&ran.json()).is_empty(), "{ran}");
    }
}

#[test]
fn the_largest_board_is_tried_too() {
    // A buffer of 32 bytes holds a row of 30 squares and its LF, but not a CR as well.
    let folder = prepared(
        &(write_solver("grep -q '.\\{31\\}' $f")
            + r#"mkdir t; for n in 8 30; do gen checkers --size $n --shape unique --seed 1 | awk '{ printf "%s\r\n", $0 }' > t/$n.in; done"#),
    );
    for line in ["stress checkers --problem small --runs 1", "suite t"] {
        let ran = shell(folder.path(), &format!("check {line} --json -- sh mine"));
        let summary = ran.json();
        assert!(
            notes(&summary).iter().any(|note| note.contains("CRLF")),
            "{ran}"
        );
    }
}

#[test]
fn a_suite_blames_only_the_part_of_a_mix_that_the_solver_minds() {
    let file =
        r#"(gen checkers --shape unique --seed 1; echo) | awk '{ printf "%s\r\n", $0 }' > a.in"#;
    let [_, (crlf, minds_crlf), _, (blank, minds_blank)] = PICKY_SOLVERS;
    for (objection, blamed) in [
        (minds_blank.to_string(), blank.to_string()),
        (minds_crlf.to_string(), crlf.to_string()),
        (
            format!("{minds_crlf} && {minds_blank}"),
            format!("{crlf} and {blank}"),
        ),
    ] {
        let folder = prepared(&(write_solver(&objection) + file));
        let summary = shell(folder.path(), "check suite a.in --json -- sh mine").json();
        let [note] = notes(&summary)[..] else {
            panic!("{summary}")
        };
        assert!(note.contains(&format!("may have {blamed}, and")), "{note}");
    }
}

#[test]
fn a_suite_with_a_failure_looks_no_further() {
    let folder = prepared(
        &(write_solver(&format!("{} || grep -qx 4 $f", PICKY_SOLVERS[1].1))
            + FILES
            + "cp $DATA/maxit/sample.in t"),
    );
    let ran = shell(folder.path(), "check suite t --json -- sh mine");
    assert!(ran.code == 1 && notes(&ran.json()).is_empty(), "{ran}");
}
