//! The page of settings in view: how each of its rows reads, and what changing one does.

use fangkuai_engine::{Handling, Key, SoftDropSpeed};
use fangkuai_library::settings::{PadButton, Settings};

use super::bindings::Bindings;
use super::families::Families;
use super::items::{self, Item, PAGES, Page};
use super::name;
use super::on_offer::{
    BUFFERS, FIGURES, LANGUAGES, PALETTES, SCENERIES, SOFT_DROPS, figure_place, presets,
    soft_drop_place,
};
use crate::controls::control::Control;
use crate::controls::keymap::MOST_HANDS;
use crate::controls::pads::Pads;
use crate::cue::Cue;
use crate::form_keys::{slid, stepped};
use crate::front::Front;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::view::form::{Edit, Row, Value};

pub struct Sheet {
    pub page: Page,
    /// Whose handling, keys or pad buttons are in view.
    pub hand: usize,
    families: Families,
    settings: Shared<SettingsStore>,
    pads: Shared<Pads>,
}

impl Sheet {
    pub fn new(families: Families, settings: Shared<SettingsStore>, pads: Shared<Pads>) -> Self {
        Self { page: Page::Handling, hand: 0, families, settings, pads }
    }

    fn bindings(&self) -> Bindings<'_> {
        Bindings { rule_set: self.families.rule_set(), hand: self.hand }
    }

    pub fn items(&self, front: Front) -> Vec<Item> {
        let settings = &self.settings.borrow().values;
        items::on_page(self.page, self.bindings(), settings, &self.pads.borrow(), front)
    }

    /// `is_busy` says whether the row is waiting for a key or for typing.
    pub fn row(&self, item: Item, is_busy: bool, text: &Text) -> Row {
        // A `Finder` lends its setting mutably, so it is given a copy to read from.
        let mut settings = self.settings.borrow().values.clone();
        let handling = settings.handling()[self.hand];
        let label = label_id(item).map(|id| text.get(id)).unwrap_or_default();
        let value = match item {
            Item::Pages | Item::Remark(_) => Value::Remark,
            Item::Link(_) | Item::ResetKeys | Item::ResetPad => Value::Button,
            Item::Switch(_, place) => Value::Switch(*place(&mut settings, self.hand)),
            Item::Slider(_, place, scale) => {
                let scale = scale.counted(settings.times_in_frames);
                let value = scale.slider(*place(&mut settings, self.hand), text);
                return Row { can_be_typed: scale.is_of_time(), ..Row::new(label, value) };
            }
            Item::Figure(id, number, place) => {
                let (_, name) = FIGURES[figure_place(*place(&mut settings, self.hand))];
                return Row::new(text.count(id, number.into()), Value::Choice(text.get(name)));
            }
            Item::Scenery => Value::Choice(text.get(SCENERIES[settings.look.scenery as usize].1)),
            Item::Hand => Value::Choice(text.name(&settings.names(MOST_HANDS), self.hand)),
            Item::Preset => Value::Choice(text.get(preset_name(handling))),
            Item::SoftDrop => soft_drop_slider(handling.soft_drop, text),
            Item::Family => Value::Choice(self.families.title(text)),
            Item::Buffer => Value::Choice(text.count("samples", settings.sound.buffer.into())),
            Item::Palette => Value::Choice(text.get(PALETTES[settings.look.palette as usize].1)),
            Item::Language => Value::Choice(match settings.language.0 {
                Some(language) => language.own_name().to_owned(),
                None => text.get("language-auto"),
            }),
            Item::Key(action) => {
                let row = self.bindings().key_row(action, &settings, text);
                return if is_busy { prompting(row, "press-a-key", text) } else { row };
            }
            Item::PadButton(button) => {
                let row = self.bindings().pad_row(button, &settings, text);
                return if is_busy { prompting(row, "press-a-button", text) } else { row };
            }
            Item::Pad(number) => return self.pad_owner_row(number, text),
            Item::Name(hand) => {
                let name = settings.players()[hand].name.clone();
                return Row::new(
                    text.count("name-of", hand as u64 + 1),
                    Value::Text(name, is_busy),
                );
            }
        };
        Row::new(label, value)
    }

    fn pad_owner_row(&self, number: usize, text: &Text) -> Row {
        match self.pads.borrow().get(number) {
            Some(pad) => Row::new(pad.name.clone(), Value::Choice(text.player(pad.player))),
            None => Row::new(String::new(), Value::Remark),
        }
    }

    /// Changes a row, and gives the sound for that. With none, the edit meant nothing to the row.
    pub fn change(&mut self, item: Item, edit: Edit) -> Option<Cue> {
        let shared = self.settings.clone();
        let store = &mut *shared.borrow_mut();
        let settings = &mut store.values;
        match (item, edit) {
            (Item::Switch(_, place), _) => {
                if edit != Edit::Remove {
                    let is_on = place(settings, self.hand);
                    *is_on = !*is_on;
                }
            }
            (Item::Slider(_, place, scale), _) => {
                let scale = scale.counted(settings.times_in_frames);
                let value = place(settings, self.hand);
                let before = *value;
                *value = scale.edited(before, edit);
                // A volume is judged by a sound of play.
                let cue = if self.page == Page::Sound { Cue::Lock } else { Cue::Move };
                return (*value != before).then_some(cue);
            }
            (Item::Hand, _) => self.hand = stepped(edit, self.hand, MOST_HANDS),
            (Item::Preset, _) => self.step_preset(edit, settings),
            (Item::SoftDrop, _) => {
                let speed = &mut settings.player_mut(self.hand).handling.soft_drop;
                if let Some(place) = slid(edit, soft_drop_place(*speed), SOFT_DROPS.len() - 1) {
                    *speed = SOFT_DROPS[place];
                }
            }
            (Item::Family, _) => self.families.step(edit),
            (Item::Key(action), Edit::Remove) => self.bindings().remove_last_key(action, settings),
            (Item::PadButton(button), Edit::Remove) => {
                self.bindings().remove_last_pad_button(button, settings);
            }
            (Item::ResetKeys, Edit::Enter) => self.bindings().reset_keys(settings),
            (Item::ResetPad, Edit::Enter) => settings.player_mut(self.hand).pad.clear(),
            (Item::Pad(number), _) => {
                let mut pads = self.pads.borrow_mut();
                let pad = pads.get_mut(number)?;
                pad.player = stepped(edit, pad.player, MOST_HANDS);
            }
            (Item::Buffer, _) => {
                let smaller = BUFFERS.partition_point(|&size| size < settings.sound.buffer);
                let place = smaller.min(BUFFERS.len() - 1);
                settings.sound.buffer = BUFFERS[stepped(edit, place, BUFFERS.len())];
            }
            (Item::Figure(_, _, place), _) => {
                let figure = place(settings, self.hand);
                *figure = FIGURES[stepped(edit, figure_place(*figure), FIGURES.len())].0;
            }
            (Item::Scenery, _) => {
                let place = stepped(edit, settings.look.scenery as usize, SCENERIES.len());
                settings.look.scenery = SCENERIES[place].0;
            }
            (Item::Palette, _) => {
                let place = stepped(edit, settings.look.palette as usize, PALETTES.len());
                settings.look.palette = PALETTES[place].0;
            }
            (Item::Language, _) => {
                let place = LANGUAGES.iter().position(|&listed| listed == settings.language.0)?;
                store.set_language(LANGUAGES[stepped(edit, place, LANGUAGES.len())]);
            }
            (Item::Name(hand), Edit::Remove) => {
                settings.player_mut(hand).name.pop();
            }
            (Item::Name(hand), Edit::Step(step)) => {
                name::spell(&mut settings.player_mut(hand).name, step)
            }
            (Item::Pages | Item::Remark(_) | Item::Link(_), _)
            | (Item::Key(_) | Item::PadButton(_) | Item::ResetKeys | Item::ResetPad, _)
            | (Item::Name(_), Edit::Enter | Edit::Slide(_)) => return None,
        }
        Some(Cue::Menu)
    }

    /// Sets a slider of time to what was typed, and says whether that was a time.
    pub fn set_time(&self, item: Item, typed: &str) -> bool {
        let Item::Slider(_, place, scale) = item else { return false };
        let settings = &mut self.settings.borrow_mut().values;
        let Some(millis) = scale.counted(settings.times_in_frames).read_time(typed) else {
            return false;
        };
        *place(settings, self.hand) = millis;
        true
    }

    /// Handling that is no preset is kept among them, so that trying the presets does not lose it.
    fn step_preset(&self, edit: Edit, settings: &mut Settings) {
        let player = settings.player_mut(self.hand);
        let mut all = Vec::from(presets().map(|(_, preset)| preset));
        if !all.contains(&player.handling) {
            player.own_handling = Some(player.handling);
        }
        all.extend(player.own_handling);
        let place = all.iter().position(|&listed| listed == player.handling).unwrap_or(0);
        player.handling = all[stepped(edit, place, all.len())];
    }

    /// Gives a row a key or a pad's button. The error is the id of the words that say why it cannot.
    pub fn bind(&self, item: Item, control: Control) -> Result<(), &'static str> {
        let settings = &mut self.settings.borrow_mut().values;
        match (item, control) {
            (Item::Key(_), Control::Key(key)) if Key::RESERVED.contains(&key) => {
                return Err("key-is-reserved");
            }
            (Item::Key(action), Control::Key(key)) => {
                self.bindings().add_key(action, key, settings)
            }
            (Item::Key(_), _) => return Err("wants-a-key"),
            (_, Control::Pad { button: PadButton::Select, .. }) => {
                return Err("button-is-reserved");
            }
            (Item::PadButton(button), Control::Pad { button: new, .. }) => {
                self.bindings().add_pad_button(button, new, settings);
            }
            _ => return Err("wants-a-button"),
        }
        Ok(())
    }

    /// The page that is so many steps on.
    pub fn page_after(&self, edit: Edit) -> usize {
        stepped(edit, self.page as usize, PAGES.len())
    }
}

