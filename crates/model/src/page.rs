//! A model as HTML and CSS that need nothing else.

use glam::DQuat;

use super::{FIRST_ANGLE, Face, Mesh, STAGE_STYLE, STYLE, StandaloneModel};
use crate::html::escaped;

/// At how many angles of a turn the order of painting is worked out.
const SORTED_ANGLES: usize = 48;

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
    let staged = StandaloneModel::new(mesh);
    let angles = (0..SORTED_ANGLES).map(|step| FIRST_ANGLE + 360.0 * step as f64 / SORTED_ANGLES as f64);
    let orders: Vec<_> =
        angles.map(|angle| staged.ranks(DQuat::from_rotation_y(angle.to_radians()))).collect();
    let element = |(index, face)| element(&face, &staged, orders.iter().filter_map(|ranks| ranks.get(index)));
    let faces: String = staged.faces().into_iter().enumerate().map(element).collect();
    let rules = &staged.sheet.rules;
    let class = staged.class();
    let label = escaped(label);
    format!(
        r#"<style>
{STAGE_STYLE}
{STYLE}
{rules}</style>
<div class="doom-model-stage" role="img" aria-label="{label}">
<div class="doom-model-view">
<div class="{class}">
{faces}</div>
</div>
</div>
"#
    )
}

/// The markup of one face. `ranks` has its `z-index` at each angle, unless the browser sorts the faces.
fn element<'a>(face: &Face, staged: &StandaloneModel, ranks: impl Iterator<Item = &'a usize>) -> String {
    let ranks: Vec<_> = ranks.map(usize::to_string).collect();
    let mut style = staged.style_of(face);
    if let Some(first) = ranks.first() {
        // An easing function may leave the range 0 to 1, so it can list the z-index all the way round.
        style += &format!(";z-index:{first};animation-timing-function:linear({},{first})", ranks.join(","));
    }
    format!("<div class=\"face {}\" style=\"{style}\"></div>\n", face.class)
}
