//! Huge inputs under a memory cap, and failures that are ours rather than the contestant's.

use serde_json::json;

use crate::support::*;

fn capped(kibibytes: usize, line: &str) -> Ran {
    shell(&testdata(""), &format!("ulimit -v {kibibytes}; {line}"))
}

const HALF_A_GIGABYTE: usize = 512 << 10;

#[test]
fn endless_or_binary_boards_get_a_one_line_refusal() {
    let noise: Vec<u8> = (0..1_000_003_u64)
        .map(|at| (at.wrapping_mul(at).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8)
        .collect();
    let noise = file_of(noise);
    let noise = format!(
        "for copy in $(seq 200); do cat {}; done",
        noise.path().display()
    );
    for source in [
        "cat /dev/zero",
        "yes 1 | tr '\\n' ' ' | head -c 300000000",
        "yes 1 | tr '\\n' ' ' | head -c 60000000",
        &noise,
        &format!("(printf '\\377\\376'; {noise})"),
    ] {
        for (tool, code) in [("solve --echo", 1), ("check", 3)] {
            let ran = capped(HALF_A_GIGABYTE, &format!("{source} 2>/dev/null | {tool}"));
            assert_eq!(
                (ran.code, ran.err.lines().count()),
                (code, 1),
                "{source} | {tool}: {ran}"
            );
        }
    }
}

#[test]
fn an_answer_that_is_cut_short_is_a_format_error() {
    for source in [
        "yes 1 | head -c 200000000".into(),
        format!("(yes 'try 1 2' | head -n 600000; echo {STATEMENT_ANSWER})"),
    ] {
        let ran = capped(
            HALF_A_GIGABYTE,
            &format!("{source} | check maxit/sample.in"),
        );
        assert!(
            ran.code == 2 && ran.out.contains("reading stopped"),
            "{ran}"
        );
    }
}

#[test]
fn a_hard_field_takes_little_memory_however_deep_the_branching() {
    let board = file_of(lure(301));
    let path = board.path().display();
    let ran = capped(
        64 << 10,
        &format!("solve --time-limit 0 {path} | check --time-limit 3 {path}"),
    );
    assert!(ran.code == 0 && ran.out.starts_with("ok: "), "{ran}");
}

#[test]
fn a_lack_of_memory_is_our_failure() {
    let board = file_of(output("gen maxit --size 2000 --seed 1", ""));
    for line in [
        format!("check {} /dev/null", board.path().display()),
        "yes 1 | head -c 100000000 | check maxit/sample.in".into(),
    ] {
        let ran = capped(64 << 10, &line);
        assert!(ran.code == 3 && ran.err.contains("out of memory"), "{ran}");
    }
}

#[test]
fn a_lack_of_threads_blames_no_solver() {
    let ran = capped(
        HALF_A_GIGABYTE,
        "RUST_MIN_STACK=1000000000 check stress maxit --runs 5 --jobs 4",
    );
    assert!(
        [0, 3].contains(&ran.code) && !ran.err.contains("panic"),
        "{ran}"
    );
}

#[test]
fn an_answer_that_is_a_folder_is_our_failure() {
    assert_eq!(run("check maxit/sample.in maxit", "").code, 3);
    assert!(
        run("check --judge testlib maxit/sample.in maxit", "")
            .err
            .starts_with("FAIL ")
    );
}

#[test]
fn a_picture_that_cannot_be_written_leaves_the_figures() {
    let ran = run(
        "check --json --svg absent/picture.svg maxit/sample.in",
        STATEMENT_ANSWER,
    );
    let json = ran.json();
    assert_eq!(
        (
            ran.code,
            json!([json["moves"], json["score"], json["best"]])
        ),
        (3, json!([15, 19, 27]))
    );
}

#[test]
fn a_long_worded_answer_is_judged_or_is_our_failure_under_any_cap() {
    for piece in ["2,\n", "2，\n", "2, "] {
        let answer = file_of(piece.repeat(300_000));
        let line = format!("check maxit/sample.in {}", answer.path().display());
        let caps = (30_000..=150_000).step_by(10_000);
        let mut codes: Vec<i32> = caps.map(|cap| capped(cap, &line).code).collect();
        codes.dedup();
        assert_eq!(codes, [3, 1], "{piece}");
        assert_eq!(capped(30_000, &format!("{line} --strict")).code, 2);
    }
}
