//! A review under way.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fangkuai_bot::review::{Coach, Judgement, Moment, Verdict, accuracy, moments};
use fangkuai_engine::Record;
use fangkuai_library::records::{Notebook, Notes, Puzzle};

use crate::host::Host;
use crate::job::Job;
use crate::text::Text;

/// A longer game has only its end reviewed.
pub const MOST_PIECES: usize = 5000;
/// Placements to a slice of work, where it has a thread of its own.
const SLICE: usize = 4;
/// A cost above this says no more than that it was very bad.
const DISASTER: u32 = 400;
const PUZZLES_A_GAME: usize = 5;

/// One player's game, and its judgements so far. The work is done in slices, so that judgements can be
/// shown as they come, and a browser can draw between them.
pub struct GameReview {
    pub record: Record,
    pub player: usize,
    /// The record's file, for a game of the player's own whose notes are still to be kept.
    file: Option<PathBuf>,
    /// Absent until the first slice is done.
    material: Option<Arc<Material>>,
    /// One for each of the first so many moments.
    pub judgements: Vec<Judgement>,
    slice: Job<Slice>,
    /// A slice whose thread died would only die again.
    has_failed: bool,
}

/// What every slice works from. The first makes it, by playing the record.
struct Material {
    coach: Coach,
    moments: Vec<Moment>,
}

struct Slice {
    material: Arc<Material>,
    judgements: Vec<Judgement>,
}

impl Slice {
    fn judge(material: Arc<Material>, first: usize, count: usize) -> Self {
        let moments = material.moments.iter().skip(first).take(count);
        let judgements = moments.map(|moment| material.coach.judge(moment)).collect();
        Self { material, judgements }
    }
}

impl GameReview {
    /// Nothing happens until [`GameReview::update`].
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

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn moments(&self) -> &[Moment] {
        self.material.as_ref().map_or(&[], |material| &material.moments)
    }

    pub fn coach(&self) -> Option<&Coach> {
        Some(&self.material.as_ref()?.coach)
    }

    pub fn is_done(&self) -> bool {
        let is_all_judged =
            self.material.is_some() && self.judgements.len() == self.moments().len();
        self.has_failed || is_all_judged
    }

    /// Takes a slice that has ended and starts the next. At the end, the notes go into `notebook`.
    pub fn update(&mut self, host: &Host, notebook: &mut Notebook) {
        let was_pending = self.slice.is_pending();
        if let Some(slice) = self.slice.poll() {
            self.material = Some(slice.material);
            self.judgements.extend(slice.judgements);
        } else if was_pending && !self.slice.is_pending() {
            self.has_failed = true;
        }
        if !self.is_done() {
            if !self.slice.is_pending() {
                self.start_slice(host);
            }
        } else if let Some(file) = self.file.take()
            && let Some(notes) = self.notes()
        {
            // They can be made again from the record, so failing is not worth a message.
            _ = notebook.add(&host.files, &file, notes);
        }
    }

    fn start_slice(&mut self, host: &Host) {
        let first = self.judgements.len();
        let count = if host.front().has_one_thread() { 1 } else { SLICE };
        if let Some(material) = self.material.clone() {
            self.slice = Job::start(host, move |_| Slice::judge(material, first, count));
            return;
        }
        let record = self.record.clone();
        let player = self.player;
        self.slice = Job::start(host, move |_| {
            let coach = Coach::new(record.rule_set().rules());
            let moments = moments(&record, player, MOST_PIECES);
            Slice::judge(Arc::new(Material { coach, moments }), first, count)
        });
    }

    /// What is worth keeping of the review. Absent for a game with no piece to judge.
    fn notes(&self) -> Option<Notes> {
        let mut notes = Notes {
            pieces: self.judgements.len() as u32,
            accuracy: accuracy(&self.judgements)?,
            faults: Default::default(),
            puzzles: Vec::new(),
        };
        for (moment, judgement) in self.moments().iter().zip(&self.judgements) {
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

    /// The accuracy, or how far the review has got.
    pub fn status(&self, text: &Text) -> String {
        if !self.is_done() {
            let percent = self.judgements.len() * 100 / self.moments().len().max(1);
            return text.count("reviewing", percent as u64);
        }
        match accuracy(&self.judgements) {
            Some(accuracy) => text.count("accuracy-of", accuracy.into()),
            None => text.get("nothing-to-review"),
        }
    }

    /// The places of the placements that fell short, in the order that they were made.
    pub fn faults(&self) -> impl Iterator<Item = usize> {
        (0..self.judgements.len()).filter(|&place| self.judgements[place].verdict > Verdict::Good)
    }

    /// The same places, the costliest first.
    pub fn costliest(&self) -> Vec<usize> {
        let mut places: Vec<usize> = self.faults().collect();
        places.sort_by_key(|&place| {
            let well = &self.moments()[place].well;
            let judgement = self.judgements[place];
            // Near the top every slip costs a lot, and the cause lies earlier.
            let room = (i32::from(well.rules().height()) - well.board().height()).max(0) as u32;
            Reverse((judgement.verdict, judgement.cost.min(DISASTER) * room))
        });
        places
    }
}
