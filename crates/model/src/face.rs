//! Lays a polygon out as one element.

use glam::{DMat2, DMat4, DVec2, DVec3, UVec2};

use super::material::hex;
use super::polygon::edges;
use super::{Finish, Light, Material, Paint, Polygon, Rgb, UvMap};

/// How far a face reaches past its edges. Two smoothed edges that only meet let the background through.
const BLEED: f64 = 0.5;
/// A corner whose point would reach further than this many times [`BLEED`] is cut square.
const MITRE_LIMIT: f64 = 3.0;
/// Enlarged to this size, a texture is one colour across a face.
const LARGEST_TEXTURE: f64 = 200_000.0;
/// The sine of the sharpest angle between a texture's axes. Past it the element would be huge.
const LEAST_SKEW: f64 = 0.05;

/// The values of one absolutely positioned element, whose `transform-origin` is its top left corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// Its material's class, and any of style/model.css.
    pub class: String,
    /// Whole pixels, to which browsers would round it anyway.
    pub size: UVec2,
    /// From the element's pixels to the model's place in CSS space.
    pub matrix: DMat4,
    /// In the element's pixels. `None` when the polygon fills the element.
    pub clip: Option<Vec<DVec2>>,
    /// Multiplies the material. The style sheet takes it from the `color` property.
    pub shade: Rgb,
    /// Replaces the material's colour and image.
    pub colour: Option<Rgb>,
    pub texture: Option<TexturePlacement>,
}

/// Where one repeat of a texture lies, in the element's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TexturePlacement {
    pub position: DVec2,
    /// `None` for the material's own.
    pub size: Option<DVec2>,
}

/// A polygon's plane as seen from the front, with Y down as in CSS.
struct Plane {
    origin: DVec3,
    right: DVec3,
    down: DVec3,
}

impl Face {
    pub fn new(polygon: &Polygon, material: &Material, lights: &[Light]) -> Self {
        let plane = Plane::upright(polygon);
        // A background cannot be turned or skewed, so the element is: its axes are the texture's.
        let repeat = match polygon.paint {
            Paint::Mapped(map) => plane.one_repeat(&map),
            _ => None,
        };
        let axes =
            repeat.map_or(DMat2::IDENTITY, |r| DMat2::from_cols(r.x_axis.normalize(), r.y_axis.normalize()));
        let onto_axes = axes.inverse();
        let outline = |ring: &Vec<DVec3>| {
            let flat: Vec<_> = ring.iter().map(|&corner| plane.flatten(corner - plane.origin)).collect();
            grown(&flat).into_iter().map(|point| onto_axes * point).collect()
        };
        let rings: Vec<Vec<DVec2>> = polygon.rings.iter().map(outline).collect();

        let low = rings.iter().flatten().copied().fold(DVec2::INFINITY, DVec2::min);
        let extent = rings.iter().flatten().copied().fold(DVec2::NEG_INFINITY, DVec2::max) - low;
        let size = extent.round().max(DVec2::ONE);
        let pixel = extent / size;
        let top_left = plane.origin + plane.lift(axes * low);
        let (across, down) = (plane.lift(axes.x_axis) * pixel.x, plane.lift(axes.y_axis) * pixel.y);

        let texture = match polygon.paint {
            Paint::Colour(_) => None,
            Paint::Upright if material.finish == Finish::Plain => None,
            Paint::Upright => Some(TexturePlacement { position: -plane.flatten(top_left), size: None }),
            Paint::Mapped(map) => {
                let sides = repeat.map(|r| DVec2::new(r.x_axis.length(), r.y_axis.length()) / pixel);
                let size = sides.unwrap_or(DVec2::splat(LARGEST_TEXTURE));
                let uv = map.at(if repeat.is_some() { top_left } else { plane.origin });
                Some(TexturePlacement {
                    position: -DVec2::new(uv.x, -uv.y).fract_gl() * size,
                    size: Some(size),
                })
            }
        };
        let outline: Vec<_> = as_one_path(&rings).into_iter().map(|point| (point - low) / pixel).collect();
        let is_box_corner = |point: &DVec2| point.min(size - *point).max_element() < 0.01;
        let in_css = |vector: DVec3, w| vector.with_y(-vector.y).extend(w);
        Self {
            class: classes(polygon, material),
            size: size.as_uvec2(),
            matrix: DMat4::from_cols(
                in_css(across, 0.0),
                in_css(down, 0.0),
                in_css(polygon.normal, 0.0),
                in_css(top_left, 1.0),
            ),
            clip: (outline.len() != 4 || !outline.iter().all(is_box_corner)).then_some(outline),
            shade: polygon.shade(lights),
            colour: if let Paint::Colour(colour) = polygon.paint { Some(colour) } else { None },
            texture,
        }
    }

    /// The element's inline style, as properties and their values.
    pub fn style(&self) -> Vec<(&'static str, String)> {
        self.style_with_outline_in("clip-path")
    }

