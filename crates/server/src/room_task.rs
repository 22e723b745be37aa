//! The task of one room.

use std::collections::HashMap;
use std::sync::Arc;

use bytes::Bytes;
use doom_room::{Closure, ConnectionId, Hello, Output, Room, RoomId};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use crate::Rooms;
use crate::quota::Share;

/// What a connection tells its room.
pub enum Event {
    Joined(ConnectionId, Hello, mpsc::Sender<Delivery>),
    Message(ConnectionId, Bytes),
    Gone(ConnectionId),
}

/// What a room tells a connection: a message to pass on, or why it ends.
pub type Delivery = Result<Bytes, Closure>;

/// Runs a room until it closes. The share counts it among the server's.
pub async fn run(id: RoomId, mut events: mpsc::Receiver<Event>, _share: Share, rooms: Arc<Rooms>) {
    let now = &rooms.clock;
    let mut room = Room::new(id, rooms.config.room, now());
    let mut connections = HashMap::new();
    let mut is_stopping = rooms.is_stopping.subscribe();
    let mut stop = std::pin::pin!(async { _ = is_stopping.wait_for(|&is_stopping| is_stopping).await });
    let mut timer = std::pin::pin!(sleep(Default::default()));
    tracing::info!("opened");

    while room.closure().is_none() {
        let deadline = room.deadline();
        tokio::select! {
            Some(event) = events.recv() => match event {
                Event::Joined(connection, hello, sender) => {
                    connections.insert(connection, sender);
                    room.join(connection, &hello);
                }
                Event::Message(connection, bytes) => room.receive(connection, &bytes, now()),
                Event::Gone(connection) => {
                    connections.remove(&connection);
                    room.disconnect(connection, now());
                }
            },
            () = &mut timer => {}
            () = &mut stop => room.close(Closure::Restart),
        }
        if now() >= room.deadline() {
            room.advance(now());
        }
        if room.deadline() != deadline || timer.is_elapsed() {
            timer.as_mut().reset(Instant::now() + room.deadline().saturating_sub(now()));
        }
        for output in room.take_outputs() {
            let (connection, delivery) = match output {
                Output::Send(connection, bytes) => (connection, Ok(bytes)),
                Output::Close(connection, closure) => (connection, Err(closure)),
            };
            if connections.get(&connection).is_some_and(|sender| sender.try_send(delivery).is_err()) {
                connections.remove(&connection);
                room.disconnect(connection, now());
            }
        }
    }
    tracing::info!(reason = ?room.closure(), "closed");
}
