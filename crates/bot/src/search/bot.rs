//! The bot, and its searches.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fangkuai_engine::Rules;

use super::advice::Advice;
use super::aim::Aim;
use super::beam::{AnyBeam, Beam};
use super::first_moves::Worth;
use super::model::Model;
use super::network::weights::Network;
use super::weights::Style;
use crate::book::moves::can_follow_book;
use crate::lanes::dispatch::with_best;
use crate::lanes::{Lanes, Task};
use crate::moves::plan::all_fit_32_rows;
use crate::position::{Placement, Position};

/// A first guess at the speed of a search, which each timed search corrects.
const FIRST_NODES_A_SECOND: f64 = 5e6;
/// A search that is cut short is worth much less, so a timed one aims at this share of its time.
const SHARE_OF_TIME: f64 = 0.85;

/// What a bot knows beyond its weights, where the rules suit that. Each has the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Knowledge {
    /// It stacks as people are taught to, which is what the coach wants of it.
    Weights,
    /// It plays the book's openers.
    Book,
    /// A network corrects its weights.
    Network,
}

/// A player for one set of rules. It is cheap to copy.
#[derive(Clone)]
pub struct Bot {
    pub(super) model: Arc<Model>,
    /// The tallest stack that can be searched with columns of 32 rows, or -1 if none can.
    tallest_in_32_rows: i32,
    /// How many nodes to ask for in each second, going by the timed searches so far.
    nodes_a_second: f64,
}

impl Bot {
    /// A bot that plays for what the rules are about.
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self::aiming(rules, Aim::of(rules))
    }

    /// A bot that plays for something else, such as attack with no opponent.
    pub fn aiming(rules: &Arc<Rules>, aim: Aim) -> Self {
        Self::knowing(rules, aim, Knowledge::Network)
    }

    pub(crate) fn knowing(rules: &Arc<Rules>, aim: Aim, knowledge: Knowledge) -> Self {
        let mut model = Model::new(rules.clone(), aim);
        model.follows_book =
            knowledge >= Knowledge::Book && aim == Aim::Attack && can_follow_book(rules);
        if knowledge >= Knowledge::Network {
            model.network = Network::trained_for(model.fingerprint());
        }
        Self::with_model(model)
    }

    /// A bot with the weights that the tuner is trying. Like all of the feature `unstable-tuning`, it may change in any release.
    #[cfg(feature = "unstable-tuning")]
    pub fn with_weights(
        rules: &Arc<Rules>,
        aim: Aim,
        weights: serde_json::Value,
    ) -> serde_json::Result<Self> {
        let mut model = Model::new(rules.clone(), aim);
        model.fixed_weights = Some(serde_json::from_value(weights)?);
        Ok(Self::with_model(model))
    }

    pub(super) fn with_model(model: Model) -> Self {
        let fitting = (0..32).take_while(|&height| all_fit_32_rows(&model.plans, height));
        let tallest_in_32_rows = fitting.last().unwrap_or(-1);
        Self { model: Arc::new(model), tallest_in_32_rows, nodes_a_second: FIRST_NODES_A_SECOND }
    }

    /// Judges about so many positions at most, and always the first moves. The same position and
    /// number give the same advice on every machine, though not in every release.
    pub fn think(&self, position: &Position, nodes: u64) -> Advice {
        let mut search = self.search(position, nodes);
        search.finish();
        search.advice()
    }

    /// Thinks for about so long, with a search as wide as its speed so far allows.
    ///
    /// # Panics
    /// Where there is no clock, as in a browser.
    pub fn think_for(&mut self, position: &Position, time: Duration) -> Advice {
        let start = Instant::now();
        self.think_by_clock(position, time, || start.elapsed())
    }

    /// Thinks as [`Bot::think_for`] does, where `elapsed` tells how much of the time has gone.
    pub(crate) fn think_by_clock(
        &mut self,
        position: &Position,
        time: Duration,
        elapsed: impl Fn() -> Duration,
    ) -> Advice {
        let mut search = self.search(position, (self.nodes_a_second * time.as_secs_f64()) as u64);
        while elapsed() < time && search.step() {}
        // One search may be unusually quick or slow, so it can move the estimate only so far.
        let correction = (SHARE_OF_TIME * time.div_duration_f64(elapsed())).clamp(0.7, 1.2);
        self.nodes_a_second = (self.nodes_a_second * correction).clamp(1e5, 1e9);
        search.advice()
    }

    /// Begins the search of [`Bot::think`], for a host that must do the work in slices.
    pub fn search(&self, position: &Position, nodes: u64) -> Search {
        self.start(position, nodes, None)
    }

    /// A bot that keeps to one style, whatever the position.
    pub(crate) fn in_style(rules: &Arc<Rules>, aim: Aim, style: Style) -> Self {
        let mut model = Model::new(rules.clone(), aim);
        model.fixed_weights = Some(style.weights());
        Self::with_model(model)
    }

    /// How much worse the best line after `played` is than that after `best`, in hundredths of
    /// what a hole costs.
    pub(crate) fn regret(
        &self,
        position: &Position,
        played: Placement,
        best: Placement,
        nodes: u64,
    ) -> u32 {
        let played = self.worth_after(position, played, nodes);
        let best = self.worth_after(position, best, nodes);
        match played.length.cmp(&best.length) {
            Ordering::Less => u32::MAX,
            Ordering::Greater => 0,
            Ordering::Equal => {
                let lost = i64::from(best.value - played.value).max(0);
                (lost * 100 / self.model.weights(position).cost_of_a_hole()) as u32
            }
        }
    }

    /// The worth of the best line that begins with `first`.
    fn worth_after(&self, position: &Position, first: Placement, nodes: u64) -> Worth {
        let mut search = self.start(position, nodes, Some(first));
        search.finish();
        search.best_worth()
    }

    fn start(&self, position: &Position, nodes: u64, only: Option<Placement>) -> Search {
        let tallest = position.board.height().max(self.model.rules.height().into());
        let task = StartSearch { bot: self, position, nodes, only };
        with_best(tallest <= self.tallest_in_32_rows, task)
    }
}

