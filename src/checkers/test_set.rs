//! The standard test sets, in which each board is planted to catch one kind of mistake.
//!
//! They are the same in every release, so no board here may change, move or be added.

use super::generate::{Shape, generate};
use super::{Board, Content, Problem, Square};

pub struct Case {
    pub name: &'static str,
    pub board: Board,
}

pub fn cases(problem: Problem) -> Vec<Case> {
    let largest = *problem.sizes().end();
    let own = match problem {
        Problem::Small => only_small(largest),
        Problem::Large => only_large(largest),
    };
    let groups = [
        edges_and_corners(largest),
        jumps_off_the_board(largest),
        impossible(),
        decoys(largest),
        limits(largest),
        own,
    ];
    groups
        .into_iter()
        .flatten()
        .map(|(name, Sketch(board))| Case { name, board })
        .collect()
}

type Group = Vec<(&'static str, Sketch)>;
/// A row and a column.
type At = (i32, i32);

/// A board being drawn. A route is a string of arrows, with one for each jump.
struct Sketch(Board);

fn empty(size: usize) -> Sketch {
    Sketch(Board::empty(size))
}

fn generated(size: usize, shape: Shape, seed: u64) -> Sketch {
    Sketch(generate(size, shape, seed))
}

impl Sketch {
    fn put(mut self, content: Content, (row, column): At) -> Sketch {
        self.0.set(Square::new(row, column), content);
        self
    }

    fn king(self, at: At) -> Sketch {
        self.put(Content::King, at)
    }

    fn opponent(self, at: At) -> Sketch {
        self.put(Content::Opponent, at)
    }

    /// Lays the opponents of a route, with no king to play it.
    fn route(mut self, (mut row, mut column): At, arrows: &str) -> Sketch {
        for arrow in arrows.chars() {
            let down = if "↙↘".contains(arrow) { 1 } else { -1 };
            let right = if "↗↘".contains(arrow) { 1 } else { -1 };
            self = self.opponent((row + down, column + right));
            row += 2 * down;
            column += 2 * right;
        }
        self
    }

    /// A king and its route.
    fn chain(self, king: At, arrows: &str) -> Sketch {
        self.route(king, arrows).king(king)
    }

    /// Puts `content` on the first `count` empty dark squares.
    fn fill(mut self, content: Content, count: usize) -> Sketch {
        let squares: Vec<Square> = self.0.find(Content::Dark).take(count).collect();
        squares
            .into_iter()
            .for_each(|square| self.0.set(square, content));
        self
    }

    /// Mirrors a board of even size, which makes its top left square dark.
    fn mirrored(self) -> Sketch {
        let size = self.0.size();
        let mut mirror = Board::empty(size);
        for (square, content) in self.0.squares() {
            mirror.set(
                Square::new(square.row, size as i32 + 1 - square.column),
                content,
            );
        }
        Sketch(mirror)
    }
}

/// Wins that a bounds test misses if it is too strict.
fn edges_and_corners(size: usize) -> Group {
    let last = size as i32;
    let zigzag = |pair: &str| pair.repeat((size - 2) / 4);
    vec![
        (
            "sample",
            empty(8)
                .chain((8, 3), "↖↗↘")
                .king((3, 4))
                .king((6, 3))
                .king((8, 7)),
        ),
        ("smallest-down-right", empty(4).chain((1, 2), "↘")),
        ("smallest-up-left", empty(4).chain((4, 3), "↖")),
        ("from-the-top-right-corner", empty(4).chain((1, 4), "↙")),
        ("from-the-bottom-left-corner", empty(4).chain((4, 1), "↗")),
        ("into-the-top-right-corner", empty(4).chain((3, 2), "↗")),
        ("into-the-bottom-left-corner", empty(4).chain((2, 3), "↙")),
        ("odd-size", empty(5).chain((5, 2), "↗↖")),
        (
            "along-the-top-edge",
            empty(size).chain((1, 2), &zigzag("↘↗")),
        ),
        (
            "along-the-bottom-edge",
            empty(size).chain((last, last - 1), &zigzag("↖↙")),
        ),
        (
            "along-the-left-edge",
            empty(size).chain((last, 1), &zigzag("↗↖")),
        ),
        (
            "along-the-right-edge",
            empty(size).chain((1, last), &zigzag("↙↘")),
        ),
    ]
}

/// Impossible boards that look won if an index runs past an edge, or wraps round it.
fn jumps_off_the_board(size: usize) -> Group {
    let last = size as i32;
    vec![
        ("jump-off-the-left-edge", empty(4).chain((3, 2), "↖")),
        ("jump-off-the-top-edge", empty(4).chain((2, 3), "↖")),
        ("jump-off-the-right-edge", empty(4).chain((2, 3), "↘")),
        ("jump-off-the-bottom-edge", empty(4).chain((3, 2), "↘")),
        ("jump-off-a-corner", empty(4).chain((2, 3), "↗")),
        (
            "jump-off-the-right-of-the-largest",
            empty(size).chain((2, last - 3), "↘↘"),
        ),
        (
            "jump-off-the-bottom-of-the-largest",
            empty(size).chain((last - 3, 2), "↘↘"),
        ),
        ("landing-wraps-to-the-next-row", empty(5).chain((3, 4), "↗")),
        (
            "landing-wraps-to-the-row-before",
            empty(5).chain((3, 2), "↙"),
        ),
        (
            "opponent-across-the-left-edge",
            empty(6).king((4, 1)).opponent((3, 6)),
        ),
        (
            "opponent-across-the-top-edge",
            empty(6).king((1, 4)).opponent((6, 3)),
        ),
        (
            "opponent-in-the-next-row",
            empty(5).king((2, 5)).opponent((4, 1)),
        ),
        (
            "win-but-for-a-piece-on-the-edge",
            empty(8).chain((2, 3), "↘↙").opponent((7, 8)),
        ),
    ]
}

/// Each breaks one of the conditions for a win.
fn impossible() -> Group {
    vec![
        ("piece-out-of-reach", empty(6).king((1, 2)).opponent((3, 4))),
        (
            "piece-behind-a-piece",
            empty(6).chain((1, 2), "↘").opponent((3, 4)),
        ),
        (
            "king-behind-the-piece",
            empty(4).chain((1, 2), "↘").king((3, 4)),
        ),
        (
            "piece-on-a-landing-square",
            empty(8).chain((1, 2), "↘↘").opponent((3, 4)),
        ),
        (
            "kings-at-both-ends",
            empty(8).chain((1, 2), "↘↘↙").king((7, 4)),
        ),
        (
            "earlier-king-blocks-midway",
            empty(8).chain((7, 4), "↗↖↖").king((3, 4)),
        ),
        (
            "later-king-blocks-midway",
            empty(8).chain((1, 2), "↘↘↙").king((5, 6)),
        ),
        (
            "king-starts-in-the-middle",
            empty(8).chain((3, 4), "↘↙").route((3, 4), "↖"),
        ),
        (
            "gap-in-the-chain",
            empty(8).chain((1, 2), "↘").route((5, 6), "↙"),
        ),
        (
            "king-in-the-gap",
            empty(8).chain((1, 2), "↘").route((5, 6), "↙").king((4, 5)),
        ),
        (
            "three-way-fork",
            empty(8).chain((1, 2), "↘↘").route((3, 4), "↙"),
        ),
        (
            "four-way-fork",
            empty(8).chain((1, 2), "↘↘").route((1, 6), "↙↙"),
        ),
        // Hierholzer's algorithm makes these look like chains if it takes the short arm first.
        (
            "fork-that-looks-like-a-chain",
            empty(6).chain((4, 5), "↙↖").route((4, 5), "↖"),
        ),
        (
            "fork-that-looks-like-a-chain-flipped",
            empty(6).chain((4, 5), "↖↙").route((4, 5), "↙"),
        ),
        (
            "separate-loop",
            empty(12).chain((1, 2), "↘").route((9, 6), "↗↘↙↖"),
        ),
        (
            "two-kings-take-half-each",
            empty(10).chain((1, 2), "↘↙").chain((9, 6), "↗↖"),
        ),
        (
            "stray-piece-across-the-path",
            empty(10).chain((1, 2), "↘↘").opponent((7, 4)),
        ),
        (
            "stray-piece-in-another-lattice",
            empty(10).chain((1, 2), "↘↘").opponent((7, 6)),
        ),
        (
            "loop-with-no-king-on-it",
            empty(10).king((1, 2)).route((7, 4), "↗↘↙↖"),
        ),
        (
            "two-kings-on-a-loop",
            empty(8).chain((3, 2), "↗↘↙↖").king((3, 6)),
        ),
        (
            "king-on-a-loop-with-two-tails",
            empty(10)
                .chain((5, 2), "↗↘↙↖")
                .route((3, 4), "↖")
                .route((7, 4), "↘"),
        ),
        (
            "tail-on-each-side-of-a-loop",
            empty(10).chain((1, 2), "↘↘↙↖↗").route((7, 4), "↘"),
        ),
    ]
}

/// Wins that other kings hide, or spoil if their jumps are not undone.
fn decoys(size: usize) -> Group {
    let last = size as i32;
    vec![
        (
            "idle-king-comes-first",
            empty(10).king((1, 2)).chain((7, 4), "↗↘"),
        ),
        (
            "earlier-decoy-takes-all-but-one",
            empty(10).chain((3, 2), "↗↘↗↘↙").king((1, 2)),
        ),
        (
            "later-decoy-takes-all-but-one",
            empty(10).chain((1, 2), "↘↗↘↘").king((3, 2)),
        ),
        (
            "decoys-on-both-sides",
            empty(12)
                .chain((3, 4), "↘↘↗↘")
                .king((3, 6))
                .king((7, 6))
                .king((11, 12)),
        ),
        (
            "winner-is-the-last-king",
            empty(size)
                .chain((last, last - 1), "↖↙")
                .fill(Content::King, usize::MAX)
                .put(Content::Dark, (last - 2, last - 3))
                .put(Content::Dark, (last, last - 5)),
        ),
        ("kings-everywhere", generated(size, Shape::Kings, 1)),
    ]
}

/// Arrays, counters and recursion that are too small.
fn limits(size: usize) -> Group {
    let last = size as i32;
    let one_jump = || empty(size).chain((last, 1), "↗");
    vec![
        ("two-digit-size", generated(10, Shape::Longest, 1)),
        (
            "longest-at-an-odd-size",
            generated(size - 1, Shape::Longest, 1),
        ),
        ("longest", generated(size, Shape::Longest, 1)),
        (
            "longest-with-a-stray-piece",
            generated(size, Shape::Longest, 2).opponent((1, last)),
        ),
        (
            "piece-count-wraps-at-256",
            one_jump().fill(Content::Opponent, 256),
        ),
        (
            "opponents-everywhere",
            one_jump()
                .fill(Content::Opponent, usize::MAX)
                .put(Content::Dark, (last - 2, 3)),
        ),
    ]
}

/// The small problem allows either colouring. It is meant for backtracking, so its maze is small.
fn only_small(size: usize) -> Group {
    vec![
        (
            "from-a-dark-top-left-corner",
            empty(6).chain((1, 6), "↙↙").mirrored(),
        ),
        (
            "into-a-dark-bottom-right-corner",
            empty(size).chain((size as i32 - 4, 5), "↙↙").mirrored(),
        ),
        (
            "dark-top-left-fork",
            empty(8).chain((1, 2), "↘↘").route((3, 4), "↙").mirrored(),
        ),
        (
            "dark-top-left-jump-off-the-corner",
            empty(4).chain((2, 3), "↗").mirrored(),
        ),
        (
            "largest-with-a-king-on-the-chain",
            generated(size, Shape::Blocked, 1),
        ),
        ("largest-with-a-fork", generated(size, Shape::Fork, 1)),
        (
            "largest-with-a-separate-loop",
            generated(size, Shape::SeparateLoop, 1),
        ),
        ("maze", generated(10, Shape::Maze, 1)),
    ]
}

/// Only the large problem has boards with several wins, and so with loops.
fn only_large(size: usize) -> Group {
    vec![
        ("loop-back-to-the-start", empty(6).chain((3, 2), "↗↘↙↖")),
        ("loop-through-the-start", empty(8).chain((3, 4), "↘↙↖↗↖")),
        ("ends-in-a-loop", empty(8).chain((1, 2), "↘↘↙↖↗")),
        // Whichever direction a solver tries first, one of these has its dead end there.
        (
            "loop-before-the-tail-up-left",
            empty(10).chain((3, 8), "↙↘↙↖↗↖"),
        ),
        (
            "loop-before-the-tail-up-right",
            empty(10).chain((3, 4), "↘↘↙↖↗↗"),
        ),
        (
            "loop-before-the-tail-down-left",
            empty(10).chain((7, 8), "↖↗↖↙↘↙"),
        ),
        (
            "loop-before-the-tail-down-right",
            empty(10).chain((7, 4), "↗↗↖↙↘↘"),
        ),
        ("figure-of-eight", empty(10).chain((3, 2), "↗↘↘↗↖↙↙↖")),
        (
            "figure-of-eight-from-its-middle",
            empty(10).chain((5, 6), "↗↖↙↘↘↙↖↗"),
        ),
        (
            "two-kings-can-win",
            empty(6).chain((1, 2), "↘↗").king((3, 2)),
        ),
        (
            "loop-after-a-decoy",
            empty(10).chain((5, 2), "↗↘↙↖").king((3, 2)).king((1, 2)),
        ),
        (
            "loop-and-a-separate-loop",
            empty(14).chain((3, 2), "↗↘↙↖").route((11, 6), "↗↘↙↖"),
        ),
        ("loops-at-random", generated(40, Shape::Loops, 1)),
        ("dense-at-an-odd-size", generated(size - 1, Shape::Dense, 1)),
        ("dense", generated(size, Shape::Dense, 1)),
        (
            "dense-with-a-king-in-the-way",
            generated(size, Shape::Dense, 2).fill(Content::King, size),
        ),
        (
            "dense-with-a-stray-piece",
            generated(size, Shape::Dense, 1).opponent((size as i32, 251)),
        ),
        (
            "dense-with-a-separate-loop",
            generated(size, Shape::DenseSplit, 1),
        ),
        ("maze", generated(size, Shape::Maze, 1)),
        (
            "piece-count-wraps-at-65536",
            empty(size)
                .chain((size as i32, 1), "↗")
                .fill(Content::Opponent, 65_536),
        ),
    ]
}
