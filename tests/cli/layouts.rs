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
    title: &'static str,
    /// Each goes above the line with this index, or below the last.
    remarks: Vec<(&'static str, Index)>,
}

fn layouts() -> impl Strategy<Value = Layout> {
    let remarks = prop::collection::vec((select(REMARKS), any::<Index>()), 0..3);
    let titles = select(&["", "", "Answer:\n", "My moves\n--------\n"][..]);
    (select(STYLES), titles, remarks).prop_map(|(style, title, remarks)| Layout {
        style,
        title,
        remarks,
    })
}

impl Layout {
    fn spell(&self, played: &Move) -> String {
        let words: Vec<_> = played.iter().map(i64::to_string).collect();
        words.join(self.style[1])
    }

    /// No moves stand for `impossible`. The first remark goes on line `first_remark_line` or lower.
    fn dress(&self, moves: &[Move], in_remarks: &[Move], first_remark_line: usize) -> String {
        let [before, _, after] = self.style;
        let item = |(number, played): (usize, &Move)| {
            format!("{before}{}{after}", self.spell(played)).replace('N', &number.to_string())
        };
        let text: String = (1..).zip(moves).map(item).collect();
        let text = if moves.is_empty() {
            "impossible"
        } else {
            &text
        };
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let quoted: Vec<_> = in_remarks.concat().iter().map(i64::to_string).collect();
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

fn check(board: &str, answer: &str) -> Ran {
    let board = file_of(board);
    Ran::of(command("check --time-limit 0").arg(board.path()), answer)
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn a_right_answer_is_never_called_wrong(
        (board, moves) in games(),
        layout in layouts(),
        quoted: Index,
    ) {
        let text = layout.dress(&moves, &[quoted.get(&moves).clone()], 0);
        let ran = check(&board, &text);
        // Only a remark that is repeated makes a second list.
        let may_be_unclear = matches!(layout.remarks[..], [(one, _), (other, _)] if one == other);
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
        if is_right(&board, &moves) {
            return Ok(());
        }
        // A first move that stands in a remark above the others is read as `Start: 8 3` is.
        let lacks_only_its_start = is_right(&board, &[&repair[..], &moves].concat());
        let text = layout.dress(&moves, &repair, usize::from(lacks_only_its_start));
        let ran = check(&board, &text);
        prop_assert!([1, 2].contains(&ran.code), "{}\n{}", text, ran);
    }
}
