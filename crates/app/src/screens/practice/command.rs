//! What can be asked of the practice room.

use fangkuai_engine::{Cell, Key};

use crate::command::CommandEnum;
use crate::view::field::Dab;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeCommand {
    /// Moves the focus to a button.
    Focus(usize),
    MoveCursor(Cell),
    /// Takes the colour of the piece with this letter, and fills a cell with it.
    PaintWith(char, Cell),
    /// A key that changes what is being typed, other than by adding its own character.
    EditPrompt(Key),
    /// Copies the position as a fumen.
    CopyPosition,
    /// Copies every position up to this one.
    CopyAll,
    MakePuzzle,
    /// Goes back, whatever has the keys.
    Leave,
    Use(Tool),
}

impl CommandEnum for PracticeCommand {}

/// Something that stops the clock, and may change the position or what has the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Undo,
    Redo,
    /// Goes back to what was last set up, pasted or dealt.
    Restart,
    /// New pieces on the same field, or the next position.
    Deal,
    /// A new field as well as new pieces.
    NewGame,
    /// Shows or hides the best placement. It is the one tool that does not stop the clock.
    Hint,
    Gravity,
    /// Gives the keys to a cursor on the field, or takes them back.
    Paint,
    Set(Dab),
    /// Takes the next colour to paint with.
    Colour,
    Wipe,
    /// Asks for the pieces to come.
    Pieces,
    Paste,
    /// A page of the pasted fumen on, or with -1 back.
    Page(i8),
    /// Gives the keys to the buttons, or takes them back.
    Choose,
    /// Takes what has been typed.
    Submit,
}
