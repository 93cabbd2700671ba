//! `check --html`, as far as it can be tested with no browser. `tests/browser.py` does the rest.

use std::fs;

use serde_json::{Value, json};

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
fn the_page_tells_each_move_of_the_json_trace_and_is_small() {
    for options in ["maxit", "checkers --shape dense"] {
        let game = output(
            "solve --echo",
            output(&format!("gen {options} --seed 1"), ""),
        );
        let (ran, page) = write_over("", "--json --trace --time-limit 60", &game);
        let [captions, trace] = [&data(&page)["captions"], &ran.json()["trace"]]
            .map(|list| list.as_array().unwrap().clone());
        assert_eq!(captions.len(), trace.len() + 1);
        for (caption, played) in captions[1..].iter().zip(trace) {
            let (cell, standing) = match played.get("to") {
                Some(to) => (to.clone(), format!("{} piece", played["left"])),
                None => (
                    json!([played["row"], played["column"]]),
                    format!("score {};", played["score"]),
                ),
            };
            assert_eq!(caption["spots"][0], cell);
            assert!(caption["standing"].as_str().unwrap().starts_with(&standing));
        }
        assert!(page.len() < 400_000, "{options}: {}", page.len());
    }
}

#[test]
fn a_loss_that_is_only_a_lower_bound_is_listed_as_in_the_trace() {
    let (ran, page) = write_over("", "odd/rich-column-37.in --trace", "36 1 2");
    // How much is proved depends on the machine, but the two must agree.
    let in_trace = ran.out.lines().filter_map(|line| {
        let (start, rest) = line.split_once("; loses ")?;
        let (name, amount) = (start.split_once(" (")?.0, rest.split_once(',')?.0);
        Some(format!("{name} lost {amount}"))
    });
    let data = data(&page);
    for label in in_trace {
        let listed = data["mistakes"].as_array().unwrap();
        assert!(
            listed.iter().any(|mistake| mistake["label"] == *label),
            "{label}"
        );
    }
    let remarks = |number: usize| data["captions"][number]["remarks"].to_string();
    assert!(remarks(3).contains(" move ") && !remarks(2).contains("from here"));
}

#[test]
fn a_drawing_cannot_go_to_standard_output() {
    for option in ["--html", "--svg"] {
        let ran = run(
            &format!("check checkers/sample.in {option} -"),
            CHECKERS_ANSWER,
        );
        assert!(ran.code == 3 && !testdata("-").exists(), "{ran}");
    }
}

#[test]
fn only_one_of_our_pages_is_overwritten() {
    let old_page = read("stored/replay-1.html");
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
