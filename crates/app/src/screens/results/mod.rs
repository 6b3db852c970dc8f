//! The results of a game.

mod details;
mod history;
mod verdict;

use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::settings::PadButton;

use crate::app_command;
use crate::choice::{Choice, Menu, Reserved, chosen, with_players_keys};
use crate::coach::costliest;
use crate::command::{Command, CommandEnum};
use crate::controls::control::{END_GUARD, Press};
use crate::controls::keymap::{Action, Keymap};
use crate::cue::Cue;
use crate::destination::{Destination, Load, ReviewStart};
use crate::front::Front;
use crate::online::connection::Online;
use crate::online::server_visit::{ServerVisit, VisitPurpose};
use crate::outbox::Outbox;
use crate::place::Place;
use crate::screen::{Screen, Transition, Update};
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::summary::Summary;
use crate::tab::Tab;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::results::{CoachPanel, ResultsView};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultsCommand {
    Focus(usize),
    Retry,
    Review,
    /// Opens the review at the piece with this place in it.
    ReviewPiece(usize),
    Watch,
    Download,
    Leaderboard,
}

impl CommandEnum for ResultsCommand {}

pub struct ResultsScreen {
    summary: Rc<Summary>,
    /// The way to the leaderboard that the game was played for.
    leaderboard: Option<ServerVisit>,
    online: Shared<Online>,
    menu: Menu,
    /// The game's keys, which the player may still be hammering.
    keymap: Keymap,
    settings: Shared<SettingsStore>,
    front: Front,
    opened: Duration,
}

fn choices(summary: &Summary, has_leaderboard: bool, keymap: &Keymap, front: Front) -> Vec<Choice> {
    let mut table = app_command::open_tab(Tab::RECORDS);
    if has_leaderboard {
        table.command = ResultsCommand::Leaderboard.into();
        table.label = "leaderboard";
    }
    let again = if summary.is_solo() { "retry" } else { "rematch" };
    let mut choices = vec![
        Choice::for_action(ResultsCommand::Retry, Action::Retry, again),
        Choice::new(ResultsCommand::Review, Key::Char('V'), "review").on_pad(PadButton::West),
        Choice::new(ResultsCommand::Watch, Key::Char('W'), "watch"),
        table,
    ];
    if front.transfers_files() {
        choices.push(Choice::new(ResultsCommand::Download, Key::Char('D'), "download"));
    }
    choices.push(app_command::back().labelled("menu"));
    with_players_keys(choices, keymap, Reserved::RetryKey)
}

impl ResultsScreen {
    pub(crate) fn new(
        summary: Rc<Summary>,
        online: Shared<Online>,
        settings: Shared<SettingsStore>,
        front: Front,
        now: Duration,
    ) -> Self {
        let address = online.borrow().client().map(|client| client.address().clone());
        let leaderboard = summary.leaderboard.zip(address).map(|(board, address)| ServerVisit {
            address,
            purpose: VisitPurpose::Leaderboard(board),
        });
        let keymap = Keymap::new(summary.game.keyed(), &settings.borrow().values);
        let menu = Menu::new(choices(&summary, leaderboard.is_some(), &keymap, front), |choice| {
            ResultsCommand::Focus(choice).into()
        });
        Self { summary, leaderboard, online, menu, keymap, settings, front, opened: now }
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    fn costliest(&self) -> Vec<(usize, Choice)> {
        let open = |place| ResultsCommand::ReviewPiece(place).into();
        costliest::choices(&self.summary.review.borrow(), &self.keymap, open)
    }

    fn coach_panel(&self, text: &Text) -> CoachPanel {
        let summary = &self.summary;
        let review = summary.review.borrow();
        let costliest = costliest::rows(&review, self.costliest(), text);
        let caption = if costliest.is_empty() {
            text.get("view-coach")
        } else if summary.game.is_watched() && summary.is_solo() {
            text.get("bot-lost-most")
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
            ResultsCommand::Review => self.review(ReviewStart::Report),
            ResultsCommand::ReviewPiece(place) => self.review(ReviewStart::Piece(place)),
            ResultsCommand::Watch => {
                Transition::Load(Load::Watch(self.summary.record.clone().into()))
            }
            ResultsCommand::Leaderboard => self
                .leaderboard
                .clone()
                .map_or(Transition::Stay, |visit| Transition::Open(Destination::Server(visit))),
            // The summary holds its record, so it can be had even when the storage refused it.
            ResultsCommand::Download => {
                outbox.download(&self.summary.record);
                Transition::Stay
            }
        }
    }

    fn repeats(&self, command: &ResultsCommand) -> bool {
        matches!(command, ResultsCommand::Focus(_))
    }
}

impl Screen for ResultsScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let summary = &self.summary;
        let mut heading = verdict::heading(summary, text);
        if self.leaderboard.is_some() {
            let outcome = self.online.borrow().outcome_of(summary.record.seed());
            heading = format!("{heading} · {}", outcome.words(text));
        }
        View::Results(ResultsView {
            heading,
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
        let costliest = Vec::from_iter(self.costliest().into_iter().map(|(_, choice)| choice));
        chosen(&costliest, press).or(self.menu.command_for(press))
    }

    fn back(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        Transition::Home
    }

    /// The player may have been to the settings, by way of the records.
    fn revealed(&mut self, _: Duration, _: &mut Outbox) {
        self.keymap = Keymap::new(self.summary.game.keyed(), &self.settings.borrow().values);
        self.menu.set_choices(choices(
            &self.summary,
            self.leaderboard.is_some(),
            &self.keymap,
            self.front,
        ));
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.summary.game.clone()))
    }

    fn game_in_view(&self) -> Option<Playable> {
        Some(self.summary.game.clone())
    }

    /// Results are not kept, but their game is listed in the records.
    fn place(&self) -> Option<Place> {
        Some(Place::History)
    }
}
