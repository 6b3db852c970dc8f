//! What the editor shows.

use fangkuai_datafile::printable;
use fangkuai_engine::Cell;
use fangkuai_library::draft::pieces;
use fangkuai_library::theme::Colour;

use super::checked_draft::CheckedDraft;
use super::colours::{self, COLOURS};
use super::command::{self, EditorCommand};
use super::items::{Item, PAGES, Page};
use super::painter::Painter;
use super::rows::Wording;
use crate::choice::offers;
use crate::device::Device;
use crate::scene::pieces::preview;
use crate::trial;
use crate::view::create::{Drawing, EditorView, PiecesView, Swatches, TrialView};
use crate::view::field::Preview;
use crate::view::form::Form;
use crate::view::widgets::{Mood, Pills};

pub struct ViewBuilder<'a> {
    pub work: &'a CheckedDraft,
    pub painter: &'a Painter,
    pub page: Page,
    /// Those of the page.
    pub items: Vec<Item>,
    pub focused: Item,
    pub wording: Wording<'a>,
}

impl<'a> ViewBuilder<'a> {
    pub fn build(&self) -> EditorView<'a> {
        EditorView {
            theme: &self.work.last_sound.theme,
            pages: self.pages(),
            pieces: (self.page == Page::Pieces).then(|| self.pieces()),
            drawing: self.drawing(),
            form: self.form(),
            note: self.wording.note(&self.focused),
            trial: self.trial(),
            buttons: offers(&command::chief(&self.focused), self.wording.text),
            saved: self.saved(),
        }
    }

    fn warning(&self, item: &Item) -> Option<String> {
        self.work.fault.as_ref()?.at(item, &self.wording)
    }

    /// The page that has a fault is marked.
    fn pages(&self) -> Pills {
        let fault = self.work.fault.as_ref();
        let faulty = fault.and_then(|fault| Some(fault.place.as_ref()?.0));
        let name = |(page, id): (Page, &str)| {
            self.wording.text.get(id) + if Some(page) == faulty { "!" } else { "" }
        };
        Pills {
            names: PAGES.map(name).into(),
            current: self.page as usize,
            is_focused: self.focused == Item::Pages,
            choose: |page| EditorCommand::TurnTo(page).into(),
        }
    }

    fn form(&self) -> Form {
        let mut items = self.items.clone();
        items.retain(Item::is_row);
        let mut rows = Vec::new();
        for item in &items {
            let mut row = self.wording.row(item);
            row.warning = self.warning(item);
            rows.push(row);
        }
        Form {
            rows,
            focus: items.iter().position(|item| *item == self.focused),
            set_focus: |row| EditorCommand::FocusRow(row).into(),
            edit: |edit| EditorCommand::Edit(edit).into(),
        }
    }

    fn pieces(&self) -> PiecesView {
        let keys = self.wording.keys;
        let letters = pieces::letters(keys);
        let chosen = self.painter.letter();
        let game = &self.work.last_sound;
        let rules = game.rule_set.rules();
        let mut turns = Vec::new();
        if let Some(piece) = chosen.and_then(|letter| rules.spawn(letter, 0)) {
            turns.extend(rules.states(piece).iter().map(|&state| preview(state)));
        }
        let swatch = |(number, id)| (Colour::hex(number), self.wording.text.get(id));
        PiecesView {
            all: letters.iter().map(|&letter| drawn(letter, pieces::shape(keys, letter))).collect(),
            current: letters.iter().position(|&letter| Some(letter) == chosen).unwrap_or(0),
            is_focused: self.focused == Item::Pieces,
            choose: |place| EditorCommand::ChoosePiece(place).into(),
            add: pieces::free_letter(keys).map(|_| command::add_piece().offer(self.wording.text)),
            turns,
            colours: Swatches {
                all: COLOURS.map(swatch).into(),
                current: chosen.and_then(|letter| colours::place_of(game.theme.palette.of(letter))),
                is_focused: matches!(self.focused, Item::Colours(_)),
                choose: |place| EditorCommand::ChooseColour(place).into(),
            },
        }
    }

    fn drawing(&self) -> Option<Drawing> {
        let keys = self.wording.keys;
        let item = self.items.clone().into_iter().find(Item::is_drawing)?;
        let painter = self.painter;
        let (columns, rows) = painter.size(keys);
        let hint = match self.wording.text.device {
            Device::Keys => "paint-by-keys",
            Device::Pad => "paint-by-pad",
            Device::Touch => "paint-by-touch",
        };
        let has_cursor = self.focused == item && self.wording.text.device != Device::Touch;
        Some(Drawing {
            columns,
            rows,
            cells: painter.cells(keys),
            cursor: has_cursor.then(|| painter.cursor(keys)),
            paint: |dab| EditorCommand::Paint(dab).into(),
            caption: match self.warning(&item) {
                Some(warning) => (warning, Mood::Doubtful),
                None => (self.wording.text.get(hint), Mood::Plain),
            },
        })
    }

    fn trial(&self) -> TrialView {
        let work = self.work;
        match (&work.fault, &work.trial) {
            (Some(fault), _) => TrialView {
                caption: self.wording.text.get("trial-faulty"),
                field: None,
                verdict: (fault.in_full(&self.wording), Mood::Doubtful),
            },
            (None, Some(trial)) => trial.view(self.wording.text),
            (None, None) => {
                trial::before_it_starts(work.last_sound.rule_set.rules(), self.wording.text)
            }
        }
    }

    fn saved(&self) -> String {
        let work = self.work;
        if work.draft.has_file() && !work.has_failed_to_save {
            let title = work.keys().caption("about.title", self.wording.text.language().tag());
            let title = printable(title.unwrap_or(&work.draft.name()));
            return self.wording.text.fill("saved-as", &[("title", &title)]);
        }
        self.wording.text.get(if work.has_failed_to_save {
            "not-saved-yet"
        } else {
            "no-changes-yet"
        })
    }
}

/// A preview's rows count down, and a shape's count up.
fn drawn(letter: char, shape: Vec<Cell>) -> Preview {
    let (_, rows) = pieces::size(&shape);
    let cells = shape.iter().map(|cell| (cell.x as u8, (rows - 1 - cell.y) as u8));
    Preview { letter, cells: cells.collect() }
}
