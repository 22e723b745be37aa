//! PNGs in place of pictures, flats and patches, and the title of the BFG Edition.

use doom_content::files::{Card, FileSet};
use doom_content::image::{PictureId, SpriteSheet};
use doom_content::pack::{PackIndex, split};
use doom_engine::game::Assets;
use doom_engine::wad::{Archive, WadFile, write_wad};
use doom_testing::samples::level;
use doom_testing::wads::*;
use png::ColorType;

/// The palette is a ramp of greys, so that a grey is its own index.
fn grey_iwad() -> Lumps {
    let greys: Vec<u8> = (0..=255).flat_map(|grey| [grey; 3]).collect();
    with(iwad_lumps("MAP01"), [lump("PLAYPAL", greys.repeat(14))])
}

fn assets(pwad: Lumps) -> Assets {
    Assets::new(archive([grey_iwad(), pwad]), &[]).unwrap()
}

pub fn png(size: [u32; 2], colour: ColorType, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size[0], size[1]);
    encoder.set_color(colour);
    if colour == ColorType::Indexed {
        encoder.set_palette(vec![0, 255, 255, 10, 10, 10, 200, 200, 200]);
        encoder.set_trns(vec![0]);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

/// Grey 10 on the left half, and 200 on the right.
fn halves(width: u32, height: u32) -> Vec<u8> {
    let row = [10, 200].map(|grey| vec![grey; width as usize / 2]).concat();
    png([width, height], ColorType::Grayscale, &row.repeat(height as usize))
}

#[test]
fn every_kind_of_png_takes_the_nearest_colours_and_keeps_its_holes() {
    for (colour, samples, first) in [
        (ColorType::Indexed, &[0, 1, 2][..], None),
        (ColorType::Rgba, &[9, 9, 9, 127, 9, 10, 11, 128, 190, 200, 210, 255], None),
        (ColorType::GrayscaleAlpha, &[9, 0, 10, 255, 200, 255], None),
        (ColorType::Rgb, &[0, 0, 0, 10, 10, 10, 200, 200, 200], Some(0)),
        (ColorType::Grayscale, &[0, 10, 200], Some(0)),
    ] {
        let assets = assets(vec![lump("M_DOOM", png([3, 1], colour, samples))]);
        let picture = PictureId::Graphic("M_DOOM".into()).compose(&assets);
        assert_eq!(picture.pixels, [first, Some(10), Some(200)], "{colour:?}");
    }
}

#[test]
fn a_png_serves_as_a_patch_and_as_a_flat_of_any_size() {
    let flats = vec![lump("FF_START", ""), lump("FLOOR", halves(128, 128)), lump("FF_END", "")];
    let assets = assets([flats, vec![lump("BRICK", halves(64, 128))]].concat());
    for id in [PictureId::Wall("WALL".into()), PictureId::Sky("WALL".into()), PictureId::Flat("FLOOR".into())]
    {
        let picture = id.compose(&assets);
        assert_eq!((picture.width, picture.pixel(31, 63), picture.pixel(32, 63)), (64, Some(10), Some(200)));
    }
}

#[test]
fn sprites_have_their_grab_offsets_in_a_wad_and_in_a_pack() {
    let plain = WadFile::parse("png.wad", include_bytes!("reported/png.wad").into()).unwrap();
    let packed = split(&plain, |bytes| format!("{:08x}.bin", doom_engine::checksum::crc32(bytes)));
    let pack = PackIndex::open("png.pack", &packed.index).unwrap();
    for (piece, (_, bytes)) in pack.pieces().iter().zip(packed.pieces) {
        assert!(piece.receive(bytes));
    }
    for wad in [plain, pack] {
        let archive = Archive::new(WadFile::parse("i", write_wad(grey_iwad())).unwrap(), [wad]);
        for (sprite, expected) in [(b"COLU", (32, 56, 16, 56)), (b"PISG", (48, 64, -136, -104))] {
            let sheet = SpriteSheet::lay_out(&archive, *sprite);
            let cell = sheet.cell(0, 0).unwrap();
            assert_eq!((cell.width, cell.height, cell.left, cell.top), expected);
            let picture = sheet.picture_at([cell.x, cell.y], &archive).unwrap();
            assert!(picture.pixels.iter().all(Option::is_some));
        }
    }
}

#[test]
fn a_large_title_fits_the_card() {
    for [width, height] in [[320, 200], [640, 400], [640, 480], [1280, 720]] {
        let title = vec![lump("TITLEPIC", halves(width, height))];
        let assets = assets(title.clone());
        let set = FileSet::playable("a", write_wad(title)).unwrap();
        let file = Card::new(&set, 0, &assets, assets.archive.palette()).title_picture.unwrap();
        assert_eq!(png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap().info().height, 200);
    }
}

fn bfg_edition() -> Vec<u8> {
    write_wad(with(grey_iwad(), [lump("DMENUPIC", halves(320, 200))]))
}

#[test]
fn the_bfg_edition_is_an_iwad_with_its_own_title() {
    let mut set = FileSet::unpack([("b", bfg_edition())]).unwrap();
    assert_eq!(set.missing_iwad(), None);
    let assets = Assets::new(set.clone().take_game().unwrap().archive, &[]).unwrap();
    assert!(Card::new(&set, 0, &assets, assets.archive.palette()).title_picture.is_some());

    let conversion = with(grey_iwad(), [lump("DMENUPIC", picture()), lump("TITLEPIC", picture())]);
    set.add("c", write_wad(conversion)).unwrap();
    assert_eq!((set.iwads.len(), set.pwads.len()), (1, 1));
}

#[test]
fn the_bfg_edition_keeps_the_fingerprints_that_it_had_as_a_pwad() {
    let of = |chosen: Option<Vec<u8>>, others: Vec<Vec<u8>>| {
        let mut set = FileSet::default();
        if let Some(iwad) = chosen {
            set.add_iwad("iwad", iwad).unwrap();
        }
        for (number, bytes) in others.into_iter().enumerate() {
            set.add(&number.to_string(), bytes).unwrap();
        }
        set.take_game().unwrap().fingerprint()
    };
    let first_game = write_wad(with(iwad_lumps("E1M1"), [lump("DMENUPIC", picture())]));
    for (freedoom, game) in [("freedoom1.wad", first_game), ("freedoom2.wad", bfg_edition())] {
        let freedoom = std::fs::read(doom_testing::freedoom_path(freedoom)).unwrap();
        assert_eq!(of(None, vec![game.clone()]), of(Some(freedoom), vec![game]));
    }
    let layers = || vec![level("MAP02"), bfg_edition(), level("MAP03")];
    assert_eq!(of(None, [layers(), vec![iwad("MAP01")]].concat()), of(Some(iwad("MAP01")), layers()));
    let signed = [b"I", &bfg_edition()[1..]].concat();
    assert_eq!(of(Some(bfg_edition()), vec![]), of(None, vec![signed]));
}
