//! Who may come in.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::time::Duration;

use crate::allowance::{Allowance, Allowances};
use crate::code::Code;
use crate::wire::reason::Reason;
use crate::wire::{NEWEST_VERSION, OLDEST_VERSION};

/// An address may try so many wrong codes at once, and after that one in each such wait. Trying
/// them all would take fifteen years.
const FREE_GUESSES: u32 = 5;
const WAIT_A_GUESS: Duration = Duration::from_secs(10);
const MOST_GUESSERS: usize = 1000;

/// The wrong codes that each of so many addresses may try.
pub fn guesses(most_guessers: usize) -> Allowances<IpAddr> {
    Allowances::new(Allowance::new(WAIT_A_GUESS, FREE_GUESSES), most_guessers)
}

pub struct Door {
    code: Code,
    banned: BTreeSet<IpAddr>,
    guesses: Allowances<IpAddr>,
}

impl Door {
    pub fn new(code: Code) -> Self {
        Self { code, banned: BTreeSet::new(), guesses: guesses(MOST_GUESSERS) }
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn ban(&mut self, address: IpAddr) {
        self.banned.insert(address);
    }

    pub fn banned(&self) -> impl Iterator<Item = IpAddr> {
        self.banned.iter().copied()
    }

    /// Checks someone who is not a member yet.
    pub fn admit(&mut self, address: IpAddr, code: &str, now: Duration) -> Result<(), Reason> {
        if self.banned.contains(&address) {
            return Err(Reason::Banned);
        }
        // The right code is refused too, or the refusal would tell which codes are wrong.
        if self.guesses.is_used_up(&address, now) {
            return Err(Reason::TooManyGuesses);
        }
        if Code::read(code).as_ref() == Some(&self.code) {
            return Ok(());
        }
        self.guesses.take(address, now);
        Err(Reason::WrongCode)
    }
}

/// The newest version of the protocol that both sides speak, given the guest's oldest and newest.
pub fn agree_on_version(oldest: u32, newest: u32) -> Result<u32, Reason> {
    if newest < OLDEST_VERSION {
        Err(Reason::TooOld)
    } else if oldest > NEWEST_VERSION {
        Err(Reason::TooNew)
    } else {
        Ok(newest.min(NEWEST_VERSION))
    }
}
