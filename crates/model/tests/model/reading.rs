//! OBJ and MTL files.

use std::f64::consts::TAU;

use doom_model::*;
use doom_testing::models::*;
use glam::DVec3;
use proptest::prelude::*;

fn refusal(obj: &str) -> String {
    read_with(obj, &[]).unwrap_err().to_string()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_typed() {
    let clean = read_with(CUBE, &[]).unwrap();
    assert_eq!(clean.mesh.polygons.len(), 6);
    let (vertices, faces) = CUBE.split_at(CUBE.find('f').unwrap());
    for obj in [
        CUBE.replace('\n', "\r\n"),
        CUBE.replace('\n', "\r"),
        format!("\u{feff}{}\x1a", CUBE.trim()),
        CUBE.replace(' ', " \t"),
        CUBE.replace('\n', " # a note\n\n  # in C:\\models\\\n"),
        CUBE.replace("f 5 6", "f 5 \\\n 6"),
        CUBE.to_uppercase(),
        CUBE.replace("f 5 6 7 8", "f -4 -3 -2 -1"),
        CUBE.replace("f 5 6 7 8", "o a\ng b c\ns off\nvn 0 0 1\nvt 0 0\nf 5//1 6/1/1 7/1 8/0/0"),
        CUBE.replace("v 1 1 1", "v +1. 1e0 1,000000 1.0"),
        CUBE.replace("v 1 1 1", "v 1, 1, 1"),
        format!("{faces}{vertices}v 900 900 900"),
        format!("{}{faces}", vertices.replace('1', "1e-30")),
        format!("{}{faces}", vertices.replace('1', "4e30")),
    ] {
        assert_eq!(read_with(&obj, &[]).as_ref(), Ok(&clean), "{obj:?}");
    }
}

#[test]
fn z_can_be_up() {
    let import = read_obj("in.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", Up::Z, |_| None).unwrap();
    assert_eq!(import.mesh.polygons[0].normal, DVec3::Y);
}

#[test]
fn a_broken_file_gets_its_name_line_and_cause() {
    for (line, problem) in [
        ("v 1 2", "a vertex needs 3 numbers, and this has 2"),
        ("v 1 two 3", "\"two\" is not a number"),
        ("v 1 nan 3", "\"nan\" is not a finite number below 1e100"),
        ("v 1,250 0 0", "\"1,250\" is ambiguous; write it without a comma"),
        ("f 0 1 2", "the corner \"0\" is vertex 0, but vertices count from 1"),
        ("f 1 2 9", "the face uses vertex 9, but the file has 4"),
        ("f -1 -2 -5", "the corner \"-5\" counts back past the first vertex"),
        ("f 1 2 c", "the corner \"c\" is not a vertex number"),
    ] {
        assert_eq!(refusal(&format!("{SQUARE}{line}")), format!("in.obj:5: {problem}"));
    }
    assert!(refusal(SQUARE).starts_with("in.obj: has no faces"));
    assert!(refusal("v\0 \x000\0").starts_with("in.obj: is not UTF-8 text"));
    assert!(refusal(&format!("{SQUARE}f 1 1 2")).ends_with("all its faces (1) are degenerate"));
    let error = read_with(&format!("mtllib a.mtl\n{CUBE}"), &[("a.mtl", b"newmtl a\nKd 1 0")]).unwrap_err();
    assert_eq!(error.to_string(), "a.mtl:2: a colour needs 3 numbers from 0 to 1");
}

#[test]
fn limits_are_stated() {
    let many = SQUARE.to_owned() + &"f 1 2 3\n".repeat(100_001) + "never read as far as this\nv";
    assert_eq!(refusal(&many), "in.obj: is over the limit of 100000 faces");
    assert!(refusal(&format!("{SQUARE}f{}", " 1".repeat(10_001))).ends_with("limit of 10000 corners"));
}

#[test]
fn what_is_left_out_is_reported() {
    let obj = format!("mtllib gone.mtl\n{CUBE}v 900 0 0\nf 1 2 9\nf 1 1 2\nf 1 2\ncurv 1 2\nl 1 9\np 9");
    let import = read_with(&obj, &[]).unwrap();
    assert_eq!(import.mesh, mesh(CUBE));
    let expected = [
        Warning::UnknownStatement { line: 20, keyword: "curv".into() },
        Warning::LinesAndPoints { line: 21 },
        Warning::MissingLibrary("gone.mtl".into()),
        Warning::DegenerateFaces(3),
    ];
    assert_eq!(import.warnings, expected);
}

#[test]
fn materials_come_from_the_library() {
    let mtl = br"newmtl Material #25
        Kd 1 0.5 0
        Tr 0.25
        newmtl Typed
        kd 10 20 30 # as in a paint program
        newmtl wood
        map_Kd -s 2 2 1 -clamp off C:\Users\me\old wood.png
        newmtl Brick.001
        map_Kd gone.png";
    let uses = ["Material #25", "typed #walls", "wood", "Brick.001", "unheard of"];
    let faces: String = uses.map(|name| format!("usemtl {name}\nf 1 2 3\n")).concat();
    let picture = png(1, 1, |_, _| [9; 4]);
    let files = [("parts/my model.mtl", &mtl[..]), ("parts/old wood.png", &picture)];
    let import = read_with(&format!("mtllib parts\\my model.mtl\n{SQUARE}{faces}"), &files).unwrap();

    let materials = &import.mesh.materials;
    assert_eq!((materials[0].colour, materials[0].opacity), ([255, 128, 0], 0.75));
    assert_eq!(materials[1].colour, [10, 20, 30]);
    assert_eq!(materials[2].finish, Finish::Image(Image::new(&picture).unwrap()));
    assert_eq!(materials[3].finish, Finish::Pattern(Pattern::Brick));
    let expected =
        [Warning::MissingTexture("gone.png".into()), Warning::MissingMaterial("unheard of".into())];
    assert_eq!(import.warnings, expected);
}

#[test]
fn a_palette_texture_becomes_colours() {
    let obj = format!(
        "mtllib v.mtl\nusemtl palette\n{SQUARE}v 2 0 0\nvt 0.00586 0.5\nvt 0.998 0.5
        f 1/1 2/1 3/1\nf 1/1 3/1 4/1\nf 2/2 5/2 3/2"
    );
    let palette = png(256, 1, |x, _| [x as u8, 0, 7, 255]);
    let files = [("v.mtl", &b"newmtl palette\nKd 1 1 1\nmap_Kd v.png"[..]), ("v.png", &palette)];
    let mesh = read_with(&obj, &files).unwrap().mesh;
    let paints: Vec<_> = mesh.polygons.iter().map(|polygon| polygon.paint).collect();
    assert_eq!(paints, [Paint::Colour([1, 0, 7]), Paint::Colour([255, 0, 7])]);
    assert!(!page(&mesh, "").contains("data:"));
}

#[test]
fn coplanar_neighbours_of_one_material_join_round_a_hole() {
    let frame = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 2 1 0\nv 2 2 0\nv 1 2 0
        f 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";
    let joined = mesh(frame);
    assert_eq!(joined.polygons.len(), 1);
    assert_eq!(joined.polygons[0].rings.iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
    assert!((area(&joined) - 8.0 / 9.0).abs() < 1e-9);
    assert_eq!(mesh(&format!("{frame}f 5 6 7 8")).polygons[0].rings.len(), 1);
    assert_eq!(mesh(&format!("{frame}usemtl glass\nf 5 6 7 8")).polygons.len(), 2);
}

#[test]
fn a_bent_concave_face_is_cut_within_its_outline() {
    let dart = mesh("v 0 0 0\nv 2 1 0.1\nv 4 0 0\nv 2 4 0\nf 1 2 3 4");
    assert_eq!(dart.polygons.len(), 2);
    assert!((area(&dart) - 6.0 / 16.0).abs() < 0.002);
}

#[test]
fn solids_face_outwards_however_they_are_wound() {
    let inside_out: String = mesh(CUBE)
        .polygons
        .iter()
        .map(|polygon| face_lines(&polygon.rings[0].iter().rev().copied().collect::<Vec<_>>()))
        .collect();
    for obj in [CUBE.replace("4 3 2 1", "1 2 3 4"), inside_out] {
        assert!(mesh(&obj).polygons.iter().all(|p| !p.is_two_sided && p.normal.dot(p.centre()) > 0.0));
    }
    assert!(mesh(&CUBE.replace("f 4 3 2 1", "")).polygons.iter().all(|polygon| polygon.is_two_sided));
}

#[test]
fn both_sides_of_a_sketchup_face_keep_their_materials() {
    let sheet = mesh(&format!("{SQUARE}usemtl front\nf 1 2 3 4\nusemtl back\nf 4 3 2 1"));
    let sides: Vec<_> = sheet.polygons.iter().map(|p| (p.material, p.normal.z, p.is_two_sided)).collect();
    assert_eq!(sides, [(0, 1.0, false), (1, -1.0, false)]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn joining_keeps_the_surface(obj in voxels()) {
        let mesh = mesh(&obj);
        let coordinates = obj.lines().filter(|line| line.starts_with('v')).map(|line| line.split(' ').nth(1).unwrap().parse::<f64>().unwrap());
        let width = coordinates.clone().fold(f64::MIN, f64::max) - coordinates.fold(f64::MAX, f64::min);
        let (low, high) = mesh.bounds();
        let side = (high.x - low.x) / width;
        let triangles = obj.matches('f').count();
        prop_assert!((area(&mesh) - side * side * triangles as f64 / 2.0).abs() < 1e-9);
        prop_assert!(mesh.polygons.len() <= triangles / 2);
        prop_assert!(mesh.polygons.iter().all(|polygon| !polygon.is_two_sided));
    }

    #[test]
    fn a_flat_concave_face_stays_whole(radii in prop::collection::vec(0.2..1.0, 5..20), normal in point(1.0)) {
        let (x, y) = normal.normalize().any_orthonormal_pair();
        let corner = |(at, radius): (usize, &f64)| {
            let (sine, cosine) = (TAU * at as f64 / radii.len() as f64).sin_cos();
            (x * cosine + y * sine) * radius
        };
        let star = mesh(&face_lines(&radii.iter().enumerate().map(corner).collect::<Vec<_>>()));
        prop_assert_eq!(star.polygons.iter().map(|polygon| polygon.corners().count()).collect::<Vec<_>>(), [radii.len()]);
    }

    #[test]
    fn tangled_faces_give_a_page_of_finite_numbers(
        vertices in prop::collection::vec(prop::array::uniform5(0..3), 8),
        faces in prop::collection::vec(prop::collection::vec(1..=8, 0..8), 1..12),
    ) {
        let mut obj = String::from("mtllib a.mtl\nusemtl a\n");
        obj.extend(vertices.iter().map(|[x, y, z, u, v]| format!("v {x} {y} {z}\nvt {u} {v}\n")));
        obj.extend(faces.iter().map(|face| face.iter().fold("\nf".to_owned(), |line, at| format!("{line} {at}/{at}"))));
        match read_with(&obj, &[("a.mtl", b"newmtl a\nmap_Kd a.gif"), ("a.gif", b"GIF89a")]) {
            Ok(Import { mesh, .. }) => {
                let html = page(DepthTree::new(mesh).unwrap().mesh(), "");
                let faces = html.split_once("<div").unwrap().1;
                prop_assert!(!faces.contains("NaN") && !faces.contains("inf"), "{}", faces);
            }
            Err(error) => prop_assert!(error.to_string().ends_with("are degenerate")),
        }
    }
}
