//! The practice room: a game that can be undone and rearranged, and sets no record.

mod board;
mod buttons;
mod clipboard;
mod command;
mod finesse;
mod history;
mod mode;
mod pages;
mod perfect_clear;
mod prompt;
mod puzzles;
mod queue_text;
mod saved;
mod saver;
mod training;

use std::time::Duration;

use fangkuai_engine::{Button, Cell, GARBAGE, Key, Match, Well};
use fangkuai_fumen::Page;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::settings::PadButton;

use self::board::Board;
use self::finesse::Finesse;
use self::history::Cause;
use self::mode::Mode;
use self::pages::FumenPage;
use self::perfect_clear::Solver;
use self::prompt::{Prompt, Subject};
use self::puzzles::Puzzles;
use self::saver::{Saver, Visit};
use self::training::{Trainer, Training};
use crate::app_command::{self, AppCommand};
use crate::choice::{ByTouch, Choice, MENU_KEYS, chosen, offers, wrapped};
use crate::coach::marks;
use crate::coach::words::spell;
use crate::command::Command;
use crate::controls::control::{Control, Press};
use crate::controls::keymap::Action;
use crate::cue::Cue;
use crate::destination::Destination;
use crate::device::Device;
use crate::drill::Drill;
use crate::front::{Front, Request};
use crate::fumen;
use crate::host::Host;
use crate::notice::{ABOUT_FUMENS, Notice};
use crate::outbox::Outbox;
use crate::place::Place;
use crate::screen::{Screen, Status, Transition, Update};
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::field::{Dab, Mark};
use crate::view::frame::View;
use crate::view::game::TouchControl;
use crate::view::study::StudyView;
use crate::view::widgets::Mood;

pub use self::command::{PracticeCommand, Tool};

const ARROWS: [Key; 4] = [Key::Left, Key::Right, Key::Up, Key::Down];

pub struct PracticeScreen {
    training: Training,
    mode: Mode,
    /// The letter whose colour paints.
    brush: char,
    /// Where a reload leads, unless the room was opened from a review.
    place: Option<Place>,
    saver: Saver,
    host: Host,
}

impl PracticeScreen {
    /// As the room was last left, or else from the start of a game. It has no gravity.
    pub(crate) fn new(
        game: &Playable,
        drill: Drill,
        settings: Shared<SettingsStore>,
        scores: &Shared<Scores>,
        host: &Host,
        outbox: &mut Outbox,
    ) -> Self {
        let trainer = match drill {
            Drill::Free => Trainer::Free,
            Drill::Finesse => Trainer::Finesse(Finesse::default()),
            Drill::PerfectClear => Trainer::PerfectClear(Solver::default()),
            Drill::Mistakes => {
                Trainer::Mistakes(Box::new(Puzzles::new(scores.clone(), host.clone(), outbox)))
            }
        };
        let well = Well::new(game.for_study().rule_set.rules().clone(), (host.seed)());
        let board = Board::new(game, well, false, &settings.borrow().values);
        let training = Training::new(board, trainer, settings, host.clone());
        let mut room = Self::around(training, Visit::FromItsCard, host);
        let mut is_restored = false;
        if room.training.is_editable() {
            room.training.change(|history| is_restored = room.saver.restore(history, outbox));
        }
        if !is_restored && matches!(drill, Drill::PerfectClear | Drill::Mistakes) {
            room.training.deal();
        }
        room
    }

    /// From a position that was reached under the game's rules, with their gravity.
    pub(crate) fn from_position(
        game: &Playable,
        well: Well,
        settings: Shared<SettingsStore>,
        host: &Host,
    ) -> Self {
        let board = Board::new(game, well, true, &settings.borrow().values);
        let training = Training::new(board, Trainer::Free, settings, host.clone());
        Self::around(training, Visit::FromAReview, host)
    }

