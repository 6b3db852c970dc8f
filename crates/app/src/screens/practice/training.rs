//! A board with a trainer watching it. Every change of position goes through here, so that the
//! trainer sees each one.

use std::time::Duration;

use fangkuai_bot::review::Moment;
use fangkuai_bot::{Level, Position};
use fangkuai_engine::{Cell, Rules, Well};
use fangkuai_library::catalogue::Playable;

use super::board::{Board, Played};
use super::finesse::Finesse;
use super::history::{Cause, History, State};
use super::pages::FumenPage;
use super::perfect_clear::Solver;
use super::puzzles::Puzzles;
use super::queue_text;
use crate::cue::Cue;
use crate::drill::Drill;
use crate::fumen::Refusal;
use crate::host::Host;
use crate::outbox::Outbox;
use crate::session::controller::PlayerInput;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::{Text, grouped};
use crate::view::study::StudyView;
use crate::view::widgets::Mood;

/// How far the bot thinks for a hint.
const HINT_NODES: u64 = 60_000;
/// Hints come from the strongest level that stacks as the coach does, with no network.
const HINT_LEVEL: u8 = 8;

pub enum Trainer {
    Free,
    Finesse(Finesse),
    PerfectClear(Solver),
    Mistakes(Box<Puzzles>),
}

pub struct Training {
    pub board: Board,
    pub trainer: Trainer,
    /// Whether the perfect-clear trainer has dealt a position yet.
    has_position: bool,
    settings: Shared<SettingsStore>,
    host: Host,
}

impl Training {
    pub fn new(
        board: Board,
        trainer: Trainer,
        settings: Shared<SettingsStore>,
        host: Host,
    ) -> Self {
        Self { board, trainer, has_position: false, settings, host }
    }

    pub fn history(&self) -> &History {
        &self.board.history
    }

    pub fn rules(&self) -> &Rules {
        self.board.field.scene.rules()
    }

    pub fn drill(&self) -> Drill {
        match self.trainer {
            Trainer::Free => Drill::Free,
            Trainer::Finesse(_) => Drill::Finesse,
            Trainer::PerfectClear(_) => Drill::PerfectClear,
            Trainer::Mistakes(_) => Drill::Mistakes,
        }
    }

    /// Whether the trainer has work on another thread.
    pub fn is_busy(&self) -> bool {
        match &self.trainer {
            Trainer::Free | Trainer::Finesse(_) => false,
            Trainer::PerfectClear(solver) => solver.is_busy(),
            Trainer::Mistakes(puzzles) => puzzles.is_loading(),
        }
    }

    /// Whether the piece may be moved.
    pub fn is_open(&self) -> bool {
        match &self.trainer {
            Trainer::Free | Trainer::Finesse(_) => true,
            Trainer::PerfectClear(solver) => !solver.is_dealing(),
            Trainer::Mistakes(puzzles) => puzzles.is_open(),
        }
    }

    /// Whether the position is the player's to change.
    pub fn is_editable(&self) -> bool {
        self.drill() != Drill::Mistakes
    }

    /// Gives the field new pieces, or has the trainer bring its next position.
    pub fn deal(&mut self) {
        let rules = self.board.field.scene.game.rule_set.rules().clone();
        let seed = (self.host.seed)();
        match &mut self.trainer {
            Trainer::Free | Trainer::Finesse(_) => {
                let mut well = Well::new(rules, seed);
                well.set_board(self.board.history.well().board().clone());
                self.change(|history| history.push(State { well, page: None }, Cause::Dealt));
            }
            Trainer::PerfectClear(solver) => solver.deal(rules, seed, &self.host),
            Trainer::Mistakes(puzzles) => puzzles.load_next(),
        }
    }

    pub fn new_game(&mut self) {
        let well = Well::new(self.history().well().rules().clone(), (self.host.seed)());
        self.change(|history| history.push(State { well, page: None }, Cause::Dealt));
    }

