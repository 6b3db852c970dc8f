//! Which of a theme's panels stand on each side of a field, and what each of them shows.

use fangkuai_app::view::chrome;
use fangkuai_app::view::field::{
    Caption, FieldView, PieceCounts, QueueView, SectionTimes, Sharer, Tint,
};
use fangkuai_app::view::game::BestThree;
use fangkuai_library::theme::{Figure, Panel as PanelLook, PlayerColumn};
use ratatui::style::Style;

use crate::cells::scale::Scale;
use crate::cells::tile::TileKind;
use crate::colours::ink;
use crate::play::items::{Flank, Item, Slot, wrapped};
use crate::play::player::Player;

/// The columns that a panel takes, by how long its words can get.
const NARROW: u16 = 10;
const MEDIUM: u16 = 12;
const WIDE: u16 = 18;

#[derive(Clone, Copy)]
enum Content<'a> {
    Title,
    Figure(Figure),
    Next(&'a QueueView),
    Hold(&'a QueueView),
    BestThree(&'a BestThree),
    PieceCounts(&'a PieceCounts),
    Sections(&'a SectionTimes),
    Callout,
}

/// One of the theme's panels, with what the game has to show in it.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    content: Content<'a>,
    pub look: &'a PanelLook,
}

/// The panels that the theme has on one side of its well, from the top down.
pub fn on_flank(player: Player<'_>, flank: Flank) -> Vec<Panel<'_>> {
    let well = &player.game.theme.well;
    let [well_x, well_y] = well.at;
    let mut panels = all_panels(player);
    panels.retain(|panel| {
        let [x, y] = panel.look.at;
        // A terminal has no rows to spare under a field, and a trimmed theme fills the right-hand side.
        let is_under = y.0 > well_y.0 + well.size[1].0 && x.0 < well_x.0 + well.size[0].0;
        let is_moved = is_under && player.game.theme.dress.trimmed;
        let its_flank = if x.0 < well_x.0 || is_moved { Flank::Left } else { Flank::Right };
        its_flank == flank
    });
    panels.sort_by(|first, second| first.top().total_cmp(&second.top()));
    panels
}

/// The hold and the previews of one of two who share a field.
pub fn of_sharer<'a>(sharer: &'a Sharer, looks: &'a PlayerColumn) -> Vec<Panel<'a>> {
    let mut panels = Vec::new();
    if let Some(hold) = &sharer.hold {
        panels.push(Panel { content: Content::Hold(hold), look: &looks.hold });
    }
    if let Some(next) = &sharer.next {
        panels.push(Panel { content: Content::Next(next), look: &looks.next });
    }
    panels
}

fn all_panels(player: Player<'_>) -> Vec<Panel<'_>> {
    let looks = &player.game.theme.panels;
    let candidates = [
        (Some(Content::Title), &looks.title),
        (player.field.next.as_ref().map(Content::Next), &looks.next),
        (player.field.hold.as_ref().map(Content::Hold), &looks.hold),
        (player.game.best_three.as_ref().map(Content::BestThree), &looks.best_three),
        (player.field.piece_counts.as_ref().map(Content::PieceCounts), &looks.piece_counts),
        (player.field.sections.as_ref().map(Content::Sections), &looks.sections),
        (Some(Content::Callout), &looks.clears),
    ];
    let mut panels = Vec::new();
    for candidate in candidates {
        if let (Some(content), Some(look)) = candidate {
            panels.push(Panel { content, look });
        }
    }
    for (figure, look) in looks.figures() {
        // A terminal writes the name over the right-hand panels, wherever the theme has it.
        if figure != Figure::Name {
            panels.push(Panel { content: Content::Figure(figure), look });
        }
    }
    panels
}

impl<'a> Panel<'a> {
    /// How far down the theme's canvas it stands, in the theme's pixels.
    pub fn top(self) -> f32 {
        let [_, y] = self.look.at;
        y.0
    }

    /// Whether it shows the previews or the piece in hold.
    pub fn is_queue(self) -> bool {
        matches!(self.content, Content::Next(_) | Content::Hold(_))
    }

    /// The columns that it takes. They do not depend on its words, so that the field never moves.
    pub fn width(self, player: Player<'_>) -> u16 {
        let [piece_columns, _] = player.game.largest_piece;
        let has_two_sides = player.game.fields.len() == 2 && !player.game.is_crowd();
        match self.content {
            Content::Next(_) | Content::Hold(_) => {
                player.scale.width(piece_columns.into()).max(NARROW)
            }
            // Two players have half the width each. A theme is trimmed for them, and for a crowd.
            _ if has_two_sides || player.game.is_shared() || player.game.theme.dress.trimmed => {
                NARROW
            }
            Content::Title | Content::BestThree(_) | Content::Callout => WIDE,
            Content::Sections(_) => WIDE + 1,
            Content::PieceCounts(_) => NARROW,
            Content::Figure(Figure::Speed | Figure::Pace) => WIDE,
            Content::Figure(_) => MEDIUM,
        }
    }

    /// What it shows, from the top down, with any pieces at `piece_scale`.
    pub fn items(self, player: Player<'a>, piece_scale: Scale) -> Vec<Item<'a>> {
        match self.content {
            Content::Title => self.title(player),
            Content::Figure(figure) => self.figure(player, figure),
            Content::Next(queue) => self.previews(player, queue, piece_scale),
            Content::Hold(queue) => self.held_piece(player, queue, piece_scale),
            Content::BestThree(best) => self.best_three(player, best),
            Content::PieceCounts(list) => self.piece_counts(player, list),
            Content::Sections(list) => self.sections(player, list),
            Content::Callout => self.callout(player),
        }
    }

    fn value_style(self, player: Player<'_>) -> Style {
        ink(self.look.colour.unwrap_or(player.skin.text)).bold()
    }

    /// With no picture to explain a bare number, every panel gets a caption.
    fn caption(self, player: Player<'_>, caption: &Caption) -> Item<'a> {
        let words = if caption.themed.is_empty() { &caption.usual } else { &caption.themed };
        match self.look.small_caption {
            Some(colour) => Item::Words(words.to_uppercase(), ink(colour)),
            None => Item::Words(words.clone(), ink(player.skin.text)),
        }
    }

    fn title(self, player: Player<'_>) -> Vec<Item<'a>> {
        let game = player.game;
        let mut items = vec![Item::Words(game.title.clone(), self.value_style(player))];
        if !game.variant.is_empty() {
            items.extend(wrapped(&game.variant, self.width(player), ink(player.skin.quiet)));
        }
        if let Some(remark) = &game.remark {
            items.extend(wrapped(remark, WIDE - 1, ink(player.skin.quiet)));
        }
        items
    }

    fn figure(self, player: Player<'_>, figure: Figure) -> Vec<Item<'a>> {
        let Some(reading) = player.field.reading(figure) else { return Vec::new() };
        let style = match reading.tint {
            Some(tint) => ink(tint.colour()).bold(),
            None => self.value_style(player),
        };
        if self.look.inline {
            vec![Item::Words(format!("{}{}", reading.caption.themed, reading.words), style)]
        } else {
            vec![self.caption(player, &reading.caption), Item::Words(reading.words.clone(), style)]
        }
    }

    fn previews(self, player: Player<'_>, queue: &'a QueueView, scale: Scale) -> Vec<Item<'a>> {
        let mut items = vec![self.caption(player, &queue.caption)];
        for (index, piece) in queue.pieces.iter().enumerate() {
            let gap_above = if index == 0 { 0 } else { 1 };
            let rows = slot_height(player, scale) + gap_above;
            let slot = Slot { piece: Some(piece), kind: TileKind::Falling, scale, rows };
            items.push(Item::Slot(slot));
        }
        items
    }

    fn held_piece(self, player: Player<'_>, queue: &'a QueueView, scale: Scale) -> Vec<Item<'a>> {
        let kind = if queue.is_spent { TileKind::Ghost } else { TileKind::Falling };
        let rows = slot_height(player, scale);
        let slot = Slot { piece: queue.pieces.first(), kind, scale, rows };
        vec![self.caption(player, &queue.caption), Item::Slot(slot)]
    }

    fn best_three(self, player: Player<'_>, best: &BestThree) -> Vec<Item<'a>> {
        let mut items = vec![self.caption(player, &best.caption)];
        for score in best.scores {
            items.push(Item::Words(score.to_string(), self.value_style(player)));
        }
        items
    }

    fn piece_counts(self, player: Player<'_>, list: &PieceCounts) -> Vec<Item<'a>> {
        let mut items = vec![self.caption(player, &list.caption)];
        for (piece, count) in &list.counts {
            let colour = player.theme().palette.of(piece.letter);
            items.push(Item::Words(format!("{} {count:>4}", piece.letter), ink(colour).bold()));
        }
        items
    }

    /// There is room only for the latest.
    fn sections(self, player: Player<'_>, list: &SectionTimes) -> Vec<Item<'a>> {
        const MOST_SHOWN: usize = 6;
        let mut items = vec![self.caption(player, &list.caption)];
        for section in &list.times[list.times.len().saturating_sub(MOST_SHOWN)..] {
            let gap = section.gap.as_ref().map_or("", |gap| &gap.words);
            let tint = section.gap.as_ref().and_then(|gap| gap.tint);
            let style = ink(tint.map_or(player.skin.text, Tint::colour));
            items.push(Item::Words(
                format!("{:>3} {} {}", section.level, section.time, gap.replace(' ', "")),
                style,
            ));
        }
        items
    }

    /// A callout always takes the same rows, so that nothing else moves when it comes and goes.
    fn callout(self, player: Player<'_>) -> Vec<Item<'a>> {
        let columns = self.width(player);
        let mut items = Vec::new();
        if let Some(charge) = &player.field.charge {
            items.extend(wrapped(&charge.words, columns, ink(charge.colour()).bold()));
        } else if let Some(callout) = &player.field.callout {
            let above = callout.chain.as_deref().unwrap_or_default();
            items.extend(wrapped(above, columns, ink(chrome::WARNING)));
        }
        if let Some(callout) = &player.field.callout {
            let name_style = match callout.letter {
                Some(letter) => ink(player.game.theme.palette.of(letter)).bold(),
                None => self.value_style(player),
            };
            items.extend(wrapped(&callout.name(), columns, name_style));
        }
        if let Some(words) = last_line(player.field) {
            items.extend(wrapped(&words, columns, self.value_style(player)));
        }
        // In a trimmed theme's narrow column, the words take more lines.
        let rows = if player.game.theme.dress.trimmed { 6 } else { 3 };
        items.resize_with(rows, || Item::Words(String::new(), Style::new()));
        items
    }
}

/// The one line under a clear's name, for the most that there is to say.
fn last_line(field: &FieldView) -> Option<String> {
    if let Some(moment) = &field.moment {
        return Some(moment.words.clone());
    }
    let callout = field.callout.as_ref()?;
    let combo = callout.combo.as_ref().map(|combo| format!("{} {}", combo.count, combo.word));
    callout.perfect.clone().or(combo)
}

/// Every slot has room for the tallest piece, so that the queue stays still as it advances.
fn slot_height(player: Player<'_>, scale: Scale) -> u16 {
    let [_, piece_rows] = player.game.largest_piece;
    scale.height(piece_rows.into())
}
