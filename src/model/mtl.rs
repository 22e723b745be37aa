//! What an MTL file says.

use glam::DVec2;

use super::material::colour_from;
use super::statement::{Statement, read_statements};
use super::{ModelError, Rgb};

#[derive(Default)]
pub struct Definition {
    pub name: String,
    pub colour: Option<Rgb>,
    pub opacity: Option<f64>,
    pub texture: Option<TextureMap>,
}

pub struct TextureMap {
    pub file: String,
    pub scale: DVec2,
    pub offset: DVec2,
}

/// Calls `define` with each material of the file.
pub fn parse(file: &str, bytes: &[u8], mut define: impl FnMut(Definition)) -> Result<(), ModelError> {
    let mut current = None;
    read_statements(file, bytes, |statement| {
        match (statement.keyword, &mut current) {
            ("newmtl", _) => {
                let next = Definition { name: statement.name()?, ..Definition::default() };
                current.replace(next).map(&mut define);
            }
            ("kd", Some(material)) => material.colour = colour(statement)?,
            ("d", Some(material)) => material.opacity = Some(fraction(statement)?),
            // Exporters disagree on which way `Tr` runs: `d` wins, and none means "invisible" by it.
            ("tr", Some(material)) => {
                let opacity = Some(1.0 - fraction(statement)?).filter(|&opacity| opacity > 0.0);
                material.opacity = material.opacity.or(opacity);
            }
            ("map_kd", Some(material)) => material.texture = texture_map(&statement.name()?),
            _ => {}
        }
        Ok(())
    })?;
    current.map(define);
    Ok(())
}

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

/// Options come first, and the rest is the file's name, spaces and all.
fn texture_map(mut rest: &str) -> Option<TextureMap> {
    let (mut scale, mut offset) = (DVec2::ONE, DVec2::ZERO);
    while let Some((option, after)) = first_word(rest) {
        rest = match option {
            "-s" => read_numbers(after, scale.as_mut()),
            "-o" => read_numbers(after, offset.as_mut()),
            "-t" | "-mm" | "-bm" | "-boost" | "-texres" => read_numbers(after, &mut []),
            "-blendu" | "-blendv" | "-cc" | "-clamp" | "-imfchan" | "-type" => first_word(after)?.1,
            _ => break,
        };
    }
    (!rest.is_empty()).then(|| TextureMap { file: rest.into(), scale, offset })
}

/// Fills `slots` from the numbers that `text` starts with, and returns what follows them all.
fn read_numbers<'a>(mut text: &'a str, slots: &mut [f64]) -> &'a str {
    let mut slots = slots.iter_mut();
    while let Some((word, after)) = first_word(text)
        && let Ok(number @ -1e9..1e9) = word.parse::<f64>()
    {
        if let Some(slot) = slots.next() {
            *slot = number;
        }
        text = after;
    }
    text
}

/// `None` for the last word.
fn first_word(text: &str) -> Option<(&str, &str)> {
    text.split_once(char::is_whitespace).map(|(word, rest)| (word, rest.trim_start()))
}
