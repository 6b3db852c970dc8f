//! The numbers under a game's headline. None repeats it.

use fangkuai_engine::{Measure, PlayerOutcome};

use crate::summary::Summary;
use crate::text::{Text, clock_time, grouped, percent, rate};
use crate::view::results::Detail;

struct Details<'a> {
    summary: &'a Summary,
    text: &'a Text,
    listed: Vec<Detail>,
}

impl Details<'_> {
    /// Adds a number that each player has.
    fn each(&mut self, label: &str, value: impl Fn(&PlayerOutcome) -> String) {
        let values = self.summary.outcome().players.iter().map(value).collect();
        self.listed.push(Detail { caption: self.text.get(label), values });
    }

    /// Adds a count of the only player.
    fn count(&mut self, label: &str, count: u32) {
        self.each(label, |_| grouped(count.into()));
    }
}

pub fn of(summary: &Summary, text: &Text) -> Vec<Detail> {
    let mut details = Details { summary, text, listed: Vec::new() };
    if summary.is_solo() {
        add_for_one(&mut details);
    } else {
        add_for_a_match(&mut details);
    }
    details.listed
}

fn add_for_one(details: &mut Details<'_>) {
    let summary = details.summary;
    let rules = summary.game.rule_set.rules();
    let measure = summary.table.measure();
    add_score_under_a_grade(details);
    if measure == Measure::Score {
        details.each("lines", |totals| grouped(totals.lines.into()));
    }
    if rules.has_levels() {
        details.count("level", summary.level);
    }
    if measure != Measure::Time || !summary.entry.is_complete {
        details.each("time", |_| clock_time(summary.entry.time, 1));
    }
    add_speed(details);
    if rules.has_finesse() && !rules.has_score() {
        details.each("keys-a-piece", |totals| {
            format!("{:.2}", f64::from(totals.keys) / f64::from(totals.pieces.max(1)))
        });
    }
    add_finesse(details);
    details.count("pieces", summary.entry.totals.pieces);
    details.count("quads", summary.stats.quads);
    if rules.has_spins() && measure != Measure::Time {
        details.count("spins", summary.stats.spins);
    }
    if rules.has_combos() && rules.has_score() {
        details.count("best-combo", summary.stats.best_combo);
    }
}

fn add_for_a_match(details: &mut Details<'_>) {
    let summary = details.summary;
    let text = details.text;
    let players = 0..summary.outcome().players.len();
    let values = players.map(|player| summary.roster.name(player, text)).collect();
    details.listed.push(Detail { caption: text.get("player-name"), values });
    if summary.game.rule_set.rules().has_score() {
        details.each("score", |totals| grouped(totals.score));
    }
    details.each("lines", |totals| grouped(totals.lines.into()));
    add_speed(details);
    if summary.game.rule_set.rules().has_attack() {
        let time = summary.entry.time;
        details.each("sent", |totals| grouped(totals.sent));
        details.each("sent-a-minute", |totals| format!("{:.1}", rate(totals.sent * 60, time)));
    }
    add_finesse(details);
}

/// A grade takes the score's place in the headline.
fn add_score_under_a_grade(details: &mut Details<'_>) {
    if details.summary.entry.grade.is_some() {
        details.each("score", |totals| grouped(totals.score));
    }
}

fn add_speed(details: &mut Details<'_>) {
    let time = details.summary.entry.time;
    details.each("speed", |totals| format!("{:.2}", rate(totals.pieces.into(), time)));
}

fn add_finesse(details: &mut Details<'_>) {
    if details.summary.game.rule_set.rules().has_finesse() {
        details.each("finesse", |totals| percent(totals.clean.into(), totals.judged.into()));
    }
}
