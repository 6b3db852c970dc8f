//! Two games on one field.
//!
//! Each player has a whole game of their own, with its own piece, queue, hold and timers. Whatever one
//! does to the field or the totals is at once copied into the other, so both always hold the same. The
//! two falling pieces pass through each other. One that locks over the other lifts it out of the way.

use crate::game::Game;
use crate::game::event::Event;
use crate::time::Ticks;
use crate::well::Ending;

/// Does something to one player's game, and then brings their partner's up to date.
pub(crate) fn act(
    games: &mut [Game; 2],
    player: usize,
    events: &mut Vec<(usize, Event)>,
    action: impl FnOnce(&mut Game, &mut Vec<Event>),
) {
    let mut happened = Vec::new();
    action(&mut games[player], &mut happened);
    events.extend(happened.drain(..).map(|event| (player, event)));
    // Taking a field over can change it again, as when it makes the partner's piece lock.
    let mut changed = player;
    while !games[0].well().has_field_of(games[1].well()) {
        let partner = 1 - changed;
        let [from, to] = games.get_disjoint_mut([changed, partner]).expect("there are two players");
        if let Some(ending) = from.well().ending().filter(|&ending| ends_both(ending)) {
            to.end(ending);
        }
        to.share_field(from, &mut happened);
        events.extend(happened.drain(..).map(|event| (partner, event)));
        changed = partner;
    }
    if let Some(ending) = ending(games) {
        for game in games {
            game.end(ending);
        }
    }
}

/// Runs a tick for the first player and then for the second. Time passes only after both, since it
/// would otherwise be copied from one game into the other, and pass there twice.
pub(crate) fn run_tick(games: &mut [Game; 2], tick: Ticks, events: &mut Vec<(usize, Event)>) {
    for player in 0..games.len() {
        if games[player].next_due() == Some(tick) {
            act(games, player, events, Game::run_tick);
        }
    }
    for game in games {
        game.wait_until(tick + Ticks(1));
    }
}

/// How the two have ended, if they have. A player who is out of pieces waits for the other.
pub(crate) fn ending(games: &[Game; 2]) -> Option<Ending> {
    let endings = games.each_ref().map(|game| game.well().ending());
    if endings == [Some(Ending::OutOfPieces); 2] {
        return Some(Ending::OutOfPieces);
    }
    endings.into_iter().flatten().find(|&ending| ends_both(ending))
}

fn ends_both(ending: Ending) -> bool {
    ending != Ending::OutOfPieces
}
