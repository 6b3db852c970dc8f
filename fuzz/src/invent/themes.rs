//! Built-in themes with absurd measures.

use fangkuai_library::theme::Theme;
use fastrand::Rng;

/// A valid theme in which many lengths are zero, tiny, negative or the largest allowed.
pub fn theme_file(dice: &mut Rng) -> String {
    let name = dice.choice(["modern", "master", "midnight", "turbo", "duel"]).unwrap();
    let mut theme: toml::Table = Theme::built_in_source(name).unwrap().text().parse().unwrap();
    for key in ["panels", "panels_for_two", "cells", "dialog"] {
        theme.get_mut(key).into_iter().for_each(|part| distort(part, dice));
    }
    let mut set = |table: &str, key: &str, choices: [i64; 3], is_pair: bool| {
        let [first, second] = [(); 2].map(|()| dice.choice(choices).unwrap());
        let value = if is_pair { vec![first, second].into() } else { first.into() };
        theme[table].as_table_mut().unwrap().insert(key.into(), value);
    };
    set("canvas", "size", [100, 800, 4096], true);
    set("canvas", "trim", [0, 0, 33], true);
    set("well", "size", [16, 400, 4096], true);
    set("well", "at", [-4096, 0, 4096], true);
    set("well", "cell", [4, 30, 256], false);
    set("well", "rows_above", [0, 1, 8], false);
    theme.to_string()
}

fn distort(value: &mut toml::Value, dice: &mut Rng) {
    match value {
        toml::Value::Table(table) => {
            for (key, value) in table {
                match &key[..] {
                    "places" | "lines" | "games" if value.is_integer() => {
                        *value = dice.choice([0, 1, 255]).unwrap().into()
                    }
                    _ => distort(value, dice),
                }
            }
        }
        toml::Value::Array(items) => items.iter_mut().for_each(|item| distort(item, dice)),
        toml::Value::Integer(_) | toml::Value::Float(_) if dice.bool() => {
            *value = dice.choice([-4096.0, -1.0, 0.0, 0.001, 4096.0]).unwrap().into();
        }
        _ => {}
    }
}
