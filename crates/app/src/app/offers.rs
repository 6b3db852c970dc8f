//! The commands that each screen lists.

use super::{App, Screen};
use crate::{Choice, Command, Front, Tab, catalogue};

impl App {
    /// The tab in view, if the screen is one.
    pub fn tab(&self) -> Option<Tab> {
        match self.screen {
            Screen::Home => Some(self.home.tab()),
            Screen::Records(_) => Some(Tab::Records),
            Screen::Settings(_) => Some(Tab::Settings),
            _ => None,
        }
    }

    /// The tabs over the menu screens. From a paused game, the only way is back to it.
    pub fn tabs(&self) -> Vec<Choice> {
        let open = Tab::ALL
            .into_iter()
            .filter(|&tab| self.play_behind().is_none() || Some(tab) == self.tab());
        open.map(|tab| Command::Open(tab).choice()).collect()
    }

    /// The commands to list at the foot of a menu screen, the most needed first.
    pub fn footer(&self) -> Vec<Choice> {
        let (front, back) = (self.front(), Command::Back.choice());
        // A terminal has no room for every key of a replay or a review.
        let for_the_rest =
            Vec::from_iter(matches!(front, Front::Terminal { .. }).then(|| Command::Help.choice()));
        let mut choices = match &self.screen {
            Screen::Home => {
                let options = self.home.focused().has_options().then_some(Command::Options);
                let delete = self.home.focused().file.as_ref().map(|_| Command::Delete);
                let leave = front.is_terminal().then_some(Command::Leave);
                let listed = [Some(Command::Play), options, delete, leave, Some(Command::OpenFile)];
                // On a pad, Delete is among a card's options: here its button continues a game.
                let is_reachable =
                    |command: &Command| *command != Command::Delete || !self.text().for_pad;
                let listed = listed.into_iter().flatten().filter(is_reachable).map(Command::choice);
                let for_a_game = [Command::Practise.choice(), Command::watch_the_bot()];
                listed
                    .chain(for_a_game.into_iter().filter(|_| self.home.focused().drill.is_none()))
                    .collect()
            }
            Screen::Settings(setup) if !setup.is_browsing() => return setup.choices(&self.desk),
            Screen::Settings(setup) => [setup.choices(&self.desk), vec![back]].concat(),
            Screen::Records(records) => [records.choices(front), vec![back]].concat(),
            Screen::Replay(replay) => return [replay.choices(), for_the_rest].concat(),
            Screen::Review(review) => return [review.choices(), for_the_rest].concat(),
            Screen::Practice(practice) => {
                return [practice.choices(), vec![Command::Help.choice()]].concat();
            }
            Screen::Play(_) | Screen::Results(_) => Vec::new(),
        };
        choices.extend(
            (self.tab().is_some() && self.tabs().len() > 1).then(|| Command::NextTab.choice()),
        );
        choices.extend(self.anywhere());
        choices
    }

    /// How to leave a screen that cannot be shown, if nothing would be lost by that.
    pub fn way_back(&self) -> Option<Command> {
        match &self.screen {
            Screen::Play(play) => play.is_blank().then_some(Command::Home),
            Screen::Replay(_) | Screen::Review(_) | Screen::Practice(_) => Some(Command::Back),
            _ => None,
        }
    }

    pub(super) fn anywhere(&self) -> [Choice; 3] {
        let mute = if self.desk.settings.sound.muted { "unmute" } else { "mute" };
        [Command::Help.choice(), Command::Language.choice(), Command::Mute.choice().labelled(mute)]
    }

    /// What the home screen offers besides its cards: a game put aside, and the one just left.
    pub fn offers(&self) -> Vec<(String, Vec<Choice>)> {
        let text = self.text();
        let last = self.last_game.as_ref().map(|summary| {
            let words =
                format!("{} · {}", summary.game.title(text.language()), summary.headline(text));
            (words, vec![Command::Retry.choice(), Command::Results.choice()])
        });
        let aside = self.home.suspended.first().map(|suspended| {
            let title = catalogue::title(suspended.record.rule_set(), text.language());
            (text.fill("unfinished", &[("title", &title)]), vec![Command::Continue.choice()])
        });
        aside.into_iter().chain(last).collect()
    }
}
