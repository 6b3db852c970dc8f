//! Choosing a placement.
//!
//! [`bot`] is the public face, and [`beam`] the search. The search takes the rules from [`model`],
//! makes moves with [`expand`], values boards with [`judge`], and keeps the best in a [`layer`].

pub mod advice;
pub mod aim;
mod batch;
mod beam;
pub mod bot;
mod combo_well;
mod earnings;
mod expand;
mod first_moves;
mod guesses;
mod judge;
mod layer;
pub mod model;
mod node;
mod row_gaps;
mod t_slots;
pub mod weights;
