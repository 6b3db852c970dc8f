//! A server's room that another node takes over, from what had been stored a moment before.

use fangkuai_engine::Button;
use fangkuai_room::client::{Parting, Status};
use fangkuai_room::wire::lobby::Terms;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_host::Request;
use fastrand::Rng;

use super::agreement::assert_agrees;
use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, player, terms, watcher};
use crate::rooms::records::assert_kept_faithfully;

fn on_a_server(players: usize, rounds: u32, pairing: Vec<u64>) -> Party {
    let mut party = Party::new(narrow::rules(), Terms { rounds, ..terms() }, 1);
    party.network.world.borrow_mut().move_to_a_server(pairing);
    for _ in 0..players {
        party.join(player(""));
    }
    party
}

fn take_over_now(party: &Party) {
    let world = &mut party.network.world.borrow_mut();
    let stored = world.store();
    world.take_over(stored);
}

#[test]
fn everyone_ends_with_the_same_match_however_often_it_is_taken_over() {
    let mut rewound = 0;
    for seed in 0..60 {
        let dice = &mut Rng::with_seed(seed);
        let players = dice.usize(2..=4);
        let mut party = on_a_server(players, 2, Vec::new());
        party.join(watcher());
        for guest in 0..=players {
            party.set_wire(guest, |wire| wire.delay = ms(dice.u64(0..200)));
        }
        party.start();
        let mut stored = party.network.world.borrow().store();
        while !party.is_over() {
            party.tap(
                dice.usize(..players),
                *dice.choice(&[Button::HardDrop, Button::Rotate, Button::Rotate]).unwrap(),
            );
            party.run(ms(30));
            let world = &mut party.network.world.borrow_mut();
            match dice.u32(..150) {
                0 if !world.room.last_match().unwrap().is_over() => {
                    rewound += u32::from(stored.log.len() < world.room.log().len());
                    world.take_over(stored);
                    stored = world.store();
                }
                1..=15 => stored = world.store(),
                _ => {}
            }
        }
        party.run(ms(4000));
        for guest in 0..=players {
            assert_eq!(party[guest].status(), Status::Joined, "seed {seed}");
            assert_agrees(party.live(guest), &party.state());
            assert_kept_faithfully(party.live(guest));
        }
    }
    assert!(rewound > 60, "only {rewound} takeovers lost anything");
}

#[test]
fn the_end_of_a_match_waits_until_its_result_is_stored() {
    let mut party = on_a_server(2, 1, Vec::new());
    party.network.world.borrow_mut().stores_results = false;
    party.start();
    party.top_out(1);
    party.run(ms(3000));
    assert!(party.is_over() && !party.live(0).state().is_over() && party[0].lobby().is_in_match);
    party.network.world.borrow_mut().stores_results = true;
    party.run(ms(200));
    assert!(party.live(0).state().has_won(0));
}

#[test]
fn a_match_waits_ten_seconds_for_a_missing_player_and_is_void_if_nobody_returns() {
    let mut party = on_a_server(2, 1, vec![1, 2]);
    party.start();
    party.cut(1, ms(600_000));
    take_over_now(&party);
    party.run(ms(9000));
    assert!(party.live(0).is_paused());
    party.run(ms(4500));
    assert!(party.live(0).own_board().is_some());

    party.cut(0, ms(600_000));
    take_over_now(&party);
    party.run_until(Party::is_over);
    assert!(!party.state().has_won(0) && !party.state().has_won(1));
}

#[test]
fn a_match_that_was_never_stored_is_forgotten_and_the_room_plays_on() {
    let mut party = on_a_server(2, 1, Vec::new());
    party.run(ms(500));
    let before_the_match = party.network.world.borrow().store();
    party.start();
    party.network.world.borrow_mut().take_over(before_the_match);
    party.run(ms(2000));
    assert!(party[0].live().is_none() && party[0].status() == Status::Joined);
    party.start();
    assert!(party.live(0).number() > 1);
}

#[test]
fn a_rated_match_needs_both_players_word_within_twenty_seconds_and_is_the_rooms_only_one() {
    let mut party = on_a_server(2, 1, vec![1, 2]);
    party[0].request(Request::Ready(true));
    party.run(ms(19_000));
    assert!(party[0].time_to_accept().unwrap() < ms(1500));
    party.run(ms(1500));
    assert_eq!(
        (party[0].status(), party.has_match()),
        (Status::Parted(Parting::Told(Reason::NotAccepted)), false)
    );

    let mut party = on_a_server(2, 1, vec![1, 2]);
    party.start();
    party.top_out(0);
    party.run(ms(1000));
    party.get_ready();
    party.run(ms(30_000));
    assert_eq!((party[0].status(), party.live(0).number()), (Status::Joined, 1));
}
