//! Choosing a placement.
//!
//! [`bot`] is the public face, and [`beam`] the search. The search takes the rules from [`model`],
//! makes moves with [`expand`], values boards with [`judge`] and [`network`], and keeps the best in a [`layer`].

pub mod advice;
pub mod aim;
mod batch;
mod beam;
pub mod bot;
mod children;
mod combo_well;
mod earnings;
mod expand;
mod first_moves;
mod guesses;
mod hash;
mod judge;
mod layer;
pub mod model;
pub mod network;
mod node;
mod row_gaps;
mod survey;
mod t_slots;
#[cfg(feature = "unstable-tuning")]
pub mod training;
mod upcoming;
pub mod weights;
