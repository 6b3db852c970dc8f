//! What each command does.

use fangkuai_engine::{Record, RuleSet};

use super::{App, Screen};
use crate::catalogue::Playable;
use crate::store::files::{RECORD_EXTENSION, record_stem};
use crate::store::suspended::Suspended;
use crate::theme::Media;
use crate::{Command, Cue, Help, Notice, Play, Request, Results, Scores, Text};

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        let desk = &mut self.desk;
        match (command, &mut self.screen) {
            (Command::Focus(index), _) => self.focus(index),
            (Command::NextShelf, Screen::Home) => self.focus(self.home.next_shelf()),
            (Command::Play, Screen::Home) => self.play_card(),
            (Command::Continue, Screen::Home) => {
                self.home.suspended.first().cloned().iter().for_each(|game| self.take_up(game));
            }
            (Command::Pause, Screen::Play(play)) => play.pause(desk),
            (Command::Resume, Screen::Play(play)) => play.resume(desk),
            (Command::Acknowledge, Screen::Play(play)) => play.acknowledge(desk),
            (Command::Escape, Screen::Play(play)) => {
                play.escape(desk).into_iter().for_each(|next| self.obey(next));
            }
            (Command::Retry, _) => self.retry(),
            (Command::Results, _) => self.show_results(),
            (Command::Home, _) => self.go_home(),
            (Command::Scores, Screen::Home | Screen::Results(_)) => {
                self.screen = Screen::Scores(Scores::new(&self.home, &self.desk, self.in_view()));
            }
            (Command::Help, _) => self.show_help(),
            (Command::CloseHelp, _) => self.help = None,
            (Command::Language, _) => {
                desk.text = Text::new(desk.text.language().other());
                desk.save_settings(&[("language", desk.text.language().tag().into())]);
            }
            (Command::Mute, _) => {
                let muted = !desk.settings.sound.muted;
                desk.settings.sound.muted = muted;
                desk.post(Notice::brief(if muted { "sound-off" } else { "sound-on" }));
                desk.save_settings(&[("sound.muted", muted.into())]);
            }
            (Command::DismissNotice, _) => desk.notices.dismiss(desk.now),
            (Command::Download(row), _) => _ = self.download(row),
            (Command::OpenFile, _) => self.requests.push(Request::PickFile),
            (Command::Leave, _) => self.leaving = true,
            // It belongs to a screen that has just gone.
            _ => {}
        }
    }

    fn focus(&mut self, index: usize) {
        match &mut self.screen {
            Screen::Home => self.home.set_focus(index),
            Screen::Play(play) => play.focus(index),
            Screen::Results(results) => results.menu.set_focus(index),
            Screen::Scores(scores) => scores.set_focus(index),
        }
        self.desk.sounds.push(Cue::Menu.into());
    }

    /// The rule set that the screen is about.
    fn in_view(&self) -> Option<&RuleSet> {
        match &self.screen {
            Screen::Home => Some(&self.home.focused().face.as_ref().ok()?.game.rule_set),
            Screen::Play(play) => Some(&play.game().rule_set),
            Screen::Results(results) => Some(&results.summary().game.rule_set),
            Screen::Scores(scores) => Some(scores.pages()[scores.focus()].table.rule_set()),
        }
    }

    fn show_help(&mut self) {
        self.obey(Command::Pause);
        let rule_set = self.in_view().or(self.home.games().next().map(|game| &game.rule_set));
        let folder = self.desk.host.files.rules_folder().display().to_string();
        self.help =
            rule_set.cloned().map(|rule_set| Help { rule_set, folder, front: self.front() });
    }

    /// A game that was put aside comes before a new one, so that it is never buried.
    fn play_card(&mut self) {
        let card = self.home.focused();
        match (&card.face, self.home.suspended_for(card).cloned()) {
            (_, Some(suspended)) => self.take_up(&suspended),
            (Ok(face), None) => self.start(face.game.clone(), None, None),
            (Err(error), None) => self.report(&error.clone()),
        }
    }

    pub(super) fn start(&mut self, game: Playable, seed: Option<u64>, retried: Option<Media>) {
        self.home.focus_on(game.rule_set.name());
        self.screen = Screen::Play(Box::new(Play::new(game, seed, retried, &mut self.desk)));
    }

    pub(super) fn take_up(&mut self, suspended: &Suspended) {
        let rule_set = suspended.record.rule_set();
        let (game, lost_theme) = match self.home.game_for(rule_set) {
            Some(game) => (game.clone(), None),
            None => Playable::recorded(&self.desk.host.files, rule_set),
        };
        lost_theme.iter().for_each(|error| self.report(error));
        let restored = Play::restore(suspended, game, &mut self.desk);
        if let Some(play) = self.desk.attempt("notice-unreadable", restored) {
            self.screen = Screen::Play(Box::new(play));
        } else {
            self.home.refused.push(suspended.path.clone());
            self.home.refresh(&self.desk);
        }
    }

    /// Leaves the screen in view. A game in progress ends and is scored.
    fn leave(&mut self) {
        if let Screen::Play(mut play) = std::mem::replace(&mut self.screen, Screen::Home) {
            play.quit(&mut self.desk);
            self.last_game = play.summary().cloned();
        }
    }

    fn retry(&mut self) {
        let Screen::Play(mut before) = std::mem::replace(&mut self.screen, Screen::Home) else {
            let Some(last) = self.last_game.clone() else { return };
            let media = last.game.theme.media(&self.desk.host.files);
            let media = self.desk.attempt("notice-unreadable", media).unwrap_or_default();
            return self.start(last.game.clone(), last.chosen_seed, Some(media));
        };
        // Asking for other first pieces is not a game to be scored.
        if !before.is_blank() {
            before.quit(&mut self.desk);
        }
        self.start(before.game().clone(), before.chosen_seed(), Some(before.media().clone()));
        if let Screen::Play(play) = &mut self.screen {
            play.inherit_keys(*before, &mut self.desk);
        }
    }

    fn show_results(&mut self) {
        self.leave();
        match self.last_game.clone() {
            Some(summary) => {
                self.screen = Screen::Results(Results::new(summary, self.front(), self.desk.now))
            }
            None => self.go_home(),
        }
    }

    fn go_home(&mut self) {
        if let Screen::Play(play) = &mut self.screen
            && play.leave(&mut self.desk).is_none()
        {
            return;
        }
        self.leave();
        self.home.refresh(&self.desk);
    }

    /// The results hold their record, so it can be had even when storage refused it.
    fn download(&mut self, row: usize) -> Option<()> {
        let record = match &self.screen {
            Screen::Results(results) => results.summary().record.clone(),
            Screen::Scores(scores) => {
                let path = scores.pages()[scores.focus()].entries().get(row)?.record.clone()?;
                let read = self.desk.host.files.record(&path).and_then(Record::read);
                self.desk.attempt("notice-unreadable", read)?
            }
            Screen::Home | Screen::Play(_) => return None,
        };
        let name = format!("{}.{RECORD_EXTENSION}", record_stem(&record));
        self.requests.push(Request::Download { name, text: record.to_text() });
        Some(())
    }
}
