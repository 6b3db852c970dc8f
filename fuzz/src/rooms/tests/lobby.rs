//! Owning a room, choosing its rules, and starting and scoring its matches.

use fangkuai_engine::RuleSet;
use fangkuai_room::client::Status;
use fangkuai_room::computer::Computer;
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::{Empty, Terms};
use fangkuai_room::wire::to_host::Request;
use fangkuai_room::wire::to_host::Seating;
use fastrand::Rng;

use crate::invent;
use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, player, terms, watcher};

fn wins(party: &Party) -> Vec<u32> {
    party[0].lobby().members.iter().map(|member| member.wins).collect()
}

#[test]
fn fault_6_the_room_passes_to_a_player_who_is_there() {
    let mut party = Party::gathered(narrow::rules(), terms(), 1, ms(0));
    party[0].request(Request::AddComputer(1));
    let onlooker = party.join(watcher());
    let away = party.join(player("Away"));
    let active = party.join(player("Active"));
    party.cut(away, ms(20_000));
    party[0].leave();
    party.run(ms(200));
    assert!(party[active].is_owner());
    assert_eq!(party[onlooker].lobby().owner, party.id(active));

    party[active].request(Request::Terms(Terms { rounds: 5, ..terms() }));
    party.run(ms(200));
    assert_eq!(party[onlooker].lobby().terms.rounds, 5);
}

#[test]
fn fault_6_an_owner_who_drops_keeps_the_room_for_as_long_as_the_seat() {
    let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(0));
    party.cut(0, ms(100_000));
    party.run(ms(29_000));
    assert!(!party[1].is_owner());
    party.run(ms(2000));
    assert!(party[1].is_owner());
    party[1].leave();
    party.step();
    assert!(party.network.world.borrow().room.is_deserted());
}

#[test]
fn fault_6_seats_are_fixed_at_the_start_and_the_match_outlives_its_owner() {
    let mut party = Party::playing(narrow::rules(), 3, ms(0));
    party[0].leave();
    let late = party.join(player("Late"));
    party[late].request(Request::Ready(true));
    party[2].set_profile(watcher());
    party.run(ms(3000));
    assert!(party[1].is_owner());
    assert_eq!([1, 2, late].map(|guest| party.live(guest).seat()), [Some(1), Some(2), None]);
    party.top_out(1);
    party.run(ms(500));
    assert_eq!(party.live(late).state().places(), [3, 2, 1]);
}

#[test]
fn fault_12_a_match_starts_only_when_both_are_ready() {
    let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(0));
    party[0].request(Request::Ready(true));
    party[0].request(Request::Start(Empty {}));
    party.run(ms(5000));
    party[1].request(Request::Ready(true));
    party.run(ms(300));
    party[1].request(Request::Ready(false));
    party.run(ms(5000));
    assert!(!party.has_match());
    party[1].request(Request::Ready(true));
    party.run(ms(1000));
    assert!(party.has_match());
}

#[test]
fn fault_12_a_change_of_rules_must_be_accepted_afresh() {
    let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(0));
    party[1].request(Request::Ready(true));
    party.run(ms(3000));
    party[0].request(Request::Rules(narrow::rules_with("attack.per_row = 9").text));
    party[0].request(Request::Ready(true));
    party.run(ms(5000));
    assert!(!party.has_match());
}

#[test]
fn fault_12_a_match_is_scored_once() {
    let mut party = Party::gathered(narrow::rules(), Terms { rounds: 2, ..terms() }, 2, ms(0));
    party.start();
    for loser in [1, 0, 1] {
        party.run_until(|party| party.live(loser).own_board().is_some());
        assert_eq!(wins(&party), [0, 0]);
        party.top_out(loser);
        party.run(ms(500));
    }
    assert_eq!(party.state().rounds_won(), [2, 1]);
    party[0].request(Request::GiveUp(1));
    party[0].request(Request::Stop(1));
    party.restart(1, ms(500));
    party.run(ms(10_000));
    assert_eq!((wins(&party), party.live(1).number()), (vec![1, 0], 1));

    party.start();
    party[1].request(Request::GiveUp(1));
    party[0].request(Request::GiveUp(2));
    party.run(ms(500));
    assert_eq!((wins(&party), party.live(1).number()), (vec![1, 1], 2));
}

#[test]
fn rules_reach_a_guest_whole() {
    let dice = &mut Rng::with_seed(1);
    let mut rule_sets = Vec::from_iter((0..20).map(|_| invent::rule_set(dice)));
    rule_sets.extend(RuleSet::built_in_names().map(|name| invent::variant(name, true, dice)));
    let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(0));
    for rule_set in rule_sets {
        let text = RoomRules::of(&rule_set).unwrap().text;
        assert!(!text.toml.contains("extends"));
        party[0].request(Request::Rules(text));
        party.run(ms(200));
        assert_eq!(party[1].status(), Status::Joined);
        assert!(party[1].rules().unwrap().rule_set.rules() == rule_set.rules());
    }
}

#[test]
fn a_handicap_must_be_accepted_afresh() {
    let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(0));
    party[1].request(Request::Ready(true));
    party.run(ms(3000));
    let seating = Seating { member: party.id(1), team: 2, handicap: 10, level: 0 };
    party[0].request(Request::Seating(seating));
    party[0].request(Request::Ready(true));
    party.run(ms(5000));
    assert!(!party.has_match());
}

#[test]
fn a_computer_gets_ready_again_though_no_lobby_showed_that_it_was() {
    let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(0));
    party.run(ms(3000));
    let mut computer = Computer::default();
    computer.get_ready(&mut party[1]);
    party[0].request(Request::Terms(Terms { rounds: 2, ..terms() }));
    for _ in 0..200 {
        party.step();
        computer.get_ready(&mut party[1]);
    }
    assert!(party[1].me().unwrap().is_ready);
}

#[test]
fn a_handicap_is_as_high_under_big_cells_as_under_any_others() {
    let rules = RoomRules::of(&RuleSet::built_in("big").unwrap()).unwrap();
    let mut party = Party::gathered(rules, terms(), 2, ms(10));
    let seating = Seating { member: party.id(1), team: 2, handicap: 6, level: 0 };
    party[0].request(Request::Seating(seating));
    party.run(ms(3000));
    party.start();
    assert_eq!(party.board(1).game().well().board().height(), 3);
}
