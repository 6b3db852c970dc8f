//! The numbers that panels show.

use std::time::Duration;

use fangkuai_engine::{Event, Game, Match, Measure, Progress, Rules};
use fangkuai_library::records::{Merit, Table};
use fangkuai_library::theme::{Figure, Panel};

use super::field::caption;
use super::pace::Pace;
use super::recent::Recent;
use crate::device::Device;
use crate::text::{Text, clock_time, grouped, percent, rate};
use crate::view::field::{Reading, Tint};
use crate::wording::results;

/// How long a finesse fault shows.
const FAULT: Duration = Duration::from_millis(600);
/// When a clock that runs down starts to warn.
const LAST_SECONDS: Duration = Duration::from_secs(10);

/// All that one player's numbers are read from.
pub struct ReadingSource<'a> {
    pub state: &'a Match,
    pub player: usize,
    pub name: &'a str,
    /// Whether attacks go anywhere. In a race they do not.
    pub has_opponents: bool,
    /// The games that this one is measured against.
    pub table: &'a Table,
    pub pace: &'a Pace,
    pub recent: &'a Recent,
    pub now: Duration,
    pub text: &'a Text,
}

/// A number in words, before it has its panel's caption.
struct Value {
    /// The id of its usual caption.
    label: &'static str,
    words: String,
    tint: Option<Tint>,
}

fn plain(label: &'static str, words: String) -> Value {
    Value { label, words, tint: None }
}

/// A panel may ask for plain digits, padded to so many places.
fn number(count: u64, panel: &Panel) -> String {
    match panel.places {
        Some(places) => format!("{count:>0$}", places.into()),
        None => grouped(count),
    }
}

impl ReadingSource<'_> {
    /// Absent where the rules have no such number.
    pub fn read(&self, figure: Figure, panel: &Panel) -> Option<Reading> {
        let Value { label, words, tint } = self.value(figure, panel)?;
        Some(Reading { figure, caption: caption(panel, label, self.text), words, tint })
    }

    fn game(&self) -> &Game {
        &self.state.games()[self.player]
    }

    fn rules(&self) -> &Rules {
        self.game().well().rules()
    }

    fn time(&self) -> Duration {
        self.rules().tick_rate().duration(self.game().now())
    }

    fn value(&self, figure: Figure, panel: &Panel) -> Option<Value> {
        let rules = self.rules();
        let well = self.game().well();
        let tally = well.tally();
        let is_match = self.state.games().len() > 1;
        let counted = |label, count| plain(label, number(count, panel));
        match figure {
            Figure::Score => rules.has_score().then(|| counted("score", tally.score)),
            Figure::Level => rules.has_levels().then(|| self.level(panel)),
            Figure::Lines => Some(self.lines(panel)),
            Figure::Time => Some(self.clock()),
            Figure::Speed => {
                let label = self.fitting("speed", "speed-short");
                Some(plain(label, format!("{:.2}", rate(tally.pieces.into(), self.time()))))
            }
            Figure::Garbage => is_match.then(|| counted("garbage", well.stack().incoming() as u64)),
            Figure::Best if is_match => None,
            Figure::Best => self.best(panel),
            Figure::Pace => self.gap_to_best(),
            Figure::Finesse => rules.has_finesse().then(|| self.finesse()),
            Figure::Grade => Some(plain("grade", self.game().grade()?.name.to_owned())),
            Figure::NextGrade => Some(counted("next-grade", self.game().grade()?.next_at?)),
            Figure::Sent => {
                (self.has_opponents && rules.has_attack()).then(|| counted("sent", tally.sent))
            }
            Figure::Name => is_match.then(|| plain("player-name", self.name.to_owned())),
            // Only a room knows these.
            Figure::PlayersLeft | Figure::Knockouts => None,
            Figure::Rounds => (rules.rounds() > 1).then(|| self.rounds()),
        }
    }

    /// A phone has room only for a short caption.
    fn fitting(&self, usual: &'static str, short: &'static str) -> &'static str {
        if self.text.device == Device::Touch { short } else { usual }
    }

    fn level(&self, panel: &Panel) -> Value {
        let well = self.game().well();
        match well.section_end() {
            Some(end) => plain("level", format!("{} / {end}", well.level())),
            None => plain("level", number(well.level().into(), panel)),
        }
    }

    fn lines(&self, panel: &Panel) -> Value {
        let well = self.game().well();
        let Some(Progress { done, total, .. }) = well.progress() else {
            return plain("lines", number(well.tally().lines.into(), panel));
        };
        let label = if self.rules().goal().rubble.is_some() { "rubble" } else { "lines" };
        plain(label, format!("{done} / {total}"))
    }

    fn clock(&self) -> Value {
        let Some(end) = self.rules().goal().time else {
            return plain("time", clock_time(self.time(), 3));
        };
        let left = self.rules().tick_rate().duration(end - self.game().now());
        let tint = (left < LAST_SECONDS).then_some(Tint::Bad);
        Value { label: "time-left", words: clock_time(left, 3), tint }
    }

    fn best(&self, panel: &Panel) -> Option<Value> {
        let words = match self.table.merit(0).filter(|best| best.amount() > 0)? {
            Merit::Score(points) => number(points, panel),
            best => results::merit(best, self.text),
        };
        Some(plain("your-best", words))
    }

    fn gap_to_best(&self) -> Option<Value> {
        let gap = self.pace.gap(self.state)?;
        let label = self.fitting("pace", "pace-short");
        let is_race = self.rules().measure() == Measure::Time;
        let size = gap.unsigned_abs();
        let size = if is_race { self.text.seconds(size, 1) } else { grouped(size) };
        if gap == 0 {
            return Some(plain(label, format!("±{size}")));
        }
        let sign = if gap > 0 { "+" } else { "−" };
        // More points are better, and more seconds worse.
        let is_ahead = (gap > 0) != is_race;
        let tint = if is_ahead { Tint::Good } else { Tint::Bad };
        Some(Value { label, words: format!("{sign}{size}"), tint: Some(tint) })
    }

    fn finesse(&self) -> Value {
        let technique = self.game().technique();
        let has_just_erred = self.recent.of(self.player).any(|happening| {
            matches!(happening.event, Event::FinesseFault(_)) && self.now - happening.at < FAULT
        });
        let words = percent(technique.clean.into(), technique.judged.into());
        Value { label: "finesse", words, tint: has_just_erred.then_some(Tint::Bad) }
    }

    fn rounds(&self) -> Value {
        let won = self.state.totals(self.player).rounds;
        plain("rounds", format!("{won} / {}", self.rules().rounds()))
    }
}
