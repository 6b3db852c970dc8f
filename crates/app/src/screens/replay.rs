//! Watching a record.

use std::time::Duration;

use fangkuai_engine::{Button, Key, Playback, TickRate, Ticks};

use crate::catalogue::Playable;
use crate::desk::Desk;
use crate::menu::chosen;
use crate::roster::Roster;
use crate::scene::Props;
use crate::theme::Media;
use crate::{Choice, Command, Scene, Text, clock_time};

/// In quarters of real time.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const REAL_TIME: usize = 2;
/// Faster than this, the sounds of play would be only a rattle.
const FASTEST_HEARD: usize = 3;
const SKIP: Duration = Duration::from_secs(10);

/// What a viewer can do. A step of -1 goes back, or slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    PlayOrPause,
    Speed(i8),
    Piece(i8),
    Skip(i8),
    /// To a place on the bar, in ten-thousandths.
    Seek(u16),
}

impl Transport {
    pub const WHOLE_BAR: u16 = 10_000;

    pub(crate) fn key_and_label(self) -> (Key, &'static str) {
        match self {
            Self::PlayOrPause => (Key::Enter, "pause"),
            Self::Speed(..0) => (Key::Down, "slower"),
            Self::Speed(_) => (Key::Up, "faster"),
            Self::Piece(..0) => (Key::Left, "piece-back"),
            Self::Piece(_) => (Key::Right, "piece-on"),
            Self::Skip(..0) => (Key::PageUp, "skip-back"),
            Self::Skip(_) => (Key::PageDown, "skip-on"),
            Self::Seek(0) => (Key::Home, "to-start"),
            Self::Seek(_) => (Key::End, "to-end"),
        }
    }
}

pub struct Replay {
    props: Props,
    playback: Playback,
    speed: usize,
    /// While it runs: when it last started or changed speed, and from which position.
    running: Option<(Duration, Ticks)>,
}

impl Replay {
    pub(crate) fn new(playback: Playback, game: Playable, desk: &mut Desk) -> Self {
        let mut props = Props::new(game, None, desk);
        props.roster = Roster::of_record(playback.record());
        let running = Some((desk.now, playback.position()));
        Self { props, playback, speed: REAL_TIME, running }
    }

    pub fn scene(&self, now: Duration) -> Scene<'_> {
        Scene { props: &self.props, state: self.playback.state(), play: None, now }
    }

    pub(crate) fn media(&self) -> &Media {
        &self.props.media
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.is_running() || !self.props.recent.is_empty()
    }

    fn rate(&self) -> TickRate {
        self.props.game.rule_set.rules().tick_rate()
    }

    /// How far along it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.playback.position().0 as f32 / self.playback.end().0.max(1) as f32
    }

    /// The time, the number of pieces and the speed.
    pub fn status(&self, text: &Text) -> [String; 3] {
        let (position, locks) = (self.playback.position(), self.playback.locks());
        let time = self.rate().duration(position).min(self.playback.record().duration());
        let [time, length] =
            [time, self.playback.record().duration()].map(|time| clock_time(time, 1));
        let [piece, pieces] =
            [locks.partition_point(|&lock| lock <= position), locks.len()].map(|n| n.to_string());
        [
            format!("{time} / {length}"),
            text.fill("piece-of", &[("piece", &piece), ("pieces", &pieces)]),
            format!("{}×", f64::from(SPEEDS[self.speed]) / 4.0),
        ]
    }

    /// Each of a player's buttons, and whether it is down.
    pub fn buttons(&self, player: usize, text: &Text) -> Vec<(String, bool)> {
        let rules = self.props.game.rule_set.rules();
        let used = Button::ALL.iter().filter(|&&button| rules.has(button));
        used.map(|&button| (text.button(button, rules), self.playback.shows_down(player, button)))
            .collect()
    }

    /// The most needed first.
    pub fn choices(&self) -> Vec<Choice> {
        use Transport::{Piece, PlayOrPause, Skip, Speed};
        let toggle = Command::Transport(PlayOrPause).choice().labelled(if self.is_running() {
            "pause"
        } else {
            "watch"
        });
        let others = [Piece(-1), Piece(1), Speed(-1), Speed(1), Skip(-1), Skip(1)];
        [Command::Back.choice(), toggle, Command::Review.choice()]
            .into_iter()
            .chain(others.map(|own| Command::Transport(own).choice()))
            .collect()
    }

    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        let ends = [0, Transport::WHOLE_BAR]
            .map(|place| Command::Transport(Transport::Seek(place)).choice());
        let key =
            if [Key::Space, Command::Pause.choice().key].contains(&key) { Key::Enter } else { key };
        chosen(self.choices().into_iter().chain(ends), key)
    }

    pub(crate) fn update(&mut self, desk: &mut Desk) {
        self.props.update(desk.now);
        let Some((since, from)) = self.running else { return };
        let until = from + self.rate().tick_at((desk.now - since) * SPEEDS[self.speed] / 4);
        let (mut events, sounds) = (Vec::new(), desk.sounds.len());
        self.playback.advance(until, &mut events);
        self.props.take(&events, self.playback.state(), desk);
        if self.speed > FASTEST_HEARD {
            desk.sounds.truncate(sounds);
        }
        self.running.take_if(|_| until >= self.playback.end());
    }

    pub(crate) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(crate) fn pause(&mut self) {
        self.running = None;
    }

    pub(crate) fn obey(&mut self, transport: Transport, now: Duration) {
        let (position, end, locks) =
            (self.playback.position(), self.playback.end(), self.playback.locks());
        let (skip, runs) = (self.rate().tick_at(SKIP), self.is_running());
        let (to, runs) = match transport {
            Transport::PlayOrPause => (if position == end { Ticks(0) } else { position }, !runs),
            Transport::Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step.into()).min(SPEEDS.len() - 1);
                (position, runs)
            }
            Transport::Piece(..0) => {
                let before = &locks[..locks.partition_point(|&lock| lock < position)];
                (before.last().copied().unwrap_or_default(), false)
            }
            Transport::Piece(_) => (
                locks.get(locks.partition_point(|&lock| lock <= position)).copied().unwrap_or(end),
                false,
            ),
            Transport::Skip(..0) => (position - skip, runs),
            Transport::Skip(_) => (position + skip, runs),
            Transport::Seek(place) => {
                (Ticks(end.0 * u64::from(place) / u64::from(Transport::WHOLE_BAR)), runs)
            }
        };
        if to != position {
            self.playback.seek(to);
            self.props.recent.clear();
        }
        self.running = runs.then(|| (now, self.playback.position()));
    }
}
