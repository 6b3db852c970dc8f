//! What a review opens with: the things to work on, one thing done well, and the figures of each round.

mod rounds;

use std::time::Duration;

use fangkuai_bot::review::Reason;
use fangkuai_engine::{Key, Ticks};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::files::Played;
use fangkuai_library::records::GameId;
use fangkuai_library::settings::PadButton;

use crate::activity::Activity;
use crate::app_command::{self, AppCommand};
use crate::choice::{ByTouch, Choice, chosen};
use crate::coach::advice::Advice;
use crate::coach::game_review::GameReview;
use crate::coach::material::Round;
use crate::coach::points::{Point, losing_point, opening_points};
use crate::coach::words::habit_sentence;
use crate::coach::{links, marks};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::destination::{Destination, Load, ReviewStart};
use crate::host::Host;
use crate::outbox::Outbox;
use crate::place::Place;
use crate::scene::{Scene, still};
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::confirm::{ConfirmScreen, agree};
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::report::{PositionCard, ReportBody, ReportView, RoundChip, RoundView};
use crate::view::widgets::{Mood, Pills};

/// A match to seven has at most so many rounds.
const MOST_CHIPS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Advice,
    Figures,
}

impl Page {
    const ALL: [Self; 2] = [Self::Advice, Self::Figures];

    fn label(self) -> &'static str {
        match self {
            Self::Advice => "view-advice",
            Self::Figures => "view-figures",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReportCommand {
    TurnTo(Page),
    /// Moves among the cards, or among the rounds. A step of -1 goes back.
    Step(i8),
    /// Shows the round with this place among them, or with none the whole match.
    ChooseRound(Option<usize>),
    /// Opens the review at the piece with this place in it.
    Show(usize),
    EveryPiece,
    NextPlayer,
    /// Opens the replay at the round in view.
    Watch,
    /// Takes the name of the player in view for the player's own in TETR.IO.
    ThisIsMe,
    /// Opens the lesson or the puzzles for a mistake.
    Learn(Activity),
}

impl CommandEnum for ReportCommand {}

pub struct ReportScreen {
    review: Shared<GameReview>,
    page: Page,
    card: usize,
    /// The place of the round in view. With none, it is the whole game.
    round: Option<usize>,
    scene: Scene,
    settings: Shared<SettingsStore>,
    scores: Shared<Scores>,
    host: Host,
}

impl ReportScreen {
    pub(crate) fn new(
        review: Shared<GameReview>,
        game: &Playable,
        settings: Shared<SettingsStore>,
        scores: Shared<Scores>,
        host: Host,
    ) -> Self {
        let scene = Scene::for_review(game, &review.borrow().played, &settings.borrow().values);
        Self { review, page: Page::Advice, card: 0, round: None, scene, settings, scores, host }
    }

    pub(crate) fn is_of(&self, played: &Played) -> bool {
        self.review.borrow().is_of(played)
    }

    /// Turns to another player's review of the same game, and keeps the page and the round.
    pub(crate) fn show(&mut self, review: Shared<GameReview>) {
        self.review = review;
    }

    fn count_cards(&self) -> usize {
        let review = self.review.borrow();
        review
            .advice()
            .map_or(0, |advice| advice.lessons().len() + usize::from(advice.praise().is_some()))
    }

    fn count_rounds(&self) -> usize {
        self.review.borrow().advice().map_or(0, |advice| advice.material.rounds.len())
    }

    /// The card in focus. The list can shrink as the review goes on.
    fn focus(&self) -> usize {
        self.card.min(self.count_cards().saturating_sub(1))
    }

    fn rounds_in_view<'a>(&self, advice: Advice<'a>) -> &'a [Round] {
        let all = &advice.material.rounds;
        self.round.and_then(|place| all.get(place..=place)).unwrap_or(all)
    }

