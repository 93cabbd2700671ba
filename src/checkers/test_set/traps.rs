//! The first traps of the sets. Each is planted to catch one kind of mistake.
//!
//! The mix draws from this table too, so no line may change, move or be added. A new trap goes in
//! `later_traps.rs`.

use super::placement::*;
use super::sketch::{Choices, Sketch, empty};
use crate::checkers::Content::{Dark, King, Opponent};
use crate::checkers::Problem;
use crate::checkers::generate::Shape::*;

/// A name, the one problem that it is for, where a seed may put it, and how to draw it.
pub type Trap = (
    &'static str,
    Option<Problem>,
    Placement,
    fn(&mut Choices) -> Sketch,
);

pub const BOTH: Option<Problem> = None;
const SMALL: Option<Problem> = Some(Problem::Small);
pub const LARGE: Option<Problem> = Some(Problem::Large);

/// A negative row or column counts from the end, so -1 is the last.
#[rustfmt::skip]
pub const TRAPS: &[Trap] = &[
    // Wins that a bounds test misses if it is too strict.
    ("sample", BOTH, ANYWHERE, |_| empty(8).chain((8, 3), "↖↗↘").king((3, 4)).king((6, 3)).king((8, 7))),
    ("smallest-down-right", BOTH, FIXED, |_| empty(4).chain((1, 2), "↘")),
    ("smallest-up-left", BOTH, FIXED, |_| empty(4).chain((4, 3), "↖")),
    ("from-the-top-right-corner", BOTH, TOP_RIGHT, |_| empty(4).chain((1, 4), "↙")),
    ("from-the-bottom-left-corner", BOTH, BOTTOM_LEFT, |_| empty(4).chain((4, 1), "↗")),
    ("into-the-top-right-corner", BOTH, TOP_RIGHT, |_| empty(4).chain((3, 2), "↗")),
    ("into-the-bottom-left-corner", BOTH, BOTTOM_LEFT, |_| empty(4).chain((2, 3), "↙")),
    ("odd-size", BOTH, BOTTOM, |_| empty(5).chain((5, 2), "↗↖")),
    ("along-the-top-edge", BOTH, TOP, |c| c.any_size().zigzag((1, 2), "↘↗")),
    ("along-the-bottom-edge", BOTH, BOTTOM, |c| c.any_size().zigzag((-1, -2), "↖↙")),
    ("along-the-left-edge", BOTH, LEFT, |c| c.any_size().zigzag((-1, 1), "↗↖")),
    ("along-the-right-edge", BOTH, RIGHT, |c| c.any_size().zigzag((1, -1), "↙↘")),

    // Impossible boards that look won if an index runs past an edge, or wraps round it.
    ("jump-off-the-left-edge", BOTH, LEFT, |_| empty(4).chain((3, 2), "↖")),
    ("jump-off-the-top-edge", BOTH, TOP, |_| empty(4).chain((2, 3), "↖")),
    ("jump-off-the-right-edge", BOTH, RIGHT, |_| empty(4).chain((2, 3), "↘")),
    ("jump-off-the-bottom-edge", BOTH, BOTTOM, |_| empty(4).chain((3, 2), "↘")),
    ("jump-off-a-corner", BOTH, TOP_RIGHT, |_| empty(4).chain((2, 3), "↗")),
    ("jump-off-the-right-of-the-largest", BOTH, RIGHT, |c| empty(c.largest).chain((2, -4), "↘↘")),
    ("jump-off-the-bottom-of-the-largest", BOTH, BOTTOM, |c| empty(c.largest).chain((-4, 2), "↘↘")),
    ("landing-wraps-to-the-next-row", BOTH, RIGHT.unturned(), |_| empty(5).chain((3, 4), "↗")),
    ("landing-wraps-to-the-row-before", BOTH, LEFT.unturned(), |_| empty(5).chain((3, 2), "↙")),
    ("opponent-across-the-left-edge", BOTH, LEFT_AND_RIGHT, |_| empty(6).king((4, 1)).opponent((3, 6))),
    ("opponent-across-the-top-edge", BOTH, TOP_AND_BOTTOM, |_| empty(6).king((1, 4)).opponent((6, 3))),
    ("opponent-in-the-next-row", BOTH, LEFT_AND_RIGHT.unturned(), |_| empty(5).king((2, 5)).opponent((4, 1))),
    ("win-but-for-a-piece-on-the-edge", BOTH, RIGHT, |_| empty(8).chain((2, 3), "↘↙").opponent((7, 8))),

    // Each breaks one of the conditions for a win.
    ("piece-out-of-reach", BOTH, ANYWHERE, |_| empty(6).king((1, 2)).opponent((3, 4))),
    ("piece-behind-a-piece", BOTH, ANYWHERE, |_| empty(6).chain((1, 2), "↘").opponent((3, 4))),
    ("king-behind-the-piece", BOTH, ANYWHERE, |_| empty(4).chain((1, 2), "↘").king((3, 4))),
    ("piece-on-a-landing-square", BOTH, ANYWHERE, |_| empty(8).chain((1, 2), "↘↘").opponent((3, 4))),
    ("kings-at-both-ends", BOTH, ANYWHERE, |_| empty(8).chain((1, 2), "↘↘↙").king((7, 4))),
    ("earlier-king-blocks-midway", BOTH, UNTURNED, |_| empty(8).chain((7, 4), "↗↖↖").king((3, 4))),
    ("later-king-blocks-midway", BOTH, UNTURNED, |_| empty(8).chain((1, 2), "↘↘↙").king((5, 6))),
    ("king-starts-in-the-middle", BOTH, ANYWHERE, |_| empty(8).chain((3, 4), "↘↙").route((3, 4), "↖")),
    ("gap-in-the-chain", BOTH, ANYWHERE, |_| empty(8).chain((1, 2), "↘").route((5, 6), "↙")),
    ("king-in-the-gap", BOTH, ANYWHERE, |_| empty(8).chain((1, 2), "↘").route((5, 6), "↙").king((4, 5))),
    ("three-way-fork", BOTH, ANYWHERE, |_| empty(8).chain((1, 2), "↘↘").route((3, 4), "↙")),
    ("four-way-fork", BOTH, ANYWHERE, |_| empty(8).chain((1, 2), "↘↘").route((1, 6), "↙↙")),
    // Hierholzer's algorithm makes these two look like chains if it takes the short arm first.
    ("fork-that-looks-like-a-chain", BOTH, UNTURNED, |_| empty(6).chain((4, 5), "↙↖").route((4, 5), "↖")),
    ("fork-that-looks-like-a-chain-flipped", BOTH, UNTURNED, |_| empty(6).chain((4, 5), "↖↙").route((4, 5), "↙")),
    ("separate-loop", BOTH, ANYWHERE, |_| empty(12).chain((1, 2), "↘").route((9, 6), "↗↘↙↖")),
    ("two-kings-take-half-each", BOTH, ANYWHERE, |_| empty(10).chain((1, 2), "↘↙").chain((9, 6), "↗↖")),
    ("stray-piece-across-the-path", BOTH, ANYWHERE, |_| empty(10).chain((1, 2), "↘↘").opponent((7, 4))),
    ("stray-piece-in-another-lattice", BOTH, ANYWHERE, |_| empty(10).chain((1, 2), "↘↘").opponent((7, 6))),
    ("loop-with-no-king-on-it", BOTH, ANYWHERE, |_| empty(10).king((1, 2)).route((7, 4), "↗↘↙↖")),
    ("two-kings-on-a-loop", BOTH, ANYWHERE, |_| empty(8).chain((3, 2), "↗↘↙↖").king((3, 6))),
    ("king-on-a-loop-with-two-tails", BOTH, ANYWHERE, |_| empty(10).chain((5, 2), "↗↘↙↖").route((3, 4), "↖").route((7, 4), "↘")),
    ("tail-on-each-side-of-a-loop", BOTH, ANYWHERE, |_| empty(10).chain((1, 2), "↘↘↙↖↗").route((7, 4), "↘")),

    // Wins that other kings hide, or spoil if their jumps are not undone.
    ("idle-king-comes-first", BOTH, UNTURNED, |_| empty(10).king((1, 2)).chain((7, 4), "↗↘")),
    ("earlier-decoy-takes-all-but-one", BOTH, UNTURNED, |_| empty(10).chain((3, 2), "↗↘↗↘↙").king((1, 2))),
    ("later-decoy-takes-all-but-one", BOTH, UNTURNED, |_| empty(10).chain((1, 2), "↘↗↘↘").king((3, 2))),
    ("decoys-on-both-sides", BOTH, ANYWHERE, |_| empty(12).chain((3, 4), "↘↘↗↘").king((3, 6)).king((7, 6)).king((11, 12))),
    ("winner-is-the-last-king", BOTH, FIXED, |c| c.nearly_largest().chain((-1, -2), "↖↙").fill_all(King).put(Dark, (-3, -4)).put(Dark, (-1, -6))),
    ("kings-everywhere", BOTH, SAME_SIZE, |c| c.generated(c.largest, Kings, 1)),

    // Arrays, counters and recursion that are too small.
    ("two-digit-size", BOTH, ANYWHERE, |c| c.generated(10, Longest, 1)),
    ("longest-at-an-odd-size", BOTH, SAME_SIZE, |c| c.generated(c.largest - 1, Longest, 1)),
    ("longest", BOTH, SAME_SIZE, |c| c.generated(c.largest, Longest, 1)),
    ("longest-with-a-stray-piece", BOTH, SAME_SIZE, |c| c.generated(c.largest, Longest, 2).opponent((1, -1))),
    ("piece-count-wraps-at-256", BOTH, SAME_SIZE, |c| c.nearly_largest().chain((-1, 1), "↗").fill(Opponent, 256)),
    ("opponents-everywhere", BOTH, SAME_SIZE, |c| c.nearly_largest().chain((-1, 1), "↗").fill_all(Opponent).put(Dark, (-3, 3))),

    // The small problem allows either colouring. It is meant for backtracking, so its maze is small.
    ("from-a-dark-top-left-corner", SMALL, TOP_LEFT, |_| empty(6).chain((1, 6), "↙↙").mirrored()),
    ("into-a-dark-bottom-right-corner", SMALL, FIXED, |c| c.any_size().chain((-5, 5), "↙↙").mirrored()),
    ("dark-top-left-fork", SMALL, ANYWHERE, |_| empty(8).chain((1, 2), "↘↘").route((3, 4), "↙").mirrored()),
    ("dark-top-left-jump-off-the-corner", SMALL, TOP_LEFT, |_| empty(4).chain((2, 3), "↗").mirrored()),
    ("largest-with-a-king-on-the-chain", SMALL, SAME_SIZE, |c| c.generated(c.largest, Blocked, 1)),
    ("largest-with-a-fork", SMALL, SAME_SIZE, |c| c.generated(c.largest, Fork, 1)),
    ("largest-with-a-separate-loop", SMALL, SAME_SIZE, |c| c.generated(c.largest, SeparateLoop, 1)),
    ("maze", SMALL, ANYWHERE, |c| c.generated(10, Maze, 1)),

    // Only the large problem has boards with several wins, and so with loops.
    ("loop-back-to-the-start", LARGE, ANYWHERE, |_| empty(6).chain((3, 2), "↗↘↙↖")),
    ("loop-through-the-start", LARGE, ANYWHERE, |_| empty(8).chain((3, 4), "↘↙↖↗↖")),
    ("ends-in-a-loop", LARGE, ANYWHERE, |_| empty(8).chain((1, 2), "↘↘↙↖↗")),
    // Whichever direction a solver tries first, one of these four has its dead end there.
    ("loop-before-the-tail-up-left", LARGE, UNTURNED, |_| empty(10).chain((3, 8), "↙↘↙↖↗↖")),
    ("loop-before-the-tail-up-right", LARGE, UNTURNED, |_| empty(10).chain((3, 4), "↘↘↙↖↗↗")),
    ("loop-before-the-tail-down-left", LARGE, UNTURNED, |_| empty(10).chain((7, 8), "↖↗↖↙↘↙")),
    ("loop-before-the-tail-down-right", LARGE, UNTURNED, |_| empty(10).chain((7, 4), "↗↗↖↙↘↘")),
    ("figure-of-eight", LARGE, ANYWHERE, |_| empty(10).chain((3, 2), "↗↘↘↗↖↙↙↖")),
    ("figure-of-eight-from-its-middle", LARGE, ANYWHERE, |_| empty(10).chain((5, 6), "↗↖↙↘↘↙↖↗")),
    ("two-kings-can-win", LARGE, ANYWHERE, |_| empty(6).chain((1, 2), "↘↗").king((3, 2))),
    ("loop-after-a-decoy", LARGE, UNTURNED, |_| empty(10).chain((5, 2), "↗↘↙↖").king((3, 2)).king((1, 2))),
    ("loop-and-a-separate-loop", LARGE, ANYWHERE, |_| empty(14).chain((3, 2), "↗↘↙↖").route((11, 6), "↗↘↙↖")),
    ("loops-at-random", LARGE, ANYWHERE, |c| c.generated(40, Loops, 1)),
    ("dense-at-an-odd-size", LARGE, SAME_SIZE, |c| c.generated(c.largest - 1, Dense, 1)),
    ("dense", LARGE, SAME_SIZE, |c| c.generated(c.largest, Dense, 1)),
    ("dense-with-a-king-in-the-way", LARGE, SAME_SIZE, |c| c.generated(c.largest, Dense, 2).fill(King, c.largest)),
    ("dense-with-a-stray-piece", LARGE, SAME_SIZE, |c| c.generated(c.largest, Dense, 1).opponent((-1, 251))),
    ("dense-with-a-separate-loop", LARGE, SAME_SIZE, |c| c.generated(c.largest, DenseSplit, 1)),
    ("maze", LARGE, SAME_SIZE, |c| c.generated(c.largest, Maze, 1)),
    ("piece-count-wraps-at-65536", LARGE, SAME_SIZE, |c| c.nearly_largest().chain((-1, 1), "↗").fill(Opponent, 65_536)),
];
