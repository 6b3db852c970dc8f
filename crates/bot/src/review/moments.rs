//! A record as the choices that its player made.

use std::collections::VecDeque;

use fangkuai_engine::{Event, Interval, Playback, Record, Ticks, Well};

use crate::Placement;

/// One piece of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moment {
    /// From 1, over all rounds.
    pub number: u32,
    /// The round of the match, from 1.
    pub round: u32,
    /// As the piece appeared, before any hold, with all garbage that came before it locked.
    pub well: Well,
    /// What the player did.
    pub played: Placement,
    /// Whether they used hold first.
    pub held: bool,
    /// The presses that finesse says were too many.
    pub extra_keys: u32,
    /// The position in a [`Playback`] just after the lock before.
    pub at: Ticks,
}

impl Moment {
    /// A placement on its own, outside any record.
    pub fn new(well: Well, played: Placement) -> Self {
        let held = played.takes_hold(&well);
        Self { number: 1, round: 1, well, played, held, extra_keys: 0, at: Ticks(0) }
    }

    /// The game once the next piece has appeared.
    pub fn after(&self) -> Well {
        let mut well = self.well.clone();
        if self.held {
            well.hold();
        }
        well.lock_unchecked(self.played.piece, self.played.spin);
        well.spawn();
        well
    }
}

/// The last so many pieces of one player, from 0. A stranger's record should be verified first.
pub fn moments(record: &Record, player: usize, most: usize) -> Vec<Moment> {
    let mut playback = Playback::new(record.clone());
    let Some(game) = playback.state().games().get(player) else { return Vec::new() };
    let (mut well, mut found, mut events) = (game.well().clone(), VecDeque::new(), Vec::new());
    let (mut number, mut held, mut extra_keys, mut at) = (1, false, 0, Ticks(0));
    // Shorter than the countdown of a round, so that each is seen before it begins.
    let stride = well.rules().tick_rate().tick_at(std::time::Duration::from_secs(1));
    while playback.position() < playback.end() {
        let next_lock = playback
            .locks()
            .get(playback.locks().partition_point(|&lock| lock <= playback.position()));
        // A turn at the spawn can save a game that the plain spawn would have lost.
        let real = playback.state().games()[player].well();
        if well.ending().is_some() && real.piece().is_some() {
            well = real.clone();
        }
        let stride =
            if well.ending().is_some() && real.ending().is_none() { Ticks(1) } else { stride };
        let until = next_lock.copied().unwrap_or(playback.end()).min(playback.position() + stride);
        playback.advance(until, &mut events);
        for (_, event) in events.drain(..).filter(|event| event.0 == player) {
            match event {
                Event::Held => held = true,
                Event::FinesseFault(keys) => extra_keys = keys,
                Event::Incoming(rows) => well.receive(rows),
                Event::Locked(placed) => {
                    let played = Placement { piece: placed.piece, spin: placed.spin };
                    let round = playback.state().round();
                    let moment = Moment { number, round, well, played, held, extra_keys, at };
                    (well, number, held, extra_keys, at) =
                        (moment.after(), number + 1, false, 0, until);
                    found.push_back(moment);
                    found.drain(..found.len().saturating_sub(most));
                }
                _ => {}
            }
        }
        if let Some((Interval::Before, left)) = playback.state().interval() {
            (well, held, at) =
                (playback.state().games()[player].well().clone(), false, until + left);
        }
    }
    found.into()
}
