//! Whole-system tests over real sockets, processes and databases.
#![cfg(test)]

mod commands;
//! Whole-system tests over real sockets, processes and databases. They are one program, so that
//! the server is linked once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod rooms;
mod support;
