//! How each row of the settings reads, and what changing it does.

use fangkuai_engine::SoftDropSpeed::{self, Instant, Times};

use super::items::{Item, PAGES, Page, Scale, Unit};
use super::{Mode, Setup};
use crate::controls::keymap::family;
use crate::desk::Desk;
use crate::{Colours, Cue, Edit, Field, Language, Row, Text};
use fangkuai_engine::Handling;

const SOFT_DROPS: [SoftDropSpeed; 10] = [
    Times(1),
    Times(2),
    Times(4),
    Times(6),
    Times(10),
    Times(15),
    Times(20),
    Times(30),
    Times(40),
    Instant,
];
const BUFFERS: [u16; 6] = [128, 256, 480, 1024, 2048, 4096];
const PALETTES: [(Colours, &str); 3] = [
    (Colours::Theme, "palette-theme"),
    (Colours::RedGreen, "palette-red-green"),
    (Colours::BlueYellow, "palette-blue-yellow"),
];
const LANGUAGES: [Option<Language>; 3] = [None, Some(Language::English), Some(Language::Chinese)];

impl Scale {
    fn field(self, value: u16, text: &Text) -> Field {
        let words = match self.unit {
            Unit::Milliseconds => text.count("milliseconds", value.into()),
            Unit::Percent => format!("{value}%"),
        };
        Field::Slider(
            words,
            (f32::from(value.saturating_sub(self.least)) / f32::from(self.most - self.least))
                .min(1.0),
        )
    }

    fn edited(self, value: u16, edit: Edit) -> u16 {
        let steps = (self.most - self.least) / self.step;
        let at = value.saturating_sub(self.least).div_ceil(self.step);
        edit.slide(at.into(), steps.into()).map_or(value, |at| self.least + at as u16 * self.step)
    }
}

/// Where a speed stands among those on offer, though the file may give any.
fn soft_drop_place(speed: SoftDropSpeed) -> usize {
    let times = |speed| if let Times(times) = speed { times } else { u16::MAX };
    SOFT_DROPS.partition_point(|&slower| times(slower) < times(speed))
}

fn place<T: PartialEq>(among: impl IntoIterator<Item = T>, value: T) -> Option<usize> {
    among.into_iter().position(|own| own == value)
}

/// Where the player's files are, and in a browser how safe they are there.
fn about_storage(desk: &Desk) -> String {
    let (text, files) = (&desk.text, &desk.host.files);
    if !desk.front.transfers_files() {
        let folder = files.records_folder().display().to_string();
        return text.fill("records-are-in", &[("folder", &folder)]);
    }
    text.count("storage-used", files.percent_used().unwrap_or(0).into())
}

impl Setup {
    pub(super) fn row(&self, item: Item, focused: bool, desk: &Desk) -> Row {
        let (text, settings) = (&desk.text, &desk.settings);
        let (handling, busy) = (settings.handling()[self.player], focused && !self.is_browsing());
        let choice = |id| Field::Choice(text.get(id));
        let (id, field) = match item {
            Item::Pages => {
                let names = PAGES.map(|(_, id)| text.get(id));
                let row = Row::new(String::new(), Field::Pages(names.into(), self.page as usize));
                let note = (self.page == Page::Files).then(|| about_storage(desk));
                return Row { note: note.unwrap_or_default(), ..row };
            }
            Item::Button(command) => (command.choice().label, Field::Button),
            Item::Remark(id) => return Row::new(text.get(id), Field::Remark),
            Item::Key(action) => return self.key_row(action, busy, desk),
            Item::PadButton(button) => return self.pad_row(button, busy, desk),
            Item::Pad(number) => {
                let (name, player) = desk
                    .pads
                    .get(number)
                    .map(|pad| (pad.name.clone(), pad.player))
                    .unwrap_or_default();
                return Row::new(name, Field::Choice(text.player(player)));
            }
            Item::Name(player) => {
                let field = Field::Text(settings.players()[player].name.clone(), busy);
                let note =
                    text.get(if busy && text.for_pad { "name-pad-note" } else { "name-note" });
                return Row { note, ..Row::new(text.count("name-of", player as u64 + 1), field) };
            }
            Item::Switch(id, place) => {
                (id, Field::Switch(*place(&mut settings.clone(), self.player)))
            }
            Item::Slider(id, place, scale) => {
                (id, scale.field(*place(&mut settings.clone(), self.player), text))
            }
            Item::Player => {
                ("for-player", Field::Choice(text.name(&settings.names(2), self.player)))
            }
            Item::Preset => {
                let preset = presets().into_iter().find(|(_, preset)| *preset == handling);
                ("preset", choice(preset.map_or("preset-own", |(id, _)| id)))
            }
            Item::SoftDrop => {
                let words = if let Times(times) = handling.soft_drop {
                    format!("{times}×")
                } else {
                    text.get("instant")
                };
                let share =
                    soft_drop_place(handling.soft_drop) as f32 / (SOFT_DROPS.len() - 1) as f32;
                ("soft-drop", Field::Slider(words, share))
            }
            Item::Family => ("family", Field::Choice(self.family_title(text))),
            Item::ResetKeys => ("reset-keys", Field::Button),
            Item::ResetPad => ("reset-pad", Field::Button),
            Item::Buffer => {
                ("buffer", Field::Choice(text.count("samples", settings.sound.buffer.into())))
            }
            Item::Palette => ("palette", choice(PALETTES[settings.look.palette as usize].1)),
            Item::Language => {
                let own = settings.language.0.map(|language| language.own_name().to_owned());
                ("language", own.map_or_else(|| choice("language-auto"), Field::Choice))
            }
        };
        Row { note: text.get(&format!("{id}-note")), ..Row::new(text.get(id), field) }
    }