    fn step(&mut self, step: i8) {
        match self.page {
            Page::Advice => self.card = self.focus().saturating_add_signed(step.into()),
            Page::Figures => {
                // The whole match comes before its first round.
                let place =
                    self.round.map_or(0, |round| round + 1).saturating_add_signed(step.into());
                self.round = place.min(self.count_rounds()).checked_sub(1);
            }
        }
    }

    /// The place of the position that Enter shows.
    fn place_in_focus(&self) -> Option<usize> {
        let review = self.review.borrow();
        let advice = review.advice()?;
        match (self.page, self.rounds_in_view(advice)) {
            (Page::Advice, _) => {
                let lessons = advice.lessons().into_iter().map(|lesson| lesson.place);
                lessons.chain(advice.praise().map(|praise| praise.place)).nth(self.focus())
            }
            (Page::Figures, [round]) if round.is_lost => {
                Some(advice.loss(round.span.number)?.place)
            }
            (Page::Figures, _) => None,
        }
    }

    fn reason_in_focus(&self) -> Option<Reason> {
        self.review.borrow().judgement(self.place_in_focus()?)?.reason
    }

    /// Where the round in view begins.
    fn start_in_view(&self) -> Option<Ticks> {
        let review = self.review.borrow();
        let round = review.advice()?.material.rounds.get(self.round?)?;
        (self.page == Page::Figures).then_some(round.span.start)
    }

    /// The name of the player in view, if it is one in TETR.IO that is not yet taken for the player's own.
    fn unclaimed_name(&self) -> Option<String> {
        let review = self.review.borrow();
        let name = review.tetrio_name()?;
        let own = self.settings.borrow().values.tetrio_name.clone().unwrap_or_default();
        (!own.eq_ignore_ascii_case(name)).then(|| name.to_owned())
    }

    /// A match has notes on one side only, so those on the other are lost.
    fn ask_to_take_name(&self, text: &Text) -> Transition {
        let Some(name) = self.unclaimed_name() else { return Transition::Stay };
        let heading = text.fill("ask-take-name", &[("name", &name)]);
        let answers = vec![agree(AppCommand::SetTetrioName(name), "this-is-me")];
        Transition::Overlay(Box::new(ConfirmScreen::new(
            heading,
            text.get("take-name-about"),
            answers,
        )))
    }

