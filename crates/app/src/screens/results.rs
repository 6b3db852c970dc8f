//! The results of a game.

use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{Ending, Key};

use super::chart::Series;
use crate::catalogue::full_title;
use crate::coaching::mood;
use crate::controls::Control;
use crate::desk::Desk;
use crate::menu::{chosen, on_pad};
use crate::play::is_guarded;
use crate::{
    Chart, Choice, Command, Keymap, Menu, Merit, Mood, Standing, Summary, Tab, Text, clock_time,
    grouped,
};

const RUNS_CHARTED: usize = 40;

pub struct Results {
    summary: Rc<Summary>,
    pub(crate) menu: Menu,
    keymap: Keymap,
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

/// One of the placements that cost most.
pub struct Costly {
    pub piece: String,
    pub reason: String,
    pub mood: Mood,
    /// Opens the review there.
    pub choice: Choice,
}

impl Results {
    pub(crate) fn new(summary: Rc<Summary>, desk: &Desk) -> Self {
        let again =
            Command::Retry.choice().labelled(if summary.is_solo() { "retry" } else { "rematch" });
        let download = desk.front.transfers_files().then_some(Command::Download);
        let others = [
            Some(Command::Review),
            Some(Command::Watch),
            Some(Command::Open(Tab::Records)),
            download,
            Some(Command::Home),
        ];
        let choices = [again].into_iter().chain(others.into_iter().flatten().map(Command::choice));
        let keymap = Keymap::new(summary.game.keyed(), &desk.settings);
        Self { menu: Menu::new(choices.collect::<Vec<_>>()), summary, keymap, opened: desk.now }
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    pub fn menu(&self) -> &Menu {
        &self.menu
    }

    /// The game's title, and how it ended unless it reached its goal.
    pub fn heading(&self, text: &Text) -> String {
        let summary = self.summary();
        let title = full_title(&summary.game.rule_set, text.language());
        let ending = match summary.outcome().ending {
            Some(Ending::Won) => return title,
            _ if summary.entry.winner.is_some() => clock_time(summary.entry.time, 0),
            Some(Ending::Quit) if !summary.is_solo() => {
                format!("{} · {}", text.get("left-early"), clock_time(summary.entry.time, 0))
            }
            Some(Ending::Quit) => text.get("left-early"),
            _ => text.get("game-over"),
        };
        format!("{title} · {ending}")
    }

    pub fn verdict(&self, text: &Text) -> Option<Verdict> {
        let summary = self.summary();
        let (merit, best) = (summary.merit(), summary.best_before[0].map_or(0, Merit::amount));
        let gap = merit.amount().abs_diff(best);
        let (sign, gap) = match merit {
            Merit::Time(_) => ("−", text.seconds(gap, 3)),
            _ => ("+", grouped(gap)),
        };
        let words = match (summary.chosen_seed, summary.entry.standing) {
            _ if summary.game.rule_set.rules().rounds() > 1 => {
                let players = &summary.outcome().players;
                format!("{} : {}", players[0].rounds, players[1].rounds)
            }
            (Some(seed), _) => text.fill("unranked-seed", &[("seed", &seed.to_string())]),
            _ if !summary.is_solo() => return None,
            (_, Standing::Bot) => text.get("unranked-bot"),
            (_, Standing::Unfinished) => text.get("unranked-unfinished"),
            (_, Standing::Unranked | Standing::Duplicate | Standing::Imported) => {
                text.get("unranked-duplicate")
            }
            _ if merit.amount() + best == 0 => return None,
            _ if best == 0 || (summary.is_new_best() && !merit.beats(summary.best_before[0])) => {
                text.get("new-best")
            }
            _ if summary.is_new_best() => {
                text.fill("new-best-by", &[("gap", &format!("{sign}{gap}"))])
            }
            _ if merit.amount() == best => text.get("equals-best"),
            _ if merit.beats(summary.best_before[0]) => return None,
            _ => text.fill("short-of-best", &[("gap", &gap)]),
        };
        Some(Verdict { words, good: summary.is_new_best() })
    }

    /// The latest ranked games.
    pub fn chart(&self, text: &Text) -> Chart {
        let table = &self.summary.table;
        let caption = text.count("last-runs", table.entries().len().min(RUNS_CHARTED) as u64);
        Chart::new(
            caption,
            Series::Result(table.measure()),
            table.history().into_iter(),
            RUNS_CHARTED,
        )
    }

    /// The splits of a game that has some, and otherwise the top of its table.
    pub fn aside(&self, text: &Text) -> Aside {
        let (splits, table) = (self.summary.splits(), &self.summary.table);
        if splits.len() < 2 {
            let best = table.entries().iter().take(Aside::ROWS).zip(1..);
            let items = best.map(|(entry, place)| {
                (format!("{place}"), crate::wording::results::result(table, entry, text))
            });
            return Aside {
                caption: text.get("view-best"),
                items: items.collect(),
                lit: self.summary.place(),
            };
        }
        let shown = &splits[splits.len().saturating_sub(3 * Aside::ROWS)..];
        let decimals = if shown.len() > Aside::ROWS { 1 } else { 3 };
        let items =
            shown.iter().map(|&(lines, time)| (lines.to_string(), clock_time(time, decimals)));
        let fastest = (0..shown.len()).min_by_key(|&index| shown[index].1);
        Aside { caption: text.get("splits"), items: items.collect(), lit: fastest }
    }

    pub fn coach_caption(&self, text: &Text) -> String {
        if self.costliest(text).is_empty() {
            text.get("view-coach")
        } else if self.summary.is_solo() || self.summary.game.is_challenge() {
            text.get("lost-most")
        } else {
            text.fill("mistakes-of", &[("player", &self.summary.name(0, text))])
        }
    }

    /// The accuracy, or how far the coach has got.
    pub fn coach_status(&self, text: &Text) -> String {
        self.summary.review.borrow().status(text)
    }

    /// Up to three. They wait for the review's end, so that none changes under the player's finger.
    pub fn costliest(&self, text: &Text) -> Vec<Costly> {
        let review = self.summary.review.borrow();
        let costly = |(place, key): (usize, char)| {
            let judgement = review.judgements[place];
            Some(Costly {
                piece: text.count("piece-number", review.moments()[place].number.into()),
                reason: text.get(&format!("fault-{}", judgement.reason?.kind())),
                mood: mood(judgement.verdict),
                choice: Command::Moment(place).choice().on(Key::Char(key)),
            })
        };
        review
            .costliest()
            .into_iter()
            .zip('1'..='3')
            .filter(|_| review.is_done())
            .filter_map(costly)
            .collect()
    }

    /// Whether a press is one that the player may still be hammering.
    pub(crate) fn ignores(&self, control: Control, desk: &Desk) -> bool {
        is_guarded(self.keymap.action(control, &desk.pads), desk.now - self.opened)
    }

    pub(crate) fn command_for(&self, control: Control, text: &Text) -> Option<Command> {
        let links = self.costliest(text).into_iter().map(|own| own.choice);
        on_pad(self.menu.choices().to_vec(), control)
            .or(self.menu.command_for(control.key()))
            .or(chosen(links, control.key()))
            .or(self.keymap.command_of(control))
    }
}
