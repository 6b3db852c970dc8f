//! Between games and fumens, the strings in which players share fields.

use fangkuai_bot::review::Moment;
use fangkuai_engine::{Board, Button, GARBAGE, Piece, Rules, Well};
use fangkuai_fumen::fits_in_a_comment;
use fangkuai_fumen::{Fault, Field, Flaw, MOST_PAGES, Mino, Page, Quiz, encode};
use fangkuai_library::files::Played;

use crate::coach::material::moments_of;
use crate::destination::Destination;
use crate::front::Request;
use crate::host::Host;
use crate::notice::{ABOUT_FUMENS, Notice};
use crate::outbox::Outbox;
use crate::screen::Transition;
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

/// Pages that were made from positions, with what they had no way to hold.
#[derive(Default)]
pub struct FumenCopy {
    all: Vec<Page>,
    /// The id of the words that say what was left out, if anything was.
    pub left_out: Option<&'static str>,
}

impl FumenCopy {
    pub fn as_pasted(all: &[Page]) -> Self {
        Self { all: all.to_vec(), left_out: None }
    }

    /// A page for each position, with the piece that was placed in it.
    pub fn of_positions<'a>(
        positions: impl IntoIterator<Item = (&'a Well, Option<Piece>)>,
    ) -> Result<Self, Refusal> {
        let mut pages = Self::default();
        for (well, placed) in positions {
            pages.add(well, placed.and_then(mino), "")?;
        }
        Ok(pages)
    }

    /// The hold and the whole queue go in the comment, as a quiz, and `words` after them.
    pub fn add(&mut self, well: &Well, piece: Option<Mino>, words: &str) -> Result<(), Refusal> {
        let queue = Vec::from_iter(pieces_to_play(well).map(Piece::letter));
        let quiz = Quiz::new(well.held().map(Piece::letter), &queue);
        if quiz.is_none() {
            self.left_out = Some("left-out-pieces");
        }
        let mut parts =
            Vec::from_iter(quiz.filter(|_| !queue.is_empty()).map(|quiz| quiz.to_string()));
        if !words.is_empty() {
            parts.push(words.to_owned());
        }
        let comment = parts.join(";");
        if !fits_in_a_comment(&comment) {
            self.left_out =
                Some(if words.is_empty() { "left-out-queue" } else { "left-out-comment" });
        }
        let field = Field::from_rows(well.rules().width().into(), &well.board().to_rows())?;
        self.all.push(Page { field, piece, comment: comment.into() });
        Ok(())
    }

    pub fn encode(&self) -> Result<String, Refusal> {
        Ok(encode(&self.all)?)
    }
}

/// The falling piece and all that are known to follow. Once the game is over, the piece that found
/// no room comes first.
pub(crate) fn pieces_to_play(well: &Well) -> impl Iterator<Item = Piece> {
    well.piece().or(well.last_piece()).into_iter().chain(well.queue())
}

/// Absent for a piece that a fumen has no name for.
fn mino(piece: Piece) -> Option<Mino> {
    let cells = Vec::from_iter(piece.cells().map(|cell| (cell.x, cell.y)));
    Mino::with_cells(piece.letter(), &cells)
}

pub(crate) fn of_moments(moments: &[Moment]) -> Result<FumenCopy, Refusal> {
    let end = moments.last().ok_or(Refusal::NoPieces)?.after();
    let mut positions = Vec::new();
    for moment in moments {
        positions.push((&moment.well, Some(moment.played.piece)));
    }
    positions.push((&end, None));
    // The last pieces of a lost round may stand above a fumen's field. The first position stays in any
    // case, so that a field which is too high throughout is refused.
    let is_too_high = |(well, piece): &(&Well, Option<Piece>)| {
        let piece_top = piece.iter().flat_map(|piece| piece.cells()).map(|cell| cell.y + 1).max();
        well.board().height().max(piece_top.unwrap_or(0)) as usize > fangkuai_fumen::HEIGHT
    };
    let later = positions.split_off(1);
    positions.extend(later.into_iter().filter(|position| !is_too_high(position)));
    let is_cut = positions.len() < moments.len();
    let mut pages = FumenCopy::of_positions(positions)?;
    if is_cut {
        pages.left_out = Some("left-out-top");
    }
    Ok(pages)
}

/// One player's whole game.
pub fn of_game(played: &Played, player: usize) -> Result<FumenCopy, Refusal> {
    of_moments(&moments_of(played, player, MOST_PAGES - 1))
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

/// Puts a fumen on the clipboard, and says if it lacks anything, or else why none could be made.
pub(crate) fn copy(
    pages: Result<FumenCopy, Refusal>,
    host: &Host,
    text: &Text,
    outbox: &mut Outbox,
) {
    outbox.withdraw(ABOUT_FUMENS);
    let (fumen, left_out) = match pages.and_then(|pages| Ok((pages.encode()?, pages.left_out))) {
        Ok(made) => made,
        Err(cause) => {
            outbox.post(Notice::failure("notice-not-copied", cause.describe(text)));
            return;
        }
    };
    let mut lines = Vec::from_iter(left_out.map(|id| text.get(id)));
    lines.extend(host.save_copied(&fumen, &host.files.copied_file(), text));
    outbox.post(if left_out.is_some() {
        Notice::failure("notice-partly-copied", lines.join("\n"))
    } else if lines.is_empty() {
        Notice::brief("notice-copied")
    } else {
        Notice::news("notice-copied", lines.join("\n"))
    });
    outbox.request(Request::Copy(fumen));
}

/// Says why something that was pasted cannot be used.
pub(crate) fn refuse(cause: Refusal, text: &Text, outbox: &mut Outbox) {
    outbox.post(Notice::failure("notice-bad-fumen", cause.describe(text)));
}

/// Opens the practice room at the fumen in a pasted text, or says why that cannot be done.
pub(crate) fn open_in_practice(words: &str, text: &Text, outbox: &mut Outbox) -> Transition {
    match fangkuai_fumen::decode(words) {
        Ok(pages) => Transition::Open(Destination::Fumen(pages)),
        Err(fault) => {
            refuse(fault.into(), text, outbox);
            Transition::Stay
        }
    }
}
