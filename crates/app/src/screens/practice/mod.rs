//! The practice room: a game that can be undone and rearranged, and sets no record.

mod board;
pub(crate) mod buttons;
mod command;
mod entry;
mod finesse;
mod history;
mod mode;
mod pages;
mod perfect_clear;
mod puzzles;
mod queue_text;
mod room;

use std::time::Duration;

use fangkuai_engine::{Cell, GARBAGE, Key, Match, Well};
use fangkuai_fumen::Page;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::settings::PadButton;

use self::board::Board;
pub use self::command::{PracticeCommand, Tool};
use self::entry::{Entry, Subject};
use self::finesse::Finesse;
use self::history::Cause;
use self::mode::Mode;
use self::pages::Pages;
use self::perfect_clear::Solver;
use self::puzzles::Puzzles;
use self::room::{Room, Trainer};
use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, chosen, offers};
use crate::coach::marks;
use crate::coach::words::spell;
use crate::command::Command;
use crate::controls::control::{Control, Press};
use crate::controls::keymap::Action;
use crate::cue::Cue;
use crate::drill::Drill;
use crate::front::{Front, Request};
use crate::fumen::{self, Refusal};
use crate::host::Host;
use crate::notice::{ABOUT_FUMENS, Notice};
use crate::outbox::Outbox;
use crate::screen::{Screen, Status, Transition, Update};
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::field::Mark;
use crate::view::frame::View;
use crate::view::game::TouchControl;
use crate::view::study::StudyView;
use crate::view::widgets::Mood;

pub struct PracticeScreen {
    room: Room,
    mode: Mode,
    /// The letter whose colour paints.
    brush: char,
    pages: Option<Pages>,
    host: Host,
}

