//! The cases of the Euler conditions that a board shows. A solver that decides wrongly who can win
//! is wrong about one of them.
//!
//! Any change here changes the boards of the sets. So this shares no code with `best.rs`, which is
//! free to change the reason that it gives.

use std::collections::HashSet;

use crate::checkers::{Board, Content, DIAGONALS, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// Just one king wins, and others that can jump come before it and after it.
    Win(Ends),
    TwoWinners,
    /// A king fails by this flaw alone, and another wins.
    Decoy(Parity, Flaw, Order, Tour),
    /// A king fails by this flaw alone, and no other wins.
    Loss(Parity, Flaw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// The degrees of the win's first square and of its last.
    OpenTrail(usize, usize),
    /// The win ends where it starts, on a square of this degree.
    ClosedTour(usize),
}

/// Whether the winner comes back to its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tour {
    Open,
    Closed,
}

/// Whether the losing king's number of jumps is odd or even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    Odd,
    Even,
}

/// Where the losing king comes, in relation to the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Before,
    After,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its lattice cannot jump some opponent.
    Stray,
    /// Another king stands where it must land.
    Blocked,
    /// Four squares have an odd degree.
    Fork,
    /// The same, but with no dead end to show it, unless that is the king's square.
    ForkInLoops,
    /// Two squares have an odd degree, and the king is on neither.
    Midway,
    /// The same, but neither is a dead end.
    MidwayInLoops,
    /// It cannot reach a loop, which is more than one jump from every square that it can reach.
    SplitFarApart,
    /// It cannot reach a loop, though a jump of that loop runs alongside one of its own.
    SplitSideBySide,
    /// It cannot reach a loop, though a jump over another king would lead there.
    SplitByKing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Wins(Ends),
    Fails(Parity, Flaw),
    /// It fails in several ways, or in one that has no name here.
    FailsOtherwise,
}

pub fn facts(board: &Board) -> Vec<Fact> {
    let can_jump = |&king: &Square| landings(board, king).next().is_some();
    let kings: Vec<Square> = board.find(Content::King).filter(can_jump).collect();
    let (mut winners, mut losers) = (Vec::new(), Vec::new());
    for &king in &kings {
        match outcome(board, king) {
            Outcome::Wins(ends) => winners.push((king, ends)),
            Outcome::Fails(parity, flaw) => losers.push((king, parity, flaw)),
            Outcome::FailsOtherwise => {}
        }
    }
    let losers = losers.into_iter();
    let (winner, ends) = match winners[..] {
        [] => return Vec::from_iter(losers.map(|(_, parity, flaw)| Fact::Loss(parity, flaw))),
        [only] => only,
        _ => return vec![Fact::TwoWinners],
    };
    let tour = match ends {
        Ends::OpenTrail(..) => Tour::Open,
        Ends::ClosedTour(_) => Tour::Closed,
    };
    let decoys = losers.filter_map(|(king, parity, flaw)| {
        let order = order(board, king, flaw, winner)?;
        Some(Fact::Decoy(parity, flaw, order, tour))
    });
    let is_between = kings.first() != Some(&winner) && kings.last() != Some(&winner);
    decoys
        .chain(is_between.then_some(Fact::Win(ends)))
        .collect()
}

/// Whether the decoy comes before or after the winner, in reading order.
///
/// If the decoy has no fork, then both lattices hold an Euler trail, and a wrong solver may try only
/// the first of them. It may find that lattice by reading order, by the lattice's number, or by the
/// first opponent's diagonals. Such a board counts only if all three put the same lattice first, so
/// that either the `Before` board or the `After` board catches the solver.
fn order(board: &Board, decoy: Square, flaw: Flaw, winner: Square) -> Option<Order> {
    let is_before = decoy < winner;
    let up_left = board.find(Content::Opponent).next()?.step([-1, -1], 1);
    // Two numberings that agree on the odd rows may disagree on the even ones.
    let orders_agree = decoy.row % 2 == 1
        && is_before == (decoy.lattice() < winner.lattice())
        && is_before == (decoy.lattice() == up_left.lattice());
    let order = if is_before {
        Order::Before
    } else {
        Order::After
    };
    (flaw == Flaw::Fork || orders_agree).then_some(order)
}

