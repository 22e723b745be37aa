//! All rooms of a server.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use doom_room::{Closure, ConnectionId, Hello, RoomId};
use tokio::sync::{mpsc, watch};
use tracing::Instrument;

use crate::Config;
use crate::quota::Quota;
use crate::room_task::{self, Event};

/// How many events wait for a room. With more, its connections stop reading until there is space.
const WAITING_EVENTS: usize = 256;

/// A function that gives the time since any fixed moment.
pub type Clock = Box<dyn Fn() -> Duration + Send + Sync>;

/// The rooms of a server, and what its connections share.
pub struct Rooms {
    pub(crate) config: Config,
    pub(crate) clock: Clock,
    pub(crate) connections: Quota,
    /// Whether the server is stopping. Each task that has to finish first holds a receiver.
    pub(crate) is_stopping: watch::Sender<bool>,
    open: Mutex<HashMap<RoomId, mpsc::Sender<Event>>>,
    quota: Quota,
    next_connection: AtomicU64,
}

impl Rooms {
    pub fn new(config: Config) -> Arc<Self> {
        let start = Instant::now();
        Self::with_clock(config, Box::new(move || start.elapsed()))
    }

    /// Rooms on another clock, with which a benchmark has a long match in a short time.
    pub fn with_clock(config: Config, clock: Clock) -> Arc<Self> {
        Arc::new(Self {
            clock,
            connections: Quota::new(config.connections, config.connections_per_address),
            is_stopping: watch::Sender::new(false),
            open: Mutex::default(),
            quota: Quota::new(config.rooms, config.rooms_per_address),
            next_connection: AtomicU64::new(0),
            config,
        })
    }

    /// How many rooms are open.
    pub fn count(&self) -> usize {
        self.quota.total()
    }

    pub(crate) fn new_connection(&self) -> ConnectionId {
        ConnectionId(self.next_connection.fetch_add(1, Ordering::Relaxed))
    }

    /// The way to the room that a hello is for. The room is opened if the hello asks for that.
    pub(crate) fn find(
        self: &Arc<Self>,
        hello: &Hello,
        from: IpAddr,
    ) -> Result<mpsc::Sender<Event>, Closure> {
        let id = hello.invite.room();
        let mut open = self.open();
        if *self.is_stopping.borrow() {
            return Err(Closure::Restart);
        }
        if let Some(room) = open.get(&id).filter(|room| !room.is_closed()) {
            return Ok(room.clone());
        }
        if !hello.opens || !hello.invite.can_play() {
            return Err(Closure::NoSuchRoom);
        }
        let share = self.quota.take(from).ok_or(Closure::TooManyRooms)?;
        let (sender, events) = mpsc::channel(WAITING_EVENTS);
        open.retain(|_, room| !room.is_closed());
        open.insert(id, sender.clone());
        let task = room_task::run(id, events, share, self.clone());
        tokio::spawn(task.instrument(tracing::info_span!(parent: None, "room", %id)));
        Ok(sender)
    }

    fn open(&self) -> MutexGuard<'_, HashMap<RoomId, mpsc::Sender<Event>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
