//! The level from above, as SVG with a unit to the cell. Cells that look alike share one path.

use std::collections::BTreeMap;
use std::fmt::Write;

use doom_grid::{Grid, GridPosition, HEIGHT_STEP, MAX_HEIGHT, TileGroup};
use glam::Vec2;
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html;
use leptos::prelude::*;

use super::editor::{Editor, Tool};
use super::plan_input::PlanInput;

/// How many shades the density map has, each way.
const DENSITY_STEPS: f32 = 8.0;

/// The plan that the user draws on, and the controls of its zoom and its density map.
#[component]
pub fn Plan() -> impl IntoView {
    let editor = Editor::expect();
    let surface = NodeRef::<html::Div>::new();
    let Editor { history, cursor, tool, is_playing, .. } = editor;
    let input = PlanInput::new(editor);
    let zoom = RwSignal::new("1".to_owned());
    let shows_density = RwSignal::new(true);
    let size = Memo::new(move |_| history.with(|history| (history.grid().width(), history.grid().height())));
    let stamp = move || match tool.get() {
        Tool::Stamp(block) => Some(view! { <g opacity="0.75">{cells(&block.grid(editor.turns.get()))}</g> }),
        _ => None,
    };
    let under_cursor = move || {
        let cell = history.read().grid().get(cursor.get())?;
        Some(format!(
            "{}: {}, height {}",
            cursor.get(),
            cell.tile.name(),
            i32::from(cell.height) * HEIGHT_STEP
        ))
    };
    let handle_key = move |event| {
        input.handle_key(&event);
        let cursor_element =
            surface.get_untracked().and_then(|surface| surface.query_selector(".cursor").ok()?);
        // After the cursor has been drawn in its new place.
        request_animation_frame(move || {
            if let Some(cursor_element) = cursor_element {
                keep_in_view(&cursor_element);
            }
        });
    };
    let press = move |event: PointerEvent| {
        if let Some(surface) = surface.get_untracked() {
            input.press(&event, &surface);
        }
    };
    let drag = move |event: PointerEvent| {
        if let Some(surface) = surface.get_untracked() {
            input.drag(&event, &surface);
        }
    };
    let keep_focus_in_game = move |event: MouseEvent| {
        if is_playing.get_untracked() {
            event.prevent_default();
        }
    };
    view! {
        <div class="plan">
            <div
                node_ref=surface
                tabindex="0"
                role="application"
                aria-label="Plan. Arrows move, Space paints, and a letter paints its own tile"
                class:scrolls=move || is_playing.get() || tool.get() == Tool::Scroll
                style=move || format!("--zoom: {}; --shape: {} / {}", zoom.get(), size.get().0, size.get().1)
                on:pointerdown=press
                on:pointermove=drag
                on:pointerup=move |event| input.release(&event)
                on:pointercancel=move |event| input.release(&event)
                on:mousedown=keep_focus_in_game
                on:contextmenu=|event| event.prevent_default()
                on:keydown=handle_key
            >
                <svg aria-hidden="true" viewBox=move || format!("0 0 {} {}", size.get().0, size.get().1)>
                    {move || cells(history.read().grid())}
                    <path class="grid-lines" d=move || grid_lines(size.get()) />
                    <Show when=move || shows_density.get()><Density /></Show>
                    <WarningRings />
                    <Player />
                    <g transform=move || format!("translate({} {})", cursor.get().column, cursor.get().row)>
                        {stamp}
                        <rect class="cursor" width="1" height="1" />
                    </g>
                </svg>
            </div>
        </div>
        <p class="actions">
            <label>"Zoom "<input type="range" min="1" max="8" step="0.25" bind:value=zoom /></label>
            <label>
                <input type="checkbox" bind:checked=shows_density />" "
                <span class="threat">"Threat"</span>" against "<span class="supplies">"supplies"</span>
            </label>
            <output aria-label="Under the cursor">{under_cursor}</output>
        </p>
    }
}

