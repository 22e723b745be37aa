//! The title screen, when its picture is a PNG or has another name.

use doom_engine::game::Assets;
use doom_scene::FullScreenImage;
use doom_testing::wads::{archive, iwad_lumps, lump, with};

/// A PNG that is grey 10 on the left half, and 200 on the right.
fn halves(width: u32, height: u32) -> Vec<u8> {
    let row = [10, 200].map(|grey| vec![grey; width as usize / 2]).concat();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.write_header().unwrap().write_image_data(&row.repeat(height as usize)).unwrap();
    file
}

/// Four pixels of the title's last row, in an IWAD whose palette is a ramp of greys.
fn last_row_of_title(name: &str, picture: Vec<u8>) -> [Option<u8>; 4] {
    let greys: Vec<u8> = (0..=255).flat_map(|grey| [grey; 3]).collect();
    let iwad = with(iwad_lumps("MAP01"), [lump("PLAYPAL", greys.repeat(14)), lump(name, picture)]);
    let assets = Assets::new(archive([iwad]), &[]).unwrap();
    let screen = FullScreenImage::of_picture("TITLEPIC".into(), &assets).unwrap().flatten(&assets);
    [0, 158, 161, 319].map(|x| screen.pixel(x, 199))
}

#[test]
fn a_large_title_fits_the_screen() {
    for [width, height] in [[320, 200], [640, 400], [640, 480], [1280, 720]] {
        let row = last_row_of_title("TITLEPIC", halves(width, height));
        assert_eq!(row, [10, 10, 200, 200].map(Some), "{width}");
    }
}

#[test]
fn the_bfg_edition_shows_its_own_title() {
    assert_eq!(last_row_of_title("DMENUPIC", halves(320, 200)), [10, 10, 200, 200].map(Some));
}