    /// Sets the hold and the queue from a line of text. The error says what is wrong with that.
    pub fn set_pieces(&mut self, typed: &str, text: &Text) -> Result<(), String> {
        let mut well = self.history().well().clone();
        queue_text::apply(typed, &mut well, text)?;
        self.change(|history| history.push_well(well, Cause::Edited));
        Ok(())
    }

    /// Does something to the history other than play, and shows what comes of it.
    pub fn change(&mut self, change: impl FnOnce(&mut History)) {
        let before = self.history().present().state.clone();
        change(&mut self.board.history);
        if let Trainer::Finesse(finesse) = &mut self.trainer
            && self.board.history.present().state != before
        {
            finesse.end_run();
        }
        self.board.field.scene.clear_effects();
        self.rewind();
    }

    /// Redoes so many steps, or undoes them. A puzzle only goes back to its start.
    pub fn step(&mut self, steps: isize) {
        let steps = if self.is_editable() { steps } else { isize::MIN };
        self.change(|history| history.step(steps));
    }

    pub fn restart(&mut self) {
        self.change(History::restart);
    }

    /// Goes to a page of a fumen.
    pub fn show_page(&mut self, page: FumenPage) -> Result<(), Refusal> {
        let mut well = self.board.history.well().clone();
        page.arrange(&mut well)?;
        self.change(|history| history.push(State { well, page: Some(page) }, Cause::Pasted));
        Ok(())
    }

    pub fn toggle_gravity(&mut self) {
        self.board.field.has_gravity = !self.board.field.has_gravity;
        self.rewind();
    }

    /// Fills a cell with a letter's colour, or with none empties it. If the stroke `goes_on` from
    /// the cells before, it is undone with them.
    pub fn paint(&mut self, cell: Cell, letter: Option<char>, goes_on: bool) {
        if let Some(well) = self.painted([cell], letter) {
            self.change(|history| history.paint(well, goes_on));
        }
    }

    pub fn wipe(&mut self) {
        let filled = self.history().well().board().cells().map(|(cell, _)| cell);
        if let Some(well) = self.painted(filled, None) {
            self.change(|history| history.push_well(well, Cause::Wiped));
        }
    }

    /// Absent if the cells are so already, or are not the player's to paint.
    fn painted(&self, cells: impl IntoIterator<Item = Cell>, letter: Option<char>) -> Option<Well> {
        let mut well = self.history().well().clone();
        let mut board = well.board().clone();
        for cell in cells {
            board.set(cell, letter);
        }
        if board == *well.board() || !self.is_editable() {
            return None;
        }
        well.set_board(board);
        Some(well)
    }

    fn rewind(&mut self) {
        self.board.field.handling = self.settings.borrow().values.handling()[0];
        self.board.rewind();
        self.show_to_trainer();
    }

    fn show_to_trainer(&mut self) {
        match &mut self.trainer {
            Trainer::Free => {}
            Trainer::Finesse(finesse) => finesse.fault = None,
            Trainer::PerfectClear(solver) => solver.look_at(self.board.history.well()),
            Trainer::Mistakes(puzzles) => puzzles.answer = None,
        }
    }

    /// The hint is the solver's next placement, the coach's, or else the bot's.
    pub fn toggle_hint(&mut self) {
        if self.board.hint.take().is_some() || !self.is_open() {
            return;
        }
        let of_trainer = match &mut self.trainer {
            Trainer::Free | Trainer::Finesse(_) => None,
            Trainer::PerfectClear(solver) => solver.advice(&self.board),
            Trainer::Mistakes(puzzles) => puzzles.give_away(),
        };
        let advice = of_trainer.or_else(|| {
            let position = Position::of(self.board.history.well())?;
            let bot = Level::new(HINT_LEVEL)?.bot(self.board.field.scene.game.rule_set.rules());
            bot.think(&position, HINT_NODES).placements.first().copied()
        });
        if let Some(placement) = advice {
            self.board.show_hint(placement);
        }
    }

    pub fn steer(&mut self, inputs: Vec<PlayerInput>, now: Duration, outbox: &mut Outbox) {
        self.board.field.steer(inputs, now);
        self.follow_events(now, outbox);
    }

