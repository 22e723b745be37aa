//! The choice of what to draw with.

use doom_grid::{Grid, Tile, TileGroup};
use doom_workshop::{BLOCKS, Block, Brush};
use leptos::prelude::*;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::cells::Thumbnail;
use super::editor::Editor;
use super::icon::Icon;

/// The group that is marked in a row of brushes is the last that starts within so many pixels of the left.
const LEFT_ZONE: f64 = 100.0;

/// Every brush with its picture and name, in groups. On a narrow screen they are one row, with a button for each group.
#[component]
pub fn Palette() -> impl IntoView {
    let tiles = |group: TileGroup| (group.to_string(), group.tiles().map(Brush::Tile).collect::<Vec<_>>());
    let mut groups = Vec::from(TileGroup::ALL.map(tiles));
    groups.push(("Heights".into(), vec![Brush::Raise(1), Brush::Raise(-1)]));
    groups.push(("Blocks".into(), BLOCKS.map(|block| Brush::Block(block, 0)).into()));

    let count = groups.len();
    let leftmost = RwSignal::new(0);
    let follow_scrolling = move |_| {
        let starts_at_left = |&index: &usize| {
            group_element(index).is_some_and(|group| group.get_bounding_client_rect().left() < LEFT_ZONE)
        };
        leftmost.set((0..count).rfind(starts_at_left).unwrap_or(0));
    };
    let shortcut = |(index, (name, _)): (usize, &(String, _))| {
        view! { <button type="button" class="quiet" aria-current=move || (leftmost.get() == index).then_some("true") on:click=move |_| scroll_to_group(index)>{name.clone()}</button> }
    };
    let shortcuts = groups.iter().enumerate().map(shortcut).collect_view();
    let group = |(index, (name, brushes)): (usize, (String, Vec<Brush>))| {
        view! {
            <fieldset id=format!("brushes-{index}")>
                <legend class="eyebrow">{name}</legend>
                {brushes.into_iter().map(|brush| view! { <BrushButton brush /> }).collect_view()}
            </fieldset>
        }
    };
    view! {
        <section class="palette while-editing" aria-label="Palette">
            <div class="palette-groups">{shortcuts}</div>
            <div class="brushes" on:scroll=follow_scrolling>{groups.into_iter().enumerate().map(group).collect_view()}</div>
        </section>
    }
}

/// What the palette and the hints call a brush.
pub fn brush_name(brush: Brush) -> &'static str {
    match brush {
        Brush::Tile(tile) => tile.name(),
        Brush::Raise(1..) => "Raise",
        Brush::Raise(_) => "Lower",
        Brush::Block(block, _) => block.name,
    }
}

fn group_element(index: usize) -> Option<Element> {
    document().get_element_by_id(&format!("brushes-{index}"))
}

fn scroll_to_group(index: usize) {
    if let Some(group) = group_element(index) {
        let options = ScrollIntoViewOptions::new();
        options.set_inline(ScrollLogicalPosition::Start);
        options.set_block(ScrollLogicalPosition::Nearest);
        group.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// The radio button of one brush. All share one group, so they are one stop for Tab, and the arrows move among them.
#[component]
fn BrushButton(brush: Brush) -> impl IntoView {
    let editor = Editor::expect();
    let name = brush_name(brush);
    let is_chosen = move || match editor.brush.get() {
        Brush::Block(block, _) => brush == Brush::Block(block, 0),
        chosen => brush == chosen,
    };
    let (picture, key) = match brush {
        Brush::Tile(tile) => (tile_picture(tile), Some(format!("{name} ({})", tile.symbol()))),
        Brush::Raise(steps) => (if steps > 0 { Icon::Raise } else { Icon::Lower }.view().into_any(), None),
        Brush::Block(block, _) => (block_picture(editor, block), None),
    };
    view! {
        <label class="choice" title=key>
            // A click on the chosen one changes nothing in the group, but must still bring back a tool that paints.
            <input
                type="radio"
                name="brush"
                aria-label=matches!(brush, Brush::Block(..)).then(|| format!("{name} block"))
                prop:checked=is_chosen
                on:click=move |_| editor.change(|session| session.set_brush(brush))
            />
            {picture}
            {name}
        </label>
    }
}

fn tile_picture(tile: Tile) -> AnyView {
    view! { <Thumbnail grid=Grid::from_fn(1, 1, |_| tile.into()) /> }.into_any()
}

/// The picture of a block, which turns with it.
fn block_picture(editor: Editor, block: Block) -> AnyView {
    let turns = Memo::new(move |_| match editor.brush.get() {
        Brush::Block(chosen, turns) if chosen == block => turns,
        _ => 0,
    });
    (move || view! { <Thumbnail grid=block.grid(turns.get()) /> }).into_any()
}
