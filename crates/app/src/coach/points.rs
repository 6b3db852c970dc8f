//! The points of a review, in words.

use super::advice::{Advice, Feat, Lesson, Loss, Praise};
use super::marks::mood;
use super::words::{explain, fault_name, opener_name};
use crate::text::Text;
use crate::view::widgets::Mood;

/// Something to say about one position.
pub struct Point {
    /// What sort of point it is, and where in the game.
    pub caption: String,
    pub heading: String,
    pub lines: Vec<String>,
    pub mood: Mood,
    /// The position's place in the review.
    pub place: usize,
}

impl Point {
    pub fn is_praise(&self) -> bool {
        self.mood == Mood::Good
    }
}

/// The things to work on, and then the thing done well.
pub fn opening_points(advice: Advice<'_>, text: &Text) -> Vec<Point> {
    let mut points: Vec<Point> =
        advice.lessons().into_iter().map(|lesson| of_lesson(advice, lesson, text)).collect();
    points.extend(advice.praise().map(|praise| of_praise(advice, praise, text)));
    points
}

fn caption(advice: Advice<'_>, sort: &str, place: usize, text: &Text) -> String {
    let moment = &advice.material.moments[place];
    let whereabouts = if advice.material.rounds.len() > 1 {
        text.count("round-number", moment.round.into())
    } else {
        text.count("piece-number", moment.number.into())
    };
    format!("{} · {whereabouts}", text.get(sort))
}

fn of_lesson(advice: Advice<'_>, lesson: Lesson, text: &Text) -> Point {
    let Lesson { reason, place, count, .. } = lesson;
    let example = explain(&advice.material.moments[place], reason, text);
    let tip = text.get(&format!("tip-{}", reason.kind()));
    Point {
        caption: caption(advice, "to-work-on", place, text),
        heading: text.count_with(
            "fault-times",
            count.into(),
            &[("fault", &fault_name(reason.kind(), text))],
        ),
        lines: vec![example, tip],
        mood: mood(advice.judgements[place].verdict),
        place,
    }
}

fn of_praise(advice: Advice<'_>, Praise { feat, place }: Praise, text: &Text) -> Point {
    let (heading, words) = match feat {
        Feat::PerfectClear => (text.get("perfect-clear"), text.get("praise-perfect")),
        Feat::Spike(rows) => {
            (text.count("spike-of", rows.into()), text.count("praise-spike", rows.into()))
        }
        Feat::Opener(opener) => (opener_name(opener, text), text.get("praise-opener")),
        Feat::CleanRun(pieces) => {
            (text.get("steady-stacking"), text.count("praise-run", pieces as u64))
        }
    };
    let caption = caption(advice, "done-well", place, text);
    Point { caption, heading, lines: vec![words], mood: Mood::Good, place }
}

/// The moment that lost a round.
pub fn losing_point(advice: Advice<'_>, round: u32, text: &Text) -> Option<Point> {
    let Loss { place, is_to_blame, garbage, pieces } = advice.loss(round)?;
    let moment = &advice.material.moments[place];
    let judgement = advice.judgements[place];
    let fault = judgement.reason.filter(|_| is_to_blame);
    let mut lines = Vec::new();
    let heading = match fault {
        Some(reason) => {
            lines.push(explain(moment, reason, text));
            fault_name(reason.kind(), text)
        }
        None => {
            lines.push(text.get("no-one-piece"));
            text.get(if garbage > 0 { "overwhelmed" } else { "ran-out-of-room" })
        }
    };
    lines.push(text.count("lasted-after", pieces as u64 - 1));
    if garbage > 0 {
        lines.push(text.count("garbage-after", garbage.into()));
    }
    let piece = text.count("piece-number", moment.number.into());
    let caption = format!("{} · {piece}", text.get("where-it-was-lost"));
    Some(Point { caption, heading, lines, mood: Mood::Bad, place })
}
