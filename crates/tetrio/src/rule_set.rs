//! The rules of our own that come nearest to those of a match.
//!
//! They give the match its pieces and kicks, show it, judge its placements, and let the player go on
//! from any moment. They never decide what happened in it. They lack the older rules' growing bonus
//! for back-to-back, and keep League's gravity and margin whatever the room's were.

use fangkuai_engine::{FileError, RuleSet, Source, Spin};

use crate::options::{ComboTable, Options};

const NAME: &str = "tetrio";

/// Rules to list every match under, whatever its own were.
pub fn rule_set_for_lists() -> RuleSet {
    nearest(&Options::default(), 1).expect("the default options make valid rules")
}

/// `rounds` is how many the match's winner took.
pub fn nearest(options: &Options, rounds: u8) -> Result<RuleSet, FileError> {
    let mut without = Vec::new();
    let mut keys = vec![
        "about.title = { en = 'TETR.IO replays', zh-CN = 'TETR.IO 录像' }".to_owned(),
        format!("match.rounds = {}", rounds.clamp(1, 99)),
        format!("queue.previews = {}", options.nextcount),
        format!("spawn.rises_after_clear = {}", options.clutch),
        format!("spins.immobile = {}", options.spinbonuses.when_immobile('S') != Spin::None),
        format!("back_to_back.perfect = {}", options.allclear_b2b > 0),
        format!("attack.perfect_bonus = {}", options.allclear_garbage),
        format!("attack.digging = {}", u8::from(options.garbagespecialbonus)),
        format!("garbage.opening = {}", options.openerphase),
        format!("garbage.most = {}", (options.garbagecap as u8).clamp(1, 40)),
    ];
    if options.b2bcharging {
        keys.push(format!("back_to_back.surge = {}", options.b2bcharge_at.max(1)));
    } else {
        without.push("back_to_back.surge");
    }
    if options.combotable != ComboTable::Multiplier {
        without.extend(["attack.combo_percent", "attack.combo_least"]);
        keys.push(format!("attack.combo = {:?}", options.combotable.rows()));
    }
    let text = format!("extends = 'league'\nwithout = {without:?}\n{}", keys.join("\n"));
    // With no files to find, `league` is the built-in one even if the player has their own.
    RuleSet::load(NAME, Source::new(NAME, text), |name| Err(name.to_owned()))
}
