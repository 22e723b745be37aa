//! The formats in which a BSP is stored: the original's, DeePBSP's, and ZDoom's extended nodes and GL nodes.

use std::borrow::Cow;
use std::ops::Range;

use flate2::bufread::ZlibDecoder;
use zerocopy::little_endian::{U16, U32};
use zerocopy::{FromBytes, Immutable};

use super::gl_segs;
use super::lumps::{MAX_RECORDS, MapLumps, Problem, records};
use super::records::{
    ExtendedSegRecord, FinePointRecord, NodeRecord, PointRecord, SegRecord, SubsectorRecord,
};
use super::tree::{Tree, UncheckedSeg};
use super::{Child, LineId, Node, NodeId, SubsectorId};
use crate::math::{Bounds, Facing, Point, Ray};
use crate::unpacking::unpack_into;

/// The limit on unpacked nodes, which is more than the longest lists that are allowed take together.
const MAX_INFLATED: u64 = 64 * MAX_RECORDS as u64;

/// Reads a map's BSP. `None` when it has no nodes that can be read, so that they have to be built.
pub fn read(lumps: &MapLumps, vertices: &[PointRecord]) -> Result<Option<Tree>, Problem> {
    let nodes = lumps.data("NODES");
    let mut tree =
        Tree { vertices: vertices.iter().map(|&vertex| vertex.into()).collect(), ..Tree::default() };
    // A map that has both kinds is played on its GL nodes.
    if let Some((&[form @ (b'X' | b'Z'), b'G', b'L', version @ (b'N' | b'2' | b'3')], data)) =
        lumps.data("SSECTORS").split_first_chunk()
    {
        read_gl(&mut tree, &unpacked(form, data)?, version)?;
    } else if let Some((&[form @ (b'X' | b'Z'), b'N', b'O', b'D'], data)) = nodes.split_first_chunk() {
        read_extended(&mut tree, &unpacked(form, data)?)?;
    } else if let Some(nodes) = nodes.strip_prefix(b"xNd4\0\0\0\0") {
        read_lists(&mut tree, lumps, nodes, U32::get)?;
    } else {
        read_lists(&mut tree, lumps, nodes, |index: U16| index.get().into())?;
        tree.is_classic = true;
    }
    // A single convex room needs no nodes.
    let has_root = !tree.nodes.is_empty() || tree.subsectors.len() == 1;
    Ok((has_root && !tree.segs.is_empty() && !tree.subsectors.is_empty()).then_some(tree))
}

fn read_lists<Index: Copy + FromBytes + Immutable>(
    tree: &mut Tree,
    lumps: &MapLumps,
    nodes: &[u8],
    widen: fn(Index) -> u32,
) -> Result<(), Problem> {
    tree.segs.extend(lumps.records::<SegRecord<Index>>("SEGS")?.iter().map(|seg| UncheckedSeg {
        ends: [seg.start, seg.end].map(widen),
        line: LineId(seg.line.get().into()),
        facing: Facing::back_if(seg.is_back != 0),
        offset: Some(seg.offset.get().into()),
    }));
    tree.subsectors.extend(lumps.records::<SubsectorRecord<Index>>("SSECTORS")?.iter().map(|subsector| {
        let first = widen(subsector.first_seg);
        first..first.saturating_add(subsector.seg_count.get().into())
    }));
    tree.nodes.extend(records(nodes, "NODES")?.iter().map(|record| node::<_, PointRecord>(record, widen)));
    Ok(())
}

/// The content of ZDoom's nodes, whose signature starts with Z if they are compressed.
fn unpacked(form: u8, data: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    if form != b'Z' {
        return Ok(data.into());
    }
    let mut unpacked = Vec::new();
    if !unpack_into(&mut unpacked, ZlibDecoder::new(data), MAX_INFLATED) {
        return Err("has compressed nodes that are damaged".into());
    }
    Ok(unpacked.into())
}

/// Reads what all of ZDoom's formats start with: the added vertices, and the subsectors, which it returns.
fn read_head(tree: &mut Tree, data: &mut &[u8]) -> Result<Vec<Range<u32>>, Problem> {
    let old_vertices = count(data)?;
    if old_vertices > tree.vertices.len() {
        return Err(format!("has nodes for {old_vertices} vertices, but only {}", tree.vertices.len()));
    }
    tree.vertices.truncate(old_vertices);
    for &vertex in list::<FinePointRecord>(data)? {
        tree.vertices.push(vertex.into());
    }
    let mut end: u32 = 0;
    let next_range = |seg_count: &U32| {
        let start = end;
        end = end.saturating_add(seg_count.get());
        start..end
    };
    Ok(list(data)?.iter().map(next_range).collect())
}

/// Version 2 widens the numbers of lines, and version 3 also gives the partitions fractions.
fn read_gl(tree: &mut Tree, mut data: &[u8], version: u8) -> Result<(), Problem> {
    let subsectors = read_head(tree, &mut data)?;
    let segs = if version == b'N' {
        gl_segs::widened(list(&mut data)?, |line: U16| line.get().into())
    } else {
        gl_segs::widened(list(&mut data)?, U32::get)
    };
    gl_segs::add_to(tree, &subsectors, &segs)?;
    if version == b'3' {
        tree.nodes.extend(list(&mut data)?.iter().map(|record| node::<_, FinePointRecord>(record, U32::get)));
    } else {
        tree.nodes.extend(list(&mut data)?.iter().map(|record| node::<_, PointRecord>(record, U32::get)));
    }
    Ok(())
}

fn read_extended(tree: &mut Tree, mut data: &[u8]) -> Result<(), Problem> {
    tree.subsectors = read_head(tree, &mut data)?;
    tree.segs.extend(list::<ExtendedSegRecord>(&mut data)?.iter().map(|seg| UncheckedSeg {
        ends: [seg.start, seg.end].map(U32::get),
        line: LineId(seg.line.get().into()),
        facing: Facing::back_if(seg.is_back != 0),
        offset: None,
    }));
    tree.nodes.extend(list(&mut data)?.iter().map(|record| node::<_, PointRecord>(record, U32::get)));
    Ok(())
}

fn node<Index: Copy, Place: Copy + Into<Point>>(
    record: &NodeRecord<Index, Place>,
    widen: fn(Index) -> u32,
) -> Node {
    let leaf_bit = 1 << (8 * size_of::<Index>() - 1);
    let child = |index: u32| match index.checked_sub(leaf_bit) {
        Some(leaf) => Child::Leaf(SubsectorId(leaf)),
        None => Child::Node(NodeId(index)),
    };
    Node {
        partition: Ray { origin: record.origin.into(), delta: record.delta.into() },
        children: record.children.map(widen).map(child),
        bounds: record.bounds.map(Bounds::from),
    }
}

const CUT_SHORT: &str = "has extended nodes that are cut short";

fn count(data: &mut &[u8]) -> Result<usize, Problem> {
    let (count, rest) = U32::read_from_prefix(data).map_err(|_| CUT_SHORT)?;
    *data = rest;
    match count.get() as usize {
        count @ ..=MAX_RECORDS => Ok(count),
        count => Err(format!("has extended nodes with a list of {count}; the limit is {MAX_RECORDS}")),
    }
}

/// Takes a number, and then that many records.
fn list<'a, R: FromBytes + Immutable>(data: &mut &'a [u8]) -> Result<&'a [R], Problem> {
    let count = count(data)?;
    let (records, rest) = <[R]>::ref_from_prefix_with_elems(data, count).map_err(|_| CUT_SHORT)?;
    *data = rest;
    Ok(records)
}
