//! What each move of a game lost against best play.
//!
//! The best final score within reach never rises as a game goes on. So two positions with the same
//! one settle every position between them, and positions are analysed by bisection. Each round
//! tries harder than the last, so a hard position cannot starve the others.

use std::cmp::Reverse;

use super::best::Analyst;
use super::engine::{Choice, Engine, MAX_PROVED_CELLS};
use super::replay::{Move, replay_watched};
use super::{Field, Players};
use crate::basics::deadline::Deadline;

/// A best move, by the index that an answer would give.
#[derive(Clone, Copy)]
pub struct Advice {
    pub index: u16,
    pub ends_the_game: bool,
}

/// What is known of the final score under best play from one position.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// Some game is known to reach this.
    pub least: Option<i64>,
    pub most: i64,
    /// The way to `least`, if it was found from this very position.
    pub advice: Option<Advice>,
}

impl Outlook {
    pub fn proved(self) -> Option<i64> {
        self.least.filter(|&least| least == self.most)
    }
}

pub struct Review {
    pub players: Players,
    /// The legal moves.
    pub moves: Vec<Move>,
    /// Before each move, and after the last.
    pub outlooks: Vec<Outlook>,
    pub last_position: Field,
    /// With two players: the next move of an unfinished game, if it is not proved.
    pub guess: Option<Choice>,
}

impl Review {
    /// No game on `field` scores more than `bound`.
    pub fn new(
        field: &Field,
        indices: &[i32],
        players: Players,
        bound: Option<i64>,
        deadline: Deadline,
    ) -> Review {
        let mut moves: Vec<Move> = Vec::new();
        let replay = replay_watched(field, indices, |played, _| moves.push(played));
        let finished = replay.is_finished().then_some(replay.score());
        let unknown = Outlook {
            least: None,
            most: bound.unwrap_or_else(|| field.total_magnitude()),
            advice: None,
        };
        let outlooks = vec![unknown; moves.len() + 1];
        let mut review = Review {
            players,
            moves,
            outlooks,
            last_position: replay.position,
            guess: None,
        };
        match players {
            Players::One => review.bisect(field, finished, deadline),
            Players::Two => review.play_backwards(field, deadline),
        }
        review
    }

    /// The position after `count` moves, and their score.
    fn position(&self, field: &Field, count: usize) -> (Field, i64) {
        let mut position = field.clone();
        for played in &self.moves[..count] {
            position.take(played.cell);
        }
        (
            position,
            self.moves[..count].iter().map(|played| played.gain()).sum(),
        )
    }

    fn bisect(&mut self, field: &Field, finished: Option<i64>, deadline: Deadline) {
        let last = self.moves.len();
        if let Some(score) = finished {
            self.learn(last, Some(score), score);
        }
        // The two ends, then the middle, the quarters, and so on. Later positions go first, since
        // what they can reach is a score for the earlier ones to beat.
        let mut open: Vec<usize> = (0..=last).collect();
        open.sort_unstable_by_key(|&count| Reverse((count == last, count.trailing_zeros(), count)));
        let mut analyst = Analyst::default();
        for rounds in 1.. {
            let mut has_tried = false;
            for &count in &open {
                let cells = field.remaining() - count;
                if self.outlooks[count].proved().is_none()
                    && Analyst::can_try(field.size(), cells, deadline)
                {
                    has_tried |= self.analyse(field, count, &mut analyst, rounds, deadline);
                }
            }
            open.retain(|&count| self.outlooks[count].proved().is_none());
            if !has_tried || deadline.has_passed() {
                break;
            }
        }
    }

    /// `false` if more rounds would not help.
    fn analyse(
        &mut self,
        field: &Field,
        count: usize,
        analyst: &mut Analyst,
        rounds: usize,
        deadline: Deadline,
    ) -> bool {
        let (position, score) = self.position(field, count);
        let to_beat = self.outlooks[count].least.map(|least| least - score);
        let analysis = analyst.analyse(&position, to_beat, Some(rounds), deadline);
        if let Some(indices) = analysis
            .continuation
            .as_ref()
            .map(|continuation| continuation.indices(&position))
        {
            let advice = |&index: &usize| Advice {
                index: index as u16,
                ends_the_game: indices.len() == 1,
            };
            self.outlooks[count].advice = indices.first().map(advice);
        }
        self.learn(
            count,
            analysis
                .continuation
                .map(|continuation| score + continuation.score),
            score + analysis.bound,
        );
        analysis.was_tried
    }

    /// What a position can reach, earlier ones can too. What it cannot, later ones cannot.
    fn learn(&mut self, count: usize, least: Option<i64>, most: i64) {
        let earlier = self.outlooks[..=count].iter_mut().rev();
        for (back, outlook) in earlier
            .take_while(|outlook| outlook.least < least)
            .enumerate()
        {
            outlook.least = least;
            outlook.advice = outlook.advice.filter(|_| back == 0);
        }
        for outlook in self.outlooks[count..]
            .iter_mut()
            .take_while(|outlook| outlook.most > most)
        {
            outlook.most = most;
        }
    }

