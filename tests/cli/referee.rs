//! `check`'s verdicts and reasons.

use proptest::prelude::*;
use serde_json::json;

use crate::oracle::{Checkers, Maxit, numbers};
use crate::support::*;

const MAXIT: &str = "check maxit/sample.in";
const CHECKERS: &str = "check checkers/sample.in";

#[test]
fn the_statements_answer_scores_19_of_a_possible_27() {
    assert_eq!(
        output("check maxit/sample.in maxit/sample.statement-answer", ""),
        "ok: score 19 of a possible 27 in 15 moves\n"
    );
}

#[test]
fn it_finds_the_reference_best_and_minimax() {
    for (path, best, minimax) in reference_fields() {
        let is_hard = is_hard(&path);
        let (limit, players) = (
            if is_hard { 0 } else { 60 },
            minimax.map_or("", |_| "--two-player"),
        );
        let verdict = run(
            &format!("check --json {players} --time-limit {limit} {path}"),
            "",
        )
        .json();
        assert_eq!(
            (&verdict["best"], &verdict["minimax"]),
            (&json!((!is_hard).then_some(best)), &json!(minimax)),
            "{path}"
        );
    }
}

#[test]
fn it_proves_the_best_at_200_by_200() {
    for arguments in ["--size 200", "--size 199", "--size 199 --shape signs"] {
        let solved = output(
            "solve --echo",
            output(&format!("gen maxit --seed 1 {arguments}"), ""),
        );
        assert!(output("check --require-best --time-limit 60", solved).contains("optimal"));
    }
}

#[test]
fn each_maxit_rejection_names_the_move_the_cell_and_the_rule() {
    let position = "check --vertical-first positions/half-empty.in";
    snapshot(
        "maxit_rejections",
        &transcript(&[
            (MAXIT, "2 2 0 1 1 2 0"),
            (MAXIT, "2 2 4"),
            (MAXIT, "2 -1"),
            (MAXIT, "2 2 0 0"),
            (MAXIT, &format!("{STATEMENT_ANSWER} 1")),
            (MAXIT, "2 2 0"),
            (MAXIT, ""),
            (position, "0 1"),
            ("check --require-best maxit/sample.in", STATEMENT_ANSWER),
            ("check --allow-unfinished maxit/sample.in", "2 2 0"),
            (
                "check --allow-unfinished --require-best maxit/sample.in",
                "2 2 0",
            ),
        ]),
    );
}

#[test]
fn each_checkers_rejection_names_the_move_the_square_and_the_rule() {
    snapshot(
        "checkers_rejections",
        &transcript(&[
            (CHECKERS, "1 2 3 4"),
            (CHECKERS, "9 3"),
            (CHECKERS, "8 3 6 1 4 -1"),
            (CHECKERS, "8 3 2147483647 -2147483647"),
            (CHECKERS, "8 3 7 2"),
            (CHECKERS, "8 3 6 5"),
            (CHECKERS, "8 3 6 1 8 3"),
            (CHECKERS, "8 3 6 1"),
            (CHECKERS, "impossible"),
            ("check checkers/king-on-landing-square.in", "1 2 3 4"),
            ("check checkers/piece-behind-piece.in", "1 2 3 4"),
            ("check checkers/walk-30.in", "9 4"),
            ("check", "4\n-K-+\n+-K-\n-o-+\n+-+-\n1 2 3 4"),
            ("check", "4\n-K-+\n+-o-\n-+--\n+-+-\n1 2 3 4"),
            ("check --allow-unfinished checkers/sample.in", "8 3 6 1"),
        ]),
    );
}

#[test]
fn every_reference_checkers_answer_is_accepted_with_its_reason() {
    let lines: Vec<_> = inputs("checkers")
        .iter()
        .map(|path| format!("check {path} {}", path.replace(".in", ".out")))
        .collect();
    let mut cases: Vec<_> = lines.iter().map(|line| (line.as_str(), "")).collect();
    cases.push(("check", "5\n-K-+-\n+-o-+\n-o-o-\n+-+-+\n-+-+-\nimpossible"));
    cases.push((
        "check",
        "6\n-K-+-+\n+-o-+-\n-+-+-+\n+-+-+-\n-o-+-+\n+-+-+-\nimpossible",
    ));
    let text = transcript(&cases);
    assert_eq!(text.matches("exit 0").count(), cases.len());
    snapshot("checkers_reasons", &text);
}

#[test]
fn any_win_is_accepted() {
    let board = read("checkers/passes-through-start.in");
    let wins = Checkers::parse(&board).wins(10);
    assert!(wins.len() > 1);
    for win in wins {
        output(
            "check checkers/passes-through-start.in",
            win.iter()
                .map(|(row, column)| format!("{row} {column}\n"))
                .collect::<String>(),
        );
    }
}

#[test]
fn an_unknown_best_is_said_and_fails_only_if_it_is_required() {
    let answer = output("solve maxit/random-06.in", "");
    let text = output("check --time-limit 0 maxit/random-06.in", &answer);
    let magnitudes: i64 = Maxit::parse(&read("maxit/random-06.in"))
        .cells
        .iter()
        .map(|value| value.abs())
        .sum();
    assert_eq!(
        text,
        format!(
            "ok: score 190 in 35 moves; the best is unknown (not proved within --time-limit), from 190 to {magnitudes}\n"
        )
    );
    command("check --time-limit 0 --require-best maxit/random-06.in")
        .write_stdin(answer)
        .assert()
        .code(3);
}

