//! A host behind real sockets, on loopback.

mod bad_sockets;
mod guests;
mod nearby;
mod pages;
