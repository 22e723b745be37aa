//! The parser of OBJ files.

use glam::{DVec2, DVec3};
use rustc_hash::FxHashMap;

use super::material::colour_from;
use super::statement::{Statement, quoted, read_statements, shortened};
use super::{ModelError, Rgb, Warning};

/// The most faces in a file, before coplanar ones are joined.
const MAX_FACES: usize = 100_000;
const MAX_CORNERS: usize = 1_000_000;
const MAX_CORNERS_OF_A_FACE: usize = 10_000;
const MAX_MATERIALS: usize = 10_000;
const MAX_LIBRARIES: usize = 100;

/// The statements that are skipped without a warning. Normals follow from the corners, and groups draw
/// nothing.
const UNUSED_KEYWORDS: [&str; 8] = ["vn", "vp", "o", "g", "s", "mg", "usemap", "maplib"];

/// A corner of a face, with its vertex and texture coordinate looked up.
#[derive(Clone, Copy)]
pub struct Corner {
    pub position: DVec3,
    pub colour: Option<Rgb>,
    pub uv: Option<DVec2>,
}

/// A face as the file has it, which need not be flat.
pub struct ObjFace {
    pub corners: Vec<Corner>,
    /// An index into [`Obj::materials`].
    pub material: usize,
}

/// The content of an OBJ file, with its indices checked.
pub struct Obj {
    pub faces: Vec<ObjFace>,
    /// The names that faces use. Faces before any `usemtl` use the empty one.
    pub materials: Vec<String>,
    /// The arguments of each `mtllib`.
    pub libraries: Vec<String>,
}

/// A face whose indices count from 0. They may still point past the vertices read so far.
struct IndexedFace {
    line: usize,
    material: usize,
    /// The index of each corner's vertex, and of its texture coordinate.
    corners: Vec<(usize, Option<usize>)>,
}

#[derive(Default)]
struct Reader {
    vertices: Vec<Corner>,
    uvs: Vec<DVec2>,
    faces: Vec<IndexedFace>,
    corner_count: usize,
    material: String,
    material_indices: FxHashMap<String, usize>,
    libraries: Vec<String>,
    unknown: Option<Warning>,
    lines_and_points: Option<Warning>,
}

impl Obj {
    /// Reads a file, and adds to `warnings` what it leaves out.
    pub fn parse(file: &str, bytes: &[u8], warnings: &mut Vec<Warning>) -> Result<Self, ModelError> {
        let mut reader = Reader::default();
        read_statements(file, bytes, |statement| {
            reader.read(statement)?;
            reader.check_limits(file)
        })?;
        if reader.faces.is_empty() {
            return Err(ModelError::NoFaces { file: file.into() });
        }
        let faces = reader.faces.iter().map(|face| reader.resolve(file, face)).collect::<Result<_, _>>()?;

        let lacks_uv = |face: &&IndexedFace| face.corners.iter().any(|&(_, uv)| uv >= Some(reader.uvs.len()));
        if let Some(face) = reader.faces.iter().find(lacks_uv) {
            warnings.push(Warning::MissingUv { line: face.line });
        }
        warnings.extend(reader.unknown);
        warnings.extend(reader.lines_and_points);

        let mut materials = vec![String::new(); reader.material_indices.len()];
        for (name, index) in reader.material_indices {
            materials[index] = name;
        }
        Ok(Self { faces, materials, libraries: reader.libraries })
    }
}

impl Reader {
    fn read(&mut self, statement: &Statement) -> Result<(), ModelError> {
        match statement.keyword {
            "v" => self.vertices.push(vertex(statement)?),
            "vt" => self.uvs.push(match statement.numbers()?[..] {
                [] => return Err(statement.error("a texture coordinate needs a number")),
                [u] => DVec2::new(u, 0.0),
                [u, v, ..] => DVec2::new(u, v),
            }),
            "f" | "fo" => self.read_face(statement)?,
            "l" | "p" => {
                self.lines_and_points.get_or_insert(Warning::LinesAndPoints { line: statement.line });
            }
            "usemtl" => self.material = statement.name()?,
            "mtllib" => {
                let name = statement.name()?;
                if !name.is_empty() && !self.libraries.contains(&name) {
                    self.libraries.push(name);
                }
            }
            keyword if UNUSED_KEYWORDS.contains(&keyword) || self.unknown.is_some() => {}
            keyword => {
                self.unknown =
                    Some(Warning::UnknownStatement { line: statement.line, keyword: shortened(keyword) });
            }
        }
        Ok(())
    }

