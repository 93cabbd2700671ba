//! Finds an answer's moves from the layout of its text. docs/input.md states the rule.
//!
//! Nothing here looks at whether a move is legal. A reader that did could turn a wrong answer into
//! a right one, by dropping a move or by borrowing one from a remark.

use std::collections::HashMap;

use super::line::AnswerLine;
use super::lines::AnswerLines;
use super::{Answer, Claim, Quirk, QuirkKind};
use crate::basics::words::listed;
use crate::game::Game;
use crate::input::{Place, ReadError};

pub struct Layout<'a> {
    read: &'a AnswerLines,
    /// How many lines have each label.
    label_counts: HashMap<&'a str, usize>,
}

impl<'a> Layout<'a> {
    pub fn new(read: &'a AnswerLines) -> Layout<'a> {
        let mut label_counts: HashMap<&str, usize> = HashMap::new();
        for line in read.lines.iter().filter(|line| !line.label.is_empty()) {
            *label_counts.entry(&line.label).or_default() += 1;
        }
        Layout { read, label_counts }
    }

    fn repeats_label(&self, line: &AnswerLine) -> bool {
        self.label_counts.get(line.label.as_str()) > Some(&1)
    }

    pub fn numbers(&self, line: &AnswerLine, drops_counter: bool) -> &'a [i32] {
        &self.read.numbers[line.numbers.clone()][usize::from(drops_counter)..]
    }

    /// The labelled lines that are not among `moves`.
    pub fn skipped_lines(&self, moves: &[&AnswerLine]) -> impl Iterator<Item = &'a AnswerLine> {
        let lines = self.read.lines.iter();
        lines.filter(|line| !line.label.is_empty() && !is_among(line.number, moves))
    }

    /// The lines with no words, or else the one labelled list.
    pub fn move_lines(&self) -> Result<Vec<&'a AnswerLine>, ReadError> {
        let (mut moves, labelled): (Vec<&AnswerLine>, Vec<&AnswerLine>) =
            (self.read.lines.iter()).partition(|line| line.label.is_empty());
        let mut lists = labelled.clone();
        lists.retain(|line| line.is_list || self.repeats_label(line));
        let rivals = match moves.first() {
            Some(first) => {
                lists.retain(|line| line.number > first.number || line.says_impossible);
                lists
            }
            None => {
                let candidates = if lists.is_empty() { labelled } else { lists };
                let label = candidates.first().map(|line| &line.label);
                let rivals: Vec<&AnswerLine>;
                (moves, rivals) = (candidates.iter()).partition(|line| Some(&line.label) == label);
                rivals
            }
        };
        match (moves.first(), rivals.first(), &self.read.first_word) {
            (Some(first), Some(rival), _) => Err(ReadError::Whole(format!(
                "cannot tell which lines are the moves: one list starts on line {}, and another on line {}",
                first.number.min(rival.number),
                first.number.max(rival.number)
            ))),
            (None, _, Some(word)) => Err(word.error()),
            _ => Ok(moves),
        }
    }

    /// Whether the first numbers that are set off by a mark are a list's counters.
    fn has_counters(&self, lines: &[&AnswerLine]) -> Result<bool, ReadError> {
        let mut marked: Vec<(usize, &AnswerLine)> = Vec::new();
        let mut position = 0;
        for &line in lines {
            marked.extend(line.counter.map(|_| (position, line)));
            position += 1 + line.joined_lines;
        }
        let is_certain = |(_, line): &(usize, &AnswerLine)| line.has_certain_counter();
        let value = |line: &AnswerLine| i64::from(self.numbers(line, false)[0]);
        // The lines between two counters may or may not be items of the list.
        let breaks_count = |pair: &&[(usize, &AnswerLine)]| {
            let lines_apart = (pair[1].0 - pair[0].0) as i64;
            !(1..=lines_apart).contains(&(value(pair[1].1) - value(pair[0].1)))
        };
        match marked.windows(2).find(breaks_count) {
            None => Ok(marked.len() > 1 || marked.iter().any(is_certain)),
            Some(pair) if marked.iter().all(is_certain) => Err(ReadError::at(
                pair[1].1.start(),
                "the list's numbers do not count up by one",
            )),
            Some(_) => Ok(false),
        }
    }

    /// Reads the numbers on `lines` as moves, if nothing else stands among them.
    pub fn answer(&self, lines: &[&AnswerLine]) -> Result<Answer, ReadError> {
        let has_counters = self.has_counters(lines)?;
        for line in lines {
            let numbers = self.numbers(line, has_counters && line.counter.is_some());
            // A label may have a word for each part of a move, as in `row 8, column 3`.
            let is_one_move = numbers.len() == self.read.game.numbers_per_move();
            let word = line.word_among_numbers.as_ref();
            let word = word.filter(|_| !(is_one_move && self.repeats_label(line)));
            if let Some(token) = line.typo.as_ref().or(word) {
                return Err(token.error());
            }
        }
        self.read_numbers(lines, has_counters)
    }

    /// Reads the numbers on `lines` as moves, whatever stands among them.
    pub fn answer_among_words(&self, lines: &[&AnswerLine]) -> Result<Answer, ReadError> {
        self.read_numbers(lines, self.has_counters(lines)?)
    }

    fn read_numbers(&self, lines: &[&AnswerLine], has_counters: bool) -> Result<Answer, ReadError> {
        let moves_on =
            |line: &AnswerLine| self.numbers(line, has_counters && line.counter.is_some());
        let (mut numbers, mut places): (Vec<i32>, Vec<Place>) = (Vec::new(), Vec::new());
        let mut says_impossible = false;
        for line in lines {
            numbers.extend(moves_on(line));
            let first_move = line.numbers.end - moves_on(line).len();
            let known_places = self.read.places.get(first_move..).unwrap_or_default();
            places.extend(known_places.iter().take(moves_on(line).len()));
            if line.says_impossible && self.read.game == Game::Maxit {
                let cause = "\"impossible\" is not a move";
                return Err(ReadError::at(line.start(), cause));
            } else if says_impossible || (line.says_impossible && !numbers.is_empty()) {
                let cause = "`impossible` must be the whole answer";
                return Err(ReadError::at(line.start(), cause));
            }
            says_impossible = line.says_impossible;
        }

        let mut quirks = self.quirks(lines);
        let has_two_squares =
            |line: &&AnswerLine| moves_on(line).len() == 4 && line.joined_lines == 0;
        if self.read.game == Game::Checkers
            && lines.len() > 1
            && lines.iter().all(has_two_squares)
            && are_jumps(lines, &numbers)?
        {
            (numbers, places) = (chain_of_jumps(&numbers), chain_of_jumps(&places));
            quirks.push(Quirk::new(lines[1].start(), QuirkKind::RepeatedSquare));
        }
        let with_numbers_in_label = lines
            .iter()
            .copied()
            .filter(|line| line.numbers_in_label > 0);
        let mut remarks = (self.skipped_lines(lines))
            .filter(|line| !self.repeats_label(line))
            .chain(with_numbers_in_label);
        Ok(Answer {
            claim: match says_impossible {
                true => Claim::Impossible,
                false => Claim::Numbers(numbers),
            },
            quirks,
            stated_score: remarks.find_map(|line| Some((line.start(), line.stated_score?))),
            places,
            judged_lines: self.judged_lines(lines),
        })
    }

    /// `None` unless some numbers are on other lines than `moves`.
    fn judged_lines(&self, moves: &[&AnswerLine]) -> Option<String> {
        self.skipped_lines(moves)
            .find(|line| !line.numbers.is_empty())?;
        let stretches = self.read.lines.split(|line| !is_among(line.number, moves));
        let ends =
            |stretch: &[AnswerLine]| Some((stretch.first()?.number, stretch.last()?.last_number));
        let ends: Vec<(usize, usize)> = stretches.filter_map(ends).collect();
        let name = |&(first, last): &(usize, usize)| match first == last {
            true => format!("line {first}"),
            false => format!("lines {first} to {last}"),
        };
        Some(listed(ends.iter().map(name), "and"))
    }

    /// In reading order. They say which labelled numbers were taken as moves, and which skipped.
    pub fn quirks(&self, moves: &[&'a AnswerLine]) -> Vec<Quirk> {
        let mut quirks = self.read.quirks.clone();
        let is_labelled = |line: &&AnswerLine| line.has_words() || line.has_certain_counter();
        let taken = moves.iter().copied().filter(is_labelled);
        for (kind, verb, lines) in [
            (
                QuirkKind::Label,
                "read",
                taken.collect::<Vec<&AnswerLine>>(),
            ),
            (
                QuirkKind::StrayLine,
                "skipped",
                self.skipped_lines(moves).collect(),
            ),
        ] {
            let Some(first) = lines.first() else { continue };
            let place = match quirks.iter().position(|quirk| quirk.kind == kind) {
                Some(earlier) => quirks.remove(earlier).place.min(first.start()),
                None => first.start(),
            };
            let numbers = lines
                .iter()
                .flat_map(|line| self.numbers(line, line.has_certain_counter()));
            let numbers = listed(numbers, "and");
            let reading = format!("we {verb} {numbers} on {}", name_lines(&lines));
            quirks.push(Quirk {
                place,
                kind,
                reading: (!numbers.is_empty()).then_some(reading),
            });
        }
        quirks.sort_by_key(|quirk| quirk.place);
        quirks
    }
}

