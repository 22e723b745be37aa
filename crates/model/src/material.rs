//! What a surface looks like.

use super::Image;

/// A colour as red, green and blue.
pub type Rgb = [u8; 3];

/// The look that some polygons of a mesh share.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// Its name, which may be any text.
    pub name: String,
    /// Its colour, which is unused under an image.
    pub colour: Rgb,
    pub opacity: f64,
    pub finish: Finish,
    /// Where it has holes. This is used only with an image, whose placement it shares.
    pub mask: Option<Mask>,
}

/// A picture that says where a surface is opaque.
#[derive(Clone, Debug, PartialEq)]
pub struct Mask {
    pub image: Image,
    /// Whether its alpha says so. Otherwise its brightness does.
    pub uses_alpha: bool,
}

/// What covers a material's colour.
#[derive(Clone, Debug, PartialEq)]
pub enum Finish {
    Plain,
    Pattern(Pattern),
    Image(Image),
}

/// A surface that style/model.css draws with gradients, over the material's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Brick,
    Stone,
    RoofTile,
    /// One row of windows, with as many as fit the face.
    Windows,
}

impl Material {
    /// The pattern of that name if there is one, and otherwise plain grey.
    pub fn named(name: &str) -> Self {
        let pattern = Pattern::named(name);
        Self {
            name: name.into(),
            colour: pattern.map_or([204; 3], Pattern::colour),
            opacity: 1.0,
            finish: pattern.map_or(Finish::Plain, Finish::Pattern),
            mask: None,
        }
    }

    /// A material that shows an image.
    pub fn textured(name: &str, image: Image) -> Self {
        Self { finish: Finish::Image(image), ..Self::named(name) }
    }

    /// The CSS class of its faces. It needs no escaping in HTML or CSS, and is different for each name.
    pub fn class(&self) -> String {
        let mut class = String::from("material-");
        let mut characters = self.name.chars().peekable();
        while let Some(c) = characters.next() {
            // `_x` starts an escape, so a name's own `_x` is escaped too.
            let looks_escaped = c == '_' && characters.peek() == Some(&'x');
            match c {
                'a'..='z' | 'A'..='Z' | '0'..='9' | '-' | '_' if !looks_escaped => class.push(c),
                _ => class += &format!("_x{:x}_", u32::from(c)),
            }
        }
        class
    }

    pub(super) fn is_see_through(&self) -> bool {
        self.opacity < 1.0
            || self.mask.is_some()
            || matches!(&self.finish, Finish::Image(image) if image.may_have_alpha)
    }
}

impl Pattern {
    /// The pattern that a material's name asks for. Only letters count, so Blender's `Roof_Tiles.001` is a
    /// roof tile.
    fn named(name: &str) -> Option<Self> {
        let letters: String = name.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
        match letters.as_str() {
            "brick" | "bricks" => Some(Self::Brick),
            "stone" | "stones" => Some(Self::Stone),
            "rooftile" | "rooftiles" => Some(Self::RoofTile),
            "windows" => Some(Self::Windows),
            _ => None,
        }
    }

    fn colour(self) -> Rgb {
        match self {
            Self::Brick => [172, 78, 56],
            Self::Stone => [158, 154, 144],
            Self::RoofTile => [190, 96, 58],
            Self::Windows => [222, 212, 190],
        }
    }

    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Brick => "doom-brick",
            Self::Stone => "doom-stone",
            Self::RoofTile => "doom-roof-tile",
            Self::Windows => "doom-windows",
        }
    }
}

/// The colour with these channels. Channels run from 0 to 1, but people and scanners also write them from 0
/// to 255.
pub(super) fn colour_from(channels: [f64; 3]) -> Rgb {
    let scale = if channels.iter().any(|&channel| channel >= 2.0) { 1.0 } else { 255.0 };
    channels.map(|channel| (channel * scale).round() as u8)
}

/// A colour as `#rrggbb`.
pub(super) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
