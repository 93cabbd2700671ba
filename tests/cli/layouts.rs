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
    ["Step #N: ", "Step #N: ", " ", "\n"],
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
    "#M",
    "// then M",
    "Score: 19",
    "Board 99",
    "time: 2 ms",
    "Process finished with exit code 0",
    "Attempt 1",
    "Output",
    "The moves\n--------",
    "```",
];
const UNCLEAR_REMARKS: &[&str] = &[
    "time: M ms",
    "exit code M",
    "cannot jump to M",
    "errors = M",
    "Result: M errors",
    "Version M",
    "I win by M",
    "(M capture)",
    "M to go",
    "down M",
    "python3 M",
    "结果 M",
];

/// Any of these may hold one of the moves, in the middle of a style. M is that move.
const DISGUISES: &[&str] = &[
    "(M capture)",
    "(loop M)",
    "[then M]",
    "(M)",
    "Answer: M",
    "down M",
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

/// Puts the move in place of M.
fn fill(pattern: &str, played: &[i64], between: &str) -> String {
    let words: Vec<_> = played.iter().map(i64::to_string).collect();
    pattern.replace('M', &words.join(between))
}

fn write(moves: &[Move], style: Style) -> String {
    write_disguised(moves, style, None)
}

/// No moves stand for `impossible`. `disguise` gives a move's number, and what to put it in.
fn write_disguised(
    moves: &[Move],
    [first, later, between, after]: Style,
    disguise: Option<(usize, &str)>,
) -> String {
    let item = |(number, played): (usize, &Move)| {
        let before = if number == 1 { first } else { later };
        let own = disguise.filter(|&(at, _)| at == number);
        let spelt = own.map_or("M", |(_, disguise)| disguise);
        format!("{before}{}{after}", fill(spelt, played, between))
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

prop_compose! {
    /// A board, the lines of a text, and the moves that the text means.
    fn texts()(
        (board, right, style) in games(),
        mistake in select(&["none", "added", "dropped", "changed", "off the board", "impossible"][..]),
        at: Index,
        other: Index,
        disguise in prop::option::weighted(0.3, select(DISGUISES)),
        remarks in prop::collection::vec((select([CLEAR_REMARKS, UNCLEAR_REMARKS].concat()), any::<Index>()), 0..3),
    ) -> (String, Vec<String>, Vec<Move>) {
        let (mut moves, other) = (right.clone(), other.get(&right).clone());
        // The remarks hold what would mend the mistake.
        let repair = match mistake {
            "none" => other,
            "added" => {
                moves.insert(at.index(right.len() + 1), other.clone());
                other
            }
            "off the board" => {
                let far = other.iter().map(|number| number + 20).collect();
                moves.insert(at.index(right.len() + 1), far);
                other
            }
            "dropped" => moves.remove(at.index(right.len())),
            "changed" => std::mem::replace(at.get_mut(&mut moves), other),
            _ => std::mem::take(&mut moves).concat(),
        };
        let disguise = disguise.map(|disguise| (1 + at.index(moves.len().max(1)), disguise));
        let text = write_disguised(&moves, style, disguise);
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        for (remark, at) in remarks {
            let (at, remark) = (at.index(lines.len() + 1), fill(remark, &repair, " "));
            lines.splice(at..at, remark.lines().map(String::from));
        }
        (board, lines, moves)
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_text_gets_the_ruling_of_its_plain_moves_or_a_format_error((board, lines, moves) in texts()) {
        let text = lines.join("\n");
        let ruled = ruling(&board, &text);
        if !is_unclear_at_a_line(&ruled) {
            prop_assert_eq!(ruled, ruling(&board, &write(&moves, STYLES[0])), "{}", text);
        }
    }

    #[test]
    fn a_hash_at_the_start_of_a_line_is_the_same_as_deleting_the_line(
        (board, mut lines, _) in texts(),
        at: Index,
    ) {
        // A blank line stands in for the deleted one, so that the messages name the same lines.
        let at = at.index(lines.len());
        let line = std::mem::take(&mut lines[at]);
        let deleted = ruling(&board, &lines.join("\n"));
        lines[at] = format!("#{line}");
        prop_assert_eq!(ruling(&board, &lines.join("\n")), deleted, "{:?}", lines);
    }

    #[test]
    fn every_style_is_read_between_clear_remarks(
        (board, moves, style) in games(),
        remarks in prop::array::uniform2(select([CLEAR_REMARKS, &[""; 4]].concat())),
    ) {
        let [above, below] = remarks.map(|remark| fill(remark, &moves[0], " "));
        let text = format!("{above}\n{}\n{below}", write(&moves, style));
        let ruled = ruling(&board, &text);
        prop_assert_eq!(&ruled["verdict"], "ok", "{}\n{}", text, ruled);
        prop_assert_eq!(ruled, ruling(&board, &write(&moves, STYLES[0])), "{}", text);
    }
}

#[test]
fn no_reference_style_is_misread_and_only_the_listed_right_answers_are_refused() {
    let (mut right, mut refused) = (0, Vec::new());
    for line in read("styles.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let board = read(&format!("{}/sample.in", case["game"].as_str().unwrap()));
        let text = case["text"].as_str().unwrap();
        let ruled = ruling(&board, text);
        let meant = case["moves"].as_str().map(|moves| ruling(&board, moves));
        assert!(
            meant.as_ref() == Some(&ruled) || is_unclear_at_a_line(&ruled),
            "{case}\n{ruled}"
        );
        if meant.is_some_and(|meant| meant["verdict"] == "ok") {
            right += 1;
            refused.extend((ruled["verdict"] != "ok").then(|| text.to_string()));
        }
    }
    assert_eq!(right, 116);
    assert_eq!(
        refused,
        [
            "Take the king on (8, 3) and jump (6, 1), (4, 3), (6, 5) to win.\n",
            "(8, 3) -> (6, 1) (captures 7,2)\n(6, 1) -> (4, 3) (captures 5,2)\n(4, 3) -> (6, 5) (captures 5,4)\n",
            "(8, 3) -> (6, 1) capturing (7,2)\n(6, 1) -> (4, 3) capturing (5,2)\n(4, 3) -> (6, 5) capturing (5,4)\n",
            "2\n2\n0\n1\n1\n0\n3\n3\n2\n1\n3\n2\n1\n3\n0 end\n",
            "2 first\n2\n0\n1\n1\n0\n3\n3\n2\n1\n3\n2\n1\n3\n0\n",
            "King at (8,3) wins in 3 jumps: (6,1), (4,3), (6,5)\n",
            "8 3\n6 1\n4 3\n6 5\nThe king at (8, 3) wins.\n",
            "2 2 0 1 1 0 3 3 2 1 3 2 1 3 0 (19)\n"
        ]
    );
}
