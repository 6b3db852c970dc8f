//! Makes any game a big one, in which each cell is two by two.
//!
//! Pieces move by whole cells, so such a game is the same as one on a field of half the width and
//! height. The keys that say where things are on the field are halved here, before any other check, and
//! the rest of the engine knows only the smaller field.

use fangkuai_datafile::{FileError, Problem, problem_of, with_context, words};

use crate::piece::Shape;
use crate::rule_file::field;
use crate::rule_file::spec::RuleSpec;

/// Half of this is the least that a field can have.
const SHORTEST_SIDE: u8 = 8;

pub(super) fn halve(spec: &mut RuleSpec) -> Result<(), Problem> {
    if !spec.field.big {
        return Ok(());
    }
    let whole = field::size(spec.field)?;
    if whole.width < SHORTEST_SIDE || whole.height < SHORTEST_SIDE {
        let cause = words!(
            "needs a field of at least {SHORTEST_SIDE} x {SHORTEST_SIDE}",
            "场地至少要有 {SHORTEST_SIDE} x {SHORTEST_SIDE}"
        );
        return Err(Problem::new("field.big", cause).involving(&["field.width", "field.height"]));
    }
    spec.field.width /= 2;
    spec.field.height /= 2;
    spec.field.hidden = whole.hidden.div_ceil(2);

    // Pieces keep their size in cells. So they stay as far from the middle, and from the top.
    let left = ((whole.width - spec.field.width) / 2) as i8;
    let down = (whole.height - spec.field.height) as i8;
    spec.spawn.x = spec.spawn.x.saturating_sub(left);
    spec.spawn.y = spec.spawn.y.saturating_sub(down);
    for piece in spec.pieces.values_mut() {
        piece.x = piece.x.map(|x| x.saturating_sub(left));
        piece.y = piece.y.map(|y| y.saturating_sub(down));
    }

    for zone in &mut spec.lose.zones {
        zone.x = zone.x.map(|x| (x / 2).min(spec.field.width - 1));
        zone.y = zone.y.map(|y| (y / 2).min(spec.field.rows() - 1));
    }
    if let Some(rubble) = &mut spec.rubble {
        rubble.shown = rubble.shown.div_ceil(2);
    }
    spec.terms.handicap1 /= 2;
    spec.terms.handicap2 /= 2;
    Ok(())
}

/// Says that the numbers in an error are halved ones, if it is about a place on a big field.
pub(super) fn explain(error: FileError, halved: &RuleSpec) -> FileError {
    let is_about_the_field =
        problem_of(&error).related().iter().any(|key| key.starts_with("field"));
    if !halved.field.big || !is_about_the_field {
        return error;
    }
    let width = halved.field.width;
    let height = halved.field.height;
    let context = words!(
        "counted in big cells, of which the field has {width} x {height}",
        "按大格子计算，场地是 {width} x {height}"
    );
    with_context(error, context)
}

/// The nearest column to `x` at which a shape's grid can appear with all its cells between the walls.
/// A place that suited the whole field may be too near a wall of the halved one.
pub(super) fn within_walls(x: i32, shape: Shape, width: u8) -> i32 {
    let columns = shape.cells().map(|(column, _)| i32::from(column));
    let leftmost = columns.clone().min().unwrap_or(0);
    let rightmost = columns.max().unwrap_or(0);
    x.min(i32::from(width) - 1 - rightmost).max(-leftmost)
}
