//! A whole game: which fields get a side, which are miniatures, and what lies over them.

use std::cell::RefCell;

use egui::{Rect, TextureHandle, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::field::FieldView;
use fangkuai_app::view::game::{GameView, MatchScore};
use fangkuai_library::theme::Figure;

use super::crowd::{self, Tiles};
use super::key_help::OuterHints;
use super::look::bold_pen;
use super::side::Side;
use super::stage::{INSET_WIDTH, Plan, Stage};
use super::{callout, dialog, field, flights, miniature, panels, room_bar};
use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::colours::{GOOD, QUIET, TEXT, or_clear, themed};
use crate::paint::pen::Pen;
use crate::paint::{light, mouse};

/// A stage has room for so many sides.
const MOST_SIDES: usize = 2;
/// Equals keep their panels while a side can be this tall. Any smaller, its words could not be
/// read.
const LOWEST_SIDE: f32 = 330.0;

/// What every layout of a game paints with.
struct Painting<'a> {
    window: &'a Canvas<'a>,
    game: &'a GameView<'a>,
    picture: Option<&'a TextureHandle>,
    text: &'a Text,
    /// Where each field's well has been painted, in the window's units.
    wells: RefCell<Vec<Option<Rect>>>,
}

impl Painting<'_> {
    fn note_well(&self, field: &FieldView, well: Rect) {
        if let Some(place) = self.game.fields.iter().position(|other| std::ptr::eq(other, field)) {
            self.wells.borrow_mut()[place] = Some(well);
        }
    }

    fn miniature(&self, field: &FieldView, tile: Rect) {
        self.note_well(field, miniature::show(self.window, self.game, field, tile));
    }

    /// Paints what lies over the fields, of which the stage has so many.
    fn finish(&self, stage: &Stage<'_>, fields: usize) {
        let wells = self.wells.borrow();
        for flight in &self.game.flights {
            let is_spent = flights::has_landed(flight) && self.game.fields[flight.to].garbage == 0;
            if !is_spent && let (Some(from), Some(to)) = (wells[flight.from], wells[flight.to]) {
                flights::show(self.window, flight, [from, to], self.game.theme.dress.motion);
            }
        }
        dialog::show(self.window, stage, self.game, fields);
    }
}

/// Paints a game in `room`, which is the part of the window that it may take.
pub fn show(
    window: &Canvas<'_>,
    game: &GameView<'_>,
    room: Rect,
    picture: Option<&TextureHandle>,
    text: &Text,
) {
    let wells = RefCell::new(vec![None; game.fields.len()]);
    let painting = &Painting { window, game, picture, text, wells };
    window.fill(window.window(), 0.0, or_clear(game.theme.canvas.surround));
    let room = match &game.room {
        Some(bar) => room_bar::show(window, game, bar, room),
        None => clear_of_pause_button(window, game, room),
    };
    let (minor, main): (Vec<&FieldView>, Vec<&FieldView>) =
        game.fields.iter().partition(|field| field.is_minor);

    if game.is_crowd() {
        if (1..=MOST_SIDES).contains(&main.len()) {
            with_miniatures(painting, &main, &minor, room);
        } else {
            as_equals(painting, room);
        }
        take_click(painting, window, room);
        return;
    }
    let (stage, sides) = match (main.as_slice(), minor.as_slice()) {
        // A phone is too narrow for two sides, so a rival's field is only an inset.
        ([main], [rival]) if window.is_phone() => (with_inset(painting, main, rival, room), 1),
        _ => {
            let fields: Vec<&FieldView> = game.fields.iter().collect();
            let plan = Plan::to_suit(game.theme, fields.len() as f32, room);
            (side_by_side(painting, &fields, plan, room), fields.len())
        }
    };
    painting.finish(&stage, sides);
    take_click(painting, &stage.canvas, stage.bounds());
}

