//! Writing a game to disk when it ends or is put aside, and taking it up again.

use std::path::Path;
use std::rc::Rc;

use fangkuai_engine::{FileError, Label, Ranking, Record, Recording, Ticks};
use jiff::{Timestamp, Unit};

use super::{Play, Stats, Summary};
use crate::Cue;
use crate::catalogue::Playable;
use crate::desk::Desk;
use crate::store::suspended::Suspended;

impl Play {
    /// A game that never got past its countdown or opening screen is not worth a file.
    fn has_begun(&self) -> bool {
        self.has_placed() || self.state().now() > Ticks(0)
    }

    fn has_placed(&self) -> bool {
        self.state().games().iter().any(|game| game.well().tally().pieces > 0)
    }

    /// Whether nothing would be lost with this game: it is unfinished, empty and in no file.
    pub(crate) fn is_blank(&self) -> bool {
        !self.has_placed() && self.state().ending().is_none() && self.suspended.is_none()
    }

    fn record(&mut self, desk: &Desk) -> (Record, Timestamp) {
        let now = (desk.host.calendar)().timestamp();
        let date = now.round(Unit::Second).unwrap_or(now);
        // Whichever copy saves first takes the file away, and only its game may count.
        if self.suspended.as_ref().is_some_and(|path| !desk.host.files.exists(path)) {
            self.ranking = Ranking::Duplicate;
        }
        (self.recording.record(Label::new(date.to_string(), self.ranking)), date)
    }

    /// Saves into `folder`, and only then lets go of the file that the game was resumed from.
    fn write(
        &mut self,
        record: &Record,
        folder: &Path,
        desk: &mut Desk,
    ) -> Option<std::path::PathBuf> {
        let written = desk.host.files.add_record(folder, record);
        let (path, _) = desk.attempt("notice-not-saved", written)?;
        if let Some(old) = self.suspended.take().filter(|old| *old != path) {
            let removed = desk.host.files.remove(&old);
            desk.attempt("notice-not-saved", removed);
        }
        Some(path)
    }

    pub(super) fn save(&mut self, desk: &mut Desk) {
        if !self.has_begun() {
            return;
        }
        let (record, date) = self.record(desk);
        let path = self.write(&record, &desk.host.files.records_folder(), desk);
        if path.is_none() {
            desk.unsaved.push((record.clone(), date));
        } else {
            _ = desk.save_leftovers();
        }
        let best_before = desk.library.table(&self.game.rule_set).best_three();
        let place = desk.library.add(&record, date, path);
        self.table = desk.library.table(&self.game.rule_set);
        let summary = Summary {
            game: self.game.clone(),
            outcome: record.outcome().clone(),
            chosen_seed: self.chosen_seed,
            table: self.table.clone(),
            place,
            best_before,
            level: self.state().games()[0].well().level(),
            stats: self.stats.clone(),
            record,
        };
        if summary.is_new_best() {
            desk.sounds.push(Cue::NewBest.into());
        }
        self.summary = Some(Rc::new(summary));
    }

    /// Puts an unfinished game aside.
    pub(crate) fn suspend(&mut self, desk: &mut Desk) {
        self.pause(desk);
        if self.has_begun() && self.state().ending().is_none() {
            let (record, _) = self.record(desk);
            let written = self.write(&record, &desk.host.files.suspended_folder(), desk);
            self.suspended = written.or(self.suspended.take());
        }
    }

    /// Takes up a game that was put aside, paused.
    pub(crate) fn restore(
        Suspended { path, record }: &Suspended,
        game: Playable,
        desk: &mut Desk,
    ) -> Result<Self, FileError> {
        let source = desk.host.files.record(path)?;
        let rate = record.rule_set().rules().tick_rate();
        let mut stats = Stats::default();
        let (record, recording) = Recording::replay(source.clone(), |(tick, player, event)| {
            stats.note(rate.duration(tick), player, event);
        })?;
        if record.outcome().ending.is_some() {
            return Err(source.error("this game is over, and cannot be continued"));
        }
        let ranking = record.label().ranking;
        let chosen_seed = (ranking == Ranking::ChosenSeed).then_some(record.seed());
        let play = Self::around(recording, game, chosen_seed, None, desk);
        Ok(Self {
            stage: play.paused(desk),
            suspended: Some(path.to_owned()),
            stats,
            ranking,
            ..play
        })
    }
}
