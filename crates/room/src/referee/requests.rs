//! Reading a guest's message, and the checks that need nothing but the message.

use prost::Message;

use super::door::agree_on_version;
use crate::limits::{
    LARGEST_MESSAGE, LARGEST_MESSAGE_WITH_RULES, LONGEST_CHAT, LONGEST_NAME, MOST_EARLIER_TOKENS,
};
use crate::play::table::{is_level, is_seating};
use crate::wire::reason::Reason;
use crate::wire::to_host::{Hello, Profile, Request, ToHost};

/// Only the owner sends rules, so nobody else can have a large message decoded.
pub fn read(bytes: &[u8], is_from_owner: bool) -> Result<Request, Reason> {
    let largest = if is_from_owner { LARGEST_MESSAGE_WITH_RULES } else { LARGEST_MESSAGE };
    if bytes.len() > largest {
        return Err(Reason::TooLarge);
    }
    let request = ToHost::decode(bytes).ok().and_then(|message| message.request);
    let request = request.ok_or(Reason::Malformed)?;
    if bytes.len() > LARGEST_MESSAGE && !matches!(request, Request::Rules(_)) {
        return Err(Reason::TooLarge);
    }
    if is_for_the_owner(&request) && !is_from_owner {
        return Err(Reason::AgainstRules);
    }
    check(&request)?;
    Ok(request)
}

/// For a server, which must read a connection's first message to know which room that is for.
pub fn read_hello(bytes: &[u8]) -> Result<Hello, Reason> {
    let Request::Hello(hello) = read(bytes, false)? else { return Err(Reason::OutOfOrder) };
    agree_on_version(hello.oldest_version, hello.newest_version)?;
    check_hello(&hello.profile, &hello.earlier_tokens)?;
    Ok(hello)
}

fn is_for_the_owner(request: &Request) -> bool {
    matches!(
        request,
        Request::Start(_)
            | Request::Rules(_)
            | Request::Terms(_)
            | Request::AddComputer(_)
            | Request::Remove(_)
            | Request::Stop(_)
    )
}

fn check(request: &Request) -> Result<(), Reason> {
    let is_in_range = match request {
        Request::Profile(profile) => return check_profile(profile),
        Request::Say(saying) if saying.words.chars().count() > LONGEST_CHAT => {
            return Err(Reason::TooLarge);
        }
        Request::Terms(terms) => terms.is_valid(),
        Request::AddComputer(level) => *level > 0 && is_level(*level),
        Request::Seating(seating) => {
            seating.team > 0 && is_seating(seating.team, seating.handicap, seating.level)
        }
        _ => true,
    };
    if is_in_range { Ok(()) } else { Err(Reason::AgainstRules) }
}

/// This is apart from the other checks, since a hello's version must be looked at first.
pub fn check_hello(profile: &Profile, earlier_tokens: &[u64]) -> Result<(), Reason> {
    if earlier_tokens.len() > MOST_EARLIER_TOKENS {
        return Err(Reason::TooLarge);
    }
    check_profile(profile)
}

fn check_profile(profile: &Profile) -> Result<(), Reason> {
    if profile.name.chars().count() > LONGEST_NAME {
        Err(Reason::TooLarge)
    } else if !is_level(profile.level) {
        Err(Reason::AgainstRules)
    } else {
        Ok(())
    }
}
