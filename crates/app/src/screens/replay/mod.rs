//! Watching a record.

mod transport;

use std::time::Duration;

use fangkuai_engine::{Button, Key, Playback, Ticks};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::records::GameId;
use fangkuai_library::settings::{PadButton, Settings};
use fangkuai_library::theme::Music;

use self::transport::Transport;
use crate::app_command::{self, AppCommand};
use crate::choice::Choice;
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::controls::keymap::PAUSE_KEY;
use crate::destination::{Destination, ReviewStart};
use crate::host::Host;
use crate::outbox::Outbox;
use crate::place::Place;
use crate::roster::Roster;
use crate::scene::{Scene, load_media};
use crate::screen::{Screen, Status, Transition, Update};
use crate::text::{Text, clock_time};
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::game::{ButtonLight, ReplayView};

/// The whole length of the seek bar.
const WHOLE_BAR: u16 = 10_000;

/// A step of -1 goes back, or slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    PlayOrPause,
    Speed(i8),
    Piece(i8),
    Skip(i8),
    /// To a place on the bar, in ten-thousandths.
    Seek(u16),
    /// Opens the review at the piece that is in play.
    Review,
}

impl CommandEnum for ReplayCommand {}

pub struct ReplayScreen {
    transport: Transport,
    scene: Scene,
}

impl ReplayScreen {
    /// `game` gives the record's rules a theme.
    pub(crate) fn new(
        playback: Playback,
        game: Playable,
        settings: &Settings,
        host: &Host,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Self {
        let media = load_media(&game, &host.files, outbox);
        let mut scene = Scene::new(game, media, settings);
        scene.roster = Roster::of_record(playback.record());
        Self { transport: Transport::new(playback, now), scene }
    }

    pub fn playback(&self) -> &Playback {
        &self.transport.playback
    }

    pub fn is_running(&self) -> bool {
        self.transport.is_running()
    }

    /// The most needed first.
    fn choices(&self) -> Vec<Choice> {
        let toggle = if self.is_running() { "pause" } else { "watch" };
        vec![
            Choice::new(ReplayCommand::PlayOrPause, Key::Enter, toggle)
                .or(Key::Space)
                .or(PAUSE_KEY),
            Choice::new(ReplayCommand::Review, Key::Char('V'), "review").on_pad(PadButton::West),
            Choice::new(ReplayCommand::Piece(-1), Key::Left, "piece-back"),
            Choice::new(ReplayCommand::Piece(1), Key::Right, "piece-on"),
            Choice::new(ReplayCommand::Speed(-1), Key::Down, "slower"),
            Choice::new(ReplayCommand::Speed(1), Key::Up, "faster"),
            Choice::new(ReplayCommand::Skip(-1), Key::PageUp, "skip-back"),
            Choice::new(ReplayCommand::Skip(1), Key::PageDown, "skip-on"),
        ]
    }

    fn buttons_of(&self, player: usize, text: &Text) -> Vec<ButtonLight> {
        let rules = self.scene.rules();
        let mut lights = Vec::new();
        for &button in Button::ALL.iter().filter(|&&button| rules.has(button)) {
            let is_down = self.playback().shows_down(player, button);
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
        _: &Text,
        _: &mut Outbox,
    ) -> Transition {
        let before = self.playback().position();
        match command {
            ReplayCommand::PlayOrPause => self.transport.play_or_pause(now),
            ReplayCommand::Speed(step) => self.transport.change_speed(step, now),
            ReplayCommand::Piece(step) => self.transport.step_piece(step, now),
            ReplayCommand::Skip(step) => self.transport.skip(step, now),
            ReplayCommand::Seek(place) => {
                let position = self.playback().end().0 * u64::from(place) / u64::from(WHOLE_BAR);
                self.transport.go_to(Ticks(position), now);
            }
            ReplayCommand::Review => {
                self.transport.pause();
                let record = Box::new(self.playback().record().clone());
                return Transition::Open(Destination::ReviewRecord(
                    record,
                    ReviewStart::Time(before),
                ));
            }
        }
        if self.playback().position() != before {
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
        let playback = self.playback();
        let players = 0..playback.state().games().len();
        let time = clock_time(self.transport.time(), 1);
        let length = clock_time(playback.record().duration(), 1);
        // These are the counts that the results give. The piece that loses a game may be in neither.
        let placed: u32 =
            players.clone().map(|player| playback.state().totals(player).pieces).sum();
        let in_all: u32 =
            playback.record().outcome().players.iter().map(|totals| totals.pieces).sum();
        let piece = placed.to_string();
        let pieces = in_all.to_string();
        View::Replay(ReplayView {
            game: self.scene.view(playback.state(), now, text),
            buttons: players.map(|player| self.buttons_of(player, text)).collect(),
            time: format!("{time} / {length}"),
            piece: text.fill("piece-of", &[("piece", &piece), ("pieces", &pieces)]),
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
        Some(Place::Replay(GameId::of(self.playback().record())))
    }

    fn tick(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        self.scene.update(now);
        if let Some(events) = self.transport.advance(now) {
            let unheard = &mut Outbox::default();
            let outbox = if self.transport.is_heard() { outbox } else { unheard };
            self.scene.show_events(&events, self.transport.playback.state(), now, outbox);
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

    fn music(&self) -> Option<(&Music, bool)> {
        Some((self.scene.media.music.as_ref()?, self.is_running()))
    }
}
