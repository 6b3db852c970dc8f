//! Paints a frame with no display, scrolls through it, and finds what a player would trip over.

use std::collections::{BTreeMap, BTreeSet};

use egui::epaint::{ClippedShape, TextShape};
use egui::{Context, Event, PointerButton, Pos2, RawInput, Rect, Shape, Vec2, accesskit, pos2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_window::View;

/// In points, with half of one for rounding.
const LEAST_TARGET: f32 = 43.5;
const SMALLEST_TEXT: f32 = 10.0;
/// A list that is longer than so many times its room is taken to go on as it began.
const MOST_PAGES: usize = 14;

/// One line of some words, as it was painted.
struct Line {
    words: String,
    /// Its place among the lines of those words.
    number: usize,
    ink: Rect,
    clip: Rect,
    size: f32,
    is_cut: bool,
}

struct Target {
    label: String,
    rect: Rect,
}

struct Painted {
    /// Without those that a dialog or a notice lies over.
    lines: Vec<Line>,
    targets: Vec<Target>,
}

#[derive(Default)]
pub struct Report {
    pub faults: BTreeSet<String>,
    /// The name of every target, wherever it had to be scrolled to.
    pub labels: Vec<String>,
    /// Whether each line has been seen whole.
    seen: BTreeMap<(String, usize), bool>,
}

impl Report {
    pub fn shows(&self, words: &str) -> bool {
        self.seen.get(&(words.to_owned(), 0)) == Some(&true)
    }
}

/// A window that can be given any size.
pub struct Inspector {
    context: Context,
    view: View,
    window: Rect,
    seconds: f64,
}

impl Inspector {
    pub fn new() -> Self {
        let context = Context::default();
        View::prepare(&context);
        context.enable_accesskit();
        Self { context, view: View::default(), window: Rect::ZERO, seconds: 0.0 }
    }

    pub fn inspect(&mut self, frame: &Frame<'_>, text: &Text, size: Vec2) -> Report {
        self.view = View::default();
        self.window = Rect::from_min_size(Pos2::ZERO, size);
        let mut report = Report::default();
        let painted = self.paint(frame, text, Vec::new(), &mut report);
        self.check(&painted, frame, &mut report);
        // A notice lies over some words for a while. They are seen where there is none.
        let mut is_all_seen = frame.notice.is_none();
        for list in lists(&painted, self.window) {
            is_all_seen &= self.drag_through(frame, text, list, &mut report);
        }
        for ((words, _), _) in report.seen.iter().filter(|(_, is_seen)| is_all_seen && !**is_seen) {
            report.faults.insert(format!("“{words}” is never wholly in view"));
        }
        report
    }

    /// Drags a list to its top, and then down to its end a little less than its height at a time.
    /// Says whether it got there.
    fn drag_through(
        &mut self,
        frame: &Frame<'_>,
        text: &Text,
        list: Rect,
        report: &mut Report,
    ) -> bool {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        };
        // Without this, the list that was dragged last would still be gliding.
        self.view = View::default();
        let mut at = list.center();
        self.paint(frame, text, vec![Event::PointerMoved(at), button(at, true)], report);
        at.y += 10_000.0;
        let mut before = Vec::new();
        let mut is_at_end = false;
        for _ in 0..MOST_PAGES {
            let painted = self.paint(frame, text, vec![Event::PointerMoved(at)], report);
            let positions = Vec::from_iter(painted.lines.iter().map(|line| line.ink.min));
            is_at_end = positions == before;
            if is_at_end {
                break;
            }
            self.check(&painted, frame, report);
            before = positions;
            at.y -= list.height() * 0.7;
        }
        self.paint(frame, text, vec![button(at, false), Event::PointerGone], report);
        is_at_end
    }

    fn paint(
        &mut self,
        frame: &Frame<'_>,
        text: &Text,
        events: Vec<Event>,
        report: &mut Report,
    ) -> Painted {
        self.seconds += 0.02;
        let input = RawInput {
            screen_rect: Some(self.window),
            time: Some(self.seconds),
            // With less room, the glyphs of so many sizes would be drawn again and again.
            max_texture_side: Some(8192),
            events,
            ..RawInput::default()
        };
        let mut commands = Vec::new();
        let mut output =
            self.context.run_ui(input, |ui| commands = self.view.paint(ui, frame, text));
        output.textures_delta.clear();
        // Over a field that can be painted, a swipe is a stroke.
        commands.retain(|command| !format!("{command:?}").contains("Dab"));
        if frame.is_touch && !commands.is_empty() {
            report.faults.insert(format!("a swipe sends {commands:?}"));
        }
        let has_box = frame.overlay.is_some()
            || frame.notice.is_some()
            || frame.page.game().is_some_and(|game| game.message.is_some());
        let nodes =
            output.platform_output.accesskit_update.map(|tree| tree.nodes).unwrap_or_default();
        Painted {
            lines: lines(&output.shapes, has_box),
            targets: nodes.iter().filter_map(|(_, node)| target(node)).collect(),
        }
    }

    fn check(&self, painted: &Painted, frame: &Frame<'_>, report: &mut Report) {
        // A theme sets the size of what stands round its field.
        let is_themed = frame.overlay.is_none() && frame.page.game().is_some();
        let lists = lists(painted, self.window);
        let mut faults = Vec::new();
        for (index, line) in painted.lines.iter().enumerate() {
            let words = &line.words;
            let in_view = line.clip.intersect(self.window);
            let is_whole = in_view.expand(1.5).contains_rect(line.ink);
            *report.seen.entry((words.clone(), line.number)).or_default() |= is_whole;
            if line.is_cut {
                faults.push(format!("“{words}” is cut short"));
            }
            let is_button = painted.targets.iter().any(|target| target.label == *words);
            if frame.is_touch && line.size < SMALLEST_TEXT && (is_button || !is_themed) {
                faults.push(format!("“{words}” is only {} points", line.size));
            }
            let visible = line.ink.intersect(in_view);
            for other in &painted.lines[..index] {
                if overlap(visible, other.ink.intersect(other.clip)) && other.words != *words {
                    faults.push(format!("“{words}” overlaps “{}”", other.words));
                }
            }
        }
        for (index, Target { label, rect }) in painted.targets.iter().enumerate() {
            if frame.is_touch && rect.size().min_elem() < LEAST_TARGET {
                faults.push(format!("the target “{label}” is only {:?}", rect.size()));
            }
            // One target may lie in another, as a button does in its row.
            let straddles = |other: &&Target| {
                let is_within = rect.expand(1.0).contains_rect(other.rect)
                    || other.rect.expand(1.0).contains_rect(*rect);
                overlap(*rect, other.rect) && !is_within
            };
            let is_in_list = |rect: Rect| {
                lists
                    .iter()
                    .any(|list| list.intersects(rect) && !list.expand(1.0).contains_rect(rect))
            };
            if let Some(other) = painted.targets[..index].iter().find(straddles)
                && frame.notice.is_none()
                && !is_in_list(*rect)
                && !is_in_list(other.rect)
            {
                faults.push(format!("the targets “{label}” and “{}” overlap", other.label));
            }
            report.labels.push(label.clone());
        }
        report.faults.extend(faults);
    }
}

