//! The practice room: a game that can be undone and rearranged, and sets no record.

mod board;
mod buttons;
mod command;
mod finesse;
mod history;
mod mode;
mod pages;
mod perfect_clear;
mod prompt;
mod puzzles;
mod queue_text;
mod training;

use std::time::Duration;

use fangkuai_engine::{Cell, GARBAGE, Key, Match, Well};
use fangkuai_fumen::Page;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::settings::PadButton;

use self::board::Board;
pub use self::command::{PracticeCommand, Tool};
use self::finesse::Finesse;
use self::history::Cause;
use self::mode::Mode;
use self::pages::Pages;
use self::perfect_clear::Solver;
use self::prompt::{Prompt, Subject};
use self::puzzles::Puzzles;
use self::training::{Trainer, Training};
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
    training: Training,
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
        let mut training = Training::new(board, trainer, settings, host.clone());
        training.deal();
        Self::around(training, host)
    }

    /// From a position that was reached under the game's rules, with their gravity.
    pub(crate) fn from_position(
        game: &Playable,
        well: Well,
        settings: Shared<SettingsStore>,
        host: &Host,
    ) -> Self {
        let board = Board::new(game, well, true, &settings.borrow().values);
        Self::around(Training::new(board, Trainer::Free, settings, host.clone()), host)
    }

    fn around(training: Training, host: &Host) -> Self {
        Self { training, mode: Mode::Playing, brush: GARBAGE, pages: None, host: host.clone() }
    }

    pub fn state(&self) -> &Match {
        self.training.board.session.state()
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
        buttons::offered(&self.mode, &self.training, self.pages.as_ref())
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
            self.training.pause(now, outbox);
        }
        match tool {
            Tool::Undo => self.training.step(-1),
            Tool::Redo => self.training.step(1),
            Tool::Restart => self.training.step(isize::MIN),
            Tool::Deal => {
                self.pages = None;
                self.training.deal();
            }
            Tool::Hint => self.training.toggle_hint(),
            Tool::Gravity => self.training.toggle_gravity(),
            // These two only change the mode.
            Tool::Paint | Tool::Choose => {}
            Tool::Set(cell, fills) => self.training.paint(&[cell], fills.then_some(self.brush)),
            Tool::Wipe => {
                let filled: Vec<Cell> =
                    self.training.board.well().board().cells().map(|(cell, _)| cell).collect();
                self.training.paint(&filled, None);
            }
            Tool::Pieces => {
                let typed = queue_text::written(self.training.board.history.well());
                self.ask(Prompt { subject: Subject::Pieces, typed }, text, outbox);
            }
            Tool::Paste if self.host.front() == Front::Window => outbox.request(Request::Paste),
            Tool::Paste => {
                self.ask(Prompt { subject: Subject::Fumen, typed: String::new() }, text, outbox)
            }
            Tool::Page(step) => {
                if let Some(pages) = &mut self.pages
                    && let Err(cause) = pages.turn(step, &mut self.training)
                {
                    refuse(cause, text, outbox);
                }
            }
            Tool::Submit => {
                if let Mode::Typing(prompt) = mode_before {
                    self.submit(prompt, text, outbox);
                }
            }
        }
    }

    fn ask(&mut self, prompt: Prompt, text: &Text, outbox: &mut Outbox) {
        if self.host.front().transfers_files() && !text.for_pad {
            let question = prompt.question(self.training.board.scene.rules(), text);
            outbox.request(Request::AskText { question, text: prompt.typed.clone() });
        }
        self.mode = Mode::Typing(prompt);
    }

    /// The first thing that is typed takes the place of the pieces that were offered.
    fn write(&mut self, words: &str) {
        if let Mode::Typing(prompt) = &mut self.mode {
            if prompt.typed == queue_text::written(self.training.board.history.well()) {
                prompt.typed.clear();
            }
            prompt.append(words);
        }
    }

    fn submit(&mut self, prompt: Prompt, text: &Text, outbox: &mut Outbox) {
        if prompt.subject == Subject::Fumen {
            self.read_fumen(&prompt.typed, text, outbox);
            return;
        }
        let mut well = self.training.board.history.well().clone();
        match queue_text::apply(&prompt.typed, &mut well, text) {
            Ok(()) => self.training.change(well, Cause::Arranged),
            Err(cause) => {
                outbox.post(Notice::failure("notice-bad-pieces", cause));
                // A browser's own text box has closed, so only elsewhere can the typing go on.
                if !self.host.front().transfers_files() {
                    self.mode = Mode::Typing(prompt);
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
        if !self.training.is_editable() {
            return;
        }
        match Pages::open(pages, &mut self.training) {
            Ok(pages) => self.pages = Some(pages),
            Err(cause) => refuse(cause, text, outbox),
        }
    }

    /// What a press that does not steer means, while the game or the buttons have the keys.
    fn tool_for(&self, press: Press) -> Option<Tool> {
        match (self.training.board.controller.action(press), press.pad_button()) {
            (Some(Action::Pause), _) => Some(Tool::Choose),
            (Some(Action::Retry), _) => Some(Tool::Restart),
            (_, Some(PadButton::LeftTrigger)) => Some(Tool::Undo),
            (_, Some(PadButton::RightTrigger)) => Some(Tool::Redo),
            _ => {
                let is_answered = self.mode == Mode::Playing && !self.training.is_open();
                (is_answered && press.key() == Key::Enter).then_some(Tool::Deal)
            }
        }
    }
}

/// What F1 explains about a kind of practice.
pub(crate) fn help(drill: Drill, game: &Playable) -> Topic {
    Topic::Drill(drill, game.clone(), buttons::tools())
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
            PracticeCommand::EditPrompt(key) => {
                if let Mode::Typing(prompt) = &mut self.mode {
                    prompt.edit(key, self.training.board.scene.rules());
                }
            }
            PracticeCommand::CopyPosition => {
                let fumen = fumen::of_positions([(&self.training.board.origin(), None)]);
                fumen::copy(fumen, &self.host, text, outbox);
            }
            PracticeCommand::CopyAll => {
                let fumen = fumen::of_positions(self.training.board.history.positions());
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
        let board = &self.training.board;
        let mut game = board.scene.view(self.state(), now, text);
        if self.training.is_editable() {
            game.fields[0].paint =
                Some(|cell, fills| PracticeCommand::Use(Tool::Set(cell, fills)).into());
        }
        let mut study =
            StudyView::new(game, text.get(self.training.drill().label()), String::new());
        study.add_to_caption(&board.scene.game.title(text.language()));
        study.buttons = offers(&self.buttons(), text);
        self.training.describe(&mut study, text);
        if let Some(pages) = &self.pages {
            pages.describe(&self.training, &mut study, text);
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
            Mode::Typing(prompt) => prompt.describe(board.scene.rules(), &mut study, text),
        }
        View::Study(study)
    }

    /// Ctrl+Z undoes, and must not also turn the piece.
    fn steer(&mut self, press: Press, now: Duration, outbox: &mut Outbox) -> bool {
        let is_steered = self.is_steered() && !press.with_ctrl;
        let steers = is_steered && self.training.board.controller.steers_with(press);
        if steers {
            let inputs = self.training.board.controller.press(press, now);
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
        let listed = chosen(&self.choices(), key).or(chosen(&buttons, key));
        let tool = self.tool_for(press).map(|tool| PracticeCommand::Use(tool).into());
        match self.mode {
            Mode::Playing => tool.or(listed).or(app_command::anywhere(key)),
            Mode::Choosing(focus) => tool
                .or(mode::among_buttons(key, focus, &buttons))
                .or(listed)
                .or(app_command::anywhere(key)),
            Mode::Painting(cursor) => mode::with_cursor(key, cursor, self.training.board.well())
                .map(Command::from)
                .or(listed),
            Mode::Typing(_) if matches!(key, Key::Enter | Key::Escape) => listed,
            Mode::Typing(_) => Some(PracticeCommand::EditPrompt(key).into()),
        }
    }

    /// A finger has the buttons, and needs the footer only where none of those leads back.
    fn footer(&self, _: bool) -> Vec<Choice> {
        let with_keys = self.host.front() != Front::Touch;
        let leaves = |button: &Choice| button.command.get() == Some(PracticeCommand::Leave);
        let needs_back = !self.buttons().iter().any(leaves);
        let mut footer = Vec::new();
        for choice in self.choices().into_iter().chain([app_command::help()]) {
            let is_on_phone =
                with_keys || (needs_back && choice.command.get() == Some(AppCommand::Back));
            footer.push(choice.kept_on_phone(is_on_phone));
        }
        footer
    }

    fn status(&self) -> Status {
        Status {
            is_moving: self.training.board.is_moving() || self.training.is_busy(),
            is_typing: matches!(self.mode, Mode::Typing(_)),
            takes_every_key: true,
            ..Status::default()
        }
    }

    fn tick(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        self.training.tick(now, outbox);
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
        Some(help(self.training.drill(), &self.training.board.scene.game))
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
        if let Some(input) = self.training.board.controller.release(control) {
            self.training.steer(vec![input], now, outbox);
        }
    }

    fn tap(&mut self, key: Key, now: Duration, outbox: &mut Outbox) -> Option<Transition> {
        let input = self.training.board.controller.tap(key).filter(|_| self.is_steered())?;
        self.training.steer(vec![input], now, outbox);
        Some(Transition::Stay)
    }

    fn steers_with(&self, key: Key) -> bool {
        self.is_steered() && self.training.board.controller.steers_with(Press::of_key(key))
    }

    fn pause(&mut self, now: Duration, outbox: &mut Outbox) {
        self.training.pause(now, outbox);
    }

    fn touch_controls(&self, text: &Text) -> Vec<TouchControl> {
        self.training.board.controller.touch_controls(self.training.board.scene.rules(), text)
    }

    fn way_back(&self) -> Option<Command> {
        Some(AppCommand::Back.into())
    }
}
