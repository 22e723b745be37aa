//! Four bots that really play, on a server whose clock races until their match is old enough.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use doom_engine::game::{Assets, Fingerprint, Game, Setup, WadSet};
use doom_engine::map::MapName;
use doom_engine::sim::{Buttons, Deathmatch, Options, TicCommand};
use doom_engine::wad::{Archive, WadFile};
use doom_peer::{Identity, Machine, Peer, Play, Socket, SocketEvent, demo_header};
use doom_room::{Files, Invite, Key, RoomId, SEATS, Settings, TICS_PER_SECOND, ToRoom, time_of_tics};
use doom_server::{Config, Rooms};
use tokio::runtime::Runtime;
use tungstenite::WebSocket;

use crate::Result;

/// The clock races only while no bot waits for more tics than this.
const MOST_TICS_AHEAD: u32 = 4;

struct Unhurried;

impl Machine for Unhurried {
    fn has_time(&self) -> bool {
        true
    }

    fn has_map(&self, _: MapName) -> bool {
        true
    }
}

struct Loopback {
    address: SocketAddr,
    socket: Option<WebSocket<TcpStream>>,
    is_new: bool,
}

impl Socket for Loopback {
    fn open(&mut self, room: RoomId) {
        let stream = TcpStream::connect(self.address).expect("the server is in this process");
        let (socket, _) = tungstenite::client(format!("ws://{}/rooms/{room}", self.address), stream).unwrap();
        socket.get_ref().set_nonblocking(true).unwrap();
        socket.get_ref().set_nodelay(true).unwrap();
        self.socket = Some(socket);
        self.is_new = true;
    }

    fn close(&mut self) {
        self.socket = None;
    }

    fn send(&mut self, message: &[u8]) {
        // What does not fit now is kept, and goes with the next message.
        _ = self.socket.as_mut().map(|socket| socket.send(message.to_vec().into()));
    }

    fn next_event(&mut self) -> Option<SocketEvent> {
        if std::mem::take(&mut self.is_new) {
            return Some(SocketEvent::Opened);
        }
        match self.socket.as_mut()?.read() {
            Ok(message) => message.is_binary().then(|| SocketEvent::Message(message.into_data().into())),
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => None,
            Err(_) => Some(SocketEvent::Closed),
        }
    }
}

struct Bot {
    peer: Peer,
    play: Option<(Play, Game)>,
    command: TicCommand,
}

impl Bot {
    fn frame(&mut self, now: Duration, assets: &Arc<Assets>, wads: &WadSet) -> Result<()> {
        self.peer.poll(now);
        if self.play.is_none() {
            self.play = Play::begin(&self.peer, assets, wads, &Unhurried)?;
        }
        let Some((play, game)) = &mut self.play else { return Ok(()) };
        for _ in 0..play.frame(&mut self.peer, game, now, &Unhurried)?.tics {
            if fastrand::u8(..20) == 0 {
                let (forward, strafe, turn) =
                    (fastrand::i8(0..50), fastrand::i8(-40..40), fastrand::i16(-999..999));
                self.command = TicCommand { forward, strafe, turn, buttons: Buttons(fastrand::u8(..4)) };
            }
            let Some(commands) = play.next_commands(&mut self.peer, game, &mut |_| self.command) else {
                break;
            };
            game.tick(&commands)?;
        }
        Ok(())
    }

    fn length(&self) -> u32 {
        self.peer.record().map_or(0, |record| record.length())
    }
}

/// Runs until it is stopped.
pub fn run(runtime: &Runtime, iwad: &str, minutes: u32) -> Result<()> {
    let wad = WadFile::parse(iwad, std::fs::read(iwad)?)?;
    let wads =
        WadSet { names: vec![iwad.into()], fingerprint: Fingerprint::of(std::slice::from_ref(&wad), &[]) };
    let assets = Arc::new(Assets::new(Archive::new(wad, []), &[])?);

    let (epoch, skipped_micros) = (Instant::now(), Arc::new(AtomicU64::new(0)));
    let skipped = skipped_micros.clone();
    let clock = move || epoch.elapsed() + Duration::from_micros(skipped.load(Ordering::Relaxed));
    let listener = runtime.block_on(tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
    let address = listener.local_addr()?;
    let rooms =
        Rooms::with_clock(Config { origins: vec!["*".into()], ..Config::default() }, Box::new(clock.clone()));
    runtime.spawn(doom_server::serve(listener, rooms, axum::Router::new(), std::future::pending()));

    let invite = Invite::Play(Key(std::array::from_fn(|_| fastrand::u8(..))));
    let mut bots: [Bot; SEATS] = std::array::from_fn(|index| {
        let identity =
            Identity { invite, ticket: Key([index as u8; 16]), name: format!("Bot {index}"), opens: true };
        let peer = Peer::new(Box::new(Loopback { address, socket: None, is_new: false }), identity);
        Bot { peer, play: None, command: TicCommand::default() }
    });
    let options = Options { deathmatch: Some(Deathmatch::ItemsReturn), respawn: true, ..Options::default() };
    let files = Files { fingerprint: wads.fingerprint.0, names: wads.names.clone() };
    let demo_header = demo_header(Setup::alone(assets.first_map(), options));
    let settings = Settings { files, demo_header, frag_limit: 0, minutes: 0 };

    let mut is_racing = true;
    loop {
        for bot in &mut bots {
            bot.frame(clock(), &assets, &wads)?;
        }
        let shortest = bots.iter().map(Bot::length).min().unwrap_or(0);
        if bots[0].peer.record().is_none() {
            get_ready(&mut bots, &settings);
            std::thread::sleep(Duration::from_millis(100));
        } else if !is_racing || shortest == 0 {
            std::thread::sleep(Duration::from_millis(16));
        } else if shortest >= minutes * 60 * TICS_PER_SECOND {
            is_racing = false;
            println!("ws://{address}/rooms/ {}", invite.for_watching());
        } else if bots[0]
            .peer
            .record()
            .is_some_and(|it| clock() < it.start.time + time_of_tics(shortest + MOST_TICS_AHEAD))
        {
            skipped_micros.fetch_add(time_of_tics(1).as_micros() as u64, Ordering::Relaxed);
        } else {
            std::thread::sleep(Duration::from_micros(200));
        }
    }
}

fn get_ready(bots: &mut [Bot], settings: &Settings) {
    for Bot { peer, .. } in bots {
        let Some((_, own)) = peer.own_player() else { continue };
        let ready = peer.roster().players.iter().flatten().filter(|player| player.is_ready).count();
        match (own.is_host, &peer.roster().settings) {
            (true, None) => peer.send(&ToRoom::Configure(settings.clone())),
            (true, Some(_)) if ready == SEATS => peer.send(&ToRoom::Start),
            _ => peer.send(&ToRoom::Ready(true)),
        }
    }
}
