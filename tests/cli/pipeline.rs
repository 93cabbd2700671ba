//! gen | solve | check, and the command lines themselves.

use std::process::{Command, Stdio};

use crate::support::*;

fn pipeline(arguments: &str) -> String {
    let board = output(&format!("gen {arguments}"), "");
    let echoed = output("solve --echo", &board);
    assert_eq!(echoed, board.clone() + &output("solve", &board));
    format!(
        "$ gen {arguments} | solve --echo\n{echoed}$ ... | check\n{}\n",
        run("check", &echoed)
    )
}

#[test]
fn maxit_runs_end_to_end() {
    let arguments = [
        "maxit --size 4 --seed 1",
        "maxit --size 5 --seed 1 --start random",
        "maxit --seed 1",
    ];
    snapshot("pipeline_maxit", &arguments.map(pipeline).concat());
}

#[test]
fn checkers_runs_end_to_end() {
    let arguments = [
        "checkers --size 8 --seed 1 --shape loops",
        "checkers --size 8 --seed 1 --shape fork",
        "checkers --seed 1",
    ];
    snapshot("pipeline_checkers", &arguments.map(pipeline).concat());
}

#[cfg(unix)]
#[test]
fn the_tee_form_never_judges_against_the_previous_board() {
    let folder = tempfile::TempDir::new().unwrap();
    let script =
        "for s in $(seq 60); do gen checkers --seed $s | tee b | solve | check b || exit; done";
    assert_eq!(shell(folder.path(), script).out.matches("ok: ").count(), 60);
}

#[cfg(unix)]
#[test]
fn the_board_may_be_written_late_or_finished_after_the_answer() {
    let (folder, board) = (
        tempfile::TempDir::new().unwrap(),
        testdata("checkers/sample.in"),
    );
    for feed in [
        "sleep 0.2; cp $B b; solve b",
        "head -n 3 $B > b; (sleep 0.1; cp $B b) > /dev/null & solve $B",
        ": > b; (sleep 0.1; cp $B b) > /dev/null & solve $B",
    ] {
        let ran = shell(
            folder.path(),
            &format!("B='{}'; ({feed}) | check b", board.display()),
        );
        assert_eq!(ran.code, 0, "{feed}: {ran}");
    }
}

#[cfg(unix)]
#[test]
fn a_solver_that_exits_before_reading_is_told_that_its_answer_was_empty() {
    let folder = tempfile::TempDir::new().unwrap();
    // `tee` may or may not live to write the board.
    for feed in ["gen maxit > b", "gen checkers > b", ": > b"] {
        let ran = shell(folder.path(), &format!("{feed}; true | check b 2>&1"));
        assert!(
            ran.code != 0 && ran.out.contains("the answer is empty"),
            "{ran}"
        );
    }
}

#[test]
fn an_answer_without_its_board_is_explained() {
    let games = [
        "maxit --size 2",
        "maxit --size 3 --start random",
        "maxit --size 4",
        "maxit",
        "checkers",
        "checkers --size 4",
    ];
    for board in games
        .iter()
        .flat_map(|game| suite(&format!("{game} --seed 1"), 30))
    {
        let ran = run("check", output("solve", board));
        let says = |words: &str| ran.err.contains(words);
        assert!(
            ran.code == 3
                && says("an answer without a board")
                && says("solve --echo")
                && says("tee"),
            "{ran}"
        );
    }
}

#[test]
fn help_describes_every_command() {
    let commands = [
        "solve",
        "gen",
        "gen maxit",
        "gen checkers",
        "check",
        "check stress",
        "check stress maxit",
        "check stress checkers",
        "check suite",
        "check validate",
        "check play",
    ];
    let lines = commands.map(|command| format!("{command} --help"));
    snapshot(
        "help",
        &transcript(&lines.each_ref().map(|line| (line.as_str(), ""))),
    );
}

#[test]
fn bad_usage_is_explained() {
    let lines = [
        "solve --fast",
        "solve one two",
        "solve --time-limit",
        "solve --time-limit nan",
        "gen maxit --size 2001",
        "gen maxit --size 5 --start 2,5",
        "gen maxit --max 0",
        "gen maxit --count 2",
        "gen maxit --name a/b --out c",
        "gen checkers --size 7 --shape separate-loop",
        "check --time-limit=-1",
        "check --two-player --require-best",
        "check a b c d",
        "check a - -",
        "check --judge kattis a b",
        "check --two-player checkers/sample.in checkers/sample.out",
        "check stress maxit --size 9..2",
        "check stress checkers --size 4..5 --shape loops",
        "check stress checkers --problem small --shape loops",
        "check stress checkers --problem small --size 31",
        "check stress checkers --size 4..9 --shape unique,dense-split",
        "gen checkers --set small",
        "check stress checkers --files a/in,out",
        "check suite absent",
        "check suite checkers python3 mine.py",
        "check play checkers",
    ];
    snapshot("bad_usage", &transcript(&lines.map(|line| (line, ""))));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let board = output("gen maxit --size 300 --seed 1", "");
    let (field, both) = (file_of(&board), file_of(output("solve --echo", &board)));
    let (field, both) = (field.path().to_str().unwrap(), both.path());
    for (program, arguments) in [
        (GEN, vec!["maxit", "--seed=1"]),
        (SOLVE, vec![field]),
        (SOLVE, vec![field, "--echo"]),
        (CHECK, vec!["--trace"]),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let input = std::fs::File::open(both).unwrap();
        let ran = Command::new(program)
            .args(arguments)
            .stdin(input)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!(
            (ran.status.code(), ran.stderr),
            (Some(0), Vec::new()),
            "{program}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for (program, arguments) in [
        (GEN, "maxit --seed 1"),
        (SOLVE, "maxit/sample.in"),
        (CHECK, "checkers/sample.in checkers/sample.out"),
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let ran = Command::new(program)
            .args(arguments.split(' '))
            .current_dir(testdata(""))
            .stdout(full)
            .output()
            .unwrap();
        assert!(
            !ran.status.success() && String::from_utf8_lossy(&ran.stderr).contains("cannot write"),
            "{program}"
        );
    }
}
