//! The settings screen: pages of rows, and a board to try them on.

mod bindings;
mod command;
mod families;
mod items;
mod keys;
mod name;
mod on_offer;
mod scale;
mod sheet;

use std::time::Duration;

use fangkuai_engine::{Button, Key, RuleSet};
use fangkuai_library::theme::Music;

use self::families::Families;
use self::items::{Item, Link, PAGES, Page};
use self::keys::Mode;
use self::scale::LONGEST_TIME;
use self::sheet::{Sheet, label_id};
use crate::app_command::{self, AppCommand};
use crate::choice::Choice;
use crate::command::Command;
use crate::controls::control::{Control, Press};
use crate::controls::keymap::Action;
use crate::controls::pads::Pads;
use crate::cue::{Cue, Soundtrack};
use crate::device::Device;
use crate::form_keys::{edit_for, focus_after};
use crate::front::Request;
use crate::host::Host;
use crate::line_editor::LineEditor;
use crate::notice::{ABOUT_TRANSFERS, Notice};
use crate::outbox::Outbox;
use crate::place::Place;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::confirm::{ConfirmScreen, agree};
use crate::screens::licences::LicencesScreen;
use crate::screens::line;
use crate::screens::theme_files::ThemeFilesScreen;
use crate::stores::catalogue::Catalogue;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::tab::Tab;
use crate::test_board::TestBoard;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::form::{Edit, Form, FormView, TestBoardView};
use crate::view::frame::View;
use crate::view::game::TouchControl;
use crate::view::widgets::Pills;

pub use self::command::SettingsCommand;

/// Nothing can be lost under these rules.
const TEST_BOARD_GAME: &str = "zen";

/// Where words go in the name that is being typed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Writing {
    AtTheEnd,
    InItsPlace,
}

pub struct SettingsScreen {
    sheet: Sheet,
    /// The place of the row in focus among the sheet's items. A pad that is unplugged takes its row
    /// away, so this may lie past the end.
    focus: usize,
    mode: Mode,
    board: Option<TestBoard>,
    /// What plays on the Sound page, so that its volume can be judged.
    music: Option<Music>,
    settings: Shared<SettingsStore>,
    host: Host,
}

impl SettingsScreen {
    /// It opens on the keys of `rules_in_view`. `music` is that of a game that is paused behind it.
    pub(crate) fn new(
        rules_in_view: Option<&RuleSet>,
        music: Option<Music>,
        catalogue: &Catalogue,
        settings: Shared<SettingsStore>,
        pads: Shared<Pads>,
        host: Host,
        outbox: &mut Outbox,
    ) -> Self {
        let game = catalogue.named(TEST_BOARD_GAME);
        let board = game.map(|game| TestBoard::new(game, &settings.borrow().values, &host, outbox));
        let music = music.or_else(|| Some(board.as_ref()?.soundtrack(true)?.music));
        let sheet = Sheet::new(Families::new(catalogue, rules_in_view), settings.clone(), pads);
        Self { sheet, focus: 0, mode: Mode::Browsing, board, music, settings, host }
    }

    /// The test board stands on the pages that change how it plays or looks.
    fn board_in_view(&self) -> Option<&TestBoard> {
        self.board.as_ref().filter(|_| matches!(self.sheet.page, Page::Handling | Page::Look))
    }

    fn board_being_tried(&self) -> Option<&TestBoard> {
        self.board.as_ref().filter(|_| self.mode == Mode::Trying)
    }

    fn items(&self) -> Vec<Item> {
        self.sheet.items(self.host.front())
    }

    fn focused(&self) -> Item {
        let items = self.items();
        items[self.focus.min(items.len() - 1)]
    }

    fn set_mode(&mut self, mode: Mode, now: Duration, outbox: &mut Outbox) {
        if let Some(board) = &mut self.board {
            if self.mode == Mode::Trying {
                board.stop(now, outbox);
            }
            if mode == Mode::Trying {
                board.start(now, outbox);
            }
        }
        self.mode = mode;
    }

    /// The mouse can move sliders while the keys work the test board.
    fn set_focus(&mut self, focus: usize) {
        if focus != self.focus && self.mode != Mode::Trying {
            self.mode = Mode::Browsing;
        }
        self.focus = focus.min(self.items().len() - 1);
    }

    fn turn_to(&mut self, page: usize, now: Duration, outbox: &mut Outbox) {
        self.set_mode(Mode::Browsing, now, outbox);
        self.sheet.page = PAGES[page.min(PAGES.len() - 1)].0;
        self.focus = 0;
    }

