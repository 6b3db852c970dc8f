//! A whole review at a glance: its counts, and its timeline.

use fangkuai_bot::review::{Verdict, accuracy};

use crate::coach::game_review::GameReview;
use crate::coach::marks::mood;
use crate::command::Command;
use crate::text::Text;
use crate::view::study::{Bar, FormPoint, Tally, Timeline};
use crate::view::widgets::Mood;

/// How much of a dip in form is left after one more piece.
const DIP_KEPT: f32 = 0.75;
/// A piece that cost this much would take the form to nothing.
const COST_OF_ALL_FORM: f32 = 200.0;
/// One piece takes no more than this share, so that a second mistake still shows.
const MOST_LOST: f32 = 0.9;

pub fn tally(review: &GameReview, text: &Text) -> Tally {
    let judgements = review.advice().map(|advice| advice.trusted_judgements()).unwrap_or_default();
    let mut bars = Vec::new();
    for (label, kind) in
        [("best-or-close", Mood::Good), ("inaccuracies", Mood::Doubtful), ("mistakes", Mood::Bad)]
    {
        let count = judgements.iter().filter(|judged| mood(judged.verdict) == kind).count();
        bars.push(Bar { label: text.get(label), count, mood: kind });
    }
    Tally {
        caption: if review.is_done() { text.get("whole-game") } else { review.status(text) },
        figure: accuracy(&judgements).map_or("–".into(), |share| format!("{share}%")),
        unit: text.get("accuracy-word"),
        bars,
    }
}

/// Form falls by what each piece costs, and mends over the next few.
pub fn timeline(review: &GameReview, at: usize, go_to: fn(usize) -> Command) -> Timeline {
    let mut points = Vec::new();
    let mut form = 1.0;
    for judgement in &review.judgements {
        let mended = 1.0 - (1.0 - form) * DIP_KEPT;
        let lost = (judgement.cost as f32 / COST_OF_ALL_FORM).min(MOST_LOST);
        form = mended * (1.0 - lost);
        let fault = (judgement.verdict > Verdict::Good).then(|| mood(judgement.verdict));
        points.push(FormPoint { form, fault });
    }
    let moments = review.moments();
    let rounds =
        (1..moments.len()).filter(|&place| moments[place].round != moments[place - 1].round);
    Timeline { points, pieces: moments.len(), rounds: rounds.collect(), at, go_to }
}
