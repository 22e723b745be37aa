//! The signs that outside views lay over the picture. They keep their size at every zoom, so they are placed in pixels.

mod landmarks;

use doom_engine::map::LineId;
use doom_engine::sim::ObjectId;
use glam::{Vec2, Vec3};

pub use self::landmarks::{Landmark, LandmarkLines};
use super::camera::Camera;
use super::interpolation::{InterpolatedThing, InterpolatedWorld, Viewer};
use super::situation::Situation;
use super::surface::NEAREST;

/// The radius of the player's ring: in map units from nearby, and in pixels at the least and the most.
const RING_RADIUS: f32 = 27.0;
const LEAST_RING_PIXELS: f32 = 20.0;
const MOST_RING_PIXELS: f32 = 90.0;
/// Seen from the side, the ring is still this round.
const FLATTEST_RING: f32 = 0.55;
/// How far inside the picture's edge the marker of something beyond it stays, in pixels.
const EDGE: f32 = 26.0;
/// How far above a player's feet his name stands, in map units.
const NAME_HEIGHT: f32 = 60.0;
/// About the size of a landmark's label, in pixels.
const LABEL_SIZE: Vec2 = Vec2::new(72.0, 18.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkerKey {
    Player,
    Name(usize),
    Threat(ObjectId),
    Item(ObjectId),
    Line(LineId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkerKind {
    /// A ring round the player's feet that points where he faces. `roundness` is its height over its width.
    Player {
        radius: f32,
        roundness: f32,
    },
    /// The place for the name of the player in this slot, in a game of several.
    Name(usize),
    /// An arrow to a monster that is after him.
    Threat,
    Landmark(Landmark),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub key: MarkerKey,
    pub kind: MarkerKind,
    /// Pixels to the right of the picture's middle, and below it.
    pub place: Vec2,
    /// Which way it points, in degrees clockwise from the top of the picture.
    pub degrees: f32,
    /// Whether what it marks is out of the picture, so that it waits at the edge.
    pub is_at_edge: bool,
}

/// Puts markers into a camera's picture.
pub struct Markers<'a> {
    pub camera: &'a Camera,
    /// The magnification of sprites.
    pub sprite_scale: f32,
}

impl Markers<'_> {
    pub fn player(&self, viewer: &Viewer) -> Marker {
        let (place, is_at_edge) = self.place_of(viewer.feet);
        let depth = self.camera.to_view()(viewer.feet).z.max(NEAREST);
        let radius =
            (RING_RADIUS * self.camera.lens.focal / depth).clamp(LEAST_RING_PIXELS, MOST_RING_PIXELS);
        let roundness = (self.camera.position - viewer.feet).normalize_or_zero().z.max(FLATTEST_RING);
        let kind = if is_at_edge {
            MarkerKind::Player { radius: LEAST_RING_PIXELS, roundness: 1.0 }
        } else {
            MarkerKind::Player { radius, roundness }
        };
        let degrees = (self.camera.angle - viewer.angle).to_degrees();
        Marker { key: MarkerKey::Player, kind, place, degrees, is_at_edge }
    }

    /// A label above the head of each player who is in the picture, in a game of several.
    pub fn names(&self, world: &InterpolatedWorld) -> Vec<Marker> {
        let state = world.game.world();
        if state.present_players().count() < 2 {
            return Vec::new();
        }
        let up = self.camera.axes()[1];
        let label = |thing: InterpolatedThing| {
            let slot = state.present_players().find(|&player| state[player].body == thing.id)?.index();
            let (place, is_at_edge) = self.place_of(thing.position + up * NAME_HEIGHT * self.sprite_scale);
            let (key, kind) = (MarkerKey::Name(slot), MarkerKind::Name(slot));
            (!is_at_edge).then_some(Marker { key, kind, place, degrees: 0.0, is_at_edge })
        };
        world.things().filter(|thing| state[thing.id].player.is_some()).filter_map(label).collect()
    }

    /// An arrow above the head of each threat, or at the edge that it is beyond.
    pub fn threats(&self, situation: &Situation) -> impl Iterator<Item = Marker> {
        let up = self.camera.axes()[1];
        situation.threats.iter().map(move |threat| {
            // A sprite leans back to face the camera.
            let (place, is_at_edge) = self.place_of(threat.feet + up * threat.height * self.sprite_scale);
            let degrees = if is_at_edge { place.to_angle().to_degrees() + 90.0 } else { 180.0 };
            Marker { key: MarkerKey::Threat(threat.id), kind: MarkerKind::Threat, place, degrees, is_at_edge }
        })
    }

    /// A label for each landmark in the picture. One that would cover another stands on it, unless they say the same.
    pub fn landmarks(&self, lines: &LandmarkLines, world: &InterpolatedWorld) -> Vec<Marker> {
        let mut labels: Vec<Marker> = Vec::new();
        for (key, landmark, position) in lines.landmarks(world) {
            let (mut place, is_at_edge) = self.place_of(position);
            let kind = MarkerKind::Landmark(landmark);
            let covers = |label: &Marker, place: Vec2| (label.place - place).abs().cmplt(LABEL_SIZE).all();
            if is_at_edge || labels.iter().any(|label| label.kind == kind && covers(label, place)) {
                continue;
            }
            while let Some(below) = labels.iter().find(|label| covers(label, place)) {
                place.y = below.place.y - LABEL_SIZE.y - 1.0;
            }
            labels.push(Marker { key, kind, place, degrees: 0.0, is_at_edge });
        }
        labels
    }

    /// A point's place in the picture, or on the edge towards it, and whether it is the latter.
    fn place_of(&self, point: Vec3) -> (Vec2, bool) {
        let lens = self.camera.lens;
        let in_view = self.camera.to_view()(point);
        let place = Vec2::new(in_view.x, -in_view.y) * lens.focal / in_view.z.max(NEAREST);
        if in_view.z >= NEAREST && place.abs().cmple(lens.size / 2.0).all() {
            return (place, false);
        }
        let direction = place.normalize_or(Vec2::Y);
        let inner = (lens.size / 2.0 - EDGE).max(Vec2::ONE);
        (direction / (direction.abs() / inner).max_element(), true)
    }
}
