//! The arguments that judges add to a checker's command line, which clap would refuse.

use std::ffi::OsString;
use std::path::Path;

use clap::{Command, ValueEnum};

use crate::basics::shell::quoted;
use crate::report::judge::Protocol;

/// Kattis passes INPUT, ANSWER and FEEDBACK_DIR before its free-form arguments.
const KATTIS_FILES: usize = 3;

/// A command line with a judge's own additions taken out.
pub struct CommandLine {
    pub words: Vec<OsString>,
    pub protocol: Option<Protocol>,
    /// testlib's `-appes`.
    pub wants_xml: bool,
    pub ignored: Vec<String>,
    /// The words that are neither options nor their values.
    pub files: Vec<String>,
}

impl CommandLine {
    /// For `check board.in 8 3 6 1`, says how to pipe the moves in.
    pub fn hint_for_moves_as_arguments(&self) -> Option<String> {
        let (board, moves) = self.files.split_first()?;
        let is_move = |word: &String| {
            let is_numbers = word.contains(|part: char| part.is_ascii_digit())
                && word
                    .chars()
                    .all(|part| part.is_ascii_digit() || " ,()".contains(part));
            (is_numbers || word == "impossible") && !Path::new(word).exists()
        };
        let is_slip = self.protocol.is_none()
            && Path::new(board).is_file()
            && !moves.is_empty()
            && moves.iter().all(is_move);
        is_slip.then(|| {
            let moves = moves.join(" ").replace(['(', ')'], "").replace(',', " ");
            format!(
                "the answer is read from a file or a pipe; type `echo {moves} | check {}`",
                quoted(board)
            )
        })
    }
}

pub fn parse(words: Vec<OsString>, command: &Command) -> CommandLine {
    let protocol = protocol_of(&words);
    let mut command_line = CommandLine {
        words: Vec::new(),
        protocol,
        wants_xml: false,
        ignored: Vec::new(),
        files: Vec::new(),
    };
    let mut words = words.into_iter();
    command_line.words.extend(words.next());
    let validator = command.find_subcommand("validate").filter(|_| {
        words
            .as_slice()
            .first()
            .is_some_and(|word| word == "validate")
    });
    if validator.is_some() {
        command_line.words.extend(words.next());
    }
    let command = validator.unwrap_or(command);
    while let Some(word) = words.next() {
        let text = word.to_string_lossy().into_owned();
        let name = text
            .strip_prefix("--")
            .and_then(|option| option.split('=').next());
        let ours = command
            .get_arguments()
            .find(|option| name.is_some() && option.get_long() == name);
        let is_free_form = match validator {
            Some(_) => !Path::new(&word).exists(),
            None => command_line.files.len() >= KATTIS_FILES,
        };
        match (protocol, ours, text.as_str()) {
            (Some(Protocol::Testlib), _, "--testset" | "--group") => drop(words.next()),
            (Some(Protocol::Testlib), _, "-appes" | "-APPES") => command_line.wants_xml = true,
            (Some(Protocol::Kattis), None, _) if is_free_form => command_line.ignored.push(text),
            (_, Some(option), _) if option.get_action().takes_values() && !text.contains('=') => {
                command_line.words.push(word);
                command_line.words.extend(words.next());
            }
            _ => {
                if name.is_none() {
                    command_line.files.push(text);
                }
                command_line.words.push(word);
            }
        }
    }
    command_line
}

/// Words after `--` belong to a solver.
fn protocol_of(words: &[OsString]) -> Option<Protocol> {
    let mut words = words
        .iter()
        .filter_map(|word| word.to_str())
        .take_while(|&word| word != "--");
    let option = words.find(|word| word.starts_with("--judge"))?;
    let name = option.strip_prefix("--judge=").or_else(|| words.next())?;
    Protocol::from_str(name, false).ok()
}
