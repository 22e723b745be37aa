//! The message that takes the place of a game which cannot start.

use leptos::prelude::*;

/// A message that stands where a game would, and says why there is none.
///
/// It has the class and the state of a game that has failed, since a bad link is documented to give those.
#[component]
pub fn GameError(message: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="doom game-error" data-state="error">
            <p role="alert">{message}</p>
            {children.map(|children| children())}
        </div>
    }
}
