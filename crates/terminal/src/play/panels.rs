//! The panels, stacked in a column on each side of the field.

use fangkuai_app::theme::{Panel, chrome};
use fangkuai_app::{Figure, KeyLine, Scene, catalogue};
use fangkuai_engine::Piece;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::{GAP, Side};
use crate::cells::{Scale, Sort, Tiles};
use crate::sheet::{Sheet, below, ink, row};
use crate::widgets::key_lines_width;

/// The panels get this many rows even beside a low field.
pub const FEWEST_ROWS: u16 = 19;

#[derive(Clone, Copy)]
enum Kind {
    Title,
    Figure(Figure),
    Next,
    Hold,
    BestThree,
    Clears,
}

enum Item {
    Words(String, Style),
    /// Room for one piece, so many rows high.
    Piece(Option<(Piece, Sort)>, Scale, u16),
    Keys(Vec<KeyLine>),
}

impl Item {
    fn rows(&self) -> u16 {
        match self {
            Self::Words(..) => 1,
            Self::Piece(_, _, rows) => *rows,
            Self::Keys(lines) => lines.len() as u16,
        }
    }
}

/// The theme's panels on the left of its well or on the right, from the top down.
fn listed(scene: Scene<'_>, on_left: bool) -> Vec<(Kind, &Panel)> {
    let (theme, [next, hold]) = (scene.theme(), scene.queue_panels());
    let panels = &theme.panels;
    let named = [
        (Kind::Title, panels.title.as_ref()),
        (Kind::Next, next),
        (Kind::Hold, hold),
        (Kind::BestThree, panels.best_three.as_ref()),
        (Kind::Clears, panels.clears.as_ref()),
    ];
    let named = named.into_iter().filter_map(|(kind, panel)| Some((kind, panel?)));
    let figures = panels.figures().map(|(figure, panel)| (Kind::Figure(figure), panel));
    let is_left = |panel: &Panel| panel.at[0].0 < theme.well.at[0].0;
    let mut listed: Vec<_> =
        named.chain(figures).filter(|(_, panel)| is_left(panel) == on_left).collect();
    listed.retain(|(kind, _)| !matches!(kind, Kind::Figure(Figure::Name)));
    listed.sort_by(|(_, a), (_, b)| a.at[1].0.total_cmp(&b.at[1].0));
    listed
}

/// The most columns and rows that any piece takes in a preview.
fn largest_piece(scene: Scene<'_>) -> [u16; 2] {
    let pieces: Vec<Piece> = scene.rules().spawns().collect();
    let span = |axis: fn((u8, u8)) -> u8| {
        let each = |piece: &Piece| {
            let places = piece.shape().cells().map(axis);
            places.clone().max().unwrap_or(0) - places.min().unwrap_or(0) + 1
        };
        pieces.iter().map(each).max().unwrap_or(1).into()
    };
    [span(|(column, _)| column), span(|(_, row)| row)]
}

/// The columns that the left and right panels take.
pub fn widths(scene: Scene<'_>, scale: Scale) -> [u16; 2] {
    [true, false].map(|on_left| {
        let width = |(kind, _): &(Kind, _)| match kind {
            Kind::Next | Kind::Hold => (largest_piece(scene)[0] * scale.0).max(10),
            // Two players have half the width each.
            _ if scene.theme().dress.trimmed => 10,
            Kind::Clears
            | Kind::BestThree
            | Kind::Title
            | Kind::Figure(Figure::Speed | Figure::Pace) => 18,
            Kind::Figure(_) => 12,
        };
        let own = listed(scene, on_left).iter().map(width).max().unwrap_or(0);
        // Each of two players has their keys under their right-hand panels.
        if !on_left && scene.rules().players() == 2 {
            own.max(if scene.game().is_challenge() { 14 } else { 12 })
        } else {
            own
        }
    })
}

