//! Words for how a game came out.

use fangkuai_engine::{Ending, Measure, Rules, Well};
use fangkuai_library::achievements::Achievement;
use fangkuai_library::records::{Entry, Merit, Table};

use crate::roster::Roster;
use crate::text::{Text, clock_time, grouped};
use crate::view::chrome;
use crate::view::shelves::Seal;

pub(crate) fn merit(merit: Merit, text: &Text) -> String {
    match merit {
        Merit::Score(points) => grouped(points),
        Merit::Lines(rows) => text.count("line-count", rows.into()),
        Merit::Time(time) => clock_time(time, 3),
        Merit::Survival(time) => clock_time(time, 1),
        Merit::Combo(length) => text.count("combo-of", length.into()),
    }
}

/// The result of one of a table's games, in a few words.
pub(crate) fn result(table: &Table, entry: &Entry, text: &Text) -> String {
    if let Some(winner) = entry.winner {
        let name = Roster::of_entry(entry, table).name(winner, text);
        return match entry.totals.rounds {
            1 => name,
            rounds => format!("{name}  {rounds}–{}", entry.rounds_lost),
        };
    }
    if table.rule_set().rules().has_opponent() {
        return text.get("no-winner");
    }
    if table.measure() == Measure::Time && !entry.is_complete {
        return merit(Merit::Lines(entry.totals.lines), text);
    }
    let score = merit(entry.merit(table.measure()), text);
    match &entry.grade {
        Some(grade) => text.fill("graded", &[("grade", grade), ("score", &score)]),
        None => score,
    }
}

/// Whether a game has been played to the end that its rules have in mind. Running out of pieces is that
/// only where there was no goal to reach with them.
pub(crate) fn is_finished(ending: Option<Ending>, rules: &Rules) -> bool {
    let has_goal = rules.goal().objectives().next().is_some() || rules.goal().level.is_some();
    ending == Some(Ending::Won) || (ending == Some(Ending::OutOfPieces) && !has_goal)
}

/// A number for each player, as in `3 : 1`.
pub(crate) fn score_line(counts: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(counts.into_iter().map(|count| count.to_string())).join(" : ")
}

pub(crate) fn wins_and_losses(wins: u64, losses: u64, text: &Text) -> String {
    text.fill("head-to-head", &[("wins", &wins.to_string()), ("losses", &losses.to_string())])
}

/// How far a board has got, by what its game is decided by.
pub(crate) fn progress(well: &Well) -> String {
    match well.progress().filter(|_| well.rules().measure() == Measure::Time) {
        Some(progress) => format!("{} / {}", progress.done, progress.total),
        None if well.rules().measure() == Measure::Combo => well.tally().longest_combo.to_string(),
        None if well.rules().has_score() => grouped(well.tally().score),
        None => well.tally().lines.to_string(),
    }
}

pub(crate) fn achievement_seal(achievement: &Achievement, is_earned: bool) -> Seal {
    let colour = if is_earned { chrome::WARNING } else { chrome::QUIET };
    Seal { sign: achievement.sign.into(), colour, is_lit: is_earned }
}
