//! What must hold for a room's record, and the fuzz target for its file.

use std::sync::Arc;

use fangkuai_engine::{Playback, Source, Ticks, online};
use fangkuai_room::client::LiveMatch;
use fangkuai_room::record::{PlayerResult, RoomPlayback, RoomRecord, RoomReplay, is_room_record};
use toml::{Table, Value};

/// Saves a guest's match and reads it again. Every way of watching that must end on the log's boards.
pub fn assert_kept_faithfully(live: &LiveMatch) -> Arc<RoomReplay> {
    let text = live.record("2026-01-02T03:04:05Z".into()).to_text();
    let source = Source::new("match.fkr", &text);
    assert!(is_room_record(&source));
    let replay = RoomReplay::read(source).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let replay = Arc::new(replay);
    assert_eq!(replay.record.results, PlayerResult::of_each(live.state()));
    assert_eq!(replay.record.seat, live.seat());

    let round = live.state().round().unwrap();
    assert_eq!(replay.rounds.len(), round.number as usize);
    let mut whole = RoomPlayback::new(replay.clone());
    whole.advance(replay.end(), &mut Vec::new());
    for (seat, board) in round.boards().iter().enumerate() {
        let mut alone = Playback::new(whole.round().boards[seat].clone());
        alone.seek(alone.end());
        for game in [&alone.state().games()[board.player()], &whole.state().games()[seat]] {
            assert_eq!(game.well().stack(), board.game().well().stack(), "seat {seat}");
            assert_eq!(game.well().piece(), board.game().well().piece(), "seat {seat}");
        }
    }
    replay
}

/// Reads a file as it is, and then with a sound seal. What verifies must be fit to watch and to save
/// again. Says whether the file verifies as it is.
pub fn read(bytes: &[u8]) -> bool {
    let Ok(source) = Source::decode("match.fkr", bytes) else { return false };
    is_room_record(&source);
    let resealed = reseal(source.text());
    if verify(source) {
        return true;
    }
    if let Some(text) = resealed {
        verify(Source::new("match.fkr", text));
    }
    false
}

fn verify(source: Source) -> bool {
    let replay = match RoomReplay::read(source) {
        Ok(replay) => Arc::new(replay),
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            return false;
        }
    };
    let saved = RoomRecord::read(Source::new("again.fkr", replay.record.to_text())).unwrap();
    assert_eq!(saved.results, replay.record.results);
    let mut playback = RoomPlayback::new(replay.clone());
    playback.advance(replay.end(), &mut Vec::new());
    let last = playback.state().clone();
    playback.seek(Ticks(replay.end().0 / 2));
    playback.seek(replay.end());
    assert_eq!(playback.state(), &last);
    playback.locks(0);
    true
}

/// A fuzzer cannot work out a seal, and would never get to what comes after it.
fn reseal(text: &str) -> Option<String> {
    let mut table: Table = text.parse().ok()?;
    let format = table.remove("format")?;
    table.remove("seal");
    for (name, key) in [("rules", "text"), ("log", "entries")] {
        let long = table.get_mut(name)?.get_mut(key)?;
        let lines = long.as_str()?.lines().map(str::trim_end).filter(|line| !line.is_empty());
        *long = Value::String(Vec::from_iter(lines).join("\n"));
    }
    let seal = online::seal(&table);
    table.insert("seal".into(), seal.into());
    table.insert("format".into(), format);
    Some(table.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edited_record_verifies_once_it_is_sealed_again() {
        let stored = include_str!("../../seeds/room_records/three.fkr");
        let edited = stored.replace("Player 1", "Someone");
        assert!(!read(edited.as_bytes()));
        assert!(read(reseal(&edited).unwrap().as_bytes()));
    }
}
