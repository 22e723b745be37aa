//! Where the sky shows. Filling the rest of the picture with it would be wasted.

const SLATS_EACH_SIDE: i32 = 7;
/// Depths are rounded to this many steps, so that they seldom change.
const STEPS: f32 = 8.0;

/// For each of the sky's slats, how far down the picture it has to reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skyline([f32; 2 * SLATS_EACH_SIDE as usize]);

/// A sky that fills the picture.
impl Default for Skyline {
    fn default() -> Self {
        Self([1.0; 2 * SLATS_EACH_SIDE as usize])
    }
}

impl Skyline {
    /// The width of a slat, as in `sky.css`.
    const SLAT_DEGREES: f32 = 11.25;

    /// Makes one from the tangent and the depth of each column, from left to right.
    pub(super) fn new(columns: impl Iterator<Item = (f32, f32)>) -> Self {
        let mut columns = columns.peekable();
        Self(std::array::from_fn(|index| {
            let end = ((index as i32 + 1 - SLATS_EACH_SIDE) as f32 * Self::SLAT_DEGREES).to_radians().tan();
            let own = std::iter::from_fn(|| columns.next_if(|&(tangent, _)| tangent < end));
            (own.fold(0.0, |deepest, (_, depth)| depth.max(deepest)) * STEPS).ceil().min(STEPS) / STEPS
        }))
    }

    /// The slats of a picture that reaches this far to the side, numbered from its middle.
    pub fn slats(tangent: f32) -> std::ops::Range<i32> {
        let each_side = (tangent.atan().to_degrees() / Self::SLAT_DEGREES - 0.01).ceil() as i32;
        -each_side.min(SLATS_EACH_SIDE)..each_side.min(SLATS_EACH_SIDE)
    }

    /// How far down the picture a slat reaches, from 0 to 1.
    pub fn depth(&self, slat: i32) -> f32 {
        self.0[(slat + SLATS_EACH_SIDE) as usize]
    }
}