    /// The most needed first.
    fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        if let Some(place) = self.place_in_focus() {
            let show = Choice::new(ReportCommand::Show(place), Key::Enter, "show-position");
            choices.push(show.by_touch(ByTouch::OnThePage));
        }
        if let Some(reason) = self.reason_in_focus() {
            // A finger has no focus, and finds these beside the position that a card opens.
            let links = links::to_learn(reason, |activity| ReportCommand::Learn(activity).into());
            choices.extend(links.map(|link| link.by_touch(ByTouch::UnderMore)));
        }
        if self.page == Page::Figures && self.count_rounds() > 1 {
            let back = Choice::new(ReportCommand::Step(-1), Key::Up, "round-back");
            choices.push(back.by_touch(ByTouch::UnderMore));
            let on = Choice::new(ReportCommand::Step(1), Key::Down, "round-on");
            choices.push(on.by_touch(ByTouch::UnderMore));
        }
        choices.push(
            Choice::new(ReportCommand::EveryPiece, Key::Char('V'), "every-piece")
                .on_pad(PadButton::West),
        );
        choices
            .push(Choice::new(self.turn(), Key::Right, "next-view").by_touch(ByTouch::OnThePage));
        if self.review.borrow().played.players() > 1 {
            choices.push(Choice::new(ReportCommand::NextPlayer, Key::Tab, "other-player"));
        }
        let watch = Choice::new(ReportCommand::Watch, Key::Space, "watch");
        choices.push(watch.on_pad(PadButton::North).by_touch(ByTouch::UnderMore));
        if self.unclaimed_name().is_some() {
            let claim = Choice::new(ReportCommand::ThisIsMe, Key::Char('I'), "this-is-me");
            choices.push(claim.on_pad(PadButton::LeftTrigger).by_touch(ByTouch::UnderMore));
        }
        choices
    }

    fn turn(&self) -> ReportCommand {
        ReportCommand::TurnTo(if self.page == Page::Advice { Page::Figures } else { Page::Advice })
    }

    fn card(
        &self,
        advice: Advice<'_>,
        point: Point,
        now: Duration,
        text: &Text,
    ) -> PositionCard<'_> {
        let Point { caption, heading, lines, mood, place } = point;
        let moment = &advice.material.moments[place];
        let mut game = self.scene.view(&still(moment.well.clone()), now, text);
        let field = &mut game.fields[0];
        field.piece = None;
        field.spawn_warning.clear();
        field.marks = marks::compare(moment, advice.judgements.get(place));
        PositionCard {
            caption,
            heading,
            mood,
            lines,
            game,
            open: ReportCommand::Show(place).into(),
        }
    }

    fn advice_page(&self, advice: Advice<'_>, now: Duration, text: &Text) -> ReportBody<'_> {
        let points = opening_points(advice, text);
        if points.is_empty() {
            let why = if !self.review.borrow().is_done() {
                "judging"
            } else if advice.trusted_judgements().is_empty() {
                "doubtful-about"
            } else {
                "nothing-to-say"
            };
            return ReportBody::Empty(text.get(why));
        }
        let cards = points.into_iter().map(|point| self.card(advice, point, now, text)).collect();
        ReportBody::Cards { cards, focus: self.focus() }
    }

    fn figures_page(&self, advice: Advice<'_>, now: Duration, text: &Text) -> ReportBody<'_> {
        let shown = self.rounds_in_view(advice);
        let rules = self.review.borrow().played.rule_set().rules().clone();
        let players = self.scene.roster.players();
        let compared = rounds::compared(shown, advice.material.player, players);
        let named =
            compared.iter().map(|&player| (player, self.scene.roster.name(player, text))).collect();
        let point = match shown {
            [round] if round.is_lost => losing_point(advice, round.span.number, text),
            _ => None,
        };
        let mark = point.as_ref().map(|point| advice.material.moments[point.place].locked_at);
        let (title, mood) =
            rounds::title(shown, advice.material.player, advice.material.is_contested, text);
        ReportBody::Round(Box::new(RoundView {
            chips: self.chips(advice, text),
            title,
            mood,
            figures: rounds::figures(shown, &compared, &rules, text),
            chart: rounds::chart(shown, named, advice.material.player, mark, &rules, text),
            card: point.map(|point| self.card(advice, point, now, text)),
        }))
    }

    /// A long match has chips only for the rounds near the one in view.
    fn chips(&self, advice: Advice<'_>, text: &Text) -> Vec<RoundChip> {
        let all = &advice.material.rounds;
        if all.len() < 2 {
            return Vec::new();
        }
        let chip = |label, mood, round| RoundChip {
            label,
            mood,
            is_current: round == self.round,
            choose: ReportCommand::ChooseRound(round).into(),
        };
        let mut chips = vec![chip(text.get("all-rounds"), Mood::Plain, None)];
        let first = self.round.unwrap_or(0).saturating_sub(MOST_CHIPS / 2);
        let first = first.min(all.len().saturating_sub(MOST_CHIPS));
        for (place, round) in all.iter().enumerate().skip(first).take(MOST_CHIPS) {
            let mood = rounds::mood(round, advice.material.player);
            chips.push(chip(round.span.number.to_string(), mood, Some(place)));
        }
        chips
    }

    /// A warning about boards that differ from their file, or else the player's habit.
    fn note(&self, text: &Text) -> (String, Mood) {
        let review = self.review.borrow();
        let rounds = review.advice().map_or(&[][..], |advice| &advice.material.rounds);
        let doubtful = rounds.iter().filter(|round| !round.span.doubtful.is_empty());
        let numbers: Vec<String> = doubtful.map(|round| round.span.number.to_string()).collect();
        if !numbers.is_empty() {
            return (
                text.fill("doubtful-rounds", &[("rounds", &numbers.join(", "))]),
                Mood::Doubtful,
            );
        }
        let library = &self.scores.borrow().library;
        let is_own = library.entry_of_played(&review.played).is_some_and(|entry| entry.is_own())
            && self.unclaimed_name().is_none()
            && (review.tetrio_name().is_some() || review.player == self.scene.roster.me());
        let habit = library.notes.habit().filter(|_| is_own);
        (habit.and_then(|habit| habit_sentence(&habit, text)).unwrap_or_default(), Mood::Plain)
    }
}

impl Update for ReportScreen {
    type Command = ReportCommand;

    fn update(
        &mut self,
        command: ReportCommand,
        _: Duration,
        text: &Text,
        _: &mut Outbox,
    ) -> Transition {
        let review_at = |start| Transition::Open(Destination::Review(self.review.clone(), start));
        match command {
            ReportCommand::TurnTo(page) => self.page = page,
            ReportCommand::Step(step) => self.step(step),
            ReportCommand::ChooseRound(round) => self.round = round,
            ReportCommand::Show(place) => return review_at(ReviewStart::Piece(place)),
            ReportCommand::EveryPiece => {
                return review_at(
                    self.start_in_view().map_or(ReviewStart::FirstFault, ReviewStart::Time),
                );
            }
            ReportCommand::NextPlayer => {
                self.card = 0;
                return Transition::Open(Destination::next_player(
                    &self.review.borrow(),
                    ReviewStart::Report,
                ));
            }
            ReportCommand::Watch => {
                let from = self.start_in_view().unwrap_or_default();
                return Transition::Load(Load::follow(&self.review.borrow(), from));
            }
            ReportCommand::Learn(activity) => {
                return Transition::Open(Destination::Learn(activity));
            }
            ReportCommand::ThisIsMe => return self.ask_to_take_name(text),
        }
        Transition::Stay
    }

    fn repeats(&self, command: &ReportCommand) -> bool {
        matches!(command, ReportCommand::Step(_))
    }
}

impl Screen for ReportScreen {
    fn view<'a>(&'a self, now: Duration, text: &'a Text) -> View<'a> {
        let review = self.review.borrow();
        let body = match (review.advice(), self.page) {
            (Some(advice), _) if advice.material.moments.is_empty() => {
                ReportBody::Empty(String::new())
            }
            (Some(advice), Page::Advice) => self.advice_page(advice, now, text),
            (Some(advice), Page::Figures) => self.figures_page(advice, now, text),
            (None, _) => ReportBody::Empty(text.get("judging")),
        };
        let mut caption = text.get("review");
        if review.played.players() > 1 {
            caption = format!("{caption} · {}", self.scene.roster.name(review.player, text));
        }
        let (note, note_mood) = self.note(text);
        let pages = Pills {
            names: Page::ALL.map(|page| text.get(page.label())).into(),
            current: self.page as usize,
            is_focused: false,
            choose: |page| ReportCommand::TurnTo(Page::ALL[page % Page::ALL.len()]).into(),
        };
        View::Report(ReportView {
            caption,
            heading: review.status(text),
            note,
            note_mood,
            pages,
            body,
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        match press.key() {
            Key::Left => Some(self.turn().into()),
            Key::Up if self.page == Page::Advice => Some(ReportCommand::Step(-1).into()),
            Key::Down if self.page == Page::Advice => Some(ReportCommand::Step(1).into()),
            _ => chosen(&self.choices(), press),
        }
    }

    fn footer(&self) -> Vec<Choice> {
        app_command::between_back_and_help(self.choices())
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Review(GameId::of_played(&self.review.borrow().played)))
    }

    fn tick(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        self.review.borrow_mut().update(&self.host, &mut self.scores.borrow_mut().library.notes);
        Transition::Stay
    }

    fn status(&self) -> Status {
        Status { is_moving: !self.review.borrow().is_done(), ..Status::default() }
    }

    fn exit_if_too_large(&self) -> Option<Command> {
        Some(AppCommand::Back.into())
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "summary", choices: self.choices() })
    }
}
