//! The results of a game.

mod details;
mod history;
mod verdict;

use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{Key, RuleSet, Ticks};
use fangkuai_library::settings::{PadButton, Settings};

use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, Menu, chosen_on_pad};
use crate::coach::marks::mood;
use crate::command::{Command, CommandEnum};
use crate::controls::control::{Control, END_GUARD, Press};
use crate::controls::keymap::{Action, Keymap, RETRY_KEY};
use crate::cue::Cue;
use crate::destination::{Destination, Load, ReviewStart};
use crate::front::Front;
use crate::outbox::Outbox;
use crate::screen::{Screen, Transition, Update};
use crate::summary::Summary;
use crate::tab::Tab;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::results::{CoachPanel, Costly, ResultsView};
use crate::view::widgets::Offer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultsCommand {
    Focus(usize),
    Retry,
    Review,
    /// Opens the review at the piece with this place in it.
    ReviewPiece(usize),
    Watch,
    Download,
    Home,
}

impl CommandEnum for ResultsCommand {}

pub struct ResultsScreen {
    summary: Rc<Summary>,
    menu: Menu,
    /// The game's keys, which the player may still be hammering.
    keymap: Keymap,
    opened: Duration,
}

impl ResultsScreen {
    pub(crate) fn new(
        summary: Rc<Summary>,
        settings: &Settings,
        front: Front,
        now: Duration,
    ) -> Self {
        let again = if summary.is_solo() { "retry" } else { "rematch" };
        let mut choices = vec![
            Choice::new(ResultsCommand::Retry, RETRY_KEY, again),
            Choice::new(ResultsCommand::Review, Key::Char('V'), "review").on_pad(PadButton::West),
            Choice::new(ResultsCommand::Watch, Key::Char('W'), "watch"),
            app_command::open_tab(Tab::RECORDS),
        ];
        if front.transfers_files() {
            choices.push(Choice::new(ResultsCommand::Download, Key::Char('D'), "download"));
        }
        choices.push(Choice::new(ResultsCommand::Home, Key::Escape, "menu"));
        Self {
            menu: Menu::new(choices, |choice| ResultsCommand::Focus(choice).into()),
            keymap: Keymap::new(summary.game.keyed(), settings),
            summary,
            opened: now,
        }
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The places of up to three costliest pieces, each with its key. They wait for the review's end, so
    /// that none changes under the player's finger.
    fn costliest(&self) -> Vec<(usize, Key)> {
        let review = self.summary.review.borrow();
        if !review.is_done() {
            return Vec::new();
        }
        let numbered = review.costliest().into_iter().zip(('1'..='3').map(Key::Char));
        numbered.filter(|&(place, _)| review.judgements[place].reason.is_some()).collect()
    }

    fn coach_panel(&self, text: &Text) -> CoachPanel {
        let summary = &self.summary;
        let review = summary.review.borrow();
        let mut costliest = Vec::new();
        for (place, key) in self.costliest() {
            let judgement = review.judgements[place];
            let Some(reason) = judgement.reason else { continue };
            let choice = Choice::new(ResultsCommand::ReviewPiece(place), key, "review");
            let label = text.count("piece-number", review.moments()[place].number.into());
            costliest.push(Costly {
                offer: Offer { label, ..choice.offer(text) },
                reason: text.get(&format!("fault-{}", reason.kind())),
                mood: mood(judgement.verdict),
            });
        }
        let caption = if costliest.is_empty() {
            text.get("view-coach")
        } else if summary.is_solo() || summary.game.is_challenge() {
            text.get("lost-most")
        } else {
            text.fill("mistakes-of", &[("player", &summary.roster.name(review.player, text))])
        };
        CoachPanel { caption, status: review.status(text), costliest }
    }

    fn review(&self, start: ReviewStart) -> Transition {
        Transition::Open(Destination::Review(self.summary.review.clone(), start))
    }

    /// Retry and mute keep the player's own keys here.
    fn bound_command(&self, press: Press) -> Option<Command> {
        let Control::Key(key) = press.control else { return None };
        match self.keymap.action_of(key)? {
            Action::Retry => Some(ResultsCommand::Retry.into()),
            Action::Mute => Some(AppCommand::Mute.into()),
            Action::Button { .. } | Action::Pause => None,
        }
    }
}

impl Update for ResultsScreen {
    type Command = ResultsCommand;

    fn update(
        &mut self,
        command: ResultsCommand,
        _: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            ResultsCommand::Focus(choice) => {
                self.menu.set_focus(choice);
                outbox.play(Cue::Menu);
                Transition::Stay
            }
            ResultsCommand::Retry => Transition::Open(Destination::retry(&self.summary)),
            ResultsCommand::Review => self.review(ReviewStart::FirstFault),
            ResultsCommand::ReviewPiece(place) => self.review(ReviewStart::Piece(place)),
            ResultsCommand::Watch => {
                Transition::Load(Load::Watch(Box::new(self.summary.record.clone()), Ticks(0)))
            }
            // The summary holds its record, so it can be had even when the storage refused it.
            ResultsCommand::Download => {
                outbox.download(&self.summary.record);
                Transition::Stay
            }
            ResultsCommand::Home => Transition::Home,
        }
    }

    fn repeats(&self, command: &ResultsCommand) -> bool {
        matches!(command, ResultsCommand::Focus(_))
    }
}

impl Screen for ResultsScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let summary = &self.summary;
        View::Results(ResultsView {
            heading: verdict::heading(summary, text),
            headline: summary.headline(text),
            verdict: verdict::verdict(summary, text),
            details: details::of(summary, text),
            history: history::of(summary, text),
            coach: self.coach_panel(text),
            menu: self.menu.view(text),
        })
    }

    fn key(&self, press: Press, now: Duration) -> Option<Command> {
        let steers = matches!(self.keymap.action(press), Some(Action::Button { .. }));
        if steers && now - self.opened < END_GUARD {
            return None;
        }
        let key = press.key();
        if let Some(command) =
            chosen_on_pad(self.menu.choices(), press).or(self.menu.command_for(key))
        {
            return Some(command);
        }
        if let Some((place, _)) = self.costliest().into_iter().find(|&(_, listed)| listed == key) {
            return Some(ResultsCommand::ReviewPiece(place).into());
        }
        self.bound_command(press).or(app_command::anywhere(key))
    }

    fn back(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        Transition::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.summary.game.clone()))
    }

    fn rules_in_view(&self) -> Option<RuleSet> {
        Some(self.summary.game.rule_set.clone())
    }
}
