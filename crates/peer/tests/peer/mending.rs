use doom_engine::math::{Angle, Point};
use doom_peer::{News, PlayError};
use doom_room::FromRoom;

use crate::party::*;

fn damage(tab: &mut Tab) {
    tab.play().confirmed_mut().move_viewer(Point::from_ints(300, 60), Angle::from_degrees(77));
}

#[test]
fn a_damaged_game_is_reported_and_mended_whoever_has_it() {
    for (players, damaged) in [(2, 0), (2, 1), (4, 0), (4, 3)] {
        let mut party = Party::start(players, Choice::deathmatch(), 1);
        party.set_keys(Keys::Wild);
        party.run(ms(5500));
        damage(&mut party.tabs[damaged]);
        party.run(ms(3000));
        for tab in &party.tabs {
            assert_eq!(tab.news, [News::Difference(210), News::Mended]);
        }
        party.finish();
    }
}

#[test]
fn a_spectator_mends_his_own_game_and_disturbs_nobody() {
    let mut party = Party::start(2, Choice::deathmatch(), 1);
    let spectator = party.join(PLAY.for_watching());
    party.run(ms(5500));
    damage(&mut party.tabs[spectator]);
    party.run(ms(3000));
    assert_eq!(party.tabs.iter().map(|tab| tab.news.len()).collect::<Vec<_>>(), [0, 0, 2]);
    party.finish();
}

#[test]
fn damage_that_two_players_have_agreed_on_is_mended_from_the_start() {
    let mut party = Party::start(3, Choice::room(0).without_monsters(), 1);
    party.run(ms(2500));
    party.hide(2, ms(10_000));
    party.run(ms(3000));
    for tab in &mut party.tabs[..2] {
        tab.play().confirmed_mut().set_viewer(doom_engine::sim::PlayerId::FIRST);
        damage(tab);
    }
    party.run(ms(20_000));
    assert!(party.tabs.iter().all(|tab| tab.news.last() == Some(&News::Mended)));
    party.finish();
}

#[test]
fn a_game_that_cannot_be_mended_stops_and_the_others_go_on() {
    let mut party = Party::start(3, Choice::room(0).without_monsters(), 1);
    party.route(0, |route| {
        route.tamper = Some(|message| {
            if let FromRoom::Tics { first_tic: 100, tics } = message {
                tics[0][1].turn += 1;
            }
        });
    });
    party.run(ms(60_000));
    assert!(party.tabs.iter_mut().all(|tab| tab.play().is_in_dispute()));
    party.run(ms(20_000));
    assert_eq!(party.tabs[0].error, Some(PlayError::OutOfStep));
    party.tabs.remove(0).peer.leave();
    party.run(ms(1000));
    assert_eq!(party.tabs[0].news, [News::Difference(105), News::Mended]);
    party.finish();
}
