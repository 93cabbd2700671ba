//! `gen`: its bytes, its suites, and each shape's promise.

use std::collections::HashSet;
use std::fs;

use predicates::str::contains;
use tempfile::TempDir;

use crate::oracle::{Checkers, Maxit};
use crate::support::*;

const MAXIT_SHAPES: [&str; 5] = ["random", "signs", "positive", "negative", "weak-rim"];
/// Each with its smallest size, and how many wins it has, counting to two.
const CHECKERS_SHAPES: [(&str, usize, &[usize]); 15] = [
    ("judge", 4, &[0, 1]),
    ("unique", 4, &[1]),
    ("loops", 6, &[2]),
    ("near-miss", 4, &[0]),
    ("blocked", 4, &[0]),
    ("stray", 4, &[0]),
    ("fork", 5, &[0]),
    ("separate-loop", 8, &[0]),
    ("dense", 4, &[1, 2]),
    ("dense-split", 16, &[0]),
    ("kings", 4, &[1]),
    ("random", 4, &[0, 1, 2]),
    ("longest", 4, &[1]),
    ("maze", 8, &[0]),
    ("tangle", 4, &[0, 1, 2]),
];

/// These boards are a promise to users. Never update this file to make the test pass.
#[test]
fn a_seed_gives_the_same_bytes_in_every_release() {
    let pinned = read("pinned-seeds.txt");
    let entries: Vec<_> = pinned
        .split("$ ")
        .skip(1)
        .map(|entry| entry.split_once('\n').unwrap())
        .collect();
    for (line, board) in &entries {
        assert_eq!(output(line, ""), *board, "{line}");
    }
    for shape in MAXIT_SHAPES
        .into_iter()
        .chain(CHECKERS_SHAPES.map(|(shape, ..)| shape))
    {
        assert!(
            entries
                .iter()
                .any(|(line, _)| line.contains(&format!("--shape {shape} "))),
            "{shape} is not pinned"
        );
    }
}

#[test]
fn without_a_seed_it_reports_the_one_it_picked() {
    let ran = run("gen maxit", "");
    assert_eq!(
        ran.out,
        output(&ran.err.replace("gen: seed", "gen maxit --seed"), "")
    );
}

#[test]
fn neighbouring_seeds_give_unrelated_fields() {
    for pair in suite("maxit --seed 0", 10).windows(2) {
        let cells: HashSet<_> = Maxit::parse(&pair[0])
            .cells
            .into_iter()
            .enumerate()
            .collect();
        let shared = Maxit::parse(&pair[1])
            .cells
            .into_iter()
            .enumerate()
            .filter(|cell| cells.contains(cell))
            .count();
        assert!(
            shared < 30,
            "{shared} of 1369 cells are equal, where chance gives 10"
        );
    }
}

#[test]
fn each_maxit_shape_keeps_to_its_values() {
    let ranges = [(-74, 74), (-1, 1), (1, 74), (-74, -1), (-74, 74)];
    for (shape, range) in MAXIT_SHAPES.into_iter().zip(ranges) {
        let field = Maxit::parse(&output(&format!("gen maxit --shape {shape} --seed 1"), ""));
        let values = &field.cells[1..];
        assert_eq!(
            (field.size, field.start(), values.contains(&0)),
            (37, 0, false)
        );
        assert_eq!(
            (*values.iter().min().unwrap(), *values.iter().max().unwrap()),
            range,
            "{shape}"
        );
        let rim_is_weak = (0..37)
            .all(|at| field.cells[36 * 37 + at].abs() == 1 && field.cells[at * 37 + 36].abs() == 1);
        assert_eq!(rim_is_weak, shape == "weak-rim" || shape == "signs");
    }
}

#[test]
fn the_start_cell_can_be_chosen_or_random() {
    assert_eq!(
        Maxit::parse(&output("gen maxit --size 5 --start 1,3 --seed 1", "")).start(),
        8
    );
    let starts: HashSet<_> = suite("maxit --size 3 --start random --seed 1", 100)
        .iter()
        .map(|board| Maxit::parse(board).start())
        .collect();
    assert_eq!(starts.len(), 9);
}

