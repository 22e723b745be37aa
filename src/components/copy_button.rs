use doom_browser::focus;
use gloo_timers::future::TimeoutFuture;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::components::icon::{self, Icon};
use crate::components::icon_button::IconButton;

const NOTICE_MS: u32 = 2000;

#[derive(Clone, PartialEq)]
enum Outcome {
    Copied,
    /// The browser gives no clipboard to a page without HTTPS, or was told not to. The text is shown instead.
    Refused(String),
}

/// A button that copies what `content` gives at the click. For a moment after that, its text is `copied`.
#[component]
pub fn CopyButton(
    icon: Icon,
    text: &'static str,
    copied: &'static str,
    #[prop(into)] content: Callback<(), Option<String>>,
) -> AnyView {
    let outcome = RwSignal::new(None);
    let request = RwSignal::new(None::<String>);
    // The effect keeps the latest task. Dropping one ends its timer.
    Effect::new(move |_| {
        let content = request.get()?;
        Some(doom_browser::spawn(async move {
            let clipboard = window().navigator().clipboard();
            if clipboard.is_undefined() || JsFuture::from(clipboard.write_text(&content)).await.is_err() {
                return outcome.set(Some(Outcome::Refused(content)));
            }
            outcome.set(Some(Outcome::Copied));
            TimeoutFuture::new(NOTICE_MS).await;
            outcome.set(None);
        }))
    });
    let is_copied = move || outcome.get() == Some(Outcome::Copied);
    let field = move || match outcome.get()? {
        Outcome::Refused(content) => Some(view! { <SelectedText label=text content /> }),
        Outcome::Copied => None,
    };
    view! {
        <IconButton
            icon=move || if is_copied() { icon::TICK } else { icon }
            text=move || if is_copied() { copied } else { text }
            class="doom-wide"
            on_press=move || request.set(content.run(()))
        />
        <span class="doom-visually-hidden" aria-live="polite">{move || is_copied().then_some("Copied")}</span>
        {field}
    }
    .into_any()
}

/// A field whose text is selected, ready to be copied by hand.
#[component]
fn SelectedText(label: &'static str, content: String) -> AnyView {
    let field = NodeRef::<html::Input>::new();
    Effect::new(move || {
        if let Some(field) = field.get() {
            focus(&field);
            field.select();
        }
    });
    view! { <input node_ref=field readonly aria-label=format!("{label} by hand") value=content /> }.into_any()
}
