//! `check play`, and the engine.

use crate::oracle::{Maxit, numbers};
use crate::support::*;

#[test]
fn games_by_hand_read_well() {
    snapshot(
        "play",
        &transcript(&[
            (
                "check play maxit/random-03.in",
                "undo\n0\nleft\n1\nHint\nundo\n2 1\nquit\n",
            ),
            ("check play maxit/random-02.in", "1\r\n1\r\n0\r\n"),
            (
                "check play maxit/random-03.in --two-player",
                "1 1\n1\nundo\nhint\n",
            ),
            ("check play maxit/random-02.in --engine-first", "1\n"),
            (
                "check play checkers/sample.in",
                "3 4\nhint\nundo\n(8, 3)\n6 5\n6 1 4 3 6 5\n",
            ),
            ("check play checkers/piece-on-the-edge.in", "impossible\n"),
            ("check play maxit/random-15.in", "3\n"),
            ("check play --seed 1", ""),
            ("check play --two-player checkers/sample.in", ""),
        ]),
    );
}

#[test]
fn a_dealt_field_is_the_one_that_its_seed_gives() {
    let dealt = run("check play", "").out;
    let (_, recipe) = dealt.lines().next().unwrap().split_once(": ").unwrap();
    let field = file_of(output(recipe, ""));
    assert_eq!(
        Ran::of(command("check play").arg(field.path()), "").out,
        dealt.split_once('\n').unwrap().1
    );
}

#[test]
fn the_engine_proves_the_reference_duels_and_plays_them_out() {
    for (path, minimax) in table("duels", "minimax") {
        let game = run(
            &format!("check --complete --two-player --time-limit 60 {path}"),
            "",
        );
        assert_eq!(
            (
                Maxit::parse(&read(&path)).score(&numbers(&game.out)),
                game.err.as_str()
            ),
            (Some(minimax), "")
        );
        let verdict = run(
            &format!("check --json --two-player --time-limit 60 {path}"),
            &game.out,
        )
        .json();
        assert_eq!(verdict["minimax"], minimax);
    }
}

#[test]
fn on_a_large_field_it_gives_its_depth_and_claims_no_proof() {
    let options = "--two-player --time-limit 0.1 maxit/random-12.in";
    let advice = output(&format!("check --trace --allow-unfinished {options}"), "3");
    assert!(
        advice.contains("best move found (column player): row ") && advice.contains(", at depth "),
        "{advice}"
    );
    assert!(run(&format!("check --json {options}"), "").json()["minimax"].is_null());
    let game = run(&format!("check --complete {options}"), "3");
    assert!(game.out.starts_with("3 ") && game.err.contains("not proved"));
    output("check maxit/random-12.in", game.out);
}

#[test]
fn a_piped_board_is_told_to_come_as_a_file() {
    for board in [
        "maxit/sample.in",
        "checkers/sample.in",
        "maxit/positive-09.in",
    ] {
        let ran = run("check play --seed 1", read(board));
        assert!(
            ran.code == 3
                && ran
                    .err
                    .starts_with("error: standard input is for the moves"),
            "{ran}"
        );
    }
}
