//! The state of a level, as plain data.

use std::collections::{BTreeMap, VecDeque};
use std::ops::{Index, IndexMut};

use super::chance::{GENERATORS, seeded_generators};
use super::monster::{Sides, Spawner};
use super::motion::Friction;
use super::simulation::Scratch;
use super::space::Touching;
use super::specials::{Light, MoverId, Movers, PressedSwitch, Pusher, Scroller};
use super::{Event, MAX_PLAYERS, Object, ObjectId, Objects, Options, Player, PlayerId, Score};
use crate::info::{Edition, FinalDoom, StateId, ThingKind};
use crate::map::{IdVec, LineId, Map, SectorId, SideId, Thing};
use crate::math::{Fixed, Random};
use crate::wad::LumpName;

/// The flat that stands for the sky.
pub const SKY_FLAT: LumpName = LumpName::new("F_SKY1");

/// The way by which a level is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Normal,
    Secret,
}

/// What can change about a sector.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SectorState {
    pub floor: Fixed,
    pub ceiling: Fixed,
    pub floor_flat: LumpName,
    pub ceiling_flat: LumpName,
    pub light: i16,
    pub special: u16,
    /// The object whose noise last reached it.
    #[doc(alias = "soundtarget")]
    pub(crate) heard: Option<ObjectId>,
    /// The latest mover of its floor, and in v1.9 of its ceiling too. While it has one, most specials pass it over.
    #[doc(alias = "specialdata")]
    pub(crate) mover: Option<MoverId>,
    pub(crate) ceiling_mover: Option<MoverId>,
    /// The bits of Boom's specials that still count, though a timed door has cleared the special.
    pub(crate) kept_bits: u16,
    /// The friction that its floor has while its special says so.
    pub(crate) friction: Friction,
}

/// Whatever gets a turn in every tic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thinker {
    Object(ObjectId),
    Mover(MoverId),
    Light(Light),
    /// All the scrollers, friction and pushers of the level, which start together and never end.
    Forces,
}

/// The state that outlives a level. The last three fields were never meant to: they are globals in the original.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameGlobals {
    pub options: Options,
    pub edition: Edition,
    pub final_doom: Option<FinalDoom>,
    pub random: Random,
    /// The states of the generators that take its place from Boom on.
    pub(crate) generators: [u32; GENERATORS],
    /// The tic in which the level began.
    pub(crate) level_start: u32,
    /// Tics since the game began, pauses and intermissions included.
    #[doc(alias = "gametic")]
    pub tic: u32,
    /// The range of the latest aim or shot, by anyone.
    #[doc(alias = "attackrange")]
    pub(crate) shot_range: Fixed,
    /// Whether the player who last tried to move was standing.
    pub(crate) on_ground: bool,
    pub flags: GlobalFlags,
}

bitflags::bitflags! {
    /// Globals of one bit each. They share the byte that saves have for the first.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct GlobalFlags: u8 {
        /// The latest cube was an odd one. Easy skills skip every second cube.
        const ODD_CUBE = 1;
        /// The last co-operative tally had a column for frags.
        const TALLY_HAS_FRAGS = 1 << 1;
    }
}

/// Everything that changes while a level is played.
#[derive(Clone)]
pub struct World {
    pub game: GameGlobals,
    /// A player for every slot, present or not; see [`Player::is_present`].
    pub players: [Player; MAX_PLAYERS],
    pub objects: Objects,
    pub sectors: IdVec<SectorId, SectorState>,
    /// The special of each line. One that works only once loses it.
    pub line_specials: IdVec<LineId, u16>,
    /// The upper, middle and lower texture of each side, as switches have left them.
    pub textures: IdVec<SideId, [Option<LumpName>; 3]>,
    /// What scrolls, from Boom on. Several may move one surface, and then their shifts add up.
    pub scrollers: Vec<Scroller>,
    /// Tics since the level began.
    #[doc(alias = "leveltime")]
    pub time: u32,
    /// What there was to find when it began.
    pub totals: Score,
    /// The exit that was taken, for the game to act on in the next tic.
    pub exit: Option<Exit>,
    /// What happened since the list was last cleared.
    pub events: Vec<Event>,

    /// The thinkers in the order of their turns, which is that of their creation.
    pub(crate) thinkers: Vec<Thinker>,
    pub(crate) movers: Movers,
    pub(crate) switches: Vec<PressedSwitch>,
    /// The newest object in each cell of the blockmap.
    pub(crate) cells: Vec<Option<ObjectId>>,
    pub(crate) spawner: Spawner,
    /// Bodies that players have left behind, oldest first.
    pub(crate) corpses: VecDeque<ObjectId>,
    /// Items that will return, and when each was taken.
    pub(crate) taken_items: VecDeque<(Thing, u32)>,
    pub(crate) touching: Touching,
    pub(crate) sides: Sides,
    /// Each sector that a line gives a friction, in the order of the lines.
    pub(crate) frictions: Vec<(SectorId, Friction)>,
    pub(crate) pushers: Vec<Pusher>,
    /// What has become of the line specials that states set off. Like the original's, it outlives the level.
    pub(crate) changed_line_effects: BTreeMap<StateId, u16>,
    pub(crate) scratch: Scratch,
}

