//! What is on each page of the settings. A new switch or slider is one line here.

use fangkuai_engine::Button;
use fangkuai_library::settings::Settings;
use fangkuai_library::theme::Figure;

use super::bindings::Bindings;
use super::scale::Scale;
use crate::controls::keymap::Action;
use crate::controls::pads::Pads;
use crate::front::Front;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Handling,
    Keys,
    Pads,
    Sound,
    Look,
    Figures,
    Files,
    General,
}

/// Each with the id of its name, in the order of the enum.
pub const PAGES: [(Page, &str); 8] = [
    (Page::Handling, "page-handling"),
    (Page::Keys, "page-keys"),
    (Page::Pads, "page-pads"),
    (Page::Sound, "page-sound"),
    (Page::Look, "page-look"),
    (Page::Figures, "page-figures"),
    (Page::Files, "page-files"),
    (Page::General, "page-general"),
];

/// Finds one setting, given the hand whose settings are in view.
pub type Finder<T> = fn(&mut Settings, usize) -> &mut T;

/// One row. Where it has the id of a label, that of its note is the same with `-note`.
#[derive(Clone, Copy)]
pub enum Item {
    /// The names of the pages, over the other rows.
    Pages,
    Switch(&'static str, Finder<bool>),
    Slider(&'static str, Finder<u16>, Scale),
    Remark(&'static str),
    Link(Link),
    /// Chooses whose handling, keys or pad buttons are in view.
    Hand,
    Preset,
    SoftDrop,
    Family,
    Key(Action),
    ResetKeys,
    /// Chooses whose a pad is. It has the front end's number for the pad.
    Pad(usize),
    PadButton(Button),
    ResetPad,
    Buffer,
    Scenery,
    Palette,
    /// Chooses the figure for one place beside the well. It has the id of its label, and its number.
    Figure(&'static str, u8, Finder<Figure>),
    Language,
    /// The name of the person with this hand.
    Name(usize),
}

/// A button that sets nothing, and leads elsewhere.
#[derive(Clone, Copy)]
pub enum Link {
    Export,
    OpenFile,
    ThemeFiles,
    Identity,
    Licences,
}

impl Link {
    pub fn label(self) -> &'static str {
        match self {
            Self::Export => "export",
            Self::OpenFile => "open-file",
            Self::ThemeFiles => "delete-theme",
            Self::Identity => "identity",
            Self::Licences => "licences",
        }
    }
}

const PERCENT: Scale = Scale::percent(0, 100);

const HANDLING: &[Item] = &[
    Item::Hand,
    Item::Preset,
    Item::Slider(
        "das",
        |all, hand| &mut all.player_mut(hand).handling.das_ms,
        Scale::milliseconds(400, 1),
    ),
    Item::Slider(
        "arr",
        |all, hand| &mut all.player_mut(hand).handling.arr_ms,
        Scale::milliseconds(100, 1),
    ),
    Item::SoftDrop,
    Item::Slider(
        "soft-drop-delay",
        |all, hand| &mut all.player_mut(hand).handling.soft_drop_delay_ms,
        Scale::milliseconds(300, 1),
    ),
    Item::Slider(
        "das-cut",
        |all, hand| &mut all.player_mut(hand).handling.das_cut_ms,
        Scale::milliseconds(200, 1),
    ),
    Item::Switch("das-cancel", |all, hand| &mut all.player_mut(hand).handling.das_cancel),
    Item::Switch("turn-at-spawn", |all, hand| &mut all.player_mut(hand).handling.turn_at_spawn),
    Item::Switch("hold-at-spawn", |all, hand| &mut all.player_mut(hand).handling.hold_at_spawn),
    Item::Slider(
        "drop-guard",
        |all, hand| &mut all.player_mut(hand).handling.drop_guard_ms,
        Scale::milliseconds(300, 10),
    ),
    Item::Switch("times-in-frames", |all, _| &mut all.times_in_frames),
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

const FIGURES: &[Item] = &[
    Item::Figure("figure-alone", 1, |all, _| &mut all.look.figures[0]),
    Item::Figure("figure-alone", 2, |all, _| &mut all.look.figures[1]),
    Item::Figure("figure-alone", 3, |all, _| &mut all.look.figures[2]),
    Item::Figure("figure-alone", 4, |all, _| &mut all.look.figures[3]),
    Item::Figure("figure-in-match", 1, |all, _| &mut all.look.match_figures[0]),
    Item::Figure("figure-in-match", 2, |all, _| &mut all.look.match_figures[1]),
    Item::Figure("figure-in-match", 3, |all, _| &mut all.look.match_figures[2]),
    Item::Switch("uncapped-score", |all, _| &mut all.look.uncapped_score),
];

const DEAD_ZONE: Item =
    Item::Slider("dead-zone", |all, _| &mut all.pads.dead_zone, Scale::percent(10, 90));

const FILES: &[Item] = &[
    Item::Link(Link::Export),
    Item::Link(Link::OpenFile),
    Item::Link(Link::ThemeFiles),
    Item::Link(Link::Identity),
];

const GENERAL: &[Item] =
    &[Item::Language, Item::Name(0), Item::Name(1), Item::Link(Link::Licences)];

/// The row of pages comes first. What a front end has no use for is left out.
pub fn on_page(
    page: Page,
    bindings: Bindings<'_>,
    settings: &Settings,
    pads: &Pads,
    front: Front,
) -> Vec<Item> {
    let mut items = vec![Item::Pages];
    match page {
        Page::Handling => {
            if front == (Front::Terminal { releases: false }) {
                items.push(Item::Remark("handling-unused"));
            }
            items.extend(HANDLING);
        }
        Page::Keys => {
            items.push(Item::Family);
            if bindings.has_several_hands() {
                items.push(Item::Hand);
            }
            items.extend(bindings.actions(settings).into_iter().map(Item::Key));
            items.push(Item::ResetKeys);
        }
        Page::Pads if front.is_terminal() => items.push(Item::Remark("pads-unused")),
        Page::Pads => {
            if pads.connected().next().is_none() {
                items.push(Item::Remark("no-pads"));
            }
            items.extend(pads.connected().filter_map(|pad| pad.number).map(Item::Pad));
            items.extend([DEAD_ZONE, Item::Hand]);
            items.extend(Button::ALL.iter().copied().map(Item::PadButton));
            items.push(Item::ResetPad);
        }
        Page::Sound => {
            items.extend(SOUND);
            // Only on Linux can the game choose its buffer.
            if cfg!(target_os = "linux") {
                items.push(Item::Buffer);
            }
        }
        Page::Figures => items.extend(FIGURES),
        Page::Look => {
            items.push(Item::Scenery);
            if !front.is_terminal() {
                items.extend(MOTION);
            }
            items.extend(LOOK);
        }
        Page::Files => items.extend(FILES),
        Page::General => items.extend(GENERAL),
    }
    items
}
