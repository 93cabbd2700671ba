//! Traces, likely slips, half-played positions and the two-player game.

use serde_json::json;

use crate::support::*;

#[test]
fn the_trace_shows_what_each_move_of_the_statements_answer_lost() {
    let text = output("check --trace maxit/sample.in", STATEMENT_ANSWER);
    let losses: Vec<_> = text.lines().filter(|line| line.contains("loses")).collect();
    assert!(matches!(losses[..], [first, second]
        if first.starts_with("move 4 ") && first.contains("loses 2,") && second.starts_with("move 9 ") && second.contains("loses 6,")));
    snapshot("trace_statement", &text);
}

#[test]
fn traces_mark_the_illegal_move_and_advise_on_the_next() {
    snapshot(
        "traces",
        &transcript(&[
            ("check --trace maxit/sample.in", "2 2 2"),
            ("check --trace --allow-unfinished maxit/sample.in", ""),
            (
                "check --trace --allow-unfinished --vertical-first positions/half-empty.in",
                "2",
            ),
            ("check --trace --allow-unfinished maxit/random-09.in", "1 2"),
            ("check --trace checkers/sample.in", "8 3 6 1 4 3 2 1"),
            (
                "check --trace checkers/loop-before-the-tail.in checkers/loop-before-the-tail.out",
                "",
            ),
        ]),
    );
}

#[test]
fn following_the_advice_gives_the_best_score() {
    let mut answer = String::new();
    while let Some((_, advice)) =
        output("check --trace --allow-unfinished maxit/sample.in", &answer)
            .split_once("best next move")
    {
        answer += &format!(
            "{} ",
            advice
                .split(';')
                .next()
                .unwrap()
                .rsplit(' ')
                .next()
                .unwrap()
        );
    }
    assert_eq!(
        output("check maxit/sample.in", answer),
        "ok: score 27 in 15 moves, optimal\n"
    );
}

#[test]
fn colour_is_off_in_a_pipe_and_no_color_always_wins() {
    let is_coloured = |variables: &[&str]| {
        let mut check = command("check --trace maxit/sample.in");
        Ran::of(
            check.envs(variables.iter().map(|name| (name, "1"))),
            "2 2 2",
        )
        .out
        .contains('\x1b')
    };
    assert_eq!(
        [
            &[][..],
            &["CLICOLOR_FORCE"],
            &["CLICOLOR_FORCE", "NO_COLOR"]
        ]
        .map(is_coloured),
        [false, true, false]
    );
}

#[test]
fn likely_slips_are_pointed_out() {
    let (maxit, checkers) = ("check maxit/sample.in", "check checkers/sample.in");
    let text = transcript(&[
        (maxit, "3 3 1 2 2 1 4 4 3 2 4 3 2 4 1"),
        ("check positions/one-more.in", "0 2 1"),
        (
            "check --vertical-first maxit/random-03.in",
            &output("solve maxit/random-03.in", ""),
        ),
        (checkers, "7 2 5 0 3 2 5 4"),
        (checkers, "3 8 1 6 3 4 5 6"),
        (checkers, "6 1 4 3 6 5"),
        (checkers, "0 5 2 3 4 5"),
    ]);
    assert_eq!(text.matches("it would be legal with").count(), 7, "{text}");
    snapshot("slips", &text);
}

#[test]
fn the_statements_positions_score_as_it_says() {
    for (position, answer, score, best) in [
        ("half-empty", "2 2 0 0", -7, 7),
        ("half-empty", "0 2 2 0", 7, 7),
        ("one-more", "0 2 1", 9, 9),
    ] {
        let verdict = run(
            &format!("check --json --vertical-first positions/{position}.in"),
            answer,
        )
        .json();
        assert_eq!(
            [&verdict["verdict"], &verdict["score"], &verdict["best"]],
            [&json!("ok"), &json!(score), &json!(best)]
        );
    }
}

#[test]
fn a_position_of_up_to_25_cells_needs_no_time() {
    let best = |cells: usize| {
        let marks = (0..36).map(|index| {
            if index == 0 {
                "@@ "
            } else if index <= cells {
                "+1 "
            } else {
                ":: "
            }
        });
        run(
            "check --json --time-limit 0",
            format!("6 {}", marks.collect::<String>()),
        )
        .json()["best"]
            .clone()
    };
    assert_eq!((best(25), best(26)), (json!(1), json!(null)));
}

#[test]
fn the_two_player_game_gives_totals_a_winner_and_mistakes() {
    snapshot(
        "two_player",
        &transcript(&[
            ("check --two-player maxit/sample.in", STATEMENT_ANSWER),
            (
                "check --two-player --allow-unfinished --time-limit 0 maxit/random-06.in",
                "",
            ),
            ("check --two-player", "2\n0 +1\n+1 +2\n1 1 0"),
            (
                "check --two-player --trace --vertical-first positions/one-more.in",
                "0 2 1",
            ),
            (
                "check --two-player --trace --allow-unfinished maxit/sample.in",
                "1 1",
            ),
        ]),
    );
}
