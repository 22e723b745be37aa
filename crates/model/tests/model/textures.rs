//! The pictures that a material names.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use doom_model::*;
use doom_testing::models::*;
use proptest::prelude::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// A square whose material has these statements.
fn square(statements: &str, files: &[(&str, &[u8])]) -> Import {
    let obj = format!("mtllib a.mtl\nusemtl a\n{SQUARE}vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4");
    let mtl = format!("newmtl a\n{statements}\nnewmtl unused\nmap_Bump gone.png");
    read_with(&obj, &[files, &[("a.mtl", mtl.as_bytes())]].concat()).unwrap()
}

/// What a browser is given, from the top row down.
fn samples(image: &Image) -> Vec<u8> {
    let file =
        BASE64_STANDARD.decode(image.data_url().strip_prefix("data:image/png;base64,").unwrap()).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut samples).unwrap();
    samples
}

fn stripes() -> Vec<u8> {
    png(2, 2, |x, _| [RED, BLUE][x as usize])
}

#[test]
fn options_are_read_on_either_side_of_the_name() {
    let picture = stripes();
    for name in ["a.png", "old oak - 2.png", "2 -s 1.png", "-a.png", "7"] {
        let read =
            |line: &str| square(&format!("map_Kd {}", line.replace("NAME", name)), &[(name, &picture)]);
        let expected = read("-s 2 3 1 -o 0.5 0 0 NAME");
        assert_eq!(expected.warnings, []);
        assert_ne!(expected, read("NAME"));
        for line in [
            "NAME -s 2 3 -o 0.5",
            "-bm 1 -o 0,5 0 0 NAME -S 2 3 1 -clamp off",
            "-blendu on \"NAME\" -mm 0 1 -s 2 3 -o .5 -bm 0.2 # wood",
        ] {
            assert_eq!(read(line), expected, "{line} with {name}");
        }
    }
}

#[test]
fn a_name_in_another_letter_case_is_matched_or_guessed() {
    assert_eq!(find_in_any_case(&["A.png", "a.png"], "a.png"), Some(1));
    assert_eq!(find_in_any_case(&["b.png", "É.png"], "é.PNG"), Some(1));
    let variants = case_variants("Maps/oAK.Png");
    for path in ["maps/oak.png", "Maps/oAK.png", "Maps/OAK.PNG", "maps/Oak.png"] {
        assert!(variants.iter().any(|variant| variant == path), "{path}");
    }
}

#[test]
fn a_library_from_windows_names_its_texture() {
    let utf16: Vec<u8> =
        "\u{feff}newmtl a\r\nmap_Kd é.png".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for library in [&utf16[..], b"newmtl a\r\nmap_Kd \xe9.png"] {
        let import = square("", &[("a.mtl", library), ("é.png", &stripes())]);
        assert_eq!(import.mesh.materials[0].finish, Finish::Image(Image::new(&stripes()).unwrap()));
    }
}

#[test]
fn a_mask_is_its_alpha_if_it_has_any_or_the_channel_named_or_else_its_brightness() {
    let (opaque, holed) = (stripes(), png(2, 2, |x, _| [0, 0, 0, 255 * x as u8]));
    let files = [("a.png", &png(2, 1, |_, _| GREEN)[..]), ("opaque.png", &opaque), ("holed.png", &holed)];
    let mask = |statements: &str| {
        let import = square(statements, &files);
        assert_eq!(import.warnings, []);
        import.mesh.materials[0].mask.as_ref().map(|mask| (samples(&mask.image), mask.uses_alpha))
    };
    assert_eq!(mask("map_Kd a.png\nmap_d opaque.png"), Some(([RED, BLUE, RED, BLUE].concat(), false)));
    assert_eq!(mask("map_d holed.png\nmap_Kd a.png").map(|mask| mask.1), Some(true));
    assert_eq!(mask("map_d opaque.png -imfchan b"), Some((vec![0, 255, 0, 255], false)));
    // Exporters name the texture again to say that its alpha counts.
    assert_eq!(mask("map_Kd holed.png\nmap_d holed.png"), None);
    assert_eq!(mask("map_Kd opaque.png\nmap_d opaque.png"), None);
}

#[test]
fn a_mask_alone_cuts_the_colour_which_shows_from_both_sides() {
    let mesh = square("Kd 0 1 0\nd 0\nmap_d mask.png", &[("mask.png", &stripes())]).mesh;
    let Material { finish: Finish::Image(image), opacity, .. } = &mesh.materials[0] else { panic!() };
    assert_eq!((samples(image), *opacity), (GREEN.into(), 1.0));
    assert!(matches!(mesh.polygons[0], Polygon { paint: Paint::Mapped(_), is_two_sided: true, .. }));
}

