//! One game of a list, in words.

use fangkuai_datafile::printable;
use fangkuai_library::records::{RoomEntry, Standing};
use jiff::tz::TimeZone;

use super::tables::ListedGame;
use crate::roster::Roster;
use crate::text::{Text, clock_time, date_and_time, grouped, rate};
use crate::view::records::GameLine;
use crate::wording::results::result;
use crate::wording::rooms::opponent_name;

/// The ids of the headings over a line's cells.
pub const HEADINGS: [&str; 5] = ["result", "lines", "time", "speed-short", "date"];

/// `among_all` says whether the list has the games of every table.
pub fn line(game: &ListedGame<'_>, among_all: bool, zone: &TimeZone, text: &Text) -> GameLine {
    let entry = game.entry;
    // An imported score comes with nothing else.
    let known = |words: String| if entry.time.is_zero() { "–".into() } else { words };
    let totals = if entry.tetrio_player.is_some() { entry.own } else { entry.totals };
    let is_ranked = entry.standing == Standing::Ranked;
    GameLine {
        lead: match &entry.room {
            Some(room) => lead_in_room(game, room, text),
            None if among_all => lead_among_all(game, text),
            None => lead_in_its_table(game, text),
        },
        cells: [
            result_of(game, text),
            known(grouped(totals.lines.into())),
            known(clock_time(entry.time, 0)),
            known(format!("{:.2}", rate(totals.pieces.into(), entry.time))),
            date_and_time(entry.date, zone),
        ],
        is_best: is_ranked && game.place == 0 && entry.winner.is_none(),
        is_ranked,
        has_record: entry.record.is_some(),
    }
}

/// The player's own match, against the computer or in TETR.IO, says first whether they won it.
fn result_of(game: &ListedGame<'_>, text: &Text) -> String {
    let entry = game.entry;
    if let Some(room) = &entry.room {
        return result_in_room(room, entry.is_complete, text);
    }
    let roster = Roster::of_entry(entry, &game.table.table);
    let is_challenge = entry.is_own() && roster.first_bot().is_some();
    let me = if is_challenge { Some(roster.me()) } else { entry.tetrio_player };
    match entry.winner.zip(me) {
        Some((winner, me)) => {
            let has_won = winner == me;
            let mut rounds = [entry.totals.rounds, entry.rounds_lost];
            if !has_won {
                rounds.reverse();
            }
            let [own, other] = rounds.map(|rounds| rounds.to_string());
            text.fill(
                if has_won { "match-won" } else { "match-lost" },
                &[("own", &own), ("other", &other)],
            )
        }
        None => result(&game.table.table, entry, text),
    }
}

/// Two sides have a score, and more have places.
fn result_in_room(room: &RoomEntry, is_settled: bool, text: &Text) -> String {
    let own = room.own();
    if is_settled && room.opponents().next().is_none() {
        return text.get(if own.rounds > 0 { "finished-together" } else { "game-over" });
    }
    let Some(best) = room.opponents().min_by_key(|opponent| opponent.place).filter(|_| is_settled)
    else {
        return text.get("no-winner");
    };
    if room.opponents().all(|opponent| opponent.place == best.place) {
        let [own_rounds, other] = [own.rounds, best.rounds].map(|rounds| rounds.to_string());
        let id = if own.place < best.place { "match-won" } else { "match-lost" };
        return text.fill(id, &[("own", &own_rounds), ("other", &other)]);
    }
    text.count_with("place-of", own.place as u64, &[("players", &room.players.len().to_string())])
}

/// The rules, and whom the match was against unless the table says that.
fn lead_in_room(game: &ListedGame<'_>, room: &RoomEntry, text: &Text) -> String {
    let title = printable(room.title(text.language()));
    let about = match (game.entry.standing, &Vec::from_iter(room.opponents())[..]) {
        (Standing::Imported, _) => text.get("standing-imported"),
        (Standing::Unfinished, _) => text.get("standing-unfinished"),
        _ if game.table.head_to_head.is_some() => return title,
        (_, [only]) => text.fill("against", &[("player", &opponent_name(only, text))]),
        _ => text.count("player-count", room.players.len() as u64),
    };
    format!("{about} · {title}")
}

fn lead_among_all(game: &ListedGame<'_>, text: &Text) -> String {
    let title = game.table.title(text);
    let label = match game.entry.standing {
        Standing::Ranked if game.entry.id.is_none() => text.get("standing-imported"),
        Standing::Ranked => return title,
        _ => lead_in_its_table(game, text),
    };
    format!("{label} · {title}")
}

fn lead_in_its_table(game: &ListedGame<'_>, text: &Text) -> String {
    let entry = game.entry;
    let roster = Roster::of_entry(entry, &game.table.table);
    if let Some(opponent) = roster.first_bot()
        && entry.is_own()
    {
        return text.fill("against", &[("player", &roster.name(opponent, text))]);
    }
    if entry.is_doubtful {
        return text.get("doubtful-name");
    }
    if let Some(me) = entry.tetrio_player {
        return text.fill("against", &[("player", &roster.name(1 - me, text))]);
    }
    match entry.standing {
        // A match has its winner for a result, and no place.
        Standing::Ranked if entry.winner.is_some() => String::new(),
        Standing::Ranked if entry.id.is_none() => {
            format!("{} · {}", game.place + 1, text.get("standing-imported"))
        }
        Standing::Ranked => (game.place + 1).to_string(),
        Standing::Unfinished => text.get("standing-unfinished"),
        Standing::Unranked | Standing::Duplicate => text.get("standing-unranked"),
        Standing::Bot => text.get("standing-bot"),
        Standing::Imported => text.get("standing-imported"),
    }
}
