//! `host` and `join --bot`, over loopback, and the commands that read a room's record.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Stdio};
use std::thread;

use serde_json::{Value, json};

use crate::shell::{Shell, in_repository};

/// A race to two lines, which is over in seconds.
const DASH: &str = "extends = 'sprint'\ngoal.lines = 2";

/// A `fangkuai host`, which ends with the test.
struct Room {
    process: Child,
    link: String,
}

impl Room {
    fn open(shell: &Shell, rules: &str) -> Self {
        let mut command = shell.command(&format!("host {rules} --listen 127.0.0.1:0 --json"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let first: Value = serde_json::from_str(&line).unwrap();
        Self { process, link: first["url"].as_str().unwrap().to_owned() }
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn two_computers_race_under_the_hosts_own_rules_and_both_records_verify() {
    let shell = Shell::new();
    shell.write("dash.toml", DASH);
    let room = Room::open(&shell, "dash.toml");
    let play = |level: u8| {
        let guest = Shell::new();
        let told =
            guest.run(&format!("join {} --bot {level} --matches 1 --json", room.link)).json();
        let verified = guest.run(&format!("verify {} --json", told["record"].as_str().unwrap()));
        (told, verified.json()[0].clone())
    };
    let [(one, one_verified), (other, other_verified)] = thread::scope(|scope| {
        [scope.spawn(|| play(10)), scope.spawn(|| play(9))].map(|guest| guest.join().unwrap())
    });

    assert_eq!(one["match"], other["match"]);
    let mut places = [one["place"].as_u64(), other["place"].as_u64()];
    places.sort();
    assert_eq!(places, [Some(1), Some(2)]);
    assert_eq!(one_verified["rules"], "dash");
    assert_eq!(one_verified["places"], other_verified["places"]);
}

#[test]
fn each_way_to_fail_has_its_own_message() {
    let shell = Shell::new();
    let room = Room::open(&shell, "");
    let (address, _) = room.link.split_once("/#").unwrap();
    let address = address.to_owned();
    let wrong = shell.run(&format!("join {address}/#join=BCD-FGH --bot 1")).refused();
    assert!(wrong.contains("has the code BCD-FGH"), "{wrong}");

    let port = address.trim_start_matches("http://");
    let taken = shell.run(&format!("host --listen {port}")).refused();
    assert!(taken.contains(&format!("cannot listen at {port}")), "{taken}");

    let link = room.link.clone();
    drop(room);
    let gone = shell.run(&format!("join {link} --bot 1")).refused();
    assert!(gone.contains(&format!("Nothing answers at {port}")), "{gone}");

    let no_code = shell.run(&format!("join {address} --bot 1"));
    assert_eq!(no_code.status, 2);
    assert!(no_code.messages.contains("#join=CODE"));
}

#[test]
fn a_rooms_record_is_verified_and_reviewed_and_an_edited_one_is_refused() {
    let shell = Shell::new();
    let record = fs::read_to_string(in_repository("crates/room/tests/stored/three.fkr")).unwrap();
    shell.write("three.fkr", &record);
    let verified = shell.run("verify three.fkr --json").json();
    assert_eq!(verified[0]["places"], json!([1, 2, 3]));
    assert!(shell.run("review three.fkr --player 3 --json").json()["moves"].is_array());
    let nobody = shell.run("review three.fkr --player 4").refused();
    assert!(nobody.contains("3 players"), "{nobody}");

    shell.write("edited.fkr", record.replacen("place = 2", "place = 1", 1));
    assert_eq!(shell.run("verify edited.fkr").status, 1);
}

#[test]
fn a_host_takes_its_address_from_the_settings_and_tells_their_faults() {
    let shell = Shell::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    shell.write("home/settings.toml", format!("rooms.listen = '{address}'\nsound.music = 'loud'"));
    let messages = shell.run("host").refused();
    assert!(messages.contains("settings.toml:2"), "{messages}");
    assert!(messages.contains(&format!("cannot listen at {address}")), "{messages}");
}
