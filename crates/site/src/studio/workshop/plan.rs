//! The level from above, which the user draws on.

use doom_browser::{SizeWatch, element_size};
use doom_grid::GridPosition;
use doom_workshop::plan::chunks;
use glam::Vec2;
use leptos::html;
use leptos::prelude::*;

use super::cells::chunk_paths;
use super::editor::Editor;
use super::plan_input::PlanInput;
use super::plan_marks::PlanMarks;

/// The side of the smallest cell that shows its picture, in pixels.
const LEAST_PICTURE_PIXELS: f32 = 9.0;

/// The plan, in a frame that it can be zoomed and moved in.
#[component]
pub fn Plan() -> impl IntoView {
    let editor = Editor::expect();
    let Editor { shown, viewport, .. } = editor;
    let frame = NodeRef::<html::Div>::new();
    let input = PlanInput::new(editor, frame);
    let size = Memo::new(move |_| shown.with(|grid| (grid.width(), grid.height())));
    Effect::new(move || {
        let (columns, rows) = size.get();
        viewport.update(|viewport| viewport.set_level(columns, rows));
    });
    Effect::new(move || {
        if editor.is_playing.get() && !viewport.read_untracked().is_whole() {
            let player = editor.game.position().get();
            let cells = GridPosition::columns_and_rows_of(Vec2::new(player.x, player.y));
            viewport.update(|viewport| viewport.reveal(cells));
        }
    });
    frame.on_load(move |frame| {
        let watched = frame.clone();
        let follow = move || viewport.update(|viewport| viewport.set_frame(element_size(&frame)));
        StoredValue::new_local(SizeWatch::new(&[&watched], follow));
    });

    let has_pictures = Memo::new(move |_| viewport.read().cell_pixels() >= LEAST_PICTURE_PIXELS);
    let chunks = Memo::new(move |_| chunks(&shown.read()));
    let chunk = move |index: usize| {
        let chunk = Memo::new(move |_| chunks.read().get(index).cloned());
        view! { <g>{move || chunk.read().as_ref().map(|chunk| chunk_paths(chunk, has_pictures.into()))}</g> }
    };
    let place = move || {
        let (origin, size) = viewport.with(|viewport| (viewport.origin().round(), viewport.size()));
        format!("translate: {}px {}px; width: {}px; height: {}px", origin.x, origin.y, size.x, size.y)
    };
    let view_box = move || format!("0 0 {} {}", size.get().0, size.get().1);
    view! {
        <div
            node_ref=frame
            class="plan"
            data-tool=move || format!("{:?}", editor.tool.get())
            on:pointerdown=move |event| input.press(&event)
            on:pointermove=move |event| input.drag(&event)
            on:pointerup=move |event| input.release(&event)
            on:pointercancel=move |event| input.cancel(&event)
            // Otherwise a quick stroke starts an unseen fling in Chromium, and the next tap only stops that.
            on:touchmove=|event| event.prevent_default()
            on:wheel=move |event| input.handle_wheel(&event)
            on:contextmenu=|event| event.prevent_default()
        >
            <div
                tabindex="0"
                role="application"
                aria-label="Plan. Arrows move, Space uses the tool, and a letter paints its own tile"
                style=place
                on:keydown=move |event| input.handle_key(&event)
                on:blur=move |_| input.leave()
            >
                <svg class="cells" aria-hidden="true" viewBox=view_box>
                    <For each=move || 0..chunks.read().len() key=|&index| index children=chunk />
                    <path class="grid-lines" d=move || has_pictures.get().then(|| grid_lines(size.get())) />
                </svg>
                <svg class="marks" aria-hidden="true" viewBox=view_box><PlanMarks /></svg>
            </div>
        </div>
    }
}

/// The SVG path of the lines between the cells.
fn grid_lines((width, height): (usize, usize)) -> String {
    let down = (1..width).map(|column| format!("M{column} 0v{height}"));
    down.chain((1..height).map(|row| format!("M0 {row}h{width}"))).collect()
}
