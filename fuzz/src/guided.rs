//! Play that reaches the hard cases of scoring.
//!
//! Random inputs hardly ever clear a row, let alone spin or chain two clears. So this plays a match
//! as it writes the steps for it. Most pieces go where the bot would put them, by the bot's own
//! presses, except that a spin is often taken just because it is there. Garbage is sent in for the
//! attacks to cancel, and bursts of random inputs keep the bot from having it all its own way.
//! Some games have nothing but those bursts, as they reach states that no good player does.

use std::time::Duration;

use fangkuai_bot::{Bot, Position, Route};
use fangkuai_engine::{Button, Event, Handling, Input, Match, RuleSet, Rules, Spin, Ticks};
use fastrand::Rng;

use crate::invent::{self, Step};

/// How many positions the bot judges for a piece. It need only clear rows, not play well.
const NODES: u64 = 100;
/// A route is searched for so many placements. Each that is out of reach costs a whole search.
const PLACEMENTS_WANTED: usize = 2;
/// How many timers a turn waits through for a piece. There must be a limit, because some rules lock
/// each piece in the tick in which it spawns, and never end the game.
const MOST_WAITS: usize = 100;

/// The steps of a game in which about so many pieces lock, unless it ends sooner.
pub fn steps(
    rule_set: &RuleSet,
    handling: &[Handling],
    seed: u64,
    pieces: usize,
    dice: &mut Rng,
) -> Vec<Step> {
    let rules = rule_set.rules();
    let bot = Bot::new(rules);
    let mut game = GuidedGame::new(Match::new(rules, handling, seed));
    // Garbage rules out perfect clears, and random inputs end combos, so some games have neither.
    let garbage_percent = dice.choice([0, 0, 30]).unwrap();
    let random_percent =
        if is_quick_to_guide(rules) { dice.choice([0, 5, 5, 30, 100]).unwrap() } else { 100 };
    // A turn need not lock a piece, so the count of turns is what makes sure of an end.
    for _ in 0..2 * pieces {
        let player = dice.usize(..rules.players());
        if dice.u8(..100) < garbage_percent {
            game.give(game.state.now(), player, Input::Garbage(dice.u8(1..=2)));
        }
        if dice.u8(..100) < random_percent {
            game.play_at_random(rule_set, dice);
        } else {
            game.place_a_piece(&bot, player, dice);
        }
        if game.locks >= pieces || game.state.ending().is_some() {
            break;
        }
    }
    // A script ends with its last step, and the last piece may lock in the tick after its press.
    game.play_at_random(rule_set, dice);
    game.steps
}

/// On a wide field, or with no Down, the search for a route can take a hundred times as long.
fn is_quick_to_guide(rules: &Rules) -> bool {
    rules.width() <= 12 && rules.has(Button::Down)
}

/// A match, and the steps that have led to it.
struct GuidedGame {
    state: Match,
    steps: Vec<Step>,
    /// The tick of the last step.
    last_step: Ticks,
    locks: usize,
}

impl GuidedGame {
    fn new(state: Match) -> Self {
        Self { state, steps: Vec::new(), last_step: Ticks(0), locks: 0 }
    }

    fn advance(&mut self, until: Ticks) {
        let mut events = Vec::new();
        self.state.advance(until, &mut events);
        self.count_locks(&events);
    }

    /// Gives an input at a tick, and writes it down as a step.
    fn give(&mut self, at: Ticks, player: usize, input: Input) {
        let at = at.max(self.last_step);
        self.advance(at);
        let mut events = Vec::new();
        self.state.input(player, input, &mut events);
        self.count_locks(&events);
        self.steps.push(Step { wait: at - self.last_step, player, input });
        self.last_step = at;
    }

    fn count_locks(&mut self, events: &[(usize, Event)]) {
        self.locks += events.iter().filter(|(_, event)| matches!(event, Event::Locked(_))).count();
    }

    fn play_at_random(&mut self, rule_set: &RuleSet, dice: &mut Rng) {
        let count = dice.usize(1..12);
        for step in invent::steps(rule_set, count, dice) {
            self.give(self.state.now() + step.wait, step.player, step.input);
        }
    }

    fn place_a_piece(&mut self, bot: &Bot, player: usize, dice: &mut Rng) {
        self.take_the_controls(player);
        let Some(position) = self.wait_for_a_piece(player) else { return };
        let mut wanted = bot.think(&position, NODES).placements;
        if dice.bool()
            && let Some(index) = wanted.iter().position(|placement| placement.spin != Spin::None)
        {
            let best_spin = wanted.remove(index);
            wanted.insert(0, best_spin);
        }
        wanted.truncate(PLACEMENTS_WANTED);
        let route = Route::find(&self.state, player, &wanted, Duration::ZERO);
        for (at, input) in route.inputs() {
            self.give(at, player, input);
        }
        self.advance(self.state.now() + Ticks(1));
    }

    /// Undoes what random inputs have left behind, which would get in the way of a route.
    fn take_the_controls(&mut self, player: usize) {
        let now = self.state.now();
        for &button in Button::ALL {
            if self.state.is_down(player, button) {
                self.give(now, player, Input::Release(button));
            }
        }
        if self.state.handling(player) != Route::handling() {
            self.give(now, player, Input::Handling(Route::handling()));
        }
    }

    /// Waits out any delay or interval. There is no position if the match ends first, or if the
    /// wait is too long.
    fn wait_for_a_piece(&mut self, player: usize) -> Option<Position> {
        for _ in 0..MOST_WAITS {
            if self.state.ending().is_some() {
                return None;
            }
            let game = &self.state.games()[player];
            let wait = if let Some((_, left)) = self.state.interval() {
                left
            } else if let Some(position) = Position::of(game.well()) {
                return Some(position);
            } else {
                game.next_due().unwrap_or_default() - game.now()
            };
            self.advance(self.state.now() + wait + Ticks(1));
        }
        None
    }
}
