//! Watching a record, or a TETR.IO match.

mod transport;

use std::time::Duration;

use fangkuai_engine::{Button, Key, Ticks};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::files::Played;
use fangkuai_library::records::GameId;
use fangkuai_library::settings::PadButton;

use self::transport::Transport;
use crate::app_command::{self, AppCommand};
use crate::choice::{ByTouch, Choice, make_puzzle, race_ghost};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::controls::keymap::PAUSE_KEY;
use crate::cue::Soundtrack;
use crate::destination::{Destination, Load, ReviewStart};
use crate::host::Host;
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::place::Place;
use crate::reel::Reel;
use crate::roster::shown_name;
use crate::roster::{Roster, own_side};
use crate::scene::field::{charge, show_vanished_cells};
use crate::scene::rounds::rounds_won;
use crate::scene::{Scene, load_media};
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::practice::PracticeScreen;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::{Text, clock_time};
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::game::{ButtonLight, GameView, ReplayView};
use crate::view::reward::Callout;

/// The whole length of the seek bar.
const WHOLE_BAR: u16 = 10_000;

/// A step of -1 goes back, or slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    PlayOrPause,
    Speed(i8),
    Piece(i8),
    Skip(i8),
    Round(i8),
    /// To a place on the bar, in ten-thousandths.
    Seek(u16),
    /// Opens the review: at the piece in play if the player has picked that out, and else at its summary.
    Review,
    /// Follows the next player of a match.
    NextPlayer,
    Follow(usize),
    /// Opens the practice room at the position of the player who is followed.
    PlayFromHere,
    MakePuzzle,
    /// Starts a game with this one as its ghost.
    Race,
}

impl CommandEnum for ReplayCommand {}

pub struct ReplayScreen {
    transport: Transport,
    /// The player to follow, once one has been chosen.
    chosen_player: Option<usize>,
    /// Whether it was opened at some moment of the game, as a review does.
    began_midway: bool,
    scene: Scene,
    settings: Shared<SettingsStore>,
    host: Host,
}

