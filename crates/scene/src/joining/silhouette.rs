//! Roughly where a surface is in the picture, to tell which others it cannot overlap.

use glam::{Vec2, Vec3};

use crate::polygon::Rect;
use crate::surface::Sprite;

const ANYWHERE: Rect = Rect { min: Vec2::MIN, max: Vec2::MAX };

/// The bounds of a prism over `plan`, in tangents from the middle of the picture.
pub fn silhouette(plan: &[Vec2], [bottom, top]: [f32; 2], to_view: impl Fn(Vec3) -> Vec3) -> Rect {
    let mut rect = Rect::around([]);
    for corner in plan {
        for &height in &[bottom, top][usize::from(bottom == top)..] {
            let Vec3 { x, y, z: depth } = to_view(corner.extend(height));
            if depth <= 1.0 {
                return ANYWHERE;
            }
            let seen = Vec2::new(x, y) / depth;
            rect = rect.union(Rect { min: seen, max: seen });
        }
    }
    rect
}

/// The floor plan and the heights of a box that holds a sprite, whichever way it is turned.
pub fn box_around(Sprite { position, cell, .. }: &Sprite) -> (Rect, [f32; 2]) {
    let middle = position.truncate();
    let left = f32::from(cell.left);
    let reach = left.abs().max((f32::from(cell.width) - left).abs());
    (Rect { min: middle, max: middle }.grown(reach), [position.z, position.z + f32::from(cell.top)])
}
