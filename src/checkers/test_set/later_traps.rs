//! The traps that follow the first ones in a set. The mix has none of them.
//!
//! A set grows only at its end. So a new trap is one more line at the end of this table, and no
//! line may change or move.

use super::facts::Ends::*;
use super::facts::Fact::*;
use super::facts::Flaw::*;
use super::facts::Order::*;
use super::facts::Parity::*;
use super::facts::Tour::*;
use super::placement::*;
use super::sketch::empty;
use super::traps::{BOTH, LARGE, Trap};

/// A king is called odd or even by its number of jumps.
#[rustfmt::skip]
pub const LATER_TRAPS: &[Trap] = &[
    // Each way for a win to start and end.
    ("win-between-two-decoys", BOTH, FIXED, |c| c.showing(Win(OpenTrail(1, 1)))),
    ("win-from-a-dead-end-into-a-loop", LARGE, FIXED, |c| c.showing(Win(OpenTrail(1, 3)))),
    ("win-from-a-loop-to-a-dead-end", LARGE, FIXED, |c| c.showing(Win(OpenTrail(3, 1)))),
    ("win-with-no-dead-end", LARGE, FIXED, |c| c.showing(Win(OpenTrail(3, 3)))),
    ("closed-tour-from-a-king-with-two-jumps", LARGE, FIXED, |c| c.showing(Win(ClosedTour(2)))),
    ("closed-tour-from-a-king-with-four-jumps", LARGE, FIXED, |c| c.showing(Win(ClosedTour(4)))),
    ("winners-in-both-lattices", LARGE, FIXED, |c| c.showing(TwoWinners)),

    // Each way for a king to lose by one flaw, beside a king that wins.
    ("odd-decoy-forks-before-the-winner", BOTH, FIXED, |c| c.showing(Decoy(Odd, Fork, Before, Open))),
    ("odd-decoy-forks-after-the-winner", BOTH, FIXED, |c| c.showing(Decoy(Odd, Fork, After, Open))),
    ("even-decoy-forks-before-the-winner", BOTH, FIXED, |c| c.showing(Decoy(Even, Fork, Before, Open))),
    ("even-decoy-forks-after-the-winner", BOTH, FIXED, |c| c.showing(Decoy(Even, Fork, After, Open))),
    ("decoy-starts-midway-before-the-winner", BOTH, FIXED, |c| c.showing(Decoy(Even, Midway, Before, Open))),
    ("decoy-starts-midway-after-the-winner", BOTH, FIXED, |c| c.showing(Decoy(Even, Midway, After, Open))),
    ("decoy-is-blocked-before-the-winner", BOTH, FIXED, |c| c.showing(Decoy(Odd, Blocked, Before, Open))),
    ("decoy-is-blocked-after-the-winner", BOTH, FIXED, |c| c.showing(Decoy(Odd, Blocked, After, Open))),
    ("odd-decoy-before-a-closed-tour", LARGE, FIXED, |c| c.showing(Decoy(Odd, Fork, Before, Closed))),
    ("odd-decoy-after-a-closed-tour", LARGE, FIXED, |c| c.showing(Decoy(Odd, Fork, After, Closed))),
    ("even-decoy-before-a-closed-tour", LARGE, FIXED, |c| c.showing(Decoy(Even, Fork, Before, Closed))),
    ("even-decoy-after-a-closed-tour", LARGE, FIXED, |c| c.showing(Decoy(Even, Fork, After, Closed))),

    // Each way for a king to lose by one flaw, where no king wins.
    ("odd-king-with-a-stray-piece", BOTH, FIXED, |c| c.showing(Loss(Odd, Stray))),
    ("even-king-with-a-stray-piece", BOTH, FIXED, |c| c.showing(Loss(Even, Stray))),
    ("odd-king-is-blocked", BOTH, FIXED, |c| c.showing(Loss(Odd, Blocked))),
    ("even-king-is-blocked", BOTH, FIXED, |c| c.showing(Loss(Even, Blocked))),
    ("odd-king-with-four-odd-squares", BOTH, FIXED, |c| c.showing(Loss(Odd, Fork))),
    ("even-king-with-four-odd-squares", BOTH, FIXED, |c| c.showing(Loss(Even, Fork))),
    ("four-odd-squares-hidden-in-loops", BOTH, FIXED, |c| c.showing(Loss(Odd, ForkInLoops))),
    ("king-on-neither-odd-square", BOTH, FIXED, |c| c.showing(Loss(Even, Midway))),
    ("king-on-neither-odd-square-among-loops", BOTH, FIXED, |c| c.showing(Loss(Even, MidwayInLoops))),
    ("long-loop-far-from-an-open-chain", BOTH, FIXED, |c| c.showing(Loss(Odd, SplitFarApart))),
    ("long-loop-far-from-a-closed-tour", BOTH, FIXED, |c| c.showing(Loss(Even, SplitFarApart))),
    ("loop-alongside-an-open-chain", BOTH, FIXED, |c| c.showing(Loss(Odd, SplitSideBySide))),
    ("loop-alongside-a-closed-tour", BOTH, FIXED, |c| c.showing(Loss(Even, SplitSideBySide))),
    ("king-between-a-loop-and-an-open-chain", BOTH, FIXED, |c| c.showing(Loss(Odd, SplitByKing))),
    ("king-between-a-loop-and-a-closed-tour", BOTH, FIXED, |c| c.showing(Loss(Even, SplitByKing))),

    // A bridge joins a loop at the start to one at the end. Whichever direction a solver tries
    // first, and from whichever end, one of these four leads it over the bridge too soon.
    ("bridge-between-loops-up-left", LARGE, UNTURNED, |_| empty(12).chain((7, 6), "↘↙↖↗↖↖↗↘↙")),
    ("bridge-between-loops-up-right", LARGE, UNTURNED, |_| empty(12).chain((7, 4), "↘↙↖↗↗↖↗↘↙")),
    ("bridge-between-loops-down-left", LARGE, UNTURNED, |_| empty(12).chain((5, 6), "↖↗↘↙↙↘↙↖↗")),
    ("bridge-between-loops-down-right", LARGE, UNTURNED, |_| empty(12).chain((5, 4), "↖↗↘↙↘↘↙↖↗")),

    // Loops within loops, which defeat greedy routes, partial splicing and backtracking.
    ("tangle-20-to-a-dead-end", LARGE, FIXED, |c| c.tangle(20, OpenTrail(1, 1))),
    ("tangle-25-closed", LARGE, FIXED, |c| c.tangle(25, ClosedTour(4))),
    ("tangle-30-with-no-dead-end", LARGE, FIXED, |c| c.tangle(30, OpenTrail(3, 3))),
    ("tangle-45-to-a-dead-end", LARGE, FIXED, |c| c.tangle(45, OpenTrail(3, 1))),
    ("tangle-70-closed", LARGE, FIXED, |c| c.tangle(70, ClosedTour(2))),
    ("tangle-100-from-a-dead-end", LARGE, FIXED, |c| c.tangle(100, OpenTrail(1, 3))),
    ("tangle-140-to-a-dead-end", LARGE, FIXED, |c| c.tangle(140, OpenTrail(1, 1))),
    ("tangle-201-closed", LARGE, FIXED, |c| c.tangle(201, ClosedTour(4))),
    ("tangle-300-with-no-dead-end", LARGE, FIXED, |c| c.tangle(300, OpenTrail(3, 3))),
    ("tangle-400-to-a-dead-end", LARGE, FIXED, |c| c.tangle(400, OpenTrail(3, 1))),
    ("tangle-499-closed", LARGE, FIXED, |c| c.tangle(499, ClosedTour(2))),
    ("tangle-500-from-a-dead-end", LARGE, FIXED, |c| c.tangle(500, OpenTrail(1, 3))),

    // Too slow for a solver that walks or floods the board from every king.
    ("dense-and-full-of-kings", LARGE, FIXED, |c| c.crowded()),

    // A chain touches a loop of some 19,000 jumps once, and leaves it in each direction in turn.
    ("long-loop-before-the-tail-up-left", LARGE, UNTURNED, |_| empty(400).long_loop().chain((3, 12), "↙↖")),
    ("long-loop-before-the-tail-up-right", LARGE, UNTURNED, |_| empty(400).long_loop().chain((3, 8), "↘↗")),
    ("long-loop-before-the-tail-down-left", LARGE, UNTURNED, |_| empty(400).long_loop().chain((-4, 14), "↖↙")),
    ("long-loop-before-the-tail-down-right", LARGE, UNTURNED, |_| empty(400).long_loop().chain((-4, 10), "↗↘")),

    // A solver that stores only the dark squares, N/2 to a row, loses the last column of an odd size.
    ("odd-size-from-edge-to-edge", BOTH, FIXED, |c| c.there_and_back()),
];
