//! Which pieces of a pack are still missing for a lump, a map or a picture.

use doom_engine::game::Assets;
use doom_engine::map::{self, MapName};
use doom_engine::sorting::sort_by_key;
use doom_engine::wad::{Archive, Location, LumpName};

use crate::image::PictureId;

/// A piece of a pack: the index of its file in the archive, and its own index in that file.
pub type PieceId = (usize, usize);

/// The piece that holds a lump, unless it has been downloaded.
pub fn missing_pieces_of_lump(archive: &Archive, name: LumpName) -> Vec<PieceId> {
    missing_pieces(archive, archive.locate(name))
}

/// The pieces with a map's own lumps that have not been downloaded yet.
pub fn missing_pieces_of_map(archive: &Archive, name: MapName) -> Vec<PieceId> {
    let following = archive.locate(name.into()).into_iter().flat_map(|marker| archive.following(marker));
    missing_pieces(
        archive,
        following.take_while(|&(name, _)| map::is_map_lump(name)).map(|(_, location)| location),
    )
}

/// The pieces that a picture is drawn from and that have not been downloaded yet.
pub fn missing_pieces_of_picture(assets: &Assets, picture: PictureId) -> Vec<PieceId> {
    if assets.archive.files().iter().flat_map(|file| file.pieces()).all(|piece| piece.has_arrived()) {
        return Vec::new();
    }
    missing_pieces(&assets.archive, lumps_of(assets, picture))
}

/// The lumps that a picture is drawn from.
pub(super) fn lumps_of(assets: &Assets, picture: PictureId) -> Vec<Location> {
    let archive = &assets.archive;
    let patch = |name: LumpName| archive.locate(name).or_else(|| archive.locate_sprite(name));
    match picture {
        PictureId::Wall(name) | PictureId::Masked(name) | PictureId::Sky(name) => {
            let placements = assets.textures.get(name).into_iter().flat_map(|texture| &texture.patches);
            placements.filter_map(|placement| patch(placement.patch)).collect()
        }
        PictureId::Flat(name) => archive.locate_flat(name).into_iter().collect(),
        PictureId::Graphic(name) | PictureId::Table(name) => patch(name).into_iter().collect(),
        PictureId::Sprite(sprite, _) | PictureId::SpriteFrame { sprite, .. } => {
            let names = archive.sprite_names().iter().filter(|name| name.as_bytes().starts_with(&sprite));
            names.filter_map(|&name| archive.locate_sprite(name)).collect()
        }
    }
}

fn missing_pieces(archive: &Archive, lumps: impl IntoIterator<Item = Location>) -> Vec<PieceId> {
    let pieces = lumps.into_iter().map(|at| (at.file, archive.files()[at.file].piece_of(at.index)));
    let mut pieces: Vec<_> =
        pieces.filter(|&(file, piece)| !archive.files()[file].pieces()[piece].has_arrived()).collect();
    sort_by_key(&mut pieces, |&(file, piece)| (file as i64) << 32 | piece as i64);
    pieces.dedup();
    pieces
}
