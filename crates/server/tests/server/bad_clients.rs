//! Clients that send what they should not, or too much.

use std::thread;
use std::time::Duration;

use fangkuai_online::link::SERVER_PATH;
use fangkuai_online::secret::Secret;
use fangkuai_online::wire::from_server::{FromServer, News, Refusal};
use fangkuai_online::wire::to_server::{Hello, Question, Request, WhichPart};
use fangkuai_room::client::{Arrival, Parting, Status, Transport};
use fangkuai_room::link::ROOM_PATH;
use fangkuai_room::wire::Encoding;
use fangkuai_room::wire::lobby::Empty;
use fangkuai_room::wire::reason::Reason;

use crate::person::{Person, socket};
use crate::site::{Site, TestNode};

fn hello() -> Hello {
    Hello {
        oldest_version: 1,
        newest_version: 1,
        secret: Secret::draw(fangkuai_host::secret).code(),
        ..Hello::default()
    }
}

/// Both kinds of socket have their goodbye at the same tag.
fn goodbye_after(node: &TestNode, path: &str, messages: Vec<Vec<u8>>) -> Reason {
    let mut socket = socket();
    socket.open(&node.address.socket_url(path));
    for message in messages {
        socket.send(message);
    }
    loop {
        match socket.receive() {
            Some(Arrival::Message(bytes)) => {
                if let Some(News::Goodbye(reason)) = FromServer::decode(&bytes[..]).unwrap().news {
                    return Reason::try_from(reason).unwrap();
                }
            }
            Some(other) => panic!("{other:?} with no goodbye"),
            None => thread::sleep(Duration::from_millis(5)),
        }
    }
}

#[test]
fn each_fault_has_its_own_reason_and_disturbs_nobody_else() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    let greeting = |hello| Request::Hello(hello).to_bytes();
    let stop = Request::Queue(false).to_bytes();
    for (messages, reason) in [
        (vec![vec![0xff; 9]], Reason::Malformed),
        (vec![stop.clone()], Reason::OutOfOrder),
        (vec![greeting(Hello { secret: "password".into(), ..hello() })], Reason::Malformed),
        (vec![greeting(Hello { level: 99, ..hello() })], Reason::Malformed),
        (vec![greeting(Hello { oldest_version: 2, newest_version: 2, ..hello() })], Reason::TooNew),
        (vec![greeting(Hello { name: "a".repeat(70_000), ..hello() })], Reason::TooLarge),
        (vec![greeting(hello()), greeting(hello())], Reason::OutOfOrder),
        ([vec![greeting(hello())], vec![stop; 20_000]].concat(), Reason::TooFrequent),
    ] {
        assert_eq!(goodbye_after(&node, SERVER_PATH, messages), reason);
    }
    assert_eq!(goodbye_after(&node, ROOM_PATH, vec![vec![0xff; 9]]), Reason::Malformed);

    let entry = ann.enter_marathon(1).unwrap().entry.unwrap();
    for from in [1 << 20, i32::MAX as u32 - 5, u32::MAX] {
        assert_eq!(
            ann.ask(Question::Replay(WhichPart { id: entry, from })),
            Err(Refusal::NotFound)
        );
    }
}

#[test]
fn a_player_may_ask_only_so_much_from_only_so_many_devices() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    assert!((0..2000).any(|_| ann.ask(Question::Ladder(Empty {})) == Err(Refusal::TooFrequent)));
    let devices = Vec::from_iter((0..8).map(|_| ann.on_another_device(&node)));
    assert_eq!(devices[6].server.status(), Status::Joined);
    assert_eq!(devices[7].server.status(), Status::Parted(Parting::Told(Reason::TooFrequent)));
}

#[test]
fn an_address_may_have_only_so_many_players_and_sockets() {
    let site = Site::new();
    let node = site.start_with(|options| options.most_from_one_address = 2);
    let [ann, _bo] = ["Ann", "Bo"].map(|name| Person::new(&node, name));
    let _devices = [ann.on_another_device(&node)];
    let third = Person::with_secret(&node.address, "", Secret::draw(fangkuai_host::secret), false);
    assert_eq!(third.server.status(), Status::Parted(Parting::Told(Reason::TooFrequent)));
    // There is one socket left, once the third player's has closed.
    let more = Vec::from_iter((0..3).map(|_| ann.on_another_device(&node)));
    let is_refused =
        |device: &&Person| device.server.status() == Status::Parted(Parting::Unreachable);
    assert!(more.iter().filter(is_refused).count() >= 2);
    assert!(node.metric(r#"refusals_total{cause="TooManyConnections"}"#) >= 1.0);
}
