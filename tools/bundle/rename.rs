//! Shortens the names that a crate defines.
//!
//! A word is renamed everywhere or nowhere, so scopes do not matter.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};

use crate::Fallible;

/// Names that the solver defines, but which must also keep their meaning in Rust or std.
const RESERVED: &str =
    "Error chain contains empty end fmt main new open parse push read skip start";

/// These turn the names in the code into text, which renaming would change.
const PRINT_NAMES: [&str; 6] = [
    "Debug",
    "dbg",
    "module_path",
    "stringify",
    "type_name",
    "type_name_of_val",
];
/// The first string that one of these is given captures variables by name.
const FORMAT_MACROS: &str = "assert assert_eq assert_ne eprint eprintln format format_args panic \
                             print println todo unimplemented unreachable write writeln";

/// `tokens` are those of `tree`.
pub fn shorten(tree: &syn::File, tokens: &mut [String]) -> Fallible<()> {
    if let Some(word) = tokens
        .iter()
        .find(|token| PRINT_NAMES.contains(&token.as_str()))
    {
        return Err(format!("`{word}` would print the shortened names").into());
    }
    let mut names = Names::default();
    names.visit_file(tree);
    // A variable may share its name with a method, a module or a macro of std.
    for [before, token, after] in tokens.windows(3).map(|near| [&near[0], &near[1], &near[2]]) {
        let is_method = before.ends_with('.') && !before.ends_with("..") && after == "(";
        if is_method || before.ends_with("::") || after.starts_with("::") || after == "!" {
            names.variables.remove(token);
        }
    }
    let mut words: Vec<&String> = names.items.union(&names.variables).collect();
    words.retain(|word| word.len() > 2 && !RESERVED.split(' ').any(|reserved| reserved == *word));
    words.sort_by_cached_key(|&word| Reverse(tokens.iter().filter(|&token| token == word).count()));

    let mut short_names: BTreeMap<&str, String> = BTreeMap::new();
    // Types and constants stay in capitals, or the compiler would warn.
    let (capitals, others): (Vec<&String>, Vec<&String>) =
        (words.into_iter()).partition(|word| word.starts_with(char::is_uppercase));
    for (words, alphabet) in [(capitals, 'A'..='Z'), (others, 'a'..='z')] {
        let letters = || alphabet.clone().map(String::from);
        let pairs =
            letters().flat_map(|first| letters().map(move |second| format!("{first}{second}")));
        let is_free = |name: &String| name != "do" && !tokens.contains(name);
        let free_names = letters().chain(pairs).filter(is_free);
        short_names.extend(words.into_iter().map(String::as_str).zip(free_names));
    }

    for index in 0..tokens.len() {
        if let Some(name) = short_names.get(tokens[index].as_str()) {
            tokens[index] = name.clone();
        } else if is_format_string(tokens, index) {
            tokens[index] = rename_captures(&tokens[index], &short_names)?;
        }
    }
    Ok(())
}

/// Whether a token is the first string among the arguments of a formatting macro.
fn is_format_string(tokens: &[String], index: usize) -> bool {
    let is_string = |token: &str| token.ends_with(['"', '#']) && token.contains('"');
    if !is_string(&tokens[index]) {
        return false;
    }
    let mut depth = 0;
    for (at, token) in tokens[..index].iter().enumerate().rev() {
        match token.as_str() {
            ")" | "]" | "}" => depth += 1,
            "(" | "[" | "{" if depth > 0 => depth -= 1,
            "(" | "[" | "{" => {
                let is_formatting =
                    |name: &str| FORMAT_MACROS.split(' ').any(|known| known == name);
                return matches!(&tokens[..at], [.., name, mark] if mark == "!" && is_formatting(name));
            }
            _ if depth == 0 && is_string(token) => return false,
            _ => {}
        }
    }
    false
}

/// Renames the variables between a format string's braces, and leaves `{{text}}` as it is.
fn rename_captures(literal: &str, short_names: &BTreeMap<&str, String>) -> Fallible<String> {
    let (mut renamed, mut rest) = (String::new(), literal);
    while let Some((text, after)) = rest.split_once('{') {
        renamed += &format!("{text}{{");
        rest = after;
        if let Some(after) = after.strip_prefix('{') {
            renamed.push('{');
            rest = after;
        } else if !text.ends_with("\\u") {
            let (name, after) = after.split_at(after.find(['}', ':']).unwrap_or(0));
            if after
                .split('}')
                .next()
                .is_some_and(|spec| spec.contains('$'))
            {
                return Err(format!("cannot rename the width or precision in {literal}").into());
            }
            renamed += short_names.get(name).map_or(name, String::as_str);
            rest = after;
        }
    }
    Ok(renamed + rest)
}

#[derive(Default)]
struct Names {
    /// Modules, types, variants, constants and functions.
    items: BTreeSet<String>,
    /// Fields, parameters and local variables.
    variables: BTreeSet<String>,
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &syn::Item) {
        if let syn::Item::Mod(syn::ItemMod { ident, .. })
        | syn::Item::Struct(syn::ItemStruct { ident, .. })
        | syn::Item::Enum(syn::ItemEnum { ident, .. })
        | syn::Item::Type(syn::ItemType { ident, .. })
        | syn::Item::Const(syn::ItemConst { ident, .. }) = item
        {
            self.items.insert(ident.to_string());
        }
        visit::visit_item(self, item);
    }

    fn visit_signature(&mut self, function: &syn::Signature) {
        self.items.insert(function.ident.to_string());
        visit::visit_signature(self, function);
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        self.items.insert(variant.ident.to_string());
        visit::visit_variant(self, variant);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.variables
            .extend(field.ident.as_ref().map(ToString::to_string));
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // `None` parses as a variable too.
        let name = pattern.ident.to_string();
        self.variables
            .extend(name.starts_with(char::is_lowercase).then_some(name));
    }
}
