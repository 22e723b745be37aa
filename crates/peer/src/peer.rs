//! Somebody in a room, and all that he has been told.

use std::time::Duration;

use doom_room::{
    ChatLine, Closure, FromRoom, Hello, Invite, Key, MemberId, Message, Player, Resume, Roster, Seat, ToRoom,
};

use crate::connection::Connection;
use crate::latency::Latency;
use crate::{MatchRecord, Socket, SocketEvent};

const PING_INTERVAL: Duration = Duration::from_millis(250);
/// After a longer gap between two polls the device may have slept, and its clock with it.
const LONGEST_GAP: Duration = Duration::from_secs(2);
const KEPT_CHAT_LINES: usize = 50;
/// After so many failed connections in a row the server counts as unreachable. The peer still tries again.
const MOST_FAILURES: u32 = 3;

/// Who a peer is, and where he goes.
#[derive(Clone, Debug)]
pub struct Identity {
    pub invite: Invite,
    /// His own secret. It must outlast a reload, for him to keep his seat.
    pub ticket: Key,
    pub name: String,
    /// Whether he has made the invite, so that the room has yet to be opened.
    pub opens: bool,
}

/// How a peer's connection stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    /// Several tries in a row have failed.
    Unreachable,
    Connected,
    /// It has ended for good. The match is kept, for its demo.
    Closed(Closure),
}

/// A player or a spectator. Each `now` is the time since any fixed moment.
pub struct Peer {
    identity: Identity,
    connection: Connection,
    status: Status,
    you: Option<MemberId>,
    roster: Roster,
    chat: Vec<ChatLine>,
    lines_heard: usize,
    refusals: Vec<String>,
    last_poll: Duration,
    next_ping: Duration,
    pub(crate) latency: Latency,
    pub(crate) record: Option<MatchRecord>,
}

impl Peer {
    /// A peer that connects when it is first polled.
    pub fn new(socket: Box<dyn Socket>, identity: Identity) -> Self {
        Self {
            connection: Connection::new(socket, identity.invite.room()),
            identity,
            status: Status::Connecting,
            you: None,
            roster: Roster::default(),
            chat: Vec::new(),
            lines_heard: 0,
            refusals: Vec::new(),
            last_poll: Duration::ZERO,
            next_ping: Duration::ZERO,
            latency: Latency::default(),
            record: None,
        }
    }

    /// Takes in what the room has said, and keeps the connection. It belongs at the start of each frame.
    pub fn poll(&mut self, now: Duration) {
        while let Some(event) = self.connection.next_event(now) {
            match event {
                SocketEvent::Opened => self.say_hello(),
                SocketEvent::Message(bytes) => {
                    if let Err(closure) = FromRoom::decode(&bytes).and_then(|message| self.receive(message)) {
                        self.close(closure);
                    }
                }
                SocketEvent::Closed if self.connection.failures < MOST_FAILURES => {
                    self.status = Status::Connecting;
                }
                SocketEvent::Closed => self.status = Status::Unreachable,
            }
        }
        if now > std::mem::replace(&mut self.last_poll, now) + LONGEST_GAP {
            self.latency = Latency::default();
        }
        if self.status == Status::Connected && now >= self.next_ping {
            self.next_ping = now + PING_INTERVAL;
            self.send(&ToRoom::Ping(now));
            self.connection.expect_answer(now);
        }
    }

    /// Tells the room something. It is lost if there is no connection.
    pub fn send(&mut self, message: &ToRoom) {
        if let ToRoom::Rename(name) = message {
            self.identity.name.clone_from(name);
        }
        self.connection.send(&message.encode());
    }

    /// Gives up the seat, and ends the connection.
    pub fn leave(&mut self) {
        self.send(&ToRoom::Leave);
        self.close(Closure::Left);
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The peer's own entry in the roster, if he has a seat.
    pub fn own_player(&self) -> Option<(Seat, &Player)> {
        let mut players = Seat::ALL.into_iter().zip(&self.roster.players);
        players.find_map(|(seat, player)| Some((seat, player.as_ref().filter(|it| Some(it.id) == self.you)?)))
    }

    /// The seat that the peer has in the latest match.
    pub fn seat_in_match(&self) -> Option<Seat> {
        self.record.as_ref()?.seat_of(self.you?)
    }

    /// The latest match, which may have ended.
    pub fn record(&self) -> Option<&MatchRecord> {
        self.record.as_ref()
    }

    /// Whether there is a match that will get more tics.
    pub fn is_in_match(&self) -> bool {
        !matches!(self.status, Status::Closed(_)) && self.record().is_some_and(|record| record.end.is_none())
    }

    /// The latest lines of chat, with the oldest first.
    pub fn chat(&self) -> &[ChatLine] {
        &self.chat
    }

    /// How many lines have been said while the peer was there.
    pub fn lines_heard(&self) -> usize {
        self.lines_heard
    }

    /// Why the room has refused requests since the last call.
    pub fn take_refusals(&mut self) -> Vec<String> {
        std::mem::take(&mut self.refusals)
    }

    fn close(&mut self, closure: Closure) {
        self.status = Status::Closed(closure);
        self.connection.end();
    }

    fn say_hello(&mut self) {
        let Identity { invite, ticket, name, opens } = self.identity.clone();
        let resume =
            self.record().map(|record| Resume { match_number: record.start.number, tics: record.length() });
        self.send(&ToRoom::Hello(Hello { invite, ticket, name, opens, resume }));
    }

    fn receive(&mut self, message: FromRoom) -> Result<(), Closure> {
        match (message, &mut self.record) {
            (FromRoom::Welcome { you, chat }, _) => {
                self.status = Status::Connected;
                self.you = Some(you);
                self.chat = chat;
                self.next_ping = Duration::ZERO;
                // If the room is gone the next time, an empty one of the same name would only mislead.
                self.identity.opens = false;
            }
            (FromRoom::Closed(closure), _) => return Err(closure),
            (FromRoom::Pong { sent, arrived }, _) => self.latency.add(sent, arrived),
            (FromRoom::Roster(roster), _) => self.roster = roster,
            (FromRoom::Refused(reason), _) => self.refusals.push(reason),
            (FromRoom::Chat(line), _) => {
                if self.chat.len() >= KEPT_CHAT_LINES {
                    self.chat.remove(0);
                }
                self.chat.push(line);
                self.lines_heard += 1;
            }
            (FromRoom::Started(start), record) => *record = Some(MatchRecord::new(start)),
            (FromRoom::Tics { first_tic, tics }, Some(record)) => {
                if !record.add_tics(first_tic, &tics) {
                    return Err(Closure::Unreadable);
                }
            }
            (FromRoom::Verdict(verdict), Some(record)) => record.add_verdict(verdict),
            (FromRoom::Snapshot(snapshot), Some(record)) => record.snapshot = Some(snapshot),
            (FromRoom::Ended(end), Some(record)) => record.end = Some(end),
            (_, None) => return Err(Closure::Unreadable),
        }
        Ok(())
    }
}
