//! Writes each record that `tests/corpus` lacks, and never replaces one.

use std::fs::File;
use std::io::Write;
use std::time::Duration;

use fangkuai_bot::{Bot, Position, Route};
use fangkuai_engine::{Input, Record, Recording, RuleSet};
use fangkuai_fuzz::invent;
use fangkuai_fuzz::laws::{Script, label};
use fastrand::Rng;

fn main() -> std::io::Result<()> {
    let mut games = Vec::new();
    for name in RuleSet::built_in_names() {
        for number in 1..=8 {
            let for_two = number > 4;
            games.push((format!("{name}-{number}"), Some((name, for_two))));
        }
    }
    games.extend((1..=130).map(|number| (format!("invented-{number}"), None)));
    for ((file, built_in), seed) in games.into_iter().zip(0..) {
        let dice = &mut Rng::with_seed(seed);
        let rule_set = match built_in {
            Some((name, for_two)) => invent::variant(name, for_two, dice),
            None => invent::rule_set(dice),
        };
        let record = if seed % 4 == 0 { mashed(rule_set, dice) } else { played(rule_set, dice) };
        add(&file, &record)?;
    }
    // The other rule sets have a record with no option changed under their bare names.
    for name in [
        "versus",
        "league",
        "retro-race",
        "together",
        "survival",
        "invisible",
        "big",
        "combo",
        "cascade",
    ] {
        let rule_set = RuleSet::built_in(name).expect("it is built in");
        add(&format!("{name}-0"), &played(rule_set, &mut Rng::with_seed(0)))?;
    }
    Ok(())
}

fn add(file: &str, record: &Record) -> std::io::Result<()> {
    let path = format!("{}/../tests/corpus/{file}.fkr", env!("CARGO_MANIFEST_DIR"));
    if !std::fs::exists(&path)? {
        File::create_new(path)?.write_all(record.to_text().as_bytes())?;
    }
    Ok(())
}

fn mashed(rule_set: RuleSet, dice: &mut Rng) -> Record {
    Script::new(rule_set, 300, dice).play(|_, _| {}).0.record(label())
}

/// The bot's play has clears and spins in it. Random inputs then end most games.
fn played(rule_set: RuleSet, dice: &mut Rng) -> Record {
    let rules = rule_set.rules().clone();
    let events = &mut Vec::new();
    let bot = Bot::new(&rules);
    let mut game = Recording::new(rule_set.clone(), &[Route::handling(); 2], dice.u64(..));
    for player in (0..rules.players()).cycle().take(60) {
        game.advance(
            game.state().now() + rules.tick_rate().tick_at(Duration::from_millis(50)),
            events,
        );
        let well = game.state().games()[player].well();
        let Some(position) = Position::of(well).filter(|_| game.state().interval().is_none())
        else {
            game.advance(
                game.state().now() + rules.tick_rate().tick_at(Duration::from_millis(300)),
                events,
            );
            continue;
        };
        let wanted = bot.think(&position, 20_000).placements;
        Route::find(game.state(), player, &wanted, Duration::from_millis(30))
            .follow(&mut game, events);
    }
    for step in invent::steps(&rule_set, 200, dice) {
        game.advance(game.state().now() + step.wait, events);
        game.input(step.player, step.input, events);
    }
    if dice.bool() {
        game.input(0, Input::Quit, events);
    }
    game.record(label())
}
