//! Builds small files.

use std::io::Write;

use doom_engine::map::{Map, MapName};
use doom_engine::wad::{Archive, LumpName, WadFile, write_wad};
use flate2::Compression;
use flate2::write::DeflateEncoder;

/// The names and the bytes of a WAD's lumps.
pub type Lumps = Vec<(String, Vec<u8>)>;

/// The side number of a line that has no back.
pub const NO_SIDE: i32 = 0xffff;

/// A lump with this name and these bytes.
pub fn lump(name: &str, data: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (name.into(), data.into())
}

/// Lumps that hold their own names.
pub fn named(names: &str) -> Lumps {
    names.split(' ').map(|name| lump(name, name)).collect()
}

/// `lumps`, with these in place of those of the same names.
pub fn with(mut lumps: Lumps, changes: impl IntoIterator<Item = (String, Vec<u8>)>) -> Lumps {
    for change in changes {
        match lumps.iter_mut().find(|(name, _)| *name == change.0) {
            Some(lump) => *lump = change,
            None => lumps.push(change),
        }
    }
    lumps
}

/// The bytes of the lump with this name.
pub fn data<'a>(lumps: &'a mut Lumps, name: &str) -> &'a mut Vec<u8> {
    &mut lumps.iter_mut().find(|(other, _)| other == name).unwrap().1
}

/// The numbers as little-endian 16-bit words.
pub fn words(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u16).to_le_bytes()).collect()
}

/// The numbers as little-endian 32-bit words.
pub fn longs(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn name(name: &str) -> Vec<u8> {
    LumpName::new(name).padded().into()
}

/// An archive of these files, which are called `0.wad`, `1.wad` and so on.
pub fn archive(files: impl IntoIterator<Item = Lumps>) -> Archive {
    let parse = |(number, lumps)| WadFile::parse(format!("{number}.wad"), write_wad(lumps)).unwrap();
    let mut files = files.into_iter().enumerate().map(parse);
    Archive::new(files.next().unwrap(), files)
}

/// Loads MAP01 from the lumps, or returns the error's message.
pub fn load(lumps: Lumps) -> Result<Map, String> {
    Map::load(&archive([lumps]), MapName::Numbered(1)).map_err(|error| error.to_string())
}

/// The lumps that a map is written as.
pub fn written(map: &Map) -> Lumps {
    map.to_lumps().unwrap().into_iter().map(|(name, data)| (name.to_string(), data)).collect()
}

/// A line: from, to, the sector on the right, and the one on the left.
pub type Wall = ([i32; 2], [i32; 2], i32, Option<i32>);

/// The walls around a polygon. Its corners go clockwise, so that `inside` is on the right.
pub fn outline(corners: &[[i32; 2]], inside: i32, outside: Option<i32>) -> Vec<Wall> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| (a, b, inside, outside)).collect()
}

/// The walls around a square, from `low` to `high` along both axes.
pub fn square(low: i32, high: i32, inside: i32, outside: Option<i32>) -> Vec<Wall> {
    outline(&[[low, low], [low, high], [high, high], [high, low]], inside, outside)
}

/// A map without nodes, blockmap or reject. Side `n` faces sector `n`.
pub fn map_of(marker: &str, walls: &[Wall]) -> Lumps {
    let mut numbers = std::collections::HashMap::new();
    let mut vertices = Vec::new();
    let mut lines = Vec::new();
    for &(from, to, front, back) in walls {
        let [from, to] = [from, to].map(|corner| {
            *numbers.entry(corner).or_insert_with(|| {
                vertices.extend(corner);
                vertices.len() as i32 / 2 - 1
            })
        });
        lines.extend([from, to, if back.is_some() { 4 } else { 1 }, 0, 0, front, back.unwrap_or(NO_SIDE)]);
    }
    let sectors = 0..=walls.iter().map(|wall| wall.2.max(wall.3.unwrap_or(0))).max().unwrap_or(0);
    let side = |sector| [words(&[0, 0]), name("-"), name("-"), name("WALL"), words(&[sector])].concat();
    let sector = |_| [words(&[0, 128]), name("FLOOR"), name("F_SKY1"), words(&[160, 0, 0])].concat();
    vec![
        lump(marker, ""),
        lump("THINGS", words(&[32, 32, 0, 1, 7])),
        lump("LINEDEFS", words(&lines)),
        lump("SIDEDEFS", sectors.clone().flat_map(side).collect::<Vec<_>>()),
        lump("VERTEXES", words(&vertices)),
        lump("SECTORS", sectors.flat_map(sector).collect::<Vec<_>>()),
    ]
}

/// A square map, whose sector 1 is a platform in the middle of sector 0.
pub fn room(marker: &str) -> Lumps {
    map_of(marker, &[square(0, 512, 0, None), square(192, 320, 1, Some(0))].concat())
}

/// A picture of one opaque pixel.
pub fn picture() -> Vec<u8> {
    [words(&[1, 1, 0, 0]), longs(&[12]), vec![0, 1, 0, 7, 0, 0xff]].concat()
}

/// A PNAMES lump with these names, which spaces separate.
pub fn patch_names(names: &str) -> (String, Vec<u8>) {
    let names: Vec<_> = names.split(' ').map(name).collect();
    lump("PNAMES", [longs(&[names.len() as u32]), names.concat()].concat())
}

