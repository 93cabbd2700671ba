//! A small step chart, in pixels.

use std::ops::RangeInclusive;

use svg::node::element::{Group, Path, Text};

const PLOT_TOP: f64 = 30.0;
const PLOT_BOTTOM: f64 = 106.0;
/// Keeps the curve off the axes.
const INSET: f64 = 6.0;
const DIGIT_WIDTH: f64 = 8.0;

pub struct Chart {
    title: &'static str,
    /// One for each move from 0. An unknown one leaves a gap.
    values: Vec<Option<i64>>,
    low: i64,
    high: i64,
}

impl Chart {
    pub const WIDTH: f64 = 400.0;
    pub const HEIGHT: f64 = 134.0;

    /// `None` if there is nothing to plot.
    pub fn new(title: &'static str, values: Vec<Option<i64>>) -> Option<Chart> {
        let known = values.iter().flatten().copied();
        let (low, high) = known.clone().min().zip(known.max())?;
        Some(Chart {
            title,
            values,
            low,
            high,
        })
    }

    /// Where the start and the last move are, from the left.
    pub fn span(&self) -> RangeInclusive<f64> {
        let digits = self.low.to_string().len().max(self.high.to_string().len());
        DIGIT_WIDTH * digits as f64 + 2.0 * INSET..=Chart::WIDTH - INSET
    }

    pub fn draw(&self) -> Group {
        let (low, high, last) = (self.low, self.high, self.values.len() - 1);
        let (left, right) = self.span().into_inner();
        let between = |start: f64, end: f64, share: f64| {
            ((start + (end - start) * share) * 10.0).round() / 10.0
        };
        let x = |step: usize| between(left, right, step as f64 / last.max(1) as f64);
        let y = |value: i64| {
            let share = (high - value) as f64 / (high - low).max(1) as f64;
            between(PLOT_TOP, PLOT_BOTTOM, share)
        };

        let mut curve = String::new();
        for (step, &value) in self.values.iter().enumerate() {
            let before = step.checked_sub(1).and_then(|step| self.values[step]);
            let after = self.values.get(step + 1);
            curve += &match value {
                Some(value) if before.is_none() => format!("M{} {}h0", x(step), y(value)),
                Some(value) if before != Some(value) || after != Some(&Some(value)) => {
                    format!("H{}V{}", x(step), y(value))
                }
                _ => continue,
            };
        }
        let (axis, floor) = (left - INSET, PLOT_BOTTOM + INSET);
        let axes = format!("M{axis} {}V{floor}H{}", PLOT_TOP - INSET, Chart::WIDTH);
        let label = |text: String, x: f64, y: f64, anchor: &str| {
            Text::new(text)
                .set("x", x)
                .set("y", y)
                .set("text-anchor", anchor)
        };
        let value_label = |value: i64| label(value.to_string(), axis - 4.0, y(value) + 4.0, "end");
        let group = Group::new()
            .set("class", "chart")
            .add(Path::new().set("class", "axis").set("d", axes))
            .add(Path::new().set("class", "curve").set("d", curve))
            .add(label(self.title.into(), 0.0, 14.0, "start"))
            .add(label("start".into(), left, floor + 15.0, "start"))
            .add(label(format!("move {last}"), right, floor + 15.0, "end"))
            .add(value_label(high));
        if low < high {
            group.add(value_label(low))
        } else {
            group
        }
    }
}
