//! What a room changes about the client. The peer's own tests have the network's faults.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use doom_client::menu::MenuCommand;
use doom_client::room::*;
use doom_client::{Command, Effect, GameState, Input};
use doom_engine::sim::{Deathmatch, Skill};
use doom_engine::wad::write_wad;
use doom_room::{ConnectionId, FromRoom, Limits, Message, Output, Room, ToRoom};
use doom_testing::wads::{data, words};

use crate::support::*;

const INVITE: Invite = Invite::Play(Key([1; 16]));

/// A room, and what waits for each connection to it.
struct Server {
    room: Room,
    now: Duration,
    events: Vec<VecDeque<SocketEvent>>,
}

thread_local! {
    static SERVER: RefCell<Server> = RefCell::new(Server {
        room: Room::new(INVITE.room(), Limits::default(), Duration::ZERO),
        now: Duration::ZERO,
        events: Vec::new(),
    });
}

/// A connection with no delay.
struct Wire(usize);

impl Socket for Wire {
    fn open(&mut self, _: RoomId) {
        SERVER.with_borrow_mut(|server| {
            self.0 = server.events.len();
            server.events.push([SocketEvent::Opened].into());
        });
    }

    fn close(&mut self) {
        SERVER.with_borrow_mut(|server| server.room.disconnect(ConnectionId(self.0 as u64), server.now));
    }

    fn send(&mut self, bytes: &[u8]) {
        SERVER.with_borrow_mut(|server| match ToRoom::decode(bytes) {
            Ok(ToRoom::Hello(hello)) => server.room.join(ConnectionId(self.0 as u64), &hello),
            _ => server.room.receive(ConnectionId(self.0 as u64), bytes, server.now),
        });
    }

    fn next_event(&mut self) -> Option<SocketEvent> {
        SERVER.with_borrow_mut(|server| {
            for output in server.room.take_outputs() {
                let (ConnectionId(to), bytes) = match output {
                    Output::Send(to, bytes) => (to, bytes.to_vec()),
                    Output::Close(to, closure) => (to, FromRoom::Closed(closure).encode()),
                };
                server.events[to as usize].push_back(SocketEvent::Message(bytes));
            }
            server.events[self.0].pop_front()
        })
    }
}

/// Tabs in one room, each on a device of its own.
struct Friends(Vec<(Rc<Device>, Tab)>);

impl Friends {
    /// Tabs that play the first map, with or without a WAD that has a start for the second player.
    fn with_files(have_wad: &[bool]) -> Self {
        let tab = |(index, &has_wad): (usize, &bool)| {
            let device = Device::new();
            let mut map = room("MAP01");
            data(&mut map, "THINGS").extend(words(&[56, 100, 0, 2, 7]));
            device.serve("two.wad", write_wad(map));
            let mut tab = Tab::blank(&device);
            tab.start(if has_wad { &["two.wad"] } else { &[] }, on_map("MAP01"));
            let identity =
                Identity { invite: INVITE, ticket: Key([index as u8; 16]), name: String::new(), opens: true };
            tab.send(Command::EnterRoom(RoomEntry::new(move || {
                Peer::new(Box::new(Wire(0)), identity.clone())
            })));
            (device, tab)
        };
        let mut friends = Self(have_wad.iter().enumerate().map(tab).collect());
        friends.run(20);
        friends
    }

    fn playing() -> Self {
        let mut friends = Self::with_files(&[true, true]);
        friends.ask(1, RoomCommand::SetReady(true));
        friends.ask(0, RoomCommand::Start);
        friends.run(70);
        friends
    }

    fn tab(&mut self, index: usize) -> &mut Tab {
        &mut self.0[index].1
    }

    fn run(&mut self, frames: usize) {
        for _ in 0..frames {
            SERVER.with_borrow_mut(|server| {
                server.now += Duration::from_micros(28_600);
                server.room.advance(server.now);
            });
            for (_, tab) in &mut self.0 {
                tab.frames(1);
            }
        }
    }

    fn command(&mut self, index: usize, command: Command) {
        self.tab(index).client.handle_command(command);
        self.run(12);
    }

