//! Lays a polygon out as one element.

use glam::{DMat2, DMat4, DVec2, DVec3, UVec2};

use super::material::hex;
use super::polygon::edges;
use super::{Finish, Light, Material, Paint, Polygon, Rgb, UvMap};

/// How far a face reaches past its edges. Two smoothed edges that only meet let the background through.
const BLEED: f64 = 0.5;
/// How many times [`BLEED`] a corner's point may reach. A sharper one is cut square.
const MITRE_LIMIT: f64 = 3.0;
/// The size, in pixels, at which a texture is as good as one colour across a face.
const MAX_TEXTURE_SIZE: f64 = 200_000.0;
/// The sine of the sharpest angle between a texture's axes. Past it the element would be huge.
const MIN_AXIS_SINE: f64 = 0.05;

/// The values of one absolutely positioned element, whose `transform-origin` is its top left corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// The class of its material, and any of `style/model.css`.
    pub class: String,
    /// The element's size in whole pixels, to which browsers would round it anyway.
    pub size: UVec2,
    /// The transform from the element's pixels to the model's place in CSS space.
    pub matrix: DMat4,
    /// The outline, in the element's pixels. `None` when the polygon fills the element.
    pub clip: Option<Vec<DVec2>>,
    /// The light by which the material is multiplied. The style sheet takes it from the `color` property.
    pub shade: Rgb,
    /// A colour that replaces the material's colour and image.
    pub colour: Option<Rgb>,
    /// The position of the material's image or pattern, if it has one.
    pub texture: Option<TexturePlacement>,
}

/// Where one repeat of a texture lies, in the element's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TexturePlacement {
    pub position: DVec2,
    /// The size of one repeat. `None` for the material's own.
    pub size: Option<DVec2>,
}

/// A polygon's plane as seen from the front, with Y down as in CSS.
struct PlaneBasis {
    origin: DVec3,
    right: DVec3,
    down: DVec3,
}

