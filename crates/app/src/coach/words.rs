//! The coach's words.

use fangkuai_bot::Move;
use fangkuai_bot::review::{Judgement, Moment, Opener, Plan, Reason, Verdict};
use fangkuai_engine::{Button, Piece, Rules};
use fangkuai_library::records::Habit;
use fangkuai_library::settings::Language;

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
        Reason::MissedSpin(count)
        | Reason::MissedClear(count)
        | Reason::ExtraKeys(count)
        | Reason::BlockedSpin(count)
        | Reason::MissedCancel(count)
        | Reason::KeptSurge(count)
        | Reason::BrokeChain(count)
        | Reason::BrokeCombo(count)
        | Reason::ComboDeadEnd(count)
        | Reason::MissedChain(count)
        | Reason::MissedDig(count) => count.into(),
        Reason::TooHigh(rows) => rows as u64,
        Reason::DeepGap(column) => column as u64 + 1,
        _ => reason.hole().map_or(0, |cell| cell.x as u64 + 1),
    };
    let piece = moment.played.piece.letter().to_string();
    let opener = match reason {
        Reason::BrokeOpener(opener) => opener_name(opener, text),
        _ => String::new(),
    };
    text.count_with(
        &format!("why-{}", reason.kind()),
        number,
        &[("piece", &piece), ("opener", &opener)],
    )
}

/// What a kind of fault is called.
pub fn fault_name(kind: &str, text: &Text) -> String {
    text.get(&format!("fault-{kind}"))
}

/// The name of a habit's fault. Notes can be edited, so its kind may be none that the coach knows.
pub(crate) fn habit_name(habit: &Habit, text: &Text) -> Option<String> {
    Reason::KINDS.contains(&habit.kind.as_str()).then(|| fault_name(&habit.kind, text))
}

pub(crate) fn habit_sentence(habit: &Habit, text: &Text) -> Option<String> {
    Some(text.count_with(
        "costliest-habit",
        habit.games as u64,
        &[("fault", &habit_name(habit, text)?)],
    ))
}

pub(crate) fn opener_name(opener: &Opener, text: &Text) -> String {
    match text.language() {
        Language::English => opener.name().to_owned(),
        Language::Chinese => opener.chinese_name().to_owned(),
    }
}

/// Such as "DT cannon, second bag".
pub fn plan_name(plan: Plan, text: &Text) -> String {
    match plan {
        Plan::Opener { opener, bag } => {
            text.count_with("plan-opener", bag.into(), &[("opener", &opener_name(opener, text))])
        }
        Plan::Spin { letter, rows } => {
            let clear = text.count("clear-name", rows.into()).to_lowercase();
            text.fill("spin", &[("piece", &letter.to_string()), ("clear", &clear)])
        }
        Plan::Donation => text.get("plan-donation"),
        Plan::PerfectClear => text.get("perfect-clear"),
        Plan::ComboWell => text.get("plan-combo-well"),
        Plan::Combo => text.get("plan-combo"),
        Plan::Digging => text.get("plan-digging"),
        _ => text.get("plan-other"),
    }
}

/// What went wrong and what the better placement does, or else that all was well.
pub(crate) fn advise(moment: &Moment, judgement: &Judgement, text: &Text) -> Vec<String> {
    let (Some(reason), Some(better)) = (judgement.reason, judgement.better) else {
        let part_of = |plan| text.fill("part-of", &[("plan", &plan_name(plan, text))]);
        let mut lines = Vec::from_iter(judgement.plan.map(part_of));
        lines.push(text.get(&format!("about-{}", verdict_name(judgement.verdict))));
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
