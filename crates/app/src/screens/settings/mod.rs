//! The settings screen: pages of rows, and a board to try them on.

mod bindings;
mod items;
mod rows;

use std::time::Duration;

use fangkuai_engine::{Handling, Key, RuleSet};
use items::{Item, PAGES, Page};

use crate::controls::Control;
use crate::controls::keymap::family;
use crate::desk::Desk;
use crate::{Choice, Command, Edit, Form, Home, PadButton, Play, Scene, form};
use fangkuai_library::settings::cut_name;

/// The test board's rules, under which nothing can be lost.
const TRIAL: &str = "zen";
/// What a pad can spell a name with.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

/// What the next press is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Browsing,
    /// It will be bound to the row in focus.
    Listening,
    Typing,
    /// It goes to the test board.
    Trying,
}

pub struct Setup {
    page: Page,
    focus: usize,
    mode: Mode,
    /// Whose handling, keys or pad buttons are in view.
    player: usize,
    /// The rule sets that share keys, for each family.
    families: Vec<Vec<RuleSet>>,
    family: usize,
    trial: Option<Play>,
    /// Each player's last handling that was no preset, so that trying the presets does not lose it.
    own_handling: [Option<Handling>; 2],
}

impl Setup {
    /// The keys in view are at first those of `in_view`.
    pub(crate) fn new(home: &Home, in_view: Option<&RuleSet>, desk: &mut Desk) -> Self {
        let mut families: Vec<Vec<RuleSet>> = Vec::new();
        for rule_set in home.games().map(|game| &game.rule_set).chain(in_view) {
            match families.iter_mut().find(|kin| family(&kin[0]) == family(rule_set)) {
                Some(kin) if kin.iter().any(|own| own.name() == rule_set.name()) => {}
                Some(kin) => kin.push(rule_set.clone()),
                None => families.push(vec![rule_set.clone()]),
            }
        }
        let own = families.iter().position(|kin| Some(family(&kin[0])) == in_view.map(family));
        let trial = home.games().find(|game| game.rule_set.name() == TRIAL);
        let mut setup = Self {
            page: Page::Handling,
            focus: 0,
            mode: Mode::Browsing,
            own_handling: [None; 2],
            player: 0,
            family: own
                .or(families.iter().position(|kin| kin[0].rules().players() == 1))
                .unwrap_or(0),
            families,

            trial: trial.map(|game| Play::trial(game.clone(), desk)),
        };
        setup.dress_trial(desk);
        setup
    }

    pub(crate) fn form(&self, desk: &Desk) -> Form {
        let rows: Vec<_> = self
            .items(desk)
            .into_iter()
            .zip(0..)
            .map(|(item, index)| self.row(item, index == self.focus, desk))
            .collect();
        Form { focus: self.focus.min(rows.len() - 1), rows }
    }

    fn focused(&self, desk: &Desk) -> Item {
        let items = self.items(desk);
        items[self.focus.min(items.len() - 1)]
    }

    pub(crate) fn button_in_focus(&self, desk: &Desk) -> Option<Command> {
        if let Item::Button(command) = self.focused(desk) { Some(command) } else { None }
    }

