//! `check validate`.

use proptest::prelude::*;

use crate::oracle::Checkers;
use crate::solve::lattice_boards;
use crate::support::*;

const WON: &str = "4\n-K-+\n+-o-\n-+-+\n+-+-\n";

#[test]
fn each_fault_is_named_with_its_place() {
    let (small, large) = ("check validate", "check validate --problem large");
    let too_large = output("gen checkers --size 31 --seed 1", "");
    let checkers = [
        WON.into(),
        WON[2..].into(),
        WON.trim_end().into(),
        format!("{WON}\n"),
        format!("0{WON}"),
        format!("\u{feff}{WON}"),
        WON.replace('\n', "\r\n"),
        WON.replace('K', "k"),
        WON.replace("o-", "o- "),
        WON.replace("o-", "o"),
        WON.replace("+-o", "+o+"),
        WON.replace("+-o", "--o"),
        WON.replace('o', "+"),
        WON.replace("K-+", "K-K"),
        read("checkers/returns-to-start.in"),
    ];
    let maxit = [
        "2\n 0 +1\n-2 3\n",
        "2\n+1  0\n-2 3\n",
        "2\n0  1\n2 3\n",
        "2\n0 1\n2\n",
        "2\n0 1\n2 03\n",
        "2\n-0 1\n2 3\n",
        "2\n0 1\n0 3\n",
        "2\n1 1\n2 3\n",
        "1\n0\n",
        "",
    ];
    let mut cases: Vec<_> = checkers
        .iter()
        .map(String::as_str)
        .chain(maxit)
        .map(|board| (small, board))
        .collect();
    cases.extend([
        (large, "4\n-K-K\n+-o-\n-+-+\n+-+-\n"),
        (large, "4\nK-+-\n-o-+\n+-+-\n-+-+\n"),
        ("check validate maxit/sample.in forms/checkers-crlf.in", ""),
        ("check validate maxit/sample.in absent.in", ""),
    ]);
    snapshot("validate", &transcript(&cases));
    assert_eq!(
        [small, large].map(|line| run(line, &too_large).code),
        [1, 0]
    );
}

#[test]
fn the_reference_boards_are_valid_and_no_other_spelling_is() {
    output("check validate maxit odd checkers/sample.in", "");
    let verdicts = run("check validate forms pasted ambiguous positions", "").out;
    assert!(
        verdicts.lines().count() > 25
            && verdicts
                .lines()
                .all(|line| line.contains(": invalid: line ")),
        "{verdicts}"
    );
}

#[test]
fn it_speaks_both_judges_protocols() {
    for (options, codes) in [
        ("kattis --foo min -5", [42, 43]),
        ("testlib --testset tests --group 1", [0, 3]),
    ] {
        let line = format!("check validate --judge {options}");
        assert_eq!(
            [WON, WON.trim_end()].map(|board| run(&line, board).code),
            codes
        );
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_count_of_wins_agrees_with_backtracking(board in lattice_boards()) {
        let ran = run("check validate", &board);
        let (code, words) = [(0, "no win"), (0, "one win\n"), (1, "one win at most")][Checkers::parse(&board).wins(2).len()];
        prop_assert!(ran.code == code && ran.out.contains(words), "{board}{ran}", board = board, ran = ran);
    }
}
