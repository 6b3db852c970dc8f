//! One or two games, kept in step, over as many rounds as it takes.
//!
//! A match has one clock, and each round's games count their own ticks from 0 within it. It runs
//! the earliest tick that either game has due, for the first player and then for the second, so an
//! attack reaches the other game in the tick in which it is made. When a game ends and the match
//! does not, an interval follows in two halves: the first shows the old fields, and the second the
//! new ones. Buttons that are held through it carry into the next round.
//!
//! Under rules that are played out, a game that is lost waits for the other. The round then ends when
//! the other has passed its score, or has ended too. A game that is out of pieces waits likewise.
//!
//! Two who play [`together`] have one round, which both win or both lose.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::game::Game;
use crate::game::event::Event;
use crate::handling::Handling;
use crate::input::{Button, Buttons, Input};
use crate::player_outcome::PlayerOutcome;
use crate::random::{Random, Stream};
use crate::rules::Rules;
use crate::rules::progress::Measure;
use crate::time::Ticks;
use crate::together;
use crate::well::{Ending, Well};

/// How long each half of the interval between two rounds lasts.
const HALF_INTERVAL_MS: u16 = 1800;

/// The games of all players. A round ends when the first of them does, unless it is played out.
///
/// Games meet only through [`Input::Garbage`], so where each player's inputs come from is no
/// concern of a match. Events come with the number of their player, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: Vec<Game>,
    players: Vec<PlayerState>,
    /// The source of the seeds of the rounds after the first.
    seeds: Random,
    round: u32,
    /// The match's tick at tick 0 of this round's games. During an interval it keeps up with the
    /// present, so it is right again as the next round begins.
    round_start: Ticks,
    /// The half of an interval that is under way, and the last tick of that half.
    interval: Option<(Interval, Ticks)>,
    /// How much of the match so far has gone on intervals.
    between_rounds: Ticks,
    ending: Option<Ending>,
}

/// What a player keeps from round to round.
#[derive(Clone, Debug, PartialEq, Eq)]
struct PlayerState {
    handling: Handling,
    down: Buttons,
    /// Whether the player's game is over, in a round that the other is playing out.
    is_waiting: bool,
    /// The totals of the rounds before this one. The count of wins includes this round's.
    totals: PlayerOutcome,
}

impl PlayerState {
    fn new(handling: Handling) -> Self {
        Self {
            handling,
            down: Buttons::default(),
            is_waiting: false,
            totals: PlayerOutcome::default(),
        }
    }
}

/// The time between two rounds, in which no game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interval {
    /// The last round's fields still show. It was won by this player, or drawn.
    After(Option<usize>),
    /// The next round's fields show.
    Before,
}

impl Match {
    /// Starts as many games as the rules have players. A player who is missing from `handling`
    /// gets the default.
    pub fn new(rules: &Arc<Rules>, handling: &[Handling], seed: u64) -> Self {
        let mut players = Vec::new();
        for player in 0..rules.players() {
            players.push(PlayerState::new(handling.get(player).copied().unwrap_or_default()));
        }
        let games = deal_games(rules, &players, seed);
        Self::first_round(games, players, seed)
    }

    pub(crate) fn of_one(game: Game) -> Self {
        let player = PlayerState::new(game.handling());
        Self::first_round(vec![game], vec![player], 0)
    }

    /// A match that stands still in some round, with the rounds that each player has won.
    #[cfg(feature = "unstable-staging")]
    pub(crate) fn standing(games: Vec<Game>, round: u32, rounds_won: &[u8]) -> Self {
        let mut players = Vec::new();
        for &rounds in rounds_won {
            let totals = PlayerOutcome { rounds, ..PlayerOutcome::default() };
            players.push(PlayerState { totals, ..PlayerState::new(Handling::default()) });
        }
        Self { round, ..Self::first_round(games, players, 0) }
    }

    fn first_round(games: Vec<Game>, players: Vec<PlayerState>, seed: u64) -> Self {
        Self {
            games,
            players,
            seeds: Random::new(seed, Stream::Rounds),
            round: 1,
            round_start: Ticks(0),
            interval: None,
            between_rounds: Ticks(0),
            ending: None,
        }
    }

    /// Each player's game in this round.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The tick under way, or the one in which the match ended.
    pub fn now(&self) -> Ticks {
        if self.interval.is_some() {
            return self.round_start;
        }
        // A game that has ended stands in its last tick, which the other may have finished.
        let into_round = self.games_in_step().map(|(_, game)| game.now()).min().unwrap_or_default();
        self.round_start + into_round
    }

    /// The games that keep the match's time, each with its player.
    fn games_in_step(&self) -> impl Iterator<Item = (usize, &Game)> {
        self.games.iter().enumerate().filter(|&(player, _)| !self.players[player].is_waiting)
    }

    /// The round that the games belong to, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Between two rounds: the half of the interval that is under way, and the ticks left of it.
    pub fn interval(&self) -> Option<(Interval, Ticks)> {
        let (interval, last_tick) = self.interval?;
        Some((interval, last_tick - self.now()))
    }

