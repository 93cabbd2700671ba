//! The board reader, as `solve` and `check` each use it.

use std::fs;

use proptest::prelude::*;

use crate::support::*;

/// Both tools treat `bytes` as the clean board, from a file, and through the pipe.
fn reads_as(bytes: &[u8], clean: &str) {
    let (answer, file) = (output("solve", clean), file_of(bytes));
    let verdict = output("check", format!("{clean}{answer}"));
    let shown = String::from_utf8_lossy(bytes);
    assert_eq!(
        Ran::of(command("solve").arg(file.path()), ""),
        Ran {
            code: 0,
            out: answer.clone(),
            err: String::new()
        },
        "{shown}"
    );
    assert_eq!(
        Ran::of(command("check").arg(file.path()), &answer).out,
        verdict,
        "{shown}"
    );
    assert_eq!(
        output("check", output("solve --echo", bytes)),
        verdict,
        "{shown}"
    );
}

#[test]
fn every_saved_form_gives_its_clean_twins_result() {
    for path in [inputs("forms"), inputs("pasted")].concat() {
        let twin = if path.contains("maxit") {
            "maxit/sample.in"
        } else {
            "checkers/sample.in"
        };
        reads_as(&fs::read(testdata(&path)).unwrap(), &read(twin));
    }
}

#[test]
fn other_line_ends_encodings_and_separators_give_the_same_result() {
    for clean in [
        read("maxit/sample.in"),
        read("checkers/sample.in"),
        output("gen maxit --size 120 --max 9 --seed 1", ""),
    ] {
        let (size, rows) = clean.split_once('\n').unwrap();
        for form in [
            clean.replace('\n', "\r").into_bytes(),
            clean.replace('\n', "\r\r\n").into_bytes(),
            clean.replace(' ', "\t").into_bytes(),
            clean.replace(' ', "\";\"").into_bytes(),
            format!("# 2 boards\nCase 1:\n{clean}\x1a").into_bytes(),
            format!("{size}\n{}", rows.replace('\n', " ")).into_bytes(),
            format!("1번 예제\n~~~\n{clean}~~~\n// the end\n").into_bytes(),
            [b"\xca\xe4\xc8\xeb\n", clean.as_bytes()].concat(),
            clean.replace('\n', " # a row\n").into_bytes(),
            clean
                .replace("\n ", "\n")
                .replace(' ', ",")
                .replace('\n', ",,\n,")
                .into_bytes(),
            clean.replace("\n ", "\n").replace(' ', "\t\t").into_bytes(),
            utf16(&clean, u16::to_le_bytes),
            utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
        ] {
            reads_as(&form, &clean);
        }
    }
}

#[test]
fn a_first_row_that_looks_like_a_whole_board_is_still_a_row() {
    let rows = "2 0 1 2 3\n1 1 1 1 1\n2 2 2 2 2\n3 3 3 3 3\n4 4 4 4 4\n";
    reads_as(rows.as_bytes(), &format!("5\n{rows}"));
}

#[test]
fn an_ambiguous_file_gets_an_error_that_names_the_cause() {
    let file = |name: &str| read(&format!("ambiguous/{name}.in"));
    for (board, cause) in [
        (file("an-answer-alone"), "looks like an answer"),
        ("impossible\n".into(), "looks like an answer"),
        (STATEMENT_ANSWER.into(), "looks like an answer"),
        (file("board-with-its-output"), "its answer or output"),
        (file("decimal-commas"), "decimal comma"),
        ("0\t1,5\n2,5\t3\n4\t1,5\n".into(), "decimal comma"),
        (file("empty-cells"), "empty cell"),
        (file("empty-cells").replace(',', "\t"), "empty cell"),
        (file("empty-cells").replace(',', " | "), "empty cell"),
        ("2\n0;1;\n;2;3\n".into(), "empty cell"),
        (file("thousands-marks"), "thousands mark"),
        (file("thousands-spaces"), "thousands mark"),
        (
            file("thousands-spaces").replace('\u{a0}', "\u{202f}"),
            "thousands mark",
        ),
        (
            file("thousands-spaces").replace('\t', " "),
            "thousands mark",
        ),
        (
            file("thousands-marks")
                .replace(',', "\u{a0}")
                .replace('\t', ";"),
            "thousands mark",
        ),
        (
            "0,\"1,234\"\n\"2,500\",3\n7,\"1,100\"\n".into(),
            "thousands mark",
        ),
        (
            file("numbered-rows").split_once('\n').unwrap().1.into(),
            "numbered",
        ),
    ] {
        for (line, code) in [("solve", 1), ("check - maxit/sample.statement-answer", 3)] {
            let ran = run(line, &board);
            assert!(
                ran.code == code && ran.err.contains(cause),
                "{board}{line}: {ran}"
            );
        }
    }
    reads_as(
        file("numbered-rows").as_bytes(),
        &read("checkers/sample.in"),
    );
}

#[test]
fn check_reads_back_the_diagrams_of_its_traces() {
    let diagram = |board: &str, answer: &str| {
        let trace = run(&format!("check --trace --allow-unfinished {board}"), answer).out;
        let rows: Vec<_> = trace.lines().filter(|line| line.starts_with(' ')).collect();
        let size: usize = read(board).lines().next().unwrap().parse().unwrap();
        rows[rows.len() - size - 1..].join("\n") + "\n"
    };
    let rest = STATEMENT_ANSWER.strip_prefix("2 2 ").unwrap();
    for (board, played, rest, verdict) in [
        (
            "maxit/sample.in",
            "",
            STATEMENT_ANSWER,
            "ok: score 19 of a possible 27 ",
        ),
        (
            "maxit/sample.in",
            "2 2",
            rest,
            "ok: score 11 of a possible 19 ",
        ),
        (
            "maxit/sample.in",
            "2 2 2",
            rest,
            "ok: score 11 of a possible 19 ",
        ),
        (
            "checkers/sample.in",
            "8 3 6 1",
            "6 1 4 3 6 5",
            "ok: the king at (6, 1) wins",
        ),
        (
            "checkers/walk-30.in",
            "9 4",
            &read("checkers/walk-30.out"),
            "ok: the king",
        ),
    ] {
        let text = output("check", diagram(board, played) + rest);
        assert!(text.starts_with(verdict), "{played}: {text}");
    }
}

