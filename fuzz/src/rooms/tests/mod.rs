//! A test whose name begins `fault_N` guards against a fault that players have reported in other games.

mod absence;
mod agreement;
mod bad_guests;
mod bad_hosts;
mod chat;
mod crossing;
mod door;
mod keys;
mod ledger;
mod lobby;
mod races;
mod seeded;
mod seeded_match;
mod sides;
mod takeover;
mod targeting;
mod together;
mod watching;
mod wrong_clients;
