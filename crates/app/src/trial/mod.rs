//! Finding out whether a game can be played, while the player watches.

mod bot_run;
pub mod puzzle_proof;

use std::sync::Arc;
use std::time::Duration;

use fangkuai_datafile::dotted;
use fangkuai_engine::{Rules, Well};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::settings::Settings;

use self::bot_run::BotRun;
use self::puzzle_proof::{PuzzleProof, Solutions};
use crate::card::still::of_well;
use crate::host::Host;
use crate::text::Text;
use crate::view::create::TrialView;
use crate::view::widgets::Mood;

/// The key that holds the solution of a puzzle's maker.
pub const SOLUTION_KEY: &str = "about.solution";
/// Each trial gets the same pieces, so that only a change of the rules changes the verdict.
const SEED: u64 = 1;
/// No frame counts for more, so that a trial which was out of view does not rush to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub struct Trial {
    work: Work,
    /// How long it has been in view.
    time: Duration,
    last_frame: Option<Duration>,
}

enum Work {
    Game(BotRun),
    Puzzle(Box<PuzzleProof>),
}

impl Trial {
    pub fn new(game: &Playable, solutions: Solutions, settings: &Settings, host: &Host) -> Self {
        let rules = game.rule_set.rules();
        let work = if rules.is_puzzle() {
            let proof = PuzzleProof::new(rules, written_solution(game), solutions, host);
            Work::Puzzle(Box::new(proof))
        } else {
            Work::Game(BotRun::new(game, SEED, settings, host))
        };
        Self { work, time: Duration::ZERO, last_frame: None }
    }

    pub fn tick(&mut self, now: Duration) {
        let frame = now.saturating_sub(self.last_frame.replace(now).unwrap_or(now));
        self.time += frame.min(LONGEST_FRAME);
        match &mut self.work {
            Work::Game(run) => run.advance(self.time),
            Work::Puzzle(proof) => proof.advance(self.time),
        }
    }

    pub fn is_moving(&self) -> bool {
        match &self.work {
            Work::Game(run) => !run.is_over(),
            Work::Puzzle(proof) => proof.is_moving(self.time),
        }
    }

    pub fn view(&self, text: &Text) -> TrialView {
        match &self.work {
            Work::Game(run) => TrialView {
                caption: text.get(if run.is_over() { "trial-bot-done" } else { "trial-bot" }),
                field: Some(of_well(run.well())),
                verdict: run.verdict(text),
            },
            Work::Puzzle(proof) => TrialView {
                caption: text.get("trial-solver"),
                field: Some(proof.picture(self.time)),
                verdict: proof.verdict(text),
            },
        }
    }
}

pub fn written_solution(game: &Playable) -> Option<&str> {
    dotted::get(game.rule_set.keys(), SOLUTION_KEY)?.as_str()
}

/// What is shown of a game between a change and its trial.
pub fn before_it_starts(rules: &Arc<Rules>, text: &Text) -> TrialView {
    let (caption, verdict) = match rules.is_puzzle() {
        true => ("trial-solver", "trial-solving"),
        false => ("trial-bot", "trial-going"),
    };
    TrialView {
        caption: text.get(caption),
        field: Some(of_well(&Well::new(rules.clone(), SEED))),
        verdict: (text.get(verdict), Mood::Plain),
    }
}
