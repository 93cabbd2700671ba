//! A flow over the cells: each is crossed one way, the other way, or left unused.
//!
//! Every move that profits is made, and none that loses. So no game that ends in `end` can beat
//! `bound`, and once no line has a surplus the flow attains it.

use super::bits::{self, Bits};
use super::graph::{Graph, Line};
use super::prices::{self, Narrow};

/// About how many cells of each line count as near. Paths seldom need the others.
const NEAR_CELLS: usize = 16;

/// A move of little profit or loss.
#[derive(Clone, Copy)]
pub struct NearMove {
    pub to: u32,
    pub gain: i32,
}

#[derive(Clone)]
pub struct Flow<'a> {
    pub graph: &'a Graph<'a>,
    pub end: Line,
    /// For each line, the moves that cannot be added: those made, and those barred.
    pub closed: Bits,
    /// Moves that are closed but not made: over the start cell, and against a pinned move.
    barred: Vec<(Line, Line)>,
    /// How many more moves must leave each line.
    pub surplus: Vec<i32>,
    pub price: Vec<i64>,
    /// Up to a constant.
    pub bound: i64,
    /// The cells of no profit at the last survey.
    pub ties: Bits,
    pub near: Vec<Vec<NearMove>>,
    /// An open move that is not near loses at least its line's price minus this.
    pub far_price: Vec<i64>,
    /// A move is near if it profits or loses less than its line's window.
    windows: Vec<i32>,
}

impl<'a> Flow<'a> {
    /// An unbalanced flow from the start row to `end`.
    pub fn new(graph: &'a Graph, end: Line, price: Vec<i64>) -> Flow<'a> {
        let (size, lines) = (graph.size, graph.lines().len());

        let mut flow = Flow {
            graph,
            end,
            closed: Bits::new(lines, size),
            barred: Vec::new(),
            surplus: vec![0; lines],
            price,
            bound: 0,
            ties: Bits::new(lines, size),
            near: vec![Vec::new(); lines],
            far_price: vec![0; lines],
            windows: Vec::new(),
        };
        flow.windows = vec![prices::typical_profit(graph, &flow.price, NEAR_CELLS); lines];
        let mut gainful = Bits::new(1, size);
        flow.survey(|flow, line, offers, price| {
            flow.closed.mark(line, offers, |offer| offer > price);
            // A tie goes the way that gains, so that its row and column agree.
            gainful.mark(0, graph.gains(line), |gain| gain > 0);
            flow.surplus[line] = size as i32;
            for (at, closed) in flow.closed.row_mut(line).iter_mut().enumerate() {
                *closed |= flow.ties.row(line)[at] & gainful.row(0)[at];
                flow.surplus[line] -= 2 * closed.count_ones() as i32;
            }
        });
        let (row, column) = (graph.start_row, graph.start_column);
        for (from, to) in [(row, column), (column, row)] {
            // The start cell was counted like any other.
            flow.surplus[from] += if flow.is_closed(from, to) { 1 } else { -1 };
            flow.bar(from, to);
        }
        flow.surplus[row] += 1;
        flow.surplus[end] -= 1;
        flow
    }

    /// Finds the ties and near moves, and shows `visit` each line's narrow offers and price. O(N^2).
    pub fn survey(&mut self, mut visit: impl FnMut(&mut Self, Line, &[i32], i32)) {
        let graph = self.graph;
        let narrow = Narrow::new(&self.price);
        let mut offers: Vec<i32> = Vec::new();
        let mut near = Bits::new(1, graph.size);
        for line in graph.lines() {
            let price = self.price[line] - narrow.offers(graph, line, &mut offers);
            let wrapped = price as i32;
            self.ties.mark(line, &offers, |offer| offer == wrapped);
            // Wrapping may harmlessly call a far move near, but must not feign a tie.
            if !narrow.is_exact || price != wrapped.into() {
                for to in graph.across(line) {
                    self.ties
                        .set(line, graph.index(to), self.profit(line, to) == 0);
                }
            }
            let window = self.fit_window(line, &offers, wrapped, &mut near);
            self.far_price[line] = self.price[line] - i64::from(window);
            self.list_near(line, if window > 0 { near.row(0) } else { &[] });
            visit(self, line, &offers, prices::saturate(price));
        }
    }

    /// Resizes a line's window until it holds about the right number of `near` cells.
    fn fit_window(&mut self, line: Line, offers: &[i32], price: i32, near: &mut Bits) -> i32 {
        const MAX_WINDOW: i32 = 1 << 30;
        let (least, most) = (NEAR_CELLS / 2, NEAR_CELLS * 4);
        if self.ties.count(line) > most {
            return 0;
        }
        let window = &mut self.windows[line];
        let (mut too_narrow, mut too_wide) = (0, MAX_WINDOW);
        loop {
            *window = (*window).clamp(1, too_wide - 1);
            // One unsigned comparison tests both ends of the window.
            let (lowest, width) = (price.wrapping_sub(*window - 1), 2 * *window as u32 - 1);
            near.mark(0, offers, |offer| {
                (offer.wrapping_sub(lowest) as u32) < width
            });
            match near.count(0) {
                count if count > most && *window > 1 => too_wide = *window,
                count if count < least.min(offers.len()) && *window < too_wide / 4 => {
                    too_narrow = *window
                }
                _ => return *window,
            }
            *window = if too_wide == MAX_WINDOW {
                *window * 4
            } else {
                too_narrow.max(*window / 4)
            };
        }
    }

    fn list_near(&mut self, line: Line, cells: &[u64]) {
        let (gains, first) = (self.graph.gains(line), self.graph.across(line).start);
        self.near[line].clear();
        self.near[line].reserve(NEAR_CELLS * 3 / 2);
        for (at, &word) in cells.iter().enumerate() {
            self.near[line].extend(bits::ones(at, word).map(|cell| NearMove {
                to: (first + cell) as u32,
                gain: gains[cell],
            }));
        }
    }

    pub fn is_closed(&self, from: Line, to: Line) -> bool {
        self.closed.get(from, self.graph.index(to))
    }

    /// The lines that cross `line` at an unused cell.
    pub fn unused(&self, line: Line) -> impl Iterator<Item = Line> + '_ {
        let is_unused = move |&to: &Line| !self.is_closed(line, to) && !self.is_closed(to, line);
        self.graph.across(line).filter(is_unused)
    }

