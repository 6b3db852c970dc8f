//! Whether a piece fits, which the board works out a row at a time, against asking for each cell.

use std::sync::Arc;

use fangkuai_engine::{Board, Cell, GARBAGE, Piece, Rules};

use crate::rig::load;

/// Two pieces that reach opposite corners of the largest grid, with empty rows and columns.
const PIECES: &str = "
[pieces.X]
grid = '''
#.......
........
........
........
........
........
........
.......#
'''
[pieces.Y]
grid = '''
........
.......#
........
........
'''
";

fn rules(width: u8, above: &str) -> Arc<Rules> {
    let field = format!("[field]\nwidth = {width}\nhidden = 8\nabove = '{above}'");
    let lose = "[lose]\nwhen = ['block-out']";
    load(&format!("extends = 'midnight'\n{field}\n{lose}\n{PIECES}")).unwrap().rules().clone()
}

fn scattered_cells(rules: &Rules) -> Board {
    let mut board = Board::new(rules);
    for y in 0..9 {
        for x in 0..i32::from(rules.width()) {
            if (x + 3 * y) % 7 == 0 {
                board.set(Cell { x, y }, Some(GARBAGE));
            }
        }
    }
    board
}

/// The piece in every place from well outside one corner of the widest field to the other.
fn everywhere(piece: Piece) -> Vec<Piece> {
    let corner = piece.corner();
    let mut places = Vec::new();
    for y in -2..40 {
        for x in -70..70 {
            places.push(piece.moved(x - corner.x, y - corner.y));
        }
    }
    places
}

#[test]
fn a_piece_fits_where_none_of_its_cells_is_solid() {
    for (width, above) in [(12, "open"), (12, "solid"), (32, "open"), (32, "solid")] {
        let rules = rules(width, above);
        let board = scattered_cells(&rules);
        let mut fitting = 0;
        for piece in rules.spawns().flat_map(everywhere) {
            let is_free = !piece.cells().any(|cell| board.is_solid(cell));
            assert_eq!(board.fits(piece), is_free, "{piece:?}, {width} wide, {above} above");
            fitting += usize::from(is_free);
        }
        assert!(fitting > 0);
    }
}
