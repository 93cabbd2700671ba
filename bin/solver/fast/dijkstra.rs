//! Dijkstra's algorithm on the reduced costs of the moves with spare capacity.
//!
//! A line's far moves wait until the search has gone far enough to need them. So a search takes
//! O(N^2) at worst, and usually about O(N log N).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::bitsets::{self, LineSet};
use super::flow::Flow;
use super::near_moves::NearMoves;
use crate::maxit::graph::{Graph, Line, MAX_SIZE};

const UNREACHED: i64 = i64::MAX / 4;

/// A heap entry: at some distance, either settle a line or scan its far moves. The three parts
/// are packed into one number, because tuples compare slowly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Event(i64);

impl Event {
    const FAR_FLAG: i64 = (2 * MAX_SIZE).next_power_of_two() as i64;
    const DISTANCE_SHIFT: u32 = Event::FAR_FLAG.trailing_zeros() + 1;

    fn settle(distance: i64, line: Line) -> Event {
        Event((distance << Event::DISTANCE_SHIFT) | line as i64)
    }

    fn scan_far(distance: i64, line: Line) -> Event {
        Event(Event::settle(distance, line).0 | Event::FAR_FLAG)
    }

    fn distance(self) -> i64 {
        self.0 >> Event::DISTANCE_SHIFT
    }

    fn is_far(self) -> bool {
        self.0 & Event::FAR_FLAG != 0
    }

    fn line(self) -> Line {
        (self.0 % Event::FAR_FLAG) as Line
    }
}

