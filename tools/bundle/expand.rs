//! Joins a crate's modules into one text, without the code that is only for development.
//!
//! The syntax tree says what to cut. The cuts are made in the text, so that comments survive.

use std::fs;
use std::ops::Range;
use std::path::Path;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItemFn, Item, ItemFn, ItemMod, StmtMacro};

use crate::Fallible;

/// A file's own code, followed by the modules that it declares, in their order.
pub fn expand(file: &Path) -> Fallible<String> {
    let in_file = |error: &dyn ToString| format!("{}: {}", file.display(), error.to_string());
    let source = fs::read_to_string(file).map_err(|error| in_file(&error))?;
    let (mut text, modules) = split(&source).map_err(|error| in_file(&error))?;
    for Module { name, head } in modules {
        let folder = file.with_file_name(name);
        let child = if folder.is_dir() {
            folder.join("mod.rs")
        } else {
            folder.with_extension("rs")
        };
        text += &format!("\n{head} {{\n{}}}\n", expand(&child)?);
    }
    Ok(text)
}

/// A module whose body is in another file.
struct Module {
    name: String,
    /// Its declaration without the semicolon, such as `pub mod graph`.
    head: String,
}

fn split(source: &str) -> syn::Result<(String, Vec<Module>)> {
    let tree = syn::parse_file(source)?;
    let mut cutter = Cutter { cuts: Vec::new() };
    cutter.visit_file(&tree);
    let mut modules: Vec<Module> = Vec::new();
    for item in &tree.items {
        if let Item::Mod(module @ ItemMod { content: None, .. }) = item
            && !is_for_development(&module.attrs)
        {
            let range = module.span().byte_range();
            modules.push(Module {
                name: module.ident.to_string(),
                head: source[range.start..range.end - 1].into(),
            });
            cutter.cuts.push(range);
        }
    }
    cutter.cuts.sort_by_key(|cut| cut.start);
    let mut text = source.to_string();
    for mut cut in cutter.cuts.into_iter().rev() {
        // A comment at the end of the line is about the code that goes.
        let rest_of_line = text[cut.end..].lines().next().unwrap_or_default();
        if rest_of_line.trim_start().starts_with("//") {
            cut.end += rest_of_line.len();
        }
        // A line that held nothing else goes too.
        let before = text[..cut.start].trim_end_matches(' ');
        let is_whole_line = before.ends_with('\n') && text[cut.end..].starts_with('\n');
        text.replace_range(before.len()..cut.end + usize::from(is_whole_line), "");
    }
    Ok((text, modules))
}

fn is_for_development(attributes: &[Attribute]) -> bool {
    let conditions = attributes
        .iter()
        .filter(|attribute| attribute.path().is_ident("cfg"));
    conditions
        .filter_map(|condition| condition.parse_args::<syn::Ident>().ok())
        .any(|name| name == "test" || name == "debug_assertions")
}

/// Finds the modules, functions and assertions that `rustc -O` would leave out anyway.
struct Cutter {
    cuts: Vec<Range<usize>>,
}

impl Visit<'_> for Cutter {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(ItemMod { attrs, .. }) | Item::Fn(ItemFn { attrs, .. })
                if is_for_development(attrs) =>
            {
                self.cuts.push(item.span().byte_range());
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        if is_for_development(&method.attrs) {
            self.cuts.push(method.span().byte_range());
        } else {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_stmt_macro(&mut self, statement: &StmtMacro) {
        if is_for_development(&statement.attrs) || statement.mac.path.is_ident("debug_assert") {
            self.cuts.push(statement.span().byte_range());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_comment_after_an_assertion_goes_with_it_and_the_next_statement_stays() {
        let source =
            "fn f() {\n    debug_assert!(a); // Why.\n    b();\n    debug_assert!(\n c\n);\n}\n";
        assert_eq!(split(source).unwrap().0, "fn f() {\n    b();\n}\n");
    }

    #[test]
    fn only_real_declarations_are_cut() {
        let kept = "// ±\nconst A: &str = \"\n#[cfg(test)]\nmod a;\n\";\n";
        let (text, modules) =
            split(&format!("{kept}pub mod b;\n#[cfg(test)] // Why.\nmod c;\n")).unwrap();
        let heads: Vec<_> = modules.iter().map(|module| &module.head).collect();
        assert_eq!(text, kept);
        assert_eq!(heads, ["pub mod b"]);
    }
}
