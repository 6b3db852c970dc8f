//! A review under way.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fangkuai_bot::review::{Coach, Judgement, Moment, Reason, Verdict, accuracy};
use fangkuai_library::files::Played;
use fangkuai_library::records::{GameId, Notebook, Notes, Puzzle};

use super::advice::{Advice, Lesson};
use super::material::Material;
use crate::host::Host;
use crate::job::Job;
use crate::text::Text;

/// Placements to a slice of work, where it has a thread of its own.
const SLICE: usize = 4;
/// The most puzzles that one game gives.
const MOST_PUZZLES: usize = 5;

/// One player's game, and its judgements so far. The work is done in slices, so that judgements can be
/// shown as they come, and a browser can draw between them.
pub struct GameReview {
    pub played: Played,
    pub player: usize,
    /// The game's file, for one of the player's own whose notes are still to be kept.
    file: Option<PathBuf>,
    /// Absent until the first slice is done.
    material: Option<Arc<Material>>,
    /// One for each of the first so many moments.
    pub judgements: Vec<Judgement>,
    /// The judgements of later moments that were looked at before their turn, by place.
    early: BTreeMap<usize, Judgement>,
    /// The place that is being looked at.
    in_view: usize,
    slice: Job<Slice>,
    /// A slice whose thread died would only die again.
    has_failed: bool,
}

struct Slice {
    material: Arc<Material>,
    /// The place of the first of the judgements.
    first: usize,
    judgements: Vec<Judgement>,
}

impl Slice {
    fn judge(material: Arc<Material>, first: usize, count: usize) -> Self {
        let places = first..material.moments.len().min(first + count);
        let judgements = places.map(|place| material.judge(place)).collect();
        Self { material, first, judgements }
    }
}

impl GameReview {
    /// Nothing happens until [`GameReview::update`].
    pub fn new(played: Played, player: usize, file: Option<PathBuf>) -> Self {
        Self {
            played,
            player,
            file,
            material: None,
            judgements: Vec::new(),
            early: BTreeMap::new(),
            in_view: 0,
            slice: Job::default(),
            has_failed: false,
        }
    }

    pub fn is_of(&self, played: &Played) -> bool {
        match (&self.played, played) {
            (Played::Record(one), Played::Record(other)) => {
                one.seed() == other.seed()
                    && one.label() == other.label()
                    && one.outcome() == other.outcome()
            }
            (one, other) => GameId::of_played(one) == GameId::of_played(other),
        }
    }

    /// In a TETR.IO match, the name of the player under review.
    pub fn tetrio_name(&self) -> Option<&str> {
        match &self.played {
            Played::Record(_) | Played::Room(_) => None,
            Played::Tetrio(replay) => Some(&replay.names[self.player]),
        }
    }

    /// What matters in the judgements so far. Absent until the first slice is done.
    pub fn advice(&self) -> Option<Advice<'_>> {
        Some(Advice { material: self.material.as_ref()?, judgements: &self.judgements })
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

    /// Has the piece at a place judged next. A whole match takes seconds, and in a browser many more.
    pub fn look_at(&mut self, place: usize) {
        self.in_view = place;
    }

