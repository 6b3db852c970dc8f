//! The server's half: playing a game again as its reports come, beside the real time.
//!
//! A report's *lag* is the real time since the deal, less the game's own time. In an honest game that
//! is the countdown and the network's delay, and stays as it is. In one that is slowed down it grows.
//! A connection that stalls makes it grow too, but only until the reports have caught up, so it is the
//! lag at the end that is judged.

use std::time::Duration;

use fangkuai_engine::{Label, Record, Recording, RuleSet, Start, Ticks, online};
use fangkuai_room::allowance::Allowance;
use fangkuai_room::limits::INPUTS_A_SECOND;
use fangkuai_room::wire::log::Play;

use super::replay::{LONGEST_GAME, MOST_INPUTS, end, play_on};
use crate::wire::from_server::Refusal;
use crate::wire::game::GameLog;
use crate::wire::to_server::WhichGame;

/// The longest countdown before a game.
const COUNTDOWN: Duration = Duration::from_millis(2100);
/// How long a game that waits for any key may wait.
const FIRST_KEY_WITHIN: Duration = Duration::from_secs(30);
/// What the network may add to the lag.
const NETWORK_DELAY: Duration = Duration::from_millis(1500);
/// Two clocks never quite agree. They may differ by one part in so many.
const CLOCK_ERROR: u32 = 200;

pub struct GameFollower {
    log: GameLog,
    recording: Recording,
    mark: Ticks,
    least_lag: Duration,
    /// It goes by the game's own clock.
    inputs: Allowance,
    /// Once it is present, no more of the game is looked at.
    refusal: Option<Refusal>,
}

/// A game that has been followed to its end, and found in order.
pub struct FollowedGame {
    pub log: GameLog,
    pub record: Record,
}

/// Every method that takes `since_deal` takes the real time since the seed was dealt.
impl GameFollower {
    /// `rule_set` is that of the game.
    pub fn new(which: WhichGame, rule_set: RuleSet, seed: u64) -> Self {
        let WhichGame { game, handling } = which;
        Self {
            recording: Recording::new(rule_set, &[handling.into()], seed),
            log: GameLog { game, handling, seed, ..GameLog::default() },
            mark: Ticks(0),
            least_lag: Duration::MAX,
            inputs: Allowance::a_second(INPUTS_A_SECOND, 3 * INPUTS_A_SECOND),
            refusal: None,
        }
    }

    pub fn seed(&self) -> u64 {
        self.log.seed
    }

    pub fn follow(&mut self, play: &Play, since_deal: Duration) {
        if self.refusal.is_none() {
            self.refusal = self.check_and_play(play, since_deal).err();
        }
    }

    pub fn finish(
        mut self,
        has_quit: bool,
        label: Label,
        since_deal: Duration,
    ) -> Result<FollowedGame, Refusal> {
        if let Some(refusal) = self.refusal {
            return Err(refusal);
        }
        end(&mut self.recording, has_quit).ok_or(Refusal::Forged)?;
        // Ticks that were reported after the end must not pass for time that was played.
        let played = self.time_at(self.recording.state().now());
        let lag = since_deal.saturating_sub(played);
        let usual_lag = self.least_lag.min(self.longest_start());
        if lag > usual_lag + NETWORK_DELAY + played / CLOCK_ERROR {
            return Err(Refusal::SlowedDown);
        }
        let log = GameLog { has_quit, ..self.log };
        Ok(FollowedGame { log, record: self.recording.record(label) })
    }

    fn check_and_play(&mut self, play: &Play, since_deal: Duration) -> Result<(), Refusal> {
        let mark = self.mark + play.length();
        let played = self.time_at(mark);
        if played > since_deal + NETWORK_DELAY + since_deal / CLOCK_ERROR {
            return Err(Refusal::SpedUp);
        }
        if played > LONGEST_GAME || self.log.play.steps.len() + play.steps.len() > MOST_INPUTS {
            return Err(Refusal::TooLong);
        }
        if !self.inputs.take(play.steps.len(), played) {
            return Err(Refusal::Forged);
        }
        play_on(&mut self.recording, self.mark, play).ok_or(Refusal::Forged)?;
        if play.checksum.is_some_and(|claimed| claimed != online::checksum(self.recording.state()))
        {
            return Err(Refusal::Forged);
        }
        self.mark = mark;
        self.least_lag = self.least_lag.min(since_deal.saturating_sub(played));
        self.log.play.extend(play);
        Ok(())
    }

    /// How long after the deal the game's clock may start.
    fn longest_start(&self) -> Duration {
        match self.recording.rule_set().presentation().flow.start {
            Start::AnyKey => FIRST_KEY_WITHIN,
            Start::Countdown => COUNTDOWN,
            _ => Duration::ZERO,
        }
    }

    fn time_at(&self, tick: Ticks) -> Duration {
        self.recording.rule_set().rules().tick_rate().duration(tick)
    }
}