    fn ask(&mut self, index: usize, command: RoomCommand) {
        self.command(index, Command::Room(command));
    }

    fn view(&mut self, index: usize) -> Arc<RoomView> {
        let view =
            |effect: &Effect| if let Effect::SetRoom(view) = effect { Some(view.clone()) } else { None };
        self.tab(index).effects.iter().rev().find_map(view).flatten().expect("the tab is in a room")
    }
}

#[test]
fn the_lobby_starts_from_the_hosts_game_and_quick_changes_add_up() {
    let mut friends = Friends::with_files(&[true, true]);
    assert_eq!([0, 1].map(|index| friends.tab(index).state()), [GameState::Lobby; 2]);
    friends.tab(0).client.handle_command(Command::Room(RoomCommand::Choose(Change::Skill(Skill::Hard))));
    friends.ask(0, RoomCommand::Choose(Change::Minutes(5)));
    let choice = friends.view(1).choice.unwrap();
    assert_eq!((choice.map.to_string(), choice.skill, choice.minutes), ("MAP01".into(), Skill::Hard, 5));
}

#[test]
fn a_map_without_places_for_the_mode_cannot_be_started() {
    let mut friends = Friends::with_files(&[true, true]);
    friends.ask(1, RoomCommand::SetReady(true));
    friends.ask(0, RoomCommand::Choose(Change::Mode(Some(Deathmatch::WeaponsStay))));
    assert!(friends.view(0).problem.as_ref().is_some_and(|problem| problem.contains("deathmatch")));
    friends.ask(0, RoomCommand::Start);
    assert_eq!(friends.view(1).latest_match, None);
}

#[test]
fn somebody_who_lacks_the_files_cannot_get_ready_until_he_has_them() {
    let mut friends = Friends::with_files(&[true, false]);
    assert_eq!(friends.view(1).needed_files, Some(vec![IWAD.into(), "two.wad".into()]));
    friends.ask(1, RoomCommand::SetReady(true));
    assert!(!friends.view(0).players[1].is_ready);

    let pwads = vec!["two.wad".into()];
    friends.command(1, Command::Start { iwad: IWAD.into(), pwads, start: Default::default() });
    friends.ask(1, RoomCommand::SetReady(true));
    assert!(friends.view(0).players[1].is_ready);
}

#[test]
fn nothing_pauses_saves_or_replaces_a_match() {
    let mut friends = Friends::playing();
    let map = friends.tab(0).game().map().name;
    let before = friends.tab(0).tic();
    friends.tab(0).input(Input::FocusLost);
    for command in [
        Command::SetPaused(true),
        Command::Restart,
        Command::Menu(MenuCommand::NewGame(map, Skill::Easy)),
        Command::Menu(MenuCommand::Record),
        Command::Menu(MenuCommand::EndGame),
    ] {
        friends.command(0, command);
    }
    let tab = friends.tab(0);
    assert_eq!((tab.state(), tab.client.presentation().can_save), (GameState::Playing, false));
    assert!(tab.tic() >= before + 58, "{} after {before}", tab.tic());
    assert_eq!(tab.notices().last().unwrap(), &"Leave the room first, to play another game.");
    tab.type_text("iddqd");
    assert!(!tab.game().has_cheated());
    assert_eq!(tab.history_state(), None);
}

#[test]
fn after_a_restart_the_demo_is_kept_and_another_game_can_start() {
    let mut friends = Friends::playing();
    SERVER.with_borrow_mut(|server| server.room.close(Closure::Restart));
    friends.run(10);
    assert_eq!(friends.view(1).status, Status::Closed(Closure::Restart));
    let length = friends.tab(1).tic() as usize;
    friends.command(1, Command::Restart);
    assert!(friends.tab(1).client.presentation().can_save);
    friends.ask(1, RoomCommand::DownloadDemo);
    let exports = friends.0[1].0.exports.borrow();
    assert_eq!((exports[0].0.as_str(), exports[0].1.len()), ("map01-match.lmp", 13 + length * 8 + 1));
}
