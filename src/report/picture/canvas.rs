//! The SVG frame that both games draw in: a numbered grid above a chart and a caption.

use svg::node::element::{Circle, Group, Line, Rectangle, Text};
use svg::{Document, Node};

use super::INK;
use super::chart::{self, Chart};

const MAX_LABELLED_SIZE: usize = 40;

pub const PAPER: &str = "#ffffff";
const ALARM: &str = "#d1001f";

const MARGIN: usize = 28;
const CAPTION_FONT: usize = 14;
const CAPTION_LINE: usize = 20;
/// A generous width for one character, as a share of the font size.
const CHARACTER_WIDTH: f64 = 0.62;
const LEAST_WIDTH: usize = 400;
/// A wider picture is shown scaled down, so its caption and marks are scaled up.
const SCREEN_WIDTH: usize = 700;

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
    pub chart: Option<Chart>,
    /// Follows the verdict.
    pub remark: Option<String>,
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
            chart: None,
            remark: None,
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
        let shape = self.rectangle(centre, side).set("fill", fill);
        self.document.append(shape);
    }

    fn rectangle(&self, centre: Point, side: f64) -> Rectangle {
        let ((x, y), side) = (
            self.place(centre.shifted(-side / 2.0, -side / 2.0)),
            self.pixels(side),
        );
        Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", side)
            .set("height", side)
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

    /// A ring round the outside of a cell.
    pub fn halo(&mut self, centre: Point, colour: &str) {
        let shape = self.circle(
            centre,
            (15.0 * self.zoom() / self.cell_pixels as f64).max(0.52),
        );
        self.document.append(
            shape
                .set("fill", "none")
                .set("stroke", colour)
                .set("stroke-width", 3.0 * self.zoom()),
        );
    }

    pub fn frame(&mut self, centre: Point, colour: &str) {
        let shape = self.rectangle(centre, 0.94).set("fill", "none");
        self.document.append(
            shape
                .set("stroke", colour)
                .set("stroke-width", 3.0 * self.zoom()),
        );
    }

    fn grid_pixels(&self) -> usize {
        self.size * self.cell_pixels + 2 * MARGIN
    }

    fn zoom(&self) -> f64 {
        (self.grid_pixels() * 4 / SCREEN_WIDTH).max(4) as f64 / 4.0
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

    pub fn finish(self, verdict: &str) -> String {
        let (grid_pixels, zoom) = (self.grid_pixels(), self.zoom());
        let width = grid_pixels.max(LEAST_WIDTH);
        let inner_width = (width as f64 / zoom).floor() - 2.0 * MARGIN as f64;
        let columns = (inner_width / (CAPTION_FONT as f64 * CHARACTER_WIDTH)) as usize;
        let sentences = [verdict].into_iter().chain(self.remark.as_deref());
        let verdict = sentences
            .flat_map(|text| textwrap::wrap(text, columns))
            .map(|line| (None, line.into_owned()));
        let top = grid_pixels - CAPTION_LINE / 2;
        let mut below = Group::new().set("transform", format!("translate(0 {top}) scale({zoom})"));
        let mut y = 0;
        if let Some(chart) = self.chart.and_then(|chart| chart.draw(inner_width)) {
            below.append(chart.set("transform", format!("translate({MARGIN} 0)")));
            y += chart::HEIGHT;
        }
        for (colour, text) in verdict.chain(self.caption) {
            y += CAPTION_LINE;
            let mut x = MARGIN;
            if let Some(colour) = colour {
                let swatch = Rectangle::new()
                    .set("x", x)
                    .set("y", y - 11)
                    .set("width", 12)
                    .set("height", 12);
                below.append(swatch.set("fill", colour).set("stroke", INK));
                x += CAPTION_LINE;
            }
            let text = Text::new(text)
                .set("x", x)
                .set("y", y)
                .set("font-size", CAPTION_FONT);
            below.append(text.set("fill", INK).set("text-anchor", "start"));
        }
        let height = top + ((y + CAPTION_LINE) as f64 * zoom) as usize;
        let document = self
            .document
            .add(below)
            .set("width", width)
            .set("height", height)
            .set("viewBox", (0, 0, width, height));
        format!("{document}\n")
    }
}
