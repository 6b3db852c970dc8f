//! The passing of time, and what a front end tells the app other than the player's input.

use std::path::Path;
use std::time::Duration;

use fangkuai_engine::FileError;
use fangkuai_library::catalogue::{self, Playable};
use fangkuai_library::files::Files;
use fangkuai_library::settings::WindowSize;

use super::imports::{Progress, Report, Task};
use super::state::App;
use crate::controls::control::Control;
use crate::front::Front;
use crate::notice::{ABOUT_TRANSFERS, Notice};
use crate::route::{NewGame, Route};

impl App {
    /// Brings everything but a held key up to `now`.
    pub(super) fn advance(&mut self, now: Duration) {
        if self.is_playing() && now.saturating_sub(self.now) > self.stores.host.longest_gap {
            self.pause();
        }
        self.now = now.max(self.now);
        self.outbox.notices.set_time(self.now);
        if self.stack.has_game_taken_over() {
            self.give_up_game();
        }
        self.work_on_files();
        self.outbox.notices.dismiss_if_expired();
        self.save_settings_if_due();
        self.take_new_scores();
        let transition = self.stack.page_mut().tick(self.now, &mut self.outbox);
        self.follow(transition);
        self.review_past_games();
        self.stores.scores.borrow_mut().warn_if_nearly_full(&self.text, &mut self.outbox);
    }

    /// Leaves a game that another running copy has taken up, with nothing saved or scored.
    fn give_up_game(&mut self) {
        self.stack.overlay = None;
        self.stack.pop_all();
        self.look_again();
        self.outbox.post(Notice::news("notice-in-play", self.text.get("in-play-about")));
    }

    fn work_on_files(&mut self) {
        if self.wait.began_elsewhere(self.stack.page_id()) {
            self.stop_waiting();
        }
        if self.may_import() {
            match self.imports.update(&self.stores.host, self.now, &self.text) {
                Some(Progress::Ask(question)) => {
                    self.outbox.withdraw(ABOUT_TRANSFERS);
                    self.stack.overlay = Some(Box::new(question));
                }
                Some(Progress::Done(report)) => self.show_imports(report),
                None => {}
            }
        }
        self.exporter.poll(&self.text, &mut self.outbox);
        self.open_if_loaded();
        if self.is_working_on_files() {
            self.wait.explain_if_long(self.now, &mut self.outbox);
        } else {
            self.stop_waiting();
        }
    }

    /// Says what has come, and opens it unless the player has gone on to something else.
    fn show_imports(&mut self, report: Report) {
        self.stores.scores.borrow_mut().reload();
        self.stores.scores.borrow_mut().note_new_files();
        self.look_again();
        self.stack.home.refresh();
        self.outbox.withdraw(ABOUT_TRANSFERS);
        self.outbox.post(report.notice(&self.text));
        if !self.wait.is_on() || self.stack.holds_game() {
            return;
        }
        if let Some(card) = report.card() {
            self.stack.overlay = None;
            self.router().home();
            self.stack.home.show_card(&card);
        } else if let Some(replay) = report.into_replay() {
            self.load(replay);
        }
    }

    /// A write waits for the disk, so it waits for a pause.
    fn save_settings_if_due(&mut self) {
        let mut settings = self.stores.settings.borrow_mut();
        if settings.save_due().is_some_and(|due| due <= self.now) && !self.is_playing() {
            settings.save(&mut self.outbox);
        }
    }

    fn take_new_scores(&mut self) {
        if !self.stores.scores.borrow_mut().poll(&mut self.outbox) {
            return;
        }
        let scores = self.stores.scores.borrow();
        self.stores.catalogue.borrow_mut().drop_ended(&scores);
        self.stores.past_games.borrow_mut().backlog.follow(&scores.library);
        drop(scores);
        for screen in self.stack.all_mut() {
            screen.scores_changed();
        }
    }

    fn review_past_games(&mut self) {
        // Where there is only one thread, play has it.
        if self.front().has_one_thread() && self.is_playing() {
            return;
        }
        let mut scores = self.stores.scores.borrow_mut();
        let backlog = &mut self.stores.past_games.borrow_mut().backlog;
        if backlog.update(&self.stores.host, &mut scores.library.notes) {
            drop(scores);
            // A card counts the puzzles that reviews have left.
            self.stack.home.deal();
        }
    }

    /// The player may have been away editing a rule file, or playing in another copy.
    pub fn focus_gained(&mut self) {
        self.look_again();
    }

    /// Takes in whatever has changed in the player's files.
    fn look_again(&mut self) {
        if self.stores.settings.borrow_mut().reload() {
            self.follow_language();
            for screen in self.stack.all_mut() {
                screen.settings_reloaded(self.now, &mut self.outbox);
            }
        }
        let mut scores = self.stores.scores.borrow_mut();
        if scores.library.notes.is_stale(&self.stores.host.files) {
            scores.reload();
        } else {
            scores.reload_if_stale();
        }
        drop(scores);
        if self.stack.is_at_home() {
            self.stack.home.refresh();
        }
    }