    /// Absent until the coach has got to the piece, in its turn or by [`GameReview::look_at`].
    pub fn judgement(&self, place: usize) -> Option<&Judgement> {
        self.judgements.get(place).or(self.early.get(&place))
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
            if slice.first == self.judgements.len() {
                self.judgements.extend(slice.judgements);
            } else {
                self.early.extend((slice.first..).zip(slice.judgements));
            }
        } else if was_pending && !self.slice.is_pending() {
            self.has_failed = true;
        }
        if !self.is_done() {
            if !self.slice.is_pending() {
                self.start_slice(host);
            }
        } else if let Some(file) = self.file.take()
            && self.is_of_the_player(notebook)
            && let Some(notes) = self.notes(notebook.of(&file))
        {
            // They can be made again from the record, so failing is not worth a message.
            _ = notebook.add(&host.files, &file, notes);
        }
    }

    /// The player may have taken another name in TETR.IO since the review began.
    fn is_of_the_player(&self, notebook: &Notebook) -> bool {
        let own = notebook.tetrio_name().unwrap_or_default();
        self.tetrio_name().is_none_or(|name| name.eq_ignore_ascii_case(own))
    }

    fn start_slice(&mut self, host: &Host) {
        let is_awaited =
            self.in_view < self.moments().len() && self.judgement(self.in_view).is_none();
        let first = if is_awaited { self.in_view } else { self.judgements.len() };
        let count = if host.front().has_one_thread() { 1 } else { SLICE };
        if let Some(material) = self.material.clone() {
            self.slice = Job::start(host, move |_| Slice::judge(material, first, count));
            return;
        }
        let played = self.played.clone();
        let player = self.player;
        self.slice = Job::start(host, move |_| {
            Slice::judge(Arc::new(Material::of(&played, player)), first, count)
        });
    }

    /// What is worth keeping of the review. Absent for a game with no piece to judge.
    fn notes(&self, earlier: Option<&Notes>) -> Option<Notes> {
        let advice = self.advice()?;
        let trusted = advice.trusted_judgements();
        let lessons = advice.all_lessons();
        let mut faults = BTreeMap::new();
        let mut costs = BTreeMap::new();
        for Lesson { reason, count, cost, .. } in lessons {
            faults.insert(reason.kind().to_owned(), count);
            // The costs choose the habit to drill, and no puzzle teaches these two.
            if !matches!(reason, Reason::ToppedOut | Reason::ExtraKeys(_)) {
                costs.insert(reason.kind().to_owned(), cost);
            }
        }
        Some(Notes {
            name: self.tetrio_name().map(str::to_owned),
            pieces: trusted.len() as u32,
            accuracy: accuracy(&trusted)?,
            faults,
            costs: Some(costs),
            puzzles: puzzles(advice, earlier.map_or(&[], |notes| &notes.puzzles)),
        })
    }

    /// The accuracy, or how far the review has got.
    pub fn status(&self, text: &Text) -> String {
        if !self.is_done() {
            let percent = self.judgements.len() * 100 / self.moments().len().max(1);
            return text.count("reviewing", percent as u64);
        }
        match self.advice().and_then(|advice| accuracy(&advice.trusted_judgements())) {
            Some(accuracy) => text.count("accuracy-of", accuracy.into()),
            None if self.moments().is_empty() => text.get("nothing-to-review"),
            None => text.get("doubtful-name"),
        }
    }

    /// The places of the placements that fell short, in the order that they were made.
    pub fn faults(&self) -> impl Iterator<Item = usize> {
        (0..self.judgements.len()).filter(|&place| self.judgements[place].verdict > Verdict::Good)
    }

    /// The same places, the costliest first.
    pub fn costliest(&self) -> Vec<usize> {
        self.advice().map(|advice| advice.costliest()).unwrap_or_default()
    }
}

/// The examples of the lessons, and then the first mistakes, since later ones tend to be made on a
/// board that is lost. Wasted keys make no puzzle, as the piece went to the right place. An
/// `earlier` coach's puzzles stay, unless their placements are no longer faults.
fn puzzles(advice: Advice<'_>, earlier: &[Puzzle]) -> Vec<Puzzle> {
    let mut lessons = advice.lessons();
    lessons.retain(|lesson| !matches!(lesson.reason, Reason::ExtraKeys(_)));
    let mut places: Vec<usize> = lessons.iter().map(|lesson| lesson.place).collect();
    let mut mistakes = advice.costliest();
    mistakes.retain(|place| advice.judgements[*place].verdict == Verdict::Mistake);
    mistakes.retain(|place| !places.contains(place));
    mistakes.sort_unstable();
    places.extend(mistakes);
    places.truncate(MOST_PUZZLES);
    for place in advice.costliest() {
        if earlier.iter().any(|puzzle| puzzle.piece == advice.material.moments[place].number) {
            places.push(place);
        }
    }
    places.sort_unstable();
    places.dedup();
    let puzzle = |place: usize| Puzzle {
        piece: advice.material.moments[place].number,
        owed: 1,
        kind: advice.judgements[place].reason.map(|reason| reason.kind().to_owned()),
    };
    places.into_iter().map(puzzle).collect()
}
