//! From an OBJ file to a mesh.

use glam::{DVec2, DVec3};

use super::flatten::{flatten, is_degenerate};
use super::join::join_coplanar;
use super::material_loader::{LoadedMaterial, MaterialLoader};
use super::obj::{Obj, ObjFace};
use super::orient::orient;
use super::pixels::Pixels;
use super::polygon::bounds;
use super::{Finish, Image, Material, Mesh, ModelError, Paint, Polygon, Rgb, Warning};

/// The largest OBJ file, and the most that its libraries and textures may add up to.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// The most faces after joining.
const MAX_JOINED_FACES: usize = 20_000;

/// The axis that points up in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Up {
    /// The Y axis, as most exporters write it.
    #[default]
    Y,
    /// The Z axis, as CAD programs have it.
    Z,
}

/// The result of [`read_obj`].
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The model, centred on the origin, with a longest side of 1.
    pub mesh: Mesh,
    pub warnings: Vec<Warning>,
}

/// Reads an OBJ file. `open` gives the bytes of the libraries and textures that it names, by paths
/// with forward slashes that are absolute or start from the file's folder.
pub fn read_obj(
    file: &str,
    bytes: &[u8],
    up: Up,
    mut open: impl FnMut(&str) -> Option<Vec<u8>>,
) -> Result<Import, ModelError> {
    let over_limit = |limit, what| ModelError::OverLimit { file: file.into(), limit, what };
    let mut warnings = Vec::new();
    if bytes.len() > MAX_FILE_BYTES {
        return Err(over_limit(MAX_FILE_BYTES >> 20, "MiB; export it with fewer faces"));
    }
    let mut obj = Obj::parse(file, bytes, &mut warnings)?;
    let loaded = MaterialLoader::new(file, &mut open, &mut warnings).load(&obj)?;

    let count = obj.faces.len();
    obj.faces.retain(|face| !is_degenerate(&face.corners));
    normalise(&mut obj.faces, up);
    let pieces = obj.faces.iter_mut().map(|face| polygons_of(face, &loaded[face.material]));
    let pieces: Vec<_> = pieces.filter(|pieces| !pieces.is_empty()).collect();
    if pieces.len() < count {
        warnings.push(Warning::DegenerateFaces(count - pieces.len()));
    }

    let mut polygons: Vec<_> = pieces.into_iter().flatten().collect();
    let materials: Vec<_> = loaded.into_iter().map(|loaded| loaded.material).collect();
    pick_palette_colours(&mut polygons, &materials);
    orient(&mut polygons, &materials);
    let polygons = join_coplanar(&polygons);
    match polygons.len() {
        0 => Err(ModelError::OnlyDegenerateFaces { file: file.into(), count }),
        1..=MAX_JOINED_FACES => Ok(Import { mesh: Mesh { polygons, materials }, warnings }),
        _ => Err(over_limit(MAX_JOINED_FACES, "faces after coplanar ones are joined")),
    }
}

/// Centres the faces, scales their longest side to 1, and turns Y up. Every tolerance after this is a share
/// of the model's size.
fn normalise(faces: &mut [ObjFace], up: Up) {
    let (low, high) = bounds(faces.iter().flat_map(|face| &face.corners).map(|corner| corner.position));
    for corner in faces.iter_mut().flat_map(|face| &mut face.corners) {
        let DVec3 { x, y, z } = (corner.position - low.midpoint(high)) / (high - low).max_element();
        corner.position = match up {
            Up::Y => DVec3::new(x, y, z),
            Up::Z => DVec3::new(x, z, -y),
        };
    }
}

fn polygons_of(face: &mut ObjFace, loaded: &LoadedMaterial) -> Vec<Polygon> {
    let has_image = matches!(loaded.material.finish, Finish::Image(_));
    for corner in &mut face.corners {
        // Blender writes white for vertices that were never painted.
        let is_unpainted = corner.colour == Some([u8::MAX; 3]) && !loaded.material.name.is_empty();
        if has_image || is_unpainted {
            corner.colour = None;
        }
        // Coordinates that place no texture must not keep faces apart.
        corner.uv =
            if has_image { corner.uv.map(|uv| uv * loaded.uv_scale + loaded.uv_offset) } else { None };
    }
    flatten(&face.corners).into_iter().map(|polygon| Polygon { material: face.material, ..polygon }).collect()
}

/// Gives a plain colour to each polygon that shows only one texel. MagicaVoxel, and many low-polygon artists,
/// colour a face by mapping all of it into one texel.
fn pick_palette_colours(polygons: &mut [Polygon], materials: &[Material]) {
    let mut images: Vec<(&Image, Vec<&mut Polygon>)> = Vec::new();
    for polygon in polygons {
        if let Material { finish: Finish::Image(image), mask: None, .. } = &materials[polygon.material] {
            match images.iter_mut().find(|(known, _)| known.is_clone_of(image)) {
                Some((_, users)) => users.push(polygon),
                None => images.push((image, vec![polygon])),
            }
        }
    }
    // By image, so that each is decoded once and only one is held.
    for (image, users) in images {
        let Some(pixels) = image.pixels() else { continue };
        for polygon in users {
            if let Some(colour) = only_colour(polygon, &pixels) {
                polygon.paint = Paint::Colour(colour);
            }
        }
    }
}

/// The colour of the one opaque texel that a polygon shows, if it shows no other.
fn only_colour(polygon: &Polygon, pixels: &Pixels) -> Option<Rgb> {
    let Paint::Mapped(map) = polygon.paint else { return None };
    let centre = map.at(polygon.centre());
    let texel = |uv: DVec2| (uv * pixels.size.as_dvec2()).floor();
    // A little way in, since a corner may lie on the texel's border.
    let is_in_one_texel =
        polygon.corners().all(|corner| texel(map.at(corner).lerp(centre, 0.01)) == texel(centre));
    let [red, green, blue, alpha] = pixels.sample(centre);
    (is_in_one_texel && alpha == u8::MAX).then_some([red, green, blue])
}
