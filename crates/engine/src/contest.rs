//! One or two games, kept in step.

use std::sync::Arc;

use crate::random::{Random, Stream};
use crate::{Ending, Event, Game, Handling, Input, Rules, Ticks};

/// The games of all players. It ends when the first of them does.
///
/// Games meet only through [`Input::Garbage`], so where each player's inputs come from is no
/// concern of a match. Events come with the number of their player, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: Vec<Game>,
}

impl Match {
    /// Starts as many games as the rules have players, each with pieces of its own.
    /// A player missing from `handling` gets the default.
    pub fn new(rules: &Arc<Rules>, handling: &[Handling], seed: u64) -> Self {
        let seeds = [seed, Random::new(seed, Stream::Opponent).next()];
        let game = |player: usize| {
            let handling = handling.get(player).copied().unwrap_or_default();
            Game::new(rules.clone(), handling, seeds[player])
        };
        Self { games: (0..rules.players()).map(game).collect() }
    }

    /// Each player's game.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The tick under way, or the one in which the match ended.
    pub fn now(&self) -> Ticks {
        self.games.iter().map(Game::now).min().unwrap_or_default()
    }

    /// How the game that ended the match ended.
    pub fn ending(&self) -> Option<Ending> {
        self.ended().map(|(_, ending)| ending)
    }

    /// Which of two players won. There is no winner when one quits.
    pub fn winner(&self) -> Option<usize> {
        match self.ended().filter(|_| self.games.len() == 2)? {
            (player, Ending::Won) => Some(player),
            (player, Ending::Lost) => Some(1 - player),
            _ => None,
        }
    }

    fn ended(&self) -> Option<(usize, Ending)> {
        self.games
            .iter()
            .enumerate()
            .find_map(|(player, game)| Some((player, game.well().ending()?)))
    }

    /// Gives a player an input in the tick under way.
    pub fn input(&mut self, player: usize, input: Input, events: &mut Vec<(usize, Event)>) {
        if player < self.games.len() {
            self.act(player, events, |game, own| game.input(input, own));
        }
    }

    /// Finishes every tick before `until`.
    pub fn advance(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) {
        while self.step(until, events) {}
    }

    /// Runs the next tick before `until` in which a timer is due, or else waits until then and
    /// returns false. The first player goes first, so there are no draws.
    pub(crate) fn step(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) -> bool {
        if self.ending().is_some() {
            return false;
        }
        let due = self.games.iter().filter_map(Game::next_due).min().filter(|&due| due < until);
        self.games.iter_mut().for_each(|game| game.wait_until(due.unwrap_or(until)));
        let Some(due) = due else { return false };
        for player in 0..self.games.len() {
            self.act(player, events, |game, own| game.advance(due + Ticks(1), own));
        }
        true
    }

    fn act(
        &mut self,
        player: usize,
        events: &mut Vec<(usize, Event)>,
        action: impl FnOnce(&mut Game, &mut Vec<Event>),
    ) {
        if self.ending().is_some() {
            return;
        }
        let mut own = Vec::new();
        action(&mut self.games[player], &mut own);
        for event in own {
            events.push((player, event));
            if let Event::Locked(placed) = event
                && placed.sent > 0
            {
                self.input(1 - player, Input::Garbage(placed.sent), events);
            }
        }
    }
}
