//! White space that can fail a solver at a judge: in the judge's data, or in the solver's output.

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

/// What the hint says that the solver needs, if there is such a hint.
fn cure(ran: &Ran) -> Option<&str> {
    let (_, rest) = ran.out.split_once("hint: it passes the same ")?;
    Some(rest.lines().next()?.split_once(' ')?.1)
}

const CURES: [&str; 4] = [
    "without spaces at the ends of lines",
    "without CRLF line ends",
    "with a final newline",
    "without blank lines",
];

#[test]
fn a_suite_fails_a_solver_on_the_very_file_that_it_cannot_read() {
    for (index, (_, objection)) in PICKY_SOLVERS.into_iter().enumerate() {
        let folder = prepared(&(write_solver(objection) + FILES));
        let ran = shell(folder.path(), "check suite t -- sh mine");
        assert!(
            ran.code == 1 && ran.out.contains("2 of 13 boards failed"),
            "{ran}"
        );
        assert!(
            ran.out.contains(&format!("failure, on t/{index}-2.in")),
            "{ran}"
        );
        assert_eq!(cure(&ran), Some(CURES[index]), "{ran}");
        assert!(
            ran.out
                .contains("the solver got t/0-0.in as `gen` would print the board, because the file is not in the judge's format"),
            "{ran}"
        );
    }
}

#[test]
fn a_suite_gives_a_file_as_it_is_only_if_a_judge_could_have_it() {
    let checkers = "4\n-+-+\n+-+-\n-o-+\nK-+-\n";
    let maxit = "2\n0 +1\n-2 +3\n";
    for (tidy, file, is_kept) in [
        (
            checkers,
            "4 \r\n-+-+ \r\n+-+-\r\n-o-+\r\nK-+-\r\n \r\n\n",
            true,
        ),
        (maxit, "2\n 0\t1\n-2  +3", true),
        (checkers, "4\n- + - +\n+ - + -\n- o - +\nK - + -\n", false),
        (checkers, "4 -+-+ +-+- -o-+ K-+-\n", false),
        (checkers, "\n4\n-+-+\n+-+-\n-o-+\nK-+-\n", false),
        (checkers, "4\n-+-+\n\n+-+-\n-o-+\nK-+-\n", false),
        (checkers, "4\r-+-+\r+-+-\r-o-+\rK-+-\r", false),
        (maxit, "2 0 +1 -2 +3\n", false),
        (maxit, "2\n0 +1\n-2 +3\n# mine\n", false),
    ] {
        let folder = prepared(&format!("printf '{file}' > a.in"));
        let ran = shell(folder.path(), "check suite a.in -- sh -c 'tee got | solve'");
        let got = shell(folder.path(), "cat got").out;
        let has_note = ran.out.contains("as `gen` would print");
        let expected = if is_kept { file } else { tidy };
        assert_eq!(
            (ran.code, &got[..], has_note),
            (0, expected, !is_kept),
            "{ran}"
        );
    }
}

#[test]
fn a_solver_that_reads_by_tokens_gets_no_note_even_if_it_varies() {
    let folder = prepared(&format!(
        "{FILES} cp $DATA/forms/maxit-crlf.in t
         echo 'if mkdir odd; then tr +- -+ | solve; else rmdir odd; solve; fi' > varies"
    ));
    for line in [
        "stress maxit --size 8 --runs 9 --jobs 1 --json -- sh varies",
        "stress checkers --runs 9 --json",
        "suite t/maxit-crlf.in --json -- sh varies",
        "suite t --json -- solve",
    ] {
        let ran = shell(folder.path(), &format!("check {line}"));
        assert!(ran.code == 0 && notes(&ran.json()).is_empty(), "{ran}");
    }
}

#[test]
fn the_largest_board_is_tried_too() {
    // A buffer of 32 bytes holds a row of 30 squares and its LF, but not a CR as well.
    let folder = prepared(&write_solver("grep -q '.\\{31\\}' $f"));
    let line = "check stress checkers --problem small --runs 1 --json -- sh mine";
    let summary = shell(folder.path(), line).json();
    assert!(
        notes(&summary).iter().any(|note| note.contains("CRLF")),
        "{summary}"
    );
}

