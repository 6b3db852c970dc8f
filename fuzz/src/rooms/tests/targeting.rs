//! The four ways to choose among opponents.

use fangkuai_engine::Button;
use fangkuai_room::play::delivery::Delivery;
use fangkuai_room::wire::lobby::Targeting;

use crate::rooms::narrow;
use crate::rooms::party::{Party, ms};

/// The first of four players has this targeting. Nothing cancels, so each drop is an attack.
fn four_playing(targeting: Targeting) -> Party {
    let mut party = Party::playing(narrow::rules_with("garbage.cancel = false"), 4, ms(20));
    party[0].set_targeting(targeting);
    party.run(ms(300));
    party
}

fn attacks_on(party: &Party) -> Vec<usize> {
    let round = party.round();
    let is_attack = |delivery: &&Delivery| matches!(delivery, Delivery::Attack(_));
    (0..4).map(|seat| round.inbox(seat).iter().filter(is_attack).count()).collect()
}

/// Has a guest attack once, and gives the seat that got it.
fn attack(party: &mut Party, guest: usize) -> usize {
    let before = attacks_on(party);
    party.tap(guest, Button::HardDrop);
    party.run(ms(300));
    let after = attacks_on(party);
    (0..4).find(|&seat| after[seat] > before[seat]).unwrap()
}

fn stack_up(party: &mut Party, guest: usize, pieces: u8) {
    for _ in 0..pieces {
        party.tap(guest, Button::Rotate);
        party.tap(guest, Button::HardDrop);
    }
    party.run(ms(1500));
}

#[test]
fn even_spreads_the_attacks_of_all_over_all() {
    let mut party = four_playing(Targeting::Even);
    for turn in 0..40 {
        attack(&mut party, turn % 4);
    }
    let attacks = attacks_on(&party);
    assert!(attacks.iter().all(|count| (9..=11).contains(count)), "{attacks:?}");
}

#[test]
fn even_spreads_the_attacks_of_one_over_all_the_others() {
    let mut party = four_playing(Targeting::Even);
    for _ in 0..30 {
        attack(&mut party, 0);
    }
    let attacks = attacks_on(&party);
    assert!(attacks[1..].iter().all(|count| (9..=11).contains(count)), "{attacks:?}");
}

#[test]
fn random_reaches_everyone_and_in_no_order() {
    let mut party = four_playing(Targeting::Random);
    let targets = Vec::from_iter((0..40).map(|_| attack(&mut party, 0)));
    assert!((1..4).all(|seat| targets.contains(&seat)) && !targets.contains(&0));
    assert!(targets.windows(2).any(|pair| pair[0] == pair[1]));
}

#[test]
fn finish_off_follows_whoever_is_nearest_the_top_until_they_are_out() {
    let mut party = four_playing(Targeting::FinishOff);
    stack_up(&mut party, 3, 1);
    assert_eq!(attack(&mut party, 0), 3);
    stack_up(&mut party, 2, 3);
    assert_eq!(attack(&mut party, 0), 2);
    party.top_out(2);
    party.run(ms(300));
    assert_eq!(attack(&mut party, 0), 3);
    assert_eq!(party.state().figures(0).knockouts, 1);
}

#[test]
fn pay_back_follows_whoever_attacked_last() {
    let mut party = four_playing(Targeting::PayBack);
    // A tall stack draws the others' attacks.
    for guest in 1..4 {
        party[guest].set_targeting(Targeting::FinishOff);
    }
    stack_up(&mut party, 0, 1);
    for attacker in [2, 3, 1] {
        assert_eq!(attack(&mut party, attacker), 0);
        party.run(ms(1200));
        assert_eq!(party.board(0).aim(), Some(attacker));
    }
}
