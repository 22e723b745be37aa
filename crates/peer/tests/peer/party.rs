//! Tabs that play in one room, as the client would drive them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use doom_engine::game::{Assets, Demo, Game, Setup};
use doom_engine::map::MapName;
use doom_engine::sim::{Buttons, Deathmatch, Event, Options, TicCommand};
use doom_engine::wad::{Archive, WadFile, write_wad};
use doom_peer::{Identity, Machine, News, Peer, Play, PlayError, demo_header};
use doom_room::{Files, Invite, Key, Limits, Room, Settings, ToRoom};
use doom_testing::games::{WAIT, wad_set};
use doom_testing::wads::{self, data, words};

use crate::network::{MadeUpSocket, Network, Route};

pub const PLAY: Invite = Invite::Play(Key([7; 16]));
const STEP: Duration = Duration::from_millis(2);
/// The four starts of co-op, the four of deathmatch, two imps and a shotgun.
const THINGS: &[[i32; 4]] = &[
    [56, 256, 180, 1],
    [56, 100, 0, 2],
    [56, 400, 0, 3],
    [440, 256, 180, 4],
    [60, 60, 45, 11],
    [450, 60, 135, 11],
    [450, 450, 225, 11],
    [60, 450, 315, 11],
    [400, 120, 180, 3001],
    [400, 400, 180, 3001],
    [120, 180, 0, 2001],
];

pub fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// A machine that has time for so many more batches of tics, and every map or none.
struct Budget {
    batches: Cell<u32>,
    has_maps: bool,
}

impl Machine for Budget {
    fn has_time(&self) -> bool {
        self.batches.replace(self.batches.get().saturating_sub(1)) > 0
    }

    fn has_map(&self, _: MapName) -> bool {
        self.has_maps
    }
}

/// What a player does with the keys.
#[derive(Clone, Copy)]
pub enum Keys {
    Held(TicCommand),
    /// He runs, turns, fires and uses by chance.
    Wild,
}

pub struct Tab {
    pub peer: Peer,
    pub play: Option<(Play, Game)>,
    pub keys: Keys,
    pub frame_time: Duration,
    /// The network's time before which it gets no frame.
    pub next_frame: Duration,
    pub has_maps: bool,
    pub error: Option<PlayError>,
    pub news: Vec<News>,
    /// The events of all tics that it has shown.
    pub events: Vec<Event>,
    pub jumps: u32,
    /// Each command that the keys have given, with its tic.
    pub inputs: Vec<(u32, TicCommand)>,
    /// How far its clock is ahead of the network's.
    clock_offset: Duration,
    random: fastrand::Rng,
}

impl Tab {
    pub fn play(&mut self) -> &mut Play {
        &mut self.play.as_mut().unwrap().0
    }

    pub fn game(&self) -> &Game {
        &self.play.as_ref().unwrap().1
    }

    pub fn position(&self) -> u32 {
        self.game().world().game.tic
    }

    pub fn length(&self) -> u32 {
        self.peer.record().unwrap().length()
    }

    pub fn demo(&self) -> Demo {
        self.play.as_ref().unwrap().0.demo(&self.peer).unwrap()
    }

    fn frame(&mut self, now: Duration, assets: &Arc<Assets>) -> Result<(), PlayError> {
        let now = now + self.clock_offset;
        let machine = Budget { batches: Cell::new(4), has_maps: self.has_maps };
        self.peer.poll(now);
        if self.play.as_ref().is_none_or(|(play, _)| !play.is_current(&self.peer)) {
            self.play = Play::begin(&self.peer, assets, &wad_set(), &machine)?;
        }
        let Some((play, game)) = &mut self.play else { return Ok(()) };
        let before = game.clone();
        let frame = play.frame(&mut self.peer, game, now, &machine)?;
        assert!(frame.has_jumped || Arc::ptr_eq(before.map(), game.map()), "the map has changed unannounced");
        self.jumps += u32::from(frame.has_jumped);
        for _ in 0..frame.tics {
            let tic = game.world().game.tic;
            let mut input = |_: &Game| {
                let last = self.inputs.last().map_or(WAIT, |input| input.1);
                self.inputs.push((tic, command_of(self.keys, last, &mut self.random)));
                self.inputs.last().unwrap().1
            };
            if game.pending_map().is_some() && !self.has_maps {
                break;
            }
            let Some(commands) = play.next_commands(&mut self.peer, game, &mut input) else { break };
            game.tick(&commands)?;
            self.events.extend(game.events());
        }
        self.news.extend(play.take_news());
        Ok(())
    }
}

fn command_of(keys: Keys, last: TicCommand, random: &mut fastrand::Rng) -> TicCommand {
    match keys {
        Keys::Held(command) => command,
        Keys::Wild if random.u8(..8) > 0 => last,
        Keys::Wild => TicCommand {
            forward: random.i8(-25..=50),
            strafe: random.i8(-40..=40),
            turn: random.i16(-1500..1500),
            buttons: Buttons(random.u8(..4)),
        },
    }
}

/// What the host chooses.
pub struct Choice {
    pub assets: Arc<Assets>,
    pub options: Options,
    pub frag_limit: u16,
    pub minutes: u16,
}

impl Choice {
    /// Co-op in a small room, whose first player faces a line with this special.
    pub fn room(special: i32) -> Self {
        let [mut first, second] = ["MAP01", "MAP02"].map(|name| {
            let mut room = wads::room(name);
            *data(&mut room, "THINGS") =
                THINGS.iter().flat_map(|thing| words(&[&thing[..], &[7]].concat())).collect();
            room
        });
        data(&mut first, "LINEDEFS")[6..10].copy_from_slice(&words(&[special, 1]));
        let wad = WadFile::parse("game.wad", write_wad([wads::iwad_lumps("MAP01"), first, second].concat()))
            .unwrap();
        let assets = Arc::new(Assets::new(Archive::new(wad, []), &[]).unwrap());
        Self { assets, options: Options::default(), frag_limit: 0, minutes: 0 }
    }

