//! The arguments that judges add to a checker's command line, which clap would refuse.

use std::ffi::OsString;
use std::path::Path;

use clap::{Command, ValueEnum};

use crate::report::judge::Protocol;

/// Kattis passes INPUT, ANSWER and FEEDBACK_DIR before its free-form arguments.
const KATTIS_FILES: usize = 3;

/// A command line with a judge's own additions taken out.
pub struct Sifted {
    pub words: Vec<OsString>,
    pub protocol: Option<Protocol>,
    /// testlib's `-appes`.
    pub wants_xml: bool,
    pub ignored: Vec<String>,
}

pub fn sift(words: Vec<OsString>, command: &Command) -> Sifted {
    let protocol = protocol_of(&words);
    let mut sifted = Sifted {
        words: Vec::new(),
        protocol,
        wants_xml: false,
        ignored: Vec::new(),
    };
    let mut words = words.into_iter();
    sifted.words.extend(words.next());
    let validator = command.find_subcommand("validate").filter(|_| {
        words
            .as_slice()
            .first()
            .is_some_and(|word| word == "validate")
    });
    if validator.is_some() {
        sifted.words.extend(words.next());
    }
    let (command, mut files) = (validator.unwrap_or(command), 0);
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
            None => files >= KATTIS_FILES,
        };
        match (protocol, ours, text.as_str()) {
            (Some(Protocol::Testlib), _, "--testset" | "--group") => drop(words.next()),
            (Some(Protocol::Testlib), _, "-appes" | "-APPES") => sifted.wants_xml = true,
            (Some(Protocol::Kattis), None, _) if is_free_form => sifted.ignored.push(text),
            (_, Some(option), _) if option.get_action().takes_values() && !text.contains('=') => {
                sifted.words.push(word);
                sifted.words.extend(words.next());
            }
            _ => {
                files += usize::from(name.is_none());
                sifted.words.push(word);
            }
        }
    }
    sifted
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
