//! What lies over the plan's cells.

use doom_grid::{GridPosition, Tile};
use doom_workshop::plan::paths_by_value;
use doom_workshop::{Area, Brush, Viewpoint};
use glam::Vec2;
use leptos::prelude::*;

use super::cells::grid_paths;
use super::editor::Editor;

/// How many shades the density map has, each way.
const DENSITY_STEPS: f32 = 8.0;

/// The density map, the rings of warnings, the view, the selection and the cursor.
#[component]
pub fn PlanMarks() -> impl IntoView {
    let editor = Editor::expect();
    let selected = Memo::new(move |_| editor.session.read().selected_area());
    let selection = |Area { corner, width, height }| {
        view! { <rect class="selection" x=corner.column y=corner.row width=width height=height /> }
    };
    let ring = |place: GridPosition| {
        view! { <circle class="warning-ring" cx=place.column as f32 + 0.5 cy=place.row as f32 + 0.5 r="0.8" /> }
    };
    view! {
        <Show when=move || editor.shows_density.get()><Density /></Show>
        <ViewCone />
        <StartArrow />
        {move || editor.analysis.read().warnings.iter().filter_map(|warning| warning.place).map(ring).collect_view()}
        {move || selected.get().map(selection)}
        <Cursor />
    }
}

/// The shading that shows where threat or supplies prevail.
#[component]
fn Density() -> impl IntoView {
    let Editor { analysis, committed, .. } = Editor::expect();
    let shade = |(step, path): (i8, String)| {
        let opacity = f32::from(step.abs()) / DENSITY_STEPS * 0.7;
        let class = if step > 0 { "threat" } else { "supplies" };
        view! { <path class=class fill-opacity=opacity d=path /> }
    };
    let shades = move || {
        let step = |density: &f32| Some((density * DENSITY_STEPS).round() as i8).filter(|&step| step != 0);
        let steps: Vec<_> = analysis.read().density.iter().map(step).collect();
        let area = Area::of(&committed.read(), GridPosition::default());
        paths_by_value(area, &steps).into_iter().map(shade).collect_view()
    };
    view! { <g class="density">{shades}</g> }
}

/// The quarter turn that the 3D view shows, or that the player sees.
#[component]
fn ViewCone() -> impl IntoView {
    let editor = Editor::expect();
    let transform = move || {
        if editor.is_playing.get() {
            let player = editor.game.position().get();
            return transform_to(Vec2::new(player.x, player.y), player.angle.to_degrees());
        }
        let Viewpoint { place, degrees } = editor.viewpoint.get().unwrap_or_else(|| editor.start.get());
        transform_to(place.centre(), degrees)
    };
    let is_away_from_start = move || editor.is_playing.get() || editor.viewpoint.read().is_some();
    view! {
        <g class="player" transform=transform>
            <path d="M0 0L2-2A2.83 2.83 0 0 1 2 2z" />
            <Show when=is_away_from_start><circle r="0.22" /></Show>
        </g>
    }
}

/// The arrow that shows which way the start faces. It follows a drag that aims the start.
#[component]
fn StartArrow() -> impl IntoView {
    let editor = Editor::expect();
    let start = Memo::new(move |_| match editor.brush.get() {
        Brush::Tile(Tile::START) => Viewpoint::start_of(&editor.shown.read()),
        _ => editor.start.get(),
    });
    let transform = move || transform_to(start.get().place.centre(), start.get().degrees);
    view! { <path class="start-arrow" d="M0.52-0.28L0.92 0 0.52 0.28z" transform=transform /> }
}

/// The transform to a point of the map and a direction.
fn transform_to(point: Vec2, degrees: f32) -> String {
    let Vec2 { x, y } = GridPosition::columns_and_rows_of(point);
    format!("translate({x} {y}) rotate({})", -degrees)
}

/// The frame round the cursor's cell, and any block that a press would put there.
#[component]
fn Cursor() -> impl IntoView {
    let editor = Editor::expect();
    let cursor = Memo::new(move |_| editor.session.read().cursor());
    let block = Memo::new(move |_| match editor.brush.get() {
        Brush::Block(block, turns) if editor.tool.get().uses_brush() => Some(block.grid(turns)),
        _ => None,
    });
    let transform = move || {
        let corner =
            Area::of(block.read().as_ref()?, cursor.get()).moved_into(&editor.committed.read()).corner;
        Some(format!("translate({} {})", corner.column, corner.row))
    };
    view! {
        <g class="cursor">
            <g opacity="0.7" transform=transform>{move || block.read().as_ref().map(|cells| grid_paths(cells, true))}</g>
            <rect x=move || cursor.get().column y=move || cursor.get().row width="1" height="1" />
        </g>
    }
}
