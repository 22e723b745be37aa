//! A model on its own, as `model-stage.css` shows it.

use glam::{DQuat, DVec3};
use rustc_hash::FxHashSet;

use super::paint_order::ranks;
use super::{Face, MaterialSheet, Mesh, STUDIO_LIGHTS};

/// The style sheet of the square in which a model turns.
pub const STAGE_STYLE: &str = include_str!("../style/model-stage.css");
/// By how many degrees the style sheet turns a model at first.
pub const FIRST_ANGLE: f64 = -30.0;
/// The size of the model, in pixels. The stage is 640 across, which leaves room for perspective.
const DIAMETER: f64 = 560.0;
/// Where the style sheet puts the eye.
const EYE: DVec3 = DVec3::new(0.0, 580.0, 1600.0);
// To sort faces, a browser cuts them by each other's planes, which takes seconds on a curved surface.
// A model past both of these is drawn as flat layers, in an order worked out here.
const MAX_FACES_TO_SORT: usize = 200;
const MAX_DIRECTIONS_TO_SORT: usize = 64;

/// A model that is fitted and lit to be shown on its own, outside a level.
pub struct StandaloneModel {
    mesh: Mesh,
    /// Whether its faces are flat layers in an order of ours, and not sorted by the browser.
    is_layered: bool,
    /// The CSS of its materials.
    pub sheet: MaterialSheet,
}

impl StandaloneModel {
    /// Fits a mesh to the stage, and chooses how its faces are ordered.
    pub fn new(mesh: &Mesh) -> Self {
        let mesh = mesh.clone().fitted(DIAMETER);
        let directions: FxHashSet<_> =
            mesh.polygons.iter().map(|polygon| (polygon.normal * 100.0).round().as_ivec3()).collect();
        let is_layered = mesh.polygons.len() > MAX_FACES_TO_SORT && directions.len() > MAX_DIRECTIONS_TO_SORT;
        Self { sheet: MaterialSheet::of(&mesh), mesh, is_layered }
    }

    /// The classes for the element that holds the faces.
    pub fn class(&self) -> String {
        let depth = if self.is_layered { "doom-model-layered" } else { "doom-model-solid" };
        format!("doom-model {depth} {}", self.sheet.class)
    }

    /// The face of each polygon, under [`STUDIO_LIGHTS`].
    pub fn faces(&self) -> Vec<Face> {
        self.mesh.faces(&STUDIO_LIGHTS)
    }

    /// The `style` attribute of one of its faces.
    pub fn style_of(&self, face: &Face) -> String {
        Face::to_css(&if self.is_layered { face.layer_style() } else { face.style() })
    }

    /// Each face's `z-index` with the model so turned. Empty when the browser sorts them.
    pub fn ranks(&self, rotation: DQuat) -> Vec<usize> {
        if self.is_layered { ranks(&self.mesh, rotation.inverse() * EYE) } else { Vec::new() }
    }
}
