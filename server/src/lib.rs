//! The server and its commands. This library is internal: it exists for the binary and its tests.
//!
//! The modules stand in layers, and each imports only from those below it (`server/tests/layers.rs`).

// The commands, and the one place that puts the server together.
pub mod cli;

// Routes and sockets: read the request, call one service, answer.
pub mod http;

// Services. Each is given what it uses, and knows nothing of HTTP.
pub mod clubs;
pub mod health;
pub mod home;
pub mod invitations;
pub mod lessons;
pub mod matches;
pub mod moderation;
pub mod notifications;
pub mod players;
pub mod pools;
pub mod previews;
pub mod ratings;
pub mod retention;
pub mod tournaments;
pub mod upkeep;

// The tasks that own rooms, and the cluster.
pub mod actors;

// Whatever is due.
pub mod scheduler;

// All SQL.
pub mod store;

// What any layer may use.
pub mod entropy;
pub mod json;
pub mod memory;
pub mod metrics;
pub mod prepared;
pub mod shares;
pub mod time;
pub mod topics;
pub mod wording;
pub mod workers;
