//! Which pieces of Freedoom's pack a game fetches ahead.

use std::rc::Rc;
use std::sync::LazyLock;

use doom_client::{AfterExit, Command, Effect, PageState, Prefetch, Start};
use doom_content::pack::{Packed, missing_pieces_of_lump, missing_pieces_of_map, split};
use doom_engine::info::Weapon;
use doom_engine::wad::WadFile;

use crate::support::*;

static PACK: LazyLock<Packed> = LazyLock::new(|| {
    let bytes = std::fs::read(doom_testing::freedoom_path("freedoom2.wad")).unwrap();
    split(&WadFile::parse(IWAD, bytes).unwrap(), |bytes| {
        format!("{:x}.bin", doom_engine::checksum::crc32(bytes))
    })
});

fn device() -> Rc<Device> {
    let device = Device::new();
    device.serve(IWAD, PACK.index.clone());
    for (name, bytes) in &PACK.pieces {
        device.serve(name, bytes.clone());
    }
    device
}

/// Whether these have come after two minutes: every sound, the tally, MAP02, its song, and MAP03.
fn fetched(mut tab: Tab) -> [bool; 5] {
    tab.send(Command::SetPaused(true));
    tab.seconds(120);
    let archive = &tab.game().assets().archive;
    let has_lump = |name: &str| missing_pieces_of_lump(archive, name.into()).is_empty();
    let has_map = |name: &str| missing_pieces_of_map(archive, name.parse().unwrap()).is_empty();
    let mut sounds = tab.game().assets().info.sounds.iter();
    let has_sounds = sounds.all(|sound| missing_pieces_of_lump(archive, sound.lump).is_empty());
    [has_sounds, has_lump("INTERPIC"), has_map("MAP02"), has_lump("D_STALKS"), has_map("MAP03")]
}

#[test]
fn an_embedded_game_fetches_no_more_than_the_player_can_come_to_next() {
    let with_exit = || on_grid("#####\n#P.E#\n#####");
    let sounds_only = [true, false, false, false, false];
    type SetProps = fn(&mut PageState);
    let cases: [(Start, SetProps, _); 6] = [
        (with_exit(), |_| {}, [true, true, true, true, false]),
        (on_grid("####\n#P.#\n####"), |_| {}, sounds_only),
        (with_exit(), |page| page.after_exit = AfterExit::Stop, sounds_only),
        (with_exit(), |page| page.after_exit = AfterExit::Restart, sounds_only),
        (with_exit(), |page| page.prefetch = Some(Prefetch::Nothing), [false; 5]),
        (with_exit(), |page| page.prefetch = Some(Prefetch::Everything), [true; 5]),
    ];
    for (start, set_props, expected) in cases {
        assert_eq!(fetched(Tab::hosting(&device(), start, set_props)), expected);
    }
}

#[test]
fn a_whole_page_fetches_each_piece_once() {
    let device = device();
    assert_eq!(fetched(Tab::playing(&device)), [true; 5]);
    assert_eq!(device.requests.borrow().len(), 1 + PACK.pieces.len());
}

#[test]
fn a_sprite_that_no_prefetching_has_brought_is_fetched_once_it_is_drawn() {
    let mut tab = Tab::hosting(&device(), on_map("MAP01"), |page| page.prefetch = Some(Prefetch::Nothing));
    let art = |effect: &Effect| if let Effect::SetArt(art) = effect { art.clone() } else { None };
    let art = tab.effects.iter().find_map(art).unwrap();
    let info = &art.assets.info;
    let draw_bfg = || art.cell(info.state(info.weapons[Weapon::Bfg].ready_state), 0);
    assert!(draw_bfg().is_none());
    tab.frames(2);
    assert!(draw_bfg().is_some());
}
