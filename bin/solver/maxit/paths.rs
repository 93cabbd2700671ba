//! Dijkstra's algorithm over a flow's open moves, a move's length being what it loses.
//!
//! A line's far moves wait until the search has gone far enough to need them. So a search takes
//! O(N^2) at worst, and usually about O(N log N).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::MAX_SIZE;
use super::bits::{self, Bits};
use super::flow::Flow;
use super::graph::{Graph, Line};

const UNREACHED: i64 = i64::MAX / 4;

/// A distance, whether to scan far moves there, and a line, packed since tuples compare slowly.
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

#[derive(Default)]
pub struct Search {
    distance: Vec<i64>,
    parent: Vec<Line>,
    settled: Vec<Line>,
    unsettled: Bits,
    events: BinaryHeap<Reverse<Event>>,
    /// The distance that the search has come to.
    level: i64,
    /// The distance of `target`, or else the limit.
    horizon: i64,
    stops_at_deficit: bool,
    /// The nearest deficit so far.
    target: Option<Line>,
    /// Counts the far moves scanned.
    pub far_work: usize,
}

impl Search {
    pub fn new(graph: &Graph) -> Search {
        Search {
            distance: vec![UNREACHED; graph.lines().len()],
            parent: vec![0; graph.lines().len()],
            unsettled: graph.set_of(|_| true),
            ..Search::default()
        }
    }

    /// A shortest path from `source` to a deficit, made of ties by repricing. `None` unless it is
    /// shorter than `limit`.
    pub fn path(&mut self, flow: &mut Flow, source: Line, limit: Option<i64>) -> Option<Vec<Line>> {
        self.stops_at_deficit = true;
        self.run(flow, &[source], limit.unwrap_or(UNREACHED));
        let back = |&line: &Line| (line != source).then_some(self.parent[line]);
        let mut path: Vec<Line> = iter::successors(Some(self.target?), back).collect();
        path.reverse();
        self.reprice(flow, self.horizon);
        Some(path)
    }

    /// Reprices so that ties lead from `sources` to every line in reach.
    pub fn tie_all(&mut self, flow: &mut Flow, sources: &[Line]) {
        self.stops_at_deficit = false;
        self.run(flow, sources, UNREACHED);
        let farthest = self.settled.last().map_or(0, |&line| self.distance[line]);
        self.reprice(flow, farthest);
    }

    /// Each line in reach of `source`, and its distance.
    pub fn distances(&mut self, flow: &Flow, source: Line) -> Vec<(Line, i64)> {
        self.stops_at_deficit = false;
        self.run(flow, &[source], UNREACHED);
        self.settled
            .iter()
            .map(|&line| (line, self.distance[line]))
            .collect()
    }

    /// Turns the shortest paths up to `length` into ties. Prices only fall.
    fn reprice(&self, flow: &mut Flow, length: i64) {
        for &line in &self.settled {
            let fall = length - self.distance[line];
            debug_assert!(fall >= 0);
            flow.price[line] -= fall;
            flow.bound -= fall * i64::from(flow.surplus[line]);
        }
    }

    fn run(&mut self, flow: &Flow, sources: &[Line], limit: i64) {
        self.distance.fill(UNREACHED);
        for line in self.settled.drain(..) {
            flow.graph.put(&mut self.unsettled, line, true);
        }
        self.events.clear();
        self.level = 0;
        self.horizon = limit;
        self.target = None;
        for &source in sources {
            self.improve(flow, source, source, 0);
        }
        let mut scanned = 0;
        while self.level < self.horizon {
            if let Some(&line) = self.settled.get(scanned) {
                scanned += 1;
                self.scan_near(flow, line);
                continue;
            }
            let event = match self.events.pop() {
                Some(Reverse(event)) if event.distance() < self.horizon => event,
                _ => return,
            };
            self.level = event.distance();
            if event.is_far() {
                self.scan_far(flow, event.line());
            } else if self.level == self.distance[event.line()] {
                self.settle(flow.graph, event.line());
            }
        }
    }

    fn scan_near(&mut self, flow: &Flow, line: Line) {
        let (level, price) = (self.level, flow.price[line]);
        for near in &flow.near[line] {
            let to = near.to as Line;
            let loss = price - flow.price[to] - i64::from(near.gain);
            let room = self.distance[to].min(self.horizon) - level;
            // As unsigned, the negative loss of a move already made is huge.
            if (loss as u64) < room.max(0) as u64 && !flow.is_closed(line, to) {
                self.improve(flow, line, to, level + loss);
            }
        }
        let far = level + price - flow.far_price[line];
        if far <= level {
            self.scan_far(flow, line);
        } else {
            self.events.push(Reverse(Event::scan_far(far, line)));
        }
    }

    fn scan_far(&mut self, flow: &Flow, line: Line) {
        let (gains, first) = (flow.graph.gains(line), flow.graph.across(line).start);
        let base = self.distance[line] + flow.price[line];
        for (at, closed) in flow.closed.row(line).iter().enumerate() {
            self.far_work += 2;
            for cell in bits::ones(at, self.unsettled.row(flow.graph.side(first))[at] & !closed) {
                self.far_work += 1;
                let to = first + cell;
                let distance = base - flow.price[to] - i64::from(gains[cell]);
                if distance < self.distance[to].min(self.horizon) {
                    self.improve(flow, line, to, distance);
                }
            }
        }
    }

    fn improve(&mut self, flow: &Flow, from: Line, to: Line, distance: i64) {
        debug_assert!(distance >= self.level);
        self.distance[to] = distance;
        self.parent[to] = from;
        if self.stops_at_deficit && flow.surplus[to] < 0 {
            self.target = Some(to);
            self.horizon = distance;
        } else if distance == self.level {
            self.settle(flow.graph, to);
        } else {
            self.events.push(Reverse(Event::settle(distance, to)));
        }
    }

    fn settle(&mut self, graph: &Graph, line: Line) {
        graph.put(&mut self.unsettled, line, false);
        self.settled.push(line);
    }
}

#[cfg(test)]
mod tests {
    use super::{Event, Flow, Graph, MAX_SIZE, Search, UNREACHED};
    use crate::maxit::prices;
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
            let field = random_field(70, max, seed);
            let graph = Graph::new(&field);
            let flow = Flow::new(&graph, 0, prices::guess(&graph));
            let mut expected = vec![UNREACHED; 140];
            expected[0] = 0;
            for from in graph.lines().cycle().take(140 * 140) {
                for to in graph.across(from).filter(|&to| !flow.is_closed(from, to)) {
                    let loss = flow.price[from] - flow.price[to] - graph.gain(from, to);
                    expected[to] = expected[to].min(expected[from] + loss);
                }
            }
            let mut found = Search::new(&graph).distances(&flow, 0);
            found.sort();
            assert!(found.into_iter().eq(expected.into_iter().enumerate()));
        }
    }
}
