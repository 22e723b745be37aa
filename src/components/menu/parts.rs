//! The components that the pages are made of. They take the WAD's [`Graphics`] from context.
//!
//! Each returns `AnyView`, as the pages do, so that their many combinations share one copy of Leptos's code.

use doom_browser::focus;
use doom_client::menu::{MenuCommand, Page};
use doom_engine::wad::LumpName;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::actions::{choose, go_back, open_page};
use crate::components::hud::Graphics;
use crate::signals::GameSignals;

/// A page's heading, its list of rows, and the button that leaves it.
#[component]
pub fn Dialog(
    /// The layout in `menu.css`: `main`, `large` or `small`.
    layout: &'static str,
    title: &'static str,
    /// The graphic that is shown for the title.
    #[prop(optional)]
    lump: &'static str,
    children: Children,
) -> AnyView {
    let signals = GameSignals::expect();
    let way_out = if signals.menu.trail.read().len() > 1 { "Back" } else { "Close" };
    view! {
        <div class="doom-menu-page" data-page=layout role="dialog" aria-label=title on:pointermove=follow_mouse>
            <div class="doom-menu-heading"><LargeText text=title lump /></div>
            <div class="doom-menu-list doom-scrolls">{children()}</div>
            <TextButton text=way_out on_press=move || go_back(signals) />
        </div>
    }
    .into_any()
}

/// Text in the WAD's small font.
#[component]
pub fn Text(#[prop(into)] text: String) -> AnyView {
    expect_context::<Graphics>().words(&text)
}

/// A graphic, or where the WADs have none, its text in the small font enlarged.
#[component]
fn LargeText(#[prop(into)] text: String, #[prop(into)] lump: LumpName) -> AnyView {
    let graphics = expect_context::<Graphics>();
    let has_art = GameSignals::expect().menu.has_art;
    let content = move || {
        has_art.track();
        graphics.inline(lump).unwrap_or_else(|| graphics.words(&text))
    };
    view! { <doom-large>{content}</doom-large> }.into_any()
}

/// A button with any content. `label` is its name for a screen reader.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] disabled: bool,
    on_press: Callback<()>,
    children: Children,
) -> AnyView {
    view! {
        <button type="button" class=class aria-label=label disabled=disabled on:click=move |_| on_press.run(())>
            {children()}
        </button>
    }
    .into_any()
}

/// A button in the small font.
#[component]
pub fn TextButton(text: &'static str, #[prop(into)] on_press: Callback<()>) -> AnyView {
    view! { <Button label=text on_press><Text text /></Button> }.into_any()
}

/// A button in large letters, like the items of the original's menus.
#[component]
pub fn Item(
    #[prop(into)] text: String,
    /// The graphic that is shown for the text.
    #[prop(optional, into)]
    lump: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] disabled: bool,
    #[prop(into)] on_press: Callback<()>,
) -> AnyView {
    view! { <Button label=text.clone() class disabled on_press><LargeText text lump /></Button> }.into_any()
}

/// A callback that opens a page.
pub fn opens(page: Page) -> Callback<()> {
    let signals = GameSignals::expect();
    Callback::new(move |()| open_page(signals, page.clone()))
}

/// A callback that sends a choice to the game loop.
pub fn chooses(choice: MenuCommand) -> Callback<()> {
    let signals = GameSignals::expect();
    Callback::new(move |()| choose(signals, choice.clone()))
}

/// Moves the cursor to the control under the mouse, unless something is being typed.
fn follow_mouse(event: PointerEvent) {
    let is_typing =
        document().active_element().is_some_and(|active| active.matches("[type=text]") == Ok(true));
    let has_moved = event.movement_x() != 0 || event.movement_y() != 0;
    if event.pointer_type() == "mouse"
        && event.buttons() == 0
        && has_moved
        && !is_typing
        && let Ok(Some(control)) = event_target::<Element>(&event).closest("button:enabled, [type=range]")
    {
        focus(control.unchecked_ref());
    }
}
