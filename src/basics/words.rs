//! Small pieces of English, and text made safe to show.

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c"; past a handful, "a, b, ... (9 in all)". After a list of numbers,
/// "and 7 more" would read as if 7 were one of them.
pub fn listed(items: impl Iterator<Item = impl ToString>, conjunction: &str) -> String {
    const MOST: usize = 6;
    let mut items = items.fuse();
    let shown: Vec<String> = items
        .by_ref()
        .take(MOST)
        .map(|item| item.to_string())
        .collect();
    match (&shown[..], items.count()) {
        ([others @ .., last], 0) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        (_, 0) => shown.concat(),
        (_, more) => format!("{}, ... ({} in all)", shown.join(", "), MOST + more),
    }
}

/// Escapes whatever a terminal would obey rather than show.
pub fn printable(text: &str) -> String {
    const KEPT: [char; 3] = ['"', '\'', '\\'];
    let mut shown = String::new();
    for piece in text.split_inclusive(KEPT) {
        let plain = piece.trim_end_matches(KEPT);
        // Escaping character by character would spell out combining marks, such as Hindi's vowels.
        shown.extend(plain.escape_debug());
        shown += &piece[plain.len()..];
    }
    shown
}

/// A choice as it is spelt on the command line.
pub fn value_name(choice: impl clap::ValueEnum) -> String {
    choice
        .to_possible_value()
        .map(|value| value.get_name().into())
        .unwrap_or_default()
}