/// A lump of texture definitions. Each texture has one patch, given by its number.
pub fn textures(lump_name: &str, textures: &[(&str, i32)]) -> (String, Vec<u8>) {
    let count = textures.len() as u32;
    let mut data = longs(&[count]);
    data.extend((0..count).flat_map(|index| longs(&[4 + 4 * count + 32 * index])));
    for &(texture, patch) in textures {
        data.extend([name(texture), words(&[0, 0, 64, 128, 0, 0, 1, 0, 0, patch, 0, 0])].concat());
    }
    lump(lump_name, data)
}

/// The fewest lumps that make a game, with the room as its first map.
pub fn iwad_lumps(first_map: &str) -> Lumps {
    let colours = vec![lump("PLAYPAL", [0; 14 * 768]), lump("COLORMAP", [0; 34 * 256])];
    let walls = vec![
        patch_names("BRICK"),
        textures("TEXTURE1", &[("NONE", 0), ("WALL", 0)]),
        lump("BRICK", picture()),
    ];
    let flats = with(named("F_START FLOOR F_END"), [lump("FLOOR", [0; 64 * 64])]);
    [room(first_map), colours, walls, flats].concat()
}

/// The IWAD file of [`iwad_lumps`].
pub fn iwad(first_map: &str) -> Vec<u8> {
    [b"I", &write_wad(iwad_lumps(first_map))[1..]].concat()
}

/// An entry of a zip, whose fields may lie.
pub struct Entry<'a> {
    pub path: &'a str,
    pub method: i32,
    pub flags: i32,
    pub packed: Vec<u8>,
    pub size: u32,
    pub crc: u32,
}

/// A zip entry that is compressed with DEFLATE.
pub fn deflated(path: &str, data: impl AsRef<[u8]>) -> Entry<'_> {
    let data = data.as_ref();
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(data).unwrap();
    let packed = encoder.finish().unwrap();
    Entry { path, method: 8, flags: 0, packed, size: data.len() as u32, crc: crc32fast::hash(data) }
}

/// A zip entry that is compressed with PKZIP 1's method.
///
/// Each run of one byte becomes a literal and a match; `flags` choose the variant.
pub fn imploded<'a>(path: &'a str, data: &[u8], flags: i32) -> Entry<'a> {
    let low_bits = 6 + (flags as usize >> 1 & 1);
    let shortest = 2 + (flags as usize >> 2 & 1);
    let raw = |value: usize, count: usize| (0..count).map(|bit| (value >> bit & 1) as u8).collect::<Vec<_>>();
    let coded = |symbol: usize, count| raw(!symbol, count).into_iter().rev().collect::<Vec<_>>();
    let literal = |byte: u8| {
        [vec![1], if shortest == 3 { coded(byte.into(), 8) } else { raw(byte.into(), 8) }].concat()
    };
    let mut bits = Vec::new();
    for run in data.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(300)) {
        bits.extend(literal(run[0]));
        match (run.len() - 1).checked_sub(shortest) {
            None => bits.extend(literal(run[0]).repeat(run.len() - 1)),
            Some(length) => {
                bits.extend([raw(0, 1 + low_bits), coded(0, 1), coded(length.min(63), 6)].concat());
                bits.extend(length.checked_sub(63).map(|extra| raw(extra, 8)).unwrap_or_default());
            }
        }
    }
    // Literals have 8 bits and lengths 6. The first distance has 1 bit, the second 6, the others 7.
    let literals = if shortest == 3 { [vec![15], vec![0xf7; 16]].concat() } else { vec![] };
    let mut packed =
        [literals, vec![3, 0xf5, 0xf5, 0xf5, 0xf5], vec![5, 0x00, 0x05, 0xf6, 0xf6, 0xf6, 0xd6]].concat();
    packed.extend(bits.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)));
    Entry { method: 6, flags, packed, ..deflated(path, data) }
}

/// A zip file of these entries.
pub fn zip<'a>(entries: impl IntoIterator<Item = Entry<'a>>) -> Vec<u8> {
    let mut body = Vec::new();
    let mut directory = Vec::new();
    let mut count = 0;
    for Entry { path, method, flags, packed, size, crc } in entries {
        let sizes = longs(&[crc, packed.len() as u32, size]);
        let fields = [words(&[20, flags, method, 0, 33]), sizes, words(&[path.len() as i32, 0])].concat();
        let place = [words(&[0, 0, 0]), longs(&[0, body.len() as u32])].concat();
        directory.extend([b"PK\x01\x02\x14\0", &fields[..], &place, path.as_bytes()].concat());
        body.extend([b"PK\x03\x04", &fields[..], path.as_bytes(), &packed].concat());
        count += 1;
    }
    let end =
        [words(&[0, 0, count, count]), longs(&[directory.len() as u32, body.len() as u32]), words(&[0])];
    [body, directory, b"PK\x05\x06".into(), end.concat()].concat()
}

/// A demo of one tic on the first map.
pub fn demo() -> Vec<u8> {
    vec![109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 25, 0, 0, 0, 0x80]
}
