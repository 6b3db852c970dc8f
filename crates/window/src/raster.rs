//! Turning a frame's triangles into pixels, with no GPU and no window. This makes the picture that a
//! player shares, which is then the same from every front end.

use std::collections::HashMap;

use egui::epaint::{Primitive, Vertex};
use egui::{
    Color32, ColorImage, Context, FullOutput, ImageData, Pos2, RawInput, Rect, TextureId, Ui, Vec2,
};

use crate::paint::{colours, fonts};

/// A screen that is only memory.
pub struct Offscreen {
    context: Context,
    textures: HashMap<TextureId, ColorImage>,
    /// In pixels.
    size: [usize; 2],
    pixels_per_point: f32,
}

impl Offscreen {
    pub fn new(size: [usize; 2], pixels_per_point: f32) -> Self {
        let context = Context::default();
        context.set_fonts(fonts::definitions());
        Self { context, textures: HashMap::new(), size, pixels_per_point }
    }

    /// Has a frame painted, and gives its pixels.
    pub fn frame(&mut self, paint: impl FnMut(&mut Ui)) -> ColorImage {
        let mut input = RawInput::default();
        let points = Vec2::new(self.size[0] as f32, self.size[1] as f32) / self.pixels_per_point;
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, points));
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(self.pixels_per_point);
        let mut output = self.context.run_ui(input, paint);
        self.update_textures(&mut output);

        let mut image = ColorImage::filled(self.size, colours::BACKGROUND);
        for clipped in self.context.tessellate(output.shapes, self.pixels_per_point) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = clipped.clip_rect * self.pixels_per_point;
            for corners in mesh.indices.chunks_exact(3) {
                let triangle = [0, 1, 2].map(|corner| {
                    let vertex = mesh.vertices[corners[corner] as usize];
                    Vertex { pos: vertex.pos * self.pixels_per_point, ..vertex }
                });
                fill_triangle(&mut image, triangle, texture, clip);
            }
        }
        image
    }

    fn update_textures(&mut self, output: &mut FullOutput) {
        for (&id, deltas) in &output.textures_delta.set {
            for delta in deltas {
                let ImageData::Color(patch) = &delta.image;
                let (Some([left, top]), Some(texture)) = (delta.pos, self.textures.get_mut(&id))
                else {
                    self.textures.insert(id, ColorImage::clone(patch));
                    continue;
                };
                for (y, row) in patch.pixels().chunks_exact(patch.width()).enumerate() {
                    let start = (top + y) * texture.width() + left;
                    texture.pixels_mut()[start..start + row.len()].copy_from_slice(row);
                }
            }
        }
        output.textures_delta.clear();
    }
}

/// Paints each pixel whose centre is in the triangle. One on an edge goes to the triangle below or to the
/// right of that edge, so that no seam is painted twice.
fn fill_triangle(
    image: &mut ColorImage,
    mut triangle: [Vertex; 3],
    texture: &ColorImage,
    clip: Rect,
) {
    triangle.sort_by(|first, second| first.pos.y.total_cmp(&second.pos.y));
    let [top, middle, bottom] = triangle;
    let first_pixel = |edge: f32, most: usize| ((edge - 0.5).ceil().max(0.0) as usize).min(most);
    let first_row = first_pixel(top.pos.y.max(clip.top()), image.height());
    let end_row = first_pixel(bottom.pos.y.min(clip.bottom()), image.height());
    for row in first_row..end_row {
        let y = row as f32 + 0.5;
        let on_long_edge = Sample::on_edge(top, bottom, y);
        let on_short_edge = if y < middle.pos.y {
            Sample::on_edge(top, middle, y)
        } else {
            Sample::on_edge(middle, bottom, y)
        };
        let (left, right) = if on_long_edge.x < on_short_edge.x {
            (on_long_edge, on_short_edge)
        } else {
            (on_short_edge, on_long_edge)
        };
        let first_column = first_pixel(left.x.max(clip.left()), image.width());
        let end_column = first_pixel(right.x.min(clip.right()), image.width());
        for column in first_column..end_column {
            let sample = left.towards(right, (column as f32 + 0.5 - left.x) / (right.x - left.x));
            let pixel = &mut image[(column, row)];
            *pixel = pixel.blend(sample.colour_in(texture));
        }
    }
}

/// What a triangle has at one place on a row.
#[derive(Clone, Copy)]
struct Sample {
    x: f32,
    uv: Pos2,
    colour: [f32; 4],
}

impl Sample {
    fn of(vertex: Vertex) -> Self {
        Self { x: vertex.pos.x, uv: vertex.uv, colour: vertex.color.to_array().map(f32::from) }
    }

    fn on_edge(upper: Vertex, lower: Vertex, y: f32) -> Self {
        Self::of(upper).towards(Self::of(lower), (y - upper.pos.y) / (lower.pos.y - upper.pos.y))
    }

    fn towards(self, other: Self, share: f32) -> Self {
        let mut colour = self.colour;
        for (channel, others) in colour.iter_mut().zip(other.colour) {
            *channel += (others - *channel) * share;
        }
        Self {
            x: self.x + (other.x - self.x) * share,
            uv: self.uv + (other.uv - self.uv) * share,
            colour,
        }
    }

    /// Glyphs and cells lie on whole pixels, so the nearest pixel of the texture is the right one.
    fn colour_in(self, texture: &ColorImage) -> Color32 {
        let column = ((self.uv.x * texture.width() as f32) as usize).min(texture.width() - 1);
        let row = ((self.uv.y * texture.height() as f32) as usize).min(texture.height() - 1);
        let texel = texture[(column, row)];
        let channel =
            |index: usize| (self.colour[index] * f32::from(texel[index]) / 255.0 + 0.5) as u8;
        Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
    }
}
