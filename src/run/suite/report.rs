//! A suite's results as a table and a summary.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io::{self, Write};

use super::answers::Saving;
use super::baseline::{Baseline, Comparison, Mean};
use super::files::duplicate_notes;
use super::{Case, SuiteResults, Verdict};
use crate::basics::units::{megabytes, milliseconds};
use crate::basics::words::{counted, listed, printable};
use crate::report::text::{BAD, GOOD};
use crate::run::Conclusion;
use crate::run::report::{self, write_conclusion, write_fault, write_notes};

const HEADINGS: [&str; 6] = ["board", "verdict", "score", "distance", "time", "memory"];

pub struct Report<'a> {
    pub(super) results: &'a SuiteResults,
    pub(super) comparison: Option<Comparison>,
}

impl<'a> Report<'a> {
    pub fn new(results: &'a SuiteResults, baseline: Option<&Baseline>) -> Report<'a> {
        Report {
            results,
            comparison: baseline.map(|baseline| baseline.compare(&distinct(&results.cases))),
        }
    }

    fn cases(&self) -> std::slice::Iter<'a, Case> {
        self.results.cases.iter()
    }

    /// Also gives a line for people.
    pub fn conclusion(&self) -> (Conclusion, String) {
        let count = |verdict: Verdict| {
            self.cases()
                .filter(|case| case.verdict() == verdict)
                .count()
        };
        let failed = self.cases().filter(|case| case.fault().is_some()).count();
        let (bad, unproved) = (count(Verdict::BadBoard), count(Verdict::Unproved));
        let boards = counted(self.cases().len(), "board");
        match &self.results.early_end {
            Some(early_end) => early_end.conclusion(self.cases().len()),
            None if failed > 0 && bad > 0 => (
                Conclusion::Failed,
                format!("{failed} of {boards} failed, and {bad} cannot be read"),
            ),
            None if failed > 0 => (Conclusion::Failed, format!("{failed} of {boards} failed")),
            None if bad > 0 => (
                Conclusion::BadBoard,
                format!("{bad} of {boards} cannot be read"),
            ),
            None if unproved > 0 => (
                Conclusion::Unproved,
                report::unproved_line(unproved, self.cases().len()),
            ),
            None => {
                let samples = distinct(&self.results.cases)
                    .into_iter()
                    .filter_map(Case::sample);
                (
                    Conclusion::Passed,
                    format!("{boards} passed{}", report::share_of_best(samples, "")),
                )
            }
        }
    }

