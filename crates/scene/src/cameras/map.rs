//! The spectator's camera over the map, which the viewer moves or which circles by itself.

use glam::{Vec2, Vec3};

use super::framing::frame_points;
use super::smoothing::Trailing;
use super::{CameraContext, CameraInput, Orbit, TILTS_ABOVE};
use crate::camera::Lens;

const WHOLE_MAP_TILT: f32 = 62_f32.to_radians();
const NEAREST: f32 = 200.0;
/// Where "centre on the player" stops, unless the camera is nearer already.
const CENTRED_DISTANCE: f32 = 800.0;
const CIRCLING_TILT: f32 = 50_f32.to_radians();
const CIRCLING_DISTANCE: f32 = 600.0;
/// A circling camera that looks this near to the player is taken to circle him.
const AT_THE_PLAYER: f32 = 64.0;
/// The pixels that a fitted map leaves free at each side, and at the top and the bottom, where messages and hints are.
const MARGIN: Vec2 = Vec2::new(16.0, 32.0);
/// In a very small picture, the margins take no more than this share.
const LARGEST_MARGIN: f32 = 0.2;
/// The height of the walls round the map that is taken into the picture too.
const RIM_HEIGHT: f32 = 128.0;

/// What the camera keeps in its picture by itself.
#[derive(Clone, Copy)]
enum Subject {
    /// The whole map, which was last fitted to this lens.
    WholeMap(Lens),
    Player(Trailing),
    Nothing,
}

pub struct MapCamera {
    orbit: Orbit,
    subject: Subject,
    /// How far it can be zoomed out.
    farthest: f32,
}

impl MapCamera {
    /// A camera that has the whole map in its picture.
    pub fn over_whole_map(angle: f32, context: &CameraContext) -> Self {
        let orbit = whole_map(angle, context);
        Self { orbit, subject: Subject::WholeMap(context.lens), farthest: 2.0 * orbit.distance }
    }

    /// A camera that stays at a pose, or as near to it as it may be.
    pub fn at(pose: Orbit, context: &CameraContext) -> Self {
        // A link may have been copied from a narrower picture, in which the map needed more distance.
        let farthest = (2.0 * whole_map(pose.angle, context).distance).max(pose.distance);
        let tilt = pose.tilt.clamp(*TILTS_ABOVE.start(), *TILTS_ABOVE.end());
        let orbit = Orbit::from_above(pose.target, pose.angle, tilt, pose.distance.max(NEAREST));
        Self { orbit, subject: Subject::Nothing, farthest }
    }

    /// A camera that is placed to circle the player.
    pub fn round_player(angle: f32, context: &CameraContext) -> Self {
        let pose = Orbit::from_above(context.viewer.chest(), angle, CIRCLING_TILT, CIRCLING_DISTANCE);
        Self { subject: Subject::Player(Trailing(pose.target)), ..Self::at(pose, context) }
    }

    /// Stays with the player from now on, if it looks at him.
    pub fn hold_on_to_player(&mut self, context: &CameraContext) {
        if self.orbit.target.distance(context.viewer.chest()) < AT_THE_PLAYER {
            self.subject = Subject::Player(Trailing(self.orbit.target));
        }
    }

    /// Looks at the player from nearby, and stays with him until it is panned.
    pub fn centre_on_player(&mut self, context: &CameraContext) {
        self.subject = Subject::Player(Trailing(context.viewer.chest()));
        self.orbit.distance = self.orbit.distance.min(CENTRED_DISTANCE);
    }

    pub fn advance(&mut self, input: CameraInput, seconds: f32, context: &CameraContext) -> Orbit {
        let is_panned = input.shift() != Vec2::ZERO;
        match &mut self.subject {
            Subject::WholeMap(_) if input != CameraInput::default() => self.subject = Subject::Nothing,
            Subject::WholeMap(lens) if *lens != context.lens => {
                *self = Self::over_whole_map(self.orbit.angle, context)
            }
            Subject::Player(_) if is_panned => self.subject = Subject::Nothing,
            Subject::Player(trailing) => self.orbit.target = trailing.follow(context.viewer.chest(), seconds),
            Subject::WholeMap(_) | Subject::Nothing => {}
        }

        let orbit = &mut self.orbit;
        if is_panned {
            let heading = Vec2::from_angle(orbit.angle);
            let pan = input.shift() * orbit.distance / orbit.camera(context.lens).lens.focal;
            let target =
                orbit.target.truncate() - heading.perp() * pan.x + heading * pan.y / orbit.tilt.sin();
            let bounds = context.map_bounds();
            orbit.target = target.clamp(bounds.min, bounds.max).extend(orbit.target.z);
        }
        orbit.angle += input.turn;
        orbit.tilt = (orbit.tilt + input.tilt).clamp(*TILTS_ABOVE.start(), *TILTS_ABOVE.end());
        orbit.distance = (orbit.distance * (-input.zoom).exp()).min(self.farthest).max(NEAREST);
        *orbit
    }
}

/// The nearest orbit that has every line of the map in its picture, within its margins.
fn whole_map(angle: f32, context: &CameraContext) -> Orbit {
    let middle = context.map_bounds().center().extend(context.viewer.feet.z);
    let at_middle = Orbit::from_above(middle, angle, WHOLE_MAP_TILT, 0.0);
    let camera = at_middle.camera(context.lens);
    let size = camera.lens.size;
    let reach = (size / 2.0 - MARGIN.min(size * LARGEST_MARGIN)) / camera.lens.focal;

    let map = context.world.map();
    let corners = map.lines.iter().flat_map(|line| {
        let sector = &map.sectors[line.front_sector];
        let floor = sector.floor.units();
        let rim = sector.ceiling.units().min(floor + RIM_HEIGHT);
        [line.start.units().extend(floor), line.end.units().extend(rim)]
    });
    let position = middle + at_middle.to_map(frame_points(&mut corners.map(camera.to_view()), reach));

    // The target is on the player's floor, so that zooming leads down to the map.
    let ahead = at_middle.to_map(Vec3::Z);
    let distance = ((middle.z - position.z) / ahead.z).max(1.0);
    Orbit { target: position + ahead * distance, distance: distance.max(NEAREST), ..at_middle }
}
