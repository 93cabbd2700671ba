//! The notations that people write by hand, and how a verdict shows the way that it read them.

use crate::support::*;

fn check(game: &str, text: &str) -> Ran {
    run(&format!("check {game}/sample.in"), text)
}

#[test]
fn each_reference_notation_is_read_or_has_its_slip_pointed_out() {
    let files = std::fs::read_dir(testdata("notations")).unwrap();
    let names = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.collect();
    names.sort();
    let mut verdicts = String::new();
    for name in names {
        let game = name.split('-').next().unwrap();
        let text = read(&format!("notations/{name}"));
        let ran = check(game, &text);
        if name.contains("-wrong-") || name.contains("-slip-") {
            assert!(
                [1, 2].contains(&ran.code) && ran.out.contains("line "),
                "{ran}"
            );
            verdicts += &format!("{name}: {}", ran.out);
        } else {
            let clean = [CHECKERS_ANSWER, STATEMENT_ANSWER][usize::from(game == "maxit")];
            assert_eq!(ran.out, check(game, clean).out, "{name}");
            assert!(ran.err.contains("we read "), "{ran}");
        }
        assert_eq!(
            run(&format!("check --strict {game}/sample.in"), text).code,
            2
        );
    }
    snapshot("notations", &verdicts);
}

#[test]
fn a_notation_is_ok_only_if_its_own_moves_are_right() {
    let (all, short, tail) = (
        STATEMENT_ANSWER,
        &STATEMENT_ANSWER[..27],
        &STATEMENT_ANSWER[2..],
    );
    let lettered = |moves: &str| format!("H{}", moves.replace(' ', " V"));
    let maxit = [
        (format!("Score: 19, moves: {all}"), 0),
        (format!("15 moves in 0.5 s: {all}"), 0),
        (
            format!("Score: 19, moves: {}", all.replacen(" 3 ", "\n3 ", 1)),
            0,
        ),
        (format!("15 moves: {short}"), 1),
        (format!("15 moves: {all} O"), 2),
        (format!("2 moves: {tail}"), 2),
        (format!("tried 1 1 1, final: {all}"), 2),
        (format!("My best game: {}", lettered(all)), 0),
        (format!("{}\nScore: 19", lettered(all)), 0),
        (format!("{} O", lettered(all)), 2),
        (format!("{}\nalso 1", lettered(all)), 2),
        (format!("{}\nt 0", lettered(short)), 2),
        (format!("{}\n0", lettered(short)), 2),
        (format!("answer: {short}\ntime: 0 ms"), 2),
        (format!("test2 V{}", lettered(tail)), 2),
        (format!("x y\n{all}"), 0),
        (format!("python2\n{tail}"), 2),
        (format!("Case: 2\npython3\n{tail}"), 1),
        (format!("第一步2\n{tail}"), 0),
    ];
    let checkers = [
        (
            "The king starts at (8,3), jumps to (6,1), then to (4,3) and finally to (6,5).",
            0,
        ),
        (
            "King at (8,3) jumps to (6,1), then (4,3), but cannot reach (6,5).",
            2,
        ),
        (
            "King at (6,3) jumps to (8,3), then (6,1), then (4,3), then (6,5).",
            2,
        ),
        ("start: 8 3\nvia: 6 1\nvia: 4 3\nend: 6 5", 0),
        ("3 jumps: (8,3) (6,1) (4,3) (6,5)", 0),
        ("8 3\n6 1\n4 3\n6 5\nend: 6 5", 0),
        ("8 3\n6 1\n4 3\n6 5\nScore: 3\nlast: 4 7", 2),
        ("8 3\n6 1\n4 3\n6 5\nlast: 8", 0),
        ("tried: 8 7\n8 3\n6 1\n4 3\n6 5", 0),
    ];
    let maxit = maxit.iter().map(|(text, code)| ("maxit", &text[..], *code));
    for (game, text, code) in maxit.chain(checkers.map(|(text, code)| ("checkers", text, code))) {
        let ran = check(game, text);
        assert_eq!(ran.code, code, "{text}\n{ran}");
    }
    let completed = |text| output("check --complete maxit/sample.in", text);
    assert_eq!(completed("H2 V2 H0"), completed("2 2 0"));
}

#[test]
fn a_verdict_names_the_lines_that_it_judged_and_the_number_that_it_objects_to() {
    for (game, text, ending) in [
        (
            "checkers",
            "Try 1\n8 3\n\n6 1\nat 0 ms\n4 3\nDone\n6 5",
            "3 moves; we judged only lines 2 to 4 and lines 6 to 8",
        ),
        (
            "checkers",
            "8 3 -> 6 1\n6 1 -> 4 4",
            "; that is the square (4, 4) at line 2, column 8",
        ),
        (
            "maxit",
            "1. 2\n2. 2\n3.  2",
            "; that is the 2 at line 3, column 5",
        ),
        (
            "maxit",
            "答案：2，2，9",
            "; that is the 9 at line 1, column 8",
        ),
        ("maxit", "2 2 2", "was already taken by move 2"),
        (
            "checkers",
            "8 3 6 1 4 3 6 5 = 3",
            "line 1, column 19: square 5 has a row but no column",
        ),
        (
            "maxit",
            "H2 V2 H2",
            "all the numbers in order are not a right answer either",
        ),
    ] {
        let ran = check(game, text);
        assert!(ran.out.trim().ends_with(ending), "{text}\n{ran}");
    }
}

#[test]
fn a_stated_score_ends_before_another_figure() {
    for (remark, warning) in [("score 19 100 ms", None), ("score 25 100 ms", Some("25,"))] {
        let ran = check("maxit", &format!("{STATEMENT_ANSWER}\n{remark}"));
        let stated = ran.err.split_once("a score of ");
        assert_eq!(stated.map(|(_, rest)| &rest[..3]), warning);
    }
    let ran = check("maxit", &format!("Score: 25, moves: {STATEMENT_ANSWER}"));
    assert!(ran.err.contains("a score of 25,"), "{ran}");
}
