//! Whom one person can play against.

use fangkuai_bot::tbp;
use fangkuai_engine::RuleSet;
use fangkuai_library::seat::Seat;
use fangkuai_library::settings::Settings;

use crate::front::Front;

/// The weakest first.
pub fn all(rule_set: &RuleSet, settings: &Settings, front: Front) -> Vec<Seat> {
    let mut opponents = Vec::from_iter(Seat::computers());
    if can_use_external_bot(rule_set, settings, front) {
        opponents.push(Seat::ExternalBot);
    }
    opponents
}

/// The one that the player chose last, as far as it can play these rules here.
pub fn chosen(rule_set: &RuleSet, settings: &Settings, front: Front) -> Seat {
    if settings.opponent.outside && can_use_external_bot(rule_set, settings, front) {
        Seat::ExternalBot
    } else {
        Seat::Computer(settings.opponent.level)
    }
}

pub fn choose(opponent: Seat, settings: &mut Settings) {
    settings.opponent.outside = opponent == Seat::ExternalBot;
    if let Seat::Computer(level) = opponent {
        settings.opponent.level = level;
    }
}

/// A browser cannot start a program.
fn can_use_external_bot(rule_set: &RuleSet, settings: &Settings, front: Front) -> bool {
    let is_named = !settings.opponent.command.is_empty();
    is_named && !front.transfers_files() && tbp::suits(rule_set.rules())
}
