//! The fuzz target for what guests can say to a room with a match in play.

use fangkuai_room::client::{Parting, Status, Transport};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_host::Request;

use super::fake_host::assert_words_are_plain;
use super::party::{Party, ms, player, terms, watcher};
use super::raw_guest::RawGuest;
use super::{frames, narrow};

/// The frames come from three players, of whom the first owns the room, from a watcher and from a
/// stranger. Whatever they say, an honest watcher must be able to follow the room, unless the owner
/// sends it away. Says whether every connection is still open.
pub fn obey(bytes: &[u8]) -> bool {
    let mut party = Party::new(narrow::rules(), terms(), 1);
    let mut senders = Vec::new();
    for name in ["Ann", "Bo", "Cy"] {
        let mut sender = RawGuest::join(&mut party, player(name));
        sender.send(Request::Ready(true));
        senders.push(sender);
    }
    senders.push(RawGuest::join(&mut party, watcher()));
    let witness = party.join(watcher());
    party.frame = ms(500);
    party.run_until(Party::has_match);
    party.run(ms(4000));
    senders.push(RawGuest::connect(&mut party, player("Stranger")));

    for frame in frames::read(bytes) {
        let kind = usize::from(frame.kind);
        let sender = &mut senders[kind % 5];
        if kind / 5 % 4 == 3 {
            sender.reconnect();
            sender.greet();
        } else {
            sender.plug.send(frame.body.to_vec());
        }
        party.frame = frame.wait;
        party.step();
        // These think at full strength, which would take all of the fuzzer's time.
        party.network.dismiss_computers();
    }
    // The second step has no time in it, so the witness hears all that the first has logged.
    party.frame = ms(100);
    party.step();
    party.frame = ms(0);
    party.step();
    while party[witness].is_busy() {
        party.step();
    }

    assert_words_are_plain(&party[witness]);
    match party[witness].status() {
        Status::Parted(Parting::Told(Reason::Kicked | Reason::Banned | Reason::Replaced)) => {}
        status => {
            assert_eq!(status, Status::Joined);
            let seen = party.live(witness).state();
            // A match that is over before anyone has heard of it goes only to its players.
            if !party.is_over() || seen.table().id == party.state().table().id {
                assert_eq!(seen.round(), party.state().round());
                assert_eq!(seen.places(), party.state().places());
            }
        }
    }
    senders.iter_mut().all(|sender| sender.goodbye().is_none())
}
