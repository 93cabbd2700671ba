//! Collects the lines of an answer that may hold moves, and the spellings that a judge would reject.

use super::line::{AnswerLine, BadToken, LineScan};
use super::tokens::{TokenKind, tokens};
use super::{Quirk, QuirkKind};
use crate::game::Game;
use crate::input::reader::lines::is_fence;
use crate::input::text::{Excerpt, TextLine};
use crate::input::{Place, ReadError};

/// Enough for any answer at the judges' sizes. Keeping every place would take too much memory.
const MAX_PLACES: usize = 1 << 18;

/// The lines of an answer that hold a number, a typo or `impossible`.
pub struct AnswerLines {
    pub game: Game,
    pub lines: Vec<AnswerLine>,
    pub numbers: Vec<i32>,
    /// Where each of the first `MAX_PLACES` numbers stands.
    pub places: Vec<Place>,
    max_numbers: usize,
    /// The first of each kind.
    pub quirks: Vec<Quirk>,
    /// The first word on a line that holds nothing else.
    pub first_word: Option<BadToken>,
}

impl AnswerLines {
    pub fn read(text: Excerpt, game: Game, max_numbers: usize) -> Result<AnswerLines, ReadError> {
        let mut read = AnswerLines {
            game,
            lines: Vec::new(),
            numbers: Vec::new(),
            places: Vec::new(),
            max_numbers,
            quirks: text.odd_encoding().into_iter().collect(),
            first_word: None,
        };
        for line in text.lines() {
            if let Some(offset) = line.text.find('\0') {
                return Err(ReadError::at(line.place(offset), "a NUL byte"));
            } else if line.was_typographic {
                read.note(QuirkKind::Typographic, &line, 0);
            }
            if is_fence(line.text.as_bytes()) {
                read.note(QuirkKind::Fence, &line, 0);
            } else if let Some(line) = read.read_line(&line)? {
                read.add(line)?;
            }
        }
        Ok(read)
    }

    /// An answer can have millions of lines of bare numbers, so consecutive ones are stored as one.
    /// A line of four numbers is kept by itself, because it may be a checkers jump.
    fn add(&mut self, line: AnswerLine) -> Result<(), ReadError> {
        let is_bare = |line: &AnswerLine| {
            let has_text = !line.label.is_empty() || line.typo.is_some() || line.says_impossible;
            let may_be_jump = line.numbers.len() == 4 && line.joined_lines == 0;
            !has_text && !may_be_jump && line.counter.is_none()
        };
        match self.lines.last_mut() {
            Some(last) if is_bare(last) && is_bare(&line) => {
                last.numbers.end = line.numbers.end;
                last.joined_lines += 1;
                last.last_number = line.number;
            }
            _ => {
                let room = self.lines.try_reserve(1);
                room.map_err(|_| ReadError::out_of_memory())?;
                self.lines.push(line);
            }
        }
        Ok(())
    }

    fn note(&mut self, kind: QuirkKind, line: &TextLine, offset: usize) {
        if self.quirks.iter().all(|quirk| quirk.kind != kind) {
            self.quirks.push(Quirk::new(line.place(offset), kind));
        }
    }

    /// `None` for a line that cannot hold a move.
    fn read_line(&mut self, text: &TextLine) -> Result<Option<AnswerLine>, ReadError> {
        let mut scan = LineScan::new(text, self.game, self.numbers.len());
        let (mut place, mut offset) = (text.place(0), 0);
        for token in tokens(&text.text) {
            if self.numbers.len().max(self.lines.len()) >= self.max_numbers {
                let cause = "the text is far longer than any answer, so reading stopped here";
                return Err(ReadError::at(text.place(token.offset), cause));
            } else if !scan.read(token) {
                break;
            } else if let TokenKind::Number(value) = token.kind {
                self.numbers.push(value);
                if self.places.len() < MAX_PLACES {
                    place.column += text.text[offset..token.offset].chars().count();
                    offset = token.offset;
                    self.places.push(place);
                }
            }
        }
        let line = scan.finish();
        let has_content = !line.numbers.is_empty() || line.says_impossible;
        if let Some(word) = scan.first_word.filter(|_| !has_content) {
            self.first_word
                .get_or_insert_with(|| BadToken::new(text, word));
            self.note(QuirkKind::StrayLine, text, 0);
            return Ok(None);
        }
        // The quirk of a labelled line depends on whether it turns out to hold the moves.
        if line.label.is_empty() {
            for (kind, offset) in scan.quirks {
                self.note(kind, text, offset);
            }
        }
        Ok((has_content || line.typo.is_some()).then_some(line))
    }
}
