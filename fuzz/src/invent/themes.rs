//! Built-in themes with absurd measures.

use fangkuai_library::theme::Theme;
use fastrand::Rng;
use toml::{Table, Value};

/// A valid theme in which many lengths are zero, tiny, negative or the largest allowed.
pub fn theme_file(dice: &mut Rng) -> String {
    let name = dice.choice(["modern", "master", "midnight", "turbo", "duel"]).unwrap();
    let mut theme: Table = Theme::built_in_source(name).unwrap().text().parse().unwrap();
    for key in ["panels", "panels_for_two", "cells", "dialog"] {
        if let Some(part) = theme.get_mut(key) {
            distort(part, dice);
        }
    }
    let canvas = theme["canvas"].as_table_mut().unwrap();
    canvas.insert("size".into(), pair([100, 800, 4096], dice).into());
    canvas.insert("trim".into(), pair([0, 0, 33], dice).into());
    let well = theme["well"].as_table_mut().unwrap();
    well.insert("size".into(), pair([16, 400, 4096], dice).into());
    well.insert("at".into(), pair([-4096, 0, 4096], dice).into());
    // These two keys use half of a pair, so that each seed keeps the theme that it has always had.
    well.insert("cell".into(), pair([4, 30, 256], dice)[0].into());
    well.insert("rows_above".into(), pair([0, 1, 8], dice)[0].into());
    theme.to_string()
}

fn pair(choices: [i64; 3], dice: &mut Rng) -> Vec<i64> {
    vec![dice.choice(choices).unwrap(), dice.choice(choices).unwrap()]
}

/// Gives an extreme value to every count within `value`, and to half of its lengths.
fn distort(value: &mut Value, dice: &mut Rng) {
    match value {
        Value::Table(table) => {
            for (key, value) in table {
                let is_count = matches!(key.as_str(), "places" | "lines" | "games" | "slot");
                if is_count && value.is_integer() {
                    *value = dice.choice([0, 1, 255]).unwrap().into();
                } else {
                    distort(value, dice);
                }
            }
        }
        Value::Array(items) => {
            for item in items {
                distort(item, dice);
            }
        }
        Value::Integer(_) | Value::Float(_) if dice.bool() => {
            *value = dice.choice([-4096.0, -1.0, 0.0, 0.001, 4096.0]).unwrap().into();
        }
        _ => {}
    }
}
