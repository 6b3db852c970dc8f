//! The limits on a theme's values, within which a front end can draw it.

use fangkuai_datafile::{Problem, in_range, words};

use super::definition::{Palette, Theme};
use super::length::Px;

/// Each layer is drawn for every cell, so their number bounds the work of a frame.
const MOST_LAYERS: usize = 16;
const MOST_PALETTES: usize = 64;

/// Gives the first value that is out of its limits.
pub(super) fn check_limits(theme: &Theme) -> Result<(), Problem> {
    check_sizes(theme)?;
    in_range("sound.volume", theme.sound.volume, 0..=100)?;
    check_palette(&theme.palette)?;
    in_range("canvas.foot_for_two", theme.canvas.foot_for_two.0, 0.0..=1024.0)?;
    if let Some(scenery) = &theme.scenery {
        scenery.check()?;
    }
    check_layers(theme)
}

fn check_sizes(theme: &Theme) -> Result<(), Problem> {
    for axis in 0..2 {
        in_range("canvas.size", theme.canvas.size[axis].0, 100.0..=4096.0)?;
        in_range("well.size", theme.well.size[axis].0, 16.0..=4096.0)?;
    }
    let [Px(width), _] = theme.canvas.size;
    for Px(trim) in theme.canvas.trim {
        in_range("canvas.trim", trim, 0.0..=width / 3.0)?;
    }
    in_range("well.cell", theme.well.cell.0, 4.0..=256.0)?;
    in_range("well.rows_above", theme.well.rows_above, 0..=8)?;
    Ok(())
}

fn check_palette(palette: &Palette) -> Result<(), Problem> {
    if palette.others.is_empty() {
        let cause = words!("needs at least one colour", "至少要有一种颜色");
        return Err(Problem::new("palette.others", cause));
    }
    if let Some(name) = palette.pieces.keys().find(|name| name.len() != 1) {
        let cause = words!("is not a piece's letter", "不是方块的字母");
        return Err(Problem::new(format!("palette.pieces.{name}"), cause));
    }
    if palette.levels.len() > MOST_PALETTES {
        let cause = words!("has {MOST_PALETTES} rows at most", "最多 {MOST_PALETTES} 行");
        return Err(Problem::new("palette.levels", cause));
    }
    if palette.levels.iter().any(|row| row.len() != palette.levels[0].len()) {
        let cause = words!(
            "needs as many colours in each row as in the first",
            "每一行的颜色数必须与第一行相同"
        );
        return Err(Problem::new("palette.levels", cause));
    }
    Ok(())
}

fn check_layers(theme: &Theme) -> Result<(), Problem> {
    let cells = &theme.cells;
    for (key, layers) in [
        ("well.frame", theme.well.frame.as_slice()),
        ("cells.falling", &cells.falling),
        ("cells.locked", cells.locked()),
        ("cells.ghost", cells.ghost()),
        ("cells.empty", &cells.empty),
        ("cells.wall", &cells.wall),
    ] {
        if layers.len() > MOST_LAYERS {
            let cause = words!("has {MOST_LAYERS} layers at most", "最多 {MOST_LAYERS} 层");
            return Err(Problem::new(key, cause));
        }
    }
    Ok(())
}
