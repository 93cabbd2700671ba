//! A suite's results as one JSON object, which users store as a baseline.

use serde::Serialize;

use super::baseline::{Comparison, Mean, VERSION};
use super::{Case, Report, Verdict};
use crate::run::Conclusion;
use crate::run::fault::Flaky;

#[derive(Serialize)]
pub struct Summary<'a> {
    version: u32,
    result: Conclusion,
    message: String,
    mean_score: Option<Mean>,
    mean_rating: Option<Mean>,
    mean_distance: Option<Mean>,
    worst: Option<&'a str>,
    slowest: Option<&'a str>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comparison: Option<&'a Comparison>,
    cases: Vec<CaseObject<'a>>,
}

#[derive(Serialize)]
struct CaseObject<'a> {
    name: &'a str,
    digest: Option<&'a str>,
    verdict: Verdict,
    message: Option<&'a str>,
    flaky: Option<Flaky>,
    score: Option<i64>,
    best: Option<i64>,
    seconds: Option<f64>,
    cpu_seconds: Option<f64>,
    memory_bytes: Option<u64>,
}

impl<'a> Summary<'a> {
    pub fn of(report: &'a Report) -> Summary<'a> {
        let (result, message) = report.conclusion();
        let object = |case: &'a Case| CaseObject {
            name: &case.name,
            digest: case.digest(),
            verdict: case.verdict(),
            message: case.message(),
            flaky: case.fault().and_then(|fault| fault.flaky),
            score: case.score(),
            best: case.sample().and_then(|sample| sample.best),
            seconds: case.usage().map(|usage| usage.time.as_secs_f64()),
            cpu_seconds: case
                .usage()
                .and_then(|usage| Some(usage.cpu_time?.as_secs_f64())),
            memory_bytes: case.usage().and_then(|usage| usage.memory_bytes),
        };
        Summary {
            version: VERSION,
            result,
            message,
            mean_score: report.mean_score(),
            mean_rating: report.mean_rating(),
            mean_distance: report.mean_distance(),
            worst: report.worst().map(|case| case.name.as_str()),
            slowest: report.slowest().map(|case| case.name.as_str()),
            notes: report.notes(),
            comparison: report.comparison.as_ref(),
            cases: report.results.cases.iter().map(object).collect(),
        }
    }
}
