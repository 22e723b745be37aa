use doom_client::controls::Action;
use doom_client::menu::{MenuCommand, Page};
use leptos::prelude::*;
use strum::VariantArray;
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::actions::{finish_rebinding, keys_of};
use super::clicks::FINAL;
use super::parts::{Dialog, Text, TextButton, opens};
use crate::signals::GameSignals;

/// The page that gives each action its keys.
#[component]
pub fn ControlsPage() -> AnyView {
    let rebinding = GameSignals::expect().menu.rebinding;
    let reset = Page::Confirm("Give every action its usual keys again?".into(), MenuCommand::ResetControls);
    view! {
        <Dialog layout="small" title="Controls">
            {Action::VARIANTS.iter().map(|&action| view! { <Binding action /> }).collect_view()}
            <TextButton text="Reset all controls" on_press=opens(reset) />
            {move || rebinding.get().map(|action| view! { <KeyPrompt action /> })}
        </Dialog>
    }
    .into_any()
}

/// An action and its keys. A press asks for a new key.
#[component]
fn Binding(action: Action) -> AnyView {
    let signals = GameSignals::expect();
    let keys = Memo::new(move |_| keys_of(signals, action));
    view! {
        <button
            type="button"
            aria-label=move || format!("{}: {}", action.label(), keys.read())
            on:click=move |_| signals.menu.rebinding.set(Some(action))
        >
            <Text text=action.label() />
            {move || view! { <Text text=keys.get() /> }}
        </button>
    }
    .into_any()
}

/// The request for an action's new key.
///
/// It covers the page, to catch the mouse. A button counts when it comes up, so that no click gets through.
#[component]
fn KeyPrompt(action: Action) -> AnyView {
    let signals = GameSignals::expect();
    let bind_button = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            finish_rebinding(signals, &format!("Mouse{}", event.button()));
        }
    };
    let bind_wheel = move |event: WheelEvent| {
        event.prevent_default();
        finish_rebinding(signals, if event.delta_y() < 0.0 { "WheelUp" } else { "WheelDown" });
    };
    let ignore = |event: MouseEvent| event.prevent_default();
    view! {
        <div
            class=format!("doom-menu-prompt {FINAL}")
            role="alert"
            on:pointerup=bind_button
            on:click=move |_| signals.menu.rebinding.set(None)
            on:wheel=bind_wheel
            on:mousedown=ignore
            on:contextmenu=ignore
        >
            <Text text=format!("Press a key or a button for: {}. Escape cancels.", action.label()) />
        </div>
    }
    .into_any()
}
