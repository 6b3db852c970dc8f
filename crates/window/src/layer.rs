//! The page or the overlay. Either may be any view.

use egui::Context;
use fangkuai_app::Text;
use fangkuai_app::view::{Frame, View};
use fangkuai_engine::FileError;

use crate::paint::canvas::Canvas;
use crate::pictures::Backdrop;
use crate::play::game;
use crate::screens::scroll::Scroll;
use crate::screens::{
    editor, form, help, lesson, list, options, question, records, replay, report, results, room,
    sharing, shelves, study,
};

/// What the window remembers about a layer from one frame to the next.
#[derive(Default)]
pub struct Layer {
    backdrop: Backdrop,
    shelves: Scroll,
    records: records::Scrolls,
    results: Scroll,
    report: Scroll,
    study: Scroll,
    lesson: Scroll,
    room: Scroll,
    form: Scroll,
    editor: Scroll,
    sharing: Scroll,
    /// That of whichever box is open.
    dialog: Scroll,
}

impl Layer {
    /// Loads the picture that a view needs. One that cannot be shown is an error only the first
    /// time.
    pub fn load_picture(&mut self, context: &Context, view: &View<'_>) -> Result<(), FileError> {
        self.backdrop.follow(context, view.game().and_then(|game| game.picture))
    }

    /// Paints a view. Its tabs and footer, if it has room for them, come from the frame.
    pub fn paint(&mut self, canvas: &Canvas<'_>, view: &View<'_>, frame: &Frame<'_>, text: &Text) {
        if !matches!(view, View::Results(_)) {
            // The next results are another game's, and start from the top.
            self.results = Scroll::default();
        }
        let picture = self.backdrop.texture();
        let canvas = &canvas.over_scenery(frame.landscape_behind(view).is_some());
        match view {
            View::Shelves(view) => shelves::show(canvas, view, frame, &mut self.shelves, text),
            View::Game(view) => game::show(canvas, view, canvas.window(), picture, text),
            View::Replay(view) => replay::show(canvas, view, frame, picture, text),
            View::Report(view) => report::show(canvas, view, frame, &mut self.report),
            View::Study(view) => study::show(canvas, view, frame, &mut self.study, text),
            View::Lesson(view) => lesson::show(canvas, view, frame, &mut self.lesson),
            View::Results(view) => results::show(canvas, view, frame, &mut self.results, text),
            View::Records(view) => records::show(canvas, view, frame, &mut self.records, text),
            View::Room(view) => room::show(canvas, view, frame, &mut self.room, text),
            View::Form(view) => form::show(canvas, view, frame, &mut self.form, text),
            View::Editor(view) => editor::show(canvas, view, frame, &mut self.editor, text),
            View::Sharing(view) => sharing::show(canvas, view, frame, &mut self.sharing, text),
            View::Help(view) => help::show(canvas, view, &mut self.dialog),
            View::Options(view) => options::show(canvas, view, &mut self.dialog, text),
            View::Question(view) => question::show(canvas, view, &mut self.dialog),
            View::List(view) => list::show(canvas, view, &mut self.dialog),
        }
    }
}

/// Whether a view is a box, round which the page under it still shows.
pub fn is_box(view: &View<'_>) -> bool {
    matches!(view, View::Help(_) | View::Options(_) | View::Question(_) | View::List(_))
}
