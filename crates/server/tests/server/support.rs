//! A server on a free port, and clients for it.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use doom_room::*;
use doom_server::{Config, Rooms, serve};
use futures::{SinkExt, StreamExt};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{WebSocketStream, client_async};

pub const PLAY: Invite = Invite::Play(Key([7; 16]));
pub const OTHER: Invite = Invite::Play(Key([8; 16]));
/// A test that hangs fails after this time.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn hello(invite: Invite, ticket: u8) -> Hello {
    Hello { invite, ticket: Key([ticket; 16]), name: String::new(), opens: true, resume: None }
}

pub struct Server {
    pub address: SocketAddr,
    pub rooms: Arc<Rooms>,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl Server {
    pub async fn start(config: Config) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let address = listener.local_addr().unwrap();
        let rooms = Rooms::new(config);
        let (stop, stopped) = oneshot::channel();
        let task = tokio::spawn(serve(listener, rooms.clone(), Router::new(), async { _ = stopped.await }));
        Self { address, rooms, stop, task }
    }

    pub async fn stop(self) {
        self.stop.send(()).unwrap();
        self.task.await.unwrap();
    }

    pub async fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(self.address).await.unwrap();
        stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).await.unwrap();
        answer
    }

    pub async fn connect(&self, room: RoomId, origin: Option<&str>) -> Client {
        let mut request = format!("ws://{}/rooms/{room}", self.address).into_client_request().unwrap();
        if let Some(origin) = origin {
            request.headers_mut().insert("Origin", origin.parse().unwrap());
        }
        let stream = TcpStream::connect(self.address).await.unwrap();
        Client { socket: client_async(request, stream).await.unwrap().0 }
    }

    pub async fn join(&self, invite: Invite, ticket: u8) -> Client {
        let mut client = self.connect(invite.room(), None).await;
        client.send(ToRoom::Hello(hello(invite, ticket))).await;
        client
    }

    pub async fn start_match(&self, invite: Invite) -> [Client; 2] {
        let mut ann = self.join(invite, 1).await;
        let files = Files { fingerprint: 0, names: Vec::new() };
        ann.send(ToRoom::Configure(Settings { files, demo_header: Vec::new(), frag_limit: 0, minutes: 0 }))
            .await;
        ann.wait_for(|roster| roster.settings.is_some()).await;
        let mut bob = self.join(invite, 2).await;
        bob.send(ToRoom::Ready(true)).await;
        ann.wait_for(|roster| roster.players[1].as_ref().is_some_and(|player| player.is_ready)).await;
        ann.send(ToRoom::Start).await;
        [ann, bob]
    }
}

pub struct Client {
    pub socket: WebSocketStream<TcpStream>,
}

impl Client {
    pub async fn send(&mut self, message: ToRoom) {
        self.socket.send(Frame::binary(message.encode())).await.unwrap();
    }

    /// The next message, or `None` if the connection has ended.
    pub async fn next(&mut self) -> Option<FromRoom> {
        loop {
            if let Frame::Binary(bytes) =
                tokio::time::timeout(PATIENCE, self.socket.next()).await.unwrap()?.ok()?
            {
                return Some(FromRoom::decode(&bytes).unwrap());
            }
        }
    }

    pub async fn next_tics(&mut self) -> (u32, Vec<Tic>) {
        loop {
            if let FromRoom::Tics { first_tic, tics } = self.next().await.unwrap() {
                return (first_tic, tics);
            }
        }
    }

    /// Reads to the end, and returns the reason that was given for it.
    pub async fn closure(mut self) -> Option<Closure> {
        loop {
            if let FromRoom::Closed(closure) = self.next().await? {
                return Some(closure);
            }
        }
    }

    async fn wait_for(&mut self, is_right: fn(&Roster) -> bool) {
        while !matches!(self.next().await.unwrap(), FromRoom::Roster(roster) if is_right(&roster)) {}
    }
}
