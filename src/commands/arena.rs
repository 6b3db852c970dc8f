//! `arena`: a series of games between two bots.

mod entrant;
mod report;
mod timekeeping;

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use entrant::Entrant;
use fangkuai_bot::arena::{self, Bout};
use fangkuai_datafile::printable;
use fangkuai_engine::{Record, RuleSet};
use fangkuai_library::files::Files;
use indicatif::{ProgressBar, ProgressStyle};
use report::Report;

use super::bot;
use crate::arguments::Arena;
use crate::failure::{Failure, warn};

pub fn run(files: &Files, wanted: &Arena, out: &mut impl Write) -> Result<(), Failure> {
    let rule_set = RuleSet::built_in("versus").expect("it is built in").choose("rounds", "1")?;
    let rules = rule_set.rules();
    let think = Duration::from_millis(wanted.think_ms);
    let interrupted = catch_interruptions()?;
    let mut entrants = [
        Entrant::new(&wanted.a, rules, think, wanted.fair, &interrupted)?,
        Entrant::new(&wanted.b, rules, think, wanted.fair, &interrupted)?,
    ];
    let folder = wanted.records.clone().unwrap_or_else(|| files.arena_folder());
    let bar = progress_bar(wanted.games)?;
    let mut set_apart = 0;
    for game in 0..wanted.games {
        let score = format!("{} : {}", entrants[0].wins, entrants[1].wins);
        bar.set_message(score.clone());
        // The bots take turns to move first.
        let [a, b] = &mut entrants;
        let mut seated = if game % 2 == 0 { [a, b] } else { [b, a] };
        let seed = wanted.seed.wrapping_add(game.into());
        let (bout, record) = play_game(&rule_set, &mut seated, seed, wanted.pieces);
        if interrupted.load(Ordering::Relaxed) {
            return Err(Failure::said(format_args!("interrupted after {game} games, at {score}")));
        }
        if wanted.fair && bout.forfeit.is_some() {
            set_apart += 1;
        } else if let Some(winner) = bout.winner {
            seated[winner].wins += 1;
        }
        if let Some((player, cause)) = bout.forfeit {
            let loser = &mut seated[player];
            let name = printable(loser.given);
            bar.suspend(|| warn(format_args!("game {}: `{name}` forfeits: {cause}", game + 1)));
            loser.forfeits += 1;
            if game + 1 < wanted.games {
                loser.restart(rules, think);
            }
        }
        if let Err(error) = files.add_record(&folder, &record) {
            bar.suspend(|| warn(error));
        }
        bar.inc(1);
    }
    bar.finish_and_clear();

    let games = wanted.games - set_apart;
    let report = Report { entrants: &entrants, games, is_fair: wanted.fair, folder: &folder };
    if wanted.json {
        report.write_json(out)?;
    } else {
        report.write_words(out)?;
    }
    Ok(())
}

/// Gives a flag that a signal sets, in place of ending the program. The bots are in process groups
/// of their own, which Ctrl+C does not reach, so we must live long enough to end them.
fn catch_interruptions() -> Result<Arc<AtomicBool>, Failure> {
    let interrupted = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, interrupted.clone())
        .map_err(Failure::said)?;
    for signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(*signal, interrupted.clone()).map_err(Failure::said)?;
    }
    Ok(interrupted)
}

fn progress_bar(games: u32) -> Result<ProgressBar, Failure> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}  {eta} left")
        .map_err(Failure::said)?;
    Ok(ProgressBar::new(games.into()).with_style(style))
}

/// Plays one game, and gives it with its record.
fn play_game(
    rule_set: &RuleSet,
    [first, second]: &mut [&mut Entrant<'_>; 2],
    seed: u64,
    pieces: u32,
) -> (Bout, Record) {
    first.times.start_game();
    second.times.start_game();
    let bout = arena::play(rule_set.clone(), &mut [*first, *second], seed, pieces);
    let seats = [first.seat(), second.seat()];
    let record = bot::record(&bout.recording, &seats, vec![first.name(), second.name()]);
    (bout, record)
}