impl World {
    /// A new game, before any level.
    pub fn new(
        options: Options,
        edition: Edition,
        final_doom: Option<FinalDoom>,
        present: [bool; MAX_PLAYERS],
    ) -> Self {
        let game = GameGlobals {
            options,
            edition,
            final_doom,
            random: Random::default(),
            generators: seeded_generators(options.rules.seed),
            level_start: 0,
            tic: 0,
            shot_range: Fixed::ZERO,
            on_ground: false,
            flags: GlobalFlags::empty(),
        };
        Self::empty(&Map::default(), game, present.map(Player::new))
    }

    /// The level without its objects.
    pub(super) fn empty(map: &Map, game: GameGlobals, players: [Player; MAX_PLAYERS]) -> Self {
        Self {
            game,
            players,
            objects: Objects::default(),
            sectors: map.sectors.map(|sector| SectorState {
                floor: sector.floor,
                ceiling: sector.ceiling,
                floor_flat: sector.floor_flat,
                ceiling_flat: sector.ceiling_flat,
                light: sector.light,
                special: sector.special,
                heard: None,
                mover: None,
                ceiling_mover: None,
                kept_bits: 0,
                friction: Friction::NORMAL,
            }),
            line_specials: map.lines.map(|line| line.special),
            textures: map.sides.map(|side| [side.upper, side.middle, side.lower]),
            scrollers: Vec::new(),
            time: 0,
            totals: Score::default(),
            exit: None,
            events: Vec::new(),
            thinkers: Vec::new(),
            movers: Movers::default(),
            switches: Vec::new(),
            cells: vec![None; map.blockmap.cell_count()],
            spawner: Spawner::default(),
            corpses: VecDeque::new(),
            taken_items: VecDeque::new(),
            touching: Touching::default(),
            sides: Sides::default(),
            frictions: Vec::new(),
            pushers: Vec::new(),
            changed_line_effects: BTreeMap::new(),
            scratch: Scratch::default(),
        }
    }

    pub fn present_players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        let present = self.players.each_ref().map(|player| player.is_present);
        PlayerId::ALL.into_iter().filter(move |id| present[id.index()])
    }

    /// The objects of a kind, oldest first.
    pub(super) fn objects_of(&self, kind: ThingKind) -> impl Iterator<Item = ObjectId> {
        self.thinkers.iter().filter_map(move |thinker| match *thinker {
            Thinker::Object(id) if self[id].kind == kind && !self[id].is_removed => Some(id),
            _ => None,
        })
    }

    pub(super) fn sweep_objects(&mut self) {
        let of_players = self.players.iter().flat_map(|player| [Some(player.body), player.attacker]);
        let of_sectors = self.sectors.iter().map(|sector| sector.heard);
        let listed = self
            .corpses
            .iter()
            .chain(&self.spawner.targets)
            .copied()
            .chain(self.pushers.iter().filter_map(Pusher::source));
        self.objects.sweep(of_players.chain(of_sectors).flatten().chain(listed));
    }
}

/// The events and the working memory are not compared, because no later tic depends on them.
impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        // There is no `..`, so that a new field cannot be forgotten.
        let Self {
            game,
            players,
            objects,
            sectors,
            line_specials,
            textures,
            scrollers,
            time,
            totals,
            exit,
            events: _,
            thinkers,
            movers,
            switches,
            cells,
            spawner,
            corpses,
            taken_items,
            touching,
            sides,
            frictions,
            pushers,
            changed_line_effects,
            scratch: _,
        } = self;
        *game == other.game
            && *players == other.players
            && *objects == other.objects
            && *sectors == other.sectors
            && *line_specials == other.line_specials
            && *textures == other.textures
            && *scrollers == other.scrollers
            && *time == other.time
            && *totals == other.totals
            && *exit == other.exit
            && *thinkers == other.thinkers
            && *movers == other.movers
            && *switches == other.switches
            && *cells == other.cells
            && *spawner == other.spawner
            && *corpses == other.corpses
            && *taken_items == other.taken_items
            && *touching == other.touching
            && *sides == other.sides
            && *frictions == other.frictions
            && *pushers == other.pushers
            && *changed_line_effects == other.changed_line_effects
    }
}

impl Eq for World {}

/// Lets `world[id]` find whatever the id stands for.
macro_rules! index_by {
    ($id:ty => $output:ty, |$world:ident, $key:ident| $place:expr) => {
        impl Index<$id> for World {
            type Output = $output;
            fn index(&self, $key: $id) -> &$output {
                let $world = self;
                &$place
            }
        }

        impl IndexMut<$id> for World {
            fn index_mut(&mut self, $key: $id) -> &mut $output {
                let $world = self;
                &mut $place
            }
        }
    };
}

index_by!(ObjectId => Object, |world, id| world.objects[id]);
index_by!(SectorId => SectorState, |world, id| world.sectors[id]);
index_by!(PlayerId => Player, |world, id| world.players[id.index()]);
