//! The compatibility level of a new game, and what the controls do from Boom on.

use doom_client::menu::MenuCommand;
use doom_client::{Effect, Start};
use doom_engine::info::Weapon;
use doom_engine::sim::{Compatibility, Skill};
use doom_engine::wad::write_wad;
use doom_testing::wads::lump;

use crate::support::*;

/// A game on the first map, with a PWAD that asks for MBF and has this patch.
fn tab_at(complevel: Option<Compatibility>, patch: &str) -> Tab {
    let device = Device::new();
    device.serve("a.wad", write_wad([lump("COMPLVL", "mbf"), lump("DEHACKED", patch)]));
    let mut tab = Tab::blank(&device);
    tab.start(&["a.wad"], Start { complevel, ..on_map("MAP01") });
    tab
}

fn level(tab: &Tab) -> Compatibility {
    tab.game().world().game.options.rules.level
}

fn linked_level(tab: &Tab) -> Option<Compatibility> {
    let mut links = tab.effects.iter().filter_map(|effect| match effect {
        Effect::SetLink(link) => Some(link.complevel),
        _ => None,
    });
    links.next_back().unwrap()
}

fn weapon_after(tab: &mut Tab, key: &str) -> Weapon {
    tab.press(key);
    tab.seconds(2);
    tab.game().player().weapon
}

#[test]
fn the_files_choose_the_level_unless_the_host_does() {
    for (asked, notices) in [(None, 0), (Some(Compatibility::Mbf21), 0), (Some(Compatibility::Boom), 1)] {
        let mut tab = tab_at(asked, "");
        let expected = asked.unwrap_or(Compatibility::Mbf);
        let warnings =
            tab.notices().iter().filter(|notice| notice.contains("but the game has the rules of")).count();
        assert_eq!((level(&tab), linked_level(&tab), warnings), (expected, asked, notices));
        tab.type_text("idclev02");
        assert_eq!((tab.map(), level(&tab)), ("MAP02".into(), expected));
        tab.choose(MenuCommand::NewGame("MAP01".parse().unwrap(), Skill::Easy));
        assert_eq!((tab.map(), level(&tab)), ("MAP01".into(), expected));
    }
}

#[test]
fn a_key_goes_back_and_forth_between_its_two_weapons() {
    let mut tab = tab_at(None, "");
    tab.type_text("idfa");
    let weapons = ["Digit3", "Digit3", "Digit3", "Digit1", "Digit1"].map(|key| weapon_after(&mut tab, key));
    use Weapon::*;
    assert_eq!(weapons, [SuperShotgun, Shotgun, SuperShotgun, Chainsaw, Fist]);
}

#[test]
fn the_wheel_reaches_every_weapon() {
    let mut tab = tab_at(None, "");
    tab.type_text("idfa");
    assert_eq!([(); 2].map(|()| weapon_after(&mut tab, "WheelUp")), [Weapon::Fist, Weapon::Chainsaw]);
}

#[test]
fn firing_an_empty_weapon_changes_to_another() {
    let mut tab = tab_at(None, "Misc 0\nInitial Bullets = 0");
    tab.seconds(1);
    assert_eq!(tab.game().player().weapon, Weapon::Pistol);
    assert_eq!(weapon_after(&mut tab, "KeyF"), Weapon::Fist);
}