    fn around(training: Training, visit: Visit, host: &Host) -> Self {
        let rules_name = training.board.field.scene.game.rule_set.name();
        let room = format!("{} {rules_name}", training.drill().label());
        let saver = Saver::new(room, visit, host.files.clone());
        Self {
            training,
            mode: Mode::Playing,
            brush: GARBAGE,
            place: None,
            saver,
            host: host.clone(),
        }
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    fn save(&mut self, outbox: &mut Outbox) {
        if self.training.is_editable() {
            self.saver.save(self.training.history(), outbox);
        }
    }

    pub fn state(&self) -> &Match {
        self.training.board.field.session.state()
    }

    /// Whether it has no position to offer, and none on the way.
    pub(crate) fn is_empty(&self) -> bool {
        !self.training.is_open() && !self.training.is_busy()
    }

    /// Whether the game's keys move the piece.
    fn is_steered(&self) -> bool {
        self.mode == Mode::Playing && self.training.is_open()
    }

    fn buttons(&self) -> Vec<Choice> {
        buttons::offered(&self.mode, &self.training)
    }

    /// Whether a cursor or a line of text has the keys.
    fn is_editing(&self) -> bool {
        matches!(self.mode, Mode::Painting(_) | Mode::Typing(_))
    }

    fn use_tool(&mut self, tool: Tool, now: Duration, text: &Text, outbox: &mut Outbox) {
        outbox.withdraw(ABOUT_FUMENS);
        let mode_before = self.mode.clone();
        self.mode = mode_before.after(tool);
        if tool != Tool::Hint {
            self.training.pause(now, outbox);
        }
        if matches!(tool, Tool::Set(_) | Tool::Submit) {
            self.saver.save_soon(now);
        }
        match tool {
            Tool::Undo => self.training.step(-1),
            Tool::Redo => self.training.step(1),
            Tool::Restart => self.training.restart(),
            Tool::Deal => self.training.deal(),
            Tool::NewGame => self.training.new_game(),
            Tool::Hint => self.training.toggle_hint(),
            Tool::Gravity => self.training.toggle_gravity(),
            // These two only change the mode.
            Tool::Paint | Tool::Choose => {}
            Tool::Set(dab) => {
                self.training.paint(dab.cell, dab.fills.then_some(self.brush), dab.goes_on)
            }
            Tool::Colour => self.take_next_colour(),
            Tool::Wipe => self.training.wipe(),
            Tool::Pieces => {
                let typed = queue_text::written(self.training.history().well());
                self.ask(Prompt::new(Subject::Pieces, typed), None, text, outbox);
            }
            Tool::Paste if self.host.front() == Front::Window => outbox.request(Request::Paste),
            Tool::Paste => self.ask(Prompt::new(Subject::Fumen, String::new()), None, text, outbox),
            Tool::Page(step) => {
                if let Some(page) =
                    self.training.history().page().and_then(|page| page.turned(step))
                {
                    self.show_page(page, text, outbox);
                }
            }
            Tool::Submit => {
                if let Mode::Typing(prompt) = mode_before {
                    self.submit(prompt, text, outbox);
                }
            }
        }
    }

    fn take_next_colour(&mut self) {
        let mut colours = vec![GARBAGE];
        colours.extend(self.training.rules().letters());
        let place = colours.iter().position(|&letter| letter == self.brush).unwrap_or(0);
        self.brush = colours[wrapped(place, 1, colours.len())];
    }

    /// `fault` is what was wrong with the last answer. A browser's own text box hides a notice, so it
    /// says that itself.
    fn ask(&mut self, prompt: Prompt, fault: Option<&str>, text: &Text, outbox: &mut Outbox) {
        if self.host.front().transfers_files() && text.device != Device::Pad {
            let mut question = prompt.question(self.training.rules(), text);
            if let Some(fault) = fault {
                question = format!("{fault}\n{question}");
            }
            outbox.request(Request::AskText { question, text: prompt.typed.clone() });
        }
        self.mode = Mode::Typing(prompt);
    }

    fn write(&mut self, words: &str) {
        if let Mode::Typing(prompt) = &mut self.mode {
            prompt.append(words);
        }
    }

    fn submit(&mut self, prompt: Prompt, text: &Text, outbox: &mut Outbox) {
        if prompt.subject == Subject::Fumen {
            self.read_fumen(&prompt.typed, text, outbox);
            return;
        }
        if let Err(cause) = self.training.set_pieces(&prompt.typed, text) {
            self.ask(prompt, Some(&cause), text, outbox);
            outbox.post(Notice::failure("notice-bad-pieces", cause));
        }
    }

    fn read_fumen(&mut self, words: &str, text: &Text, outbox: &mut Outbox) {
        match fangkuai_fumen::decode(words) {
            Ok(pages) => self.open_fumen(pages, text, outbox),
            Err(fault) => fumen::refuse(fault.into(), text, outbox),
        }
    }

    pub(crate) fn open_fumen(&mut self, pages: Vec<Page>, text: &Text, outbox: &mut Outbox) {
        if self.training.is_editable() {
            self.show_page(FumenPage::first_of(pages), text, outbox);
        } else {
            outbox.post(Notice::failure("notice-bad-fumen", text.get("fumen-in-puzzles")));
        }
    }

    fn show_page(&mut self, page: FumenPage, text: &Text, outbox: &mut Outbox) {
        if let Err(cause) = self.training.show_page(page) {
            fumen::refuse(cause, text, outbox);
        }
    }

    fn describe_painting(&self, cursor: Cell, study: &mut StudyView<'_>, text: &Text) {
        let colour = if self.brush == GARBAGE { text.get("grey") } else { self.brush.to_string() };
        let lines =
            vec![text.fill("painting-in", &[("colour", &colour)]), text.for_device("paint-about")];
        study.say(text.get("paint"), Mood::Plain, lines);
        if text.device != Device::Touch {
            study.mark([(cursor, Mark::Cursor)]);
        }
    }
}

impl Update for PracticeScreen {
    type Command = PracticeCommand;

