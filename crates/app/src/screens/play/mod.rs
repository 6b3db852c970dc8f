//! A game in progress, from its countdown to the dialogs at its end.

mod autosave;
mod command;
mod contest;
mod dialog;
mod hints;
mod keys;
mod message;
mod retry_key;
pub(crate) mod scored_game;
mod stage;

use std::time::Duration;

use fangkuai_engine::{
    Button, EndScreen, Ending, EscapeKey, Flow, Input, Key, Match, PauseScreen, RetryKey, Start,
};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::records::Table;

use self::contest::{Contest, Deal};
use self::dialog::Dialog;
use self::keys::Keys;
use self::message::Messages;
use self::retry_key::RetryGuard;
use self::scored_game::ScoredGame;
use self::stage::{CELEBRATION, Countdown, FIRST_COUNTDOWN, LAST_LOOK, SHORT_COUNTDOWN};
use crate::choice::{Choice, key_lines, offers};
use crate::command::Command;
use crate::controls::control::{Control, Press};
use crate::controls::keymap::{Action, Keymap, family};
use crate::cue::{Cue, Soundtrack};
use crate::destination::{Destination, NewGame, Retry};
use crate::device::Device;
use crate::flow::flow_of;
use crate::front::Front;
use crate::host::Host;
use crate::notice::Notice;
use crate::online::connection::Online;
use crate::online::verdict::Close;
use crate::outbox::Outbox;
use crate::past_games::PastGames;
use crate::place::Place;
use crate::roster::bot_name;
use crate::screen::{Screen, Status, Transition, Update};
use crate::session::controller::{Controller, PlayerInput};
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::game::{GameView, KeyHelp, TouchAction, TouchControl};
use crate::view::widgets::KeyLine;

pub use self::command::PlayCommand;
pub use self::dialog::Question;
pub use self::stage::Stage;

pub struct PlayScreen {
    game: ScoredGame,
    controller: Controller,
    /// The session's clock runs exactly while this is [`Stage::Running`].
    stage: Stage,
    contest: Contest,
    retry_guard: RetryGuard,
    /// How many games the player has cleared a row in, with the keys that this one has.
    games_with_these_keys: usize,
    settings: Shared<SettingsStore>,
    scores: Shared<Scores>,
    past_games: Shared<PastGames>,
    host: Host,
}

impl PlayScreen {
    /// It waits at its opening until [`PlayScreen::begin`] or [`PlayScreen::begin_paused`].
    pub(crate) fn new(
        game: ScoredGame,
        controller: Controller,
        online: Shared<Online>,
        settings: Shared<SettingsStore>,
        scores: Shared<Scores>,
        past_games: Shared<PastGames>,
        host: Host,
    ) -> Self {
        let mut screen = Self {
            game,
            controller,
            stage: Stage::Opening,
            contest: Contest::new(online),
            retry_guard: RetryGuard::default(),
            games_with_these_keys: 0,
            settings,
            scores,
            past_games,
            host,
        };
        screen.load_rivals();
        screen
    }

    /// A game for a leaderboard first waits for its seed.
    pub(crate) fn begin(&mut self, is_retry: bool, now: Duration, outbox: &mut Outbox) {
        let rule_set = &self.game.scene.game.rule_set;
        let handling = self.game.state().handling(0);
        if self.game.is_ranked() && self.contest.ask_for_seed(rule_set, handling, now, outbox) {
            self.stage = Stage::Dealing { is_retry };
        } else {
            self.open(is_retry, now, outbox);
        }
    }

    fn open_if_dealt(&mut self, now: Duration, outbox: &mut Outbox) {
        let Stage::Dealing { is_retry } = self.stage else { return };
        let Some(deal) = self.contest.take_deal(now, outbox) else { return };
        if let Deal::Dealt(seed) = deal {
            self.game.deal_again(seed, &self.settings.borrow().values);
            self.load_rivals();
        }
        self.open(is_retry, now, outbox);
    }

    /// A retry starts sooner, and so does a game that nobody needs to get ready for.
    fn open(&mut self, is_retry: bool, now: Duration, outbox: &mut Outbox) {
        self.stage = Stage::Opening;
        let hurries = is_retry || self.playable().is_watched();
        match self.flow().start {
            Start::AnyKey if !hurries => {}
            Start::Countdown if !hurries => self.count_down(FIRST_COUNTDOWN, now, outbox),
            _ => self.resume(now, outbox),
        }
    }

