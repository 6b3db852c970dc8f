//! The charts of the results screen.

use eframe::egui::{Rect, lerp, pos2, vec2};
use fangkuai_app::{Text, grouped};

use crate::paint::colours::{DOT, EDGE, GOOD, QUIET, TEXT};
use crate::paint::{Canvas, Pen};

/// A dot for each run, and a line for the best so far. `ends_with_this` lights the last dot.
pub fn runs(
    canvas: &Canvas<'_>,
    room: Rect,
    runs: &[(u64, u64)],
    ends_with_this: bool,
    text: &Text,
) {
    let Some(&(_, best)) = runs.last() else {
        canvas.text(room.center(), &text.get("no-scores"), Pen::new(16.0, QUIET).centred());
        return;
    };
    let (top, pen) = (round_up(best), Pen::new(13.0, QUIET));
    let labels = canvas.width_of(&grouped(top), pen) + 18.0;
    let plot = Rect::from_min_max(room.min + vec2(labels, 16.0), room.max - vec2(0.0, 12.0));
    let y = |value: u64| lerp(plot.bottom()..=plot.top(), value as f32 / top as f32);
    for value in [0, top / 2, top] {
        canvas.text(pos2(room.left(), y(value)), &grouped(value), pen);
        canvas.fill(
            Rect::from_x_y_ranges(plot.x_range(), y(value)..=y(value) + canvas.whole(1.0)),
            0.0,
            EDGE,
        );
    }
    let x = |index: usize| lerp(plot.x_range(), (index as f32 + 0.5) / runs.len() as f32);
    for (index, &(merit, best)) in runs.iter().enumerate() {
        canvas.dot(pos2(x(index), y(merit)), 3.6, DOT);
        if let Some(&(_, before)) = index.checked_sub(1).map(|before| &runs[before]) {
            let corner = pos2(x(index), y(before));
            canvas.line([pos2(x(index - 1), corner.y), corner], 2.0, GOOD);
            canvas.line([corner, pos2(corner.x, y(best))], 2.0, GOOD);
        }
    }
    if ends_with_this {
        let merit = runs[runs.len() - 1].0;
        canvas.dot(pos2(x(runs.len() - 1), y(merit)), 6.0, if merit == best { GOOD } else { TEXT });
    }
}

/// A round number, at least `value`, whose half is round too.
fn round_up(value: u64) -> u64 {
    let step = 2 * 10u64.pow((value / 2).max(5).ilog10());
    value.max(10).div_ceil(step).saturating_mul(step)
}

/// A bar for each player's wins.
pub fn wins(canvas: &Canvas<'_>, room: Rect, wins: [usize; 2], text: &Text) {
    let most = wins[0].max(wins[1]);
    for (player, count) in wins.into_iter().enumerate() {
        let y = lerp(room.y_range(), 0.25 + 0.42 * player as f32);
        let track =
            Rect::from_x_y_ranges(room.left() + 130.0..=room.right() - 90.0, y - 12.0..=y + 12.0);
        let colour = if count == most { GOOD } else { DOT };
        canvas.text(pos2(room.left(), y), &text.player(player), Pen::bold(20.0, TEXT));
        canvas.fill(track, 8.0, EDGE);
        canvas.fill(
            track.split_left_right_at_fraction(count as f32 / most.max(1) as f32).0,
            8.0,
            colour,
        );
        canvas.text(
            pos2(room.right(), y),
            &grouped(count as u64),
            Pen::bold(32.0, TEXT).right().within(76.0),
        );
    }
}
