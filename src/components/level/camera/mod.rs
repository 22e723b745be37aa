mod rule;
mod transforms;

use doom_browser::is_chromium;
use glam::Vec3;
use leptos::prelude::*;

use self::rule::FaceRule;
use self::transforms::{LensPlacement, is_within_reach, view_transform};
use crate::components::inspection::CullingChoice;
use crate::components::style::Style;
use crate::signals::GameSignals;

/// The camera that its children are seen through. Its sheet is `camera.css`.
///
/// It has two parts. One rule of a style sheet moves every face for a *base* camera, and this element is the lens,
/// which has the perspective. A new rule restyles every face, so where it can, the base stays while the camera is
/// near it, and the lens alone makes up the difference.
#[component]
pub fn Camera(children: Children) -> impl IntoView {
    let signals = GameSignals::expect();
    let camera = move || signals.camera_state.read().camera;
    let culls_by_css = move || signals.inspection.read().culling == CullingChoice::Css;
    // Firefox blurs the picture of a lens that has moved, and WebKit draws it wrongly.
    let in_chromium = RwSignal::new(false);
    Effect::new(move || in_chromium.set(is_chromium()));
    let can_move_lens = Memo::new(move |_| {
        // These are placed or clipped in the picture's own pixels, which the lens would distort.
        let has_flat_parts = signals
            .level
            .read()
            .as_ref()
            .is_some_and(|rows| !rows.markers.is_empty() || !rows.solids.is_empty());
        in_chromium.get() && !has_flat_parts && !culls_by_css()
    });
    let base = Memo::new(move |base| match base {
        Some(base) if can_move_lens.get() && is_within_reach(base, &camera()) => *base,
        _ => camera(),
    });
    let declarations = Memo::new(move |_| {
        let base = base.get();
        let culling = if culls_by_css() { culling_properties(&base) } else { String::new() };
        view_transform(&base) + &culling
    });
    let lens = move || {
        let LensPlacement { perspective, origin, transform } = LensPlacement::new(&base.get(), &camera());
        Style::new()
            .set("perspective", perspective)
            .set("perspective-origin", origin)
            .set("transform", transform)
    };
    view! {
        <FaceRule declarations />
        <doom-camera class:doom-chromium=in_chromium style=lens>
            {children()}
        </doom-camera>
    }
}

/// The properties that `inspection.css` needs to cull by itself.
fn culling_properties(camera: &doom_scene::Camera) -> String {
    let doom_scene::Camera { position: Vec3 { x, y, z }, angle, tilt, lens } = camera;
    let reach = lens.reach().x;
    format!(
        "--eye-x: {x}; --eye-y: {y}; --eye-z: {z}; --eye-angle: {angle}; --eye-tilt: {tilt}; --eye-reach: {reach}"
    )
}
