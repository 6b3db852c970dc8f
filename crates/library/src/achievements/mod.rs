//! Things to aim for. Nothing is stored for them: each is worked out from the records, so games from
//! any release count, and so do those that are imported from the player's other machines.

mod measure;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fangkuai_engine::{Caption, RuleSet};
use serde::Deserialize;

pub use self::measure::Measure;
use crate::catalogue::variants::is_variant_of;
use crate::records::entry::Entry;
use crate::records::library::Library;

/// The built-in achievements, on their shelves.
pub static SHELVES: LazyLock<Vec<Shelf>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct List {
        shelves: Vec<Shelf>,
    }
    let list: List = toml::from_str(include_str!("list.toml")).expect("the built-in list is valid");
    list.shelves
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shelf {
    pub heading: Caption,
    pub achievements: Vec<Achievement>,
}

/// `list.toml` explains the keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub title: Caption,
    pub about: Caption,
    pub sign: char,
    #[serde(default)]
    pub games: Vec<String>,
    #[serde(default)]
    options: BTreeMap<String, String>,
    pub measure: Measure,
    pub target: u64,
    #[serde(default)]
    in_all: bool,
}

/// How far the player has got with an achievement.
#[derive(Clone, Copy)]
pub struct Progress {
    pub achievement: &'static Achievement,
    /// Their best or their total, in the achievement's measure. Absent until a game has had one.
    pub reached: Option<u64>,
}

impl Progress {
    pub fn is_earned(&self) -> bool {
        let Achievement { measure, target, .. } = *self.achievement;
        match self.reached {
            Some(reached) if measure.is_less_better() => reached < target,
            Some(reached) => reached >= target,
            None => false,
        }
    }

    fn count(&mut self, entry: &Entry) {
        let Achievement { measure, in_all, .. } = *self.achievement;
        let Some(amount) = measure.of(entry) else { return };
        self.reached = Some(match self.reached {
            None => amount,
            Some(before) if in_all => before.saturating_add(amount),
            Some(before) if measure.is_less_better() => before.min(amount),
            Some(before) => before.max(amount),
        });
    }
}

impl Achievement {
    fn is_for(&self, rule_set: &RuleSet) -> bool {
        let has_choice = |(name, choice): (&String, &String)| {
            let option = rule_set.options().iter().find(|option| option.name() == name);
            option.is_none_or(|option| option.choices()[option.chosen()] == *choice)
        };
        let is_listed =
            self.games.is_empty() || self.games.iter().any(|game| game == rule_set.name());
        is_listed && self.options.iter().all(has_choice)
    }
}

/// The progress of every achievement, in the order of the shelves.
pub fn progress(library: &Library) -> Vec<Progress> {
    let mut all = Vec::new();
    for achievement in SHELVES.iter().flat_map(|shelf| &shelf.achievements) {
        all.push(Progress { achievement, reached: None });
    }
    for table in library.tables() {
        // Rules of the player's own could be made to give anything.
        let built_in = RuleSet::built_in(table.rule_set().name());
        let is_built_in = built_in.is_some_and(|file| is_variant_of(table.rule_set(), &file));
        if !is_built_in && !table.is_of_rooms() {
            continue;
        }
        // The pieces of a chosen seed could be known.
        let games = Vec::from_iter(table.own_games().filter(|entry| !entry.has_chosen_seed));
        for progress in &mut all {
            let achievement = progress.achievement;
            // A room may have had any rules, so only playing and winning count there.
            let is_fair = is_built_in || achievement.measure.is_of_rooms();
            if is_fair && achievement.is_for(table.rule_set()) {
                for entry in &games {
                    progress.count(entry);
                }
            }
        }
    }
    all
}
