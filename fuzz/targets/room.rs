#![no_main]

use std::time::Duration;

use doom_room::{ConnectionId, FromRoom, Hello, Invite, Key, Limits, Message, Output, Room};

// The data is a series of steps. Each is a byte for the sender and the time, a byte for the length, and a message.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = FromRoom::decode(data);
    let invite = Invite::Play(Key([0; 16]));
    let mut now = Duration::ZERO;
    let mut room = Room::new(invite.room(), Limits { match_minutes: 2, ..Limits::default() }, now);
    let mut connections = [ConnectionId(0); 8];
    let mut rest = data;
    while let [step, length, after @ ..] = rest {
        let (message, next) = after.split_at(after.len().min((*length).into()));
        let sender = usize::from(step & 7);
        if message.is_empty() {
            connections[sender] = ConnectionId(rest.len() as u64);
            let ticket = Key([step & 7; 16]);
            room.join(connections[sender], &Hello { invite, ticket, name: String::new(), opens: true, resume: None });
        } else {
            room.receive(connections[sender], message, now);
        }
        now += Duration::from_millis(u64::from(step >> 3).pow(3));
        room.advance(now);
        for output in room.take_outputs() {
            if let Output::Send(_, bytes) = output {
                assert!(FromRoom::decode(&bytes).is_ok());
            }
        }
        rest = next;
    }
});
