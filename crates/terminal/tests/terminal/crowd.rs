//! Any number of fields go through the same view as one or two.

use fangkuai_app::Text;
use fangkuai_app::view::{self, Frame};
use fangkuai_fuzz::crowd::Crowd;
use fangkuai_library::settings::Language;
use fangkuai_terminal::{Depth, View};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::screens::lines;

#[test]
fn eight_live_fields_each_show_under_their_names() {
    let text = Text::new(Language::English);
    Crowd::new(8).check_that_each_field_shows(&text, |game| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 120, 30));
        let drawn = View::new(Depth::TrueColour).paint(
            &mut buffer,
            &Frame::of(view::View::Game(game)),
            &text,
        );
        let shown = lines(&buffer).join("\n");
        assert!(!drawn.too_small, "\n{shown}");
        // The player's own field needs no name.
        for player in 1..8 {
            assert!(shown.contains(&Crowd::name(player)), "\n{shown}");
        }
        buffer
    });
}
