//! The files that a level becomes. Making one can take long, so the page has a worker call these.

use std::error::Error;
use std::sync::Arc;

use doom_content::pack::{PackIndex, missing_pieces_of_picture};
use doom_engine::game::Assets;
use doom_engine::wad::{Archive, WadFile};
use doom_grid::{FIRST_MAP, Grid};

/// The title of a level that has no name.
pub const UNTITLED: &str = "Untitled level";
/// The share of a page's progress that has been made when its pictures are here.
const DOWNLOADED: f32 = 0.15;

/// A level's name, or what stands for it.
pub fn title(level: &Grid) -> &str {
    if level.name().is_empty() { UNTITLED } else { level.name() }
}

/// The name of a level's file: the words of its name, joined by hyphens.
pub fn file_name(level: &Grid, extension: &str) -> String {
    let words =
        level.name().split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-").replace('\'', "").to_lowercase();
    format!("{}.{extension}", if stem.is_empty() { "level" } else { &stem })
}

/// Writes a level as a page with no script.
///
/// `pack` is the address of the IWAD's pack, of which `download` is asked for the index and for the pieces that the
/// level shows. `on_progress` is told the share of the work that is done.
pub async fn page(
    level: &Grid,
    pack: &str,
    download: impl AsyncFn(&str) -> Result<Vec<u8>, String>,
    on_progress: &dyn Fn(f32),
) -> Result<String, Box<dyn Error>> {
    let iwad = PackIndex::open(pack, &download(pack).await?)?;
    let folder = pack.trim_end_matches(|character| character != '/');
    let fetch_piece = async |index: usize| {
        let piece = &iwad.pieces()[index];
        let url = format!("{folder}{}", piece.name);
        let is_here = piece.has_arrived() || piece.receive(download(&url).await?);
        if is_here { Ok(()) } else { Err(format!("{url}: arrived damaged")) }
    };
    fetch_piece(0).await?;

    let file = file_name(level, "html");
    let pwad = WadFile::parse(&file, level.compile(&file, FIRST_MAP)?.wad)?;
    let assets = Arc::new(Assets::new(Archive::new(iwad.clone(), [pwad]), &[])?);
    let pictures = doom_export::pictures_needed(&assets, FIRST_MAP)?;
    for (done, &picture) in pictures.iter().enumerate() {
        on_progress(DOWNLOADED * done as f32 / pictures.len() as f32);
        for (_, piece) in missing_pieces_of_picture(&assets, picture) {
            fetch_piece(piece).await?;
        }
    }
    let on_writing = |share: f32| on_progress(DOWNLOADED + (1.0 - DOWNLOADED) * share);
    Ok(doom_export::page_with_progress(&assets, FIRST_MAP, title(level), &on_writing)?)
}
