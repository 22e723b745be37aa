//! Rooms over WebSockets.
//!
//! Each room is a task that drives a [`doom_room::Room`], and each connection is a task that carries its messages. They
//! meet only in bounded queues, so neither ever waits for a slow client.
//!
//! It is a part of `leptos-doom`. `docs/server.md` is its manual.

mod config;
mod connection;
mod listener;
mod quota;
mod room_task;
mod rooms;
mod routes;

pub use config::Config;
pub use listener::serve;
pub use rooms::{Clock, Rooms};
