//! Any number of fields go through the same view as one or two.

use egui::{RawInput, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::game::{GameView, KeyHelp};
use fangkuai_app::view::{self, Frame};
use fangkuai_fuzz::crowd::Crowd;
use fangkuai_library::settings::Language;
use fangkuai_window::View;

use crate::inspect::Inspector;

/// Where each corner of each triangle is, with its colour.
fn corners(
    context: &egui::Context,
    size: Vec2,
    game: GameView<'_>,
    text: &Text,
) -> Vec<(egui::Pos2, egui::Color32)> {
    let frame = Frame::of(view::View::Game(game));
    let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), size));
    let input = RawInput { screen_rect, ..RawInput::default() };
    let mut output = context.run_ui(input, |ui| _ = View::default().paint(ui, &frame, text));
    output.textures_delta.clear();
    let mut corners = Vec::new();
    for clipped in context.tessellate(output.shapes, output.pixels_per_point) {
        if let egui::epaint::Primitive::Mesh(mesh) = clipped.primitive {
            let in_view =
                mesh.vertices.iter().filter(|vertex| clipped.clip_rect.contains(vertex.pos));
            corners.extend(in_view.map(|vertex| (vertex.pos, vertex.color)));
        }
    }
    corners
}

#[test]
fn eight_live_fields_each_show_on_a_desktop_and_on_a_phone() {
    let text = Text::new(Language::English);
    for size in [vec2(1280.0, 800.0), vec2(390.0, 844.0)] {
        let context = egui::Context::default();
        View::prepare(&context);
        Crowd::new(8)
            .check_that_each_field_shows(&text, |game| corners(&context, size, game, &text));
    }
}

#[test]
fn a_remark_shows_though_miniatures_leave_no_room_for_the_title() {
    let text = Text::new(Language::English);
    let crowd = Crowd::new(3);
    let mut game = crowd.view(true, &text);
    game.remark = Some("For the leaderboard".into());
    game.key_help = Some(KeyHelp {
        commands: Vec::new(),
        standstill: None,
        exits: Vec::new(),
        teaches_keys: false,
    });
    let frame = Frame::of(view::View::Game(game));
    let report = Inspector::new().inspect(&frame, &text, vec2(1280.0, 800.0));
    assert!(report.shows("For the leaderboard"));
}
