//! Draws `src/tile_pictures.png` from `freedoom2.wad` in the folder `FREEDOOM_DIR`.

mod drawing;

fn main() -> std::io::Result<()> {
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tile_pictures.png"), drawing::all_tiles())
}
