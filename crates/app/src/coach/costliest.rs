//! The placements that cost most, as a page of results offers them.

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use super::game_review::GameReview;
use super::marks::mood;
use super::words::fault_name;
use crate::choice::{Choice, Reserved};
use crate::command::Command;
use crate::controls::keymap::Keymap;
use crate::text::Text;
use crate::view::results::Costly;
use crate::view::widgets::Offer;

const SHORTCUTS: [(char, PadButton); 3] =
    [('1', PadButton::LeftShoulder), ('2', PadButton::LeftTrigger), ('3', PadButton::RightTrigger)];

/// The places of up to three, each with the choice that `open`s it. They wait for the review's end, so
/// that none changes under the player's finger.
pub(crate) fn choices(
    review: &GameReview,
    keymap: &Keymap,
    open: fn(usize) -> Command,
) -> Vec<(usize, Choice)> {
    if !review.is_done() {
        return Vec::new();
    }
    let mut costliest = Vec::new();
    for (place, (key, button)) in review.costliest().into_iter().zip(SHORTCUTS) {
        if review.judgements[place].reason.is_some() {
            let mut choice = Choice::new(open(place), Key::Char(key), "review");
            choice.rebind(keymap, Reserved::RetryKey);
            costliest.push((place, choice.on_pad(button)));
        }
    }
    costliest
}

pub(crate) fn rows(review: &GameReview, choices: Vec<(usize, Choice)>, text: &Text) -> Vec<Costly> {
    let mut rows = Vec::new();
    for (place, choice) in choices {
        let judgement = review.judgements[place];
        let Some(reason) = judgement.reason else { continue };
        let label = text.count("piece-number", review.moments()[place].number.into());
        rows.push(Costly {
            offer: Offer { label, ..choice.offer(text) },
            reason: fault_name(reason.kind(), text),
            mood: mood(judgement.verdict),
        });
    }
    rows
}
