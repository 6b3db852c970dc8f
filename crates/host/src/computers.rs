//! The computers that a room's owner adds. Each has a thread, and a client like any guest's.

use std::thread;
use std::time::{Duration, Instant};

use fangkuai_room::client::{Arrival, Client, Joining, Status, Transport};
use fangkuai_room::code::Code;
use fangkuai_room::computer::Computer;
use fangkuai_room::referee::ConnectionId;
use fangkuai_room::wire::lobby::MemberId;
use fangkuai_room::wire::to_host::Profile;

use crate::shared::SharedRoom;

pub fn start(room: &SharedRoom, member: MemberId, code: Code) {
    let room = room.clone();
    // A computer that gets no thread stands idle, and the host plays its board like any absent player's.
    _ = thread::Builder::new().name("computer".into()).spawn(move || {
        let line = Box::new(InnerLine { room, member, connection: None });
        // The room has set its level, and takes no notice of this one.
        let profile = Profile { level: 1, ..Profile::default() };
        let joining = Joining { code, profile, token: 0, earlier_tokens: Vec::new() };
        play(Client::new(line, joining));
    });
}

fn play(mut client: Client) {
    let started = Instant::now();
    let mut computer = Computer::default();
    while !matches!(client.status(), Status::Parted(_)) {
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
    fn open(&mut self) {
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
