//! The fuzz target for what guests can say to a room with a match in play.

use fangkuai_datafile::is_unsafe_to_print;
use fangkuai_room::client::Transport;
use fangkuai_room::play::state::MatchState;
use fangkuai_room::record::PlayerResult;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::News;
use fangkuai_room::wire::to_host::Request;

use super::party::{Party, ms, player, terms, watcher};
use super::raw_guest::RawGuest;
use super::{frames, narrow};

/// The frames come from three players, of whom the first owns the room, from a watcher and from a
/// stranger. Whatever they say, an honest watcher must get plain words and a log that gives the host's
/// match, unless the owner sends it away. Says whether every connection is still open.
pub fn obey(bytes: &[u8]) -> bool {
    let mut party = Party::new(narrow::rules(), terms(), 1);
    let mut senders = Vec::new();
    for name in ["Ann", "Bo", "Cy"] {
        let mut sender = RawGuest::join(&mut party, player(name));
        sender.send(Request::Ready(true));
        senders.push(sender);
    }
    senders.push(RawGuest::join(&mut party, watcher()));
    // A client would read the rules, which takes longer than all the rest of a run.
    let mut witness = RawGuest::join(&mut party, watcher());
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
    party.frame = ms(100);
    party.step();

    match witness.goodbye() {
        None => assert_log_gives_the_match(&mut witness, &party.state()),
        Some(reason) => {
            assert!(matches!(reason, Reason::Kicked | Reason::Banned | Reason::Replaced))
        }
    }
    assert_words_are_plain(witness.heard());
    senders.iter_mut().all(|sender| sender.goodbye().is_none())
}

fn assert_log_gives_the_match(witness: &mut RawGuest, host: &MatchState) {
    // A match that is over before anyone has heard of it goes only to its players.
    if host.is_over() && witness.setup().id != host.table().id {
        return;
    }
    let mut state = MatchState::new(host.table().clone());
    for entry in witness.log() {
        state.apply_checked(&entry).unwrap();
    }
    assert_eq!(state.round(), host.round());
    assert_eq!(PlayerResult::of_each(&state), PlayerResult::of_each(host));
}

fn assert_words_are_plain(heard: &[News]) {
    let check = |words: &str| assert!(!words.contains(is_unsafe_to_print), "{words:?}");
    for news in heard {
        match news {
            News::Chat(line) => {
                check(&line.name);
                check(&line.saying.words);
            }
            News::Lobby(lobby) => {
                for member in &lobby.members {
                    check(&member.name);
                }
            }
            News::Rules(rules) => check(&rules.name),
            _ => {}
        }
    }
}
