use doom_engine::game::{Game, net_frags};
use doom_peer::PlayError;
use doom_room::{FromRoom, MatchEnd};

use crate::party::*;

fn best_frags(game: &Game) -> i32 {
    game.world().present_players().map(|id| net_frags(id, game.world()[id].frags)).max().unwrap()
}

#[test]
fn the_demo_ends_with_the_frag_that_reaches_the_limit() {
    let mut party = Party::start(4, Choice { frag_limit: 1, ..Choice::deathmatch().without_monsters() }, 1);
    party.join(PLAY);
    party.set_keys(Keys::Wild);
    while party.tabs[0].peer.is_in_match() {
        party.run(ms(1000));
    }
    party.join(PLAY);
    party.run(ms(5000));
    assert_eq!(party.tabs[0].peer.record().unwrap().end, Some(MatchEnd::FragLimit));
    assert_eq!(best_frags(&party.agreed_game()), 1);

    let demo = party.tabs[0].demo();
    let mut game = Game::new(party.assets.clone(), demo.setup).unwrap();
    for commands in &demo.tics[..demo.tics.len() - 1] {
        game.tick(commands).unwrap();
    }
    assert_eq!(best_frags(&game), 0);
}

#[test]
fn a_timed_match_is_a_plain_demo_of_its_length_and_another_can_follow() {
    let mut party = Party::start(2, Choice { minutes: 1, ..Choice::deathmatch() }, 1);
    party.set_keys(Keys::Wild);
    party.run(ms(61_000));
    assert_eq!(party.agreed_game().world().game.tic, 2100);
    let bytes = party.tabs[1].demo().to_bytes();
    assert_eq!(bytes[..13], [109, 2, 1, 1, 2, 0, 0, 0, 1, 1, 1, 0, 0]);
    assert_eq!((bytes.len(), bytes.last()), (13 + 2100 * 8 + 1, Some(&0x80)));

    party.start_match();
    party.run(ms(2000));
    assert!((70..90).contains(&party.finish().world().game.tic));
}

#[test]
fn somebody_with_other_files_is_told_which_are_needed() {
    let mut party = Party::start(2, Choice::room(0), 1);
    let late = party.join(PLAY);
    party.route(late, |route| {
        route.tamper = Some(|message| {
            if let FromRoom::Started(start) = message {
                start.settings.files.fingerprint += 1;
            }
        });
    });
    party.run(ms(1000));
    let error = party.tabs[late].error.as_ref().map(PlayError::to_string);
    assert_eq!(error.as_deref(), Some("This match needs other files: game.wad, extra.wad."));
}
