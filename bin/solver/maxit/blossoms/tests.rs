//! Proves the method's results from its potentials, by the certificate in docs/methods.md.

use super::super::end_lines::{all_moves, best_game};
use super::super::flow::Flow;
use super::super::testing::{hard_field, replay};
use super::super::trail::lines_entered;
use super::{Blossoms, Graph, Line, MoveSet, NO_LIMIT, Pairing};

/// All doubled.
struct Certificate {
    potentials: Vec<i64>,
    /// Sets of lines, with their weights.
    sets: Vec<(Vec<bool>, i64)>,
}

impl Certificate {
    fn of(blossoms: &Blossoms) -> Certificate {
        let lines = blossoms.outermost.len();
        let mut sets = vec![(vec![false; lines], 0); blossoms.nodes.len()];
        for line in 0..lines {
            let mut id = line;
            while let Some(parent) = blossoms.nodes[id].parent {
                id = parent;
                sets[id].0[line] = true;
                sets[id].1 = -blossoms.nodes[id].potential;
            }
        }
        sets.retain(|(_, weight)| *weight != 0);
        let potentials = blossoms.nodes[..lines]
            .iter()
            .map(|node| node.potential)
            .collect();
        Certificate { potentials, sets }
    }

    /// Twice the most that a game ending in `end` can score. It trusts nothing but the field.
    fn bound(&self, graph: &Graph, end: Line) -> i64 {
        // The start row lacks a cell too, but counts one more.
        let is_odd = |line: Line| (graph.size - usize::from(line == graph.start_column)) % 2 == 1;
        let mut bound = self.potentials[graph.start_row] - self.potentials[end];
        for (set, weight) in &self.sets {
            assert!(*weight > 0 && !set[end]);
            assert_eq!(
                graph
                    .lines()
                    .filter(|&line| set[line] && is_odd(line))
                    .count()
                    % 2,
                1
            );
            bound -= weight;
        }
        for row in 0..graph.size {
            for column in graph
                .across(row)
                .filter(|&column| graph.gain(row, column) != 0)
            {
                let leaves = |set: &[bool]| set[row] != set[column] && row != end && column != end;
                let left = self.sets.iter().filter(|(set, _)| leaves(set));
                let reduced_cost =
                    self.potentials[row] - self.potentials[column] - 2 * graph.gain(row, column);
                bound += reduced_cost.abs().max(left.map(|(_, weight)| weight).sum());
            }
        }
        bound
    }
}

fn start<'a, 'b>(flow: &Flow<'a>, edges: &'b MoveSet<'a>) -> Blossoms<'a, 'b> {
    Blossoms::new(flow.graph, edges, flow.end, &flow.potential, flow.moves())
}

#[test]
fn a_path_may_cross_a_blossom_that_is_one_loop() {
    let graph = Graph::new(3, vec![0, 1, 2, 5, -5, 3, -5, 5, 3]);
    let (flow, edges) = (Flow::best(&graph), all_moves(&graph));
    let mut blossoms = start(&flow, &edges);
    assert_eq!((flow.score, &blossoms.unmatched[..]), (20, &[4, 5][..]));
    blossoms.use_every_cell(None, &|| false);
    assert_eq!(flow.score - blossoms.cost(), 17);
    let mut game = blossoms.into_game();
    assert!(
        lines_entered(&graph, &mut game)
            .map(|line| graph.index(line))
            .eq([1, 1, 0, 2, 2, 0])
    );
}

#[test]
fn the_worked_example_is_true() {
    let graph = Graph::new(3, vec![0, 3, 3, 3, 6, -6, 5, -8, 4]);
    let (flow, edges) = (Flow::best(&graph), all_moves(&graph));
    let mut blossoms = start(&flow, &edges);
    blossoms.use_every_cell(None, &|| false);
    assert_eq!((flow.score, blossoms.cost()), (24, 12));
    let children =
        |id: usize| Vec::from_iter(blossoms.nodes[id].cycle.iter().map(|link| link.node));
    assert_eq!([children(6), children(7)], [vec![5], vec![2, 3, 1, 6]]);
    let mut game = blossoms.into_game();
    let indices = lines_entered(&graph, &mut game).map(|line| graph.index(line));
    assert!(indices.eq([2, 1, 1, 0]));
}

