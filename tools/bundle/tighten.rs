//! Saves space in commented code, and leaves it readable.

use crate::{LINE_WIDTH, depth};

/// Indents with tabs, and rejoins lines that rustfmt wrapped.
pub fn tighten(lines: &[String]) -> String {
    let mut tight: Vec<String> = Vec::new();
    for line in lines {
        tight.push("\t".repeat(depth(line)) + line.trim_start());
        while let Some((first, joined)) = rejoined(&tight) {
            tight.truncate(first);
            tight.push(joined);
        }
    }
    tight.join("\n")
}

/// The last few lines as one, and where they start, if they are a short call, list or block.
fn rejoined(lines: &[String]) -> Option<(usize, String)> {
    let tabs = |line: &str| line.len() - line.trim_start().len();
    let (last, earlier) = lines.split_last()?;
    let first = match last.trim_start().chars().next()? {
        '.' => earlier.len().checked_sub(1)?,
        ')' | ']' | '}' => earlier.iter().rposition(|line| tabs(line) <= tabs(last))?,
        _ => return None,
    };
    let group = &lines[first..];
    let is_statement = |line: &String| line.ends_with([';', '}']) || line.contains("=>");
    let opener = group[0].trim_start();
    let is_block =
        opener.contains("fn ") && opener.ends_with('{') || opener.starts_with(['}', ')']);
    if is_block
        || group
            .iter()
            .any(|line| line.is_empty() || line.contains("//"))
        || earlier[first + 1..].iter().any(is_statement)
    {
        return None;
    }
    let mut joined = group[0].clone();
    for piece in group[1..].iter().map(|line| line.trim_start()) {
        if piece.starts_with([')', ']', '}']) && joined.ends_with(',') {
            joined.pop();
        }
        if !piece.starts_with(['.', ')', ']']) && !joined.ends_with(['(', '[']) {
            joined.push(' ');
        }
        joined += piece;
    }
    let is_whole = !joined.ends_with("else {");
    (is_whole && joined.len() <= LINE_WIDTH).then_some((first, joined))
}
