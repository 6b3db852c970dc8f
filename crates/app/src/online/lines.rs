//! A server's entries, rungs and matches as the lines of a list.

use std::time::Duration;

use fangkuai_engine::Measure;
use fangkuai_library::records::Merit;
use fangkuai_online::boards::Leaderboard;
use fangkuai_online::wire::answers::{BoardEntry, PastMatch, Rung};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::text::{Text, clock_time, date_and_time, grouped, percent, rate};
use crate::view::records::GameLine;
use crate::wording::online::{game_title, player_name, signed};
use crate::wording::results::merit;

/// The ids of the headings over each kind of line.
pub const ENTRY_HEADINGS: [&str; 5] = ["result", "lines", "time", "speed-short", "date"];
pub const RUNG_HEADINGS: [&str; 5] = ["rating", "won", "share-won", "lost", "rating-doubt"];
pub const MATCH_HEADINGS: [&str; 5] = ["result", "players-heading", "room-game", "rating", "date"];

/// `lead` says whose it is, or of which game.
pub fn entry(
    entry: &BoardEntry,
    lead: String,
    is_own: bool,
    zone: &TimeZone,
    text: &Text,
) -> GameLine {
    let time = Duration::from_millis(entry.time_ms);
    let measure =
        Leaderboard::named(&entry.board).map(|board| board.usual_rules().rules().measure());
    let mut result = merit(
        match measure {
            Some(Measure::Time) => Merit::Time(time),
            Some(Measure::Score) | None => Merit::Score(entry.score),
            Some(_) => Merit::Lines(entry.lines),
        },
        text,
    );
    if !entry.grade.is_empty() {
        result = text.fill("graded", &[("grade", &entry.grade), ("score", &result)]);
    }
    let speed = format!("{:.2}", rate(entry.pieces.into(), time));
    line(
        lead,
        [
            result,
            grouped(entry.lines.into()),
            clock_time(time, 0),
            speed,
            date(entry.date_ms, zone),
        ],
        is_own,
    )
}

pub fn rung(rung: &Rung, is_own: bool, text: &Text) -> GameLine {
    let player = &rung.player;
    let wins = u64::from(player.wins);
    let losses = u64::from(player.losses);
    let cells = [
        player.rating.to_string(),
        grouped(wins),
        percent(wins, wins + losses),
        grouped(losses),
        format!("±{}", player.deviation),
    ];
    line(placed(rung.place, &player_name(player, text)), cells, is_own)
}

pub fn past_match(past: &PastMatch, zone: &TimeZone, text: &Text) -> GameLine {
    let players = past.players.to_string();
    let result = match (past.place, &past.opponent) {
        (None, _) => text.get("no-winner"),
        (Some(place), None) => text.count_with("place-of", place.into(), &[("players", &players)]),
        (Some(place), Some(_)) => text.fill(
            if place == 1 { "match-won" } else { "match-lost" },
            &[("own", &past.rounds.to_string()), ("other", &past.opponent_rounds.to_string())],
        ),
    };
    let lead = match &past.opponent {
        Some(opponent) => text.fill("against", &[("player", &player_name(opponent, text))]),
        None => text.count("player-count", past.players.into()),
    };
    let change = past.rating_change.map_or("–".into(), signed);
    let cells = [result, players, game_title(&past.rules, text), change, date(past.date_ms, zone)];
    line(lead, cells, past.place == Some(1))
}

pub fn placed(place: u32, name: &str) -> String {
    format!("{} · {name}", grouped(place.into()))
}

fn line(lead: String, cells: [String; 5], is_lit: bool) -> GameLine {
    GameLine { lead, cells, is_best: is_lit, is_ranked: true, has_record: true }
}

fn date(date_ms: i64, zone: &TimeZone) -> String {
    date_and_time(Timestamp::from_millisecond(date_ms).unwrap_or_default(), zone)
}
