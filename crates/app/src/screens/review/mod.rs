//! The coach's review of a game, piece by piece.

mod better_line;
mod overview;

use std::time::Duration;

use fangkuai_bot::review::{Moment, Reason};
use fangkuai_bot::{Move, fewest_presses};
use fangkuai_engine::{Key, Match};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::files::Played;
use fangkuai_library::records::GameId;
use fangkuai_library::settings::PadButton;

use self::better_line::BetterLine;
use crate::activity::Activity;
use crate::app_command::{self, AppCommand};
use crate::choice::{ByTouch, Choice, chosen, make_puzzle, offers};
use crate::coach::game_review::GameReview;
use crate::coach::words::{advise, spell, verdict_name};
use crate::coach::{links, marks};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::destination::{Destination, Load, ReviewStart};
use crate::fumen;
use crate::host::Host;
use crate::notice::ABOUT_FUMENS;
use crate::outbox::Outbox;
use crate::place::Place;
use crate::scene::{Scene, still};
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::practice::PracticeScreen;
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::field::Mark;
use crate::view::frame::View;
use crate::view::study::StudyView;
use crate::view::widgets::{Mood, Rank};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    /// Shows the piece with this place in the review, from 0.
    GoTo(usize),
    /// Shows the better line, or what was played again.
    ToggleBetterLine,
    NextPlayer,
    /// Opens the report of what matters in the whole game.
    Report,
    /// Opens the practice room at the position in view.
    PlayFromHere,
    MakePuzzle,
    /// Opens the replay at the piece in view.
    Watch,
    CopyPosition,
    CopyGame,
    /// Opens the lesson or the puzzles for a mistake.
    Learn(Activity),
}

impl CommandEnum for ReviewCommand {}

pub struct ReviewScreen {
    review: Shared<GameReview>,
    /// Where to go, as soon as the review has got that far.
    start: Option<ReviewStart>,
    place: usize,
    better_line: Option<BetterLine>,
    /// What the field shows.
    state: Match,
    scene: Scene,
    /// The fewest presses for the piece in view, if it took too many.
    presses: Option<Vec<Move>>,
    settings: Shared<SettingsStore>,
    scores: Shared<Scores>,
    host: Host,
}

impl ReviewScreen {
    pub(crate) fn new(
        review: Shared<GameReview>,
        start: ReviewStart,
        game: &Playable,
        settings: Shared<SettingsStore>,
        scores: Shared<Scores>,
        host: Host,
    ) -> Self {
        let scene = Scene::for_review(game, &review.borrow().played, &settings.borrow().values);
        let state = Match::new(scene.game.rule_set.rules(), &[], 0);
        let mut screen = Self {
            review,
            start: Some(start),
            place: 0,
            better_line: None,
            state,
            scene,
            presses: None,
            settings,
            scores,
            host,
        };
        screen.follow_review();
        screen
    }

    /// Turns to another place in the same game, on either player's side.
    pub(crate) fn open_at(&mut self, review: Shared<GameReview>, start: ReviewStart) {
        self.review = review;
        self.start = Some(start);
        self.place = 0;
        self.better_line = None;
        self.follow_review();
    }

