//! The app as a player meets it: keys in, screens and files out.

mod archives;
mod classics;
mod coach;
mod computer;
mod crashes;
mod deleting;
mod fronts;
mod identity;
mod imports;
mod keys;
mod look;
mod modes;
mod opening_files;
mod own_games;
mod pads;
mod player;
mod practice;
mod records;
mod replays;
mod saving;
mod settings;
mod sight;
mod stored;
mod two_copies;
mod words;
