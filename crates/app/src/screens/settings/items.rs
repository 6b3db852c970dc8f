//! What is on each page of the settings.

use fangkuai_engine::Button;

use super::Setup;
use crate::controls::keymap::Action;
use crate::desk::Desk;
use crate::{Command, Front, Keymap, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Handling,
    Keys,
    Pads,
    Sound,
    Look,
    Files,
    General,
}

/// Each with the id of its name, in the order of the enum.
pub(super) const PAGES: [(Page, &str); 7] = [
    (Page::Handling, "page-handling"),
    (Page::Keys, "page-keys"),
    (Page::Pads, "page-pads"),
    (Page::Sound, "page-sound"),
    (Page::Look, "page-look"),
    (Page::Files, "page-files"),
    (Page::General, "page-general"),
];

/// Finds one setting, given whose it is.
type Place<T> = fn(&mut Settings, usize) -> &mut T;

#[derive(Clone, Copy)]
pub(super) enum Unit {
    Milliseconds,
    Percent,
}

/// The range of a slider. The file may hold a number beyond it.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub least: u16,
    pub most: u16,
    pub step: u16,
    pub unit: Unit,
}

const fn millis(most: u16, step: u16) -> Scale {
    Scale { least: 0, most, step, unit: Unit::Milliseconds }
}

const PERCENT: Scale = Scale { least: 0, most: 100, step: 5, unit: Unit::Percent };

/// One row. Where it has the id of a label, that of its note is the same with `-note`.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Pages,
    Switch(&'static str, Place<bool>),
    Slider(&'static str, Place<u16>, Scale),
    Remark(&'static str),
    /// It gives a command, whose label it has.
    Button(Command),
    Player,
    Preset,
    SoftDrop,
    Family,
    Key(Action),
    ResetKeys,
    /// By the front end's number for it.
    Pad(usize),
    PadButton(Button),
    ResetPad,
    Buffer,
    Palette,
    Language,
    Name(usize),
}

const HANDLING: &[Item] = &[
    Item::Player,
    Item::Preset,
    Item::Slider("das", |all, own| &mut all.player_mut(own).handling.das_ms, millis(400, 1)),
    Item::Slider("arr", |all, own| &mut all.player_mut(own).handling.arr_ms, millis(100, 1)),
    Item::SoftDrop,
    Item::Slider(
        "das-cut",
        |all, own| &mut all.player_mut(own).handling.das_cut_ms,
        millis(200, 1),
    ),
    Item::Switch("das-cancel", |all, own| &mut all.player_mut(own).handling.das_cancel),
    Item::Switch("turn-at-spawn", |all, own| &mut all.player_mut(own).handling.turn_at_spawn),
    Item::Switch("hold-at-spawn", |all, own| &mut all.player_mut(own).handling.hold_at_spawn),
    Item::Slider(
        "drop-guard",
        |all, own| &mut all.player_mut(own).handling.drop_guard_ms,
        millis(300, 10),
    ),
];
const SOUND: &[Item] = &[
    Item::Switch("muted", |all, _| &mut all.sound.muted),
    Item::Slider("music-volume", |all, _| &mut all.sound.music, PERCENT),
    Item::Slider("effects-volume", |all, _| &mut all.sound.effects, PERCENT),
];
const MOTION: &[Item] = &[
    Item::Slider("strength", |all, _| &mut all.look.effects, PERCENT),
    Item::Switch("reduced-motion", |all, _| &mut all.look.reduced_motion),
];
const LOOK: &[Item] = &[
    Item::Switch("ghost", |all, _| &mut all.look.ghost),
    Item::Switch("grid", |all, _| &mut all.look.grid),
    Item::Palette,
    Item::Switch("patterns", |all, _| &mut all.look.patterns),
];
const DEAD_ZONE: Item = Item::Slider(
    "dead-zone",
    |all, _| &mut all.pads.dead_zone,
    Scale { least: 10, most: 90, ..PERCENT },
);

impl Setup {
    /// The pages come first. What a front end has no use for is left out.
    pub(super) fn items(&self, desk: &Desk) -> Vec<Item> {
        let only = |wanted: bool, items: &[Item]| if wanted { items.to_vec() } else { Vec::new() };
        let own = match self.page {
            Page::Handling => {
                let taps = desk.front == Front::Terminal { releases: false };
                [only(taps, &[Item::Remark("handling-unused")]), HANDLING.to_vec()].concat()
            }
            Page::Keys => self.key_items(desk),
            Page::Pads if desk.front.is_terminal() => vec![Item::Remark("pads-unused")],
            Page::Pads => {
                let pads: Vec<_> =
                    desk.pads.connected().filter_map(|pad| pad.number.map(Item::Pad)).collect();
                let buttons = Button::ALL.iter().map(|&button| Item::PadButton(button)).collect();
                let none = only(pads.is_empty(), &[Item::Remark("no-pads")]);
                [none, pads, vec![DEAD_ZONE, Item::Player], buttons, vec![Item::ResetPad]].concat()
            }
            // Only on Linux can the game choose its buffer.
            Page::Sound => {
                [SOUND.to_vec(), only(cfg!(target_os = "linux"), &[Item::Buffer])].concat()
            }
            Page::Look => [only(!desk.front.is_terminal(), MOTION), LOOK.to_vec()].concat(),
            Page::Files => {
                [Command::Export, Command::OpenFile, Command::DeleteTheme].map(Item::Button).into()
            }
            Page::General => {
                vec![Item::Language, Item::Name(0), Item::Name(1), Item::Button(Command::Licences)]
            }
        };
        [vec![Item::Pages], own].concat()
    }

    fn key_items(&self, desk: &Desk) -> Vec<Item> {
        let has_two = self.rule_set().rules().players() == 2;
        let actions =
            Keymap::new(self.rule_set(), &desk.settings).keys.into_iter().map(|(action, _)| action);
        let own = actions.filter(|action| !matches!(action, Action::Button { player, .. } if has_two && *player != self.player));
        let choosers = [Item::Family].into_iter().chain(has_two.then_some(Item::Player));
        choosers.chain(own.map(Item::Key)).chain([Item::ResetKeys]).collect()
    }
}
