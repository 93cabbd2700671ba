//! The best single-player score. docs/methods.md has the proof.

use std::time::{Duration, Instant};

use super::endgame::{Endgame, Players};
use super::flow::{Flow, OutOfTime, Vertex};
use super::{Direction, Field};

/// The flow takes about size³ steps. A field that needs a faster pace than this is not tried.
const STEPS_PER_SECOND: f64 = 1e9;

/// `None` unless proved.
pub fn best_score(field: &Field, time_limit: Duration) -> Option<i64> {
    let is_hopeless = (field.size() as f64).powi(3) > STEPS_PER_SECOND * time_limit.as_secs_f64();
    if field.is_full()
        && !is_hopeless
        && let Ok(best) = best_by_flow(field, Instant::now() + time_limit)
    {
        return best;
    }
    Endgame::new(field, Players::One).map(|mut endgame| endgame.value(field))
}

fn best_by_flow(field: &Field, deadline: Instant) -> Result<Option<i64>, OutOfTime> {
    let (row, column) = (field.current().row, field.size() + field.current().column);
    let (start, crossing) = match field.direction {
        Direction::Horizontal => (row, column),
        Direction::Vertical => (column, row),
    };
    let mut circulation = Flow::new(field);
    circulation.balance(deadline)?;
    let mut ends = circulation.gains_from(start);
    // By parity, an even game ends in the line that crosses the start, and an odd one elsewhere.
    ends.retain(|&(_, end)| (end == crossing) == field.size().is_multiple_of(2));
    ends.sort_unstable();

    let (base, mut best) = (circulation.score(), None);
    for &(gain, end) in ends.iter().rev() {
        if Some(base + gain) > best {
            let mut flow = circulation.clone();
            flow.demand(start, end);
            fill_end(flow, end, &mut best, deadline)?;
        }
    }
    Ok(best)
}

/// Raises `best` to the best flow that leaves no cell in `end`, by branch and bound.
fn fill_end(
    flow: Flow,
    end: Vertex,
    best: &mut Option<i64>,
    deadline: Instant,
) -> Result<(), OutOfTime> {
    let mut open: Vec<Flow> = vec![flow];
    while let Some(mut flow) = open.pop() {
        if !flow.balance(deadline)? || Some(flow.score()) <= *best {
            continue;
        }
        match flow.neighbours(end).find(|&other| flow.is_left(end, other)) {
            None => *best = Some(flow.score()),
            Some(other) => {
                let mut opposite = flow.clone();
                opposite.fix(other, end);
                flow.fix(end, other);
                open.extend([opposite, flow]);
            }
        }
    }
    Ok(())
}
