//! A game's rules, in words.

use fangkuai_engine::{Objective, RuleSet, Rules};

use crate::text::{Text, clock_time, grouped};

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

/// What wins, in a few words, if anything does.
pub fn goal(rules: &Rules, text: &Text) -> Option<String> {
    let goal = rules.goal();
    let mut goals = Vec::new();
    for (objective, total) in goal.objectives() {
        let id = match objective {
            Objective::Lines => "line-count",
            Objective::Combo => "combo-of",
            Objective::Rubble => "goal-dig",
            Objective::Spins => "goal-spins",
            Objective::Attack => "goal-attack",
            Objective::PerfectClears => "goal-perfect-clears",
            _ => "goal-points",
        };
        goals.push(text.count(id, total.into()));
    }
    if let Some(level) = goal.level {
        goals.push(text.fill("goal-level", &[("level", &grouped(level.into()))]));
    }
    goals.extend(goal.time.map(|time| clock_time(rules.tick_rate().duration(time), 0)));
    (!goals.is_empty()).then(|| text.fill("goal-is", &[("goal", &goals.join(" / "))]))
}

/// The field, the pieces, the players and the goal, on one line.
pub fn facts(rules: &Rules, text: &Text) -> String {
    let width = rules.width().to_string();
    let height = rules.height().to_string();
    let mut facts = vec![text.fill("card-field", &[("width", &width), ("height", &height)])];
    facts.push(match rules.puzzle_pieces() {
        Some(pieces) => text.count("pieces-to-play", pieces.len() as u64),
        None => text.count("kinds-of-piece", rules.letters().count() as u64),
    });
    if rules.players() > 1 {
        facts.push(text.get(if rules.is_together() {
            "players-together"
        } else {
            "players-against"
        }));
    }
    facts.extend(goal(rules, text));
    facts.join(" · ")
}
