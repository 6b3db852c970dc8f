//! Between games and fumens, the strings in which players share fields.

use fangkuai_bot::review::{Moment, moments};
use fangkuai_engine::{Board, Button, GARBAGE, Piece, Record, Rules, Well};
use fangkuai_fumen::{Fault, Field, Flaw, MOST_PAGES, Mino, Page, Quiz, encode};

use crate::front::Request;
use crate::host::Host;
use crate::notice::{ABOUT_FUMENS, Notice};
use crate::outbox::Outbox;
use crate::text::Text;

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
            Self::Fumen(Fault::Character(character)) => {
                return text.fill("fumen-character", &[("character", &character.to_string())]);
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
fn page(well: &Well, placed: Option<Piece>) -> Result<Page, Refusal> {
    let mut comment = String::new();
    if let Some(falling) = well.piece() {
        let mut queue = vec![falling.letter()];
        queue.extend(well.previews().map(Piece::letter));
        if let Some(quiz) = Quiz::new(well.held().map(Piece::letter), &queue) {
            comment = quiz.to_string();
        }
    }
    Ok(Page {
        field: Field::from_rows(well.rules().width().into(), &well.board().to_rows())?,
        piece: placed.and_then(mino),
        comment: comment.into(),
    })
}

/// Absent for a piece that a fumen has no name for.
fn mino(piece: Piece) -> Option<Mino> {
    let cells = Vec::from_iter(piece.cells().map(|cell| (cell.x, cell.y)));
    Mino::with_cells(piece.letter(), &cells)
}

/// A page for each position, with the piece that was placed in it.
pub(crate) fn of_positions<'a>(
    positions: impl IntoIterator<Item = (&'a Well, Option<Piece>)>,
) -> Result<String, Refusal> {
    let mut pages = Vec::new();
    for (well, placed) in positions {
        pages.push(page(well, placed)?);
    }
    Ok(encode(&pages)?)
}

pub(crate) fn of_moments(moments: &[Moment]) -> Result<String, Refusal> {
    let end = moments.last().ok_or(Refusal::NoPieces)?.after();
    let mut positions = Vec::new();
    for moment in moments {
        positions.push((&moment.well, Some(moment.played.piece)));
    }
    positions.push((&end, None));
    // The last pieces of a lost game may stand above a fumen's field.
    let is_too_high = |well: &Well| well.board().height() as usize > fangkuai_fumen::HEIGHT;
    while positions.len() > 1 && positions.last().is_some_and(|(well, _)| is_too_high(well)) {
        positions.pop();
    }
    of_positions(positions)
}

/// One player's whole game.
pub fn of_record(record: &Record, player: usize) -> Result<String, Refusal> {
    of_moments(&moments(record, player, MOST_PAGES - 1))
}

/// Gives a game the field of the first of some pages, and the pieces that they name.
pub(crate) fn arrange(well: &mut Well, pages: &[Page]) -> Result<(), Refusal> {
    let rules = well.rules().clone();
    if usize::from(rules.width()) != fangkuai_fumen::WIDTH {
        return Err(Fault::Width(rules.width().into()).into());
    }
    well.set_board(board(&rules, &pages[0])?);

    let quiz = Quiz::read(&pages[0].comment);
    let letters: Vec<char> = match &quiz {
        Some(quiz) => quiz.queue().collect(),
        // Turning the page sets the queue again, so the later pages lose nothing.
        None => pages
            .iter()
            .take(LONGEST_QUEUE)
            .map_while(|page| page.piece)
            .map(Mino::letter)
            .collect(),
    };
    if !letters.is_empty() {
        let queue = Vec::from_iter(letters.iter().filter_map(|&letter| named(&rules, letter)));
        let hold = quiz.and_then(|quiz| quiz.hold).filter(|_| rules.has(Button::Hold));
        well.set_pieces(&queue, hold.and_then(|letter| named(&rules, letter)));
    }
    Ok(())
}

/// Cells of a piece that the rules do not have become garbage.
fn board(rules: &Rules, page: &Page) -> Result<Board, Refusal> {
    let is_known = |letter: char| letter == '.' || rules.spawn(letter, 0).is_some();
    let mut rows = Vec::new();
    for row in page.field.rows() {
        let cells = row.chars().map(|letter| if is_known(letter) { letter } else { GARBAGE });
        rows.push(String::from_iter(cells));
    }
    Board::from_rows(rules, &rows).map_err(|_| Refusal::TooHighForTheGame)
}

/// The piece with a letter. Case matters only where the rules have both letters.
pub(crate) fn named(rules: &Rules, letter: char) -> Option<Piece> {
    rules.spawn(letter, 0).or(rules.spawn(letter.to_ascii_uppercase(), 0))
}

/// Puts a fumen on the clipboard, or says why none could be made.
pub(crate) fn copy(fumen: Result<String, Refusal>, host: &Host, text: &Text, outbox: &mut Outbox) {
    outbox.withdraw(ABOUT_FUMENS);
    let fumen = match fumen {
        Ok(fumen) => fumen,
        Err(cause) => {
            outbox.post(Notice::failure("notice-not-copied", cause.describe(text)));
            return;
        }
    };
    // A terminal does not say whether it has a clipboard, so there the fumen goes into a file too.
    let file = host.files.copied_file();
    if host.front().is_terminal() && host.files.replace(&file, &fumen).is_ok() {
        let also = text.fill("also-saved", &[("path", &file.display().to_string())]);
        outbox.post(Notice::news("notice-copied", also));
    } else {
        outbox.post(Notice::brief("notice-copied"));
    }
    outbox.request(Request::Copy(fumen));
}
