//! The app as a player meets it: keys in, screens and files out.

mod classics;
mod coach;
mod computer;
mod crashes;
mod fronts;
mod imports;
mod keys;
mod look;
mod modes;
mod own_games;
mod pads;
mod player;
mod practice;
mod records;
mod replays;
mod saving;
mod settings;
mod stored;
mod words;
