//! Choosing a placement.

mod beam;
mod expand;
mod judge;
mod layer;
mod model;
mod weights;

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use beam::{Beam, Stepped};
use fangkuai_engine::Rules;
pub use model::Aim;
pub(crate) use model::Model;
pub(crate) use weights::Style;

use crate::lanes::{Lanes, Task, with_best};
use crate::moves::is_low;
use crate::{Placement, Position};

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Every placement of the falling piece and of the one that hold brings, the best first.
    pub placements: Vec<Placement>,
    /// How many positions were judged.
    pub nodes: u64,
    /// How many pieces ahead it looked.
    pub depth: u32,
}

/// A player for one set of rules. It is cheap to copy.
#[derive(Clone)]
pub struct Bot {
    model: Arc<Model>,
    /// The tallest stack that narrow columns can search.
    low_enough: i32,
    /// What to ask for, going by the searches so far.
    nodes_a_second: f64,
}

impl Bot {
    /// A bot that plays for what the rules are about.
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self::aiming(rules, Aim::of(rules))
    }

    /// A bot that plays for something else, such as attack with no opponent.
    pub fn aiming(rules: &Arc<Rules>, aim: Aim) -> Self {
        Self::with_model(Model::new(rules.clone(), aim))
    }

    /// For the tuner. Like all of the feature `unstable-tuning`, it may change in any release.
    #[cfg(feature = "unstable-tuning")]
    pub fn with_weights(
        rules: &Arc<Rules>,
        aim: Aim,
        weights: serde_json::Value,
    ) -> serde_json::Result<Self> {
        let mut model = Model::new(rules.clone(), aim);
        model.weights = Some(serde_json::from_value(weights)?);
        Ok(Self::with_model(model))
    }

    fn with_model(model: Model) -> Self {
        let low_enough =
            (0..32).take_while(|&stack| is_low(&model.plans, stack)).last().unwrap_or(-1);
        Self { model: Arc::new(model), low_enough, nodes_a_second: 5e6 }
    }

    /// Judges about so many positions at most, and always the first moves. The same position and
    /// number give the same advice on every machine, though not in every release.
    pub fn think(&self, position: &Position, nodes: u64) -> Advice {
        let mut search = self.search(position, nodes);
        while search.step() {}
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

    /// As [`Bot::think_for`], where `elapsed` tells how much of the time has gone.
    pub(crate) fn think_by_clock(
        &mut self,
        position: &Position,
        time: Duration,
        elapsed: impl Fn() -> Duration,
    ) -> Advice {
        let mut search = self.search(position, (self.nodes_a_second * time.as_secs_f64()) as u64);
        while elapsed() < time && search.step() {}
        // A search that is cut short is worth much less, so it aims to end a little early.
        self.nodes_a_second *= (0.85 * time.div_duration_f64(elapsed())).clamp(0.7, 1.2);
        self.nodes_a_second = self.nodes_a_second.clamp(1e5, 1e9);
        search.advice()
    }

    /// As [`Bot::think`], for a host that must do the work in slices.
    pub fn search(&self, position: &Position, nodes: u64) -> Search {
        self.start(position, nodes, None)
    }

    /// A bot that keeps to one style, whatever the position.
    pub(crate) fn in_style(rules: &Arc<Rules>, aim: Aim, style: Style) -> Self {
        let mut model = Model::new(rules.clone(), aim);
        model.weights = Some(style.weights());
        Self::with_model(model)
    }

    /// How much worse the best line after `played` is than that after `best`, in hundredths of
    /// what a hole costs.
    pub(crate) fn regret(
        &self,
        position: &Position,
        [played, best]: [Placement; 2],
        nodes: u64,
    ) -> u32 {
        let [played, best] = [played, best].map(|first| {
            let mut search = self.start(position, nodes, Some(first));
            while search.step() {}
            search.0.worth()
        });
        match played.0.cmp(&best.0) {
            Ordering::Less => u32::MAX,
            Ordering::Equal => {
                (i64::from(best.1 - played.1).max(0) * 100
                    / self.model.weights(position).of_a_hole()) as u32
            }
            Ordering::Greater => 0,
        }
    }

    fn start(&self, position: &Position, nodes: u64, only: Option<Placement>) -> Search {
        let is_low =
            position.board.height().max(self.model.rules.height().into()) <= self.low_enough;
        with_best(is_low, Start { bot: self, position, nodes, only })
    }
}

#[derive(Clone, Copy)]
struct Start<'a> {
    bot: &'a Bot,
    position: &'a Position,
    nodes: u64,
    only: Option<Placement>,
}

impl Task for Start<'_> {
    type Output = Search;

    fn run<L: Lanes>(self) -> Search {
        Search(Box::new(Beam::<L>::new(
            self.bot.model.clone(),
            self.position,
            self.nodes,
            self.only,
        )))
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").finish_non_exhaustive()
    }
}

/// A search under way.
pub struct Search(Box<dyn Stepped>);

impl Search {
    /// Judges some hundreds of positions, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// The best that is known so far.
    pub fn advice(&self) -> Advice {
        self.0.advice()
    }
}

#[cfg(test)]
mod tests {
    use fangkuai_engine::{RuleSet, Well};

    use super::*;
    use crate::lanes::with_each;

    #[test]
    fn every_kind_of_vector_gives_the_same_advice() {
        let rules = RuleSet::built_in("versus").unwrap().rules().clone();
        let (bot, mut well) = (Bot::new(&rules), Well::new(rules, 3));
        for turn in 0..40 {
            well.receive(u8::from(turn % 5 == 0) * 2);
            let position = &Position::of(&well).unwrap();
            let finish = |mut search: Search| (while search.step() {}, search.advice()).1;
            let all: Vec<_> = with_each(Start { bot: &bot, position, nodes: 9000, only: None })
                .into_iter()
                .map(finish)
                .collect();
            assert!(all.iter().all(|advice| *advice == all[0]), "turn {turn}");
            position.play(&mut well, all[0].placements[0]).unwrap();
        }
    }
}