/// Whether one of `lines`, which are in order, has this line number.
pub fn is_among(number: usize, lines: &[&AnswerLine]) -> bool {
    let search = lines.binary_search_by_key(&number, |line| line.number);
    search.is_ok()
}

/// Whether lines of two squares each give a jump's start and landing. If some line has no arrow and
/// no line starts where the last one ended, they are a chain, written two squares to a line.
fn are_jumps(lines: &[&AnswerLine], numbers: &[i32]) -> Result<bool, ReadError> {
    let continues = |at: usize| numbers[4 * at - 2..4 * at] == numbers[4 * at..][..2];
    if !lines.iter().all(|line| line.has_arrow) && !(1..lines.len()).any(continues) {
        return Ok(false);
    }
    if let Some(at) = (1..lines.len()).find(|&at| !continues(at)) {
        let cause = "this jump does not start where the last one ended";
        return Err(ReadError::at(lines[at].start(), cause));
    }
    Ok(true)
}

/// The first jump's start, and every landing.
fn chain_of_jumps<T: Copy>(jumps: &[T]) -> Vec<T> {
    let landings = jumps.chunks_exact(4).flat_map(|jump| &jump[2..]);
    jumps.iter().take(2).chain(landings).copied().collect()
}

/// "line 2", or "lines 2 and 5".
pub fn name_lines(lines: &[&AnswerLine]) -> String {
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    format!(
        "{noun} {}",
        listed(lines.iter().map(|line| line.number), "and")
    )
}