#[test]
fn each_checkers_shape_keeps_its_promise_from_its_smallest_size() {
    for (shape, smallest, counts) in CHECKERS_SHAPES {
        command(&format!(
            "gen checkers --shape {shape} --size {}",
            smallest - 1
        ))
        .assert()
        .code(2);
        for size in smallest..=9 {
            for board in suite(
                &format!("checkers --shape {shape} --size {size} --seed 1"),
                30,
            ) {
                let parsed = Checkers::parse(&board);
                assert!(counts.contains(&parsed.wins(2).len()), "{shape}\n{board}");
                assert!(
                    parsed.0.iter().all(
                        |((row, column), &symbol)| (symbol == '-') == ((row + column) % 2 == 0)
                    )
                );
                assert!(
                    board.contains('K') && board.contains('o') && parsed.0.len() == size * size
                );
            }
        }
        // Past the reach of backtracking, `solve` is the independent witness.
        for size in [16, 17, 18, 19, 61] {
            for board in suite(
                &format!("checkers --shape {shape} --size {size} --seed 1"),
                4,
            ) {
                let is_won = output("solve", &board) != "impossible\n";
                assert!(
                    counts.iter().any(|&count| (count > 0) == is_won),
                    "{shape}\n{board}"
                );
            }
        }
    }
}

#[test]
fn every_shape_is_valid_for_the_problems_that_the_help_claims() {
    let folder = TempDir::new().unwrap();
    let generate = |arguments: &str, problem: &str, shape: &str| {
        let line =
            format!("gen {arguments} --shape {shape} --name {shape} --seed 1 --out {problem}");
        command(&line).current_dir(&folder).assert().success();
    };
    for (shape, ..) in CHECKERS_SHAPES {
        generate("checkers --size 4..500 --count 6", "large", shape);
        if !["loops", "dense", "random", "tangle"].contains(&shape) {
            generate("checkers --size 4..30 --count 54", "small", shape);
        }
    }
    MAXIT_SHAPES.iter().for_each(|shape| {
        generate(
            "maxit --size 1..40 --count 9 --start random",
            "maxit",
            shape,
        )
    });
    for line in [
        "check validate maxit",
        "check validate small",
        "check validate --problem large large",
    ] {
        command(line).current_dir(&folder).assert().success();
    }
}

#[test]
fn a_range_of_sizes_is_spread_with_both_ends() {
    let sizes = |arguments: &str, count: usize| -> Vec<usize> {
        suite(arguments, count)
            .iter()
            .map(|board| board.lines().count() - 1)
            .collect()
    };
    assert_eq!(sizes("maxit --size 2..12 --seed 1", 3), [2, 7, 12]);
    assert_eq!(
        sizes("checkers --size 4..8 --shape loops --seed 1", 5),
        [6, 7, 7, 8, 8]
    );
    assert_eq!(
        suite("maxit --size 2..12 --seed 1", 3)[1],
        output("gen maxit --size 7 --seed 2", "")
    );
}

/// A chain meets each square of its lattice once at most. At size 30 the largest has 113, of
/// which a chain can alternate between only 99, and the others have 112.
#[test]
fn the_longest_chain_at_size_30_is_as_long_as_can_be() {
    for board in suite("checkers --shape longest --seed 1", 20) {
        assert_eq!(output("solve", board).lines().count(), 112);
    }
}

