//! Right and wrong answers in random layouts, among remarks that hold moves.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::oracle::{Checkers, Maxit, numbers};
use crate::support::*;

type Move = Vec<i64>;

/// What comes before a move, between its numbers, and after it. N is the move's number.
const STYLES: &[[&str; 3]] = &[
    ["", " ", " "],
    ["", " ", "\n"],
    ["", " ", "\r\n\r\n"],
    ["", ", ", "; "],
    ["", " ", " => "],
    ["", ":", "\n"],
    ["(", ", ", ") -> "],
    ["(", ",", ")\n"],
    ["- ", " ", "\n"],
    ["N. ", " ", "\n"],
    ["N) (", ", ", ")\n"],
    ["Step N: ", " ", "\n"],
    ["move: ", " ", "\n"],
    ["then ", " ", " (a good one)\n"],
    ["", " ", " # item N\n"],
    ["play ", " ", "\n"],
];

/// The same, with something else before the first move. D is H and V in turn, W is `col` and `row`
/// in turn if both would repeat, and T is the number of moves. Beside a remark with numbers, these may be unclear.
const NOTATIONS: &[(&str, [&str; 3])] = &[
    ("D", ["D", ",", " "]),
    ("N. D", ["N. D", " ", "\n"]),
    ("W ", ["W ", " ", "\n"]),
    ("", ["", " ", " (D)\n"]),
    ("(", ["x(", ",", ")"]),
    ("r", ["r", "c", " "]),
    ("King at (", [", jumps to (", ",", ")"]),
    ("The winner starts at (", [" and then (", ", ", ")"]),
    ("R C\nstart: ", ["move: ", " ", "\n"]),
    ("start ", ["hop ", " ", "\n"]),
    ("T moves: ", ["", " ", " "]),
];

/// M is a move.
const REMARKS: &[&str] = &[
    "time: M ms",
    "Process finished with exit code M",
    "cannot jump to M",
    "Last: M",
    "errors = M",
    "# M",
    "// then M",
    "Score: 19",
    "Board 1 of 99",
    "Output",
    "```",
    "结果 M",
];

