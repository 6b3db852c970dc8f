//! Players who hide their tab, lose their connection or start the program again.

use fangkuai_engine::{Button, Input, Ticks};
use fangkuai_room::client::{Parting, Status};
use fangkuai_room::play::board::Fate;
use fangkuai_room::wire::log::Play;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_host::{Report, Request, RoundId};

use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, player, terms};
use crate::rooms::raw_guest::RawGuest;

fn two_playing() -> Party {
    Party::playing(narrow::rules(), 2, ms(50))
}

/// Checks that a guest's keys work its board, and that the host hears of it.
fn assert_can_play(party: &mut Party, guest: usize) {
    assert_eq!(party[guest].status(), Status::Joined);
    let before = party.board(guest).figures().pieces;
    party.tap(guest, Button::HardDrop);
    party.run(ms(500));
    assert_eq!(party.board(guest).figures().pieces, before + 1);
}

#[test]
fn fault_4_a_hidden_tab_keeps_falling_and_taking_garbage_with_its_keys_released() {
    let changes = "garbage.enters = 'any-lock'\ngarbage.cancel = false\nattack.per_row = 1\n\
                   gravity.speeds = [{ level = 1, every = '1 s' }]";
    let mut party = Party::playing(narrow::rules_with(changes), 2, ms(50));
    party[1].input(Input::Press(Button::Left));
    party.run(ms(500));
    assert!(party.board(1).state().is_down(0, Button::Left));
    party.sleep(1, ms(60_000));
    party.tap(0, Button::HardDrop);

    party.run(ms(59_000));
    let hidden = party.board(1);
    assert!(party.round().is_taken_over(1));
    assert!(!hidden.state().is_down(0, Button::Left));
    assert!(hidden.figures().pieces >= 2 && hidden.figures().received >= 2);
    assert!(hidden.figures().time_ms > 59_000);
    assert!(!party[0].member(party.id(1)).unwrap().is_away);

    party.run(ms(2000));
    assert!(!party[1].take_has_lost_seat());
    assert_can_play(&mut party, 1);
}

#[test]
fn fault_4_a_tab_that_is_shown_again_has_the_right_time_at_once() {
    for hidden_ms in (20_000..22_000).step_by(250) {
        let mut party = two_playing();
        party.sleep(1, ms(hidden_ms));
        party.run(ms(hidden_ms + 400));
        let [steady, woken] = [0, 1].map(|guest| party.live(guest).own_board().unwrap().mark());
        assert!(steady - woken < Ticks(50), "{woken:?} against {steady:?}");
    }
}

#[test]
fn a_stall_costs_the_board_only_if_it_lasts_three_seconds() {
    for (stall_ms, pieces) in [(2500, 1), (3500, 0)] {
        let mut party = two_playing();
        party.run(ms(1000));
        party.stall(1, ms(stall_ms));
        party.tap(1, Button::HardDrop);
        party.run(ms(5000));
        assert_eq!(party.board(1).figures().pieces, pieces);
        assert_can_play(&mut party, 1);
    }
}

#[test]
fn a_player_who_keeps_time_but_never_takes_an_attack_is_made_to() {
    let mut party = Party::gathered(narrow::rules(), terms(), 1, ms(0));
    let mut dodger = RawGuest::join(&mut party, player("Dodger"));
    dodger.send(Request::Ready(true));
    party.start();
    party.tap(0, Button::HardDrop);
    let round = RoundId { match_number: 1, round: 1 };
    for tenth in 0..33 {
        if tenth <= 30 {
            assert_eq!(party.board(1).rows_taken().queued, 0);
        }
        party.run(ms(100));
        let play = Play { rest: 100, ..Play::default() };
        dodger.send(Request::Report(Report { round, from: 100 * tenth, play }));
    }
    assert_eq!(party.board(1).rows_taken().queued, 2);
}

#[test]
fn fault_5_a_seat_is_held_for_30_seconds() {
    let mut party = two_playing();
    let member = party.id(1);
    party.cut(1, ms(29_000));
    party.run(ms(28_000));
    assert_eq!(party[1].status(), Status::Reconnecting);
    assert!(party[0].member(member).unwrap().is_away);
    party.run(ms(3000));
    assert_eq!(party.id(1), member);
    assert!(!party[0].member(member).unwrap().is_away);
    assert_can_play(&mut party, 1);
}

