//! Teams and handicaps.

use fangkuai_engine::Button;
use fangkuai_room::wire::lobby::Terms;
use fangkuai_room::wire::to_host::{Request, Seating};

use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, terms};

/// The owner gives each player a team and a handicap.
fn seated(has_teams: bool, seatings: &[(u32, u32)]) -> Party {
    let terms = Terms { has_teams, ..terms() };
    let mut party = Party::gathered(narrow::rules(), terms, seatings.len(), ms(0));
    for (guest, &(team, handicap)) in seatings.iter().enumerate() {
        let member = party.id(guest);
        party[0].request(Request::Seating(Seating { member, team, handicap, level: 0 }));
    }
    party
}

#[test]
fn a_team_never_attacks_itself_and_wins_together() {
    let mut party = seated(true, &[(1, 0), (1, 0), (2, 0), (2, 0)]);
    party.start();
    for _ in 0..6 {
        party.tap(0, Button::HardDrop);
        party.run(ms(300));
    }
    let queued = [0, 1, 2, 3].map(|seat| party.board(seat).rows_taken().queued);
    assert_eq!((queued[0] + queued[1], queued[2] + queued[3]), (0, 12));

    for loser in [0, 2, 3] {
        assert!(!party.is_over());
        party.top_out(loser);
        party.run(ms(500));
    }
    assert_eq!(party.state().places(), [1, 1, 2, 2]);
    let wins = Vec::from_iter(party[0].lobby().members.iter().map(|member| member.wins));
    assert_eq!(wins, [1, 1, 0, 0]);
}

#[test]
fn players_who_are_all_of_one_team_get_no_match() {
    let mut party = seated(true, &[(2, 0), (2, 0)]);
    party.get_ready();
    party.run(ms(5000));
    assert!(!party.has_match());
}

#[test]
fn a_handicap_is_rows_of_garbage_on_that_board_alone() {
    let mut party = seated(false, &[(1, 0), (1, 7), (1, 3)]);
    party.start();
    for (seat, rows) in [0, 7, 3].into_iter().enumerate() {
        assert_eq!(party.board(seat).game().well().board().garbage_rows(), rows);
        let own = party.live(seat).own_board().unwrap();
        assert_eq!(own.game().well().board().garbage_rows(), rows);
    }
}