impl PracticeScreen {
    /// From the start of a game, with no gravity.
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
        let mut room = Room::new(board, trainer, settings, host.clone());
        room.deal();
        Self::around(room, host)
    }

    /// From a position that was reached under the game's rules, with their gravity.
    pub(crate) fn from_position(
        game: &Playable,
        well: Well,
        settings: Shared<SettingsStore>,
        host: &Host,
    ) -> Self {
        let board = Board::new(game, well, true, &settings.borrow().values);
        Self::around(Room::new(board, Trainer::Free, settings, host.clone()), host)
    }

    fn around(room: Room, host: &Host) -> Self {
        Self { room, mode: Mode::Playing, brush: GARBAGE, pages: None, host: host.clone() }
    }

    pub fn state(&self) -> &Match {
        self.room.board.session.state()
    }

    /// Whether it has no position to offer, and none on the way.
    pub(crate) fn is_empty(&self) -> bool {
        !self.room.is_open() && !self.room.is_busy()
    }

    /// Whether the game's keys move the piece.
    fn is_steered(&self) -> bool {
        self.mode == Mode::Playing && self.room.is_open()
    }

    fn buttons(&self) -> Vec<Choice> {
        buttons::offered(&self.mode, &self.room, self.pages.as_ref())
    }

    /// The ways out of the mode, or into the buttons.
    fn choices(&self) -> Vec<Choice> {
        let mut choices = vec![app_command::back()];
        if matches!(self.mode, Mode::Playing | Mode::Choosing(_)) && !self.buttons().is_empty() {
            choices.push(buttons::tools());
        }
        choices
    }

    fn use_tool(&mut self, tool: Tool, now: Duration, text: &Text, outbox: &mut Outbox) {
        outbox.withdraw(ABOUT_FUMENS);
        let mode_before = self.mode.clone();
        self.mode = mode_before.after(tool);
        if tool != Tool::Hint {
            self.room.pause(now, outbox);
        }
        match tool {
            Tool::Undo => self.room.step(-1),
            Tool::Redo => self.room.step(1),
            Tool::Restart => self.room.step(isize::MIN),
            Tool::Deal => {
                self.pages = None;
                self.room.deal();
            }
            Tool::Hint => self.room.toggle_hint(),
            Tool::Gravity => self.room.toggle_gravity(),
            // These two only change the mode.
            Tool::Paint | Tool::Choose => {}
            Tool::Set(cell, fills) => self.room.paint(&[cell], fills.then_some(self.brush)),
            Tool::Wipe => {
                let filled: Vec<Cell> =
                    self.room.board.well().board().cells().map(|(cell, _)| cell).collect();
                self.room.paint(&filled, None);
            }
            Tool::Pieces => {
                let typed = queue_text::written(self.room.board.history.well());
                self.ask(Entry { subject: Subject::Pieces, typed }, text, outbox);
            }
            Tool::Paste if self.host.front() == Front::Window => outbox.request(Request::Paste),
            Tool::Paste => {
                self.ask(Entry { subject: Subject::Fumen, typed: String::new() }, text, outbox)
            }
            Tool::Page(step) => {
                if let Some(pages) = &mut self.pages
                    && let Err(cause) = pages.turn(step, &mut self.room)
                {
                    refuse(cause, text, outbox);
                }
            }
            Tool::Submit => {
                if let Mode::Typing(entry) = mode_before {
                    self.submit(entry, text, outbox);
                }
            }
        }
    }

    fn ask(&mut self, entry: Entry, text: &Text, outbox: &mut Outbox) {
        if self.host.front().transfers_files() && !text.for_pad {
            let question = entry.question(self.room.board.scene.rules(), text);
            outbox.request(Request::AskText { question, text: entry.typed.clone() });
        }
        self.mode = Mode::Typing(entry);
    }

    /// The first thing that is typed takes the place of the pieces that were offered.
    fn write(&mut self, words: &str, replaces: bool) {
        if let Mode::Typing(entry) = &mut self.mode {
            if replaces || entry.typed == queue_text::written(self.room.board.history.well()) {
                entry.typed.clear();
            }
            entry.append(words);
        }
    }

    fn submit(&mut self, entry: Entry, text: &Text, outbox: &mut Outbox) {
        if entry.subject == Subject::Fumen {
            self.read_fumen(&entry.typed, text, outbox);
            return;
        }
        let mut well = self.room.board.history.well().clone();
        match queue_text::apply(&entry.typed, &mut well, text) {
            Ok(()) => self.room.change(well, Cause::Arranged),
            Err(cause) => {
                outbox.post(Notice::failure("notice-bad-pieces", cause));
                // A browser's own text box has closed, so only elsewhere can the typing go on.
                if !self.host.front().transfers_files() {
                    self.mode = Mode::Typing(entry);
                }
            }
        }
    }

    fn read_fumen(&mut self, words: &str, text: &Text, outbox: &mut Outbox) {
        match fangkuai_fumen::decode(words) {
            Ok(pages) => self.open_fumen(pages, text, outbox),
            Err(fault) => refuse(fault.into(), text, outbox),
        }
    }

    pub(crate) fn open_fumen(&mut self, pages: Vec<Page>, text: &Text, outbox: &mut Outbox) {
        if !self.room.is_editable() {
            return;
        }
        match Pages::open(pages, &mut self.room) {
            Ok(pages) => self.pages = Some(pages),
            Err(cause) => refuse(cause, text, outbox),
        }
    }

    /// What a press that does not steer means, while the game or the buttons have the keys.
    fn tool_for(&self, press: Press) -> Option<Tool> {
        match (self.room.board.controller.action(press), press.pad_button()) {
            (Some(Action::Pause), _) => Some(Tool::Choose),
            (Some(Action::Retry), _) => Some(Tool::Restart),
            (_, Some(PadButton::LeftTrigger)) => Some(Tool::Undo),
            (_, Some(PadButton::RightTrigger)) => Some(Tool::Redo),
            _ => {
                let is_answered = self.mode == Mode::Playing && !self.room.is_open();
                (is_answered && press.key() == Key::Enter).then_some(Tool::Deal)
            }
        }
    }
}