    fn read_face(&mut self, statement: &Statement) -> Result<(), ModelError> {
        let corner = |word: &str| {
            let mut parts = word.split('/');
            let vertex = index(parts.next().unwrap_or_default(), self.vertices.len())
                .map_err(|problem| statement.error(format!("the corner {} {problem}", quoted(word))))?;
            // Some exporters write 0 for none. Any other fault costs only the texture's placement.
            let uv = parts.next().filter(|part| !matches!(*part, "" | "0"));
            Ok((vertex, uv.map(|part| index(part, self.uvs.len()).unwrap_or(usize::MAX))))
        };
        let corners: Vec<_> =
            statement.words().take(MAX_CORNERS_OF_A_FACE + 1).map(corner).collect::<Result<_, _>>()?;
        if corners.len() > MAX_CORNERS_OF_A_FACE {
            return Err(
                statement.error(format!("the face is over the limit of {MAX_CORNERS_OF_A_FACE} corners"))
            );
        }
        let unused_index = self.material_indices.len();
        let material = *self.material_indices.entry(self.material.clone()).or_insert(unused_index);
        self.corner_count += corners.len();
        self.faces.push(IndexedFace { line: statement.line, material, corners });
        Ok(())
    }

    fn check_limits(&self, file: &str) -> Result<(), ModelError> {
        let limits = [
            (self.faces.len(), MAX_FACES, "faces"),
            (self.vertices.len(), MAX_CORNERS, "vertices, more than the face limit can use"),
            (self.uvs.len(), MAX_CORNERS, "texture coordinates"),
            (self.corner_count, MAX_CORNERS, "corners of faces"),
            (self.material_indices.len(), MAX_MATERIALS, "materials"),
            (self.libraries.len(), MAX_LIBRARIES, "material libraries"),
        ];
        match limits.into_iter().find(|(count, limit, _)| count > limit) {
            Some((_, limit, what)) => Err(ModelError::OverLimit { file: file.into(), limit, what }),
            None => Ok(()),
        }
    }

    /// Looks up a face's indices, once the whole file has been read.
    fn resolve(&self, file: &str, face: &IndexedFace) -> Result<ObjFace, ModelError> {
        let corner = |&(vertex, uv): &(usize, Option<usize>)| match self.vertices.get(vertex) {
            Some(&corner) => Ok(Corner { uv: uv.and_then(|uv| self.uvs.get(uv).copied()), ..corner }),
            None => Err(ModelError::BrokenLine {
                file: file.into(),
                line: face.line,
                problem: format!(
                    "the face uses vertex {}, but the file has {}",
                    vertex + 1,
                    self.vertices.len()
                ),
            }),
        };
        Ok(ObjFace {
            corners: face.corners.iter().map(corner).collect::<Result<_, _>>()?,
            material: face.material,
        })
    }
}

fn vertex(statement: &Statement) -> Result<Corner, ModelError> {
    let numbers = statement.numbers()?;
    let Some((&position, rest)) = numbers.split_first_chunk() else {
        return Err(statement.error(format!("a vertex needs 3 numbers, and this has {}", numbers.len())));
    };
    let colour = rest.first_chunk().map(|&colour| colour_from(colour));
    Ok(Corner { position: DVec3::from(position), colour, uv: None })
}

/// Reads an index, and counts it from 0. A file's count from 1, or backwards from the last of the `count` read
/// so far.
fn index(word: &str, count: usize) -> Result<usize, &'static str> {
    match word.parse::<isize>() {
        Ok(0) => Err("is vertex 0, but vertices count from 1"),
        Ok(back @ ..0) => count.checked_add_signed(back).ok_or("counts back past the first vertex"),
        Ok(forward) => Ok(forward.unsigned_abs() - 1),
        Err(_) => Err("is not a vertex number"),
    }
}
