//! A small step chart, in pixels.

use svg::Node;
use svg::node::element::{Group, Path, Text};

use super::INK;

pub const HEIGHT: usize = 140;
const PLOT_TOP: f64 = 30.0;
const PLOT_BOTTOM: f64 = 112.0;
/// Keeps the line off the axes.
const INSET: f64 = 6.0;
const FONT: usize = 12;
const DIGIT_WIDTH: f64 = 8.0;
const AXIS: &str = "#8c959f";
const LINE: &str = "#0b57d0";

pub struct Chart {
    pub title: &'static str,
    /// One for each step from 0. An unknown one leaves a gap.
    pub values: Vec<Option<i64>>,
}

impl Chart {
    /// `None` if there is nothing to plot.
    pub fn draw(&self, width: f64) -> Option<Group> {
        let known = self.values.iter().flatten().copied();
        let (low, high) = known.clone().min().zip(known.max())?;
        let steps = self.values.len() - 1;
        let left = DIGIT_WIDTH * low.to_string().len().max(high.to_string().len()) as f64 + INSET;
        let rounded = |pixels: f64| (pixels * 10.0).round() / 10.0;
        let x = |step: usize| {
            rounded(left + INSET + (width - left - 2.0 * INSET) * step as f64 / steps.max(1) as f64)
        };
        let y = |value: i64| {
            rounded(
                PLOT_TOP
                    + (PLOT_BOTTOM - INSET - PLOT_TOP) * (high - value) as f64
                        / (high - low).max(1) as f64,
            )
        };

        let mut line = String::new();
        for (step, &value) in self.values.iter().enumerate() {
            let (before, after) = (
                step.checked_sub(1).and_then(|step| self.values[step]),
                self.values.get(step + 1),
            );
            line += &match value {
                Some(value) if before.is_none() => format!("M{} {}h0", x(step), y(value)),
                Some(value) if before != Some(value) || after != Some(&Some(value)) => {
                    format!("H{}V{}", x(step), y(value))
                }
                _ => continue,
            };
        }
        let stroke = |data: String, colour: &str, thickness: f64| {
            let path = Path::new()
                .set("d", data)
                .set("fill", "none")
                .set("stroke-linecap", "round");
            path.set("stroke", colour).set("stroke-width", thickness)
        };
        let axes = format!("M{left} {}V{PLOT_BOTTOM}H{width}", PLOT_TOP - INSET);
        let mut group = Group::new()
            .set("font-size", FONT)
            .set("fill", INK)
            .add(stroke(axes, AXIS, 1.0))
            .add(stroke(line, LINE, 2.0));
        let mut label = |text: String, x: f64, y: f64, anchor: &str| {
            group.append(
                Text::new(text)
                    .set("x", x)
                    .set("y", y)
                    .set("text-anchor", anchor),
            );
        };
        label(self.title.into(), 0.0, 14.0, "start");
        label(high.to_string(), left - 4.0, y(high) + 4.0, "end");
        if low < high {
            label(low.to_string(), left - 4.0, y(low) + 4.0, "end");
        }
        label("0".into(), x(0), PLOT_BOTTOM + 15.0, "middle");
        label(format!("move {steps}"), width, PLOT_BOTTOM + 15.0, "end");
        Some(group)
    }
}
