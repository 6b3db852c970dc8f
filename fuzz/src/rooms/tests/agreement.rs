//! Whether a guest has the match that its host has.

use fangkuai_room::client::LiveMatch;
use fangkuai_room::play::state::MatchState;
use fangkuai_room::record::PlayerResult;

/// For a match that is over, once the guest has had time to show the end of it.
pub fn assert_agrees(live: &LiveMatch, host: &MatchState) {
    assert!(live.state().is_over());
    assert_eq!(PlayerResult::of_each(live.state()), PlayerResult::of_each(host));
    assert!(live.state().round() == host.round(), "the boards differ");
    for (seat, board) in host.round().unwrap().boards().iter().enumerate() {
        // A player's own board stays where their keys had taken it when the round was called.
        if live.seat() != Some(seat) || !board.is_playing() {
            let shown = live.shown_game(seat).unwrap();
            assert_eq!(shown.well().stack(), board.game().well().stack(), "seat {seat} as shown");
        }
    }
}
