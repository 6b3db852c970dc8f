//! A simple player, so that the benchmarks have games with clears and attacks in them.

use fangkuai_engine::{
    Button, Input, Label, Ranking, Record, Recording, RuleSet, Side, Ticks, Turn, Well,
};

/// The presses for the drop that leaves the lowest and smoothest stack with the fewest holes.
pub fn presses(well: &Well) -> Vec<Button> {
    let width = i32::from(well.rules().width());
    let mut drops = Vec::new();
    for turns in 0..4 {
        for shift in -width..width {
            drops.extend(try_drop(well.clone(), turns, shift));
        }
    }
    let best = drops.into_iter().min_by_key(|(cost, presses)| (*cost, presses.len()));
    best.map(|(_, presses)| presses).unwrap_or_default()
}

/// The cost of a drop and its presses, if the piece can get there.
fn try_drop(mut well: Well, turns: usize, shift: i32) -> Option<(i32, Vec<Button>)> {
    let side = if shift < 0 { Side::Left } else { Side::Right };
    let steps = shift.unsigned_abs() as usize;
    let gets_there =
        (0..turns).all(|_| well.turn(Turn::Forward)) && (0..steps).all(|_| well.shift(side));
    if !gets_there {
        return None;
    }
    well.hard_drop();
    well.lock()?;
    let presses = [vec![Button::Rotate; turns], vec![side.into(); steps], vec![Button::HardDrop]];
    Some((cost(&well), presses.concat()))
}

fn cost(well: &Well) -> i32 {
    let board = well.board();
    let heights = board.heights();
    let bumps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    let total: i32 = heights.iter().sum();
    3 * total + 14 * (total - board.cells().count() as i32) + 2 * bumps
}

/// A game of Zen at about two pieces a second.
pub fn zen(seconds: u64, seed: u64) -> Record {
    let mut game = Recording::new(RuleSet::built_in("zen").unwrap(), &[], seed);
    while game.state().now() < Ticks(seconds * 1000) {
        for button in presses(game.state().games()[0].well()) {
            for input in [Input::Press(button), Input::Release(button)] {
                game.advance(game.state().now() + Ticks(55), &mut Vec::new());
                game.input(0, input, &mut Vec::new());
            }
        }
    }
    game.input(0, Input::Quit, &mut Vec::new());
    let date = jiff::Timestamp::from_second(1_800_000_000 + seed as i64).unwrap();
    game.record(Label::new(date.to_string(), Ranking::Ranked))
}
