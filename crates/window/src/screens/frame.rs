//! The name, tabs and footer round the home and scores screens.

use eframe::egui::{Pos2, Rect, pos2, vec2};
use fangkuai_app::{App, Command};

use crate::paint::colours::{BACKGROUND, FOCUS, QUIET, TEXT};
use crate::paint::widgets::{HINT, Hint, hint_row};
use crate::paint::{Canvas, Pen};

const WIDEST: f32 = 1168.0;

/// The room between the tabs and the footer.
pub fn room(canvas: &Canvas<'_>) -> Rect {
    let window = canvas.window();
    let margin = ((window.width() - WIDEST) / 2.0).max(32.0);
    Rect::from_min_max(pos2(margin, 120.0), window.max - vec2(margin, 78.0))
}

/// `current` is the command of the tab in view, and `aside` goes at the footer's right.
pub fn show(canvas: &Canvas<'_>, app: &App, current: Command, aside: Option<String>) {
    let (page, text) = (room(canvas), app.text());

    let logo = Rect::from_min_size(pos2(page.left(), 48.0), vec2(52.0, 52.0));
    canvas.fill(logo, 10.0, FOCUS);
    canvas.text(logo.center(), "方", Pen::bold(35.0, BACKGROUND).centred());
    canvas.text(logo.right_center() + vec2(14.0, 0.0), &text.get("name"), Pen::bold(32.0, TEXT));

    let tabs =
        [(Command::Help, "help"), (Command::Scores, "best-scores"), (Command::Home, "tab-play")];
    tabs.into_iter().fold(pos2(page.right(), 75.0), |right, (command, label)| {
        right - vec2(tab(canvas, right, &text.get(label), command, command == current) + 50.0, 0.0)
    });

    let y = page.bottom() + 30.0;
    let taken =
        aside.map_or(0.0, |aside| canvas.text(pos2(page.right(), y), &aside, HINT.right()) + 24.0);
    let hints = Hint::of_choices(&app.footer(), text);
    hint_row(canvas, pos2(page.left(), y), &hints, HINT.within(page.width() - taken));
}

fn tab(canvas: &Canvas<'_>, right: Pos2, label: &str, command: Command, current: bool) -> f32 {
    let pen = Pen::bold(19.0, QUIET).right();
    let width = canvas.width_of(label, pen);
    let rect = Rect::from_min_max(right - vec2(width, 22.0), right + vec2(0.0, 22.0));
    let lit = current || canvas.button(rect.expand2(vec2(12.0, 0.0)), label, command).over;
    canvas.text(right, label, if lit { pen.coloured(TEXT) } else { pen });
    if current {
        canvas.fill(rect.with_min_y(rect.bottom() - 3.0), 1.5, FOCUS);
    }
    width
}
