//! The app as a player meets it: keys in, screens and files out.

mod classics;
mod fronts;
mod imports;
mod keys;
mod own_games;
mod player;
mod saving;
mod words;
