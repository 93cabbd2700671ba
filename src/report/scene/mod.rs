//! What to show of a game after each move. `--svg` draws the last move of a scene, and the replay
//! page draws any, so neither knows a rule or a colour of its own.
//!
//! One unit is one cell, and a cell's centre is at its column and row, counted as answers count.

mod chart;
mod checkers;
mod maxit;

use serde::Serialize;
use svg::node::element::{Group, Path, Text};

pub use chart::Chart;

use super::text::plain_line;
use super::trace::Trace;
use crate::basics::words::printable;
use crate::referee::{Ruling, Verdict};

/// The colours of each layer's class.
pub const STYLE: &str = include_str!("scene.css");

// Shapes, as path data that starts at a cell's centre.
const SQUARE: &str = "m-.48 -.48h.96v.96h-.96z";
/// Its middle is left out, so that the cell's label can be read.
const CROSS: &str = "m-.68 -.68l.33 .33m.7 .7l.33 .33m0 -1.36l-.33 .33m-.7 .7l-.33 .33";

/// The verdict gives the reason, so the status only points at the place.
const NEXT_MOVE_IS_ILLEGAL: &str = "The answer's next move is illegal.";

/// A row and a column.
type Spot = [i32; 2];

#[derive(Default, Serialize)]
pub struct Scene {
    pub size: usize,
    /// The number of the first row, and of the first column.
    pub first_index: i32,
    /// How many cells to show beyond the edges, for a move that leaves the board.
    pub padding: i32,
    /// Names a cell, with `{row}` and `{column}` filled in.
    cell_name: &'static str,
    /// SVG elements that never change, under all the layers.
    #[serde(skip)]
    pub background: String,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// For the start, and then for each legal move.
    captions: Vec<Caption>,
    /// The costliest come first.
    mistakes: Vec<MistakeLink>,
    /// The move at which the answer goes wrong, or else 0.
    opening_move: usize,
    #[serde(skip)]
    pub chart: Option<Chart>,
    pub verdict: String,
    is_accepted: bool,
    pub warnings: Vec<String>,
    /// What the verdict does not say of the whole game.
    pub summary: Option<String>,
}

/// Marks that share a shape and a meaning.
#[derive(Serialize)]
pub struct Layer {
    pub class: &'static str,
    role: Role,
    /// For the legend and the pointer.
    pub meaning: Option<&'static str>,
    shape: String,
    /// The size of the labels, and how far below the centre their baseline is.
    font_size: f64,
    baseline: f64,
    /// Whether the pointer reads a label out.
    is_label_a_value: bool,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    /// What a cell holds. The pointer describes it, and the overview shows it.
    Content,
    /// Drawn only from close by.
    Detail,
    /// It reaches across the board.
    Line,
    /// It grows on a large board, so that it can be found.
    Highlight,
}

/// It shows after `from` moves, and no longer after `until`.
#[derive(Clone, Serialize)]
#[serde(into = "MarkArray")]
pub struct Mark {
    spot: Spot,
    from: usize,
    pub until: Option<usize>,
    label: String,
}

/// A page can hold 250,000 marks, so their keys are left out.
type MarkArray = (i32, i32, usize, Option<usize>, String);

impl From<Mark> for MarkArray {
    fn from(mark: Mark) -> MarkArray {
        let [row, column] = mark.spot;
        (row, column, mark.from, mark.until, mark.label)
    }
}

#[derive(Serialize)]
struct Caption {
    /// The cells that the caption speaks of, the most telling first. A close-up shows those that fit.
    spots: Vec<Spot>,
    standing: String,
    event: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct MistakeLink {
    number: usize,
    label: String,
}

impl Scene {
    pub fn new(trace: &Trace, ruling: &Ruling, warnings: &[String]) -> Scene {
        // An answer that cannot be read has not stopped early, so it gets no advice.
        let is_readable = ruling.figures.moves.is_some();
        let mut scene = match trace {
            Trace::Maxit {
                field,
                indices,
                review,
            } => maxit::describe(field, indices, review, is_readable),
            Trace::Checkers {
                board,
                claim,
                played,
                review,
            } => checkers::describe(board, claim, played, review, is_readable),
        };
        scene.layers.retain(|layer| !layer.marks.is_empty());
        Scene {
            verdict: plain_line(ruling),
            is_accepted: ruling.verdict == Verdict::Ok,
            warnings: warnings
                .iter()
                .map(|warning| printable(&format!("warning: {warning}")))
                .collect(),
            ..scene
        }
    }

    fn last_move(&self) -> usize {
        self.captions.len() - 1
    }