fn refuse(cause: Refusal, text: &Text, outbox: &mut Outbox) {
    outbox.post(Notice::failure("notice-bad-fumen", cause.describe(text)));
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
                self.use_tool(Tool::Set(cell, true), now, text, outbox);
            }
            PracticeCommand::EditEntry(key) => {
                if let Mode::Typing(entry) = &mut self.mode {
                    entry.edit(key, self.room.board.scene.rules());
                }
            }
            PracticeCommand::CopyPosition => {
                let fumen = fumen::of_positions([(&self.room.board.origin(), None)]);
                fumen::copy(fumen, &self.host, text, outbox);
            }
            PracticeCommand::CopyAll => {
                let fumen = fumen::of_positions(self.room.board.history.positions());
                fumen::copy(fumen, &self.host, text, outbox);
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
        let board = &self.room.board;
        let mut game = board.scene.view(self.state(), now, text);
        if self.room.is_editable() {
            game.fields[0].paint =
                Some(|cell, fills| PracticeCommand::Use(Tool::Set(cell, fills)).into());
        }
        let mut study = StudyView::new(game, text.get(self.room.drill().label()), String::new());
        study.add_to_caption(&board.scene.game.title(text.language()));
        study.buttons = offers(&self.buttons(), text);
        self.room.describe(&mut study, text);
        if let Some(pages) = &self.pages {
            pages.describe(&self.room, &mut study, text);
        }
        if board.well().ending().is_some() {
            study.say(text.get("game-over"), Mood::Bad, vec![text.get("undo-to-go-on")]);
        }
        if let Some(hint) = &board.hint
            && matches!(self.mode, Mode::Playing | Mode::Choosing(_))
        {
            study.mark(marks::over(hint.placement.piece, Mark::Better));
            study.presses = spell(hint.holds, &hint.moves, board.scene.rules(), text);
        }
        match &self.mode {
            Mode::Playing => {}
            Mode::Choosing(focus) => study.focus = Some(*focus),
            Mode::Painting(cursor) => {
                study.say(text.get("paint"), Mood::Plain, vec![text.get("paint-about")]);
                study.mark([(*cursor, Mark::Cursor)]);
            }
            Mode::Typing(entry) => entry.describe(board.scene.rules(), &mut study, text),
        }
        View::Study(study)
    }

    fn key(&mut self, press: Press, now: Duration, outbox: &mut Outbox) -> Option<Command> {
        // Ctrl with a key that is no shortcut must not move the piece or use a tool.
        if press.with_ctrl {
            return None;
        }
        if self.is_steered() && self.room.board.controller.steers_with(press) {
            let inputs = self.room.board.controller.press(press, now);
            self.room.steer(inputs, now, outbox);
            return None;
        }
        let key = press.key();
        let buttons = self.buttons();
        let listed = chosen(&self.choices(), key).or(chosen(&buttons, key));
        let tool = self.tool_for(press).map(|tool| PracticeCommand::Use(tool).into());
        match self.mode {
            Mode::Playing => tool.or(listed).or(app_command::anywhere(key)),
            Mode::Choosing(focus) => tool
                .or(mode::among_buttons(key, focus, &buttons))
                .or(listed)
                .or(app_command::anywhere(key)),
            Mode::Painting(cursor) => {
                mode::with_cursor(key, cursor, self.room.board.well()).map(Command::from).or(listed)
            }
            Mode::Typing(_) if matches!(key, Key::Enter | Key::Escape) => listed,
            Mode::Typing(_) => Some(PracticeCommand::EditEntry(key).into()),
        }
    }

    /// A finger has the buttons, and needs the footer only where none of those leads back.
    fn footer(&self, _: bool) -> Vec<Choice> {
        let with_keys = self.host.front() != Front::Touch;
        let needs_back = self.buttons().iter().all(|button| button.label != "back");
        let mut footer = Vec::new();
        for choice in self.choices().into_iter().chain([app_command::help()]) {
            let is_on_phone = with_keys || (needs_back && choice.label == "back");
            footer.push(choice.kept_on_phone(is_on_phone));
        }
        footer
    }

    fn status(&self) -> Status {
        Status {
            is_moving: self.room.board.is_moving() || self.room.is_busy(),
            is_typing: matches!(self.mode, Mode::Typing(_)),
            ..Status::default()
        }
    }

    fn tick(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        self.room.tick(now, outbox);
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
        Some(Topic::Drill(self.room.drill(), self.room.board.scene.game.clone()))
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
        self.write(words, false);
    }

    fn answered(&mut self, words: Option<&str>, _: Duration, _: &mut Outbox) -> Transition {
        let Some(words) = words else { return Transition::Send(AppCommand::Back.into()) };
        self.write(words, true);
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
            self.write(words, false);
        } else {
            self.read_fumen(words, text, outbox);
        }
        Some(Transition::Stay)
    }

    fn release(&mut self, control: Control, now: Duration, outbox: &mut Outbox) {
        if let Some(input) = self.room.board.controller.release(control) {
            self.room.steer(vec![input], now, outbox);
        }
    }

    fn tap(&mut self, key: Key, now: Duration, outbox: &mut Outbox) -> Option<Transition> {
        let input = self.room.board.controller.tap(key).filter(|_| self.is_steered())?;
        self.room.steer(vec![input], now, outbox);
        Some(Transition::Stay)
    }

    fn steers_with(&self, key: Key) -> bool {
        self.is_steered() && self.room.board.controller.steers_with(Press::of_key(key))
    }

    fn pause(&mut self, now: Duration, outbox: &mut Outbox) {
        self.room.pause(now, outbox);
    }

    fn touch_controls(&self, text: &Text) -> Vec<TouchControl> {
        self.room.board.controller.touch_controls(self.room.board.scene.rules(), text)
    }

    fn way_back(&self) -> Option<Command> {
        Some(AppCommand::Back.into())
    }
}
