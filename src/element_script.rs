use leptos::prelude::*;

/// The context of [`provide_element_script`]: the script's URL.
#[derive(Clone)]
#[cfg_attr(not(feature = "panel"), expect(dead_code, reason = "only the panel reads it"))]
pub(crate) struct ElementScript(pub String);

/// Tells every [`Doom`](crate::Doom) below the calling component where the site serves the custom element's
/// `leptos-doom.js`. The panel then offers to copy a game as a `<leptos-doom>` tag, if pages of any origin can read that
/// script and the game's files.
///
/// ```
/// leptos_doom::provide_element_script("/element/leptos-doom.js");
/// ```
pub fn provide_element_script(url: impl Into<String>) {
    provide_context(ElementScript(url.into()));
}
