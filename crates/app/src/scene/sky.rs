//! How a game's sky and its music follow the play.

use fangkuai_engine::{Match, Well};
use fangkuai_library::theme::{Landscape, Music};

use super::Scene;
use super::field::danger;
use super::rounds::rounds_won;
use crate::cue::Soundtrack;

/// Under rules with no levels, so many lines count as one.
const LINES_A_LEVEL: u32 = 10;

impl Scene {
    pub(super) fn landscape(&self, state: &Match) -> Option<Landscape> {
        self.landscape_in(state, danger(self.well_at_stake(state), &self.theme))
    }

    /// The sky that a game has got to, with no danger in it.
    pub(crate) fn calm_landscape(&self, state: &Match) -> Option<Landscape> {
        self.landscape_in(state, 0.0)
    }

    /// With no motion, the first sky stands still.
    fn landscape_in(&self, state: &Match, danger: f32) -> Option<Landscape> {
        let scenery = self.theme.scenery.as_ref().filter(|_| self.theme.dress.scenic)?;
        let sky = scenery.first_sky(self.game.rule_set.name());
        if self.theme.dress.motion == 0.0 {
            return Some(scenery.landscape(sky, 0, 0.0));
        }
        let levels = levels_passed(self.well_at_stake(state), state.games().len());
        Some(scenery.landscape(sky, levels, danger))
    }

    pub(crate) fn soundtrack(&self, state: &Match, is_running: bool) -> Option<Soundtrack> {
        self.soundtrack_of(self.well_at_stake(state), &rounds_won(state), is_running)
    }

    /// `rounds_won` has a count for each player.
    pub(crate) fn soundtrack_of(
        &self,
        well: &Well,
        rounds_won: &[u8],
        is_running: bool,
    ) -> Option<Soundtrack> {
        let levels = levels_passed(well, rounds_won.len());
        let music = match self.theme.tune_of_the_sky(self.game.rule_set.name(), levels) {
            Some(tune) => Music::BuiltIn(tune),
            None => self.media.music.clone()?,
        };
        let is_in_danger = danger(well, &self.theme) > 0.0;
        // A classic's music never changes.
        let is_decisive = self.theme.well.effects && is_last_round(well, rounds_won);
        let tension = u8::from(is_in_danger) + u8::from(is_decisive);
        Some(Soundtrack { music, is_running, tension })
    }

    /// The board whose danger is the player's concern. Two people at one machine share the worse.
    fn well_at_stake<'a>(&self, state: &'a Match) -> &'a Well {
        let mut at_stake = state.games()[self.main()].well();
        if self.main.is_none() {
            for game in self.roster.locals().filter_map(|player| state.games().get(player)) {
                if danger(game.well(), &self.theme) > danger(at_stake, &self.theme) {
                    at_stake = game.well();
                }
            }
        }
        at_stake
    }
}

/// A match keeps to one sky, as each round would otherwise take it back to the first.
fn levels_passed(well: &Well, players: usize) -> u32 {
    if players > 1 && !well.rules().is_together() {
        0
    } else if well.rules().has_levels() && well.section_end().is_none() {
        well.level().saturating_sub(1)
    } else {
        well.tally().lines / LINES_A_LEVEL
    }
}

/// Whether someone can win a match of several rounds in this one.
fn is_last_round(well: &Well, rounds_won: &[u8]) -> bool {
    let to_win = well.rules().rounds();
    let is_one_short = rounds_won.iter().any(|&won| won + 1 >= to_win);
    rounds_won.len() > 1 && to_win > 1 && is_one_short
}
