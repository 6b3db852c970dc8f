//! Many copies of one small picture. Turning each rounded cell of a full field into triangles
//! would take longer than all the rest of a frame.

use egui::{
    Color32, ColorImage, Context, Id, Mesh, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2,
};

use super::canvas::Canvas;

/// How many textures are kept. Dragging the window's edge makes new ones at every size.
const MOST_KEPT: usize = 128;

/// The longest side of a texture. A theme can ask for a cell larger than any screen, which is then
/// drawn coarsely.
const MOST_PIXELS: f32 = 512.0;

const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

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
    /// The coat's colour at the centre of a pixel, with `scale` pixels a unit.
    ///
    /// It comes from the pixel's signed distance to the rounded rectangle. A pixel that the outline
    /// passes through is partly covered, which smooths the corners.
    fn colour_at(&self, pixel: Pos2, scale: f32) -> Color32 {
        let half_size = self.rect.size() * scale / 2.0;
        let radius = (self.radius * scale).round().min(half_size.min_elem());
        let from_centre = pixel - self.rect.center() * scale;
        let from_corner = from_centre.abs() - half_size + Vec2::splat(radius);
        let distance =
            from_corner.max(Vec2::ZERO).length() + from_corner.max_elem().min(0.0) - radius;

        let cover_at_depth = |depth: f32| (0.5 - distance - depth).clamp(0.0, 1.0);
        let cover = cover_at_depth(0.0);
        let edge_cover = cover - cover_at_depth(self.edge_width * scale);
        self.fill.gamma_multiply(cover).blend(self.edge.gamma_multiply(edge_cover))
    }

    /// The coat in whole pixels, so that coats which look the same can share a texture.
    fn key(&self, scale: f32) -> ([i32; 6], Color32, Color32) {
        let Rect { min, max } = self.rect;
        let lengths = [min.x, min.y, max.x, max.y, self.radius, self.edge_width];
        (lengths.map(|length| (length * scale).round() as i32), self.fill, self.edge)
    }
}

/// Paints the same coats in each place. They lie within the square from (0, 0) to `side`, which
/// must be whole pixels, as must each place.
pub fn show(
    canvas: &Canvas<'_>,
    coats: &[Coat],
    side: f32,
    places: impl ExactSizeIterator<Item = Rect>,
) {
    let scale = canvas.scale().min(MOST_PIXELS / side);
    let pixels = ((side * scale).round() as usize).max(1);
    let texture = texture(canvas.ui.ctx(), coats, pixels, scale);
    let mut mesh = Mesh::with_texture(texture.id());
    mesh.reserve_vertices(4 * places.len());
    mesh.reserve_triangles(2 * places.len());
    for place in places {
        mesh.add_rect_with_uv(canvas.snap(place), WHOLE_TEXTURE, Color32::WHITE);
    }
    canvas.painter.add(mesh);
}

/// Finds the coats' texture among those that are kept, or makes and keeps it.
fn texture(context: &Context, coats: &[Coat], pixels: usize, scale: f32) -> TextureHandle {
    let keys: Vec<_> = coats.iter().map(|coat| coat.key(scale)).collect();
    let id = Id::unique((pixels, keys));
    if let Some(kept) = context.data_mut(|data| data.get_temp::<TextureHandle>(id)) {
        return kept;
    }
    let image = rasterise(coats, pixels, scale);
    let texture = context.load_texture("stamp", image, TextureOptions::NEAREST);
    context.data_mut(|data| {
        if data.count::<TextureHandle>() >= MOST_KEPT {
            data.remove_by_type::<TextureHandle>();
        }
        data.insert_temp(id, texture.clone());
    });
    texture
}

fn rasterise(coats: &[Coat], pixels: usize, scale: f32) -> ColorImage {
    let mut colours = Vec::with_capacity(pixels * pixels);
    for row in 0..pixels {
        for column in 0..pixels {
            let centre = pos2(column as f32 + 0.5, row as f32 + 0.5);
            let mut colour = Color32::TRANSPARENT;
            for coat in coats {
                colour = colour.blend(coat.colour_at(centre, scale));
            }
            colours.push(colour);
        }
    }
    ColorImage::new([pixels, pixels], colours)
}
