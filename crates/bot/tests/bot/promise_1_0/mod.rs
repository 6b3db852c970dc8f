//! A client of every public item that `fangkuai-engine` and `fangkuai-bot` had in release 1.0.0.
//! Nothing here runs: the test is that it compiles.
//!
//! If it does not, a change has broken other people's programs. Mend the library, and leave these
//! files as they are. Items that came later belong in a module for their own release.
//!
//! Each type has one function, which names its traits, fields, variants, constants and methods.
//!
//! - A function is assigned to a pointer of its exact type. One with `impl Trait` in its signature
//!   has no such type, so it is called from a function that has the same signature.
//! - An exhaustive enum is matched with no wildcard, and a struct that a client can build is built,
//!   so that neither can gain a member.
#![allow(dead_code, reason = "it is compiled and never called")]
#![allow(clippy::type_complexity, reason = "each signature is spelt out")]

use std::panic::{RefUnwindSafe, UnwindSafe};

/// Compiles only if the type has the traits.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {{
        fn check<T: $($traits)+>() {}
        check::<$type>();
    }};
}

mod bot_arena;
mod bot_review;
mod bot_search;
mod engine_board;
mod engine_game;
mod engine_records;
mod engine_rules;

/// The traits that the compiler gives a type, and that a new private field can take away.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}
