//! A stress run's results as one JSON object.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::Serialize;

use super::report::Report;
use super::save::Saved;
use super::{Failure, Schedule};
use crate::game::Game;
use crate::run::Conclusion;
use crate::run::fault::{Flaky, Kind};

#[derive(Serialize)]
pub struct Summary<'a> {
    game: Game,
    result: Conclusion,
    message: String,
    seed: u64,
    runs: usize,
    set_runs: usize,
    skipped: usize,
    runs_per_second: f64,
    median_seconds: Option<f64>,
    worst_seconds: Option<f64>,
    peak_memory_bytes: Option<u64>,
    slowest: Option<String>,
    notes: Vec<String>,
    #[serde(flatten)]
    game_keys: GameKeys,
    failure: Option<FailureObject<'a>>,
    failures: Vec<CauseObject<'a>>,
}

#[derive(Serialize)]
struct CauseObject<'a> {
    #[serde(flatten)]
    first: FailureObject<'a>,
    count: usize,
    shapes: &'a BTreeSet<String>,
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
    rule: Option<&'a str>,
    run: usize,
    set_board: Option<&'a str>,
    reason: &'a str,
    hints: &'a [String],
    flaky: Option<Flaky>,
    board: &'a str,
    stderr: String,
    saved: Option<Cow<'a, str>>,
    save_error: Option<String>,
    reproduce: Vec<&'a str>,
}

impl<'a> Summary<'a> {
    pub fn of(report: &'a Report) -> Summary<'a> {
        let (statistics, schedule) = (&report.results.statistics, &report.stress.schedule);
        let (times, distances) = (statistics.times.as_ref(), statistics.distances.as_ref());
        let (result, message) = report.conclusion();
        let failures = report.results.failures.iter().zip(&report.saved);
        Summary {
            game: schedule.family.game(),
            result,
            message,
            seed: schedule.seed,
            runs: statistics.seeded_runs,
            set_runs: statistics.set_runs,
            skipped: statistics.skipped,
            runs_per_second: statistics.runs_per_second,
            median_seconds: times.map(|times| times.median.as_secs_f64()),
            worst_seconds: times.map(|times| times.worst.as_secs_f64()),
            peak_memory_bytes: statistics.peak_memory_bytes,
            slowest: report.slowest(),
            notes: report.notes(),
            game_keys: match schedule.family.game() {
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
            failure: failures
                .clone()
                .next()
                .map(|(failure, saved)| FailureObject::of(schedule, failure, saved)),
            failures: failures
                .map(|(failure, saved)| CauseObject {
                    first: FailureObject::of(schedule, failure, saved),
                    count: failure.count,
                    shapes: &failure.shapes,
                })
                .collect(),
        }
    }
}

impl<'a> FailureObject<'a> {
    fn of(schedule: &'a Schedule, failure: &'a Failure, saved: &'a Saved) -> FailureObject<'a> {
        let (fault, test) = (&failure.shrunk.fault, schedule.test(failure.index));
        FailureObject {
            kind: fault.kind,
            rule: fault.rule.as_deref(),
            run: test.number(),
            set_board: test.name_in_set(),
            reason: &fault.reason,
            hints: &fault.hints,
            flaky: fault.flaky,
            board: &failure.shrunk.input.text,
            stderr: fault.excerpts.errors.join("\n"),
            saved: saved
                .folder
                .as_ref()
                .ok()
                .map(|folder| folder.path.to_string_lossy()),
            save_error: saved.folder.as_ref().err().map(ToString::to_string),
            reproduce: saved.commands(),
        }
    }
}
