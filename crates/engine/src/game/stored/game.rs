//! The stored form of a game, of a save's header and of high scores.

use super::layout::{Layout, Reader, stored_enum, stored_struct};
use super::world::{StoredOptions, StoredScore, StoredSkill, StoredWorld};
use crate::game::cast::CastAction;
use crate::game::music_changers::SongChoice;
use crate::game::route::{NextLevel, Route};
use crate::game::{
    Best, Cast, Count, Finale, FinaleStage, Game, Intermission, IntermissionStage, LocalState, Phase,
    SaveHeader, SharedState, Summary, Tally, WadSet,
};
use crate::map::MapName;

stored_struct!(StoredHeader for SaveHeader {
    name: String,
    map: StoredMapName,
    skill: StoredSkill,
    date: u64,
    wads: StoredWadSet,
});

stored_struct!(StoredWadSet for WadSet { names: Vec<String>, fingerprint: u64 });

stored_enum!(StoredMapName for MapName { Episode { episode: u8, map: u8 }, Numbered(number: u8) });

pub type StoredScores = Vec<((StoredMapName, StoredSkill), StoredBest)>;

stored_struct!(StoredBest for Best { tics: u32, score: StoredScore, totals: StoredScore });

/// The layout of a save's body, in which the fields of the shared and the local state are mixed.
pub struct StoredGame;

impl StoredGame {
    pub fn write(Game { shared, local, .. }: &Game, out: &mut Vec<u8>) {
        StoredWorld::write(&shared.world, out);
        StoredPhase::write(&shared.phase, out);
        StoredRoute::write(&shared.route, out);
        Option::<StoredMapName>::write(&shared.pending_map, out);
        bool::write(&shared.is_paused, out);
        u8::write(&local.viewer, out);
        bool::write(&shared.is_demo, out);
        bool::write(&local.has_cheated, out);
        bool::write(&local.was_moved, out);
        Vec::<bool>::write(&local.seen_lines, out);
        StoredSongChoice::write(&local.song, out);
    }

    pub(in crate::game) fn read(bytes: &mut Reader) -> Option<(SharedState, LocalState)> {
        let world = StoredWorld::read(bytes)?;
        let phase = StoredPhase::read(bytes)?;
        let route = StoredRoute::read(bytes)?;
        let pending_map = Option::<StoredMapName>::read(bytes)?;
        let is_paused = bool::read(bytes)?;
        let viewer = u8::read(bytes)?;
        let is_demo = bool::read(bytes)?;
        let has_cheated = bool::read(bytes)?;
        let was_moved = bool::read(bytes)?;
        let seen_lines = Vec::<bool>::read(bytes)?;
        let song = if bytes.version < 2 { SongChoice::default() } else { StoredSongChoice::read(bytes)? };
        let shared = SharedState { world, phase, route, pending_map, is_paused, is_demo };
        Some((shared, LocalState { viewer, seen_lines, has_cheated, was_moved, song }))
    }
}

stored_enum!(StoredPhase for Phase {
    Level,
    Intermission(intermission: StoredIntermission),
    Finale(finale: StoredFinale),
});

stored_struct!(StoredSongChoice for SongChoice { playing: u8, latest: u8, tics_left: u8 });

stored_struct!(StoredRoute for Route { latest: StoredNextLevel, total_seconds: i32 = 0; before 2 });

stored_struct!(StoredNextLevel for NextLevel {
    to: StoredMapName,
    has_story: bool,
    has_seen_secret: bool,
    is_secret: bool = has_story && matches!(to, MapName::Numbered(31 | 32)); before 2,
});

stored_struct!(StoredIntermission for Intermission {
    next_level: StoredNextLevel,
    tally: StoredTally,
    stage: StoredIntermissionStage,
    tics: u32,
});

stored_enum!(StoredIntermissionStage for IntermissionStage {
    Tally,
    Map { tics_left: i32 },
    Leaving { tics_left: i32 },
    Over,
});

stored_struct!(StoredTally for Tally {
    summary: StoredSummary,
    par_seconds: i32,
    counts: Vec<StoredCount>,
    finished: u8,
    elapsed: i32,
    total_seconds: i32 = 0; before 2,
});

stored_enum!(StoredCount for Count { Kills, Items, Secrets, Time, Frags, FragTable });

stored_struct!(StoredSummary for Summary {
    map: StoredMapName,
    options: StoredOptions,
    tics: u32,
    totals: StoredScore,
    players: Vec<(u8, StoredScore, [i32; 4])>,
});

stored_struct!(StoredFinale for Finale {
    map: StoredMapName,
    text: String,
    backdrop: String,
    stage: StoredFinaleStage,
    tics: u32,
    cast: Option<StoredCast>,
    next: Option<StoredMapName>,
    is_secret: bool = matches!(map, MapName::Numbered(15 | 31)); before 2,
    is_hurried: bool = false; before 2,
});

stored_enum!(StoredFinaleStage for FinaleStage { Text, Ending, Cast });

stored_struct!(StoredCast for Cast {
    state: u16,
    member: u8,
    action: StoredCastAction,
    tics_left: i32,
    frames: u32,
    prefers_melee: bool,
    was_pressed: bool,
});

stored_enum!(StoredCastAction for CastAction { Walking, Attacking, Dying });
