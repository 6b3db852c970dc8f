//! Two players on one field, across a network.

use fangkuai_bot::Level;
use fangkuai_engine::{Button, Event, Input, RuleSet, Source};
use fangkuai_room::computer::Computer;
use fangkuai_room::play::board::Fate;
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::to_host::Request;

use super::agreement::assert_agrees;
use crate::rooms::party::{Party, ms, player};

fn rules() -> RoomRules {
    let together = RuleSet::built_in("together").unwrap();
    RoomRules::of(&together.choose("lines", "20").unwrap()).unwrap()
}

fn rules_with(changes: &str) -> RoomRules {
    let source = Source::new("mine.toml", format!("extends = 'together'\n{changes}"));
    RoomRules::of(&RuleSet::load("mine", source, |name| Err(name.into())).unwrap()).unwrap()
}

fn cells_seen_by(party: &Party, guest: usize) -> usize {
    party.live(guest).shown_game(guest).unwrap().well().board().cells().count()
}

#[test]
fn a_players_own_drop_shows_at_once_and_reaches_the_partner_once() {
    let mut party = Party::playing(rules(), 2, ms(150));
    party.run(ms(500));
    party.tap(1, Button::HardDrop);
    assert_eq!([cells_seen_by(&party, 0), cells_seen_by(&party, 1)], [0, 4]);
    party.run(ms(1000));
    assert_eq!([cells_seen_by(&party, 0), cells_seen_by(&party, 1)], [4, 4]);
    for guest in 0..2 {
        let events = party[guest].live_mut().unwrap().take_events();
        let locks = events.iter().filter(|(_, event)| matches!(event, Event::Locked(_)));
        assert_eq!(locks.count(), 1, "guest {guest}");
    }
}

#[test]
fn two_who_drop_into_one_place_unaware_end_with_the_same_field() {
    let mut party = Party::playing(rules(), 2, ms(200));
    party.run(ms(500));
    for guest in 0..2 {
        for _ in 0..16 {
            party.tap(guest, Button::Left);
        }
        party.tap(guest, Button::HardDrop);
    }
    assert_eq!([cells_seen_by(&party, 0), cells_seen_by(&party, 1)], [4, 4]);
    party.run(ms(1500));
    let board_of = |guest: usize| party.live(guest).shown_game(guest).unwrap().well().board();
    assert_eq!(board_of(0).cells().count(), 8);
    assert_eq!(board_of(0), board_of(1));
    assert_eq!(board_of(0), party.board(0).game().well().board());
}

#[test]
fn two_computers_reach_the_goal_over_a_slow_link_and_both_have_won() {
    let rules = rules();
    let mut party = Party::new(rules.clone(), rules.usual_terms(), 1);
    for guest in 0..2 {
        party.join(Computer::profile(Level::new(5).unwrap()));
        party.set_wire(guest, |wire| wire.delay = ms(60));
    }
    party.start();
    let mut computers = [Computer::default(), Computer::default()];
    while !party.is_over() {
        party.step();
        for (guest, computer) in computers.iter_mut().enumerate() {
            computer.play(&mut party[guest]);
        }
    }
    party.run(ms(1000));
    let host = party.state();
    assert_eq!(party.board(0).fate(), Fate::Finished);
    assert!(host.has_won(0) && host.has_won(1));
    assert!((0..2).all(|seat| host.figures(seat).pieces >= 20), "one of them did it all");
    assert_agrees(party.live(0), &host);
    assert_agrees(party.live(1), &host);
}

#[test]
fn a_third_player_watches_and_one_who_leaves_ends_it_with_no_winner() {
    let rules = rules();
    let mut party = Party::new(rules.clone(), rules.usual_terms(), 1);
    for name in ["Ann", "Bo", "Cy"] {
        party.join(player(name));
    }
    party.get_ready();
    party.run_until(Party::has_match);
    party.run(ms(4000));
    assert_eq!([0, 1, 2].map(|guest| party.live(guest).seat()), [Some(0), Some(1), None]);
    party[1].request(Request::GiveUp(1));
    party.run_until(Party::is_over);
    assert!(!party.state().has_won(0) && !party.state().has_won(1));
}

#[test]
fn lasting_until_the_time_is_up_wins_for_both_even_if_one_is_out_of_pieces() {
    for out_of_pieces in [None, Some(0), Some(1)] {
        let mut party = Party::playing(rules_with("goal.time = '4 s'\nqueue.limit = 1"), 2, ms(50));
        party.run(ms(500));
        if let Some(guest) = out_of_pieces {
            party.tap(guest, Button::HardDrop);
        }
        party.run_until(Party::is_over);
        assert_eq!([0, 1].map(|seat| party.board(seat).fate()), [Fate::OutOfTime; 2]);
        assert!(party.state().has_won(0) && party.state().has_won(1));
    }
}

#[test]
fn a_key_that_is_tapped_while_the_game_only_seems_lost_does_not_stay_down() {
    // The first player's O would top this tower out, but the second's has cleared two rows of it.
    let field = "...##...........\n".repeat(17) + &"###########..###\n".repeat(2);
    let rules =
        rules_with(&format!("queue.fixed = 'OOO'\nlock.delay = '60 s'\nstart.field = {field:?}"));
    let mut party = Party::playing(rules, 2, ms(200));
    party.run(ms(300));
    party.tap(1, Button::HardDrop);
    party.run(ms(50));
    party.tap(0, Button::HardDrop);
    assert!(party.live(0).shown(0).unwrap().ending().is_some());
    party[0].input(Input::Press(Button::Left));
    party[0].input(Input::Release(Button::Left));
    party.run(ms(1500));
    let board = party.board(0);
    assert!(board.is_playing());
    assert!(!board.state().is_down(0, Button::Left));
}
