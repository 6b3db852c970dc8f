//! Playing on from a position, with no goal and no record.

use std::sync::Arc;

use crate::contest::Match;
use crate::game::Game;
use crate::handling::{Handling, SoftDropSpeed};
use crate::input::Button;
use crate::rules::Rules;
use crate::rules::margin::Margin;
use crate::rules::progress::{Goal, Measure};
use crate::rules::randomiser::AfterFixed;
use crate::rules::timing::{Delays, LockDelay, LockRestart, SoftDrop, Speed};
use crate::time::{Microticks, Ticks};
use crate::well::Well;

/// A wait that is longer than anyone plays, and still fits when it is counted in microticks.
const NEVER: Ticks = Ticks(1 << 40);

impl Match {
    /// One player's game from a position that was reached under `rules`, with no goal to end it.
    /// Without `gravity` a piece falls and locks only when it is told to, and nothing is delayed.
    ///
    /// ```
    /// use fangkuai_engine::{Handling, Match, RuleSet, Ticks, Well};
    ///
    /// let rules = RuleSet::built_in("ultra").unwrap().rules().clone();
    /// let well = Well::new(rules.clone(), 7);
    /// let mut state = Match::practice(&rules, well.clone(), Handling::default(), false);
    /// state.advance(Ticks(600_000), &mut Vec::new());
    /// assert_eq!(state.games()[0].well().piece(), well.piece());
    /// ```
    pub fn practice(rules: &Rules, mut well: Well, handling: Handling, gravity: bool) -> Self {
        let mut rules = rules.clone();
        never_end(&mut rules);
        if !gravity {
            hold_still(&mut rules, handling);
        }
        // Only the first piece of a game hangs.
        if let Some(frames) = &mut rules.frames
            && well.tally().pieces > 0
        {
            frames.first_wait = Ticks(0);
        }
        let was_fading = well.rules.fade.is_some();
        well.rules = Arc::new(rules);
        if !was_fading {
            well.show_every_cell();
        }
        Self::of_one(Game::from_well(well, handling))
    }
}

/// Takes away the goal, and all that limits the pieces.
fn never_end(rules: &mut Rules) {
    rules.goal = Goal::default();
    rules.rank.take_if(|measure| *measure == Measure::Time);
    rules.piece_limit = None;
    if let Some(fixed) = &mut rules.fixed_queue
        && fixed.then == AfterFixed::Stop
    {
        fixed.then = AfterFixed::Random;
    }
}

/// Takes away gravity, frames, rising, fading and delays, so that nothing happens until the player acts.
fn hold_still(rules: &mut Rules, handling: Handling) {
    rules.gravity.speeds = vec![(0, Speed::Every(Microticks::from_ticks(NEVER)))];
    rules.margin = Margin::default();
    rules.frames = None;
    rules.rise = None;
    rules.fade = None;
    if let Some(cascade) = &mut rules.cascade {
        cascade.fall = Ticks(0);
    }
    rules.delays = Delays::none();

    // With no gravity to speed up, Down steps by itself, as fast as it would at a row a second.
    let millis = match handling.soft_drop {
        SoftDropSpeed::Times(times) => 1000 / times.max(1),
        SoftDropSpeed::Instant => 0,
    };
    let every = rules.rate.millis(millis).max(Ticks(1));
    let delay = every.max(rules.rate.millis(handling.soft_drop_delay_ms));
    rules.soft_drop = SoftDrop::Steps { delay, every };

    // With no hard drop, a Down that is refused must lock the piece.
    rules.lock = if rules.has(Button::HardDrop) {
        Some(LockDelay { delay: NEVER, resets: 0, restarts_on: LockRestart::AnyFall })
    } else {
        None
    };
}
