//! The small parts that several screens are made of.

pub mod buttons;
pub mod chart;
pub mod form_row;
pub mod hints;
pub mod key_lines;
pub mod piece_row;
pub mod pills;
pub mod qr_code;
pub mod slider;
