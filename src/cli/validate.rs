//! `check validate`.

use std::io;
use std::path::PathBuf;

use super::inputs::prompt;
use super::{fail, note, print};
use crate::basics::words::printable;
use crate::checkers::Problem;
use crate::input::{ReadError, Source};
use crate::referee::validate;
use crate::report::judge::{KATTIS_ACCEPTED, KATTIS_REJECTED, Protocol};
use crate::report::text::{BAD, GOOD, Status};
use crate::run::suite::{digest, duplicate_notes, find_boards};

#[derive(clap::Args)]
#[command(
    after_help = "Exit codes: 0 every file is valid, 1 some file is not, 3 bad usage or a file that cannot be opened"
)]
pub struct Arguments {
    /// Board files, and folders to search for `.in` files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Checkers: whose promises to hold the board to [default: small]
    #[arg(long, value_name = "NAME")]
    problem: Option<Problem>,
    /// Act as a judge's input validator
    #[arg(long, value_name = "PROTOCOL")]
    judge: Option<Protocol>,
}

/// Returns the exit code.
pub fn run(arguments: Arguments) -> io::Result<u8> {
    let mut sources: Vec<Source> = Vec::new();
    let mut notes: Vec<String> = Vec::new();
    for path in &arguments.files {
        match path.is_dir() {
            true => {
                let found = find_boards(std::slice::from_ref(path))?;
                sources.extend(found.boards.into_iter().map(Source::File));
                notes.extend(found.notes);
            }
            false => sources.push(Source::from_argument(Some(path))),
        }
    }
    if sources.is_empty() {
        prompt("the board");
        sources.push(Source::Stdin);
    }

    let (mut any_invalid, mut any_unread) = (false, false);
    let mut digests: Vec<(String, String)> = Vec::new();
    for source in sources {
        let name = printable(&source.to_string());
        match source
            .read_bytes()
            .and_then(|bytes| validate(&bytes, arguments.problem))
        {
            Ok((board, facts)) => {
                print(|out| writeln!(out, "{name}: {GOOD}valid{GOOD:#}: {facts}"))?;
                digests.push((source.to_string(), digest(&board)));
            }
            Err(fault @ ReadError::At { .. }) => {
                any_invalid = true;
                match arguments.judge {
                    Some(Protocol::Testlib) => note(&format!("FAIL {source}: {fault}")),
                    Some(Protocol::Kattis) => note(&format!("{source}: invalid: {fault}")),
                    None => print(|out| {
                        writeln!(
                            out,
                            "{name}: {BAD}invalid{BAD:#}: {}",
                            printable(&fault.to_string())
                        )
                    })?,
                }
            }
            Err(error) => {
                any_unread = true;
                fail(format!("{source}: {error}"));
            }
        }
    }
    notes.extend(duplicate_notes(
        digests
            .iter()
            .map(|(name, digest)| (name.as_str(), digest.as_str())),
    ));
    notes.iter().for_each(|text| note(&format!("note: {text}")));
    Ok(match (arguments.judge, any_invalid) {
        _ if any_unread => Status::Failure as u8,
        (Some(Protocol::Kattis), false) => KATTIS_ACCEPTED,
        (Some(Protocol::Kattis), true) => KATTIS_REJECTED,
        (Some(Protocol::Testlib), true) => Status::Failure as u8,
        (None, true) => Status::WrongAnswer as u8,
        (Some(Protocol::Testlib) | None, false) => Status::Accepted as u8,
    })
}
