//! Figures over many runs.

use std::cmp::Reverse;
use std::time::Duration;

use crate::run::fault::Sample;
use crate::run::report::notes;

pub struct Times {
    pub median: Duration,
    pub worst: Duration,
    pub worst_run: usize,
}

pub struct Distances {
    pub mean: f64,
    pub worst: i64,
    pub worst_run: usize,
    pub optimal: usize,
    /// The legal answers with a proved best.
    pub compared: usize,
}

pub struct Statistics {
    /// This counts the skipped runs too.
    pub runs: usize,
    pub skipped: usize,
    pub runs_per_second: f64,
    pub times: Option<Times>,
    pub peak_memory_bytes: Option<u64>,
    pub distances: Option<Distances>,
    pub unproved: usize,
    pub winnable: usize,
    pub notes: Vec<String>,
}

impl Statistics {
    /// `samples` are in the order of their runs.
    pub fn of(samples: &[Sample], winnable: usize, elapsed: Duration) -> Statistics {
        let usages = samples.iter().filter_map(|sample| sample.usage);
        let mut times: Vec<(Duration, usize)> = (samples.iter().zip(0..))
            .filter_map(|(sample, run)| Some((sample.usage?.time, run)))
            .collect();
        times.sort_unstable();
        let numbered = samples.iter().enumerate();
        let distances: Vec<(i64, Reverse<usize>)> = numbered
            .filter_map(|(run, sample)| Some((sample.distance()?, Reverse(run))))
            .collect();
        let total: i128 = distances
            .iter()
            .map(|&(distance, _)| i128::from(distance))
            .sum();
        Statistics {
            runs: samples.len(),
            skipped: samples.len() - times.len(),
            runs_per_second: times.len() as f64 / elapsed.as_secs_f64(),
            times: times.last().map(|&(worst, worst_run)| Times {
                median: (times[(times.len() - 1) / 2].0 + times[times.len() / 2].0) / 2,
                worst,
                worst_run,
            }),
            peak_memory_bytes: usages.filter_map(|usage| usage.memory_bytes).max(),
            distances: distances
                .iter()
                .max()
                .map(|&(worst, Reverse(worst_run))| Distances {
                    mean: total as f64 / distances.len() as f64,
                    worst,
                    worst_run,
                    optimal: distances
                        .iter()
                        .filter(|&&(distance, _)| distance == 0)
                        .count(),
                    compared: distances.len(),
                }),
            unproved: samples.iter().filter(|sample| sample.is_unproved()).count(),
            winnable,
            notes: notes(samples.iter()),
        }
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
        let figures = |count: usize| {
            let statistics = Statistics::of(&samples[..count], 0, Duration::from_secs(2));
            let (times, distances) = (statistics.times.unwrap(), statistics.distances.unwrap());
            assert_eq!((times.worst_run, distances.worst_run), (0, 1));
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
