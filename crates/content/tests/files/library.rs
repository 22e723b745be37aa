//! Library cards, the load order, and files that are refused for having nothing to play.

use doom_content::files::{Card, DemoFile, FileSet, LoadOrder};
use doom_content::pack::{PackIndex, split};
use doom_engine::game::Assets;
use doom_engine::wad::{WadFile, write_wad};
use doom_testing::wads::*;

fn broken_room(marker: &str) -> Lumps {
    let mut lumps = room(marker);
    data(&mut lumps, "LINEDEFS")[10] = 99;
    lumps
}

fn card() -> Card {
    let extras = vec![lump("TITLEPIC", picture()), lump("DEMO1", demo())];
    let bytes = zip([
        deflated("a.wad", write_wad([room("MAP01"), broken_room("MAP02"), extras].concat())),
        deflated("a.bex", "[STRINGS]\nHUSTR_1 = Front Door"),
        deflated("a.txt", "Read me"),
        deflated("runs/fast.lmp", demo()),
    ]);
    let assets = Assets::new(archive([iwad_lumps("MAP01")]), &[]).unwrap();
    Card::new(&FileSet::playable("a.zip", bytes).unwrap(), 1234, &assets, &[[9; 3]; 256])
}

#[test]
fn a_card_tells_all_that_a_file_holds() {
    let card = card();
    assert_eq!(
        (&*card.content, card.has_iwad, card.has_wad_or_patch),
        ("a zip archive with a.bex, a.wad, for v1.9", false, true)
    );
    assert!(card.title_picture.unwrap().starts_with(b"\x89PNG"));
    assert_eq!(card.texts, [("a.zip/a.txt".into(), "Read me".into())]);
    assert_eq!(card.demos.iter().map(|demo| &demo.name).collect::<Vec<_>>(), ["DEMO1", "/runs/fast.lmp"]);
    let ([map], [notice]) = (&card.maps[..], &card.notices[..]) else { panic!("{:?}", card.notices) };
    assert_eq!((&*map.name, &*map.title), ("MAP01", "Front Door"));
    assert_eq!(map.thumbnail.walls, "M0 200 0 0 200 0 200 200 0 200");
    assert!(notice.starts_with("a.zip/a.wad: MAP02 is broken: line 0"), "{notice}");
}

#[test]
fn what_version_1_stored_still_loads() {
    let mut stored = Card::from_bytes(include_bytes!("samples/version-1.card")).unwrap();
    assert!(stored.title_picture.take().unwrap().starts_with(b"\x89PNG"));
    assert_eq!(
        stored,
        Card { title_picture: None, content: "a zip archive with a.bex, a.wad".into(), ..card() }
    );
    let order = LoadOrder(vec!["b.wad".into(), "a.zip".into()]);
    assert_eq!(LoadOrder::from_bytes(include_bytes!("samples/version-1.order")), Ok(order));
    assert!(Card::from_bytes(&card().to_bytes()[..40]).unwrap_err().to_string().starts_with("is damaged"));
}

#[test]
fn version_1_is_written_byte_for_byte() {
    let card = include_bytes!("samples/version-1.card");
    assert_eq!(Card::from_bytes(card).unwrap().to_bytes(), card);
    let order = include_bytes!("samples/version-1.order");
    assert_eq!(LoadOrder::from_bytes(order).unwrap().to_bytes(), order);
}

#[test]
fn a_file_with_nothing_to_play_is_refused() {
    let refusal = |bytes| FileSet::playable("x", bytes).err();
    assert!(refusal(write_wad(broken_room("MAP01"))).unwrap().starts_with("x: MAP01 is broken"));
    assert_eq!(refusal(write_wad([broken_room("MAP01"), room("MAP02")].concat())), None);
    assert!(refusal(vec![106, 2, 1, 1]).unwrap().ends_with("a demo of DOOM v1.6"));
    assert_eq!(refusal(zip([deflated("a", [106, 2, 1, 1]), deflated("b", demo())])), None);
}

#[test]
fn a_demo_is_taken_out_of_its_zip() {
    let bytes = zip([deflated("run.txt", "0:01"), deflated("run.lmp", demo())]);
    assert_eq!(DemoFile::unpack("run.zip", bytes).unwrap().bytes, demo());
}

#[test]
fn a_pack_serves_as_the_iwad_before_its_pictures_have_arrived() {
    let plain = WadFile::parse("game.wad", iwad("MAP01")).unwrap();
    let packed = split(&plain, |bytes| format!("{:08x}.bin", doom_engine::checksum::crc32(bytes)));
    let pack = PackIndex::open("game.pack", &packed.index).unwrap();
    assert!(pack.pieces()[0].receive(packed.pieces[0].1.clone()));

    let game_on = |iwad| {
        let mut set = FileSet::unpack([("a.wad", write_wad(room("MAP07")))]).unwrap();
        set.add_pack(iwad, false);
        set.take_game().unwrap()
    };
    let game = game_on(pack);
    assert_eq!(game.fingerprint(), game_on(plain).fingerprint());
    let name = game.first_added_map().unwrap();
    let Assets { archive, textures, .. } = Assets::new(game.archive, &[]).unwrap();
    assert!(archive.lump("BRICK").unwrap().data.is_empty());
    assert_eq!(doom_engine::map::Map::load(&archive, name).unwrap().notices(&archive, &textures), [""; 0]);
}
