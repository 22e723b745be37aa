//! The choice of a tool, and of the grid's size.

use doom_grid::{BLOCKS, Grid, MAX_SIDE, Tile, TileGroup};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::editor::{Editor, Tool};

/// The tools, and a line that explains the chosen one.
#[component]
pub fn Palette() -> impl IntoView {
    let editor = Editor::expect();
    let hint = move || match editor.tool.get() {
        Tool::Paint(tile) => format!("Paint: {}. The right button erases.", tile.name()),
        Tool::Raise(_) => "Each step is 8 units. The player climbs three at once.".into(),
        Tool::Stamp(block) => format!("Stamp: {}. ] rotates it.", block.name),
        Tool::Look => "Press where to stand, and drag towards what to see.".into(),
        Tool::Scroll => "A finger scrolls the plan.".into(),
    };
    let tiles = |group: TileGroup| {
        let swatch = |tile: Tile| {
            view! { <ToolButton tool=Tool::Paint(tile) name=tile.name() swatch=tile /> }
        };
        view! { <fieldset><legend>{group.to_string()}</legend>{group.tiles().map(swatch).collect_view()}</fieldset> }
    };
    view! {
        <section class="palette" aria-label="Tools">
            <p aria-live="polite">{hint}</p>
            {TileGroup::ALL.map(tiles)}
            <fieldset>
                <legend>"Blocks"</legend>
                {BLOCKS.map(|block| view! { <ToolButton tool=Tool::Stamp(block) name=block.name /> })}
            </fieldset>
            <fieldset>
                <legend>"More"</legend>
                <ToolButton tool=Tool::Raise(1) name="Raise" />
                <ToolButton tool=Tool::Raise(-1) name="Lower" />
                <ToolButton tool=Tool::Look name="Look from here" />
                <ToolButton tool=Tool::Scroll name="Scroll" />
                <button type="button" on:click=move |_| editor.rotate()>
                    {move || if matches!(editor.tool.get(), Tool::Stamp(_)) { "Rotate the block" } else { "Turn the view" }}
                </button>
            </fieldset>
        </section>
    }
}

/// The radio button of one tool. All share one group, so they are one stop for Tab, and the arrows move among them.
#[component]
fn ToolButton(tool: Tool, name: &'static str, #[prop(optional)] swatch: Option<Tile>) -> impl IntoView {
    let chosen = Editor::expect().tool;
    let spoken_name = if matches!(tool, Tool::Stamp(_)) { format!("{name} block") } else { name.into() };
    view! {
        <label class="picker" class:swatch=swatch.is_some() title=name style:--colour=swatch.map(Tile::colour)>
            <input type="radio" name="tool" aria-label=spoken_name prop:checked=move || chosen.get() == tool on:change=move |_| chosen.set(tool) />
            {swatch.map_or(name.into(), |tile| tile.symbol().to_string())}
        </label>
    }
}

/// The fields for the grid's columns and rows.
#[component]
pub fn SizeFields() -> impl IntoView {
    let editor = Editor::expect();
    let size = |grid: &Grid| [grid.width(), grid.height()];
    let field = move |axis: usize, name: &'static str| {
        let shown = move || size(editor.history.read().grid())[axis].to_string();
        let resize = move |event| {
            let field: HtmlInputElement = event_target(&event);
            let mut wanted = size(editor.history.read_untracked().grid());
            wanted[axis] = field.value().parse().unwrap_or(wanted[axis]);
            editor.change(|history| _ = history.edit(|grid| grid.resize(wanted[0], wanted[1])));
            field.set_value(&untrack(shown));
        };
        view! { <label>{name}" "<input type="number" min="1" max=MAX_SIDE prop:value=shown on:change=resize /></label> }
    };
    [field(0, "Columns"), field(1, "Rows")]
}
