//! What an edit of a row does to the game's keys.

use fangkuai_engine::TickRate;
use fangkuai_engine::keys::{self, Kind};
use fangkuai_library::draft::controls::{self, Players};
use fangkuai_library::draft::{field, pieces};
use fangkuai_library::rule_keys::RuleKeys;
use toml::Value;

use super::gravity_steps::step_gravity;
use super::items::Item;
use super::values::{self, among, can_be_left_out};
use crate::choice::wrapped;
use crate::view::form::Edit;

pub const TITLE: &str = "about.title";
/// No game reaches any of these without clearing a line.
const BEYOND_ONE_LINE: [&str; 5] =
    ["goal.spins", "goal.perfect_clears", "goal.combo", "goal.attack", "goal.rubble"];
/// Any other randomiser needs keys that the form has no rows for.
const PLAIN_RANDOMISERS: [&str; 2] = ["bag", "independent"];

/// What a change goes by, besides the keys that it changes.
pub struct Changes {
    /// The keys as they were when the editor opened.
    pub opened: RuleKeys,
    /// The keys as they last were without a fault.
    pub sound: RuleKeys,
    /// A table that is turned on again comes back as it is here.
    pub turned_off: RuleKeys,
    pub rate: TickRate,
    pub themes: Vec<String>,
}

impl Changes {
    pub fn apply(&self, item: &Item, edit: Edit, keys: &mut RuleKeys) {
        let step = match edit {
            Edit::Step(step) => step,
            Edit::Enter => 1,
            Edit::Remove => {
                leave_out(item, keys);
                return;
            }
            Edit::Slide(_) => return,
        };
        match *item {
            Item::Key(ref path) => self.step_key(path, step, keys),
            Item::Part { table, .. } if keys.has(table) => keys.remove(table),
            Item::Part { table, .. } if self.turned_off.has(table) => {
                keys.copy(table, &self.turned_off)
            }
            Item::Part { table, like } => keys.copy(table, &RuleKeys::built_in(like)),
            Item::Kicks(letter) => {
                let table = next_of(&pieces::kick_tables(keys), pieces::kicks(keys, letter), step);
                pieces::set_kicks(keys, letter, &table);
            }
            Item::RemovePiece(letter) if edit == Edit::Enter => pieces::remove(keys, letter),
            Item::WipeField if edit == Edit::Enter => keys.remove("start.field"),
            Item::Hold => controls::set_hold(keys, !controls::has_hold(keys)),
            Item::Gravity => step_gravity(keys, &self.opened, step, self.rate),
            Item::Players => {
                let place = wrapped(Players::of(keys) as usize, step, Players::ALL.len());
                controls::set_players(keys, Players::ALL[place], &self.opened);
            }
            Item::Theme => {
                let theme = next_of(&self.themes, keys.text("theme").unwrap_or_default(), step);
                keys.set("theme", theme);
            }
            _ => {}
        }
    }

    fn step_key(&self, path: &str, step: i8, keys: &mut RuleKeys) {
        let Some(key) = keys::find(path) else { return };
        let current = keys.in_force(path);
        let value = match key.kind {
            Kind::Switch => Some((!keys.is_on(path)).into()),
            Kind::Letter => {
                let letters = keys.names_in("pieces");
                among(key, &Vec::from_iter(letters.iter().map(String::as_str)), current, step)
            }
            Kind::Word(_) if path == "queue.randomiser" => {
                let mut names = PLAIN_RANDOMISERS.to_vec();
                names.extend(
                    self.opened.text(path).filter(|name| !PLAIN_RANDOMISERS.contains(name)),
                );
                among(key, &names, current, step)
            }
            _ => values::stepped(key, current, step, self.rate),
        };
        self.put(keys, path, value);
    }

    /// Gives a key what was typed for it. Nothing at all leaves it out, if it can be.
    pub fn set_typed(&self, keys: &mut RuleKeys, path: &str, words: &str, language: &str) {
        let Some(key) = keys::find(path) else { return };
        if words.is_empty() && (path == TITLE || key.absent == keys::Absent::Required) {
            return;
        }
        if key.kind == Kind::Caption {
            keys.set_caption(path, language, words);
        } else {
            self.put(keys, path, values::typed(key.kind, words));
        }
    }

    fn put(&self, keys: &mut RuleKeys, path: &str, value: Option<Value>) {
        // Any one goal wins, so the single line that a new puzzle asks for would always come first.
        let is_turned_on = value.as_ref().is_some_and(|value| value.as_bool() != Some(false));
        if is_turned_on && BEYOND_ONE_LINE.contains(&path) && keys.number("goal.lines") == Some(1) {
            keys.remove("goal.lines");
        }
        match (path, value) {
            ("field.width" | "field.height" | "field.big", Some(value)) => {
                field::resize(keys, path, value, &self.sound)
            }
            (_, value) => keys.put(path, value),
        }
    }
}

fn leave_out(item: &Item, keys: &mut RuleKeys) {
    if let Item::Key(path) = item
        && keys::find(path).is_some_and(can_be_left_out)
    {
        keys.remove(path);
    }
}

fn next_of(names: &[String], current: &str, step: i8) -> String {
    let place = names.iter().position(|name| name == current).unwrap_or(0);
    names[wrapped(place, step, names.len())].clone()
}
