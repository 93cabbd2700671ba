//! `gen checkers --set`.

use std::collections::HashSet;
use std::fs;

use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::support::*;
use crate::wrong_solvers::*;

struct Case {
    name: String,
    board: String,
    /// What `solve` prints.
    answer: String,
}

/// The boards, after `check validate` has accepted them.
fn set(problem: &str) -> Vec<Case> {
    let folder = TempDir::new().unwrap();
    command(&format!("gen checkers --set {problem} --out"))
        .arg(folder.path())
        .assert()
        .success();
    command(&format!("check validate --problem {problem}"))
        .arg(folder.path())
        .assert()
        .success()
        .stderr("");
    let mut paths: Vec<_> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let case = |path: &std::path::PathBuf| {
        let board = fs::read_to_string(path).unwrap();
        Case {
            name: path.file_name().unwrap().to_str().unwrap().into(),
            answer: output("solve", &board),
            board,
        }
    };
    paths.iter().map(case).collect()
}

/// These boards are a promise to users. Never update the snapshot to make the test pass.
#[test]
fn each_set_is_small_distinct_and_the_same_in_every_release() {
    let mut listing = String::new();
    for problem in ["small", "large"] {
        let cases = set(problem);
        let boards: HashSet<_> = cases.iter().map(|case| &case.board).collect();
        assert!(cases.len() <= 80 && boards.len() == cases.len());
        for Case {
            name,
            board,
            answer,
        } in &cases
        {
            let digest: String = Sha256::digest(board)[..6]
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect();
            let outcome = match answer.lines().count() {
                1 => "impossible".into(),
                squares => format!("wins in {}", squares - 1),
            };
            listing += &format!("{problem} {digest} {name}: {outcome}\n");
        }
    }
    snapshot("test_sets", &listing);
}

fn is_caught(solver: &Solver, backtracks: bool, cases: &[&Case]) -> bool {
    cases
        .iter()
        .any(|case| match solver.solve(&case.board, backtracks) {
            Ok(answer) => {
                answer != case.answer && run("check", case.board.clone() + &answer).code != 0
            }
            Err(Stop::Crash) => true,
            // A time-out does not count as catching a fault, but it would fail a right solver.
            Err(Stop::TimeOut) => solver.fault == "none",
        })
}

/// The 24 orders in which a solver can try the four jumps.
fn orders() -> impl Iterator<Item = [(i64, i64); 4]> {
    let ways = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
    let choices = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    choices
        .filter(|order| (0..4).all(|way| order.contains(&way)))
        .map(move |order| order.map(|way| ways[way]))
}

/// Each method passes the set without a fault, and fails it with any one.
fn assert_catches(problem: &str, max_size: i64, backtracks: bool, faults: &[&[&str]]) {
    let cases = set(problem);
    let mut cases: Vec<&Case> = cases.iter().collect();
    cases.sort_by_key(|case| case.board.len());
    for (index, ways) in orders().enumerate() {
        let solver = |fault| Solver {
            fault,
            ways,
            max_size,
        };
        // The order of the jumps matters only to faults that show on small boards.
        let (cases, faults) = match (index, max_size) {
            (0, _) | (_, 30) => (&cases[..], faults.concat()),
            _ => (
                &cases[..cases.partition_point(|case| case.board.len() < 2000)],
                vec!["never backtracks", "only checks each step's length"],
            ),
        };
        assert!(!is_caught(&solver("none"), backtracks, cases));
        let missed: Vec<_> = faults
            .into_iter()
            .filter(|fault| !is_caught(&solver(fault), backtracks, cases))
            .collect();
        assert!(missed.is_empty(), "{missed:?} with {ways:?}");
    }
}

#[test]
fn the_small_set_catches_every_faulty_backtracker() {
    assert_catches(
        "small",
        30,
        true,
        &[BACKTRACKING_FAULTS, COMMON_FAULTS, SMALL_ONLY_FAULTS],
    );
}

#[test]
fn the_small_set_catches_every_faulty_euler_trail() {
    assert_catches(
        "small",
        30,
        false,
        &[EULER_FAULTS, COMMON_FAULTS, SMALL_ONLY_FAULTS],
    );
}

#[test]
fn the_large_set_catches_every_faulty_euler_trail() {
    assert_catches(
        "large",
        500,
        false,
        &[EULER_FAULTS, COMMON_FAULTS, LARGE_ONLY_FAULTS],
    );
}

#[test]
fn the_small_set_plants_the_known_traps() {
    let cases = set("small");
    for trap in inputs("traps") {
        assert!(cases.iter().any(|case| case.board == read(&trap)), "{trap}");
    }
}
