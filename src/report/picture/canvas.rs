//! The SVG frame that both games draw in: a numbered grid above a caption.

use svg::node::element::{Circle, Line, Rectangle, Text};
use svg::{Document, Node};

pub const MAX_SIZE: usize = 500;
const MAX_LABELLED_SIZE: usize = 40;

pub const INK: &str = "#1f2328";
pub const PAPER: &str = "#ffffff";
const ALARM: &str = "#d1001f";

const MARGIN: usize = 28;
const CAPTION_FONT: usize = 14;
const CAPTION_LINE: usize = 20;
/// A generous width for one character, as a share of the font size.
const CHARACTER_WIDTH: f64 = 0.62;
const LEAST_WIDTH: usize = 400;

/// In cells from the top left corner of the grid, so that a cell's centre is at a half.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The centre of a 0-based cell.
    pub fn centre(row: f64, column: f64) -> Point {
        Point {
            x: column + 0.5,
            y: row + 0.5,
        }
    }

    pub fn shifted(self, right: f64, down: f64) -> Point {
        Point {
            x: self.x + right,
            y: self.y + down,
        }
    }
}

/// Lengths are in cells.
pub struct Picture {
    size: usize,
    cell_pixels: usize,
    document: Document,
    caption: Vec<(Option<&'static str>, String)>,
}

impl Picture {
    /// Numbers the rows and columns from `first_index`.
    pub fn new(size: usize, first_index: usize) -> Picture {
        let paper = Rectangle::new()
            .set("width", "100%")
            .set("height", "100%")
            .set("fill", PAPER);
        let mut picture = Picture {
            size,
            cell_pixels: if size <= MAX_LABELLED_SIZE {
                48
            } else {
                (1200 / size).max(4)
            },
            document: Document::new()
                .set("font-family", "sans-serif")
                .set("text-anchor", "middle")
                .add(paper),
            caption: Vec::new(),
        };
        for index in 0..size {
            let (number, outside) = ((index + first_index).to_string(), -0.78);
            picture.label(Point::centre(outside, index as f64), &number, 0.26, INK);
            picture.label(Point::centre(index as f64, outside), &number, 0.26, INK);
        }
        picture
    }

    fn pixels(&self, length: f64) -> f64 {
        (length * self.cell_pixels as f64 * 10.0).round() / 10.0
    }

    fn place(&self, point: Point) -> (f64, f64) {
        let margin = MARGIN as f64 / self.cell_pixels as f64;
        (self.pixels(point.x + margin), self.pixels(point.y + margin))
    }

    pub fn square(&mut self, centre: Point, side: f64, fill: &str) {
        let ((x, y), side) = (
            self.place(centre.shifted(-side / 2.0, -side / 2.0)),
            self.pixels(side),
        );
        let shape = Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", side)
            .set("height", side);
        self.document.append(shape.set("fill", fill));
    }

    pub fn disc(&mut self, centre: Point, radius: f64, fill: &str) {
        let shape = self.circle(centre, radius).set("fill", fill);
        self.document.append(shape);
    }

    /// Stays large enough to find on a big board.
    pub fn ring(&mut self, centre: Point, colour: &str) {
        let shape = self.circle(centre, (12.0 / self.cell_pixels as f64).max(0.47));
        self.document.append(
            shape
                .set("fill", "none")
                .set("stroke", colour)
                .set("stroke-width", 3),
        );
    }

    fn circle(&self, centre: Point, radius: f64) -> Circle {
        let (x, y) = self.place(centre);
        Circle::new()
            .set("cx", x)
            .set("cy", y)
            .set("r", self.pixels(radius))
    }

    /// Stops short of both centres, which hold labels, and at the margin if `to` is off the grid.
    pub fn line(&mut self, from: Point, to: Point, colour: &str) {
        const INSET: f64 = 0.3;
        let to = self.within_margin(to);
        let (right, down) = (to.x - from.x, to.y - from.y);
        let share = (INSET / right.hypot(down)).min(0.5);
        let (x1, y1) = self.place(from.shifted(right * share, down * share));
        let (x2, y2) = self.place(to.shifted(-right * share, -down * share));
        let shape = Line::new()
            .set("x1", x1)
            .set("y1", y1)
            .set("x2", x2)
            .set("y2", y2);
        self.document.append(
            shape
                .set("stroke", colour)
                .set("stroke-width", self.pixels(0.07).max(1.5)),
        );
    }

    /// A red ring on `target`, and a red line to it from the last legal place.
    pub fn mark_illegal(&mut self, from: Option<Point>, target: Point) {
        if let Some(from) = from {
            self.line(from, target, ALARM);
        }
        self.ring(self.within_margin(target), ALARM);
        self.key(ALARM, "illegal move");
    }

    fn within_margin(&self, point: Point) -> Point {
        let clamp = |at: f64| at.clamp(-0.08, self.size as f64 + 0.08);
        Point {
            x: clamp(point.x),
            y: clamp(point.y),
        }
    }

    /// Shrinks to fit one cell. A big board has no labels.
    pub fn label(&mut self, centre: Point, text: &str, height: f64, colour: &str) {
        if self.size <= MAX_LABELLED_SIZE {
            let height = height.min(0.9 / (text.len() as f64 * CHARACTER_WIDTH));
            let (x, y) = self.place(centre.shifted(0.0, height * 0.35));
            let label = Text::new(text)
                .set("x", x)
                .set("y", y)
                .set("font-size", self.pixels(height));
            self.document.append(label.set("fill", colour));
        }
    }

    /// Explains a colour below the grid.
    pub fn key(&mut self, colour: &'static str, meaning: &str) {
        self.caption.push((Some(colour), meaning.into()));
    }

    pub fn finish(mut self, verdict: &str) -> String {
        let grid_pixels = self.size * self.cell_pixels + 2 * MARGIN;
        let width = grid_pixels.max(LEAST_WIDTH);
        let columns =
            ((width - 2 * MARGIN) as f64 / (CAPTION_FONT as f64 * CHARACTER_WIDTH)) as usize;
        let verdict = textwrap::wrap(verdict, columns)
            .into_iter()
            .map(|line| (None, line.into_owned()));
        let mut y = grid_pixels - CAPTION_LINE / 2;
        for (colour, text) in verdict.chain(self.caption) {
            y += CAPTION_LINE;
            let mut x = MARGIN;
            if let Some(colour) = colour {
                let swatch = Rectangle::new()
                    .set("x", x)
                    .set("y", y - 11)
                    .set("width", 12)
                    .set("height", 12);
                self.document
                    .append(swatch.set("fill", colour).set("stroke", INK));
                x += CAPTION_LINE;
            }
            let text = Text::new(text)
                .set("x", x)
                .set("y", y)
                .set("font-size", CAPTION_FONT);
            self.document
                .append(text.set("fill", INK).set("text-anchor", "start"));
        }
        let height = y + CAPTION_LINE;
        let document = self
            .document
            .set("width", width)
            .set("height", height)
            .set("viewBox", (0, 0, width, height));
        format!("{document}\n")
    }
}
