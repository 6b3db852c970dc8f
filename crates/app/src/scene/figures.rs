//! The numbers that panels show.

use std::time::Duration;

use fangkuai_engine::{Event, Measure, Progress};

use super::Scene;
use crate::text::{percent, rate};
use crate::theme::{Colour, chrome};
use crate::{Merit, Text, clock_time, grouped};
use fangkuai_library::theme::Figure;

/// How long a finesse fault shows.
const FAULT: Duration = Duration::from_millis(600);
/// When a clock that runs down starts to warn.
const LAST_SECONDS: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Good,
    Bad,
}

impl Tint {
    pub fn colour(self) -> Colour {
        if self == Self::Good { chrome::GOOD } else { chrome::WARNING }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The id of its caption.
    pub label: &'static str,
    pub words: String,
    /// In place of the panel's own colour.
    pub tint: Option<Tint>,
}

impl Scene<'_> {
    /// Absent where the rules have no such number. `places` asks for plain digits, padded.
    pub fn figure(
        self,
        figure: Figure,
        player: usize,
        places: Option<u8>,
        text: &Text,
    ) -> Option<Reading> {
        let (rules, game) = (self.rules(), &self.state.games()[player]);
        let (well, tally, two) = (game.well(), game.well().tally(), rules.players() == 2);
        let number =
            |n: u64| places.map_or_else(|| grouped(n), |width| format!("{n:>0$}", width.into()));
        let plain = |label, words| Reading { label, words, tint: None };
        let time = rules.tick_rate().duration(game.now());
        Some(match figure {
            Figure::Score if rules.has_score() => plain("score", number(tally.score)),
            Figure::Level if rules.has_levels() => plain(
                "level",
                well.section_end().map_or_else(
                    || number(well.level().into()),
                    |end| format!("{} / {end}", well.level()),
                ),
            ),
            Figure::Lines => match well.progress() {
                None => plain("lines", number(tally.lines.into())),
                Some(Progress { done, total, .. }) => plain(
                    rules.goal().rubble.map_or("lines", |_| "rubble"),
                    format!("{done} / {total}"),
                ),
            },
            Figure::Time => match rules.goal().time {
                None => plain("time", clock_time(time, 3)),
                Some(end) => {
                    let left = rules.tick_rate().duration(end - game.now());
                    let tint = (left < LAST_SECONDS).then_some(Tint::Bad);
                    Reading { tint, ..plain("time-left", clock_time(left, 3)) }
                }
            },
            Figure::Speed => plain("speed", format!("{:.2}", rate(tally.pieces.into(), time))),
            Figure::Garbage if two => plain("garbage", number(well.stack().incoming() as u64)),
            Figure::Best if !two => match self.table().merit(0).filter(|best| best.amount() > 0)? {
                Merit::Score(points) => plain("your-best", number(points)),
                best => plain("your-best", crate::wording::results::merit(best, text)),
            },
            Figure::Pace => self.pace(text)?,
            Figure::Finesse if rules.has_finesse() => {
                let technique = game.technique();
                let mut fresh = self.recent(player).filter(|recent| self.now - recent.at < FAULT);
                let erred = fresh.any(|recent| matches!(recent.event, Event::FinesseFault(_)));
                let words = percent(technique.clean.into(), technique.judged.into());
                Reading { tint: erred.then_some(Tint::Bad), ..plain("finesse", words) }
            }
            Figure::Grade => plain("grade", game.grade()?.name.to_owned()),
            Figure::NextGrade => plain("next-grade", number(game.grade()?.next_at?)),
            Figure::Sent if two && rules.has_attack() => plain("sent", number(tally.sent)),
            Figure::Name if two => plain("player-name", self.name(player, text)),
            Figure::Rounds if rules.rounds() > 1 => plain(
                "rounds",
                format!("{} / {}", self.state.totals(player).rounds, rules.rounds()),
            ),
            _ => return None,
        })
    }

    fn pace(self, text: &Text) -> Option<Reading> {
        let (gap, is_race) =
            (self.props.pace.gap(self.state)?, self.rules().measure() == Measure::Time);
        let size =
            if is_race { text.seconds(gap.unsigned_abs(), 1) } else { grouped(gap.unsigned_abs()) };
        let (sign, tint) = match (gap.signum(), is_race) {
            (0, _) => ("±", None),
            (1, true) => ("+", Some(Tint::Bad)),
            (1, false) => ("+", Some(Tint::Good)),
            (_, true) => ("−", Some(Tint::Good)),
            (_, false) => ("−", Some(Tint::Bad)),
        };
        Some(Reading { label: "pace", words: format!("{sign}{size}"), tint })
    }
}
