//! Whole-system tests over real sockets, processes and databases.
#![cfg(test)]

mod commands;
