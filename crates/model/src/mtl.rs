//! The parser of MTL files.

use super::material::colour_from;
use super::statement::{Statement, read_statements, shortened};
use super::texture_map::TextureMap;
use super::{ModelError, Rgb};

/// The statements that name a picture without starting with `map_`.
const OTHER_MAPS: [&str; 5] = ["bump", "norm", "disp", "decal", "refl"];

/// One material, as its file describes it.
#[derive(Clone, Default)]
pub struct Definition {
    pub name: String,
    pub colour: Option<Rgb>,
    pub opacity: Option<f64>,
    pub texture: Option<TextureMap>,
    pub mask: Option<TextureMap>,
    /// The texture under ambient light, which is mostly the same picture.
    pub ambient_texture: Option<TextureMap>,
    /// The keywords of what would be seen, and is not drawn.
    pub unused: Vec<String>,
}

/// Calls `define` with each material of the file.
pub fn parse(file: &str, bytes: &[u8], mut define: impl FnMut(Definition)) -> Result<(), ModelError> {
    let mut current = None;
    read_statements(file, bytes, |statement| {
        match (statement.keyword, &mut current) {
            ("newmtl", _) => {
                let next = Definition { name: statement.name()?, ..Definition::default() };
                if let Some(finished) = current.replace(next) {
                    define(finished);
                }
            }
            ("kd", Some(material)) => {
                material.colour = colour(statement)?;
                if material.colour.is_none() {
                    material.unused.push("a spectral or xyz kd".into());
                }
            }
            ("ke", Some(material)) if glows(statement) => material.unused.push("ke".into()),
            ("d", Some(material)) => material.opacity = Some(fraction(statement)?),
            // Exporters disagree on which way `Tr` runs: `d` wins, and none means "invisible" by it.
            ("tr", Some(material)) => {
                let opacity = Some(1.0 - fraction(statement)?).filter(|&opacity| opacity > 0.0);
                material.opacity = material.opacity.or(opacity);
            }
            ("map_kd", Some(material)) => material.texture = TextureMap::parse(&statement.name()?),
            ("map_ka", Some(material)) => material.ambient_texture = TextureMap::parse(&statement.name()?),
            ("map_d" | "map_opacity", Some(material)) => {
                material.mask = TextureMap::parse(&statement.name()?)
            }
            (keyword, Some(material)) if names_picture(statement) => material.unused.push(shortened(keyword)),
            _ => {}
        }
        Ok(())
    })?;
    if let Some(finished) = current {
        define(finished);
    }
    Ok(())
}

/// The colour of a `Kd` statement. `None` for the forms that are not read.
fn colour(statement: &Statement) -> Result<Option<Rgb>, ModelError> {
    if matches!(statement.words().next(), Some("spectral" | "xyz")) {
        return Ok(None);
    }
    match statement.numbers()?[..] {
        [grey] => Ok(Some(colour_from([grey; 3]))),
        [red, green, blue, ..] => Ok(Some(colour_from([red, green, blue]))),
        _ => Err(statement.error("a colour needs 3 numbers from 0 to 1")),
    }
}

fn fraction(statement: &Statement) -> Result<f64, ModelError> {
    let number = statement.words().last().and_then(|word| word.replace(',', ".").parse::<f64>().ok());
    let number = number.filter(|number| number.is_finite());
    number.map(|number| number.clamp(0.0, 1.0)).ok_or_else(|| statement.error("an opacity needs a number"))
}

fn glows(statement: &Statement) -> bool {
    statement.numbers().is_ok_and(|channels| channels.iter().any(|&channel| channel > 0.0))
}

fn names_picture(statement: &Statement) -> bool {
    let is_map = statement.keyword.starts_with("map_") || OTHER_MAPS.contains(&statement.keyword);
    is_map && statement.words().next().is_some()
}
