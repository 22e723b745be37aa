//! Simple shapes. Each stands on the origin, and its front faces +Z.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};
use std::ops::Range;

use glam::{DVec2, DVec3, UVec3};

use super::pixels::Pixels;
use super::{Finish, Image, Material, Mesh, Paint, Polygon, Rgb, UvMap};

const MAX_SIDES: usize = 256;
/// How many pixels a barrel's profile may deviate from its picture's outline.
const PROFILE_TOLERANCE: f64 = 1.25;
/// The texture coordinates of a rectangle's bottom left, bottom right and top right corners.
const WHOLE_PICTURE: [DVec2; 3] = [DVec2::ZERO, DVec2::X, DVec2::ONE];

/// An upright, two-sided rectangle, which an image covers once.
pub fn plane(width: f64, height: f64, material: Material) -> Mesh {
    let corners = [(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)];
    let polygon = Polygon::new(corners.map(|(x, y)| DVec3::new(x * width, y * height, 0.0)).into());
    let polygon = polygon.map(|polygon| mapped(polygon, WHOLE_PICTURE, &material));
    mesh(polygon, true, material)
}

/// A box, on which an image repeats at its own scale.
pub fn cuboid(size: DVec3, material: Material) -> Mesh {
    let corners = [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)];
    let ring = |y| corners.map(|(x, z)| DVec3::new(x, y, z) * size).to_vec();
    let (bottom, top) = (ring(0.0), ring(1.0));
    let polygons = (0..4).map(|side| side_quad(&bottom, &top, side)).chain(caps(&bottom, &top));
    mesh(polygons.flatten(), material.is_see_through(), material)
}

/// A pipe with open ends, round which an image wraps once.
pub fn tube(radius: f64, height: f64, sides: usize, material: Material) -> Mesh {
    let sides = sides.clamp(3, MAX_SIDES);
    let [bottom, top] = [0.0, height].map(|y| circle(radius, y, sides, TAU / 2.0));
    let side = |side: usize| {
        let uvs = WHOLE_PICTURE.map(|uv| uv.with_x((side as f64 + uv.x) / sides as f64));
        Some(mapped(side_quad(&bottom, &top, side)?, uvs, &material))
    };
    let polygons: Vec<_> = (0..sides).filter_map(side).collect();
    mesh(polygons, true, material)
}

/// A closed barrel with bulging sides.
pub fn cask(radius: f64, height: f64, sides: usize, material: Material) -> Mesh {
    let sides = sides.clamp(3, MAX_SIDES);
    let rings = [(0.8, 0.0), (1.0, 0.3), (1.0, 0.7), (0.8, 1.0)]
        .map(|(r, y)| circle(radius * r, height * y, sides, 0.0));
    let quads = rings.windows(2).flat_map(|pair| (0..sides).map(|side| side_quad(&pair[0], &pair[1], side)));
    mesh(quads.chain(caps(&rings[0], &rings[3])).flatten(), material.is_see_through(), material)
}

/// The round solid that a picture shows from the front, at a unit a pixel: a barrel, a pillar, a lamp.
/// `sides` is rounded up to a multiple of four. `None` unless the picture is a PNG with something in it.
pub fn barrel(picture: Image, sides: usize) -> Option<Mesh> {
    let rows = solid_rows(&picture.pixels()?);
    lathe(picture, &rows, sides, MAX_SIDES)
}

/// A [`barrel`] whose `rows` are known, from the bottom up, in no more than `max_bands` bands.
pub fn lathe(picture: Image, rows: &[Row], sides: usize, max_bands: usize) -> Option<Mesh> {
    let sides = sides.clamp(4, MAX_SIDES).next_multiple_of(4);
    let size = picture.size?.as_dvec2();
    let (lowest, highest) = (rows.first()?, rows.last()?);
    let axis = rows.iter().map(Row::middle).sum::<f64>() / rows.len() as f64;

    let mut outline: Vec<_> = rows.iter().map(|row| DVec2::new(row.radius(), row.height + 0.5)).collect();
    outline[0].y -= 0.5;
    outline.push(DVec2::new(highest.radius(), highest.height + 1.0));
    let ring = |point: DVec2| circle(point.x, point.y - lowest.height, sides, -FRAC_PI_4);
    let tolerances = std::iter::successors(Some(PROFILE_TOLERANCE), |tolerance| Some(tolerance * 1.2));
    let profile = tolerances
        .map(|tolerance| simplified(&outline, tolerance))
        .find(|line| line.len() <= max_bands.max(1) + 1)?;
    let rings: Vec<_> = profile.into_iter().map(ring).collect();

    // Each quarter shows the middle of the picture head-on; its rim would smear. Every other quarter
    // is mirrored, so that they meet without a seam.
    let quarter_paint = |quarter: usize| {
        let (sine, cosine) = (quarter as f64 * FRAC_PI_2).sin_cos();
        let right = DVec3::new(cosine, 0.0, -sine) * [1.0, -1.0][quarter % 2];
        let at_origin = DVec2::new(axis, lowest.height) / size;
        Paint::Mapped(UvMap { u: right / size.x, v: DVec3::Y / size.y, at_origin })
    };
    let mut polygons = Vec::new();
    for (pair, side) in rings.windows(2).flat_map(|pair| (0..sides).map(move |side| (pair, side))) {
        let paint = quarter_paint(side * 4 / sides);
        polygons.extend(side_quad(&pair[0], &pair[1], side).map(|polygon| Polygon { paint, ..polygon }));
    }
    // A picture's outermost rows are often its dark outline.
    let inset = 2.min(rows.len() - 1);
    for (cap, row) in caps(rings.first()?, rings.last()?).into_iter().zip([inset, rows.len() - 1 - inset]) {
        polygons.extend(cap.map(|cap| Polygon { paint: Paint::Colour(rows[row].colour), ..cap }));
    }
    Some(mesh(polygons, false, Material::textured("barrel", picture)))
}

