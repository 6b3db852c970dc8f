//! The results of a game.

use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{Ending, Key};

use crate::play::is_guarded;
use crate::{Command, Front, Menu, Summary, Text, clock_time, grouped};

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

/// The short list beside the chart.
pub struct Aside {
    pub caption: String,
    /// Names and values, for up to three columns of [`Aside::ROWS`].
    pub items: Vec<(String, String)>,
    /// The fastest split, or this game.
    pub lit: Option<usize>,
}

impl Aside {
    pub const ROWS: usize = 5;
}

impl Results {
    pub(crate) fn new(summary: Rc<Summary>, front: Front, now: Duration) -> Self {
        let download = front.transfers_files().then_some(Command::Download(0));
        let commands = [Some(Command::Retry), Some(Command::Scores), download, Some(Command::Home)];
        let menu =
            Menu::new(commands.into_iter().flatten().map(Command::choice).collect::<Vec<_>>());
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
            None if summary.place.is_none() => text.get("unranked-duplicate"),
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

    /// The splits of a game that has some, and otherwise the top of its table.
    pub fn aside(&self, text: &Text) -> Aside {
        let (splits, table) = (self.summary.splits(), &self.summary.table);
        if splits.len() < 2 {
            let best = table.entries().iter().take(Aside::ROWS).zip(1..);
            let items =
                best.map(|(entry, place)| (format!("{place}"), grouped(table.merit(entry))));
            return Aside {
                caption: text.get("best-scores"),
                items: items.collect(),
                lit: self.summary.place,
            };
        }
        let shown = &splits[splits.len().saturating_sub(3 * Aside::ROWS)..];
        let items = shown.iter().map(|&(lines, time)| (lines.to_string(), clock_time(time, 1)));
        let fastest = (0..shown.len()).min_by_key(|&index| shown[index].1);
        Aside { caption: text.get("splits"), items: items.collect(), lit: fastest }
    }

    /// Whether a key is one that the player may still be hammering.
    pub(crate) fn ignores(&self, key: Key, now: Duration) -> bool {
        is_guarded(&self.summary.game.rule_set, key, now - self.opened)
    }
}