impl Side<'_> {
    pub(super) fn panels(&self, sheet: &mut Sheet<'_>, [left, right]: [Rect; 2]) {
        for (area, on_left) in [(left, true), (right, false)] {
            // The roomiest way that fits: previews shrink first, and then the gaps close.
            let is_crowded = self.theme.dress.trimmed && !on_left && area.height < 32;
            let largest = if is_crowded { Scale::HALF } else { self.scale };
            let scales = Scale::ALL.into_iter().filter(|&scale| scale <= largest);
            let ways = scales.flat_map(|scale| [(scale, u16::from(!is_crowded)), (scale, 0)]);
            let height = |(blocks, gap): &(Vec<(bool, Vec<Item>)>, u16)| {
                blocks
                    .iter()
                    .map(|(_, items)| items.iter().map(Item::rows).sum::<u16>() + gap)
                    .sum::<u16>()
                    .saturating_sub(*gap)
            };
            let mut ways = ways.map(|(scale, gap)| (self.blocks(on_left, scale), gap));
            let way = ways
                .find(|way| height(way) <= area.height)
                .unwrap_or_else(|| (self.blocks(on_left, Scale::HALF), 0));
            let (mut spare, mut y) = (area.height.saturating_sub(height(&way)), 0);
            for (low, items) in &way.0 {
                y += if *low { std::mem::take(&mut spare) } else { 0 };
                for item in items {
                    let rect = Rect {
                        height: item.rows().min(area.height.saturating_sub(y)),
                        ..row(area, y)
                    };
                    self.draw(sheet, item, rect, on_left);
                    y += item.rows();
                }
                y += way.1;
            }
        }
    }

    pub(super) fn queue(&self, sheet: &mut Sheet<'_>, area: Rect) {
        let own = [true, false].map(|on_left| listed(self.scene, on_left)).concat();
        let own = own.into_iter().filter(|(kind, _)| matches!(kind, Kind::Hold | Kind::Next));
        let items = |scale| {
            Vec::from_iter(own.clone().flat_map(|(kind, panel)| self.items(kind, panel, scale)))
        };
        let roomy = Some(items(Scale::WHOLE))
            .filter(|items| items.iter().map(Item::rows).sum::<u16>() <= area.height);
        roomy.unwrap_or_else(|| items(Scale::HALF)).iter().fold(area, |room, item| {
            self.draw(sheet, item, Rect { height: item.rows().min(room.height), ..room }, true);
            below(room, item.rows())
        });
    }

    /// Each panel's items, and whether it belongs at the foot of the column.
    fn blocks(&self, on_left: bool, scale: Scale) -> Vec<(bool, Vec<Item>)> {
        let foot = self.theme.canvas.size[1].0 * 0.55;
        let block =
            |(kind, panel): (Kind, &Panel)| (panel.at[1].0 > foot, self.items(kind, panel, scale));
        let mut blocks: Vec<_> = listed(self.scene, on_left).into_iter().map(block).collect();
        if !on_left && self.scene.rules().players() == 2 {
            let (text, is_crowded) = (self.app.text(), self.theme.dress.trimmed);
            let name = Item::Words(self.scene.name(self.player, text), ink(self.skin.text).bold());
            let keys =
                self.scene.play.map(|play| play.key_lines(self.player, text)).unwrap_or_default();
            let keys = Vec::from_iter(keys.into_iter().filter(|line| !line.keys.is_empty()));
            // Where the panels need the room, the keys have their foot until the first piece is down.
            if !keys.is_empty() && (!is_crowded || self.scene.state.totals(self.player).pieces == 0)
            {
                blocks.retain(|(low, _)| !(*low && is_crowded));
                blocks.push((true, vec![Item::Keys(keys)]));
            }
            blocks.insert(0, (false, vec![name]));
        }
        blocks.retain(|(_, items)| !items.is_empty());
        blocks
    }

    fn items(&self, kind: Kind, panel: &Panel, scale: Scale) -> Vec<Item> {
        let (text, well) = (self.app.text(), self.game.well());
        let bold = ink(panel.colour.unwrap_or(self.skin.text)).bold();
        // With no picture to explain a bare number, every panel gets a caption.
        let caption = |usual| {
            let words = Some(text.panel_caption(panel, usual))
                .filter(|own| !own.is_empty())
                .unwrap_or_else(|| text.get(usual));
            let words = if panel.small_caption.is_some() { words.to_uppercase() } else { words };
            Item::Words(words, ink(panel.small_caption.unwrap_or(self.skin.text)))
        };
        let slot = |piece, gap: u16| {
            Item::Piece(piece, scale, scale.size(0, largest_piece(self.scene)[1]).height + gap)
        };
        match kind {
            Kind::Title => {
                let variant = catalogue::variant(&self.scene.game().rule_set, text.language());
                let variant =
                    (!variant.is_empty()).then(|| Item::Words(variant, ink(self.skin.quiet)));
                [Item::Words(self.scene.game().title(text.language()), bold)]
                    .into_iter()
                    .chain(variant)
                    .collect()
            }
            Kind::Figure(figure) => {
                let Some(reading) = self.scene.figure(figure, self.player, panel.places, text)
                else {
                    return Vec::new();
                };
                let style = reading.tint.map_or(bold, |tint| ink(tint.colour()).bold());
                match panel.inline {
                    true => vec![Item::Words(
                        text.panel_caption(panel, reading.label) + &reading.words,
                        style,
                    )],
                    false => vec![caption(reading.label), Item::Words(reading.words, style)],
                }
            }
            Kind::Next => {
                let previews = well
                    .previews()
                    .zip(0..)
                    .map(|(piece, index)| slot(Some((piece, Sort::Falling)), index.min(1)));
                [caption("next")].into_iter().chain(previews).collect()
            }
            Kind::Hold => {
                let sort = if well.can_hold() { Sort::Falling } else { Sort::Ghost };
                vec![caption("hold"), slot(well.held().map(|piece| (piece, sort)), 0)]
            }
            Kind::BestThree => {
                let scores = self
                    .scene
                    .table()
                    .best_three()
                    .map(|score| Item::Words(score.to_string(), bold));
                [caption("best-three")].into_iter().chain(scores).collect()
            }
            Kind::Clears => self.callout(bold),
        }
    }

    /// Always three rows, so that nothing else moves when a name comes and goes.
    fn callout(&self, bold: Style) -> Vec<Item> {
        let callout = self.scene.callout(self.player, self.app.text());
        let lines = callout.map(|callout| {
            let name =
                callout.letter.map_or(bold, |letter| ink(self.theme.palette.of(letter)).bold());
            let below = callout.below.last().cloned().unwrap_or_default();
            [
                (callout.above.unwrap_or_default(), ink(chrome::WARNING)),
                (callout.name, name),
                (below, bold),
            ]
        });
        lines
            .unwrap_or_default()
            .into_iter()
            .map(|(words, style)| Item::Words(words, style))
            .collect()
    }

    fn draw(&self, sheet: &mut Sheet<'_>, item: &Item, rect: Rect, on_left: bool) {
        match item {
            Item::Words(words, style) if on_left => sheet.write_right(rect, words, *style),
            Item::Words(words, style) => _ = sheet.write(rect, words, *style),
            Item::Keys(lines) => sheet.key_lines(
                Rect { width: key_lines_width(lines).min(rect.width + GAP), ..rect },
                lines,
                self.skin,
            ),
            Item::Piece(Some((piece, sort)), scale, rows) if rect.height == *rows => {
                let tiles = Tiles::of_piece(self.theme, *piece, *sort, self.skin.fill);
                let size = tiles.size(*scale);
                let x = if on_left { rect.right().saturating_sub(size.width) } else { rect.x };
                tiles.draw(
                    sheet,
                    Position::new(x, rect.bottom().saturating_sub(size.height)),
                    *scale,
                );
            }
            Item::Piece(..) => {}
        }
    }
}
