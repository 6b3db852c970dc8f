//! What can be done to a practice, other than playing it.

use fangkuai_engine::{Button, Cell, Key, Piece, Rules};

use super::history::Cause;
use super::{Drill, Entry, Mode, Practice};
use crate::desk::Desk;
use crate::fumen::{LONGEST_QUEUE, Refusal};
use crate::{Front, Notice, Request, fumen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Undo,
    Redo,
    /// Undoes everything.
    Restart,
    /// New pieces, or the next position.
    Deal,
    Hint,
    Gravity,
    /// Gives the keys to a cursor on the field, or takes them back.
    Paint,
    /// Fills a cell, or empties it.
    Set(Cell, bool),
    Wipe,
    Pieces,
    Paste,
    /// The position as a fumen, here or in a review.
    Copy,
    CopyAll,
    /// A page of the pasted fumen on, or with -1 back.
    Page(i8),
    /// Gives the keys to the buttons, or takes them back.
    Choose,
    /// Takes what has been typed.
    Submit,
    /// Goes back, whatever has the keys.
    Leave,
}

impl Tool {
    /// None is a key that a built-in game plays with.
    pub(crate) fn key_and_label(self) -> (Key, &'static str) {
        match self {
            Self::Undo => (Key::Char('U'), "undo"),
            Self::Redo => (Key::Char('Y'), "redo"),
            Self::Restart => (Key::Char('R'), "restart"),
            Self::Deal => (Key::Char('N'), "deal"),
            Self::Hint => (Key::Char('H'), "hint"),
            Self::Gravity => (Key::Char('G'), "gravity-on"),
            Self::Paint => (Key::Char('E'), "paint"),
            Self::Set(..) => (Key::Space, "paint-cell"),
            Self::Wipe => (Key::Delete, "wipe"),
            Self::Pieces => (Key::Char('Q'), "set-pieces"),
            Self::Paste => (Key::Char('V'), "paste-fumen"),
            Self::Copy => (Key::Char('F'), "copy-fumen"),
            Self::CopyAll => (Key::Char('K'), "copy-all"),
            Self::Page(..0) => (Key::PageUp, "page-back"),
            Self::Page(_) => (Key::PageDown, "page-on"),
            Self::Choose => (Key::Tab, "tools"),
            Self::Leave => (Key::Escape, "back"),
            Self::Submit => (Key::Enter, "done"),
        }
    }
}

/// `[T] IOL` holds a T, with the I falling. The error is the character that is no piece.
fn read_pieces(rules: &Rules, typed: &str) -> Result<(Vec<Piece>, Option<Piece>), char> {
    let pieces = |letters: &str| {
        let letters =
            letters.chars().filter(|&letter| !letter.is_whitespace() && !"[(),".contains(letter));
        letters
            .map(|letter| fumen::named(rules, letter).ok_or(letter))
            .collect::<Result<Vec<_>, _>>()
    };
    let (hold, queue) =
        typed.split_once(']').filter(|_| rules.has(Button::Hold)).unwrap_or(("", typed));
    match pieces(hold)?[..] {
        [_, second, ..] => Err(second.letter()),
        ref held => Ok((pieces(queue)?, held.first().copied())),
    }
}

fn refuse(cause: Refusal, desk: &mut Desk) {
    desk.post(Notice::failure("notice-bad-fumen", cause.describe(&desk.text)));
}

impl Practice {
    /// It may need the front end to do something.
    pub(crate) fn apply(&mut self, tool: Tool, desk: &mut Desk) -> Option<Request> {
        let mode = std::mem::replace(&mut self.mode, Mode::Playing);
        if matches!(mode, Mode::Painting(_))
            || matches!(
                (&mode, tool),
                (Mode::Choosing(_), Tool::Undo | Tool::Redo | Tool::Page(_) | Tool::Gravity)
            )
        {
            self.mode = mode.clone();
        }
        if tool != Tool::Hint {
            self.pause(desk);
        }
        match (tool, mode) {
            (Tool::Undo, _) => self.step(-1, desk),
            (Tool::Redo, _) => self.step(1, desk),
            (Tool::Restart, _) => self.step(isize::MIN, desk),
            (Tool::Deal, _) => self.deal(desk),
            (Tool::Hint, _) if self.hint.take().is_none() && self.course.is_open() => {
                self.advice().into_iter().for_each(|own| self.show_hint(own))
            }
            (Tool::Gravity, _) => {
                self.gravity ^= true;
                self.rewind(desk);
            }
            (Tool::Paint, Mode::Painting(_)) | (Tool::Choose, Mode::Choosing(_)) => {
                self.mode = Mode::Playing
            }
            (Tool::Paint, _) => self.mode = Mode::Painting(Cell { x: 0, y: 0 }),
            (Tool::Choose, _) => self.mode = Mode::Choosing(0),
            (Tool::Set(cell, filled), _) => self.paint([cell], filled, desk),
            (Tool::Wipe, _) => self.paint(
                Vec::from_iter(self.well().board().cells().map(|own| own.0)),
                false,
                desk,
            ),
            (Tool::Pieces, _) => return self.ask(Entry::Pieces, self.written_pieces(), desk),
            (Tool::Paste, _) if desk.front == Front::Window => return Some(Request::Paste),
            (Tool::Paste, _) => return self.ask(Entry::Fumen, String::new(), desk),
            (Tool::Page(step), _) => self.turn_page(step, desk),
            (Tool::Submit, Mode::Typing(Entry::Fumen, typed)) => self.paste(&typed, desk),
            (Tool::Submit, Mode::Typing(Entry::Pieces, typed)) => self.set_pieces(typed, desk),
            _ => {}
        }
        None
    }

