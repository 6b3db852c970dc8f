//! Rearranging a game, and playing on from it with no goal and no record.

use std::sync::Arc;

use crate::rules::{LockDelay, LockRestart, SoftDrop, SpawnState};
use crate::{Board, Game, Goal, Handling, Match, Piece, Rules, SoftDropSpeed, Ticks, Well};

/// Longer than anyone waits.
const NEVER: Ticks = Ticks(1 << 40);

impl Well {
    /// Changes the locked cells, to a board of the same rules. The falling piece starts again from
    /// its spawn, even if the game was over.
    pub fn set_board(&mut self, board: Board) {
        let turns = self.rules.spawn_state == SpawnState::First;
        let spawned =
            |piece: Piece| self.rules.states(piece)[if turns { 0 } else { piece.state() }];
        let falling = self.piece().or(self.last_piece()).map(spawned);
        self.stack.board = board;
        self.start_again(falling);
    }

    /// Changes the falling piece, those after it and the hold. The randomiser deals on from there.
    pub fn set_pieces(&mut self, queue: &[Piece], held: Option<Piece>) {
        self.queue.replace(queue, &self.rules);
        (self.held, self.hold_spent) = (held, false);
        self.start_again(None);
    }

    fn start_again(&mut self, falling: Option<Piece>) {
        self.ending = None;
        let falling = falling.or_else(|| self.queue.next(&self.rules));
        self.enter(falling);
    }
}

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
        rules.goal = Goal { lines: None, time: None, level: None, rubble: None };
        if !gravity {
            let every = rules.rate.millis(match handling.soft_drop {
                SoftDropSpeed::Times(times) => 1000 / times.max(1),
                SoftDropSpeed::Instant => 0,
            });
            let every = every.max(Ticks(1));
            let waits = LockDelay { delay: NEVER, resets: 0, restarts_on: LockRestart::AnyFall };
            // With no hard drop, a Down that is refused must lock the piece.
            rules.lock = rules.has(crate::Button::HardDrop).then_some(waits);
            rules.soft_drop = SoftDrop::Steps { delay: every, every };
            rules.hold_still(NEVER);
        }
        // Only the first piece of a game hangs.
        rules
            .frames
            .iter_mut()
            .filter(|_| well.tally().pieces > 0)
            .for_each(|frames| frames.first_wait = Ticks(0));
        well.rules = Arc::new(rules);
        Self::of_one(Game::from_well(well, handling))
    }
}
