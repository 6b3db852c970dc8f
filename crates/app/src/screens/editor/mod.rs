//! The editor: a game's rules as pages of rows and drawings, with the bot trying it beside them.

mod changes;
mod checked_draft;
mod colours;
mod command;
mod fault;
mod gravity_steps;
mod items;
mod painter;
mod piece_grid;
mod rows;
mod values;
mod view_builder;

use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_engine::keys::Kind;
use fangkuai_learn::game_puzzle::Solution;
use fangkuai_library::draft::{Draft, Undo, pieces};
use fangkuai_library::rule_keys::RuleKeys;
use fangkuai_library::settings::PadButton;
use fangkuai_library::theme::Theme;

use self::changes::{Changes, TITLE};
use self::checked_draft::CheckedDraft;
use self::colours::COLOURS;
use self::items::{Item, PAGES, Page};
use self::painter::Painter;
use self::rows::{Wording, holds_an_amount, is_amount, is_text, rule_key_of};
use self::view_builder::ViewBuilder;
use crate::app_command;
use crate::choice::{Choice, wrapped};
use crate::command::Command;
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::destination::Destination;
use crate::form_keys::{edit_for, focus_after, stepped};
use crate::host::Host;
use crate::line_editor::{LETTERS, LineEditor};
use crate::outbox::Outbox;
use crate::place::Place;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::confirm::{ConfirmScreen, agree};
use crate::screens::line;
use crate::screens::test_play::TestPlayScreen;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::{Shared, share};
use crate::tab::Tab;
use crate::text::Text;
use crate::topic::Topic;
use crate::trial::{SOLUTION_KEY, Trial};
use crate::view::field::Dab;
use crate::view::form::Edit;
use crate::view::frame::View;

pub use self::command::EditorCommand;

/// A line that is typed may be as long as the longest fixed queue.
const LONGEST_LINE: usize = 10_000;
const PAD_DIGITS: &str = "1234567890 .";

pub struct EditorScreen {
    work: CheckedDraft,
    page: Page,
    /// The place of the item in focus. Rows come and go, so it may lie past the end.
    focus: usize,
    painter: Painter,
    themes: Vec<String>,
    /// Each table as it was when its switch was last turned off.
    turned_off: RuleKeys,
    /// Where a test play leaves the way in which it won a puzzle.
    won_by: Shared<Option<Solution>>,
    now: Duration,
    settings: Shared<SettingsStore>,
    host: Host,
}

impl EditorScreen {
    /// It opens at a fault if there is one.
    pub(crate) fn new(draft: Draft, settings: Shared<SettingsStore>, host: Host) -> Self {
        let mut editor = Self {
            painter: Painter::new(draft.keys()),
            work: CheckedDraft::new(draft),
            page: Page::Pieces,
            focus: 1,
            themes: Theme::names(&host.files),
            turned_off: RuleKeys::default(),
            won_by: share(None),
            now: Duration::ZERO,
            settings,
            host,
        };
        if editor.work.last_sound.rule_set.rules().is_puzzle() {
            editor.go_to_what_a_puzzle_needs();
        }
        editor.go_to_the_fault();
        editor
    }

    pub fn draft(&self) -> &Draft {
        &self.work.draft
    }

    fn letter(&self) -> Option<char> {
        self.painter.letter()
    }

    fn items(&self) -> Vec<Item> {
        items::items(self.page, self.work.keys(), self.letter())
    }

    fn focused(&self) -> Item {
        let mut items = self.items();
        items.swap_remove(self.focus.min(items.len() - 1))
    }

    fn focus_on(&mut self, is_it: impl Fn(&Item) -> bool) {
        self.focus = self.items().iter().position(is_it).unwrap_or(self.focus);
    }

    /// A puzzle needs a field first, and then a goal.
    fn go_to_what_a_puzzle_needs(&mut self) {
        if self.work.keys().has("start.field") {
            self.turn_to(Page::Goal as usize);
            self.focus_on(Item::is_row);
        } else {
            self.turn_to(Page::Field as usize);
            self.focus_on(Item::is_drawing);
        }
    }

    fn go_to_the_fault(&mut self) {
        let place = self.work.fault.as_ref().and_then(|fault| fault.place.clone());
        let Some((page, item)) = place else { return };
        let path = item.path().unwrap_or_default();
        if let Some(of_a_piece) = path.strip_prefix("pieces.") {
            self.choose_piece(of_a_piece.chars().next());
        }
        self.turn_to(page as usize);
        self.focus_on(|other| *other == item);
    }

