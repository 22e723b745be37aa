//! How each tile's picture is put together from the game's textures and sprites.

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::{Picture, PictureId};
use doom_engine::game::Assets;
use doom_engine::wad::Archive;
use doom_export::smallest_png;
use doom_grid::Tile;
use doom_testing::grids::FREEDOOM;
use doom_workshop::tile_pictures::SIDE;

const BLACK: u8 = 0;

/// The PNG of all tiles.
pub fn all_tiles() -> Vec<u8> {
    let assets = Assets::new(Archive::new(FREEDOOM.clone(), []), &[]).unwrap();
    let art = Art::new(Arc::new(assets)).unwrap();
    let pixels: Vec<_> = Tile::all().flat_map(|tile| picture_of(tile, &art).pixels).collect();
    smallest_png(&Picture { width: SIDE, height: pixels.len() / SIDE, pixels }, art.assets.archive.palette())
}

fn picture_of(tile: Tile, art: &Art) -> Picture {
    let assets = &art.assets;
    let wall = |name: &str| PictureId::Wall(name.into()).compose(assets);
    let flat = |name: &str| PictureId::Flat(name.into()).compose(assets);
    let graphic = |name: &str| PictureId::Graphic(name.into()).compose(assets);
    let sprite_of = |symbol| {
        let info = &assets.info;
        let kind = info.kind_numbered(Tile::of(symbol).unwrap().editor_number().unwrap()).unwrap();
        art.frame_picture(info.state(info.thing(kind).spawn_state)).unwrap()
    };
    let door = |name: &str| stretched(&wall(name), SIDE, SIDE);
    let locked_door = |frame: &str, key| {
        let frame = corner(&wall(frame), 8, SIDE);
        let framed = over(over(door("SPCDOOR2"), &frame, 0, 0), &frame, SIDE - 8, 0);
        centred(framed, &sprite_of(key), 36)
    };
    let blank = Picture::blank(SIDE, SIDE);
    let house_front = || corner(&wall("BRWINDOW"), SIDE, 128);
    if tile.symbol() == '8' {
        return stretched(&house_front(), SIDE, SIDE);
    }
    if let Some(texture) = tile.wall_texture() {
        return corner(&wall(texture), SIDE, SIDE);
    }
    match tile.symbol() {
        '.' => flat("FLAT5_4"),
        '~' => flat("FLAT19"),
        'g' => flat("GRASS1"),
        '_' => flat("CEIL5_1"),
        'P' => outlined(&centred(blank, &graphic("PLAYA1"), 56)),
        'E' => centred(flat("GATE4"), &corner(&wall("EXITSIGN"), 32, 16), 64),
        'D' => door("SPCDOOR1"),
        'S' => door("SPCDOOR3"),
        'X' => centred(corner(&wall("STONE2"), SIDE, SIDE), &graphic("STCFN063"), 42),
        'R' => locked_door("DOORRED", 'r'),
        'B' => locked_door("DOORBLU", 'b'),
        'Y' => locked_door("DOORYEL", 'y'),
        'H' => {
            let tiles = flat("FLOOR1_6");
            let roof = Picture::from_fn(60, 26, |x, y| tiles.pixel(x, y).filter(|_| x.abs_diff(30) <= y + 4));
            let front = stretched(&house_front(), 48, 32);
            over(over(blank, &front, 8, 29), &roof, 2, 3)
        }
        'O' => over(blank, &stretched(&corner(&wall("MODWALL3"), SIDE, 128), 40, 60), 12, 2),
        'p' => centred(flat("GRASS1"), &sprite_of('t'), 48),
        symbol => {
            let sprite = sprite_of(symbol);
            // Small things are enlarged, but stay smaller than monsters.
            outlined(&centred(blank, &sprite, (sprite.width.max(sprite.height) * 2).clamp(40, 58)))
        }
    }
}

/// The top left part of a picture, which repeats if it is too small.
fn corner(picture: &Picture, width: usize, height: usize) -> Picture {
    Picture::from_fn(width, height, |x, y| picture.pixel(x % picture.width, y % picture.height))
}

fn stretched(picture: &Picture, width: usize, height: usize) -> Picture {
    Picture::from_fn(width, height, |x, y| {
        picture.pixel(x * picture.width / width, y * picture.height / height)
    })
}

/// Draws a picture in the middle of another, with its longer side at this length.
fn centred(below: Picture, picture: &Picture, side: usize) -> Picture {
    let longer = picture.width.max(picture.height);
    let fitted = stretched(picture, picture.width * side / longer, picture.height * side / longer);
    over(below, &fitted, (SIDE - fitted.width) / 2, (SIDE - fitted.height) / 2)
}

/// Draws a black line round a sprite, which sets it off from any ground.
fn outlined(sprite: &Picture) -> Picture {
    let near = |at: usize| at.saturating_sub(1)..(at + 2).min(SIDE);
    let is_beside = |x, y| near(y).any(|y| near(x).any(|x| sprite.pixel(x, y).is_some()));
    Picture::from_fn(SIDE, SIDE, |x, y| sprite.pixel(x, y).or(is_beside(x, y).then_some(BLACK)))
}

fn over(mut below: Picture, picture: &Picture, left: usize, top: usize) -> Picture {
    for y in 0..picture.height {
        for x in 0..picture.width {
            let pixel = &mut below.pixels[(top + y) * SIDE + left + x];
            *pixel = picture.pixel(x, y).or(*pixel);
        }
    }
    below
}