    /// For a game that has been taken up again, perhaps under other settings.
    pub(crate) fn begin_paused(&mut self, now: Duration, outbox: &mut Outbox) {
        self.stage = self.paused(now);
        self.follow_settings(now, outbox);
    }

    pub fn playable(&self) -> &Playable {
        &self.game.scene.game
    }

    pub fn state(&self) -> &Match {
        self.game.state()
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The earlier games that this one is measured against.
    pub fn rivals(&self) -> &Table {
        &self.game.scene.table
    }

    fn flow(&self) -> Flow {
        flow_of(self.playable())
    }

    fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Dealing { .. } | Stage::Countdown(_) | Stage::Running)
    }

    /// There are none in a pause or a question, which needs the room for its own buttons.
    fn has_touch_controls(&self) -> bool {
        !matches!(self.stage, Stage::Still | Stage::Dialog(_))
    }

    fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Still | Stage::Dialog(_)) && !self.game.is_over()
    }

    /// Looks up the player's earlier games, at the start and whenever the library has loaded.
    fn load_rivals(&mut self) {
        let scores = self.scores.borrow();
        let keys = family(self.playable().keyed());
        let tables =
            scores.library.tables().iter().filter(|table| family(table.rule_set()) == keys);
        let games = tables.flat_map(Table::own_games).filter(|entry| entry.totals.lines > 0);
        self.games_with_these_keys = games.count();
        self.game.load_rivals(&scores);
    }

    fn follow_settings(&mut self, now: Duration, outbox: &mut Outbox) {
        {
            let settings = &self.settings.borrow().values;
            self.controller.set_keymap(Keymap::new(self.playable().keyed(), settings));
            self.game.scene.follow(settings);
            self.game.session.set_handling(&settings.handling());
        }
        if let Stage::Dialog(dialog) = &mut self.stage {
            dialog.follow(self.controller.keymap(), self.game.state().games().len());
        }
        self.follow_events(now, outbox);
    }

    fn give_inputs(
        &mut self,
        inputs: impl IntoIterator<Item = PlayerInput>,
        now: Duration,
        outbox: &mut Outbox,
    ) {
        if self.game.session.is_running() {
            self.game.session.steer(inputs);
            self.follow_events(now, outbox);
        }
    }

    /// Must follow whatever is done to the session. The record is on disk before anything shows the result.
    fn follow_events(&mut self, now: Duration, outbox: &mut Outbox) {
        if let Some(recording) = self.game.session.recording() {
            self.contest.follow(recording, outbox);
        }
        let Some(ending) = self.game.follow_events(now, outbox) else { return };
        self.game.finish(&mut self.scores.borrow_mut(), outbox);
        self.stage = match self.flow().end {
            EndScreen::FinalScore => self.asking(Question::FinalScore, now),
            EndScreen::BestThree if ending != Ending::Quit => self.asking(Question::Lost, now),
            EndScreen::BestThree | EndScreen::PlayAgain => self.asking(Question::PlayAgain, now),
            _ if self.game.is_triumph() => Stage::LastLook { since: now, until: now + CELEBRATION },
            _ => Stage::LastLook { since: now, until: now + LAST_LOOK },
        };
    }

    fn asking(&self, question: Question, now: Duration) -> Stage {
        Stage::Dialog(Dialog::new(
            question,
            self.controller.keymap(),
            self.state().games().len(),
            now,
        ))
    }

    fn paused(&self, now: Duration) -> Stage {
        match self.flow().pause {
            PauseScreen::Still => Stage::Still,
            _ => self.asking(Question::Paused, now),
        }
    }

    fn count_down(&mut self, length: Duration, now: Duration, outbox: &mut Outbox) {
        self.stage = Stage::Countdown(Countdown::new(length, now));
        outbox.play(Cue::Count);
    }

    /// `since` is when play began, which for a countdown's end is a little before `now`.
    fn run(&mut self, since: Duration, now: Duration, outbox: &mut Outbox) {
        self.stage = Stage::Running;
        self.game.session.start(since);
        let carried = self.controller.carried_into(self.state(), since);
        self.give_inputs(carried, now, outbox);
    }

    fn resume(&mut self, now: Duration, outbox: &mut Outbox) {
        if !self.is_paused() && !matches!(self.stage, Stage::Opening) {
            return;
        }
        match self.flow().start {
            Start::Countdown => self.count_down(SHORT_COUNTDOWN, now, outbox),
            _ => self.run(now, now, outbox),
        }
    }

    /// Nothing is held while play stands still.
    fn stop_at(&mut self, stage: Stage, now: Duration, outbox: &mut Outbox) {
        self.retry_guard.let_go();
        self.give_inputs(self.controller.releases(), now, outbox);
        self.game.session.stop();
        if let Some(recording) = self.game.session.recording() {
            self.contest.close(recording, Close::Paused);
        }
        if !self.game.is_over() {
            self.stage = stage;
        }
    }

    fn escape(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        match (self.flow().escape, &self.stage) {
            (EscapeKey::Pause, Stage::Still) => self.resume(now, outbox),
            (EscapeKey::Quit, _) | (_, Stage::Opening) => return self.go_home(now, outbox),
            (EscapeKey::Ask, _) => self.stop_at(self.asking(Question::Quit, now), now, outbox),
            (EscapeKey::End, _) => self.quit(now, outbox),
            _ => self.pause(now, outbox),
        }
        Transition::Stay
    }

    /// Ends and scores the game, if it is not over.
    fn quit(&mut self, now: Duration, outbox: &mut Outbox) {
        self.game.session.input(self.game.scene.roster.me(), Input::Quit);
        self.follow_events(now, outbox);
    }

    fn is_record(&self) -> bool {
        self.game.summary().is_some_and(|summary| summary.is_among_best_three())
    }

    fn acknowledge(&mut self, now: Duration) {
        if let Stage::Dialog(dialog) = &self.stage
            && self.game.is_over()
        {
            let has_news = dialog.question == Question::Lost && self.is_record();
            let next = if has_news { Question::Record } else { Question::PlayAgain };
            self.stage = self.asking(next, now);
        }
    }

    /// Rules that keep a best three announce a new record first.
    fn go_home(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        let was_in_play = !self.game.is_over();
        self.quit(now, outbox);
        if was_in_play && self.flow().end == EndScreen::BestThree && self.is_record() {
            self.stage = self.asking(Question::RecordOnLeaving, now);
            return Transition::Stay;
        }
        self.leave_for(Transition::Home)
    }

    fn retry(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        // Asking for other first pieces is not a game to be scored.
        if !self.game.is_blank() {
            self.quit(now, outbox);
        }
        let retry = Retry {
            media: Some(self.game.scene.media.clone()),
            controller: Some(self.controller.clone()),
        };
        let game = self.playable().clone();
        let again = NewGame {
            retry: Some(retry),
            ghost: self.game.ghost.clone(),
            ..NewGame::new(game, self.game.chosen_seed())
        };
        self.leave_for(Transition::Open(Destination::NewGame(Box::new(again))))
    }

    fn leave_for(&self, next: Transition) -> Transition {
        self.past_games.borrow_mut().remember(self.game.summary());
        next
    }

    /// The keys under a field, or who plays it in their place.
    fn key_lines(&self, player: usize, text: &Text) -> Vec<KeyLine> {
        let scene = &self.game.scene;
        let Some(bot) = bot_name(self.playable().seats.of(player), text) else {
            return self.controller.key_lines(player, scene.rules(), text);
        };
        // A look that is made for two names its players itself.
        if scene.theme.dress.trimmed {
            return Vec::new();
        }
        vec![KeyLine { keys: Vec::new(), label: text.fill("is-playing", &[("player", &bot)]) }]
    }

    fn add_keys(&self, view: &mut GameView<'_>, text: &Text) {
        let is_touch = text.device == Device::Touch;
        view.has_pause_button = is_touch && self.has_touch_controls();
        if is_touch && !matches!(self.stage, Stage::Still) {
            return;
        }
        if !is_touch {
            for player in 0..self.state().games().len() {
                view.set_keys(player, self.key_lines(player, text));
            }
        }
        let keymap = self.controller.keymap();
        let commands =
            hints::commands(&self.stage, keymap, self.flow(), self.host.front(), text.device);
        let games_taught = view.theme.panels.keys.as_ref().and_then(|panel| panel.games);
        let is_new_to_them =
            games_taught.is_none_or(|games| self.games_with_these_keys < games.into());
        view.key_help = Some(KeyHelp {
            commands: offers(&commands, text),
            standstill: matches!(self.stage, Stage::Still).then(|| text.get("paused")),
            exits: key_lines(&hints::exits(keymap, self.flow()), text),
            teaches_keys: is_new_to_them || self.playable().is_watched(),
        });
    }
}

