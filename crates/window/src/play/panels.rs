//! The panels round the well.

use egui::{Rect, vec2};
use fangkuai_app::view::field::{LockView, QueueView, Reading};
use fangkuai_app::view::game::BestThree;
use fangkuai_library::theme::{Figure, Font, Panel};

use super::look::{area, pen};
use super::panel_box::{self, PanelBox};
use super::side::Side;
use super::{keys_panel, lists};
use crate::paint::cells::{self, Alignment};
use crate::paint::colours::{QUIET, TEXT, themed};
use crate::paint::pen::Pen;

/// Paints each of the theme's panels that has something to show. The title and the commands belong
/// to the whole game, so only the side that `leads` has them.
pub fn show(side: &Side<'_>, leads: bool) {
    let has_score_over_it =
        side.game.match_score.is_some() && !side.game.is_crowd() && !side.canvas.is_phone();
    let panels = &side.game.theme.panels;
    show_queues(side);
    show_player_columns(side);
    show_figures(side, has_score_over_it);
    if let (Some(panel), Some(shown)) = (&panels.best_three, &side.game.best_three) {
        best_three(side, panel, shown);
    }
    if let (Some(panel), Some(shown)) = (&panels.piece_counts, &side.field.piece_counts) {
        lists::piece_counts(side, panel, shown);
    }
    if let (Some(panel), Some(shown)) = (&panels.sections, &side.field.sections) {
        lists::sections(side, panel, shown);
    }
    if let (Some(panel), Some(shown)) = (&panels.lock, &side.field.lock) {
        lock_delay(side, panel, shown);
    }

    if leads && let Some(panel) = unless_trimmed(side, &panels.title) {
        title(side, panel);
    }
    if let Some(help) = &side.game.key_help {
        if let Some(panel) = unless_trimmed(side, &panels.keys) {
            keys_panel::keys(side, panel, &side.field.keys, help);
        }
        // A room's own bar has its commands.
        let lists_commands = leads && side.game.room.is_none();
        if lists_commands && let Some(panel) = unless_trimmed(side, &panels.commands) {
            keys_panel::commands(side, panel, help);
        }
    }
}

/// The score of a match, where that stands over the wells, takes the place of each side's rounds.
fn show_figures(side: &Side<'_>, has_score_over_it: bool) {
    let mut shown = Vec::new();
    for (figure, panel) in side.game.theme.panels.figures() {
        if let Some(reading) = side.field.reading(figure)
            && !(figure == Figure::Rounds && has_score_over_it)
        {
            shown.push((panel, reading));
        }
    }
    let without_boxes = shown.iter().filter(|(panel, _)| panel.fill.is_none());
    panel_box::plates(side, without_boxes.map(|(panel, _)| panel_box::place(side, panel)));
    for (panel, shown) in shown {
        reading(side, panel, shown);
    }
}

/// Paints the previews and the hold.
pub fn show_queues(side: &Side<'_>) {
    let panels = &side.game.theme.panels;
    if let (Some(panel), Some(shown)) = (&panels.next, &side.field.next) {
        queue(side, panel, shown);
    }
    if let (Some(panel), Some(shown)) = (&panels.hold, &side.field.hold) {
        queue(side, panel, shown);
    }
}

/// Paints the name, hold, previews and keys of each of two who share a field.
fn show_player_columns(side: &Side<'_>) {
    for (column, sharer) in side.game.theme.player_columns.iter().zip(&side.field.sharers) {
        panel_box::plates(side, [panel_box::place(side, &column.name)]);
        let mut name = PanelBox::open(side, &column.name);
        name.write(&sharer.name, name.pen);
        if let Some(hold) = &sharer.hold {
            queue(side, &column.hold, hold);
        }
        if let Some(next) = &sharer.next {
            queue(side, &column.next, next);
        }
        if let Some(help) = &side.game.key_help {
            keys_panel::keys(side, &column.keys, &sharer.keys, help);
        }
    }
}

/// A panel that play can do without is left out, and not squeezed, when its corner is trimmed off.
fn unless_trimmed<'a>(side: &Side<'_>, panel: &'a Option<Panel>) -> Option<&'a Panel> {
    panel.as_ref().filter(|panel| side.kept.x_range().contains(panel.at[0].0))
}

