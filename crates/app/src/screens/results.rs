//! The results of a game.

use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{Ending, Key};

use crate::play::is_guarded;
use crate::{Command, Menu, Summary, Text, grouped};

const RUNS_CHARTED: usize = 40;

pub struct Results {
    summary: Rc<Summary>,
    pub(crate) menu: Menu,
    opened: Duration,
}

/// How a game compares with the player's best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub words: String,
    pub good: bool,
}

impl Results {
    pub(crate) fn new(summary: Rc<Summary>, now: Duration) -> Self {
        let menu = Menu::new([Command::Retry, Command::Scores, Command::Home].map(Command::choice));
        Self { summary, menu, opened: now }
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    pub fn menu(&self) -> &Menu {
        &self.menu
    }

    /// The game's title, and how far it got.
    pub fn heading(&self, text: &Text) -> String {
        let Summary { game, outcome, .. } = self.summary();
        let progress = match (outcome.ending, game.rule_set.rules().goal_lines()) {
            _ if outcome.winner.is_some() => return game.title(text.language()),
            (Some(Ending::Won), _) => text.get("finished"),
            (_, Some(goal)) => {
                let [lines, goal] = [outcome.players[0].lines, goal].map(|n| grouped(n.into()));
                text.fill("lines-of-goal", &[("lines", &lines), ("goal", &goal)])
            }
            (Some(Ending::Quit), None) => text.get("left-early"),
            (_, None) => text.get("game-over"),
        };
        format!("{} · {progress}", game.title(text.language()))
    }

    pub fn verdict(&self, text: &Text) -> Option<Verdict> {
        let summary = self.summary();
        let (merit, best) = (summary.merit(), summary.best_before());
        let words = match summary.chosen_seed {
            Some(seed) => text.fill("unranked-seed", &[("seed", &seed.to_string())]),
            None if summary.outcome.players.len() == 2 || merit + best == 0 => return None,
            None if best == 0 => text.get("new-best"),
            None if merit > best => text.count("new-best-by", merit - best),
            None if merit == best => text.get("equals-best"),
            None => text.count("short-of-best", best - merit),
        };
        Some(Verdict { words, good: summary.is_new_best() })
    }

    /// The latest ranked games, oldest first, each with the best up to and including it.
    pub fn runs(&self) -> Vec<(u64, u64)> {
        let table = &self.summary.table;
        let mut best = 0;
        let runs = table.history().into_iter().map(|entry| {
            best = best.max(table.merit(entry));
            (table.merit(entry), best)
        });
        let mut runs: Vec<_> = runs.collect();
        runs.split_off(runs.len().saturating_sub(RUNS_CHARTED))
    }

    pub(crate) fn command_for(&self, key: Key, now: Duration) -> Option<Command> {
        let hammering = is_guarded(&self.summary.game.rule_set, key, now - self.opened);
        self.menu.command_for(key).filter(|_| !hammering)
    }
}
