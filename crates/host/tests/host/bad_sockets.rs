//! What only a socket can do wrong. The referee's own tests have the rest.

use std::io::Write;
use std::net::TcpStream;

use fangkuai_host::Hosting;
use fangkuai_room::limits::LARGEST_MESSAGE_WITH_RULES;
use fangkuai_room::link::ROOM_PATH;
use fangkuai_room::wire::lobby::RulesText;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::{News, ToGuest};
use fangkuai_room::wire::to_host::{Hello, Request};
use fangkuai_room::wire::{Encoding, NEWEST_VERSION, OLDEST_VERSION};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::guests::{Guest, PATIENCE, host, profile};

/// A guest that has said hello, and does nothing more by itself.
fn raw_guest(hosting: &Hosting) -> WebSocket<TcpStream> {
    let link = hosting.link();
    let stream = TcpStream::connect(link.address.short()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let (mut socket, _) = tungstenite::client(link.address.socket_url(ROOM_PATH), stream).unwrap();
    let hello = Hello {
        oldest_version: OLDEST_VERSION,
        newest_version: NEWEST_VERSION,
        code: link.code.to_string(),
        token: fangkuai_host::secret(),
        profile: profile("Raw"),
        ..Hello::default()
    };
    socket.send(Message::binary(Request::Hello(hello).to_bytes())).unwrap();
    socket
}

fn next_news(socket: &mut WebSocket<TcpStream>) -> News {
    loop {
        if let Message::Binary(bytes) = socket.read().unwrap() {
            return ToGuest::decode(bytes).unwrap().news.unwrap();
        }
    }
}

fn goodbye(socket: &mut WebSocket<TcpStream>) -> Reason {
    loop {
        if let News::Goodbye(reason) = next_news(socket) {
            return Reason::try_from(reason).unwrap();
        }
    }
}

#[test]
fn a_bad_frame_closes_that_one_socket_with_its_reason() {
    let hosting = host(None);
    let mut ann = Guest::join(hosting.link(), "Ann");

    let mut text = raw_guest(&hosting);
    text.send(Message::text("hello")).unwrap();
    assert_eq!(goodbye(&mut text), Reason::Malformed);

    // This frame lacks the mask that every one from a client must have.
    let mut unmasked = raw_guest(&hosting);
    unmasked.get_mut().write_all(&[0x82, 1, 0]).unwrap();
    assert_eq!(goodbye(&mut unmasked), Reason::Malformed);

    // The head of a frame is enough to refuse it by.
    let mut huge = raw_guest(&hosting);
    let length = LARGEST_MESSAGE_WITH_RULES as u64 + 1;
    huge.get_mut()
        .write_all(&[&[0x82, 0xff][..], &length.to_be_bytes(), &[0; 4]].concat())
        .unwrap();
    assert_eq!(goodbye(&mut huge), Reason::TooLarge);

    ann.be_heard("still here");
}

#[test]
fn a_guest_who_reads_nothing_holds_nobody_up_and_is_kept_no_backlog() {
    const CHANGES: usize = 8;
    let hosting = host(None);
    let mut ann = Guest::join(hosting.link(), "Ann");
    let mut deaf = raw_guest(&hosting);

    // Together these rules are more than the buffers at both ends of a socket hold.
    let toml = ann.client.rules().unwrap().text.toml.clone();
    let padded = format!("{toml}\n#{}", " ".repeat(150_000));
    for change in 0..CHANGES {
        let name = change.to_string();
        ann.client.request(Request::Rules(RulesText { name: name.clone(), toml: padded.clone() }));
        ann.wait_until(|client| client.rules().is_some_and(|rules| rules.text.name == name));
    }

    let mut changes_heard = 0;
    loop {
        if let News::Rules(rules) = next_news(&mut deaf) {
            changes_heard += 1;
            if rules.name == (CHANGES - 1).to_string() {
                break;
            }
        }
    }
    assert!(changes_heard < CHANGES, "{changes_heard}");
}

#[test]
fn a_flood_of_the_sockets_own_pongs_is_too_frequent() {
    let hosting = host(None);
    let mut flooder = raw_guest(&hosting);
    for _ in 0..5000 {
        flooder.write(Message::Pong(Vec::new().into())).unwrap();
    }
    flooder.flush().unwrap();
    assert_eq!(goodbye(&mut flooder), Reason::TooFrequent);
}
