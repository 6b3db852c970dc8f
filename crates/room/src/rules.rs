//! A rule set as it travels: whole, in one text that names no other file.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use fangkuai_datafile::{error_in_file, words};
use fangkuai_engine::{FileError, Measure, RuleSet, Source, online};

use crate::limits::{ENDLESS_ROUND, LARGEST_RULES, MOST_PLAYERS, MOST_ROUNDS};
use crate::wire::lobby::{RulesText, Terms};
use crate::words::clean_chat;

#[derive(Clone, Debug)]
pub struct RoomRules {
    pub text: RulesText,
    pub rule_set: RuleSet,
    /// The rules of a board, by the match's rounds and the board's handicap. A server has a thousand
    /// matches under the same rules, and they share these for as long as any needs them.
    board_rules: Arc<Mutex<BoardRules>>,
}

type BoardRules = BTreeMap<(u8, u8), Weak<RuleSet>>;

impl RoomRules {
    /// The rules are read back from their text, so that whoever chose them plays what the others get.
    pub fn of(rule_set: &RuleSet) -> Result<Self, FileError> {
        let name = rule_set.name().to_owned();
        Self::read(RulesText { name, toml: online::rules_to_text(rule_set) })
    }

    /// The rules that a room starts with, and those of a rated match.
    pub fn usual() -> Self {
        let league = RuleSet::built_in("league").expect("League is built in");
        Self::of(&league).expect("a room can have any built-in rules")
    }

    pub fn read(text: RulesText) -> Result<Self, FileError> {
        let name = clean_chat(&text.name);
        if text.toml.len() > LARGEST_RULES {
            let cause = words!("rules for a room take 1 MiB at most", "房间的规则最大 1 MiB");
            return Err(error_in_file(&name, cause));
        }
        let rule_set = online::rules_from_text(&name, Source::new(&name, &text.toml))?;
        Ok(Self { text: RulesText { name, ..text }, rule_set, board_rules: Arc::default() })
    }

    pub(crate) fn of_a_board(&self, rounds: u8, handicap: u8) -> Arc<RuleSet> {
        // The boards of two who share a field both have the game for two.
        if self.rule_set.rules().is_together() {
            return Arc::new(self.rule_set.clone());
        }
        let mut known = self.board_rules.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = known.entry((rounds, handicap)).or_default();
        shared.upgrade().unwrap_or_else(|| {
            let made = Arc::new(online::one_board(&self.rule_set, rounds, handicap, ENDLESS_ROUND));
            *shared = Arc::downgrade(&made);
            made
        })
    }

    /// The terms that a room with these rules starts on. A game that is made for one and has a goal
    /// is raced, since that is what its players know it as.
    pub fn usual_terms(&self) -> Terms {
        let rules = self.rule_set.rules();
        let goal = rules.goal();
        let has_goal = goal.objectives().next().is_some()
            || goal.time.is_some()
            || goal.level.is_some()
            || rules.piece_limit().is_some()
            || matches!(rules.measure(), Measure::Survival | Measure::Combo);
        Terms {
            rounds: u32::from(rules.rounds()).min(MOST_ROUNDS),
            seats: MOST_PLAYERS as u32,
            is_race: !rules.has_attack() || (rules.players() == 1 && has_goal),
            ..Terms::default()
        }
    }
}
