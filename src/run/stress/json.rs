//! A stress run's outcome as one JSON object.

use std::borrow::Cow;

use serde::Serialize;

use super::report::Report;
use crate::game::Game;
use crate::run::Conclusion;
use crate::run::evidence::excerpt;
use crate::run::trial::{Flaky, Kind};

#[derive(Serialize)]
pub struct Summary<'a> {
    game: Game,
    result: Conclusion,
    message: String,
    seed: u64,
    runs: usize,
    runs_per_second: f64,
    median_seconds: Option<f64>,
    worst_seconds: Option<f64>,
    peak_memory_bytes: Option<u64>,
    slowest: Option<String>,
    notes: &'a [String],
    #[serde(flatten)]
    game_keys: GameKeys,
    failure: Option<FailureObject<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GameKeys {
    Maxit {
        mean_distance: Option<f64>,
        worst_distance: Option<i64>,
        worst: Option<String>,
        optimal_share: Option<f64>,
        unproved: usize,
    },
    Checkers {
        winnable: usize,
    },
}

#[derive(Serialize)]
struct FailureObject<'a> {
    kind: Kind,
    run: usize,
    reason: &'a str,
    hints: &'a [String],
    flaky: Option<Flaky>,
    board: String,
    stderr: String,
    saved: Option<Cow<'a, str>>,
    save_error: Option<String>,
    reproduce: &'a [String],
}

impl<'a> Summary<'a> {
    pub fn of(report: &'a Report) -> Summary<'a> {
        let (statistics, plan) = (&report.outcome.statistics, &report.stress.plan);
        let (times, distances) = (statistics.times.as_ref(), statistics.distances.as_ref());
        let (result, message) = report.conclusion();
        let failure = report.outcome.failure().zip(report.evidence.as_ref());
        Summary {
            game: plan.family.game(),
            result,
            message,
            seed: plan.seed,
            runs: statistics.runs,
            runs_per_second: statistics.runs_per_second,
            median_seconds: times.map(|times| times.median.as_secs_f64()),
            worst_seconds: times.map(|times| times.worst.as_secs_f64()),
            peak_memory_bytes: statistics.peak_memory_bytes,
            slowest: report.slowest(),
            notes: &statistics.notes,
            game_keys: match plan.family.game() {
                Game::Maxit => GameKeys::Maxit {
                    mean_distance: distances.map(|distances| distances.mean),
                    worst_distance: distances.map(|distances| distances.worst),
                    worst: report.worst(),
                    optimal_share: distances.map(|distances| distances.optimal_share()),
                    unproved: statistics.unproved,
                },
                Game::Checkers => GameKeys::Checkers {
                    winnable: statistics.winnable,
                },
            },
            failure: failure.map(|(failure, evidence)| FailureObject {
                kind: failure.shrunk.fault.kind,
                run: failure.run + 1,
                reason: &failure.shrunk.fault.reason,
                hints: &failure.shrunk.fault.hints,
                flaky: failure.shrunk.fault.flaky,
                board: failure.shrunk.board.to_string(),
                stderr: excerpt(&failure.shrunk.output.errors).join("\n"),
                saved: evidence
                    .folder
                    .as_ref()
                    .ok()
                    .map(|folder| folder.to_string_lossy()),
                save_error: evidence.folder.as_ref().err().map(ToString::to_string),
                reproduce: &evidence.commands,
            }),
        }
    }
}
