//! The arena's result, in words or as JSON.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use fangkuai_datafile::printable;
use serde_json::json;

use super::entrant::Entrant;
use crate::commands::write_json;

pub struct Report<'a> {
    pub entrants: &'a [Entrant<'a>; 2],
    /// The games that count. In an arena that `is_fair`, those that were forfeited do not.
    pub games: u32,
    pub is_fair: bool,
    /// Where the records are.
    pub folder: &'a Path,
}

impl Report<'_> {
    fn draws(&self) -> u32 {
        let [a, b] = self.entrants;
        self.games - a.wins - b.wins
    }

    /// The first bot's share of the games, with a draw as half. It has none if no game counts.
    fn win_rate(&self) -> Option<f64> {
        let score = f64::from(self.entrants[0].wins) + f64::from(self.draws()) / 2.0;
        (self.games > 0).then(|| score / f64::from(self.games))
    }

    fn interval(&self) -> Option<[f64; 2]> {
        Some(wilson(self.win_rate()?, self.games.into()))
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let [a, b] = self.entrants;
        let result = json!({
            "wins": [a.wins, b.wins],
            "draws": self.draws(),
            "counted": self.games,
            "win_rate": self.win_rate(),
            "interval": self.interval(),
            "forfeits": [a.forfeits, b.forfeits],
            "think_ms": [millis(a.times.mean()), millis(b.times.mean())],
            "longest_ms": [millis(a.times.longest), millis(b.times.longest)],
            "overruns": [a.times.overruns, b.times.overruns],
            "late": [a.times.late, b.times.late],
            "records": self.folder.display().to_string(),
        });
        write_json(out, &result)
    }

    pub fn write_words(&self, out: &mut impl Write) -> io::Result<()> {
        for Entrant { given, wins, forfeits, times, .. } in self.entrants {
            let name = printable(given);
            let mean = millis(times.mean());
            writeln!(out, "{name}: {wins} won, {forfeits} forfeited, {mean} ms a move")?;
        }
        self.write_score(out)?;
        writeln!(out, "The records are in {}", printable(&self.folder.display().to_string()))?;
        // These come last, so that a script finds each line above in its place.
        for Entrant { given, times, .. } in self.entrants {
            let name = printable(given);
            if times.overruns > 0 {
                let count = times.overruns;
                let longest = millis(times.longest);
                writeln!(
                    out,
                    "{name}: moves that overran: {count}; the longest took {longest} ms"
                )?;
            }
            if times.late > 0 {
                writeln!(out, "{name}: moves that were late in real time: {}", times.late)?;
            }
        }
        Ok(())
    }

    fn write_score(&self, out: &mut impl Write) -> io::Result<()> {
        let (Some(rate), Some(interval)) = (self.win_rate(), self.interval()) else {
            return writeln!(out, "Every game was forfeited, so there is no score");
        };
        let draws = self.draws();
        let rate = rate * 100.0;
        let [low, high] = interval.map(|share| share * 100.0);
        write!(out, "{draws} drawn. The first scores {rate:.1}%")?;
        if self.is_fair {
            write!(out, " of the {} played to the end", self.games)?;
        }
        writeln!(out, " (95% interval: {low:.1}% to {high:.1}%)")
    }
}

/// A time in milliseconds, to two decimal places.
fn millis(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e5).round() / 100.0
}

/// Wilson's 95% interval, which stays sound near 0 and 1.
fn wilson(rate: f64, games: f64) -> [f64; 2] {
    let square = 1.96f64.powi(2) / games;
    let reach = (square * (rate * (1.0 - rate) + square / 4.0)).sqrt();
    [-reach, reach].map(|reach| ((rate + square / 2.0 + reach) / (1.0 + square)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(super::wilson(0.6, 200.0).map(|end| (end * 1e4).round()), [5308.0, 6654.0]);
    }
}
