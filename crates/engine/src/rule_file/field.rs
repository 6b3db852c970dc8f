//! Checks the size of the field, and the ways to lose on it.

use fangkuai_datafile::{Problem, in_range, words};

use crate::keys::kind::MOST_ROWS;
use crate::rule_file::limits;
use crate::rules::field::{Above, Field, Lose, Loss};

pub(super) fn size(field: Field) -> Result<Field, Problem> {
    limits::number("field.width", field.width)?;
    limits::number("field.height", field.height)?;
    if i64::from(field.hidden) + i64::from(field.height) > MOST_ROWS {
        let cause = words!(
            "with its hidden rows, a field has at most {MOST_ROWS} rows",
            "算上隐藏行，场地最多 {MOST_ROWS} 行"
        );
        return Err(Problem::new("field.height", cause).involving(&["field.hidden"]));
    }
    Ok(field)
}

pub(super) fn lose(written: &Lose, field: Field) -> Result<Lose, Problem> {
    let can_top_out = written.when.iter().any(|&loss| follows_from_stacking(loss, field));
    if !can_top_out && written.zones.is_empty() {
        let cause = words!(
            "the game needs a way to lose by stacking too high",
            "至少要有一种因为堆得太高而输的方式"
        );
        return Err(Problem::new("lose.when", cause).involving(&["field"]));
    }
    let most_zones = *limits::length("lose.zones").end();
    if written.zones.len() > most_zones {
        let cause = words!("there can be {most_zones} at most", "最多只能有 {most_zones} 个");
        return Err(Problem::new("lose.zones", cause));
    }
    for (index, zone) in written.zones.iter().enumerate() {
        check_side(&format!("lose.zones.{index}.x"), zone.x, field.width)?;
        check_side(&format!("lose.zones.{index}.y"), zone.y, field.rows())?;
    }
    // The order of the list changes no game, so it must not tell two rule sets apart.
    let mut lose = written.clone();
    lose.when.sort();
    lose.when.dedup();
    Ok(lose)
}

fn follows_from_stacking(loss: Loss, field: Field) -> bool {
    let can_stick_out = field.hidden > 0 || field.above == Above::Open;
    match loss {
        Loss::BlockOut | Loss::NoRoomToFall | Loss::NeverFell | Loss::Overlap => true,
        Loss::LockOut | Loss::PartialLockOut | Loss::PartialLockOutAfterClearing => can_stick_out,
        Loss::GarbageOverflow => false,
    }
}

/// Checks one side of a zone, against a field that is `length` cells long that way.
fn check_side(key: &str, [first, last]: [u8; 2], length: u8) -> Result<(), Problem> {
    let blame_field_too = |problem: Problem| problem.involving(&["field"]);
    in_range(key, first, 0..=length - 1).map_err(blame_field_too)?;
    in_range(key, last, first..=length - 1).map_err(blame_field_too)?;
    Ok(())
}
