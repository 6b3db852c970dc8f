//! Whole nodes, on real sockets and a real database.
//!
//! They run on SQLite, or on the PostgreSQL whose URL is in `FANGKUAI_TEST_POSTGRES`. There each test
//! makes a database of its own.

mod backups;
mod bad_clients;
mod commands;
mod fence;
mod identities;
mod leaderboards;
mod outages;
mod person;
mod quick_match;
mod rooms;
mod site;
mod storage;