    pub(crate) fn is_of(&self, played: &Played) -> bool {
        self.review.borrow().is_of(played)
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    fn moment(&self) -> Option<Moment> {
        self.review.borrow().moments().get(self.place).cloned()
    }

    fn is_of_a_match(&self) -> bool {
        self.review.borrow().played.players() > 1
    }

    /// Has the coach go on, and moves to the piece to start on once that is known.
    fn follow_review(&mut self) {
        self.review.borrow_mut().update(&self.host, &mut self.scores.borrow_mut().library.notes);
        let Some(start) = self.start else { return };
        let review = self.review.borrow();
        if review.moments().is_empty() {
            return;
        }
        let found = match start {
            ReviewStart::Report | ReviewStart::FirstFault => review.faults().next(),
            ReviewStart::Piece(place) => Some(place),
            ReviewStart::Time(time) => {
                Some(review.moments().partition_point(|moment| moment.at <= time).saturating_sub(1))
            }
        };
        let may_still_come = found.is_none() && !review.is_done();
        drop(review);
        self.go_to(found.unwrap_or(0));
        if may_still_come {
            self.start = Some(start);
        }
    }

    fn go_to(&mut self, place: usize) {
        self.place = place.min(self.review.borrow().moments().len().saturating_sub(1));
        self.review.borrow_mut().look_at(self.place);
        self.start = None;
        self.better_line = None;
        let Some(Moment { mut well, played, held, extra_keys, .. }) = self.moment() else { return };
        // The piece that is shown falling must be the one that the words are about.
        if held {
            well.hold();
        }
        self.state = still(well.clone());
        self.presses = if extra_keys > 0 { fewest_presses(&well, played) } else { None };
    }

    fn toggle_better_line(&mut self, now: Duration) {
        let was_shown = self.better_line.is_some();
        self.go_to(self.place);
        let review = self.review.borrow();
        if !was_shown
            && let Some(better) = review.judgement(self.place).and_then(|judged| judged.better)
            && let Some(coach) = review.coach()
        {
            let line = coach.line(&review.moments()[self.place].well, better);
            self.better_line = Some(BetterLine::new(line, now));
        }
    }

    /// The other side opens at the same time of the match.
    fn review_next_player(&self) -> Transition {
        let start =
            self.moment().map_or(ReviewStart::FirstFault, |moment| ReviewStart::Time(moment.at));
        Transition::Open(Destination::next_player(&self.review.borrow(), start))
    }

    fn play_from_here(&self) -> Transition {
        let Some(moment) = self.moment() else { return Transition::Stay };
        let settings = self.settings.clone();
        let room =
            PracticeScreen::from_position(&self.scene.game, moment.well, settings, &self.host);
        Transition::Push(Box::new(room))
    }

    fn watch(&self) -> Transition {
        let from = self.moment().map(|moment| moment.at).unwrap_or_default();
        Transition::Load(Load::follow(&self.review.borrow(), from))
    }

    fn position_as_fumen(&self) -> Result<fumen::FumenCopy, fumen::Refusal> {
        let moment = self.moment().ok_or(fumen::Refusal::NoPieces)?;
        // A fumen cannot say that hold has been used, so it gets the position before that.
        let well =
            if self.better_line.is_some() { self.state.games()[0].well() } else { &moment.well };
        fumen::FumenCopy::of_positions([(well, None)])
    }

    fn buttons(&self) -> Vec<Choice> {
        let review = self.review.borrow();
        let mut buttons = Vec::new();
        if !review.moments().is_empty() {
            let play = Choice::new(ReviewCommand::PlayFromHere, Key::Enter, "play-from-here");
            buttons.push(play.on_pad(PadButton::South));
        }
        // A piece that only took too many keys went to the right place.
        let reason = review.judgement(self.place).and_then(|judged| judged.reason);
        if reason.is_some_and(|reason| !matches!(reason, Reason::ExtraKeys(_))) {
            let is_shown = self.better_line.is_some();
            let label = if is_shown { "show-what-you-played" } else { "show-the-better-line" };
            let toggle = Choice::new(ReviewCommand::ToggleBetterLine, Key::Char('B'), label);
            buttons.push(toggle.on_pad(PadButton::West));
        }
        if let Some(reason) = reason {
            buttons
                .extend(links::to_learn(reason, |activity| ReviewCommand::Learn(activity).into()));
        }
        buttons
    }

    /// The most needed first.
    fn choices(&self) -> Vec<Choice> {
        let review = self.review.borrow();
        let place = self.place;
        let fault_before = review.faults().take_while(|&fault| fault < place).last();
        let fault_after = review.faults().find(|&fault| fault > place);
        let go_to = |place, key, label| Choice::new(ReviewCommand::GoTo(place), key, label);
        let other = |command, key, label, button| {
            Choice::new(command, key, label).on_pad(button).by_touch(ByTouch::UnderMore)
        };
        let mut choices = vec![
            go_to(place.saturating_sub(1), Key::Left, "piece-back").ranked(Rank::Implied),
            go_to(place + 1, Key::Right, "piece-on"),
            go_to(fault_before.unwrap_or(place), Key::Up, "fault-back").ranked(Rank::Implied),
            go_to(fault_after.unwrap_or(place), Key::Down, "fault-on"),
            other(ReviewCommand::Watch, Key::Space, "watch", PadButton::North),
        ];
        if self.is_of_a_match() {
            let next = Choice::new(ReviewCommand::NextPlayer, Key::Tab, "other-player");
            choices.push(next);
        }
        choices.push(
            Choice::new(ReviewCommand::Report, Key::Char('S'), "summary")
                .by_touch(ByTouch::UnderMore),
        );
        choices.push(make_puzzle(ReviewCommand::MakePuzzle));
        choices.push(other(
            ReviewCommand::CopyPosition,
            Key::Char('F'),
            "copy-fumen",
            PadButton::LeftTrigger,
        ));
        choices.push(other(
            ReviewCommand::CopyGame,
            Key::Char('K'),
            "copy-all",
            PadButton::RightTrigger,
        ));
        choices
    }

    fn caption(&self, review: &GameReview, moment: &Moment, text: &Text) -> String {
        let mut parts = Vec::new();
        if self.is_of_a_match() {
            parts.push(self.scene.roster.name(review.player, text));
        }
        let has_rounds = review.played.has_rounds();
        if has_rounds {
            parts.push(text.count("round-number", moment.round.into()));
        }
        // Some rules never place the piece that loses the game, and then the results do not count it.
        let pieces = match &review.played {
            Played::Record(record) if !has_rounds => record.outcome().players[review.player].pieces,
            _ => review.moments().last().map_or(0, |last| last.number),
        };
        if moment.number > pieces {
            parts.push(text.get("losing-piece"));
        } else {
            parts.push(text.fill(
                "piece-of",
                &[("piece", &moment.number.to_string()), ("pieces", &pieces.to_string())],
            ));
        }
        parts.join(" · ")
    }

    /// Adds the verdict on the piece in view.
    fn describe_piece(&self, study: &mut StudyView<'_>, moment: &Moment, text: &Text) {
        let review = self.review.borrow();
        let judgement = review.judgement(self.place);
        study.mark(marks::compare(moment, judgement));
        let Some(judgement) = judgement else {
            study.heading = text.get("judging");
            return;
        };
        study.heading = text.get(&format!("verdict-{}", verdict_name(judgement.verdict)));
        study.mood = marks::mood(judgement.verdict);
        study.lines = advise(moment, judgement, text);
        if review.advice().is_some_and(|advice| advice.material.is_doubtful(self.place)) {
            study.say(text.get("doubtful-name"), Mood::Doubtful, vec![text.get("doubtful-about")]);
        }
        if let Some(moves) = &self.presses
            && let Some(Reason::ExtraKeys(_)) = judgement.reason
        {
            study.presses = spell(moment.held, moves, self.scene.rules(), text);
        }
    }
}

fn describe_line(study: &mut StudyView<'_>, line: &BetterLine, text: &Text) {
    study.heading = text.get("the-better-line");
    study.mood = Mood::Good;
    study.lines = vec![line.progress(text)];
    if let Some(piece) = line.placement() {
        study.mark(marks::over(piece, Mark::Better));
    }
}

impl Update for ReviewScreen {
    type Command = ReviewCommand;

