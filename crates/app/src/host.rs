//! The world outside the game.

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{RuleSet, Seeding};
use fangkuai_library::daily::daily_seed;
use fangkuai_library::files::Files;
use fangkuai_library::tickets::Ticket;
use jiff::Zoned;

use crate::exit_gate::ExitGate;
use crate::front::{Front, Picture};
use crate::network::{Network, Offline, Waker};
use crate::text::Text;
use crate::view::results::PosterView;

/// All that the game takes from the world outside, apart from keys and the passing of time.
#[derive(Clone)]
pub struct Host {
    pub files: Files,
    /// The date and time of day, which label records and seed the daily game.
    pub calendar: fn() -> Zoned,
    /// A fresh seed for each game.
    pub seed: fn() -> u64,
    /// Does some work on another thread, or at once where there is none.
    pub spawn: fn(Box<dyn FnOnce() + Send>),
    /// A game pauses rather than play through a longer gap between frames, as when it was
    /// stopped or the machine has stalled.
    pub longest_gap: Duration,
    /// Every copy of the host shares this, since a page finds out that it is touched, and a terminal
    /// that it reports releases, only once the program runs.
    pub front: Rc<Cell<Front>>,
    pub exit_gate: ExitGate,
    pub network: Rc<dyn Network>,
    pub waker: Waker,
    /// Paints a picture to share, in a build that has the window's code.
    pub paint_poster: Option<fn(&PosterView<'_>) -> Picture>,
}

impl Host {
    /// The system's own calendar, randomness and threads, with no network.
    pub fn real(files: Files) -> Self {
        Self {
            files,
            calendar: Zoned::now,
            // The standard library keys each of these hashers differently.
            seed: || RandomState::new().hash_one(()),
            spawn: |work| drop(std::thread::spawn(work)),
            longest_gap: Duration::from_secs(5),
            front: Rc::default(),
            exit_gate: ExitGate::default(),
            network: Rc::new(Offline),
            waker: Waker::default(),
            paint_poster: None,
        }
    }

    /// The same game every time, with all work done at once, on a clock that may leap.
    pub fn scripted(files: Files) -> Self {
        Self { seed: || 7, spawn: |work| work(), longest_gap: Duration::MAX, ..Self::real(files) }
    }

    /// A terminal does not say whether it has a clipboard, so there what is copied goes into `file`
    /// too. Gives the words that say so.
    pub(crate) fn save_copied(&self, words: &str, file: &Path, text: &Text) -> Option<String> {
        let is_saved = self.front().is_terminal() && self.files.replace(file, words).is_ok();
        is_saved.then(|| text.fill("also-saved", &[("path", &file.display().to_string())]))
    }

    pub(crate) fn front(&self) -> Front {
        self.front.get()
    }

    /// The way back into the last room that the player was in, and never left.
    pub(crate) fn newest_ticket(&self) -> Option<Ticket> {
        Ticket::all(&self.files, (self.calendar)().timestamp()).into_iter().next()
    }

    /// The seed that the rules fix for a game begun now, if they fix one.
    pub(crate) fn seed_of_the_day(&self, rule_set: &RuleSet) -> Option<u64> {
        let is_daily = rule_set.presentation().flow.seed == Seeding::Daily;
        is_daily.then(|| daily_seed((self.calendar)().timestamp()))
    }
}
