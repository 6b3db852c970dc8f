//! Any number of fields go through the same view as one or two.

use egui::{RawInput, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::game::GameView;
use fangkuai_app::view::{self, Frame};
use fangkuai_fuzz::crowd::Crowd;
use fangkuai_library::settings::Language;
use fangkuai_window::View;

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
