//! The size of the field and the cells that it starts with, with all the keys that must follow.

use fangkuai_engine::{Cell, GARBAGE};
use toml::Value;

use super::pieces;
use crate::rule_keys::RuleKeys;

/// How a drawing of the field shows a cell of no piece.
const GREY: char = '#';
const SIDES: [&str; 2] = ["field.width", "field.height"];
/// No field is larger, whatever a faulty file says.
const LONGEST_SIDE: i64 = 64;

/// The columns and rows that can be drawn on. A big game has half of those that its keys say.
pub fn size(keys: &RuleKeys) -> (u8, u8) {
    let scale = if keys.is_on("field.big") { 2 } else { 1 };
    let side = |key| (keys.number(key).unwrap_or(0) / scale).clamp(1, LONGEST_SIDE) as u8;
    (side("field.width"), side("field.height"))
}

/// The cells that the game starts with, each with its letter, from the bottom row up.
pub fn starting_cells(keys: &RuleKeys) -> Vec<(Cell, char)> {
    let drawing = keys.text("start.field").unwrap_or_default();
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(drawing.split_whitespace().rev()) {
        for (x, sign) in (0..).zip(row.chars()).filter(|&(_, sign)| sign != '.') {
            cells.push((Cell { x, y }, if sign == GREY { GARBAGE } else { sign }));
        }
    }
    cells
}

/// Cells that lie outside the field are left out.
pub fn set_starting_cells(keys: &mut RuleKeys, cells: &[(Cell, char)]) {
    let (columns, rows) = size(keys);
    let mut drawn = vec![vec!['.'; columns.into()]; rows.into()];
    let letters = pieces::letters(keys);
    for &(Cell { x, y }, letter) in cells {
        if let Some(place) = drawn.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
            *place = if letters.contains(&letter) { letter } else { GREY };
        }
    }
    let mut drawing = String::new();
    for row in drawn.iter().rev().skip_while(|row| row.iter().all(|&sign| sign == '.')) {
        drawing.extend(row);
        drawing.push('\n');
    }
    keys.put("start.field", (!drawing.is_empty()).then(|| drawing.into()));
}

/// Fills one cell of the starting field with grey, or empties it.
pub fn paint(keys: &mut RuleKeys, cell: Cell, fills: bool) {
    let mut cells = starting_cells(keys);
    if cells.iter().any(|&(filled, _)| filled == cell) == fills {
        return;
    }
    cells.retain(|&(filled, _)| filled != cell);
    if fills {
        cells.push((cell, GARBAGE));
    }
    set_starting_cells(keys, &cells);
}

/// Sets `field.width`, `field.height` or `field.big`. The pieces go on appearing in the middle and at
/// the top, and the starting field is cut or padded to fit.
///
/// A size that no field can have changes nothing else, so the rest still suits the size that `sound` has.
pub fn resize(keys: &mut RuleKeys, key: &str, value: Value, sound: &RuleKeys) {
    let half_width = |keys: &RuleKeys| keys.number("field.width").unwrap_or(0) / 2;
    let height = |keys: &RuleKeys| keys.number("field.height").unwrap_or(0);
    let mut before = keys.clone();
    for side in SIDES {
        if !is_possible(keys, side) {
            before.copy(side, sound);
        }
    }
    keys.set(key, value);
    if !SIDES.iter().all(|side| is_possible(keys, side)) {
        return;
    }
    let right = half_width(keys) - half_width(&before);
    let up = height(keys).saturating_sub(height(&before));

    move_by(keys, "spawn.x", right);
    move_by(keys, "spawn.y", up);
    for letter in pieces::letters(keys) {
        move_by(keys, &pieces::key_of(letter, "x"), right);
        move_by(keys, &pieces::key_of(letter, "y"), up);
    }
    move_deadly_zones(keys, &before, right, up);
    if keys.has("start.field") {
        set_starting_cells(keys, &starting_cells(&before));
    }
}

fn is_possible(keys: &RuleKeys, side: &str) -> bool {
    let range = fangkuai_engine::keys::find(side).and_then(|key| key.kind.range());
    range.zip(keys.number(side)).is_some_and(|(range, length)| range.contains(&length))
}

fn move_by(keys: &mut RuleKeys, key: &str, distance: i64) {
    if let Some(place) = keys.number(key) {
        keys.set(key, place.saturating_add(distance));
    }
}

/// A zone's edge that lay on a wall stays on it.
fn move_deadly_zones(keys: &mut RuleKeys, before: &RuleKeys, right: i64, up: i64) {
    let Some(Value::Array(mut zones)) = keys.get("lose.zones").cloned() else { return };
    let last_column = |keys: &RuleKeys| keys.number("field.width").unwrap_or(1).max(1) - 1;
    let moved_column = |x: i64| match x {
        0 => 0,
        _ if x == last_column(before) => last_column(keys),
        _ => x.saturating_add(right).clamp(0, last_column(keys)),
    };
    for zone in &mut zones {
        move_edges(zone.get_mut("x"), moved_column);
        move_edges(zone.get_mut("y"), |y| y.saturating_add(up).max(0));
    }
    keys.set("lose.zones", zones);
}

fn move_edges(edges: Option<&mut Value>, moved: impl Fn(i64) -> i64) {
    for edge in edges.and_then(Value::as_array_mut).into_iter().flatten() {
        if let Value::Integer(place) = edge {
            *place = moved(*place);
        }
    }
}
