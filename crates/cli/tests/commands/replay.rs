//! The commands that play a demo, as a shell runs them.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use doom_engine::wad::write_wad;
use doom_testing::wads;
use serde_json::{Value, json};

/// A folder with a game whose first map has an exit, a demo that takes it, and some bad files.
fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut game = wads::iwad_lumps("MAP01");
    *wads::data(&mut game, "THINGS") = wads::words(&[32, 256, 180, 1, 7]);
    wads::data(&mut game, "LINEDEFS")[6] = 11;
    let iwad = [b"I", &write_wad(game)[1..]].concat();
    let header = |map| vec![109, 2, 1, map, 0, 0, 0, 0, 0, 1, 0, 0, 0];
    std::fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in [
        ("cut.wad", iwad[..iwad.len() / 2].to_vec()),
        ("game.wad", iwad),
        ("page.wad", b"<html>Not found</html>".to_vec()),
        ("run.lmp", [header(1), vec![0; 4 * 70], vec![0, 0, 0, 2], vec![0; 4], vec![0x80]].concat()),
        ("long.lmp", [header(1), vec![0; 4 * 20_000], vec![0x80]].concat()),
        ("room.txt", b"####\n#PE#\n####\n".to_vec()),
        ("bad.txt", b"#?".to_vec()),
        ("walk.lmp", [header(1), [25, 0, 0, 0].repeat(14), [0, 0, 0, 2].repeat(3), vec![0x80]].concat()),
        ("map9.lmp", [header(9), vec![0x80]].concat()),
        ("boom.lmp", b"\xc9\x1dBoom\xe6".to_vec()),
    ] {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    folder
}

fn command(test: &str, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_leptos-doom"));
    command.current_dir(folder(test)).args(arguments.split(' '));
    command
}

/// The exit status, stdout and stderr.
fn run(test: &str, arguments: &str) -> (i32, String, String) {
    let output = command(test, arguments).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

#[test]
fn help_is_everywhere() {
    for (arguments, word) in [("--help", "stats"), ("trace --help", "--iwad"), ("stats --help", "--file")] {
        let (status, out, _) = run("help", arguments);
        assert!(status == 0 && out.contains("Usage:") && out.contains(word), "{out}");
    }
}

#[test]
fn a_demo_gives_a_line_for_each_level_and_a_record_for_each_tic() {
    let (status, out, errors) = run("plays", "stats --iwad game.wad run.lmp");
    assert_eq!((status, out.as_str()), (0, "MAP01 0:02 0/0 0/0 0/0\n"), "{errors}");
    let (_, trace, _) = run("plays", "trace --iwad game.wad run.lmp");
    assert_eq!(trace.lines().filter(|line| line.starts_with("T ")).count(), 71);
    assert_eq!((trace.lines().nth(1), trace.lines().last()), (Some("L MAP01"), Some("I 71")));
}

fn stats_json(test: &str, arguments: &str) -> Value {
    let (status, out, errors) = run(test, &format!("stats --json --iwad game.wad {arguments}"));
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn json_has_the_tics_of_each_level_and_the_options_of_the_demo() {
    let none = json!({ "found": 0, "total": 0 });
    let level = json!({
        "map": "MAP01", "tics": 71, "seconds": 71.0 / 35.0, "kills": none, "items": none, "secrets": none,
    });
    let expected = json!({
        "map": "MAP01", "skill": 3, "no_monsters": false, "fast": false, "respawn": false, "multiplayer": false,
        "coop_spawns": false, "deathmatch": false, "players": 1, "tics": 72, "levels": [level], "notices": [],
    });
    assert_eq!(stats_json("json", "run.lmp"), expected);
    assert_eq!(stats_json("json", "long.lmp")["levels"], json!([]));
}

#[test]
fn a_grid_plays_as_the_wad_that_is_compiled_from_it() {
    assert_eq!(run("grid-run", "grid room.txt -o room.wad").0, 0);
    let stats = stats_json("grid-run", "--grid room.txt walk.lmp");
    assert_eq!(stats["levels"].as_array().unwrap().len(), 1, "{stats}");
    assert_eq!(stats, stats_json("grid-run", "--file room.wad walk.lmp"));
    assert_ne!(stats, stats_json("grid-run", "walk.lmp"));
}

#[test]
fn a_bad_file_gets_one_line_that_names_it() {
    for (arguments, file, cause) in [
        ("--iwad absent.wad run.lmp", "absent.wad", "os error 2"),
        ("--iwad cut.wad run.lmp", "cut.wad", "director"),
        ("--iwad game.wad --file page.wad run.lmp", "page.wad", "web page"),
        ("--iwad game.wad --grid bad.txt run.lmp", "bad.txt", "unknown character"),
        ("--iwad game.wad boom.lmp", "boom.lmp", "Boom"),
        ("--iwad game.wad map9.lmp", "game.wad", "MAP09"),
    ] {
        let (status, out, errors) = run("bad", &format!("trace {arguments}"));
        assert_eq!((status, out.as_str(), errors.lines().count()), (1, "", 1), "{errors}");
        assert!(errors.contains(file) && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = command("pipe", "trace --iwad game.wad long.lmp");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
