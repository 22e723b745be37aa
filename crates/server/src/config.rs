//! What the operator of a server chooses.

use std::time::Duration;

use doom_room::Limits;

/// The limits of a server, and the pages that may use it.
#[derive(Clone, Debug)]
pub struct Config {
    pub rooms: usize,
    /// How many connections may be open, for rooms and files together.
    pub connections: usize,
    /// How many of those, and of the rooms, one address may have. Loopback is exempt, since it may be a proxy.
    pub connections_per_address: usize,
    pub rooms_per_address: usize,
    pub room: Limits,
    /// The origins whose pages may use the rooms, besides the server's own. `*` stands for any.
    pub origins: Vec<String>,
    /// How long a client may take to send its request or its hello, or to take a message.
    pub patience: Duration,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            rooms: 256,
            connections: 4096,
            connections_per_address: 64,
            rooms_per_address: 8,
            room: Limits::default(),
            origins: Vec::new(),
            patience: Duration::from_secs(10),
        }
    }
}
