//! A game. Its theme gives the colours, and which panels stand on which side; the terminal's size
//! gives the rest.

mod dialog;
mod field;
mod panels;
pub mod transport;

use fangkuai_app::theme::{Theme, chrome};
use fangkuai_app::{App, KeyLine, Play, Scene, Study};
use fangkuai_engine::Game;
use ratatui::layout::{Rect, Size};

use crate::cells::Scale;
use crate::sheet::{Sheet, Skin, after, centred, row};
use crate::widgets::{hints_width, key_lines_width};

/// The columns between a field and its panels.
const GAP: u16 = 2;
const QUEUE_WIDTH: u16 = 10;

/// One player's side of the screen.
struct Side<'a> {
    app: &'a App,
    scene: Scene<'a>,
    theme: &'a Theme,
    player: usize,
    game: &'a Game,
    scale: Scale,
    /// Words on the theme's background.
    skin: Skin,
}

/// The widths of one side's three columns, and its height.
struct Measures {
    left: u16,
    field: Size,
    right: u16,
}

impl Measures {
    fn new(scene: Scene<'_>, scale: Scale) -> Self {
        let [left, right] =
            panels::widths(scene, scale).map(|width| if width == 0 { 0 } else { width + GAP });
        Self { left, field: field::size(scene, scale), right }
    }

    fn side(&self) -> u16 {
        self.left + self.field.width + self.right
    }

    fn whole(&self, scene: Scene<'_>) -> Size {
        let players = scene.rules().players() as u16;
        // Two players' commands take a row. One player's can stand beside the field.
        Size::new(self.side() * players, self.field.height + players - 1)
    }
}

pub fn smallest(scene: Scene<'_>) -> Size {
    let size = Measures::new(scene, Scale::HALF).whole(scene);
    Size { height: size.height + scene.play.map_or(transport::ROWS, |_| 0), ..size }
}

/// One player's side at the largest scale whose field fits in `room`, with that field's size.
fn alone<'a>(app: &'a App, scene: Scene<'a>, room: Size) -> Option<(Side<'a>, Size)> {
    let fits = |&(_, size): &(Scale, Size)| size.width <= room.width && size.height <= room.height;
    let (scale, size) =
        Scale::ALL.map(|scale| (scale, field::size(scene, scale))).into_iter().find(fits)?;
    let (skin, game) = (Skin { fill: chrome::BACKGROUND, ..Skin::PLAIN }, &scene.state.games()[0]);
    Some((Side { app, scene, theme: scene.theme(), player: 0, game, scale, skin }, size))
}

/// The field alone, as large as fits in `area`.
pub fn board(sheet: &mut Sheet<'_>, app: &App, scene: Scene<'_>, area: Rect) {
    if let Some((side, size)) = alone(app, scene, area.as_size()) {
        side.field(sheet, centred(area, size.width, size.height), None);
    }
}

/// Hold and the previews, and then the field with its marks. Gives the columns that they take.
pub fn study(sheet: &mut Sheet<'_>, app: &App, study: &Study<'_>, area: Rect) -> u16 {
    let room = after(area, QUEUE_WIDTH + 1);
    let Some((side, size)) = alone(app, study.scene, room.as_size()) else { return 0 };
    side.queue(sheet, Rect { width: QUEUE_WIDTH, ..area });
    side.field(sheet, Rect { width: size.width, height: size.height, ..room }, Some(study));
    QUEUE_WIDTH + 1 + size.width
}

/// The least that a study needs, with a few words beside it.
pub fn smallest_study(scene: Scene<'_>) -> Size {
    let field = field::size(scene, Scale::HALF);
    Size::new(field.width + 58, field.height + 1)
}

/// `area` is the part of the terminal that the game may take, from its top left corner.
pub fn show(sheet: &mut Sheet<'_>, app: &App, scene: Scene<'_>, area: Rect) {
    let (theme, text) = (scene.theme(), app.text());
    let fits = |&scale: &Scale| {
        let size = Measures::new(scene, scale).whole(scene);
        size.width <= area.width && size.height <= area.height
    };
    let scale = Scale::ALL.into_iter().find(fits).unwrap_or(Scale::HALF);
    let measures = Measures::new(scene, scale);
    let ground =
        theme.canvas.background.map_or(chrome::BACKGROUND, |own| own.over(chrome::BACKGROUND));
    let quiet = if theme.canvas.background.is_some() { theme.canvas.text } else { chrome::QUIET };
    let skin = Skin { fill: ground, text: theme.canvas.text, quiet, ..Skin::PLAIN };
    sheet.fill(area, ground);

    let has_footer = scene.play.is_some() && area.height > measures.field.height;
    let keys = scene.play.map(|play| lone_keys(app, play, has_footer)).unwrap_or_default();
    let width = measures.whole(scene).width;
    let keys_width = Some(key_lines_width(&keys) + GAP)
        .filter(|needed| !keys.is_empty() && width + needed <= area.width)
        .unwrap_or(0);
    let room = Rect { height: area.height - u16::from(has_footer), ..area };
    let height =
        measures.field.height.max(panels::FEWEST_ROWS + 2 * u16::from(theme.dress.trimmed));
    let mut stage = centred(room, width + keys_width, height);
    if scene.rules().players() == 1 {
        // The field itself is in the middle, as far as the rest allows.
        let ideal = (area.width - measures.field.width) / 2;
        stage.x = ideal.saturating_sub(measures.left).min(area.width - stage.width);
    }

    let mut fields = Vec::new();
    for ((player, game), index) in scene.state.games().iter().enumerate().zip(0..) {
        let side = Side { app, scene, theme, player, game, scale, skin };
        let own = Rect { width: measures.side(), ..after(stage, measures.side() * index) };
        let column = Rect { width: measures.field.width, ..after(own, measures.left) };
        let field = centred(column, measures.field.width, measures.field.height);
        side.field(sheet, field, None);
        let left = Rect { width: measures.left.saturating_sub(GAP), ..own };
        side.panels(sheet, [left, after(own, measures.left + measures.field.width + GAP)]);
        fields.push(field);
    }
    if keys_width > 0 {
        sheet.key_lines(after(stage, width + GAP), &keys, skin);
    }
    if let Some(play) = scene.play.filter(|_| has_footer) {
        let commands = play.commands(app.front(), text);
        let footer = centred(
            row(area, (stage.bottom() + 1).min(area.height - 1)),
            hints_width(&commands, text),
            1,
        );
        sheet.hints(footer, &commands, text, skin);
    }
    dialog::show(sheet, app, scene, fields.into_iter().reduce(Rect::union).unwrap_or(stage));
}

/// The keys of a player who is alone, with the commands if they have no row of their own.
fn lone_keys(app: &App, play: &Play, has_footer: bool) -> Vec<KeyLine> {
    let (text, mut keys) = (app.text(), Vec::new());
    if play.rules().players() == 1 && play.wants_key_hints() {
        keys = play.key_lines(0, text);
    }
    if !has_footer {
        keys.extend(play.commands(app.front(), text).into_iter().map(|choice| text.hint(choice)));
    }
    keys
}
