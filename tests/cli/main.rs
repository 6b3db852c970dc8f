//! The built program, as it is run from a shell with no display.

mod bots;
mod coach;
mod commands;
mod files;
mod lessons;
mod manual;
mod promises;
mod reference;
mod rooms;
mod sharing;
mod shell;
mod sim;
mod strangers;
mod tetrio;
