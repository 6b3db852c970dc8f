//! What can be asked of the editor, and the keys for it.

use fangkuai_engine::{Cell, Key};
use fangkuai_library::settings::PadButton;

use super::items::{Item, PAGES, Page};
use super::rows::{holds_an_amount, is_text, rule_key_of};
use crate::choice::{ByTouch, Choice, wrapped};
use crate::command::CommandEnum;
use crate::view::field::Dab;
use crate::view::form::Edit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    /// Moves the focus to one of the page's items, where 0 is the row of pages.
    Focus(usize),
    /// Moves the focus to one of the form's rows.
    FocusRow(usize),
    TurnTo(usize),
    /// Changes what has the focus.
    Edit(Edit),
    /// Begins to type a number for the row in focus, if it takes one.
    Digit(char),
    /// Takes out a key that is at fault and has no row, such as a misspelt one.
    RemoveFaultyKey,
    /// Gives the row in focus the words that were typed for it.
    Typed(String),
    ChoosePiece(usize),
    AddPiece,
    ChooseColour(usize),
    MoveCursor(Cell),
    Paint(Dab),
    Undo,
    Redo,
    Play,
    Share,
    /// The draft could not be saved, so leaving would lose it.
    AskToLeave,
    LeaveUnsaved,
}

impl CommandEnum for EditorCommand {}

/// Whether Enter opens an item, as a player would expect of a text or a button.
pub fn is_enter_for(item: &Item) -> bool {
    match item {
        Item::RemovePiece(_) | Item::WipeField => true,
        Item::Key(_) => rule_key_of(item).is_some_and(|key| is_text(key.kind)),
        _ => false,
    }
}

/// The commands that have buttons, with the focus on `item`.
pub fn chief(item: &Item) -> Vec<Choice> {
    vec![play(!is_enter_for(item)), share(), undo()]
}

/// All that can be done with the focus on `item`.
pub fn for_item(item: &Item) -> Vec<Choice> {
    let mut choices = chief(item);
    let is_number = holds_an_amount(item);
    match item {
        Item::Pages => {}
        Item::Pieces => choices.extend([step("next-piece"), press("new-piece")]),
        _ if item.is_drawing() => choices.push(press("paint-cell")),
        _ if is_enter_for(item) => choices.push(press("choose").on(Key::Enter)),
        Item::Key(_) if is_number => {
            choices.extend([step("change"), press("type-it").by_touch(ByTouch::UnderMore)]);
        }
        _ => choices.push(step("change")),
    }
    choices.push(redo());
    choices
}

/// P always plays. So does Enter, except on a row where it would be pressed to open that.
fn play(is_enter_free: bool) -> Choice {
    let choice = Choice::new(EditorCommand::Play, Key::Char('P'), "play-it");
    let choice = choice.on_pad(PadButton::Start);
    if is_enter_free { choice.on(Key::Enter).or(Key::Char('P')) } else { choice }
}

fn share() -> Choice {
    Choice::new(EditorCommand::Share, Key::Char('S'), "share-game").on_pad(PadButton::North)
}

fn undo() -> Choice {
    Choice::new(EditorCommand::Undo, Key::Char('U'), "undo").on_pad(PadButton::West)
}

fn redo() -> Choice {
    Choice::new(EditorCommand::Redo, Key::Char('Y'), "redo").by_touch(ByTouch::UnderMore)
}

pub fn next_page(page: Page) -> Choice {
    let next = EditorCommand::TurnTo(wrapped(page as usize, 1, PAGES.len()));
    Choice::new(next, Key::Tab, "next-page").by_touch(ByTouch::OnThePage)
}

pub fn remove_faulty_key() -> Choice {
    Choice::new(EditorCommand::RemoveFaultyKey, Key::Char('X'), "remove-faulty-key")
}

pub fn add_piece() -> Choice {
    Choice::new(EditorCommand::AddPiece, Key::Char('N'), "new-piece").by_touch(ByTouch::OnThePage)
}

/// What Space does to the item in focus.
fn press(label: &'static str) -> Choice {
    Choice::new(EditorCommand::Edit(Edit::Enter), Key::Space, label)
        .on_pad(PadButton::South)
        .by_touch(ByTouch::OnThePage)
}

fn step(label: &'static str) -> Choice {
    Choice::new(EditorCommand::Edit(Edit::Step(1)), Key::Right, label).by_touch(ByTouch::OnThePage)
}
