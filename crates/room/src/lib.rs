//! The protocol of games with several players, and the logic of the room that they meet in.
//!
//! A [`Room`] is given messages and the time, and answers with messages. It has no sockets, no clock and no game: it
//! puts the players' commands in order, keeps them, and compares the hashes that they report.
//!
//! It is a part of `leptos-doom`. `docs/server.md` describes the protocol.

mod command;
mod invite;
pub mod limits;
mod message;
mod room;
mod text;
mod time;

pub use command::{Command, SEATS, Seat, Tic};
pub use invite::{Invite, InviteError, Key, RoomId};
pub use limits::Limits;
pub use message::{
    ChatLine, Closure, Files, FromRoom, Hello, MatchEnd, MatchStart, MemberId, Message, Player, Presence,
    Resume, Roster, Settings, Snapshot, ToRoom, VERSION, Verdict,
};
pub use room::{ConnectionId, Output, Room};
pub use text::clean_text;
pub use time::{TICS_PER_SECOND, time_of_tics};
