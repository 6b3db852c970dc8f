//! Sharing a window out among many fields. All of it is geometry, and nothing is painted here.

use egui::{Rect, Vec2, vec2};

use crate::paint::widgets::column_and_row;

/// The stage takes at most this share of a wide window's width, or of a narrow one's height.
const MOST_FOR_STAGE: f32 = 0.68;
/// The space round the grid of miniatures.
const MARGIN: f32 = 8.0;

/// Equal tiles in rows, centred in their room.
pub struct Tiles {
    /// The size of each tile.
    pub tile: Vec2,
    columns: usize,
    /// The area of them all.
    bounds: Rect,
}

impl Tiles {
    /// Chooses the number of columns that makes `count` tiles largest. They have the shape of
    /// `largest`, and are never larger than it.
    pub fn new(room: Rect, largest: Vec2, count: usize) -> Self {
        let counts = |columns: usize| vec2(columns as f32, count.div_ceil(columns).max(1) as f32);
        let mut columns = 1;
        let mut zoom = 0.0;
        for candidate in 1..=count {
            let candidate_zoom = (room.size() / (largest * counts(candidate))).min_elem();
            if candidate_zoom > zoom {
                columns = candidate;
                zoom = candidate_zoom;
            }
        }
        let tile = largest * zoom.min(1.0);
        let bounds = Rect::from_center_size(room.center(), tile * counts(columns));
        Self { tile, columns, bounds }
    }

    pub fn rect(&self, index: usize) -> Rect {
        let corner = self.bounds.min + self.tile * column_and_row(index, self.columns);
        Rect::from_min_size(corner, self.tile)
    }
}

/// A room as it is shared between a stage and its miniatures.
pub struct Shares {
    pub stage: Rect,
    pub miniatures: Tiles,
}

/// Puts `count` miniatures to the right of a stage of this shape, or in a narrow window above it,
/// where the player's thumbs do not cover them.
pub fn share_out(room: Rect, stage: Vec2, tile: Vec2, count: usize, is_narrow: bool) -> Shares {
    if is_narrow {
        let height = (room.width() * stage.y / stage.x).min(room.height() * MOST_FOR_STAGE);
        let (rest, stage) = room.split_top_bottom_at_y(room.bottom() - height);
        return Shares { stage, miniatures: Tiles::new(rest.shrink(MARGIN), tile, count) };
    }
    let width = (room.height() * stage.x / stage.y).min(room.width() * MOST_FOR_STAGE);
    let (stage, rest) = room.split_left_right_at_x(room.left() + width);
    let rest = rest.shrink(MARGIN);
    let miniatures = Tiles::new(rest, tile, count);
    // The miniatures are centred in what is left. The stage moves up to them, which centres the
    // whole.
    let spare = miniatures.bounds.left() - rest.left();
    Shares { stage: stage.translate(vec2(spare, 0.0)), miniatures }
}

#[cfg(test)]
mod tests {
    use egui::Pos2;

    use super::*;

    #[test]
    fn the_stage_and_every_miniature_lie_in_the_room_and_apart() {
        for size in [vec2(1280.0, 800.0), vec2(440.0, 950.0), vec2(3000.0, 800.0)] {
            for count in [1, 2, 7, 99] {
                let room = Rect::from_min_size(Pos2::ZERO, size);
                let is_narrow = size.x < size.y;
                let shares =
                    share_out(room, vec2(584.0, 800.0), vec2(264.0, 550.0), count, is_narrow);
                let mut rects = vec![shares.stage];
                rects.extend((0..count).map(|index| shares.miniatures.rect(index)));
                for (index, rect) in rects.iter().enumerate() {
                    let inside = rect.shrink(0.1);
                    assert!(
                        inside.is_positive() && room.contains_rect(inside),
                        "{count} in {size}"
                    );
                    let overlaps = rects[..index].iter().any(|other| other.intersects(inside));
                    assert!(!overlaps, "{count} in {size}");
                }
            }
        }
    }
}
