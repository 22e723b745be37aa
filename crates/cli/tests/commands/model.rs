//! `leptos-doom model`, as a shell runs it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use doom_model::Image;
use doom_testing::models::{SQUARE, png};

/// The page, which must come without a warning.
fn convert(folder: &Path, name: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_leptos-doom"));
    let output = command.current_dir(folder).args(["model", name]).output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).trim()), (Some(0), ""));
    String::from_utf8(output.stdout).unwrap()
}

fn url(bytes: &[u8]) -> String {
    format!("url({})", Image::new(bytes).unwrap().data_url())
}

#[test]
fn the_samples_have_their_textures() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../model/tests/model/samples");
    for (model, property, picture) in [
        ("letter-case.obj", "background-image", "check.png"),
        ("trailing-option.obj", "background-image", "check.png"),
        ("tga.obj", "background-image", "check.tga"),
        ("map-d.obj", "mask-image", "mask.png"),
    ] {
        let declaration = format!("{property}: {}", url(&fs::read(folder.join(picture)).unwrap()));
        assert!(convert(&folder, model).contains(&declaration), "{model}");
    }
}

#[test]
fn folders_libraries_and_textures_are_found_in_any_letter_case() {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("letter-case");
    let picture = png(2, 2, |x, _| [x as u8, 0, 0, 255]);
    fs::create_dir_all(folder.join("Parts/tEx")).unwrap();
    fs::write(folder.join("in.obj"), format!("mtllib PARTS\\LIB.MTL\nusemtl m\n{SQUARE}f 1 2 3 4")).unwrap();
    fs::write(folder.join("Parts/Lib.mtl"), "newmtl m\nmap_Kd TEX/ДУБ.png").unwrap();
    fs::write(folder.join("Parts/tEx/Дуб.PNG"), &picture).unwrap();
    assert!(convert(&folder, "in.obj").contains(&url(&picture)));
}
