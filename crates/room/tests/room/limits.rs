use std::time::Duration;

use doom_room::*;

use crate::support::*;

#[test]
fn a_bad_message_costs_only_its_senders_connection() {
    let cases = [
        (vec![], Closure::Unreadable),
        (vec![VERSION, 200], Closure::Unreadable),
        ([ToRoom::Start.encode(), vec![0]].concat(), Closure::Unreadable),
        (ToRoom::Hello(hello(PLAY, "Bob")).encode(), Closure::Unreadable),
        (vec![VERSION + 1, 6], Closure::OtherVersion),
        (ToRoom::Chat("a".repeat(5000)).encode(), Closure::TooLarge),
        (ToRoom::Snapshot { tics: 0, save: vec![0; 300_000] }.encode(), Closure::TooLarge),
    ];
    for (bytes, closure) in cases {
        let (mut table, [ann, bob]) = Table::playing();
        table.send_bytes(bob, &bytes);
        table.play(&[ann], 3);
        assert_eq!((table.last(bob), table.tics(ann).len()), (&FromRoom::Closed(closure), 3));
    }
}

#[test]
fn a_flood_ends_its_connection_and_hardly_reaches_the_others() {
    let (mut table, [ann, bob]) = Table::lobby(Limits::default(), settings());
    let before = table.heard(ann).len();
    for number in 0..200 {
        table.send(bob, ToRoom::Rename(number.to_string()));
        table.send(bob, ToRoom::Chat("spam".into()));
        table.wait(Duration::from_micros(100));
    }
    assert_eq!(table.last(bob), &FromRoom::Closed(Closure::TooFast));
    assert_eq!(table.heard(ann).len() - before, 5 + 1, "five lines of chat and one roster");
}

#[test]
fn spectators_share_one_allowance_of_chat() {
    let (mut table, [ann, _]) = Table::playing();
    for number in 0..30 {
        let spectator = table.join(&hello(PLAY, &number.to_string()));
        table.send(spectator, ToRoom::Chat("hello".into()));
    }
    table.send(ann, ToRoom::Chat("hello".into()));
    assert_eq!(table.heard(ann).iter().filter(|message| matches!(message, FromRoom::Chat(_))).count(), 11);
}

#[test]
fn a_room_that_is_full_of_spectators_still_takes_its_players() {
    let (mut table, [_, bob]) = Table::started(Limits { spectators: 1, ..Limits::default() }, settings());
    table.room.disconnect(bob, table.now);
    let [first, second, bob] = ["Eve", "Fay", "Bob"].map(|name| table.join(&hello(PLAY, name)));
    assert_eq!(table.heard(second), [FromRoom::Closed(Closure::RoomFull)]);
    assert!([first, bob].iter().all(|&it| matches!(table.heard(it)[0], FromRoom::Welcome { .. })));
}

#[test]
fn a_room_closes_when_nobody_plays_or_nobody_is_there() {
    let minutes = |minutes: u64| Duration::from_secs(60 * minutes);
    let (mut table, [ann, _]) = Table::playing();
    table.wait(minutes(14));
    table.play(&[ann], 1);
    table.wait(minutes(14));
    assert_eq!(table.room.closure(), None);
    table.send(ann, ToRoom::Commands { first_tic: 0, commands: vec![Command::IDLE] });
    table.wait(minutes(2));
    assert_eq!(table.last(ann), &FromRoom::Closed(Closure::Idle));

    let (mut table, [ann]) = Table::lobby(Limits::default(), settings());
    table.room.disconnect(ann, table.now);
    table.wait(minutes(4));
    assert_eq!(table.room.closure(), None);
    table.wait(minutes(2));
    assert_eq!(table.room.closure(), Some(Closure::Idle));
}
