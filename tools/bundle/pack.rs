//! Reduces code to its tokens, and shortens its names.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

use crate::{Fallible, rename};

const LINE_WIDTH: usize = 240;
pub fn pack(code: &str) -> Fallible<String> {
    let mut tokens: Vec<String> = Vec::new();
    flatten(code.parse()?, &mut tokens);
    rename::shorten(&syn::parse_file(code)?, &mut tokens)?;

    let (mut text, mut line_start) = (String::new(), 0);
    for token in &tokens {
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

#[cfg(test)]
mod tests {
    use super::pack;

    #[test]
    fn only_our_own_names_are_shortened() {
        let code = r#"fn show(count: u8, size: u8) { x.count(); format!("{size}"); y("{size}"); }"#;
        assert_eq!(
            pack(code).unwrap(),
            r#"fn a(count:u8,b:u8){x.count();format!("{b}");y("{size}");}"#
        );
    }

    #[test]
    fn only_the_captures_of_a_format_string_are_renamed() {
        let code = r#"fn f(total: u8) { println!("{{total}} = {total:>2}{}", "{total}"); x.write("{total}"); }"#;
        assert_eq!(
            pack(code).unwrap(),
            r#"fn f(a:u8){println!("{{total}} = {a:>2}{}","{total}");x.write("{total}");}"#
        );
    }

    #[test]
    fn code_that_cannot_be_renamed_safely_is_refused() {
        for code in [
            "#[derive(Debug)] struct Point { row: u8 }",
            "fn f(row: u8) { stringify!(row); }",
            r#"fn f(width: usize) { format!("{:width$}", 1); }"#,
        ] {
            assert!(pack(code).is_err(), "{code}");
        }
    }

    #[test]
    fn comments_go_and_nothing_else_does() {
        let code = "/// Doc.\nfn f() {\n//! Inner.\nx.y() // Why.\n.z(\"\n// Text.\n\")\n}";
        assert_eq!(pack(code).unwrap(), "fn f(){x.y().z(\"\n// Text.\n\")}");
    }
}
