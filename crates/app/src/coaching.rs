//! A review under way, and the coach's words.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fangkuai_bot::review::{Coach, Judgement, Moment, Reason, Verdict, accuracy, moments};
use fangkuai_engine::Record;

use crate::desk::Desk;
use crate::job::Job;
use crate::{Mood, Text};
use fangkuai_library::records::{Notes, Puzzle};

/// A longer game has only its end reviewed.
pub const MOST_PIECES: usize = 5000;
/// Placements to a slice of work, where it has a thread of its own.
const SLICE: usize = 4;

/// A cost above this says no more than that it was very bad.
const DISASTER: u32 = 400;

type Material = Arc<(Coach, Vec<Moment>)>;

/// One player's game, and its judgements so far.
pub(crate) struct Reviewing {
    pub record: Record,
    pub player: usize,
    /// Of a game of the player's own, which the coach keeps notes on.
    file: Option<PathBuf>,
    /// Absent until the first slice is done.
    material: Option<Material>,
    pub judgements: Vec<Judgement>,
    slice: Job<(Material, Vec<Judgement>)>,
    /// A slice whose thread died would only die again.
    has_failed: bool,
}

impl Reviewing {
    /// Nothing happens until [`Reviewing::update`].
    pub fn new(record: Record, player: usize, file: Option<PathBuf>) -> Self {
        Self {
            record,
            player,
            file,
            material: None,
            judgements: Vec::new(),
            slice: Job::default(),
            has_failed: false,
        }
    }

    /// The record that its notes are still to be kept for.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn moments(&self) -> &[Moment] {
        self.material.as_ref().map_or(&[], |material| &material.1)
    }

    pub fn coach(&self) -> Option<&Coach> {
        Some(&self.material.as_ref()?.0)
    }

    pub fn is_done(&self) -> bool {
        self.has_failed
            || (self.material.is_some() && self.judgements.len() == self.moments().len())
    }

    pub fn update(&mut self, desk: &mut Desk) {
        let was_pending = self.slice.is_pending();
        if let Some((material, judged)) = self.slice.poll() {
            self.material = Some(material);
            self.judgements.extend(judged);
        } else {
            self.has_failed |= was_pending && !self.slice.is_pending();
        }
        if self.is_done() {
            if let Some(file) = self.file.take()
                && let Some(notes) = notes(self.moments(), &self.judgements)
            {
                // They can be made again from the record, so failing is not worth a message.
                _ = desk.library.notes.add(&desk.host.files, &file, notes);
            }
        } else if !self.slice.is_pending() {
            let (done, player, count) = (
                self.judgements.len(),
                self.player,
                if desk.front.has_one_thread() { 1 } else { SLICE },
            );
            let material = self.material.clone().ok_or_else(|| Box::new(self.record.clone()));
            self.slice = Job::start(&desk.host, move |_| {
                let material = material.unwrap_or_else(|record| {
                    Arc::new((
                        Coach::new(record.rule_set().rules()),
                        moments(&record, player, MOST_PIECES),
                    ))
                });
                let judged = material.1[done..]
                    .iter()
                    .take(count)
                    .map(|moment| material.0.judge(moment))
                    .collect();
                (material, judged)
            });
        }
    }

    /// The accuracy, or how far the review has got.
    pub fn status(&self, text: &Text) -> String {
        match accuracy(&self.judgements).filter(|_| self.is_done()) {
            Some(accuracy) => text.count("accuracy-of", accuracy.into()),
            None if self.is_done() => text.get("nothing-to-review"),
            None => text.count(
                "reviewing",
                (self.judgements.len() * 100 / self.moments().len().max(1)) as u64,
            ),
        }
    }

    /// The places of the placements that fell short, the costliest first.
    pub fn costliest(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.judgements.len())
            .filter(|&place| self.judgements[place].verdict > Verdict::Good)
            .collect();
        places.sort_by_key(|&place| {
            // Near the top every slip costs a lot, and the cause lies earlier.
            let (well, own) = (&self.moments()[place].well, self.judgements[place]);
            let room = (i32::from(well.rules().height()) - well.board().height()).max(0) as u32;
            std::cmp::Reverse((own.verdict, own.cost.min(DISASTER) * room))
        });
        places
    }
}

/// As JSON and the ids of messages have it.
pub fn verdict_name(verdict: Verdict) -> &'static str {
    ["best", "good", "inaccuracy", "mistake"][verdict as usize]
}

pub(crate) fn mood(verdict: Verdict) -> Mood {
    [Mood::Good, Mood::Good, Mood::Doubtful, Mood::Bad][verdict as usize]
}

/// What went wrong, as a sentence.
pub fn explain(moment: &Moment, reason: Reason, text: &Text) -> String {
    let number = match reason {
        Reason::MissedSpin(count) | Reason::MissedClear(count) | Reason::ExtraKeys(count) => {
            count.into()
        }
        Reason::TooHigh(rows) => rows as u64,
        Reason::DeepGap(column) => column as u64 + 1,
        _ => reason.hole().map_or(0, |cell| cell.x as u64 + 1),
    };
    text.count_with(
        &format!("why-{}", reason.kind()),
        number,
        &[("piece", &moment.played.piece.letter().to_string())],
    )
}

/// That, and what the better placement does.
pub(crate) fn advise(moment: &Moment, judgement: &Judgement, text: &Text) -> Vec<String> {
    let (Some(reason), Some(better)) = (judgement.reason, judgement.better) else {
        return vec![text.get(&format!("about-{}", verdict_name(judgement.verdict)))];
    };
    let holds = !moment.held && better.takes_hold(&moment.well);
    let hold =
        holds.then(|| text.fill("better-holds", &[("piece", &better.piece.letter().to_string())]));
    [explain(moment, reason, text), text.get(&format!("better-{}", reason.kind()))]
        .into_iter()
        .chain(hold)
        .collect()
}

/// What is worth keeping of a whole review. Absent for a game with no piece to judge.
fn notes(moments: &[Moment], judgements: &[Judgement]) -> Option<Notes> {
    const PUZZLES_A_GAME: usize = 5;
    let mut notes = Notes {
        pieces: judgements.len() as u32,
        accuracy: accuracy(judgements)?,
        faults: Default::default(),
        puzzles: Vec::new(),
    };
    for (moment, judgement) in moments.iter().zip(judgements) {
        if let Some(reason) = judgement.reason
            && judgement.verdict > Verdict::Good
        {
            *notes.faults.entry(reason.kind().to_owned()).or_default() += 1;
        }
        // Puzzles are the first mistakes, since later ones tend to be made on a board that is lost.
        if judgement.verdict == Verdict::Mistake && notes.puzzles.len() < PUZZLES_A_GAME {
            notes.puzzles.push(Puzzle { piece: moment.number, owed: 1 });
        }
    }
    Some(notes)
}
