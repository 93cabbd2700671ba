//! A solver's output, cut down to what is shown.

use super::solver::Printed;

const LINES_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 200;

/// The first line with a word in it, since sanitizers start with a row of dashes.
pub fn first_line(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    lines
        .clone()
        .find(|line| line.contains(char::is_alphanumeric))
        .or(lines.next())
        .map(clipped)
}

/// What a crashed solver's runtime says it died of, such as `IndexError`. Many different bugs share
/// one exit status. The rest of the message is left out, since it varies with the board.
pub fn exception(errors: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(errors);
    // In C++ the exception's type follows one of the first two. In Rust the place of the panic
    // follows the third.
    let signs = [
        "throwing an instance of ",
        "uncaught exception of type ",
        "panicked at ",
    ];
    let after = |sign: &str| text.rsplit_once(sign)?.1.split_whitespace().next();
    let is_name = |word: &&str| word.ends_with("Error") || word.ends_with("Exception");
    let mut words = text.rsplit(|part: char| !part.is_alphanumeric());
    let name = (signs.into_iter().find_map(after)).or_else(|| words.find(is_name))?;
    Some(clipped(name.trim_matches(['\'', ':'])))
}

/// The first and last few lines.
fn excerpt(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let count = text.lines().count();
    if count <= LINES_SHOWN + 1 {
        return text.lines().map(clipped).collect();
    }
    let (start, end) = (
        text.lines().take(LINES_SHOWN / 2),
        text.lines().skip(count - LINES_SHOWN / 2),
    );
    start.chain(["[...]"]).chain(end).map(clipped).collect()
}

pub fn clipped(line: &str) -> String {
    match line.char_indices().nth(COLUMNS_SHOWN) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// What a failing solver printed, cut down to what is shown.
#[derive(Clone, Default)]
pub struct Excerpts {
    pub answer: Vec<String>,
    pub errors: Vec<String>,
}

impl Excerpts {
    pub fn of(printed: &Printed) -> Excerpts {
        let answer = String::from_utf8_lossy(&printed.answer);
        Excerpts {
            answer: answer.lines().take(LINES_SHOWN).map(clipped).collect(),
            errors: excerpt(&printed.errors),
        }
    }
}

/// All the lines of a text, if none would have to be cut.
pub fn if_short(text: &str) -> Option<Vec<String>> {
    let is_short =
        text.lines().count() <= LINES_SHOWN && text.lines().all(|line| line.len() <= COLUMNS_SHOWN);
    is_short.then(|| text.lines().map(String::from).collect())
}
