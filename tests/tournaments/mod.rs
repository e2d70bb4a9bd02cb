mod access;
mod championship;
mod event;
mod exports;
mod rulings;
mod tables;