    fn update(
        &mut self,
        command: PracticeCommand,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            PracticeCommand::Focus(button) => {
                if let Mode::Choosing(focus) = &mut self.mode {
                    *focus = button;
                }
                outbox.play(Cue::Menu);
            }
            PracticeCommand::MoveCursor(cell) => self.mode = Mode::Painting(cell),
            PracticeCommand::PaintWith(letter, cell) => {
                self.brush = letter;
                self.use_tool(Tool::Set(Dab::new(cell, true)), now, text, outbox);
            }
            PracticeCommand::EditPrompt(key) => {
                if let Mode::Typing(prompt) = &mut self.mode {
                    prompt.edit(key, self.training.rules());
                }
            }
            PracticeCommand::CopyPosition => {
                fumen::copy(clipboard::position(self.training.history()), &self.host, text, outbox);
            }
            PracticeCommand::CopyAll => {
                fumen::copy(clipboard::game(self.training.history()), &self.host, text, outbox);
            }
            PracticeCommand::MakePuzzle => {
                self.training.pause(now, outbox);
                let board = &self.training.board;
                return Transition::Open(Destination::puzzle(
                    &board.field.scene.game,
                    board.well(),
                ));
            }
            PracticeCommand::Leave => {
                self.mode = Mode::Playing;
                return Transition::Send(AppCommand::Back.into());
            }
            PracticeCommand::Use(tool) => self.use_tool(tool, now, text, outbox),
        }
        Transition::Stay
    }

    fn repeats(&self, command: &PracticeCommand) -> bool {
        matches!(
            command,
            PracticeCommand::Focus(_)
                | PracticeCommand::Use(Tool::Undo | Tool::Redo | Tool::Page(_))
        )
    }
}

