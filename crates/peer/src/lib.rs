//! One player or spectator of a game with several.
//!
//! A [`Peer`] keeps the connection to a room, and knows all that the room has said. It needs no WADs. A [`Play`] runs
//! the peer's match: it predicts, rolls back, compares hashes and mends. Neither has a clock or a socket of its own, so
//! both run natively as well as in a browser.
//!
//! It is a part of `leptos-doom`. `docs/server.md` describes how it works.

mod connection;
mod latency;
mod peer;
mod play;
mod record;

pub use connection::{Socket, SocketEvent};
pub use peer::{Identity, Peer, Status};
pub use play::{Frame, Machine, News, Play, PlayError, Watch};
pub use record::{MatchRecord, demo_header, setup_of};