    fn edit(&mut self, edit: Edit, now: Duration, text: &Text, outbox: &mut Outbox) -> Transition {
        let mut cue = Some(Cue::Menu);
        match (self.focused(), edit) {
            (Item::Link(link), Edit::Enter) => return self.follow_link(link, outbox),
            (item @ (Item::ResetKeys | Item::ResetPad), Edit::Enter) => {
                return self.ask_to_reset(item, text);
            }
            (Item::Slider(id, _, scale), Edit::Enter) if scale.is_of_time() => {
                return self.ask_for_time(id, text, outbox);
            }
            (Item::Pages, _) => self.turn_to(self.sheet.page_after(edit), now, outbox),
            (Item::Key(_) | Item::PadButton(_), Edit::Enter) => {
                self.set_mode(Mode::Listening, now, outbox)
            }
            (Item::Name(hand), Edit::Enter) => self.start_typing(hand, now, text, outbox),
            // Only a pad that is spelling a name steps through its letters.
            (Item::Name(_), Edit::Step(_)) if self.mode != Mode::Typing => cue = None,
            (item, _) => cue = self.sheet.change(item, edit),
        }
        if let Some(cue) = cue {
            outbox.play(cue);
        }
        self.note_change(now);
        Transition::Stay
    }

    fn ask_to_reset(&self, item: Item, text: &Text) -> Transition {
        let heading = self.sheet.row(item, false, text).label;
        let words = format!("{} {}", text.get("reset-about"), self.note(text));
        let question =
            ConfirmScreen::new(heading, words, vec![agree(SettingsCommand::Reset, "restore")]);
        Transition::Overlay(Box::new(question))
    }

    fn ask_for_time(&self, title: &'static str, text: &Text, outbox: &mut Outbox) -> Transition {
        const LONGEST: usize = 12;
        const PAD_LETTERS: &str = "1234567890.F";
        let in_frames = self.settings.borrow().values.times_in_frames;
        let question = line::Question {
            title,
            about: if in_frames { "ask-frames" } else { "ask-milliseconds" },
            label: "time",
            editor: LineEditor::new(String::new(), LONGEST, PAD_LETTERS),
            answer: |typed| SettingsCommand::SetTime(typed).into(),
        };
        line::ask(question, self.host.front(), text, outbox)
    }

    fn set_time(&mut self, typed: &str, now: Duration, text: &Text, outbox: &mut Outbox) {
        outbox.withdraw(&["notice-not-a-time"]);
        if self.sheet.set_time(self.focused(), typed) {
            self.note_change(now);
        } else if !typed.is_empty() {
            let about =
                text.count_with("not-a-time-about", LONGEST_TIME.into(), &[("typed", typed)]);
            outbox.post(Notice::failure("notice-not-a-time", about));
        }
    }

    fn start_typing(&mut self, hand: usize, now: Duration, text: &Text, outbox: &mut Outbox) {
        self.set_mode(Mode::Typing, now, outbox);
        if self.host.front().transfers_files() && text.device != Device::Pad {
            let question = self.sheet.row(Item::Name(hand), true, text).label;
            let name = self.settings.borrow().values.players()[hand].name.clone();
            outbox.request(Request::AskText { question, text: name });
        }
    }

    /// Adds words to the name that is being typed, if one is, or with `replaces` puts them in its place.
    fn write_name(&self, words: &str, writing: Writing, now: Duration, outbox: &mut Outbox) {
        let (Mode::Typing, Item::Name(hand)) = (self.mode, self.focused()) else { return };
        let mut store = self.settings.borrow_mut();
        let typed = &mut store.values.player_mut(hand).name;
        if writing == Writing::InItsPlace {
            typed.clear();
        }
        if !name::append(typed, words) {
            outbox.post(Notice::news("notice-name-cut", String::new()));
        }
        store.save_soon(now);
    }

    fn note_change(&mut self, now: Duration) {
        self.settings.borrow_mut().save_soon(now);
        self.dress_board();
    }

    fn dress_board(&mut self) {
        if let Some(board) = &mut self.board {
            board.follow(&self.settings.borrow().values, self.sheet.hand);
        }
    }

    fn follow_link(&self, link: Link, outbox: &mut Outbox) -> Transition {
        match link {
            Link::Export => Transition::Send(AppCommand::Export.into()),
            Link::OpenFile => Transition::Send(AppCommand::OpenFile.into()),
            Link::ThemeFiles => self.list_theme_files(outbox),
            Link::Identity => Transition::Send(AppCommand::ShowIdentity.into()),
            Link::Licences => Transition::Overlay(Box::new(LicencesScreen::new())),
        }
    }

    fn list_theme_files(&self, outbox: &mut Outbox) -> Transition {
        outbox.withdraw(ABOUT_TRANSFERS);
        let delete = |path| SettingsCommand::DeleteThemeFile(path).into();
        match outbox.attempt("notice-unreadable", ThemeFilesScreen::new(&self.host.files, delete)) {
            Some(list) => Transition::Overlay(Box::new(list)),
            None => Transition::Stay,
        }
    }

