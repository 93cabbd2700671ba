//! Solvers that pass tidy boards, but not the white space of a judge's data.

use serde_json::{Value, json};

use crate::suite::prepared;
use crate::support::*;

/// Each kind, and a solver that answers `impossible` to just that.
const PICKY_SOLVERS: [(&str, &str); 3] = [
    ("a space at the end of each line", "grep -q ' $' $f"),
    ("CRLF line ends", "[ -n \"$(tr -cd '\\r' < $f)\" ]"),
    ("no final newline", "[ -n \"$(tail -c 1 $f)\" ]"),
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
    printf %s "$(cat tidy)" > t/2-$n.in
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
            json!([0, "10 boards passed"])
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
