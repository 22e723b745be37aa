//! What floors and ceilings have in common.

use std::sync::Arc;

use doom_scene::{Outline, Rect};
use glam::Vec2;
use leptos::prelude::*;

use super::light::lighting;
use super::surface::{clip_path, face_style, margin_of};
use crate::components::style::Style;
use crate::signals::level::PaintedPlane;

/// The painted face of a floor or a ceiling, with its light.
///
/// The texture and the outline are on a third element: on a transformed one, `clip-path` costs a mask.
pub fn plane_face(plane: &PaintedPlane, outline: &mut OutlineCache) -> impl IntoView + use<> {
    let PaintedPlane { surface, image, .. } = plane;
    let Rect { min, max } = surface.shape.outline.bounds();
    let skin = Style::new()
        .set("clip-path", outline.clip_path(&surface.shape.outline))
        .set("background-image", image.clone())
        .set(
            "background-position",
            surface.shape.offset.map(|by| format!("{}px {}px", -min.x - by.x, max.y - by.y)),
        );
    let margin = margin_of(&surface.paint, max.x - min.x);
    view! {
        <DOOM-FACE class:doom-near=margin.is_some() style=face_style(&surface.paint).set("--doom-margin", margin)>
            <DOOM-SKIN style=skin>{lighting(&surface.paint)}</DOOM-SKIN>
        </DOOM-FACE>
    }
}

/// A plane's latest outline, with its `clip-path`. An outline seldom changes, and its path can be long.
#[derive(Default)]
pub struct OutlineCache(Option<(Outline, Arc<str>)>);

impl OutlineCache {
    fn clip_path(&mut self, outline: &Outline) -> Arc<str> {
        if let Some((cached, path)) = &self.0
            && cached == outline
        {
            return path.clone();
        }
        let bounds = outline.bounds();
        let to_pixels = |corner: &Vec2| Vec2::new(corner.x - bounds.min.x, bounds.max.y - corner.y);
        let polygons = outline.polygons().iter().map(|polygon| polygon.0.iter().map(to_pixels));
        let path: Arc<str> = clip_path(polygons).into();
        self.0 = Some((outline.clone(), path.clone()));
        path
    }
}
