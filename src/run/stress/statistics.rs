//! Figures over many runs.

use std::time::Duration;

use crate::run::trial::Sample;

pub struct Times {
    pub median: Duration,
    pub worst: Duration,
}

pub struct Distances {
    pub mean: f64,
    pub worst: i64,
    pub optimal: usize,
    /// The legal answers with a proved best.
    pub compared: usize,
}

pub struct Statistics {
    pub runs: usize,
    pub runs_per_second: f64,
    pub times: Option<Times>,
    pub distances: Option<Distances>,
    pub unproved: usize,
    pub winnable: usize,
}

impl Statistics {
    pub fn of(mut samples: Vec<Sample>, elapsed: Duration) -> Statistics {
        samples.sort_by_key(|sample| sample.time);
        let runs = samples.len();
        let distances: Vec<i64> = samples
            .iter()
            .filter_map(|sample| sample.distance)
            .collect();
        Statistics {
            runs,
            runs_per_second: runs as f64 / elapsed.as_secs_f64(),
            times: samples.last().map(|slowest| Times {
                median: (samples[(runs - 1) / 2].time + samples[runs / 2].time) / 2,
                worst: slowest.time,
            }),
            distances: distances.iter().max().map(|&worst| Distances {
                mean: distances
                    .iter()
                    .map(|&distance| i128::from(distance))
                    .sum::<i128>() as f64
                    / distances.len() as f64,
                worst,
                optimal: distances.iter().filter(|&&distance| distance == 0).count(),
                compared: distances.len(),
            }),
            unproved: samples.iter().filter(|sample| sample.is_unproved).count(),
            winnable: samples.iter().filter(|sample| sample.is_winnable).count(),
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

    #[test]
    fn the_figures_are_those_of_the_samples() {
        let sample = |(milliseconds, distance)| Sample {
            time: Duration::from_millis(milliseconds),
            distance,
            is_unproved: false,
            is_winnable: false,
        };
        let samples = [(90, Some(0)), (10, Some(9)), (40, None), (20, Some(3))].map(sample);
        let figures = |count: usize| {
            let statistics = Statistics::of(samples[..count].to_vec(), Duration::from_secs(2));
            let (times, distances) = (statistics.times.unwrap(), statistics.distances.unwrap());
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