    /// Each position is harder than the one after it, and finds much of its work in the table.
    fn play_backwards(&mut self, field: &Field, deadline: Deadline) {
        let first = field
            .remaining()
            .saturating_sub(MAX_PROVED_CELLS)
            .min(self.moves.len());
        let (base, mut score) = self.position(field, first);
        let mut engine = Engine::new(&base, deadline);
        for played in &self.moves[first..] {
            engine.toggle(played.cell);
            score += played.gain();
        }
        for count in (first..=self.moves.len()).rev() {
            let choice = engine.choose(&self.position(field, count).0, deadline);
            if choice.is_some_and(|choice| choice.depth.is_some()) {
                self.guess = choice.filter(|_| count == self.moves.len());
                return;
            }
            let value = score + choice.map_or(0, |choice| choice.value);
            let advice = choice.map(|choice| Advice {
                index: choice.index as u16,
                ends_the_game: false,
            });
            self.outlooks[count] = Outlook {
                least: Some(value),
                most: value,
                advice,
            };
            if let Some(played) = self.moves[first..count].last() {
                engine.toggle(played.cell);
                score -= played.gain();
            }
        }
    }

    pub fn last_outlook(&self) -> Outlook {
        self.outlooks[self.moves.len()]
    }

    /// What the move at this 0-based index lost, if that is proved.
    pub fn loss(&self, index: usize) -> Option<i64> {
        Some((self.outlooks[index].proved()? - self.outlooks[index + 1].proved()?).abs())
    }

    /// What the move is known to lose, even if the whole loss is not proved.
    pub fn least_loss(&self, index: usize) -> i64 {
        let known = self.outlooks[index]
            .least
            .filter(|_| self.players == Players::One);
        let by_bounds = known.map_or(0, |least| (least - self.outlooks[index + 1].most).max(0));
        self.loss(index).unwrap_or(by_bounds)
    }

    /// The move to have played instead, if this one is known to lose.
    pub fn better(&self, index: usize) -> Option<Advice> {
        self.outlooks[index]
            .advice
            .filter(|_| self.least_loss(index) > 0)
    }

    /// Whether the move ended the game, where a better one would have played on.
    pub fn ends_early(&self, index: usize) -> bool {
        let is_over =
            index + 1 == self.moves.len() && self.last_position.choices().next().is_none();
        is_over
            && self.players == Players::One
            && self
                .better(index)
                .is_some_and(|better| !better.ends_the_game)
    }

    /// The moves known to lose, the costliest first.
    pub fn mistakes(&self) -> Vec<usize> {
        let mut mistakes: Vec<usize> = (0..self.moves.len())
            .filter(|&index| self.least_loss(index) > 0)
            .collect();
        mistakes.sort_by_key(|&index| Reverse(self.least_loss(index)));
        mistakes
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::basics::dice::Dice;
    use crate::maxit::generate::{Recipe, Shape, Start, generate};
    use crate::maxit::{Cell, greedy};

    /// A field whose early positions are too hard to prove, with a greedy game on it.
    fn hard_review() -> Review {
        let mut dice = Dice::new(1);
        let field = Field::from_fn(61, Cell { row: 0, column: 0 }, |cell| match cell.column {
            60 => 997 + dice.below(7) as i32,
            _ => (1 + dice.below(99) as i32) * [1, -1][(cell.row + cell.column) % 2],
        });
        let game: Vec<i32> = greedy::finish(&field, Players::One)
            .iter()
            .map(|&index| index as i32)
            .collect();
        Review::new(
            &field,
            &game,
            Players::One,
            None,
            Deadline::after_steps(20_000),
        )
    }

    #[test]
    fn a_hard_position_does_not_starve_the_others() {
        let review = hard_review();
        let proved = (0..review.moves.len()).filter_map(|index| review.loss(index));
        assert!(review.outlooks[0].proved().is_none());
        assert!(proved.count() > 25);
    }

    #[test]
    fn an_unproved_loss_is_at_least_the_drop_between_its_bounds() {
        let field = Field::from_fn(4, Cell { row: 0, column: 0 }, |_| 1);
        let mut review = Review::new(
            &field,
            &[1, 1],
            Players::One,
            None,
            Deadline::after(Duration::ZERO),
        );
        let between = |least, most| Outlook {
            least: Some(least),
            most,
            advice: None,
        };
        review.outlooks = vec![between(20, 30), between(5, 12), between(4, 9)];
        let known = [0, 1].map(|index| (review.loss(index), review.least_loss(index)));
        assert_eq!(known, [(None, 8), (None, 0)]);
        assert_eq!(review.mistakes(), [0]);
    }

    #[test]
    fn advice_is_dropped_once_the_move_played_is_known_to_do_better() {
        let field = generate(
            Recipe {
                size: 4,
                shape: Shape::Random,
                max_value: None,
                start: Start::Random,
            },
            1,
        );
        let first = greedy::finish(&field, Players::One)[0] as i32;
        let mut review = Review::new(
            &field,
            &[first],
            Players::One,
            None,
            Deadline::after(Duration::ZERO),
        );
        review.outlooks.fill(Outlook {
            least: Some(5),
            most: 20,
            advice: Some(Advice {
                index: 0,
                ends_the_game: false,
            }),
        });
        review.learn(1, Some(9), 20);
        let known: Vec<_> = review
            .outlooks
            .iter()
            .map(|outlook| (outlook.least, outlook.advice.is_some()))
            .collect();
        assert_eq!(known, [(Some(9), false), (Some(9), true)]);
    }
}
