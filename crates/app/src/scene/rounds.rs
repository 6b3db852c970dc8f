//! What is shown of a match's rounds: the score, the countdown, and the banner for a winner.

use std::time::Duration;

use fangkuai_engine::{Interval, Match};

use super::Scene;
use crate::text::Text;
use crate::view::game::{MatchScore, Message};
use crate::view::reward::Fanfare;
use crate::wording::results::score_line;

/// How long each number stays, in the countdown before a later round.
const BEAT: Duration = Duration::from_millis(600);

impl Scene {
    pub(super) fn match_score(
        &self,
        state: &Match,
        order: &[usize],
        text: &Text,
    ) -> Option<MatchScore> {
        let &[left, right] = order else { return None };
        let to_win = state.games()[0].well().rules().rounds();
        (self.theme.dress.trimmed && to_win > 1).then(|| MatchScore {
            rounds: [left, right].map(|player| state.totals(player).rounds),
            words: text.count("first-to", to_win.into()),
        })
    }

    /// The number that the countdown before a later round has reached.
    pub(super) fn round_count(&self, state: &Match) -> Option<u32> {
        let (Interval::Before, ticks_left) = state.interval()? else { return None };
        let left = self.rules().tick_rate().duration(ticks_left);
        Some((left.as_millis().div_ceil(BEAT.as_millis()) as u32).clamp(1, 3))
    }

    /// Says who has won the round that is just over.
    pub(super) fn round_banner(
        &self,
        state: &Match,
        now: Duration,
        text: &Text,
    ) -> Option<Message> {
        let (Interval::After(winner), _) = state.interval()? else { return None };
        let banner = self.banner_for(winner, &rounds_won(state), text);
        Some(Message { fanfare: self.fanfare_for(winner, false, now), ..banner })
    }

    /// The celebration of a round or a match that has just ended, if someone at this machine has won it.
    pub(crate) fn fanfare_for(
        &self,
        winner: Option<usize>,
        is_grand: bool,
        now: Duration,
    ) -> Option<Fanfare> {
        if self.roster.is_local(winner?) { self.fanfare(is_grand, now) } else { None }
    }

    /// A celebration that began when the last game ended.
    pub(crate) fn fanfare(&self, is_grand: bool, now: Duration) -> Option<Fanfare> {
        let age = now.saturating_sub(self.ended_at?).as_secs_f32();
        (self.theme.dress.motion > 0.0).then_some(Fanfare { is_grand, age })
    }

    pub(crate) fn banner_for(
        &self,
        winner: Option<usize>,
        rounds_won: &[u8],
        text: &Text,
    ) -> Message {
        let heading = match winner {
            Some(winner) => {
                text.fill("round-won", &[("player", &self.roster.side_name(winner, text))])
            }
            None => text.get("round-drawn"),
        };
        // A score of more than two would be a row of numbers that nobody could place.
        let score = (rounds_won.len() == 2)
            .then(|| score_line(self.order().map(|player| rounds_won[player])));
        Message { lines: Vec::from_iter(score), ..Message::banner(heading, None) }
    }
}

pub(crate) fn rounds_won(state: &Match) -> Vec<u8> {
    (0..state.games().len()).map(|player| state.totals(player).rounds).collect()
}
