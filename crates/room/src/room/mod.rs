//! A room: a lobby, and one match after another.

mod checks;
mod log;
mod members;
mod queue;
mod rate;
mod relay;
mod requests;

use std::time::Duration;

use bytes::Bytes;

use self::members::{Link, Member, Members};
use self::rate::RateLimit;
use self::relay::Relay;
use crate::limits::{MAX_MESSAGE_BYTES, MAX_SNAPSHOT_MESSAGE_BYTES};
use crate::{
    ChatLine, Closure, Command, FromRoom, Hello, Limits, MatchEnd, MemberId, Message, Player, Presence,
    RoomId, Roster, Seat, Settings, ToRoom,
};

/// A room has work to do at least this often. Changes to the roster are also gathered for this long, so that nobody
/// can flood the others with them.
const ROUND: Duration = Duration::from_millis(100);
/// How long a seat in the lobby is kept for a player who has lost his connection. In a match it is kept to the end.
const SEAT_KEPT: Duration = Duration::from_secs(60);
/// The chat of all spectators together.
const SPECTATOR_LINES_PER_SECOND: u32 = 2;
const SPECTATOR_LINES_AT_ONCE: u32 = 10;

/// The number by which a room's caller knows a connection. It must not be used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

/// What a room's caller is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(ConnectionId, Bytes),
    /// Sends [`FromRoom::Closed`] with this reason, and ends the connection.
    Close(ConnectionId, Closure),
}

/// One room. Each `now` is the time since any fixed moment, and never goes back.
pub struct Room {
    id: RoomId,
    limits: Limits,
    members: Members,
    arrivals: u32,
    settings: Option<Settings>,
    /// The latest match. One that has ended is kept until the next, for its demo.
    relay: Option<Relay>,
    chat: Vec<ChatLine>,
    spectator_chat_rate: RateLimit,
    /// The roster as everybody last heard it.
    roster: Roster,
    next_round: Duration,
    /// When a player last did something, and when anybody was last connected.
    last_active: Duration,
    last_occupied: Duration,
    closure: Option<Closure>,
    outputs: Vec<Output>,
}

impl Room {
    pub fn new(id: RoomId, limits: Limits, now: Duration) -> Self {
        Self {
            id,
            limits,
            members: Members::default(),
            arrivals: 0,
            settings: None,
            relay: None,
            chat: Vec::new(),
            spectator_chat_rate: RateLimit::new(SPECTATOR_LINES_PER_SECOND, SPECTATOR_LINES_AT_ONCE),
            roster: Roster::default(),
            next_round: now,
            last_active: now,
            last_occupied: now,
            closure: None,
            outputs: Vec::new(),
        }
    }

    /// Lets a connection in, or closes it.
    pub fn join(&mut self, connection: ConnectionId, hello: &Hello) {
        let index = match self.admit(connection, hello) {
            Ok(index) => index,
            Err(closure) => return self.outputs.push(Output::Close(connection, closure)),
        };
        self.tell(index, &FromRoom::Welcome { you: self.members.0[index].id, chat: self.chat.clone() });
        self.tell(index, &FromRoom::Roster(self.roster.clone()));
        let messages = self.relay.iter().flat_map(|relay| relay.catch_up(hello.resume));
        self.outputs.extend(messages.map(|message| Output::Send(connection, message)));
    }

    /// Acts on a message that has come after the hello.
    pub fn receive(&mut self, connection: ConnectionId, bytes: &[u8], now: Duration) {
        let Some(index) = self.members.index_of(connection) else { return };
        let member = &mut self.members.0[index];
        let message = match read(member, bytes, now) {
            Ok(message) => message,
            Err(closure) => return self.dismiss(index, closure, now),
        };
        if member.seat.is_some() && is_activity(&message) {
            self.last_active = now;
        }
        if let Err(refusal) = self.handle(index, message, now) {
            self.tell(index, &FromRoom::Refused(refusal.into()));
        }
    }

    /// Notes that a connection is gone. A player's seat is kept for him.
    pub fn disconnect(&mut self, connection: ConnectionId, now: Duration) {
        let Some(index) = self.members.index_of(connection) else { return };
        if self.members.0[index].seat.is_some() {
            self.members.0[index].link = Link::LostAt(now);
        } else {
            self.members.0.remove(index);
        }
    }

    /// When [`Room::advance`] has to be called next.
    pub fn deadline(&self) -> Duration {
        self.running().map_or(self.next_round, |relay| relay.next_tic_time().min(self.next_round))
    }

    /// Does what has become due. It waits for nobody.
    pub fn advance(&mut self, now: Duration) {
        self.run_match(now);
        if now >= self.next_round {
            self.next_round = now + ROUND;
            self.expire(now);
            self.publish_roster();
        }
    }

    /// Ends every connection. Each peer has been sent all tics by then, and so keeps the demo.
    pub fn close(&mut self, closure: Closure) {
        self.outputs.extend(self.members.connections().map(|connection| Output::Close(connection, closure)));
        self.members = Members::default();
        self.relay = None;
        self.closure.get_or_insert(closure);
    }

    /// Why the room has closed, if it has. It can then be dropped.
    pub fn closure(&self) -> Option<Closure> {
        self.closure
    }

