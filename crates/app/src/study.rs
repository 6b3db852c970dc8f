//! A board with words beside it, as the review and the practice room are both shown.

use fangkuai_bot::Move;
use fangkuai_bot::review::{Judgement, Moment};
use fangkuai_engine::{Button, Cell, Piece, Rules};

use crate::coaching::mood;
use crate::theme::{Colour, chrome};
use crate::{Choice, Scene, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Good,
    Doubtful,
    Bad,
}

impl Mood {
    pub fn colour(self) -> Colour {
        [chrome::TEXT, chrome::GOOD, chrome::WARNING, chrome::FOCUS][self as usize]
    }
}

/// Something drawn over one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Part of the piece that was placed, with its letter.
    Played(char, Mood),
    /// Part of the placement to make.
    Better,
    Hole,
    Cursor,
}

/// The counts of a whole game.
pub struct Tally {
    pub caption: String,
    /// The large figure, and the word after it.
    pub figure: [String; 2],
    pub bars: Vec<(String, usize, Mood)>,
}

pub struct Timeline {
    /// For each piece that has been judged: the player's form, from 0 to 1, and any fault.
    pub points: Vec<(f32, Option<Mood>)>,
    pub pieces: usize,
    /// The first piece of each round but the first.
    pub rounds: Vec<usize>,
    /// The one in view. [`Command::Moment`](crate::Command::Moment) shows another.
    pub at: usize,
}

pub struct Study<'a> {
    pub scene: Scene<'a>,
    /// The uppermost last.
    pub marks: Vec<(Cell, Mark)>,
    pub caption: String,
    pub heading: String,
    pub mood: Mood,
    /// The first matters most.
    pub lines: Vec<String>,
    /// Presses to make, in order.
    pub presses: Vec<String>,
    /// What is being typed.
    pub entry: Option<&'a str>,
    pub buttons: Vec<Choice>,
    /// The button that Enter takes.
    pub focus: Option<usize>,
    pub tally: Option<Tally>,
    pub timeline: Option<Timeline>,
    /// Whether the mouse paints cells, by [`Tool::Set`](crate::Tool::Set).
    pub is_paintable: bool,
}

impl<'a> Study<'a> {
    pub(crate) fn new(scene: Scene<'a>, caption: String, heading: String) -> Self {
        Self {
            scene,
            marks: Vec::new(),
            caption,
            heading,
            mood: Mood::Plain,
            lines: Vec::new(),
            presses: Vec::new(),
            entry: None,
            buttons: Vec::new(),
            focus: None,
            tally: None,
            timeline: None,
            is_paintable: false,
        }
    }

    pub(crate) fn mark(&mut self, piece: Piece, mark: Mark) {
        self.marks.extend(piece.cells().map(|cell| (cell, mark)));
    }

    /// Shows what was played, beside what would have been better.
    pub(crate) fn compare(&mut self, moment: &Moment, judgement: Option<&Judgement>) {
        let played = moment.played.piece;
        self.mood = judgement.map_or(Mood::Plain, |own| mood(own.verdict));
        self.mark(played, Mark::Played(played.letter(), self.mood));
        if let Some(better) =
            judgement.and_then(|own| own.better).filter(|&better| better != moment.played)
        {
            self.mark(better.piece, Mark::Better);
        }
        self.marks
            .extend(judgement.and_then(|own| own.reason?.hole()).map(|cell| (cell, Mark::Hole)));
    }
}

/// The presses for a placement, from hold to the drop.
pub(crate) fn spell(holds: bool, moves: &[Move], rules: &Rules, text: &Text) -> Vec<String> {
    let name = |step: &Move| {
        let button = text.button(step.button(), rules);
        if matches!(step, Move::Slide(_) | Move::Floor) {
            text.fill("keep-held", &[("button", &button)])
        } else {
            button
        }
    };
    let run = |same: &[Move]| {
        if same.len() == 1 {
            name(&same[0])
        } else {
            format!("{} ×{}", name(&same[0]), same.len())
        }
    };
    let last = if rules.has(Button::HardDrop) {
        text.button(Button::HardDrop, rules)
    } else {
        name(&Move::Floor)
    };
    let hold = holds.then(|| text.button(Button::Hold, rules));
    hold.into_iter().chain(moves.chunk_by(Move::eq).map(run)).chain([last]).collect()
}