impl Update for PlayScreen {
    type Command = PlayCommand;

    fn update(
        &mut self,
        command: PlayCommand,
        now: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            PlayCommand::Focus(choice) => {
                if let Stage::Dialog(dialog) = &mut self.stage {
                    dialog.menu.set_focus(choice);
                }
                outbox.play(Cue::Menu);
            }
            PlayCommand::Resume => self.resume(now, outbox),
            PlayCommand::Acknowledge => self.acknowledge(now),
            PlayCommand::Escape => return self.escape(now, outbox),
            PlayCommand::AskToRetry => {
                // A race is begun again many times a minute, and its rules say so.
                let is_casual = self.flow().retry == RetryKey::Tap;
                if is_casual || !self.game.is_worth_a_question() {
                    return self.retry(now, outbox);
                }
                self.stop_at(self.asking(Question::Retry, now), now, outbox);
            }
            PlayCommand::AskToQuit => {
                if !self.game.is_worth_a_question() {
                    return self.go_home(now, outbox);
                }
                self.stop_at(self.asking(Question::Quit, now), now, outbox);
            }
            PlayCommand::Retry => return self.retry(now, outbox),
            PlayCommand::Results => {
                self.quit(now, outbox);
                return self.leave_for(Transition::Open(Destination::Results));
            }
            PlayCommand::Home => return self.go_home(now, outbox),
        }
        Transition::Stay
    }
}

