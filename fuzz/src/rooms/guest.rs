//! The fuzz target for what a host can say to a client in a match.

use fangkuai_engine::{Button, Input};
use fangkuai_room::client::Arrival;
use fangkuai_room::wire::Encoding;
use fangkuai_room::wire::log::Entry;

use super::fake_host::{FakeHost, assert_words_are_plain};
use super::{frames, records};

/// Whatever comes, the client must not panic or keep words that are not plain, and the record that it
/// would keep must verify. Says whether the client is still in the room.
pub fn hear(bytes: &[u8]) -> bool {
    let mut host = FakeHost::in_match();
    for frame in frames::read(bytes) {
        match frame.kind % 5 {
            0 => host.deliver(Arrival::Message(frame.body.to_vec())),
            // A fuzzer would seldom guess the position and the length that these two need.
            1 => host.add_to_log(frame.body.to_vec()),
            2 => host.log(&Entry::decode(frame.body).unwrap_or_default()),
            3 => host.deliver(Arrival::Closed),
            _ => {
                for &byte in frame.body {
                    let button = Button::ALL[usize::from(byte) % Button::ALL.len()];
                    host.client.input(Input::Tap(button));
                }
            }
        }
        host.update(frame.wait);
        assert_words_are_plain(&host.client);
    }
    // Saving a record and reading it again is slow, so the first byte says whether to.
    if bytes.first().is_some_and(|kind| kind % 5 == 4)
        && let Some(live) = host.client.live()
        && live.state().round().is_some()
    {
        records::assert_kept_faithfully(live);
    }
    host.parting().is_none()
}