    fn choices(&self) -> Vec<Choice> {
        let mut choices = keys::choices(self.mode, self.focused());
        if self.mode == Mode::Browsing && self.board_in_view().is_some() {
            choices.push(keys::try_it());
        }
        choices
    }

    fn while_browsing(&self, press: Press) -> Option<SettingsCommand> {
        let key = press.key();

        match key {
            Key::PageUp => Some(SettingsCommand::TurnTo(self.sheet.page_after(Edit::Step(-1)))),
            Key::PageDown => Some(SettingsCommand::TurnTo(self.sheet.page_after(Edit::Step(1)))),
            _ => match focus_after(key, self.focus, self.items().len()) {
                Some(row) => Some(SettingsCommand::Focus(row)),
                None => edit_for(key).map(SettingsCommand::Edit),
            },
        }
    }

    /// Explains the row in focus.
    fn note(&self, text: &Text) -> String {
        match self.focused() {
            Item::Pages if self.sheet.page == Page::Files => self.about_storage(text),
            Item::Remark(_) => String::new(),
            Item::Figure(id, ..) => text.get(&format!("{id}-note")),
            Item::Key(_) | Item::PadButton(_) => text.get("key-note"),
            Item::Name(_) if self.mode == Mode::Typing && text.device == Device::Pad => {
                text.get("name-pad-note")
            }
            Item::Name(_) => text.get("name-note"),
            item => label_id(item).map(|id| text.get(&format!("{id}-note"))).unwrap_or_default(),
        }
    }

    /// Where the player's files are, or in a browser how much room they take.
    fn about_storage(&self, text: &Text) -> String {
        let files = &self.host.files;
        if self.host.front().transfers_files() {
            return text.count("storage-used", files.percent_used().unwrap_or(0).into());
        }
        text.fill("records-are-in", &[("folder", &files.records_folder().display().to_string())])
    }

    fn board_view(&self, now: Duration, text: &Text) -> Option<TestBoardView<'_>> {
        let choice = match self.mode {
            Mode::Browsing => Some(keys::try_it()),
            Mode::Trying => Some(keys::stop_trying()),
            Mode::Listening | Mode::Typing => None,
        };
        Some(TestBoardView {
            game: self.board_in_view()?.view(now, text),
            has_keys: self.mode == Mode::Trying,
            click: SettingsCommand::Try.into(),
            offer: choice.map(|choice| choice.offer(text)),
        })
    }
}

impl Update for SettingsScreen {
    type Command = SettingsCommand;

    fn update(
        &mut self,
        command: SettingsCommand,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            SettingsCommand::Focus(row) => {
                self.set_focus(row);
                outbox.play(Cue::Menu);
            }
            SettingsCommand::TurnTo(page) => self.turn_to(page, now, outbox),
            SettingsCommand::Edit(edit) => return self.edit(edit, now, text, outbox),
            SettingsCommand::Bind(control) => match self.sheet.bind(self.focused(), control) {
                Ok(()) => {
                    outbox.withdraw(&["notice-not-bound"]);
                    self.mode = Mode::Browsing;
                    self.note_change(now);
                }
                Err(reason) => outbox.post(Notice::failure("notice-not-bound", text.get(reason))),
            },
            SettingsCommand::SetTime(typed) => self.set_time(&typed, now, text, outbox),
            SettingsCommand::Reset => {
                self.sheet.change(self.focused(), Edit::Enter);
                self.note_change(now);
            }
            SettingsCommand::Try => {
                let starts = self.mode != Mode::Trying && self.board_in_view().is_some();
                self.set_mode(if starts { Mode::Trying } else { Mode::Browsing }, now, outbox);
            }
            SettingsCommand::DeleteThemeFile(path) => {
                outbox.report_deletion(self.host.files.remove(&path));
                return self.list_theme_files(outbox);
            }
        }
        Transition::Stay
    }

    fn repeats(&self, command: &SettingsCommand) -> bool {
        let is_gradual = matches!(self.focused(), Item::Slider(..) | Item::SoftDrop);
        match command {
            SettingsCommand::Focus(_) => true,
            SettingsCommand::Edit(Edit::Step(_) | Edit::Remove) => {
                is_gradual || self.mode == Mode::Typing
            }
            SettingsCommand::Edit(Edit::Enter | Edit::Slide(_))
            | SettingsCommand::TurnTo(_)
            | SettingsCommand::Bind(_)
            | SettingsCommand::SetTime(_)
            | SettingsCommand::Try
            | SettingsCommand::Reset
            | SettingsCommand::DeleteThemeFile(_) => false,
        }
    }
}