    pub(super) fn change(&mut self, item: Item, edit: Edit, desk: &mut Desk) {
        let (settings, player) = (&mut desk.settings, self.player);
        let (is_enter, mut cue) = (edit == Edit::Enter, Cue::Menu);
        match item {
            Item::Pages => self.set_page(edit.choose(self.page as usize, PAGES.len()), desk),
            Item::Switch(_, place) => *place(settings, player) ^= edit != Edit::Remove,
            Item::Slider(_, place, scale) => {
                let value = place(settings, player);
                if std::mem::replace(value, scale.edited(*value, edit)) == *value {
                    return;
                }
                // A sound of play, to judge a volume by.
                cue = if self.wants_music() { Cue::Lock } else { Cue::Move };
            }
            Item::Player => self.player = edit.choose(player, 2),
            Item::Preset => {
                let (handling, mut all) = (
                    &mut settings.player_mut(player).handling,
                    presets().map(|(_, own)| own).to_vec(),
                );
                if !all.contains(handling) {
                    self.own_handling[player] = Some(*handling);
                }
                all.extend(self.own_handling[player]);
                *handling =
                    all[edit.choose(place(all.iter().copied(), *handling).unwrap_or(0), all.len())];
            }
            Item::SoftDrop => {
                let speed = &mut settings.player_mut(player).handling.soft_drop;
                *speed = edit
                    .slide(soft_drop_place(*speed), SOFT_DROPS.len() - 1)
                    .map_or(*speed, |at| SOFT_DROPS[at]);
            }
            Item::Family => self.family = edit.choose(self.family, self.families.len()),
            Item::Key(_) | Item::PadButton(_) if is_enter => self.enter(Mode::Listening, desk),
            Item::Key(_) | Item::PadButton(_) if edit == Edit::Remove => self.unbind(item, desk),
            Item::ResetKeys if is_enter => _ = settings.keys.remove(family(self.rule_set())),
            Item::ResetPad if is_enter => settings.player_mut(player).pad.clear(),
            Item::Pad(number) => desk
                .pads
                .get_mut(number)
                .into_iter()
                .for_each(|pad| pad.player = edit.choose(pad.player, 2)),
            Item::Buffer => {
                let at = BUFFERS
                    .partition_point(|&size| size < settings.sound.buffer)
                    .min(BUFFERS.len() - 1);
                settings.sound.buffer = BUFFERS[edit.choose(at, BUFFERS.len())];
            }
            Item::Palette => {
                settings.look.palette =
                    PALETTES[edit.choose(settings.look.palette as usize, PALETTES.len())].0
            }
            Item::Language => {
                let at = place(LANGUAGES, settings.language.0).unwrap_or(0);
                desk.set_language(LANGUAGES[edit.choose(at, LANGUAGES.len())]);
            }
            Item::Name(player) => match edit {
                Edit::Enter => self.enter(Mode::Typing, desk),
                Edit::Remove => _ = settings.player_mut(player).name.pop(),
                Edit::Step(step) if self.is_typing() => {
                    Self::spell(&mut settings.player_mut(player).name, step)
                }
                _ => return,
            },
            Item::Remark(_)
            | Item::Button(_)
            | Item::Key(_)
            | Item::PadButton(_)
            | Item::ResetKeys
            | Item::ResetPad => return,
        }
        desk.sounds.push(cue.into());
    }
}

/// Each with the id of its name.
fn presets() -> [(&'static str, Handling); 3] {
    let [usual, mut fast, mut sprinter] = [Handling::default(); 3];
    (fast.das_ms, fast.arr_ms, fast.soft_drop) = (133, 10, SoftDropSpeed::Times(40));
    (sprinter.das_ms, sprinter.arr_ms, sprinter.soft_drop) = (100, 0, SoftDropSpeed::Instant);
    (sprinter.das_cut_ms, sprinter.turn_at_spawn, sprinter.hold_at_spawn) = (17, true, true);
    [("preset-default", usual), ("preset-fast", fast), ("preset-sprinter", sprinter)]
}
