//! Who may come in.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::time::Duration;

use crate::allowance::Allowance;
use crate::code::Code;
use crate::wire::reason::Reason;
use crate::wire::to_host::Hello;
use crate::wire::{NEWEST_VERSION, OLDEST_VERSION};

/// An address may try so many wrong codes at once, and after that one in each such wait. Trying
/// them all would take fifteen years.
const FREE_GUESSES: u32 = 5;
const WAIT_A_GUESS: Duration = Duration::from_secs(10);
/// Someone with endless addresses must not get endless guesses, or endless memory.
const MOST_GUESSERS: usize = 1000;

pub struct Door {
    code: Code,
    banned: BTreeSet<IpAddr>,
    /// The addresses that have lately given a wrong code.
    guessers: BTreeMap<IpAddr, Allowance>,
}

impl Door {
    pub fn new(code: Code) -> Self {
        Self { code, banned: BTreeSet::new(), guessers: BTreeMap::new() }
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn ban(&mut self, address: IpAddr) {
        self.banned.insert(address);
    }

    /// Checks someone who is not a member yet.
    pub fn admit(&mut self, address: IpAddr, code: &str, now: Duration) -> Result<(), Reason> {
        if self.banned.contains(&address) {
            return Err(Reason::Banned);
        }
        self.guessers.retain(|_, guesses| !guesses.is_whole(now));
        // The right code is refused too, or the refusal would tell which codes are wrong.
        let is_barred = match self.guessers.get(&address) {
            Some(guesses) => guesses.is_used_up(now),
            None => self.guessers.len() >= MOST_GUESSERS,
        };
        if is_barred {
            return Err(Reason::TooManyGuesses);
        }
        if Code::read(code).as_ref() == Some(&self.code) {
            return Ok(());
        }
        let guesses = self.guessers.entry(address);
        guesses.or_insert(Allowance::new(WAIT_A_GUESS, FREE_GUESSES)).take(1, now);
        Err(Reason::WrongCode)
    }
}

/// The newest version of the protocol that both sides speak.
pub fn agree_on_version(hello: &Hello) -> Result<u32, Reason> {
    if hello.newest_version < OLDEST_VERSION {
        Err(Reason::TooOld)
    } else if hello.oldest_version > NEWEST_VERSION {
        Err(Reason::TooNew)
    } else {
        Ok(hello.newest_version.min(NEWEST_VERSION))
    }
}
