//! Adding, drawing and removing pieces, with all the keys that must follow.

use fangkuai_engine::{Cell, GARBAGE};
use toml::Value;

use crate::rule_keys::RuleKeys;

/// The order in which players know the seven, and then the letters that a new piece may get.
const LETTERS: &str = "IOTSZJLABCDEFHKMNPQRUVWXYabcdefghijklmnopqrstuvwxyz";
const USUAL_PIECES: usize = 7;
/// The name of a table of kicks that has none.
pub const NO_KICKS: &str = "none";
/// The table of a piece that names none.
pub const USUAL_KICKS: &str = "default";

/// The dotted key of one of a piece's keys.
pub fn key_of(letter: char, name: &str) -> String {
    format!("pieces.{letter}.{name}")
}

pub fn letters(keys: &RuleKeys) -> Vec<char> {
    LETTERS.chars().filter(|letter| keys.has(&format!("pieces.{letter}"))).collect()
}

/// The letter that a new piece would get, unless all are in use.
pub fn free_letter(keys: &RuleKeys) -> Option<char> {
    let used = letters(keys);
    let (usual, others) = LETTERS.split_at(USUAL_PIECES);
    others.chars().chain(usual.chars()).find(|letter| !used.contains(letter))
}

/// The cells of a piece as it appears, with (0, 0) at the bottom left of the box round them.
pub fn shape(keys: &RuleKeys, letter: char) -> Vec<Cell> {
    let grid = keys.text(&key_of(letter, "grid")).unwrap_or_default();
    let first_state = grid.lines().filter_map(|line| line.split_whitespace().next());
    let mut cells = Vec::new();
    for (row, drawn) in (0..).zip(first_state) {
        for (x, _) in (0..).zip(drawn.chars()).filter(|&(_, sign)| sign == '#') {
            cells.push(Cell { x, y: -row });
        }
    }
    at_the_origin(&cells)
}

/// The bottom left corner of the box round some cells.
pub fn corner(cells: &[Cell]) -> Cell {
    let x = cells.iter().map(|cell| cell.x).min().unwrap_or(0);
    let y = cells.iter().map(|cell| cell.y).min().unwrap_or(0);
    Cell { x, y }
}

/// The columns and rows of the box round a [`shape`].
pub fn size(shape: &[Cell]) -> (i32, i32) {
    let columns = shape.iter().map(|cell| cell.x + 1).max().unwrap_or(0);
    let rows = shape.iter().map(|cell| cell.y + 1).max().unwrap_or(0);
    (columns, rows)
}

fn at_the_origin(cells: &[Cell]) -> Vec<Cell> {
    let corner = corner(cells);
    cells.iter().map(|cell| Cell { x: cell.x - corner.x, y: cell.y - corner.y }).collect()
}

/// Adds a piece of one cell, for the player to draw on from.
pub fn add(keys: &mut RuleKeys, letter: char, colour: &str) {
    keys.set(&key_of(letter, "colour"), colour);
    keys.set(&key_of(letter, "turns"), "clockwise");
    draw(keys, letter, &[Cell { x: 0, y: 0 }]);

    // A randomiser that goes by numbers needs one for every piece.
    let numbered = keys.names_in("queue.ids");
    let numbers = numbered.iter().filter_map(|other| keys.number(&format!("queue.ids.{other}")));
    if let Some(highest) = numbers.max() {
        keys.set(&format!("queue.ids.{letter}"), highest.saturating_add(1));
    }
}

/// Gives a piece these cells, wherever they lie.
///
/// They go in the middle of the smallest square that holds them, or just over the middle. That is
/// how the seven usual pieces are drawn, and it makes a piece turn about its centre.
pub fn draw(keys: &mut RuleKeys, letter: char, cells: &[Cell]) {
    let shape = at_the_origin(cells);
    let (columns, rows) = size(&shape);
    let side = columns.max(rows).max(1);
    let left = (side - columns) / 2;
    let top = (side - rows) / 2;
    let mut grid = String::new();
    for row in 0..side {
        for column in 0..side {
            let cell = Cell { x: column - left, y: top + rows - 1 - row };
            grid.push(if shape.contains(&cell) { '#' } else { '.' });
        }
        grid.push('\n');
    }

    let old_grid = keys.text(&key_of(letter, "grid")).unwrap_or_default();
    let had_drawn_states = old_grid.lines().any(|line| line.split_whitespace().count() > 1);
    if had_drawn_states {
        keys.set(&key_of(letter, "turns"), "clockwise");
    }
    keys.set(&key_of(letter, "grid"), grid);
    keys.remove(&key_of(letter, "pivot"));

    let middle = ((keys.number("field.width").unwrap_or(0) - i64::from(side)) / 2).max(0);
    let is_usual = keys.number("spawn.x") == Some(middle);
    keys.put(&key_of(letter, "x"), (!is_usual).then(|| middle.into()));
}

/// A piece that has been painted back to the shape that it had in `opened` turns as it did there.
pub fn restore_if_unchanged(keys: &mut RuleKeys, letter: char, opened: &RuleKeys) {
    let is_same_field = keys.get("field.width") == opened.get("field.width");
    let old_shape = shape(opened, letter);
    if is_same_field && !old_shape.is_empty() && shape(keys, letter) == old_shape {
        for name in ["grid", "turns", "pivot", "x"] {
            keys.copy(&key_of(letter, name), opened);
        }
    }
}

/// Takes a piece out of the game, and out of every key that names it.
pub fn remove(keys: &mut RuleKeys, letter: char) {
    let name = letter.to_string();
    keys.remove(&format!("pieces.{letter}"));
    keys.remove(&format!("queue.ids.{letter}"));
    for list in ["spins.pieces", "queue.history", "queue.first"] {
        keys.set_listed(list, &name, false);
    }
    for key in ["start.hold", "about.emblem"] {
        if keys.text(key) == Some(&name) {
            keys.remove(key);
        }
    }
    if let Some(queue) = keys.text("queue.fixed") {
        keys.set("queue.fixed", queue.replace(letter, ""));
    }
    if let Some(field) = keys.text("start.field").filter(|_| letter != GARBAGE) {
        keys.set("start.field", field.replace(letter, "#"));
    }
}

/// The names of the tables of kicks that a piece can have.
pub fn kick_tables(keys: &RuleKeys) -> Vec<String> {
    let mut names = keys.names_in("kicks");
    // With no default table, a piece that names none has no kicks.
    let plain = if keys.has("kicks.default") { NO_KICKS } else { USUAL_KICKS };
    names.retain(|name| name != plain);
    names.push(plain.to_owned());
    names
}

pub fn kicks(keys: &RuleKeys, letter: char) -> &str {
    keys.text(&key_of(letter, "kicks")).unwrap_or(USUAL_KICKS)
}

/// `table` is one of [`kick_tables`].
pub fn set_kicks(keys: &mut RuleKeys, letter: char, table: &str) {
    if table == NO_KICKS && !keys.has("kicks.none") {
        let in_place = Value::from(vec![0, 0]);
        keys.set("kicks.none.any", vec![in_place]);
    }
    keys.put(&key_of(letter, "kicks"), (table != USUAL_KICKS).then(|| table.into()));
}