#[derive(Debug, Default)]
struct Reached {
    nested: usize,
    expanded: usize,
    crossed: usize,
    crossed_nested: usize,
}

/// `use_every_cell`, noting what becomes of the blossoms that had a potential before each
/// search.
fn use_every_cell_watched(blossoms: &mut Blossoms, reached: &mut Reached) {
    while let Some(&root) = blossoms.unmatched.last() {
        let before = blossoms.nodes.clone();
        blossoms.search(root, NO_LIMIT);
        assert!(blossoms.double_cost < NO_LIMIT);
        let pairs = before.iter().zip(&blossoms.nodes);
        for (old, new) in pairs.filter(|(old, _)| old.base.is_some() && old.potential < 0) {
            let is_nested = old
                .parent
                .is_some_and(|parent| before[parent].potential < 0);
            reached.nested += usize::from(is_nested);
            reached.expanded += usize::from(new.potential == 0);
            reached.crossed += usize::from(new.base != old.base);
            reached.crossed_nested += usize::from(new.base != old.base && is_nested);
        }
    }
}

#[test]
fn every_end_line_of_small_fields_reaches_its_certificate() {
    let mut reached = Reached::default();
    for seed in 0..2000 {
        let graph = hard_field(5 + 2 * (seed as usize / 16 % 6), seed);
        let (mut flow, edges) = (Flow::best(&graph), all_moves(&graph));
        for end in graph.lines().filter(|&end| end != graph.start_column) {
            flow.move_end(end);
            let mut blossoms = start(&flow, &edges);
            use_every_cell_watched(&mut blossoms, &mut reached);
            let bound = Certificate::of(&blossoms).bound(&graph, end);
            assert_eq!(
                2 * replay(&graph, blossoms.into_game()),
                bound,
                "seed {seed}, end {end}"
            );
        }
    }
    let counts = [
        reached.nested,
        reached.expanded,
        reached.crossed,
        reached.crossed_nested,
    ];
    assert!(counts.iter().all(|&count| count >= 20), "{reached:?}");
}

/// The plain solver's score, with a certificate for each end line that no game beats it.
pub fn certified_best(graph: &Graph) -> i64 {
    let (mut flow, edges) = (Flow::best(graph), all_moves(graph));
    let score = replay(graph, best_game(Flow::best(graph), &|| false));
    // With these potentials and no sets, one sum bounds each end line as tightly as its flow
    // does.
    let without_sets = Certificate {
        potentials: flow
            .scores_by_end()
            .iter()
            .map(|score| -2 * score)
            .collect(),
        sets: Vec::new(),
    };
    let base = without_sets.bound(graph, 0) + without_sets.potentials[0];
    for end in graph
        .lines()
        .filter(|&end| (end == graph.start_column) == graph.size.is_multiple_of(2))
    {
        if (base - without_sets.potentials[end]).div_euclid(2) > score {
            flow.move_end(end);
            let mut blossoms = start(&flow, &edges);
            let limit = Certificate::of(&blossoms).bound(graph, end) / 2 - score;
            assert!(
                limit <= 0
                    || matches!(
                        blossoms.use_every_cell(Some(limit), &|| false),
                        Pairing::TooCostly
                    )
            );
            assert!(
                Certificate::of(&blossoms).bound(graph, end).div_euclid(2) <= score,
                "end {end}"
            );
        }
    }
    score
}

#[test]
fn the_plain_solver_is_certified_at_every_small_size() {
    for seed in 0..600 {
        certified_best(&hard_field(1 + seed as usize % 37, seed));
    }
}