/// The working space of a search, which is reused from one to the next.
pub struct Search<'a> {
    distance: Vec<i64>,
    parent: Vec<Line>,
    /// The settled lines, nearest first.
    settled: Vec<Line>,
    unsettled: LineSet<'a>,
    events: BinaryHeap<Reverse<Event>>,
    /// The distance that the search has come to.
    radius: i64,
    /// Paths this long are of no interest. It falls to the distance of `target`.
    cutoff: i64,
    stops_at_deficit: bool,
    /// The nearest deficit so far.
    target: Option<Line>,
    /// A measure of the work spent on far moves since the last `tighten_all_paths`.
    pub far_moves_scanned: usize,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph) -> Search<'a> {
        let mut unsettled = LineSet::new(graph);
        graph.lines().for_each(|line| unsettled.set(line, true));
        Search {
            distance: vec![UNREACHED; graph.lines().len()],
            parent: vec![0; graph.lines().len()],
            settled: Vec::new(),
            unsettled,
            events: BinaryHeap::new(),
            radius: 0,
            cutoff: 0,
            stops_at_deficit: false,
            target: None,
            far_moves_scanned: 0,
        }
    }

    /// Finds a shortest path from `source` to a deficit, and changes the potentials to make it
    /// tight. `None` unless it is shorter than `limit`.
    pub fn tighten_path(
        &mut self,
        flow: &mut Flow,
        near: &NearMoves,
        source: Line,
        limit: Option<i64>,
    ) -> Option<Vec<Line>> {
        self.stops_at_deficit = true;
        self.run(flow, near, &[source], limit.unwrap_or(UNREACHED));
        let back = |&line: &Line| (line != source).then_some(self.parent[line]);
        let mut path: Vec<Line> = iter::successors(Some(self.target?), back).collect();
        path.reverse();
        self.lower_potentials(flow, self.cutoff);
        Some(path)
    }

    /// Changes the potentials so that tight moves lead from the excesses to every line in reach.
    pub fn tighten_all_paths(&mut self, flow: &mut Flow, near: &NearMoves) {
        self.stops_at_deficit = false;
        self.run(flow, near, &flow.sources(), UNREACHED);
        let farthest = self.settled.last().map_or(0, |&line| self.distance[line]);
        self.lower_potentials(flow, farthest);
        self.far_moves_scanned = 0;
    }

    /// Each line in reach of `source`, and its distance.
    pub fn distances(&mut self, flow: &Flow, near: &NearMoves, source: Line) -> Vec<(Line, i64)> {
        self.stops_at_deficit = false;
        self.run(flow, near, &[source], UNREACHED);
        self.settled
            .iter()
            .map(|&line| (line, self.distance[line]))
            .collect()
    }

    /// Makes the shortest paths up to `length` tight. No potential rises, as the cache requires.
    fn lower_potentials(&self, flow: &mut Flow, length: i64) {
        for &line in &self.settled {
            let fall = length - self.distance[line];
            debug_assert!(fall >= 0);
            flow.potential[line] -= fall;
            flow.bound -= fall * i64::from(flow.excess[line]);
        }
    }

    fn run(&mut self, flow: &Flow, near: &NearMoves, sources: &[Line], cutoff: i64) {
        self.distance.fill(UNREACHED);
        for line in self.settled.drain(..) {
            self.unsettled.set(line, true);
        }
        self.events.clear();
        self.radius = 0;
        self.cutoff = cutoff;
        self.target = None;
        for &source in sources {
            self.relax(flow, source, source, 0);
        }
        let mut scanned = 0;
        while self.radius < self.cutoff {
            if let Some(&line) = self.settled.get(scanned) {
                scanned += 1;
                self.scan_near(flow, near, line);
                continue;
            }
            let event = match self.events.pop() {
                Some(Reverse(event)) if event.distance() < self.cutoff => event,
                _ => return,
            };
            self.radius = event.distance();
            if event.is_far() {
                self.scan_far(flow, event.line());
            } else if self.radius == self.distance[event.line()] {
                self.settle(event.line());
            }
        }
    }

    fn scan_near(&mut self, flow: &Flow, near: &NearMoves, line: Line) {
        let radius = self.radius;
        let potential = flow.potential[line];
        for near_move in &near.lists[line] {
            let to = near_move.to as Line;
            let cost = potential - flow.potential[to] - i64::from(near_move.gain);
            let cost_to_beat = self.distance[to].min(self.cutoff) - radius;
            // A move that is already made has a negative cost, which is huge as an unsigned one.
            if (cost as u64) < cost_to_beat.max(0) as u64 && !flow.saturated.contains(line, to) {
                self.relax(flow, line, to, radius + cost);
            }
        }
        let far_cost = near.least_far_cost(line, &flow.potential);
        if far_cost <= 0 {
            self.scan_far(flow, line);
        } else {
            self.events
                .push(Reverse(Event::scan_far(radius + far_cost, line)));
        }
    }

    fn scan_far(&mut self, flow: &Flow, line: Line) {
        let gains = flow.graph.gains(line);
        let first = flow.graph.across(line).start;
        let base = self.distance[line] + flow.potential[line];
        for (at, saturated) in flow.saturated.bits(line).iter().enumerate() {
            // Looking at a word takes about as long as two moves.
            self.far_moves_scanned += 2;
            for cell in bitsets::ones(at, self.unsettled.crossing(line)[at] & !saturated) {
                self.far_moves_scanned += 1;
                let to = first + cell;
                let distance = base - flow.potential[to] - i64::from(gains[cell]);
                if distance < self.distance[to].min(self.cutoff) {
                    self.relax(flow, line, to, distance);
                }
            }
        }
    }

    /// Records a shorter path to `to`.
    fn relax(&mut self, flow: &Flow, from: Line, to: Line, distance: i64) {
        debug_assert!(distance >= self.radius);
        self.distance[to] = distance;
        self.parent[to] = from;
        if self.stops_at_deficit && flow.excess[to] < 0 {
            self.target = Some(to);
            self.cutoff = distance;
        } else if distance == self.radius {
            self.settle(to);
        } else {
            self.events.push(Reverse(Event::settle(distance, to)));
        }
    }

    fn settle(&mut self, line: Line) {
        self.unsettled.set(line, false);
        self.settled.push(line);
    }
}

#[cfg(test)]
mod tests {
    use super::{Event, MAX_SIZE, Search, UNREACHED};
    use crate::fast::balance::CachedFlow;
    use crate::maxit::testing::random_field;

    #[test]
    fn an_event_holds_the_last_line_of_the_largest_field() {
        let line = 2 * MAX_SIZE - 1;
        for (event, is_far) in [
            (Event::settle(7, line), false),
            (Event::scan_far(7, line), true),
        ] {
            assert_eq!(
                (event.distance(), event.is_far(), event.line()),
                (7, is_far, line)
            );
        }
    }

    #[test]
    fn distances_agree_with_bellman_ford() {
        for (seed, max) in [(1, 3), (2, 500), (3, 1_000_000_000)] {
            let graph = random_field(70, max, seed);
            let mut search = Search::new(&graph);
            let CachedFlow { flow, near } = CachedFlow::best(&graph, 0, &mut search);
            let mut expected = vec![UNREACHED; 140];
            expected[0] = 0;
            for from in graph.lines().cycle().take(140 * 140) {
                for to in graph
                    .across(from)
                    .filter(|&to| !flow.saturated.contains(from, to))
                {
                    let cost = flow.potential[from] - flow.potential[to] - graph.gain(from, to);
                    expected[to] = expected[to].min(expected[from] + cost);
                }
            }
            let mut found = search.distances(&flow, &near, 0);
            found.sort();
            assert!(found.into_iter().eq(expected.into_iter().enumerate()));
        }
    }
}
