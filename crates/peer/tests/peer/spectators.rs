use doom_engine::game::Game;
use doom_room::FromRoom;

use crate::party::*;

/// A match that has a snapshot from a few seconds ago.
fn long_match(seconds: u64) -> Party {
    let mut party = Party::start(2, Choice::deathmatch(), 1);
    party.set_keys(Keys::Wild);
    party.run(ms(seconds * 1000));
    party
}

fn is_live(tab: &mut Tab) -> bool {
    tab.play().watch().unwrap().is_live() && tab.length() - tab.position() < 10
}

#[test]
fn a_late_spectator_starts_from_the_snapshot_and_keeps_pace() {
    let mut party = long_match(93);
    let late = party.join(PLAY.for_watching());
    // The three trips of connecting, and a few frames. From the start it would take 40 frames.
    party.run(ms(3 * 75 + 100));
    assert!(is_live(&mut party.tabs[late]));
    party.route(late, |route| route.jitter = ms(60));
    party.run(ms(5000));
    for _ in 0..20 {
        let before = party.tabs[late].position();
        party.run(ms(200));
        assert!((6..=8).contains(&(party.tabs[late].position() - before)));
    }
    party.finish();
}

#[test]
fn a_false_snapshot_is_passed_over() {
    let tampers: [fn(&mut FromRoom); 3] = [
        |message| {
            if let FromRoom::Snapshot(snapshot) = message {
                snapshot.hash += 1
            }
        },
        |message| {
            if let FromRoom::Snapshot(snapshot) = message {
                snapshot.tics -= 1
            }
        },
        |message| {
            if let FromRoom::Snapshot(snapshot) = message {
                snapshot.save.truncate(99)
            }
        },
    ];
    let mut party = long_match(33);
    for tamper in tampers {
        let late = party.join(PLAY);
        party.route(late, |route| route.tamper = Some(tamper));
        party.run(ms(3 * 75 + 100));
        assert_eq!(party.tabs[late].position(), 0);
    }
    party.finish();
}

#[test]
fn a_spectator_rewinds_to_before_he_came_while_the_match_goes_on() {
    let mut party = long_match(33);
    let late = party.join(PLAY);
    party.run(ms(500));
    party.tabs[late].play.as_mut().unwrap().1.view_next_player();
    let watch = party.tabs[late].play().watch().unwrap();
    watch.is_paused = true;
    watch.seek(500);
    party.run(ms(2000));

    let demo = party.tabs[0].demo();
    let mut game = Game::new(party.assets.clone(), demo.setup).unwrap();
    for commands in &demo.tics[..500] {
        game.tick(commands).unwrap();
    }
    assert!(party.tabs[late].game().shared_state() == game.shared_state());
    assert_eq!(party.tabs[late].game().viewer().index(), 1);

    let watch = party.tabs[late].play().watch().unwrap();
    (watch.is_paused, watch.speed) = (false, 8.0);
    party.run(ms(1000));
    assert!((770..790).contains(&party.tabs[late].position()));
    party.run(ms(3000));
    assert!(is_live(&mut party.tabs[late]));

    for (target, ends_live) in [(10, false), (u32::MAX, true)] {
        party.tabs[late].play().watch().unwrap().seek(target);
        party.run(ms(100));
        assert_eq!(is_live(&mut party.tabs[late]), ends_live);
    }
    party.finish();
}