impl Screen for PracticeScreen {
    fn view<'a>(&'a self, now: Duration, text: &'a Text) -> View<'a> {
        let board = &self.training.board;
        let mut game = board.field.scene.view(self.state(), now, text);
        // A stray click must not take the keys from a line that is being typed.
        if self.training.is_editable() && !matches!(self.mode, Mode::Typing(_)) {
            game.fields[0].paint = Some(|dab| PracticeCommand::Use(Tool::Set(dab)).into());
        }
        let mut study =
            StudyView::new(game, text.get(self.training.drill().label()), String::new());
        study.add_to_caption(&board.field.scene.game.title(text.language()));
        study.buttons = offers(&self.buttons(), text);
        self.training.describe(&mut study, text);
        if let Some(page) = board.history.page() {
            page.describe(board.history.before_hold().cause == Cause::Pasted, &mut study, text);
        }
        if board.well().ending().is_some() {
            study.say(text.get("game-over"), Mood::Bad, vec![text.get("undo-to-go-on")]);
        }
        if let Some(hint) = &board.hint
            && matches!(self.mode, Mode::Playing | Mode::Choosing(_))
        {
            study.mark(marks::over(hint.placement.piece, Mark::Better));
            study.presses = spell(hint.holds, &hint.moves, board.field.scene.rules(), text);
        }
        match &self.mode {
            Mode::Playing => {}
            Mode::Choosing(focus) => study.focus = Some(*focus),
            Mode::Painting(cursor) => self.describe_painting(*cursor, &mut study, text),
            Mode::Typing(prompt) => prompt.describe(board.field.scene.rules(), &mut study, text),
        }
        View::Study(study)
    }

    /// Ctrl+Z undoes, and must not also turn the piece.
    fn steer(&mut self, press: Press, now: Duration, outbox: &mut Outbox) -> bool {
        let is_steered = self.is_steered() && !press.with_ctrl;
        let steers = is_steered && self.training.board.field.controller.steers_with(press);
        if steers {
            let inputs = self.training.board.field.controller.press(press, now);
            self.training.steer(inputs, now, outbox);
        }
        steers
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        // Ctrl with a key that is no shortcut must not use a tool.
        if press.with_ctrl {
            return None;
        }
        let key = press.key();
        let buttons = self.buttons();
        let pauses = self.training.board.field.controller.action(press) == Some(Action::Pause);
        match self.mode {
            Mode::Choosing(focus)
                if press.pad_button() != Some(PadButton::Start) && MENU_KEYS.contains(&key) =>
            {
                mode::among_buttons(key, focus, &buttons)
            }
            Mode::Playing | Mode::Choosing(_) if pauses => {
                Some(PracticeCommand::Use(Tool::Choose).into())
            }
            Mode::Playing => chosen(&buttons, press),
            Mode::Choosing(focus) => {
                mode::among_buttons(key, focus, &buttons).or(chosen(&buttons, press))
            }
            Mode::Painting(cursor) => chosen(&buttons, press).or(mode::with_cursor(
                key,
                cursor,
                self.training.board.well(),
            )
            .map(Command::from)),
            // The arrows spell for a pad. On a keyboard they would be taken to move a cursor.
            Mode::Typing(_) if !press.is_from_pad() && ARROWS.contains(&key) => None,
            Mode::Typing(_) => {
                chosen(&buttons, press).or(Some(PracticeCommand::EditPrompt(key).into()))
            }
        }
    }

    /// While editing, the buttons have the way out.
    fn footer(&self) -> Vec<Choice> {
        if self.is_editing() {
            return Vec::new();
        }
        // A pad's B turns the piece.
        let mut choices = vec![app_command::back().off_pad(self.is_steered())];
        if !self.buttons().is_empty() {
            choices.push(buttons::tools());
        }
        choices.push(app_command::help());
        choices
    }

    fn other_commands(&self) -> Vec<Choice> {
        let mut commands = self.buttons();
        commands.push(Choice::keyless(PracticeCommand::Leave, "back").by_touch(ByTouch::OnThePage));
        commands
    }

