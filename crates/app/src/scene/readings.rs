//! The numbers that panels show.

use std::time::Duration;

use fangkuai_engine::{Event, Game, Match, Measure, Objective, Progress, Rules, Well};
use fangkuai_library::records::{Merit, Table};
use fangkuai_library::theme::{Dress, Figure, Panel};

use super::field::caption;
use super::pace::{Pace, signed_gap};
use super::recent::Recent;
use crate::device::Device;
use crate::text::{Text, clock_time, grouped, percent, rate};
use crate::view::field::{Gap, Reading, Tint};
use crate::wording::results;

/// How long a finesse fault shows.
const FAULT: Duration = Duration::from_millis(600);
/// Players of Retro call it a drought from so many pieces on.
const LONG_DROUGHT: u32 = 13;
/// When a clock that runs down starts to warn.
const LAST_SECONDS: Duration = Duration::from_secs(10);

/// All that one player's numbers are read from.
pub struct ReadingSource<'a> {
    pub state: &'a Match,
    pub player: usize,
    /// The player's well, with its totals as they are to be shown.
    pub well: &'a Well,
    pub name: &'a str,
    /// Whether attacks go anywhere. In a race they do not.
    pub has_opponents: bool,
    /// The games that this one is measured against.
    pub table: &'a Table,
    pub dress: Dress,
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
        let well = self.well;
        let tally = well.tally();
        let is_match = self.state.games().len() > 1 && !self.state.is_together();
        let pieces = self.pieces();
        let counted = |label, count| plain(label, number(count, panel));
        let a_piece = |count: u64| format!("{:.2}", count as f64 / f64::from(tally.pieces.max(1)));
        let statistics = self.game().statistics();
        match figure {
            Figure::Nothing => None,
            Figure::Pieces => Some(counted("pieces", pieces)),
            Figure::KeysAPiece => {
                let keys = self.game().technique().keys;
                Some(plain(
                    self.fitting("keys-a-piece", "keys-a-piece-short"),
                    a_piece(keys.into()),
                ))
            }
            Figure::AttackAMinute => {
                let words = format!("{:.1}", rate(tally.sent.saturating_mul(60), self.time()));
                rules.has_attack().then(|| plain("attack-a-minute-short", words))
            }
            Figure::AttackAPiece => {
                rules.has_attack().then(|| plain("attack-a-piece-short", a_piece(tally.sent)))
            }
            Figure::QuadRate => {
                Some(plain("quad-rate", percent(statistics.quad_lines.into(), tally.lines.into())))
            }
            Figure::Drought => Some(self.drought()),
            Figure::Burn => Some(counted("burn", statistics.burn.into())),
            Figure::Score if rules.measure() == Measure::Combo => {
                Some(counted("best-combo", tally.longest_combo.into()))
            }
            Figure::Score => rules.has_score().then(|| counted("score", self.score())),
            // A theme has no panel for the pieces that are left, so they take one that is free.
            Figure::Level if !rules.has_levels() => self.pieces_left(panel),
            Figure::Pace if rules.has_levels() && rules.piece_limit().is_some() => {
                self.pieces_left(panel)
            }
            Figure::Level => Some(self.level(panel)),
            Figure::Lines => Some(self.lines(panel)),
            Figure::Time => Some(self.clock()),
            Figure::Speed => {
                let label = self.fitting("speed", "speed-short");
                Some(plain(label, format!("{:.2}", rate(pieces, self.time()))))
            }
            Figure::Garbage => is_match.then(|| counted("garbage", well.stack().incoming() as u64)),
            Figure::Best if is_match => None,
            Figure::Best => self.best(panel),
            Figure::Pace => self.gap(),
            Figure::Finesse => rules.has_finesse().then(|| self.finesse()),
            Figure::Grade => Some(plain("grade", self.game().grade()?.name.to_owned())),
            Figure::NextGrade => Some(counted("next-grade", self.game().grade()?.next_at?)),
            Figure::Sent => {
                // Alone it is there only by the player's choice, and in a race it would mislead.
                let is_of_use = self.has_opponents || (!is_match && panel.slot.is_some());
                (is_of_use && rules.has_attack()).then(|| counted("sent", tally.sent))
            }
            Figure::Name => is_match.then(|| plain("player-name", self.name.to_owned())),
            // Only a room knows these.
            Figure::PlayersLeft | Figure::Knockouts => None,
            Figure::Rounds => (rules.rounds() > 1).then(|| self.rounds()),
        }
    }

    /// A phone has room only for a short caption, and so has any game for two.
    fn fitting(&self, usual: &'static str, short: &'static str) -> &'static str {
        let is_for_two = self.dress.trimmed || self.state.is_together();
        if self.text.device == Device::Touch || is_for_two { short } else { usual }
    }

    /// Two who play together count their pieces as one.
    fn pieces(&self) -> u64 {
        let placed_by = |game: &Game| u64::from(game.well().tally().pieces);
        if self.state.is_together() {
            return self.state.games().iter().map(placed_by).sum();
        }
        placed_by(self.game())
    }

    fn pieces_left(&self, panel: &Panel) -> Option<Value> {
        let players = if self.state.is_together() { 2 } else { 1 };
        let limit = u64::from(self.rules().piece_limit()?) * players;
        Some(plain("pieces-left", number(limit.saturating_sub(self.pieces()), panel)))
    }

    fn level(&self, panel: &Panel) -> Value {
        let well = self.well;
        match well.section_end() {
            Some(end) => plain("level", format!("{} / {end}", well.level())),
            None => plain("level", number(well.level().into(), panel)),
        }
    }

    fn lines(&self, panel: &Panel) -> Value {
        let well = self.well;
        let Some(Progress { done, total, objective, .. }) = well.progress() else {
            return plain("lines", number(well.tally().lines.into(), panel));
        };
        let label = match objective {
            Objective::Rubble => "rubble",
            Objective::Spins => "spins",
            Objective::Attack => "sent",
            Objective::Combo => "best-combo",
            Objective::PerfectClears => "perfect-clears",
            Objective::Score => "score",
            _ => "lines",
        };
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

    /// In a race for points, the gap is to the other player.
    fn gap(&self) -> Option<Value> {
        let (label, Gap { words, tint }) = match self.state.games() {
            [_, _] if self.rules().has_opponent() && self.rules().has_score() => {
                let score = |player: usize| {
                    self.state.games()[player].shown_well().tally().uncapped_score as i64
                };
                let lead = score(self.player).saturating_sub(score(1 - self.player));
                ("lead", signed_gap(lead, false, self.text))
            }
            _ if self.pace.ghost().is_some() => {
                ("ghost-short", self.pace.gap(self.state, self.text)?)
            }
            _ => (self.fitting("pace", "pace-short"), self.pace.gap(self.state, self.text)?),
        };
        Some(Value { label, words, tint })
    }

    fn score(&self) -> u64 {
        let tally = self.well.tally();
        if self.dress.uncapped_score { tally.uncapped_score } else { tally.score }
    }

    fn drought(&self) -> Value {
        let drought = self.game().statistics().drought;
        let tint = (drought >= LONG_DROUGHT).then_some(Tint::Bad);
        Value { label: "drought", words: drought.to_string(), tint }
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
