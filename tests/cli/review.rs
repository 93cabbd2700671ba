//! The best from any position, each move's loss, and `--complete`.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::oracle::{Checkers, Maxit, numbers};
use crate::support::*;

fn spelt(numbers: &[i64]) -> String {
    numbers.iter().map(|number| format!("{number} ")).collect()
}

fn losses(verdict: &Value) -> Vec<Option<i64>> {
    verdict["trace"]
        .as_array()
        .unwrap()
        .iter()
        .map(|played| played["loss"].as_i64())
        .collect()
}

#[test]
fn every_reference_position_is_proved_and_completed() {
    for (path, best) in table("midgame", "best") {
        let rest = run(&format!("check --complete --time-limit 60 {path}"), "");
        let verdict = run(&format!("check --json --time-limit 60 {path}"), &rest.out).json();
        assert_eq!(
            json!([
                rest.err,
                verdict["verdict"],
                verdict["score"],
                verdict["best"]
            ]),
            json!(["", "ok", best, best]),
            "{path}"
        );
    }
}

#[test]
fn the_reference_games_lose_what_they_should() {
    for game in ["games/greedy-08", "games/greedy-37"] {
        let verdict = run(
            &format!("check --json --trace --time-limit 60 {game}.in {game}.answer"),
            "",
        )
        .json();
        let expected = numbers(&read(&format!("{game}.losses")));
        assert_eq!(
            losses(&verdict),
            expected.into_iter().map(Some).collect::<Vec<_>>()
        );
    }
    let text = output(
        "check --trace --time-limit 60 games/greedy-37.in games/greedy-37.answer",
        "",
    );
    assert!(text.contains(
        "10 of 921 moves lost points, 6657 in all; move 921 lost 6609 by ending the game early"
    ));
}

#[test]
fn a_hard_position_gets_a_range() {
    let (path, best) = ("odd/rich-column-61.in", 184_671);
    let completed = run(&format!("check --complete --time-limit 0.3 {path}"), "");
    assert!(
        completed.code == 0 && completed.err.contains("not proved"),
        "{completed}"
    );
    let verdict = run(
        &format!("check --json --trace --time-limit 2 {path}"),
        &completed.out,
    )
    .json();
    let [least, most] = [0, 1].map(|end| verdict["best_range"][end].as_i64().unwrap());
    assert!(
        verdict["best"].is_null() && least <= best && best <= most,
        "{least} {most}"
    );
    assert!(
        verdict["message"]
            .as_str()
            .unwrap()
            .contains(&format!("from {least} to {most}"))
    );
}

#[test]
fn with_no_time_at_all_it_still_finishes_the_game() {
    let completed = run("check --complete --time-limit 0 maxit/judge-38.in", "3 4");
    assert!(completed.out.starts_with("3 4 ") && completed.err.contains("not proved"));
    output("check maxit/judge-38.in", completed.out);
    let largest = output("gen maxit --size 2000 --seed 1", "");
    output(
        "check --time-limit 0",
        largest.clone() + &output("check --complete --time-limit 0", largest),
    );
}

#[test]
fn a_last_move_ends_early_only_if_the_better_one_plays_on() {
    for (below, loss, ends_early) in [("::", 4, false), ("-2", 6, true)] {
        let game = format!("3\n@@ +1 +5\n:: :: {below}\n:: :: ::\n1\n");
        let last = &run("check --json --trace", game).json()["trace"][0];
        assert_eq!(
            (&last["loss"], &last["ends_early"]),
            (&json!(loss), &json!(ends_early))
        );
    }
}

#[test]
fn completions_and_advice_read_well() {
    let (looped, sample) = ("checkers/loop-before-the-tail.in", "checkers/sample.in");
    let lost = lost_chain(looped);
    snapshot(
        "complete",
        &transcript(&[
            ("check --complete maxit/sample.in", "2 2 0 1"),
            ("check --complete maxit/sample.in", "2 2 2"),
            (
                "check --complete --vertical-first positions/one-more.in",
                "",
            ),
            (
                "check --json --trace --allow-unfinished maxit/sample.in",
                "2 2 0 1",
            ),
            ("check", "2\n@@ ::\n+1 +2\n"),
            ("check --complete", "2\n@@ ::\n+1 +2\n"),
            (&format!("check --complete {sample}"), ""),
            (&format!("check --complete {sample}"), "8 3 6 1"),
            (&format!("check --complete {sample}"), "3 4"),
            ("check --complete checkers/separate-loop.in", ""),
            (&format!("check --complete {looped}"), &lost),
            (&format!("check --json --trace {looped}"), &lost),
            ("check --trace", "4\n-K-+\n+-o-\n-+-+\n+-+-\nimpossible"),
            (
                "check --trace --allow-unfinished",
                "4\n-K-+\n+-o-\n-+-+\n+-+-\n",
            ),
        ]),
    );
}

