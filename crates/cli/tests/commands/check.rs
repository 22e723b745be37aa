use std::fs;
use std::path::Path;
use std::process::Command;

use doom_engine::wad::write_wad;
use doom_testing::samples::{level, pack};
use doom_testing::wads::*;
use serde_json::{Value, json};

/// The exit code, standard output and standard error, in a folder that holds `files` and `iwad`.
fn run(folder: &str, files: &[(&str, Vec<u8>)], arguments: &str) -> (i32, String, String) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in files.iter().chain([&("iwad", iwad("MAP01"))]) {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_leptos-doom"));
    let output = command.args(arguments.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn check_succeeds_when_something_can_be_played() {
    let files = [("a", level("E1M2")), ("page", "<html>".into()), ("boom", vec![201, 0x1d, b'B', 0])];
    let (code, out, errors) = run("check", &files, "check a page absent");
    assert_eq!(
        (code, &*out),
        (0, "a: a PWAD\n  maps: E1M2\nCompatibility level: v1.9.\nPlays on freedoom1.wad.\n")
    );
    assert!(errors.contains("error: page: not a WAD") && errors.contains("error: absent: "), "{errors}");
    for (arguments, cause) in [
        ("check --iwad iwad page", "it is a web page"),
        ("check --iwad iwad a", "a: E1M2 needs the IWAD of DOOM or freedoom1.wad, not iwad"),
        ("check --iwad a a", "a: is not a complete game"),
        ("check boom", "a demo of Boom"),
    ] {
        let (code, _, errors) = run("check", &files, arguments);
        assert!(code == 1 && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn check_prints_json() {
    let (code, out, _) = run("json", &[("p", pack())], "check --json --iwad iwad p");
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((code, &report["playable"], &report["iwad"]), (0, &json!(true), &json!("iwad")));
    assert_eq!(report["maps"][0], json!({ "name": "MAP01", "file": "p/Pack/PACK.WAD", "playable": true }));
    assert_eq!(report["files"][1], json!({ "name": "p", "kind": "zip" }));
    assert_eq!(report["files"][7], json!({ "name": "p/setup.exe", "kind": "other" }));
}

#[test]
fn check_shows_the_compatibility_level_and_takes_another() {
    let files = [("a", write_wad([room("MAP01"), vec![lump("COMPLVL", "mbf21")]].concat()))];
    let report: Value = serde_json::from_str(&run("level", &files, "check --json a").1).unwrap();
    assert_eq!(
        report["complevel"],
        json!({ "name": "mbf21", "number": 21, "reason": "a: lump COMPLVL says mbf21" })
    );
    let (code, out, errors) = run("level", &files, "check --complevel 9 a");
    assert!(
        code == 0 && out.contains("level: Boom (as asked)") && errors.contains("not MBF21"),
        "{out}{errors}"
    );
    assert!(run("level", &files, "check --complevel 17 a").2.contains("is not a compatibility level"));
}

#[test]
fn zips_and_patches_change_what_is_traced() {
    let patch = "Misc 0\nInitial Health = 37\n";
    let files = [
        ("demo", demo()),
        ("run", zip([deflated("run.lmp", demo()), deflated("run.txt", "Fast.")])),
        ("deh", patch.into()),
        ("zip", zip([deflated("a.wad", write_wad([("DEHACKED", patch)]))])),
    ];
    let trace = |arguments: &str| {
        let (code, out, errors) = run("trace", &files, &format!("trace --iwad iwad {arguments}"));
        assert_eq!((code, &*errors), (0, ""));
        out
    };
    assert_ne!(trace("--deh deh demo"), trace("demo"));
    assert_eq!(trace("--deh deh demo"), trace("--file zip run"));
}

#[test]
fn check_lists_alternative_wads_and_a_path_into_the_zip_chooses_one() {
    let files = [
        ("s.zip", include_bytes!("../../../content/tests/files/reported/same-slot.zip").to_vec()),
        ("demo", demo()),
    ];
    let (code, out, _) = run("choices", &files, "check s.zip");
    let listing = "s.zip: a zip archive\ns.zip/ATTACK.WAD: a PWAD\n  maps: MAP01\ns.zip/CANYON.WAD: a PWAD\n  maps: MAP01\n";
    let advice = "Choose one of: s.zip/ATTACK.WAD, s.zip/CANYON.WAD\nCompatibility level: v1.9.\nPlays on freedoom2.wad.\n";
    assert_eq!((code, out), (0, format!("{listing}{advice}")));

    let trace = |file: &str| run("choices", &files, &format!("trace --iwad iwad --file {file} demo"));
    let [both, attack, canyon] = ["s.zip", "s.zip/attack.wad", "s.zip/CANYON.WAD"].map(trace);
    assert!(attack.0 == 0 && attack.1 != canyon.1 && both.1 == canyon.1);
    assert!(both.2.contains("none was chosen") && !canyon.2.contains("chosen"), "{}", both.2);
    assert_eq!(trace("s.zip/other.wad").2, "leptos-doom: s.zip/other.wad: s.zip has no such WAD to choose\n");
}