fn keep_in_view(element: &web_sys::Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// The cells of a grid: their colours, their heights and their letters.
fn cells(grid: &Grid) -> impl IntoView + use<> {
    let tiles = paths(grid.width(), grid.cells().iter().map(|cell| cell.tile.colour()));
    let heights = paths(
        grid.width(),
        grid.cells().iter().map(|cell| if cell.tile.is_wall() { 0 } else { cell.height }),
    );
    let height = |(height, path): (u8, String)| {
        let opacity = (f32::from(height) / f32::from(MAX_HEIGHT)).sqrt() * 0.6;
        view! { <path fill="white" opacity=opacity d=path /> }
    };
    let letters = grid.cells().chunks(grid.width()).enumerate().map(|(row, cells)| {
        let lettered = cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| !matches!(cell.tile.group(), TileGroup::Walls | TileGroup::Ground));
        let (columns, text): (String, String) =
            lettered.map(|(column, cell)| (format!("{column} "), cell.tile.symbol())).unzip();
        view! { <text x=columns.trim().to_owned() y=row>{text}</text> }
    });
    view! {
        <g class="cells">
            {tiles.into_iter().map(|(colour, path)| view! { <path fill=colour d=path /> }).collect_view()}
            {heights.into_iter().map(height).collect_view()}
        </g>
        <g class="letters">{letters.collect_view()}</g>
    }
}

/// The SVG path round the cells of each value. The values come row by row.
fn paths<T: Ord + Copy>(width: usize, values: impl Iterator<Item = T>) -> BTreeMap<T, String> {
    let mut paths = BTreeMap::<T, String>::new();
    for (row, values) in values.collect::<Vec<_>>().chunks(width).enumerate() {
        let mut column = 0;
        for run in values.chunk_by(T::eq) {
            _ = write!(paths.entry(run[0]).or_default(), "M{column} {row}h{0}v1h-{0}z", run.len());
            column += run.len();
        }
    }
    paths
}

/// The SVG path of the lines between the cells.
fn grid_lines((width, height): (usize, usize)) -> String {
    let down = (1..width).map(|column| format!("M{column} 0v{height}"));
    down.chain((1..height).map(|row| format!("M0 {row}h{width}"))).collect()
}

/// The shading that shows where threat or supplies prevail.
#[component]
fn Density() -> impl IntoView {
    let Editor { analysis, committed, .. } = Editor::expect();
    let shade = |(step, path): (i8, String)| {
        let opacity = f32::from(step.abs()) / DENSITY_STEPS * 0.6;
        let class = if step > 0 { "threat" } else { "supplies" };
        view! { <path class=class opacity=opacity d=path /> }
    };
    let shades = move || {
        let analysis = analysis.read();
        let steps = analysis.density.iter().map(|density| (density * DENSITY_STEPS).round() as i8);
        paths(committed.read().width(), steps)
            .into_iter()
            .filter(|&(step, _)| step != 0)
            .map(shade)
            .collect_view()
    };
    view! { <g class="density">{shades}</g> }
}

/// The rings round the cells that the warnings name.
#[component]
fn WarningRings() -> impl IntoView {
    let analysis = Editor::expect().analysis;
    let ring = |place: GridPosition| view! { <circle class="warning-ring" cx=place.column as f32 + 0.5 cy=place.row as f32 + 0.5 r="0.8" /> };
    move || analysis.read().warnings.iter().filter_map(|warning| warning.place).map(ring).collect_view()
}

/// The player's marker, with the quarter turn that he sees.
#[component]
fn Player() -> impl IntoView {
    let player = Editor::expect().game.position();
    let transform = move || {
        let player = player.get();
        let Vec2 { x, y } = GridPosition::columns_and_rows_of(Vec2::new(player.x, player.y));
        format!("translate({x} {y}) rotate({})", -player.angle.to_degrees())
    };
    view! {
        <g class="player" transform=transform>
            <path d="M0 0L3-3A4.24 4.24 0 0 1 3 3z" />
            <circle r="0.22" />
        </g>
    }
}