    /// For each line, the moves made along it.
    pub fn moves(&self) -> Bits {
        let mut moves = self.closed.clone();
        for &(from, to) in &self.barred {
            moves.set(from, self.graph.index(to), false);
        }
        moves
    }

    fn profit(&self, from: Line, to: Line) -> i64 {
        self.graph.gain(from, to) + self.price[to] - self.price[from]
    }

    fn bar(&mut self, from: Line, to: Line) {
        self.closed.set(from, self.graph.index(to), true);
        self.barred.push((from, to));
    }

    fn reopen(&mut self, from: Line, to: Line) {
        self.closed.set(from, self.graph.index(to), false);
        let (gain, to) = (self.graph.gain(from, to) as i32, to as u32);
        let near = &mut self.near[from];
        if self.price[from] > self.far_price[from] && near.iter().all(|near| near.to != to) {
            near.push(NearMove { to, gain });
        }
    }

    /// Sends one unit: takes back the opposite move if it was made, else makes this one.
    fn push(&mut self, from: Line, to: Line) {
        debug_assert!(!self.is_closed(from, to) && self.profit(from, to) == 0);
        if self.is_closed(to, from) {
            self.reopen(to, from);
        } else {
            self.closed.set(from, self.graph.index(to), true);
        }
        self.surplus[from] -= 1;
        self.surplus[to] += 1;
    }

    /// Sends two units along a path of ties if they fit, so even fields leave no cell unused.
    pub fn push_path(&mut self, path: &[Line]) {
        let fits_two = self.surplus[path[0]] > 1
            && self.surplus[path[path.len() - 1]] < -1
            && path.windows(2).all(|step| self.is_closed(step[1], step[0]));
        for _ in 0..1 + usize::from(fits_two) {
            for step in path.windows(2) {
                self.push(step[0], step[1]);
            }
        }
    }

    /// Makes a move over an unused cell, for good.
    pub fn pin(&mut self, from: Line, to: Line) {
        self.push(from, to);
        self.bar(to, from);
    }

    pub fn move_end(&mut self, to: Line) {
        self.surplus[self.end] += 1;
        self.surplus[to] -= 1;
        self.bound += self.price[self.end] - self.price[to];
        self.end = to;
    }

    #[cfg(debug_assertions)]
    pub fn assert_invariants(&self) {
        assert_eq!(self.surplus.iter().sum::<i32>(), 0);
        for from in self.graph.lines() {
            for to in self.graph.across(from) {
                assert!(self.is_closed(from, to) || self.profit(from, to) <= 0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Flow, Graph, prices};
    use crate::maxit::testing::random_field;

    #[test]
    fn a_profit_of_two_to_the_32_is_no_tie() {
        let field = random_field(5, 3, 1);
        let graph = Graph::new(&field);
        let mut flow = Flow::new(&graph, 0, prices::guess(&graph));
        assert!(graph.lines().any(|line| flow.ties.row(line) != [0]));
        flow.price[..5]
            .iter_mut()
            .for_each(|price| *price += 1 << 32);
        flow.survey(|_, _, _, _| ());
        assert!(graph.lines().all(|line| flow.ties.row(line) == [0]));
    }

    #[test]
    fn the_surplus_counts_the_moves() {
        let field = random_field(9, 4, 2);
        let graph = Graph::new(&field);
        let flow = Flow::new(&graph, graph.start_row, prices::guess(&graph));
        let moves = flow.moves();
        for line in graph.lines() {
            let count = |from, to| i32::from(moves.get(from, graph.index(to)));
            let net = graph
                .across(line)
                .map(|other| count(other, line) - count(line, other));
            assert_eq!(flow.surplus[line], net.sum());
        }
    }
}