impl ReplayScreen {
    /// `game` gives the record's rules a theme.
    pub(crate) fn new(
        mut reel: Reel,
        chosen_player: Option<usize>,
        game: Playable,
        settings: Shared<SettingsStore>,
        host: &Host,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Self {
        let media = load_media(&game, &host.files, outbox);
        let mut scene = Scene::new(game, media, &settings.borrow().values);
        let roster = Roster::of_played(reel.played());
        if let Played::Room(_) = reel.played() {
            scene.seat(roster, &settings.borrow().values);
        } else {
            scene.roster = roster;
        }
        if let Some(player) = chosen_player {
            scene.show_large(player);
            reel.follow(player);
        }
        let began_midway = reel.position() > Ticks(0);
        Self {
            transport: Transport::new(reel, now),
            chosen_player,
            began_midway,
            scene,
            settings,
            host: host.clone(),
        }
    }

    pub fn reel(&self) -> &Reel {
        &self.transport.reel
    }

    pub fn is_running(&self) -> bool {
        self.transport.is_running()
    }

    /// The player whose pieces are counted, reviewed and played on from. At first it is one's own side.
    fn followed(&self) -> usize {
        let settings = self.settings.borrow();
        let own = || own_side(self.reel().played(), settings.values.tetrio_name.as_deref());
        self.chosen_player.unwrap_or_else(own)
    }

    fn is_of_a_match(&self) -> bool {
        self.reel().played().players() > 1
    }

    /// The most needed first.
    fn choices(&self) -> Vec<Choice> {
        let toggle = if self.is_running() { "pause" } else { "watch" };
        let mut choices = vec![
            Choice::new(ReplayCommand::PlayOrPause, Key::Enter, toggle)
                .or(Key::Space)
                .or(PAUSE_KEY),
            Choice::new(ReplayCommand::Review, Key::Char('V'), "review").on_pad(PadButton::West),
        ];
        let has_rounds = self.reel().rounds().len() > 1;
        if has_rounds {
            let round =
                |step, key, label| Choice::new(ReplayCommand::Round(step), Key::Char(key), label);
            choices.push(round(-1, '[', "round-back").on_pad(PadButton::LeftTrigger));
            choices.push(round(1, ']', "round-on").on_pad(PadButton::RightTrigger));
        }
        if self.is_of_a_match() {
            let next = Choice::new(ReplayCommand::NextPlayer, Key::Tab, "other-player");
            choices.push(next.by_touch(ByTouch::UnderMore));
        }
        if !self.is_of_a_match() {
            choices.push(race_ghost(ReplayCommand::Race));
        }
        let play = Choice::new(ReplayCommand::PlayFromHere, Key::Char('G'), "play-from-here");
        choices.extend([
            Choice::new(ReplayCommand::Piece(-1), Key::Left, "piece-back"),
            Choice::new(ReplayCommand::Piece(1), Key::Right, "piece-on"),
            Choice::new(ReplayCommand::Speed(-1), Key::Down, "slower"),
            Choice::new(ReplayCommand::Speed(1), Key::Up, "faster"),
            Choice::new(ReplayCommand::Skip(-1), Key::PageUp, "skip-back").off_pad(has_rounds),
            Choice::new(ReplayCommand::Skip(1), Key::PageDown, "skip-on").off_pad(has_rounds),
            play.on_pad(PadButton::North).by_touch(ByTouch::UnderMore),
            make_puzzle(ReplayCommand::MakePuzzle),
        ]);
        choices
    }

    /// Someone who is just watching the game through, or is at either end of it, means no one piece.
    fn start_of_review(&self) -> ReviewStart {
        let position = self.reel().position();
        let first_lock = self.reel().locks().first();
        let is_midway =
            first_lock.is_some_and(|&first| (first..self.reel().end()).contains(&position));
        if is_midway && (self.began_midway || !self.is_running()) {
            ReviewStart::Time(position)
        } else {
            ReviewStart::Report
        }
    }

    fn play_from_here(&mut self, text: &Text, outbox: &mut Outbox) -> Transition {
        self.transport.pause();
        let side = self.followed();
        if self.reel().round().is_some_and(|round| round.doubtful.contains(&side)) {
            outbox.post(Notice::failure("doubtful-name", text.get("notice-doubtful")));
        }
        let mut well = self.reel().state().games()[side].well().clone();
        // This puts the falling piece back at its spawn.
        well.set_board(well.board().clone());
        let game = self.scene.game.for_study();
        Transition::Push(Box::new(PracticeScreen::from_position(
            &game,
            well,
            self.settings.clone(),
            &self.host,
        )))
    }

    fn game(&self, now: Duration, text: &Text) -> GameView<'_> {
        let reel = self.reel();
        let mut game = self.scene.view(reel.state(), now, text);
        // A game for one has no name under its field.
        if let [name] = &self.scene.roster.names[..]
            && self.scene.roster.players() == 1
        {
            game.remark = Some(shown_name(name, text));
        }
        for (field, player) in game.fields.iter_mut().zip(self.scene.order()) {
            show_vanished_cells(field, &reel.state().games()[player]);
        }
        let Some(round) = reel.round() else { return game };
        if reel.is_between_rounds() {
            let winner = round.winners.first().copied();
            game.message = Some(self.scene.banner_for(winner, &rounds_won(reel.state()), text));
        }
        if self.scene.is_crowd() {
            self.mark_miniatures(&mut game, round.number);
        }
        if matches!(reel.played(), Played::Tetrio(_)) {
            // Under the older rules a chain has no surge, and still counts, since its bonus grows.
            for (field, game) in game.fields.iter_mut().zip(reel.state().games()) {
                field.charge = charge(game.well(), text);
            }
        }
        for &player in &round.doubtful {
            let field = &mut game.fields[player];
            field.charge = None;
            field.callout = Some(Callout {
                chain: Some(text.get("doubtful-above")),
                clear: text.get("doubtful-name"),
                ..Callout::default()
            });
        }
        game
    }

    /// Lets each miniature of a room's match be clicked, and gives those who are out their places.
    fn mark_miniatures(&self, game: &mut GameView<'_>, round: u32) {
        let Played::Room(room) = self.reel().played() else { return };
        let places = &room.replay.rounds[round as usize - 1].places;
        for (field, player) in game.fields.iter_mut().zip(self.scene.order()).skip(1) {
            field.click = Some(ReplayCommand::Follow(player).into());
            if self.reel().state().games()[player].well().ending().is_some() {
                field.out = Some(format!("#{}", places[player]));
            }
        }
    }

    fn follow(&mut self, player: usize) {
        self.chosen_player = Some(player);
        self.scene.show_large(player);
        self.transport.reel.follow(player);
    }

    /// The piece, after the player in a match, and the round if there are several.
    fn whereabouts(&self, text: &Text) -> String {
        let reel = self.reel();
        let player = self.followed();
        let (placed, in_all) = reel.pieces(player);
        let piece = placed.to_string();
        let place = match reel.rounds() {
            [_, .., last] => {
                let round = reel.state().round().to_string();
                text.fill(
                    "round-of",
                    &[("round", &round), ("rounds", &last.number.to_string()), ("piece", &piece)],
                )
            }
            _ => text.fill("piece-of", &[("piece", &piece), ("pieces", &in_all.to_string())]),
        };
        if self.is_of_a_match() {
            format!("{} · {place}", self.scene.roster.name(player, text))
        } else {
            place
        }
    }

