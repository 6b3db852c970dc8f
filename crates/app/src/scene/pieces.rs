//! The engine's pieces, as views have them.

use fangkuai_engine::{Piece, Rules};

use crate::view::field::{PieceView, Preview};

pub fn on_field(piece: Piece) -> PieceView {
    PieceView { letter: piece.letter(), cells: piece.cells().collect() }
}

pub fn preview(piece: Piece) -> Preview {
    Preview { letter: piece.letter(), cells: piece.shape().cells().collect() }
}

/// The most columns and rows that any piece takes as it spawns.
pub fn largest(rules: &Rules) -> [u8; 2] {
    let mut columns = 1;
    let mut rows = 1;
    for piece in rules.spawns() {
        let cells = piece.shape().cells();
        columns = columns.max(span(cells.clone().map(|(column, _)| column)));
        rows = rows.max(span(cells.map(|(_, row)| row)));
    }
    [columns, rows]
}

fn span(places: impl Iterator<Item = u8> + Clone) -> u8 {
    let first = places.clone().min().unwrap_or(0);
    let last = places.max().unwrap_or(0);
    last - first + 1
}