    /// How much of the match so far has gone on intervals.
    pub(crate) fn between_rounds(&self) -> Ticks {
        self.between_rounds
    }

    /// How the game that ended the match ended.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Which of two players won. There is no winner when one quits.
    pub fn winner(&self) -> Option<usize> {
        self.players.iter().position(|player| player.totals.rounds >= self.rules().rounds())
    }

    /// Whether its two games are played on one field.
    pub fn is_together(&self) -> bool {
        self.games.len() == 2 && self.rules().is_together()
    }

    /// A player's totals over all rounds.
    pub fn totals(&self, player: usize) -> PlayerOutcome {
        self.players[player].totals.plus(&self.games[player])
    }

    /// A player's handling, as they last set it.
    pub fn handling(&self, player: usize) -> Handling {
        self.players[player].handling
    }

    /// Whether a player is holding a button.
    pub fn is_down(&self, player: usize, button: Button) -> bool {
        self.players[player].down.contains(button)
    }

    fn rules(&self) -> &Arc<Rules> {
        self.games[0].well().rules()
    }

    /// Gives a player an input in the tick under way.
    pub fn input(&mut self, player: usize, input: Input, events: &mut Vec<(usize, Event)>) {
        if self.ending.is_some() {
            return;
        }
        let Some(state) = self.players.get_mut(player) else { return };
        // No game runs in an interval, so the match keeps track of what the next one must be told.
        match input {
            Input::Press(button) | Input::Carry(button) => state.down.insert(button),
            Input::Release(button) | Input::Tap(button) => state.down.remove(button),
            Input::Handling(handling) => state.handling = handling,
            Input::Quit if self.interval.is_some() || state.is_waiting => {
                self.ending = Some(Ending::Quit);
                events.push((player, Event::Ended(Ending::Quit)));
            }
            Input::Quit | Input::Garbage(_) => {}
        }
        self.run_game(player, events, |game, game_events| game.input(input, game_events));
    }

    /// Finishes every tick before `until`.
    pub fn advance(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) {
        while self.step(until, events) {}
    }

    /// Runs the next tick before `until` in which a timer is due, or else waits until then and
    /// returns false.
    pub(crate) fn step(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) -> bool {
        if self.ending.is_some() {
            return false;
        }
        let Some((interval, last_tick)) = self.interval else {
            return self.step_games(until - self.round_start, events);
        };
        let waited = until.min(last_tick + Ticks(1)) - self.now();
        self.round_start += waited;
        self.between_rounds += waited;
        if until <= last_tick {
            return false;
        }
        match interval {
            Interval::After(_) => self.deal_next_round(),
            Interval::Before => self.start_round(events),
        }
        true
    }

    /// Does [`Self::step`] within a round, where `until` is in the games' own ticks. The first
    /// player goes first, so two never lose at once.
    fn step_games(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) -> bool {
        // A game whose first piece has no room is over before any timer is set.
        let is_over = |game: &Game| game.well().ending().is_some() && game.now() < until;
        let ended = self.games_in_step().find(|(_, game)| is_over(game));
        if let Some((player, _)) = ended {
            self.run_game(player, events, |_, _| {});
            return true;
        }
        let earliest_due = self.games.iter().filter_map(Game::next_due).min();
        let stop = earliest_due.map_or(until, |due| due.min(until));
        for game in &mut self.games {
            game.wait_until(stop);
        }
        if stop == until {
            return false;
        }
        if self.is_together() {
            self.run_together(|games| together::run_tick(games, stop, events));
            return true;
        }
        for player in 0..self.games.len() {
            self.run_game(player, events, |game, game_events| {
                game.advance(stop + Ticks(1), game_events);
            });
        }
        true
    }

    /// Does something to a player's game, if the round is still on. Then ends the round if that
    /// game has ended, reports its events, and passes its attacks to the opponent.
    fn run_game(
        &mut self,
        player: usize,
        events: &mut Vec<(usize, Event)>,
        action: impl FnOnce(&mut Game, &mut Vec<Event>),
    ) {
        if self.ending.is_some() || self.interval.is_some() || self.players[player].is_waiting {
            return;
        }
        // Only a game that was over when it was dealt has an end that is still untold.
        if let Some(ending) = self.games[player].well().ending() {
            events.push((player, Event::Ended(ending)));
        }
        if self.is_together() {
            self.run_together(|games| together::act(games, player, events, action));
            return;
        }
        let game = &mut self.games[player];
        let mut game_events = Vec::new();
        action(game, &mut game_events);
        match game.well().ending() {
            Some(Ending::OutOfPieces) if self.has_opponent_in_play(player) => {
                self.players[player].is_waiting = true;
            }
            Some(Ending::Lost) if self.must_be_caught(player) => {
                self.players[player].is_waiting = true;
            }
            Some(ending) => self.end_round(player, ending),
            None if self.has_caught_up(player) => {
                game_events.push(Event::Ended(Ending::Won));
                self.end_round(player, Ending::Won);
            }
            None => {}
        }
        for event in game_events {
            events.push((player, event));
            let Event::Locked(placed) = event else { continue };
            for rows in placed.sent_attacks {
                if rows > 0 {
                    self.input(opponent(player), Input::Garbage(rows), events);
                }
            }
        }
    }

