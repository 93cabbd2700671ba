//! `solve`'s answers, against the reference cases, the oracles and the referee.

use predicates::str::contains;
use proptest::prelude::*;

use crate::oracle::{Checkers, Maxit, numbers};
use crate::support::*;

fn score_and_status(board: &str, options: &str) -> (i64, String) {
    let ran = run(&format!("solve {options}"), board);
    (
        Maxit::parse(board)
            .score(&numbers(&ran.out))
            .expect("a legal, finished game"),
        ran.err,
    )
}

#[test]
fn it_proves_the_best_on_the_reference_fields() {
    for (path, best) in fields_with_best() {
        let status = format!("solve: score {best}, bound {best}, proved optimal\n");
        assert_eq!(
            score_and_status(&read(&path), "--verbose --time-limit 60"),
            (best, status),
            "{path}"
        );
    }
}

#[test]
fn with_no_time_for_a_hard_field_it_gives_a_game_a_true_bound_and_no_proof() {
    for (path, best) in fields_with_best()
        .into_iter()
        .filter(|(path, _)| is_hard(path) || path.starts_with("odd/"))
    {
        let (score, status) = score_and_status(&read(&path), "--time-limit=0");
        assert!(score <= best && 100 * score >= 98 * best, "{path}: {score}");
        let bound = status
            .strip_prefix(&format!("solve: score {score}, bound "))
            .unwrap();
        let bound = bound
            .strip_suffix(", not proved within --time-limit\n")
            .unwrap();
        assert!(bound.parse::<i64>().unwrap() >= best);
    }
}

#[test]
fn with_no_time_its_printed_bound_covers_the_best_game() {
    let mut unproved = 0;
    for board in suite("maxit --size 7 --start random --seed 1", 300) {
        let (best, (score, status)) = (
            score_and_status(&board, "").0,
            score_and_status(&board, "--verbose --time-limit 0"),
        );
        let bound: i64 = status.split([',', ' ']).nth(5).unwrap().parse().unwrap();
        assert!(score <= best && best <= bound, "{board}{status}");
        unproved += usize::from(bound > score);
    }
    assert!(unproved > 0);
}

#[test]
fn it_matches_the_reference_checkers_answers_byte_for_byte() {
    for path in inputs("checkers") {
        command(&format!("solve {path}"))
            .assert()
            .success()
            .stdout(read(&path.replace(".in", ".out")))
            .stderr("");
    }
}

