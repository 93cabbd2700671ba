//! Prints what `check` has decided, in the form that was asked for.

use std::path::Path;
use std::{fs, io};

use super::{fail, note, print, warn};
use crate::basics::files;
use crate::game::Game;
use crate::maxit::Players;
use crate::referee::Ruling;
use crate::report::judge::{self, Award, TestlibVerdict};
use crate::report::text::Status;
use crate::report::trace::Trace;
use crate::report::{json, text};

pub enum ReportFormat<'a> {
    Text,
    Json,
    Testlib {
        report: Option<&'a Path>,
        as_xml: bool,
    },
    Kattis {
        feedback: &'a Path,
    },
}

pub struct Report<'a> {
    pub game: Option<Game>,
    pub players: Players,
    pub ruling: Ruling,
    pub award: Award,
    pub warnings: Vec<String>,
    pub trace: Option<Trace<'a>>,
}

impl Report<'_> {
    /// Returns the exit code.
    pub fn print(self, format: ReportFormat) -> io::Result<u8> {
        let Report {
            game,
            players,
            ref ruling,
            award,
            warnings,
            trace,
        } = self;
        let status = Status::of(ruling.verdict);
        match format {
            ReportFormat::Kattis { feedback } => {
                if status == Status::Failure {
                    fail(&ruling.message);
                }
                let naming = |error: io::Error| {
                    io::Error::other(format!("cannot write in {}: {error}", feedback.display()))
                };
                return judge::kattis(ruling, award, feedback).map_err(naming);
            }
            ReportFormat::Testlib { report, as_xml } => {
                let verdict = TestlibVerdict::new(ruling, award);
                // A judge may hold its report open, so it is written in place, as testlib does.
                if let Some(path) = report
                    && let Err(error) = fs::write(path, verdict.report(as_xml))
                {
                    note(&format!("FAIL {}", files::cannot_write(path, error)));
                    return Ok(Status::Failure as u8);
                }
                note(&verdict.line());
                return Ok(verdict.exit_code);
            }
            ReportFormat::Json => {
                warn(&warnings);
                let mut object = json::RulingObject::new(game, ruling, players, &warnings);
                object.trace = trace.as_ref();
                print(|out| json::write(out, &object))?;
            }
            ReportFormat::Text => {
                warn(&warnings);
                if let Some(trace) = &trace {
                    print(|out| trace.write(out))?;
                }
                if status == Status::Failure {
                    return Ok(fail(&ruling.message));
                }
                print(|out| writeln!(out, "{}", text::coloured_line(ruling)))?;
            }
        }
        Ok(status as u8)
    }
}
