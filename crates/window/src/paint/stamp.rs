//! Many copies of one small picture. Turning each rounded cell of a full field into triangles
//! would take longer than all the rest of a frame.

use eframe::egui::{
    Color32, ColorImage, Id, Mesh, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2,
};

use super::Canvas;

/// Dragging the window's edge makes new ones at every size.
const MOST_KEPT: usize = 128;

/// A theme can ask for a cell larger than any screen. It is then drawn coarsely.
const MOST_PIXELS: f32 = 512.0;

/// One layer of paint, in a canvas's units.
#[derive(Clone, Copy)]
pub struct Coat {
    pub rect: Rect,
    pub radius: f32,
    pub fill: Color32,
    pub edge: Color32,
    pub edge_width: f32,
}

impl Coat {
    /// At the centre of a pixel, with `scale` pixels a unit.
    fn colour(&self, at: Pos2, scale: f32) -> Color32 {
        let (half, from_centre) = (self.rect.size() * scale / 2.0, at - self.rect.center() * scale);
        let radius = (self.radius * scale).round().min(half.min_elem());
        let beyond = from_centre.abs() - half + Vec2::splat(radius);
        let outside = beyond.max(Vec2::ZERO).length() + beyond.max_elem().min(0.0) - radius;
        let within = |depth: f32| (0.5 - outside - depth).clamp(0.0, 1.0);
        let edge = self.edge.gamma_multiply(within(0.0) - within(self.edge_width * scale));
        self.fill.gamma_multiply(within(0.0)).blend(edge)
    }
}

impl Canvas<'_> {
    /// `coats` lie within the square from (0, 0) to `side`, which is whole pixels, as is each place.
    pub fn stamp(&self, coats: &[Coat], side: f32, places: impl Iterator<Item = Rect>) {
        let (context, scale) = (self.ui.ctx(), self.scale().min(MOST_PIXELS / side));
        let look = |coat: &Coat| {
            let Coat { rect, radius, edge_width, .. } = *coat;
            (
                [rect.min.x, rect.min.y, rect.max.x, rect.max.y, radius, edge_width]
                    .map(|length| (length * scale).round() as i32),
                coat.fill,
                coat.edge,
            )
        };
        let pixels = ((side * scale).round() as usize).max(1);
        let id = Id::unique((pixels, Vec::from_iter(coats.iter().map(look))));
        let kept = |data: &mut eframe::egui::util::IdTypeMap| data.get_temp::<TextureHandle>(id);
        let texture = context.data_mut(kept).unwrap_or_else(|| {
            let centre =
                |index: usize| pos2((index % pixels) as f32 + 0.5, (index / pixels) as f32 + 0.5);
            let colour = |index| {
                coats.iter().fold(Color32::TRANSPARENT, |under, coat| {
                    under.blend(coat.colour(centre(index), scale))
                })
            };
            let image = ColorImage::new([pixels; 2], (0..pixels * pixels).map(colour).collect());
            let texture = context.load_texture("stamp", image, TextureOptions::NEAREST);
            context.data_mut(|data| {
                if data.count::<TextureHandle>() >= MOST_KEPT {
                    data.remove_by_type::<TextureHandle>();
                }
                data.insert_temp(id, texture.clone());
            });
            texture
        });
        let (mut mesh, whole) =
            (Mesh::with_texture(texture.id()), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        places.for_each(|place| mesh.add_rect_with_uv(self.snap(place), whole, Color32::WHITE));
        self.painter.add(mesh);
    }
}
