mod access;
mod championship;
pub mod event;
mod exports;
mod rulings;
mod tables;
