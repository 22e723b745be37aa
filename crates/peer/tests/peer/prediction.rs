use doom_engine::game::Phase;
use doom_engine::sim::{Event, TicCommand};
use doom_testing::games::{EXIT_SWITCH, FIRE, USE, WAIT, WALK, sounds};

use crate::party::*;

#[test]
fn at_a_round_trip_of_150_ms_a_key_shows_in_the_next_tic() {
    let mut party = Party::start(2, Choice::room(0).without_monsters(), 1);
    party.run(ms(2000));
    let before = party.tabs[1].game().body().position;
    party.tabs[1].keys = Keys::Held(WALK);
    party.run(ms(32));
    assert_ne!(party.tabs[1].game().body().position, before);
    let lead = party.tabs[1].position() - party.tabs[1].length();
    assert!((5..=8).contains(&lead), "{lead} tics ahead");
}

#[test]
fn commands_are_in_time_despite_jitter_and_slow_frames() {
    for (jitter, frame_time) in [(0, 16), (60, 16), (0, 100), (30, 240)] {
        let mut party = Party::start(2, Choice::deathmatch(), 1);
        party.route(1, |route| route.jitter = ms(jitter));
        party.tabs[1].frame_time = ms(frame_time);
        party.set_keys(Keys::Wild);
        party.run(ms(5000));
        party.tabs[1].inputs.clear();
        party.run(ms(21_000));
        let tics = party.tabs[0].demo().tics;
        let arrived = |&&(tic, input): &&(u32, TicCommand)| {
            let kept = tics[tic as usize][1];
            kept.forward == input.forward && (kept.turn - input.turn).abs() < 256
        };
        let count = party.tabs[1].inputs[..700].iter().filter(arrived).count();
        assert!(count >= 693, "{count} of 700 with {jitter} ms of jitter and frames of {frame_time} ms");
    }
}

#[test]
fn turns_that_are_too_fine_for_a_demo_add_up() {
    let mut party = Party::start(2, Choice::room(0).without_monsters(), 1);
    party.tabs[1].inputs.clear();
    party.tabs[1].keys = Keys::Held(TicCommand { turn: 30, ..WAIT });
    party.run(ms(3000));
    party.tabs[1].keys = Keys::Held(WAIT);
    party.run(ms(1000));
    let wanted: i16 = party.tabs[1].inputs.iter().map(|(_, input)| input.turn).sum();
    let turned: i16 = party.tabs[0].demo().tics.iter().map(|tic| tic[1].turn).sum();
    assert_eq!((wanted > 3000, turned + party.tabs[1].play().unspent_turn()), (true, wanted));
}

#[test]
fn another_players_shot_is_heard_once_although_it_is_known_too_late() {
    let mut party = Party::start(2, Choice::room(0).without_monsters(), 1);
    party.run(ms(2000));
    for _ in 0..5 {
        party.tabs[1].keys = Keys::Held(FIRE);
        party.run(ms(60));
        party.tabs[1].keys = Keys::Held(WAIT);
        party.run(ms(1000));
    }
    for tab in &party.tabs {
        assert_eq!(sounds(&tab.events).iter().filter(|(name, _)| *name == "pistol").count(), 5);
    }
}

#[test]
fn everybody_sees_a_level_end_and_the_next_start_once_even_if_his_map_comes_late() {
    let mut party = Party::start(3, Choice::room(EXIT_SWITCH).without_monsters(), 1);
    party.tabs[2].has_maps = false;
    while party.tabs[0].game().map().name.number() == 1 {
        for keys in [USE, WAIT] {
            party.tabs[0].keys = Keys::Held(keys);
            party.run(ms(300));
        }
    }
    party.run(ms(3000));
    for tab in &party.tabs[..2] {
        let count = |wanted| tab.events.iter().filter(|&&event| event == wanted).count();
        assert_eq!((count(Event::LevelEnd), count(Event::LevelStart), tab.jumps), (1, 2, 0));
    }
    assert!(matches!(party.tabs[2].game().phase(), Phase::Intermission(_)));
    party.tabs[2].has_maps = true;
    assert_eq!(party.finish().map().name.number(), 2);
}
