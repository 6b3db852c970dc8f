//! The coach's words.

use fangkuai_bot::Move;
use fangkuai_bot::review::{Judgement, Moment, Reason, Verdict};
use fangkuai_engine::{Button, Piece, Rules};

use crate::text::Text;

/// The name that JSON and the ids of messages have for a verdict.
pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Good => "good",
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Mistake => "mistake",
    }
}

/// What went wrong, as a sentence.
pub fn explain(moment: &Moment, reason: Reason, text: &Text) -> String {
    // Players count columns from 1.
    let number = match reason {
        Reason::MissedSpin(count) | Reason::MissedClear(count) | Reason::ExtraKeys(count) => {
            count.into()
        }
        Reason::TooHigh(rows) => rows as u64,
        Reason::DeepGap(column) => column as u64 + 1,
        _ => reason.hole().map_or(0, |cell| cell.x as u64 + 1),
    };
    let piece = moment.played.piece.letter().to_string();
    text.count_with(&format!("why-{}", reason.kind()), number, &[("piece", &piece)])
}

/// What went wrong and what the better placement does, or else that all was well.
pub(crate) fn advise(moment: &Moment, judgement: &Judgement, text: &Text) -> Vec<String> {
    let (Some(reason), Some(better)) = (judgement.reason, judgement.better) else {
        let mut lines = vec![text.get(&format!("about-{}", verdict_name(judgement.verdict)))];
        lines.extend(about_hold(moment, moment.held, moment.played.piece, text));
        return lines;
    };
    let mut lines = vec![explain(moment, reason, text)];
    lines.push(text.get(&format!("better-{}", reason.kind())));
    let should_hold =
        if better == moment.played { moment.held } else { better.takes_hold(&moment.well) };
    lines.extend(about_hold(moment, should_hold, better.piece, text));
    lines
}

/// Says that hold was used, or should have been. `better` is the piece that should have been played.
fn about_hold(moment: &Moment, should_hold: bool, better: Piece, text: &Text) -> Option<String> {
    let (id, piece) = match (moment.held, should_hold) {
        (false, false) => return None,
        (false, true) => ("better-holds", better),
        (true, false) => ("better-without-hold", better),
        (true, true) => ("was-held", moment.well.piece()?),
    };
    Some(text.fill(id, &[("piece", &piece.letter().to_string())]))
}

/// The presses for a placement, from hold to the drop.
pub(crate) fn spell(holds: bool, moves: &[Move], rules: &Rules, text: &Text) -> Vec<String> {
    let mut presses = Vec::new();
    if holds {
        presses.push(text.button(Button::Hold, rules));
    }
    for same in moves.chunk_by(Move::eq) {
        let name = move_name(&same[0], rules, text);
        presses.push(if same.len() == 1 { name } else { format!("{name} ×{}", same.len()) });
    }
    if rules.has(Button::HardDrop) {
        presses.push(text.button(Button::HardDrop, rules));
    } else {
        presses.push(move_name(&Move::Floor, rules, text));
    }
    presses
}

fn move_name(step: &Move, rules: &Rules, text: &Text) -> String {
    let button = text.button(step.button(), rules);
    if matches!(step, Move::Slide(_) | Move::Floor) {
        text.fill("keep-held", &[("button", &button)])
    } else {
        button
    }
}
