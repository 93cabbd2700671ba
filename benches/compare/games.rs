//! The tables that play games: scores, the coach and the two-player engine.

use std::fs;

use crate::measure::{Bench, Fallible, Job};
use crate::{greedy, header, verdict};

pub fn score(bench: &Bench) -> Fallible<()> {
    const FIELDS: usize = 100;
    let mut verdicts: [Vec<serde_json::Value>; 2] = Default::default();
    for seed in 1..=FIELDS {
        let case = bench.case(&format!("maxit --seed {seed}"))?;
        let greedy_answer = bench.path("greedy.out");
        fs::write(
            &greedy_answer,
            greedy::Game::new(&fs::read_to_string(&case.board)?)?.finish(greedy::richest),
        )?;
        verdicts[0].push(verdict(&case.check(&case.answer))?);
        verdicts[1].push(verdict(&case.check(&greedy_answer))?);
    }
    header("Player | Mean score | Lowest | Highest | Mean rating | Optimal, by `check`");
    for (player, verdicts) in ["`solve`", "Greedy"].iter().zip(verdicts) {
        let column = |key: &str| {
            verdicts
                .iter()
                .map(|verdict| verdict[key].as_f64())
                .collect::<Option<Vec<f64>>>()
        };
        let (scores, ratings) = column("score")
            .zip(column("rating"))
            .ok_or("check gave no rating")?;
        let [score, rating] =
            [&scores, &ratings].map(|values| values.iter().sum::<f64>() / FIELDS as f64);
        let [lowest, highest] =
            [f64::min, f64::max].map(|pick| scores.iter().copied().fold(score, pick));
        let optimal = verdicts
            .iter()
            .filter(|verdict| verdict["score"] == verdict["best"])
            .count();
        println!(
            "| {player} | {score:.0} | {lowest} | {highest} | {rating:.3} | {optimal} of {FIELDS} |"
        );
    }
    Ok(())
}

/// Whole games on judge-like fields, from one with no mistakes to one with hardly a good move.
pub fn trace(bench: &Bench) -> Fallible<()> {
    const FIELDS: usize = 20;
    header(
        "Game | `check --trace`: median | Slowest | Plain `check`: median | Moves with a proved loss",
    );
    for (name, pick) in [
        ("Best", None),
        ("Greedy", Some(greedy::richest as greedy::Pick)),
        ("Poorest cell first", Some(greedy::poorest)),
        ("Arbitrary", Some(greedy::arbitrary)),
    ] {
        let (mut traced, mut plain): (Vec<f64>, Vec<f64>) = (Vec::new(), Vec::new());
        let (mut proved, mut moves) = (0, 0);
        for seed in 1..=FIELDS {
            let case = bench.case(&format!("maxit --seed {seed}"))?;
            if let Some(pick) = pick {
                fs::write(
                    &case.answer,
                    greedy::Game::new(&fs::read_to_string(&case.board)?)?.finish(pick),
                )?;
            }
            let check = case.check(&case.answer);
            plain.push(check.milliseconds()?);
            traced.push(check.clone().with("--trace").milliseconds()?);
            let verdict = verdict(&check.with("--trace"))?;
            let trace = verdict["trace"].as_array().ok_or("check gave no trace")?;
            proved += trace
                .iter()
                .filter(|played| !played["loss"].is_null())
                .count();
            moves += trace.len();
        }
        traced.sort_by(f64::total_cmp);
        plain.sort_by(f64::total_cmp);
        println!(
            "| {name} | {:.0} ms | {:.0} ms | {:.0} ms | {proved} of {moves} |",
            traced[FIELDS / 2],
            traced[FIELDS - 1],
            plain[FIELDS / 2]
        );
    }
    Ok(())
}

pub fn duel(bench: &Bench) -> Fallible<()> {
    const GAMES: usize = 100;
    const PROOFS: usize = 20;
    header("Player against greedy, on 12×12 | Wins | Draws | Losses | Mean margin");
    for engine_seconds in [Some(0.1), Some(0.03), None] {
        let name = engine_seconds.map_or("Greedy".into(), |seconds| {
            format!("The engine, at {seconds} s a move")
        });
        let mut margins: Vec<i64> = Vec::new();
        for seed in 1..=GAMES {
            let case = bench.case(&format!("maxit --size 12 --seed {seed}"))?;
            let mut game = greedy::Game::new(&fs::read_to_string(&case.board)?)?;
            let side = if seed % 2 == 1 { 1 } else { -1 };
            // Each player adds what it takes, whichever way it moves.
            while let Some(mut index) = game.choose(greedy::richest, 1) {
                if let Some(seconds) = engine_seconds
                    && game.sign == side
                {
                    fs::write(&case.answer, &game.answer)?;
                    let engine = Job::new(
                        env!("CARGO_BIN_EXE_check"),
                        &format!("--complete --two-player --time-limit {seconds}"),
                        Some(&case.answer),
                    );
                    let (whole, _) = engine.with(&case.board).output()?;
                    index = whole[game.answer.len()..]
                        .split_whitespace()
                        .next()
                        .ok_or("no move")?
                        .parse()?;
                }
                game.play(index);
            }
            margins.push(side * game.score);
        }
        let [wins, draws, losses] = [1, 0, -1].map(|sign| {
            margins
                .iter()
                .filter(|margin| margin.signum() == sign)
                .count()
        });
        println!(
            "| {name} | {wins} | {draws} | {losses} | {:+.1} |",
            margins.iter().sum::<i64>() as f64 / GAMES as f64
        );
    }

    println!();
    header("Full 6×6 fields | Proved at the default limit | Median | Slowest | Peak memory");
    let (mut times, mut proved, mut memory): (Vec<f64>, usize, f64) = (Vec::new(), 0, 0.0);
    for seed in 1..=PROOFS {
        let case = bench.case(&format!("maxit --size 6 --seed {seed}"))?;
        let check = case.check(&case.answer).with("--two-player");
        times.push(check.milliseconds()?);
        proved += usize::from(!verdict(&check)?["minimax"].is_null());
        memory = memory.max(check.megabytes()?);
    }
    times.sort_by(f64::total_cmp);
    println!(
        "| {PROOFS} | {proved} | {:.0} ms | {:.0} ms | {memory:.0} MB |",
        times[PROOFS / 2],
        times[PROOFS - 1]
    );
    Ok(())
}
