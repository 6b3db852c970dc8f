//! A notice, at the edge of any page. A click dismisses it.

use egui::{Rect, pos2, vec2};
use fangkuai_app::view::{NoticeView, View};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{GOOD, RAISED, TEXT, WARNING};
use crate::paint::mouse;
use crate::paint::pen::Pen;

const WIDEST: f32 = 760.0;
const HEADING_HEIGHT: f32 = 18.0;

pub fn show(canvas: &Canvas<'_>, notice: &NoticeView, page: &View<'_>) {
    let window = canvas.window();
    let margin = if notice.is_compact { vec2(12.0, 3.0) } else { vec2(20.0, 13.0) };
    let colour = if notice.is_trouble { WARNING } else { GOOD };
    let widest = WIDEST.min(window.width() - 60.0);
    let heading = Pen::bold(15.0, colour).within(widest);
    let body = Pen::new(14.0, TEXT);
    // The two spare units keep rounding from wrapping a detail that just fits.
    let detail_width = (canvas.width_of(&notice.detail, body) + 2.0).min(widest);
    let width = detail_width.max(canvas.width_of(&notice.heading, heading));
    let body = body.within(width);
    let detail_height =
        if notice.detail.is_empty() { 0.0 } else { 6.0 + canvas.height_of(&notice.detail, body) };

    // These pages have buttons along the bottom, which a notice must not cover.
    let top = if matches!(page, View::Results(_) | View::Replay(_)) {
        2.0 * margin.y
    } else {
        window.bottom() - 2.0 * margin.y - HEADING_HEIGHT - detail_height
    };
    let corner = pos2(window.center().x - width / 2.0, top);
    let inner = Rect::from_min_size(corner, vec2(width, HEADING_HEIGHT + detail_height));
    let rect = inner.expand2(margin);
    canvas.fill(rect, 12.0, RAISED);
    canvas.edge(rect, 12.0, 1.0, colour);
    canvas.text(inner.min + vec2(0.0, HEADING_HEIGHT / 2.0), &notice.heading, heading);
    canvas.paragraph(inner.min + vec2(0.0, 26.0), &notice.detail, body);
    mouse::button(canvas, rect, &notice.heading, &notice.dismiss);
}
