//! Charts of results over time.

use fangkuai_engine::Measure;

use crate::text::rate;
use crate::{Entry, Text, clock_time, grouped};

/// Longer histories are averaged in runs, so that the dots stay apart.
const MOST_POINTS: usize = 120;

/// Heights run from 0, at the lowest label, to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub height: f32,
    /// Of the best so far, this one included.
    pub best: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub caption: String,
    /// Oldest first.
    pub points: Vec<Point>,
    /// For the bottom, the middle and the top.
    pub labels: [String; 3],
}

/// What a chart shows of each game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Series {
    Result(Measure),
    Speed,
    Finesse,
    Accuracy,
}

impl Series {
    /// A whole number: speeds are in hundredths, and finesse in percent.
    fn of(self, entry: &Entry) -> Option<u64> {
        let totals = entry.own;
        match self {
            Self::Result(measure) => Some(entry.merit(measure).amount()),
            Self::Speed => {
                (totals.pieces > 0).then(|| (rate(totals.pieces.into(), entry.time) * 100.0) as u64)
            }
            Self::Accuracy => None,
            Self::Finesse => (u64::from(totals.clean) * 100).checked_div(totals.judged.into()),
        }
    }

    fn words(self, value: u64) -> String {
        match self {
            Self::Result(Measure::Time) => clock_time(std::time::Duration::from_millis(value), 0),
            Self::Result(_) => grouped(value),
            Self::Speed => format!("{:.1}", value as f64 / 100.0),
            Self::Finesse | Self::Accuracy => format!("{value}%"),
        }
    }

    /// The least gap between labels that their words can show.
    fn finest_step(self) -> u64 {
        match self {
            Self::Result(Measure::Time) => 1000,
            Self::Speed => 10,
            _ => 1,
        }
    }

    pub fn caption(self, text: &Text) -> String {
        text.get(match self {
            Self::Result(Measure::Time) => "time",
            Self::Result(Measure::Score) => "score",
            Self::Result(_) => "lines",
            Self::Speed => "speed",
            Self::Finesse => "finesse",
            Self::Accuracy => "accuracy",
        })
    }
}

impl Chart {
    /// Charts the `latest` of some games, which come oldest first. The best counts them all.
    pub(crate) fn new<'a>(
        caption: String,
        series: Series,
        games: impl Iterator<Item = &'a Entry>,
        latest: usize,
    ) -> Self {
        Self::of_values(caption, series, games.filter_map(|entry| series.of(entry)), latest)
    }

    pub(crate) fn of_values(
        caption: String,
        series: Series,
        values: impl Iterator<Item = u64>,
        latest: usize,
    ) -> Self {
        let better = if series == Series::Result(Measure::Time) { u64::min } else { u64::max };
        let with_best = values.scan(None, |best, value| {
            Some((value, *best.insert(best.map_or(value, |best| better(best, value)))))
        });
        let all: Vec<(u64, u64)> = with_best.collect();
        let shown = &all[all.len().saturating_sub(latest)..];
        let mean = |run: &[(u64, u64)]| {
            let sum: u128 = run.iter().map(|&(value, _)| u128::from(value)).sum();
            ((sum / run.len() as u128) as u64, run[run.len() - 1].1)
        };
        let pairs: Vec<_> =
            shown.chunks(shown.len().div_ceil(MOST_POINTS).max(1)).map(mean).collect();
        let values = || pairs.iter().flat_map(|&(value, best)| [value, best]);
        let (least, most) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        let (mut bottom, step) = axis(least, most, series.finest_step());
        if matches!(series, Series::Finesse | Series::Accuracy) {
            bottom = bottom.min(100u64.saturating_sub(2 * step));
        }
        let height = |value: u64| (value - bottom) as f32 / (2.0 * step as f32);
        Self {
            caption,
            points: pairs
                .iter()
                .map(|&(value, best)| Point { height: height(value), best: height(best) })
                .collect(),
            labels: [0, 1, 2]
                .map(|line| series.words(bottom.saturating_add(step.saturating_mul(line)))),
        }
    }
}

/// A round bottom, and the least round step of which two reach from there to `most`.
fn axis(least: u64, most: u64, finest: u64) -> (u64, u64) {
    let tens = std::iter::successors(Some(finest), |step| step.checked_mul(10));
    // A lone value stands in the middle.
    let least = if least == most { least.saturating_sub(finest) } else { least };
    let mut axes = tens
        .flat_map(|ten| [1, 2, 3, 5].map(|times| (least / ten * ten, ten.saturating_mul(times))));
    axes.find(|&(bottom, step)| (most - bottom).div_ceil(2) <= step).unwrap_or((0, u64::MAX))
}