    pub fn deathmatch() -> Self {
        let options = Options { deathmatch: Some(Deathmatch::ItemsReturn), ..Options::default() };
        Self { options, ..Self::room(0) }
    }

    pub fn without_monsters(self) -> Self {
        Self { options: Options { no_monsters: true, ..self.options }, ..self }
    }
}

pub struct Party {
    pub network: Rc<RefCell<Network>>,
    pub tabs: Vec<Tab>,
    pub assets: Arc<Assets>,
    seed: u64,
}

impl Party {
    /// A match that has just started, in which each player is 75 ms from the server.
    pub fn start(players: usize, choice: Choice, seed: u64) -> Self {
        let room = Room::new(PLAY.room(), Limits::default(), Duration::ZERO);
        let network = Rc::new(RefCell::new(Network::new(room, seed)));
        let Choice { assets, options, frag_limit, minutes } = choice;
        let mut party = Self { network, tabs: Vec::new(), assets, seed };
        for _ in 0..players {
            party.join(PLAY);
            party.run(ms(300));
        }
        let files = Files { fingerprint: wad_set().fingerprint.0, names: wad_set().names };
        let demo_header = demo_header(Setup::alone(party.assets.first_map(), options));
        party.tabs[0].peer.send(&ToRoom::Configure(Settings { files, demo_header, frag_limit, minutes }));
        party.run(ms(300));
        party.start_match();
        party
    }

    pub fn start_match(&mut self) {
        for tab in &mut self.tabs {
            tab.peer.send(&ToRoom::Ready(true));
        }
        self.run(ms(300));
        self.tabs[0].peer.send(&ToRoom::Start);
        self.run(ms(1100));
    }

    /// Opens another tab, and returns its index.
    pub fn join(&mut self, invite: Invite) -> usize {
        self.network.borrow_mut().routes.push(Route { delay: ms(75), ..Route::default() });
        self.tabs.push(self.new_tab(self.tabs.len(), invite));
        self.tabs.len() - 1
    }

    /// Starts a tab afresh, with nothing but its link and its ticket.
    pub fn reload(&mut self, index: usize) {
        let old = &self.tabs[index];
        self.tabs[index] = Tab { keys: old.keys, ..self.new_tab(index, old.peer.identity().invite) };
    }

    pub fn route(&self, index: usize, change: impl FnOnce(&mut Route)) {
        change(&mut self.network.borrow_mut().routes[index]);
    }

    pub fn now(&self) -> Duration {
        self.network.borrow().now
    }

    pub fn hide(&mut self, index: usize, time: Duration) {
        self.tabs[index].next_frame = self.now() + time;
    }

    pub fn set_keys(&mut self, keys: Keys) {
        for tab in &mut self.tabs {
            tab.keys = keys;
        }
    }

    pub fn run(&mut self, time: Duration) {
        let end = self.now() + time;
        assert!(end < ms(300_000), "the test waits for something that does not happen");
        while self.now() < end {
            self.network.borrow_mut().now += STEP;
            self.network.borrow_mut().run_room();
            let now = self.now();
            for tab in self.tabs.iter_mut().filter(|tab| now >= tab.next_frame && tab.error.is_none()) {
                tab.next_frame = now + tab.frame_time;
                tab.error = tab.frame(now, &self.assets).err();
            }
        }
    }

    /// Has the host end the match, and returns the one game that everybody has then.
    pub fn finish(&mut self) -> Game {
        let is_host = |tab: &&mut Tab| tab.peer.own_player().is_some_and(|(_, player)| player.is_host);
        self.tabs.iter_mut().find(is_host).unwrap().peer.send(&ToRoom::End);
        self.run(ms(3000));
        self.agreed_game()
    }

    /// The game that the file of the demo leads to. Every tab must show it, and must have the same demo.
    pub fn agreed_game(&self) -> Game {
        let demo = Demo::parse("match.lmp", &self.tabs[0].demo().to_bytes(), self.assets.edition).unwrap();
        let mut game = Game::new(self.assets.clone(), demo.setup).unwrap();
        for commands in &demo.tics {
            game.tick(commands).unwrap();
        }
        for (index, tab) in self.tabs.iter().enumerate() {
            let place = format!("tab {index}, seed {}", self.seed);
            assert_eq!(tab.error, None, "{place}");
            assert_eq!(tab.position() as usize, demo.tics.len(), "{place}");
            assert!(tab.demo().tics == demo.tics, "{place}");
            assert!(tab.game().shared_state() == game.shared_state(), "{place}");
        }
        game
    }

    fn new_tab(&self, index: usize, invite: Invite) -> Tab {
        let socket = MadeUpSocket { network: self.network.clone(), route: index, wire: None };
        let identity =
            Identity { invite, ticket: Key([index as u8; 16]), name: index.to_string(), opens: false };
        let mut random = fastrand::Rng::with_seed(self.seed * 100 + index as u64 + self.now().as_secs());
        Tab {
            peer: Peer::new(Box::new(socket), identity),
            play: None,
            keys: Keys::Held(WAIT),
            frame_time: ms(16),
            next_frame: Duration::ZERO,
            has_maps: true,
            error: None,
            news: Vec::new(),
            events: Vec::new(),
            jumps: 0,
            inputs: Vec::new(),
            clock_offset: ms(random.u64(..1_000_000)),
            random,
        }
    }
}
