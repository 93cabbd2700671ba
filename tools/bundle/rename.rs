//! Shortens the names that a crate defines.
//!
//! A word is renamed everywhere or nowhere, so scopes do not matter.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};

/// Names that the solver defines, but which must also keep their meaning in Rust or std.
const RESERVED: &str =
    "Error chain contains empty end fmt main new open parse push read skip start";

/// `tokens` are those of `tree`.
pub fn shorten(tree: &syn::File, tokens: &mut [String]) {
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

    let letters = || ('a'..='z').map(String::from);
    let pairs = letters().flat_map(|first| letters().map(move |second| format!("{first}{second}")));
    let is_free = |name: &String| {
        name != "do" && !tokens.contains(name) && !tokens.contains(&name.to_uppercase())
    };
    let mut short_names: BTreeMap<&str, String> = BTreeMap::new();
    for (word, name) in words
        .into_iter()
        .zip(letters().chain(pairs).filter(is_free))
    {
        // Types and constants stay in capitals, or the compiler would warn.
        let is_capital = word.starts_with(char::is_uppercase);
        short_names.insert(
            word,
            if is_capital {
                name.to_uppercase()
            } else {
                name
            },
        );
    }

    for index in 0..tokens.len() {
        if let Some(name) = short_names.get(tokens[index].as_str()) {
            tokens[index] = name.clone();
        } else if is_format_string(tokens, index) {
            for (word, name) in &short_names {
                for end in ['}', ':'] {
                    tokens[index] =
                        tokens[index].replace(&format!("{{{word}{end}"), &format!("{{{name}{end}"));
                }
            }
        }
    }
}

/// A format string captures variables by name. It is the first string in its macro.
fn is_format_string(tokens: &[String], index: usize) -> bool {
    let earlier = tokens[..index].iter().rev();
    let mut since_last_string =
        earlier.take_while(|token| !token.starts_with('"') && *token != ";");
    tokens[index].starts_with('"')
        && since_last_string.any(|token| ["format", "write", "writeln"].contains(&token.as_str()))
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
