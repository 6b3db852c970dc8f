//! Watching a match.
//!
//! A game cannot run backwards, so a seek plays on from the last snapshot before its position.

use std::sync::Arc;

use fangkuai_engine::staging::still_match;
use fangkuai_engine::{Button, Event, Match, Ticks};

use crate::game::{Game, Log, time_of_frame};
use crate::replay::{Replay, Round};

const FRAMES_A_SNAPSHOT: u32 = 1800;

/// A match with a position in it. It offers what the engine's playback of a record does.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Arc<Replay>,
    position: Ticks,
    /// The round that the position is in or just after, from 0.
    round: usize,
    games: [Game; 2],
    /// Each player's game at the start of the round, and then every so many frames as far as it was seen.
    snapshots: [Vec<Game>; 2],
    state: Match,
    locks: Vec<Ticks>,
}

impl Playback {
    pub fn new(replay: Arc<Replay>) -> Self {
        let mut locks = Vec::new();
        for round in &replay.rounds {
            for board in &round.boards {
                locks.extend(board.locks.iter().map(|&lock| round.start + lock));
            }
        }
        locks.sort_unstable();
        locks.dedup();
        let games = [0, 1].map(|player| replay.game(0, player));
        let state = picture(&replay, 0, &games, Ticks(0));
        let snapshots = games.clone().map(|game| vec![game]);
        Self { replay, position: Ticks(0), round: 0, games, snapshots, state, locks }
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    /// The match at the position, under our nearest rules. Its totals are those of the round.
    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn position(&self) -> Ticks {
        self.position
    }

    fn round(&self) -> &Round {
        &self.replay.rounds[self.round]
    }

    /// Whether the round in view has been played to its end.
    pub fn is_round_over(&self) -> bool {
        self.position >= self.round().start + self.round().length
    }

    /// The first position after each lock, in order.
    pub fn locks(&self) -> &[Ticks] {
        &self.locks
    }

    pub fn is_down(&self, player: usize, button: Button) -> bool {
        self.games[player].is_down(button)
    }

    /// Plays on to a position, and adds what happened in its round to `events`.
    pub fn advance(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) {
        self.go_to(until.max(self.position), Some(events));
    }

    /// Jumps to a position, forwards or back.
    pub fn seek(&mut self, to: Ticks) {
        self.go_to(to, None);
    }

    fn go_to(&mut self, position: Ticks, mut events: Option<&mut Vec<(usize, Event)>>) {
        let position = position.min(self.replay.end());
        let round = self.replay.rounds.partition_point(|round| round.start <= position) - 1;
        if round != self.round {
            self.snapshots = [0, 1].map(|player| vec![self.replay.game(round, player)]);
        }
        let into_round = position - self.replay.rounds[round].start;
        if round != self.round || position < self.position {
            self.games = self.snapshots.each_ref().map(|snapshots| {
                let later =
                    snapshots.partition_point(|game| time_of_frame(game.frame()) <= into_round);
                snapshots[later - 1].clone()
            });
        }
        self.round = round;
        self.position = position;

        let mut log = Log::default();
        for (player, game) in self.games.iter_mut().enumerate() {
            while !game.is_over() && time_of_frame(game.frame() + 1) <= into_round {
                game.run_frame(&mut log);
                let snapshots = &mut self.snapshots[player];
                if game.frame() == snapshots.len() as u32 * FRAMES_A_SNAPSHOT {
                    snapshots.push(game.clone());
                }
                let happened = log.events.drain(..).map(|event| (player, event));
                if let Some(events) = &mut events {
                    events.extend(happened);
                }
            }
        }
        self.state = picture(&self.replay, round, &self.games, into_round);
    }
}

fn picture(replay: &Replay, round: usize, games: &[Game; 2], into_round: Ticks) -> Match {
    let Round { length, winner, .. } = replay.rounds[round];
    let is_over = into_round >= length;
    let mut players = Vec::new();
    for (player, game) in games.iter().enumerate() {
        let has_lost = is_over && winner != Some(player);
        players.push((game.well(has_lost), replay.wins(player, round + usize::from(is_over))));
    }
    still_match(players, round as u32 + 1, into_round.min(length))
}
