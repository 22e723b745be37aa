//! The world between two tics. The game runs at 35 a second, and is drawn at the display's own rate.

use doom_content::art::Art;
use doom_engine::game::Game;
use doom_engine::info::{Flags, State, ThingKind};
use doom_engine::map::{Map, SectorId, Seg, SideId, SubsectorId};
use doom_engine::math::Facing;
use doom_engine::sim::{Object, ObjectId, SCROLLING_WALL, Slide};
use doom_engine::wad::LumpName;
use glam::{FloatExt, Vec2, Vec3};

use super::angles::turn_towards;
use super::boom::BoomView;
use super::layout::Layout;
use super::light::with_least_light;
use super::surface::PlaneSide;

/// The shortest move in one tic that is taken for a teleport, and is not interpolated.
const TELEPORT_DISTANCE: f32 = 64.0;

/// Where things were a tic ago.
#[derive(Default)]
pub struct PreviousTic {
    /// Each object's serial number and position, by its id.
    objects: Vec<Option<(u32, Vec3)>>,
    /// The height of each sector's floor and ceiling.
    sectors: Vec<[f32; 2]>,
    viewer: Option<(ObjectId, Viewer)>,
}

#[derive(Clone, Copy)]
pub struct Viewer {
    pub feet: Vec3,
    pub eye: Vec3,
    pub angle: f32,
    /// The radians by which he looks down. The game knows nothing of it.
    pub pitch: f32,
    pub weapon_offset: Vec2,
}

impl Viewer {
    /// The middle of his body, where his shots start. Unlike the eye, it does not bob.
    pub fn chest(&self) -> Vec3 {
        self.feet + Vec3::Z * 32.0
    }

    fn of(game: &Game) -> Self {
        let feet = position_of(game.body());
        let player = game.player();
        let angle = game.body().angle.radians();
        let weapon_offset = player.weapon_offset.units();
        Self { feet, eye: feet.with_z(player.eye_z.units()), angle, pitch: 0.0, weapon_offset }
    }
}

impl PreviousTic {
    /// Notes where everything is, before a tic.
    pub fn record_previous_tic(&mut self, game: &Game) {
        self.objects.clear();
        for (id, object) in game.world().objects.iter() {
            self.objects.resize(id.index(), None);
            self.objects.push(Some((object.serial, position_of(object))));
        }
        self.sectors.clear();
        self.sectors
            .extend(game.world().sectors.iter().map(|sector| [sector.floor.units(), sector.ceiling.units()]));
        self.viewer = Some((game.player().body, Viewer::of(game)));
    }
}

#[derive(Clone, Copy)]
pub struct InterpolatedSector {
    pub floor: f32,
    pub ceiling: f32,
    pub floor_flat: LumpName,
    pub ceiling_flat: LumpName,
    /// The light on its walls, on its floor and its ceiling, and on what stands in it. Only Boom's lines make them differ.
    pub light: i16,
    pub plane_lights: [i16; 2],
    pub thing_light: i16,
    /// Its light without the brightening of outside views. Baked light has to be the same in every view.
    pub true_light: i16,
}

impl InterpolatedSector {
    /// The height, flat and light of the floor or the ceiling.
    pub fn plane(&self, side: PlaneSide) -> (f32, LumpName, i16) {
        match side {
            PlaneSide::Floor => (self.floor, self.floor_flat, self.plane_lights[0]),
            PlaneSide::Ceiling => (self.ceiling, self.ceiling_flat, self.plane_lights[1]),
        }
    }
}

pub struct InterpolatedThing<'a> {
    pub id: ObjectId,
    pub kind: ThingKind,
    pub position: Vec3,
    pub angle: f32,
    pub state: &'a State,
    pub sector: SectorId,
    pub flags: Flags,
}

#[derive(Clone, Copy)]
pub struct InterpolatedWorld<'a> {
    pub art: &'a Art,
    pub layout: &'a Layout,
    pub game: &'a Game,
    pub previous: &'a PreviousTic,
    /// The time, from 0 at the previous tic to 1 at the latest.
    pub fraction: f32,
    /// Whether a pit without lower textures takes the floor around it. The player's own eyes need no such help:
    /// they see floors run over the gaps, as in the original.
    pub fills_pits: bool,
    /// Whether dark sectors are brightened, for a camera outside the player.
    pub has_least_light: bool,
    /// What Boom's lines do to the picture. Without it, the level is as the game has it.
    pub boom: Option<BoomView<'a>>,
}

impl<'a> InterpolatedWorld<'a> {
    /// The level as the game has it.
    pub fn new(
        art: &'a Art,
        layout: &'a Layout,
        game: &'a Game,
        previous: &'a PreviousTic,
        fraction: f32,
    ) -> Self {
        Self { art, layout, game, previous, fraction, fills_pits: false, has_least_light: false, boom: None }
    }