    pub fn pause(&mut self, now: Duration, outbox: &mut Outbox) {
        self.board.field.pause();
        self.follow_events(now, outbox);
    }

    pub fn tick(&mut self, now: Duration, outbox: &mut Outbox) {
        self.board.field.scene.update(now);
        self.take_dealt_position(outbox);
        self.board.field.session.advance(now);
        self.follow_events(now, outbox);
    }

    fn take_dealt_position(&mut self, outbox: &mut Outbox) {
        match &mut self.trainer {
            Trainer::Free | Trainer::Finesse(_) => {}
            Trainer::PerfectClear(solver) => {
                if let Some(well) = solver.poll(&self.host) {
                    // The empty field that the room waits on is nothing to go back to.
                    let is_first = !self.has_position;
                    self.has_position = true;
                    self.change(|history| {
                        if is_first && history.past().len() == 1 {
                            *history = History::new(well);
                        } else {
                            history.push(State { well, page: None }, Cause::Dealt);
                        }
                    });
                }
            }
            // Each puzzle has the rules of the game that it came from.
            Trainer::Mistakes(puzzles) => {
                if let Some(puzzle) = puzzles.poll(outbox) {
                    let game = Playable::plain(&puzzle.rule_set);
                    let settings = &self.settings.borrow().values;
                    self.board = Board::new(
                        &game,
                        puzzle.well.clone(),
                        self.board.field.has_gravity,
                        settings,
                    );
                }
            }
        }
    }

    fn follow_events(&mut self, now: Duration, outbox: &mut Outbox) {
        match self.board.follow_events(now, outbox) {
            Some(Played::Piece(moment)) => self.judge(*moment, outbox),
            // The fault of a piece that was given back is still to be mended.
            Some(Played::Hold) if self.drill() != Drill::Finesse => self.show_to_trainer(),
            Some(Played::Hold) | None => {}
        }
    }

    /// A piece has been placed. One that is given back never enters the history, so it cannot be redone.
    fn judge(&mut self, moment: Moment, outbox: &mut Outbox) {
        let is_finesse_fault = self.drill() == Drill::Finesse && moment.extra_keys > 0;
        if is_finesse_fault || self.drill() == Drill::Mistakes {
            self.board.field.scene.clear_effects();
            self.rewind();
        } else {
            self.board.accept(moment.played.piece);
            self.show_to_trainer();
        }
        if is_finesse_fault {
            outbox.play(Cue::Garbage);
            self.board.show_hint(moment.played);
        }
        match &mut self.trainer {
            Trainer::Free | Trainer::PerfectClear(_) => {}
            Trainer::Finesse(finesse) => finesse.note(moment.extra_keys),
            Trainer::Mistakes(puzzles) => puzzles.judge(moment, outbox),
        }
    }

    /// Adds what the trainer has to say.
    pub fn describe(&self, study: &mut StudyView<'_>, text: &Text) {
        match &self.trainer {
            Trainer::Free => self.describe_free_play(study, text),
            Trainer::Finesse(finesse) => finesse.describe(study, text),
            Trainer::PerfectClear(solver) => solver.describe(&self.board, study, text),
            Trainer::Mistakes(puzzles) => puzzles.describe(study, text),
        }
    }

    fn describe_free_play(&self, study: &mut StudyView<'_>, text: &Text) {
        let tally = self.board.well().tally();
        let pieces = grouped(tally.pieces.into());
        let lines = grouped(tally.lines.into());
        let counts = text.fill("practice-counts", &[("pieces", &pieces), ("lines", &lines)]);
        let is_waiting = self.board.field.has_gravity && !self.board.field.session.is_running();
        let advice = text.get(if is_waiting { "any-move-starts" } else { "practice-about" });
        let heading = match &study.game.fields[0].callout {
            Some(callout) => callout.name(),
            None => text.get("drill-free"),
        };
        study.say(heading, Mood::Plain, vec![counts, advice]);
    }
}
