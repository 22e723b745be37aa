//! The maps of the first three episodes: what moves on them, and where each level lies.

use doom_engine::game::{Intermission, IntermissionStage};
use doom_engine::map::MapName;

use super::{HEIGHT, ImageBuilder, WIDTH};

const SECRET_LEVEL: u8 = 9;

/// A row of `episode-maps.tsv`: a level's `spot`, a `loop`, or what is shown `once` on entering a level.
struct Feature {
    kind: &'static str,
    name: &'static str,
    x: i32,
    y: i32,
    frames: u32,
    frame_tics: u32,
    entering: Option<MapName>,
}

fn features(episode: u8) -> impl Iterator<Item = Feature> {
    include_str!("episode-maps.tsv").lines().filter_map(move |row| {
        let cells: Vec<_> = row.split('\t').collect();
        let [kind, its_episode, name, x, y, frames, tics, entering] = cells[..] else { return None };
        (its_episode.parse() == Ok(episode)).then_some(Feature {
            kind,
            name,
            x: x.parse().ok()?,
            y: y.parse().ok()?,
            frames: frames.parse().unwrap_or(1),
            frame_tics: tics.parse().unwrap_or(1),
            entering: entering.parse().ok(),
        })
    })
}

impl ImageBuilder<'_> {
    pub(super) fn episode_map(&mut self, episode: u8, intermission: &Intermission) {
        self.picture(format!("WIMAP{}", episode - 1).into());
        let Intermission { next_level, stage, tics, .. } = *intermission;
        for (Feature { kind, name, x, y, frames, frame_tics, entering }, index) in features(episode).zip(0..)
        {
            let frame = match (kind, stage) {
                // Each has a phase of its own.
                ("loop", _) => tics.wrapping_add(index * 7) / frame_tics % frames,
                ("once", _) if entering != Some(next_level.to) => continue,
                ("once", IntermissionStage::Tally) if frames > 1 => continue,
                ("once", IntermissionStage::Map { tics_left }) => {
                    (Intermission::MAP_TICS.abs_diff(tics_left) / frame_tics).min(frames - 1)
                }
                ("once", _) => frames - 1,
                _ => continue,
            };
            self.put(&format!("{name}{frame:02}"), x, y);
        }
    }

    /// Marks the levels that are done, and points at the next.
    #[doc(alias = "WI_drawShowNextLoc")]
    pub(super) fn visited_levels(&mut self, episode: u8, intermission: &Intermission) {
        let next_level = intermission.next_level;
        let left = intermission.tally.summary.map.number();
        let is_new_episode = intermission.tally.summary.map.episode() != Some(episode);
        let last = if left == SECRET_LEVEL || is_new_episode {
            next_level.to.number().saturating_sub(1)
        } else {
            left
        };
        let spots = || features(episode).filter(|feature| feature.kind == "spot").zip(1..);
        for (spot, _) in spots()
            .filter(|&(_, number)| number <= last || number == SECRET_LEVEL && next_level.has_seen_secret)
        {
            self.put("WISPLAT", spot.x, spot.y);
        }
        let has_blinked =
            matches!(intermission.stage, IntermissionStage::Map { tics_left } if tics_left & 31 >= 20);
        if let Some((Feature { x, y, .. }, _)) =
            spots().find(|&(_, number)| number == next_level.to.number() && !has_blinked)
        {
            let pointer = ["WIURH0", "WIURH1"].into_iter().find(|&pointer| self.fits(pointer, x, y));
            if let Some(pointer) = pointer {
                self.put(pointer, x, y);
            }
        }
    }

    fn fits(&mut self, lump: &str, x: i32, y: i32) -> bool {
        self.patch(lump.into()).is_some_and(|patch| {
            let (left, top) = (x - i32::from(patch.left), y - i32::from(patch.top));
            left >= 0
                && top >= 0
                && left + i32::from(patch.width) < WIDTH
                && top + i32::from(patch.height) < HEIGHT
        })
    }
}
