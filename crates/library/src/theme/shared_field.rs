//! Any theme, laid out for two players on one field.
//!
//! The well grows as wide as the field needs, and each player gets a column beside it. All that the
//! theme has on its right moves over to make room, so that nothing overlaps in any theme.

use super::definition::Theme;
use super::player_column::PlayerColumn;

impl Theme {
    /// Lays a theme that is dressed for one player out for two, on a field of this size.
    pub fn share_field(&mut self, columns: u8, rows: u8) {
        let [left, top] = self.well.at.map(|length| length.0);
        let [width, height] = self.well.size.map(|length| length.0);
        let widening = (height * f32::from(columns) / f32::from(rows) - width).max(0.0);
        let (column_width, gap) = PlayerColumn::width_and_gap(height);
        let column_room = column_width + gap;
        let growth = widening + 2.0 * column_room;

        let previews = self.panels.next.take();
        self.panels.hold = None;
        self.panels.keys = None;
        self.panels.lock = None;
        for panel in self.panels.all_mut().filter(|panel| !panel.pinned) {
            let x = &mut panel.at[0].0;
            if *x >= left + width {
                *x += growth;
            } else if *x >= left {
                *x += growth / 2.0;
            }
        }
        if let Some([x, _]) = self.dialog.as_mut().and_then(|dialog| dialog.centre.as_mut()) {
            x.0 += growth / 2.0;
        }
        self.canvas.size[0].0 += growth;
        self.well.at[0].0 += column_room;
        self.well.size[0].0 += widening;

        let right = left + width + growth - column_width;
        let column_at = |x| PlayerColumn::new([x, top], height, previews.as_ref());
        self.player_columns = vec![column_at(left), column_at(right)];
    }
}
