//! Right and wrong answers in random layouts, among remarks that hold moves.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::oracle::{Checkers, Maxit, numbers};
use crate::support::*;

type Move = Vec<i64>;
/// What comes before the first move, before each later one, between a move's numbers, and after a
/// move. N is the move's number, and T the number of moves.
type Style = [&'static str; 4];

const STYLES: &[Style] = &[
    ["", "", " ", " "],
    ["", "", " ", "\n"],
    ["", "", " ", "\r\n\r\n"],
    ["", "", ", ", "; "],
    ["", "", " ", " => "],
    ["", "", ":", "\n"],
    ["(", "(", ", ", ") -> "],
    ["(", "(", ",", ")\n"],
    ["- ", "- ", "-", "\n"],
    ["N. ", "N. ", " ", "\n"],
    ["N) (", "N) (", ", ", ")\n"],
    ["Step N: ", "Step N: ", " ", "\n"],
    ["move: ", "move: ", " ", "\n"],
    ["then ", "then ", " ", " (a good one)\n"],
    ["", "", " ", " # item N\n"],
    ["select ", "select ", " ", "\n"],
    ["start: ", "move: ", " ", "\n"],
    ["start ", "hop ", " ", "\n"],
    ["T moves: ", "", " ", " "],
    ["Attempt 2: ", "", " ", " "],
    ["My clever idea: ", "", " ", ", "],
];
/// D is H and V in turn, and W is `col` and `row`.
const MAXIT_STYLES: &[Style] = &[
    ["D", "D", "", " "],
    ["N. D", "N. D", "", "\n"],
    ["W ", "W ", "", "\n"],
    ["", "", "", " (D)\n"],
    ["I take W ", ", then W ", "", ""],
];
const CHECKERS_STYLES: &[Style] = &[
    ["(", "x(", ",", ")"],
    ["r", "r", "c", " "],
    ["(row ", " -> (row ", ", col ", ")"],
    ["King at (", ", jumps to (", ",", ")"],
    ["The winner starts at (", " and then (", ", ", ")"],
    ["R C\nstart: ", "move: ", " ", "\n"],
];

/// Any of these may stand above or below the moves. M is a move.
const CLEAR_REMARKS: &[&str] = &[
    "# M",
    "// then M",
    "Score: 19",
    "Board 1 of 99",
    "time: 2 ms",
    "Process finished with exit code 0",
    "Attempt 1",
    "Output",
    "My moves\n--------",
    "```",
];
const UNCLEAR_REMARKS: &[&str] = &[
    "time: M ms",
    "exit code M",
    "cannot jump to M",
    "errors = M",
    "Result: M errors",
    "Version M",
    "I win by M overall",
    "python3 M",
    "结果 M",
];

/// A board, a right answer to it, and a style that suits its game.
fn games() -> impl Strategy<Value = (String, Vec<Move>, Style)> {
    let mut games = Vec::new();
    for board in suite("maxit --size 3..6 --start random --seed 1", 20) {
        let picks: Vec<usize> = (0..40).map(|pick| pick * board.len()).collect();
        let moves = Maxit::parse(&board).play(&picks);
        let moves: Vec<Move> = moves.iter().map(|&index| vec![index]).collect();
        games.push((board, moves, MAXIT_STYLES));
    }
    for board in suite("checkers --size 8..14 --shape unique --seed 1", 20) {
        let win = numbers(&Checkers::parse(&board).answer());
        let chain = win.chunks(2).map(Vec::from).collect();
        games.push((board, chain, CHECKERS_STYLES));
    }
    (select(games), any::<Index>()).prop_map(|((board, moves, own_styles), style)| {
        (board, moves, *style.get(&[STYLES, own_styles].concat()))
    })
}

fn spell(played: &[i64], between: &str) -> String {
    let words: Vec<_> = played.iter().map(i64::to_string).collect();
    words.join(between)
}

/// No moves stand for `impossible`.
fn write(moves: &[Move], [first, later, between, after]: Style) -> String {
    let item = |(number, played): (usize, &Move)| {
        let before = if number == 1 { first } else { later };
        format!("{before}{}{after}", spell(played, between))
            .replace('N', &number.to_string())
            .replace('D', ["V", "H"][number % 2])
            .replace("W ", ["row ", "col "][number % 2])
            .replace("T ", &format!("{} ", moves.len()))
    };
    match moves {
        [] => "impossible".into(),
        _ => (1..).zip(moves).map(item).collect(),
    }
}

/// The ruling, without the place of an illegal move, which a plain answer does not get.
fn ruling(board: &str, answer: &str) -> Value {
    let board = file_of(board);
    let mut check = command("check --json --time-limit 0");
    let mut ruling = Ran::of(check.arg(board.path()), answer).json();
    let message = ruling["message"].as_str().unwrap();
    let message = message.split("; that is ").next().unwrap();
    ruling["message"] = message.split("; it would be").next().unwrap().into();
    ruling["warnings"].take();
    ruling
}

fn is_unclear_at_a_line(ruling: &Value) -> bool {
    ruling["verdict"] == "format-error" && ruling["message"].as_str().unwrap().contains(": line ")
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_text_gets_the_ruling_of_its_plain_moves_or_a_format_error(
        (board, right, style) in games(),
        mistake in select(&["none", "added", "dropped", "changed", "impossible"][..]),
        at: Index,
        other: Index,
        remarks in prop::collection::vec((select([CLEAR_REMARKS, UNCLEAR_REMARKS].concat()), any::<Index>()), 0..3),
    ) {
        let (mut moves, other) = (right.clone(), other.get(&right).clone());
        // The remarks hold what would mend the mistake.
        let repair = match mistake {
            "none" => other,
            "added" => {
                moves.insert(at.index(right.len() + 1), other.clone());
                other
            }
            "dropped" => moves.remove(at.index(right.len())),
            "changed" => std::mem::replace(at.get_mut(&mut moves), other),
            _ => std::mem::take(&mut moves).concat(),
        };
        let mut lines: Vec<String> = write(&moves, style).lines().map(String::from).collect();
        for (remark, at) in remarks {
            let remark = remark.replace(" M", &format!(" {}", spell(&repair, " ")));
            lines.insert(at.index(lines.len() + 1), remark);
        }
        let text = lines.join("\n");
        let ruled = ruling(&board, &text);
        if !is_unclear_at_a_line(&ruled) {
            prop_assert_eq!(ruled, ruling(&board, &write(&moves, STYLES[0])), "{}", text);
        }
    }

    #[test]
    fn every_style_is_read_between_clear_remarks(
        (board, moves, style) in games(),
        remarks in prop::array::uniform2(select([CLEAR_REMARKS, &[""; 4]].concat())),
    ) {
        let quoted = format!(" {}", spell(&moves[0], " "));
        let [above, below] = remarks.map(|remark| remark.replace(" M", &quoted));
        let text = format!("{above}\n{}\n{below}", write(&moves, style));
        let ruled = ruling(&board, &text);
        prop_assert_eq!(&ruled["verdict"], "ok", "{}\n{}", text, ruled);
        prop_assert_eq!(ruled, ruling(&board, &write(&moves, STYLES[0])), "{}", text);
    }
}

#[test]
fn no_reference_style_is_misread_and_most_right_answers_are_ok() {
    let (mut right, mut accepted) = (0, 0);
    for line in read("styles.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let board = read(&format!("{}/sample.in", case["game"].as_str().unwrap()));
        let ruled = ruling(&board, case["text"].as_str().unwrap());
        let meant = case["moves"].as_str().map(|moves| ruling(&board, moves));
        assert!(
            meant.as_ref() == Some(&ruled) || is_unclear_at_a_line(&ruled),
            "{case}\n{ruled}"
        );
        right += usize::from(meant.is_some_and(|meant| meant["verdict"] == "ok"));
        accepted += usize::from(ruled["verdict"] == "ok");
    }
    assert!(right > 100 && 100 * accepted >= 95 * right, "{accepted}");
}
