//! Who is in a room, and on which seat.

use std::time::Duration;

use super::ConnectionId;
use super::rate::RateLimit;
use crate::limits::{MAX_NAME_CHARACTERS, MESSAGES_AT_ONCE, MESSAGES_PER_SECOND};
use crate::{Hello, MemberId, Seat, clean_text};

const CHAT_LINES_PER_SECOND: u32 = 1;
const CHAT_LINES_AT_ONCE: u32 = 5;

/// A player or a spectator. Only a player outlasts his connection.
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub ticket_digest: [u8; 16],
    pub can_play: bool,
    pub seat: Option<Seat>,
    pub is_ready: bool,
    pub link: Link,
    pub message_rate: RateLimit,
    pub chat_rate: RateLimit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Connected(ConnectionId),
    LostAt(Duration),
}

impl Member {
    pub fn new(id: MemberId, connection: ConnectionId, hello: &Hello) -> Self {
        let mut member = Self {
            id,
            name: format!("Guest {}", id.0),
            ticket_digest: hello.ticket.digest(),
            can_play: hello.invite.can_play(),
            seat: None,
            is_ready: false,
            link: Link::Connected(connection),
            message_rate: RateLimit::new(MESSAGES_PER_SECOND, MESSAGES_AT_ONCE),
            chat_rate: RateLimit::new(CHAT_LINES_PER_SECOND, CHAT_LINES_AT_ONCE),
        };
        member.rename(&hello.name);
        member
    }

    pub fn connection(&self) -> Option<ConnectionId> {
        if let Link::Connected(connection) = self.link { Some(connection) } else { None }
    }

    /// Takes another name, unless nothing of it can be shown.
    pub fn rename(&mut self, name: &str) {
        let name = clean_text(name, MAX_NAME_CHARACTERS);
        if !name.is_empty() {
            self.name = name;
        }
    }
}

/// Everybody in a room, in the order in which they came.
#[derive(Default)]
pub struct Members(pub Vec<Member>);

impl Members {
    pub fn index_of(&self, connection: ConnectionId) -> Option<usize> {
        self.0.iter().position(|member| member.link == Link::Connected(connection))
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.0.iter().filter_map(Member::connection)
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.0.iter().filter_map(|member| Some((member.seat?, member)))
    }

    pub fn on_seat(&self, seat: Seat) -> Option<&Member> {
        self.0.iter().find(|member| member.seat == Some(seat))
    }

    pub fn free_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.on_seat(seat).is_none())
    }

    /// The connected player who came first. So a host who reloads is the host again.
    pub fn host(&self) -> Option<MemberId> {
        self.players().find(|(_, member)| member.connection().is_some()).map(|(_, member)| member.id)
    }

    pub fn spectators(&self) -> usize {
        self.0.len() - self.players().count()
    }
}