    fn turn_to(&mut self, page: usize) {
        self.page = PAGES[page.min(PAGES.len() - 1)].0;
        self.focus = 0;
        self.painter.turn_to_the_field(self.page == Page::Field);
    }

    fn choose_piece(&mut self, wanted: Option<char>) {
        self.painter.choose_piece(self.work.keys(), wanted);
    }

    fn changes(&self) -> Changes {
        let sound = &self.work.last_sound.rule_set;
        Changes {
            opened: self.work.draft.keys_as_opened().clone(),
            sound: RuleKeys::of(sound),
            turned_off: self.turned_off.clone(),
            rate: sound.rules().tick_rate(),
            themes: self.themes.clone(),
        }
    }

    /// Changes the keys by way of the item in focus, which keeps the focus if rows come or go.
    fn change(&mut self, edit: impl FnOnce(&mut RuleKeys), outbox: &mut Outbox) {
        let item = self.focused();
        self.work.change(&item, Undo::Alone, edit, self.now, outbox);
        if self.letter().is_none_or(|letter| !pieces::letters(self.work.keys()).contains(&letter)) {
            self.choose_piece(None);
        }
        self.focus_on(|other| *other == item);
    }

    fn edit(&mut self, edit: Edit, text: &Text, outbox: &mut Outbox) -> Transition {
        outbox.play(Cue::Menu);
        let item = self.focused();
        let can_be_typed =
            rule_key_of(&item).is_some_and(|key| is_text(key.kind) || is_amount(key.kind));
        match (&item, edit) {
            (Item::Pages, _) => self.turn_to(stepped(edit, self.page as usize, PAGES.len())),
            (Item::Pieces, Edit::Step(step)) => self.step_piece(step),
            (Item::Pieces, Edit::Enter) => self.add_piece(outbox),
            (Item::Pieces, Edit::Remove) => {
                if let Some(letter) = self.letter() {
                    self.change(|keys| pieces::remove(keys, letter), outbox);
                }
            }
            (Item::Colours(letter), Edit::Step(_) | Edit::Enter) => {
                let current = colours::place_of(self.work.last_sound.theme.palette.of(*letter));
                let place = current.map_or(0, |place| stepped(edit, place, COLOURS.len()));
                self.set_colour(place, outbox);
            }
            (_, Edit::Enter) if item.is_drawing() => {
                self.paint(self.painter.dab_at_cursor(self.work.keys()), outbox)
            }
            (Item::Key(_), Edit::Enter) if can_be_typed => {
                return self.ask_for_value(None, text, outbox);
            }
            _ => {
                if let Item::Part { table, .. } = item
                    && self.work.keys().has(table)
                {
                    self.turned_off.copy(table, self.work.keys());
                }
                let changes = self.changes();
                self.change(|keys| changes.apply(&item, edit, keys), outbox);
            }
        }
        Transition::Stay
    }

    fn step_piece(&mut self, step: i8) {
        let letters = pieces::letters(self.work.keys());
        if let Some(place) = letters.iter().position(|&letter| Some(letter) == self.letter()) {
            self.choose_piece(Some(letters[wrapped(place, step, letters.len())]));
        }
    }

    /// The new piece has the focus, ready to be drawn.
    fn add_piece(&mut self, outbox: &mut Outbox) {
        let Some(letter) = pieces::free_letter(self.work.keys()) else { return };
        let palette = &self.work.last_sound.theme.palette;
        let colour = colours::rarest(palette, &pieces::letters(self.work.keys()));
        self.turn_to(Page::Pieces as usize);
        self.focus_on(|item| *item == Item::Pieces);
        self.change(|keys| pieces::add(keys, letter, &colours::written(colour)), outbox);
        self.choose_piece(Some(letter));
        self.focus_on(Item::is_drawing);
    }

    fn set_colour(&mut self, place: usize, outbox: &mut Outbox) {
        let Some(letter) = self.letter().filter(|_| place < COLOURS.len()) else { return };
        self.focus_on(|item| matches!(item, Item::Colours(_)));
        let key = pieces::key_of(letter, "colour");
        self.change(|keys| keys.set(&key, colours::written(place)), outbox);
    }

    fn paint(&mut self, dab: Dab, outbox: &mut Outbox) {
        self.focus_on(Item::is_drawing);
        let item = self.focused();
        if item.is_drawing() {
            let undo = if dab.goes_on { Undo::WithTheLast } else { Undo::Alone };
            let opened = self.work.draft.keys_as_opened().clone();
            let edit = |keys: &mut RuleKeys| self.painter.paint(keys, dab, &opened);
            self.work.change(&item, undo, edit, self.now, outbox);
        }
    }

