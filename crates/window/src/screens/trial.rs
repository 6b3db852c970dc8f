//! The bot or the solver at work on a game, with its verdict.

use egui::{Rect, Vec2, vec2};
use fangkuai_app::view::create::TrialView;
use fangkuai_app::view::shelves::Still;
use fangkuai_library::theme::Theme;

use crate::paint::canvas::Canvas;
use crate::paint::cells::{Grid, whole_side};
use crate::paint::colours::{BACKGROUND, DOT, TEXT, themed};
use crate::paint::pen::Pen;
use crate::paint::widgets::{panel, titled_panel};

pub const BANNER_HEIGHT: f32 = 96.0;
/// Pieces appear just over the field.
const ROWS_ABOVE: u8 = 1;
const LARGEST_CELL: f32 = 30.0;

fn verdict_pen(trial: &TrialView, size: f32) -> Pen {
    let (_, mood) = trial.verdict;
    Pen::bold(size, TEXT).coloured(themed(mood.quiet_colour()))
}

/// A tall panel, with the verdict under the field.
pub fn show(canvas: &Canvas<'_>, rect: Rect, trial: &TrialView, theme: &Theme) {
    let inside = titled_panel(canvas, rect, &trial.caption).with_min_y(rect.top() + 44.0);
    let (verdict, _) = &trial.verdict;
    let pen = verdict_pen(trial, 15.0);
    let Some(still) = &trial.field else {
        canvas.paragraph(inside.min + vec2(0.0, 8.0), verdict, pen.within(inside.width()));
        return;
    };
    let width = (canvas.width_of(verdict, pen) + 2.0).min(inside.width());
    let height = canvas.height_of(verdict, pen.within(width));
    canvas.paragraph(
        inside.center_bottom() - vec2(width / 2.0, height),
        verdict,
        pen.within(width),
    );
    field(canvas, inside.with_max_y(inside.bottom() - height - 12.0), still, theme);
}

/// A low panel for a phone, with the verdict beside a small field.
pub fn banner(canvas: &Canvas<'_>, rect: Rect, trial: &TrialView, theme: &Theme) {
    const FIELD_WIDTH: f32 = 64.0;
    panel(canvas, rect);
    let mut words = rect.shrink2(vec2(14.0, 8.0));
    if let Some(still) = &trial.field {
        field(canvas, words.with_max_x(words.left() + FIELD_WIDTH), still, theme);
        words.min.x += FIELD_WIDTH + 12.0;
    }
    canvas.label(words.min + vec2(0.0, 10.0), &trial.caption, Pen::CAPTION.within(words.width()));
    let (verdict, _) = &trial.verdict;
    let pen = verdict_pen(trial, 14.0).within(words.width());
    canvas.clipped(words).paragraph(words.min + vec2(0.0, 22.0), verdict, pen);
}

fn field(canvas: &Canvas<'_>, room: Rect, still: &Still, theme: &Theme) {
    let top = still.rows + ROWS_ABOVE;
    let cells = vec2(still.columns.into(), top.into());
    let side = whole_side(canvas, (room.size() / cells).min_elem().min(LARGEST_CELL));
    let whole = Rect::from_center_size(room.center(), cells * side);
    let well = whole.with_min_y(whole.top() + side * f32::from(ROWS_ABOVE));
    let fill = theme.well.fill.or(theme.canvas.background);
    canvas.fill(well, 0.0, fill.map_or(BACKGROUND, themed));
    let walls = well.expand2(Vec2::splat(1.0));
    let corners = [walls.left_top(), walls.left_bottom(), walls.right_bottom(), walls.right_top()];
    canvas.line(corners, 1.5, DOT);

    let grid = Grid::new(canvas, theme, well.left_bottom(), side);
    grid.empty_cells(still.columns, still.rows);
    grid.stack(&still.stack, top.into());
    if let Some(piece) = &still.piece {
        grid.piece(piece, top.into());
    }
}