    fn update(
        &mut self,
        command: ReviewCommand,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            ReviewCommand::GoTo(place) => self.go_to(place),
            ReviewCommand::ToggleBetterLine => self.toggle_better_line(now),
            ReviewCommand::NextPlayer => return self.review_next_player(),
            ReviewCommand::Report => {
                return Transition::Open(Destination::Review(
                    self.review.clone(),
                    ReviewStart::Report,
                ));
            }
            ReviewCommand::MakePuzzle => {
                if let Some(moment) = self.moment() {
                    return Transition::Open(Destination::puzzle(&self.scene.game, &moment.well));
                }
            }
            ReviewCommand::PlayFromHere => return self.play_from_here(),
            ReviewCommand::Learn(activity) => {
                return Transition::Open(Destination::Learn(activity));
            }
            ReviewCommand::Watch => return self.watch(),
            ReviewCommand::CopyPosition => {
                fumen::copy(self.position_as_fumen(), &self.host, text, outbox)
            }
            ReviewCommand::CopyGame => {
                let fumen = fumen::of_moments(self.review.borrow().moments());
                fumen::copy(fumen, &self.host, text, outbox);
            }
        }
        Transition::Stay
    }

    fn repeats(&self, command: &ReviewCommand) -> bool {
        matches!(command, ReviewCommand::GoTo(_))
    }
}

impl Screen for ReviewScreen {
    fn view<'a>(&'a self, now: Duration, text: &'a Text) -> View<'a> {
        let review = self.review.borrow();
        let game = self.scene.view(&self.state, now, text);
        let Some(moment) = review.moments().get(self.place) else {
            return View::Study(StudyView::new(game, text.get("review"), review.status(text)));
        };
        let go_to = |place| ReviewCommand::GoTo(place).into();
        let mut study = StudyView {
            buttons: offers(&self.buttons(), text),
            focus: Some(0),
            tally: Some(overview::tally(&review, text)),
            timeline: Some(overview::timeline(&review, self.place, go_to)),
            ..StudyView::new(game, self.caption(&review, moment, text), String::new())
        };
        match &self.better_line {
            Some(line) => describe_line(&mut study, line, text),
            None => self.describe_piece(&mut study, moment, text),
        }
        View::Study(study)
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        match press.key() {
            Key::Home => Some(ReviewCommand::GoTo(0).into()),
            Key::End => Some(ReviewCommand::GoTo(usize::MAX).into()),
            _ => chosen(&self.buttons(), press),
        }
    }

    fn footer(&self) -> Vec<Choice> {
        app_command::between_back_and_help(self.choices())
    }

    fn other_commands(&self) -> Vec<Choice> {
        self.buttons()
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Review(GameId::of_played(&self.review.borrow().played)))
    }

    fn tick(&mut self, now: Duration, _: &mut Outbox) -> Transition {
        self.follow_review();
        if let Some(well) = self.better_line.as_mut().and_then(|line| line.update(now)) {
            self.state = still(well);
        }
        Transition::Stay
    }

    fn status(&self) -> Status {
        let is_showing_line = self.better_line.as_ref().is_some_and(|line| !line.is_over());
        Status {
            is_moving: is_showing_line || !self.review.borrow().is_done(),
            ..Status::default()
        }
    }

    fn back(&mut self, _: Duration, outbox: &mut Outbox) -> Transition {
        outbox.withdraw(ABOUT_FUMENS);
        Transition::Back
    }

    fn exit_if_too_large(&self) -> Option<Command> {
        Some(AppCommand::Back.into())
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "review", choices: [self.buttons(), self.choices()].concat() })
    }
}