    /// The first with no legal answer, or else the furthest from its best score.
    pub(super) fn worst(&self) -> Option<&'a Case> {
        let badness = |case: &Case| {
            (
                case.fault().is_some() && case.score().is_none(),
                case.distance().unwrap_or(0),
            )
        };
        self.cases()
            .filter(|case| badness(case) > (false, 0))
            .min_by_key(|case| Reverse(badness(case)))
    }

    pub(super) fn slowest(&self) -> Option<&'a Case> {
        let timed = self
            .cases()
            .filter_map(|case| Some((case.usage()?.time, case)));
        timed.max_by_key(|&(time, _)| time).map(|(_, case)| case)
    }

    fn mean_of(&self, figure: impl Fn(&Case) -> Option<f64>) -> Option<Mean> {
        let boards = distinct(&self.results.cases);
        let figures: Vec<f64> = boards.iter().copied().filter_map(figure).collect();
        Mean::of(&figures, boards.len())
    }

    pub(super) fn mean_score(&self) -> Option<Mean> {
        self.mean_of(|case| case.score().map(|score| score as f64))
    }

    pub(super) fn mean_rating(&self) -> Option<Mean> {
        self.mean_of(|case| {
            case.judged()
                .filter(|judged| judged.is_like_the_judges)?
                .sample
                .rating
        })
    }

    pub(super) fn mean_distance(&self) -> Option<Mean> {
        self.mean_of(|case| case.distance().map(|distance| distance as f64))
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes = report::notes(self.cases().filter_map(Case::sample));
        notes.extend(self.results.notes.iter().cloned());
        let is_reformatted =
            |case: &&Case| case.judged().is_some_and(|judged| judged.was_reformatted);
        let reformatted = self.cases().filter(is_reformatted).map(|case| &case.name);
        if reformatted.clone().count() > 0 {
            notes.push(format!(
                "the solver got {} as `gen` would print the board, because the file is not in the judge's format",
                listed(reformatted, "and")
            ));
        }
        let digests = self
            .cases()
            .filter_map(|case| Some((case.name.as_str(), case.digest()?)));
        notes.extend(
            duplicate_notes(digests)
                .into_iter()
                .map(|note| format!("{note}, which counts once in the figures")),
        );
        notes.extend(
            self.cases()
                .filter_map(Case::judged)
                .flat_map(|judged| judged.notes.clone()),
        );

        let names = |saving: Saving| {
            self.cases()
                .filter(move |case| case.judged().and_then(|judged| judged.saving) == Some(saving))
                .map(|case| &case.name)
        };
        let large_only = names(Saving::SavedForLargeOnly);
        if large_only.clone().count() > 0 {
            notes.push(format!(
                "`check validate` accepts {} only with --problem large",
                listed(large_only.clone(), "and")
            ));
        }
        let saved = names(Saving::Saved).chain(large_only).count();
        match (
            counted(saved, "answer"),
            names(Saving::AlreadyThere).count(),
        ) {
            (answers, kept @ 1..) => notes.push(format!(
                "saved {answers} as .ans, and left {kept} that had one already"
            )),
            (answers, 0) if saved > 0 => notes.push(format!("saved {answers} as .ans")),
            _ => {}
        }
        notes
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.cases().len() > 0 {
            self.write_table(out)?;
        }
        if let Some((name, fault)) = self
            .cases()
            .find_map(|case| Some((&case.name, case.fault()?)))
        {
            writeln!(out, "the first failure, on {}:", printable(name))?;
            write_fault(out, fault)?;
            writeln!(out)?;
        }
        let (conclusion, line) = self.conclusion();
        write_conclusion(out, conclusion, &line)?;
        if let Some(Mean { value, coverage }) = self.mean_score() {
            let rating = self
                .mean_rating()
                .map(|Mean { value, coverage }| format!(", mean rating {value:.4}{coverage}"))
                .unwrap_or_default();
            writeln!(out, "mean score {value:.2}{coverage}{rating}")?;
        }
        if let Some(Mean { value, coverage }) = self.mean_distance() {
            writeln!(out, "mean distance from the best: {value:.2}{coverage}")?;
        }
        if let Some(case) = self.worst() {
            let how = case
                .sample()
                .and_then(report::shortfall)
                .unwrap_or(verdict(case));
            writeln!(out, "worst board: {}, {how}", printable(&case.name))?;
        }
        if let Some((name, usage)) = self
            .slowest()
            .and_then(|case| Some((&case.name, case.usage()?)))
        {
            writeln!(
                out,
                "slowest board: {}, {}",
                printable(name),
                milliseconds(usage.time)
            )?;
        }
        if let Some(comparison) = &self.comparison {
            write!(out, "{comparison}")?;
        }
        write_notes(out, &self.notes())
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let rows: Vec<[Option<String>; 6]> = self.cases().map(cells).collect();
        // A column that no board fills is left out.
        let widths: [Option<usize>; 6] = std::array::from_fn(|column| {
            let lengths = rows
                .iter()
                .filter_map(|row| Some(row[column].as_ref()?.chars().count()));
            lengths
                .max()
                .map(|longest| longest.max(HEADINGS[column].len()))
        });
        let padded = |row: [&str; 6], style: anstyle::Style| -> String {
            let cell = |column: usize| match (column, row[column], widths[column]?) {
                (0, text, width) => Some(format!("{text:<width$}")),
                (1, text, width) => Some(format!(
                    "  {style}{text}{style:#}{}",
                    " ".repeat(width - text.len())
                )),
                (_, text, width) => Some(format!("  {text:>width$}")),
            };
            (0..row.len()).filter_map(cell).collect()
        };
        writeln!(
            out,
            "{}",
            padded(HEADINGS, anstyle::Style::new()).trim_end()
        )?;
        for (case, row) in self.cases().zip(&rows) {
            let style = if case.verdict() == Verdict::Ok {
                GOOD
            } else {
                BAD
            };
            let figures = padded(
                row.each_ref().map(|cell| cell.as_deref().unwrap_or("-")),
                style,
            );
            let line = format!("{figures}  {}", printable(case.message().unwrap_or("")));
            writeln!(out, "{}", line.trim_end())?;
        }
        writeln!(out)
    }
}

/// The first case of each board. Counting a copy again would make noise look significant.
fn distinct(cases: &[Case]) -> Vec<&Case> {
    let mut seen: HashSet<&str> = HashSet::new();
    cases
        .iter()
        .filter(|case| case.digest().is_none_or(|digest| seen.insert(digest)))
        .collect()
}

fn cells(case: &Case) -> [Option<String>; 6] {
    [
        Some(printable(&case.name)),
        Some(verdict(case)),
        case.score().map(|score| score.to_string()),
        case.distance().map(|distance| distance.to_string()),
        case.usage().map(|usage| milliseconds(usage.time)),
        case.usage()
            .and_then(|usage| usage.memory_bytes)
            .map(megabytes),
    ]
}

fn verdict(case: &Case) -> String {
    match (case.verdict(), case.fault().and_then(|fault| fault.flaky)) {
        (Verdict::Ok, _) => "ok".into(),
        (Verdict::Unproved, _) => "unproved".into(),
        (Verdict::BadBoard, _) => "bad board".into(),
        (Verdict::Failed(kind), None) => kind.to_string(),
        (Verdict::Failed(kind), Some(flaky)) => {
            format!("{kind} (flaky, {} of {})", flaky.failures, flaky.tries)
        }
    }
}
