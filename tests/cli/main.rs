//! The built program, as it is run from a shell with no display.

mod bots;
mod coach;
mod commands;
mod manual;
mod shell;
mod sim;