/// On an upright phone the page's Pause button lies over the top right corner. The game keeps under
/// it or beside it, whichever leaves it larger.
fn clear_of_pause_button(window: &Canvas<'_>, game: &GameView<'_>, room: Rect) -> Rect {
    const CORNER: f32 = FINGER + 6.0;
    if !game.has_pause_button || !window.is_upright() {
        return room;
    }
    let sides: f32 =
        game.fields.iter().map(|field| if field.is_minor { INSET_WIDTH } else { 1.0 }).sum();
    let size = Plan::trimmed(game.theme, sides).size();
    let under = room.with_min_y(room.top() + CORNER);
    let beside = room.with_max_x(room.right() - CORNER);
    if (under.size() / size).min_elem() >= (beside.size() / size).min_elem() {
        under
    } else {
        beside
    }
}

/// Paints a whole side for each field, on one stage.
fn side_by_side<'a>(
    painting: &Painting<'a>,
    fields: &[&FieldView],
    plan: Plan,
    room: Rect,
) -> Stage<'a> {
    let hints = OuterHints::new(painting.window, painting.game, fields, plan, room);
    let stage = Stage::new(painting.window, painting.game.theme, plan, hints.room_for_stage());
    stage.paint_background(painting.window, painting.picture);
    for (place, field) in fields.iter().enumerate() {
        whole_side(painting, &stage, place, field, place == 0);
    }
    if let Some(score) = painting.game.match_score.as_ref().filter(|_| !painting.window.is_phone())
    {
        match_score(&stage, score);
    }
    hints.show(painting.window, stage.rect);
    stage
}

/// Paints the rounds that two players have won, in a pill over the gap between their wells.
fn match_score(stage: &Stage<'_>, score: &MatchScore) {
    let canvas = &stage.canvas;
    let middle = stage.bounds().center_top() + vec2(0.0, 44.0);
    let pen = Pen::bold(15.0, QUIET).centred();
    let reach = canvas.width_of(&score.words, pen) / 2.0 + 34.0;
    light::plate(canvas, Rect::from_center_size(middle, vec2(2.0 * reach + 84.0, 62.0)), 31.0);
    canvas.text(middle, &score.words, pen);
    let [left, right] = score.rounds;
    for (x, rounds, is_ahead) in [(-reach, left, left > right), (reach, right, right > left)] {
        let pen = Pen::bold(38.0, if is_ahead { GOOD } else { TEXT }).centred();
        canvas.text(middle + vec2(x, 0.0), &rounds.to_string(), pen);
    }
}

/// Paints one whole side, with a rival's well small beside it.
fn with_inset<'a>(
    painting: &Painting<'a>,
    main: &FieldView,
    rival: &FieldView,
    room: Rect,
) -> Stage<'a> {
    let game = painting.game;
    let plan = Plan::to_suit(game.theme, 1.0 + INSET_WIDTH, room);
    let hints = OuterHints::new(painting.window, game, &[main, rival], plan, room);
    let stage = Stage::new(painting.window, game.theme, plan, hints.room_for_stage());
    stage.paint_background(painting.window, painting.picture);
    whole_side(painting, &stage, 0, main, true);
    let inset = Side { canvas: stage.inset_canvas(1), kept: plan.kept, game, field: rival };
    painting.note_well(rival, inset.canvas.rect_on(painting.window, field::show(&inset)));
    rival_score(painting.window, &stage, game, rival);
    hints.show(painting.window, stage.rect);
    stage
}

/// Writes who an inset field's player is and the rounds that they have won, at the top of its column.
fn rival_score(window: &Canvas<'_>, stage: &Stage<'_>, game: &GameView<'_>, rival: &FieldView) {
    let width = stage.rect.width() * INSET_WIDTH / (1.0 + INSET_WIDTH);
    let middle =
        pos2(stage.rect.right() - width / 2.0, stage.rect.top() + stage.rect.height() * 0.3);
    let colour = themed(game.theme.canvas.text);
    if window.is_scenic() {
        light::plate(
            window,
            Rect::from_center_size(middle + vec2(0.0, 11.0), vec2(width - 2.0, 62.0)),
            8.0,
        );
    }
    window.label(
        middle,
        &rival.name,
        bold_pen(game.theme, 11.0, colour).centred().within(width - 8.0),
    );
    if let Some(rounds) = rival.reading(Figure::Rounds) {
        window.text(
            middle + vec2(0.0, 28.0),
            &rounds.words,
            bold_pen(game.theme, 18.0, colour).centred().within(width),
        );
    }
}

