//! The picture of each tile, for the palette and the plan.
//!
//! They are all in one small file, since the game's own textures and sprites lie in many pieces of its pack.
//! `cargo run -p leptos-doom-workshop --example tile_pictures` draws it from Freedoom.

use doom_grid::Tile;

/// A PNG with the pictures below each other, in the order of [`Tile::all`].
pub const PNG: &[u8] = include_bytes!("tile_pictures.png");
/// The width and height of one picture, in pixels.
pub const SIDE: usize = 64;

/// The colour that stands for a tile where its picture would be too small to tell, as `#rrggbb`.
pub fn colour(tile: Tile) -> &'static str {
    match tile.symbol() {
        '#' => "#303234",
        '2' => "#8a5a34",
        '3' => "#9c6b30",
        '4' => "#c4c4c8",
        '5' => "#2c3aa8",
        '6' => "#9b2420",
        '7' => "#5a6e4c",
        '8' => "#6e5230",
        '9' => "#4a4e54",
        '.' => "#707070",
        '~' => "#858585",
        'g' => "#2f5426",
        '_' => "#242424",
        'P' => "#4ade80",
        'E' => "#f0f0f0",
        'D' => "#c9a26b",
        'S' => "#5fb8b8",
        'X' => "#8d7aa8",
        'R' => "#e5484d",
        'B' => "#4d7cf0",
        'Y' => "#e6c229",
        'r' => "#ff7a7e",
        'b' => "#86a8ff",
        'y' => "#ffe566",
        'z' => "#d98c7a",
        's' => "#d9765f",
        'w' => "#d95f43",
        'i' => "#d9822b",
        'd' => "#e06c9f",
        'c' => "#d63a5a",
        'k' => "#b8452e",
        '+' => "#8fd6ff",
        'h' => "#5ec2ff",
        '$' => "#ffd24d",
        'v' => "#6fcf97",
        'a' => "#c7c77a",
        'e' => "#d6b36a",
        'G' => "#bcd0d6",
        'C' => "#9fb9c2",
        'L' => "#fff2b3",
        'T' => "#ff9b54",
        'U' => "#7aa2ff",
        'V' => "#7aff9b",
        'I' => "#9aa58f",
        'o' => "#7f9c5a",
        't' => "#5c8a3c",
        'H' => "#c0694a",
        'O' => "#7fa3c2",
        _ => "#58a447",
    }
}
