//! `leptos-doom grid`, as a shell runs it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

#[test]
fn it_writes_a_wad_that_check_accepts_and_never_overwrites_the_level() {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("grid");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("level.txt"), "####\n#.z#\n####\n").unwrap();
    fs::write(folder.join("bad.txt"), "#?").unwrap();
    let run = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_leptos-doom"));
        let output = command.current_dir(&folder).args(arguments.split(' ')).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stderr, output.stdout].concat()).unwrap())
    };
    let said = "notice: level.txt: has no start (P); the player starts at row 2, column 2\n\
        warning: level.txt: There is no exit (E).\n\
        level.wad: MAP01, 4 by 3 cells; monsters 1, health 0, ammo 0\n";
    assert_eq!(run("grid level.txt -o level.wad"), (0, said.into()));
    assert_eq!(
        run("check level.wad"),
        (0, "level.wad: a PWAD\n  maps: MAP01\nCompatibility level: v1.9.\nPlays on freedoom2.wad.\n".into())
    );
    let refusal = |text: &str| (1, format!("leptos-doom: {text}\n"));
    assert_eq!(run("grid bad.txt -o bad.wad"), refusal("bad.txt: row 1, column 2: unknown character '?'"));
    assert_eq!(
        run("grid level.txt -o level.txt"),
        refusal("level.txt: is the level itself; write to another file")
    );
}
