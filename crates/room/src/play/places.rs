//! Who is ahead in a round, and when it is decided.
//!
//! Boards are compared by their own clocks, and never by the order in which the host heard of them.
//! So a round is not over until every board that could still change its result has been played past
//! the tick that decides it, and a slow connection neither wins nor loses a close finish.

use std::time::Duration;

use fangkuai_engine::{Measure, Ticks};

use super::board::{Board, Fate};
use super::table::Table;

/// How long the others may race on, after the first has reached the goal.
const LAST_CALL: Duration = Duration::from_secs(20);

/// How well a board has done. More is better, and the first number counts most.
type Merit = (u8, u64, u64);

fn merit(table: &Table, board: &Board) -> Merit {
    let well = board.game().well();
    let Ticks(lasted) = board.game().now();
    let score = well.tally().score;
    let lines = well.tally().lines.into();
    let measure = table.rules().measure();
    let is_against_the_clock = measure == Measure::Time;
    match board.fate() {
        Fate::Left if table.is_race => (0, lasted, 0),
        Fate::Finished if is_against_the_clock || !table.is_race => (3, u64::MAX - lasted, 0),
        _ if table.is_race && is_against_the_clock => {
            (2, well.progress().map_or(0, |progress| progress.done.into()), 0)
        }
        Fate::Left => (1, lasted, 0),
        Fate::Lost if !table.is_race => (1, lasted, 1),
        _ if table.is_race && measure == Measure::Survival => (2, lasted, lines),
        _ if measure == Measure::Combo => (2, well.tally().longest_combo.into(), lines),
        _ if measure == Measure::Lines => (2, lines, score),
        _ => (2, score, lines),
    }
}

/// Each seat's place, from 1.
pub fn of_boards(table: &Table, boards: &[Board]) -> Vec<usize> {
    by_merit(table, |seat| merit(table, &boards[seat]))
}

/// Each seat's place, from 1. A side does as well as its best player, and equal sides share a place.
pub fn by_merit<M: Ord + Copy>(table: &Table, merit_of: impl Fn(usize) -> M) -> Vec<usize> {
    let mut ranked = Vec::from_iter(table.seats().map(|seat| (merit_of(seat), table.side(seat))));
    ranked.sort_unstable_by(|one, other| other.cmp(one));
    let mut best_of_each_side: Vec<(M, usize)> = Vec::new();
    for (merit, side) in ranked {
        if best_of_each_side.iter().all(|&(_, listed)| listed != side) {
            best_of_each_side.push((merit, side));
        }
    }
    let mut places = Vec::new();
    for seat in table.seats() {
        let own = best_of_each_side.iter().find(|&&(_, side)| side == table.side(seat));
        let is_ahead = |(merit, _): &(M, usize)| own.is_some_and(|(own, _)| merit > own);
        places.push(1 + best_of_each_side.partition_point(is_ahead));
    }
    places
}

pub fn is_decided(table: &Table, boards: &[Board]) -> bool {
    let ends_of = |fate: Fate| {
        boards.iter().filter(move |board| board.fate() == fate).map(|board| board.game().now())
    };
    let playing = boards.iter().filter(|board| board.is_playing());
    let Some(slowest) = playing.map(Board::mark).min() else { return true };
    // Two who play together end together.
    if table.is_together() {
        return false;
    }
    let first_finish = ends_of(Fate::Finished).min();

    if table.is_race {
        let last_call = table.rate().tick_at(LAST_CALL);
        let is_past_last_call = table.rules().measure() == Measure::Time
            && first_finish.is_some_and(|first| slowest > first + last_call);
        // Those whose time is not yet up are only a moment behind.
        let is_time_up = ends_of(Fate::OutOfTime).next().is_some();
        return is_past_last_call || (!is_time_up && is_last_side_ahead(table, boards));
    }
    if first_finish.is_some_and(|first| slowest > first) {
        return true;
    }
    let is_standing = |&seat: &usize| !matches!(boards[seat].fate(), Fate::Lost | Fate::Left);
    table.is_one_side(table.seats().filter(is_standing))
        && ends_of(Fate::Lost).all(|last_tick| slowest > last_tick)
}

/// Whether only one side still races, and it has passed all the others.
fn is_last_side_ahead(table: &Table, boards: &[Board]) -> bool {
    let mut racing = table.seats().filter(|&seat| boards[seat].is_playing());
    if !table.is_one_side(racing.clone()) {
        return false;
    }
    let Some(last) = racing.next() else { return true };
    let places = of_boards(table, boards);
    table.seats().all(|seat| !table.are_opponents(seat, last) || places[seat] > places[last])
}
