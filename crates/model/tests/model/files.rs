//! A model's files, arriving one by one.

use doom_model::{AddedFiles, Finish, MAX_FILE_BYTES, ModelFiles, NamedModel, Up};

const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
const PNG: &[u8] = include_bytes!("samples/check.png");

fn file(path: &str, content: impl AsRef<[u8]>) -> (String, Vec<u8>) {
    (path.into(), content.as_ref().into())
}

fn sample() -> ModelFiles {
    ModelFiles::new("sample.obj", TRIANGLE.as_bytes())
}

fn sign() -> (String, Vec<u8>) {
    file("Sign.OBJ", format!("mtllib paint.mtl\nusemtl paint\n{TRIANGLE}"))
}

fn library() -> (String, Vec<u8>) {
    file("PAINT.mtl", "newmtl paint\nKd 1 0 0\nmap_Kd textures\\Check.png")
}

fn has_texture(model: &NamedModel) -> bool {
    model.mesh.materials.iter().any(|material| matches!(material.finish, Finish::Image(_)))
}

#[test]
fn the_files_may_come_in_any_order() {
    let parts = [sign(), library(), file("check.png", PNG)];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut files = sample();
        let added = order.map(|index| files.add(vec![parts[index].clone()]));
        let model = files.model(Up::Y).unwrap();
        assert_eq!(
            (model.title.as_str(), has_texture(&model), model.warnings.len()),
            ("Sign", true, 0),
            "{order:?}"
        );
        assert_eq!(added[2], AddedFiles::default());
        assert_eq!(added[0].remarks.len(), usize::from(order[0] != 0), "{order:?}");
    }
}

#[test]
fn of_namesakes_the_one_in_the_named_folder_is_taken() {
    let mut files = sample();
    let others = [file("a.zip/old/check.png", "broken"), file("a.zip/readme.txt", "Hello")];
    let added =
        files.add([&[file("a.zip/textures/check.png", PNG), library(), sign()], &others[..]].concat());
    assert_eq!(added, AddedFiles::default());
    assert!(has_texture(&files.model(Up::Y).unwrap()));
}

#[test]
fn a_file_that_cannot_be_read_leaves_the_model() {
    for (bad, message) in [
        (file("check.png", &PNG[..40]), "is a damaged PNG"),
        (file("check.png", vec![0; MAX_FILE_BYTES]), "check.png: would take the textures past 64 MiB"),
        (file("check.ktx", [0xab, 0, 0xff, 1]), "check.ktx"),
        (file("other.obj", "v 0 0 0\nf 1 2 3"), "other.obj:2: the face uses vertex 2"),
        (file("PAINT.mtl", "newmtl paint\nKd x y z"), "PAINT.mtl:2"),
    ] {
        let mut files = sample();
        files.add(vec![sign(), library()]);
        let errors = files.add(vec![bad]).errors;
        let model = files.model(Up::Y).unwrap();
        assert_eq!(
            (model.title.as_str(), model.mesh.materials.last().unwrap().colour),
            ("Sign", [255, 0, 0])
        );
        let messages = [errors, model.warnings].concat();
        assert!(messages.iter().any(|text| text.contains(message)), "{messages:?}");
    }
}

#[test]
fn a_model_needs_no_extension_and_a_second_one_is_named() {
    let mut files = sample();
    files.add(vec![file("download", TRIANGLE)]);
    assert_eq!(files.model(Up::Y).unwrap().title, "download");
    let added = files.add(vec![file("a.obj", TRIANGLE), file("b.obj", TRIANGLE)]);
    assert_eq!(added.remarks, ["b.obj: is not shown; bring one model at a time"]);
}
