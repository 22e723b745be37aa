//! What a trace does not show.

use doom_engine::game::Game;
use doom_engine::map::{LineId, SectorId, SideId};
use doom_engine::sim::{PlayerId, Source};
use doom_testing::games::*;

const LIFT_BUTTON: i32 = 62;
const LIFT_SWITCH: i32 = 21;
const BLUE_LOCK: i32 = 99;

fn wall(game: &Game) -> String {
    game.world().textures[SideId(0)][1].unwrap().to_string()
}

#[test]
fn a_button_flips_back_after_a_second() {
    let mut game = Room { special: LIFT_BUTTON, ..Room::default() }.start();
    let click = ("swtchn", Source::Switch(LineId(0)));
    assert_eq!(sounds(&run(&mut game, USE, 1))[..2], [("pstart", Source::Sector(SectorId(1))), click]);
    assert!(!sounds(&run(&mut game, WAIT, 33)).contains(&click));
    assert_eq!(wall(&game), "SW2BRCOM");
    assert_eq!(sounds(&run(&mut game, WAIT, 1)), [click]);
    assert_eq!(wall(&game), "SW1BRCOM");
}

#[test]
fn a_switch_stays_flipped_and_is_spent() {
    let mut game = Room { special: LIFT_SWITCH, ..Room::default() }.start();
    run(&mut game, USE, 1);
    run(&mut game, WAIT, 200);
    assert_eq!(sounds(&run(&mut game, USE, 1)), [("noway", Source::Object(game.player().body))]);
    assert_eq!(wall(&game), "SW2BRCOM");
}

#[test]
fn a_lock_names_its_key_until_that_is_found() {
    let mut game = Room { special: BLUE_LOCK, things: &[[16, 256, 0, 5]], ..Room::default() }.start();
    assert_eq!(messages(&run(&mut game, USE, 1)), ["PD_BLUEO"]);
    assert_eq!(wall(&game), "SW1BRCOM");
    let events = run(&mut game, WALK, 10);
    assert_eq!(messages(&events), ["GOTBLUECARD"]);
    assert_eq!(sounds(&events), [("itemup", Source::Player(PlayerId::FIRST))]);
    assert_eq!(messages(&run(&mut game, USE, 1)), [""; 0]);
    assert_eq!(wall(&game), "SW2BRCOM");
}

#[test]
fn a_useless_item_stays_and_says_nothing() {
    let mut game = Room { things: &[[16, 256, 0, 2012], [16, 256, 0, 2014]], ..Room::default() }.start();
    assert_eq!(messages(&run(&mut game, WALK, 10)), ["GOTHTHBONUS"]);
    assert_eq!(game.world().objects.count(), 2);
}

#[test]
fn monsters_and_guns_sound_from_their_bodies_but_bosses_everywhere() {
    let mut game = Room { things: &[[400, 400, 0, 3002], [400, 100, 0, 16]], ..Room::default() }.start();
    let (demon, _) = game.world().objects.iter().find(|(_, object)| object.serial == 1).unwrap();
    let heard = sounds(&run(&mut game, FIRE, 15));
    assert!(heard.contains(&("pistol", Source::Object(game.player().body))), "{heard:?}");
    assert!(heard.contains(&("sgtsit", Source::Object(demon))), "{heard:?}");
    assert!(heard.contains(&("cybsit", Source::Everywhere)), "{heard:?}");
}

#[test]
fn states_that_loop_through_an_action_get_a_message() {
    // The zombieman's chase begins with a look, which finds the player and begins the chase.
    let room =
        Room { things: &[[150, 256, 180, 3004]], patch: "[CODEPTR]\nFRAME 176 = Look\n", ..Room::default() };
    let mut game = Game::new(room.assets(), room.setup()).unwrap();
    let error = (0..35).find_map(|_| game.tick(&[WAIT; 4]).err()).unwrap();
    assert_eq!(
        error.to_string(),
        "room.wad: MAP01 cannot go on: a DeHackEd patch makes frame 176 loop without taking a tic"
    );
}
