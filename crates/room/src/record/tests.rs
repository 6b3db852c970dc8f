//! A record that a release has written must always verify. Never write the stored files again.

use fangkuai_engine::{FileError, Source};

use super::{RoomRecord, RoomReplay, is_room_record};

const STORED: &str = include_str!("../../tests/stored/three.fkr");

fn verify(text: &str) -> Result<RoomReplay, FileError> {
    let source = Source::decode("three.fkr", text.as_bytes())?;
    assert!(is_room_record(&source));
    RoomReplay::read(source)
}

fn line_of(start: &str) -> usize {
    1 + STORED.lines().position(|line| line.starts_with(start)).unwrap()
}

#[test]
fn the_stored_record_verifies_and_is_written_back_as_it_was() {
    let replay = verify(STORED).unwrap();
    let places = Vec::from_iter(replay.record.results.iter().map(|result| result.place));
    assert_eq!((places, replay.rounds.len()), (vec![1, 2, 3], 2));
    assert_eq!(replay.record.to_text(), STORED);
}

#[test]
fn each_other_way_to_play_has_a_stored_record_that_verifies() {
    for (text, places) in [
        (include_str!("../../tests/stored/race.fkr"), &[1, 2][..]),
        (include_str!("../../tests/stored/endless.fkr"), &[1, 2]),
        (include_str!("../../tests/stored/teams.fkr"), &[1, 2, 1, 2]),
        (include_str!("../../tests/stored/together.fkr"), &[1, 1]),
    ] {
        let results = verify(text).unwrap().record.results;
        assert_eq!(Vec::from_iter(results.iter().map(|result| result.place)), places);
    }
}

#[test]
fn what_an_editor_or_a_mail_program_does_changes_nothing() {
    let expected = verify(STORED).unwrap().record;
    for (change, text) in [
        ("a byte order mark", format!("\u{feff}{STORED}")),
        ("CRLF", STORED.replace('\n', "\r\n")),
        ("trailing spaces", STORED.replace('\n', " \t\n")),
        ("blank lines", STORED.replace('\n', "\n\n")),
        ("no blank lines", STORED.replace("\n\n", "\n")),
        ("all of them", format!("\u{feff}\r\n{}", STORED.replace('\n', " \r\n \r\n"))),
    ] {
        let record = verify(&text).unwrap_or_else(|error| panic!("{change}: {error}")).record;
        assert_eq!(record.results, expected.results, "{change}");
        assert_eq!(record.entries, expected.entries, "{change}");
        assert!(record.table.rules() == expected.table.rules(), "{change}");
    }
}

#[test]
fn an_edited_record_names_its_line() {
    for (old, new, named) in [
        ("2 200!T 700", "2 200!T 0!T 700", "2 200!T 700"),
        ("1 aims 3", "1 aims at 3", "1 aims 3"),
        ("3 back", "4 back", "3 back"),
        ("#5c21ab0c", "#5c21ab0d", "1 900 #5c21ab0c"),
        // A changed key shows at the board's next checksum.
        ("1 80.X 0", "1 80.C 0.C 0.X 0.C 0", "1 1000 #95b6c74f"),
        ("place = 3", "place = 1", "place = 3"),
        ("Player 1", "Someone", "seal"),
    ] {
        let edited = STORED.replacen(old, new, 1);
        let error = verify(&edited).unwrap_err();
        assert!(error.to_string().contains("edited"), "{error}");
        assert_eq!(error.line(), Some(line_of(named)), "{error}");
        assert!(RoomRecord::read(Source::new("three.fkr", edited)).is_err());
    }
}

#[test]
fn a_record_that_is_cut_anywhere_is_refused() {
    for length in (0..STORED.trim_end().len()).step_by(7) {
        assert!(RoomReplay::read(Source::new("three.fkr", &STORED[..length])).is_err(), "{length}");
    }
}
