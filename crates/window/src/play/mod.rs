//! A game, in its theme.

mod dialog;
mod effects;
mod field;
mod hints;
mod marks;
mod panels;
pub mod transport;

use eframe::egui::{Color32, Rect, TextureHandle, Vec2, pos2, vec2};
use fangkuai_app::theme::{Font, Px, Theme};
use fangkuai_app::{App, Scene, Study};
use fangkuai_engine::Game;

use crate::paint::cells::Grid;
use crate::paint::colours::{or_clear, themed};
use crate::paint::fonts::Face;
use crate::paint::{Canvas, Pen};

/// The width of a miniature, as a share of a whole side's.
const INSET: f32 = 0.26;

/// One player's side of the screen.
struct Side<'a> {
    /// In the theme's pixels.
    canvas: Canvas<'a>,
    /// The part of the theme's canvas that is in view.
    kept: Rect,
    app: &'a App,
    scene: Scene<'a>,
    theme: &'a Theme,
    player: usize,
    game: &'a Game,
}

/// `room` is the part of the window that the game may take.
pub fn show(
    window: &Canvas<'_>,
    app: &App,
    scene: Scene<'_>,
    room: Rect,
    picture: Option<&TextureHandle>,
) {
    let theme = scene.theme();
    let whole = vector(theme.canvas.size);
    // On a phone, the computer's field is only a miniature beside the player's.
    let is_inset =
        window.is_narrow() && scene.rules().players() == 2 && scene.game().is_challenge();
    let players = if is_inset { 1.0 + INSET } else { scene.rules().players() as f32 };
    // Sides that two players always lose leave a gap between them, where the window has the room.
    let usual = theme.canvas.trim.map(|trim| if theme.dress.trimmed { trim.0 * 0.8 } else { 0.0 });
    let is_squeezed =
        room.aspect_ratio() < 0.8 * (whole.x - usual[0] - usual[1]) * players / whole.y;
    let [left, right] = if is_squeezed { theme.canvas.trim.map(|trim| trim.0) } else { usual };
    let kept = Rect::from_min_max(pos2(left, 0.0), pos2(whole.x - right, whole.y));
    let size = vec2(kept.width() * players, whole.y);
    window.fill(window.window(), 0.0, or_clear(theme.canvas.surround));

    // A picture that is not surrounded by its own colour stands on the backdrop as a card.
    let is_card = theme.canvas.background.is_some() && theme.canvas.surround.is_none();
    let hints = hints::Hints::new(room, app, scene, size, left > 0.0);
    let room = hints.room().shrink(if is_card { 20.0 } else { 0.0 });
    // Whole pixels a cell keep every line of the field equally thick.
    let cell = theme.well.cell.0;
    let zoom = Grid::side_within(window, cell * (room.size() / size).min_elem()) / cell;
    let stage = Rect::from_center_size(room.center(), size * zoom);
    let radius = if is_card { 10.0 } else { 0.0 };
    window.fill(stage, radius, or_clear(theme.canvas.background));
    picture.into_iter().for_each(|picture| window.picture(stage, radius, picture));

    let canvas = window.within(stage.min - vec2(left * zoom, 0.0), zoom);
    for (player, game) in scene.state.games().iter().enumerate() {
        let mut canvas = canvas.within(pos2(kept.width() * player as f32, 0.0), 1.0);
        let is_miniature = is_inset && player == 1;
        if is_miniature {
            let well = area(theme.well.at, theme.well.size).expand(20.0);
            let zoom = kept.width() * INSET / well.width();
            canvas = canvas.within(
                pos2(kept.left(), well.bottom()) - well.left_bottom().to_vec2() * zoom,
                zoom,
            );
        }
        let side = Side { canvas, kept, app, scene, theme, player, game };
        side.field(None);
        if !is_miniature {
            side.panels();
        }
    }
    hints.show(window, stage);
    dialog::show(window, &canvas, Rect::from_min_size(kept.min, size), app, scene);
}

/// The field, hold and previews alone, as large as fit in `room`.
pub fn board(
    outer: &Canvas<'_>,
    app: &App,
    scene: Scene<'_>,
    room: Rect,
    study: Option<&Study<'_>>,
) {
    let theme = scene.theme();
    let panels = [&theme.panels.hold, &theme.panels.next].into_iter().flatten();
    let well = area(theme.well.at, theme.well.size)
        .expand2(vec2(4.0, f32::from(theme.well.rows_above) * theme.well.cell.0 / 2.0));
    let kept = panels.fold(well, |all, panel| all.union(area(panel.at, panel.size).expand(4.0)));
    let kept = kept.translate(vec2(0.0, well.top() - theme.well.at[1].0 + 8.0));
    let cell = theme.well.cell.0;
    let zoom = Grid::side_within(outer, cell * (room.size() / kept.size()).min_elem()) / cell;
    let canvas = outer.within(room.center() - kept.center().to_vec2() * zoom, zoom);
    let side = Side { canvas, kept, app, scene, theme, player: 0, game: &scene.state.games()[0] };
    side.field(study);
    side.queue();
}

fn vector([x, y]: [Px; 2]) -> Vec2 {
    vec2(x.0, y.0)
}

fn area(at: [Px; 2], size: [Px; 2]) -> Rect {
    Rect::from_min_size(vector(at).to_pos2(), vector(size))
}

/// A pen in the theme's font.
fn pen(theme: &Theme, size: f32, colour: Option<Color32>, bold: bool) -> Pen {
    let face = match theme.canvas.font {
        Font::Pixel => Face::Pixel,
        Font::Sans if bold => Face::Bold,
        Font::Sans => Face::Regular,
    };
    Pen { face, ..Pen::new(size, colour.unwrap_or(themed(theme.canvas.text))) }
}
