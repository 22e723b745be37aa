//! A model as HTML and CSS that need nothing else.

use std::hash::BuildHasher;

use glam::{DQuat, DVec3};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::painter::ranks;
use super::{Face, Mesh, STUDIO_LIGHTS, STYLE, material_rules};

const STAGE_STYLE: &str = include_str!("../../style/model-stage.css");
/// In pixels. The stage is 640 across, which leaves room for perspective.
const DIAMETER: f64 = 560.0;
/// Where the style sheet puts the eye, and by how many degrees the model is turned at first.
const EYE: DVec3 = DVec3::new(0.0, 580.0, 1600.0);
const FIRST_ANGLE: f64 = -30.0;
/// To sort faces, a browser cuts them by each other's planes, which takes seconds on a curved surface.
/// A model past both of these is drawn as flat layers, in an order worked out beforehand.
const MOST_FACES_TO_SORT: usize = 200;
const MOST_DIRECTIONS_TO_SORT: usize = 64;
/// At how many angles of a turn the order of painting is worked out.
const STOPS: usize = 48;

/// A whole document, with the model turning in the middle of the window.
pub fn page(mesh: &Mesh, title: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
body {{ display: grid; grid-template-columns: min(100vmin, 640px); place-content: center; min-height: 100vh; margin: 0; background: #1d2026; }}
</style>
</head>
<body>
{}</body>
</html>
"#,
        escaped(title),
        fragment(mesh, title)
    )
}

/// A `<style>` and a `<div>` to paste into another page. `label` describes it to screen readers.
pub fn fragment(mesh: &Mesh, label: &str) -> String {
    let mesh = mesh.clone().fitted(DIAMETER);
    let is_layered =
        mesh.polygons.len() > MOST_FACES_TO_SORT && count_directions(&mesh) > MOST_DIRECTIONS_TO_SORT;
    let depth = if is_layered { "doom-model-layered" } else { "doom-model-solid" };
    let orders = if is_layered { orders_in_a_turn(&mesh) } else { Vec::new() };
    let faces = mesh.faces(&STUDIO_LIGHTS).into_iter().enumerate();
    let faces: String =
        faces.map(|(index, face)| element(&face, orders.iter().map(|ranks| ranks[index]))).collect();
    // Two models on one page may give one name to different materials.
    let scope = format!("doom-model-{:08x}", FxBuildHasher.hash_one(material_rules(&mesh, "")) as u32);
    let (rules, label) = (material_rules(&mesh, &format!(".{scope}")), escaped(label));
    format!(
        r#"<style>
{STAGE_STYLE}
{STYLE}
{rules}</style>
<div class="doom-model-stage" role="img" aria-label="{label}">
<div class="doom-model-view">
<div class="doom-model {depth} {scope}">
{faces}</div>
</div>
</div>
"#
    )
}

fn count_directions(mesh: &Mesh) -> usize {
    let directions = mesh.polygons.iter().map(|polygon| (polygon.normal * 100.0).round().as_ivec3());
    directions.collect::<FxHashSet<_>>().len()
}

fn orders_in_a_turn(mesh: &Mesh) -> Vec<Vec<usize>> {
    let angles = (0..STOPS).map(|stop| FIRST_ANGLE + 360.0 * stop as f64 / STOPS as f64);
    angles.map(|angle| ranks(mesh, DQuat::from_rotation_y(-angle.to_radians()) * EYE)).collect()
}

fn element(face: &Face, ranks: impl Iterator<Item = usize>) -> String {
    let ranks: Vec<_> = ranks.map(|rank| rank.to_string()).collect();
    let mut style = if ranks.is_empty() { face.style() } else { face.layer_style() };
    if let Some(first) = ranks.first() {
        // An easing function may leave the range 0 to 1, so it can list the z-index all the way round.
        let easing = format!("linear({},{first})", ranks.join(","));
        style.extend([("z-index", first.clone()), ("animation-timing-function", easing)]);
    }
    let style: Vec<_> = style.iter().map(|(property, value)| format!("{property}:{value}")).collect();
    format!("<div class=\"face {}\" style=\"{}\"></div>\n", face.class, style.join(";"))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