#[test]
fn fault_5_after_30_seconds_it_is_a_loss() {
    let mut party = two_playing();
    party.cut(1, ms(31_000));
    party.run(ms(29_900));
    assert!(!party.is_over());
    party.run(ms(200));
    assert_eq!(party.board(1).fate(), Fate::Left);
    assert!(party.state().has_won(0));

    party.run(ms(3000));
    assert!(party[1].take_has_lost_seat());
    assert_eq!(party.live(1).seat(), Some(1));
    assert_eq!(party.live(1).state().places(), [1, 2]);
}

#[test]
fn fault_5_a_restart_takes_its_seat_back_by_its_earlier_token() {
    let mut party = two_playing();
    let member = party.id(1);
    for _ in 0..2 {
        let token = party.guests[1].token;
        party[1].input(Input::Press(Button::Left));
        party.run(ms(500));
        party.restart(1, ms(1000));
        party.run(ms(2000));
        assert_eq!((party.id(1), party[1].welcome().earlier_token), (member, Some(token)));
        assert!(!party.board(1).state().is_down(0, Button::Left));
        assert_can_play(&mut party, 1);
    }
}

#[test]
fn a_second_running_copy_does_not_steal_the_seat() {
    let mut party = two_playing();
    let mut joining = party.joining(player("Player 1"));
    joining.earlier_tokens.push(party.guests[1].token);
    let copy = party.join_through(joining, |plug| Box::new(plug));
    party.run(ms(500));
    assert_ne!(party.id(copy), party.id(1));
    assert_eq!(party[copy].me().unwrap().name, "Player 1 2");
    assert_eq!(party.live(copy).seat(), None);
    assert_can_play(&mut party, 1);
}

#[test]
fn a_connection_with_the_same_token_replaces_the_first() {
    let mut party = two_playing();
    let mut joining = party.joining(player("Player 1"));
    joining.token = party.guests[1].token;
    let again = party.join_through(joining, |plug| Box::new(plug));
    party.run(ms(500));
    assert_eq!(party[1].status(), Status::Parted(Parting::Told(Reason::Replaced)));
    assert_eq!(party.live(again).seat(), Some(1));
    assert!(party.live(again).own_board().is_some());
}

#[test]
fn what_was_played_during_a_short_cut_is_sent_afterwards() {
    let mut party = two_playing();
    party.tap(1, Button::HardDrop);
    party.run(ms(30));
    party.cut(1, ms(1000));
    party.run(ms(200));
    party.tap(1, Button::HardDrop);
    party.run(ms(2500));
    assert_eq!(party.board(1).figures().pieces, 2);
    assert_eq!(party.board(0).rows_taken().queued, 4);
}

#[test]
fn a_computer_whose_connection_drops_keeps_its_place() {
    let mut party = Party::gathered(narrow::rules(), terms(), 1, ms(0));
    party[0].request(Request::AddComputer(1));
    party.run(ms(500));
    let wire = party.network.computer_wires()[0];
    party.network.world.borrow_mut().cut(wire);
    party.run(ms(35_000));
    let computer = party[0].lobby().members.last().unwrap();
    assert!(computer.is_computer() && computer.is_ready && !computer.is_away);
}

#[test]
fn a_restart_takes_the_seat_of_a_connection_that_has_only_fallen_silent() {
    let mut party = two_playing();
    party.stall(1, ms(60_000));
    party.sleep(1, ms(60_000));
    party.run(ms(4500));
    let mut joining = party.joining(player("Player 1"));
    joining.earlier_tokens.push(party.guests[1].token);
    let again = party.join_through(joining, |plug| Box::new(plug));
    party.run(ms(500));
    assert_eq!(party.live(again).seat(), Some(1));
}

#[test]
fn a_restart_waits_for_a_network_that_is_not_back_yet() {
    let mut party = two_playing();
    party.restart(1, ms(100));
    party.cut(1, ms(10_000));
    party.run(ms(12_000));
    assert_can_play(&mut party, 1);
}

#[test]
fn a_ping_that_is_read_at_a_stale_time_does_not_put_the_board_ahead() {
    let mut party = two_playing();
    party.run(ms(10_000));
    // A program that wakes from a stall first takes a key that was pressed as the stall began.
    let stalled_at = party[1].now();
    party.sleep(1, ms(2200));
    party.run(ms(2150));
    party[1].update(stalled_at + ms(1));
    party.run(ms(3000));
    assert_can_play(&mut party, 1);
}
