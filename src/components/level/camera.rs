use doom_scene::{CameraState, PIXEL_ASPECT};
use glam::{DMat3, DQuat, DVec3, Vec3};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CssStyleRule, CssStyleSheet};

use crate::components::inspection::CullingChoice;
use crate::components::rotation::css_rotation;
use crate::components::sheets::style_nonce;
use crate::components::style::Style;
use crate::signals::GameSignals;

/// The camera that its children are seen through. Its sheet is `camera.css`.
///
/// The element has the perspective. The camera's position and direction are two rules of a style sheet that belongs
/// to this game alone. An inherited `--player-x` would do the same in fewer lines, but would restyle every element
/// of the level and evaluate its `calc()` again on every frame.
#[component]
pub fn Camera(children: Children) -> impl IntoView {
    let signals = GameSignals::expect();
    let sheet = NodeRef::<html::Style>::new();
    // A sheet's rules are lost when a host moves the game's nodes, and then it loads again.
    let reloaded = Trigger::new();
    let write_rule = move |selector: &'static str,
                           declarations: fn(&CameraState, CullingChoice) -> String| {
        let text =
            Memo::new(move |_| declarations(&signals.camera_state.read(), signals.inspection.read().culling));
        Effect::new(move |previous: Option<Option<CssStyleRule>>| {
            reloaded.track();
            let text = text.get();
            let instance = signals.instance.get()?;
            let sheet: CssStyleSheet = sheet.get()?.sheet()?.unchecked_into();
            let rule = match previous.flatten() {
                Some(rule) if rule.parent_style_sheet().as_ref() == Some(&sheet) => rule,
                _ => insert_rule(&sheet, &format!(".doom[data-instance='{instance}'] {selector}"))?,
            };
            rule.style().set_css_text(&text);
            Some(rule)
        });
    };
    write_rule("doom-face", |camera_state, culling| match culling {
        CullingChoice::Css => {
            view_transform(&camera_state.camera) + &culling_properties(&camera_state.camera)
        }
        _ => view_transform(&camera_state.camera),
    });
    write_rule(".doom-facing", |camera_state, _| {
        let CameraState { camera: doom_scene::Camera { angle, tilt, .. }, sprite_scale } = camera_state;
        format!("--doom-angle: {angle}; --doom-tilt: {tilt}; --doom-sprite-scale: {sprite_scale}")
    });
    let focal = Memo::new(move |_| signals.camera_state.read().camera.lens.focal);
    view! {
        <style nonce=style_nonce() node_ref=sheet on:load=move |_| reloaded.notify() />
        <doom-camera style=move || Style::new().set("perspective", format!("{}px", focal.get()))>
            {children()}
        </doom-camera>
    }
}

/// Adds an empty rule to a sheet.
fn insert_rule(sheet: &CssStyleSheet, selector: &str) -> Option<CssStyleRule> {
    let index = sheet.insert_rule(&format!("{selector} {{}}")).ok()?;
    Some(sheet.css_rules().ok()?.item(index)?.unchecked_into())
}

/// The declarations that move the world so that the camera is where the perspective looks from.
///
/// A map's x, y, z is CSS's x, -z, -y.
fn view_transform(camera: &doom_scene::Camera) -> String {
    let to_css = |vector: Vec3| DVec3::new(vector.x.into(), (-vector.z).into(), (-vector.y).into());
    let [right, up, ahead] = camera.axes().map(to_css);
    let rotation = DQuat::from_mat3(&DMat3::from_cols(right, -up, -ahead).transpose()).normalize();
    let eye = to_css(camera.position * Vec3::new(1.0, 1.0, PIXEL_ASPECT));
    let Vec3 { x, y, z } = (rotation * -eye).as_vec3() + Vec3::Z * camera.lens.focal;
    format!("translate: {x}px {y}px {z}px; rotate: {};", css_rotation(rotation))
}

/// The properties that `inspection.css` needs to cull by itself.
fn culling_properties(camera: &doom_scene::Camera) -> String {
    let doom_scene::Camera { position: Vec3 { x, y, z }, angle, tilt, lens } = camera;
    let reach = lens.reach().x;
    format!(
        "--eye-x: {x}; --eye-y: {y}; --eye-z: {z}; --eye-angle: {angle}; --eye-tilt: {tilt}; --eye-reach: {reach}"
    )
}