/// Paints the main fields on a stage, and the minor ones in the room that it leaves.
fn with_miniatures(painting: &Painting<'_>, main: &[&FieldView], minor: &[&FieldView], room: Rect) {
    let Painting { window, game, .. } = *painting;
    // One miniature, such as a ghost, leaves the stage room for all its panels.
    let trim = if minor.len() == 1 && !window.is_phone() { 0.75 } else { 1.0 };
    let plan = Plan::with_trim(game.theme, main.len() as f32, trim);
    let tile = miniature::largest_tile(game);
    let mut hints = OuterHints::commands_alone(window, game, room);
    // A trimmed stage has lost the title's panel, which has the remark.
    if plan.is_trimmed()
        && let Some(remark) = &game.remark
    {
        hints.add_remark(remark);
    }
    let room = hints.room_for_stage();
    let shares = crowd::share_out(room, plan.size(), tile, minor.len(), window.is_upright());
    let stage = Stage::new(window, game.theme, plan, shares.stage);
    stage.paint_background(window, painting.picture);
    for (field, tile) in minor.iter().zip(shares.miniatures) {
        painting.miniature(field, tile);
    }
    for (place, field) in main.iter().enumerate() {
        whole_side(painting, &stage, place, field, place == 0);
    }
    hints.show(window, room);
    painting.finish(&stage, main.len());
}

/// Paints every field at one size: as whole sides while those can be read, and then as miniatures.
fn as_equals(painting: &Painting<'_>, room: Rect) {
    let Painting { window, game, .. } = *painting;
    let plan = Plan::trimmed(game.theme, 1.0);
    let hints = OuterHints::commands_alone(window, game, room);
    let room = hints.room_for_stage();

    let count = game.fields.len();
    let largest_side = plan.size() * (room.height() / plan.size().y);
    let sides = Tiles::new(room, largest_side, count);
    if sides.tile.y >= LOWEST_SIDE {
        for (index, field) in game.fields.iter().enumerate() {
            named_side(painting, field, plan, sides.rect(index));
        }
    } else {
        let miniatures = Tiles::new(room, miniature::largest_tile(game), count);
        for (index, field) in game.fields.iter().enumerate() {
            painting.miniature(field, miniatures.rect(index));
        }
    }
    hints.show(window, room);
    // No field matters more than another, so dialogs stand as on one stage in the middle of them
    // all.
    painting.finish(&Stage::new(window, game.theme, plan, room), 1);
}

/// Paints a side on a stage of its own, and its name if the theme has no panel for that.
fn named_side(painting: &Painting<'_>, field: &FieldView, plan: Plan, mut room: Rect) {
    if field.reading(Figure::Name).is_none() {
        room = miniature::name_at_foot(painting.window, painting.game.theme, &field.name, room);
    }
    let stage = Stage::new(painting.window, painting.game.theme, plan, room);
    stage.paint_background(painting.window, painting.picture);
    whole_side(painting, &stage, 0, field, false);
}

/// Paints a field and its panels. The side that `leads` also has those that belong to the whole
/// game.
fn whole_side(
    painting: &Painting<'_>,
    stage: &Stage<'_>,
    place: usize,
    field: &FieldView,
    leads: bool,
) {
    let canvas = stage.side_canvas(place);
    let side = Side { canvas, kept: stage.plan.kept, game: painting.game, field };
    callout::show(&side);
    painting.note_well(field, side.canvas.rect_on(painting.window, field::show(&side)));
    panels::show(&side, leads);
}

/// Makes `rect` a button, if the game's message is one that a click anywhere answers.
fn take_click(painting: &Painting<'_>, canvas: &Canvas<'_>, rect: Rect) {
    if let Some(message) = &painting.game.message
        && let Some(command) = &message.click
    {
        mouse::button(canvas, rect, &painting.text.get("continue"), command);
    }
}