    /// The same for a flat layer, within an element of class `doom-model-layered`.
    pub fn layer_style(&self) -> Vec<(&'static str, String)> {
        self.style_with_outline_in("--outline")
    }

    /// For a face that is placed by one element, with its matrix as `--matrix`, and painted by another inside
    /// it, which inherits its shade.
    pub fn parted_style(&self) -> (String, String) {
        let mut place = self.style();
        let paint = place.split_off(4);
        place[2].0 = "--matrix";
        (Self::to_css(&place[..3]), Self::to_css(&paint))
    }

    pub fn to_css(style: &[(&str, String)]) -> String {
        style.iter().map(|(property, value)| format!("{property}:{value}")).collect::<Vec<_>>().join(";")
    }

    fn style_with_outline_in(&self, clip_property: &'static str) -> Vec<(&'static str, String)> {
        let pixels = |point: DVec2| format!("{}px {}px", rounded(point.x, 2), rounded(point.y, 2));
        let matrix = self.matrix.to_cols_array().map(|number| rounded(number, 6).to_string());
        let mut style = vec![
            ("width", format!("{}px", self.size.x)),
            ("height", format!("{}px", self.size.y)),
            ("transform", format!("matrix3d({})", matrix.join(","))),
            ("color", hex(self.shade)),
        ];
        if let Some(outline) = &self.clip {
            let points: Vec<_> = outline.iter().copied().map(pixels).collect();
            style.push((clip_property, format!("polygon({})", points.join(","))));
        }
        style.extend(self.colour.map(|colour| ("background-color", hex(colour))));
        if let Some(texture) = self.texture {
            style.push(("--texture-x", format!("{}px", rounded(texture.position.x, 2))));
            style.push(("--texture-y", format!("{}px", rounded(texture.position.y, 2))));
            style.extend(texture.size.map(|size| ("--texture-size", pixels(size))));
        }
        style
    }
}

impl Plane {
    /// Rows are level. On a floor or a ceiling they run along X.
    fn upright(polygon: &Polygon) -> Self {
        let normal = polygon.normal;
        let is_level = normal.y.abs() > 0.9999;
        let right = if is_level { DVec3::X.reject_from(normal) } else { DVec3::Y.cross(normal) }.normalize();
        Self { origin: polygon.centre(), right, down: right.cross(normal) }
    }

    fn flatten(&self, vector: DVec3) -> DVec2 {
        DVec2::new(vector.dot(self.right), vector.dot(self.down))
    }

    fn lift(&self, vector: DVec2) -> DVec3 {
        self.right * vector.x + self.down * vector.y
    }

    /// The texture's top and left edges. `None` when the map squeezes it to a line or a point.
    fn one_repeat(&self, map: &UvMap) -> Option<DMat2> {
        let repeat = DMat2::from_cols(self.flatten(map.u), -self.flatten(map.v)).transpose().inverse();
        let (width, height) = (repeat.x_axis.length(), repeat.y_axis.length());
        let is_usable = [width, height].iter().all(|side| (1e-3..LARGEST_TEXTURE).contains(side))
            && repeat.determinant().abs() > LEAST_SKEW * width * height;
        is_usable.then_some(repeat)
    }
}

fn classes(polygon: &Polygon, material: &Material) -> String {
    let finish = match (&material.finish, polygon.paint) {
        (_, Paint::Colour(_)) | (Finish::Plain, _) => None,
        (Finish::Pattern(pattern), _) => Some(pattern.class()),
        (Finish::Image(_), _) => Some("doom-textured"),
    };
    let extras = [finish, polygon.is_two_sided.then_some("doom-two-sided")];
    extras.into_iter().flatten().fold(material.class(), |classes, extra| classes + " " + extra)
}

/// The ring with each edge moved out by [`BLEED`].
fn grown(ring: &[DVec2]) -> Vec<DVec2> {
    let sides: Vec<_> =
        edges(ring).filter_map(|(from, to)| Some((from, (to - from).try_normalize()?))).collect();
    let mut points = Vec::new();
    for ((_, arriving), (corner, leaving)) in edges(&sides) {
        let mitre = (arriving.perp() + leaving.perp()) / (1.0 + arriving.dot(leaving));
        if mitre.length() <= MITRE_LIMIT {
            points.push(corner + mitre * BLEED);
        } else {
            points.extend([arriving.perp(), leaving.perp()].map(|outwards| corner + outwards * BLEED));
        }
    }
    points
}

/// `polygon()` takes one path, so further rings hang from the first point by a line run both ways.
fn as_one_path(rings: &[Vec<DVec2>]) -> Vec<DVec2> {
    if let [only] = rings {
        return only.clone();
    }
    let anchor = rings.iter().flatten().next();
    rings.iter().flat_map(|ring| ring.iter().chain(ring.first()).chain(anchor)).copied().collect()
}

/// Adding zero turns -0 into 0.
fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (number * scale).round() / scale + 0.0
}
