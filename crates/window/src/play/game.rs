//! A whole game: which fields get a side, which are miniatures, and what lies over them.

use egui::{Rect, TextureHandle, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::field::FieldView;
use fangkuai_app::view::game::GameView;
use fangkuai_library::theme::Figure;

use super::crowd::{self, Tiles};
use super::key_help::OuterHints;
use super::look::bold_pen;
use super::side::Side;
use super::stage::{INSET_WIDTH, Plan, Stage};
use super::{dialog, field, miniature, panels, room_bar};
use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::colours::{or_clear, themed};
use crate::paint::mouse;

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
}

/// Paints a game in `room`, which is the part of the window that it may take.
pub fn show(
    window: &Canvas<'_>,
    game: &GameView<'_>,
    room: Rect,
    picture: Option<&TextureHandle>,
    text: &Text,
) {
    let painting = &Painting { window, game, picture, text };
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
    let stage = match (main.as_slice(), minor.as_slice()) {
        // A phone is too narrow for two sides, so a rival's field is only an inset.
        ([main], [rival]) if window.is_upright() => with_inset(painting, main, rival, room),
        _ => {
            let fields: Vec<&FieldView> = game.fields.iter().collect();
            let plan = Plan::to_suit(game.theme, fields.len() as f32, room);
            side_by_side(painting, &fields, plan, room)
        }
    };
    dialog::show(window, &stage, game, game.fields.len());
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
    hints.show(painting.window, stage.rect);
    stage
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
    field::show(&Side { canvas: stage.inset_canvas(1), kept: plan.kept, game, field: rival });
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
    window.label(middle, &rival.name, bold_pen(game.theme, 11.0, colour).centred().within(width));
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
    let plan = Plan::trimmed(game.theme, main.len() as f32);
    let tile = miniature::largest_tile(game);
    let hints = OuterHints::commands_alone(window, game, room);
    let room = hints.room_for_stage();
    let shares = crowd::share_out(room, plan.size(), tile, minor.len(), window.is_upright());
    let stage = Stage::new(window, game.theme, plan, shares.stage);
    stage.paint_background(window, painting.picture);
    for (field, tile) in minor.iter().zip(shares.miniatures) {
        miniature::show(window, game.theme, field, tile);
    }
    for (place, field) in main.iter().enumerate() {
        whole_side(painting, &stage, place, field, place == 0);
    }
    hints.show(window, room);
    dialog::show(window, &stage, game, main.len());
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
            miniature::show(window, game.theme, field, miniatures.rect(index));
        }
    }
    hints.show(window, room);
    // No field matters more than another, so dialogs stand as on one stage in the middle of them
    // all.
    dialog::show(window, &Stage::new(window, game.theme, plan, room), game, 1);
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
    field::show(&side);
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
