//! `check --svg`.

use std::fs;
use std::path::Path;

use predicates::str::contains;

use crate::support::*;

fn picture(arguments: &str, input: &str) -> String {
    let file = file_of("");
    let ran = Ran::of(
        command(&format!("check {arguments} --svg")).arg(file.path()),
        input,
    );
    assert_ne!(ran.code, 3, "{ran}");
    fs::read_to_string(file).unwrap()
}

#[test]
fn each_kind_of_picture_is_drawn() {
    for (name, arguments, input) in [
        (
            "picture_maxit",
            "maxit/random-03.in",
            output("solve maxit/random-03.in", "").as_str(),
        ),
        ("picture_maxit_illegal", "maxit/sample.in", "2 2 0 1 1 2 0"),
        ("picture_checkers", "checkers/sample.in", CHECKERS_ANSWER),
        (
            "picture_checkers_illegal",
            "checkers/sample.in",
            "8 3 6 1 4 -1",
        ),
        (
            "picture_checkers_impossible",
            "checkers/three-way-fork.in",
            "impossible",
        ),
    ] {
        let picture = picture(arguments, input);
        // The styles are the same in every picture.
        snapshot(name, picture.split_once("</style>").unwrap().1);
    }
}

#[test]
fn the_manuals_picture_is_up_to_date() {
    let arguments = "checkers/loop-before-the-tail.in checkers/loop-before-the-tail.out";
    let kept = fs::read_to_string(Path::new(ROOT).join("docs/checkers.svg")).unwrap();
    assert!(
        kept == picture(arguments, ""),
        "in testdata/, run: check {arguments} --svg ../docs/checkers.svg"
    );
}

#[test]
fn a_false_impossible_is_shown_the_winning_path() {
    let board = |answer: &str| {
        let picture = picture("checkers/sample.in", answer);
        let (_, drawing) = picture.split_once("</style>").unwrap();
        drawing
            .split_once(r#"class="index""#)
            .unwrap()
            .0
            .to_string()
    };
    assert!(board("impossible").contains(r#"class="path""#));
    assert_eq!(board("impossible"), board(CHECKERS_ANSWER));
}

#[test]
fn a_picture_gives_the_warnings() {
    assert!(picture("checkers/sample.in", "8,3 6,1 4,3 6,5").contains("warning: "));
}

#[test]
fn big_boards_drop_the_labels_and_huge_ones_are_refused() {
    let solved = |size: usize| {
        output(
            "solve --echo",
            output(&format!("gen maxit --size {size} --seed 1"), ""),
        )
    };
    assert!(picture("", &solved(40)).matches("<text").count() > 1600);
    assert!(picture("", &solved(41)).matches("<text").count() < 50);
    let file = file_of("");
    command("check --time-limit 0 --svg")
        .arg(file.path())
        .write_stdin(solved(501))
        .assert()
        .code(3)
        .stderr(contains("up to 500 by 500"));
}

#[test]
fn the_users_text_stays_text() {
    assert!(picture("maxit/sample.in <script>", "").contains("&lt;script&gt;"));
}

#[test]
fn only_a_picture_is_overwritten() {
    let check = || command("check checkers/sample.in checkers/sample.out --svg");
    let field = picture("maxit/sample.in", STATEMENT_ANSWER);
    for text in [
        "my notes",
        "<h1>Notes</h1><svg></svg>",
        "print('<svg>')",
        "<?xml version=\"1.0\"?>\n<svg/>",
        "<svg xmlns=\"http://www.w3.org/2000/svg\"><title>mine</title></svg>\n",
        "<svg><style>.paper { fill: #eeeeee; }</style></svg>",
        &format!("<h1>Notes</h1>{field}"),
    ] {
        let notes = file_of(text);
        check()
            .arg(notes.path())
            .assert()
            .code(3)
            .stderr(contains("will not overwrite"));
        assert_eq!(fs::read_to_string(notes).unwrap(), text);
    }
    for text in [field, picture("checkers/three-way-fork.in", "impossible")] {
        let old_picture = file_of(text);
        check().arg(old_picture.path()).assert().success();
        assert!(
            fs::read_to_string(old_picture)
                .unwrap()
                .contains("wins in 3 moves")
        );
    }
}