#[test]
fn what_a_material_loses_is_reported() {
    let picture = stripes();
    let files = [
        ("a.png", &picture[..]),
        ("b.png", &png(2, 1, |_, _| RED)),
        ("cut.png", &picture[..40]),
        ("a.dds", b"DDS "),
    ];
    let unused = |names: &[&str]| Warning::UnusedProperties(names.iter().map(|&name| name.into()).collect());
    for (statements, warning) in [
        ("map_Kd cut.png", Warning::UnusableTexture("cut.png".into(), ImageError::DamagedPng)),
        ("map_d a.dds", Warning::UnusableMask("a.dds".into(), ImageError::UnknownFormat)),
        ("map_d gone.png", Warning::MissingMask("gone.png".into())),
        ("map_Kd a.png\nmap_d -s 2 b.png", Warning::MaskPlacement("b.png".into())),
        ("map_Kd a.png -clamp on\nmap_Ka a.png\nKe 0 0 0\nNs 10", unused(&["-clamp"])),
        ("bump a.png\nmap_Ks a.png\nKe 1 0 0\nmap_Ka a.png", unused(&["bump", "ke", "map_ka", "map_ks"])),
    ] {
        assert_eq!(square(statements, &files).warnings, [warning]);
    }
}

/// A TGA file of two by two pixels. A colour map starts at index 5.
fn tga(kind: u8, depth: u8, descriptor: u8, map: (u8, &[u8]), data: &[u8]) -> Vec<u8> {
    let (map_depth, entries) = map;
    let count = entries.len() as u8 / map_depth.div_ceil(8).max(1);
    let header =
        [2, count.min(1), kind, 5, 0, count, 0, map_depth, 0, 0, 0, 0, 2, 0, 2, 0, depth, descriptor];
    [&header, &b"id"[..], entries, data].concat()
}

#[test]
fn a_tga_of_every_usual_type_is_the_same_picture() {
    let none = (0, &[][..]);
    let from_top = 0x20;
    let [red, green, blue] = [[0, 0, 255], [0, 255, 0], [255, 0, 0]];
    let with_alpha = |alpha| [red, red, green, blue].map(|[a, b, c]| [a, b, c, alpha]).concat();
    let short = [0, 0x7c, 0, 0x7c, 0xe0, 3, 0x1f, 0];
    let footer = [&[255; 8][..], b"TRUEVISION-XFILE.\0"].concat();
    for (index, file) in [
        tga(2, 24, from_top, none, &[red, red, green, blue].concat()),
        tga(2, 24, 0, none, &[green, blue, red, red].concat()),
        tga(2, 24, 0x10, none, &[blue, green, red, red].concat()),
        tga(2, 24, 0x30, none, &[red, red, blue, green].concat()),
        tga(2, 32, from_top | 8, none, &[with_alpha(255), footer].concat()),
        tga(2, 32, from_top, none, &with_alpha(0)),
        tga(2, 16, from_top | 1, none, &short),
        tga(2, 15, from_top, none, &short),
        tga(10, 24, from_top, none, &[&[0x81][..], &red, &[1], &green, &blue].concat()),
        tga(1, 8, from_top, (24, &[red, green, blue].concat()), &[5, 5, 6, 7]),
        tga(1, 8, from_top, (15, &short), &[5, 6, 7, 8]),
        tga(9, 8, from_top, (32, &with_alpha(255)), &[0x81, 5, 1, 7, 8]),
    ]
    .iter()
    .enumerate()
    {
        assert_eq!(samples(&Image::new(file).unwrap()), [RED, RED, GREEN, BLUE].concat(), "{index}");
    }
}

#[test]
fn a_tga_keeps_its_greys_and_its_alpha() {
    let first = |kind, depth, descriptor: u8, data: &[u8]| {
        samples(&Image::new(&tga(kind, depth, 0x20 | descriptor, (0, &[]), data)).unwrap())[..4].to_vec()
    };
    assert_eq!(first(3, 8, 0, &[9; 4]), [9, 9, 9, 255]);
    assert_eq!(first(11, 16, 8, &[0x83, 9, 70]), [9, 9, 9, 70]);
    assert_eq!(first(10, 32, 8, &[0x83, 1, 2, 3, 70]), [3, 2, 1, 70]);
    assert_eq!(first(10, 16, 1, &[0x80, 0x1f, 0, 0x82, 0, 0x80]), [0, 0, 255, 0]);
}

#[test]
fn a_tga_that_is_cut_short_or_huge_is_refused() {
    let mut huge = tga(10, 24, 0, (0, &[]), &[255; 400]);
    huge[12..16].fill(255);
    for file in [tga(2, 24, 0, (0, &[]), &[0; 11]), tga(10, 24, 0, (0, &[]), &[0x81, 0, 0, 0]), huge] {
        assert_eq!(Image::new(&file), Err(ImageError::UnknownFormat));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_tga_is_whole_or_refused(
        kind in prop::sample::select(vec![1, 2, 3, 9, 10, 11]),
        depths in prop::array::uniform2(prop::sample::select(vec![8, 15, 16, 24, 32])),
        descriptor: u8,
        [map, data] in prop::array::uniform2(prop::collection::vec(any::<u8>(), 0..24)),
    ) {
        if let Ok(image) = Image::new(&tga(kind, depths[0], descriptor, (depths[1], &map), &data)) {
            prop_assert_eq!(samples(&image).len(), 16);
        }
    }
}
