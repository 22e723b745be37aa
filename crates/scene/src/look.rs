/// How a level is lit. A look never changes the game itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Look {
    /// As the original draws it.
    #[default]
    Classic,
    /// With coloured lights, shadows, and solid barrels and pillars.
    Enhanced,
}
