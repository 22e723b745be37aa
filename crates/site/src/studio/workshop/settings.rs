//! The level's settings and totals, and the controls of the 3D view.

use doom_grid::{Grid, Heading, MAX_SIDE, Totals};
use doom_workshop::{Excerpt, Tool};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::editor::Editor;
use super::icon::Icon;

/// All that stands below the 3D view.
#[component]
pub fn Settings() -> impl IntoView {
    let editor = Editor::expect();
    let Editor { analysis, committed, viewpoint, tool, .. } = editor;
    let total = move |name: &'static str, of: fn(&Totals) -> u32| {
        view! { <div><dt>{name}</dt><dd>{move || of(&analysis.read().totals)}</dd></div> }
    };
    let is_at_start = move || viewpoint.read().is_none();
    view! {
        <div class="settings while-editing">
            <div class="view-actions">
                <button
                    type="button"
                    aria-pressed=move || (tool.get() == Tool::Look).to_string()
                    on:click=move |_| editor.change(|session| session.toggle_tool(Tool::Look))
                >
                    {Icon::Look.view()}"Look from…"
                </button>
                <button type="button" aria-keyshortcuts="`" disabled=is_at_start on:click=move |_| editor.play_from_viewpoint()>
                    {Icon::Play.view()}"Play from here"
                </button>
                <button type="button" hidden=is_at_start on:click=move |_| editor.placed_viewpoint.set(None)>"Back to the start"</button>
            </div>
            <Show when=move || Excerpt::is_partial(&committed.read())>
                <p class="note">"The view shows only the part around it. Play has the whole level."</p>
            </Show>
            <div class="level-fields"><SizeFields /><FacingChoice /></div>
            <dl class="totals">
                {total("Monsters", |totals| totals.monsters)}
                {total("Health", |totals| totals.health)}
                {total("Armour", |totals| totals.armour)}
                {total("Ammo", Totals::ammo)}
                {total("Secrets", |totals| totals.secrets)}
            </dl>
            <label class="switch">
                <input type="checkbox" bind:checked=editor.shows_density />
                <span>"Show "<span class="threat">"threat"</span>" and "<span class="supplies">"supplies"</span></span>
            </label>
            <label class="switch"><input type="checkbox" bind:checked=editor.is_lit />"Lamplight and shadows"</label>
        </div>
    }
}

/// The fields for the grid's columns and rows.
#[component]
fn SizeFields() -> impl IntoView {
    let editor = Editor::expect();
    let size = |grid: &Grid| [grid.width(), grid.height()];
    let field = move |axis: usize, name: &'static str| {
        let shown = Memo::new(move |_| size(&editor.committed.read())[axis].to_string());
        let resize = move |event| {
            let field: HtmlInputElement = event_target(&event);
            let mut wanted = size(&editor.committed.read_untracked());
            wanted[axis] = field.value().parse().unwrap_or(wanted[axis]);
            editor.change(|session| session.edit(|level| level.resize(wanted[0], wanted[1])));
            if wanted[axis] > MAX_SIDE {
                editor
                    .messages
                    .notify(format!("A level has at most {MAX_SIDE} columns and {MAX_SIDE} rows."));
            }
            field.set_value(&shown.get_untracked());
        };
        view! {
            <label class="field">{name}<input type="number" min="1" max=MAX_SIDE prop:value=shown on:change=resize /></label>
        }
    };
    [field(0, "Columns"), field(1, "Rows")]
}

/// The radio buttons for the way that the start faces.
#[component]
fn FacingChoice() -> impl IntoView {
    let editor = Editor::expect();
    let button = move |heading: Heading| {
        let face = move |_| {
            editor.change(|session| session.edit(|level| level.facing = Some(heading)));
            editor.placed_viewpoint.set(None);
        };
        view! {
            <label class="choice" style:--turn=format!("{}deg", -heading.degrees())>
                // A click on the chosen one counts too: it keeps a facing that only followed the longest view.
                <input
                    type="radio"
                    name="facing"
                    aria-label=heading.name()
                    prop:checked=move || editor.start.get().degrees == f32::from(heading.degrees())
                    on:click=face
                />
                {Icon::Arrow.view()}
            </label>
        }
    };
    view! {
        <fieldset class="facing">
            <legend>"The start faces"</legend>
            {[Heading::North, Heading::East, Heading::South, Heading::West].map(button)}
        </fieldset>
    }
}
