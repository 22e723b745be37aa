//! A painter's order that cuts no polygon, found by looking at what covers what.

use glam::{DAffine3, DVec2, DVec3, USizeVec2, Vec3Swizzles};
use rustc_hash::FxHashMap;

use super::{Mesh, Polygon};

/// How many times the picture is sampled across, or fewer where polygons lie many deep.
const RESOLUTION: f64 = 256.0;
const MAX_SAMPLES: f64 = 400_000.0;

/// A polygon in perspective, in samples.
struct Outline {
    edges: Vec<(DVec2, DVec2)>,
    /// The inverse of the distance, which is linear across the picture: this, dotted with `(x, y, 1)`.
    inverse_depth: DVec3,
}

/// Each polygon's place in the order of painting, as seen from `eye`, which looks at the origin from
/// outside the mesh. Of two that pass through each other, the one that is mostly in front comes later.
pub fn ranks(mesh: &Mesh, eye: DVec3) -> Vec<usize> {
    let mut hidden = hidden_by_each(&outlines(mesh, eye));
    let distances: Vec<_> = mesh.polygons.iter().map(|polygon| polygon.centre().distance(eye)).collect();
    // So that the farthest is popped first.
    let nearest_first =
        |indices: &mut Vec<usize>| indices.sort_by(|&a, &b| distances[a].total_cmp(&distances[b]));
    for indices in &mut hidden {
        nearest_first(indices);
    }
    let mut roots: Vec<_> = (0..distances.len()).collect();
    nearest_first(&mut roots);

    // Each is painted once all that it hides has been. A circle breaks where it is entered.
    let mut is_entered = vec![false; distances.len()];
    let mut ranks = vec![0; distances.len()];
    let mut painted = 0;
    let mut path: Vec<usize> = Vec::new();
    loop {
        let candidates = path.last().map_or(&mut roots, |&last| &mut hidden[last]);
        match candidates.pop() {
            Some(next) if is_entered[next] => {}
            Some(next) => {
                is_entered[next] = true;
                path.push(next);
            }
            None => {
                let Some(done) = path.pop() else { return ranks };
                ranks[done] = painted;
                painted += 1;
            }
        }
    }
}

/// The outline of each polygon as seen from `eye`. Those that face away have no edges.
fn outlines(mesh: &Mesh, eye: DVec3) -> Vec<Outline> {
    let view = DAffine3::look_at_rh(eye, DVec3::ZERO, DVec3::Y);
    let project = |corner: DVec3| {
        let seen = view.transform_point3(corner);
        seen.xy() / -seen.z
    };
    let corners = mesh.polygons.iter().flat_map(Polygon::corners);
    let extent = corners.map(|corner| project(corner).abs().max_element()).fold(0.0, f64::max);
    let covered_area = mesh.polygons.iter().map(Polygon::area).sum::<f64>() / eye.length_squared();
    let scale = (RESOLUTION / 2.0 / extent).min((MAX_SAMPLES / covered_area).sqrt());

    let outline = |polygon: &Polygon| {
        let height = polygon.normal.dot(eye - polygon.centre());
        let mut edges = Vec::new();
        if polygon.is_two_sided || height > 0.0 {
            edges.extend(polygon.edges().map(|(from, to)| (project(from) * scale, project(to) * scale)));
        }
        let normal = view.transform_vector3(polygon.normal);
        Outline { edges, inverse_depth: (normal.xy() / scale).extend(-normal.z) / -height }
    };
    mesh.polygons.iter().map(outline).collect()
}

/// For each outline, those that it hides more of than they hide of it.
fn hidden_by_each(outlines: &[Outline]) -> Vec<Vec<usize>> {
    let side = RESOLUTION as usize + 1;
    let cell = |sample: DVec2| (sample + RESOLUTION / 2.0).as_usizevec2().dot(USizeVec2::new(1, side));
    // For each sample, the inverse depth and the index of the nearest outline.
    let mut nearest = vec![(0.0, 0); side * side];
    for (index, outline) in outlines.iter().enumerate() {
        outline.for_each_sample(|sample| {
            let inverse_depth = outline.inverse_depth.dot(sample.extend(1.0));
            let best = &mut nearest[cell(sample)];
            // In one plane, the later lies on top.
            if inverse_depth > best.0 * (1.0 - 1e-5) {
                *best = (inverse_depth, index);
            }
        });
    }
    // For each pair of outlines, how many samples of the second lie under the first.
    let mut covers = FxHashMap::<_, usize>::default();
    for (index, outline) in outlines.iter().enumerate() {
        outline.for_each_sample(|sample| *covers.entry((nearest[cell(sample)].1, index)).or_default() += 1);
    }
    let mut hidden = vec![Vec::new(); outlines.len()];
    for (&(front, back), count) in &covers {
        if Some(count) > covers.get(&(back, front)) {
            hidden[front].push(back);
        }
    }
    hidden
}

impl Outline {
    /// Visits the points with whole coordinates inside it.
    fn for_each_sample(&self, mut visit: impl FnMut(DVec2)) {
        let between = |a: f64, b: f64| a.min(b).ceil() as i32..a.max(b).ceil() as i32;
        let mut crossings = Vec::new();
        for &(from, to) in &self.edges {
            let crossing =
                |row: i32| from.lerp(to, (f64::from(row) - from.y) / (to.y - from.y)).with_y(row.into());
            crossings.extend(between(from.y, to.y).map(crossing));
        }
        crossings.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        for span in crossings.chunks_exact(2) {
            for column in between(span[0].x, span[1].x) {
                visit(span[0].with_x(column.into()));
            }
        }
    }
}
