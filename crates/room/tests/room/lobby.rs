use std::time::Duration;

use doom_room::*;

use crate::support::*;

#[test]
fn the_first_four_get_seats_and_the_rest_watch() {
    let (mut table, [ann, ..]) = Table::lobby::<4>(Limits::default(), settings());
    table.join(&hello(PLAY, "Ed"));
    assert_eq!(table.seats(ann), ["Ann*", "Bob", "Cy", "Di"]);
    assert_eq!(table.roster(ann).spectators, 1);
}

#[test]
fn a_watching_link_cannot_play_even_with_a_players_ticket() {
    let (mut table, [ann, _]) = Table::lobby(Limits::default(), settings());
    let eve = table.join(&hello(PLAY.for_watching(), "Ann"));
    assert_eq!(table.refusal(eve, ToRoom::Sit(Seat::Red)), "This link is only for watching.");
    assert_eq!(table.refusal(eve, ToRoom::Start), "Only the host can do that.");
    assert_eq!(table.refusal(eve, ToRoom::Ready(true)), "Only a player can be ready.");
    assert_eq!(table.seats(ann), ["Ann*", "Bob", "", ""]);

    let Invite::Watch(key) = PLAY.for_watching() else { unreachable!() };
    let relabelled = table.join(&hello(Invite::Play(key), "Eve"));
    assert_eq!(table.heard(relabelled), [FromRoom::Closed(Closure::NoSuchRoom)]);
}

#[test]
fn a_player_moves_to_a_free_colour_only() {
    let (mut table, [ann, bob]) = Table::lobby(Limits::default(), settings());
    assert_eq!(table.refusal(bob, ToRoom::Sit(Seat::Green)), "That colour is taken.");
    table.send(ann, ToRoom::Sit(Seat::Red));
    assert_eq!(table.seats(bob), ["", "Bob", "", "Ann*"]);
}

#[test]
fn a_match_always_has_the_second_seat_taken() {
    let (mut table, [ann, bob]) = Table::lobby(Limits::default(), settings());
    table.send(bob, ToRoom::Sit(Seat::Red));
    table.send(ann, ToRoom::Start);
    assert_eq!(table.seats(bob), ["Ann*", "Bob", "", ""]);
}

#[test]
fn the_host_starts_with_those_who_are_ready() {
    let (mut table, [ann, bob, cy]) = Table::lobby(Limits::default(), settings());
    assert_eq!(table.refusal(bob, ToRoom::Configure(settings())), "Only the host can do that.");
    let files = Files { fingerprint: 1994, ..settings().files };
    table.send(ann, ToRoom::Configure(Settings { files, ..settings() }));
    assert_eq!(table.refusal(ann, ToRoom::Start), "A match needs a second player who is ready.");

    table.send(bob, ToRoom::Ready(true));
    table.send(ann, ToRoom::Start);
    let FromRoom::Started(start) = table.last(cy) else { panic!() };
    assert_eq!(start.players.each_ref().map(Option::is_some), [true, true, false, false]);
    assert_eq!(table.refusal(cy, ToRoom::Sit(Seat::Red)), "That has to wait until the match is over.");
    table.send(ann, ToRoom::End);
    table.send(cy, ToRoom::Sit(Seat::Red));
    assert_eq!(table.seats(cy), ["Ann*", "Bob", "", "Cy"]);
}

#[test]
fn the_next_player_is_the_host_until_the_first_is_back() {
    let (mut table, [ann, bob]) = Table::lobby(Limits::default(), settings());
    table.room.disconnect(ann, table.now);
    assert_eq!(table.seats(bob), ["Ann", "Bob*", "", ""]);
    let ann = table.join(&hello(PLAY, "Ann"));
    assert_eq!(table.seats(bob), ["Ann*", "Bob", "", ""]);
    table.send(ann, ToRoom::Leave);
    assert_eq!(table.seats(bob), ["", "Bob*", "", ""]);
}

#[test]
fn a_lost_seat_in_the_lobby_is_free_after_a_minute() {
    let (mut table, [ann, bob]) = Table::lobby(Limits::default(), settings());
    table.room.disconnect(bob, table.now);
    table.wait(Duration::from_secs(59));
    assert_eq!(table.seats(ann)[1], "Bob");
    table.wait(Duration::from_secs(1));
    assert_eq!(table.seats(ann)[1], "");
}

#[test]
fn names_and_chat_are_single_lines_of_text_and_newcomers_get_the_latest() {
    let (mut table, [ann, bob]) = Table::lobby(Limits::default(), settings());
    table.send(bob, ToRoom::Rename(" \u{202e}<b>Zoë\r\n\0the longest of names".into()));
    table.send(ann, ToRoom::Rename("\u{200b}\t".into()));
    table.send(bob, ToRoom::Chat("é".repeat(300)));
    let line =
        ChatLine { name: "<b>Zoë the longe".into(), seat: Some(Seat::Indigo), text: "é".repeat(200) };
    assert_eq!(table.last(ann), &FromRoom::Chat(line.clone()));
    let nameless = table.join(&hello(PLAY, ""));
    assert_eq!(table.heard(nameless)[0], FromRoom::Welcome { you: MemberId(3), chat: vec![line] });
    assert_eq!(table.seats(ann), ["Ann*", "<b>Zoë the longe", "Guest 3", ""]);
}
