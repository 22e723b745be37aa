//! SWITCHES, which replaces the list of switches.

use doom_engine::game::Game;
use doom_engine::sim::Compatibility;
use doom_engine::wad::LumpName;
use doom_testing::campaigns::*;
use doom_testing::games::*;
use doom_testing::samples::switches;
use doom_testing::wads::{data, lump};

#[test]
fn a_pair_counts_if_the_edition_has_it_and_both_textures_exist() {
    let list = switches(&[("STARTAN3", "BROWN1", 2), ("GRAY1", "GONE", 1), ("STONE2", "STONE3", 3)]);
    let flipped = |texture: &str| {
        let mut room = exit_room("E1M1", EXIT_SWITCH);
        data(&mut room, "SIDEDEFS")[20..28].copy_from_slice(&LumpName::new(texture).padded());
        let assets = campaign("E1M2", [room, vec![lump("SWITCHES", list.clone())]].concat());
        let mut game = Game::new(assets, setup_at("E1M1", Compatibility::Vanilla)).unwrap();
        run(&mut game, WAIT, 1);
        let clicks = !sounds(&run(&mut game, USE, 1)).is_empty();
        let side = game.map().lines.first().unwrap().front;
        (game.world().textures[side][1].unwrap().to_string(), clicks)
    };
    assert_eq!(flipped("BROWN1"), ("STARTAN3".into(), true));
    for texture in ["GRAY1", "STONE2", "SW1BRCOM"] {
        assert_eq!(flipped(texture), (texture.into(), false));
    }
}
