//! How play could go on from a placement, with no piece that its player could not count on.

use fangkuai_engine::{Piece, Well};

use super::moments::Moment;
use crate::position::Position;
use crate::search::bot::Bot;

/// Each search is shown only so many pieces, which keeps its beam wide.
const LOOK_AHEAD: usize = 7;

/// A line of play, made longer by a bot until `is_enough` says so. The bot has the pieces that were in
/// view at the line's last moment, and those that the bag then owed. Garbage that was still waiting is
/// left out, since it only lifts the stack.
pub(super) fn played_on(
    bot: &Bot,
    nodes: u64,
    start: &[Moment],
    is_enough: impl Fn(&[Moment]) -> bool,
) -> Vec<Moment> {
    let mut line = start.to_vec();
    let Some(last) = line.pop() else { return line };
    let mut known = Well::with_queue(last.well.rules().clone(), last.well.board().clone(), []);
    known.set_pieces(&pieces_to_count_on(&last.well), last.well.held());
    line.push(Moment::new(known, last.played));
    while !is_enough(&line) {
        let well = line[line.len() - 1].after();
        let Some(mut position) = Position::of(&well) else { break };
        position.queue.truncate(1);
        position.queue.extend(well.queue().take(LOOK_AHEAD - 1));
        position.bag.clear();
        let Some(&best) = bot.think(&position, nodes).placements.first() else { break };
        line.push(Moment::new(well, best));
    }
    line
}

/// The order within the bag is unknown. The piece that spins is taken to come last, so that a plan
/// must be able to wait for it.
fn pieces_to_count_on(well: &Well) -> Vec<Piece> {
    let mechanics = well.rules().mechanics();
    let mut owed = if mechanics.has_bag { well.bag() } else { Vec::new() };
    owed.sort_by_key(|piece| mechanics.spinning.contains(&piece.letter()));
    well.piece().into_iter().chain(well.previews()).chain(owed).collect()
}