/// The opaque part of one row of a picture.
pub struct Row {
    /// The height of its bottom edge above the picture's.
    height: f64,
    left: f64,
    right: f64,
    /// The mean of its colours.
    colour: Rgb,
}

impl Row {
    /// The row at `height` above the picture's bottom, whose opaque pixels span `columns`. `None` without any
    /// colours.
    pub fn new(height: usize, columns: Range<usize>, colours: impl Iterator<Item = Rgb>) -> Option<Self> {
        let mut count = 0;
        let mut sum = UVec3::ZERO;
        for colour in colours {
            count += 1;
            sum += UVec3::from(colour.map(u32::from));
        }
        if count == 0 {
            return None;
        }
        let colour = (sum / count).to_array().map(|channel| channel as u8);
        Some(Self { height: height as f64, left: columns.start as f64, right: columns.end as f64, colour })
    }

    fn radius(&self) -> f64 {
        (self.right - self.left) / 2.0
    }

    /// The column halfway between its ends.
    pub fn middle(&self) -> f64 {
        self.left.midpoint(self.right)
    }
}

/// The rows of a picture that have opaque pixels, from the bottom up.
fn solid_rows(pixels: &Pixels) -> Vec<Row> {
    let row = |height: u32| {
        let pixel = |x| pixels.get(x, pixels.size.y - 1 - height);
        let solid: Vec<_> = (0..pixels.size.x).filter(|&x| pixel(x)[3] >= 128).collect();
        let columns = *solid.first()? as usize..*solid.last()? as usize + 1;
        Row::new(
            height as usize,
            columns,
            solid.iter().map(|&x| std::array::from_fn(|channel| pixel(x)[channel])),
        )
    };
    (0..pixels.size.y).filter_map(row).collect()
}

/// The line with few of its points, by the Douglas-Peucker method.
fn simplified(line: &[DVec2], tolerance: f64) -> Vec<DVec2> {
    let mut kept = vec![line[0]];
    let mut pending = vec![(0, line.len() - 1)];
    while let Some((first, last)) = pending.pop() {
        let direction = (line[last] - line[first]).normalize();
        let distances =
            (first + 1..last).map(|index| (index, direction.perp_dot(line[index] - line[first]).abs()));
        match distances.max_by(|(_, a), (_, b)| a.total_cmp(b)) {
            Some((worst, distance)) if distance > tolerance => {
                pending.extend([(worst, last), (first, worst)])
            }
            _ => kept.push(line[last]),
        }
    }
    kept
}

/// The corners of a level circle, anticlockwise from above. Angles count from +Z towards +X.
fn circle(radius: f64, y: f64, sides: usize, first_angle: f64) -> Vec<DVec3> {
    let angles = (0..sides).map(|side| first_angle + TAU * side as f64 / sides as f64);
    angles.map(|angle| DVec3::new(radius * angle.sin(), y, radius * angle.cos())).collect()
}

/// One side of the band between two rings.
fn side_quad(lower: &[DVec3], upper: &[DVec3], side: usize) -> Option<Polygon> {
    let next = (side + 1) % lower.len();
    Polygon::new(vec![lower[side], lower[next], upper[next], upper[side]])
}

/// The polygons that close the bottom and the top.
fn caps(bottom: &[DVec3], top: &[DVec3]) -> [Option<Polygon>; 2] {
    [bottom.iter().rev().copied().collect(), top.to_vec()].map(Polygon::new)
}

/// The polygon with `uvs` at its first three corners, if the material has an image to place.
fn mapped(mut polygon: Polygon, uvs: [DVec2; 3], material: &Material) -> Polygon {
    if let (Finish::Image(_), Some(&corners)) = (&material.finish, polygon.rings[0].first_chunk()) {
        polygon.paint = Paint::Mapped(UvMap::through(corners, uvs));
    }
    polygon
}

fn mesh(polygons: impl IntoIterator<Item = Polygon>, is_two_sided: bool, material: Material) -> Mesh {
    let polygons = polygons.into_iter().map(|polygon| Polygon { is_two_sided, ..polygon }).collect();
    Mesh { polygons, materials: vec![material] }
}
