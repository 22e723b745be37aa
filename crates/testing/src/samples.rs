//! One file of each form, for the tests and as seeds for the fuzzer.

use std::io::Read;

use doom_engine::wad::{WadFile, write_wad};
use flate2::Compression;
use flate2::read::ZlibEncoder;

use crate::wads::*;

/// A DeHackEd patch with every kind of block.
pub const PATCH: &str = include_str!("everything.deh");

/// The room with nodes in the original's format.
pub fn classic() -> Lumps {
    written(&load(room("MAP01")).unwrap())
}

fn records<const N: usize>(lumps: &mut Lumps, name: &str) -> Vec<[u32; N]> {
    let words: Vec<u32> =
        data(lumps, name).as_chunks().0.iter().map(|&word| u16::from_le_bytes(word).into()).collect();
    words.as_chunks().0.into()
}

fn wide_nodes(lumps: &mut Lumps) -> Vec<u8> {
    let widen = |child: u32| (child & 0x7fff) | (child & 0x8000) << 16;
    let node = |node: [u32; 14]| {
        [words(&node.map(|word| word as i32)[..12]), longs(&[widen(node[12]), widen(node[13])])]
    };
    records(lumps, "NODES").into_iter().flat_map(node).flatten().collect()
}

/// What follows the four letters of XNOD. All vertices but those of the lines move into it.
fn extended_nodes() -> Vec<u8> {
    let mut lumps = classic();
    let counted = |records: Vec<Vec<u8>>| [longs(&[records.len() as u32]), records.concat()].concat();
    let vertices =
        records(&mut lumps, "VERTEXES").into_iter().skip(8).map(|[x, y]| longs(&[x << 16, y << 16]));
    let subsectors = records(&mut lumps, "SSECTORS").into_iter().map(|[count, _]| longs(&[count]));
    let segs = records(&mut lumps, "SEGS").into_iter();
    let segs = segs.map(|[from, to, _, line, side, _]| {
        [longs(&[from, to]), words(&[line as i32]), vec![side as u8]].concat()
    });
    let nodes = wide_nodes(&mut lumps).chunks(32).map(Vec::from).collect();
    [
        longs(&[8]),
        counted(vertices.collect()),
        counted(subsectors.collect()),
        counted(segs.collect()),
        counted(nodes),
    ]
    .concat()
}

/// The room with ZDoom's extended nodes.
pub fn xnod() -> Lumps {
    with(room("MAP01"), [lump("NODES", [&b"XNOD"[..], &extended_nodes()].concat())])
}

/// The room with ZDoom's compressed nodes.
pub fn znod() -> Lumps {
    let mut nodes = b"ZNOD".to_vec();
    ZlibEncoder::new(&extended_nodes()[..], Compression::fast()).read_to_end(&mut nodes).unwrap();
    with(room("MAP01"), [lump("NODES", nodes)])
}

/// The room with DeePBSP's nodes.
pub fn deepbsp() -> Lumps {
    let mut lumps = classic();
    let seg = |seg: [u32; 6]| [longs(&seg[..2]), words(&seg.map(|word| word as i32)[2..])].concat();
    let segs: Vec<u8> = records(&mut lumps, "SEGS").into_iter().flat_map(seg).collect();
    let subsector = |[count, first]: [u32; 2]| [words(&[count as i32]), longs(&[first])].concat();
    let subsectors: Vec<u8> = records(&mut lumps, "SSECTORS").into_iter().flat_map(subsector).collect();
    let nodes = [&b"xNd4\0\0\0\0"[..], &wide_nodes(&mut lumps)].concat();
    with(lumps, [lump("SEGS", segs), lump("SSECTORS", subsectors), lump("NODES", nodes)])
}

/// A PWAD that has the room as the map `marker`.
pub fn level(marker: &str) -> Vec<u8> {
    write_wad(room(marker))
}

