//! The ink-wash landscape: a sky, a moon, ranges of hills that fade into mist, and lanterns.
//!
//! It is all coloured triangles, worked out from a few numbers, so it is sharp at any size. Each range is
//! painted only as far down as the next one's ridge. That covers every pixel about once, which matters
//! where there is no GPU.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_library::theme::Landscape;

use super::canvas::Canvas;
use super::colours::themed;
use super::light;

/// Heights, as shares of the picture from its top.
const MIDDLE_OF_SKY: f32 = 0.33;
const HORIZON: f32 = 0.58;
const FARTHEST_RIDGE: f32 = 0.53;
const NEAREST_RIDGE: f32 = 0.95;
/// How far the farthest ridge rises and falls. Nearer ones are gentler.
const RELIEF: f32 = 0.13;
/// How far under its ridge a range would be wholly lost in mist.
const MIST_DEPTH: f32 = 0.42;

const LANTERN: Color32 = Color32::from_rgb(255, 205, 128);
const LANTERN_LIGHT: Color32 = Color32::from_rgb(255, 160, 60);

/// How much of the landscape is drawn, from the most to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Full,
    /// Coarser ridges, and half of the lanterns.
    Simple,
    /// Only the nearest ranges and no lanterns, on the window's own clear colour.
    Bare,
}

/// A landscape, and how it is to be painted.
#[derive(Clone, Copy)]
pub struct Painting {
    pub landscape: Landscape,
    /// The seconds for which it has been drifting.
    pub drift: f32,
    pub detail: Detail,
    /// The radius of its top corners, and that of its bottom ones.
    pub radii: [f32; 2],
    /// Where the moon is, in shares of the picture.
    pub moon: Vec2,
}

impl Painting {
    pub fn still(landscape: Landscape) -> Self {
        Self {
            landscape,
            drift: 0.0,
            detail: Detail::Full,
            radii: [0.0; 2],
            moon: vec2(0.94, 0.075),
        }
    }

    /// The one colour that stands for the sky, where the detail is bare.
    pub fn flat_sky(&self) -> Color32 {
        let colours = self.landscape.colours;
        themed(colours.top.mixed(colours.middle, 0.5))
    }

    pub fn show(&self, canvas: &Canvas<'_>, rect: Rect) {
        let columns = self.columns(rect);
        let ranges = self.landscape.ranges;
        let first_range = if self.detail == Detail::Bare { ranges.saturating_sub(3) } else { 0 };
        if self.detail != Detail::Bare {
            self.sky(canvas, rect, &columns);
        }
        self.stars(canvas, rect);
        self.moon(canvas, rect);
        let mut ridge = self.ridge(rect, &columns, first_range);
        for range in first_range..ranges {
            let next_ridge = if range + 1 < ranges {
                self.ridge(rect, &columns, range + 1)
            } else {
                vec![rect.bottom(); columns.len()]
            };
            self.range(canvas, rect, &columns, range, [&ridge, &next_ridge]);
            ridge = next_ridge;
        }
        if self.detail != Detail::Bare {
            self.lanterns(canvas, rect);
        }
    }

    /// The x of each upright cut through the picture. They crowd together in rounded corners.
    fn columns(&self, rect: Rect) -> Vec<f32> {
        let step =
            if self.detail == Detail::Full { rect.height() / 50.0 } else { rect.height() / 24.0 };
        let count = (rect.width() / step.max(4.0)).clamp(8.0, 160.0) as usize;
        let mut columns = Vec::new();
        for column in 0..=count {
            columns.push(rect.left() + rect.width() * column as f32 / count as f32);
        }
        let radius = self.radii[0].max(self.radii[1]);
        if radius > 0.0 {
            for share in [0.03, 0.12, 0.28, 0.55, 1.0] {
                columns.extend([rect.left() + radius * share, rect.right() - radius * share]);
            }
            columns.sort_by(f32::total_cmp);
        }
        columns
    }

