//! Makes charts of results over time.

use std::time::Duration;

use fangkuai_engine::Measure;
use fangkuai_library::records::Entry;

use crate::text::{Text, clock_time, grouped, rate};
use crate::view::chart::{Chart, Point};

/// Longer histories are averaged in runs, so that the dots stay apart.
const MOST_POINTS: usize = 120;

/// What a chart shows of each game. Its values are whole numbers: times are in milliseconds, speeds in
/// hundredths of a piece a second, and finesse and accuracy in percent.
#[derive(Clone, Copy, PartialEq)]
pub enum Series {
    Result(Measure),
    Speed,
    Finesse,
    Accuracy,
}

impl Series {
    /// Absent if the game has no such value. Accuracy is in the coach's notes, and not in an entry.
    pub fn of(self, entry: &Entry) -> Option<u64> {
        let totals = entry.own;
        match self {
            Self::Result(measure) => Some(entry.merit(measure).amount()),
            Self::Speed if totals.pieces == 0 => None,
            Self::Speed => Some((rate(totals.pieces.into(), entry.time) * 100.0) as u64),
            Self::Finesse => (u64::from(totals.clean) * 100).checked_div(totals.judged.into()),
            Self::Accuracy => None,
        }
    }

    pub fn caption(self, text: &Text) -> String {
        text.get(match self {
            Self::Result(Measure::Time | Measure::Survival) => "time",
            Self::Result(Measure::Combo) => "best-combo",
            Self::Result(Measure::Score) => "score",
            Self::Result(_) => "lines",
            Self::Speed => "speed",
            Self::Finesse => "finesse",
            Self::Accuracy => "accuracy",
        })
    }

    fn better(self, one: u64, other: u64) -> u64 {
        if self == Self::Result(Measure::Time) { one.min(other) } else { one.max(other) }
    }

    fn words(self, value: u64) -> String {
        match self {
            Self::Result(Measure::Time | Measure::Survival) => {
                clock_time(Duration::from_millis(value), 0)
            }
            Self::Result(_) => grouped(value),
            Self::Speed => format!("{:.1}", value as f64 / 100.0),
            Self::Finesse | Self::Accuracy => format!("{value}%"),
        }
    }

    /// The least gap between labels that their words can show.
    fn finest_step(self) -> u64 {
        match self {
            Self::Result(Measure::Time | Measure::Survival) => 1000,
            Self::Speed => 10,
            Self::Result(_) | Self::Finesse | Self::Accuracy => 1,
        }
    }
}

#[derive(Clone, Copy)]
struct Sample {
    value: u64,
    /// The best value so far, this one included.
    best: u64,
}

/// Charts the `latest` of some values, which come oldest first. The line of the best counts them all.
pub fn chart(
    caption: String,
    series: Series,
    values: impl Iterator<Item = u64>,
    latest: usize,
) -> Chart {
    let mut all: Vec<Sample> = Vec::new();
    for value in values {
        let best = all.last().map_or(value, |before| series.better(before.best, value));
        all.push(Sample { value, best });
    }
    let shown = &all[all.len().saturating_sub(latest)..];
    let run_length = shown.len().div_ceil(MOST_POINTS).max(1);
    let samples: Vec<Sample> = shown.chunks(run_length).map(mean).collect();

    let axis = Axis::fitting(&samples, series);
    let point = |sample: &Sample| Point {
        height: axis.height(sample.value),
        best: axis.height(sample.best),
    };
    Chart {
        caption,
        points: samples.iter().map(point).collect(),
        labels: [0, 1, 2].map(|line| series.words(axis.value_at(line))),
    }
}

fn mean(run: &[Sample]) -> Sample {
    let sum: u128 = run.iter().map(|sample| u128::from(sample.value)).sum();
    Sample { value: (sum / run.len() as u128) as u64, best: run[run.len() - 1].best }
}

/// Three lines at round values, a step apart.
struct Axis {
    bottom: u64,
    step: u64,
}

impl Axis {
    fn fitting(samples: &[Sample], series: Series) -> Self {
        let values = samples.iter().flat_map(|sample| [sample.value, sample.best]);
        let mut least = values.clone().min().unwrap_or(0);
        let most = values.max().unwrap_or(0);
        // A lone value stands in the middle.
        if least == most {
            least = least.saturating_sub(series.finest_step());
        }
        let mut axis = Self::round(least, most, series.finest_step());
        // A share cannot pass 100%, so neither should its top line.
        if matches!(series, Series::Finesse | Series::Accuracy) {
            axis.bottom = axis.bottom.min(100u64.saturating_sub(2 * axis.step));
        }
        axis
    }

    /// Finds the least round step of which two reach from a round bottom to `most`.
    fn round(least: u64, most: u64, finest: u64) -> Self {
        for unit in std::iter::successors(Some(finest), |unit| unit.checked_mul(10)) {
            let bottom = least / unit * unit;
            for times in [1, 2, 3, 5] {
                let step = unit.saturating_mul(times);
                if (most - bottom).div_ceil(2) <= step {
                    return Self { bottom, step };
                }
            }
        }
        Self { bottom: 0, step: u64::MAX }
    }

    fn height(&self, value: u64) -> f32 {
        (value - self.bottom) as f32 / (2.0 * self.step as f32)
    }

    fn value_at(&self, line: u64) -> u64 {
        self.bottom.saturating_add(self.step.saturating_mul(line))
    }
}
