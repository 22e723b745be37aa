//! `leptos-doom pack`, as a shell runs it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use doom_content::pack::PackIndex;
use doom_engine::wad::write_wad;
use doom_testing::wads;

#[test]
fn it_keeps_the_maps_that_are_named_and_refuses_what_it_cannot_select() {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("pack");
    let game = write_wad([wads::iwad_lumps("MAP01"), wads::room("MAP02"), wads::room("MAP03")].concat());
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("game.wad"), game).unwrap();
    fs::write(folder.join("other.wad"), wads::iwad("E1M1")).unwrap();
    fs::write(folder.join("mod.wad"), write_wad(wads::room("MAP02"))).unwrap();
    fs::write(folder.join("room.txt"), "####\n#PE#\n####\n").unwrap();
    let pack = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_leptos-doom"));
        command.current_dir(&folder).args(["pack", "-o", "packs"]).args(arguments.split(' '));
        let output = command.output().unwrap();
        if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
    };

    for (arguments, maps) in [("", 3), (" --map map01,MAP03", 2), (" --grid room.txt", 0)] {
        pack(&format!("game.wad{arguments}")).unwrap();
        let index = PackIndex::open("", &fs::read(folder.join("packs/game.wad.pack")).unwrap()).unwrap();
        assert_eq!(index.names().filter(|&name| name == "THINGS".into()).count(), maps, "{arguments}");
    }
    for (arguments, refusal) in [
        ("game.wad --map MAP09", "game.wad: there is no map MAP09"),
        ("game.wad --map first", "is not a map name"),
        ("game.wad --grid absent.txt", "absent.txt: "),
        ("game.wad other.wad --map MAP01", "other.wad: is an IWAD"),
        ("mod.wad --map MAP02", "mod.wad: has neither E1M1 nor MAP01"),
    ] {
        let error = pack(arguments).unwrap_err();
        assert!(error.contains(refusal), "{error}");
    }
}