    /// The first time that it is a terminal with no key releases, the player is told.
    pub fn set_front(&mut self, front: Front) {
        self.stores.host.front.set(front);
        let mut settings = self.stores.settings.borrow_mut();
        if front == (Front::Terminal { releases: false }) && settings.values.explain_taps {
            settings.values.explain_taps = false;
            self.outbox.post(Notice::news("notice-taps", String::new()));
            // If this fails, they are merely told again.
            _ = settings.write();
        }
    }

    /// How many cards the home screen shows side by side, which Up and Down need to know.
    pub fn set_columns(&mut self, columns: usize) {
        self.stack.home.columns = columns;
    }

    /// A file that was dropped on the window.
    pub fn import(&mut self, path: &Path, now: Duration) {
        self.advance(now);
        self.queue_import(Task::at(path.to_owned()));
    }

    /// A file that the browser has read.
    pub fn import_bytes(&mut self, name: &str, bytes: &[u8], now: Duration) {
        self.advance(now);
        self.queue_import(Task::of_bytes(name, bytes.to_vec()));
    }

    /// Starts the game that a link names, or takes it up if it was put aside, as by a reload.
    /// Any other game in progress is put aside.
    pub fn follow_link(&mut self, rules: &str, seed: Option<&str>, now: Duration) {
        self.put_aside(now);
        let link = read_link(rules, seed, &self.stores.host.files);
        let Some((game, chosen_seed)) = self.outbox.attempt("notice-bad-link", link) else {
            return;
        };
        self.outbox.withdraw(&["notice-bad-link"]);
        self.stack.pop_all();
        self.stores.scores.borrow_mut().catch_up(&mut self.outbox);
        self.stack.home.refresh();

        let game = game.as_chosen(&self.stores.host.files, &self.settings());
        let catalogue = self.stores.catalogue.borrow();
        let route =
            match catalogue.suspended().iter().find(|old| old.is_game_of(&game, chosen_seed)) {
                Some(suspended) => Route::Continue(Box::new(suspended.clone())),
                None => Route::NewGame(Box::new(NewGame { game, chosen_seed, retry: None })),
            };
        drop(catalogue);
        self.router().open(route);
    }

    /// A file that could not be read or decoded.
    pub fn report(&mut self, error: &FileError) {
        self.outbox.report_unreadable(error);
    }

    /// A reason, known beforehand, why nothing will be saved.
    pub fn report_unsaved(&mut self, error: &FileError) {
        self.outbox.post(Notice::trouble("notice-not-saved", error));
    }

    /// The browser has not promised to keep the site's storage, and is of a kind that clears it.
    pub fn warn_of_clearing(&mut self) {
        self.outbox.post(Notice::news("notice-clearing", self.text.get("browser-clears")));
    }

    /// Pauses, and lets go of everything, since the releases will go elsewhere.
    pub fn focus_lost(&mut self, now: Duration) {
        self.advance(now);
        self.pause();
        for control in self.held.all() {
            self.release(control);
        }
    }

    /// A screen behind the page may still hold a key that went down on it.
    pub(super) fn release(&mut self, control: Control) {
        self.held.release(control);
        for screen in self.stack.all_mut() {
            screen.release(control, self.now, &mut self.outbox);
        }
    }

    /// Pauses any game in progress and saves it as unfinished, in case this is the last chance.
    /// It can still be played on.
    pub fn put_aside(&mut self, now: Duration) {
        self.focus_lost(now);
        self.outbox.withdraw(&["paused"]);
        self.save_everything();
    }

    /// Keeps the window's size for next time. Losing that is not worth a message.
    pub fn remember(&mut self, size: WindowSize) {
        let mut settings = self.stores.settings.borrow_mut();
        let before = settings.values.window;
        settings.values.window = size;
        if settings.write().is_err() {
            settings.values.window = before;
        }
    }

    /// Ends the program, where there is no window to close.
    pub fn ask_to_leave(&mut self) {
        self.is_leaving = true;
    }

    /// The program is ending. Gives what could not be saved, as no screen is left to show it.
    pub fn close(&mut self) -> Result<(), String> {
        self.outbox.notices.clear();
        self.put_aside(self.now);
        for screen in self.stack.all_mut() {
            screen.close();
        }
        match self.notice() {
            Some(notice) => Err(notice.detail.clone()),
            None => Ok(()),
        }
    }
}

fn read_link(
    rules: &str,
    seed: Option<&str>,
    files: &Files,
) -> Result<(Playable, Option<u64>), FileError> {
    let game = catalogue::find(files, rules)?;
    let Some(seed) = seed else { return Ok((game, None)) };
    match seed.parse() {
        Ok(seed) => Ok((game, Some(seed))),
        Err(_) => {
            Err(FileError::new("", format!("the seed must be a whole number from 0, not `{seed}`")))
        }
    }
}
