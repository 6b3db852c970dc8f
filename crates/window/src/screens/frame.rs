//! The name, tabs and footer round the menus.

use eframe::egui::{Pos2, Rect, pos2, vec2};
use fangkuai_app::{App, Command};

use crate::paint::colours::{BACKGROUND, FOCUS, QUIET, TEXT};
use crate::paint::widgets::{HINT, Hint, hint_row};
use crate::paint::{Canvas, Pen};

const WIDEST: f32 = 1168.0;

/// The room between the tabs and the footer.
pub fn room(canvas: &Canvas<'_>) -> Rect {
    let window = canvas.window();
    let (margin, top, foot) = match canvas.is_narrow() {
        true => (18.0, 88.0, 56.0),
        false => (((window.width() - WIDEST) / 2.0).max(32.0), 120.0, 78.0),
    };
    Rect::from_min_max(pos2(margin, top), window.max - vec2(margin, foot))
}

/// `aside` goes at the footer's right.
pub fn show(canvas: &Canvas<'_>, app: &App, aside: Option<String>) {
    let (page, text, narrow) = (room(canvas), app.text(), canvas.is_narrow());
    let (y, side, gap) = if narrow { (42.0, 40.0, 16.0) } else { (74.0, 52.0, 50.0) };
    let logo = Rect::from_center_size(pos2(page.left() + side / 2.0, y), vec2(side, side));
    canvas.fill(logo, 10.0, FOCUS);
    canvas.text(logo.center(), "方", Pen::bold(side * 0.67, BACKGROUND).centred());
    if !narrow {
        canvas.text(
            logo.right_center() + vec2(14.0, 0.0),
            &text.get("name"),
            Pen::bold(32.0, TEXT),
        );
    }
    app.tabs().iter().rev().fold(pos2(page.right(), y + 1.0), |right, choice| {
        let width = tab(
            canvas,
            right,
            &text.get(choice.label),
            choice.command,
            Some(choice.command) == app.tab().map(Command::Open),
        );
        right - vec2(width + gap, 0.0)
    });

    let mut footer = app.footer();
    if narrow {
        // The cards and tabs already offer the others.
        footer.retain(|choice| {
            matches!(
                choice.command,
                Command::Mute
                    | Command::Language
                    | Command::OpenFile
                    | Command::Back
                    | Command::Try
            )
        });
    }
    let y = page.bottom() + 30.0;
    let write_aside = |aside: String| {
        canvas.text(pos2(page.right(), y), &aside, HINT.right().within(page.width() * 0.32)) + 24.0
    };
    let taken = aside.filter(|_| !narrow).map_or(0.0, write_aside);
    hint_row(
        canvas,
        pos2(page.left(), y),
        &Hint::of_choices(&footer, text),
        HINT.within(page.width() - taken),
    );
}

fn tab(canvas: &Canvas<'_>, right: Pos2, label: &str, command: Command, current: bool) -> f32 {
    let pen = Pen::bold(if canvas.is_narrow() { 16.0 } else { 19.0 }, QUIET).right();
    let width = canvas.width_of(label, pen);
    let rect = Rect::from_min_max(right - vec2(width, 22.0), right + vec2(0.0, 22.0));
    let lit = current || canvas.button(rect.expand2(vec2(8.0, 0.0)), label, command).over;
    canvas.text(right, label, if lit { pen.coloured(TEXT) } else { pen });
    if current {
        canvas.fill(rect.with_min_y(rect.bottom() - 3.0), 1.5, FOCUS);
    }
    width
}
