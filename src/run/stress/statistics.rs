//! Figures over many runs.

use std::cmp::Reverse;
use std::time::Duration;

use super::log::Case;
use super::schedule::{Opening, Schedule, Test};
use crate::run::report::{notes, share_of_best, shortfall};

pub struct Times {
    pub median: Duration,
    pub worst: Duration,
    pub worst_index: usize,
}

pub struct Distances {
    pub mean: f64,
    pub worst: i64,
    /// That distance in words, with the score and the best.
    pub worst_shortfall: String,
    pub worst_index: usize,
    pub optimal: usize,
    /// The legal answers with a proved best.
    pub compared: usize,
}

pub struct Statistics {
    /// These two count the skipped boards too.
    pub set_runs: usize,
    pub seeded_runs: usize,
    pub skipped: usize,
    pub runs_per_second: f64,
    pub times: Option<Times>,
    pub peak_memory_bytes: Option<u64>,
    pub distances: Option<Distances>,
    pub share_of_best: String,
    pub unproved: usize,
    /// Among the seeded runs.
    pub winnable: usize,
    pub notes: Vec<String>,
}

impl Statistics {
    pub fn boards(&self) -> usize {
        self.set_runs + self.seeded_runs
    }

    /// `cases` are in the order of the schedule.
    pub fn of(cases: &[Case], schedule: &Schedule, elapsed: Duration) -> Statistics {
        let samples = cases.iter().filter_map(Case::sample);
        // `gen` cannot make the sample, so it is never named as the slowest or the worst board.
        let unranked = usize::from(matches!(schedule.opening, Opening::MaxitSample));
        let indexed = (cases.iter().zip(0..).skip(unranked))
            .filter_map(|(case, index)| Some((case.sample()?, index)));
        let mut times: Vec<(Duration, usize)> = (indexed.clone())
            .filter_map(|(sample, index)| Some((sample.usage?.time, index)))
            .collect();
        times.sort_unstable();
        let distances: Vec<(i64, Reverse<usize>)> = indexed
            .clone()
            .filter_map(|(sample, index)| Some((sample.distance()?, Reverse(index))))
            .collect();
        let (set, seeded) = cases.split_at(schedule.opening_count().min(cases.len()));
        let total: i128 = distances
            .iter()
            .map(|&(distance, _)| i128::from(distance))
            .sum();
        let mixture = mixture(indexed.clone().map(|(_, index)| schedule.test(index)));
        Statistics {
            set_runs: set.len(),
            seeded_runs: seeded.len(),
            skipped: cases.len() - samples.clone().count(),
            runs_per_second: times.len() as f64 / elapsed.as_secs_f64(),
            times: times.last().map(|&(worst, worst_index)| Times {
                median: (times[(times.len() - 1) / 2].0 + times[times.len() / 2].0) / 2,
                worst,
                worst_index,
            }),
            peak_memory_bytes: samples
                .clone()
                .filter_map(|sample| sample.usage?.memory_bytes)
                .max(),
            distances: distances
                .iter()
                .max()
                .map(|&(worst, Reverse(worst_index))| Distances {
                    mean: total as f64 / distances.len() as f64,
                    worst,
                    worst_shortfall: cases[worst_index]
                        .sample()
                        .and_then(shortfall)
                        .unwrap_or_default(),
                    worst_index,
                    optimal: distances
                        .iter()
                        .filter(|&&(distance, _)| distance == 0)
                        .count(),
                    compared: distances.len(),
                }),
            share_of_best: share_of_best(indexed.map(|(sample, _)| sample), mixture),
            unproved: samples
                .clone()
                .filter(|sample| sample.is_unproved())
                .count(),
            winnable: seeded.iter().filter(|case| case.is_winnable()).count(),
            notes: notes(samples),
        }
    }
}

/// A heuristic's share differs from one size or shape to another, so a mix must not be taken for
/// the judge's fields.
fn mixture<'a>(mut tests: impl Iterator<Item = Test<'a>> + Clone) -> &'static str {
    let Some(first) = tests.next() else {
        return "";
    };
    let has_mixed_sizes = tests.clone().any(|test| test.size() != first.size());
    let has_mixed_shapes = tests.any(|test| test.shape_name() != first.shape_name());
    match (has_mixed_sizes, has_mixed_shapes) {
        (true, true) => ", over mixed sizes and shapes",
        (true, false) => ", over mixed sizes",
        (false, true) => ", over mixed shapes",
        (false, false) => "",
    }
}

impl Distances {
    pub fn optimal_share(&self) -> f64 {
        self.optimal as f64 / self.compared as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers;
    use crate::game::Family;
    use crate::run::fault::Sample;
    use crate::run::solver::Usage;

    #[test]
    fn the_figures_are_those_of_the_samples() {
        let sample = |(milliseconds, best)| Sample {
            usage: Some(Usage {
                time: Duration::from_millis(milliseconds),
                ..Usage::default()
            }),
            score: Some(0),
            best,
            ..Sample::default()
        };
        let samples = [(90, Some(0)), (10, Some(9)), (40, None), (20, Some(3))].map(sample);
        let samples = samples.map(|sample| Case::Ran {
            sample,
            is_winnable: false,
            cause: None,
        });
        let schedule = Schedule {
            opening: Opening::NONE,
            family: Family::Checkers(checkers::family::Family::new(Default::default(), None)),
            sizes: 4..=4,
            seed: 1,
            seeded_runs: 4,
        };
        let figures = |count: usize| {
            let statistics = Statistics::of(&samples[..count], &schedule, Duration::from_secs(2));
            let (times, distances) = (statistics.times.unwrap(), statistics.distances.unwrap());
            assert_eq!((times.worst_index, distances.worst_index), (0, 1));
            (
                times.median.as_millis(),
                times.worst.as_millis(),
                distances.mean,
                distances.worst,
                distances.optimal_share(),
            )
        };
        assert_eq!(figures(3), (40, 90, 4.5, 9, 0.5));
        assert_eq!(figures(4), (30, 90, 4.0, 9, 1.0 / 3.0));
    }
}
