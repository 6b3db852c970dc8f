//! Between games and fumens.

use fangkuai_bot::review::{Moment, moments};
use fangkuai_engine::{Board, Button, Piece, Record, Rules, Well};
use fangkuai_fumen::{Field, MOST_PAGES, Mino, Page, Quiz, encode};

/// The hold and the pieces that can be seen go in the comment, as a quiz.
pub(crate) fn page(well: &Well, placed: Option<Piece>) -> Result<Page, String> {
    let queue: Vec<char> =
        well.piece().into_iter().chain(well.previews()).map(Piece::letter).collect();
    let quiz = Quiz::new(well.held().map(Piece::letter), &queue).filter(|_| well.piece().is_some());
    let mino = |piece: Piece| {
        Mino::with_cells(
            piece.letter(),
            &Vec::from_iter(piece.cells().map(|cell| (cell.x, cell.y))),
        )
    };
    Ok(Page {
        field: Field::from_rows(well.rules().width().into(), &well.board().to_rows())?,
        piece: placed.and_then(mino),
        comment: quiz.map(|quiz| quiz.to_string()).unwrap_or_default().into(),
    })
}

/// A page for each position, with the piece that was placed in it.
pub(crate) fn of_positions<'a>(
    positions: impl IntoIterator<Item = (&'a Well, Option<Piece>)>,
) -> Result<String, String> {
    encode(
        &positions
            .into_iter()
            .map(|(well, placed)| page(well, placed))
            .collect::<Result<Vec<_>, _>>()?,
    )
}

pub(crate) fn of_moments(moments: &[Moment]) -> Result<String, String> {
    let end = moments.last().ok_or("no piece was placed in this game")?.after();
    let mut positions = Vec::from_iter(
        moments.iter().map(|own| (&own.well, Some(own.played.piece))).chain([(&end, None)]),
    );
    // The last pieces of a lost game may stand above a fumen's field.
    while positions.len() > 1
        && positions
            .pop_if(|last| last.0.board().height() as usize > fangkuai_fumen::HEIGHT)
            .is_some()
    {}
    of_positions(positions)
}

/// One player's whole game.
pub fn of_record(record: &Record, player: usize) -> Result<String, String> {
    of_moments(&moments(record, player, MOST_PAGES - 1))
}

/// Gives a game a page's field, and the pieces that the page and those after it name.
pub(crate) fn arrange(well: &mut Well, pages: &[Page]) -> Result<(), String> {
    let (rules, page) = (well.rules().clone(), &pages[0]);
    if usize::from(rules.width()) != fangkuai_fumen::WIDTH {
        return Err(format!(
            "a fumen's field is 10 columns wide, and this game's is {}",
            rules.width()
        ));
    }
    let known =
        |letter: char| if letter == '.' || rules.spawn(letter, 0).is_some() { letter } else { 'G' };
    let rows: Vec<String> =
        page.field.rows().iter().map(|row| row.chars().map(known).collect()).collect();
    let board = Board::from_rows(&rules, &rows)?;
    let (hold, queue): (_, Vec<char>) = match Quiz::read(&page.comment) {
        Some(quiz) => (quiz.hold, quiz.queue().collect()),
        None => (None, pages.iter().map_while(|page| page.piece).map(Mino::letter).collect()),
    };
    let piece = |letter: &char| named(&rules, *letter);
    well.set_board(board);
    if !queue.is_empty() {
        well.set_pieces(
            &Vec::from_iter(queue.iter().filter_map(piece)),
            hold.as_ref().filter(|_| rules.has(Button::Hold)).and_then(piece),
        );
    }
    Ok(())
}

/// Case matters only where the rules have both letters.
pub(crate) fn named(rules: &Rules, letter: char) -> Option<Piece> {
    rules.spawn(letter, 0).or(rules.spawn(letter.to_ascii_uppercase(), 0))
}
