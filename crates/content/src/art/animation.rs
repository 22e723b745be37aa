//! Animated textures and flats.

use doom_engine::game::Assets;
use doom_engine::wad::LumpName;
use rustc_hash::FxHashMap;

/// The limit on one animation. A longer one stands still.
const MAX_FRAMES: usize = 1024;

/// The frames of one animation, in order.
struct Cycle {
    frames: Vec<LumpName>,
    tics_per_frame: u32,
}

/// The animated textures, or the animated flats.
#[derive(Default)]
pub struct Animations {
    cycles: Vec<Cycle>,
    /// For each animated name, the index of its cycle and the number that sets its phase.
    members: FxHashMap<LumpName, (usize, usize)>,
}

impl Animations {
    /// The animations of a game's wall textures.
    pub(super) fn of_textures(assets: &Assets) -> Self {
        let names: Vec<LumpName> = assets.textures.all().iter().map(|texture| texture.name).collect();
        Self::new(assets, false, &names)
    }

    /// The animations of a game's floors and ceilings.
    pub(super) fn of_flats(assets: &Assets) -> Self {
        Self::new(assets, true, assets.archive.flat_names())
    }

    fn new(assets: &Assets, are_flats: bool, names: &[LumpName]) -> Self {
        let mut animations = Self::default();
        // The original counts frames from the start of the WAD, and Boom's heirs from that of the animation.
        let starts_in_phase = assets.archive.locate("ANIMATED".into()).is_some();
        let number = |name| names.iter().position(|&other| other == name);
        for animation in assets.info.animations.iter().filter(|animation| animation.is_flat == are_flats) {
            let (Some(first), Some(last)) = (number(animation.first), number(animation.last)) else {
                continue;
            };
            let Some(frames) = names.get(first..=last).filter(|frames| frames.len() <= MAX_FRAMES) else {
                continue;
            };
            let cycle = animations.cycles.len();
            for (&name, number) in frames.iter().zip(if starts_in_phase { 0 } else { first }..) {
                animations.members.insert(name, (cycle, number));
            }
            animations.cycles.push(Cycle { frames: frames.into(), tics_per_frame: animation.tics_per_frame });
        }
        animations
    }

    /// The frame that stands in for `name` once `time` tics of a level have passed.
    pub fn frame(&self, name: LumpName, time: u32) -> LumpName {
        let Some(&(cycle, number)) = self.members.get(&name) else { return name };
        let Cycle { frames, tics_per_frame } = &self.cycles[cycle];
        // Animations step before the tic is counted.
        frames[((time.saturating_sub(1) / tics_per_frame) as usize + number) % frames.len()]
    }

    /// Every frame of the animation that `name` is in, or `name` alone if it is in none.
    pub fn frames(&self, name: LumpName) -> Vec<LumpName> {
        self.members.get(&name).map_or_else(|| vec![name], |&(cycle, _)| self.cycles[cycle].frames.clone())
    }
}
