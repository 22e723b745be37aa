use doom_engine::sim::PlayerId;
use doom_peer::Status;
use doom_room::{Closure, Seat};
use doom_testing::games::{EXIT_SWITCH, FREEDOOM, WALK};

use crate::party::*;

/// Two seeds, or as many as the variable `SEEDS` says.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(2, |count| count.parse().unwrap())
}

/// Four players and a spectator, to one of whom something happens every second or so.
fn play_through_faults(choice: Choice, seed: u64, rounds: u32) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut party = Party::start(4, choice, seed);
    party.join(PLAY);
    party.set_keys(Keys::Wild);
    for _ in 0..rounds {
        let tab = random.usize(..party.tabs.len());
        let until = party.now() + ms(random.u64(..3000));
        match random.u8(..7) {
            0 => party.route(tab, |route| {
                (route.delay, route.jitter) = (ms(random.u64(..200)), ms(random.u64(..120)))
            }),
            1 => party.route(tab, |route| route.stalled_until = until),
            2 => party.tabs[tab].next_frame = until,
            3 => party.tabs[tab].frame_time = ms(random.u64(8..200)),
            4 => party.reload(tab),
            fault => party.network.borrow_mut().cut(tab, fault == 5),
        }
        party.run(ms(random.u64(..2000)));
    }
    for tab in 0..party.tabs.len() {
        party.route(tab, |route| (route.delay, route.jitter) = (ms(10), ms(10)));
    }
    party.run(ms(10_000));
    party.finish();

    let tics = party.tabs[0].demo().tics;
    for (index, seat) in Seat::ALL.into_iter().enumerate() {
        assert_eq!(party.tabs[index].play().seat(), Some(seat), "seed {seed}");
        let moving = tics.iter().rev().take(70).filter(|tic| tic[index].turn != 0).count();
        assert!(moving > 20, "seed {seed}: player {index} has turned in {moving} of the last tics");
    }
    assert!(party.tabs.iter().all(|tab| tab.news.is_empty()), "seed {seed}");
}

#[test]
fn a_deathmatch_ends_with_one_game_whatever_the_network_does() {
    for seed in seeds() {
        play_through_faults(Choice::deathmatch(), seed, 20);
    }
}

#[test]
fn so_does_co_op_from_level_to_level() {
    for seed in seeds() {
        play_through_faults(Choice::room(EXIT_SWITCH), 1000 + seed, 20);
    }
}

#[test]
fn so_does_co_op_on_a_real_map() {
    play_through_faults(Choice { assets: FREEDOOM[1].clone(), ..Choice::room(0) }, 20, 4);
}

#[test]
fn a_hidden_or_vanished_player_does_not_slow_the_others() {
    let mut party = Party::start(3, Choice::room(0), 1);
    party.run(ms(2000));
    party.hide(0, ms(60_000));
    party.route(1, |route| route.stalled_until = ms(60_000));
    for _ in 0..10 {
        let before = party.tabs[2].position();
        party.run(ms(1000));
        assert!((34..=36).contains(&(party.tabs[2].position() - before)));
    }
}

#[test]
fn the_host_may_leave_and_a_player_who_reloads_is_himself() {
    let mut party = Party::start(3, Choice::room(0).without_monsters(), 1);
    party.tabs[0].peer.leave();
    party.run(ms(1000));
    party.reload(2);
    party.run(ms(1000));
    let before = party.tabs[2].game().body().position;
    party.tabs[2].keys = Keys::Held(WALK);
    party.run(ms(1000));
    assert_eq!(party.tabs.remove(0).peer.status(), Status::Closed(Closure::Left));
    assert_eq!(party.tabs[1].game().viewer().index(), 2);
    let game = party.finish();
    let world = game.world();
    assert_ne!(world[world[PlayerId::ALL[2]].body].position, before);
}

#[test]
fn after_a_restart_the_players_are_told_and_keep_the_demo() {
    let mut party = Party::start(2, Choice::deathmatch(), 1);
    party.set_keys(Keys::Wild);
    party.run(ms(5000));
    party.network.borrow_mut().room.close(Closure::Restart);
    party.run(ms(1000));
    assert!(party.tabs.iter().all(|tab| tab.peer.status() == Status::Closed(Closure::Restart)));
    assert!(party.agreed_game().world().game.tic > 170);
}

#[test]
fn a_server_that_does_not_answer_is_reported_and_tried_again() {
    let mut party = Party::start(2, Choice::room(0), 1);
    party.route(1, |route| route.stalled_until = ms(30_000));
    party.run(ms(20_000));
    assert_eq!(party.tabs[1].peer.status(), Status::Unreachable);
    party.run(ms(15_000));
    assert_eq!(party.tabs[1].peer.status(), Status::Connected);
    party.finish();
}
