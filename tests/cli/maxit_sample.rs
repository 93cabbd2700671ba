//! The Maxit statement's sample, whose `0` is padded, and the figures of a Maxit run.

use std::fs;

use serde_json::json;

use crate::suite::{CONTRARY, prepared};
use crate::support::*;

/// It crashes on a row that starts with a space, as `split(' ')` does.
const PICKY: &str = "echo 'f=board$$; cat > $f; ! grep -q \"^ \" $f && solve $f' > mine";

#[test]
fn stress_plays_the_sample_first_and_saves_its_bytes() {
    let folder = prepared(PICKY);
    let summary = shell(
        folder.path(),
        "check stress maxit --runs 5 --json -- sh mine",
    )
    .json();
    let (failure, sample) = (&summary["failure"], read("maxit/sample.in"));
    assert_eq!(
        json!([
            summary["set_runs"],
            summary["runs"],
            failure["set_board"],
            failure["board"]
        ]),
        json!([1, 0, "sample", sample])
    );
    assert!(
        failure["hints"][0]
            .as_str()
            .unwrap()
            .contains("passes the same field without the space")
    );
    for name in ["original.in", "shrunk.in"] {
        let saved = folder.path().join(failure["saved"].as_str().unwrap());
        assert_eq!(fs::read_to_string(saved.join(name)).unwrap(), sample);
    }
    assert_eq!(
        shell(folder.path(), failure["reproduce"][0].as_str().unwrap()).out,
        sample
    );
    let again = shell(folder.path(), "check suite stress-failures -- sh mine");
    assert!(
        again.out.contains("2 of 2 boards failed") && again.out.contains("pads the 0"),
        "{again}"
    );

    let other = shell(folder.path(), "check stress maxit --shrink-time 0 -- false");
    assert!(
        other.out.starts_with("crash on the statement's sample") && !other.out.contains("pads"),
        "{other}"
    );
}

#[test]
fn the_sample_is_left_out_where_the_options_exclude_it() {
    let folder = prepared(PICKY);
    for (options, code) in [
        ("--no-set", 0),
        ("--size 2..9", 0),
        ("--shape random", 0),
        ("--start 1,1", 0),
        ("--max 3", 0),
        ("--start 0,0 --max 4", 1),
    ] {
        let ran = shell(
            folder.path(),
            &format!("check stress maxit --runs 3 {options} -- sh mine"),
        );
        assert_eq!(ran.code, code, "{options}: {ran}");
    }
}

#[test]
fn a_suite_keeps_every_spelling_that_the_judge_may_use() {
    let folder = prepared(
        "cp $DATA/maxit/sample.in padded; tr -d + < padded > unsigned; (echo Title; cat padded) > titled
         awk '{ printf \"%s\\r\\n\", $0 }' padded > crlf; sed 's/^ //' padded > tidy; tr ' ' '\\t' < tidy > tabs",
    );
    for (file, given) in [
        ("padded", "padded"),
        ("unsigned", "unsigned"),
        ("crlf", "crlf"),
        ("tabs", "tabs"),
        ("titled", "tidy"),
    ] {
        let line = format!("check suite {file} -- sh -c 'cmp - {given} && solve tidy'");
        let ran = shell(folder.path(), &line);
        assert_eq!(ran.code, 0, "{file}: {ran}");
    }
}

#[test]
fn a_poor_heuristic_is_told_its_share_of_the_best_and_its_worst_game() {
    let folder =
        prepared("cp $DATA/maxit/sample.in a.in; cp $DATA/maxit/sample.statement-answer a.out");
    let suite = shell(folder.path(), "check suite a.in").out;
    assert!(
        suite.contains(
            "1 board passed: every game was legal, and they scored 70.3% of the best in all\n"
        ),
        "{suite}"
    );
    assert!(
        suite.contains("a.in, 8 below the best (score 19 of a possible 27)"),
        "{suite}"
    );

    let line = format!("check stress maxit --runs 1 --size 6 --seed 1 -- {CONTRARY}");
    let stress = shell(folder.path(), &line).out;
    let generate = stress.split_once("worst board: ").unwrap().1.trim();
    let game = shell(
        folder.path(),
        &format!("{generate} | tee b | {CONTRARY} | check --json b"),
    )
    .json();
    let [score, best] = ["score", "best"].map(|key| game[key].as_f64().unwrap());
    let share = (1000.0 * score / best).floor() / 10.0;
    assert!(
        stress
            .lines()
            .next()
            .unwrap()
            .contains(&format!("legal, and they scored {share:.1}% of")),
        "{stress}"
    );
    assert!(
        stress.contains(&format!("(score {score} of a possible {best})")),
        "{stress}"
    );
}

#[test]
fn a_share_says_what_mixture_it_is_over() {
    for (options, ending) in [
        ("", "in all, over mixed sizes and shapes"),
        ("--size 6", "in all, over mixed shapes"),
        ("--shape random", "in all, over mixed sizes"),
        ("--size 6 --shape random", "of the best in all"),
    ] {
        let out = output(
            &format!("check stress maxit --runs 20 --seed 1 {options}"),
            "",
        );
        assert!(out.lines().next().unwrap().ends_with(ending), "{out}");
    }
}

#[test]
fn a_failure_on_the_padding_hides_no_other_with_the_same_status() {
    let folder = prepared(&PICKY.replace("&& solve", "&& [ $(head -n 1 $f) -lt 10 ] && solve"));
    let line = "check stress maxit --runs 20 --seed 1 --shrink-time 0 --keep-going -- sh mine";
    let ran = shell(folder.path(), line);
    let causes =
        "with 2 causes\n  cause 1: crash (exit status: 1, only in this spelling): 1 board;";
    assert!(ran.out.contains(causes), "{ran}");
}
