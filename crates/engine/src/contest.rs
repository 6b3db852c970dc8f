//! One or two games, kept in step, over as many rounds as it takes.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::input::Buttons;
use crate::random::{Random, Stream};
use crate::{Button, Ending, Event, Game, Handling, Input, PlayerOutcome, Rules, Ticks, Well};

/// How long each half of the interval between two rounds lasts.
const INTERVAL_MS: u16 = 1800;

/// The games of all players. A round ends when the first of them does.
///
/// Games meet only through [`Input::Garbage`], so where each player's inputs come from is no
/// concern of a match. Events come with the number of their player, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: Vec<Game>,
    seats: Vec<Seat>,
    seeds: Random,
    round: u32,
    /// The match's tick at tick 0 of this round's games, or the present one during an interval.
    began: Ticks,
    /// With the last tick of its half.
    interval: Option<(Interval, Ticks)>,
    between_rounds: Ticks,
    ending: Option<Ending>,
}

/// What a player keeps from round to round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Seat {
    handling: Handling,
    down: Buttons,
    /// Of the rounds before this one, but with every win so far.
    totals: PlayerOutcome,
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
    /// Starts as many games as the rules have players. One missing from `handling` gets the default.
    pub fn new(rules: &Arc<Rules>, handling: &[Handling], seed: u64) -> Self {
        let seat = |player| Seat {
            handling: handling.get(player).copied().unwrap_or_default(),
            ..Seat::default()
        };
        let seats: Vec<Seat> = (0..rules.players()).map(seat).collect();
        Self::of(deal(rules, &seats, seed), seats, seed)
    }

    pub(crate) fn of_one(game: Game) -> Self {
        let seat = Seat { handling: game.handling(), ..Seat::default() };
        Self::of(vec![game], vec![seat], 0)
    }

    fn of(games: Vec<Game>, seats: Vec<Seat>, seed: u64) -> Self {
        Self {
            games,
            seats,
            seeds: Random::new(seed, Stream::Rounds),
            round: 1,
            began: Ticks(0),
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
        let running = self.games.iter().filter(|_| self.interval.is_none());
        self.began + running.map(Game::now).min().unwrap_or_default()
    }

    /// The round that the games belong to, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Present between two rounds, with the ticks that are left of it.
    pub fn interval(&self) -> Option<(Interval, Ticks)> {
        self.interval.map(|(interval, last)| (interval, last - self.began))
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
        self.seats.iter().position(|seat| seat.totals.rounds >= self.rules().rounds())
    }

    /// A player's totals over all rounds.
    pub fn totals(&self, player: usize) -> PlayerOutcome {
        self.seats[player].totals.plus(&self.games[player])
    }

    /// A player's handling, as they last set it.
    pub fn handling(&self, player: usize) -> Handling {
        self.seats[player].handling
    }

    /// Whether a player is holding a button.
    pub fn is_down(&self, player: usize, button: Button) -> bool {
        self.seats[player].down.contains(button)
    }

    fn rules(&self) -> &Arc<Rules> {
        self.games[0].well().rules()
    }

    /// Gives a player an input in the tick under way.
    pub fn input(&mut self, player: usize, input: Input, events: &mut Vec<(usize, Event)>) {
        let Some(seat) = self.seats.get_mut(player).filter(|_| self.ending.is_none()) else {
            return;
        };
        match input {
            Input::Press(button) | Input::Carry(button) => seat.down.insert(button),
            Input::Release(button) | Input::Tap(button) => seat.down.remove(button),
            Input::Handling(handling) => seat.handling = handling,
            Input::Quit if self.interval.is_some() => {
                self.ending = Some(Ending::Quit);
                events.push((player, Event::Ended(Ending::Quit)));
            }
            _ => {}
        }
        self.act(player, events, |game, own| game.input(input, own));
    }

    /// Finishes every tick before `until`.
    pub fn advance(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) {
        while self.step(until, events) {}
    }

    /// Runs the next tick before `until` in which a timer is due, or else waits until then and
    /// returns false. The first player goes first, so two never lose at once.
    pub(crate) fn step(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) -> bool {
        if self.ending.is_some() {
            return false;
        }
        if let Some((interval, last)) = self.interval {
            let waited = until.min(last + Ticks(1)) - self.began;
            self.began += waited;
            self.between_rounds += waited;
            if last < until {
                self.finish(interval, events);
            }
            return last < until;
        }
        let until = until - self.began;
        // A game whose first piece has no room is over before any timer is set.
        let has_ended = |game: &Game| game.well().ending().is_some() && game.now() < until;
        if let Some(player) = self.games.iter().position(has_ended) {
            self.act(player, events, |_, _| {});
            return true;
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
        if self.ending.is_some() || self.interval.is_some() {
            return;
        }
        // Only a game that was over when it was dealt has an end that is still untold.
        let mut own = Vec::from_iter(self.games[player].well().ending().map(Event::Ended));
        action(&mut self.games[player], &mut own);
        if let Some(ending) = self.games[player].well().ending() {
            self.end_round(player, ending);
        }
        for event in own {
            events.push((player, event));
            if let Event::Locked(placed) = event
                && placed.sent > 0
            {
                self.input(1 - player, Input::Garbage(placed.sent), events);
            }
        }
    }

    fn end_round(&mut self, player: usize, ending: Ending) {
        if self.games.len() == 1 || !matches!(ending, Ending::Won | Ending::Lost) {
            return self.ending = Some(ending);
        }
        let [first, second] = [0, 1].map(|player| self.games[player].well().tally());
        let is_out_of_time = self.rules().goal().time == Some(self.games[player].now());
        let winner = match (first.score, first.lines).cmp(&(second.score, second.lines)) {
            _ if !is_out_of_time => Some(if ending == Ending::Won { player } else { 1 - player }),
            Ordering::Equal => None,
            order => Some(usize::from(order == Ordering::Less)),
        };
        winner.into_iter().for_each(|winner| self.seats[winner].totals.rounds += 1);
        if self.winner().is_some() {
            self.ending = Some(ending);
        } else {
            self.begin(Interval::After(winner));
        }
    }

    fn begin(&mut self, interval: Interval) {
        self.began = self.now();
        self.interval = Some((interval, self.began + self.rules().tick_rate().millis(INTERVAL_MS)));
    }

    fn finish(&mut self, interval: Interval, events: &mut Vec<(usize, Event)>) {
        if interval != Interval::Before {
            for (seat, game) in self.seats.iter_mut().zip(&self.games) {
                seat.totals = seat.totals.plus(game);
            }
            let seed = self.seeds.next();
            (self.games, self.round) = (deal(self.rules(), &self.seats, seed), self.round + 1);
            return self.begin(Interval::Before);
        }
        self.interval = None;
        for (player, seat) in self.seats.clone().into_iter().enumerate() {
            self.input(player, Input::Handling(seat.handling), events);
            seat.down.iter().for_each(|button| self.input(player, Input::Carry(button), events));
        }
    }
}

fn deal(rules: &Arc<Rules>, seats: &[Seat], seed: u64) -> Vec<Game> {
    let terms = rules.terms;
    let other = if terms.same_pieces { seed } else { Random::new(seed, Stream::Opponent).next() };
    let starts = [(seed, terms.handicap1), (other, terms.handicap2)];
    let game = |(seat, (seed, handicap)): (&Seat, _)| {
        Game::from_well(Well::with_handicap(rules.clone(), seed, handicap), seat.handling)
    };
    seats.iter().zip(starts).map(game).collect()
}
