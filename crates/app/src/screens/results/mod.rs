//! The results of a game.

mod details;
mod history;
mod verdict;

use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::seat::{STRONGEST_COMPUTER, Seat, Seats};
use fangkuai_library::settings::PadButton;
use fangkuai_library::theme::Media;

use crate::app_command;
use crate::choice::{Choice, Menu, Reserved, chosen, race_ghost, with_players_keys};
use crate::coach::costliest;
use crate::command::{Command, CommandEnum};
use crate::computers;
use crate::controls::control::{END_GUARD, Press};
use crate::controls::keymap::{Action, Keymap};
use crate::cue::Cue;
use crate::destination::{Destination, Load, ReviewStart};
use crate::host::Host;
use crate::online::connection::Online;
use crate::online::server_visit::{ServerVisit, VisitPurpose};
use crate::outbox::Outbox;
use crate::picture;
use crate::place::Place;
use crate::scene::Scene;
use crate::screen::{Screen, Transition, Update};
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::summary::Summary;
use crate::tab::Tab;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::results::{CoachPanel, ResultsView};
use crate::view::widgets::Offer;
use crate::wording::results::achievement_seal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultsCommand {
    Focus(usize),
    Retry,
    Review,
    /// Opens the review at the piece with this place in it.
    ReviewPiece(usize),
    Watch,
    /// Plays beside the ghost of the player's best game, or of this one if they have no best.
    Race,
    /// Plays the computer that is one level stronger.
    NextOpponent,
    Picture,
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
    /// The game as it ended, for its sky and its picture.
    scene: Scene,
    host: Host,
    opened: Duration,
}

fn choices(summary: &Summary, has_leaderboard: bool, keymap: &Keymap, host: &Host) -> Vec<Choice> {
    let mut table = app_command::open_tab(Tab::RECORDS);
    if has_leaderboard {
        table.command = ResultsCommand::Leaderboard.into();
        table.label = "leaderboard";
    }
    let again = if summary.is_solo() { "retry" } else { "rematch" };
    let mut choices = Vec::new();
    if next_opponent(summary).is_some() {
        choices.push(Choice::new(ResultsCommand::NextOpponent, Key::Char('N'), "next-opponent"));
    }
    choices.push(Choice::for_action(ResultsCommand::Retry, Action::Retry, again));
    if summary.is_solo() {
        let has_best = !summary.table.entries().is_empty();
        let label = if has_best { "race-your-best" } else { "race-ghost" };
        choices.push(race_ghost(ResultsCommand::Race).labelled(label));
    }
    choices.extend([
        Choice::new(ResultsCommand::Review, Key::Char('V'), "review").on_pad(PadButton::West),
        Choice::new(ResultsCommand::Watch, Key::Char('W'), "watch"),
    ]);
    choices.extend(picture::offer(ResultsCommand::Picture, host));
    choices.push(table);
    if host.front().transfers_files() {
        choices.push(Choice::new(ResultsCommand::Download, Key::Char('D'), "download"));
    }
    choices.push(app_command::back().labelled("menu"));
    with_players_keys(choices, keymap, Reserved::RetryKey)
}

/// The level above that of a computer which has just been beaten, if there is one.
fn next_opponent(summary: &Summary) -> Option<u8> {
    match summary.game.seats.first_bot()? {
        Seat::Computer(level) if summary.is_won_here() && level < STRONGEST_COMPUTER => {
            Some(level + 1)
        }
        _ => None,
    }
}

impl ResultsScreen {
    pub(crate) fn new(
        summary: Rc<Summary>,
        online: Shared<Online>,
        settings: Shared<SettingsStore>,
        host: Host,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Self {
        if !summary.achieved.is_empty() {
            outbox.play(Cue::Achievement);
        }
        let mut scene =
            Scene::new(summary.game.clone(), Media::default(), &settings.borrow().values);
        scene.roster = summary.roster.clone();
        let address = online.borrow().client().map(|client| client.address().clone());
        let leaderboard = summary.leaderboard.zip(address).map(|(board, address)| ServerVisit {
            address,
            purpose: VisitPurpose::Leaderboard(board),
        });
        let keymap = Keymap::new(summary.game.keyed(), &settings.borrow().values);
        let menu = Menu::new(choices(&summary, leaderboard.is_some(), &keymap, &host), |choice| {
            ResultsCommand::Focus(choice).into()
        });
        Self { summary, leaderboard, online, menu, keymap, settings, scene, host, opened: now }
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

    fn results(&self, text: &Text) -> ResultsView {
        let summary = &self.summary;
        let mut heading = verdict::heading(summary, text);
        if self.leaderboard.is_some() {
            let outcome = self.online.borrow().outcome_of(summary.record.seed());
            heading = format!("{heading} · {}", outcome.words(text));
        }
        let mut achieved = Vec::new();
        for achievement in &summary.achieved {
            let title = text.caption(&achievement.title).unwrap_or_default().to_owned();
            achieved.push((achievement_seal(achievement, true), title));
        }
        let mut menu = self.menu.view(text);
        let is_for_the_next =
            |button: &&mut Offer| button.command == ResultsCommand::NextOpponent.into();
        if let Some(level) = next_opponent(summary)
            && let Some(button) = menu.buttons.iter_mut().find(is_for_the_next)
        {
            button.label = text.fill("next-is", &[("name", &computers::name(level, text))]);
        }
        ResultsView {
            landscape: self.scene.calm_landscape(&summary.last_state),
            heading,
            headline: summary.headline(text),
            verdict: verdict::verdict(summary, text),
            details: details::of(summary, text),
            history: history::of(summary, text),
            coach: self.coach_panel(text),
            achieved,
            menu,
        }
    }

    fn race(&self) -> Transition {
        Transition::Load(match self.summary.table.best_record() {
            Some(path) => Load::RaceFile(path),
            None => Load::Race(self.summary.record.clone().into()),
        })
    }

    fn play_next_opponent(&self) -> Transition {
        let Some(level) = next_opponent(&self.summary) else { return Transition::Stay };
        let seats = Seats::new([Seat::Person, Seat::Computer(level)]);
        Transition::Open(Destination::play(self.summary.game.clone().seated(seats)))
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
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            ResultsCommand::Focus(choice) => {
                self.menu.set_focus(choice);
                outbox.play(Cue::Menu);
                Transition::Stay
            }
            ResultsCommand::Retry => Transition::Open(Destination::retry(&self.summary)),
            ResultsCommand::Race => self.race(),
            ResultsCommand::NextOpponent => self.play_next_opponent(),
            ResultsCommand::Picture => {
                let game = self.scene.view(&self.summary.last_state, now, text);
                picture::share(self.results(text), game, &self.host, text, outbox);
                Transition::Stay
            }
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
        View::Results(self.results(text))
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
            &self.host,
        ));
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.summary.game.clone()))
    }

    fn game_in_view(&self) -> Option<Playable> {
        Some(self.summary.game.clone())
    }

    fn leave(&mut self, outbox: &mut Outbox) {
        picture::withdraw_notice(outbox);
    }

    /// Results are not kept, but their game is listed in the records.
    fn place(&self) -> Option<Place> {
        Some(Place::History)
    }
}
