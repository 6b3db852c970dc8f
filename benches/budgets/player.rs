//! A simple player, so that the benchmarks have games with clears and attacks in them.

use fangkuai_engine::{
    Button, Input, Label, Ranking, Record, Recording, RuleSet, Side, Ticks, Turn, Well,
};

/// The presses for the drop that leaves the lowest and smoothest stack with the fewest holes.
pub fn presses(well: &Well) -> Vec<Button> {
    let width = i32::from(well.rules().width());
    let tries = (0..4).flat_map(|turns| (-width..width).map(move |shift| (turns, shift)));
    let judged = tries.filter_map(|(turns, shift): (usize, i32)| {
        let (mut well, side) = (well.clone(), if shift < 0 { Side::Left } else { Side::Right });
        let steps = shift.unsigned_abs() as usize;
        ((0..turns).all(|_| well.turn(Turn::Forward)) && (0..steps).all(|_| well.shift(side)))
            .then_some(())?;
        well.hard_drop();
        well.lock()?;
        Some((
            cost(&well),
            [vec![Button::Rotate; turns], vec![side.into(); steps], vec![Button::HardDrop]]
                .concat(),
        ))
    });
    judged
        .min_by_key(|(cost, presses)| (*cost, presses.len()))
        .map(|best| best.1)
        .unwrap_or_default()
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
