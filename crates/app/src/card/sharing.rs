//! What a shared game is, in a few lines.

use fangkuai_library::catalogue::Playable;

use crate::choice::Menu;
use crate::scene::pieces::preview;
use crate::text::Text;
use crate::view::create::SharingView;
use crate::view::widgets::Mood;
use crate::wording::rules::facts;

/// A game can have no more kinds of piece, but a puzzle can have a longer queue.
const MOST_PIECES_SHOWN: usize = 51;

/// What both the sender and the receiver see. `caption` is an id.
pub(crate) fn sharing_view<'a>(
    game: &'a Playable,
    caption: &str,
    menu: &Menu,
    text: &Text,
) -> SharingView<'a> {
    let rules = game.rule_set.rules();
    let summary = text.caption(&game.rule_set.presentation().summary);
    let lines = summary.map(str::to_owned).into_iter().chain([facts(rules, text)]);
    let pieces = rules.puzzle_pieces().unwrap_or_else(|| rules.spawns().collect());
    SharingView {
        theme: &game.theme,
        caption: text.get(caption),
        title: game.title(text.language()),
        lines: lines.map(|line| (line, Mood::Plain)).collect(),
        pieces: pieces.into_iter().take(MOST_PIECES_SHOWN).map(preview).collect(),
        code: None,
        qr_code: None,
        trial: None,
        menu: menu.view(text),
    }
}