    fn status(&self) -> Status {
        Status {
            is_moving: self.training.board.field.is_moving()
                || self.training.is_busy()
                || self.saver.is_waiting(),
            is_typing: matches!(self.mode, Mode::Typing(_)),
            takes_every_key: self.is_editing(),
            is_midway: self.mode != Mode::Playing,
            ..Status::default()
        }
    }

    fn tick(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        self.training.tick(now, outbox);
        if self.saver.is_due(now) {
            self.save(outbox);
        }
        Transition::Stay
    }

    /// Back first hands the keys back to the game.
    fn back(&mut self, _: Duration, outbox: &mut Outbox) -> Transition {
        if self.mode != Mode::Playing {
            self.mode = Mode::Playing;
            return Transition::Stay;
        }
        outbox.withdraw(ABOUT_FUMENS);
        Transition::Back
    }

    fn help(&self) -> Option<Topic> {
        let game = self.training.board.field.scene.game.clone();
        Some(Topic::Drill(self.training.drill(), game, buttons::tools()))
    }

    fn shortcut(&self, key: Key) -> Option<Command> {
        let tool = match key {
            Key::Char('Z') => Tool::Undo,
            Key::Char('Y') => Tool::Redo,
            Key::Char('V') => Tool::Paste,
            _ => return None,
        };
        Some(PracticeCommand::Use(tool).into())
    }

    fn typed(&mut self, words: &str, _: Duration, _: &mut Outbox) {
        self.write(words);
    }

    fn answered(&mut self, words: Option<&str>, _: Duration, _: &mut Outbox) -> Transition {
        let Some(words) = words else { return Transition::Send(AppCommand::Back.into()) };
        if let Mode::Typing(prompt) = &mut self.mode {
            prompt.typed.clear();
            prompt.append(words);
        }
        Transition::Send(PracticeCommand::Use(Tool::Submit).into())
    }

    fn pasted(
        &mut self,
        words: &str,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Option<Transition> {
        if matches!(self.mode, Mode::Typing(_)) {
            self.write(words);
        } else {
            self.read_fumen(words, text, outbox);
        }
        Some(Transition::Stay)
    }

    fn release(&mut self, control: Control, now: Duration, outbox: &mut Outbox) {
        if let Some(input) = self.training.board.field.controller.release(control) {
            self.training.steer(vec![input], now, outbox);
        }
    }

    fn tap(&mut self, key: Key, now: Duration, outbox: &mut Outbox) -> Option<Transition> {
        let input = self.training.board.field.controller.tap(key).filter(|_| self.is_steered())?;
        self.training.steer(vec![input], now, outbox);
        Some(Transition::Stay)
    }

    fn has_bound(&self, key: Key) -> bool {
        self.is_steered() && self.training.board.field.controller.has_bound(key)
    }

    fn touch(&mut self, hand: usize, button: Button, now: Duration, outbox: &mut Outbox) {
        self.mode = Mode::Playing;
        if self.is_steered() {
            let inputs = self.training.board.field.controller.touch(hand, button, now);
            self.training.steer(inputs, now, outbox);
        }
    }

    fn place(&self) -> Option<Place> {
        self.place.clone()
    }

    fn put_aside(&mut self, _: Duration, outbox: &mut Outbox) {
        self.save(outbox);
    }

    fn leave(&mut self, outbox: &mut Outbox) {
        self.save(outbox);
    }

    fn pause(&mut self, now: Duration, outbox: &mut Outbox) {
        self.training.pause(now, outbox);
    }

    /// There are none while painting or typing, so that the field can be larger.
    fn touch_controls(&self, text: &Text) -> Vec<TouchControl> {
        if self.is_editing() {
            return Vec::new();
        }
        self.training.board.field.controller.touch_controls(self.training.rules(), text)
    }

    fn exit_if_too_large(&self) -> Option<Command> {
        Some(AppCommand::Back.into())
    }
}