/// The shortest legal chain from the winning king that cannot go on to win.
fn lost_chain(path: &str) -> String {
    let board = Checkers::parse(&read(path));
    let wins = board.wins(usize::MAX);
    let mut chains = vec![wins[0][..1].to_vec()];
    while wins.iter().any(|win| win.starts_with(&chains[0])) {
        let chain = chains.remove(0);
        chains.extend(
            board
                .landings(&chain)
                .into_iter()
                .map(|to| [&chain[..], &[to]].concat()),
        );
    }
    spell_chain(&chains[0])
}

fn spell_chain(chain: &[(i64, i64)]) -> String {
    chain
        .iter()
        .map(|(row, column)| format!("{row} {column}\n"))
        .collect()
}

fn generated(arguments: &'static [&str]) -> impl Strategy<Value = String> {
    prop::sample::select(
        arguments
            .iter()
            .flat_map(|arguments| suite(&format!("{arguments} --seed 1"), 25))
            .collect::<Vec<_>>(),
    )
}

fn picks() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1000_usize, 225)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_losses_of_a_finished_game_sum_to_best_minus_score(
        board in generated(&["maxit --size 6", "maxit --size 9 --start random", "maxit --size 11 --shape signs"]),
        picks in picks(),
    ) {
        let answer = spelt(&Maxit::parse(&board).play(&picks));
        let verdict = run("check --json --trace --time-limit 60", format!("{board}{answer}")).json();
        let lost: Option<i64> = losses(&verdict).into_iter().sum();
        let best = Maxit::parse(&board).score(&numbers(&output("solve", &board)));
        prop_assert_eq!(lost.map(|lost| lost + verdict["score"].as_i64().unwrap()), best);
    }

    #[test]
    fn the_outlook_and_the_better_move_agree_with_exhaustive_play(
        board in generated(&["maxit --size 3 --start random", "maxit --size 4 --start random", "maxit --size 4 --max 2"]),
        picks in picks(),
    ) {
        let field = Maxit::parse(&board);
        let answer = field.play(&picks);
        let verdict = run("check --json --trace", format!("{board}{}", spelt(&answer))).json();
        for (index, played) in verdict["trace"].as_array().unwrap().iter().enumerate() {
            let (before, after) = (field.best_after(&answer[..index]), field.best_after(&answer[..=index]));
            prop_assert_eq!(json!([played["loss"], played["best_from_here"]]), json!([before - after, after]));
            let better = played["better"].as_i64().map(|better| field.best_after(&[&answer[..index], &[better]].concat()));
            prop_assert_eq!(better, (before > after).then_some(before));
        }
    }

    #[test]
    fn a_chain_is_completed_exactly_if_backtracking_can(
        board in generated(&["checkers --size 9 --shape loops", "checkers --size 8 --shape dense", "checkers --size 8 --shape fork"]),
        picks in prop::collection::vec(0..1000_usize, 1..8),
    ) {
        let parsed = Checkers::parse(&board);
        let (wins, mut kings) = (parsed.wins(usize::MAX), parsed.find('K'));
        kings.retain(|&king| !parsed.landings(&[king]).is_empty());
        let mut chain = vec![kings[picks[0] % kings.len()]];
        for pick in &picks[1..] {
            let landings = parsed.landings(&chain);
            chain.extend(landings.get(pick % landings.len().max(1)));
        }
        let ran = run("check --complete", format!("{board}{}", spell_chain(&chain)));
        let win = wins.iter().find(|win| win.starts_with(&chain));
        prop_assert_eq!((ran.code, ran.out), win.map_or((1, String::new()), |win| (0, spell_chain(win))));
        let sound = (0..=chain.len()).rfind(|&count| wins.iter().any(|win| win.starts_with(&chain[..count])));
        if let Some(sound) = sound.filter(|&sound| 0 < sound && sound < chain.len()) {
            let blame = format!("move {sound} lost it");
            prop_assert!(ran.err.contains(&blame), "{}", ran.err);
        }
    }
}
