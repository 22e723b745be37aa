use doom_client::controls::Arsenal;
use doom_engine::game::CheatMatcher;
use doom_engine::info::Weapon::*;
use doom_engine::sim::{Buttons, TicCommand};
use doom_testing::games::*;

#[test]
fn the_next_weapon_goes_round_all_that_can_be_chosen() {
    let mut game = Room::default().start();
    type_in(&mut game, "idfa");
    let change = |is_forwards| {
        let weapon = Arsenal::of(&game).neighbour(is_forwards);
        run(&mut game, TicCommand { buttons: Buttons::new(false, false, weapon), ..WAIT }, 1);
        run(&mut game, WAIT, 40);
        game.player().weapon
    };
    assert_eq!(
        [true, true, true, true, true, true, true, true, false, false].map(change),
        [SuperShotgun, Shotgun, Chaingun, Launcher, Plasma, Bfg, Chainsaw, Pistol, Chainsaw, Bfg]
    );
}

#[test]
fn from_its_third_character_a_cheat_works_no_keys() {
    let (mut typist, info) = (CheatMatcher::default(), &FREEDOOM[0].info);
    let mut heard = String::new();
    for character in "widclev123midmus".chars() {
        typist.press(character, info);
        heard.extend((!typist.is_typing_code(info)).then_some(character));
    }
    assert_eq!(heard, "wid3mid");
}