    /// Opens a box for the row in focus, with `begun` in it if the player has begun to type.
    fn ask_for_value(&self, begun: Option<char>, text: &Text, outbox: &mut Outbox) -> Transition {
        let item = self.focused();
        let (Item::Key(path), Some(key)) = (&item, rule_key_of(&item)) else {
            return Transition::Stay;
        };
        let wording = Wording { keys: self.work.keys(), text };
        // A number, or a title that is only a stand-in, is quicker typed afresh than rubbed out.
        let is_stand_in = path == TITLE && self.work.draft.is_untitled();
        let is_afresh = is_amount(key.kind) || is_stand_in;
        let words = if is_afresh { String::from_iter(begun) } else { wording.typed(path) };
        let is_words = matches!(key.kind, Kind::Caption | Kind::Pieces { .. });
        let letters = if is_words { LETTERS } else { PAD_DIGITS };
        let is_time = matches!(key.kind, Kind::Time(_));
        let question = line::WordedQuestion {
            title: wording.label(&item),
            about: wording.note(&item),
            label: if is_time { text.get("in-seconds") } else { wording.label(&item) },
            editor: LineEditor::new(words, LONGEST_LINE, letters),
            answer: |words| EditorCommand::Typed(words).into(),
        };
        line::ask_worded(question, self.host.front(), text, outbox)
    }

    fn take_typed(&mut self, words: &str, text: &Text, outbox: &mut Outbox) {
        if let Item::Key(path) = self.focused() {
            let changes = self.changes();
            self.change(
                |keys| changes.set_typed(keys, &path, words, text.language().tag()),
                outbox,
            );
        }
    }

    /// Goes back or on through the draft's changes. The piece that was chosen may have changed or gone.
    fn undo_or_redo(&mut self, command: &EditorCommand, outbox: &mut Outbox) {
        let step = if *command == EditorCommand::Undo { Draft::undo } else { Draft::redo };
        self.work.with_draft(step, self.now, outbox);
        self.choose_piece(self.letter());
        outbox.play(Cue::Menu);
    }

    /// Plays or shares the game. If it is faulty, the player is taken to the fault instead.
    fn play_or_share(&mut self, command: &EditorCommand, outbox: &mut Outbox) -> Transition {
        let Some(game) = self.work.finished(outbox) else {
            self.go_to_the_fault();
            outbox.play(Cue::Menu);
            return Transition::Stay;
        };
        if *command == EditorCommand::Share {
            return Transition::Open(Destination::Share(Box::new(game)));
        }
        let settings = self.settings.clone();
        let won_by = self.won_by.clone();
        let play = TestPlayScreen::new(game, won_by, settings, self.host.clone(), self.now, outbox);
        Transition::Push(Box::new(play))
    }
}

impl Update for EditorScreen {
    type Command = EditorCommand;

    fn update(
        &mut self,
        command: EditorCommand,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        self.now = now;
        match command {
            EditorCommand::Focus(place) => {
                self.focus = place;
                outbox.play(Cue::Menu);
            }
            EditorCommand::FocusRow(row) => {
                let item = self.items().into_iter().filter(Item::is_row).nth(row);
                self.focus_on(|other| Some(other) == item.as_ref());
            }
            EditorCommand::TurnTo(page) => self.turn_to(page),
            EditorCommand::Edit(edit) => return self.edit(edit, text, outbox),
            EditorCommand::Digit(digit) => {
                if holds_an_amount(&self.focused()) {
                    return self.ask_for_value(Some(digit), text, outbox);
                }
            }
            EditorCommand::RemoveFaultyKey => {
                if let Some(key) = self.work.key_without_a_row() {
                    self.change(|keys| keys.remove(&key), outbox);
                }
            }
            EditorCommand::Typed(words) => self.take_typed(&words, text, outbox),
            EditorCommand::ChoosePiece(place) => {
                self.choose_piece(pieces::letters(self.work.keys()).get(place).copied());
                self.focus_on(|item| *item == Item::Pieces);
            }
            EditorCommand::AddPiece => self.add_piece(outbox),
            EditorCommand::ChooseColour(place) => self.set_colour(place, outbox),
            EditorCommand::MoveCursor(cell) => self.painter.move_cursor(cell),
            EditorCommand::Paint(dab) => self.paint(dab, outbox),
            EditorCommand::AskToLeave => {
                let leave = agree(EditorCommand::LeaveUnsaved, "leave-unsaved");
                let words = text.get("leave-unsaved-about");
                let question = ConfirmScreen::new(text.get("notice-not-saved"), words, vec![leave]);
                return Transition::Overlay(Box::new(question));
            }
            EditorCommand::LeaveUnsaved => return Transition::Back,
            EditorCommand::Undo | EditorCommand::Redo => self.undo_or_redo(&command, outbox),
            EditorCommand::Play | EditorCommand::Share => {
                return self.play_or_share(&command, outbox);
            }
        }
        Transition::Stay
    }

