//! Translucency. A blending table gives a colour for each pair of colours, and CSS has only a few formulas, so each
//! table is drawn with the formula and the opacity that come nearest to it.

use doom_content::art::Art;
use doom_content::pack::missing_pieces_of_lump;
use doom_engine::map::LineId;
use doom_engine::wad::{LumpName, Palette};
use glam::Vec3;
use rustc_hash::FxHashMap;

use super::BoomView;
use super::transfers::Transfers;
use crate::surface::{Blend, Paint};

/// The table of things, and of lines that name no other.
pub const TRANMAP: LumpName = LumpName::new("TRANMAP");
const TABLE_BYTES: usize = 256 * 256;
/// One entry in so many is looked at. The number is odd, so that every colour has its turn.
const SAMPLING: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blending {
    blend: Blend,
    opacity: f32,
}

impl Blending {
    /// What stands for a table that no file has.
    const USUAL: Self = Self { blend: Blend::Cover, opacity: 0.66 };

    /// `table` has a row for each colour behind, and a column for each in front.
    fn nearest_to(table: &[u8], palette: &Palette) -> Self {
        let colour = |index: usize| Vec3::from(palette[index].map(f32::from)) / 255.0;
        let samples = || {
            let entries = table.iter().enumerate().step_by(SAMPLING);
            entries.map(|(at, &result)| [at / 256, at % 256, result.into()].map(colour))
        };
        let fit = |blend| {
            let change = |behind: Vec3, front: Vec3| match blend {
                Blend::Cover => front - behind,
                Blend::Add => front,
                Blend::Multiply => front * behind - behind,
            };
            // A channel that has reached white tells nothing of how much was added.
            let is_telling = |&[.., result]: &[Vec3; 3]| blend != Blend::Add || result.max_element() < 1.0;
            let (mut along, mut length) = (0.0, f32::EPSILON);
            for [behind, front, result] in samples().filter(is_telling) {
                along += (result - behind).dot(change(behind, front));
                length += change(behind, front).length_squared();
            }
            let opacity = ((along / length).clamp(0.0, 1.0) * 100.0).round() / 100.0;
            let error = |[behind, front, result]: [Vec3; 3]| {
                (behind + change(behind, front) * opacity).min(Vec3::ONE).distance_squared(result)
            };
            (Self { blend, opacity }, samples().map(error).sum::<f32>())
        };
        let fits = [Blend::Cover, Blend::Add, Blend::Multiply].map(fit);
        fits.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Self::USUAL, |(best, _)| best)
    }

    pub fn apply(self, opacity: &mut f32, blend: &mut Blend) {
        *opacity *= self.opacity;
        *blend = self.blend;
    }
}

/// Whether a name may be that of a blending table. A lump that is still on its way has no size yet.
pub fn is_blending_table(name: LumpName, art: &Art) -> bool {
    art.assets.textures.get(name).is_none() && art.assets.archive.locate(name).is_some()
}

/// The blending of each table that a level names.
pub struct Blendings {
    known: FxHashMap<LumpName, Blending>,
    unread: Vec<LumpName>,
}

impl Blendings {
    pub fn of(transfers: &Transfers) -> Self {
        let unread = transfers.blendings.iter().flatten().copied().chain([TRANMAP]).collect();
        Self { known: FxHashMap::default(), unread }
    }

    /// Reads the tables that are not still on their way.
    pub fn read_arrivals(&mut self, art: &Art) {
        let archive = &art.assets.archive;
        for name in self.unread.extract_if(.., |&mut name| missing_pieces_of_lump(archive, name).is_empty()) {
            if let Some(table) = archive.lump(name).filter(|lump| lump.data.len() == TABLE_BYTES) {
                self.known
                    .entry(name)
                    .or_insert_with(|| Blending::nearest_to(table.data, art.colours.palette(0)));
            }
        }
    }

    pub fn get(&self, table: LumpName) -> Blending {
        self.known.get(&table).or_else(|| self.known.get(&TRANMAP)).copied().unwrap_or(Blending::USUAL)
    }
}

/// Makes the middle texture of a two-sided line translucent, if it is.
pub fn blend_wall(boom: BoomView, line: LineId, paint: &mut Paint) {
    if let Some(table) = boom.level.transfers.blendings[line] {
        boom.level.blendings.get(table).apply(&mut paint.opacity, &mut paint.blend);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_gets_the_formula_that_it_was_made_with() {
        let greys: Palette = std::array::from_fn(|index| [index as u8; 3]);
        let fitted = |mix: fn(f32, f32) -> f32| {
            let table: Vec<u8> =
                (0..TABLE_BYTES).map(|at| mix((at / 256) as f32, (at % 256) as f32).round() as u8).collect();
            let Blending { blend, opacity } = Blending::nearest_to(&table, &greys);
            (blend, opacity)
        };
        assert_eq!(fitted(|behind, front| behind * 0.75 + front * 0.25), (Blend::Cover, 0.25));
        assert_eq!(fitted(|behind, front| behind + front * 0.8), (Blend::Add, 0.8));
        assert_eq!(fitted(|behind, front| behind * front / 255.0), (Blend::Multiply, 1.0));
        assert_eq!(fitted(|behind, _| behind).1, 0.0);
    }
}