/// For a king that can jump.
pub fn outcome(board: &Board, king: Square) -> Outcome {
    let degree = |square: Square| landings(board, square).count();
    let is_vertex = |&(square, content): &(Square, Content)| {
        square.lattice() == king.lattice() && content != Content::Opponent && degree(square) > 0
    };
    let vertices = board.squares().filter(is_vertex).map(|(square, _)| square);
    let others: Vec<Square> = vertices.filter(|&square| square != king).collect();
    let degrees: Vec<usize> = others.iter().map(|&square| degree(square)).collect();
    let odd_degrees: Vec<usize> = degrees.iter().copied().filter(|d| d % 2 == 1).collect();

    let mut flaws: Vec<Option<Flaw>> = Vec::new();
    if degree(king) + degrees.iter().sum::<usize>() < 2 * board.count(Content::Opponent) {
        flaws.push(Some(Flaw::Stray));
    }
    if others.iter().any(|&at| board.holds(at, Content::King)) {
        flaws.push(Some(Flaw::Blocked));
    }
    match (odd_degrees.len(), odd_degrees.contains(&1)) {
        (0 | 1, _) => {}
        (2, true) => flaws.push(Some(Flaw::Midway)),
        (2, false) => flaws.push(Some(Flaw::MidwayInLoops)),
        (3 | 4, true) => flaws.push(Some(Flaw::Fork)),
        (3 | 4, false) => flaws.push(Some(Flaw::ForkInLoops)),
        _ => flaws.push(None),
    }
    let reached = reach(board, king);
    let unreached: Vec<Square> = (others.into_iter())
        .filter(|square| !reached.contains(square))
        .collect();
    if !unreached.is_empty() {
        flaws.push(split(board, &reached, &unreached));
    }
    match (&flaws[..], &odd_degrees[..]) {
        ([], []) => Outcome::Wins(Ends::ClosedTour(degree(king))),
        ([], &[last]) => Outcome::Wins(Ends::OpenTrail(degree(king), last)),
        (&[Some(flaw)], _) if degree(king) % 2 == 1 => Outcome::Fails(Parity::Odd, flaw),
        (&[Some(flaw)], _) => Outcome::Fails(Parity::Even, flaw),
        _ => Outcome::FailsOtherwise,
    }
}

/// `None` if the parts lie in some other way, or if there are more than two.
fn split(board: &Board, reached: &HashSet<Square>, unreached: &[Square]) -> Option<Flaw> {
    // Each gap is a jump from the far part to the king's, with no opponent to jump over.
    let jumps = unreached
        .iter()
        .flat_map(|&from| DIAGONALS.map(|way| (from, way)));
    let gaps: Vec<(Square, [i32; 2])> = jumps
        .filter(|&(from, way)| reached.contains(&from.step(way, 2)))
        .collect();
    let has_king =
        |&(from, way): &(Square, [i32; 2])| board.holds(from.step(way, 1), Content::King);
    let is_side_by_side = |&(from, way): &(Square, [i32; 2])| {
        let is_mirrored = |to: Square| {
            board
                .jumps(from.step(way, 2))
                .any(|at| at == to.step(way, 2))
        };
        board.jumps(from).any(is_mirrored)
    };
    if reach(board, unreached[0]).len() < unreached.len() {
        None
    } else if gaps.is_empty() {
        // The first traps have a lone diamond far from the chain, so this loop is a longer one.
        (unreached.len() > DIAGONALS.len()).then_some(Flaw::SplitFarApart)
    } else if gaps.iter().any(has_king) {
        Some(Flaw::SplitByKing)
    } else {
        gaps.iter()
            .any(is_side_by_side)
            .then_some(Flaw::SplitSideBySide)
    }
}

/// Where the jumps from `square` land, whether or not a king stands there.
fn landings(board: &Board, square: Square) -> impl Iterator<Item = Square> {
    let is_open = |&to: &Square| matches!(board.get(to), Some(Content::Dark | Content::King));
    board.jumps(square).filter(is_open)
}

fn reach(board: &Board, start: Square) -> HashSet<Square> {
    let (mut seen, mut pending) = (HashSet::from([start]), vec![start]);
    while let Some(square) = pending.pop() {
        pending.extend(landings(board, square).filter(|&to| seen.insert(to)));
    }
    seen
}
