//! Backups, and databases of other releases.

use std::fs;
use std::path::Path;

use fangkuai_engine::{Label, Ranking};
use fangkuai_online::secret::Secret;
use fangkuai_online::solo::record_of;
use fangkuai_online::wire::to_server::Period;
use fangkuai_room::record::RoomRecord;

use crate::person::{Person, play_rated_match};
use crate::site::Site;

/// Made by schema 1, with a rated match and an entry of the player who has [`STORED_SECRET`]. Later
/// releases must open these, so they are never made again.
const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
const STORED_SECRET: &str = "CDFHJ-KMNPR-TVWX3-4679C-DFHJK-MNPRT";

fn lines_of_a_backup(site: &Site, name: &str) -> Vec<String> {
    assert_eq!(site.command(&["backup", name]).0, 0);
    let mut lines =
        Vec::from_iter(std::io::read_to_string(site.open(name)).unwrap().lines().map(String::from));
    lines.sort();
    lines
}

fn restore(site: &Site, backup: &str) -> (i32, String) {
    fs::write(site.folder.path().join("given"), backup).unwrap();
    site.command(&["restore", "given"])
}

fn stored_backup() -> String {
    fs::read_to_string(Path::new(STORED).join("schema-1.backup")).unwrap()
}

#[track_caller]
fn check_what_was_stored(site: &Site) {
    let node = site.start();
    let mut ann =
        Person::with_secret(&node.address, "", Secret::read(STORED_SECRET).unwrap(), true);
    let page = ann.own_page();
    assert_eq!(
        (&*page.player.name, page.player.rating, page.place, &page.ratings[..]),
        ("Ann 方", 1662, Some(1), &[1662][..])
    );
    let replay = ann.fetch(page.matches[0].id).unwrap();
    let record = RoomRecord::of_log(&replay.bytes, &replay.names, String::new()).unwrap();
    assert_eq!(record.table.players[record.winner().unwrap()].name, "Ann 方");
    let record =
        record_of(&ann.fetch(page.bests[0].id).unwrap().bytes, Label::new("", Ranking::Ranked))
            .unwrap();
    assert_eq!(
        ann.standings("marathon", Period::AllTime),
        [(1, "Ann 方".into(), record.outcome().players[0].score)]
    );
}

#[test]
fn a_backup_of_a_running_server_moves_between_the_kinds_of_database_with_nothing_changed() {
    let site = Site::new();
    let node = site.start();
    let mut ann =
        Person::with_secret(&node.address, "Ann 方", Secret::read(STORED_SECRET).unwrap(), false);
    play_rated_match(&mut ann, &mut Person::new(&node, ""));
    ann.enter_marathon(3).unwrap();
    let lines = lines_of_a_backup(&site, "first");
    assert!(!lines.concat().contains(STORED_SECRET));
    assert_eq!(site.command(&["backup", "first"]).0, 1);

    for other in [Site::on_sqlite(), Site::new()] {
        assert_eq!(restore(&other, &std::io::read_to_string(site.open("first")).unwrap()).0, 0);
        assert_eq!(lines_of_a_backup(&other, "second"), lines);
        check_what_was_stored(&other);
    }
}

#[test]
fn a_backup_of_the_first_schema_opens_whole_also_as_an_editor_saves_it() {
    let site = Site::new();
    assert_eq!(
        restore(&site, &format!("\u{feff}{}", stored_backup().replace('\n', "\r\n\r\n"))).0,
        0
    );
    check_what_was_stored(&site);
    assert!(restore(&site, &stored_backup()).1.contains("has players already"));
}

#[test]
fn a_sqlite_file_of_the_first_schema_opens_whole() {
    let site = Site::on_sqlite();
    fs::copy(Path::new(STORED).join("schema-1.sqlite"), site.folder.path().join("server.sqlite"))
        .unwrap();
    check_what_was_stored(&site);
}

#[test]
fn a_damaged_backup_restores_nothing_and_says_why() {
    let site = Site::new();
    let whole = stored_backup();
    let last_row = whole.lines().nth_back(1).unwrap();
    for (backup, cause) in [
        ("my essay".to_owned(), "not a server's backup"),
        (whole.replace("\"schema\":1", "\"schema\":99"), "newer release"),
        (whole[..whole.find(last_row).unwrap()].to_owned(), "cut short"),
        (whole[..whole.find(last_row).unwrap() + 9].to_owned(), "not a whole row"),
        (whole.replace(last_row, ""), "should have"),
        (whole.replace("\"merit\"", "\"merit) --\""), "no such table or column"),
    ] {
        let (status, words) = restore(&site, &backup);
        assert!(status == 1 && words.contains(cause), "{words}");
    }
    assert_eq!(site.count("players"), 0);
}

#[test]
fn a_database_of_a_later_release_is_left_alone() {
    let site = Site::new();
    site.start().stop();
    site.sql("UPDATE _sqlx_migrations SET version = 99");
    let (status, words) = site.command(&["--listen", "127.0.0.1:0"]);
    assert!(status == 1 && words.contains("schema 99, which is from a newer release"), "{words}");
}
