//! A player's own keys.

use fangkuai_engine::{Button, Handling, Input, Recording, RuleSet};
use fangkuai_room::client::Status;
use fangkuai_room::rules::RoomRules;
use fastrand::Rng;

use crate::rooms::narrow;
use crate::rooms::party::{Party, ms};

fn built_in(name: &str) -> (RuleSet, RoomRules) {
    let rule_set = RuleSet::built_in(name).unwrap();
    let rules = RoomRules::of(&rule_set).unwrap();
    (rule_set, rules)
}

#[test]
fn keys_act_at_once_at_400_ms_and_give_the_board_that_they_give_offline() {
    let (rule_set, rules) = built_in("marathon");
    let mut party = Party::playing(rules, 2, ms(400));
    party.set_wire(0, |wire| wire.jitter = ms(100));
    let seed = party.round().deal.seed;
    let mut offline = Recording::new(rule_set.clone(), &[Handling::default()], seed);
    let dice = &mut Rng::with_seed(1);
    let first_tick = party.live(0).own_board().unwrap().mark();
    let began = party.now();
    let rate = rule_set.rules().tick_rate();
    // The board stands still in the update that it is given in.
    party.step();
    let lead = party.live(0).own_board().unwrap().mark() - first_tick - rate.tick_at(party.frame);
    for _ in 0..100 {
        party.run(ms(dice.u64(..150)));
        let button = *dice.choice(Button::ALL).unwrap();
        let input = dice.choice([Input::Press, Input::Release, Input::Tap]).unwrap()(button);
        offline.advance(first_tick + lead + rate.tick_at(party.now() - began), &mut Vec::new());
        offline.input(0, input, &mut Vec::new());
        party[0].input(input);
        let shown = party.live(0).shown(0).unwrap().games()[0].well();
        let expected = offline.state().games()[0].well();
        assert_eq!((shown.stack(), shown.piece()), (expected.stack(), expected.piece()));
    }
    party.run(ms(700));
    let expected = offline.state().games()[0].well();
    assert!(expected.tally().pieces > 4);
    assert_eq!(party.board(0).game().well().board(), expected.board());
}

#[test]
fn fault_9_someone_who_mashes_keys_trips_no_limit() {
    let mut party = Party::playing(built_in("zen").1, 2, ms(200));
    party.frame = ms(4);
    let dice = &mut Rng::with_seed(1);
    for second in 0..20 {
        // What a stall holds up arrives all at once.
        if second % 5 == 0 {
            party.stall(0, ms(2000));
        }
        for _ in 0..250 {
            for _ in 0..4 {
                let kinds = [Input::Press, Input::Release, Input::Tap, Input::Carry];
                party[0].input(dice.choice(kinds).unwrap()(*dice.choice(Button::ALL).unwrap()));
            }
            party.step();
            assert!(party.live(0).own_board().is_some());
        }
    }
    assert_eq!(party[0].status(), Status::Joined);
    assert!(party.board(0).figures().pieces > 100);
}

#[test]
fn fault_9_sixty_attacks_a_second_all_count_and_trip_no_limit() {
    let mut party = Party::playing(narrow::rules(), 2, ms(100));
    party.frame = ms(16);
    for _ in 0..1500 {
        party[0].input(Input::Press(Button::HardDrop));
        party[0].input(Input::Release(Button::HardDrop));
        party.step();
    }
    party.run(ms(500));
    assert_eq!(party[0].status(), Status::Joined);
    assert_eq!(party.board(0).figures().pieces, 1500);
}