#[test]
fn the_rating_appears_once_the_magnitudes_sum_to_46000() {
    let rating = |last: i64| {
        run("check --json", format!("2\n0 +40000\n+1000 {last}\n1 1 0")).json()["rating"].clone()
    };
    assert_eq!(
        (rating(-4999), rating(-5000), rating(-7500)),
        (json!(null), json!(0.0), json!(0.5))
    );
}

#[test]
fn only_a_field_like_the_judges_is_rated_in_words() {
    let is_rated = |options: &str| {
        let board = output(&format!("gen maxit --seed 1 {options}"), "");
        output("check", output("solve --echo", board)).contains("rating")
    };
    assert_eq!(
        [
            "",
            "--size 38",
            "--size 4 --max 100000",
            "--max 5000",
            "--size 100"
        ]
        .map(is_rated),
        [true, true, false, false, false]
    );
}

#[test]
fn json_is_one_object_for_every_verdict() {
    let (maxit, checkers) = (
        "check --json maxit/sample.in",
        "check --json checkers/sample.in",
    );
    snapshot(
        "json",
        &transcript(&[
            (maxit, STATEMENT_ANSWER),
            (maxit, "2, 2, 2"),
            (maxit, "2 ?"),
            (
                "check --json --two-player maxit/sample.in",
                STATEMENT_ANSWER,
            ),
            (checkers, CHECKERS_ANSWER),
            (checkers, "impossible"),
            ("check --json", "2\n0 1\n2"),
            ("check --json", ""),
        ]),
    );
}

fn solved(game: &str) -> impl Strategy<Value = (String, Vec<i64>)> + use<> {
    let pair = |board: String| (board.clone(), numbers(&output("solve", board)));
    prop::sample::select(
        suite(&format!("{game} --seed 1"), 20)
            .into_iter()
            .map(pair)
            .collect::<Vec<_>>(),
    )
}

/// Replaces a number, swaps two, cuts the tail, reverses a run of pairs, or leaves it be.
fn mutated(mut answer: Vec<i64>, (kind, one, other, value): (u8, usize, usize, i64)) -> Vec<i64> {
    let (one, other) = (one % answer.len(), other % answer.len());
    match kind {
        0 => answer[one] = value,
        1 => answer.swap(one, other),
        2 => answer.truncate((one & !1).max(2)),
        3 => answer.as_chunks_mut::<2>().0[one.min(other) / 2..one.max(other) / 2].reverse(),
        _ => {}
    }
    answer
}

fn verdict(board: &str, answer: &[i64]) -> Ran {
    run(
        "check --json",
        answer
            .iter()
            .fold(board.to_string(), |text, number| format!("{text}{number} ")),
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn maxit_agrees_with_a_naive_replay((board, answer) in solved("maxit --size 3 --start random"), edit in (0..5_u8, 0..99_usize, 0..99_usize, -1..4_i64)) {
        let answer = mutated(answer, edit);
        let (ran, score) = (verdict(&board, &answer), Maxit::parse(&board).score(&answer));
        prop_assert_eq!(ran.code, i32::from(score.is_none()));
        prop_assert_eq!(ran.json()["score"].as_i64().filter(|_| ran.code == 0), score);
    }

    #[test]
    fn checkers_agrees_with_a_naive_replay((board, answer) in solved("checkers --size 9 --shape loops"), edit in (0..5_u8, 0..99_usize, 0..99_usize, -1..11_i64)) {
        let answer = mutated(answer, edit);
        let chain: Vec<_> = answer.chunks(2).map(|pair| (pair[0], pair[1])).collect();
        prop_assert_eq!(verdict(&board, &answer).code, i32::from(!Checkers::parse(&board).is_win(&chain)));
    }
}

#[test]
fn the_king_that_is_called_the_blocker_is_the_one_whose_removal_gives_a_win() {
    let mut named = 0;
    for board in suite("checkers --shape blocked --size 30 --seed 1", 40) {
        let verdict = output("check", board.clone() + "impossible\n");
        let Some((blocker, _)) = verdict.split_once(") blocks the king") else {
            continue;
        };
        let (row, column) = blocker.split_once('(').unwrap().1.split_once(", ").unwrap();
        let mut rows: Vec<String> = board.lines().map(String::from).collect();
        let column: usize = column.parse().unwrap();
        rows[row.parse::<usize>().unwrap()].replace_range(column - 1..column, "+");
        assert_ne!(
            output("solve", rows.join("\n")),
            "impossible\n",
            "{verdict}"
        );
        named += 1;
    }
    assert!(named >= 30, "{named}");
}

#[test]
fn a_long_list_of_choices_ends_in_a_count_that_is_no_choice() {
    let ran = run("check games/greedy-37.in", "");
    assert!(
        ran.out
            .ends_with("can still take column 1, 2, 3, 4, 5, 6, ... (36 in all)\n"),
        "{ran}"
    );
}
