use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

use crate::polygon::{Edge, Rect};

const SIDE: f32 = 128.0;

/// Indices, filed by the squares of the map that their owners touch.
#[derive(Default)]
pub struct Buckets(FxHashMap<IVec2, Vec<usize>>);

impl Buckets {
    pub fn add_point(&mut self, index: usize, point: Vec2) {
        self.0.entry(square_at(point)).or_default().push(index);
    }

    /// Adds an edge piece by piece, since the box around a long diagonal is huge.
    pub fn add_edge(&mut self, index: usize, edge: Edge) {
        let pieces = (edge.delta().length() / SIDE).ceil().max(1.0);
        for piece in 0..pieces as usize {
            for square in squares(Rect::around([piece, piece + 1].map(|end| edge.at(end as f32 / pieces)))) {
                let bucket = self.0.entry(square).or_default();
                if bucket.last() != Some(&index) {
                    bucket.push(index);
                }
            }
        }
    }

    /// The indices within `reach` of the box around the points, and some more. An edge may come twice.
    pub fn near<const N: usize>(&self, points: [Vec2; N], reach: f32) -> impl Iterator<Item = usize> {
        squares(Rect::around(points).grown(reach)).filter_map(|square| self.0.get(&square)).flatten().copied()
    }
}

fn square_at(point: Vec2) -> IVec2 {
    (point / SIDE).floor().as_ivec2()
}

fn squares(bounds: Rect) -> impl Iterator<Item = IVec2> {
    let min = square_at(bounds.min);
    let max = square_at(bounds.max);
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
}
