//! `leptos-doom export`, as a shell runs it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use doom_testing::freedoom_path;

const LEVEL: &str = "#####\r\n#P.E#\r\n#####\r\n";

/// In a folder with a good grid and a bad one. Gives the folder, or else the message.
fn export(test: &str, arguments: &str) -> Result<PathBuf, String> {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(test);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("level.txt"), LEVEL).unwrap();
    fs::write(folder.join("bad.txt"), "###\n#§#\n###\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_leptos-doom"));
    command.current_dir(&folder).args(["export", "--iwad"]).arg(freedoom_path("freedoom2.wad"));
    let output = command.args(arguments.split(' ')).output().unwrap();
    if output.status.success() { Ok(folder) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[test]
fn a_grid_is_exported_without_naming_a_map() {
    let folder = export("export-grid", "--file level.txt -o page.html").unwrap();
    let html = fs::read_to_string(folder.join("page.html")).unwrap();
    assert!(html.contains("<title>level: MAP01</title>"));
    assert_eq!(html.matches("name=stop").count(), 3);
}

#[test]
fn errors_name_the_file_and_the_cause() {
    for (arguments, message) in [
        ("--map E1M1", "freedoom2.wad: there is no map E1M1"),
        ("--file bad.txt", "bad.txt: "),
        ("--file level.txt -o ./level.txt", "./level.txt: is one of the files to read"),
        ("--file level.txt -o missing/page.html", "missing/page.html: "),
    ] {
        let error = export("export-errors", arguments).unwrap_err();
        assert!(error.contains(message), "{arguments}: {error}");
    }
}