    fn buttons_of(&self, player: usize, text: &Text) -> Vec<ButtonLight> {
        let rules = self.scene.rules();
        let mut lights = Vec::new();
        for &button in Button::ALL.iter().filter(|&&button| rules.has(button)) {
            let is_down = self.reel().shows_down(player, button);
            lights.push(ButtonLight { label: text.button(button, rules), is_down });
        }
        lights
    }
}

impl Update for ReplayScreen {
    type Command = ReplayCommand;

    fn update(
        &mut self,
        command: ReplayCommand,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        let before = self.reel().position();
        match command {
            ReplayCommand::PlayOrPause => self.transport.play_or_pause(now),
            ReplayCommand::Speed(step) => self.transport.change_speed(step, now),
            ReplayCommand::Piece(step) => self.transport.step_piece(step, now),
            ReplayCommand::Skip(step) => self.transport.skip(step, now),
            ReplayCommand::Round(step) => self.transport.step_round(step, now),
            ReplayCommand::NextPlayer => {
                self.follow((self.followed() + 1) % self.reel().played().players());
            }
            ReplayCommand::Follow(player) => self.follow(player),
            ReplayCommand::MakePuzzle => {
                self.transport.pause();
                let well = self.reel().state().games()[self.followed()].well();
                return Transition::Open(Destination::puzzle(&self.scene.game, well));
            }
            ReplayCommand::PlayFromHere => return self.play_from_here(text, outbox),
            ReplayCommand::Race => {
                return Transition::Load(Load::Race(self.reel().played().clone()));
            }
            ReplayCommand::Seek(place) => {
                let position = self.reel().end().0 * u64::from(place) / u64::from(WHOLE_BAR);
                self.transport.go_to(Ticks(position), now);
            }
            ReplayCommand::Review => {
                let start = self.start_of_review();
                self.transport.pause();
                return Transition::Open(Destination::ReviewGame(
                    self.reel().played().clone(),
                    self.chosen_player,
                    start,
                ));
            }
        }
        if self.reel().position() != before {
            self.scene.clear_effects();
        }
        Transition::Stay
    }

    fn repeats(&self, command: &ReplayCommand) -> bool {
        matches!(command, ReplayCommand::Piece(_) | ReplayCommand::Skip(_))
    }
}

impl Screen for ReplayScreen {
    fn view<'a>(&'a self, now: Duration, text: &'a Text) -> View<'a> {
        let reel = self.reel();
        let time = clock_time(self.transport.time(), 1);
        let length = clock_time(reel.duration(), 1);
        let sides = if self.scene.is_crowd() { 1 } else { reel.played().players() };
        View::Replay(ReplayView {
            game: self.game(now, text),
            buttons: self
                .scene
                .order()
                .take(sides)
                .map(|player| self.buttons_of(player, text))
                .collect(),
            time: format!("{time} / {length}"),
            piece: self.whereabouts(text),
            speed: format!("{}×", self.transport.speed()),
            share: self.transport.share(),
            seek: |share| ReplayCommand::Seek((share * f32::from(WHOLE_BAR)) as u16).into(),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        match press.key() {
            Key::Home => Some(ReplayCommand::Seek(0).into()),
            Key::End => Some(ReplayCommand::Seek(WHOLE_BAR).into()),
            _ => None,
        }
    }

    fn footer(&self) -> Vec<Choice> {
        app_command::between_back_and_help(self.choices())
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Replay(GameId::of_played(self.reel().played())))
    }

    fn tick(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        self.scene.update(now);
        if let Some(events) = self.transport.advance(now) {
            let unheard = &mut Outbox::default();
            let outbox = if self.transport.is_heard() { outbox } else { unheard };
            self.scene.show_events(&events, self.transport.reel.state(), now, outbox);
        }
        Transition::Stay
    }

    fn pause(&mut self, _: Duration, _: &mut Outbox) {
        self.transport.pause();
    }

    fn status(&self) -> Status {
        Status { is_moving: self.is_running() || self.scene.has_effects(), ..Status::default() }
    }

    fn exit_if_too_large(&self) -> Option<Command> {
        Some(AppCommand::Back.into())
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "replay", choices: self.choices() })
    }

    fn title(&self, text: &Text) -> Option<String> {
        Some(self.scene.game.title(text.language()))
    }

    fn music(&self) -> Option<Soundtrack> {
        self.scene.soundtrack(self.reel().state(), self.is_running())
    }
}
