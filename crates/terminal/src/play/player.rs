//! What is needed to paint any part of one player's game.

use fangkuai_app::view::chrome;
use fangkuai_app::view::field::FieldView;
use fangkuai_app::view::game::GameView;
use fangkuai_library::theme::Theme;

use crate::cells::scale::Scale;
use crate::colours::Skin;

/// One player's field in its game, with the size and the colours to paint it in.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub game: &'a GameView<'a>,
    pub field: &'a FieldView,
    pub scale: Scale,
    /// The colours of the page behind the field, and of the words on that page.
    pub skin: Skin,
}

impl<'a> Player<'a> {
    /// A player on a page that the game's theme has to itself.
    pub fn in_theme(game: &'a GameView<'a>, field: &'a FieldView, scale: Scale) -> Self {
        Self { game, field, scale, skin: theme_skin(game) }
    }

    /// The game's theme, in the colours of this field's level.
    pub fn theme(self) -> &'a Theme {
        self.game.theme_of(self.field)
    }

    /// A player on one of the program's own pages, beside a form or the coach's words.
    pub fn in_chrome(game: &'a GameView<'a>, field: &'a FieldView, scale: Scale) -> Self {
        Self { game, field, scale, skin: Skin { fill: chrome::BACKGROUND, ..Skin::CHROME } }
    }
}

/// The colours of a page that a game's theme has to itself.
pub fn theme_skin(game: &GameView<'_>) -> Skin {
    let canvas = &game.theme.canvas;
    let mut skin = Skin { fill: chrome::BACKGROUND, text: canvas.text, ..Skin::CHROME };
    if let Some(background) = canvas.background {
        skin.fill = background.over(chrome::BACKGROUND);
        // The program's grey might not show on a background that it was not chosen for.
        skin.quiet = canvas.text;
    }
    skin
}

/// The index of the field to show large: the first that is not a rival's, if there is one.
pub fn main_field(game: &GameView<'_>) -> usize {
    game.fields.iter().position(|field| !field.is_minor).unwrap_or(0)
}