#[test]
fn it_knows_the_version_of_the_crate() {
    assert_eq!(
        output("solve --version", ""),
        format!("solve {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_field_of_one_cell_has_an_empty_answer() {
    assert_eq!(output("solve --echo", "1\n0\n"), "1\n0\n\n");
    assert_eq!(
        output("check", "1\n0\n\n"),
        "ok: score 0 in 0 moves, optimal\n"
    );
}

#[test]
fn a_piece_off_its_colour_gets_a_warning_and_an_answer_by_the_rules() {
    for (board, answer) in [
        ("4\n-K-K\n+-o-\n-+-+\n+-+K\n", "1 2\n3 4\n"),
        ("4\n-K-+\n+-o-\n-+-+\n+-+o\n", "impossible\n"),
    ] {
        command("solve")
            .write_stdin(board)
            .assert()
            .success()
            .stdout(answer)
            .stderr(contains("row 4, column 4 is off its colour"));
        command("check")
            .write_stdin([board, answer].concat())
            .assert()
            .success()
            .stderr(contains("(4, 4) is off its colour"));
    }
}

#[test]
fn it_sends_a_half_played_position_to_check() {
    command("solve positions/half-empty.in")
        .assert()
        .code(1)
        .stderr(contains(
            "full fields only; `check --complete` finishes positions",
        ));
}

/// Large enough for the cache of near moves, its rebuilding and the blocking flows to take part.
#[test]
fn it_agrees_with_the_referee_on_structured_fields() {
    let patterns: [fn(i64, i64, i64) -> i64; 9] = [
        |row, column, _| (row - column).abs() + 1,
        |row, column, _| (row - column).pow(2) + 1,
        |row, column, _| (row + 1) * (column + 1),
        |row, column, _| if row < column { 1 } else { -1 },
        |_, _, _| 5,
        |_, _, noise| noise.signum() * 1_000_000_000,
        |_, _, noise| noise.signum() * 1_000_000_000 - noise + noise.signum(),
        |row, _, noise| noise * 10_i64.pow(row as u32 % 7),
        |_, _, noise| noise.signum() * (noise.abs() % 4 + 1),
    ];
    for size in [30, 63, 64, 65, 129] {
        let noise = Maxit::parse(&output(
            &format!("gen maxit --size {size} --start random --max 500 --seed {size}"),
            "",
        ));
        for pattern in patterns {
            let cell = |(index, &noise): (i64, &i64)| {
                if noise == 0 {
                    0
                } else {
                    pattern(index / size, index % size, noise)
                }
            };
            let board = spell(size as usize, (0..).zip(&noise.cells).map(cell).collect());
            output(
                "check --require-best --time-limit 60",
                output("solve --echo --time-limit 60", board),
            );
        }
    }
}

fn spell(size: usize, cells: Vec<i64>) -> String {
    let row = |row: &[i64]| {
        row.iter()
            .map(|value| format!("{value:+}"))
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    format!(
        "{size}\n{}",
        cells.chunks(size).map(row).collect::<String>()
    )
}

fn fields(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = String> {
    let ranges = prop::sample::select(vec![
        -1..=1_i64,
        -4..=4,
        -100..=100,
        1..=9,
        -9..=-1,
        -1_000_000_000..=1_000_000_000,
    ]);
    (sizes, ranges).prop_flat_map(|(size, range)| {
        let cells = prop::collection::vec(
            range.prop_map(|value| if value == 0 { 1 } else { value }),
            size * size,
        );
        (cells, 0..size * size).prop_map(move |(mut cells, start)| {
            cells[start] = 0;
            spell(size, cells)
        })
    })
}

/// Odd fields with one rich row or column, over chequered signs and few values.
fn rich_fields(sizes: &'static [usize]) -> impl Strategy<Value = String> {
    let shapes = (
        prop::sample::select(sizes),
        prop::sample::select(&[1_i64, 3, 50][..]),
        any::<bool>(),
    );
    shapes.prop_flat_map(|(size, max, is_row)| {
        (
            prop::collection::vec(1..=max, size * size),
            0..size * size,
            0..size,
        )
            .prop_map(move |(mut cells, start, rich)| {
                for (index, cell) in cells.iter_mut().enumerate() {
                    let is_rich = rich == if is_row { index / size } else { index % size };
                    *cell = if is_rich {
                        *cell + 500
                    } else {
                        *cell * [1, -1][index % 2]
                    };
                }
                cells[start] = 0;
                spell(size, cells)
            })
    })
}

/// Opponents on some jumps of one lattice, so that wins and near misses are both common.
pub fn lattice_boards() -> impl Strategy<Value = String> {
    let squares = prop::collection::vec(0..100_usize, 81);
    (4..=9_usize, 0..2_usize, 0..2_usize, 30..100_usize, squares)
        .prop_map(|(size, light, first_row, density, squares)| {
            let symbol = |row: usize, column: usize| match squares[row * 9 + column] {
                _ if (row + column) % 2 == light => '-',
                roll if row % 2 == first_row && roll < 15 => 'K',
                roll if row % 2 != first_row
                    && roll < density
                    && (1..size - 1).contains(&row)
                    && (1..size - 1).contains(&column) =>
                {
                    'o'
                }
                _ => '+',
            };
            let rows = (0..size).map(|row| {
                (0..size)
                    .map(|column| symbol(row, column))
                    .chain(['\n'])
                    .collect::<String>()
            });
            format!("{size}\n{}", rows.collect::<String>())
        })
        .prop_filter("both pieces", |board| {
            board.contains('K') && board.contains('o')
        })
}

fn agrees_with_backtracking(board: &str) {
    let expected = Checkers::parse(board).answer();
    assert_eq!(output("solve", board), expected, "{board}");
    assert_eq!(
        run("check", format!("{board}impossible")).code,
        i32::from(expected != "impossible\n"),
        "{board}"
    );
}

#[test]
fn it_prints_the_smallest_of_many_wins() {
    for (shape, size) in [
        ("loops", 7),
        ("loops", 10),
        ("dense", 8),
        ("dense", 9),
        ("judge", 12),
    ] {
        suite(
            &format!("checkers --shape {shape} --size {size} --seed 1"),
            40,
        )
        .iter()
        .for_each(|board| agrees_with_backtracking(board));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn maxit_agrees_with_exhaustive_play_up_to_size_4(board in fields(2..=4)) {
        prop_assert_eq!(score_and_status(&board, "").0, Maxit::parse(&board).best());
    }

    #[test]
    fn checkers_agrees_with_backtracking(board in lattice_boards()) {
        agrees_with_backtracking(&board);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn maxit_agrees_with_exhaustive_play_at_size_5(board in fields(5..=5)) {
        prop_assert_eq!(score_and_status(&board, "").0, Maxit::parse(&board).best());
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn rich_odd_fields_agree_with_the_referee(board in rich_fields(&[5, 7, 9, 11, 13])) {
        output("check --require-best --time-limit 60", output("solve --echo", board));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn rich_odd_fields_agree_with_exhaustive_play(board in rich_fields(&[3, 5])) {
        prop_assert_eq!(score_and_status(&board, "").0, Maxit::parse(&board).best());
    }
}
