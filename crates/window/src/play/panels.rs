//! The panels round the well.

use eframe::egui::{Align, Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::theme::{self, Panel};
use fangkuai_app::{Figure, Front, KeyLine, Play, catalogue};
use fangkuai_engine::Piece;

use super::{Side, area, pen};
use crate::paint::Pen;
use crate::paint::cells::{Seat, lone_piece};
use crate::paint::colours::{QUIET, WARNING, or_clear, themed};
use crate::paint::widgets::{self, Hint};

/// A panel whose box has been drawn.
struct Opened {
    /// What is left to write in.
    room: Rect,
    pen: Pen,
    spacing: f32,
}

impl Opened {
    /// Where the next line of text goes. It uses that line up.
    fn line(&mut self, size: f32) -> Pos2 {
        let x = self.room.left() + self.room.width() * self.pen.align.to_factor();
        let at = pos2(x, self.room.top() + size / 2.0);
        self.room.min.y += self.spacing;
        at
    }
}

impl Side<'_> {
    pub(super) fn queue(&self) {
        let ([next, hold], rules, well) =
            (self.scene.queue_panels(), self.scene.rules(), self.game.well());
        if let Some(panel) = next {
            self.pieces(panel, "next", rules.previews(), well.previews(), 1.0);
        }
        if let Some(panel) = hold {
            let opacity = if well.can_hold() { 1.0 } else { 0.35 };
            self.pieces(panel, "hold", 1, well.held().into_iter(), opacity);
        }
    }

    pub(super) fn panels(&self) {
        let panels = &self.theme.panels;
        self.queue();
        panels.figures().for_each(|(figure, panel)| self.figure(figure, panel));
        panels.best_three.iter().for_each(|panel| self.best_three(panel));
        panels.clears.iter().for_each(|panel| self.clears(panel));
        panels.lock.iter().for_each(|panel| self.lock(panel));
        // These can be spared, where the canvas is trimmed or there are no keys to press.
        let is_whole = |panel: &&Panel| self.kept.x_range().contains(panel.at[0].0);
        if self.player == 0 {
            panels.title.iter().filter(is_whole).for_each(|panel| self.title(panel));
        }
        if let Some(play) = self.scene.play.filter(|_| self.app.front() != Front::Touch) {
            panels.keys.iter().filter(is_whole).for_each(|panel| self.keys(panel, play));
            let commands =
                panels.commands.iter().filter(|panel| self.player == 0 && is_whole(panel));
            commands.for_each(|panel| self.commands(panel, play));
        }
    }

    fn open(&self, panel: &Panel) -> Opened {
        let shift = if panel.pinned { self.canvas.window().left() } else { 0.0 };
        self.open_at(panel, area(panel.at, panel.size).translate(vec2(shift, 0.0)))
    }

    fn open_at(&self, panel: &Panel, rect: Rect) -> Opened {
        let inside = self.kept.x_range().shrink(4.0).intersection(rect.x_range());
        let rect = if panel.pinned { rect } else { Rect::from_x_y_ranges(inside, rect.y_range()) };
        self.canvas.fill(rect, panel.radius.0, or_clear(panel.fill));
        self.canvas.edge(rect, panel.radius.0, 1.0, or_clear(panel.edge));
        let room = rect.shrink(panel.padding.0);
        let align = match panel.align {
            theme::Align::Left => Align::Min,
            theme::Align::Centre => Align::Center,
            theme::Align::Right => Align::Max,
        };
        let pen = pen(self.theme, panel.text_size.0, panel.colour.map(themed), panel.bold);
        Opened { room, pen: Pen { align, ..pen.within(room.width()) }, spacing: panel.spacing.0 }
    }

    fn write(&self, opened: &mut Opened, words: &str, pen: Pen) {
        self.canvas.text(opened.line(pen.size), words, pen);
    }

    fn write_caption(&self, opened: &mut Opened, panel: &Panel, usual: &str) {
        let small = |colour| Pen {
            size: Pen::CAPTION.size,
            capitals: true,
            colour: themed(colour),
            ..opened.pen
        };
        let (caption, pen) = (
            self.app.text().panel_caption(panel, usual),
            panel.small_caption.map_or(opened.pen, small),
        );
        if !caption.is_empty() {
            self.write(opened, &caption, pen);
        }
    }

    fn figure(&self, figure: Figure, panel: &Panel) {
        let text = self.app.text();
        let Some(mut reading) = self.scene.figure(figure, self.player, panel.places, text) else {
            return;
        };
        let opened = &mut self.open(panel);
        if panel.inline {
            reading.words.insert_str(0, &text.panel_caption(panel, reading.label));
        } else {
            self.write_caption(opened, panel, reading.label);
        }
        let pen =
            reading.tint.map_or(opened.pen, |tint| opened.pen.coloured(themed(tint.colour())));
        self.write(opened, &reading.words, pen);
    }

    fn pieces(
        &self,
        panel: &Panel,
        usual: &str,
        slots: usize,
        pieces: impl Iterator<Item = Piece>,
        opacity: f32,
    ) {
        let side = panel.cell.unwrap_or(self.theme.well.cell).0;
        let mut rect = area(panel.at, panel.size);
        if panel.fill.is_some() {
            // A box made for many previews closes up round fewer.
            let needed = 2.0 * panel.padding.0 + panel.spacing.0 + 3.0 * side * slots as f32;
            rect.set_height(rect.height().min(needed));
        }
        let opened = &mut self.open_at(panel, rect);
        self.write_caption(opened, panel, usual);
        let slot = vec2(opened.room.width(), opened.room.height() / slots as f32);
        let seat = if panel.whole_grid { Seat::Grid } else { Seat::Centre };
        for (piece, index) in pieces.zip(0u8..) {
            let room =
                Rect::from_min_size(opened.room.min + vec2(0.0, slot.y * f32::from(index)), slot);
            let room = room.shrink2(vec2(0.0, if slots > 1 { slot.y / 20.0 } else { 0.0 }));
            lone_piece(&self.canvas.faded(opacity), self.theme, piece, room, side, seat);
        }
    }

    fn title(&self, panel: &Panel) {
        let (opened, text) = (&mut self.open(panel), self.app.text());
        self.write(opened, &self.scene.game().title(text.language()), opened.pen);
        let variant = catalogue::variant(&self.scene.game().rule_set, text.language());
        let (size, colour) = match self.theme.canvas.font {
            theme::Font::Pixel => (opened.pen.size, opened.pen.colour),
            theme::Font::Sans => (opened.pen.size * 0.64, QUIET),
        };
        let quiet = Pen { align: opened.pen.align, ..pen(self.theme, size, Some(colour), false) };
        self.write(opened, &variant, quiet.within(opened.pen.room));
    }

    fn best_three(&self, panel: &Panel) {
        let opened = &mut self.open(panel);
        self.write_caption(opened, panel, "best-three");
        for score in self.scene.table().best_three() {
            self.write(opened, &score.to_string(), opened.pen);
        }
    }

    fn clears(&self, panel: &Panel) {
        let Some(callout) = self.scene.callout(self.player, self.app.text()) else {
            return;
        };
        let mut opened = self.open(panel);
        let canvas = self.canvas.faded(((1.0 - callout.age) * 5.0).min(1.0));
        let (pen, small) = (opened.pen, Pen { size: opened.pen.size * 0.62, ..opened.pen });
        let colour =
            callout.letter.map_or(pen.colour, |letter| themed(self.theme.palette.of(letter)));
        canvas.text(
            opened.line(pen.size),
            &callout.above.unwrap_or_default(),
            small.coloured(WARNING),
        );
        canvas.text(opened.line(pen.size), &callout.name, pen.coloured(colour));
        for words in &callout.below {
            canvas.text(opened.line(pen.size), words, small);
        }
    }

    /// A bar for the lock delay that is left, and a dot for each reset.
    fn lock(&self, panel: &Panel) {
        let Some(lock) = self.game.lock_progress() else { return };
        let Opened { room, pen, .. } = self.open(panel);
        let spent = pen.colour.gamma_multiply(0.15);
        let lit = pen.colour.gamma_multiply(if self.game.well().is_grounded() { 1.0 } else { 0.3 });
        let (bar, dots) =
            room.split_left_right_at_fraction(if lock.resets == 0 { 1.0 } else { 0.6 });
        let (left, radius) = (lock.left.0 as f32 / lock.delay.0 as f32, room.height() / 2.0);
        self.canvas.fill(bar, radius, spent);
        self.canvas.fill(bar.split_left_right_at_fraction(left).0, radius, lit);
        let step = dots.width() / (f32::from(lock.resets) + 1.0);
        for reset in 1..=lock.resets {
            let at = dots.left_center() + vec2(step * (f32::from(reset) + 0.7), 0.0);
            self.canvas.dot(
                at,
                (radius * 1.2).min(step / 2.0),
                if reset <= lock.resets_left { lit } else { spent },
            );
        }
    }

    fn keys(&self, panel: &Panel, play: &Play) {
        if !play.wants_key_hints() {
            return;
        }
        let (mut opened, text) = (self.open(panel), self.app.text());
        let mut lines = play.key_lines(self.player, text);
        if panel.caps {
            let first = opened.line(opened.pen.size * 1.7);
            return widgets::hint_column(
                &self.canvas,
                first,
                opened.spacing,
                &Hint::of_keys(lines),
                opened.pen,
            );
        }
        lines.extend(play.exits().into_iter().map(|choice| text.hint(choice)));
        let columns = lines.len().div_ceil(panel.lines.map_or(lines.len(), usize::from).max(1));
        let (pen, width) = (opened.pen, opened.room.width() / columns as f32);
        let keys = |line: &KeyLine| line.keys.join(" ");
        let widest = |column: usize| {
            let own = lines.iter().skip(column).step_by(columns);
            own.map(|line| self.canvas.width_of(&keys(line), pen)).fold(0.0, f32::max)
                + pen.size / 2.0
        };
        for row in lines.chunks(columns) {
            let start = opened.line(pen.size);
            for (column, line) in row.iter().enumerate() {
                let (at, indent) = (start + Vec2::X * width * column as f32, widest(column));
                self.canvas.text(at, &keys(line), pen);
                self.canvas.text(at + Vec2::X * indent, &line.label, pen.within(width - indent));
            }
        }
    }

    fn commands(&self, panel: &Panel, play: &Play) {
        let mut opened = self.open(panel);
        let hints =
            Hint::of_choices(&play.commands(self.app.front(), self.app.text()), self.app.text());
        widgets::hint_column(
            &self.canvas,
            opened.line(opened.pen.size * 1.7),
            opened.spacing,
            &hints,
            opened.pen,
        );
    }
}
