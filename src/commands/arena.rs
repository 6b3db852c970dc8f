//! `arena`.

mod timekeeping;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use fangkuai_app::{Files, Seat};
use fangkuai_bot::arena::{self, Adviser, Effort, Forfeit, Thinker};
use fangkuai_bot::tbp::Outsider;
use fangkuai_bot::{Bot, Level, Placement, Position};
use fangkuai_datafile::printable;
use fangkuai_engine::{RuleSet, Rules};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use timekeeping::Timekeeping;

use super::{bot, command_line, write_json};
use crate::arguments::Arena;
use crate::failure::{Failure, warn};

enum Brain {
    Ours(Thinker),
    /// One that has failed is started again for the next game.
    Outside(Vec<String>, Result<Box<Outsider>, Forfeit>),
}

struct Entrant<'a> {
    given: &'a str,
    brain: Brain,
    interrupted: &'a AtomicBool,
    wins: u32,
    forfeits: u32,
    times: Timekeeping,
}

impl<'a> Entrant<'a> {
    fn new(
        given: &'a str,
        rules: &Arc<Rules>,
        think: Duration,
        interrupted: &'a AtomicBool,
    ) -> Result<Self, Failure> {
        let brain = if given.eq_ignore_ascii_case("builtin") {
            Brain::Ours(Thinker::new(Bot::new(rules), Effort::Time(think)))
        } else {
            // A path may hold spaces and backslashes of its own.
            let words = if Path::new(given).is_file() {
                Some(vec![given.to_owned()])
            } else {
                command_line::split(given)
            };
            let words = words.ok_or_else(|| {
                Failure::said(format_args!("`{}` has an unclosed quote", printable(given)))
            })?;
            let started = Outsider::start(&words, rules, think).map(Box::new);
            if let Some(cause) = started.as_ref().err().filter(|cause| cause.never_ran()) {
                return Err(Failure::said(format_args!("`{}`: {cause}", printable(given))));
            }
            Brain::Outside(words, started)
        };
        Ok(Self { given, brain, interrupted, wins: 0, forfeits: 0, times: Timekeeping::new(think) })
    }

    fn seat(&self) -> (Seat, String) {
        match &self.brain {
            Brain::Ours(_) => (Seat::Computer(Level::STRONGEST.number()), "Fangkuai".into()),
            Brain::Outside(_, bot) => {
                (Seat::ExternalBot, bot.as_ref().map_or("", |bot| bot.name()).into())
            }
        }
    }
}

impl Adviser for Entrant<'_> {
    fn advise(&mut self, position: &Position) -> Result<Vec<Placement>, Forfeit> {
        // Dropping pieces as they come ends the game soon.
        if self.interrupted.load(Ordering::Relaxed) {
            return Ok(Vec::new());
        }
        let began = Instant::now();
        let (advice, thought) = match &mut self.brain {
            Brain::Ours(bot) => {
                let before = bot.time_used();
                (bot.advise(position), bot.time_used() - before)
            }
            Brain::Outside(_, bot) => {
                let bot = bot.as_mut().map_err(|cause| cause.clone())?;
                let before = bot.time_used();
                (bot.advise(position), bot.time_used() - before)
            }
        };
        let in_time = self.times.add_move(thought, began.elapsed());
        advice.and_then(|placements| in_time.map(|()| placements))
    }
}

