//! Runs a match between bots, and ends it before anyone places a piece too many.
//!
//! Pieces also lock by themselves, and under some rules many do between two presses. So time goes
//! from one timer to the next, and near the limit each step is first tried on a copy. Rules with
//! `[frames]` have a timer in every tick, so a long wait under those still takes a step for each.

use fangkuai_engine::{Input, Match, Recording, Ticks};

use crate::route::Route;

/// One tick or one input locks fewer pieces than this. Further from the limit, no copy is needed.
const NEAR: u32 = 8;

pub(crate) struct LimitedMatch {
    pub recording: Recording,
    /// The most pieces that each player may place.
    pub most_pieces: u32,
}

impl LimitedMatch {
    pub fn state(&self) -> &Match {
        self.recording.state()
    }

    /// Lets time pass until a player has a piece in play, or the match is over.
    pub fn wait_for_piece(&mut self, player: usize) {
        while self.state().ending().is_none()
            && (self.state().interval().is_some()
                || self.state().games()[player].well().piece().is_none())
        {
            self.advance(after_next_timer(self.state()));
        }
    }

    /// Gives all a route's inputs, as [`Route::follow`] does, but quits at the limit.
    pub fn follow(&mut self, mut route: Route, player: usize) {
        // A `while let` would keep the route borrowed for the whole of each turn.
        loop {
            let Some((at, input)) = route.inputs().next() else { break };
            self.advance(at);
            self.quit_if_too_many_after(|state| state.input(player, input, &mut Vec::new()));
            route.step(&mut self.recording, &mut Vec::new());
        }
        self.advance(self.state().now() + Ticks(1));
    }

    /// Lets time pass, as [`Recording::advance`] does, but quits at the limit.
    pub fn advance(&mut self, until: Ticks) {
        while self.state().ending().is_none() && self.state().now() < until {
            let next = after_next_timer(self.state()).min(until);
            self.quit_if_too_many_after(|state| state.advance(next, &mut Vec::new()));
            self.recording.advance(next, &mut Vec::new());
        }
    }

    fn quit_if_too_many_after(&mut self, step: impl FnOnce(&mut Match)) {
        if most_placed(self.state()).saturating_add(NEAR) < self.most_pieces {
            return;
        }
        let mut trial = self.state().clone();
        step(&mut trial);
        if most_placed(&trial) > self.most_pieces {
            self.recording.input(0, Input::Quit, &mut Vec::new());
        }
    }
}

fn most_placed(state: &Match) -> u32 {
    (0..state.games().len()).map(|player| state.totals(player).pieces).max().unwrap_or(0)
}

/// The tick that follows the next one in which anything happens with no input.
fn after_next_timer(state: &Match) -> Ticks {
    let wait = match state.interval() {
        Some((_, left)) => left,
        None => {
            // A game with no timer is over, which the match learns in its next tick.
            let games = state.games().iter();
            let waits = games.map(|game| game.next_due().unwrap_or(game.now()) - game.now());
            waits.min().unwrap_or_default()
        }
    };
    state.now() + wait + Ticks(1)
}

#[cfg(test)]
mod tests {
    use fangkuai_engine::{Button, RuleSet, Source};

    use super::*;

    #[test]
    fn an_entry_delay_of_an_hour_is_one_step() {
        let text = "extends = 'modern'\nentry.delays = [{ row = 0, wait = '3600 s' }]";
        let rule_set = RuleSet::load("slow", Source::new("slow", text), |_| Err(String::new()));
        let mut state = Match::new(rule_set.unwrap().rules(), &[], 1);
        state.input(0, Input::Press(Button::HardDrop), &mut Vec::new());
        assert_eq!(after_next_timer(&state), Ticks(3_600_001));
    }
}
