//! The secrets in a room's links.
//!
//! Whoever opens a room draws the key for playing. The key for watching is a hash of that, and the room's id is a hash
//! of the key for watching. So each leads to the next and none leads back, and the id alone, which proxies and logs
//! see, opens nothing.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A secret of 128 bits. Its bytes must come from a secure source of random numbers.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub [u8; 16]);

impl Key {
    fn derive(self, purpose: &str) -> [u8; 16] {
        let digest = Sha256::new().chain_update(purpose).chain_update(self.0).finalize();
        std::array::from_fn(|index| digest[index])
    }

    /// What a room keeps of a secret. Comparing these tells nothing about the secret by the time that it takes.
    pub(crate) fn digest(self) -> [u8; 16] {
        self.derive("leptos-doom ticket")
    }
}

/// The public name of a room, by which a proxy picks its server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId([u8; 16]);

/// What a link to a room holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Invite {
    /// Its holder may take a free seat, and otherwise watches.
    Play(Key),
    Watch(Key),
}

impl Invite {
    /// The invite to the same room that cannot play.
    pub fn for_watching(self) -> Self {
        Self::Watch(self.watching_key())
    }

    pub fn room(self) -> RoomId {
        RoomId(self.watching_key().derive("leptos-doom room"))
    }

    pub fn can_play(self) -> bool {
        matches!(self, Self::Play(_))
    }

    fn watching_key(self) -> Key {
        match self {
            Self::Play(key) => Key(key.derive("leptos-doom watch")),
            Self::Watch(key) => key,
        }
    }
}

/// A text is not an invite, a key or a room's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This is not a whole link to a room. Ask for the link again.")]
pub struct InviteError;

fn write_hex(bytes: [u8; 16], f: &mut fmt::Formatter) -> fmt::Result {
    bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
}

fn parse_hex(text: &str) -> Result<[u8; 16], InviteError> {
    if text.len() != 32 || !text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(InviteError);
    }
    u128::from_str_radix(text, 16).map(u128::to_be_bytes).map_err(|_| InviteError)
}

/// Leaves the secret out, so that it never reaches a log.
impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_hex(self.0, f)
    }
}

impl FromStr for Key {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        parse_hex(text).map(Self)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_hex(self.0, f)
    }
}

impl FromStr for RoomId {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        parse_hex(text).map(Self)
    }
}

/// Writes `play-` or `watch-`, and 32 hexadecimal digits.
impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(key) => write!(f, "play-{key}"),
            Self::Watch(key) => write!(f, "watch-{key}"),
        }
    }
}

impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        match text.trim().to_ascii_lowercase().split_once('-') {
            Some(("play", key)) => key.parse().map(Self::Play),
            Some(("watch", key)) => key.parse().map(Self::Watch),
            _ => Err(InviteError),
        }
    }
}
