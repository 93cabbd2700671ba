//! Saves space in code that keeps its names, its comments and its indentation.

use crate::pack::would_merge;
use crate::{LINE_WIDTH, depth};

struct Line {
    depth: usize,
    text: String,
}

impl Line {
    fn is_comment(&self) -> bool {
        self.text.starts_with("//")
    }

    /// Whether `next` may share this line. `is_last` says that it ends its block or list.
    fn can_take(&self, next: &Line, is_last: bool) -> bool {
        let continues = next.text.starts_with(['.', ')', ']', '}', '{'])
            || self.text.ends_with(['(', '[', '=']);
        let is_attribute = self.text.starts_with('#');
        let is_whole_block = self.text.ends_with('{') && (is_last || next.text.ends_with(','));
        let is_short_sibling = self.text.ends_with([';', ','])
            && (is_last || next.text.ends_with([';', ',']))
            && next.depth >= self.depth;
        let is_code = |line: &Line| !line.text.is_empty() && !line.is_comment();
        let fits = self.text.len() + next.text.len() <= LINE_WIDTH;
        is_code(self)
            && is_code(next)
            && fits
            && (continues || is_attribute || is_whole_block || is_short_sibling)
    }
}

pub fn tighten(lines: &[String]) -> String {
    let mut tight: Vec<Line> = Vec::new();
    let mut is_in_impl = false;
    for (index, line) in lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.is_empty())
    {
        if depth(line) == 0 {
            is_in_impl = line.starts_with("impl");
        }
        // Methods stand at the margin, as functions do.
        let next = Line {
            depth: depth(line).saturating_sub(is_in_impl.into()),
            text: squeeze(line.trim()),
        };
        let is_last = lines
            .get(index + 1)
            .is_some_and(|after| after.trim().starts_with('}'));
        match tight.last_mut() {
            Some(last) if last.can_take(&next, is_last) => {
                if next.text.starts_with([')', ']', '}']) && last.text.ends_with(',') {
                    last.text.pop();
                }
                last.text += &next.text;
            }
            _ => tight.push(next),
        }
    }

    let indented = tight.iter().map(|line| {
        let gap = if line.text.starts_with("mod ") {
            "\n"
        } else {
            ""
        };
        format!("{gap}{}{}", "\t".repeat(line.depth), line.text)
    });
    indented.collect::<Vec<String>>().join("\n")
}

/// Drops the spaces that the compiler can do without.
fn squeeze(line: &str) -> String {
    if line.starts_with("//") || line.contains('"') {
        return line.replacen("/// ", "// ", 1).replacen("//!", "//", 1);
    }
    let mut text = String::new();
    for word in line.split(' ') {
        if would_merge(&text, word) {
            text.push(' ');
        }
        text += word;
    }
    text
}
