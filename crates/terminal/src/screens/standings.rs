//! The results of a match of more than two, as a table with a row for each player.

use fangkuai_app::grouped;
use fangkuai_app::view::chrome;
use fangkuai_app::view::results::{Detail, Standing};
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, last_row, leftmost, row, visible_items};
use crate::sheet::Sheet;
use crate::words::{widest, width};

/// The columns between one column of the table and the next.
const GAP: u16 = 2;

/// Paints the players round the row in view, with their wins and as many of their details as fit.
pub fn paint(
    sheet: &mut Sheet<'_>,
    area: Rect,
    wins_caption: &str,
    standings: &[Standing],
    details: &[Detail],
    row_in_view: usize,
) {
    let inside = sheet.bordered_box(area, Skin::CHROME);
    let list_area = below(inside, 1);
    let players = players_to_show(standings, row_in_view, list_area.height);
    let left_out = standings.len() - players.len();
    if left_out > 0 {
        sheet.write(last_row(list_area), &format!("+{left_out}"), ink(chrome::QUIET));
    }
    let names_width = paint_names(sheet, list_area, standings, &players);

    let wins = Detail {
        caption: wins_caption.to_owned(),
        values: standings.iter().map(|standing| grouped(standing.wins as u64)).collect(),
    };
    let mut rest = after(inside, names_width);
    rest = paint_column(sheet, rest, &wins, &players);
    // Each row has its name already.
    let names = Vec::from_iter(standings.iter().map(|standing| standing.name.clone()));
    for detail in details.iter().filter(|detail| detail.values != names) {
        rest = paint_column(sheet, rest, detail, &players);
    }
}

/// The players that fit in so many rows, by their index among the standings, in order of place.
fn players_to_show(standings: &[Standing], row_in_view: usize, rows: u16) -> Vec<usize> {
    let mut players: Vec<usize> = (0..standings.len()).collect();
    players.sort_by_key(|&player| standings[player].place.unwrap_or(usize::MAX));
    // The count of those that are left out takes the last row.
    let rows = if players.len() > rows.into() { rows.saturating_sub(1) } else { rows };
    players[visible_items(row_in_view, players.len(), rows)].to_vec()
}

/// Paints each player's place and name, in at most half of the area. Gives the columns they take.
fn paint_names(
    sheet: &mut Sheet<'_>,
    area: Rect,
    standings: &[Standing],
    players: &[usize],
) -> u16 {
    let mut names_width = 0;
    for (&player, y) in players.iter().zip(0..) {
        let standing = &standings[player];
        let place = standing.place.map_or("–".to_owned(), |place| place.to_string());
        let label = format!("{place:>2} {}", standing.name);
        let has_won = standing.place == Some(1);
        let mut style = if has_won { ink(chrome::GOOD).bold() } else { ink(chrome::TEXT) };
        if standing.is_own {
            style = style.reversed();
        }
        let room = leftmost(row(area, y), area.width / 2);
        sheet.write(room, &label, style);
        names_width = names_width.max(width(&label).min(room.width));
    }
    names_width
}

/// Paints a caption over the players' values, if they fit whole. Gives the room after them.
fn paint_column(sheet: &mut Sheet<'_>, area: Rect, detail: &Detail, players: &[usize]) -> Rect {
    let caption = detail.caption.to_uppercase();
    let column_width = GAP + widest(&detail.values).max(width(&caption));
    if column_width > area.width {
        return area;
    }
    let column = leftmost(area, column_width);
    sheet.write_right(row(column, 0), &caption, ink(chrome::QUIET));
    for (&player, y) in players.iter().zip(1..) {
        if let Some(value) = detail.values.get(player) {
            sheet.write_right(row(column, y), value, ink(chrome::TEXT).bold());
        }
    }
    after(area, column_width)
}