    /// A point, moved up or down into the picture if a rounded corner leaves it outside.
    fn inside(&self, rect: Rect, x: f32, y: f32) -> Pos2 {
        let from_side = (x - rect.left()).min(rect.right() - x).max(0.0);
        let [top, bottom] = self.radii.map(|radius| {
            let across = (radius - from_side).max(0.0);
            radius - (radius * radius - across * across).sqrt()
        });
        pos2(x, y.max(rect.top() + top).min(rect.bottom() - bottom))
    }

    fn sky(&self, canvas: &Canvas<'_>, rect: Rect, columns: &[f32]) {
        let colours = self.landscape.colours;
        // The top stays dark for longer, as words stand on it.
        let bands = [
            (0.0, colours.top),
            (0.13, colours.top.mixed(colours.middle, 0.24)),
            (MIDDLE_OF_SKY, colours.middle),
            (HORIZON, colours.horizon),
            (
                if self.landscape.ranges > 1 { FARTHEST_RIDGE + RELIEF + 0.01 } else { 1.0 },
                colours.horizon,
            ),
        ];
        let sides = [rect.left(), rect.right()];
        let columns = if self.radii[0] > 0.0 { columns } else { &sides };
        let mut corners = Vec::new();
        for (share, colour) in bands {
            for &x in columns {
                corners.push((
                    self.inside(rect, x, rect.top() + rect.height() * share),
                    themed(colour),
                ));
            }
        }
        canvas.blend(columns.len() as u32, corners);
    }

    fn moon(&self, canvas: &Canvas<'_>, rect: Rect) {
        let colour = themed(self.landscape.colours.moon);
        if colour == Color32::TRANSPARENT {
            return;
        }
        let centre = rect.lerp_inside(self.moon);
        let radius = (rect.size().min_elem() * 0.07).min(24.0);
        let halo = Vec2::splat(radius * 3.4);
        light::glow(&canvas.clipped(rect.shrink(1.0)), centre, halo, colour.gamma_multiply(0.3));
        canvas.dot(centre, radius, colour);
    }

    fn stars(&self, canvas: &Canvas<'_>, rect: Rect) {
        let mut stars = Vec::new();
        let count = f32::from(self.landscape.stars) * (rect.width() / 900.0).min(1.0);
        for star in 0..count as u32 {
            let height = self.scatter(star, 1);
            let at = rect.shrink(6.0).lerp_inside(vec2(self.scatter(star, 2), height * 0.4));
            let size = canvas.whole_pixels(0.8 + self.scatter(star, 3));
            // They fade towards the horizon, and in the menus.
            let brightness =
                (0.15 + 0.5 * self.scatter(star, 4)) * (1.0 - height) * self.brightness();
            let colour = Color32::WHITE.gamma_multiply(brightness);
            stars.push((Rect::from_min_size(at, Vec2::splat(size)), colour));
        }
        canvas.fill_many(stars);
    }

    /// From 0 for the farthest range to 1 for the nearest.
    fn nearness(&self, range: u8) -> f32 {
        f32::from(range) / f32::from(self.landscape.ranges.max(2) - 1)
    }

    /// The y of a range's ridge at each column. It is three waves whose lengths share no measure, and the
    /// longest is folded to make peaks.
    fn ridge(&self, rect: Rect, columns: &[f32], range: u8) -> Vec<f32> {
        let nearness = self.nearness(range);
        let middle = FARTHEST_RIDGE + (NEAREST_RIDGE - FARTHEST_RIDGE) * nearness;
        let relief = RELIEF * (1.0 - 0.68 * nearness);
        let [first, second, third] = [5, 6, 7].map(|wave| TAU * self.scatter(range.into(), wave));
        // Nearer hills pass faster, as they do from a boat.
        let passed = self.drift * (0.001 + 0.005 * nearness);
        // A narrow picture still has a few hills in it.
        let unit = rect.height().min(rect.width() * 1.1);
        let mut ridge = Vec::with_capacity(columns.len());
        for &x in columns {
            let along = (x - rect.center().x) / unit + passed;
            let fold = (along * 4.7 + first).sin();
            let peaks = 1.0 - 2.0 * (fold * fold + 0.04).sqrt();
            let height = 0.5 * peaks
                + 0.36 * (along * 5.9 + second).sin()
                + 0.11 * (along * 21.3 + third).sin();
            ridge.push(rect.top() + rect.height() * (middle - relief * height));
        }
        ridge
    }

