//! Sharing a window out among many fields. All of it is geometry, and nothing is painted here.

use egui::{Rect, Vec2, vec2};

use crate::paint::widgets::column_and_row;

/// The stage takes at most these shares of a wide window, and of a narrow one.
const MOST_OF_WIDTH: f32 = 0.6;
const MOST_OF_HEIGHT: f32 = 0.76;
const MOST_OF_WIDTH_IF_NARROW: f32 = 0.68;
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

    fn first(&self, count: usize) -> Vec<Rect> {
        (0..count).map(|index| self.rect(index)).collect()
    }
}

/// A room as it is shared between a stage and its miniatures.
pub struct Shares {
    pub stage: Rect,
    pub miniatures: Vec<Rect>,
}

/// Puts `count` miniatures to both sides of a stage of this shape. In a narrow window they go above it,
/// where the player's thumbs do not cover them, or to one side of it if that leaves it larger.
pub fn share_out(room: Rect, stage: Vec2, tile: Vec2, count: usize, is_narrow: bool) -> Shares {
    if is_narrow {
        let height = (room.width() * stage.y / stage.x).min(room.height() * MOST_OF_HEIGHT);
        let width_if_beside =
            (room.height() * stage.x / stage.y).min(room.width() * MOST_OF_WIDTH_IF_NARROW);
        let (rest, stage) = if width_if_beside * stage.y / stage.x > height {
            let (stage, rest) = room.split_left_right_at_x(room.left() + width_if_beside);
            (rest, stage)
        } else {
            room.split_top_bottom_at_y(room.bottom() - height)
        };
        return Shares {
            stage,
            miniatures: Tiles::new(rest.shrink2(vec2(MARGIN, 0.0)), tile, count).first(count),
        };
    }
    let width = (room.height() * stage.x / stage.y).min(room.width() * MOST_OF_WIDTH);
    let stage = Rect::from_center_size(room.center(), vec2(width, room.height()));
    let left = room.with_max_x(stage.left()).shrink(MARGIN);
    let right = room.with_min_x(stage.right()).shrink(MARGIN);
    // The larger half sets the size of all the miniatures.
    let on_right = count.div_ceil(2);
    let on_left = count - on_right;
    let right = Tiles::new(right, tile, on_right);
    let mut miniatures = Tiles::new(left, right.tile, on_left).first(on_left);
    miniatures.extend(right.first(on_right));
    Shares { stage, miniatures }
}

#[cfg(test)]
mod tests {
    use egui::Pos2;

    use super::*;

    #[test]
    fn the_stage_and_every_miniature_lie_in_the_room_and_apart() {
        for size in
            [vec2(1280.0, 800.0), vec2(440.0, 950.0), vec2(380.0, 385.0), vec2(3000.0, 800.0)]
        {
            for count in [1, 2, 7, 99] {
                let room = Rect::from_min_size(Pos2::ZERO, size);
                let is_narrow = size.x < size.y;
                let shares =
                    share_out(room, vec2(584.0, 800.0), vec2(264.0, 550.0), count, is_narrow);
                let mut rects = vec![shares.stage];
                assert_eq!(shares.miniatures.len(), count);
                rects.extend(shares.miniatures);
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
