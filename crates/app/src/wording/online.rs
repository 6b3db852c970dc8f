//! Words for a server, and for its players.

use fangkuai_engine::RuleSet;
use fangkuai_library::catalogue::title;
use fangkuai_online::wire::answers::PlayerCard;
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_online::wire::to_server::Period;
use fangkuai_room::client::Parting;
use fangkuai_room::link::Address;
use fangkuai_room::wire::reason::Reason;

use crate::computers;
use crate::roster::shown_name;
use crate::text::Text;

/// A computer is always named as one, whatever it calls itself.
pub(crate) fn player_name(player: &PlayerCard, text: &Text) -> String {
    let computer = computers::full_name(player.level as u8, text);
    if player.level == 0 {
        shown_name(&player.name, text)
    } else if player.name.is_empty() {
        computer
    } else {
        format!("{} ({computer})", player.name)
    }
}

pub(crate) fn rating(player: &PlayerCard, text: &Text) -> String {
    if player.has_rating() { player.rating.to_string() } else { text.get("not-rated-yet") }
}

pub(crate) fn signed(change: i32) -> String {
    format!("{}{}", if change < 0 { '−' } else { '+' }, change.unsigned_abs())
}

/// The title of a built-in game, or else the name as it is.
pub(crate) fn game_title(rules: &str, text: &Text) -> String {
    RuleSet::built_in(rules).map_or(rules.to_owned(), |rule_set| title(&rule_set, text.language()))
}

pub(crate) fn period_name(period: Period, text: &Text) -> String {
    text.get(match period {
        Period::AllTime => "all-time",
        Period::ThisWeek => "this-week",
        Period::Today => "today",
    })
}

pub fn refusal(refusal: Refusal, text: &Text) -> String {
    text.get(match refusal {
        Refusal::NotUnderstood => "refused-not-understood",
        Refusal::ConnectionLost => "refused-connection-lost",
        Refusal::DatabaseAway => "refused-database-away",
        Refusal::TooFrequent => "refused-too-frequent",
        Refusal::NotFound => "refused-not-found",
        Refusal::Full => "refused-full",
        Refusal::NameTaken => "refused-name-taken",
        Refusal::NameLocked => "refused-name-locked",
        Refusal::BadRules => "refused-bad-rules",
        Refusal::Forged => "refused-forged",
        Refusal::Replayed => "refused-replayed",
        Refusal::SlowedDown => "refused-slowed-down",
        Refusal::SpedUp => "refused-sped-up",
        Refusal::Unfinished => "refused-unfinished",
        Refusal::TooLong => "refused-too-long",
    })
}

/// Why the player is not connected to a server, and what they can do about it.
pub fn parting(parting: &Parting, address: &Address, text: &Text) -> String {
    let id = match parting {
        Parting::Unreachable if address.is_secure() => "parted-unreachable-secure",
        Parting::Unreachable => "server-unreachable",
        Parting::NotARoom => "server-not-one",
        Parting::Lost => "parted-lost",
        Parting::Told(Reason::TooOld) => "server-too-new",
        Parting::Told(Reason::TooNew) => "server-too-old",
        Parting::Told(Reason::TooFrequent) => "refused-too-frequent",
        Parting::Told(Reason::BannedFromServer) => "parted-banned-from-server",
        Parting::Told(Reason::ServerFull) => "parted-server-full",
        Parting::Told(Reason::Deleted) => "parted-deleted",
        Parting::Told(_) | Parting::BadHost | Parting::BadRules(_) | Parting::Disagreement => {
            "refused-not-understood"
        }
    };
    text.fill(id, &[("address", address.short())])
}
