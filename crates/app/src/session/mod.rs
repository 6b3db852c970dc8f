//! Live games. A [`Controller`](controller::Controller) turns keys into inputs, and a
//! [`Session`] plays those on its clock. A game, the practice room and the test board
//! are each these two, and a [`Scene`](crate::scene) to show them.

mod clock;
mod computer;
pub mod controller;

use std::time::Duration;

use fangkuai_bot::Route;
use fangkuai_bot::arena::Forfeit;
use fangkuai_engine::{Event, Handling, Input, Match, Recording, Rules, Ticks, Well};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::seat::{Seat, Seats};
use fangkuai_library::settings::Settings;

use self::clock::Clock;
use self::computer::Computer;
use self::controller::PlayerInput;
use crate::host::Host;

pub struct Session {
    game: GameState,
    seats: Seats,
    /// Absent while the game stands still.
    clock: Option<Clock>,
    computers: Vec<Computer>,
    /// What has happened since the owner last asked, each with its player.
    events: Vec<(usize, Event)>,
}

enum GameState {
    /// Every input is logged, so that the game can be saved and played again.
    Recorded(Box<Recording>),
    /// A position that may have been painted, so that no inputs lead to it.
    Practice(Box<Match>),
}

impl Session {
    /// A game from its beginning. It stands still until [`Session::start`].
    pub fn new(game: &Playable, seed: u64, settings: &Settings, host: &Host) -> Self {
        let players = game.rule_set.rules().players();
        let handling = handling_of_each(&game.seats, players, &settings.handling());
        let recording = Recording::new(game.rule_set.clone(), &handling, seed);
        Self::going_on_from(recording, &game.seats, seed, settings, host)
    }

    /// A game from where its recording has got to.
    pub(crate) fn going_on_from(
        recording: Recording,
        seats: &Seats,
        seed: u64,
        settings: &Settings,
        host: &Host,
    ) -> Self {
        let rules = recording.rule_set().rules();
        let mut computers = Vec::new();
        for player in 0..rules.players() {
            computers.extend(Computer::new(player, seats.of(player), rules, seed, settings, host));
        }
        let game = GameState::Recorded(Box::new(recording));
        Self { game, seats: seats.clone(), clock: None, computers, events: Vec::new() }
    }

    /// One field from any position, with or without gravity.
    pub(crate) fn practice(rules: &Rules, well: Well, handling: Handling, gravity: bool) -> Self {
        Self {
            game: GameState::Practice(Box::new(Match::practice(rules, well, handling, gravity))),
            seats: Seats::default(),
            clock: None,
            computers: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn state(&self) -> &Match {
        match &self.game {
            GameState::Recorded(recording) => recording.state(),
            GameState::Practice(state) => state,
        }
    }

    /// Practice has none.
    pub(crate) fn recording(&self) -> Option<&Recording> {
        match &self.game {
            GameState::Recorded(recording) => Some(recording),
            GameState::Practice(_) => None,
        }
    }

    /// Every field of a game has the same rules.
    fn rules(&self) -> &Rules {
        self.state().games()[0].well().rules()
    }

    /// How long the game has been played, without its pauses.
    pub(crate) fn time(&self) -> Duration {
        self.rules().tick_rate().duration(self.state().now())
    }

    pub(crate) fn is_running(&self) -> bool {
        self.clock.is_some()
    }

    /// Lets the game run, as from the host's time `since`.
    pub fn start(&mut self, since: Duration) {
        self.clock = Some(Clock::start(since, self.time()));
    }

    pub(crate) fn stop(&mut self) {
        self.clock = None;
    }

    /// Gives an input on the game's present tick, whether or not it is running.
    pub(crate) fn input(&mut self, player: usize, input: Input) {
        match &mut self.game {
            GameState::Recorded(recording) => recording.input(player, input, &mut self.events),
            GameState::Practice(state) => state.input(player, input, &mut self.events),
        }
    }

    /// Gives a controller's inputs. A game that stands still takes none.
    pub fn steer(&mut self, inputs: impl IntoIterator<Item = PlayerInput>) {
        if self.is_running() {
            for PlayerInput { player, input } in inputs {
                self.input(player, input);
            }
        }
    }

    /// Takes over the handling of each hand. A change of handling is an input like any other.
    pub(crate) fn set_handling(&mut self, hands: &[Handling]) {
        let wanted = handling_of_each(&self.seats, self.state().games().len(), hands);
        for (player, handling) in wanted.into_iter().enumerate() {
            if handling != self.state().handling(player) {
                self.input(player, Input::Handling(handling));
            }
        }
    }

    /// Plays on up to the host's time `now`. If an external bot fails meanwhile it quits the game, and
    /// this gives the cause.
    pub fn advance(&mut self, now: Duration) -> Option<Forfeit> {
        let until = self.rules().tick_rate().tick_at(self.clock?.played_by(now));
        if !self.computers.is_empty() {
            return self.advance_with_computers(until, now);
        }
        match &mut self.game {
            GameState::Recorded(recording) => recording.advance(until, &mut self.events),
            GameState::Practice(state) => state.advance(until, &mut self.events),
        }
        None
    }

    /// Goes tick by tick, so that each computer acts on its own ticks however long the frame was.
    fn advance_with_computers(&mut self, until: Ticks, now: Duration) -> Option<Forfeit> {
        let GameState::Recorded(recording) = &mut self.game else { return None };
        let has_no_person = self.computers.len() == recording.state().games().len();
        let mut forfeit = None;
        for computer in &mut self.computers {
            computer.begin_frame(now);
        }
        while recording.state().now() < until && recording.state().ending().is_none() {
            for computer in &mut self.computers {
                if let Err(cause) = computer.listen() {
                    recording.input(computer.player(), Input::Quit, &mut self.events);
                    forfeit = Some(cause);
                }
            }
            let state = recording.state();
            if has_no_person && self.computers.iter().any(|computer| computer.is_late(state)) {
                // The time that is lost in waiting is let go, and not made up in a rush.
                self.start(now);
                break;
            }
            for computer in &mut self.computers {
                computer.act(recording, &mut self.events);
            }
            recording.advance(recording.state().now() + Ticks(1), &mut self.events);
        }
        forfeit
    }

    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        std::mem::take(&mut self.events)
    }

    /// Stops a game that is over, and lets its computers go.
    pub(crate) fn end(&mut self) {
        self.stop();
        self.computers.clear();
    }
}

/// People get the handling of each hand in turn, and computers their own.
fn handling_of_each(seats: &Seats, players: usize, hands: &[Handling]) -> Vec<Handling> {
    let mut hands = hands.iter().copied();
    let mut handling = Vec::new();
    for player in 0..players {
        handling.push(match seats.of(player) {
            Seat::Person => hands.next().unwrap_or_default(),
            Seat::Computer(_) | Seat::ExternalBot => Route::handling(),
        });
    }
    handling
}
