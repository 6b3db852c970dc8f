//! A guest with no client, which sends whatever it is told to.

use fangkuai_room::client::{Arrival, Transport};
use fangkuai_room::wire::log::{Entry, Setup};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::{News, ToGuest};
use fangkuai_room::wire::to_host::{Hello, Profile, Request};
use fangkuai_room::wire::{Encoding, NEWEST_VERSION, OLDEST_VERSION};

use super::network::{ADDRESS, Plug};
use super::party::Party;

pub struct RawGuest {
    pub plug: Plug,
    /// A sound hello, which has not been sent unless [`RawGuest::greet`] was called.
    pub hello: Hello,
    heard: Vec<News>,
}

impl RawGuest {
    /// Opens a connection, and says nothing.
    pub fn connect(party: &mut Party, profile: Profile) -> Self {
        let joining = party.joining(profile);
        let hello = Hello {
            oldest_version: OLDEST_VERSION,
            newest_version: NEWEST_VERSION,
            code: joining.link.code.to_string(),
            token: joining.token,
            profile: joining.profile,
            ..Hello::default()
        };
        let mut guest = Self { plug: party.network.plug(), hello, heard: Vec::new() };
        guest.reconnect();
        guest
    }

    pub fn join(party: &mut Party, profile: Profile) -> Self {
        let mut guest = Self::connect(party, profile);
        guest.greet();
        party.step();
        guest
    }

    /// Opens another connection from the same address.
    pub fn reconnect(&mut self) {
        self.plug.open(ADDRESS);
        self.heard.clear();
    }

    pub fn greet(&mut self) {
        self.send(Request::Hello(self.hello.clone()));
    }

    pub fn send(&mut self, request: Request) {
        self.plug.send(request.to_bytes());
    }

    /// All that has come on this connection.
    pub fn heard(&mut self) -> &[News] {
        while let Some(Arrival::Message(bytes)) = self.plug.receive() {
            self.heard.push(ToGuest::decode(&bytes[..]).unwrap().news.unwrap());
        }
        &self.heard
    }

    pub fn goodbye(&mut self) -> Option<Reason> {
        let News::Goodbye(reason) = self.heard().last()? else { return None };
        Some(Reason::try_from(*reason).unwrap())
    }

    /// The setup of the last match that it has been sent.
    pub fn setup(&mut self) -> Setup {
        Setup::decode_length_delimited(&self.log_bytes()[..]).unwrap()
    }

    /// The entries of that match.
    pub fn log(&mut self) -> Vec<Entry> {
        let bytes = self.log_bytes();
        let mut rest = &bytes[..];
        Setup::decode_length_delimited(&mut rest).unwrap();
        let mut entries = Vec::new();
        while !rest.is_empty() {
            entries.push(Entry::decode_length_delimited(&mut rest).unwrap());
        }
        entries
    }

    fn log_bytes(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for news in self.heard() {
            if let News::Log(part) = news {
                bytes.truncate(part.from as usize);
                bytes.extend(&part.bytes);
            }
        }
        bytes
    }
}