pub fn run(files: &Files, wanted: &Arena, out: &mut impl Write) -> Result<(), Failure> {
    let rule_set = RuleSet::built_in("versus").expect("it is built in").choose("rounds", "1")?;
    let (rules, think) = (rule_set.rules(), Duration::from_millis(wanted.think_ms));
    // The bots are in process groups of their own, which Ctrl+C does not reach.
    let interrupted = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, interrupted.clone())
        .map_err(Failure::said)?;
    for signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(*signal, interrupted.clone()).map_err(Failure::said)?;
    }
    let mut entrants = [
        Entrant::new(&wanted.a, rules, think, &interrupted)?,
        Entrant::new(&wanted.b, rules, think, &interrupted)?,
    ];
    let folder = wanted.records.clone().unwrap_or_else(|| files.arena_folder());
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}  {eta} left")
        .map_err(Failure::said)?;
    let bar = ProgressBar::new(wanted.games.into()).with_style(style);
    for game in 0..wanted.games {
        let score = format!("{} : {}", entrants[0].wins, entrants[1].wins);
        bar.set_message(score.clone());
        for entrant in &mut entrants {
            entrant.times.start_game();
        }
        let [a, b] = &mut entrants;
        let [first, second] = if game % 2 == 0 { [a, b] } else { [b, a] };
        let (seats, names): (Vec<_>, _) = [first.seat(), second.seat()].into_iter().unzip();
        let bout = arena::play(
            rule_set.clone(),
            &mut [first, second],
            wanted.seed.wrapping_add(game.into()),
            wanted.pieces,
        );
        if interrupted.load(Ordering::Relaxed) {
            return Err(Failure::said(format_args!("interrupted after {game} games, at {score}")));
        }
        let seated = [first, second];
        if let Some(winner) = bout.winner {
            seated[winner].wins += 1;
        }
        if let Some((loser, cause)) = bout.forfeit {
            bar.suspend(|| {
                warn(format_args!(
                    "game {}: `{}` forfeits: {cause}",
                    game + 1,
                    printable(seated[loser].given)
                ))
            });
            seated[loser].forfeits += 1;
            if let (Brain::Outside(words, bot), true) =
                (&mut seated[loser].brain, game + 1 < wanted.games)
            {
                *bot = Outsider::start(words, rules, think).map(Box::new);
            }
        }
        _ = files
            .add_record(&folder, &bot::record(&bout.recording, &seats, names))
            .map_err(|error| bar.suspend(|| warn(error)));
        bar.inc(1);
    }
    bar.finish_and_clear();
    report(&entrants, wanted, &folder, out)
}

fn report(
    [a, b]: &[Entrant<'_>; 2],
    wanted: &Arena,
    folder: &Path,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let draws = wanted.games - a.wins - b.wins;
    let rate = (f64::from(a.wins) + f64::from(draws) / 2.0) / f64::from(wanted.games);
    let [low, high] = wilson(rate, wanted.games.into());
    if wanted.json {
        let all = json!({
            "wins": [a.wins, b.wins], "draws": draws, "win_rate": rate, "interval": [low, high],
            "forfeits": [a.forfeits, b.forfeits],
            "think_ms": [millis(a.times.mean()), millis(b.times.mean())],
            "longest_ms": [millis(a.times.longest), millis(b.times.longest)],
            "overruns": [a.times.overruns, b.times.overruns],
            "late": [a.times.late, b.times.late],
            "records": folder.display().to_string(),
        });
        return Ok(write_json(out, &all)?);
    }
    for Entrant { given, wins, forfeits, times, .. } in [a, b] {
        let mean = millis(times.mean());
        writeln!(out, "{}: {wins} won, {forfeits} forfeited, {mean} ms a move", printable(given))?;
    }
    let [rate, low, high] = [rate, low, high].map(|share| share * 100.0);
    writeln!(
        out,
        "{draws} drawn. The first scores {rate:.1}% (95% interval: {low:.1}% to {high:.1}%)"
    )?;
    writeln!(out, "The records are in {}", printable(&folder.display().to_string()))?;
    // These come last, so that a script finds each line above in its place.
    for Entrant { given, times, .. } in [a, b] {
        let name = printable(given);
        if times.overruns > 0 {
            let count = times.overruns;
            let longest = millis(times.longest);
            writeln!(out, "{name}: moves that overran: {count}; the longest took {longest} ms")?;
        }
        if times.late > 0 {
            writeln!(out, "{name}: moves that were late in real time: {}", times.late)?;
        }
    }
    Ok(())
}

/// To two decimal places.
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
