//! The layout for more than two fields: one large, and the others small in a grid to its right.
//!
//! The large field is the one being steered, so it never shrinks below whole cells to make room for
//! the others. Its panels give way first, and then the grid shows gauges for those that it lacks.

use fangkuai_app::view::field::FieldView;
use fangkuai_app::view::game::GameView;
use ratatui::layout::{Rect, Size};

use crate::cells::scale::Scale;
use crate::colours::ink;
use crate::geometry::{after, below, centred, fits, leftmost, row, shortened};
use crate::play::column::{self, QUEUE_WIDTH};
use crate::play::grid::{self, Grid};
use crate::play::items::GAP;
use crate::play::player::{Player, main_field, theme_skin};
use crate::play::side::Side;
use crate::play::{commands, field};
use crate::sheet::Sheet;

/// What stands beside the large field.
#[derive(Clone, Copy)]
enum Beside {
    AllPanels,
    QueueOnly,
}

/// A way to show the large field.
#[derive(Clone, Copy)]
struct Plan {
    scale: Scale,
    beside: Beside,
    /// How many small fields it must leave room for, if the game has that many.
    fewest_others: usize,
}

const EVERYONE: usize = usize::MAX;

/// The plans to try, the best first.
const PLANS: [Plan; 7] = [
    Plan { scale: Scale::TRIPLE, beside: Beside::AllPanels, fewest_others: EVERYONE },
    Plan { scale: Scale::DOUBLE, beside: Beside::AllPanels, fewest_others: EVERYONE },
    Plan { scale: Scale::WHOLE, beside: Beside::AllPanels, fewest_others: EVERYONE },
    Plan { scale: Scale::WHOLE, beside: Beside::QueueOnly, fewest_others: EVERYONE },
    // Where some are left out anyway, a few more small fields are not worth the panels.
    Plan { scale: Scale::WHOLE, beside: Beside::AllPanels, fewest_others: 6 },
    Plan { scale: Scale::WHOLE, beside: Beside::QueueOnly, fewest_others: 0 },
    Plan { scale: Scale::HALF, beside: Beside::AllPanels, fewest_others: EVERYONE },
];
const LAST_RESORT: Plan = Plan { scale: Scale::HALF, beside: Beside::QueueOnly, fewest_others: 0 };

/// The large field with what stands beside it.
struct LargeField<'a> {
    player: Player<'a>,
    side: Side<'a>,
    beside: Beside,
}

impl<'a> LargeField<'a> {
    fn measure(game: &'a GameView<'a>, plan: Plan) -> Self {
        let player = Player::in_theme(game, &game.fields[main_field(game)], plan.scale);
        Self { player, side: Side::measure(player), beside: plan.beside }
    }

    fn width(&self) -> u16 {
        match self.beside {
            Beside::AllPanels => self.side.width(),
            Beside::QueueOnly => QUEUE_WIDTH + GAP + self.side.field_size.width,
        }
    }

    /// The room that it needs, with enough beside it to say how many other fields there are.
    fn smallest_size(&self) -> Size {
        Size::new(self.width() + GAP + grid::SMALLEST_WIDTH, self.side.field_size.height)
    }

    fn room_for_grid(&self, room: Rect) -> Size {
        below(after(room, self.width() + GAP), news_rows(self.player.game)).as_size()
    }

    /// Paints it in an area of its width, and gives the place of the field itself.
    fn paint(&self, sheet: &mut Sheet<'_>, area: Rect) -> Rect {
        let area = centred(area, area.width, self.side.wanted_height());
        match self.beside {
            Beside::AllPanels => self.side.paint(sheet, area),
            Beside::QueueOnly => {
                column::paint_queue(sheet, leftmost(area, QUEUE_WIDTH), self.player);
                let Size { width, height } = self.side.field_size;
                let field_area = centred(after(area, QUEUE_WIDTH + GAP), width, height);
                field::paint(sheet, field_area, self.player);
                field_area
            }
        }
    }
}

/// The least room that a game needs. It is the same for any number of fields.
pub fn smallest_size(game: &GameView<'_>) -> Size {
    let size = LargeField::measure(game, LAST_RESORT).smallest_size();
    Size::new(size.width, size.height + command_rows(game))
}

/// Paints a game by the best plan that fits, and gives the place of its large field.
pub fn paint(sheet: &mut Sheet<'_>, area: Rect, game: &GameView<'_>) -> Rect {
    let mut others: Vec<&FieldView> = game.fields.iter().collect();
    others.remove(main_field(game));

    let room = shortened(area, command_rows(game));
    let plan = PLANS.into_iter().find(|&plan| is_workable(plan, room, game, &others));
    let large = LargeField::measure(game, plan.unwrap_or(LAST_RESORT));
    if Grid::fit(game, &others, large.room_for_grid(room)).shown() < others.len() {
        // Those that are drawn are the ones that matter to the player, and never those that are out.
        others.sort_by_key(|field| (field.out.is_some(), field.badge.is_none()));
    }
    let grid = Grid::fit(game, &others, large.room_for_grid(room));

    let mut grid_size = grid.size();
    grid_size.height += news_rows(game);
    let width = large.width() + GAP + grid_size.width;
    let stage = centred(room, width, large.side.wanted_height().max(grid_size.height));
    let field_area = large.paint(sheet, leftmost(stage, large.width()));
    let grid_area = centred(after(stage, large.width() + GAP), grid_size.width, grid_size.height);
    if let Some(news) = news(game) {
        let to_the_edge = Rect { width: room.right() - grid_area.x, ..grid_area };
        sheet.write(row(to_the_edge, 0), &news, ink(theme_skin(game).text).bold());
    }
    grid.paint(sheet, below(grid_area, news_rows(game)));
    commands::paint(sheet, area, stage, game);
    field_area
}

/// The line over the small fields of a room. The large field's panels may have no room to say this.
fn news(game: &GameView<'_>) -> Option<String> {
    let crowd = game.room.as_ref()?.crowd.as_ref()?;
    Some(match &crowd.watched {
        Some(watched) => format!("{} · {watched}", crowd.counts),
        None => crowd.counts.clone(),
    })
}

fn news_rows(game: &GameView<'_>) -> u16 {
    u16::from(game.room.as_ref().is_some_and(|bar| bar.crowd.is_some()))
}

fn command_rows(game: &GameView<'_>) -> u16 {
    if commands::has_row(game) { 1 } else { 0 }
}

fn is_workable(plan: Plan, room: Rect, game: &GameView<'_>, others: &[&FieldView]) -> bool {
    let large = LargeField::measure(game, plan);
    if !fits(large.smallest_size(), room.as_size()) {
        return false;
    }
    let grid = Grid::fit(game, others, large.room_for_grid(room));
    grid.shown() >= plan.fewest_others.min(others.len())
}