    /// Paints a range from its ridge, where the ink is strongest, down to the next.
    fn range(
        &self,
        canvas: &Canvas<'_>,
        rect: Rect,
        columns: &[f32],
        range: u8,
        [ridge, next_ridge]: [&[f32]; 2],
    ) {
        let colours = self.landscape.colours;
        let nearness = self.nearness(range);
        let ink = colours.far.mixed(colours.near, nearness.powf(0.8));
        let mist = ink.mixed(colours.horizon, 0.62 * (1.0 - nearness).powi(2));
        let pixel = 1.0 / canvas.scale();
        let mut corners = Vec::with_capacity(3 * columns.len());
        // A fringe of one pixel smooths the ridge.
        for (&x, &y) in columns.iter().zip(ridge) {
            corners.push((self.inside(rect, x, y - pixel), Color32::TRANSPARENT));
        }
        for (&x, &y) in columns.iter().zip(ridge) {
            corners.push((self.inside(rect, x, y), themed(ink)));
        }
        for ((&x, &y), &next_y) in columns.iter().zip(ridge).zip(next_ridge) {
            let foot = next_y.max(y) + pixel;
            let depth = (foot - y) / (rect.height() * MIST_DEPTH);
            corners.push((
                self.inside(rect, x, foot),
                themed(ink.mixed(mist, (2.0 * depth).min(1.0))),
            ));
        }
        canvas.blend(columns.len() as u32, corners);
    }

    /// Each rises from the hills, sways, and fades out below the top of the sky.
    fn lanterns(&self, canvas: &Canvas<'_>, rect: Rect) {
        let canvas = &canvas.clipped(rect.shrink(1.0));
        let count = f32::from(self.landscape.lanterns) * (rect.width() / 700.0).min(1.0);
        let step = if self.detail == Detail::Full { 1 } else { 2 };
        for lantern in (0..count.ceil() as u32).step_by(step) {
            let closeness = self.scatter(lantern, 8);
            let risen =
                (self.scatter(lantern, 9) + self.drift * (0.006 + 0.008 * closeness)).fract();
            let sway = 0.008 * (self.drift * 0.4 + TAU * closeness).sin();
            let mut across = (lantern as f32 + self.scatter(lantern, 10)) / count.ceil();
            if self.is_dimmed() {
                // A menu has words anywhere but in its margins.
                let margin = 20.0 * self.scatter(lantern, 10) / rect.width();
                across = if lantern % 2 == 0 { margin } else { 1.0 - margin };
            }
            let at = rect.lerp_inside(vec2(across + sway, 0.8 - 0.6 * risen));
            let strength = (risen.min(1.0 - risen) * 8.0).min(1.0) * self.brightness();
            let size = (rect.height() / 800.0).max(0.35) * (6.0 + 7.0 * closeness);
            light::glow(
                canvas,
                at,
                Vec2::splat(size * 3.2),
                LANTERN_LIGHT.gamma_multiply(0.42 * strength),
            );
            canvas.drifting(
                at,
                vec2(size * 0.8, size * 1.1),
                size * 0.25,
                LANTERN.gamma_multiply(strength),
            );
        }
    }

    /// The moon has set in the landscape of a menu.
    fn is_dimmed(&self) -> bool {
        themed(self.landscape.colours.moon) == Color32::TRANSPARENT
    }

    fn brightness(&self) -> f32 {
        if self.is_dimmed() { 0.4 } else { 1.0 }
    }

    /// A number from 0 to 1 that looks random, and is always the same for one `quality` of one `thing`.
    fn scatter(&self, thing: u32, quality: u32) -> f32 {
        light::scatter(u32::from(self.landscape.hills) * 4096 + thing, quality)
    }
}