    fn repeats(&self, command: &EditorCommand) -> bool {
        match command {
            EditorCommand::Focus(_)
            | EditorCommand::MoveCursor(_)
            | EditorCommand::Undo
            | EditorCommand::Redo => true,
            EditorCommand::Edit(Edit::Step(_)) => holds_an_amount(&self.focused()),
            _ => false,
        }
    }
}

impl Screen for EditorScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let builder = ViewBuilder {
            work: &self.work,
            painter: &self.painter,
            page: self.page,
            items: self.items(),
            focused: self.focused(),
            wording: Wording { keys: self.work.keys(), text },
        };
        View::Editor(builder.build())
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        let key = press.key();
        let page_after =
            |step| EditorCommand::TurnTo(wrapped(self.page as usize, step, PAGES.len()));
        let count = self.items().len();
        let command = match key {
            _ if press.pad_button() == Some(PadButton::South) => EditorCommand::Edit(Edit::Enter),
            Key::Enter if press.is_from_pad() || !command::is_enter_for(&self.focused()) => {
                return None;
            }
            // The keys that lead to another tab elsewhere would be pressed here by mistake.
            Key::PageUp | Key::Char('[') => page_after(-1),
            Key::PageDown | Key::Tab => page_after(1),
            Key::Char(digit @ '0'..='9') => EditorCommand::Digit(digit),
            Key::Char('N') => EditorCommand::AddPiece,
            _ => {
                let cursor = self.painter.cursor_after(key, self.work.keys());
                let cursor = cursor.filter(|_| self.focused().is_drawing());
                let focus = focus_after(key, self.focus.min(count - 1), count);
                let moved =
                    cursor.map(EditorCommand::MoveCursor).or(focus.map(EditorCommand::Focus));
                moved.or(edit_for(key).map(EditorCommand::Edit))?
            }
        };
        Some(command.into())
    }

    fn shortcut(&self, key: Key) -> Option<Command> {
        match key {
            Key::Char('Z') => Some(EditorCommand::Undo.into()),
            Key::Char('Y') => Some(EditorCommand::Redo.into()),
            _ => None,
        }
    }

    fn footer(&self) -> Vec<Choice> {
        let mut choices = command::for_item(&self.focused());
        if self.work.key_without_a_row().is_some() {
            choices.insert(0, command::remove_faulty_key());
        }
        choices.extend([command::next_page(self.page), app_command::back()]);
        choices
    }

    fn status(&self) -> Status {
        Status {
            is_moving: self.work.trial.as_ref().is_some_and(Trial::is_moving),
            looks_again_in: self.work.settles_at.map(|due| due.saturating_sub(self.now)),
            ..Status::default()
        }
    }

    fn tick(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        self.now = now;
        if let Some(solution) = self.won_by.take() {
            let edit = |keys: &mut RuleKeys| keys.set(SOLUTION_KEY, solution.to_text());
            self.work.change(&Item::Pages, Undo::Alone, edit, now, outbox);
        }
        self.work.tick(now, &self.settings.borrow().values, &self.host, outbox);
        Transition::Stay
    }

    fn back(&mut self, _: Duration, outbox: &mut Outbox) -> Transition {
        self.work.save_if_wanted(outbox);
        if self.work.has_failed_to_save {
            return Transition::Send(EditorCommand::AskToLeave.into());
        }
        Transition::Back
    }

    fn help(&self) -> Option<Topic> {
        let mut choices = command::for_item(&self.focused());
        choices.retain(|choice| choice.label != "new-piece");
        choices.extend([command::add_piece(), command::next_page(self.page)]);
        Some(Topic::Screen { name: "editor", choices })
    }

    fn place(&self) -> Option<Place> {
        let draft = &self.work.draft;
        Some(if draft.has_file() {
            Place::Editor(draft.name())
        } else {
            Place::of_tab(Tab::CREATE)
        })
    }

    fn files_changed(&mut self) -> Transition {
        self.themes = Theme::names(&self.host.files);
        if self.work.follow_file(self.now) {
            self.choose_piece(self.letter());
        }
        Transition::Stay
    }

    fn put_aside(&mut self, _: Duration, outbox: &mut Outbox) {
        self.work.save_if_wanted(outbox);
    }

    fn leave(&mut self, outbox: &mut Outbox) {
        self.work.save_if_wanted(outbox);
    }
}
