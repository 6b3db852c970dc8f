//! Attacks that cross, and what becomes of each row.

use fangkuai_engine::{Button, RuleSet};
use fangkuai_room::play::figures::RowsTaken;
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::to_host::Request;
use fastrand::Rng;

use super::ledger::Ledger;
use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, terms, watcher};
use crate::rooms::raw_guest::RawGuest;

fn waiting(party: &Party, seat: usize) -> usize {
    party.board(seat).game().well().stack().incoming()
}

fn attack_at_the_same_moment(rules: RoomRules, delay_ms: u64) -> Party {
    let mut party = Party::playing(rules, 2, ms(delay_ms));
    party.tap(0, Button::HardDrop);
    party.tap(1, Button::HardDrop);
    party.run(ms(2000));
    party
}

fn assert_attacks_cancel(delay_ms: u64) {
    let party = attack_at_the_same_moment(narrow::rules(), delay_ms);
    for seat in 0..2 {
        assert_eq!(party.board(seat).figures().sent, 2);
        assert_eq!(party.board(seat).rows_taken(), RowsTaken { crossed: 2, queued: 0 });
        assert_eq!(party.live(seat).own_board().unwrap().game().well().stack().incoming(), 0);
    }
}

#[test]
fn fault_1_attacks_made_at_the_same_moment_cancel_at_0_ms() {
    assert_attacks_cancel(0);
}

#[test]
fn fault_1_attacks_made_at_the_same_moment_cancel_at_400_ms() {
    assert_attacks_cancel(400);
}

#[test]
fn fault_1_crossing_takes_the_same_rows_off_both_sides_in_any_order() {
    // Combos make the attacks of different sizes, so that one can cross parts of several.
    let rules = narrow::rules_with("attack.combo = [0, 1, 0, 3, 1, 5, 0, 2, 4, 0, 1]");
    let mut with_a_crossing = 0;
    for seed in 0..200 {
        let dice = &mut Rng::with_seed(seed);
        let mut party = Party::gathered(rules.clone(), terms(), 2, ms(0));
        party.frame = ms(50);
        party.start();
        for guest in 0..2 {
            party.set_wire(guest, |wire| {
                wire.delay = ms(dice.u64(..=400));
                wire.jitter = ms(dice.u64(..=200));
            });
        }
        for _ in 0..dice.u8(2..30) {
            party.tap(dice.usize(..2), Button::HardDrop);
            party.run(ms(dice.choice([0, 50, 200, 600]).unwrap()));
        }
        party.run(ms(2500));
        let crossed = party.board(0).rows_taken().crossed;
        assert_eq!(crossed, party.board(1).rows_taken().crossed, "seed {seed}");
        // As at one keyboard, rows wait on one side only, and they are the difference.
        let [first, second] = [0, 1].map(|seat| party.board(seat).figures().attack as usize);
        let expected = (second.saturating_sub(first), first.saturating_sub(second));
        assert_eq!((waiting(&party, 0), waiting(&party, 1)), expected, "seed {seed}");
        with_a_crossing += u32::from(crossed > 0);
    }
    assert!(with_a_crossing > 150, "only {with_a_crossing}");
}

#[test]
fn fault_2_each_row_sent_is_crossed_cancelled_waiting_entered_or_untaken() {
    let mut party = Party::playing(narrow::rules(), 2, ms(100));
    let mut scribe = RawGuest::join(&mut party, watcher());
    let mut drop_pieces = |counts: [u8; 2], is_turned: bool| {
        for (guest, count) in counts.into_iter().enumerate() {
            for _ in 0..count {
                if is_turned {
                    party.tap(guest, Button::Rotate);
                }
                party.tap(guest, Button::HardDrop);
            }
        }
        party.run(ms(1000));
    };
    drop_pieces([4, 1], false);
    drop_pieces([0, 1], false);
    drop_pieces([0, 1], true);
    drop_pieces([3, 0], false);
    party.sleep(1, ms(5000));
    for _ in 0..4 {
        party.tap(0, Button::HardDrop);
    }
    party.run(ms(500));
    party[0].request(Request::Stop(1));
    party.run(ms(500));
    let expected =
        Ledger { sent: 24, crossed: 4, cancelled: 2, entered: 4, waiting: 6, untaken: 8 };
    assert_eq!(Ledger::audit(&party.state(), &scribe.log()), expected);
}

#[test]
fn under_rules_that_do_not_cancel_attacks_pass_each_other() {
    let party = attack_at_the_same_moment(narrow::rules_with("garbage.cancel = false"), 400);
    assert_eq!((waiting(&party, 0), waiting(&party, 1)), (2, 2));
}

#[test]
fn in_a_duel_of_computers_nothing_cancels() {
    let duel = RoomRules::of(&RuleSet::built_in("duel").unwrap()).unwrap();
    let mut party = Party::new(duel.clone(), duel.usual_terms(), 1);
    let owner = party.join(watcher());
    let mut scribe = RawGuest::join(&mut party, watcher());
    party[owner].request(Request::AddComputer(3));
    party[owner].request(Request::AddComputer(3));
    party[owner].request(Request::Start(Default::default()));
    party.run(ms(100));
    for wire in party.network.computer_wires() {
        party.network.world.borrow_mut().wires[wire].delay = ms(400);
    }
    party.frame = ms(50);
    party.run(ms(90_000));
    let ledger = Ledger::audit(&party.state(), &scribe.log());
    assert!(party.board(0).figures().received > 4 && party.board(1).figures().received > 4);
    assert_eq!((ledger.crossed, ledger.cancelled), (0, 0));
    assert_eq!(ledger.sent, party.board(0).figures().lines + party.board(1).figures().lines);
}
