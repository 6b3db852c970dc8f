//! One field, as far as its own game says what to show.

use fangkuai_engine::{Button, Cell, Game, Measure, Well};
use fangkuai_library::theme::{Panel, Theme};

use super::pieces;
use crate::text::Text;
use crate::view::field::{Caption, Charge, FadingCell, FieldView, LockView, QueueView};

/// A stack within this many rows of the top is in danger.
const DANGER_ROWS: i32 = 4;
/// The danger is at its fullest once the stack is so many rows into those.
const ROWS_TO_FULL_DANGER: f32 = 3.0;
/// How much shows of a cell that has vanished, to someone who is only watching a replay.
const TRACE_OPACITY: f32 = 0.16;

/// What only the whole game knows is left empty: the name, the readings, the keys and what is recent.
/// `well` is the game's [shown well](Game::shown_well), which is a copy during a clear.
pub fn view(game: &Game, well: &Well, theme: &Theme, text: &Text) -> FieldView {
    let field = cells_and_garbage(game, well, theme);
    FieldView {
        ghost: well.ghost().filter(|_| theme.dress.ghost).map(pieces::on_field),
        spawn_warning: spawn_warning(well, field.danger),
        finish_line: finish_line(well),
        rows_left: rows_left(well),
        next: theme.panels.next.as_ref().and_then(|panel| previews(well, panel, text)),
        hold: theme.panels.hold.as_ref().and_then(|panel| hold(well, panel, text)),
        charge: charge(well, text).filter(|_| well.rules().surge(0).is_some()),
        lock: lock(game),
        ..field
    }
}

/// Only the cells and the garbage, which is quick enough for a hundred fields a frame.
pub fn miniature(game: &Game, theme: &Theme) -> FieldView {
    cells_and_garbage(game, &game.shown_well(), theme)
}

fn cells_and_garbage(game: &Game, shown: &Well, theme: &Theme) -> FieldView {
    let well = game.well();
    let mut clearing = Vec::new();
    if let Some((_, placed)) = game.clearing() {
        clearing.extend(placed.rows());
    }
    let board = shown.board();
    let mut stack = Vec::with_capacity(board.height() as usize * usize::from(well.rules().width()));
    let mut fading = Vec::new();
    // A board's cells come from nested iterators, which `for_each` runs faster than a `for` does.
    board.cells().for_each(|(cell, letter)| match shown.opacity(cell) {
        100 => stack.push((cell, letter)),
        // A row shows as it clears, however far it had faded.
        _ if clearing.contains(&cell.y) => stack.push((cell, letter)),
        0 => {}
        percent => fading.push(FadingCell { cell, letter, opacity: f32::from(percent) / 100.0 }),
    });
    FieldView {
        name: String::new(),
        is_minor: false,
        badge: None,
        out: None,
        click: None,
        is_ghost: false,
        is_beaten: false,
        level_theme: None,
        columns: well.rules().width(),
        rows: well.rules().height(),
        is_big: well.rules().is_big(),
        stack,
        fading,
        sharers: Vec::new(),
        piece: well.piece().or(well.last_piece()).map(pieces::on_field),
        ghost: None,
        clearing,
        garbage: well.stack().incoming(),
        garbage_travelling: well.stack().incoming() - well.stack().arrived(),
        rise: rise(well),
        danger: danger(well, theme),
        spawn_warning: Vec::new(),
        finish_line: None,
        rows_left: None,
        marks: Vec::new(),
        paint: None,
        effects: Vec::new(),
        next: None,
        hold: None,
        readings: Vec::new(),
        piece_counts: None,
        sections: None,
        gap: None,
        callout: None,
        moment: None,
        charge: None,
        lock: None,
        keys: Vec::new(),
        is_untouched: false,
    }
}

/// Lets a trace show of every cell that has faded.
pub fn show_vanished_cells(field: &mut FieldView, game: &Game) {
    for fading in &mut field.fading {
        fading.opacity = fading.opacity.max(TRACE_OPACITY);
    }
    let shown = game.shown_well();
    for (cell, letter) in shown.board().cells() {
        if shown.opacity(cell) == 0 && !field.clearing.contains(&cell.y) {
            field.fading.push(FadingCell { cell, letter, opacity: TRACE_OPACITY });
        }
    }
}

pub fn spawn_warning(well: &Well, danger: f32) -> Vec<Cell> {
    match well.previews().next() {
        Some(next) if danger > 0.0 && well.ending().is_none() => next.cells().collect(),
        _ => Vec::new(),
    }
}

fn rise(well: &Well) -> Option<f32> {
    let next = well.next_rise()?;
    Some(1.0 - next.left.0 as f32 / next.whole_wait.0 as f32)
}

/// `usual` is the id of the words for a panel that has none of its own.
pub fn caption(panel: &Panel, usual: &str, text: &Text) -> Caption {
    let usual = text.get(usual);
    let themed = panel.caption(text.language()).unwrap_or(&usual).to_owned();
    Caption { themed, usual }
}

/// Only a theme with rails has anything to show it with.
pub fn danger(well: &Well, theme: &Theme) -> f32 {
    if theme.well.rails.is_none() {
        return 0.0;
    }
    let height = well.board().height() + well.stack().incoming().min(64) as i32;
    let highest_safe = i32::from(well.rules().height()) - DANGER_ROWS - 1;
    ((height - highest_safe) as f32 / ROWS_TO_FULL_DANGER).clamp(0.0, 1.0)
}

pub fn charge(well: &Well, text: &Text) -> Option<Charge> {
    let chain = well.tally().back_to_backs;
    let is_ready = well.rules().surge(chain).is_some_and(|rows| rows > 0);
    let words = text.count(if is_ready { "surge-of" } else { "chain-of" }, chain.into());
    (chain > 0).then_some(Charge { words, is_ready })
}

fn finish_line(well: &Well) -> Option<i32> {
    let left = well.rules().goal().lines?.checked_sub(well.tally().lines)?;
    let rows = u32::from(well.rules().height());
    (1..rows).contains(&left).then_some(left as i32)
}

fn rows_left(well: &Well) -> Option<u32> {
    if well.rules().measure() == Measure::Combo {
        return well.tally().streak.checked_sub(1).filter(|&combo| combo > 0);
    }
    let progress = well.progress()?;
    let left = progress.total - progress.done;
    (well.rules().measure() == Measure::Time && left > 0).then_some(left)
}

pub fn previews(well: &Well, panel: &Panel, text: &Text) -> Option<QueueView> {
    let slots = well.rules().previews();
    (slots > 0).then(|| QueueView {
        caption: caption(panel, "next", text),
        slots,
        pieces: well.previews().map(pieces::preview).collect(),
        is_spent: false,
    })
}

pub fn hold(well: &Well, panel: &Panel, text: &Text) -> Option<QueueView> {
    well.rules().has(Button::Hold).then(|| QueueView {
        caption: caption(panel, "hold", text),
        slots: 1,
        pieces: Vec::from_iter(well.held().map(pieces::preview)),
        is_spent: !well.can_hold(),
    })
}

fn lock(game: &Game) -> Option<LockView> {
    let progress = game.lock_progress()?;
    Some(LockView {
        share_left: progress.left.0 as f32 / progress.delay.0 as f32,
        resets: progress.resets,
        resets_left: progress.resets_left,
        is_grounded: game.well().is_grounded(),
    })
}
