//! The messages. Each is the protocol's version in one byte, and then a value in postcard's encoding.
//!
//! No names are written, so any change to these types needs a new [`VERSION`].

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Command, Invite, Key, SEATS, Seat, Tic};

/// The version of the protocol.
pub const VERSION: u8 = 1;

/// A message in either direction.
pub trait Message: Serialize + DeserializeOwned {
    fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![VERSION]).expect("plain data can always be encoded")
    }

    /// Reads a message. The error is the reason to end the connection with.
    fn decode(bytes: &[u8]) -> Result<Self, Closure> {
        match bytes.split_first() {
            Some((&VERSION, content)) => match postcard::take_from_bytes(content) {
                Ok((message, [])) => Ok(message),
                _ => Err(Closure::Unreadable),
            },
            Some(_) => Err(Closure::OtherVersion),
            None => Err(Closure::Unreadable),
        }
    }
}

impl Message for ToRoom {}
impl Message for FromRoom {}

/// What a peer tells its room. No message names its sender: the room knows him by his connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToRoom {
    /// The first message of a connection.
    Hello(Hello),
    /// Asks for the room's time. It holds the sender's own.
    Ping(Duration),
    Rename(String),
    /// Takes a free seat, or moves to it.
    Sit(Seat),
    Ready(bool),
    /// The host chooses the next match.
    Configure(Settings),
    /// The host starts a match with those who are ready.
    Start,
    /// The host ends the match.
    End,
    /// The sender's commands for some tics in a row.
    Commands {
        first_tic: u32,
        commands: Vec<Command>,
    },
    /// The hash of the sender's game after so many tics.
    Hash {
        tics: u32,
        hash: u32,
    },
    /// The sender's game after so many tics, for which a [`Verdict`] has asked him.
    Snapshot {
        tics: u32,
        save: Vec<u8>,
    },
    /// In the sender's game of the match with this number, a player has as many frags as the limit.
    FragLimit {
        match_number: u32,
    },
    Chat(String),
    /// Gives up the seat, and ends the connection.
    Leave,
}

/// What a room tells a peer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromRoom {
    /// The first message of a connection that is let in, with the latest lines of chat.
    Welcome {
        you: MemberId,
        chat: Vec<ChatLine>,
    },
    /// The last message of a connection.
    Closed(Closure),
    /// The time in a ping, and the room's own when that arrived.
    Pong {
        sent: Duration,
        arrived: Duration,
    },
    Roster(Roster),
    Started(MatchStart),
    /// Some tics in a row, which are final. Those that a peer has already may come again.
    Tics {
        first_tic: u32,
        tics: Vec<Tic>,
    },
    Verdict(Verdict),
    Snapshot(Snapshot),
    Ended(MatchEnd),
    Chat(ChatLine),
    /// A request was not carried out, for this reason. The connection stays.
    Refused(String),
}

/// Who comes in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub invite: Invite,
    /// A secret of the sender's own. Whoever comes back with it has his seat.
    pub ticket: Key,
    pub name: String,
    /// Whether the room is to be opened, if it is not there.
    pub opens: bool,
    pub resume: Option<Resume>,
}

/// How much of a match a peer has from an earlier connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resume {
    pub match_number: u32,
    pub tics: u32,
}

/// The public number of someone in a room. A player who comes back has the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// Who is in a room, and what the host has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub players: [Option<Player>; SEATS],
    pub spectators: u32,
    pub settings: Option<Settings>,
}

/// Someone who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: MemberId,
    pub name: String,
    pub is_host: bool,
    pub is_ready: bool,
    pub presence: Presence,
}

/// Whether a player takes part. The body of one who does not stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    /// He is connected but sends no commands, as when his tab is hidden.
    Away,
    Disconnected,
}

/// What a match is played with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub files: Files,
    /// The map, the skill and the rules, as a demo with no tics. A room does not read it.
    pub demo_header: Vec<u8>,
    /// The frags with which a player ends the match, or 0 for no limit.
    pub frag_limit: u16,
    /// The length of the match, or 0 for no limit.
    pub minutes: u16,
}

/// The WADs and patches that everybody must have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Files {
    pub fingerprint: u64,
    /// Their names, which are only for messages.
    pub names: Vec<String>,
}

/// How a match begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchStart {
    /// Its number among the room's matches.
    pub number: u32,
    pub settings: Settings,
    /// Each player, with the name that he started with.
    pub players: [Option<(MemberId, String)>; SEATS],
    /// The room's time at which the first tic is final. Another follows each 35th of a second.
    pub time: Duration,
}

/// Why a match has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchEnd {
    FragLimit,
    TimeLimit,
    /// It has reached the server's limit.
    TooLong,
    ByHost,
}

/// What has come of comparing the players' hashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// How many tics the games had run.
    pub tics: u32,
    /// The commonest hash. A tie goes to the player who has been in the room longest.
    pub hash: u32,
    /// How many players reported that hash, and how many another.
    pub agreeing: u8,
    pub differing: u8,
    /// The player who is asked for his game at that tic.
    pub snapshot_from: Option<Seat>,
}

/// A player's game after so many tics, from which someone who comes late can go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub tics: u32,
    /// The hash that the players agreed on. A save that has another is worthless.
    pub hash: u32,
    pub save: Vec<u8>,
}

/// Something that was said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    pub name: String,
    /// A spectator has none, so he cannot pass for a player by his name.
    pub seat: Option<Seat>,
    pub text: String,
}

/// Why a connection is refused or ended, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Closure {
    #[error("The server runs another version of the game. Reload the page.")]
    OtherVersion,
    #[error("A message between the game and the server could not be read.")]
    Unreadable,
    #[error("The game sent the server a message that is too large.")]
    TooLarge,
    #[error("The game sent the server too many messages.")]
    TooFast,
    #[error("There is no such room. It may have closed.")]
    NoSuchRoom,
    #[error("The server has as many rooms as it can hold. Try again later.")]
    TooManyRooms,
    #[error("The room has as many spectators as it can hold.")]
    RoomFull,
    #[error("You have joined this room in another tab.")]
    Replaced,
    #[error("You have left the room.")]
    Left,
    #[error("The room has closed, because nobody was playing.")]
    Idle,
    #[error("The server is restarting, so the room has closed.")]
    Restart,
    #[error("The server does not allow games from this site.")]
    OtherOrigin,
}
