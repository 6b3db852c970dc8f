//! A whole frame: its page, then its overlay, and then its notice.

use fangkuai_app::Text;
use fangkuai_app::view::{Frame, View, chrome};
use ratatui::layout::Size;

use crate::geometry::enclosing;
use crate::play::game;
use crate::screens::{
    board_page, editor, form, help, lesson, list, notice, options, page, question, records, replay,
    report, results, room, sharing, shelves, study,
};
use crate::sheet::Sheet;

/// The least room that the menus need.
const SMALLEST_MENU: Size = Size::new(60, 20);

/// The smallest terminal that a frame can be painted in.
pub fn smallest_size(frame: &Frame<'_>) -> Size {
    let page_size = smallest_size_of_view(&frame.page);
    match &frame.overlay {
        Some(overlay) => enclosing(page_size, smallest_size_of_view(overlay)),
        None => page_size,
    }
}

fn smallest_size_of_view(view: &View<'_>) -> Size {
    let for_fields = match view {
        View::Game(view) => game::smallest_size(view),
        View::Replay(view) => replay::smallest_size(view),
        View::Study(view) => board_page::smallest_size(&view.game),
        View::Lesson(view) => board_page::smallest_size(&view.game),
        _ => Size::ZERO,
    };
    enclosing(for_fields, SMALLEST_MENU)
}

/// Paints a frame on a blank sheet of at least its smallest size.
pub fn paint(sheet: &mut Sheet<'_>, frame: &Frame<'_>, text: &Text) {
    paint_view(sheet, &frame.page, frame, text);
    if let Some(overlay) = &frame.overlay {
        // The page takes no clicks, even where it still shows.
        sheet.targets.clear();
        if !lets_page_show(overlay) {
            sheet.fill(sheet.area(), chrome::BACKGROUND);
        }
        paint_view(sheet, overlay, frame, text);
    }
    if let Some(view) = &frame.notice {
        notice::paint(sheet, view, &frame.page);
    }
}

/// Whether an overlay is a small box, which is about the page that shows round it.
fn lets_page_show(overlay: &View<'_>) -> bool {
    matches!(overlay, View::Options(_) | View::Question(_))
}

fn paint_view(sheet: &mut Sheet<'_>, view: &View<'_>, frame: &Frame<'_>, text: &Text) {
    match view {
        View::Shelves(view) => {
            let room = page::paint_tabs_and_footer(sheet, frame, text);
            shelves::paint(sheet, room, view, text);
        }
        View::Records(view) => {
            let room = page::paint_tabs_and_footer(sheet, frame, text);
            records::paint(sheet, room, view, text);
        }
        View::Form(view) => {
            let room = page::paint_tabs_and_footer(sheet, frame, text);
            form::paint(sheet, room, view, text);
        }
        View::Editor(view) => {
            let room = page::paint_tabs_and_footer(sheet, frame, text);
            editor::paint(sheet, room, view, text);
        }
        View::Sharing(view) => {
            let room = page::paint_tabs_and_footer(sheet, frame, text);
            sharing::paint(sheet, room, view, text);
        }
        View::Room(view) => room::paint(sheet, view, frame),
        View::Game(view) => game::paint(sheet, sheet.area(), view),
        View::Replay(view) => replay::paint(sheet, view, frame),
        View::Report(view) => report::paint(sheet, view, frame),
        View::Study(view) => study::paint(sheet, view, frame),
        View::Lesson(view) => lesson::paint(sheet, view, frame),
        View::Results(view) => results::paint(sheet, view, text),
        View::Help(view) => help::paint(sheet, view),
        View::Options(view) => options::paint(sheet, view, text),
        View::Question(view) => question::paint(sheet, view),
        View::List(view) => list::paint(sheet, view),
    }
}
