//! What the coach draws on a field.

use fangkuai_bot::review::{Judgement, Moment, Verdict};
use fangkuai_engine::{Cell, Piece};

use crate::view::field::Mark;
use crate::view::widgets::Mood;

pub fn mood(verdict: Verdict) -> Mood {
    match verdict {
        Verdict::Best | Verdict::Good => Mood::Good,
        Verdict::Inaccuracy => Mood::Doubtful,
        Verdict::Mistake => Mood::Bad,
    }
}

pub fn over(piece: Piece, mark: Mark) -> impl Iterator<Item = (Cell, Mark)> {
    piece.cells().map(move |cell| (cell, mark))
}

/// Shows what was played, and once it is judged, what would have been better.
pub fn compare(moment: &Moment, judgement: Option<&Judgement>) -> Vec<(Cell, Mark)> {
    let played = moment.played.piece;
    let mood = judgement.map_or(Mood::Plain, |judgement| mood(judgement.verdict));
    let mut marks = Vec::from_iter(over(played, Mark::Played(played.letter(), mood)));
    let Some(judgement) = judgement else { return marks };
    if let Some(better) = judgement.better
        && better != moment.played
    {
        marks.extend(over(better.piece, Mark::Better));
    }
    if let Some(hole) = judgement.reason.and_then(|reason| reason.hole()) {
        marks.push((hole, Mark::Hole));
    }
    marks
}
