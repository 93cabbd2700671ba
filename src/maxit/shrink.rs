//! Simpler variants of a full field.

use std::iter::successors;
use std::ops::{Range, RangeInclusive};

use super::{Cell, Field};

const SMALLEST_SIZE: usize = 2;
/// Where fresh fields are worth trying.
pub const SMALL_SIZES: RangeInclusive<usize> = SMALLEST_SIZE..=4;

pub fn is_simpler(field: &Field, other: &Field) -> bool {
    (field.size(), field.total_magnitude()) < (other.size(), other.total_magnitude())
}

/// The boldest come first. Each keeps the start cell and the signs of the others.
pub fn simpler(field: &Field) -> impl Iterator<Item = Field> {
    let size = field.size();
    let widths = successors(Some(size / 2), |width| Some(width / 2));
    let widths = widths.take_while(move |&width| width > 0 && size > SMALLEST_SIZE);
    let cuts = widths.flat_map(move |width| {
        let bands = move || (0..size / width).map(move |band| band * width..(band + 1) * width);
        bands().flat_map(move |rows| bands().filter_map(move |columns| cut(field, &rows, &columns)))
    });
    let reductions: [fn(i32) -> i32; 3] = [i32::signum, halved, |value| value - value.signum()];
    let everywhere = reductions
        .into_iter()
        .map(|reduce| reduced(field, |_| true, reduce));
    let one_cell = reductions.into_iter().flat_map(move |reduce| {
        let large = field.cells().filter(|(_, value)| value.abs() > 1);
        large.map(move |(chosen, _)| reduced(field, |cell| cell == chosen, reduce))
    });
    cuts.chain(everywhere).chain(one_cell)
}

fn halved(value: i32) -> i32 {
    value - value / 2
}

/// The field without a band of rows and an equal band of columns, unless one holds the start.
fn cut(field: &Field, rows: &Range<usize>, columns: &Range<usize>) -> Option<Field> {
    let start = field.current();
    if rows.contains(&start.row) || columns.contains(&start.column) {
        return None;
    }
    let shift = |at: usize, band: &Range<usize>| if at < band.start { 0 } else { band.len() };
    let start = Cell {
        row: start.row - shift(start.row, rows),
        column: start.column - shift(start.column, columns),
    };
    Some(Field::from_fn(field.size() - rows.len(), start, |cell| {
        let row = cell.row + shift(cell.row, rows);
        let column = cell.column + shift(cell.column, columns);
        field.value(Cell { row, column }).unwrap_or(1)
    }))
}

fn reduced(field: &Field, is_chosen: impl Fn(Cell) -> bool, reduce: fn(i32) -> i32) -> Field {
    Field::from_fn(field.size(), field.current(), |cell| {
        let value = field.value(cell).unwrap_or(1);
        if is_chosen(cell) && value.abs() > 1 {
            reduce(value)
        } else {
            value
        }
    })
}
