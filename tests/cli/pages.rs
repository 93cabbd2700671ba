//! `check --html`, as far as it can be tested with no browser. `tests/browser.py` does the rest.

use std::fs;

use serde_json::Value;

use crate::support::*;

/// What `check` said, and what the file holds afterwards.
fn write_over(old: &str, arguments: &str, input: &str) -> (Ran, String) {
    let file = file_of(old);
    let ran = Ran::of(
        command(&format!("check {arguments} --html")).arg(file.path()),
        input,
    );
    (ran, fs::read_to_string(file.path()).unwrap())
}

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_page_holds_the_json_trace_and_is_small() {
    for options in ["maxit", "maxit --max 1000000000", "checkers --shape dense"] {
        let game = output(
            "solve --echo",
            output(&format!("gen {options} --seed 1"), ""),
        );
        let (ran, page) = write_over("", "--json --trace --time-limit 60", &game);
        assert_eq!(data(&page)["trace"], ran.json()["trace"]);
        assert!(page.len() < 300_000, "{options}: {}", page.len());
    }
}

#[test]
fn only_one_of_our_pages_is_overwritten() {
    let (_, old_page) = write_over("", "checkers/sample.in", "impossible");
    let (ran, new_page) = write_over(&old_page, "checkers/sample.in", CHECKERS_ANSWER);
    assert_eq!(
        (ran.code, &data(&new_page)["is_accepted"]),
        (0, &Value::Bool(true))
    );

    let users_own = "<!DOCTYPE html><title>Mine</title>";
    let (ran, kept) = write_over(users_own, "checkers/sample.in", CHECKERS_ANSWER);
    assert!(
        ran.code == 3 && ran.err.contains("will not overwrite") && kept == users_own,
        "{ran}"
    );
}

#[test]
fn a_board_past_the_limit_is_refused() {
    for (options, limit) in [
        ("maxit --size 101", "100 by 100"),
        ("checkers --size 501", "500 by 500"),
    ] {
        let game = output(
            "solve --echo",
            output(&format!("gen {options} --seed 1"), ""),
        );
        let (ran, page) = write_over("", "--time-limit 0", &game);
        assert!(
            ran.code == 3 && ran.err.contains(limit) && page.is_empty(),
            "{ran}"
        );
    }
}
