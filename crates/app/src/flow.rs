//! How a game starts, pauses and ends here.

use fangkuai_engine::{Flow, RetryKey};
use fangkuai_library::catalogue::Playable;

/// The rule file's flow, except that one tap never restarts a game that someone else is playing too.
pub fn flow_of(game: &Playable) -> Flow {
    let mut flow = game.rule_set.presentation().flow;
    if game.rule_set.rules().players() > 1 {
        flow.retry = RetryKey::Hold;
    }
    flow
}