const BAD_BOARDS: &[&str] = &[
    "",
    "just words\n",
    "3\n",
    "3\n0 +1 +2\n+3 +4 +5\n",
    "3 0 +1 +2 +3 +4",
    "3\n0 +1 +2\n+3 +4\n+5 +6 +7 +8\n",
    "0 +1 +2\n+3 +4 +5\n",
    "2\n+1 +2\n+3 +4\n",
    "2\n0 +2\n+3 -0\n",
    "2\n0 +2\n+3 +4x\n",
    "2\n0 +2\n+3 1.5\n",
    "2\n0 +2\n+3 - 4\n",
    "2\n0 +2\n+3 \x1b[31m\n",
    "2\n0 +2\n+3 +4\n2\n",
    "2\n0 +2\n+3 -1000000001\n",
    "2\n0 +2\n+3 +18446744073709551617\n",
    "2001\n0 +1\n",
    "18446744073709551618\n0 +1\n+1 +1\n",
    "0\n0\n",
    "3\n-K-\n+-o\n-+-\n",
    "5001\n-K-+\n",
    "4\n-K-+\n+-o-\n-+-+\n",
    "4\n-K-+\n+-o\n-+-+\n+-+-\n",
    "4\n-K-0\n+-o-\n-+-+\n+-+-\n",
    "4\n-K-+\n+-é-\n-+-+\n+-+-\n",
    "4\n-+-+\n+-o-\n-+-+\n+-+-\n",
    "4\n-K-+\n+-+-\n-+-+\n+-+-\n",
    "4\n-K-+\n+-o-\n-+-+\n+-+-\n-+-+\n",
];

#[test]
fn a_bad_board_gets_one_line_with_its_place_and_cause() {
    let entry = |board: &&str| {
        let (solved, checked) = (
            run("solve", board),
            run("check - maxit/sample.statement-answer", board),
        );
        assert_eq!(
            (solved.code, solved.out.as_str(), solved.err.lines().count()),
            (1, "", 1),
            "{board}"
        );
        assert_eq!(
            (
                checked.code,
                checked.out.as_str(),
                checked.err.lines().count()
            ),
            (3, "", 1),
            "{board}"
        );
        format!("{board:?}\n{}check: {}\n", solved.err, checked.err)
    };
    snapshot(
        "bad_boards",
        &BAD_BOARDS.iter().map(entry).collect::<String>(),
    );
}

#[test]
fn a_missing_or_oversized_file_is_refused() {
    let huge = file_of("");
    huge.as_file().set_len((256 << 20) + 1).unwrap();
    for (tool, code) in [("solve", 1), ("check", 3)] {
        command(tool)
            .arg(huge.path())
            .assert()
            .code(code)
            .stderr(predicates::str::contains("limit of 256 MiB"));
        command(tool)
            .arg("absent.in")
            .assert()
            .code(code)
            .stderr(predicates::str::contains("absent.in"));
    }
}

/// Wide enough for each of `solve`'s fast paths, and once with no size line.
fn clean_boards() -> Vec<String> {
    let generated = [
        "maxit --size 18 --max 9",
        "maxit --size 4 --max 2000000",
        "checkers --size 6",
    ];
    let mut boards = generated
        .map(|arguments| output(&format!("gen {arguments} --seed 1"), ""))
        .to_vec();
    boards.push(read("forms/maxit-no-size-line.in"));
    boards.push(read("forms/maxit-commas.in"));
    boards.push("0\t100\t-7\n12\t250\t3\n9\t800\t640\n".into());
    boards
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn both_programs_accept_the_same_edits_and_see_the_same_board(
        board in prop::sample::select(clean_boards()),
        at: prop::sample::Index,
        removed in 0..2_usize,
        inserted in prop_oneof![prop::sample::select(&b"0189+-,./: \n\r\tKkoOx#*;|"[..]), any::<u8>()],
    ) {
        let mut bytes = board.into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..at + removed, [inserted]);
        let (solved, file) = (run("solve --verbose", &bytes), file_of(&bytes));
        let answer = file_of(&solved.out);
let checked = Ran::of(command("check --json").args([file.path(), answer.path()]), "");
        prop_assert_eq!((solved.code, checked.code), if solved.code == 0 { (0, 0) } else { (1, 3) }, "{}{}", solved, checked);
        if let Some(score) = checked.json()["score"].as_i64() {
            let claim = format!("score {score},");
            prop_assert!(solved.err.contains(&claim));
        }
    }
}

#[test]
fn a_title_may_be_underlined() {
    for name in ["maxit/sample.in", "checkers/sample.in"] {
        let answer = output(&format!("solve {name}"), "");
        for title in [
            "Input\n-----\n",
            "Input\n=====\n\n",
            "-----\nInput\n-----\n",
        ] {
            let board = format!("{title}{}", read(name));
            assert_eq!(output("solve", &board), answer);
            output("check", board + &answer);
        }
    }
}
