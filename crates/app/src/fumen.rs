//! Between games and fumens.

use fangkuai_bot::review::{Moment, moments};
use fangkuai_engine::{Board, Button, Piece, Record, Rules, Well};
use fangkuai_fumen::{Fault, Field, Flaw, MOST_PAGES, Mino, Page, Quiz, encode};

use crate::Text;

/// The most pieces that can be set as a practice's queue.
pub(crate) const LONGEST_QUEUE: usize = 10_000;

/// Why a game and a fumen do not go together.
#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    Fumen(Fault),
    NoPieces,
    TooHighForTheGame,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Fumen(fault)
    }
}

impl Refusal {
    pub fn describe(self, text: &Text) -> String {
        let (id, number) = match self {
            Self::NoPieces => ("fumen-no-pieces", 0),
            Self::TooHighForTheGame => ("fumen-too-high", 0),
            Self::Fumen(Fault::NotAFumen) => ("fumen-none", 0),
            Self::Fumen(Fault::TooLong) => ("fumen-too-long", 0),
            Self::Fumen(Fault::TooManyPages) => ("fumen-pages", MOST_PAGES),
            Self::Fumen(Fault::Character(c)) => {
                return text.fill("fumen-character", &[("character", &c.to_string())]);
            }
            Self::Fumen(Fault::Broken(page, Flaw::CutShort)) => ("fumen-cut-short", page),
            Self::Fumen(Fault::Broken(page, Flaw::Field)) => ("fumen-bad-field", page),
            Self::Fumen(Fault::Broken(page, Flaw::PieceOutside)) => ("fumen-bad-piece", page),
            Self::Fumen(Fault::Width(columns)) => ("fumen-width", columns),
            Self::Fumen(Fault::Height(rows)) => ("fumen-height", rows),
        };
        text.count(id, number as u64)
    }
}

/// The hold and the pieces that can be seen go in the comment, as a quiz.
pub(crate) fn page(well: &Well, placed: Option<Piece>) -> Result<Page, Refusal> {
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
) -> Result<String, Refusal> {
    let pages = positions.into_iter().map(|(well, placed)| page(well, placed));
    Ok(encode(&pages.collect::<Result<Vec<_>, _>>()?)?)
}

pub(crate) fn of_moments(moments: &[Moment]) -> Result<String, Refusal> {
    let end = moments.last().ok_or(Refusal::NoPieces)?.after();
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
pub fn of_record(record: &Record, player: usize) -> Result<String, Refusal> {
    of_moments(&moments(record, player, MOST_PAGES - 1))
}

/// Gives a game a page's field, and the pieces that the page and those after it name.
pub(crate) fn arrange(well: &mut Well, pages: &[Page]) -> Result<(), Refusal> {
    let (rules, page) = (well.rules().clone(), &pages[0]);
    if usize::from(rules.width()) != fangkuai_fumen::WIDTH {
        return Err(Fault::Width(rules.width().into()).into());
    }
    let known =
        |letter: char| if letter == '.' || rules.spawn(letter, 0).is_some() { letter } else { 'G' };
    let rows: Vec<String> =
        page.field.rows().iter().map(|row| row.chars().map(known).collect()).collect();
    let board = Board::from_rows(&rules, &rows).map_err(|_| Refusal::TooHighForTheGame)?;
    let (hold, queue): (_, Vec<char>) = match Quiz::read(&page.comment) {
        Some(quiz) => (quiz.hold, quiz.queue().collect()),
        None => {
            // Turning the page sets the queue again, so the later pages lose nothing.
            let placed = pages.iter().take(LONGEST_QUEUE).map_while(|page| page.piece);
            (None, placed.map(Mino::letter).collect())
        }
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
