//! What a front end tells the app, other than presses.

use std::time::Duration;

use fangkuai_engine::FileError;

use super::{App, Screen};
use crate::play::Computer;
use crate::{Command, Front, Notice, WindowSize, catalogue};

impl App {
    /// The first time that it is a terminal with no key releases, the player is told.
    pub fn set_front(&mut self, front: Front) {
        let desk = &mut self.desk;
        desk.front = front;
        if front == (Front::Terminal { releases: false }) && desk.settings.explain_taps {
            desk.settings.explain_taps = false;
            desk.post(Notice::news("notice-taps", String::new()));
            // If this fails, they are merely told again.
            _ = desk.write_settings();
        }
    }

    /// How many cards the home screen shows side by side, which Up and Down need to know.
    pub fn set_columns(&mut self, columns: usize) {
        self.home.columns = columns;
    }

    pub fn update(&mut self, now: Duration) {
        if self.is_playing() && now.saturating_sub(self.desk.now) > self.desk.host.longest_gap {
            self.obey(Command::Pause);
        }
        self.desk.now = now.max(self.desk.now);
        self.give_up_lost_game();
        self.desk.dismissed.retain_mut(Computer::is_lingering);
        self.run_errands();
        if self.desk.notices.expires().is_some_and(|end| end <= now) {
            self.desk.notices.dismiss(now);
        }
        // A write waits for the disk, so it waits for a pause.
        if self.desk.settings_due.is_some_and(|due| due <= now) && !self.is_playing() {
            self.desk.save_settings();
        }
        if self.desk.poll_library() {
            self.show_new_library();
        }
        match &mut self.screen {
            Screen::Play(play) => {
                play.update(&mut self.desk).into_iter().for_each(|asked| self.obey(asked))
            }
            Screen::Settings(setup) => {
                setup.board_mut().into_iter().for_each(|board| _ = board.update(&mut self.desk))
            }
            Screen::Replay(replay) => replay.update(&mut self.desk),
            Screen::Review(review) => review.update(&mut self.desk),
            Screen::Practice(practice) => practice.update(&mut self.desk),
            _ => {}
        }
        self.review_past_games();
        self.repeat_held();
    }

    fn show_new_library(&mut self) {
        self.home.deal(&self.desk);
        self.backlog.follow(&self.desk.library);
        if let Some((play, desk)) = self.play_mut().filter(|(play, _)| play.summary().is_none()) {
            play.measure(desk);
        }
        for screen in self.behind.iter_mut().chain([&mut self.screen]) {
            if let Screen::Records(records) = screen {
                records.follow(&self.home, &self.desk);
            }
        }
    }

    /// A click, or anything else that stands for a command.
    pub fn command(&mut self, command: impl Into<crate::command::Command>, now: Duration) {
        self.update(now);
        if let Some(command) = command.into().get() {
            self.obey(command);
        }
    }

    /// The player may have been away editing a rule file, or playing in another copy.
    pub fn focus_gained(&mut self) {
        self.look_again();
    }

    /// Takes in whatever has changed in the player's files.
    pub(super) fn look_again(&mut self) {
        if self.desk.reload_settings()
            && let Some((play, desk)) = self.play_mut().filter(|(play, _)| play.summary().is_none())
        {
            play.follow_settings(desk.settings.handling(), desk);
        }
        if self.desk.library.notes.is_stale(&self.desk.host.files) {
            self.desk.reload_library();
        } else {
            self.desk.reload_library_if_stale();
        }
        if let Screen::Home = self.screen {
            self.home.refresh(&self.desk);
        }
    }

    /// Starts the game that a link names, or takes it up if it was put aside, as by a reload.
    /// Any other game in progress is put aside.
    pub fn follow_link(&mut self, rules: &str, seed: Option<&str>, now: Duration) {
        let seed = seed.map(|seed| {
            let cause = format!("the seed must be a whole number from 0, not `{seed}`");
            seed.parse().map_err(|_| FileError::new("", cause))
        });
        let link = catalogue::find(&self.desk.host.files, rules)
            .and_then(|game| Ok((game, seed.transpose()?)));
        self.put_aside(now);
        if let Some((game, seed)) = self.desk.attempt("notice-bad-link", link) {
            (self.overlay, self.screen, self.behind) = (None, Screen::Home, Vec::new());
            self.desk.notices.withdraw("notice-bad-link");
            self.desk.catch_up_with_library();
            self.home.refresh(&self.desk);
            let game = game.as_chosen(&self.desk.host.files, &self.desk.settings);
            match self.home.suspended.iter().find(|old| old.is_game_of(&game, seed)).cloned() {
                Some(suspended) => self.take_up(&suspended),
                None => self.start(game, seed, None),
            }
        }
    }

    /// A file that could not be read or decoded.
    pub fn report(&mut self, error: &FileError) {
        self.desk.post(Notice::trouble("notice-unreadable", error));
    }

    /// The browser has not promised to keep the site's storage, and is of a kind that clears it.
    pub fn warn_of_clearing(&mut self) {
        let about = self.text().get("browser-clears");
        self.desk.post(Notice::news("notice-clearing", about));
    }

    /// A reason, known beforehand, why nothing will be saved.
    pub fn report_unsaved(&mut self, error: &FileError) {
        self.desk.post(Notice::trouble("notice-not-saved", error));
    }

    /// Pauses any game in progress and saves it as unfinished, in case this is the last chance.
    /// It can still be played on.
    pub fn put_aside(&mut self, now: Duration) {
        self.focus_lost(now);
        self.desk.notices.withdraw("paused");
        // Every reload of a link would otherwise leave one more empty game behind.
        if let Some((play, desk)) = self.play_mut()
            && !(desk.front.transfers_files() && play.is_blank())
        {
            play.suspend(desk);
        }
        self.desk.save_settings();
        let leftovers = self.desk.save_leftovers();
        self.desk.attempt("notice-not-saved", leftovers);
    }

    /// The window's size, for next time. Losing that is not worth a message.
    pub fn remember(&mut self, size: WindowSize) {
        let before = std::mem::replace(&mut self.desk.settings.window, size);
        if self.desk.write_settings().is_err() {
            self.desk.settings.window = before;
        }
    }

    /// The program is ending. Gives what could not be saved, as no screen is left to show it.
    pub fn close(&mut self) -> Result<(), String> {
        self.desk.notices = Default::default();
        self.put_aside(self.desk.now);
        self.play_mut().into_iter().for_each(|(play, _)| play.let_go());
        self.notice().map_or(Ok(()), |notice| Err(notice.detail.clone()))
    }
}