#[test]
fn a_suite_blames_only_the_differences_that_the_solver_minds() {
    let [(_, space), (_, crlf), _, (_, blank)] = PICKY_SOLVERS;
    let (padding, unsigned) = ("grep -q '^ ' $f", "grep -q '^4 1' $f");
    let (tab, mixed) = (
        "grep -q \"$(printf '\\t')\" $f",
        r"2\r\n 0 -3\r\n4 1\r\n\r\n",
    );
    let both = Some("without CRLF line ends and without blank lines");
    for (file, objection, expected) in [
        (mixed, crlf.into(), Some(CURES[1])),
        (mixed, blank.into(), Some(CURES[3])),
        (mixed, format!("{crlf} && {blank}"), both),
        (mixed, format!("{crlf} || {blank}"), both),
        (
            mixed,
            unsigned.into(),
            Some("with a + in front of every positive value"),
        ),
        (
            mixed,
            padding.into(),
            Some("without the space that pads the 0 (the judge's own sample has that space)"),
        ),
        (mixed, "true".into(), None),
        (
            r"2\n0\t-3 \n+4\t+1\n",
            tab.into(),
            Some("with the spacing that `gen` prints"),
        ),
        (r"2\n0\t-3 \n+4\t+1\n", space.into(), Some(CURES[0])),
    ] {
        let folder = prepared(&format!(
            "{}printf '{file}' > a.in",
            write_solver(&objection)
        ));
        let ran = shell(folder.path(), "check suite a.in -- sh mine");
        assert_eq!((ran.code, cure(&ran)), (1, expected), "{objection}\n{ran}");
    }
}

#[test]
fn a_layout_that_a_line_by_line_judge_rejects_passes_with_one_note() {
    let folder = prepared(
        "mkdir t; cp $DATA/checkers/sample.in t/a.in; cp $DATA/checkers/odd-size.in t/b.in
         cp $DATA/checkers/three-way-fork.in t/none.in; cp $DATA/maxit/sample.in field.in",
    );
    let crlf_and_more = r#"awk '{ printf "%s \t\r\n", $0 } END { print " \n" }'"#;
    let clipped = format!("{}...", " ".repeat(200));
    let stress = "stress checkers --shape dense --size 4 --runs 20 --seed 1";
    for (boards, filter, noted) in [
        ("suite t", "xargs", Some((2, "8 3 6 1 4 3 6 5"))),
        ("suite t", "xargs -n 1", Some((2, "8"))),
        ("suite t", "sed G", Some((2, ""))),
        ("suite t", r"tr ' ' '\t'", Some((2, r"8\t3"))),
        ("suite t", r"tr '\n' '\r'", Some((2, r"8 3\r6 1\r4 3\r6 5"))),
        ("suite t", "sed 's/^/ /'", Some((3, " 8 3"))),
        ("suite t", "sed '2,$s/ /  /'", Some((2, "6  1"))),
        (
            "suite t/a.in",
            r"xargs printf '%3d %3d\n'",
            Some((1, "  8   3")),
        ),
        (
            "suite t/a.in",
            r"xargs printf '%d\t%d %d\t%d\n'",
            Some((1, r"8\t3 6\t1")),
        ),
        (
            "suite t/a.in",
            r"xargs printf '%999d %d\n'",
            Some((1, &clipped)),
        ),
        ("suite t/none.in", "(echo; cat)", Some((1, ""))),
        (stress, "(echo; cat)", Some((20, ""))),
        ("suite t", "cat", None),
        ("suite t", crlf_and_more, None),
        ("suite t", r#"printf %s "$(cat)""#, None),
        ("suite field.in", "cat", None),
        ("suite field.in", "xargs -n 1", None),
    ] {
        std::fs::write(folder.path().join("mine"), format!("solve | {filter}")).unwrap();
        let ran = shell(folder.path(), &format!("check {boards} -- sh mine"));
        let notes: Vec<_> = ran
            .out
            .lines()
            .filter(|line| line.contains("compares lines"))
            .collect();
        assert_eq!(
            (ran.code, notes.len()),
            (0, noted.iter().count()),
            "{filter}: {ran}"
        );
        if let Some((count, line)) = noted {
            assert!(
                notes[0].contains(&format!("reject {count} passing answer"))
                    && notes[0].ends_with(&format!(" \"{line}\"")),
                "{filter}: {ran}"
            );
        }
    }
    let wrong = shell(folder.path(), "check suite t/a.in -- echo 8 3 6 1");
    assert!(wrong.code == 1 && !wrong.out.contains("note:"), "{wrong}");
}
