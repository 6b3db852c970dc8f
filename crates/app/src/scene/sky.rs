//! How a game's sky and its music follow the play.

use fangkuai_engine::{Match, Well};
use fangkuai_library::theme::{Landscape, Music, Theme};

use super::Scene;
use super::field::danger;
use super::rounds::rounds_won;
use crate::cue::Soundtrack;

/// Under rules with no levels, so many lines count as one.
const LINES_A_LEVEL: u32 = 10;

impl Scene {
    fn weather<'a>(&'a self, well: &'a Well, rounds_won: &'a [u8]) -> Weather<'a> {
        let rounds_won = if rounds_won.len() > 1 { rounds_won } else { &[] };
        Weather { theme: &self.theme, game: self.game.rule_set.name(), well, rounds_won }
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

    pub(super) fn landscape(&self, state: &Match) -> Option<Landscape> {
        let well = self.well_at_stake(state);
        self.weather(well, &rounds_won(state)).landscape(danger(well, &self.theme))
    }

    /// The sky that a game has got to, with no danger in it.
    pub(crate) fn calm_landscape(&self, state: &Match) -> Option<Landscape> {
        self.weather(self.well_at_stake(state), &rounds_won(state)).landscape(0.0)
    }

    pub(crate) fn soundtrack(&self, state: &Match, is_running: bool) -> Option<Soundtrack> {
        self.soundtrack_of(self.well_at_stake(state), &rounds_won(state), is_running)
    }

    pub(crate) fn soundtrack_of(
        &self,
        well: &Well,
        rounds_won: &[u8],
        is_running: bool,
    ) -> Option<Soundtrack> {
        self.weather(well, rounds_won).soundtrack(self.media.music.as_ref(), is_running)
    }
}

/// One game's weather, as the board that is shown first makes it.
struct Weather<'a> {
    theme: &'a Theme,
    /// The name of the game, which the theme may have a sky for.
    game: &'a str,
    well: &'a Well,
    /// The rounds that each player has won. It is empty for a game alone.
    rounds_won: &'a [u8],
}

impl Weather<'_> {
    /// With no motion, the first sky stands still.
    fn landscape(&self, danger: f32) -> Option<Landscape> {
        let scenery = self.theme.scenery.as_ref().filter(|_| self.theme.dress.scenic)?;
        let sky = scenery.first_sky(self.game);
        if self.theme.dress.motion == 0.0 {
            return Some(scenery.landscape(sky, 0, 0.0));
        }
        Some(scenery.landscape(sky, self.levels_passed(), danger))
    }

    /// `music` is the theme's own, for one whose music does not follow its sky.
    fn soundtrack(&self, music: Option<&Music>, is_running: bool) -> Option<Soundtrack> {
        let music = match self.theme.tune_of_the_sky(self.game, self.levels_passed()) {
            Some(tune) => Music::BuiltIn(tune),
            None => music?.clone(),
        };
        let is_in_danger = danger(self.well, self.theme) > 0.0;
        let tension = u8::from(is_in_danger) + u8::from(self.is_last_round());
        Some(Soundtrack { music, is_running, tension })
    }

    /// A match keeps to one sky, as each round would otherwise take it back to the first.
    fn levels_passed(&self) -> u32 {
        if !self.rounds_won.is_empty() {
            0
        } else if self.well.rules().has_levels() && self.well.section_end().is_none() {
            self.well.level().saturating_sub(1)
        } else {
            self.well.tally().lines / LINES_A_LEVEL
        }
    }

    /// Whether someone can win a match of several rounds in this one. A classic's music never changes.
    fn is_last_round(&self) -> bool {
        let to_win = self.well.rules().rounds();
        let is_one_short = self.rounds_won.iter().any(|&won| won + 1 >= to_win);
        self.theme.well.effects && to_win > 1 && is_one_short
    }
}
