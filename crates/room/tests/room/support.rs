//! A room with a clock that the test moves, and all that it has told each connection.

use std::collections::BTreeMap;
use std::time::Duration;

use doom_room::*;

pub const PLAY: Invite = Invite::Play(Key([7; 16]));
pub const NAMES: [&str; SEATS] = ["Ann", "Bob", "Cy", "Di"];
pub const RUN: Command = Command { forward: 50, strafe: 0, turn: 3, buttons: 0b1101 };

pub fn settings() -> Settings {
    let files = Files { fingerprint: 1993, names: vec!["game.wad".into()] };
    Settings { files, demo_header: vec![109], frag_limit: 0, minutes: 0 }
}

/// The hello of somebody whose ticket follows from his name.
pub fn hello(invite: Invite, name: &str) -> Hello {
    let ticket = Key(std::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(0)));
    Hello { invite, ticket, name: name.into(), opens: false, resume: None }
}

pub struct Table {
    pub room: Room,
    pub now: Duration,
    heard: BTreeMap<ConnectionId, Vec<FromRoom>>,
}

impl Table {
    pub fn new(limits: Limits) -> Self {
        Self {
            room: Room::new(PLAY.room(), limits, Duration::ZERO),
            now: Duration::ZERO,
            heard: BTreeMap::new(),
        }
    }

    /// A lobby whose players are ready. The first is the host.
    pub fn lobby<const N: usize>(limits: Limits, settings: Settings) -> (Self, [ConnectionId; N]) {
        let mut table = Self::new(limits);
        let players = std::array::from_fn(|index| table.join(&hello(PLAY, NAMES[index])));
        table.send(players[0], ToRoom::Configure(settings));
        for player in players {
            table.send(player, ToRoom::Ready(true));
        }
        (table, players)
    }

    /// A match just before its first tic.
    pub fn started<const N: usize>(limits: Limits, settings: Settings) -> (Self, [ConnectionId; N]) {
        let (mut table, players) = Self::lobby(limits, settings);
        table.send(players[0], ToRoom::Start);
        table.wait(Duration::from_millis(990));
        (table, players)
    }

    pub fn playing<const N: usize>() -> (Self, [ConnectionId; N]) {
        Self::started(Limits::default(), settings())
    }

    pub fn join(&mut self, hello: &Hello) -> ConnectionId {
        let connection = ConnectionId(self.heard.len() as u64);
        self.heard.insert(connection, Vec::new());
        self.room.join(connection, hello);
        self.deliver();
        connection
    }

    pub fn send(&mut self, connection: ConnectionId, message: ToRoom) {
        self.send_bytes(connection, &message.encode());
    }

    pub fn send_bytes(&mut self, connection: ConnectionId, bytes: &[u8]) {
        self.room.receive(connection, bytes, self.now);
        self.deliver();
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.room.advance(self.now);
        self.deliver();
    }

    /// Lets some tics pass, in which these players run.
    pub fn play(&mut self, players: &[ConnectionId], tics: u32) {
        for _ in 0..tics {
            for &player in players {
                let first_tic = self.tics(player).len() as u32;
                self.send(player, ToRoom::Commands { first_tic, commands: vec![RUN] });
            }
            self.wait(time_of_tics(1));
        }
    }

    pub fn heard(&self, connection: ConnectionId) -> &[FromRoom] {
        &self.heard[&connection]
    }

    pub fn last(&self, connection: ConnectionId) -> &FromRoom {
        self.heard(connection).last().unwrap()
    }

    /// The tics that a connection has been sent, which must have no gap.
    pub fn tics(&self, connection: ConnectionId) -> Vec<Tic> {
        let mut all = Vec::new();
        for message in self.heard(connection) {
            if let FromRoom::Tics { first_tic, tics } = message {
                assert_eq!(*first_tic as usize, all.len());
                all.extend(tics);
            }
        }
        all
    }

    /// The roster that a connection has after a moment.
    pub fn roster(&mut self, connection: ConnectionId) -> Roster {
        self.wait(Duration::from_millis(100));
        let roster =
            |message: &FromRoom| if let FromRoom::Roster(it) = message { Some(it.clone()) } else { None };
        self.heard(connection).iter().rev().find_map(roster).unwrap()
    }

    /// The name on each seat, with a star for the host.
    pub fn seats(&mut self, connection: ConnectionId) -> [String; SEATS] {
        let name = |player: Player| player.name + if player.is_host { "*" } else { "" };
        self.roster(connection).players.map(|player| player.map(name).unwrap_or_default())
    }

    /// The reason for which a request is refused.
    pub fn refusal(&mut self, connection: ConnectionId, message: ToRoom) -> String {
        self.send(connection, message);
        let FromRoom::Refused(reason) = self.last(connection) else { panic!("{:?}", self.last(connection)) };
        reason.clone()
    }

    pub fn deliver(&mut self) {
        for output in self.room.take_outputs() {
            let (connection, message) = match output {
                Output::Send(connection, bytes) => (connection, FromRoom::decode(&bytes).unwrap()),
                Output::Close(connection, closure) => (connection, FromRoom::Closed(closure)),
            };
            let heard = self.heard.get_mut(&connection).unwrap();
            assert!(!matches!(heard.last(), Some(FromRoom::Closed(_))), "{message:?} follows the end");
            heard.push(message);
        }
    }
}
