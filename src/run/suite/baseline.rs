//! Compares a suite with an earlier run's JSON, board by board.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Case, Verdict};
use crate::basics::words::counted;
use crate::game::Board;
use crate::input::Source;

/// Of the JSON. Raise this only together with a reader for the older versions.
pub const VERSION: u32 = 1;

/// Stored in every baseline, so it must never change.
pub fn digest(board: &Board) -> String {
    Sha256::digest(board.to_string())
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Deserialize)]
struct Stored {
    cases: Vec<StoredCase>,
}

#[derive(Deserialize)]
struct StoredCase {
    digest: Option<String>,
    verdict: String,
    score: Option<i64>,
}

/// The earlier cases, by digest.
pub struct Baseline(HashMap<String, StoredCase>);

#[derive(Default, Serialize)]
pub struct Comparison {
    wins: usize,
    ties: usize,
    losses: usize,
    /// The boards that the baseline lacks.
    unmatched: usize,
    /// Over the boards on which both runs have a score.
    mean_difference: Option<Mean>,
    /// 95%, by Student's t.
    interval: Option<[f64; 2]>,
}

/// The mean of a figure that some of the boards may lack. The JSON holds only its value.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Mean {
    pub value: f64,
    /// Words such as " over 2 of the 6 boards", or none if it covers every board. Without them, a
    /// solver would seem to gain by failing on the boards that score least.
    #[serde(skip)]
    pub coverage: String,
}

impl Mean {
    pub fn of(figures: &[f64], boards: usize) -> Option<Mean> {
        let value = mean(figures)?;
        let coverage = match figures.len() {
            covered if covered < boards => format!(" over {covered} of the {boards} boards"),
            _ => String::new(),
        };
        Some(Mean { value, coverage })
    }
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Baseline, String> {
        let name = path.display();
        let text = Source::File(path.into())
            .read()
            .map_err(|error| format!("{name}: {error}"))?;
        let foreign = |error: serde_json::Error| {
            format!("{name}: not the output of `check suite --json`: {error}")
        };
        let Versioned { version } = serde_json::from_str(text.as_str()).map_err(foreign)?;
        if version != VERSION {
            return Err(format!(
                "{name}: it has format version {version}, and this check reads version {VERSION}"
            ));
        }
        let Stored { cases } = serde_json::from_str(text.as_str()).map_err(foreign)?;
        Ok(Baseline(
            cases
                .into_iter()
                .filter_map(|case| Some((case.digest.clone()?, case)))
                .collect(),
        ))
    }

    pub(super) fn compare(&self, cases: &[&Case]) -> Comparison {
        let (mut comparison, mut differences) = (Comparison::default(), Vec::<f64>::new());
        for case in cases {
            let Some(earlier) = case.digest().and_then(|digest| self.0.get(digest)) else {
                comparison.unmatched += 1;
                continue;
            };
            // Any legal game beats a failure, and scores decide between games.
            let was_legal = earlier.score.is_some() || earlier.verdict == "ok";
            let is_legal = case.score().is_some() || case.verdict() == Verdict::Ok;
            match (is_legal, case.score()).cmp(&(was_legal, earlier.score)) {
                Ordering::Greater => comparison.wins += 1,
                Ordering::Equal => comparison.ties += 1,
                Ordering::Less => comparison.losses += 1,
            }
            differences.extend(
                case.score()
                    .zip(earlier.score)
                    .map(|(now, then)| now as f64 - then as f64),
            );
        }
        comparison.mean_difference = Mean::of(&differences, cases.len());
        comparison.interval = interval(&differences);
        comparison
    }
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

fn interval(values: &[f64]) -> Option<[f64; 2]> {
    let (mean, count) = (
        mean(values).filter(|_| values.len() > 1)?,
        values.len() as f64,
    );
    let variance = values
        .iter()
        .map(|value| (value - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    let half_width = distrs::StudentsT::ppf(0.975, count - 1.0) * (variance / count).sqrt();
    Some([mean - half_width, mean + half_width])
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Comparison {
            wins,
            ties,
            losses,
            unmatched,
            ..
        } = *self;
        if wins + ties + losses == 0 {
            return writeln!(out, "against the baseline: it has none of these boards");
        }
        let ending = if losses == 1 { "" } else { "es" };
        write!(
            out,
            "against the baseline: {}, {}, {losses} loss{ending}",
            counted(wins, "win"),
            counted(ties, "tie")
        )?;
        if unmatched > 0 {
            write!(out, "; it lacks {}", counted(unmatched, "board"))?;
        }
        writeln!(out)?;
        let Some(Mean { value, coverage }) = &self.mean_difference else {
            return Ok(());
        };
        let Some([low, high]) = self.interval else {
            return writeln!(
                out,
                "difference in score: {value:+.2}{coverage}; one board cannot tell that from noise"
            );
        };
        let reading = if low > 0.0 {
            "better than the baseline"
        } else if high < 0.0 {
            "worse than the baseline"
        } else if low == high {
            "no difference"
        } else {
            "the difference is noise"
        };
        writeln!(
            out,
            "mean difference in score: {value:+.2}{coverage}, 95% interval {low:+.2} to {high:+.2}: {reading}"
        )
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_students() {
        // The mean is 3 and its standard error 0.7071; t is 2.776 for 4 degrees of freedom.
        let [low, high] = super::interval(&[1.0, 2.0, 3.0, 4.0, 5.0]).unwrap();
        assert!(
            (low - 1.037).abs() < 1e-3 && (high - 4.963).abs() < 1e-3,
            "{low} {high}"
        );
        assert_eq!(super::interval(&[1.0]), None);
    }
}