impl Screen for SettingsScreen {
    fn view<'a>(&'a self, now: Duration, text: &'a Text) -> View<'a> {
        let items = self.items();
        let focus = self.focus.min(items.len() - 1);
        // The pages are the first item, and are shown apart from the form's rows.
        let mut rows = Vec::new();
        for (place, &item) in items.iter().enumerate().skip(1) {
            let is_busy = place == focus && self.mode != Mode::Browsing;
            rows.push(self.sheet.row(item, is_busy, text));
        }
        View::Form(FormView {
            spotlight: None,
            pages: Some(Pills {
                names: PAGES.map(|(_, id)| text.get(id)).into(),
                current: self.sheet.page as usize,
                is_focused: focus == 0,
                choose: |page| SettingsCommand::TurnTo(page).into(),
            }),
            form: Form {
                rows,
                focus: focus.checked_sub(1),
                set_focus: |row| SettingsCommand::Focus(row + 1).into(),
                edit: |edit| SettingsCommand::Edit(edit).into(),
            },
            note: self.note(text),
            test_board: self.board_view(now, text),
        })
    }

    fn steer(&mut self, press: Press, now: Duration, outbox: &mut Outbox) -> bool {
        match &mut self.board {
            Some(board) if self.mode == Mode::Trying && !keys::is_way_out(press) => {
                board.press(press, now, outbox)
            }
            _ => false,
        }
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        match self.mode {
            Mode::Browsing => self.while_browsing(press).map(Command::from),
            _ if keys::is_way_out(press) => Some(AppCommand::Back.into()),
            Mode::Typing => keys::while_typing(press),
            Mode::Trying => {
                let action = self.board.as_ref()?.action(press)?;
                (action == Action::Mute).then(|| AppCommand::Mute.into())
            }
            Mode::Listening => Some(SettingsCommand::Bind(press.control).into()),
        }
    }

    fn footer(&self) -> Vec<Choice> {
        let mut choices = self.choices();
        if self.mode == Mode::Browsing {
            choices.push(app_command::back());
        }
        choices
    }

    fn status(&self) -> Status {
        Status {
            is_moving: self.board.as_ref().is_some_and(TestBoard::is_moving),
            is_typing: self.mode == Mode::Typing,
            takes_every_key: self.mode != Mode::Browsing,
            wants_binding: self.mode == Mode::Listening,
            is_midway: self.mode != Mode::Browsing,
            ..Status::default()
        }
    }

    fn tick(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        if let Some(board) = &mut self.board {
            board.tick(now, outbox);
        }
        Transition::Stay
    }

    fn back(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        if self.mode == Mode::Browsing {
            return Transition::Back;
        }
        outbox.withdraw(&["notice-not-bound"]);
        self.set_mode(Mode::Browsing, now, outbox);
        Transition::Stay
    }

    fn place(&self) -> Option<Place> {
        Some(Place::of_tab(Tab::SETTINGS))
    }

    fn touch_controls(&self, text: &Text) -> Vec<TouchControl> {
        self.board_being_tried().map(|board| board.touch_controls(text)).unwrap_or_default()
    }

    fn touch(&mut self, hand: usize, button: Button, now: Duration, outbox: &mut Outbox) {
        if let Some(board) = &mut self.board {
            board.touch(hand, button, now, outbox);
        }
    }

    fn has_bound(&self, key: Key) -> bool {
        self.board_being_tried().is_some_and(|board| board.action(Press::of_key(key)).is_some())
    }

    fn help(&self) -> Option<Topic> {
        let choices = if self.mode == Mode::Browsing { self.choices() } else { Vec::new() };
        Some(Topic::Screen { name: "settings", choices })
    }

    fn typed(&mut self, words: &str, now: Duration, outbox: &mut Outbox) {
        self.write_name(words, Writing::AtTheEnd, now, outbox);
    }

    fn answered(&mut self, words: Option<&str>, now: Duration, outbox: &mut Outbox) -> Transition {
        if let Some(words) = words {
            self.write_name(words, Writing::InItsPlace, now, outbox);
        }
        self.set_mode(Mode::Browsing, now, outbox);
        Transition::Stay
    }

    fn release(&mut self, control: Control, now: Duration, outbox: &mut Outbox) {
        if let Some(board) = &mut self.board {
            board.release(control, now, outbox);
        }
    }

    fn tap(&mut self, key: Key, now: Duration, outbox: &mut Outbox) -> Option<Transition> {
        self.board.as_mut()?.tap(key, now, outbox).then_some(Transition::Stay)
    }

    fn pause(&mut self, now: Duration, outbox: &mut Outbox) {
        if self.mode == Mode::Trying {
            self.set_mode(Mode::Browsing, now, outbox);
        }
    }

    fn music(&self) -> Option<Soundtrack> {
        let is_running = self.sheet.page == Page::Sound;
        Some(Soundtrack { music: self.music.clone()?, is_running, tension: 0 })
    }

    fn settings_reloaded(&mut self, _: Duration, _: &mut Outbox) {
        self.dress_board();
    }
}