    /// Highlights a cell once all the moves are played. If a close-up cannot show every marked
    /// cell, it shows the current cell first and this one second.
    fn highlight_at_end(
        &mut self,
        class: &'static str,
        meaning: &'static str,
        shape: &str,
        spot: Spot,
    ) {
        let layer = Layer::new(class, Role::Highlight, Some(meaning), shape);
        self.layers
            .push(layer.with([Mark::new(spot).from(self.last_move())]));
        self.last_caption().spots.insert(1, spot);
    }

    /// Makes a close-up show the cell just highlighted first, and the current cell second.
    fn focus_on_highlight(&mut self) {
        self.last_caption().spots.swap(0, 1);
    }

    fn remark_at_end(&mut self, remark: String) {
        self.last_caption().remarks.push(remark);
    }

    fn last_caption(&mut self) -> &mut Caption {
        let last = self.last_move();
        &mut self.captions[last]
    }

    fn mark_illegal(&mut self, spot: Spot, remark: &str) {
        let on_board = self.first_index..self.first_index + self.size as i32;
        self.padding = i32::from(!spot.iter().all(|at| on_board.contains(at)));
        let spot = spot.map(|at| at.clamp(on_board.start - 1, on_board.end));
        self.highlight_at_end("illegal", "the illegal move", CROSS, spot);
        self.opening_move = self.last_move();
        self.add_last_mistake("the illegal move", remark);
    }

    fn mark_unfinished(&mut self) {
        self.add_last_mistake(
            "where it stops",
            "The answer stops here, before the game is over.",
        );
    }

    /// It is listed and told first, since it is why the answer is wrong.
    fn add_last_mistake(&mut self, label: &str, remark: &str) {
        self.last_caption().remarks.insert(0, remark.into());
        let (number, label) = (self.last_move(), label.into());
        self.mistakes.insert(0, MistakeLink { number, label });
    }
}

impl Layer {
    fn new(class: &'static str, role: Role, meaning: Option<&'static str>, shape: &str) -> Layer {
        Layer {
            class,
            role,
            meaning,
            shape: format!("M0 0{shape}"),
            font_size: 0.0,
            baseline: 0.0,
            is_label_a_value: false,
            marks: Vec::new(),
        }
    }

    fn with(mut self, marks: impl IntoIterator<Item = Mark>) -> Layer {
        self.marks.extend(marks);
        self
    }

    /// The labels' centres are `down` below those of their cells.
    fn labelled(self, font_size: f64, down: f64) -> Layer {
        let rounded = |length: f64| (length * 1000.0).round() / 1000.0;
        Layer {
            font_size: rounded(font_size),
            baseline: rounded(down + 0.35 * font_size),
            ..self
        }
    }

    /// One mark, drawn as board.js draws it too.
    pub fn draw(&self, mark: &Mark, scale: f64, has_label: bool) -> Group {
        let [row, column] = mark.spot;
        let transform = match self.role {
            Role::Highlight => format!("translate({column} {row}) scale({scale})"),
            _ => format!("translate({column} {row})"),
        };
        let group = Group::new().set("transform", transform);
        let group = group.add(Path::new().set("d", self.shape.as_str()));
        if !has_label || mark.label.is_empty() {
            return group;
        }
        let text = Text::new(mark.label.as_str()).set("y", self.baseline);
        group.add(text.set("font-size", self.font_size))
    }

    /// For a legend. It fills about one unit round the origin.
    pub fn sample(&self) -> Group {
        let shape = match self.role {
            Role::Line => "M-.5 -.25h1v.5h-1z",
            _ => &self.shape,
        };
        Group::new()
            .set("class", self.class)
            .add(Path::new().set("d", shape))
    }
}

impl Mark {
    /// It shows from the start to the end.
    fn new(spot: Spot) -> Mark {
        Mark {
            spot,
            from: 0,
            until: None,
            label: String::new(),
        }
    }

    fn from(self, from: usize) -> Mark {
        Mark { from, ..self }
    }

    fn until(self, until: Option<usize>) -> Mark {
        Mark { until, ..self }
    }

    /// It shows only after move `number`, in a game whose last move is `last`.
    fn only_at(self, number: usize, last: usize) -> Mark {
        self.from(number)
            .until((number < last).then_some(number + 1))
    }

    fn labelled(self, label: impl ToString) -> Mark {
        Mark {
            label: label.to_string(),
            ..self
        }
    }
}

/// The font size at which a label of `length` characters fits in `width`, up to `most`.
fn font_size(length: usize, width: f64, most: f64) -> f64 {
    const CHARACTER_WIDTH: f64 = 0.6;
    most.min(width / (CHARACTER_WIDTH * length as f64))
}