fn queue(side: &Side<'_>, panel: &Panel, queue: &QueueView) {
    let theme = side.theme();
    let cell = panel.cell.unwrap_or(theme.well.cell).0;
    let slots = queue.slots as f32;
    let mut rect = area(panel.at, panel.size);
    if panel.fill.is_some() {
        // A box made for many previews closes up round fewer.
        let needed = 2.0 * panel.padding.0 + panel.spacing.0 + 3.0 * cell * slots;
        rect.set_height(rect.height().min(needed));
    }
    let mut panel_box = PanelBox::open_at(side, panel, rect);
    panel_box.write_caption(&queue.caption);

    let slot = vec2(panel_box.room.width(), panel_box.room.height() / slots);
    let padding = if queue.slots > 1 { slot.y / 20.0 } else { 0.0 };
    let alignment = if panel.whole_grid { Alignment::InGrid } else { Alignment::Centre };
    let canvas = side.canvas.faded(if queue.is_spent { 0.35 } else { 1.0 });
    for (index, piece) in queue.pieces.iter().enumerate() {
        let corner = panel_box.room.min + vec2(0.0, slot.y * index as f32);
        let room = Rect::from_min_size(corner, slot).shrink2(vec2(0.0, padding));
        cells::preview(&canvas, theme, piece, room, cell, alignment);
    }
}

fn reading(side: &Side<'_>, panel: &Panel, reading: &Reading) {
    let mut panel_box = PanelBox::open(side, panel);
    let pen = match reading.tint {
        Some(tint) => panel_box.pen.coloured(themed(tint.colour())),
        None => panel_box.pen,
    };
    if panel.inline {
        panel_box.write(&format!("{}{}", reading.caption.themed, reading.words), pen);
    } else {
        panel_box.write_caption(&reading.caption);
        panel_box.write(&reading.words, pen);
    }
}

fn title(side: &Side<'_>, panel: &Panel) {
    let theme = side.game.theme;
    let mut panel_box = PanelBox::open(side, panel);
    let title_pen = panel_box.pen;
    panel_box.write(&side.game.title, title_pen);
    let variant_pen = match theme.canvas.font {
        // A theme picks the size that suits the pixel font's dots, so that size is kept.
        Font::Pixel => title_pen,
        Font::Sans if side.canvas.is_scenic() => pen(theme, title_pen.size * 0.64, TEXT),
        Font::Sans => pen(theme, title_pen.size * 0.64, QUIET),
    };
    let variant_pen = Pen { align: title_pen.align, room: title_pen.room, ..variant_pen };
    panel_box.write(&side.game.variant, variant_pen);
    if let Some(remark) = &side.game.remark {
        panel_box.write(remark, variant_pen);
    }
}

fn best_three(side: &Side<'_>, panel: &Panel, best: &BestThree) {
    let mut panel_box = PanelBox::open(side, panel);
    panel_box.write_caption(&best.caption);
    for score in best.scores {
        panel_box.write(&score.to_string(), panel_box.pen);
    }
}

/// Paints a bar for the lock delay that is left, and a dot for each reset.
fn lock_delay(side: &Side<'_>, panel: &Panel, lock: &LockView) {
    let PanelBox { room, pen, .. } = PanelBox::open(side, panel);
    let spent = pen.colour.gamma_multiply(0.15);
    let lit = pen.colour.gamma_multiply(if lock.is_grounded { 1.0 } else { 0.3 });
    let bar_share = if lock.resets == 0 { 1.0 } else { 0.6 };
    let (bar, dots) = room.split_left_right_at_fraction(bar_share);

    let radius = room.height() / 2.0;
    let (time_left, _) = bar.split_left_right_at_fraction(lock.share_left);
    side.canvas.fill(bar, radius, spent);
    side.canvas.fill(time_left, radius, lit);

    let step = dots.width() / (f32::from(lock.resets) + 1.0);
    let dot_radius = (radius * 1.2).min(step / 2.0);
    for reset in 1..=lock.resets {
        let at = dots.left_center() + vec2(step * (f32::from(reset) + 0.7), 0.0);
        let colour = if reset <= lock.resets_left { lit } else { spent };
        side.canvas.dot(at, dot_radius, colour);
    }
}