    /// The test board, on the pages that change how it plays or looks.
    pub fn trial(&self, now: Duration) -> Option<Scene<'_>> {
        let trial =
            self.trial.as_ref().filter(|_| matches!(self.page, Page::Handling | Page::Look));
        trial.map(|trial| trial.scene(now))
    }

    pub fn is_trying(&self) -> bool {
        self.mode == Mode::Trying
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.mode == Mode::Typing
    }

    pub(crate) fn is_browsing(&self) -> bool {
        self.mode == Mode::Browsing
    }

    pub(crate) fn edits_repeat(&self, desk: &Desk) -> bool {
        self.is_typing() || matches!(self.focused(desk), Item::Slider(..) | Item::SoftDrop)
    }

    /// Whether music should play, so that its volume can be judged.
    pub(crate) fn wants_music(&self) -> bool {
        self.page == Page::Sound
    }

    pub(crate) fn board(&self) -> Option<&Play> {
        self.trial.as_ref()
    }

    pub(crate) fn board_mut(&mut self) -> Option<&mut Play> {
        self.trial.as_mut()
    }

    pub(crate) fn choices(&self, desk: &Desk) -> Vec<Choice> {
        let (enter, back) = (Command::Edit(Edit::Enter).choice(), Command::Back.choice());
        let remove =
            Command::Edit(Edit::Remove).choice().on(Key::Backspace).on_pad(PadButton::North);
        let step = Command::Edit(Edit::Step(1)).choice().on(Key::Right);
        let mut choices = match (self.mode, self.focused(desk)) {
            (Mode::Trying, _) => return vec![back.labelled("done").on_pad(PadButton::Start)],
            (Mode::Listening, _) => return vec![back.labelled("cancel").on_pad(PadButton::Start)],
            (Mode::Typing, _) => return vec![back.labelled("done").on(Key::Enter)],
            (_, Item::Key(_) | Item::PadButton(_)) => {
                vec![enter.labelled("add-key"), remove.labelled("remove-key")]
            }
            (_, Item::Button(_)) => vec![enter.labelled("choose")],
            (_, Item::Pages) => vec![step.labelled("next-page")],
            _ => vec![step],
        };
        choices.extend(self.trial(desk.now).map(|_| Command::Try.choice().on_pad(PadButton::West)));
        choices
    }

    pub(crate) fn command_for(&self, key: Key, desk: &Desk) -> Option<Command> {
        let page = |step| Edit::Step(step).choose(self.page as usize, PAGES.len());
        match key {
            _ if key == crate::controls::pads::menu_key(PadButton::North) && desk.text.for_pad => {
                Some(Command::Edit(Edit::Remove))
            }
            Key::PageUp => Some(Command::View(page(-1))),
            Key::PageDown => Some(Command::View(page(1))),
            _ if [Command::Try.choice().key, crate::controls::pads::menu_key(PadButton::West)]
                .contains(&key) =>
            {
                Some(Command::Try)
            }
            _ => form::command_for(key, self.focus, self.items(desk).len()),
        }
    }

    /// Takes a press while the screen is listening, typing or trying.
    pub(crate) fn press(&mut self, control: Control, desk: &mut Desk) -> Option<Command> {
        let leaves = matches!(
            control,
            Control::Key(Key::Escape) | Control::Pad { button: PadButton::Start, .. }
        );
        match (self.mode, control) {
            _ if leaves => Some(Command::Back),
            (Mode::Trying, _) => {
                let asked = self.trial.as_mut()?.press(control, None, desk);
                asked.filter(|&command| command == Command::Mute)
            }
            (Mode::Listening, _) => {
                self.bind(control, desk)?;
                self.changed(desk);
                Some(Command::Back)
            }
            _ => match (control.key(), matches!(control, Control::Pad { .. })) {
                (Key::Enter | Key::Escape, _) => Some(Command::Back),
                (Key::Backspace, _) | (Key::Left, true) => Some(Command::Edit(Edit::Remove)),
                (Key::Right, true) => Some(Command::Edit(Edit::Step(0))),
                (Key::Up, true) => Some(Command::Edit(Edit::Step(1))),
                (Key::Down, true) => Some(Command::Edit(Edit::Step(-1))),
                _ => None,
            },
        }
    }

    fn enter(&mut self, mode: Mode, desk: &mut Desk) {
        let before = std::mem::replace(&mut self.mode, mode);
        if let Some(trial) = &mut self.trial
            && (before == Mode::Trying) != (mode == Mode::Trying)
        {
            trial.try_out(mode == Mode::Trying, desk);
        }
    }

    /// Goes back to browsing, and says whether it was doing anything else.
    pub(crate) fn stop(&mut self, desk: &mut Desk) -> bool {
        let was_busy = !self.is_browsing();
        self.enter(Mode::Browsing, desk);
        was_busy
    }

    pub(crate) fn toggle_trial(&mut self, desk: &mut Desk) {
        let tries = !self.is_trying() && self.trial(desk.now).is_some();
        self.enter(if tries { Mode::Trying } else { Mode::Browsing }, desk);
    }

    /// The mouse can move sliders while the keys work the test board.
    pub(crate) fn set_focus(&mut self, focus: usize, desk: &mut Desk) {
        if focus != self.focus && !self.is_trying() {
            self.stop(desk);
        }
        self.focus = focus.min(self.items(desk).len() - 1);
    }

    pub(crate) fn set_page(&mut self, page: usize, desk: &mut Desk) {
        self.stop(desk);
        (self.page, self.focus) = (PAGES[page.min(PAGES.len() - 1)].0, 0);
    }

    pub(crate) fn edit(&mut self, edit: Edit, desk: &mut Desk) {
        self.change(self.focused(desk), edit, desk);
        self.changed(desk);
    }

    /// Adds to the name that is being typed, or with `replaces` takes its place.
    pub(crate) fn write(&mut self, words: &str, replaces: bool, desk: &mut Desk) {
        let (Mode::Typing, Item::Name(player)) = (self.mode, self.focused(desk)) else { return };
        let name = &mut desk.settings.player_mut(player).name;
        let all = name.chars().filter(|_| !replaces).chain(words.chars());
        let whole: String = all.filter(|letter| !letter.is_control()).collect();
        *name = cut_name(&whole).to_owned();
        self.changed(desk);
    }

    /// A step of 0 adds a letter to the name, and any other changes its last.
    fn spell(name: &mut String, step: i8) {
        let last = if step == 0 { None } else { name.pop() };
        let index = last.and_then(|last| LETTERS.find(last));
        let index = index.map_or(0, |index| Edit::Step(step).choose(index, LETTERS.len()));
        name.extend(LETTERS.chars().nth(index));
        name.truncate(cut_name(name).len());
    }

    fn changed(&mut self, desk: &mut Desk) {
        desk.save_settings_soon();
        self.dress_trial(desk);
    }

    fn dress_trial(&mut self, desk: &mut Desk) {
        let handling = desk.settings.handling()[self.player];
        self.trial.iter_mut().for_each(|trial| trial.follow_settings([handling; 2], desk));
    }
}