impl Screen for PlayScreen {
    fn view<'a>(&'a self, now: Duration, text: &'a Text) -> View<'a> {
        let scene = &self.game.scene;
        let mut view = scene.view(self.state(), now, text);
        view.remark = self.contest.is_followed().then(|| text.get("for-the-leaderboard"));
        match &self.stage {
            Stage::Running => {}
            Stage::Dealing { .. } => view.fields[0].hide_pieces(),
            Stage::Countdown(countdown) => view.set_count(Some(countdown.count)),
            // The countdown between two rounds is not shown while it stands still.
            _ => view.count = None,
        }
        let messages = Messages { game: &self.game, now, text };
        if let Some(message) = messages.at(&self.stage) {
            view.message = Some(message);
        }
        view.retry_progress = self.retry_guard.progress(now);
        self.add_keys(&mut view, text);
        View::Game(view)
    }

    /// A key that goes down in a countdown or a pause is noted too, and may still mean something there.
    fn steer(&mut self, press: Press, now: Duration, outbox: &mut Outbox) -> bool {
        let steers = self.is_playing() && self.controller.steers_with(press);
        let inputs = self.controller.press(press, now);
        self.give_inputs(inputs, now, outbox);
        if self.controller.action(press) == Some(Action::Retry)
            && self.flow().retry != RetryKey::Tap
            && matches!(self.stage, Stage::Running)
        {
            self.retry_guard.hold(press.control, now);
        }
        steers
    }

    fn key(&self, press: Press, now: Duration) -> Option<Command> {
        let keys =
            Keys { controller: &self.controller, flow: self.flow(), is_over: self.game.is_over() };
        keys.command_for(press, &self.stage, now)
    }

    fn release(&mut self, control: Control, now: Duration, outbox: &mut Outbox) {
        self.retry_guard.release(control);
        if let Some(input) = self.controller.release(control) {
            self.give_inputs([input], now, outbox);
        }
    }

    fn tap(&mut self, key: Key, now: Duration, outbox: &mut Outbox) -> Option<Transition> {
        let is_running = matches!(self.stage, Stage::Running);
        let is_retry_key = self.controller.action(Press::of_key(key)) == Some(Action::Retry);
        if self.retry_guard.tap(is_running && is_retry_key, now) {
            return Some(self.retry(now, outbox));
        }
        let input = self.controller.tap(key).filter(|_| is_running)?;
        self.give_inputs([input], now, outbox);
        Some(Transition::Stay)
    }

