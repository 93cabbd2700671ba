//! The generated submissions as a judge meets them: one file, alone.

use std::path::Path;
use std::{env, fs};

use assert_cmd::Command;
use tempfile::TempDir;

use crate::oracle::{Maxit, numbers};
use crate::support::*;

const WHOLE: &str = "bin/solve.rs";
const MAXIT: &str = "bin/submissions/maxit.rs";
const CHECKERS: &str = "bin/submissions/checkers.rs";

/// On Unix, with a stack of under 1 MB.
fn answer(program: &Path, board: &str) -> Ran {
    let mut command = Command::new(program);
    if cfg!(unix) {
        command = Command::new("sh");
        command
            .args(["-c", "ulimit -s 976 && exec \"$0\""])
            .arg(program);
    }
    Ran::of(&mut command, board)
}

fn solves_the_reference_cases(source: &str, program: &Path) {
    for path in inputs("checkers").iter().filter(|_| source != MAXIT) {
        let ran = answer(program, &read(path));
        assert_eq!(
            (ran.code, ran.out),
            (0, read(&path.replace(".in", ".out"))),
            "{source} {path}"
        );
    }
    for (path, best) in fields_with_best().iter().filter(|_| source != CHECKERS) {
        let (field, ran) = (Maxit::parse(&read(path)), answer(program, &read(path)));
        assert_eq!(
            (field.score(&numbers(&ran.out)), ran.err.as_str()),
            (Some(*best), ""),
            "{source} {path}"
        );
    }
}

fn ignores_an_end_of_file_mark_and_no_break_spaces(source: &str, program: &Path) {
    let game = if source == MAXIT { "maxit" } else { "checkers" };
    let board = read(&format!("{game}/sample.in"));
    for marked in [
        format!("{board}\x1a"),
        format!("{}\x1a\r\n", board.trim_end()),
        board.replace('\n', " \n").replace(' ', "\u{a0}"),
    ] {
        assert_eq!(
            answer(program, &marked),
            answer(program, &board),
            "{source}"
        );
    }
}

/// Builds and runs each file in the first edition. The others need only a check of the source.
fn compile_and_solve(compiler: &str, editions: &[&str]) {
    for source in [WHOLE, MAXIT, CHECKERS] {
        let folder = TempDir::new().unwrap();
        let program = compile(compiler, source, editions[0], &folder);
        solves_the_reference_cases(source, &program);
        ignores_an_end_of_file_mark_and_no_break_spaces(source, &program);
        for edition in &editions[1..] {
            Command::new(compiler)
                .args(["-O", "--emit=metadata", "--edition", edition, "main.rs"])
                .current_dir(&folder)
                .assert()
                .success()
                .stderr("");
        }
    }
}

#[test]
fn each_compiles_alone_without_warnings_in_every_edition() {
    compile_and_solve("rustc", &["2024", "2021", "2018", "2015"]);
}

#[test]
#[ignore = "needs OLD_RUSTC to name a rustc 1.63, as .ci/run does"]
fn each_compiles_on_rust_1_63() {
    let compiler = env::var("OLD_RUSTC").unwrap();
    Command::new(&compiler)
        .arg("--version")
        .assert()
        .stdout(predicates::str::starts_with("rustc 1.63."));
    compile_and_solve(&compiler, &["2015", "2018", "2021"]);
}

#[test]
fn each_fits_its_judge_with_crlf_line_ends_and_is_single_threaded() {
    for (path, limit) in [(WHOLE, 49_000), (MAXIT, 49_000), (CHECKERS, 12_000)] {
        let source = fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
        assert!(source.replace('\n', "\r\n").len() <= limit, "{path}");
        assert!(source.is_ascii() && !source.contains("thread"), "{path}");
    }
}

/// CodeAbbey guesses the language from the whole text, comments included. It looks for `<-` and
/// `var ` first.
#[test]
fn none_has_words_that_look_like_another_language() {
    for path in [WHOLE, MAXIT] {
        let source = fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
        for sign in ["<-", "var ", "puts"] {
            assert!(!source.contains(sign), "{path} has {sign:?}");
        }
        let (start, _) = source.split_once("fn main").unwrap();
        assert!(!start.contains("each"), "{path} starts like Ruby");
    }
}

#[test]
fn the_readable_ones_are_as_rustfmt_leaves_them() {
    Command::new("rustfmt")
        .args(["--check", MAXIT, CHECKERS])
        .current_dir(ROOT)
        .assert()
        .success();
}

#[test]
fn the_whole_submission_reads_and_speaks_as_solve_does() {
    let folder = TempDir::new().unwrap();
    let program = compile("rustc", WHOLE, "2021", &folder);
    let forms = inputs("forms")
        .into_iter()
        .map(|path| format!("{path} --echo --verbose"));
    for line in
        forms.chain(["--help", "--version", "--fast", "positions/one-more.in"].map(String::from))
    {
        let mut pasted = Command::new(&program);
        pasted.args(line.split(' ')).current_dir(testdata(""));
        assert_eq!(Ran::of(&mut pasted, ""), run(&format!("solve {line}"), ""));
    }
}

#[test]
fn each_takes_the_largest_boards_and_refuses_broken_ones() {
    let generate = |arguments: &str| output(&format!("gen {arguments} --seed 1"), "");
    let rich_column = |row: &str| format!("{} +1000\n", row.rsplit_once(' ').unwrap().0);
    let hard: String = generate("maxit --size 301 --max 99 --shape weak-rim")
        .lines()
        .skip(1)
        .map(rich_column)
        .collect();
    let fields = [
        generate("maxit --size 2000 --shape signs"),
        generate("maxit --size 1999"),
        format!("301\n{hard}"),
    ];
    let boards = [generate("checkers --size 5000 --shape dense")];
    for (source, boards) in [
        (WHOLE, [&fields[..], &boards].concat()),
        (MAXIT, fields.to_vec()),
        (CHECKERS, boards.to_vec()),
    ] {
        let folder = TempDir::new().unwrap();
        let program = compile("rustc", source, "2021", &folder);
        for board in boards {
            let solved = answer(&program, &board);
            assert_eq!(solved.code, 0, "{}", solved.err);
            assert!(output("check --time-limit 0", board + &solved.out).starts_with("ok: "));
        }
        for broken in [
            "",
            "0\n",
            "2\n0 1\n2\n",
            "2\n1 1\n2 2\n",
            "4\n-K-+\n+-o\n",
            "99999\n",
        ] {
            let ran = answer(&program, broken);
            assert_eq!(
                (ran.code, ran.out.as_str(), ran.err.lines().count()),
                (1, "", 1),
                "{source} {broken}"
            );
        }
    }
}
