/// A square board, row by row.
pub struct Grid<Cell> {
    pub size: usize,
    pub cells: Vec<Cell>,
}