#[derive(Clone, Copy)]
struct StartSearch<'a> {
    bot: &'a Bot,
    position: &'a Position,
    nodes: u64,
    /// The one first move to consider, if not all of them.
    only: Option<Placement>,
}

impl Task for StartSearch<'_> {
    type Output = Search;

    fn run<L: Lanes>(self) -> Search {
        let beam = Beam::<L>::new(self.bot.model.clone(), self.position, self.nodes, self.only);
        Search(Box::new(beam))
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").finish_non_exhaustive()
    }
}

/// A search under way.
pub struct Search(Box<dyn AnyBeam>);

impl Search {
    /// Judges about a thousand positions, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// The best that is known so far.
    pub fn advice(&self) -> Advice {
        self.0.advice()
    }

    pub(super) fn best_worth(&self) -> Worth {
        self.0.best_worth()
    }

    pub(super) fn finish(&mut self) {
        while self.step() {}
    }
}

#[cfg(test)]
mod tests {
    use fangkuai_engine::{Board, RuleSet, Well};

    use super::*;
    use crate::lanes::dispatch::with_each;

    #[test]
    fn every_kind_of_vector_gives_the_same_advice() {
        let rules = RuleSet::built_in("versus").unwrap().rules().clone();
        let bot = Bot::new(&rules);
        let mut well = Well::new(rules, 3);
        for turn in 0..40 {
            well.receive(if turn % 5 == 0 { 2 } else { 0 });
            let position = &Position::of(&well).unwrap();
            let mut all = Vec::new();
            for mut search in
                with_each(StartSearch { bot: &bot, position, nodes: 9000, only: None })
            {
                search.finish();
                all.push(search.advice());
            }
            assert!(all.iter().all(|advice| *advice == all[0]), "turn {turn}");
            position.play(&mut well, all[0].placements[0]).unwrap();
        }
    }

    #[test]
    fn no_clear_is_perfect_over_garbage_that_has_risen() {
        let rules = RuleSet::built_in("versus").unwrap().rules().clone();
        let bot = Bot::aiming(&rules, Aim::PerfectClears);
        // Two Os would empty the field, but the first clears nothing, and so lets garbage in.
        let board = Board::from_rows(&rules, &["GGGGGG...."; 2]).unwrap();
        let mut position = Position::new(board, vec![rules.spawn('O', 0).unwrap(); 3]);
        let [alone, under_garbage] = [0, 1].map(|incoming| {
            position.incoming = incoming;
            let mut search = bot.search(&position, 10_000);
            search.finish();
            search.best_worth().value
        });
        assert!(alone > 50_000 && under_garbage < 5000, "{alone}, {under_garbage}");
    }
}
