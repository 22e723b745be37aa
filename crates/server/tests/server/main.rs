//! The server, as its clients see it on loopback.

mod support;

use std::time::Duration;

use doom_room::*;
use doom_server::Config;
use futures::SinkExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message as Frame;

use crate::support::*;

#[tokio::test]
async fn two_play_a_third_watches_and_all_are_told_of_a_restart() {
    let server = Server::start(Config::default()).await;
    let [mut ann, mut bob] = server.start_match(PLAY).await;
    let run = Command { forward: 50, ..Command::IDLE };
    let first_tic = bob.next_tics().await.0 + 35;
    bob.send(ToRoom::Commands { first_tic, commands: vec![run; 30] }).await;
    while !ann.next_tics().await.1.contains(&[Command::IDLE, run, Command::IDLE, Command::IDLE]) {}

    let mut eve = server.join(PLAY.for_watching(), 3).await;
    let (first, tics) = eve.next_tics().await;
    assert_eq!((first, tics.last().unwrap()[1]), (0, run));
    assert!(server.get("/rooms/health").await.ends_with("{\"protocol\":1,\"rooms\":1,\"connections\":4}\n"));

    let stopping = tokio::spawn(server.stop());
    for client in [ann, bob, eve] {
        assert_eq!(client.closure().await, Some(Closure::Restart));
    }
    stopping.await.unwrap();
}

#[tokio::test]
async fn only_a_playing_link_opens_a_room_and_only_at_its_own_address() {
    let server = Server::start(Config::default()).await;
    for hello in [Hello { opens: false, ..hello(PLAY, 1) }, hello(PLAY.for_watching(), 1), hello(OTHER, 1)] {
        let mut client = server.connect(PLAY.room(), None).await;
        client.send(ToRoom::Hello(hello)).await;
        assert_eq!(client.closure().await, Some(Closure::NoSuchRoom));
    }
    assert_eq!(server.rooms.count(), 0);
}

#[tokio::test]
async fn pages_of_other_origins_are_refused_unless_they_are_listed() {
    let server =
        Server::start(Config { origins: vec!["https://games.example".into()], ..Config::default() }).await;
    let own = format!("http://{}", server.address);
    let origins = [
        (&*own, true),
        ("https://games.example", true),
        ("https://games.example.org", false),
        ("null", false),
    ];
    for (origin, is_allowed) in origins {
        let mut client = server.connect(PLAY.room(), Some(origin)).await;
        client.send(ToRoom::Hello(hello(PLAY, 1))).await;
        assert_eq!(
            client.next().await == Some(FromRoom::Closed(Closure::OtherOrigin)),
            !is_allowed,
            "{origin}"
        );
    }
}

#[tokio::test]
async fn a_full_server_refuses_a_room_until_one_has_closed() {
    let room = Limits { empty_time: Duration::ZERO, ..Limits::default() };
    let server = Server::start(Config { rooms: 1, room, ..Config::default() }).await;
    let mut ann = server.join(PLAY, 1).await;
    assert!(matches!(ann.next().await, Some(FromRoom::Welcome { .. })));
    assert_eq!(server.join(OTHER, 2).await.closure().await, Some(Closure::TooManyRooms));
    drop(ann);
    while server.rooms.count() > 0 {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    assert!(matches!(server.join(OTHER, 2).await.next().await, Some(FromRoom::Welcome { .. })));
}

#[tokio::test]
async fn a_connection_too_many_gets_a_refusal_at_once() {
    let server = Server::start(Config { connections: 1, ..Config::default() }).await;
    let _ann = server.join(PLAY, 1).await;
    let mut answer = String::new();
    TcpStream::connect(server.address).await.unwrap().read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.ends_with("\r\n\r\nToo many connections.\n"));
}

#[tokio::test]
async fn a_bad_client_costs_only_his_own_connection() {
    let server = Server::start(Config::default()).await;
    let [mut ann, _bob] = server.start_match(PLAY).await;
    let ping = Frame::binary(ToRoom::Ping(Duration::ZERO).encode());
    let cases = [
        (vec![Frame::text("hello")], Closure::Unreadable),
        (vec![Frame::binary(vec![VERSION, 200])], Closure::Unreadable),
        (vec![Frame::binary(vec![0; 5000])], Closure::TooLarge),
        (vec![ping; 1000], Closure::TooFast),
        (vec![Frame::Ping(Default::default()); 100], Closure::TooFast),
    ];
    for (frames, closure) in cases {
        let mut eve = server.join(PLAY, 3).await;
        for frame in frames {
            _ = eve.socket.send(frame).await;
        }
        assert_eq!(eve.closure().await, Some(closure));
    }

    // The header of a frame of a gigabyte is enough.
    let mut eve = server.join(PLAY, 3).await;
    eve.socket.get_mut().write_all(&[0x82, 0xff, 0, 0, 0, 0, 0x40, 0, 0, 0, 1, 2, 3, 4]).await.unwrap();
    assert_eq!(eve.closure().await, Some(Closure::TooLarge));

    ann.send(ToRoom::Chat("Still here".into())).await;
    while !matches!(ann.next().await.unwrap(), FromRoom::Chat(_)) {}
    ann.next_tics().await;
}

#[tokio::test]
async fn a_silent_client_is_dropped_and_one_that_answers_pings_is_not() {
    let server = Server::start(Config { patience: Duration::from_millis(400), ..Config::default() }).await;
    let mut without_request = TcpStream::connect(server.address).await.unwrap();
    let without_hello = server.connect(PLAY.room(), None).await;
    let mut ann = server.join(PLAY, 1).await;
    ann.next().await;
    let _never_reads = server.join(PLAY, 2).await;
    let is_gone = |player: &Player| player.presence == Presence::Disconnected;
    loop {
        if let FromRoom::Roster(roster) = ann.next().await.unwrap()
            && roster.players[1].as_ref().is_some_and(is_gone)
        {
            break;
        }
    }
    assert_eq!(without_hello.closure().await, None);
    without_request.read_to_end(&mut Vec::new()).await.unwrap();
    ann.send(ToRoom::Ping(Duration::ZERO)).await;
    assert!(matches!(ann.next().await, Some(FromRoom::Pong { .. })));
}
