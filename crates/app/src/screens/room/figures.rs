//! How a room's match came out, in words and figures.

use std::time::Duration;

use fangkuai_engine::Measure;
use fangkuai_library::catalogue::title;
use fangkuai_library::records::Merit;
use fangkuai_room::client::Client;
use fangkuai_room::play::figures::Figures;
use fangkuai_room::record::{PlayerResult, RoomRecord};

use crate::roster::Roster;
use crate::text::{Text, clock_time, grouped, rate};
use crate::view::results::{Detail, Verdict};
use crate::wording::online::signed;
use crate::wording::results::{merit, score_line};
use crate::wording::rooms;

/// The game's name, and then who is waiting for a rematch.
pub fn heading(record: &RoomRecord, client: &Client, text: &Text) -> String {
    let title = title(&record.table.rules.rule_set, text.language());
    if client.lobby().is_rated {
        return format!("{title} · {}", text.get("quick-match"));
    }
    let others =
        client.lobby().members.iter().filter(|member| member.id != client.welcome().member);
    let ready = Vec::from_iter(others.filter(|member| member.is_ready && !member.is_computer()));
    let waiting = match ready[..] {
        [] => return title,
        [only] => text.fill("wants-rematch", &[("name", &rooms::member_name(only, text))]),
        _ => text.count("want-rematch", ready.len() as u64),
    };
    format!("{title} · {waiting}")
}

pub fn headline(record: &RoomRecord, roster: &Roster, text: &Text) -> String {
    if record.table.is_together() {
        return shared_result(record, text);
    }
    let Some(winner) = record.winner() else { return text.get("no-winner") };
    if record.seat.is_some_and(|seat| record.results[seat].has_won) {
        return text.get("you-win");
    }
    text.fill("player-wins", &[("player", &roster.side_name(winner, text))])
}

/// What two have achieved on one field, in the measure of its rules.
fn shared_result(record: &RoomRecord, text: &Text) -> String {
    let figures = record.results[0].figures;
    let result = match record.table.rules().measure() {
        Measure::Score => Merit::Score(figures.score),
        Measure::Time if record.winner().is_some() => Merit::Time(record.time_in_play()),
        Measure::Survival => Merit::Survival(record.time_in_play()),
        Measure::Combo => Merit::Combo(figures.combo as u32),
        _ => Merit::Lines(figures.lines as u32),
    };
    merit(result, text)
}

/// The score of a duel, or the player's own place among more.
pub fn verdict(record: &RoomRecord, roster: &Roster, text: &Text) -> Option<Verdict> {
    if record.winner().is_none() {
        let words = text.get("match-stopped");
        return record.was_stopped().then_some(Verdict { words, good: false });
    }
    if record.table.is_together() {
        return Some(Verdict { words: text.get("finished-together"), good: true });
    }
    let own = record.seat.map(|seat| record.results[seat]);
    let good = own.is_some_and(|own| own.has_won);
    if let [first, second] = record.results[..] {
        let mut rounds = [first.rounds, second.rounds];
        rounds.rotate_left(record.seat.unwrap_or(0));
        let was_walkover = rounds.iter().all(|&won| won < record.table.rounds)
            || first.has_left
            || second.has_left;
        let words = if was_walkover {
            let loser = roster.name(usize::from(first.has_won), text);
            text.fill("by-walkover", &[("name", &loser)])
        } else {
            score_line(rounds)
        };
        return (was_walkover || record.table.rounds > 1).then_some(Verdict { words, good });
    }
    let players = record.results.len().to_string();
    let words = text.count_with("your-place", own?.place as u64, &[("players", &players)]);
    (!record.table.has_teams()).then_some(Verdict { words, good })
}

/// What a rated match has done to the player's rating, once the server has stored it.
pub fn new_rating(client: &Client, text: &Text) -> Option<Verdict> {
    let me = client.me()?;
    let rating = me.rating?.to_string();
    let change = me.rating_change?;
    let words = text.fill("new-rating", &[("rating", &rating), ("change", &signed(change))]);
    Some(Verdict { words, good: change > 0 })
}

pub fn with_rating(verdict: Option<Verdict>, client: &Client, text: &Text) -> Option<Verdict> {
    match (verdict, new_rating(client, text)) {
        (Some(verdict), Some(rating)) => {
            Some(Verdict { words: format!("{} · {}", verdict.words, rating.words), ..verdict })
        }
        (verdict, rating) => verdict.or(rating),
    }
}

/// Each figure, with a value for each seat. The most telling come first, as a narrow table drops the last.
pub fn details(record: &RoomRecord, roster: &Roster, text: &Text) -> Vec<Detail> {
    let table = &record.table;
    let detail = |label, value: &dyn Fn(&PlayerResult) -> String| Detail {
        caption: text.get(label),
        values: record.results.iter().map(value).collect(),
    };
    let time = |figures: &Figures| Duration::from_millis(figures.time_ms);
    let names = table.seats().map(|seat| roster.name(seat, text)).collect();
    let mut details = vec![Detail { caption: text.get("player-name"), values: names }];
    if table.rounds > 1 {
        details.push(detail("rounds", &|result| result.rounds.to_string()));
    }
    if table.is_race {
        if table.rules().measure() == Measure::Combo {
            details.push(detail("best-combo", &|result| grouped(result.figures.combo)));
        }
        if table.rules().has_score() {
            details.push(detail("score", &|result| grouped(result.figures.score)));
        }
        let decimals = if table.rules().measure() == Measure::Time { 3 } else { 0 };
        details.push(detail("time", &|result| clock_time(time(&result.figures), decimals)));
    } else {
        if table.has_targets() {
            details.push(detail("knockouts-short", &|result| grouped(result.figures.knockouts)));
        }
        details.push(detail("sent", &|result| grouped(result.figures.sent)));
        let apm = |figures: &Figures| format!("{:.1}", 60.0 * rate(figures.attack, time(figures)));
        details.push(detail("apm-short", &|result| apm(&result.figures)));
    }
    let pps = |figures: &Figures| format!("{:.2}", rate(figures.pieces, time(figures)));
    details.push(detail("speed-short", &|result| pps(&result.figures)));
    details.push(detail("lines", &|result| grouped(result.figures.lines)));
    details
}
