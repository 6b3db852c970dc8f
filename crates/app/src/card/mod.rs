//! A game as it is offered to the player, on the home screen and in its options.

pub mod dealt;
pub mod opponents;
mod still;
