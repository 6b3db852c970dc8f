//! The numbers under a game's headline. None repeats it.

use fangkuai_engine::{Measure, PlayerOutcome};
use fangkuai_library::records::Entry;
use fangkuai_library::theme::Figure;

use crate::scene::pace::signed_gap;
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
        let values = if self.summary.is_solo() {
            vec![value(&self.summary.entry.totals)]
        } else {
            self.summary.outcome().players.iter().map(value).collect()
        };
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
    add_gap_to_ghost(details);
    add_score_under_a_grade(details);
    let tally = summary.last_board().well().tally();
    if tally.uncapped_score > tally.score {
        details.each("uncapped", |_| grouped(tally.uncapped_score));
    }
    if measure != Measure::Score && rules.has_score() {
        details.each("score", |totals| grouped(totals.score));
    }
    let is_race_for_lines =
        measure == Measure::Time && (rules.goal().lines.is_some() || rules.goal().rubble.is_some());
    if measure != Measure::Lines && !is_race_for_lines {
        details.each("lines", |totals| grouped(totals.lines.into()));
    }
    if rules.has_levels() {
        details.count("level", summary.last_board().well().level());
    }
    let is_headline = summary.merit().is_a_time() && summary.entry.is_complete;
    if !is_headline {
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
    details.count("quads", summary.stats.feats.quads);
    add_figures_of_the_theme(details);
    if rules.has_spins() && measure != Measure::Time {
        details.count("spins", summary.stats.feats.spins);
    }
    if rules.has_combos() && rules.has_score() && measure != Measure::Combo {
        details.count("best-combo", summary.stats.feats.best_combo);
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

/// A race is compared only if both reached the goal.
fn add_gap_to_ghost(details: &mut Details<'_>) {
    let summary = details.summary;
    let Some(ghost) = &summary.ghost else { return };
    let measure = summary.table.measure();
    let of_the_ghost = Entry::of(ghost.record(), summary.entry.date);
    let is_time = measure == Measure::Time;
    if !is_time || (of_the_ghost.is_complete && summary.entry.is_complete) {
        let gap = summary.merit().amount() as i64 - of_the_ghost.merit(measure).amount() as i64;
        let words = signed_gap(gap, summary.merit().is_a_time(), details.text).words;
        details.each("against-the-ghost", |_| words.clone());
    }
}

/// A theme that shows the share of quads and the drought is for players who want them afterwards too.
fn add_figures_of_the_theme(details: &mut Details<'_>) {
    let summary = details.summary;
    let statistics = summary.last_board().statistics();
    for (figure, _) in summary.game.theme.panels.figures() {
        if figure == Figure::QuadRate {
            details.each("quad-rate", |totals| {
                percent(statistics.quad_lines.into(), totals.lines.into())
            });
        } else if figure == Figure::Drought {
            details.count("longest-drought", statistics.longest_drought);
        }
    }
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
