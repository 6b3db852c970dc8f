//! All that is stored, through one set of queries for SQLite and PostgreSQL.
//!
//! The queries count on no more than PostgreSQL's usual isolation, READ COMMITTED. Whatever must
//! happen only once is a conditional `UPDATE`, or an `INSERT … ON CONFLICT`: each waits for any other
//! writer of its row, and then judges the row as that one left it. A value that is read and written
//! back, such as a rating, is read by an `UPDATE … RETURNING`, which locks its row.
//!
//! SQLite has one writer at a time, and fails at once if a transaction that has only read goes on to
//! write after another has. So every transaction here writes first. A `RETURNING` outside a
//! transaction is fetched whole, since SQLite commits only after the last row.
//!
//! A call that fails or times out may still have been committed. So each can safely be made again.

pub mod backup;
pub mod connection;
pub mod entries;
pub mod journal;
pub mod migrations;
pub mod moderation;
pub mod nodes;
pub mod pages;
pub mod periods;
pub mod players;
pub mod results;
pub mod rooms;
pub mod sweep;
pub mod tickets;
