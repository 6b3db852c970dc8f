//! Watchers, and what everyone sees.

use fangkuai_engine::{Button, Event};
use fangkuai_room::limits::MOST_PLAYERS;
use fangkuai_room::play::board::Fate;

use super::agreement::assert_agrees;
use super::seeded_match::SeededMatch;
use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, player, terms, watcher};
use crate::rooms::records::assert_kept_faithfully;

fn locks_seen(party: &mut Party, guest: usize) -> Vec<usize> {
    let mut events = party[guest].live_mut().unwrap().take_events();
    events.retain(|(_, event)| matches!(event, Event::Locked(_)));
    events.into_iter().map(|(seat, _)| seat).collect()
}

#[test]
fn fault_3_players_and_watchers_have_the_same_boards_result_and_record() {
    let mut party = Party::playing(narrow::rules(), 3, ms(0));
    let onlooker = party.join(watcher());
    party.set_wire(1, |wire| wire.delay = ms(400));
    party.set_wire(onlooker, |wire| wire.jitter = ms(300));
    for turn in 0..20 {
        party.tap(turn * turn % 3, Button::HardDrop);
        party.run(ms(170));
    }
    for loser in [0, 2] {
        party.top_out(loser);
        party.run(ms(2000));
    }
    assert_eq!(party.state().places(), [3, 1, 2]);
    let mut texts = Vec::new();
    for guest in 0..4 {
        assert_agrees(party.live(guest), &party.state());
        let mut record = assert_kept_faithfully(party.live(guest)).record.clone();
        record.seat = None;
        texts.push(record.to_text());
    }
    assert!(texts.iter().all(|text| *text == texts[0]));
}

#[test]
fn fault_3_a_hundred_players_agree_on_every_place() {
    let mut party = Party::new(narrow::rules(), terms(), 1);
    for _ in 0..MOST_PLAYERS {
        party.join(player("Player"));
    }
    party.frame = ms(100);
    party.start();
    for loser in (1..MOST_PLAYERS).rev() {
        party.tap(loser / 2, Button::HardDrop);
        party.top_out(loser);
        party.step();
    }
    party.run(ms(2000));
    let host = party.state();
    assert_eq!(host.places(), Vec::from_iter(1..=MOST_PLAYERS));
    for guest in 0..MOST_PLAYERS {
        assert_agrees(party.live(guest), &host);
    }
    assert_kept_faithfully(party.live(0));
}

#[test]
fn fault_3_the_same_messages_at_the_same_times_give_the_same_log() {
    for seed in 0..5 {
        let [first, second] = [seed; 2].map(|seed| {
            let mut seeded = SeededMatch::new(seed);
            seeded.play();
            seeded.scribe.log()
        });
        assert!(first == second, "match {seed}");
    }
}

#[test]
fn fault_7_a_late_watcher_catches_up_silently_and_then_follows_the_living() {
    let mut party = Party::playing(narrow::rules(), 3, ms(50));
    party.top_out(0);
    for _ in 0..50 {
        party.tap(1, Button::HardDrop);
        party.run(ms(200));
    }
    party.run(ms(2000));
    let late = party.join(watcher());
    party.run(ms(2000));
    assert!(party[late].is_up_to_date());
    assert_eq!(locks_seen(&mut party, late), Vec::<usize>::new());
    let boards = party.live(late).state().round().unwrap().boards();
    let fates = Vec::from_iter(boards.iter().map(|board| board.fate()));
    assert_eq!(fates, [Fate::Lost, Fate::Playing, Fate::Playing]);
    assert_eq!(party.live(late).shown(1).unwrap().games()[0].well().tally().pieces, 50);

    party.tap(2, Button::HardDrop);
    party.run(ms(700));
    assert_eq!(locks_seen(&mut party, late), [2]);
}

#[test]
fn fault_7_what_happened_just_before_a_watcher_came_is_silent_too() {
    for lead_ms in (500..2500).step_by(200) {
        let mut party = Party::playing(narrow::rules(), 2, ms(0));
        party.run(ms(lead_ms));
        party.tap(1, Button::HardDrop);
        party.run(ms(500));
        let late = party.join(watcher());
        party.run(ms(2000));
        assert_eq!(locks_seen(&mut party, late), Vec::<usize>::new(), "after {lead_ms} ms");
    }
}

#[test]
fn a_player_who_leaves_early_keeps_a_record_that_verifies() {
    let mut party = Party::playing(narrow::rules(), 3, ms(100));
    party.tap(0, Button::HardDrop);
    party.run(ms(650));
    party[1].leave();
    let replay = assert_kept_faithfully(party.live(1));
    assert!(!replay.record.is_over && replay.record.is_settled());
    assert_eq!(replay.record.results[1].place, 3);
}

#[test]
fn a_tab_that_is_shown_again_makes_no_burst_of_old_sounds() {
    let mut party = Party::playing(narrow::rules(), 2, ms(0));
    let onlooker = party.join(watcher());
    party.sleep(onlooker, ms(10_000));
    for _ in 0..48 {
        party.tap(1, Button::HardDrop);
        party.run(ms(200));
    }
    party.run(ms(2000));
    assert_eq!(locks_seen(&mut party, onlooker), Vec::<usize>::new());
}
