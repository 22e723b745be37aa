//! Finds the pictures, sounds, songs and title demos of a game that cannot be shown or played, and the
//! mistakes in its `UMAPINFO` and `MUSINFO`.

use std::collections::BTreeSet;

use doom_engine::game::{Demo, MapInfo};
use doom_engine::info::{Edition, Info};
use doom_engine::map::MapName;
use doom_engine::wad::{Archive, Lump, LumpName, MAX_PICTURE_SIDE, Patch, PngLump, WadError, is_png};

use crate::audio::{EffectData, Instruments, SongData};
use crate::image::{FLAT_SIDE, SpriteName, SpriteSheet};

/// How the names start of the graphics that the game itself draws. A map's notices cover the patches of
/// walls.
const GRAPHIC_PREFIXES: &str = "TITLEPIC INTERPIC CREDIT HELP VICTORY2 ENDPIC BOSSBACK PFUB CWILV WILV WIMAP WINUM \
                        M_ STBAR STARMS STT STYSNUM STGNUM STKEYS STCFN STF SKY RSKY";
/// The lumps of the demos that play behind the title.
pub const TITLE_DEMOS: [&str; 4] = ["DEMO1", "DEMO2", "DEMO3", "DEMO4"];
/// How many pixels of PNGs are decoded in all. Of any more only the header is read, so that loading is quick.
const MAX_DECODED_PIXELS: usize = 1 << 25;

/// One notice for each file and cause. The lumps of a pack that have not arrived yet are passed over.
pub fn notices(archive: &Archive, info: &Info) -> Vec<String> {
    let map_info = MapInfo::read(archive.files(), info);
    let errors = picture_errors(archive, info).into_iter().chain(sound_errors(archive, info, &map_info));
    [map_info.notices, grouped(errors.chain(title_demo_errors(archive)))].concat()
}

/// What is wrong with one picture. Decoding a PNG uses up `pixels_left`.
fn picture_error(lump: Lump, is_flat: bool, pixels_left: &mut usize) -> Option<WadError> {
    let is_intact = if let Some(png) = PngLump::parse(lump.data) {
        *pixels_left = pixels_left.saturating_sub(usize::from(png.width) * usize::from(png.height));
        *pixels_left == 0 || png.is_whole()
    } else if is_png(lump.data) {
        let problem = format!("is a PNG that is damaged, or over {MAX_PICTURE_SIDE} pixels wide or high");
        return Some(lump.broken(problem));
    } else if let Some(format) = unsupported_format(lump.data) {
        return Some(lump.broken(format!("is a {format} picture, which is not supported")));
    } else if is_flat {
        lump.data.len() >= FLAT_SIDE * FLAT_SIDE
    } else {
        Patch::is_whole(lump.data)
    };
    if is_intact || lump.data.is_empty() { None } else { Some(lump.broken("is a damaged picture")) }
}

fn picture_errors(archive: &Archive, info: &Info) -> Vec<WadError> {
    let used: BTreeSet<SpriteName> = info.states.iter().map(|state| state.sprite).collect();
    let is_used =
        |name: &&LumpName| name.as_bytes().first_chunk().is_some_and(|sprite| used.contains(sprite));
    let sprites = archive.sprite_names().iter().filter(is_used).filter_map(|&name| archive.sprite(name));
    let is_flat =
        |name: &&LumpName| !name.as_bytes().ends_with(b"_START") && !name.as_bytes().ends_with(b"_END");
    let flats = archive.flat_names().iter().filter(is_flat).filter_map(|&name| archive.flat(name));
    let is_graphic = |lump: &Lump| {
        let is_named =
            GRAPHIC_PREFIXES.split(' ').any(|start| lump.name.as_bytes().starts_with(start.as_bytes()));
        let is_picture = is_png(lump.data) || unsupported_format(lump.data).is_some();
        // A loose sprite is among the sprites too.
        let is_sprite = archive.locate_sprite(lump.name) == archive.locate(lump.name);
        !is_sprite && (is_picture || is_named && lump.name != LumpName::new("SKYDEFS"))
    };
    let graphics = archive.names().iter().filter_map(|&name| archive.lump(name)).filter(is_graphic);

    let mut pixels_left = MAX_DECODED_PIXELS;
    let mut problems: Vec<WadError> =
        sprites.chain(graphics).filter_map(|lump| picture_error(lump, false, &mut pixels_left)).collect();
    problems.extend(flats.filter_map(|lump| picture_error(lump, true, &mut pixels_left)));
    for &sprite in &used {
        let left_out = SpriteSheet::lay_out(archive, sprite).left_out.into_iter();
        let lumps = left_out.filter_map(|name| archive.sprite(name));
        problems.extend(
            lumps.map(|lump| lump.broken("is left out, because its sprite's frames are too large together")),
        );
    }
    problems
}

fn unsupported_format(data: &[u8]) -> Option<&'static str> {
    match data {
        [0xff, 0xd8, 0xff, 0xc0..=0xfe, 0, ..] | [0xff, 0xd8, 0xff, 0xe0..=0xef, ..] => Some("JPEG"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("GIF"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some("BMP"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("WebP"),
        _ => None,
    }
}

fn sound_errors(archive: &Archive, info: &Info, map_info: &MapInfo) -> Vec<WadError> {
    let named: BTreeSet<LumpName> = map_info.songs().collect();
    let is_song = |name: &&LumpName| {
        let is_named_after_map =
            name.to_string().strip_prefix("D_").is_some_and(|map| map.parse::<MapName>().is_ok());
        is_named_after_map || info.songs().any(|song| song == **name)
    };
    let songs = archive
        .names()
        .iter()
        .filter(|name| named.contains(name) || name.as_bytes().starts_with(b"D_") && is_song(name));
    let songs = songs.filter_map(|&name| archive.lump(name));
    let effects: BTreeSet<LumpName> = info.sounds.iter().map(|sound| sound.lump).collect();
    let effects = effects.into_iter().filter_map(|name| archive.lump(name));
    let instruments = archive.lump("GENMIDI").filter(|lump| !lump.data.is_empty());
    (songs.filter_map(|lump| SongData::parse(lump).err()))
        .chain(effects.filter_map(|lump| EffectData::parse(lump).err()))
        .chain(instruments.and_then(|lump| Instruments::parse(lump).err()))
        .collect()
}

fn title_demo_errors(archive: &Archive) -> impl Iterator<Item = WadError> {
    let lumps = TITLE_DEMOS.into_iter().filter_map(|name| archive.lump(name));
    lumps.filter(|lump| !lump.data.is_empty()).filter_map(|lump| {
        // The edition only names the map.
        let error = Demo::parse("", lump.data, Edition::Doom2).err()?;
        Some(lump.broken(format!("is left out of the title ({})", error.problem)))
    })
}

/// Names the first lump of each file and cause, and counts the others.
fn grouped(errors: impl Iterator<Item = WadError>) -> Vec<String> {
    struct Group {
        file: String,
        first_lump: LumpName,
        problem: String,
        others: usize,
    }

    let mut groups: Vec<Group> = Vec::new();
    for error in errors {
        let WadError::BrokenLump { file, lump, problem } = error else { continue };
        match groups.iter_mut().find(|group| group.file == file && group.problem == problem) {
            Some(group) => group.others += 1,
            None => groups.push(Group { file, first_lump: lump, problem, others: 0 }),
        }
    }
    let notice = |Group { file, first_lump, problem, others }| match others {
        0 => format!("{file}: lump {first_lump} {problem}"),
        _ => format!("{file}: lump {first_lump} {problem}, like {others} more"),
    };
    groups.into_iter().map(notice).collect()
}