impl Face {
    /// Lays a polygon out, in the light that falls on it.
    pub fn new(polygon: &Polygon, material: &Material, lights: &[Light]) -> Self {
        let plane = PlaneBasis::upright(polygon);
        // A background cannot be turned or skewed, so the element is: its axes are the texture's.
        let repeat = match polygon.paint {
            Paint::Mapped(map) => plane.texture_repeat(&map),
            _ => None,
        };
        let axes = repeat.map_or(DMat2::IDENTITY, |repeat| {
            DMat2::from_cols(repeat.x_axis.normalize(), repeat.y_axis.normalize())
        });
        let onto_axes = axes.inverse();
        let outline = |ring: &Vec<DVec3>| {
            let flat: Vec<_> = ring.iter().map(|&corner| plane.project(corner - plane.origin)).collect();
            expanded(&flat).into_iter().map(|point| onto_axes * point).collect()
        };
        let rings: Vec<Vec<DVec2>> = polygon.rings.iter().map(outline).collect();

        let low = rings.iter().flatten().copied().fold(DVec2::INFINITY, DVec2::min);
        let extent = rings.iter().flatten().copied().fold(DVec2::NEG_INFINITY, DVec2::max) - low;
        let size = extent.round().max(DVec2::ONE);
        let pixel = extent / size;
        let top_left = plane.origin + plane.unproject(axes * low);
        let across = plane.unproject(axes.x_axis) * pixel.x;
        let down = plane.unproject(axes.y_axis) * pixel.y;

        let texture = match polygon.paint {
            Paint::Colour(_) => None,
            Paint::Upright if material.finish == Finish::Plain => None,
            Paint::Upright => Some(TexturePlacement { position: -plane.project(top_left), size: None }),
            Paint::Mapped(map) => {
                let sides =
                    repeat.map(|repeat| DVec2::new(repeat.x_axis.length(), repeat.y_axis.length()) / pixel);
                let size = sides.unwrap_or(DVec2::splat(MAX_TEXTURE_SIZE));
                let uv = map.at(if repeat.is_some() { top_left } else { plane.origin });
                Some(TexturePlacement {
                    position: -DVec2::new(uv.x, -uv.y).fract_gl() * size,
                    size: Some(size),
                })
            }
        };
        let outline: Vec<_> =
            joined_into_one_path(&rings).into_iter().map(|point| (point - low) / pixel).collect();
        let is_box_corner = |point: &DVec2| point.min(size - *point).max_element() < 0.01;
        let fills_element = outline.len() == 4 && outline.iter().all(is_box_corner);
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
            clip: if fills_element { None } else { Some(outline) },
            shade: polygon.shade(lights),
            colour: if let Paint::Colour(colour) = polygon.paint { Some(colour) } else { None },
            texture,
        }
    }

    /// The element's inline style, as properties and their values.
    pub fn style(&self) -> Vec<(&'static str, String)> {
        self.style_with_outline_in("clip-path")
    }

    /// The inline style of a flat layer, within an element of class `doom-model-layered`.
    pub fn layer_style(&self) -> Vec<(&'static str, String)> {
        self.style_with_outline_in("--outline")
    }

    /// The inline styles of a face that is two elements. The outer one has the size, and the matrix as `--matrix`.
    /// The inner one has the outline and the paint, and inherits its shade.
    pub fn outer_and_inner_style(&self) -> (String, String) {
        (Self::to_css(&self.box_style("--matrix")), Self::to_css(&self.paint_style("clip-path")))
    }

    /// Writes properties and values as the text of a `style` attribute.
    pub fn to_css(style: &[(&str, String)]) -> String {
        style.iter().map(|(property, value)| format!("{property}:{value}")).collect::<Vec<_>>().join(";")
    }

    fn style_with_outline_in(&self, clip_property: &'static str) -> Vec<(&'static str, String)> {
        let mut style = self.box_style("transform");
        style.push(("color", hex(self.shade)));
        style.append(&mut self.paint_style(clip_property));
        style
    }

    /// The size and the matrix.
    fn box_style(&self, matrix_property: &'static str) -> Vec<(&'static str, String)> {
        let matrix = self.matrix.to_cols_array().map(|number| rounded(number, 6).to_string());
        vec![
            ("width", format!("{}px", self.size.x)),
            ("height", format!("{}px", self.size.y)),
            (matrix_property, format!("matrix3d({})", matrix.join(","))),
        ]
    }

    /// The outline, the colour and the texture's position, as far as the face has them.
    fn paint_style(&self, clip_property: &'static str) -> Vec<(&'static str, String)> {
        let pixels = |point: DVec2| format!("{}px {}px", rounded(point.x, 2), rounded(point.y, 2));
        let mut style = Vec::new();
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

impl PlaneBasis {
    /// The basis whose rows are level. On a floor or a ceiling they run along X.
    fn upright(polygon: &Polygon) -> Self {
        let normal = polygon.normal;
        let is_level = normal.y.abs() > 0.9999;
        let right = if is_level { DVec3::X.reject_from(normal) } else { DVec3::Y.cross(normal) }.normalize();
        Self { origin: polygon.centre(), right, down: right.cross(normal) }
    }

    /// A vector in space as one in the plane.
    fn project(&self, vector: DVec3) -> DVec2 {
        DVec2::new(vector.dot(self.right), vector.dot(self.down))
    }

    /// A vector in the plane as one in space.
    fn unproject(&self, vector: DVec2) -> DVec3 {
        self.right * vector.x + self.down * vector.y
    }

    /// The texture's top and left edges. `None` when the map squeezes it to a line or a point.
    fn texture_repeat(&self, map: &UvMap) -> Option<DMat2> {
        let repeat = DMat2::from_cols(self.project(map.u), -self.project(map.v)).transpose().inverse();
        let (width, height) = (repeat.x_axis.length(), repeat.y_axis.length());
        let is_usable = [width, height].iter().all(|side| (1e-3..MAX_TEXTURE_SIZE).contains(side))
            && repeat.determinant().abs() > MIN_AXIS_SINE * width * height;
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
fn expanded(ring: &[DVec2]) -> Vec<DVec2> {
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

/// The rings as one path. `polygon()` takes one path, so further rings hang from the first point by a line
/// run both ways.
fn joined_into_one_path(rings: &[Vec<DVec2>]) -> Vec<DVec2> {
    if let [only] = rings {
        return only.clone();
    }
    let anchor = rings.iter().flatten().next();
    rings.iter().flat_map(|ring| ring.iter().chain(ring.first()).chain(anchor)).copied().collect()
}

/// Rounds to a number of decimals.
fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding zero turns -0 into 0.
    (number * scale).round() / scale + 0.0
}
