//! A second statement of how loose cells fall in a cascade.
//!
//! The engine makes groups and moves those. This never makes one. It notes which neighbours are tied to
//! each other, and spreads "cannot fall" from the floor, upwards and along the ties, a cell at a time.

/// A cell, with the place that it had before anything fell, which is what its ties go by.
#[derive(Clone, Copy)]
struct Falling {
    x: usize,
    y: usize,
    first_y: usize,
    letter: u8,
    is_held: bool,
}

/// The rows, from the floor up, once nothing more can fall. Neighbours are tied if they have one
/// letter, or if `all_are_tied`.
pub fn let_fall(rows: &[String], all_are_tied: bool) -> Vec<String> {
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.bytes().enumerate().filter(|&(_, letter)| letter != b'.') {
            cells.push(Falling { x, y, first_y: y, letter, is_held: false });
        }
    }
    let holds = |held: Falling, cell: Falling| {
        let were_neighbours = held.x.abs_diff(cell.x) + held.first_y.abs_diff(cell.first_y) == 1;
        let is_tied = were_neighbours && (all_are_tied || held.letter == cell.letter);
        is_tied || (held.x == cell.x && held.y + 1 == cell.y)
    };
    while cells.iter().any(|cell| !cell.is_held) {
        let mut newly_held =
            Vec::from_iter(cells.iter().copied().filter(|cell| cell.is_held || cell.y == 0));
        while let Some(held) = newly_held.pop() {
            for cell in cells.iter_mut().filter(|cell| !cell.is_held) {
                if cell.y == 0 || holds(held, *cell) {
                    cell.is_held = true;
                    newly_held.push(*cell);
                }
            }
        }
        for cell in cells.iter_mut().filter(|cell| !cell.is_held) {
            cell.y -= 1;
        }
    }
    let mut fallen = vec![vec![b'.'; rows[0].len()]; rows.len()];
    for cell in cells {
        fallen[cell.y][cell.x] = cell.letter;
    }
    fallen.into_iter().map(|row| String::from_utf8(row).unwrap()).collect()
}