#[derive(Clone, Debug)]
struct Layout {
    style: [&'static str; 3],
    /// Only a notation has one.
    start: Option<&'static str>,
    title: &'static str,
    /// Each goes above the line with this index, or below the last.
    remarks: Vec<(&'static str, Index)>,
}

fn layouts() -> impl Strategy<Value = Layout> {
    let remarks = prop::collection::vec((select(REMARKS), any::<Index>()), 0..3);
    let titles = select(&["", "", "Answer:\n", "My moves\n--------\n"][..]);
    let plain = STYLES.iter().map(|&style| (None, style));
    let notations = NOTATIONS.iter().map(|&(start, style)| (Some(start), style));
    let styles = select(Vec::from_iter(plain.chain(notations)));
    (styles, titles, remarks).prop_map(|((start, style), title, remarks)| Layout {
        style,
        start,
        title,
        remarks,
    })
}

impl Layout {
    fn labels_its_start(&self) -> bool {
        self.start.is_some_and(|start| start.contains("start")) && self.style[2] == "\n"
    }

    fn spell(&self, played: &Move) -> String {
        let words: Vec<_> = played.iter().map(i64::to_string).collect();
        words.join(self.style[1])
    }

    /// No moves stand for `impossible`. The first remark goes on line `first_remark_line` or lower.
    fn dress(&self, moves: &[Move], in_remarks: &[Move], first_remark_line: usize) -> String {
        let [before, _, after] = self.style;
        let item = |(number, played): (usize, &Move)| {
            let before = self.start.filter(|_| number == 1).unwrap_or(before);
            format!("{before}{}{after}", self.spell(played))
                .replace('N', &number.to_string())
                .replace('D', ["V", "H"][number % 2])
                .replace(
                    'W',
                    ["row", "col"][if moves.len() > 3 { number % 2 } else { 1 }],
                )
                .replace("T ", &format!("{} ", moves.len()))
        };
        let text: String = (1..).zip(moves).map(item).collect();
        let text = if moves.is_empty() {
            "impossible"
        } else {
            &text
        };
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let quoted: Vec<_> = in_remarks.concat().iter().map(i64::to_string).collect();
        let first_remark_line = first_remark_line.min(lines.len());
        for (remark, at) in &self.remarks {
            let line = first_remark_line + at.index(lines.len() + 1 - first_remark_line);
            lines.insert(line, remark.replace('M', &quoted.join(" ")));
        }
        self.title.to_string() + &lines.join("\n")
    }
}

/// A board, and a right answer to it.
fn games() -> impl Strategy<Value = (String, Vec<Move>)> {
    let mut games = Vec::new();
    for board in suite("maxit --size 3..6 --start random --seed 1", 20) {
        let picks: Vec<usize> = (0..40).map(|pick| pick * board.len()).collect();
        let moves = Maxit::parse(&board).play(&picks);
        games.push((board, moves.iter().map(|&index| vec![index]).collect()));
    }
    for board in suite("checkers --size 8..14 --shape unique --seed 1", 20) {
        let win = numbers(&Checkers::parse(&board).answer());
        games.push((board, win.chunks(2).map(Vec::from).collect()));
    }
    select(games)
}

fn is_right(board: &str, moves: &[Move]) -> bool {
    if board.contains('K') {
        let chain: Vec<_> = moves.iter().map(|square| (square[0], square[1])).collect();
        Checkers::parse(board).is_win(&chain)
    } else {
        Maxit::parse(board).score(&moves.concat()).is_some()
    }
}

fn is_a_jump_on(chain: &[Move], square: &Move) -> bool {
    let last = chain.last().unwrap();
    (0..2).all(|axis| last[axis].abs_diff(square[axis]) == 2)
}

fn check(board: &str, answer: &str) -> Ran {
    let board = file_of(board);
    Ran::of(command("check --time-limit 0").arg(board.path()), answer)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_right_answer_is_never_called_wrong(
        (board, moves) in games(),
        layout in layouts(),
        quoted: Index,
    ) {
        // Only the nearest skipped line is put in front, so no remark may come after `start:`.
        let first_remark_line = if layout.labels_its_start() { 3 } else { 0 };
        let text = layout.dress(&moves, &[quoted.get(&moves).clone()], first_remark_line);
        let ran = check(&board, &text);
        // Only a remark that is repeated makes a second list.
        let is_repeated = matches!(layout.remarks[..], [(one, _), (other, _)] if one == other);
        // A remark that is repeated is a labelled list, and so outranks a sentence.
        if is_repeated && layout.start.is_some() {
            return Ok(());
        }
        let has_numbers = |(remark, _): &(&str, Index)| !remark.starts_with(['#', '/', 'O', '`', 'S']);
        let may_be_unclear = is_repeated
            || (layout.start.is_some() && layout.remarks.iter().any(has_numbers))
            // A remark just below the chain may look like one more jump.
            || (board.contains('K') && ran.out.contains("cannot tell whether") && is_a_jump_on(&moves, quoted.get(&moves)));
        prop_assert!(ran.code == 0 || (ran.code == 2 && may_be_unclear), "{}\n{}", text, ran);
    }

    #[test]
    fn a_wrong_answer_is_never_ok(
        (board, right) in games(),
        layout in layouts(),
        mistake in select(&["added", "dropped", "changed", "impossible"][..]),
        at: Index,
        other: Index,
    ) {
        let (mut moves, other) = (right.clone(), other.get(&right).clone());
        let repair = match mistake {
            "added" => {
                moves.insert(at.index(right.len() + 1), other.clone());
                vec![other]
            }
            "dropped" => vec![moves.remove(at.index(right.len()))],
            "changed" => vec![std::mem::replace(at.get_mut(&mut moves), other)],
            _ => std::mem::take(&mut moves),
        };
        // A move whose label does not repeat is skipped, as `Size: 8 8` is.
        let unskipped = moves.iter().skip(usize::from(layout.labels_its_start()));
        if is_right(&board, &moves) || is_right(&board, &Vec::from_iter(unskipped.cloned())) {
            return Ok(());
        }
        // A first move that stands in a remark above the others is read as `Start: 8 3` is.
        let lacks_only_its_start = is_right(&board, &[&repair[..], &moves].concat());
        let text = layout.dress(&moves, &repair, usize::from(lacks_only_its_start));
        let ran = check(&board, &text);
        prop_assert!([1, 2].contains(&ran.code), "{}\n{}", text, ran);
    }
}
