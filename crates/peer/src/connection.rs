//! A connection that is made again whenever it is lost.

use std::time::Duration;

use doom_room::RoomId;

/// How long a server may take to accept a connection, or to answer.
const PATIENCE: Duration = Duration::from_secs(5);
/// The wait before another try doubles from the first of these to the second.
const SHORTEST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(4);

/// Something that carries messages to a room and back, whole and in order, as a WebSocket does.
pub trait Socket {
    /// Begins to connect. Any earlier connection has been closed.
    fn open(&mut self, room: RoomId);

    /// Ends the connection, after which it has no more events.
    fn close(&mut self);

    fn send(&mut self, message: &[u8]);

    /// The oldest event that has not been taken.
    fn next_event(&mut self) -> Option<SocketEvent>;
}

/// What has happened to a [`Socket`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    /// It could not connect, or has lost its connection.
    Closed,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    WaitingUntil(Duration),
    Opening,
    Open,
    Ended,
}

/// A socket, and when to give it up or to open it again.
pub(crate) struct Connection {
    socket: Box<dyn Socket>,
    room: RoomId,
    state: State,
    /// Since when an answer has been due.
    waiting_since: Option<Duration>,
    /// How many connections in a row have been lost without a message.
    pub failures: u32,
}

impl Connection {
    pub fn new(socket: Box<dyn Socket>, room: RoomId) -> Self {
        Self { socket, room, state: State::WaitingUntil(Duration::ZERO), waiting_since: None, failures: 0 }
    }

    /// The next event. A connection that has fallen silent counts as closed.
    pub fn next_event(&mut self, now: Duration) -> Option<SocketEvent> {
        match self.state {
            State::WaitingUntil(time) if now >= time => {
                self.socket.open(self.room);
                self.state = State::Opening;
                self.waiting_since = Some(now);
            }
            State::WaitingUntil(_) | State::Ended => return None,
            State::Opening | State::Open => {}
        }
        let is_silent = self.waiting_since.is_some_and(|since| now > since + PATIENCE);
        let event = self.socket.next_event().or(is_silent.then_some(SocketEvent::Closed))?;
        match event {
            SocketEvent::Opened => {
                self.state = State::Open;
                self.waiting_since = Some(now);
            }
            SocketEvent::Message(_) => {
                self.waiting_since = None;
                self.failures = 0;
            }
            SocketEvent::Closed => {
                self.socket.close();
                let wait = SHORTEST_WAIT.saturating_mul(2_u32.saturating_pow(self.failures));
                self.state = State::WaitingUntil(now + wait.min(LONGEST_WAIT));
                self.failures += 1;
            }
        }
        Some(event)
    }

    /// Sends a message, or drops it if there is no connection.
    pub fn send(&mut self, message: &[u8]) {
        if self.state == State::Open {
            self.socket.send(message);
        }
    }

    /// Notes that the server owes an answer.
    pub fn expect_answer(&mut self, now: Duration) {
        self.waiting_since.get_or_insert(now);
    }

    /// Closes it for good.
    pub fn end(&mut self) {
        self.socket.close();
        self.state = State::Ended;
    }
}
