//! The task of one WebSocket.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, WebSocket};
use bytes::Bytes;
use doom_room::limits::MAX_MESSAGE_BYTES;
use doom_room::{Closure, ConnectionId, FromRoom, Hello, Message, RoomId, ToRoom};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use crate::Rooms;
use crate::room_task::{Delivery, Event};

/// How many messages wait for a client before he is dropped. They are about a minute of a match, and are shared with
/// the room's other connections.
const WAITING_MESSAGES: usize = 2048;
/// How long a client is given to read the last message and hang up.
const PARTING: Duration = Duration::from_secs(1);
/// The most pings and pongs that a client may send between two of the server's pings.
const MOST_CONTROL_FRAMES: u32 = 32;

/// Why a connection ends.
#[derive(Debug)]
enum End {
    /// The client is told this.
    Closed(Closure),
    HungUp,
    /// He sends nothing, or takes nothing. He is told nothing, so that his game connects again.
    TooSlow,
}

impl From<Closure> for End {
    fn from(closure: Closure) -> Self {
        Self::Closed(closure)
    }
}

/// A client's socket, and the room that its address names.
pub struct Connection {
    pub socket: WebSocket,
    pub room: RoomId,
    pub address: IpAddr,
    pub rooms: Arc<Rooms>,
}

impl Connection {
    /// Carries messages between the client and his room, until either is done.
    pub async fn run(mut self, refusal: Option<Closure>) {
        let _delays_stopping = self.rooms.is_stopping.subscribe();
        let end = match refusal {
            Some(closure) => closure.into(),
            None => self.join().await.unwrap_or_else(|end| end),
        };
        tracing::info!(?end, "disconnected");
        if let End::Closed(closure) = end {
            _ = timeout(PARTING, self.part(closure)).await;
        }
    }

    async fn join(&mut self) -> Result<End, End> {
        let hello =
            timeout(self.rooms.config.patience, self.read_hello()).await.map_err(|_| End::TooSlow)??;
        let room = self.rooms.find(&hello, self.address)?;
        let id = self.rooms.new_connection();
        let (sender, deliveries) = mpsc::channel(WAITING_MESSAGES);
        tracing::info!(can_play = hello.invite.can_play(), "connected");
        room.send(Event::Joined(id, hello, sender)).await.map_err(|_| Closure::NoSuchRoom)?;
        let Err(end) = self.relay(id, &room, deliveries).await;
        _ = room.send(Event::Gone(id)).await;
        Ok(end)
    }

    async fn read_hello(&mut self) -> Result<Hello, End> {
        let bytes = content(self.socket.recv().await)?.ok_or(Closure::Unreadable)?;
        if bytes.len() > MAX_MESSAGE_BYTES {
            return Err(Closure::TooLarge.into());
        }
        match ToRoom::decode(&bytes)? {
            // A proxy has picked this server by the address, so a hello for another room has no place here.
            ToRoom::Hello(hello) if hello.invite.room() != self.room => Err(Closure::NoSuchRoom.into()),
            ToRoom::Hello(hello) => Ok(hello),
            _ => Err(Closure::Unreadable.into()),
        }
    }

    async fn relay(
        &mut self,
        id: ConnectionId,
        room: &mpsc::Sender<Event>,
        mut deliveries: mpsc::Receiver<Delivery>,
    ) -> Result<std::convert::Infallible, End> {
        // A hidden tab sends nothing by itself, but its browser answers these.
        let period = self.rooms.config.patience * 2;
        let mut pings = interval_at(Instant::now() + period, period);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut has_spoken = true;
        let mut control_frames = 0;
        loop {
            tokio::select! {
                frame = self.socket.recv() => {
                    has_spoken = true;
                    match content(frame)? {
                        // If the room has closed, its last delivery says why.
                        Some(bytes) => _ = room.send(Event::Message(id, bytes)).await,
                        None if control_frames == MOST_CONTROL_FRAMES => return Err(Closure::TooFast.into()),
                        None => control_frames += 1,
                    }
                }
                delivery = deliveries.recv() => self.send(Frame::Binary(delivery.ok_or(End::TooSlow)??)).await?,
                _ = pings.tick() => {
                    if !std::mem::take(&mut has_spoken) {
                        return Err(End::TooSlow);
                    }
                    control_frames = 0;
                    self.send(Frame::Ping(Bytes::new())).await?;
                }
            }
        }
    }

    async fn send(&mut self, frame: Frame) -> Result<(), End> {
        let sent = timeout(self.rooms.config.patience, self.socket.send(frame)).await;
        sent.map_err(|_| End::TooSlow)?.map_err(|_| End::HungUp)
    }

    /// Says why the connection ends. It then reads on, since closing with unread data could destroy that message.
    async fn part(&mut self, closure: Closure) -> Result<(), End> {
        self.send(Frame::Binary(FromRoom::Closed(closure).encode().into())).await?;
        self.send(Frame::Close(None)).await?;
        while let Some(Ok(_)) = self.socket.recv().await {}
        Ok(())
    }
}

/// The message in a frame. A ping or a pong has none.
fn content(frame: Option<Result<Frame, axum::Error>>) -> Result<Option<Bytes>, End> {
    match frame {
        Some(Ok(Frame::Binary(bytes))) => Ok(Some(bytes)),
        Some(Ok(Frame::Ping(_) | Frame::Pong(_))) => Ok(None),
        Some(Ok(Frame::Text(_))) => Err(Closure::Unreadable.into()),
        Some(Err(error)) => match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Err(Closure::TooLarge.into()),
            _ => Err(End::HungUp),
        },
        Some(Ok(Frame::Close(_))) | None => Err(End::HungUp),
    }
}
