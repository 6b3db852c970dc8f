//! A game beside the earlier ones.

use crate::charts::{Series, chart};
use crate::scene::lists::millis_lost;
use crate::summary::{Split, Summary};
use crate::text::{Text, clock_time};
use crate::view::results::{Aside, History, Standing};
use crate::view::widgets::Labelled;
use crate::wording::results::result;

const RUNS_CHARTED: usize = 40;

pub fn of(summary: &Summary, text: &Text) -> History {
    if !summary.is_solo() {
        let standings = standings(summary, text);
        return History::Match { caption: text.get("wins"), standings, row_in_view: 0 };
    }
    let table = &summary.table;
    let series = Series::Result(table.measure());
    let is_charted = summary.place().is_some();
    // "First" and "last" would be taken to mean this game, so they are said only if it is there.
    let runs = if is_charted { table.entries().len().min(RUNS_CHARTED) } else { 0 };
    let caption = text.count("last-runs", runs as u64);
    let values = table.history().into_iter().filter_map(|entry| series.of(entry));
    let splits = summary.splits();
    History::Solo {
        chart: chart(caption, series, values, RUNS_CHARTED),
        is_charted,
        aside: if !summary.last_board().statistics().sections.is_empty() {
            sections(summary, text)
        } else if splits.len() < 2 {
            best_games(summary, text)
        } else {
            last_splits(&splits, text)
        },
    }
}

fn standings(summary: &Summary, text: &Text) -> Vec<Standing> {
    let mut standings = Vec::new();
    for (player, wins) in summary.wins().into_iter().enumerate() {
        let name = summary.roster.name(player, text);
        standings.push(Standing { name, wins, place: summary.place_of(player), is_own: false });
    }
    standings
}

fn best_games(summary: &Summary, text: &Text) -> Aside {
    let table = &summary.table;
    let mut items = Vec::new();
    for (entry, place) in table.entries().iter().zip(1..=Aside::ROWS) {
        items.push(Labelled { label: place.to_string(), value: result(table, entry, text) });
    }
    Aside { caption: text.get("view-best"), items, lit: summary.place() }
}

/// The one that is picked out has gained most on the best game before this.
fn sections(summary: &Summary, text: &Text) -> Aside {
    let rate = summary.game.rule_set.rules().tick_rate();
    let sections = &summary.last_board().statistics().sections;
    let mut items = Vec::new();
    let mut lit = None;
    let mut least_lost = 0;
    for (place, &section) in sections.iter().take(3 * Aside::ROWS).enumerate() {
        let value = clock_time(rate.duration(section.length), 2);
        items.push(Labelled { label: section.level.to_string(), value });
        if let Some(lost) = millis_lost(section, &summary.best_sections, rate)
            && lost < least_lost
        {
            least_lost = lost;
            lit = Some(place);
        }
    }
    Aside { caption: text.get("sections"), items, lit }
}

fn last_splits(splits: &[Split], text: &Text) -> Aside {
    let shown = &splits[splits.len().saturating_sub(3 * Aside::ROWS)..];
    // More than one column leaves each less room.
    let decimals = if shown.len() > Aside::ROWS { 1 } else { 3 };
    let item = |split: &Split| Labelled {
        label: split.lines.to_string(),
        value: clock_time(split.took, decimals),
    };
    let fastest = (0..shown.len()).min_by_key(|&index| shown[index].took);
    Aside { caption: text.get("splits"), items: shown.iter().map(item).collect(), lit: fastest }
}
