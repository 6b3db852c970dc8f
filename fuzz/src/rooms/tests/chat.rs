//! What members can say, and what an owner can do about them.

use fangkuai_room::client::{Client, Parting, Status};
use fangkuai_room::wire::lobby::{Phrase, Saying, Terms};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::News;
use fangkuai_room::wire::to_host::{Removal, Request};

use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, player, terms};
use crate::rooms::raw_guest::RawGuest;

fn words(words: &str) -> Saying {
    Saying { words: words.into(), phrase: None }
}

fn sayings(client: &Client) -> Vec<Saying> {
    client.chat().iter().map(|line| line.saying.clone()).collect()
}

#[test]
fn fault_11_a_kicked_guest_can_come_back_and_a_banned_one_cannot() {
    let mut party = Party::gathered(narrow::rules(), terms(), 1, ms(0));
    let mut pest = RawGuest::join(&mut party, player("Pest"));
    for (is_ban, reason) in [(false, Reason::Kicked), (true, Reason::Banned)] {
        party.run(ms(200));
        let member = party[0].lobby().members[1].id;
        party[0].request(Request::Remove(Removal { member, is_ban }));
        party.run(ms(200));
        assert_eq!(pest.goodbye(), Some(reason));
        assert_eq!(party[0].lobby().members.len(), 1);
        pest.reconnect();
        pest.hello.token += 100;
        pest.greet();
        party.run(ms(200));
        assert_eq!(pest.goodbye(), is_ban.then_some(Reason::Banned));
    }
    let other = party.join(player("Other"));
    party.run(ms(200));
    assert_eq!(party[other].status(), Status::Joined);
}

#[test]
fn fault_11_a_player_who_is_kicked_is_out_of_the_match() {
    let mut party = Party::playing(narrow::rules(), 2, ms(0));
    let member = party.id(1);
    party[0].request(Request::Remove(Removal { member, is_ban: false }));
    party.run(ms(200));
    assert_eq!(party[1].status(), Status::Parted(Parting::Told(Reason::Kicked)));
    assert!(party.state().has_won(0));
}

#[test]
fn fault_11_strangers_get_set_phrases_only() {
    let terms = Terms { is_phrases_only: true, ..terms() };
    let mut party = Party::gathered(narrow::rules(), terms, 2, ms(0));
    let phrase = Some(Phrase::GoodGame.into());
    party[1].say(words("Something rude"));
    party[1].say(Saying { phrase, ..words("Something rude") });
    party[1].say(Saying { phrase: Some(99), ..words("Something rude") });
    party.run(ms(200));
    assert_eq!(sayings(&party[0]), [Saying { phrase, words: String::new() }]);
}

/// Muting is for each guest's screen to do, and needs this of the room.
#[test]
fn fault_11_a_line_carries_a_number_to_mute_that_outlives_a_new_name_and_a_restart() {
    let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(0));
    let member = party.id(1);
    party[1].say(words("One"));
    party[1].set_profile(player("Someone else"));
    party.run(ms(200));
    party.restart(1, ms(0));
    party.run(ms(200));
    party[1].say(words("Two"));
    party.run(ms(200));
    let speakers = Vec::from_iter(party[0].chat().iter().map(|line| (line.member, &line.name[..])));
    assert_eq!(speakers, [(member, "Player 1"), (member, "Someone else")]);
}

#[test]
fn the_host_passes_on_no_escape_sequence_or_override() {
    let mut party = Party::new(narrow::rules(), terms(), 1);
    let mut guest = RawGuest::join(&mut party, player("\u{1b}[2JAnn\u{202e}"));
    guest.send(Request::Say(words("\u{9b}31m你好\u{2066}\n")));
    party.run(ms(200));
    let Some(News::Chat(line)) = guest.heard().last() else { panic!("no chat") };
    assert_eq!((&line.name[..], &line.saying.words[..]), ("[2JAnn", "31m你好"));
}

#[test]
fn a_flood_of_chat_is_dropped_and_a_cut_repeats_no_line() {
    let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(0));
    party[1].say(words("First"));
    party.run(ms(2000));
    party.cut(0, ms(1000));
    for _ in 0..30 {
        party[1].say(words("Again"));
    }
    party.run(ms(2000));
    assert_eq!(party[1].status(), Status::Joined);
    assert_eq!(sayings(&party[0]), [vec![words("First")], vec![words("Again"); 8]].concat());
}
