use doom_scene::{Camera, PIXEL_ASPECT, Shot};
use glam::{DMat3, DQuat, DVec3, Vec3};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CssStyleRule, CssStyleSheet};

use crate::components::inspection::CullingChoice;
use crate::components::rotation::css_rotation;
use crate::signals::GameSignals;

/// The camera, as two rules of a style sheet that belongs to this game alone.
///
/// An inherited `--player-x` would do the same in fewer lines, but would restyle every element of the level
/// and evaluate its `calc()` again on every frame.
#[component]
pub fn CameraRules() -> impl IntoView {
    let signals = GameSignals::expect();
    let sheet = NodeRef::<html::Style>::new();
    let rule = move |selector: &'static str, declarations: fn(&Shot, CullingChoice) -> String| {
        let text = Memo::new(move |_| declarations(&signals.shot.read(), signals.inspection.read().culling));
        Effect::new(move |rule: Option<Option<CssStyleRule>>| {
            let (text, instance) = (text.get(), signals.instance.get()?);
            // A sheet's rules are lost when a host moves the game's nodes.
            let sheet: CssStyleSheet = sheet.get()?.sheet()?.unchecked_into();
            let rule = rule
                .flatten()
                .filter(|rule| rule.parent_style_sheet().as_ref() == Some(&sheet))
                .or_else(|| {
                    let index = sheet
                        .insert_rule(&format!(".doom[data-instance='{instance}'] {selector} {{}}"))
                        .ok()?;
                    Some(sheet.css_rules().ok()?.item(index)?.unchecked_into())
                })?;
            rule.style().set_css_text(&text);
            Some(rule)
        });
    };
    rule("doom-face", |shot, culling| match culling {
        CullingChoice::Css => placement(&shot.camera) + &eye(&shot.camera),
        _ => placement(&shot.camera),
    });
    rule(".doom-facing", |shot, _| {
        let Shot { camera: Camera { angle, tilt, .. }, sprite_scale, .. } = shot;
        format!("--doom-angle: {angle}; --doom-tilt: {tilt}; --doom-sprite-scale: {sprite_scale}")
    });
    view! { <style node_ref=sheet /> }
}

/// Moves the world so that the camera is where the lens looks from. A map's x, y, z is CSS's x, -z, -y.
fn placement(camera: &Camera) -> String {
    let to_css = |vector: Vec3| DVec3::new(vector.x.into(), (-vector.z).into(), (-vector.y).into());
    let [right, up, ahead] = camera.axes().map(to_css);
    let rotation = DQuat::from_mat3(&DMat3::from_cols(right, -up, -ahead).transpose()).normalize();
    let eye = to_css(camera.position * Vec3::new(1.0, 1.0, PIXEL_ASPECT));
    let Vec3 { x, y, z } = (rotation * -eye).as_vec3() + Vec3::Z * camera.lens.focal;
    format!("translate: {x}px {y}px {z}px; rotate: {};", css_rotation(rotation))
}

/// What `inspection.css` needs to cull by itself.
fn eye(camera: &Camera) -> String {
    let Camera { position: Vec3 { x, y, z }, angle, tilt, lens } = camera;
    let reach = lens.reach().x;
    format!(
        "--eye-x: {x}; --eye-y: {y}; --eye-z: {z}; --eye-angle: {angle}; --eye-tilt: {tilt}; --eye-reach: {reach}"
    )
}
