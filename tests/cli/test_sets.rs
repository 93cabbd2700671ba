//! `gen checkers --set` and `gen checkers --problem`.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::fs;

use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::flawed::{self, Design, board::Board};
use crate::support::*;
use crate::wrong_solvers::*;

struct Case {
    name: String,
    board: String,
    /// What `solve` prints.
    answer: String,
}

impl Case {
    fn pieces(&self) -> usize {
        self.board.matches('o').count()
    }
}

fn set(problem: &str) -> Vec<Case> {
    generated(problem, &format!("--set {problem}"))
}

/// The boards, after `check validate` has accepted them.
fn generated(problem: &str, options: &str) -> Vec<Case> {
    let folder = TempDir::new().unwrap();
    command(&format!("gen checkers {options} --out"))
        .arg(folder.path())
        .assert()
        .success();
    command(&format!("check validate --problem {problem}"))
        .arg(folder.path())
        .assert()
        .success();
    let mut paths: Vec<_> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    alphanumeric_sort::sort_path_slice(&mut paths);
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

/// These boards are a promise to users. The snapshot may only gain lines, at the end of a set.
#[test]
fn each_set_is_distinct_and_the_same_in_every_release() {
    let mut listing = String::new();
    for problem in ["small", "large"] {
        let cases = set(problem);
        let boards: HashSet<_> = cases.iter().map(|case| &case.board).collect();
        assert_eq!(boards.len(), cases.len());
        for Case {
            name,
            board,
            answer,
        } in &cases
        {
            let digest = digest(board);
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
            // A time-out does not count as catching a fault, but it would fail a right backtracker.
            Err(Stop::TimeOut) => solver.fault == "none" && backtracks,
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
fn assert_catches(cases: &[Case], max_size: i64, backtracks: bool, faults: &[&[&str]]) {
    let mut cases: Vec<&Case> = cases.iter().collect();
    cases.sort_by_cached_key(|case| case.pieces());
    for (index, ways) in orders().enumerate() {
        let solver = |fault| Solver {
            fault,
            ways,
            max_size,
        };
        // The order of the jumps matters only to faults that show with few pieces.
        let (cases, faults) = match (index, max_size) {
            (0, _) | (_, 30) => (&cases[..], [&faults.concat(), SET_ONLY_FAULTS].concat()),
            _ => (
                &cases[..cases.partition_point(|case| case.pieces() < 100)],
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

/// Whether the solver fails on the board, which has a win unless `solve` says otherwise.
fn fails(design: Design, board: &Board, case: &Case) -> bool {
    match design.solve(board) {
        Some(chain) => !board.is_win(&chain),
        None => case.answer != "impossible\n",
    }
}

fn assert_catches_wrong_reasoning(problem: &str, cases: &[Case]) {
    let mut solvers = flawed::WRONG_ON_BOTH.to_vec();
    if problem == "large" {
        solvers.extend(flawed::WRONG_ON_LARGE);
    }
    let mut cases: Vec<&Case> = cases.iter().collect();
    cases.sort_by_cached_key(|case| (case.pieces(), case.board.len()));
    for (index, ways) in orders().enumerate() {
        let boards: Vec<_> = cases
            .iter()
            .map(|case| (case, LazyCell::new(move || Board::parse(&case.board, ways))))
            .collect();
        let first_failure = |design| {
            boards
                .iter()
                .find(|(case, board)| fails(design, board, case))
        };
        assert!(index > 0 || first_failure(flawed::RIGHT).is_none());
        for &(name, design) in &solvers {
            let (case, board) =
                first_failure(design).unwrap_or_else(|| panic!("missed: {name}, with {ways:?}"));
            if index == 0 {
                let answer = board.spelt(design.solve(board).as_ref());
                assert_eq!(run("check", case.board.clone() + &answer).code, 1, "{name}");
            }
        }
        // The order of the jumps matters only to the route.
        solvers.retain(|(_, design)| matches!(design, Design::Route(_)));
    }
}

#[test]
fn each_set_catches_every_solver_that_reasons_wrongly() {
    for problem in ["small", "large"] {
        let standard = set(problem);
        assert_catches_wrong_reasoning(problem, &standard);
        for seed in seeds() {
            println!("seed {seed}");
            let cases = generated(problem, &format!("--set {problem} --seed {seed}"));
            assert_catches_wrong_reasoning(problem, &cases);
        }
    }
}

#[test]
fn the_slow_solvers_are_right() {
    let ways = orders().next().unwrap();
    for case in set("large").iter().filter(|case| case.pieces() < 25) {
        let board = Board::parse(&case.board, ways);
        for &(name, design) in flawed::SLOW {
            assert!(!fails(design, &board, case), "{name} on {}", case.name);
        }
    }
}

#[test]
fn the_large_set_has_big_tangles_and_a_board_full_of_kings() {
    let cases = generated("large", "--set large --seed 7");
    let tangles = cases.iter().filter(|case| case.name.contains("-tangle-"));
    assert_eq!(tangles.clone().count(), 12);
    for case in tangles {
        let size: usize = case.name.split('-').nth(2).unwrap().parse().unwrap();
        let squares: Vec<&str> = case.answer.lines().collect();
        assert!(case.board.starts_with(&format!("{size}\n")));
        assert!(squares.len() > size * size / 16, "{}", case.name);
        assert_eq!(
            squares.first() == squares.last(),
            case.name.contains("closed")
        );
    }
    let has_kings = |case: &&Case| case.name.contains("full-of-kings");
    let crowded = cases.iter().find(has_kings).unwrap();
    assert!(crowded.board.matches('K').count() > 10_000 && crowded.pieces() > 60_000);
}

/// A problem, its largest size, whether the solver backtracks, and its possible faults.
const METHODS: [(&str, i64, bool, [&[&str]; 3]); 3] = [
    (
        "small",
        30,
        true,
        [BACKTRACKING_FAULTS, COMMON_FAULTS, SMALL_ONLY_FAULTS],
    ),
    (
        "small",
        30,
        false,
        [EULER_FAULTS, COMMON_FAULTS, SMALL_ONLY_FAULTS],
    ),
    (
        "large",
        500,
        false,
        [EULER_FAULTS, COMMON_FAULTS, LARGE_ONLY_FAULTS],
    ),
];

/// A few unrelated seeds, or as many as the variable SEEDS asks for.
fn seeds() -> impl Iterator<Item = u64> {
    let count = std::env::var("SEEDS").map_or(2, |count| count.parse().unwrap());
    (1..=count).map(|index| index * 1_000_003)
}

#[test]
fn each_standard_set_catches_every_faulty_solver() {
    for (problem, max_size, backtracks, faults) in METHODS {
        assert_catches(&set(problem), max_size, backtracks, &faults);
    }
}

#[test]
fn a_seeded_set_has_the_same_traps_on_other_boards_and_catches_every_faulty_solver() {
    for (problem, max_size, backtracks, faults) in METHODS {
        let standard = set(problem);
        for seed in seeds() {
            println!("seed {seed}");
            let cases = generated(problem, &format!("--set {problem} --seed {seed}"));
            let boards: HashSet<_> = cases.iter().map(|case| &case.board).collect();
            assert_eq!(boards.len(), standard.len());
            let is_public = |case: &&Case| boards.contains(&case.board);
            assert!(standard.iter().filter(is_public).count() < standard.len() / 4);
            let trap = |case: &Case| (case.name.clone(), case.answer == "impossible\n");
            assert!(cases.iter().map(trap).eq(standard.iter().map(trap)));
            assert_catches(&cases, max_size, backtracks, &faults);
        }
    }
}

#[test]
fn any_200_seeds_of_the_mix_catch_every_faulty_solver() {
    for (problem, max_size, backtracks, faults) in METHODS {
        let mut worst = 0;
        for (seed, ways) in seeds().zip(orders().collect::<Vec<_>>().into_iter().cycle()) {
            let cases = generated(
                problem,
                &format!("--problem {problem} --seed {seed} --count 200"),
            );
            // Boards with many pieces are slow, so they are tried only where they may lower the count.
            let is_quick: Vec<bool> = cases.iter().map(|case| case.pieces() < 500).collect();
            let first_catch = |fault, quick: bool, among: usize| {
                let solver = Solver {
                    fault,
                    ways,
                    max_size,
                };
                let catches = |&index: &usize| is_caught(&solver, backtracks, &[&cases[index]]);
                (0..among)
                    .filter(|&index| is_quick[index] == quick)
                    .find(catches)
            };
            assert_eq!(first_catch("none", true, 200), None, "from seed {seed}");
            for fault in faults.concat() {
                let index = match first_catch(fault, true, 200) {
                    Some(index) if index < worst => continue,
                    quick => first_catch(fault, false, quick.unwrap_or(200)).or(quick),
                };
                worst = worst.max(1 + index.unwrap_or_else(|| panic!("{fault}, from seed {seed}")));
            }
        }
        println!("{problem}: every fault was caught within {worst} boards");
    }
}

#[test]
fn one_board_of_a_set_or_of_the_mix_can_be_printed() {
    assert_eq!(
        output("gen checkers --set small --board 13", ""),
        set("small")[12].board
    );
    assert_eq!(
        output("gen checkers --problem small --seed 9", ""),
        suite("checkers --problem small --seed 7", 3)[2]
    );
}

/// These boards are a promise to users. Never update the snapshot to make the test pass.
#[test]
fn a_seed_gives_the_same_mix_and_the_same_set_in_every_release() {
    let mut listing = String::new();
    // A set may grow, so each digest covers its boards up to one that has been its last.
    for (problem, last_boards) in [
        ("small", ["maze", "king-between-a-loop-and-a-closed-tour"]),
        (
            "large",
            ["wraps-at-65536", "long-loop-before-the-tail-down-right"],
        ),
    ] {
        let digest_of =
            |cases: &[Case]| digest(&String::from_iter(cases.iter().map(|case| &*case.board)));
        let options = format!("--problem {problem} --seed 1 --count 101");
        listing += &format!("{} {options}\n", digest_of(&generated(problem, &options)));
        let options = format!("--set {problem} --seed 1");
        let cases = generated(problem, &options);
        for last in last_boards {
            let is_last = |case: &Case| case.name.ends_with(&format!("{last}.in"));
            let end = cases.iter().position(is_last).unwrap();
            listing += &format!("{} {options}, up to {last}\n", digest_of(&cases[..=end]));
        }
    }
    snapshot("seeded_traps", &listing);
}

fn digest(text: &str) -> String {
    let bytes = Sha256::digest(text);
    bytes[..6]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

#[test]
fn the_small_set_plants_the_known_traps() {
    let cases = set("small");
    for trap in ["fork-that-looks-like-a-chain", "jump-off-the-left-edge"] {
        let board = read(&format!("traps/{trap}.in"));
        assert!(cases.iter().any(|case| case.board == board), "{trap}");
    }
}

#[test]
fn the_known_traps_show_the_faults_that_they_were_made_for() {
    for (trap, solver, wrong, right) in [
        (
            "even-decoy-before-the-winner",
            "gives up after one lattice",
            "impossible\n",
            "1 2\n3 4\n1 6\n",
        ),
        (
            "loop-that-nearly-touches",
            "connected if the opponents are within two squares",
            "4 1\n2 3\n",
            "impossible\n",
        ),
    ] {
        let text = read(&format!("traps/{trap}.in"));
        let board = Board::parse(&text, orders().next().unwrap());
        let answer = board.spelt(Design::named(solver).solve(&board).as_ref());
        assert_eq!([&answer, &output("solve", &text)], [wrong, right]);
        assert_eq!(run("check", text + wrong).code, 1);
    }
}

#[test]
fn the_odd_sized_win_crosses_the_board_and_has_pieces_on_every_edge() {
    for options in [
        "small --board 92",
        "large --board 135",
        "small --board 92 --seed 5",
    ] {
        let board = output(&format!("gen checkers --set {options}"), "");
        let rows: Vec<&str> = board.lines().skip(1).collect();
        let answer = output("solve", &board);
        let lands_on = |column: usize| {
            answer
                .lines()
                .skip(1)
                .any(|square| square.ends_with(&format!(" {column}")))
        };
        assert!(
            rows.len() % 2 == 1 && lands_on(1) && lands_on(rows.len()),
            "{board}"
        );
        assert!(rows[0].contains('K') && rows[rows.len() - 1].contains('K'));
    }
}

#[test]
fn two_kings_that_cannot_meet_split_the_chain() {
    for problem in ["small", "large"] {
        let board = output(&format!("gen checkers --set {problem} --board 41"), "");
        let verdict = output("check", board + "impossible");
        assert!(verdict.contains("the chain splits"), "{verdict}");
    }
    // Of three kings, the one in the way is the one that the chain reaches.
    let board =
        "8\n-K-+-+-+\n+-o-+-+-\n-+-+-+-+\n+-+-o-+-\n-K-+-+-+\n+-o-+-o-\n-+-+-+-K\n+-+-+-+-\n";
    let verdict = output("check", format!("{board}impossible"));
    assert!(
        verdict.contains("(7, 8) blocks the king at (1, 2)"),
        "{verdict}"
    );
}

#[test]
fn the_last_column_trap_shows_the_fault_that_it_was_made_for() {
    let board = read("traps/odd-size-last-column.in");
    let answers = ["none", SET_ONLY_FAULTS[0]].map(|fault| {
        let ways = orders().next().unwrap();
        Solver {
            fault,
            ways,
            max_size: 30,
        }
        .solve(&board, true)
        .ok()
        .unwrap()
    });
    assert_eq!(answers, ["4 3\n2 5\n", "impossible\n"]);
}
