//! The computers that a room's owner adds. Each has a thread, and a client like any guest's.

use std::thread;
use std::time::{Duration, Instant};

use fangkuai_room::client::{Arrival, Client, Joining, Status, Transport};
use fangkuai_room::computer::Computer;
use fangkuai_room::link::Link;
use fangkuai_room::referee::ConnectionId;
use fangkuai_room::wire::lobby::MemberId;
use fangkuai_room::wire::to_host::Profile;

use crate::shared::SharedRoom;

/// `kept` is dropped when the computer has gone.
pub fn start(room: &SharedRoom, member: MemberId, link: Link, kept: impl Send + 'static) {
    let room = room.clone();
    // A computer that gets no thread stands idle, and the host plays its board like any absent player's.
    _ = thread::Builder::new().name("computer".into()).spawn(move || {
        let line = Box::new(InnerLine { room: room.clone(), member, connection: None });
        // The room has set its level, and takes no notice of this one.
        let profile = Profile { level: 1, ..Profile::default() };
        play(Client::new(line, Joining::new(link, profile, 0)), &room);
        drop(kept);
    });
}

fn play(mut client: Client, room: &SharedRoom) {
    let started = Instant::now();
    let mut computer = Computer::default();
    while !matches!(client.status(), Status::Parted(_))
        && !room.with(|room, _| room.is_handed_over())
    {
        client.update(started.elapsed());
        computer.play(&mut client);
        let is_playing = client.lobby().is_in_match;
        thread::sleep(if is_playing {
            Duration::from_millis(10)
        } else {
            Duration::from_millis(200)
        });
    }
}

/// A connection to a room in the same program, which needs no socket.
struct InnerLine {
    room: SharedRoom,
    member: MemberId,
    connection: Option<ConnectionId>,
}

impl Transport for InnerLine {
    fn open(&mut self, _: &str) {
        self.close();
        self.connection = Some(self.room.with(|room, now| room.connect_computer(self.member, now)));
    }

    fn send(&mut self, message: Vec<u8>) {
        if let Some(id) = self.connection {
            self.room.with(|room, now| room.receive(id, &message, now));
        }
    }

    fn receive(&mut self) -> Option<Arrival> {
        let id = self.connection?;
        let message = self.room.with(|room, now| room.next_message(id, now))?;
        Some(Arrival::Message(message.bytes))
    }

    fn close(&mut self) {
        if let Some(id) = self.connection.take() {
            self.room.disconnect(id);
        }
    }
}
