//! A game. Its theme gives the colours, and which panels stand on which side; the terminal's size
//! gives the rest.

pub mod abreast;
pub mod column;
mod commands;
mod crowd;
pub mod field;
pub mod game;
mod gauges;
mod grid;
mod items;
mod message;
mod panels;
pub mod player;
mod sharer_column;
mod side;
