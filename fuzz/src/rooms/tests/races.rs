//! Races, and finishes that are close.

use fangkuai_engine::{Button, RuleSet};
use fangkuai_room::play::board::Fate;
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::to_host::Request;

use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, player, terms, watcher};

fn race(rules: RoomRules, delays_ms: &[u64]) -> Party {
    let terms = rules.usual_terms();
    assert!(terms.is_race);
    let mut party = Party::new(rules, terms, 1);
    for &delay in delays_ms {
        let guest = party.join(player(""));
        party.set_wire(guest, |wire| wire.delay = ms(delay));
    }
    party.start();
    party.run(ms(100));
    party
}

fn built_in(name: &str) -> RoomRules {
    RoomRules::of(&RuleSet::built_in(name).unwrap()).unwrap()
}

/// A built-in game whose first option is its length, with the first choice of that.
fn shortest(name: &str) -> RoomRules {
    let rule_set = RuleSet::built_in(name).unwrap();
    let length = &rule_set.options()[0];
    RoomRules::of(&rule_set.choose(length.name(), &length.choices()[0]).unwrap()).unwrap()
}

fn drop_pieces(party: &mut Party, guest: usize, pieces: u8) {
    for _ in 0..pieces {
        party.tap(guest, Button::HardDrop);
    }
}

/// Has each guest do something when its own board reaches a tick. Gives the places.
fn finish_at(party: &mut Party, ticks: [u64; 2], finish: fn(&mut Party, usize)) -> Vec<usize> {
    party.frame = ms(1);
    while !party.is_over() {
        party.step();
        for (guest, tick) in ticks.into_iter().enumerate() {
            if party.live(guest).own_board().is_some_and(|board| board.mark().0 >= tick) {
                finish(party, guest);
            }
        }
    }
    party.state().places()
}

#[test]
fn a_close_race_goes_by_the_boards_own_ticks_and_not_by_who_is_heard_first() {
    for (ticks, places) in [([1001, 1000], [2, 1]), ([1000, 1001], [1, 2]), ([1000, 1000], [1, 1])]
    {
        let mut party = race(narrow::rules_with("goal.lines = 1"), &[0, 400]);
        let finish = |party: &mut Party, guest| drop_pieces(party, guest, 1);
        assert_eq!(finish_at(&mut party, ticks, finish), places);
    }
}

#[test]
fn a_close_knockout_goes_by_the_boards_own_ticks_and_not_by_who_is_heard_first() {
    for (ticks, places) in [([1001, 1000], [1, 2]), ([1000, 1001], [2, 1])] {
        let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(0));
        party.set_wire(1, |wire| wire.delay = ms(400));
        party.start();
        assert_eq!(finish_at(&mut party, ticks, Party::top_out), places);
    }
}

#[test]
fn a_sprint_of_computers_is_placed_by_time_on_the_same_pieces_with_no_garbage() {
    let rules = shortest("sprint");
    let mut party = Party::new(rules.clone(), rules.usual_terms(), 1);
    party.join(watcher());
    party[0].request(Request::AddComputer(4));
    party[0].request(Request::AddComputer(5));
    party[0].request(Request::Start(Default::default()));
    party.run_until(Party::has_match);
    assert_eq!(party.board(0).game().well(), party.board(1).game().well());
    party.frame = ms(50);
    party.run_until(Party::is_over);

    let [slow, fast] = [0, 1].map(|seat| party.board(seat));
    assert_eq!(fast.fate(), Fate::Finished);
    assert!(fast.figures().lines >= 20 && fast.figures().time_ms < slow.figures().time_ms);
    assert_eq!(party.state().places(), [2, 1]);
    assert!(fast.figures().attack > 0 && party.round().inbox(0).is_empty());
}

#[test]
fn those_who_miss_the_last_call_are_placed_by_how_far_they_got() {
    let mut party = race(narrow::rules_with("goal.lines = 5"), &[0, 0, 0, 0]);
    for (guest, rows) in [1, 5, 3, 4].into_iter().enumerate() {
        drop_pieces(&mut party, guest, rows);
    }
    party.run(ms(19_000));
    drop_pieces(&mut party, 2, 2);
    party.run(ms(500));
    assert!(!party.is_over());
    party.run(ms(1000));
    assert!(party.is_over());
    assert_eq!(party.state().places(), [4, 1, 2, 3]);
}

#[test]
fn a_score_game_is_placed_by_score_when_its_time_is_up() {
    let mut party = race(shortest("ultra"), &[0, 400, 100]);
    for (guest, pieces) in [1, 3, 2].into_iter().enumerate() {
        drop_pieces(&mut party, guest, pieces);
    }
    party.frame = ms(100);
    party.run_until(Party::is_over);
    for seat in 0..3 {
        assert_eq!(party.board(seat).fate(), Fate::OutOfTime);
        assert_eq!(party.board(seat).figures().time_ms, 60_000);
    }
    assert_eq!(party.state().places(), [3, 1, 2]);
}

#[test]
fn in_a_score_game_the_last_one_playing_must_still_pass_the_others() {
    let mut party = race(built_in("marathon"), &[0, 0]);
    party.run(ms(100));
    drop_pieces(&mut party, 0, 30);
    party.run(ms(3000));
    assert_eq!(party.board(0).fate(), Fate::Lost);
    assert!(!party.is_over());
    assert_eq!(party.state().places(), [1, 2]);
}

#[test]
fn zen_ends_after_three_minutes_and_goes_by_lines() {
    let rules = narrow::rules_with("without = ['attack']\nlose.empties_field = true");
    let mut party = race(rules, &[0, 200]);
    drop_pieces(&mut party, 1, 9);
    party.frame = ms(100);
    party.run_until(Party::is_over);
    assert_eq!(party.state().places(), [2, 1]);

    let mut party = race(built_in("zen"), &[0, 200]);
    drop_pieces(&mut party, 0, 50);
    party.frame = ms(100);
    party.run_until(|party| party.round().is_over());
    for seat in 0..2 {
        assert_eq!(party.board(seat).fate(), Fate::OutOfTime);
        assert_eq!(party.board(seat).figures().time_ms, 180_000);
    }
}
