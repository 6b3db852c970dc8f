//! A game's rules, in words.

use fangkuai_engine::RuleSet;

use crate::text::Text;

/// The help in a game's rule file, if it has any. That is written for one player even where two can
/// race to the goal, so how they win is added.
pub fn how_to_play(rule_set: &RuleSet, text: &Text) -> Option<String> {
    let help = text.caption(&rule_set.presentation().help)?;
    let rules = rule_set.rules();
    let goal = rules.goal();
    let is_race = goal.objectives().next().is_some() || goal.level.is_some();
    let id = if rules.has_opponent() && is_race {
        "help-race-for-two"
    } else if rules.has_opponent() && goal.time.is_some() {
        "help-timed-for-two"
    } else {
        return Some(help.to_owned());
    };
    Some(text.fill(id, &[("help", help)]))
}