pub fn pack() -> Vec<u8> {
    zip([
        deflated("Pack/", ""),
        deflated("Pack/pack_fix.wad", level("MAP02")),
        deflated("Pack\\PACK.WAD", level("MAP01")),
        deflated("Pack/pack.deh", PATCH),
        deflated("Pack/pack.txt", b"PWADs are fun\r\n\xa9 1996\x1a"),
        deflated("__MACOSX/Pack/._PACK.WAD", "\0\x05\x16\x07"),
        deflated("run.lmp", demo()),
        deflated("setup.exe", "MZ\0\x01"),
        deflated("zdoom.wad", write_wad(named("DECORATE"))),
        deflated("zips/old.zip", zip([deflated("old.wad", level("MAP03"))])),
    ])
}

/// A MAP01 with slanted walls, platforms and pillars, whose XGLN nodes ZDBSP has built.
pub const XGLN: &[u8] = include_bytes!("xgln.wad");
/// The same map with ZDBSP's ZGLN nodes.
pub const ZGLN: &[u8] = include_bytes!("zgln.wad");

/// The lumps of a WAD file.
pub fn lumps_of(file: &[u8]) -> Lumps {
    let wad = WadFile::parse("sample", file.to_vec()).unwrap();
    wad.lumps().map(|found| lump(&found.name.to_string(), found.data)).collect()
}

/// The map of [`XGLN`], with its nodes written as `XGL2`, `ZGL2`, `XGL3` or `ZGL3`.
pub fn later_gl_nodes(signature: &str) -> Lumps {
    let mut lumps = lumps_of(XGLN);
    let old = data(&mut lumps, "SSECTORS").clone();
    let mut rest = &old[8..];
    let mut new = old[4..8].to_vec();
    let mut convert_list = |size: usize, convert: &dyn Fn(&[u8]) -> Vec<u8>| {
        let count = rest.split_off(..4).unwrap();
        new.extend(count);
        let count = u32::from_le_bytes(count.try_into().unwrap()) as usize;
        new.extend(rest.split_off(..count * size).unwrap().chunks(size).flat_map(convert));
    };
    convert_list(8, &<[u8]>::to_vec);
    convert_list(4, &<[u8]>::to_vec);
    convert_list(11, &|seg| {
        let high = if seg[8..10] == [0xff; 2] { [0xff; 2] } else { [0; 2] };
        [&seg[..10], &high, &seg[10..]].concat()
    });
    convert_list(32, &|node| {
        let fraction: &[u8] = if signature.ends_with('3') { &[0; 2] } else { &[] };
        let partition = node[..8].chunks(2).flat_map(|whole| [fraction, whole].concat());
        partition.chain(node[8..].iter().copied()).collect()
    });
    let mut nodes = signature.as_bytes().to_vec();
    if signature.starts_with('Z') {
        ZlibEncoder::new(&new[..], Compression::fast()).read_to_end(&mut nodes).unwrap();
    } else {
        nodes.extend(new);
    }
    with(lumps, [lump("SSECTORS", nodes)])
}

/// A UMAPINFO lump with every key.
pub const UMAPINFO: &str = include_str!("everything.umapinfo");
/// A MUSINFO lump.
pub const MUSINFO: &str = "MAP01\n1 D_STALKS // the cellar\n2 TUNE\n\nmap02\n64 \"D_DOOM\"\n";

/// An ANIMATED lump. Each animation has whether it is a texture, its first and last frame, and a frame's tics.
pub fn animated(animations: &[(bool, &str, &str, u32)]) -> Vec<u8> {
    let record = |&(is_texture, first, last, tics): &(bool, &str, &str, u32)| {
        [vec![is_texture.into()], format!("{last:\0<9}{first:\0<9}").into(), longs(&[tics])].concat()
    };
    animations.iter().flat_map(record).chain([0xff]).collect()
}

/// A SWITCHES lump. Each switch has its two textures, and the number of the first edition that has it.
pub fn switches(switches: &[(&str, &str, i32)]) -> Vec<u8> {
    let record = |&(off, on, edition): &(&str, &str, i32)| {
        [format!("{off:\0<9}{on:\0<9}").into(), words(&[edition])].concat()
    };
    switches.iter().flat_map(record).chain([0; 20]).collect()
}