/// Glyphs have a pixel of blur round them, which may touch.
fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_elem() > 2.0
}

/// The room of each list that has words beyond its top or its bottom, or so near that more may follow,
/// or on a target that goes beyond.
fn lists(painted: &Painted, window: Rect) -> Vec<Rect> {
    let mut lists = Vec::new();
    for line in &painted.lines {
        let goes_beyond = |target: &Target| {
            target.label == line.words && target.rect.bottom() > line.clip.bottom() + 1.0
        };
        let is_at_an_end = line.ink.top() < line.clip.top()
            || line.ink.bottom() > line.clip.bottom() - 40.0
            || painted.targets.iter().any(goes_beyond);
        if is_at_an_end && !line.clip.contains_rect(window) && !lists.contains(&line.clip) {
            lists.push(line.clip);
        }
    }
    lists
}

/// `has_box` says whether a dialog or a notice may lie over some words.
fn lines(shapes: &[ClippedShape], has_box: bool) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for ClippedShape { clip_rect, shape, .. } in shapes {
        match shape {
            // The faint figure behind a stack is meant to be covered.
            Shape::Text(text) if text.fallback_color.a() > 64 => {
                add_lines(text, *clip_rect, &mut lines)
            }
            Shape::Rect(cover)
                if has_box
                    && cover.fill.a() >= 200
                    && cover.rect.height() > 12.0
                    && clip_rect.min.y <= 0.0 =>
            {
                let covers_all = cover.rect.contains_rect(*clip_rect);
                lines.retain(|line| {
                    !covers_all && !cover.rect.intersects(line.ink.intersect(line.clip))
                });
            }
            _ => {}
        }
    }
    lines
}

fn add_lines(text: &TextShape, clip: Rect, lines: &mut Vec<Line>) {
    let galley = &text.galley;
    for (number, row) in galley.rows.iter().enumerate() {
        let ink = row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2());
        if ink.is_positive() {
            let size = galley.job.sections[0].format.font_id.size;
            lines.push(Line {
                words: galley.text().to_owned(),
                number,
                ink,
                clip,
                size,
                is_cut: galley.elided,
            });
        }
    }
}

fn target(node: &accesskit::Node) -> Option<Target> {
    let bounds = node.bounds()?;
    let rect = Rect::from_min_max(
        pos2(bounds.x0 as f32, bounds.y0 as f32),
        pos2(bounds.x1 as f32, bounds.y1 as f32),
    );
    Some(Target { label: node.label()?.to_owned(), rect })
}
