use std::time::Duration;

use doom_room::*;

use crate::support::*;

fn requests() -> Vec<ToRoom> {
    vec![
        ToRoom::Hello(Hello { resume: Some(Resume { match_number: 1, tics: 300 }), ..hello(PLAY, "Ann") }),
        ToRoom::Ping(Duration::from_millis(1500)),
        ToRoom::Rename("Zoë".into()),
        ToRoom::Sit(Seat::Red),
        ToRoom::Ready(true),
        ToRoom::Configure(Settings { frag_limit: 20, minutes: 10, ..settings() }),
        ToRoom::Start,
        ToRoom::End,
        ToRoom::Commands { first_tic: 30, commands: vec![RUN; 2] },
        ToRoom::Hash { tics: 35, hash: 1993 },
        ToRoom::Snapshot { tics: 35, save: vec![1, 2] },
        ToRoom::FragLimit { match_number: 1 },
        ToRoom::Chat("Hello".into()),
        ToRoom::Leave,
    ]
}

fn replies() -> Vec<FromRoom> {
    let line = ChatLine { name: "Ann".into(), seat: Some(Seat::Green), text: "Hello".into() };
    let id = MemberId(1);
    let player = Player { id, name: "Ann".into(), is_host: true, is_ready: false, presence: Presence::Away };
    let players = [None, Some((id, "Ann".into())), None, None];
    vec![
        FromRoom::Welcome { you: id, chat: vec![line.clone()] },
        FromRoom::Closed(Closure::Restart),
        FromRoom::Pong { sent: Duration::from_secs(1), arrived: Duration::from_secs(2) },
        FromRoom::Roster(Roster { players: [Some(player), None, None, None], spectators: 3, settings: None }),
        FromRoom::Started(MatchStart {
            number: 1,
            settings: settings(),
            players,
            time: Duration::from_secs(3),
        }),
        FromRoom::Tics { first_tic: 30, tics: vec![[RUN; SEATS]] },
        FromRoom::Verdict(Verdict {
            tics: 35,
            hash: 9,
            agreeing: 2,
            differing: 1,
            snapshot_from: Some(Seat::Red),
        }),
        FromRoom::Snapshot(Snapshot { tics: 35, hash: 9, save: vec![1, 2] }),
        FromRoom::Ended(MatchEnd::ByHost),
        FromRoom::Chat(line),
        FromRoom::Refused("No.".into()),
    ]
}

/// A page that is kept offline meets newer servers, so the bytes change only with the version.
#[test]
fn the_messages_have_the_bytes_of_their_version() {
    let messages =
        requests().into_iter().map(|it| it.encode()).chain(replies().into_iter().map(|it| it.encode()));
    let hex = |bytes: Vec<u8>| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "\n";
    let text: String = messages.map(hex).collect();
    assert!(text == include_str!("samples/version-1.txt"), "The messages are now:\n{text}");
}

#[test]
fn links_read_back_and_never_show_their_key_in_a_log() {
    assert_eq!(PLAY.to_string(), "play-07070707070707070707070707070707");
    for invite in [PLAY, PLAY.for_watching()] {
        assert_eq!(format!(" {} ", invite.to_string().to_uppercase()).parse(), Ok(invite));
        assert_eq!(invite.room().to_string().parse(), Ok(PLAY.room()));
    }
    assert_eq!(format!("{PLAY:?}"), "Play(Key(..))");
    for text in ["", "play-07", "play-+7070707070707070707070707070707", &PLAY.room().to_string()] {
        assert_eq!(text.parse::<Invite>(), Err(InviteError));
    }
}

#[test]
fn whatever_is_sent_in_whatever_order_a_spectator_gets_tics_without_a_gap() {
    let mut random = fastrand::Rng::with_seed(1993);
    let requests = requests();
    let (mut table, players) = Table::playing::<4>();
    let witness = table.join(&hello(PLAY.for_watching(), "Witness"));
    let mut connections = players.to_vec();
    for _ in 0..2000 {
        let place = random.usize(..connections.len());
        let mut bytes = random.choice(&requests).unwrap().encode();
        match random.u8(..20) {
            0 => *random.choice(&mut bytes).unwrap() = random.u8(..),
            1 => table.room.disconnect(connections[place], table.now),
            2..8 => connections[place] = table.join(&hello(PLAY, NAMES[place])),
            _ => table.wait(Duration::from_millis(random.u64(..60))),
        }
        table.send_bytes(connections[place], &bytes);
    }
    let (mut matches, mut length) = (0, 0);
    for message in table.heard(witness) {
        match message {
            FromRoom::Started(_) => (matches, length) = (matches + 1, 0),
            FromRoom::Tics { first_tic, tics } => {
                assert_eq!(*first_tic as usize, length);
                length += tics.len();
            }
            FromRoom::Closed(closure) => panic!("{closure}"),
            _ => {}
        }
    }
    assert!(matches > 3, "{matches} matches");
}
