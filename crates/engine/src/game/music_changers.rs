//! The things that change a level's song when the viewer enters their sector. `MUSINFO` gives their songs.

use super::Game;
use crate::map::Thing;

/// The editor number of changer 0, which brings back the level's own song.
const FIRST_EDITOR_NUMBER: i16 = 14100;
pub const LAST_CHANGER: u8 = 64;
/// How long a change waits, so that a step in and out of a sector does not start a song.
const DELAY_TICS: u8 = 30;

/// The music changers that the viewer has met in this level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SongChoice {
    /// The changer whose song is playing.
    pub playing: u8,
    /// The changer that was met last.
    pub latest: u8,
    /// The tics until its song begins.
    pub tics_left: u8,
}

impl Game {
    /// Runs after each tic of a level.
    pub(super) fn follow_music_changers(&mut self) {
        let songs = self.assets.map_info.changer_songs(self.map.name);
        if songs.is_empty() {
            return;
        }
        let met = self.map.things.iter().rev().find_map(|thing| self.changer_beside_viewer(thing));
        let has_just_begun = self.world().time <= 1;
        let choice = &mut self.local.song;
        choice.tics_left = choice.tics_left.saturating_sub(1);
        if let Some(changer) = met
            && changer != choice.latest
        {
            choice.latest = changer;
            choice.tics_left = if has_just_begun { 0 } else { DELAY_TICS };
        }
        let has_song = choice.latest == 0 || songs.iter().any(|&(changer, _)| changer == choice.latest);
        if choice.tics_left == 0 && has_song {
            choice.playing = choice.latest;
        }
    }

    /// A thing's number as a music changer, if it is one and is in the viewer's sector.
    fn changer_beside_viewer(&self, thing: &Thing) -> Option<u8> {
        let number = u8::try_from(thing.editor_number.checked_sub(FIRST_EDITOR_NUMBER)?).ok()?;
        let is_met = number <= LAST_CHANGER
            && thing.flags.contains(self.world().game.options.skill.thing_flag())
            && self.map.sector_at(thing.position) == self.body().sector;
        is_met.then_some(number)
    }
}