    fn tick(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        self.game.scene.update(now);
        self.game.autosave_if_due(outbox);
        self.open_if_dealt(now, outbox);
        if let Stage::Countdown(countdown) = &mut self.stage {
            if countdown.update(now) {
                outbox.play(if countdown.count == 0 { Cue::Go } else { Cue::Count });
            }
            if countdown.count == 0 {
                let since = countdown.until;
                self.run(since, now, outbox);
            }
        }
        match self.stage {
            Stage::Running => {
                if let Some(cause) = self.game.session.advance(now) {
                    outbox.post(Notice::failure("notice-forfeit", cause.to_string()));
                }
                self.follow_events(now, outbox);
                if self.retry_guard.is_held_long_enough(now) {
                    return self.retry(now, outbox);
                }
                Transition::Stay
            }
            Stage::LastLook { until, .. } if until <= now => {
                self.leave_for(Transition::Open(Destination::Results))
            }
            _ => Transition::Stay,
        }
    }

    fn pause(&mut self, now: Duration, outbox: &mut Outbox) {
        // A game that waits for its first key has a Pause button too, which must lead to a way out.
        let waits_for_a_finger =
            matches!(self.stage, Stage::Opening) && self.host.front() == Front::Touch;
        if self.is_playing() || waits_for_a_finger {
            self.stop_at(self.paused(now), now, outbox);
        }
    }

    fn status(&self) -> Status {
        let is_timed = self.is_playing() || matches!(self.stage, Stage::LastLook { .. });
        Status {
            is_moving: is_timed || self.game.scene.has_effects(),
            is_playing: self.is_playing(),
            holds_game: true,
            takes_every_key: is_timed,
            is_midway: self.is_playing(),
            ..Status::default()
        }
    }

    /// A browser's Back first pauses. Then it puts the game aside, where the home screen offers it.
    fn back(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        if self.is_playing() {
            self.pause(now, outbox);
            Transition::Stay
        } else if !self.game.is_worth_a_question() {
            self.go_home(now, outbox)
        } else if self.game.suspend(outbox) {
            Transition::Home
        } else {
            Transition::Send(PlayCommand::AskToQuit.into())
        }
    }

    fn other_commands(&self) -> Vec<Choice> {
        match self.stage {
            Stage::Still => hints::while_still(self.controller.keymap(), self.flow()),
            _ => Vec::new(),
        }
    }

    fn exit_if_too_large(&self) -> Option<Command> {
        self.game.is_blank().then(|| PlayCommand::Home.into())
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.playable().clone()))
    }

    fn game_in_view(&self) -> Option<Playable> {
        Some(self.playable().clone())
    }

    fn place(&self) -> Option<Place> {
        self.game.place()
    }

    fn title(&self, text: &Text) -> Option<String> {
        Some(self.playable().title(text.language()))
    }

    fn music(&self) -> Option<Soundtrack> {
        self.game.scene.soundtrack(self.state(), !self.is_paused())
    }

    fn touch_controls(&self, text: &Text) -> Vec<TouchControl> {
        if !self.has_touch_controls() {
            return Vec::new();
        }
        let mut controls = self.controller.touch_controls(self.game.scene.rules(), text);
        controls.push(TouchControl { action: TouchAction::Pause, label: text.get("pause") });
        controls
    }

    fn touch(&mut self, hand: usize, button: Button, now: Duration, outbox: &mut Outbox) {
        let inputs = self.controller.touch(hand, button, now);
        self.give_inputs(inputs, now, outbox);
        if matches!(self.stage, Stage::Opening) {
            self.resume(now, outbox);
        }
    }

    fn has_bound(&self, key: Key) -> bool {
        self.controller.has_bound(key)
    }

    fn revealed(&mut self, now: Duration, outbox: &mut Outbox) {
        self.follow_settings(now, outbox);
    }

    fn scores_changed(&mut self) {
        if !self.game.is_over() {
            self.load_rivals();
        }
    }

    fn settings_reloaded(&mut self, now: Duration, outbox: &mut Outbox) {
        if !self.game.is_over() {
            self.follow_settings(now, outbox);
        }
    }

    fn put_aside(&mut self, _: Duration, outbox: &mut Outbox) {
        // In a browser, every reload of a link would otherwise leave one more empty game behind.
        if !(self.host.front().transfers_files() && self.game.is_blank()) {
            self.game.suspend(outbox);
        }
    }

    fn close(&mut self) {
        self.game.let_go();
    }

    fn is_taken_over(&self) -> bool {
        self.game.is_taken_over()
    }
}