/// Absent for a row whose label is not a plain message.
pub fn label_id(item: Item) -> Option<&'static str> {
    match item {
        Item::Switch(id, _) | Item::Slider(id, ..) | Item::Remark(id) => Some(id),
        Item::Link(link) => Some(link.label()),
        Item::Hand => Some("for-player"),
        Item::Preset => Some("preset"),
        Item::SoftDrop => Some("soft-drop"),
        Item::Family => Some("family"),
        Item::ResetKeys => Some("reset-keys"),
        Item::ResetPad => Some("reset-pad"),
        Item::Buffer => Some("buffer"),
        Item::Scenery => Some("scenery"),
        Item::Palette => Some("palette"),
        Item::Language => Some("language"),
        Item::Pages
        | Item::Figure(..)
        | Item::Key(_)
        | Item::Pad(_)
        | Item::PadButton(_)
        | Item::Name(_) => None,
    }
}

fn prompting(row: Row, prompt: &str, text: &Text) -> Row {
    Row { value: Value::Prompt(text.get(prompt)), ..row }
}

fn preset_name(handling: Handling) -> &'static str {
    let preset = presets().into_iter().find(|(_, preset)| *preset == handling);
    preset.map_or("preset-own", |(id, _)| id)
}

fn soft_drop_slider(speed: SoftDropSpeed, text: &Text) -> Value {
    let words = match speed {
        SoftDropSpeed::Times(times) => format!("{times}×"),
        _ => text.get("instant"),
    };
    Value::Slider(words, soft_drop_place(speed) as f32 / (SOFT_DROPS.len() - 1) as f32)
}
