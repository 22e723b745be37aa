//! A grid's cells as SVG, with a unit to the cell.

use doom_grid::{Grid, MAX_HEIGHT, Tile};
use doom_workshop::plan::{Chunk, Fill, chunks, thumbnail};
use doom_workshop::tile_pictures::{PNG, SIDE, colour};
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Blob, Url};

/// A pattern for each tile's picture, which all drawings on the page are filled with.
#[component]
pub fn TilePatterns() -> impl IntoView {
    let file = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(PNG))).unwrap_throw();
    let url = Url::create_object_url_with_blob(&file).unwrap_throw();
    let pattern = |tile: Tile| {
        // The outermost pixels are left out, since the next picture would bleed into them.
        let part = format!("1 {} {side} {side}", tile.index() * SIDE + 1, side = SIDE - 2);
        view! {
            <pattern id=format!("tile-{}", tile.index()) patternUnits="userSpaceOnUse" width="1" height="1" viewBox=part>
                <image href=url.clone() width=SIDE height=SIDE * Tile::all().count() />
            </pattern>
        }
    };
    view! { <svg class="tile-patterns" aria-hidden="true">{Tile::all().map(pattern).collect_view()}</svg> }
}

/// The paths of one chunk. They have the tiles' pictures, or else their colours.
pub fn chunk_paths(chunk: &Chunk, has_pictures: Signal<bool>) -> impl IntoView + use<> {
    let path = |(fill, path): (Fill, String)| {
        let paint = move || match fill {
            Fill::Ground(index) | Fill::Tile(index) if has_pictures.get() => format!("url(#tile-{index})"),
            Fill::Ground(index) | Fill::Tile(index) => Tile::all().nth(index).map_or("none", colour).into(),
            Fill::Height(height) => {
                format!("rgb(255 226 150 / {:.2})", (f32::from(height) / f32::from(MAX_HEIGHT)).sqrt() * 0.6)
            }
            Fill::Shadow => "#0007".into(),
        };
        view! { <path d=path fill=paint /> }
    };
    chunk.paths().into_iter().map(path).collect_view()
}

/// The paths of a grid that does not change.
pub fn grid_paths(grid: &Grid, has_pictures: bool) -> impl IntoView + use<> {
    let has_pictures = Signal::stored(has_pictures);
    chunks(grid).iter().map(|chunk| chunk_paths(chunk, has_pictures)).collect_view()
}

/// A small picture of a level, a block or a tile.
#[component]
pub fn Thumbnail(grid: Grid) -> impl IntoView {
    let small = thumbnail(&grid);
    let has_pictures = small.width() == grid.width();
    view! {
        <svg class="thumbnail" aria-hidden="true" viewBox=format!("0 0 {} {}", small.width(), small.height())>
            {grid_paths(&small, has_pictures)}
        </svg>
    }
}