    pub fn map(&self) -> &'a Map {
        self.game.map()
    }

    pub fn viewer(&self) -> Viewer {
        let now = Viewer::of(self.game);
        let is_same = |&(body, then): &(ObjectId, Viewer)| {
            body == self.game.player().body && then.feet.distance(now.feet) < TELEPORT_DISTANCE
        };
        let Some((_, then)) = self.previous.viewer.filter(is_same) else { return now };
        Viewer {
            feet: self.between(then.feet, now.feet),
            eye: self.between(then.eye, now.eye),
            angle: turn_towards(then.angle, now.angle, self.fraction),
            weapon_offset: self
                .between(then.weapon_offset.extend(0.0), now.weapon_offset.extend(0.0))
                .truncate(),
            ..now
        }
    }

    /// A sector as it is drawn.
    pub fn sector(&self, id: SectorId) -> InterpolatedSector {
        let own = self.boom.map_or_else(|| self.own_sector(id), |boom| (boom.code.sector)(boom, self, id));
        let (true, Some(around)) = (self.fills_pits, self.layout.pit_surroundings[id]) else { return own };
        let around = self.own_sector(around);
        let is_pit = (own.floor..own.ceiling).contains(&around.floor) && around.floor != own.floor;
        if is_pit && !self.is_fake(id) {
            InterpolatedSector { floor: around.floor, floor_flat: around.floor_flat, ..own }
        } else {
            own
        }
    }

    /// Whether a sector is drawn with the floor and the ceiling of another.
    pub fn is_fake(&self, id: SectorId) -> bool {
        self.boom.is_some() && self.map().sectors[id].fake_heights.is_some()
    }

    /// The sector that is drawn in a leaf.
    pub fn sector_in(&self, leaf: SubsectorId) -> InterpolatedSector {
        self.sector(self.layout.leaf_sectors[leaf])
    }

    /// A sector as the game has it.
    pub fn own_sector(&self, id: SectorId) -> InterpolatedSector {
        let sector = &self.game.world()[id];
        let now = [sector.floor.units(), sector.ceiling.units()];
        let then = self.previous.sectors.get(id.index()).unwrap_or(&now);
        let between = |plane: usize| {
            if (now[plane] - then[plane]).abs() < TELEPORT_DISTANCE {
                then[plane].lerp(now[plane], self.fraction)
            } else {
                now[plane]
            }
        };
        // While a block slides, its sector is drawn open, with the block in it.
        let [floor, ceiling] = match self.slide_in(id) {
            Some(slide) => [slide.floor.units(), slide.ceiling.units()],
            None => [0, 1].map(between),
        };
        let light = if self.has_least_light { with_least_light(sector.light) } else { sector.light };
        InterpolatedSector {
            floor,
            ceiling,
            floor_flat: sector.floor_flat,
            ceiling_flat: sector.ceiling_flat,
            light,
            plane_lights: [light; 2],
            thing_light: light,
            true_light: sector.light,
        }
    }

    pub fn slide_in(&self, id: SectorId) -> Option<Slide> {
        self.game.world().slide_in(id, self.map())
    }

    /// A side's upper, middle and lower textures, as switches and animation have them now.
    pub fn textures(&self, side: SideId) -> [Option<LumpName>; 3] {
        let world = self.game.world();
        let names = self.boom.map_or(world.textures[side], |boom| (boom.code.textures)(boom, self, side));
        names.map(|name| Some(self.art.textures.frame(name?, world.time)))
    }

    pub fn flat(&self, name: LumpName) -> LumpName {
        self.art.flats.frame(name, self.game.world().time)
    }

    /// The texel of a sector's floor or ceiling at the map's origin, if that has scrolled.
    pub fn flat_offset(&self, id: SectorId, side: PlaneSide) -> Option<Vec2> {
        self.boom.and_then(|boom| (boom.code.flat_offset)(boom, self, id, side))
    }

    /// The texel at the start of a seg, before pegging.
    pub fn texture_offset(&self, seg: &Seg) -> Vec2 {
        let map = self.map();
        let offset = map.sides[seg.side].offset.units() + Vec2::X * seg.offset.units();
        if let Some(boom) = self.boom {
            return offset + (boom.code.side_offset)(boom, seg.side);
        }
        let time = self.game.world().time;
        let scrolls = seg.facing == Facing::Front && map.lines[seg.line].special == SCROLLING_WALL;
        // Every texture's repeat divides this.
        let scroll = if scrolls { (time % 4096) as f32 } else { 0.0 };
        offset + Vec2::X * scroll
    }

    pub fn things(&self) -> impl Iterator<Item = InterpolatedThing<'a>> {
        let seen = self.game.world().objects.iter().filter(|(_, object)| !object.has(Flags::INVISIBLE));
        seen.map(|(id, object)| {
            let now = position_of(object);
            let position = match self.previous.objects.get(id.index()) {
                Some(&Some((serial, then)))
                    if serial == object.serial
                        && then.distance_squared(now) < TELEPORT_DISTANCE * TELEPORT_DISTANCE =>
                {
                    self.between(then, now)
                }
                _ => now,
            };
            let state = self.art.assets.info.state(object.state);
            InterpolatedThing {
                id,
                kind: object.kind,
                position,
                angle: object.angle.radians(),
                state,
                sector: object.sector,
                flags: object.flags,
            }
        })
    }

    /// An interpolated position. It is exactly `now` for what has not moved, which `Vec3::lerp` does not promise.
    fn between(&self, then: Vec3, now: Vec3) -> Vec3 {
        now + (then - now) * (1.0 - self.fraction)
    }
}

fn position_of(object: &Object) -> Vec3 {
    object.position.units().extend(object.z.units())
}
