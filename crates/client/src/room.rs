//! A game with several players, as commands and as the plain values that a page shows.
//!
//! All of its code is reached through a [`RoomEntry`], so a program that makes none does not have that code.

use std::fmt;
use std::sync::Arc;

use doom_engine::map::MapName;
use doom_engine::sim::{Deathmatch, Skill};
pub use doom_peer::{Identity, Peer, Socket, SocketEvent, Status};
pub use doom_room::limits::{MAX_CHAT_CHARACTERS, MAX_NAME_CHARACTERS};
pub use doom_room::{ChatLine, Closure, Invite, InviteError, Key, MatchEnd, Presence, RoomId, Seat};

use crate::campaign::room::{RoomDriver, Visit};
use crate::playback::PlaybackCommand;

/// The way into a room.
#[derive(Clone)]
pub struct RoomEntry(Arc<dyn Fn() -> Box<dyn RoomDriver> + Send + Sync>);

impl RoomEntry {
    /// `peer` makes the peer, with its socket, when the client is ready for it.
    pub fn new(peer: impl Fn() -> Peer + Send + Sync + 'static) -> Self {
        Self(Arc::new(move || Box::new(Visit::new(peer()))))
    }

    pub(crate) fn enter(&self) -> Box<dyn RoomDriver> {
        self.0()
    }
}

impl PartialEq for RoomEntry {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for RoomEntry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("RoomEntry")
    }
}

/// Something that somebody in a room asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomCommand {
    Rename(String),
    Sit(Seat),
    SetReady(bool),
    Chat(String),
    /// The host changes the next match.
    Choose(Change),
    Start,
    End,
    DownloadDemo,
    Playback(PlaybackCommand),
    /// Gives up the seat.
    Leave,
}

/// A change to a [`Choice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Map(MapName),
    Skill(Skill),
    Mode(Option<Deathmatch>),
    Monsters(bool),
    FragLimit(u16),
    Minutes(u16),
    /// The room is to use the host's own files.
    Files,
}

/// What the host has chosen for a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub map: MapName,
    pub skill: Skill,
    /// `None` for co-op.
    pub mode: Option<Deathmatch>,
    pub has_monsters: bool,
    /// Either is 0 for no limit.
    pub frag_limit: u16,
    pub minutes: u16,
}

/// One of the players in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomPlayer {
    /// The name that he has given. It is any text.
    pub name: String,
    /// His place, which is also his colour.
    pub seat: Seat,
    /// Whether he plays in this game, and not on another device or in another tab.
    pub is_you: bool,
    pub is_host: bool,
    pub is_ready: bool,
    pub presence: Presence,
    /// His kills of other players on this level, less those of himself.
    pub frags: i32,
    /// The monsters that he has killed on this level.
    pub kills: i32,
}

/// How the latest match stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchView {
    pub is_running: bool,
    /// It has none if the room has closed first.
    pub end: Option<MatchEnd>,
    pub is_deathmatch: bool,
    pub seconds: u32,
    /// Its time limit, or 0.
    pub minutes: u16,
    /// All who have started it.
    pub players: Vec<RoomPlayer>,
    pub is_catching_up: bool,
    /// Whether the peers' games have differed, and are being mended.
    pub is_in_dispute: bool,
}

/// How a room stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomView {
    pub status: Status,
    /// Those who have a seat now.
    pub players: Vec<RoomPlayer>,
    pub spectators: u32,
    /// The next match, once the WADs are here and are the right ones.
    pub choice: Option<Choice>,
    /// The maps to choose from.
    pub maps: Arc<[MapName]>,
    /// The room's files, if this game has others.
    pub needed_files: Option<Vec<String>>,
    /// Why the match, or the next one, cannot be played here.
    pub problem: Option<String>,
    pub latest_match: Option<MatchView>,
    pub chat: Vec<ChatLine>,
    /// How many of the last lines are new enough to be shown over the game.
    pub new_chat_lines: usize,
}

impl RoomView {
    pub fn running_match(&self) -> Option<&MatchView> {
        self.latest_match.as_ref().filter(|latest| latest.is_running)
    }

    /// The players of the running match, or else those of the lobby.
    pub fn present_players(&self) -> &[RoomPlayer] {
        self.running_match().map_or(&self.players, |running| &running.players)
    }

    pub fn own_player(&self) -> Option<&RoomPlayer> {
        self.players.iter().find(|player| player.is_you)
    }
}
