//! Starting, leaving and taking up games.

use fangkuai_bot::Level;
use fangkuai_engine::RuleSet;

use super::{App, Screen};
use crate::catalogue::Playable;
use crate::screens::home::card_name;
use crate::theme::Media;
use crate::{Command, Notice, Play, Results, Seat};
use fangkuai_library::records::suspended::Suspended;

impl App {
    /// A game that was put aside comes before a new one, so that it is never buried.
    pub(super) fn play_card(&mut self) {
        if self.home.focused().drill.is_some() {
            self.practise();
            return;
        }
        let (card, has_chosen) = (self.home.focused(), self.overlay.take().is_some());
        match (&card.face, self.home.suspended_for(card).cloned()) {
            (_, Some(suspended)) => self.take_up(&suspended),
            // Two players agree on the terms first.
            (Ok(face), None)
                if !has_chosen && card.has_terms() && face.game.rule_set.rules().players() == 2 =>
            {
                self.obey(Command::Options);
            }
            (Ok(face), None) => {
                self.start(face.game.clone().seated(face.game.seats.clone()), None, None)
            }
            (Err(error), None) => self.report(&error.clone()),
        }
    }

    pub(super) fn watch_the_bot(&mut self) {
        self.overlay = None;
        // Equals would mirror each other's every move.
        let levels = [
            Level::STRONGEST,
            Level::new(Level::STRONGEST.number() - 1).unwrap_or(Level::STRONGEST),
        ];
        let seats = crate::Seats::new(levels.map(|level| Seat::Computer(level.number())));
        match &self.home.focused().face {
            Ok(face) => self.start(face.game.clone().seated(seats), None, None),
            Err(error) => self.report(&error.clone()),
        }
    }

    pub(super) fn start(&mut self, game: Playable, seed: Option<u64>, retried: Option<Media>) {
        self.home.focus_on(&card_name(&game));

        self.screen = Screen::Play(Box::new(Play::new(game, seed, retried, &mut self.desk)));
    }

    /// A record's rules, in the theme that they have here.
    pub(super) fn playable(&mut self, rule_set: &RuleSet) -> Playable {
        let (game, lost_theme) = match self.home.game_for(rule_set) {
            Some(game) => match game.with_variant(&self.desk.host.files, rule_set.clone()) {
                Ok(variant) => (variant, None),
                Err(_) => (game.with(rule_set.clone()), None),
            },
            None => Playable::recorded(&self.desk.host.files, rule_set),
        };
        lost_theme.iter().for_each(|error| self.report(error));
        game
    }

    pub(super) fn take_up(&mut self, suspended: &Suspended) {
        self.desk.catch_up_with_library();
        let files = &self.desk.host.files;
        let is_open =
            files.exists(&suspended.path) && !self.desk.library.has_ended(&suspended.record);
        let Some(claim) = is_open.then(|| files.claim(&suspended.path)).flatten() else {
            self.home.refresh(&self.desk);
            return self.desk.post(Notice::news("notice-in-play", String::new()));
        };
        let game = self
            .playable(suspended.record.rule_set())
            .seated(crate::Seats::from_words(&suspended.record.label().seats));
        let restored = Play::restore(suspended, game, claim, &mut self.desk);
        if let Some(play) = self.desk.attempt("notice-unreadable", restored) {
            self.desk.notices.withdraw("notice-in-play");
            self.screen = Screen::Play(Box::new(play));
        } else {
            self.home.refused.push(suspended.path.clone());
            self.home.refresh(&self.desk);
        }
    }

    /// Leaves the screen in view. A game in progress ends and is scored.
    fn leave(&mut self) {
        self.behind.clear();
        if let Screen::Play(mut play) = std::mem::replace(&mut self.screen, Screen::Home) {
            play.quit(&mut self.desk);
            self.remember_game(play.summary());
        }
    }

    pub(super) fn retry(&mut self) {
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
        before.dismiss_computers(&mut self.desk);
        self.remember_game(before.summary());
        self.start(before.game().clone(), before.chosen_seed(), Some(before.media().clone()));
        if let Screen::Play(play) = &mut self.screen {
            play.inherit_keys(*before, &mut self.desk);
        }
    }

    pub(super) fn show_results(&mut self) {
        self.leave();
        match self.last_game.clone() {
            Some(summary) => {
                self.screen = Screen::Results(Results::new(summary, &self.desk).into())
            }
            None => self.go_home(),
        }
    }

    pub(super) fn go_home(&mut self) {
        if let Screen::Play(play) = &mut self.screen
            && play.leave(&mut self.desk).is_none()
        {
            return;
        }
        self.leave();
        self.desk.reload_library_if_stale();
        self.home.refresh(&self.desk);
    }

    /// Leaves a game that another tab has taken up, with nothing saved or scored.
    pub(super) fn give_up_lost_game(&mut self) {
        let Some((play, desk)) = self.play_mut().filter(|(play, _)| play.is_taken_over()) else {
            return;
        };
        play.dismiss_computers(desk);
        self.overlay = None;
        self.behind.clear();
        self.screen = Screen::Home;
        self.look_again();
        self.desk.post(Notice::news("notice-in-play", self.text().get("in-play-about")));
    }
}