    /// Whether the position is the player's to change.
    pub(super) fn is_editable(&self) -> bool {
        self.course.drill() != Drill::Mistakes
    }

    fn step(&mut self, steps: isize, desk: &Desk) {
        if self.is_editable() {
            self.history.step(steps);
        }
        self.props.recent.clear();
        self.rewind(desk);
    }

    fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, filled: bool, desk: &Desk) {
        let mut well = self.history.well().clone();
        let mut board = well.board().clone();
        cells.into_iter().for_each(|cell| board.set(cell, filled.then_some(self.brush)));
        if board != *well.board() && self.is_editable() {
            well.set_board(board);
            self.change(well, Cause::Painted, desk);
        }
    }

    fn ask(&mut self, entry: Entry, text: String, desk: &Desk) -> Option<Request> {
        self.mode = Mode::Typing(entry, text.clone());
        let question = self.question(entry, &desk.text);
        (desk.front.transfers_files() && !desk.text.for_pad)
            .then_some(Request::AskText { question, text })
    }

    fn written_pieces(&self) -> String {
        let well = self.history.well();
        let hold = well
            .rules()
            .has(Button::Hold)
            .then(|| format!("[{}] ", String::from_iter(well.held().map(Piece::letter))));
        hold.unwrap_or_default()
            + &String::from_iter(well.piece().into_iter().chain(well.previews()).map(Piece::letter))
    }

    fn set_pieces(&mut self, typed: String, desk: &mut Desk) {
        let mut well = self.history.well().clone();
        let cause = match read_pieces(well.rules(), &typed) {
            Ok((queue, _)) if queue.len() > LONGEST_QUEUE => {
                desk.text.count("queue-too-long", LONGEST_QUEUE as u64)
            }
            Ok((queue, held)) => {
                well.set_pieces(&queue, held);
                self.change(well, Cause::Arranged, desk);
                return;
            }
            Err(letter) => {
                let blanks = [
                    ("letter", &letter.to_string()[..]),
                    ("letters", &String::from_iter(well.rules().letters())),
                ];
                desk.text.fill("no-such-piece", &blanks)
            }
        };
        desk.post(Notice::failure("notice-bad-pieces", cause));
        if !desk.front.transfers_files() {
            self.mode = Mode::Typing(Entry::Pieces, typed);
        }
    }

    /// Text from the clipboard: for what is being typed, or else a fumen.
    pub(crate) fn paste(&mut self, text: &str, desk: &mut Desk) {
        if self.is_typing() {
            return self.write(text, false);
        }
        match fangkuai_fumen::decode(text) {
            Ok(pages) => self.open_fumen(pages, desk),
            Err(fault) => refuse(fault.into(), desk),
        }
    }

    pub(crate) fn open_fumen(&mut self, pages: Vec<fangkuai_fumen::Page>, desk: &mut Desk) {
        if self.is_editable() {
            let before = self.pages.replace((pages, 0));
            if !self.show_page(0, desk) {
                self.pages = before;
            }
        }
    }

    pub(crate) fn write(&mut self, words: &str, replaces: bool) {
        let offered = self.written_pieces();
        if let Mode::Typing(_, typed) = &mut self.mode {
            typed.truncate(if replaces || *typed == offered { 0 } else { typed.len() });
            let room = (fangkuai_fumen::LONGEST + 1).saturating_sub(typed.len());
            typed.extend(words.chars().filter(|letter| !letter.is_control()).take(room));
        }
    }

    fn turn_page(&mut self, step: i8, desk: &mut Desk) {
        if let Some((pages, page)) = &self.pages {
            self.show_page(page.saturating_add_signed(step.into()).min(pages.len() - 1), desk);
        }
    }

    fn show_page(&mut self, wanted: usize, desk: &mut Desk) -> bool {
        let (mut well, Some((pages, page))) = (self.history.well().clone(), &mut self.pages) else {
            return false;
        };
        if let Err(cause) = fumen::arrange(&mut well, &pages[wanted..]) {
            refuse(cause, desk);
            return false;
        }
        *page = wanted;
        self.change(well, Cause::Arranged, desk);
        true
    }

    pub(crate) fn as_fumen(&self, whole: bool) -> Result<String, Refusal> {
        if whole {
            fumen::of_positions(self.history.positions())
        } else {
            fumen::of_positions([(&self.origin(), None)])
        }
    }
}
