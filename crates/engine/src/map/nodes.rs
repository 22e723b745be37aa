//! The formats in which a BSP is stored: the original's, DeePBSP's, and ZDoom's XNOD and ZNOD.

use flate2::bufread::ZlibDecoder;
use zerocopy::little_endian::{U16, U32};
use zerocopy::{FromBytes, Immutable};

use super::lumps::{MAX_RECORDS, MapLumps, Problem, records};
use super::records::{
    ExtendedSegRecord, FinePointRecord, NodeRecord, PointRecord, SegRecord, SubsectorRecord,
};
use super::tree::{Tree, UncheckedSeg};
use super::{Child, LineId, Node, NodeId, SubsectorId};
use crate::math::{Bounds, Facing, Ray};
use crate::unpacking::unpack_into;

/// The limit on unpacked nodes, which is more than the longest lists that are allowed take together.
const MAX_INFLATED: u64 = 64 * MAX_RECORDS as u64;

/// Reads a map's BSP. `None` when it has no nodes that can be read, so that they have to be built.
pub fn read(lumps: &MapLumps, vertices: &[PointRecord]) -> Result<Option<Tree>, Problem> {
    let nodes = lumps.data("NODES");
    let mut tree =
        Tree { vertices: vertices.iter().map(|&vertex| vertex.into()).collect(), ..Tree::default() };
    if let Some(data) = nodes.strip_prefix(b"XNOD") {
        read_extended(&mut tree, data)?;
    } else if let Some(packed) = nodes.strip_prefix(b"ZNOD") {
        let mut data = Vec::new();
        if !unpack_into(&mut data, ZlibDecoder::new(packed), MAX_INFLATED) {
            return Err("has compressed nodes that are damaged".into());
        }
        read_extended(&mut tree, &data)?;
    } else if let Some(nodes) = nodes.strip_prefix(b"xNd4\0\0\0\0") {
        read_lists(&mut tree, lumps, nodes, U32::get)?;
    } else {
        // ZDoom's GL nodes leave NODES and SEGS empty, and are built again here like missing ones.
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
    tree.nodes.extend(records(nodes, "NODES")?.iter().map(|record| node(record, widen)));
    Ok(())
}

fn read_extended(tree: &mut Tree, mut data: &[u8]) -> Result<(), Problem> {
    let old_vertices = count(&mut data)?;
    if old_vertices > tree.vertices.len() {
        return Err(format!("has nodes for {old_vertices} vertices, but only {}", tree.vertices.len()));
    }
    tree.vertices.truncate(old_vertices);
    for &vertex in list::<FinePointRecord>(&mut data)? {
        tree.vertices.push(vertex.into());
    }
    let mut end: u32 = 0;
    for seg_count in list::<U32>(&mut data)? {
        let start = end;
        end = end.saturating_add(seg_count.get());
        tree.subsectors.push(start..end);
    }
    tree.segs.extend(list::<ExtendedSegRecord>(&mut data)?.iter().map(|seg| UncheckedSeg {
        ends: [seg.start, seg.end].map(U32::get),
        line: LineId(seg.line.get().into()),
        facing: Facing::back_if(seg.is_back != 0),
        offset: None,
    }));
    tree.nodes.extend(list(&mut data)?.iter().map(|record| node(record, U32::get)));
    Ok(())
}

fn node<Index: Copy>(record: &NodeRecord<Index>, widen: fn(Index) -> u32) -> Node {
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