    /// What is to be done since the last call, in order.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// Finds or adds the member who says hello, and returns his index.
    fn admit(&mut self, connection: ConnectionId, hello: &Hello) -> Result<usize, Closure> {
        if self.closure.is_some() || hello.invite.room() != self.id {
            return Err(Closure::NoSuchRoom);
        }
        let mut member = Member::new(MemberId(self.arrivals.wrapping_add(1)), connection, hello);
        let is_same =
            |old: &Member| old.ticket_digest == member.ticket_digest && old.can_play == member.can_play;
        if let Some(index) = self.members.0.iter().position(is_same) {
            let old = &mut self.members.0[index];
            self.outputs.extend(old.connection().map(|replaced| Output::Close(replaced, Closure::Replaced)));
            old.link = member.link;
            return Ok(index);
        }
        if member.can_play && self.running().is_none() {
            member.seat = self.members.free_seat();
        }
        if member.seat.is_none() && self.members.spectators() >= self.limits.spectators {
            return Err(Closure::RoomFull);
        }
        self.arrivals = member.id.0;
        self.members.0.push(member);
        Ok(self.members.0.len() - 1)
    }

    fn dismiss(&mut self, index: usize, closure: Closure, now: Duration) {
        if let Some(connection) = self.members.0[index].connection() {
            self.outputs.push(Output::Close(connection, closure));
            self.disconnect(connection, now);
        }
    }

    fn running(&self) -> Option<&Relay> {
        self.relay.as_ref().filter(|relay| relay.end.is_none())
    }

    fn presence(&self, seat: Seat, member: &Member) -> Presence {
        match member.link {
            Link::LostAt(_) => Presence::Disconnected,
            Link::Connected(_) if self.running().is_some_and(|relay| relay.is_away(seat)) => Presence::Away,
            Link::Connected(_) => Presence::Here,
        }
    }

    fn run_match(&mut self, now: Duration) {
        let seniority: Vec<Seat> = self.members.players().map(|(seat, _)| seat).collect();
        let here =
            self.members.players().filter(|&(seat, member)| self.presence(seat, member) == Presence::Here);
        let here: Vec<Seat> = here.map(|(seat, _)| seat).collect();
        let Some(relay) = self.relay.as_mut().filter(|relay| relay.end.is_none()) else { return };

        let mut news = Vec::new();
        let first_tic = relay.length();
        let tics = relay.close_tics(now);
        if !tics.is_empty() {
            news.push(FromRoom::Tics { first_tic, tics });
        }
        while let Some(verdict) = relay.checks.judge(relay.length(), &here, &seniority) {
            news.push(FromRoom::Verdict(verdict));
        }
        // Whoever has reached the limit sends no more commands, so he counts although he seems away.
        let reached = relay.at_frag_limit.iter().filter(|&&has_reached| has_reached).count();
        let playing_on = here.iter().filter(|seat| !relay.at_frag_limit[seat.index()]).count();
        let end = if reached > playing_on {
            Some(MatchEnd::FragLimit)
        } else {
            (relay.length() == relay.last.0).then_some(relay.last.1)
        };
        for message in &news {
            self.tell_all(message);
        }
        if let Some(end) = end {
            self.end_match(end);
        }
    }

    fn end_match(&mut self, end: MatchEnd) {
        if let Some(relay) = self.relay.as_mut().filter(|relay| relay.end.is_none()) {
            relay.end = Some(end);
            self.clear_ready_marks();
            self.tell_all(&FromRoom::Ended(end));
        }
    }

    fn clear_ready_marks(&mut self) {
        for member in &mut self.members.0 {
            member.is_ready = false;
        }
    }

    /// Frees the seats, and closes the room, that have waited too long.
    fn expire(&mut self, now: Duration) {
        if self.running().is_none() {
            self.members
                .0
                .retain(|member| !matches!(member.link, Link::LostAt(time) if now > time + SEAT_KEPT));
        }
        if self.members.connections().next().is_some() {
            self.last_occupied = now;
        }
        if now > self.last_occupied + self.limits.empty_time || now > self.last_active + self.limits.idle_time
        {
            self.close(Closure::Idle);
        }
    }

    fn publish_roster(&mut self) {
        let host = self.members.host();
        let player = |seat| {
            let member = self.members.on_seat(seat)?;
            Some(Player {
                id: member.id,
                name: member.name.clone(),
                is_host: host == Some(member.id),
                is_ready: member.is_ready,
                presence: self.presence(seat, member),
            })
        };
        let spectators = self.members.spectators() as u32;
        let roster = Roster { players: Seat::ALL.map(player), spectators, settings: self.settings.clone() };
        if roster != self.roster {
            self.tell_all(&FromRoom::Roster(roster.clone()));
            self.roster = roster;
        }
    }

    fn tell(&mut self, index: usize, message: &FromRoom) {
        if let Some(connection) = self.members.0[index].connection() {
            self.outputs.push(Output::Send(connection, message.encode().into()));
        }
    }

    fn tell_all(&mut self, message: &FromRoom) {
        let bytes = Bytes::from(message.encode());
        self.outputs
            .extend(self.members.connections().map(|connection| Output::Send(connection, bytes.clone())));
    }
}

/// Decodes a member's message, if it is within the limits.
fn read(member: &mut Member, bytes: &[u8], now: Duration) -> Result<ToRoom, Closure> {
    if !member.message_rate.allows(now) {
        return Err(Closure::TooFast);
    }
    if bytes.len() > if member.seat.is_some() { MAX_SNAPSHOT_MESSAGE_BYTES } else { MAX_MESSAGE_BYTES } {
        return Err(Closure::TooLarge);
    }
    let message = ToRoom::decode(bytes)?;
    if bytes.len() > MAX_MESSAGE_BYTES && !matches!(message, ToRoom::Snapshot { .. }) {
        return Err(Closure::TooLarge);
    }
    Ok(message)
}

/// Whether a message shows that somebody is at the keys. A page that is left open sends the others by itself.
fn is_activity(message: &ToRoom) -> bool {
    match message {
        ToRoom::Commands { commands, .. } => commands.iter().any(|&command| command != Command::IDLE),
        ToRoom::Ping(_) | ToRoom::Hash { .. } | ToRoom::Snapshot { .. } => false,
        _ => true,
    }
}