#[test]
fn a_maze_is_connected_and_defeats_backtracking() {
    fn search(
        board: &mut Checkers,
        here: (i64, i64),
        nodes: &mut usize,
        seen: &mut HashSet<(i64, i64)>,
        undo: bool,
    ) {
        for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let over = (here.0 + down, here.1 + right);
            if board.0.get(&over) == Some(&'o') && *nodes < 300_000 {
                *nodes += 1;
                seen.insert(over);
                board.0.insert(over, '+');
                search(board, (over.0 + down, over.1 + right), nodes, seen, undo);
                board.0.insert(over, if undo { 'o' } else { '+' });
            }
        }
    }
    for board in suite("checkers --shape maze --size 16..30 --seed 1", 8) {
        let explore = |undo: bool| {
            let (mut parsed, mut nodes, mut seen) = (Checkers::parse(&board), 0, HashSet::new());
            let king = parsed.find('K')[0];
            search(&mut parsed, king, &mut nodes, &mut seen, undo);
            (nodes, seen.len())
        };
        assert_eq!(
            (explore(false).1, explore(true).0),
            (board.matches('o').count(), 300_000)
        );
    }
}

#[test]
fn a_blocked_stray_or_forked_board_is_one_change_from_a_win() {
    for shape in ["blocked", "stray", "fork"] {
        for board in suite(&format!("checkers --shape {shape} --size 8 --seed 1"), 30) {
            let parsed = Checkers::parse(&board);
            let wins_without = |square| {
                let mut mended = parsed.clone();
                mended.0.insert(square, '+');
                !mended.wins(1).is_empty()
            };
            assert!(
                [parsed.find('K'), parsed.find('o')]
                    .concat()
                    .into_iter()
                    .any(wins_without),
                "{shape}\n{board}"
            );
        }
    }
}

#[test]
fn default_boards_are_won_and_lost_about_equally_often() {
    let wins = suite("checkers --seed 1", 100)
        .iter()
        .filter(|board| output("solve", board) != "impossible\n")
        .count();
    assert!((35..=65).contains(&wins), "{wins}");
}

#[test]
fn some_loops_pass_through_the_start_square_and_some_do_not() {
    let returns = |board: &String| {
        let answer = output("solve", board);
        answer
            .lines()
            .skip(1)
            .any(|square| Some(square) == answer.lines().next())
    };
    let count = suite("checkers --shape loops --seed 1", 60)
        .iter()
        .filter(|board| returns(board))
        .count();
    assert!((15..=55).contains(&count), "{count}");
}

/// A lattice of A by B squares has (A - 1)(B - 1) places for an opponent.
#[test]
fn a_dense_board_fills_its_lattice() {
    for size in 4..=15_usize {
        let board = output(
            &format!("gen checkers --shape dense --size {size} --seed {size}"),
            "",
        );
        assert_eq!(
            board.matches('o').count(),
            (size / 2 - 1) * (size.div_ceil(2) - 1)
        );
    }
}

#[test]
fn a_suite_is_numbered_by_seed_and_overwrites_nothing() {
    assert_eq!(
        suite("maxit --size 3 --seed 7", 3)[2],
        output("gen maxit --size 3 --seed 9", "")
    );
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("maxit-002.in"), "mine").unwrap();
    command("gen maxit --count 3 --out")
        .arg(folder.path())
        .assert()
        .code(1)
        .stderr(contains("maxit-002.in already exists"));
    assert_eq!(
        fs::read_to_string(folder.path().join("maxit-002.in")).unwrap(),
        "mine"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn seeds_take_a_list_of_shapes_in_turn() {
    for (game, shapes) in [
        ("maxit", ["signs", "positive"]),
        ("checkers", ["loops", "fork"]),
    ] {
        let boards = suite(&format!("{game} --shape {} --seed 0", shapes.join(",")), 4);
        for (seed, board) in boards.iter().enumerate() {
            let line = format!("gen {game} --shape {} --seed {seed}", shapes[seed % 2]);
            assert_eq!(*board, output(&line, ""));
        }
    }
}

#[test]
fn tangles_are_often_won_through_loops_and_often_impossible() {
    let mut counts = [0; 3];
    for board in suite("checkers --shape tangle --size 10 --seed 1", 300) {
        counts[Checkers::parse(&board).wins(2).len()] += 1;
    }
    let [impossible, _, with_loops] = counts;
    assert!(impossible >= 75 && with_loops >= 75, "{counts:?}");
}
