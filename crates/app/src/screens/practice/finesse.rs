//! The finesse trainer, which gives back a piece that took too many presses.

use crate::text::Text;
use crate::view::study::StudyView;
use crate::view::widgets::Mood;

#[derive(Default)]
pub struct Finesse {
    /// Pieces in a row with no fault.
    run: u32,
    best_run: u32,
    /// The presses too many, while the piece has been given back.
    pub fault: Option<u32>,
}

impl Finesse {
    pub fn note(&mut self, extra_keys: u32) {
        if extra_keys > 0 {
            self.run = 0;
            self.fault = Some(extra_keys);
        } else {
            self.run += 1;
            self.best_run = self.best_run.max(self.run);
        }
    }

    /// A run is of pieces placed one after another, so going back or changing the field ends it.
    pub fn end_run(&mut self) {
        self.run = 0;
    }

    pub fn describe(&self, study: &mut StudyView<'_>, text: &Text) {
        if let Some(keys) = self.fault {
            study.say(
                text.count("keys-too-many", keys.into()),
                Mood::Bad,
                vec![text.get("finesse-again")],
            );
            return;
        }
        let mood = if self.run > 0 { Mood::Good } else { Mood::Plain };
        let lines = vec![text.get("finesse-about"), text.count("best-run", self.best_run.into())];
        study.say(text.count("clean-run", self.run.into()), mood, lines);
    }
}
