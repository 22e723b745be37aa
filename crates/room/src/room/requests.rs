//! What the members of a room may ask for.

use std::time::Duration;

use super::Room;
use super::members::Member;
use super::relay::Relay;
use crate::limits::MAX_CHAT_CHARACTERS;
use crate::{ChatLine, Closure, FromRoom, MatchEnd, MatchStart, Seat, Settings, ToRoom, clean_text};

/// The time from the host's word to the first tic, in which everybody hears of it.
const COUNTDOWN: Duration = Duration::from_secs(1);
const KEPT_CHAT_LINES: usize = 20;
const MAX_FILE_NAME_CHARACTERS: usize = 80;

/// Why a request is not carried out.
type Refusal = &'static str;

impl Room {
    /// Acts on a message of the member with this index.
    pub(super) fn handle(&mut self, index: usize, message: ToRoom, now: Duration) -> Result<(), Refusal> {
        match message {
            ToRoom::Hello(_) => self.dismiss(index, Closure::Unreadable, now),
            ToRoom::Leave => {
                self.members.0[index].seat = None;
                self.dismiss(index, Closure::Left, now);
            }
            ToRoom::Ping(sent) => self.tell(index, &FromRoom::Pong { sent, arrived: now }),
            ToRoom::Rename(name) => self.members.0[index].rename(&name),
            ToRoom::Chat(text) => self.chat(index, &text, now)?,
            ToRoom::Sit(seat) => self.sit(index, seat)?,
            ToRoom::Ready(is_ready) => {
                self.require_lobby()?;
                self.members.0[index].seat.ok_or("Only a player can be ready.")?;
                self.members.0[index].is_ready = is_ready;
            }
            ToRoom::Configure(settings) => self.configure(index, settings)?,
            ToRoom::Start => self.start(index, now)?,
            ToRoom::End => {
                self.require_host(index)?;
                self.end_match(MatchEnd::ByHost);
            }
            // These may have been on their way when the match ended, so they are never refused.
            ToRoom::Commands { first_tic, commands } => {
                if let Some((seat, relay)) = self.seat_in_match(index) {
                    relay.add_commands(seat, first_tic, &commands);
                }
            }
            ToRoom::Hash { tics, hash } => {
                if let Some((seat, relay)) = self.seat_in_match(index) {
                    relay.checks.report(seat, tics, hash);
                }
            }
            ToRoom::Snapshot { tics, save } => {
                if let Some((seat, relay)) = self.seat_in_match(index) {
                    relay.checks.offer_snapshot(seat, tics, save);
                }
            }
            ToRoom::FragLimit { match_number } => {
                if let Some((seat, relay)) = self.seat_in_match(index) {
                    let is_possible =
                        match_number == relay.start.number && relay.start.settings.frag_limit > 0;
                    relay.at_frag_limit[seat.index()] |= is_possible;
                }
            }
        }
        Ok(())
    }

    fn seat_in_match(&mut self, index: usize) -> Option<(Seat, &mut Relay)> {
        self.members.0[index].seat.zip(self.relay.as_mut().filter(|relay| relay.end.is_none()))
    }

    fn require_lobby(&self) -> Result<(), Refusal> {
        if self.running().is_some() { Err("That has to wait until the match is over.") } else { Ok(()) }
    }

    fn require_host(&self, index: usize) -> Result<(), Refusal> {
        let is_host = self.members.host() == Some(self.members.0[index].id);
        if is_host { Ok(()) } else { Err("Only the host can do that.") }
    }

    fn chat(&mut self, index: usize, text: &str, now: Duration) -> Result<(), Refusal> {
        let member = &mut self.members.0[index];
        let text = clean_text(text, MAX_CHAT_CHARACTERS);
        if text.is_empty() {
            return Ok(());
        }
        if !member.chat_rate.allows(now) || (member.seat.is_none() && !self.spectator_chat_rate.allows(now)) {
            return Err("That is too much chat at once. Wait a moment.");
        }
        let line = ChatLine { name: member.name.clone(), seat: member.seat, text };
        if self.chat.len() == KEPT_CHAT_LINES {
            self.chat.remove(0);
        }
        self.chat.push(line.clone());
        self.tell_all(&FromRoom::Chat(line));
        Ok(())
    }

    fn sit(&mut self, index: usize, seat: Seat) -> Result<(), Refusal> {
        self.require_lobby()?;
        if !self.members.0[index].can_play {
            return Err("This link is only for watching.");
        }
        if self.members.on_seat(seat).is_some() {
            return Err("That colour is taken.");
        }
        self.members.0[index].seat = Some(seat);
        Ok(())
    }

    fn configure(&mut self, index: usize, mut settings: Settings) -> Result<(), Refusal> {
        self.require_lobby()?;
        self.require_host(index)?;
        for name in &mut settings.files.names {
            *name = clean_text(name, MAX_FILE_NAME_CHARACTERS);
        }
        // A ready mark also says that its player has the files.
        if self.settings.as_ref().is_none_or(|old| old.files.fingerprint != settings.files.fingerprint) {
            self.clear_ready_marks();
        }
        self.settings = Some(settings);
        Ok(())
    }

    fn start(&mut self, host: usize, now: Duration) -> Result<(), Refusal> {
        self.require_lobby()?;
        self.require_host(host)?;
        let settings = self.settings.clone().ok_or("Choose a map first.")?;
        let host = self.members.0[host].id;
        let plays = |member: &Member| member.connection().is_some() && (member.is_ready || member.id == host);
        if self.members.players().filter(|(_, member)| plays(member)).count() < 2 {
            return Err("A match needs a second player who is ready.");
        }
        self.members.0.retain(|member| member.connection().is_some());
        for member in &mut self.members.0 {
            if !plays(member) {
                member.seat = None;
            }
        }
        // To DOOM v1.9, a demo without its second player is not a network game.
        if self.members.on_seat(Seat::Indigo).is_none()
            && let Some(newest) = self.members.0.iter_mut().rfind(|member| member.seat.is_some())
        {
            newest.seat = Some(Seat::Indigo);
        }
        let start = MatchStart {
            number: self.relay.as_ref().map_or(1, |last| last.start.number + 1),
            settings,
            players: Seat::ALL.map(|seat| self.members.on_seat(seat).map(|it| (it.id, it.name.clone()))),
            time: now + COUNTDOWN,
        };
        self.relay = Some(Relay::new(start.clone(), &self.limits));
        self.tell_all(&FromRoom::Started(start));
        Ok(())
    }
}
