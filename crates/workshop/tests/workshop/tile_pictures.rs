//! The file of the tiles' pictures.

#[path = "../../examples/tile_pictures/drawing.rs"]
mod drawing;

use std::collections::HashSet;
use std::io::Cursor;

use doom_grid::Tile;
use doom_workshop::tile_pictures::{PNG, SIDE};

fn pixels(file: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rgba).unwrap();
    rgba
}

#[test]
fn it_has_freedooms_own_picture_for_each_tile() {
    let rgba = pixels(PNG);
    let advice = "run `cargo run -p leptos-doom-workshop --example tile_pictures`";
    assert!(rgba == pixels(&drawing::all_tiles()), "{advice}");
    assert_eq!(rgba.chunks(SIDE * SIDE * 4).collect::<HashSet<_>>().len(), Tile::all().count());
}