    /// Does something to two games that share a field, and ends the match if they have ended.
    fn run_together(&mut self, action: impl FnOnce(&mut [Game; 2])) {
        let Ok(games) = <&mut [Game; 2]>::try_from(&mut self.games[..]) else { return };
        action(games);
        self.ending = together::ending(games);
        if self.ending.is_none() {
            for (player, game) in self.players.iter_mut().zip(games) {
                player.is_waiting = game.well().ending().is_some();
            }
        }
    }

    fn has_opponent_in_play(&self, player: usize) -> bool {
        self.players.get(opponent(player)).is_some_and(|other| !other.is_waiting)
    }

    fn score(&self, player: usize) -> u64 {
        self.games[player].well().tally().uncapped_score
    }

    /// A game for one has nobody to wait for, whatever its rules say.
    fn is_played_out(&self) -> bool {
        self.games.len() > 1 && self.rules().terms.play_out
    }

    /// Whether a player who has lost leaves a score that the other has yet to pass.
    fn must_be_caught(&self, player: usize) -> bool {
        let other = opponent(player);
        self.is_played_out()
            && !self.players[other].is_waiting
            && self.score(other) <= self.score(player)
    }

    /// Whether a player has passed the score of one who is waiting.
    fn has_caught_up(&self, player: usize) -> bool {
        let other = opponent(player);
        self.is_played_out()
            && self.players[other].is_waiting
            && self.score(player) > self.score(other)
    }

    fn end_round(&mut self, player: usize, ending: Ending) {
        let is_contested = self.games.len() > 1 && ending != Ending::Quit;
        if !is_contested {
            self.ending = Some(ending);
            return;
        }
        let round_winner = self.round_winner(player, ending);
        if let Some(winner) = round_winner {
            self.players[winner].totals.rounds += 1;
        }
        if self.winner().is_some() {
            self.ending = Some(ending);
        } else {
            self.begin_interval(Interval::After(round_winner));
        }
    }

    /// Who has won the round, now that `player`'s game has ended. Time runs out for both players
    /// at once, so then the higher score wins, or else the more lines, or else nobody. A round that
    /// is played out goes the same way, and so does one in which both have run out of pieces. Rules
    /// that rank by lines or by the longest combo compare that first.
    fn round_winner(&self, player: usize, ending: Ending) -> Option<usize> {
        let is_out_of_time = self.rules().goal().time == Some(self.games[player].now());
        if !is_out_of_time && !self.is_played_out() && ending != Ending::OutOfPieces {
            return Some(if ending == Ending::Won { player } else { opponent(player) });
        }
        let first = self.games[0].well().tally();
        let second = self.games[1].well().tally();
        let by_score = if self.is_played_out() {
            first.uncapped_score.cmp(&second.uncapped_score)
        } else {
            first.score.cmp(&second.score)
        };
        let by_lines = first.lines.cmp(&second.lines);
        let order = match self.rules().measure() {
            Measure::Combo => first.longest_combo.cmp(&second.longest_combo).then(by_lines),
            Measure::Lines => by_lines.then(by_score),
            _ => by_score.then(by_lines),
        };
        match order {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    fn begin_interval(&mut self, half: Interval) {
        let now = self.now();
        let last_tick = now + self.rules().tick_rate().millis(HALF_INTERVAL_MS);
        self.round_start = now;
        self.interval = Some((half, last_tick));
    }

    fn deal_next_round(&mut self) {
        for (player, game) in self.players.iter_mut().zip(&self.games) {
            player.totals = player.totals.plus(game);
            player.is_waiting = false;
        }
        let seed = self.seeds.next();
        self.games = deal_games(self.rules(), &self.players, seed);
        self.round += 1;
        self.begin_interval(Interval::Before);
    }

    /// Tells the new games what the players have changed, or begun to hold, since they were dealt.
    fn start_round(&mut self, events: &mut Vec<(usize, Event)>) {
        self.interval = None;
        for player in 0..self.players.len() {
            let PlayerState { handling, down, .. } = self.players[player];
            self.input(player, Input::Handling(handling), events);
            for button in down.iter() {
                self.input(player, Input::Carry(button), events);
            }
        }
    }
}

/// A lone player's opponent is a player who is not there, and inputs for them are ignored.
fn opponent(player: usize) -> usize {
    1 - player
}

fn deal_games(rules: &Arc<Rules>, players: &[PlayerState], round_seed: u64) -> Vec<Game> {
    let terms = rules.terms;
    let mut games = Vec::new();
    for (player, state) in players.iter().enumerate() {
        let seed = if player == 0 || terms.same_pieces {
            round_seed
        } else {
            Random::new(round_seed, Stream::Opponent).next()
        };
        let handicap = if player == 0 { terms.handicap1 } else { terms.handicap2 };
        let mut well =
            Well::with_handicap(rules.sides.get(player).unwrap_or(rules).clone(), seed, handicap);
        if let Some(partner) = games.first().filter(|_| terms.together) {
            well.share_field(Game::well(partner));
        }
        games.push(Game::from_well(well, state.handling));
    }
    games
}
