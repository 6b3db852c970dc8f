//! Words for rooms and those in them.

use fangkuai_datafile::printable;
use fangkuai_library::catalogue::title;
use fangkuai_library::records::Participant;
use fangkuai_room::client::Parting;
use fangkuai_room::link::{Link, LinkFault};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::{Member, Phrase, Targeting, Terms};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::ChatLine;

use crate::computers;
use crate::roster::{name_in_room, shown_name};
use crate::text::Text;

pub(crate) fn member_name(member: &Member, text: &Text) -> String {
    name_in_room(&member.name, member.level, member.id, text)
}

/// An opponent from one room to the next, where a number would mean nothing.
pub(crate) fn opponent_name(opponent: &Participant, text: &Text) -> String {
    if !opponent.name.is_empty() {
        printable(&shown_name(&opponent.name, text))
    } else if opponent.level > 0 {
        computers::full_name(opponent.level as u8, text)
    } else {
        text.get("nameless")
    }
}

/// Who said a line of chat, and what.
pub(crate) fn chat_line(line: &ChatLine, text: &Text) -> (String, String) {
    let phrase = line.saying.phrase.and_then(|number| Phrase::try_from(number).ok());
    let words = phrase.map_or(line.saying.words.clone(), |phrase| text.get(phrase_label(phrase)));
    (name_in_room(&line.name, line.level, line.member, text), words)
}

pub(crate) fn phrase_label(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Hello => "phrase-hello",
        Phrase::GoodLuck => "phrase-good-luck",
        Phrase::GoodGame => "phrase-good-game",
        Phrase::OneMore => "phrase-one-more",
        Phrase::OneMoment => "phrase-one-moment",
        Phrase::Thanks => "phrase-thanks",
        Phrase::Goodbye => "phrase-goodbye",
    }
}

pub(crate) fn targeting_label(targeting: Targeting) -> &'static str {
    match targeting {
        Targeting::Even => "target-even",
        Targeting::Random => "target-random",
        Targeting::FinishOff => "target-finish-off",
        Targeting::PayBack => "target-pay-back",
    }
}

pub(crate) fn handicap(rows: u32, text: &Text) -> String {
    text.count("handicap-rows", rows.into())
}

pub(crate) fn rounds(rounds: u32, text: &Text) -> String {
    text.count("first-to", rounds.into())
}

/// The rules and the terms of a match in a line, as in "League · First to 3".
pub(crate) fn rules_line(rules: &RoomRules, terms: Terms, text: &Text) -> String {
    let rule_set = &rules.rule_set;
    let mut parts = vec![title(rule_set, text.language())];
    let own_options =
        rule_set.options().iter().filter(|option| !option.key().starts_with("match."));
    for (index, option) in own_options.enumerate() {
        let label = option.label(text.language().tag());
        // "40 lines" tells what a game is, but a bare choice such as "SRS" does not.
        let is_headline = index == 0 && label != option.choices()[option.chosen()];
        if is_headline || option.chosen() > 0 {
            parts.push(label);
        }
    }
    if rule_set.rules().is_together() {
        parts.push(text.get("two-at-a-time"));
        return parts.join(" · ");
    }
    if terms.is_race || !rule_set.rules().has_attack() {
        parts.push(text.get("mode-race"));
    }
    if terms.has_teams {
        parts.push(text.get("teams"));
    }
    parts.push(rounds(terms.rounds, text));
    parts.join(" · ")
}

pub(crate) fn link_fault(fault: LinkFault, text: &Text) -> String {
    text.get(match fault {
        LinkFault::NoAddress => "link-no-address",
        LinkFault::BadAddress => "link-bad-address",
        LinkFault::NoCode => "link-no-code",
        LinkFault::BadCode => "link-bad-code",
        LinkFault::BadId => "link-bad-id",
    })
}

/// Why the player is not in a room, and what they can do about it.
pub fn parting(parting: &Parting, link: &Link, text: &Text) -> String {
    let id = match parting {
        Parting::Told(reason) => reason_label(*reason),
        Parting::Unreachable if link.address.is_secure() => "parted-unreachable-secure",
        Parting::Unreachable => "parted-unreachable",
        Parting::NotARoom => "parted-not-a-room",
        Parting::Lost => "parted-lost",
        Parting::BadHost => "parted-bad-host",
        Parting::BadRules(cause) => {
            return text.fill("parted-bad-rules", &[("cause", cause.get(text.language().tag()))]);
        }
        Parting::Disagreement => "parted-disagreement",
    };
    text.fill(id, &[("address", link.address.short()), ("code", &link.code.to_string())])
}

fn reason_label(reason: Reason) -> &'static str {
    match reason {
        Reason::Closed => "parted-closed",
        Reason::TooOld => "parted-too-old",
        Reason::TooNew => "parted-too-new",
        Reason::WrongCode => "parted-wrong-code",
        Reason::TooManyGuesses => "parted-too-many-guesses",
        Reason::Full => "parted-full",
        Reason::FullOfWatchers => "parted-full-of-watchers",
        Reason::Kicked => "parted-kicked",
        Reason::Banned => "parted-banned",
        Reason::Replaced => "parted-replaced",
        Reason::Malformed => "parted-malformed",
        Reason::TooLarge => "parted-too-large",
        Reason::TooFrequent => "parted-too-frequent",
        Reason::OutOfOrder => "parted-out-of-order",
        Reason::AgainstRules => "parted-against-rules",
        Reason::OutOfStep => "parted-out-of-step",
        Reason::Silent => "parted-silent",
        Reason::Left => "parted-left",
        Reason::NeedsSecret => "parted-needs-secret",
        Reason::NotAccepted => "parted-not-accepted",
        Reason::BannedFromServer => "parted-banned-from-server",
        Reason::ServerFull => "parted-server-full",
        Reason::Deleted => "parted-deleted",
    }
}

pub(crate) fn role(is_watcher: bool, text: &Text) -> String {
    text.get(if is_watcher { "as-watcher" } else { "as-player" })
}
