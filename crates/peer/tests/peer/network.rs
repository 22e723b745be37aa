//! A room behind connections that delay, stall and break, as TCP does: nothing is reordered.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use doom_peer::{Socket, SocketEvent};
use doom_room::{ConnectionId, FromRoom, Message, Output, Room, RoomId, ToRoom};

/// One device's way to the server.
#[derive(Clone, Copy, Default)]
pub struct Route {
    /// The time in each direction, and the most that is added to it by chance.
    pub delay: Duration,
    pub jitter: Duration,
    /// Nothing gets through before this time.
    pub stalled_until: Duration,
    /// Changes each message on its way to the device.
    pub tamper: Option<fn(&mut FromRoom)>,
}

/// One connection. A `None` on the way up is its end.
struct Wire {
    route: usize,
    up: VecDeque<(Duration, Option<Vec<u8>>)>,
    down: VecDeque<(Duration, SocketEvent)>,
    has_said_hello: bool,
    /// Whether it swallows everything, without either end being told.
    is_dead: bool,
}

pub struct Network {
    pub now: Duration,
    pub room: Room,
    pub routes: Vec<Route>,
    wires: Vec<Wire>,
    random: fastrand::Rng,
}

impl Network {
    pub fn new(room: Room, seed: u64) -> Self {
        let random = fastrand::Rng::with_seed(seed);
        Self { now: Duration::ZERO, room, routes: Vec::new(), wires: Vec::new(), random }
    }

    /// Delivers what has reached the room, and lets it do what is due.
    pub fn run_room(&mut self) {
        for (index, wire) in self.wires.iter_mut().enumerate() {
            let connection = ConnectionId(index as u64);
            while wire.up.front().is_some_and(|(time, _)| *time <= self.now) {
                match wire.up.pop_front().unwrap().1 {
                    None => self.room.disconnect(connection, self.now),
                    Some(bytes) if wire.has_said_hello => self.room.receive(connection, &bytes, self.now),
                    Some(bytes) => {
                        let Ok(ToRoom::Hello(hello)) = ToRoom::decode(&bytes) else { panic!("no hello") };
                        wire.has_said_hello = true;
                        self.room.join(connection, &hello);
                    }
                }
            }
        }
        if self.now >= self.room.deadline() {
            self.room.advance(self.now);
        }
        for output in self.room.take_outputs() {
            let (ConnectionId(wire), mut bytes) = match output {
                Output::Send(connection, bytes) => (connection, bytes.to_vec()),
                Output::Close(connection, closure) => (connection, FromRoom::Closed(closure).encode()),
            };
            if let Some(tamper) = self.routes[self.wires[wire as usize].route].tamper {
                let mut message = FromRoom::decode(&bytes).unwrap();
                tamper(&mut message);
                bytes = message.encode();
            }
            self.send_down(wire as usize, SocketEvent::Message(bytes));
        }
    }

    /// Breaks a device's connections, and loses what is on its way. Both ends are told, unless it is silent.
    pub fn cut(&mut self, route: usize, is_silent: bool) {
        for wire in self.wires.iter_mut().filter(|wire| wire.route == route && !wire.is_dead) {
            wire.is_dead = true;
            wire.up.clear();
            wire.down.clear();
            if !is_silent {
                wire.up.push_back((self.now, None));
                wire.down.push_back((self.now, SocketEvent::Closed));
            }
        }
    }

    fn arrival(&mut self, wire: usize) -> Option<Duration> {
        let Route { delay, jitter, stalled_until, .. } = self.routes[self.wires[wire].route];
        let time = self.now.max(stalled_until) + delay + jitter.mul_f64(self.random.f64());
        (!self.wires[wire].is_dead).then_some(time)
    }

    fn send_up(&mut self, wire: usize, message: Option<Vec<u8>>) {
        if let Some(time) = self.arrival(wire) {
            self.wires[wire].up.push_back((time, message));
        }
    }

    fn send_down(&mut self, wire: usize, event: SocketEvent) {
        if let Some(time) = self.arrival(wire) {
            self.wires[wire].down.push_back((time, event));
        }
    }
}

/// A socket on one of a network's routes.
pub struct MadeUpSocket {
    pub network: Rc<RefCell<Network>>,
    pub route: usize,
    pub wire: Option<usize>,
}

impl Socket for MadeUpSocket {
    fn open(&mut self, _: RoomId) {
        let mut network = self.network.borrow_mut();
        let (up, down) = Default::default();
        network.wires.push(Wire { route: self.route, up, down, has_said_hello: false, is_dead: false });
        let wire = *self.wire.insert(network.wires.len() - 1);
        network.send_down(wire, SocketEvent::Opened);
    }

    fn close(&mut self) {
        if let Some(wire) = self.wire.take() {
            self.network.borrow_mut().send_up(wire, None);
        }
    }

    fn send(&mut self, message: &[u8]) {
        self.network.borrow_mut().send_up(self.wire.unwrap(), Some(message.to_vec()));
    }

    fn next_event(&mut self) -> Option<SocketEvent> {
        let mut network = self.network.borrow_mut();
        let now = network.now;
        let down = &mut network.wires[self.wire?].down;
        if down.front()?.0 <= now { Some(down.pop_front()?.1) } else { None }
    }
}

impl Drop for MadeUpSocket {
    fn drop(&mut self) {
        self.close();
    }
}
