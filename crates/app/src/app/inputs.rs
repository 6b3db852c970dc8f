//! What a front end tells the app.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use fangkuai_engine::{FileError, Key};
use jiff::Timestamp;

use super::{App, Screen};
use crate::import::import_bytes;
use crate::menu::chosen;
use crate::store::files::stem;
use crate::{Command, Files, Front, Imported, Notice, Settings, WindowSize, catalogue, import};

impl App {
    /// The first time that it is a terminal with no key releases, the player is told.
    pub fn set_front(&mut self, front: Front) {
        let desk = &mut self.desk;
        desk.front = front;
        if front == (Front::Terminal { releases: false }) && !desk.settings.taps_explained {
            desk.settings.taps_explained = true;
            desk.post(Notice::news("notice-taps", String::new()));
            // If this fails, they are merely told again.
            _ = Settings::save(&desk.host.files, &[("explain_taps", false.into())]);
        }
    }

    /// How many cards the home screen shows side by side, which Up and Down need to know.
    pub fn set_columns(&mut self, columns: usize) {
        self.home.columns = columns;
    }

    pub fn update(&mut self, now: Duration) {
        self.desk.now = now.max(self.desk.now);
        if self.desk.notices.expires().is_some_and(|end| end <= now) {
            self.desk.notices.dismiss(now);
        }
        if let Screen::Play(play) = &mut self.screen
            && let Some(command) = play.update(&mut self.desk)
        {
            self.obey(command);
        }
    }

    pub fn key_down(&mut self, key: Key, now: Duration) {
        self.update(now);
        if self.down.insert(key)
            && let Some(command) = self.command_for(key)
        {
            self.obey(command);
        }
    }

    pub fn key_up(&mut self, key: Key, now: Duration) {
        self.update(now);
        self.down.remove(&key);
        if let Screen::Play(play) = &mut self.screen {
            play.key_up(key, &mut self.desk);
        }
    }

    /// A press whose release will never be reported.
    pub fn tap(&mut self, key: Key, now: Duration) {
        self.update(now);
        if let Screen::Play(play) = &mut self.screen
            && let ControlFlow::Break(command) = play.tap(key, &mut self.desk)
        {
            return command.into_iter().for_each(|command| self.obey(command));
        }
        self.key_down(key, now);
        self.key_up(key, now);
    }

    /// A click, or anything else that stands for a command.
    pub fn command(&mut self, command: Command, now: Duration) {
        self.update(now);
        self.obey(command);
    }

    /// Pauses, and lets go of every key, since their releases will go elsewhere.
    pub fn focus_lost(&mut self, now: Duration) {
        self.command(Command::Pause, now);
        self.down.clone().into_iter().for_each(|key| self.key_up(key, now));
    }

    /// The player may have been away editing a rule file.
    pub fn focus_gained(&mut self) {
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
            self.help = None;
            self.desk.notices.withdraw("notice-bad-link");
            self.home.refresh(&self.desk);
            match self
                .home
                .suspended
                .iter()
                .find(|old| old.is_game_of(&game.rule_set, seed))
                .cloned()
            {
                Some(suspended) => self.take_up(&suspended),
                None => self.start(game, seed, None),
            }
        }
    }

    /// A file that was dropped on the window.
    pub fn import(&mut self, path: &Path, now: Duration) {
        self.bring_in(now, |files, date| import(files, path, date));
    }

    /// A file that the browser has read.
    pub fn import_bytes(&mut self, name: &str, bytes: &[u8], now: Duration) {
        self.bring_in(now, |files, date| import_bytes(files, Path::new(name), bytes, date));
    }

    fn bring_in(
        &mut self,
        now: Duration,
        import: impl FnOnce(&Files, Timestamp) -> Result<Imported, FileError>,
    ) {
        self.command(Command::Pause, now);
        let desk = &mut self.desk;
        let imported = import(&desk.host.files, (desk.host.calendar)().timestamp());
        let Some(imported) = desk.attempt("notice-not-imported", imported) else { return };
        desk.post(Notice::news("notice-imported", imported.describe(&desk.text)));
        if let Imported::Scores { .. } = imported {
            desk.reload_library();
        }
        self.home.refresh(desk);
        if let Imported::Rules { path, .. } = imported {
            self.home.focus_on(&stem(&path));
        }
    }

    /// A file that could not be read or decoded.
    pub fn report(&mut self, error: &FileError) {
        self.desk.post(Notice::trouble("notice-unreadable", error));
    }

    /// A reason, known beforehand, why nothing will be saved.
    pub fn report_unsaved(&mut self, error: &FileError) {
        self.desk.post(Notice::trouble("notice-not-saved", error));
    }

    /// Pauses any game in progress and saves it as unfinished, in case this is the last chance.
    /// It can still be played on.
    pub fn put_aside(&mut self, now: Duration) {
        self.focus_lost(now);
        // Every reload of a link would otherwise leave one more empty game behind.
        if let Screen::Play(play) = &mut self.screen
            && !(self.desk.front.transfers_files() && play.is_blank())
        {
            play.suspend(&mut self.desk);
        }
        let leftovers = self.desk.save_leftovers();
        self.desk.attempt("notice-not-saved", leftovers);
    }

    /// The window's size, for next time. Losing that is not worth a message.
    pub fn remember(&mut self, size: WindowSize) {
        if size != self.desk.settings.window {
            let [width, height] = [size.width, size.height].map(|length| i64::from(length).into());
            _ = Settings::save(
                &self.desk.host.files,
                &[("window.width", width), ("window.height", height)],
            );
        }
    }

    /// The program is ending. Gives what could not be saved, as no screen is left to show it.
    pub fn close(&mut self) -> Result<(), String> {
        self.desk.notices = Default::default();
        self.put_aside(self.desk.now);
        self.notice().map_or(Ok(()), |notice| Err(notice.detail.clone()))
    }

    fn command_for(&mut self, key: Key) -> Option<Command> {
        let anywhere = chosen(self.anywhere(), key);
        if self.help.is_some() {
            let closes = matches!(key, Key::Escape | Key::Enter) || anywhere == Some(Command::Help);
            return if closes { Some(Command::CloseHelp) } else { anywhere };
        }
        let own = match &mut self.screen {
            Screen::Play(play) => return play.key_down(key, anywhere, &mut self.desk),
            Screen::Results(results) if results.ignores(key, self.desk.now) => return None,
            Screen::Results(results) => results.menu.command_for(key),
            Screen::Scores(scores) => scores.command_for(key),
            Screen::Home => {
                let offers = self.offers().into_iter().flat_map(|(_, choices)| choices);
                let choices = offers.chain([Command::DismissNotice.choice()]);
                self.home.command_for(key).or(chosen(choices, key))
            }
        };
        own.or(chosen(self.footer(), key))
    }
}
