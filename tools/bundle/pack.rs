//! Reduces code to its tokens, and shortens its names.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

use crate::Outcome;

const LINE_WIDTH: usize = 140;
/// Words that belong to the language or to std, although the solver might define them too.
const RESERVED: &str = "as bool break char const continue crate dyn else end enum f64 false fn for \
    i8 i16 i32 i64 if impl in let loop match mod move mut pub ref return self start static str \
    struct super true type u8 u16 u32 u64 use usize where while \
    Cursor always chain contains dead_code empty find main never new open parse push read skip";
const DEFINERS: [&str; 6] = ["fn", "const", "struct", "enum", "type", "mod"];

pub fn pack(code: &str) -> Outcome<String> {
    let mut tokens: Vec<String> = Vec::new();
    flatten(code.parse()?, &mut tokens);
    let names = short_names(&tokens);

    let (mut text, mut line_start) = (String::new(), 0);
    for token in tokens
        .iter()
        .map(|token| names.get(token.as_str()).unwrap_or(token))
    {
        if token == "}" && text.ends_with(',') {
            text.pop();
        }
        if text.len() - line_start > LINE_WIDTH && text.ends_with([';', '{', '}']) {
            text.push('\n');
            line_start = text.len();
        } else if would_merge(&text, token) {
            text.push(' ');
        }
        text += token;
    }
    Ok(text)
}

/// Marks that touch in the source, such as `<=`, stay one token.
fn flatten(stream: TokenStream, tokens: &mut Vec<String>) {
    let mut pending = String::new();
    for tree in stream {
        match tree {
            // The lexer drops plain comments, but turns documentation into `#[doc = "..."]`.
            TokenTree::Group(group) if is_documentation(&group) => {
                let hash = tokens.iter().rposition(|token| token == "#");
                tokens.truncate(hash.unwrap_or(tokens.len()));
            }
            TokenTree::Group(group) => {
                let [open, close] = match group.delimiter() {
                    Delimiter::Parenthesis => ["(", ")"],
                    Delimiter::Bracket => ["[", "]"],
                    Delimiter::Brace | Delimiter::None => ["{", "}"],
                };
                tokens.push(open.into());
                flatten(group.stream(), tokens);
                tokens.push(close.into());
            }
            TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint => {
                pending.push(mark.as_char())
            }
            last => tokens.push(std::mem::take(&mut pending) + &last.to_string()),
        }
    }
}

fn is_documentation(group: &Group) -> bool {
    group.delimiter() == Delimiter::Bracket && group.stream().to_string().starts_with("doc = ")
}

fn would_merge(text: &str, token: &str) -> bool {
    const OPERATORS: &str =
        "&& || << >> == != <= >= += -= *= /= %= ^= &= |= -> => <- :: .. .= // /*";
    let is_wordy = |character: char| character.is_alphanumeric() || "_'\"".contains(character);
    let is_split_by =
        |operator: &str| text.ends_with(&operator[..1]) && token.starts_with(&operator[1..]);
    (text.ends_with(is_wordy) && token.starts_with(is_wordy))
        || OPERATORS.split(' ').any(is_split_by)
}

/// Renames a word everywhere or nowhere, so scopes do not matter. It keeps any word that a format
/// string captures, and any that is called, imported or in a path but is not defined here.
fn short_names<'a>(tokens: &'a [String]) -> BTreeMap<&'a str, String> {
    let mut kept: BTreeSet<&str> = RESERVED.split_whitespace().collect();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    let definitions = tokens
        .windows(2)
        .filter(|pair| DEFINERS.contains(&pair[0].as_str()));
    let defined: BTreeSet<&str> = definitions
        .map(|pair| pair[1].as_str())
        .filter(|name| name.len() > 2)
        .collect();
    let mut is_import = false;
    for [before, token, after] in tokens
        .windows(3)
        .map(|near| [0, 1, 2].map(|at| near[at].as_str()))
    {
        is_import = token == "use" || (is_import && token != ";");
        if token.starts_with('"') {
            kept.extend(
                token
                    .split('{')
                    .filter_map(|rest| rest.split(['}', ':']).next()),
            );
        } else if defined.contains(token) {
            *counts.entry(token).or_default() += 1;
        } else if is_import || before.ends_with("::") || ["::", "::<", "(", "!"].contains(&after) {
            kept.insert(token);
        } else if token
            .chars()
            .all(|character| matches!(character, 'a'..='z' | '_'))
            && token.len() > 2
        {
            *counts.entry(token).or_default() += 1;
        }
    }
    let mut words: Vec<&str> = counts
        .keys()
        .copied()
        .filter(|word| !kept.contains(word))
        .collect();
    words.sort_by_key(|word| Reverse(counts[word]));
    let letters = || ('a'..='z').map(String::from);
    let pairs = letters().flat_map(|first| letters().map(move |second| format!("{first}{second}")));
    let is_free = |name: &String| {
        name != "do" && !tokens.contains(name) && !tokens.contains(&name.to_uppercase())
    };
    // Types and constants stay in capitals, or the compiler would warn.
    let in_case = |(word, name): (&'a str, String)| match word.starts_with(char::is_uppercase) {
        true => (word, name.to_uppercase()),
        false => (word, name),
    };
    words
        .into_iter()
        .zip(letters().chain(pairs).filter(is_free))
        .map(in_case)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::pack;

    #[test]
    fn comments_go_and_nothing_else_does() {
        let code = "/// Doc.\nfn f() {\n//! Inner.\nx.y() // Why.\n.z(\"\n// Text.\n\")\n}";
        assert_eq!(pack(code).unwrap(), "fn f(){x.y().z(\"\n// Text.\n\")}");
    }
}
